#include "interface/sound/speaker.h"

#include <stdlib.h>

void speaker_open(speaker *out, tc_report *report) {
    out->device = audio_open(mixer_fill, &out->mix, report);
}

void speaker_close(speaker *out) {
    audio_close(out->device);
    out->device = NULL;
    speaker_use_game(out, NULL);
}

void speaker_use_game(speaker *out, const struct game_data *data) {
    audio_lock(out->device);
    mixer_stop_all(&out->mix);
    audio_unlock(out->device);
    for (int sound = 0; sound < MAX_SOUNDS; sound++) {
        free(out->clips[sound].samples);
        out->clips[sound] = (audio_clip){0};
        out->tried[sound] = false;
    }
    out->data = data;
}

/* Null if there is nothing to play. */
static const audio_clip *clip_of(speaker *out, int sound, tc_report *report) {
    if (!out->device || sound == TC_NONE) {
        return NULL;
    }
    if (!out->tried[sound]) {
        out->tried[sound] = true;
        out->clips[sound] = audio_clip_load(out->data->sounds[sound].path, report);
    }
    return out->clips[sound].length > 0 ? &out->clips[sound] : NULL;
}

void speaker_play(speaker *out, const struct game_event *event, tc_report *report) {
    const audio_clip *clip = clip_of(out, event->sound, report);
    if (clip) {
        audio_lock(out->device);
        mixer_play(&out->mix, (voice){.clip = clip,
                                      .volume = 1 - event->muffling,
                                      .position = event->position,
                                      .reach = event->placed ? event->reach : 0});
        audio_unlock(out->device);
    }
}

void speaker_play_named(speaker *out, const char *name, tc_report *report) {
    speaker_play(out, &(struct game_event){.sound = game_data_find_sound(out->data, name)}, report);
}

void speaker_follow(speaker *out, const struct game_status *status, double volume, bool paused,
                    tc_report *report) {
    double engine = paused ? 0 : status->flight.engine;
    int sound = engine > 0 ? game_data_find_sound(out->data, "engine") : TC_NONE;
    const audio_clip *clip = clip_of(out, sound, report);
    audio_lock(out->device);
    out->mix.volume = volume * volume; /* nearer to how loudness is heard */
    out->mix.listener = status->eye;
    out->mix.listener_yaw = status->yaw;
    out->mix.drone = (voice){
        .clip = clip, .played = clip ? out->mix.drone.played : 0, .volume = engine, .loops = true};
    audio_unlock(out->device);
}
