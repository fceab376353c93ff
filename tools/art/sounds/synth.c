#include "sounds/synth.h"

#include <stdlib.h>

#include <cglm/cglm.h>
#include <sndfile.h>

#include "kit/noise.h"
#include "kit/output.h"

enum { RATE = 22050, ECHO_DELAY = 1499, ECHO_TAIL = 4 * ECHO_DELAY, LOOP_BLEND = RATE / 10 };

struct track {
    float *samples;
    int count;
};

struct oscillator {
    float phase;     /* radians */
    float low, band; /* the state of the noise's filter */
};

/* Chamberlin's state-variable filter, scaled so that a low rumble is as strong as a high hiss. */
static float filtered_noise(struct oscillator *state, float step, int index) {
    float input = 2 * noise_white(index, 0, 91) - 1;
    float tuning = fminf(step, 0.9F);
    state->low += tuning * state->band;
    state->band += tuning * (input - state->low - state->band);
    return (state->band + 0.5F * state->low) / sqrtf(tuning);
}

static float oscillate(struct oscillator *state, enum wave wave, float pitch, int index) {
    float step = 2 * GLM_PIf * pitch / RATE;
    float phase = state->phase += step;
    switch (wave) {
    case REED:
        return 0.7F * sinf(phase) + 0.35F * sinf(2 * phase) + 0.25F * sinf(3 * phase) +
               0.12F * sinf(5 * phase);
    case BELL:
        return 0.7F * sinf(phase) + 0.25F * sinf(2.76F * phase) + 0.08F * sinf(4.07F * phase);
    case NOISE:
        return filtered_noise(state, step, index);
    default:
        return sinf(phase);
    }
}

static void add_voice(struct track track, const struct voice *voice, bool steady) {
    struct oscillator state = {0};
    int first = (int)(voice->start * RATE);
    for (int i = 0; i < (int)(voice->length * RATE); i++) {
        float time = (float)i / RATE;
        float progress = time / voice->length;
        float pitch = voice->pitch * powf(voice->end_pitch / voice->pitch, progress);
        float envelope = fminf(time / (voice->attack + 0.002F), 1) * powf(1 - progress, 2.5F);
        float throb = 0.65F + 0.35F * cosf(2 * GLM_PIf * voice->flutter * time);
        float level = voice->level * throb * (steady ? 1 : envelope);
        track.samples[first + i] += level * oscillate(&state, voice->wave, pitch, first + i);
    }
}

/* Each repeat is duller than the last, and the tail is faded so that it ends in silence. */
static void add_echo(struct track track, float amount) {
    float dulled = 0;
    for (int i = ECHO_DELAY; i < track.count; i++) {
        dulled = glm_lerp(dulled, track.samples[i - ECHO_DELAY], 0.3F);
        track.samples[i] += amount * dulled * fminf((float)(track.count - i) / ECHO_DELAY, 1);
    }
}

/* Fades the end into the beginning and drops it, so that there is no click at the join. */
static void close_loop(struct track *track) {
    track->count -= LOOP_BLEND;
    for (int i = 0; i < LOOP_BLEND; i++) {
        track->samples[i] =
            glm_lerp(track->samples[track->count + i], track->samples[i], (float)i / LOOP_BLEND);
    }
}

/* In 16 bits, with its peak at `loudness`. */
static void save_track(struct track track, float loudness, int format, const char *path) {
    float peak = 0;
    for (int i = 0; i < track.count; i++) {
        peak = fmaxf(peak, fabsf(track.samples[i]));
    }
    int16_t *samples = allocate(track.count, sizeof *samples);
    for (int i = 0; i < track.count; i++) {
        samples[i] = (int16_t)lroundf(INT16_MAX * loudness * track.samples[i] / peak);
    }
    output_sound(path, samples, track.count, RATE, format);
    free(samples);
}

void sound_save(const struct sound *sound) {
    int voice_count = 0;
    float seconds = 0;
    for (; voice_count < MAX_VOICES && sound->voices[voice_count].level > 0; voice_count++) {
        const struct voice *voice = &sound->voices[voice_count];
        seconds = fmaxf(seconds, voice->start + voice->length);
    }
    struct track track = {.count = (int)(seconds * RATE) + (sound->echo > 0 ? ECHO_TAIL : 1)};
    track.samples = allocate(track.count, sizeof *track.samples);
    for (int i = 0; i < voice_count; i++) {
        add_voice(track, &sound->voices[i], sound->echo < 0);
    }
    if (sound->echo < 0) {
        close_loop(&track);
    } else {
        add_echo(track, sound->echo);
    }
    save_track(track, sound->loudness, SF_FORMAT_WAV | SF_FORMAT_PCM_16,
               output_path("textures/sounds", sound->name, "wav").text);
    free(track.samples);
}

/* It is played into twice its length, and the second half is laid over the first. */
void tune_save(const struct tune *tune) {
    int length = (int)(tune->seconds * RATE);
    struct track track = {allocate(2 * length, sizeof *track.samples), 2 * length};
    for (int i = 0; i < tune->voice_count; i++) {
        add_voice(track, &tune->voices[i], false);
    }
    add_echo(track, tune->echo);
    for (int i = 0; i < length; i++) {
        track.samples[i] += track.samples[length + i];
    }
    track.count = length;
    save_track(track, tune->loudness, SF_FORMAT_OGG | SF_FORMAT_VORBIS,
               output_path(tune->folder, tune->name, "ogg").text);
    free(track.samples);
}
