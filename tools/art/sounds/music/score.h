/* A piece of music as data. docs/art.md explains the notation. */
#ifndef ART_SOUNDS_MUSIC_SCORE_H
#define ART_SOUNDS_MUSIC_SCORE_H

#include "sounds/music/band.h"

enum { PULSES = 6, MOST_PARTS = 8, MOST_SECTIONS = 7 };

enum style {
    TUNE,   /* six pulses to a bar, which are fitted to the piece's gait and the section's mode */
    FIGURE, /* in the piece's own quavers, as it is written */
    HELD,   /* notes of the chord, each of which lasts until it has to move */
};

/* What becomes of a tune that is written in D minor. */
enum mode { MINOR, DORIAN, MAJOR };

struct part {
    enum instrument instrument;
    enum style style;
    const char *notes; /* repeated until the section is full */
    int octave;
    float decibels; /* how loud it is while it plays, whatever its instrument and notes */
    float pan;
};

struct section {
    const char *chords; /* those of a bar share its pulses equally */
    enum mode mode;
    struct part parts[MOST_PARTS];
};

struct piece {
    const char *name;
    int key;            /* semitones above what is written */
    float gait[PULSES]; /* the quavers that each pulse lasts: their sum is the metre */
    float bar_seconds;
    struct room room;
    struct section sections[MOST_SECTIONS];
};

/* Writes FOLDER/NAME.ogg, in stereo, as a loop. Every piece is equally loud. A fault in the score
 * ends the program with a message. */
void piece_save(const struct piece *piece, const char *folder);

#endif
