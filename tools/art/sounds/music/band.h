/* The instruments. A pitch is in semitones, with middle C at 60, in equal temperament. */
#ifndef ART_SOUNDS_MUSIC_BAND_H
#define ART_SOUNDS_MUSIC_BAND_H

#include <stdbool.h>

#include "sounds/track.h"

enum instrument {
    HARP,
    CITTERN, /* wire strings in pairs */
    CELESTA,
    CHIME, /* a large bell */
    CONCERTINA,
    FIFE,
    CLARINET,
    FIDDLE,
    BRASS,
    STRINGS,
    GLASS,
    BASS, /* plucked */
    BOWED_BASS,
    DRUMS,
};

struct stereo {
    struct track sides[2];
};

struct note {
    double start, length; /* seconds */
    int pitch;
    float level;
    float pan; /* from -1, the left, to 1 */
};

void play_note(struct stereo into, enum instrument instrument, struct note note);

/* False if there is no such drum. The note's pitch chooses the noise. */
bool play_drum(struct stereo into, const char *name, struct note note);

#endif
