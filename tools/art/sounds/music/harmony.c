#include "sounds/music/harmony.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "kit/noise.h"
#include "kit/output.h"

enum { LOWEST_BASS = 36, LOWEST_VOICE = 51, HIGHEST_LOW_VOICE = 60, FIFTH = 7 };

/* Semitones above the root. A seventh leaves its root to the bass. */
static const struct quality {
    const char *suffix;
    int steps[CHORD_VOICES];
} QUALITIES[] = {
    {"", {0, 4, 7}},   {"m", {0, 3, 7}},   {"sus", {0, 5, 7}},
    {"7", {4, 7, 10}}, {"m7", {3, 7, 10}}, {"maj7", {4, 7, 11}},
};

/* Reads a letter and its sharp or flat, as semitones above C. Null if there is none. */
static const char *read_letter(const char *text, int *semitones) {
    static const char SCALE[] = "C D EF G A B";
    const char *found = *text ? strchr(SCALE, *text) : NULL;
    if (!found) {
        return NULL;
    }
    int accidental = (text[1] == '#') - (text[1] == 'b');
    *semitones = (int)(found - SCALE) + accidental;
    return text + 1 + abs(accidental);
}

static bool is_one_digit(const char *text, char least, char most) {
    return text[0] >= least && text[0] <= most && !text[1];
}

int pitch_named(const char *name) {
    int semitones = 0;
    const char *octave = read_letter(name, &semitones);
    return octave && is_one_digit(octave, '1', '7') ? semitones + OCTAVE * (*octave - '0' + 1)
                                                    : NO_PITCH;
}

static int at_or_above(int pitch, int lowest) {
    return lowest + wrap(pitch - lowest, OCTAVE);
}

static void lead_voices(struct chord *chord, int root, const int *steps) {
    struct chord before = *chord;
    int least = INT_MAX;
    for (int inversion = 0; inversion < CHORD_VOICES; inversion++) {
        int voices[CHORD_VOICES];
        int motion = 0;
        for (int i = 0; i < CHORD_VOICES; i++) {
            int step = steps[(inversion + i) % CHORD_VOICES];
            voices[i] = at_or_above(root + step, i > 0 ? voices[i - 1] : LOWEST_VOICE);
            motion += abs(voices[i] - before.voices[i]);
        }
        if (voices[0] <= HIGHEST_LOW_VOICE && motion < least) {
            least = motion;
            memcpy(chord->voices, voices, sizeof voices);
        }
    }
}

static const struct quality *find_quality(const char *suffix, size_t length) {
    for (int i = 0; i < COUNT_OF(QUALITIES); i++) {
        if (strlen(QUALITIES[i].suffix) == length &&
            !strncmp(QUALITIES[i].suffix, suffix, length)) {
            return &QUALITIES[i];
        }
    }
    return NULL;
}

bool chord_move(struct chord *chord, const char *name, int key) {
    int root = 0;
    const char *suffix = read_letter(name, &root);
    const struct quality *quality = suffix ? find_quality(suffix, strcspn(suffix, "/")) : NULL;
    const char *slash = strchr(name, '/');
    int bass = root;
    if (!quality || (slash && !read_letter(slash + 1, &bass))) {
        return false;
    }
    chord->bass = at_or_above(bass + key, LOWEST_BASS);
    chord->fifth = at_or_above(root + FIFTH + key, chord->bass + 1);
    lead_voices(chord, root + key, quality->steps);
    return true;
}

int chord_pitch(const struct chord *chord, const char *word) {
    if (is_one_digit(word, '1', '6')) {
        int voice = word[0] - '1';
        return chord->voices[voice % CHORD_VOICES] + OCTAVE * (voice / CHORD_VOICES);
    }
    return strcmp(word, "bass") == 0     ? chord->bass
           : strcmp(word, "fifth") == 0  ? chord->fifth
           : strcmp(word, "octave") == 0 ? chord->bass + OCTAVE
                                         : NO_PITCH;
}
