#include "sounds/voice.h"

#include <stdlib.h>

#include <cglm/util.h>

#include "kit/noise.h"
#include "kit/output.h"

enum { MOST_OVERTONES = 8, MOST_HARMONICS = 48, RESONANCES = 3 };

struct overtone {
    float ratio, level;
    float fading; /* how much faster than the whole voice it dies */
};

/* clang-format off */
static const struct overtone OVERTONES[][MOST_OVERTONES] = {
    [SINE] = {{1, 1, 0}},
    [REED] = {{1, 0.7, 0}, {2, 0.35, 0}, {3, 0.25, 0}, {5, 0.12, 0}},
    [BELL] = {{1, 0.7, 0}, {2.76, 0.25, 1}, {4.07, 0.08, 2}},
    [CLANG] = {{1, 1, 0}, {1.51, 0.7, 0.5}, {2.17, 0.8, 1}, {2.83, 0.6, 2}, {3.71, 0.6, 3},
               {4.93, 0.5, 4}, {6.41, 0.4, 6}, {8.27, 0.3, 8}},
};
/* clang-format on */

struct oscillator {
    double turns;
    float pitch, formant;
    float progress; /* from 0 to 1 */
    float chance;   /* a new one for each sample, from 0 to 1 */
    float lateness; /* of the next knock, in turns */
    struct filter filters[RESONANCES];
};

/* An overtone fades out before it reaches half the rate, where it would fold back. */
static float audible(float pitch) {
    return glm_clamp_zo((0.46F - pitch / RATE) * 10);
}

static float sine_of(double turns) {
    return sinf(2 * GLM_PIf * (float)(turns - floor(turns)));
}

static float ring(const struct oscillator *state, const struct overtone *overtones) {
    float sum = 0;
    for (int i = 0; i < MOST_OVERTONES && overtones[i].level > 0; i++) {
        const struct overtone *each = &overtones[i];
        sum += each->level * expf(-each->fading * state->progress) *
               audible(each->ratio * state->pitch) * sine_of(each->ratio * state->turns);
    }
    return sum;
}

/* A sawtooth, by sin (n + 1)x = 2 cos x sin nx - sin (n - 1)x. */
static float blow(struct oscillator *state) {
    float twice_cosine = 2 * sine_of(state->turns + 0.25);
    float sine = sine_of(state->turns);
    float before = 0;
    float sum = 0;
    for (int n = 1; n <= MOST_HARMONICS; n++) {
        sum += sine * audible((float)n * state->pitch) / (float)n;
        float next = twice_cosine * sine - before;
        before = sine;
        sine = next;
    }
    filter_step(state->filters, sum, state->formant, 3);
    return state->filters->low;
}

static float rattle(struct oscillator *state) {
    static const float RATIOS[RESONANCES] = {1, 1.63F, 2.71F};
    float knock = 0;
    if (state->turns >= state->lateness) {
        state->turns -= 1;
        state->lateness = 0.2F * state->chance;
        knock = 1 - 0.5F * state->chance;
    }
    float sum = 0;
    for (int i = 0; i < RESONANCES; i++) {
        filter_step(&state->filters[i], knock, RATIOS[i] * state->formant, 14);
        sum += state->filters[i].band / (RATIOS[i] * RATIOS[i]);
    }
    return sum;
}

/* Most ticks are faint. */
static float crackle(struct oscillator *state) {
    float share = state->chance * RATE / state->pitch;
    float tick = share < 1 ? powf(2 * share - 1, 3) : 0;
    filter_step(state->filters, tick, state->formant, 1.5F);
    return state->filters->band;
}

/* The root keeps a low rumble as strong as a high hiss. */
static float hiss(struct oscillator *state, enum wave wave) {
    struct filter *first = &state->filters[0];
    struct filter *second = &state->filters[1];
    filter_step(first, 2 * state->chance - 1, state->pitch, wave == WHISTLE ? 16 : 1);
    float band = wave == RUMBLE ? first->low : first->band + 0.5F * first->low;
    filter_step(second, band, (wave == RUMBLE ? 2 : 3) * state->pitch, 0.7F);
    return second->low / sqrtf(state->pitch);
}

static float oscillate(struct oscillator *state, enum wave wave) {
    state->turns += state->pitch / RATE;
    switch (wave) {
    case HORN:
        return blow(state);
    case RATTLE:
        return rattle(state);
    case CRACKLE:
        return crackle(state);
    case NOISE:
    case RUMBLE:
    case WHISTLE:
        return hiss(state, wave);
    default:
        return ring(state, OVERTONES[wave]);
    }
}

static float slide(float from, float to, float progress) {
    return to > 0 ? from * powf(to / from, progress) : from;
}

static float throb_of(const struct voice *voice, float time) {
    return sine_of(voice->flutter * time + 0.25);
}

static float envelope_of(const struct voice *voice, float time) {
    float left = glm_max(voice->length - time, 0);
    float fade =
        voice->release > 0 ? glm_min(left / voice->release, 1) : powf(left / voice->length, 2.5F);
    float swell = glm_min(time / glm_max(voice->attack, 0.002F), 1);
    return swell * fade * (0.65F + 0.35F * throb_of(voice, time));
}

/* Every wave is brought to one strength, unless its peaks would then stand too far out. */
void voice_add(struct track track, const struct voice *voice, int seed) {
    static const float STRENGTH = 0.55F, HIGHEST_PEAK = 3;
    struct track own = track_create(voice->length);
    struct oscillator state = {0};
    for (int i = 0; i < own.count; i++) {
        state.progress = (float)i / (float)own.count;
        float bend = voice->arch * sine_of(state.progress / 2) +
                     voice->warble * throb_of(voice, (float)i / RATE);
        state.pitch = slide(voice->pitch, voice->end_pitch, state.progress) * exp2f(bend);
        state.formant = slide(voice->formant, voice->end_formant, state.progress);
        state.chance = noise_white(i, seed, 91);
        own.samples[i] = oscillate(&state, voice->wave);
    }
    float size = glm_max(track_strength(own) / STRENGTH, track_peak(own) / HIGHEST_PEAK);
    for (int i = 0; i < own.count; i++) {
        own.samples[i] *= envelope_of(voice, (float)i / RATE);
    }
    track_mix(track, own, samples_in(voice->start), size > 0 ? voice->level / size : 0);
    free(own.samples);
}
