#include "sounds/track.h"

#include <stdlib.h>

#include <cglm/util.h>

#include "kit/output.h"

enum { ECHO_LINES = 8, DIFFUSERS = 3, LONGEST_DELAY = 2048 };

struct delay {
    float samples[LONGEST_DELAY];
    int length, at;
    float gain, dulled;
};

int samples_in(double seconds) {
    return (int)lround(seconds * RATE);
}

struct track track_create(double seconds) {
    int count = samples_in(seconds);
    return (struct track){allocate(count, sizeof(float)), count};
}

float track_peak(struct track track) {
    float peak = 0;
    for (int i = 0; i < track.count; i++) {
        peak = glm_max(peak, fabsf(track.samples[i]));
    }
    return peak;
}

float track_strength(struct track track) {
    double sum = 0;
    for (int i = 0; i < track.count; i++) {
        sum += track.samples[i] * track.samples[i];
    }
    return (float)sqrt(sum / track.count);
}

void track_scale(struct track track, float gain) {
    for (int i = 0; i < track.count; i++) {
        track.samples[i] *= gain;
    }
}

void track_mix(struct track into, struct track added, int first, float gain) {
    for (int i = 0; i < added.count && first + i < into.count; i++) {
        into.samples[first + i] += gain * added.samples[i];
    }
}

/* Two integrators by the trapezium rule, which stays stable however fast the pitch moves. */
void filter_step(struct filter *filter, float input, float pitch, float sharpness) {
    float tuning = tanf(GLM_PIf * glm_min(pitch / RATE, 0.45F));
    float feedback = 1 / sharpness + tuning;
    filter->high =
        (input - feedback * filter->memory[0] - filter->memory[1]) / (1 + tuning * feedback);
    filter->band = tuning * filter->high + filter->memory[0];
    filter->low = tuning * filter->band + filter->memory[1];
    filter->memory[0] = tuning * filter->high + filter->band;
    filter->memory[1] = tuning * filter->band + filter->low;
}

void track_cut_below(struct track track, float pitch) {
    struct filter filter = {0};
    for (int i = 0; i < track.count; i++) {
        filter_step(&filter, track.samples[i], pitch, 0.7F);
        track.samples[i] = filter.high;
    }
}

static void delay_push(struct delay *delay, float sample) {
    delay->samples[delay->at] = sample;
    delay->at = delay->at + 1 < delay->length ? delay->at + 1 : 0;
}

/* An all-pass filter, which smears a click and leaves its spectrum as it is. */
static float diffuse(struct delay *delay, float input) {
    static const float GAIN = 0.6F;
    float delayed = delay->samples[delay->at];
    float fed = input + GAIN * delayed;
    delay_push(delay, fed);
    return delayed - GAIN * fed;
}

/* Each line feeds all the others by Householder's reflection, which keeps their energy. */
static float echo(struct delay *lines, float input) {
    static const float BRIGHTNESS = 0.72F;
    float sum = 0;
    float heard = 0;
    for (int i = 0; i < ECHO_LINES; i++) {
        lines[i].dulled += BRIGHTNESS * (lines[i].samples[lines[i].at] - lines[i].dulled);
        sum += lines[i].dulled;
        heard += i % 2 ? lines[i].dulled : -lines[i].dulled;
    }
    for (int i = 0; i < ECHO_LINES; i++) {
        delay_push(&lines[i], input + lines[i].gain * (lines[i].dulled - 2 * sum / ECHO_LINES));
    }
    return heard / ECHO_LINES;
}

void track_add_room(struct track into, struct track source, struct room room, int ear) {
    static const int PRIMES[2][ECHO_LINES + DIFFUSERS] = {
        {601, 743, 887, 1049, 1229, 1423, 1657, 1901, 53, 139, 241},
        {631, 719, 919, 1021, 1277, 1471, 1607, 1973, 61, 127, 263}};
    static const float FLOOR = 1e-12F; /* keeps dying echoes out of the slow subnormal numbers */
    struct delay *delays = allocate(ECHO_LINES + DIFFUSERS, sizeof *delays);
    for (int i = 0; i < ECHO_LINES + DIFFUSERS; i++) {
        delays[i].length = PRIMES[ear][i];
        delays[i].gain = powf(0.001F, (float)PRIMES[ear][i] / (room.seconds * RATE));
    }
    for (int i = 0; i < into.count; i++) {
        float input = source.samples[i] + FLOOR;
        for (int stage = 0; stage < DIFFUSERS; stage++) {
            input = diffuse(&delays[ECHO_LINES + stage], input);
        }
        into.samples[i] += 2 * room.wet * echo(delays, input);
    }
    free(delays);
}

void track_fold(struct track *track, double seconds) {
    int length = samples_in(seconds);
    for (int i = length; i < track->count; i++) {
        track->samples[i % length] += track->samples[i];
    }
    track->count = length;
}

void track_limit(struct track track, float ceiling) {
    float knee = ceiling / 2;
    for (int i = 0; i < track.count; i++) {
        float excess = fabsf(track.samples[i]) - knee;
        if (excess > 0) {
            track.samples[i] = copysignf(knee + knee * tanhf(excess / knee), track.samples[i]);
        }
    }
}
