/* A small synthesiser. A sound is a sum of voices, each a wave that slides and dies away. */
#ifndef ART_SOUNDS_SYNTH_H
#define ART_SOUNDS_SYNTH_H

enum { MAX_VOICES = 6 };

enum wave {
    SINE,
    REED,  /* a sine with its next few harmonics */
    BELL,  /* a sine with overtones that are not harmonics, as metal has */
    NOISE, /* a band of hiss about the pitch */
};

/* Times are seconds and pitches hertz. */
struct voice {
    enum wave wave;
    float level; /* against the other voices; 0 ends the list */
    float start, length;
    float pitch, end_pitch;
    float attack;  /* the time that it takes to swell */
    float flutter; /* how often a second it throbs */
};

struct sound {
    const char *name;
    float loudness; /* of its peak, up to 1 */
    float echo;     /* 0 to about 0.5. Negative makes a steady loop, which has none */
    struct voice voices[MAX_VOICES];
};

/* Writes a 16-bit mono WAV file. */
void sound_save(const struct sound *sound);

/* Voices that go round and round: what rings past the end is heard at the beginning. */
struct tune {
    const char *folder, *name;
    float seconds;
    float loudness, echo; /* as a sound's */
    const struct voice *voices;
    int voice_count;
};

/* Writes a mono Ogg Vorbis file. */
void tune_save(const struct tune *tune);

#endif
