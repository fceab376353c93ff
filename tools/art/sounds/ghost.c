#include <math.h>
#include <stdlib.h>

#include "groups.h"
#include "kit/output.h"
#include "sounds/voice.h"

/* Semitones above the A of 440 Hz. */
enum { REST = -99, F2 = -28, A2 = -24, B_FLAT2 = -23, G2 = -26, D3 = -19, E3 = -17, F3 = -16 };
enum { A3 = -12, B_FLAT3 = -11, C_SHARP4 = -8, D4 = -7, F4 = -4, G4 = -2, A4 = 0, B_FLAT4 = 1 };
enum { C_SHARP5 = 4, D5 = 5, E5 = 7, F5 = 8, G5 = 10, A5 = 12 };

enum { BEATS = 3 }; /* to a bar */

struct bar {
    int bass, harmony;
    int melody[BEATS];
};

/* A slow waltz in D minor for a music box. It ends on the dominant, which leads back round. */
static const struct bar GHOST[] = {
    {D3, F4, {A4, D5, F5}},           {D3, A3, {E5, REST, D5}},
    {B_FLAT2, D4, {F5, REST, REST}},  {A2, C_SHARP4, {E5, REST, A4}},
    {G2, B_FLAT3, {B_FLAT4, D5, G5}}, {F2, A3, {F5, REST, D5}},
    {E3, G4, {E5, D5, B_FLAT4}},      {A2, C_SHARP4, {A4, REST, REST}},
    {F3, D4, {A4, D5, A5}},           {B_FLAT2, D4, {G5, REST, F5}},
    {G2, B_FLAT3, {E5, REST, D5}},    {A2, G4, {C_SHARP5, REST, REST}},
};

static const float GHOST_BEAT = 0.8F; /* seconds */

static struct voice note(enum wave wave, float level, int beat, float beats, int semitones) {
    float pitch = 440 * exp2f((float)semitones / 12);
    float length = beats * GHOST_BEAT;
    return (struct voice){.wave = wave,
                          .level = level,
                          .start = (float)beat * GHOST_BEAT,
                          .length = length,
                          .pitch = pitch,
                          .end_pitch = pitch,
                          .attack = wave == BELL ? 0.004F : length / 4};
}

void make_music(void) {
    struct voice voices[COUNT_OF(GHOST) * (BEATS + 2)];
    int count = 0;
    for (int i = 0; i < COUNT_OF(GHOST); i++) {
        voices[count++] = note(REED, 0.8F, i * BEATS, 2 * BEATS, GHOST[i].bass);
        voices[count++] = note(SINE, 0.5F, i * BEATS + 1, BEATS + 1, GHOST[i].harmony);
        for (int beat = 0; beat < BEATS; beat++) {
            if (GHOST[i].melody[beat] != REST) {
                voices[count++] = note(BELL, beat == 0 ? 0.8F : 0.6F, i * BEATS + beat, BEATS,
                                       GHOST[i].melody[beat]);
            }
        }
    }
    float seconds = COUNT_OF(GHOST) * BEATS * GHOST_BEAT;
    struct track track = track_create(2 * seconds);
    for (int i = 0; i < count; i++) {
        voice_add(track, &voices[i], i);
    }
    track_add_room(track, track, (struct room){2, 0.4F}, 0);
    track_fold(&track, seconds);
    track_scale(track, 0.5F / track_peak(track));
    output_sound(output_path("maps/examples/ghost", "music", "ogg").text,
                 (struct recording){track.samples, track.count, 1, RATE, 0.4});
    free(track.samples);
}
