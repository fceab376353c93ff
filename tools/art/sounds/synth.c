#include "sounds/synth.h"

#include <stdlib.h>
#include <string.h>

#include <cglm/util.h>

#include "kit/noise.h"
#include "kit/output.h"

static const float LOWEST_PITCH = 28;
static const float LOOP_TAIL = 20; /* seconds for which a layer may ring past the end */
static const float LOOP_CEILING = 0.7F;
static const double SOUND_QUALITY = 0.2, LOOP_QUALITY = 0;

static struct room room_of(float echo) {
    return (struct room){.seconds = 0.2F + echo + 3 * echo * echo, .wet = echo};
}

static void finish(struct track track, float echo) {
    track_add_room(track, track, room_of(echo), 0);
    track_cut_below(track, LOWEST_PITCH);
}

static void save(struct track track, const char *file, double quality) {
    const char *suffix = strrchr(file, '.');
    char name[FILENAME_MAX];
    snprintf(name, sizeof name, "%.*s", (int)(suffix - file), file);
    output_sound(output_path("textures/sounds", name, suffix + 1).text,
                 (struct recording){track.samples, track.count, 1, RATE, quality});
    free(track.samples);
}

static int count_voices(const struct voice *voices) {
    int count = 0;
    while (count < MAX_VOICES && voices[count].level > 0) {
        count++;
    }
    return count;
}

/* Drops the tail that is too faint to hear, from a track whose peak is 1, and fades what is left.
 */
static void trim(struct track *track) {
    static const float FAINTEST = 0.004F;
    while (fabsf(track->samples[track->count - 1]) < FAINTEST) {
        track->count--;
    }
    int fade = track->count / 10;
    for (int i = 0; i < fade; i++) {
        track->samples[track->count - 1 - i] *= (float)i / (float)fade;
    }
}

static void squash(struct track track, float drive) {
    float gain = drive / track_peak(track);
    for (int i = 0; drive > 0 && i < track.count; i++) {
        track.samples[i] = tanhf(gain * track.samples[i]);
    }
}

static void sound_save(const struct sound *sound) {
    int count = count_voices(sound->voices);
    float seconds = 0;
    for (int i = 0; i < count; i++) {
        seconds = glm_max(seconds, sound->voices[i].start + sound->voices[i].length);
    }
    struct track track = track_create(seconds + room_of(sound->echo).seconds);
    for (int i = 0; i < count; i++) {
        voice_add(track, &sound->voices[i], i);
    }
    squash(track, sound->drive);
    finish(track, sound->echo);
    track_scale(track, 1 / track_peak(track));
    trim(&track);
    track_scale(track, sound->loudness);
    save(track, sound->file, SOUND_QUALITY);
}

void sounds_save(const struct sound *sounds, int count) {
    for (int i = 0; i < count; i++) {
        sound_save(&sounds[i]);
    }
}

static void add_layer(struct track track, const struct layer *layer, float seconds, int seed) {
    for (int time = 0; time < layer->count; time++) {
        float slot = (float)time + layer->unevenness * noise_white(time, 0, seed);
        float higher = exp2f(layer->variety * (noise_white(time, 1, seed) - 0.5F));
        float slower = exp2f(layer->variety * (noise_white(time, 2, seed) - 0.5F));
        float level = glm_lerp(layer->faintest, 1, noise_white(time, 3, seed));
        for (int i = 0; i < count_voices(layer->voices); i++) {
            struct voice voice = layer->voices[i];
            voice.level *= level;
            voice.start = slot * seconds / (float)layer->count + voice.start * slower;
            voice.length *= slower;
            voice.attack *= slower;
            voice.pitch *= higher;
            voice.end_pitch *= higher;
            voice.formant *= higher;
            voice.end_formant *= higher;
            voice_add(track, &voice, (time * MAX_LAYERS + seed) * MAX_VOICES + i);
        }
    }
}

static void loop_save(const struct loop *loop) {
    struct track track = track_create(loop->seconds + LOOP_TAIL);
    for (int i = 0; i < MAX_LAYERS; i++) {
        add_layer(track, &loop->layers[i], loop->seconds, i);
    }
    finish(track, loop->echo);
    track_fold(&track, loop->seconds);
    track_scale(track, loop->strength / track_strength(track));
    track_limit(track, LOOP_CEILING);
    save(track, loop->file, LOOP_QUALITY);
}

void loops_save(const struct loop *loops, int count) {
    for (int i = 0; i < count; i++) {
        loop_save(&loops[i]);
    }
}
