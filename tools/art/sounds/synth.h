/* Sounds and loops, as lists of voices, and their files in textures/sounds. */
#ifndef ART_SOUNDS_SYNTH_H
#define ART_SOUNDS_SYNTH_H

#include "sounds/voice.h"

enum { MAX_VOICES = 8, MAX_LAYERS = 5 };

struct sound {
    const char *file; /* NAME.ogg, or NAME.wav */
    float loudness;   /* of its peak, up to 0.9 */
    float echo;       /* from 0, which is dry, to 1: far off across water */
    float drive;      /* 0 is clean. At 2 or 3 its peaks are squashed, which gives it weight */
    struct voice voices[MAX_VOICES];
};

void sounds_save(const struct sound *sounds, int count);

/* Voices that come so many times in a loop. */
struct layer {
    int count;
    float unevenness; /* 0 keeps time; at 1 each comes anywhere in its share of the loop */
    float variety;    /* octaves by which pitch and pace differ from one time to the next */
    float faintest;   /* the least share of its level that it may have */
    struct voice voices[MAX_VOICES];
};

/* A layer that never changes. A tone must go through a whole number of cycles in the loop. */
#define DRONE(seconds, shape, strength, pitch, ...)                                                \
    VOICE(shape, strength, 0, (seconds) + 0.25, pitch, __VA_ARGS__, .attack = 0.25, .release = 0.25)

struct loop {
    const char *file;
    float seconds;
    float strength; /* the root of its mean square */
    float echo;
    struct layer layers[MAX_LAYERS];
};

void loops_save(const struct loop *loops, int count);

#endif
