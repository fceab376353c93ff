/* The names of notes and chords, and how a chord is shared among three voices and a bass. */
#ifndef ART_SOUNDS_MUSIC_HARMONY_H
#define ART_SOUNDS_MUSIC_HARMONY_H

#include <stdbool.h>

enum { NO_PITCH = -1, OCTAVE = 12, CHORD_VOICES = 3 };

struct chord {
    int bass, fifth;
    int voices[CHORD_VOICES]; /* from the lowest, within an octave */
};

/* Such as "Bb3". NO_PITCH if it is no note. */
int pitch_named(const char *name);

/* Moves `chord`, which may be {0}, to one such as "Gm7/Bb", raised by `key` semitones. Its voices
 * go the shortest way. False if that is no chord. */
bool chord_move(struct chord *chord, const char *name, int key);

/* "bass", "fifth", "octave", or a voice from "1" to "6", of which the last three are the first
 * three an octave higher. NO_PITCH for any other word. */
int chord_pitch(const struct chord *chord, const char *word);

#endif
