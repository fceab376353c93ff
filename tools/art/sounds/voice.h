/* What every sound is made of: a wave that slides in pitch, swells and dies away. */
#ifndef ART_SOUNDS_VOICE_H
#define ART_SOUNDS_VOICE_H

#include "sounds/track.h"

enum wave {
    SINE,
    REED,    /* a sine with its next few harmonics */
    BELL,    /* a sine with two overtones that are not harmonics */
    CLANG,   /* a struck plate: many such overtones, of which the highest die first */
    HORN,    /* every harmonic, through a throat that rings at the formant */
    NOISE,   /* a band of hiss about the pitch */
    RUMBLE,  /* only the noise below the pitch */
    WHISTLE, /* a narrow band of it, as of wind in a wire */
    RATTLE,  /* `pitch` knocks a second on a body that rings at the formant: a creak, a ratchet */
    CRACKLE, /* about `pitch` ticks a second, at random, about the formant: rain, fire, grit */
};

/* Times are seconds and pitches hertz. All from `attack` on may be left out. */
struct voice {
    enum wave wave;
    float level; /* against the other voices; 0 ends a list */
    float start, length;
    float pitch, end_pitch;
    float attack;  /* the time that it takes to swell */
    float release; /* with this it holds its level, and fades only for so long at the end */
    float flutter; /* how often a second it throbs */
    float warble;  /* octaves by which the pitch follows that throb */
    float arch;    /* octaves by which the pitch is raised half way */
    float formant, end_formant;
};

/* After the pitch at the end come any other members, by name. */
#define VOICE(shape, strength, from, lasting, first_pitch, ...)                                    \
    {                                                                                              \
        .wave = (shape), .level = (strength), .start = (from), .length = (lasting),                \
        .pitch = (first_pitch), .end_pitch = __VA_ARGS__                                           \
    }
#define SWELL(shape, strength, from, lasting, ...)                                                 \
    VOICE(shape, strength, from, lasting, __VA_ARGS__, .attack = (lasting) / 2.0)
/* It grows to the very end, as a warning does. */
#define RISE(shape, strength, from, lasting, ...)                                                  \
    VOICE(shape, strength, from, lasting, __VA_ARGS__, .attack = 0.6 * (lasting), .release = 0.03)
#define THUMP(from, lasting, pitch) VOICE(SINE, 1.3, from, lasting, pitch, (pitch) / 4.0)
#define CLICK(from, pitch) VOICE(NOISE, 0.7, from, 0.04, pitch, (pitch) / 2.0)

/* The seed chooses its noise. */
void voice_add(struct track track, const struct voice *voice, int seed);

#endif
