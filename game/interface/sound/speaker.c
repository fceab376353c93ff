#include "interface/sound/speaker.h"

#include <stdlib.h>
#include <string.h>

#include <tiltcast/files.h>

#include "platform/files.h"
#include "rules/maths.h"

enum {
    MOST_LOOPS = 16,
    MUSIC_TRACKS = 6,  /* the first ones; all but one of them can only be fading out */
    ENGINE_SOURCE = 0, /* which none of a game's loops has */
};

static const double LOOP_FADE = 0.05; /* seconds */

void speaker_open(speaker *out, tc_report *report) {
    out->device = audio_open(mixer_fill, &out->mix, report);
}

void speaker_close(speaker *out) {
    audio_close(out->device);
    out->device = NULL;
    speaker_use_game(out, NULL);
    for (int i = 0; i < MIXER_TRACKS; i++) {
        audio_stream_close(out->mix.tracks[i].stream);
        out->mix.tracks[i] = (track){0};
    }
}

void speaker_use_game(speaker *out, const struct game_data *data) {
    audio_lock(out->device);
    mixer_stop_voices(&out->mix);
    audio_unlock(out->device);
    for (int sound = 0; sound < MAX_SOUNDS; sound++) {
        free(out->clips[sound].samples);
        out->clips[sound] = (audio_clip){0};
        out->tried[sound] = false;
    }
    memset(out->has_failed, 0, sizeof out->has_failed);
    for (int i = 0; i < MIXER_TRACKS; i++) {
        out->labels[i].entry = TC_NONE;
    }
    out->data = data;
}

/* Null if there is nothing to play. */
static const audio_clip *clip_of(speaker *out, int sound, tc_report *report) {
    if (!out->device || sound == TC_NONE) {
        return NULL;
    }
    if (!out->tried[sound] && !platform_file_is_coming(out->data->sounds[sound].path)) {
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

/* ---- Music and loops ---- */

/* Something that should be heard now. An entry of TC_NONE asks for nothing. */
typedef struct request {
    int entry, source;
    track wish;
} request;

static uint64_t identify_file(const char *path) {
    tc_file_info stamp = tc_file_describe(path);
    uint64_t hash = hash_bytes(HASH_START, path, strlen(path));
    hash = hash_bytes(hash, &stamp.written, sizeof stamp.written);
    return hash_bytes(hash, &stamp.size, sizeof stamp.size);
}

/* Only this thread changes which stream a track has, so it may look without the lock. */
static bool is_for(const speaker *out, int number, const request *asked) {
    return out->mix.tracks[number].stream && (number < MUSIC_TRACKS) == asked->wish.is_music &&
           out->labels[number].source == asked->source;
}

/* A free one, or else that which is nearest to having faded out. */
static int spare_track(speaker *out, bool is_music, const track *const *wishes) {
    int spare = TC_NONE;
    double least = INFINITY;
    audio_lock(out->device);
    for (int i = is_music ? 0 : MUSIC_TRACKS; i < (is_music ? MUSIC_TRACKS : MIXER_TRACKS); i++) {
        double fade = out->mix.tracks[i].stream ? out->mix.tracks[i].fade : -1;
        if (!wishes[i] && fade < least) {
            spare = i;
            least = fade;
        }
    }
    audio_unlock(out->device);
    return spare;
}

static void replace_stream(speaker *out, int number, audio_stream *stream) {
    audio_stream *old = out->mix.tracks[number].stream;
    audio_lock(out->device);
    out->mix.tracks[number] = (track){.stream = stream};
    audio_unlock(out->device);
    audio_stream_close(old);
}

/* The track that has played it in this game, or TC_NONE. */
static int find_track(const speaker *out, const request *asked) {
    for (int i = 0; i < MIXER_TRACKS; i++) {
        if (is_for(out, i, asked) && out->labels[i].entry == asked->entry) {
            return i;
        }
    }
    return TC_NONE;
}

/* It takes over a track that has the same file from the last game. TC_NONE if it cannot be played.
 */
static int start_track(speaker *out, const request *asked, const track *const *wishes,
                       tc_report *report) {
    bool is_music = asked->wish.is_music;
    bool *has_failed = &out->has_failed[is_music][asked->entry];
    const char *path = (is_music ? out->data->music : out->data->sounds)[asked->entry].path;
    if (*has_failed || platform_file_is_coming(path)) {
        return TC_NONE;
    }
    track_label label = {identify_file(path), asked->entry, asked->source};
    for (int i = 0; i < MIXER_TRACKS; i++) {
        if (is_for(out, i, asked) && out->labels[i].file == label.file) {
            out->labels[i] = label;
            return i;
        }
    }
    audio_stream *stream = audio_stream_open(path, report);
    *has_failed = !stream;
    if (!stream) {
        return TC_NONE;
    }
    int number = spare_track(out, is_music, wishes);
    replace_stream(out, number, stream);
    out->labels[number] = label;
    return number;
}

/* Those that are playing already come first, so that no newcomer takes their tracks. */
static void assign_tracks(speaker *out, request *requests, int count, const track **wishes,
                          tc_report *report) {
    for (int pass = 0; pass < 2; pass++) {
        for (request *asked = requests; asked < requests + count; asked++) {
            int number = asked->entry == TC_NONE ? TC_NONE
                         : pass == 0             ? find_track(out, asked)
                                                 : start_track(out, asked, wishes, report);
            if (number != TC_NONE) {
                wishes[number] = &asked->wish;
                asked->entry = TC_NONE;
            }
        }
    }
}

static request request_loop(struct heard_loop heard, listening how) {
    return (request){heard.loop.sound, heard.source,
                     .wish = {.volume = how.is_paused ? 0 : heard.loop.volume,
                              .position = heard.loop.position,
                              .reach = heard.loop.placed ? heard.loop.reach : 0,
                              .fade_seconds = LOOP_FADE}};
}

/* Squares of the settings are nearer to how loudness is heard. */
static request request_music(const speaker *out, const struct game *played, listening how) {
    struct music_cue cue = game_music(played);
    if (how.is_at_title) {
        cue = (struct music_cue){game_data_find_music(out->data, "title"), USUAL_MUSIC_FADE};
    }
    return (request){cue.music, .wish = {.is_music = true,
                                         .volume = how.music_volume * how.music_volume,
                                         .fade_seconds = cue.fade_seconds}};
}

static int request_loops(const speaker *out, const struct game *played,
                         const struct flight_status *flight, listening how, request *requests) {
    struct heard_loop heard[MOST_LOOPS + 1];
    int count = how.is_at_title ? 0 : game_loops(played, heard, MOST_LOOPS);
    if (flight->engine > 0) {
        heard[count++] = (struct heard_loop){
            ENGINE_SOURCE,
            {.sound = game_data_find_sound(out->data, "engine"), .volume = flight->engine}};
    }
    for (int i = 0; i < count; i++) {
        requests[i] = request_loop(heard[i], how);
        requests[i].wish.pitch = heard[i].source == ENGINE_SOURCE ? flight->engine_pitch : 0;
    }
    return count;
}

/* With no wish it fades out. Music does so in step with what follows it. */
static void steer(track *lasting, const track *wish, const track *music) {
    if (wish) {
        track next = *wish;
        next.stream = lasting->stream;
        next.resampling = lasting->resampling;
        next.fade = lasting->fade;
        memcpy(next.gains, lasting->gains, sizeof next.gains);
        *lasting = next;
    } else if (lasting->is_music) {
        lasting->volume = music->volume;
        lasting->fade_seconds = music->fade_seconds;
    }
    lasting->is_wanted = wish != NULL;
}

void speaker_follow(speaker *out, const struct game *played, listening how, tc_report *report) {
    if (!out->device) {
        return;
    }
    struct game_status status = game_status_of(played);
    request requests[MOST_LOOPS + 2] = {request_music(out, played, how)};
    int count = 1 + request_loops(out, played, &status.flight, how, requests + 1);
    const track *wishes[MIXER_TRACKS] = {0};
    assign_tracks(out, requests, count, wishes, report);

    bool is_spent[MIXER_TRACKS];
    audio_lock(out->device);
    out->mix.volume = how.volume * how.volume;
    out->mix.listener = status.eye;
    out->mix.listener_yaw = status.yaw;
    for (int i = 0; i < MIXER_TRACKS; i++) {
        steer(&out->mix.tracks[i], wishes[i], &requests[0].wish);
        is_spent[i] = out->mix.tracks[i].stream && track_has_faded_out(&out->mix.tracks[i]);
    }
    audio_unlock(out->device);
    for (int i = 0; i < MIXER_TRACKS; i++) {
        if (is_spent[i]) {
            replace_stream(out, i, NULL);
        }
    }
}
