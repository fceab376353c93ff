/* A note is a sum of sines, so it is exactly in tune and has nothing above half the rate. */
#include "sounds/music/band.h"

#include <stdlib.h>
#include <string.h>

#include <cglm/util.h>

#include "kit/noise.h"
#include "kit/output.h"
#include "sounds/voice.h"

enum { PARTIALS = 16, BLOCK = 64, DRUM_VOICES = 3 };

struct timbre {
    float levels[PARTIALS];
    float ratios[PARTIALS]; /* to the pitch; left out, they are the harmonics */
    float attack, release;  /* seconds */
    float bloom;            /* how much later each higher partial swells */
    float decay, damping;   /* nepers a second: of every partial, and more for each higher one */
    float vibrato, chorus;  /* cents. With a chorus there are two players, so far out each way */
    float width;            /* how far those stand to each side */
    float breath;           /* the noise with which a note begins */
};

/* clang-format off */
static const struct timbre TIMBRES[] = {
    [HARP] = {{1, 0.62, 0.36, 0.2, 0.07, 0.09, 0.08, 0.05, 0.03, 0.01, 0.02, 0.015},
              .attack = 0.003, .release = 0.9, .decay = 1.5, .damping = 1.1, .breath = 0.08},
    [CITTERN] = {{0.8, 0.9, 0.7, 0.55, 0.36, 0.18, 0.05, 0.14, 0.19, 0.18, 0.13, 0.07, 0.03, 0.04, 0.05, 0.04},
                 .attack = 0.002, .release = 0.22, .decay = 2.4, .damping = 0.8, .chorus = 3,
                 .width = 0.15, .breath = 0.2},
    [CELESTA] = {{1, 0.16, 0.05, 0.24, 0.06, 0.03}, {1, 2, 3, 4.01, 6.27, 9.2},
                 .attack = 0.002, .release = 1.4, .decay = 1.5, .damping = 1.3, .breath = 0.04},
    [CHIME] = {{0.3, 1, 0.25, 0.55, 0.3, 0.22, 0.1, 0.06}, {0.5, 1, 1.002, 2, 3.01, 4.07, 5.43, 6.8},
               .attack = 0.003, .release = 3, .decay = 0.7, .damping = 0.55, .breath = 0.06},
    [CONCERTINA] = {{1, 0.6, 0.72, 0.34, 0.38, 0.17, 0.17, 0.09, 0.08, 0.045, 0.04, 0.02, 0.02, 0.01},
                    .attack = 0.03, .release = 0.09, .bloom = 0.1, .decay = 0.25, .chorus = 5,
                    .width = 0.15, .breath = 0.03},
    [FIFE] = {{1, 0.26, 0.17, 0.05, 0.025, 0.01}, .attack = 0.03, .release = 0.09, .decay = 0.2,
              .vibrato = 12, .breath = 0.14},
    [CLARINET] = {{1, 0.07, 0.6, 0.09, 0.32, 0.07, 0.13, 0.04, 0.05, 0.02, 0.015},
                  .attack = 0.04, .release = 0.12, .bloom = 0.2, .decay = 0.2, .vibrato = 6,
                  .breath = 0.04},
    [FIDDLE] = {{1, 0.7, 0.36, 0.38, 0.3, 0.2, 0.16, 0.1, 0.08, 0.06, 0.04, 0.03, 0.02, 0.015},
                .attack = 0.05, .release = 0.14, .bloom = 0.08, .decay = 0.1, .vibrato = 15,
                .breath = 0.06},
    [BRASS] = {{1, 0.9, 0.72, 0.52, 0.37, 0.25, 0.17, 0.11, 0.07, 0.045, 0.03, 0.02},
               .attack = 0.025, .release = 0.14, .bloom = 0.45, .decay = 0.25, .damping = 0.1,
               .vibrato = 5, .chorus = 2, .width = 0.2, .breath = 0.03},
    [STRINGS] = {{1, 0.55, 0.36, 0.26, 0.17, 0.13, 0.1, 0.08, 0.06, 0.045, 0.035, 0.025, 0.02, 0.012},
                 .attack = 0.25, .release = 0.5, .bloom = 0.15, .vibrato = 7, .chorus = 6,
                 .width = 0.7},
    [GLASS] = {{1, 0.3, 0.06, 0.13, 0.01, 0.03, 0, 0.02}, .attack = 0.5, .release = 0.9,
               .bloom = 0.5, .vibrato = 3, .chorus = 5, .width = 0.7},
    [BASS] = {{1, 0.8, 0.5, 0.3, 0.2, 0.12, 0.07, 0.05, 0.03, 0.02}, .attack = 0.005,
              .release = 0.1, .decay = 1.5, .damping = 1.2, .breath = 0.05},
    [BOWED_BASS] = {{1, 0.75, 0.5, 0.3, 0.24, 0.15, 0.11, 0.08, 0.06, 0.04, 0.03, 0.02},
                    .attack = 0.06, .release = 0.2, .bloom = 0.2, .decay = 0.1, .vibrato = 4},
};

static const struct drum {
    const char *name;
    float pan;
    struct voice voices[DRUM_VOICES];
} KIT[] = {
    {"kick", 0, {VOICE(SINE, 1.3, 0, 0.28, 82, 46), VOICE(SINE, 0.7, 0, 0.05, 210, 80),
                 VOICE(RUMBLE, 0.3, 0, 0.04, 1200, 400)}},
    {"tom", -0.3, {VOICE(SINE, 1, 0, 0.35, 135, 96), VOICE(SINE, 0.35, 0, 0.16, 214, 160),
                   VOICE(NOISE, 0.35, 0, 0.09, 900, 350)}},
    {"snare", 0.15, {VOICE(NOISE, 0.65, 0, 0.19, 2600, 1900), VOICE(SINE, 0.6, 0, 0.1, 220, 170)}},
    {"hat", 0.5, {VOICE(NOISE, 0.17, 0, 0.09, 7000, 6000, .attack = 0.008)}},
    {"block", -0.5, {VOICE(BELL, 0.4, 0, 0.05, 920, 880), VOICE(NOISE, 0.15, 0, 0.02, 2500, 0)}},
    {"anvil", 0.4, {VOICE(CLANG, 0.35, 0, 0.22, 990, 0), VOICE(NOISE, 0.3, 0, 0.05, 3000, 1500)}},
    {"crash", -0.3, {VOICE(NOISE, 0.3, 0, 2, 5500, 3800), VOICE(SINE, 1.3, 0, 0.4, 82, 46)}},
    {"wave", 0.2, {SWELL(NOISE, 0.6, 0, 3.6, 500, 1900), SWELL(RUMBLE, 0.6, 0, 2.5, 150, 400)}},
};
/* clang-format on */

/* Each partial is a point that goes round a circle. */
struct player {
    const struct timbre *timbre;
    float hertz, length;
    float vibrato_rate; /* radians a second */
    float x[PARTIALS], y[PARTIALS], level[PARTIALS];
};

static void place(struct stereo into, struct track sound, struct note note) {
    float angle = (glm_clamp(note.pan, -1, 1) + 1) * GLM_PI_4f;
    track_mix(into.sides[0], sound, samples_in(note.start), note.level * cosf(angle));
    track_mix(into.sides[1], sound, samples_in(note.start), note.level * sinf(angle));
}

static float ratio_of(const struct timbre *timbre, int partial) {
    return timbre->ratios[0] > 0 ? timbre->ratios[partial] : (float)partial + 1;
}

/* High notes lose their upper partials, as those of real instruments do, and so are never shrill.
 */
static float level_of(const struct player *player, int partial, float time) {
    static const float MELLOW = 4200, HIGHEST = 0.45F * RATE;
    const struct timbre *timbre = player->timbre;
    float hertz = player->hertz * ratio_of(timbre, partial);
    float left = glm_clamp_zo(1 - (time - player->length) / timbre->release);
    float swell = glm_min(time / (timbre->attack * (1 + timbre->bloom * (float)partial)), 1);
    float dying = expf(-time * (timbre->decay + timbre->damping * (float)partial));
    float body = hertz < HIGHEST ? 1 / (1 + hertz * hertz / (MELLOW * MELLOW)) : 0;
    return timbre->levels[partial] * swell * left * left * body * (dying > 1e-5F ? dying : 0);
}

/* Through a block the pitch holds, and each level goes straight to what it is at `end`. */
static void play_block(struct player *player, float *samples, float end) {
    float cents = player->timbre->vibrato * glm_min(2 * end, 1) * sinf(player->vibrato_rate * end);
    float step = 2 * GLM_PIf * player->hertz * exp2f(cents / 1200) / RATE;
    float cosine[PARTIALS];
    float sine[PARTIALS];
    float slope[PARTIALS];
    for (int n = 0; n < PARTIALS; n++) {
        cosine[n] = cosf(step * ratio_of(player->timbre, n));
        sine[n] = sinf(step * ratio_of(player->timbre, n));
        slope[n] = (level_of(player, n, end) - player->level[n]) / BLOCK;
    }
    for (int i = 0; i < BLOCK; i++) {
        float sum = 0;
        for (int n = 0; n < PARTIALS; n++) {
            float x = player->x[n] * cosine[n] - player->y[n] * sine[n];
            player->y[n] = player->x[n] * sine[n] + player->y[n] * cosine[n];
            player->x[n] = x;
            player->level[n] += slope[n];
            sum += player->level[n] * player->y[n];
        }
        samples[i] = sum;
    }
}

/* `side` is -1 or 1 for the two players of a chorus. The second is softer, or the two would
 * cancel each other as they beat. */
static void play_once(struct stereo into, const struct timbre *timbre, struct note note, int side) {
    int seed = samples_in(note.start) + side;
    float semitones = (float)note.pitch - 69 + (float)side * timbre->chorus / 100;
    struct player player = {.timbre = timbre,
                            .hertz = 440 * exp2f(semitones / 12),
                            .length = (float)note.length,
                            .vibrato_rate = 30 + 6 * noise_white(seed, note.pitch, 0)};
    for (int n = 0; n < PARTIALS; n++) {
        float phase = 2 * GLM_PIf * noise_white(seed, note.pitch, n + 1);
        player.x[n] = cosf(phase);
        player.y[n] = sinf(phase);
    }
    struct track own = track_create(note.length + timbre->release + 2.0 * BLOCK / RATE);
    for (int i = 0; i + BLOCK <= own.count; i += BLOCK) {
        play_block(&player, own.samples + i, (float)(i + BLOCK) / RATE);
    }
    struct voice breath = VOICE(NOISE, timbre->breath, 0, 0.02F + 2 * timbre->attack,
                                1200 + 2 * player.hertz, 0, .attack = timbre->attack / 2);
    if (breath.level > 0) {
        voice_add(own, &breath, seed);
    }
    note.pan += (float)(note.pitch % 2 ? side : -side) * timbre->width;
    note.level *= side > 0 ? 0.6F : 1;
    place(into, own, note);
    free(own.samples);
}

void play_note(struct stereo into, enum instrument instrument, struct note note) {
    const struct timbre *timbre = &TIMBRES[instrument];
    play_once(into, timbre, note, -1);
    if (timbre->chorus > 0) {
        play_once(into, timbre, note, 1);
    }
}

bool play_drum(struct stereo into, const char *name, struct note note) {
    for (const struct drum *drum = KIT; drum < KIT + COUNT_OF(KIT); drum++) {
        if (strcmp(drum->name, name) == 0) {
            struct track own = track_create(drum->voices[0].length);
            for (int i = 0; i < DRUM_VOICES && drum->voices[i].level > 0; i++) {
                voice_add(own, &drum->voices[i], note.pitch + i);
            }
            note.pan += drum->pan;
            place(into, own, note);
            free(own.samples);
            return true;
        }
    }
    return false;
}
