#include "sounds/music/score.h"

#include <stdlib.h>
#include <string.h>

#include <cglm/util.h>

#include "kit/noise.h"
#include "kit/output.h"
#include "sounds/music/harmony.h"

enum { LONGEST_WORD = 16, MOST_CHANGES = 64 };

static const double TAIL = 8; /* seconds for which a section may ring on */
static const double HAIR = 1e-3;
static const float STRENGTH = 0.125F, CEILING = 0.85F;
static const double QUALITY = 0.3;

/* A word of a score, such as "A4:2", or "(hat)", which is soft. */
struct word {
    char name[LONGEST_WORD];
    double length;
    bool is_soft;
};

/* A section as it is played. Its times are in bars. */
struct passage {
    const struct piece *piece;
    const struct section *section;
    int bars, change_count;
    struct change {
        double time;
        struct chord chord;
    } changes[MOST_CHANGES];
};

static void require(bool holds, const struct piece *piece, const char *fault, const char *text) {
    if (!holds) {
        fprintf(stderr, "%s: %s: %s\n", piece->name, fault, text);
        exit(EXIT_FAILURE);
    }
}

/* False at the end of the text. */
static bool read_word(const char **text, struct word *word) {
    *text += strspn(*text, " ");
    *word = (struct word){.length = 1, .is_soft = **text == '('};
    const char *name = *text + word->is_soft;
    snprintf(word->name, sizeof word->name, "%.*s", (int)strcspn(name, " :)"), name);
    const char *colon = *text + strcspn(*text, " :");
    if (*colon == ':') {
        word->length = strtod(colon + 1, NULL);
    }
    *text += strcspn(*text, " ");
    return word->name[0];
}

static bool is(const struct word *word, const char *name) {
    return strcmp(word->name, name) == 0;
}

/* ---- Time and harmony ---- */

static double quavers_before(const struct piece *piece, double pulse) {
    double quavers = 0;
    for (int i = 0; i < PULSES; i++) {
        quavers += piece->gait[i] * glm_clamp_zo((float)pulse - (float)i);
    }
    return quavers;
}

static double bar_length(const struct piece *piece, enum style style) {
    return style == TUNE ? PULSES : quavers_before(piece, PULSES);
}

/* The share of a bar that has gone after so many pulses of a tune, or quavers of a figure. */
static double share_of_bar(const struct piece *piece, enum style style, double count) {
    return (style == TUNE ? quavers_before(piece, count) : count) / bar_length(piece, FIGURE);
}

static int words_in_bar(const char *text) {
    struct word word;
    int count = 0;
    while (read_word(&text, &word) && !is(&word, "|")) {
        count++;
    }
    return count;
}

/* `chord` is the one before, and then the last. */
static void read_chords(struct passage *passage, struct chord *chord) {
    const struct piece *piece = passage->piece;
    const char *text = passage->section->chords;
    struct word word;
    for (; *text; passage->bars++) {
        int count = words_in_bar(text);
        for (int i = 0; read_word(&text, &word) && i < count; i++) {
            require(chord_move(chord, word.name, piece->key), piece, "no such chord", word.name);
            require(passage->change_count < MOST_CHANGES, piece, "too many chords", text);
            double time = passage->bars + share_of_bar(piece, TUNE, (double)PULSES * i / count);
            passage->changes[passage->change_count++] = (struct change){time, *chord};
        }
    }
}

static const struct chord *chord_at(const struct passage *passage, double time) {
    int i = passage->change_count - 1;
    while (i > 0 && passage->changes[i].time > time + HAIR) {
        i--;
    }
    return &passage->changes[i].chord;
}

static int in_mode(int pitch, enum mode mode) {
    enum { C = 0, F = 5, B_FLAT = 10 };
    int note = pitch % OCTAVE;
    return pitch +
           ((mode != MINOR && note == B_FLAT) || (mode == MAJOR && (note == C || note == F)));
}

static int pitch_of(const struct passage *passage, const struct part *part, const char *name,
                    double time) {
    int pitch = pitch_named(name);
    if (pitch == NO_PITCH) {
        pitch = chord_pitch(chord_at(passage, time), name);
        require(pitch != NO_PITCH, passage->piece, "no such note", name);
    } else {
        pitch = in_mode(pitch, part->style == TUNE ? passage->section->mode : MINOR);
        pitch += passage->piece->key;
    }
    return pitch + OCTAVE * part->octave;
}

/* ---- Playing ---- */

/* A player leans on the first beat, swells through each four bars, and is never quite exact. */
static struct note note_between(const struct passage *passage, const struct part *part, double from,
                                double to) {
    static const double LATEST = 0.009, BREATH = 0.025; /* seconds */
    double bar = passage->piece->bar_seconds;
    int moment = samples_in(from * bar);
    float accent = from - floor(from) < HAIR ? 1.15F : 1;
    float phrase = 0.85F + 0.2F * fabsf(sinf((float)from * GLM_PI_4f));
    float chance = noise_white(moment, (int)part->instrument, 1);
    return (struct note){.start =
                             from * bar + LATEST * noise_white(moment, (int)part->instrument, 2),
                         .length = (to - from) * bar - BREATH,
                         .pitch = moment,
                         .level = accent * phrase * (0.9F + 0.2F * chance),
                         .pan = part->pan};
}

static void play_word(struct stereo into, const struct passage *passage, const struct part *part,
                      const struct word *word, double from, double to) {
    static const char *const VOICES[CHORD_VOICES] = {"1", "2", "3"};
    static const double STRUM = 0.012; /* seconds from one string to the next */
    struct note note = note_between(passage, part, from, to);
    note.level *= word->is_soft ? 0.45F : 1;
    if (part->instrument == DRUMS) {
        require(play_drum(into, word->name, note), passage->piece, "no such drum", word->name);
        return;
    }
    bool is_chord = is(word, "chord");
    for (int i = 0; i < (is_chord ? CHORD_VOICES : 1); i++) {
        note.pitch = pitch_of(passage, part, is_chord ? VOICES[i] : word->name, from);
        play_note(into, part->instrument, note);
        note.start += STRUM;
    }
}

/* Returns the text after the bar's line. */
static const char *play_bar(struct stereo into, const struct passage *passage,
                            const struct part *part, const char *bar_text, int bar) {
    const struct piece *piece = passage->piece;
    const char *text = bar_text;
    struct word word;
    double count = 0;
    while (read_word(&text, &word) && !is(&word, "|")) {
        if (!is(&word, ".")) {
            play_word(into, passage, part, &word, bar + share_of_bar(piece, part->style, count),
                      bar + share_of_bar(piece, part->style, count + word.length));
        }
        count += word.length;
    }
    require(fabs(count - bar_length(piece, part->style)) < HAIR, piece,
            "a bar of the wrong length begins", bar_text);
    return text;
}

static void hold_note(struct stereo into, const struct passage *passage, const struct part *part,
                      const struct word *word) {
    double from = 0;
    for (int i = 1; i <= passage->change_count; i++) {
        bool is_last = i == passage->change_count;
        double to = is_last ? passage->bars : passage->changes[i].time;
        if (is_last ||
            pitch_of(passage, part, word->name, to) != pitch_of(passage, part, word->name, from)) {
            play_word(into, passage, part, word, from, to);
            from = to;
        }
    }
}

static void play_part(struct stereo into, const struct passage *passage, const struct part *part) {
    const char *text = part->notes;
    if (part->style == HELD) {
        for (struct word word; read_word(&text, &word);) {
            hold_note(into, passage, part, &word);
        }
        return;
    }
    for (int bar = 0; bar < passage->bars; bar++) {
        text = play_bar(into, passage, part, *text ? text : part->notes, bar);
    }
    require(!*text, passage->piece, "the section ends before", text);
}

/* ---- Mixing ---- */

static struct stereo stereo_create(double seconds) {
    return (struct stereo){{track_create(seconds), track_create(seconds)}};
}

/* Each moment counts by its own power, so that rests do not count at all. */
static float playing_strength(struct stereo sound) {
    enum { MOMENT = RATE / 4 };
    double powers = 0;
    double squares = 0;
    for (int first = 0; first + MOMENT <= sound.sides[0].count; first += MOMENT) {
        double power = 0;
        for (int side = 0; side < 2; side++) {
            power +=
                pow(track_strength((struct track){sound.sides[side].samples + first, MOMENT}), 2);
        }
        powers += power;
        squares += power * power;
    }
    return (float)sqrt(squares / powers);
}

static void mix_passage(struct stereo into, const struct passage *passage, double start) {
    const struct part *parts = passage->section->parts;
    for (const struct part *part = parts; part < parts + MOST_PARTS && part->notes; part++) {
        struct stereo own =
            stereo_create((double)passage->bars * passage->piece->bar_seconds + TAIL);
        play_part(own, passage, part);
        float gain = powf(10, part->decibels / 20) / playing_strength(own);
        for (int side = 0; side < 2; side++) {
            track_mix(into.sides[side], own.sides[side], samples_in(start), gain);
            free(own.sides[side].samples);
        }
    }
}

/* The bass is kept out of the room, where it would boom. */
static void add_room(struct stereo sound, struct room room) {
    static const float LOWEST_ECHO = 220, LOWEST_PITCH = 32;
    struct track sent = track_create((double)sound.sides[0].count / RATE);
    track_mix(sent, sound.sides[0], 0, 0.5F);
    track_mix(sent, sound.sides[1], 0, 0.5F);
    track_cut_below(sent, LOWEST_ECHO);
    for (int side = 0; side < 2; side++) {
        track_add_room(sound.sides[side], sent, room, side);
        track_cut_below(sound.sides[side], LOWEST_PITCH);
    }
    free(sent.samples);
}

static void save_loop(struct stereo sound, double seconds, const char *path) {
    int frames = samples_in(seconds);
    struct track both = {allocate(2 * frames, sizeof(float)), 2 * frames};
    for (int side = 0; side < 2; side++) {
        track_fold(&sound.sides[side], seconds);
        for (int i = 0; i < frames; i++) {
            both.samples[2 * i + side] = sound.sides[side].samples[i];
        }
        free(sound.sides[side].samples);
    }
    track_scale(both, STRENGTH / track_strength(both));
    track_limit(both, CEILING);
    output_sound(path, (struct recording){both.samples, frames, 2, RATE, QUALITY});
    free(both.samples);
}

void piece_save(const struct piece *piece, const char *folder) {
    struct passage passages[MOST_SECTIONS];
    double starts[MOST_SECTIONS + 1] = {0};
    struct chord chord = {0};
    int count = 0;
    for (; count < MOST_SECTIONS && piece->sections[count].chords; count++) {
        passages[count] = (struct passage){.piece = piece, .section = &piece->sections[count]};
        read_chords(&passages[count], &chord);
        starts[count + 1] = starts[count] + (double)passages[count].bars * piece->bar_seconds;
    }
    struct stereo sound = stereo_create(starts[count] + TAIL);
    for (int i = 0; i < count; i++) {
        mix_passage(sound, &passages[i], starts[i]);
    }
    add_room(sound, piece->room);
    save_loop(sound, starts[count], output_path(folder, piece->name, "ogg").text);
}
