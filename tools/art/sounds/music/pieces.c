/* The scores. Each of the game's is a setting of one shanty, the keeper's theme, and all are
 * written in D. A part is: instrument, style, notes, octave, decibels, pan. */
#include "groups.h"
#include "kit/output.h"
#include "sounds/music/score.h"

/* clang-format off */

/* The verse climbs the chord of D minor. The second time it reaches the bright sixth, B natural. */
#define OPENING "D4:2 F4 A4:2 A4 | Bb4 A4 G4 A4:3 | D5:2 C5 A4:2 F4 | G4 A4 G4 E4:2 A3"
#define CLOSE   "D4:2 F4 A4:2 A4 | B4 C5 D5 A4:3 | Bb4 A4 G4 E4:2 C#4 | D4:5 ."
#define THEME   OPENING " | " CLOSE

/* The crew's answer, with two long pulls on the rope. */
#define HAUL    "C5:3 C5:2 A4 | D5:3 C5:3 | Bb4:2 G4 A4:2 F4 | G4 F4 G4 E4:2 G4"
#define ANSWER  HAUL " | C5:3 C5:2 A4 | D5:2 E5 F5:3 | D5 C5 Bb4 A4:2 C#5 | D5:5 ."

/* It moves where the theme holds, in thirds and sixths, so it can go above or below. */
#define COUNTER_CLOSE "F5:3 D5 E5 F5 | G5:3 F5 G5 A5 | G5:3 G5 F5 E5 | F5:2 E5 D5:3"
#define COUNTER "F5:6 | D5:3 F5 E5 D5 | F5:2 E5 F5:3 | E5:3 C5 D5 E5 | " COUNTER_CLOSE
#define ANSWER_BELOW "A4:3 A4:2 F4 | Bb4:3 A4:3 | G4:2 D4 F4:2 D4 | E4 D4 E4 C4:2 E4 | " \
                     "A4:3 A4:2 F4 | Bb4:2 C5 D5:3 | Bb4 A4 G4 E4:2 G4 | F4:5 ."

#define THEME_CHORDS   "Dm | Gm Dm | Bb F | C Am | Dm | G Dm | Gm A7 | Dm"
#define FALLING_CHORDS "Dm Dm/C | Gm/Bb Dm/A | Bb F/A | C/G Am | Bbmaj7 | G/B Dm/A | Gm A7 | Dm"
#define ANSWER_CHORDS  "F | Bb F | Gm Dm | C | F F/A | Bb Dm/A | Gm A7 | Dm"

#define PAD(instrument, decibels) {instrument, HELD, "1 2 3", 0, decibels, 0}
#define PEDAL(decibels) {BOWED_BASS, HELD, "bass", 0, decibels, 0}

/* D minor, a slow 6/8: the song as it is sung on the quay. */
#define ROCKING "octave 1 2 3 2 1"
static const struct piece TITLE = {"title", 0, {1, 1, 1, 1, 1, 1}, 2.1, {2.4, 0.42}, {
    {"Dm | Bbmaj7 | Gm7 | Asus A", MINOR, {
        {CELESTA, TUNE, "D5:2 F5 A5:3 | .:6 | Bb5 A5 G5 D5:3 | E5:6", 0, -3, 0.3},
        {HARP, FIGURE, ROCKING, 0, -4, -0.4}, PAD(GLASS, -9), PEDAL(-8),
        {DRUMS, FIGURE, "wave:6 | .:6", 0, -11, 0}}},
    {THEME_CHORDS, MINOR, {
        {CONCERTINA, TUNE, THEME, 0, 0, 0.15}, {HARP, FIGURE, ROCKING, 0, -5, -0.4},
        {BASS, FIGURE, "bass:3 bass:3", 0, -4, 0}}},
    {ANSWER_CHORDS, MINOR, {
        {CONCERTINA, TUNE, ANSWER, 0, 0, 0.15}, {FIDDLE, TUNE, ANSWER_BELOW, 0, -5, -0.3},
        {HARP, FIGURE, ROCKING, 0, -6, -0.4}, PAD(STRINGS, -9),
        {BASS, FIGURE, "bass:3 bass:2 fifth", 0, -3, 0},
        {DRUMS, FIGURE, "kick:2 (tom) tom:2 (tom)", 0, -9, 0}}},
    /* The theme's first three notes, taken from key to key. */
    {"Bb | F/A | Gm | Dm | Eb | Bb/D | Gm | Asus A", MINOR, {
        {CLARINET, TUNE, "Bb3:2 D4 F4:3 | A4 G4 F4 C4:3 | G3:2 Bb3 D4:3 | F4 E4 D4 A3:3 | "
                         "Eb4:2 G4 Bb4:3 | D5 C5 Bb4 F4:3 | G4:2 Bb4 D5:3 | E5:3 C#5:3", 0, -1, -0.2},
        {CELESTA, FIGURE, ".:3 4 5 6 | .:3 6:2 5", 1, -9, 0.5}, PAD(STRINGS, -7), PEDAL(-6)}},
    {FALLING_CHORDS, MINOR, {
        {CONCERTINA, TUNE, THEME, 0, 1, 0.15}, {FIFE, TUNE, COUNTER, 0, -4, -0.35},
        {CITTERN, FIGURE, "chord:2 (chord) chord:2 (chord)", 0, -7, 0.5}, PAD(STRINGS, -8),
        {BASS, FIGURE, "bass:3 bass:2 octave", 0, -2, 0},
        {DRUMS, FIGURE, "kick (hat) (tom) tom (hat) hat", 0, -7, 0}}}}};

/* E minor, a quick 4/4: a reel, for flying. */
#define REEL "1 3 4 3 2 3 4 3"
#define STRIDE "bass:3 bass bass:2 fifth octave"
#define REEL_DRUMS "kick hat snare (hat) kick kick snare hat | kick hat snare (hat) kick hat snare (snare)"
static const struct piece APPROACH = {"approach", 2, {2, 1, 1, 2, 1, 1}, 1.7, {1.7, 0.3}, {
    {"Dm | F | C | G", MINOR, {
        {CITTERN, FIGURE, REEL, 0, -2, -0.4}, PAD(STRINGS, -7), PEDAL(-5),
        {DRUMS, FIGURE, "kick:2 hat:2 (kick):2 hat hat", 0, -8, 0}}},
    {THEME_CHORDS, MINOR, {
        {FIDDLE, TUNE, THEME, 0, 0, 0.2}, {CITTERN, FIGURE, REEL, 0, -5, -0.4},
        {BASS, FIGURE, STRIDE, 0, -3, 0},
        {DRUMS, FIGURE, "kick hat block hat kick hat block (hat)", 0, -7, 0}}},
    {ANSWER_CHORDS, MINOR, {
        {FIDDLE, TUNE, ANSWER, 0, 0, 0.2}, {CONCERTINA, TUNE, ANSWER_BELOW, 0, -5, -0.2},
        {CITTERN, FIGURE, "chord:2 chord (chord) chord:2 chord (chord)", 0, -7, -0.5},
        {BASS, FIGURE, STRIDE, 0, -3, 0}, {DRUMS, FIGURE, REEL_DRUMS, 0, -6, 0}}},
    {"Bb | C | Am | Dm | Bb | C | Gm | A", MINOR, {
        {FIFE, FIGURE, "F5:2 D5 F5 Bb5:2 A5 F5 | G5:2 E5 C5 E5 F5 G5:2 | E5:2 C5 E5 A5:2 G5 E5 | "
                       "F5 E5 D5 E5 F5:2 A4:2 | F5:2 D5 F5 Bb5:2 A5 F5 | G5 A5 G5 E5 C5 D5 E5:2 | "
                       "D5 Bb4 D5 G5 Bb5:2 A5 G5 | A5:4 E5:2 C#5:2", 0, -2, 0.1},
        {HARP, FIGURE, "1 2 3 4 5 4 3 2", 0, -6, -0.5}, PAD(STRINGS, -7), PEDAL(-5),
        {DRUMS, FIGURE, "tom:3 (tom) tom:2 hat hat", 0, -9, 0}}},
    {FALLING_CHORDS, MINOR, {
        {BRASS, TUNE, THEME, 0, 0, 0.1}, {FIFE, TUNE, COUNTER, 0, -4, 0.45},
        {CITTERN, FIGURE, REEL, 0, -6, -0.5}, PAD(STRINGS, -9),
        {BASS, FIGURE, STRIDE, 0, -2, 0}, {DRUMS, FIGURE, REEL_DRUMS, 0, -5, 0}}},
    {ANSWER_CHORDS, MINOR, {
        {FIDDLE, TUNE, ANSWER, 0, 0, 0.3}, {BRASS, TUNE, ANSWER_BELOW, 0, -3, -0.2},
        {CELESTA, TUNE, ANSWER, 1, -11, 0.5}, {CITTERN, FIGURE, REEL, 0, -6, -0.5},
        PAD(STRINGS, -9), {BASS, FIGURE, STRIDE, 0, -2, 0}, {DRUMS, FIGURE, REEL_DRUMS, 0, -5, 0}}}}};

/* C minor, a heavy 12/8: a work song, with the dockyard's hammers. */
#define TRUDGE "bass:3 .:2 bass bass:3 fifth:2 octave"
#define HAMMERS "kick:2 (hat) anvil:2 (kick) kick:2 (hat) anvil:2 (block)"
#define OFFBEATS ".:3 chord:2 (chord) .:3 chord:3"
static const struct piece TIDEGATE = {"tidegate", -2, {3, 2, 1, 3, 2, 1}, 2.6, {2, 0.36}, {
    {"Dm | Dm/C | Bbmaj7 | A", MINOR, {
        {CHIME, TUNE, "D4:3 A4:3 | .:6 | D4:3 F4:3 | E4:6", 0, -4, 0.3}, PAD(GLASS, -7),
        {BASS, FIGURE, TRUDGE, 0, -3, 0}}},
    {THEME_CHORDS, MINOR, {
        {CLARINET, TUNE, THEME, 0, -1, -0.15}, {CITTERN, FIGURE, OFFBEATS, 0, -7, 0.45},
        {BASS, FIGURE, TRUDGE, 0, -3, 0},
        {DRUMS, FIGURE, "kick:3 block:2 (block) kick:3 block:3", 0, -9, 0}}},
    {ANSWER_CHORDS, MINOR, {
        {CONCERTINA, TUNE, ANSWER, 0, -1, 0.2}, {CLARINET, TUNE, ANSWER_BELOW, 0, -5, -0.35},
        {CITTERN, FIGURE, OFFBEATS, 0, -7, 0.45}, {BASS, FIGURE, TRUDGE, 0, -2, 0},
        {DRUMS, FIGURE, HAMMERS, 0, -7, 0}}},
    /* The machines have the tune, with its fifth flattened. */
    {"Dm | Bb7 | Gm | A7", MINOR, {
        {CITTERN, FIGURE, "D4:2 F4 A4:3 .:2 D4 F4:2 A4 | Ab4:3 F4:2 D4 Ab4:2 G4 F4:3 | "
                          "G4:2 Bb4 D5:3 .:2 D5 Db5:2 C5 | C#5:3 Bb4:2 A4 G4:2 E4 C#4:3", 0, -1, -0.3},
        PAD(STRINGS, -9), PEDAL(-5),
        {DRUMS, FIGURE, "kick:2 block anvil block block tom:2 (tom) anvil:2 block", 0, -7, 0}}},
    {FALLING_CHORDS, MINOR, {
        {BRASS, TUNE, THEME, 0, 0, -0.15}, {FIDDLE, TUNE, COUNTER, 0, -5, 0.4},
        {HARP, FIGURE, "1:2 2 3:2 2 1:2 2 3:2 4", 0, -7, -0.5}, PAD(STRINGS, -10),
        {BASS, FIGURE, TRUDGE, 0, -2, 0}, {DRUMS, FIGURE, HAMMERS, 0, -6, 0}}}}};

/* G minor, 3/4: a waltz for clockwork and glass, in a great hall. */
#define WALTZ ".:2 chord:2 (chord):2"
#define CLOCK "block:2 (block):2 (block):2"
static const struct piece HALLS = {"halls", 5, {2, 1, 1, 1, 0.5, 0.5}, 2.2, {3.8, 0.5}, {
    {"Dm | Gm/D | Dm | A7", MINOR, {
        {CELESTA, FIGURE, "4 6 5 6 4 3", 0, -3, 0.35}, {CHIME, FIGURE, "D4:6 | .:6", 0, -5, -0.3},
        PAD(GLASS, -8), {DRUMS, FIGURE, CLOCK, 0, -21, 0}}},
    {THEME_CHORDS, MINOR, {
        {CELESTA, TUNE, THEME, 0, 0, 0.2}, {HARP, FIGURE, WALTZ, 0, -6, -0.4},
        {BASS, FIGURE, "bass:4 (bass):2", 0, -5, 0}, {DRUMS, FIGURE, CLOCK, 0, -21, 0}}},
    {ANSWER_CHORDS, MINOR, {
        {FIFE, TUNE, ANSWER, 0, -2, -0.15}, {CELESTA, FIGURE, "1 3 5 3 4 2", 0, -6, 0.45},
        PAD(GLASS, -7), {BASS, FIGURE, "bass:4 bass:2", 0, -4, 0}}},
    /* The orrery: once round the circle of fifths. */
    {"Gm7 | C7 | Fmaj7 | Bbmaj7 | Eb | A7 | Dm Dm/C | Bb A", MINOR, {
        {CITTERN, FIGURE, "G4 Bb4 D5 C5 Bb4 A4 | G4:2 E4 G4 Bb4:2 | F4 A4 C5 Bb4 A4 G4 | "
                          "F4:2 D4 F4 A4:2 | Eb4 G4 Bb4 A4 G4 F4 | E4:2 C#4 E4 G4:2 | "
                          "F4 E4 D4 E4 F4 A4 | D5:4 C#5:2", 0, -1, -0.3},
        {CHIME, FIGURE, "5:6", 0, -10, 0.5}, PAD(STRINGS, -8), PEDAL(-6),
        {DRUMS, FIGURE, "block (hat) (block) (hat) (block) (hat)", 0, -18, 0}}},
    {FALLING_CHORDS, MINOR, {
        {CELESTA, TUNE, THEME, 1, -6, 0.4}, {FIDDLE, TUNE, THEME, 0, -1, 0.1},
        {CLARINET, TUNE, COUNTER, -2, -4, -0.35}, {HARP, FIGURE, WALTZ, 0, -7, -0.5},
        PAD(GLASS, -9), {BASS, FIGURE, "bass:4 bass:2", 0, -3, 0}}}}};

/* B minor, a very slow 5/4: the tune in pieces, over a heartbeat. */
#define HEART "(kick):0.6 kick:5.4 (kick):0.6 kick:3.4"
static const struct piece DEEP = {"deep", -3, {2, 2, 2, 2, 1, 1}, 4, {5.5, 0.6}, {
    {"Dm | Eb/D", MINOR, {
        {HARP, FIGURE, ".:2 A5:3 D5:5 | .:3 Bb5:2 G5 Eb5:4", 0, -6, 0.5}, PAD(GLASS, -5), PEDAL(-5)}},
    {"Dm | Gm/D Dm | Bb/D F/C | C Am | Dm | G/D Dm | Gm A7 | Dm", MINOR, {
        {CHIME, TUNE, THEME, 0, -1, -0.2}, PAD(GLASS, -7), PEDAL(-6),
        {DRUMS, FIGURE, HEART, 0, -8, 0}}},
    {"Fmaj7 | Bbmaj7 F | Gm7 Dm | C", MINOR, {
        {CLARINET, TUNE, HAUL, -1, -1, 0.25}, {HARP, FIGURE, "4 6:2 5:3 (6) 4:3", 0, -6, -0.5},
        PAD(GLASS, -8), PEDAL(-6)}},
    /* The opening upside down, among chords that have no key. */
    {"Dm | Bbm | F#m | A7", MINOR, {
        {CELESTA, TUNE, "A5:2 F5 D5:2 D5 | Db5 Eb5 F5 Db5:3 | C#6:2 A5 F#5:2 F#5 | E5 F5 G5 E5:3",
         0, -4, 0.4},
        PAD(STRINGS, -5), PEDAL(-4), {DRUMS, FIGURE, HEART, 0, -6, 0}}},
    {"Bbmaj7 | G/B Dm/A | Gm A7 | Dm", MINOR, {
        {CLARINET, TUNE, CLOSE, 0, -1, -0.2}, {CELESTA, TUNE, COUNTER_CLOSE, 0, -5, 0.4},
        {HARP, FIGURE, "octave 1 2 3 4:2 1 2 3:2", 0, -7, -0.5}, PAD(GLASS, -8), PEDAL(-5)}}}};

/* F minor, 9/8: three lurches to the bar, in a gale. */
#define SEAS "1 2 3 4 5 4 3 2 1"
#define HEAVE "bass:2 bass fifth:2 octave bass:3"
#define GALE "kick (tom) (tom) tom (tom) kick snare:2 (tom)"
static const struct piece MARIGOLD = {"marigold", 3, {3, 2, 1, 1, 1, 1}, 2.15, {2.2, 0.36}, {
    {"Dm | Bb/D | Eb/D | A7", MINOR, {
        {FIDDLE, FIGURE, SEAS, 0, -5, 0.4}, {CHIME, FIGURE, "D5 D5:8 | .:9", 0, -7, -0.4},
        PAD(STRINGS, -7), PEDAL(-3), {DRUMS, FIGURE, "wave:3 tom:3 tom (tom) (tom)", 0, -7, 0}}},
    {THEME_CHORDS, MINOR, {
        {BRASS, TUNE, THEME, -1, 0, -0.15}, {CITTERN, FIGURE, SEAS, 1, -7, 0.45},
        {BASS, FIGURE, HEAVE, 0, -3, 0},
        {DRUMS, FIGURE, "kick:2 (tom) tom:2 (tom) tom (tom) (tom)", 0, -6, 0}}},
    {ANSWER_CHORDS, MINOR, {
        {CONCERTINA, TUNE, ANSWER, 0, -1, 0.2}, {BRASS, TUNE, ANSWER_BELOW, -1, -3, -0.3},
        {CITTERN, FIGURE, "chord:2 (chord) chord:2 (chord) chord (chord) (chord)", 0, -7, 0.5},
        {BASS, FIGURE, HEAVE, 0, -2, 0}, {DRUMS, FIGURE, GALE, 0, -5, 0}}},
    /* The water rises: the bass climbs by semitones. */
    {"Dm | Eb | C/E | Fm | D/F# | Gm | E/G# | A", MINOR, {
        {FIDDLE, FIGURE, "D4:2 F4 A4:6 | Bb4 A4 G4 Eb4:6 | E4:2 G4 C5:6 | C5 Bb4 Ab4 F4:6 | "
                         "F#4:2 A4 D5:6 | D5 C5 Bb4 G4:6 | G#4:2 B4 E5:6 | E5 D5 C#5 A4:3 E4:3",
         0, -1, 0.25},
        {HARP, FIGURE, SEAS, 0, -7, -0.5}, PAD(STRINGS, -6), PEDAL(-3),
        {DRUMS, FIGURE, "crash:6 (tom) (tom) tom | wave:6 tom tom tom", 0, -8, 0}}},
    {FALLING_CHORDS, MINOR, {
        {BRASS, TUNE, THEME, 0, 1, -0.15}, {FIDDLE, TUNE, COUNTER, 0, -5, 0.4},
        {CITTERN, FIGURE, SEAS, 0, -7, -0.5}, PAD(STRINGS, -8), {BASS, FIGURE, HEAVE, 0, -2, 0},
        {DRUMS, FIGURE, GALE, 0, -4, 0}}}}};

/* A Dorian, a syncopated 4/4: the sixth is raised throughout, and the major is in sight. */
#define GLINTS "4 2 3 5 3 4 6 4"
#define SKIP "bass:3 bass bass:1.5 fifth:1.5 octave"
#define MARCH "kick hat snare kick (hat) kick snare (snare):0.5 (snare):0.5"
#define DORIAN_CHORDS "Dm | G/D Dm | Dm7 F | C Am | Dm | G Dm/F | G A7 | Dm"
static const struct piece ISLAND = {"island", -5, {1.5, 1.5, 1, 1.5, 1.5, 1}, 2, {2.2, 0.36}, {
    {"Dm7 | G/D | Fmaj7 | G", DORIAN, {
        {HARP, FIGURE, GLINTS, 0, -3, -0.4}, PAD(STRINGS, -6), PEDAL(-6),
        {BRASS, TUNE, ".:6 | D4:2 G4 B4:3 | .:6 | G4:2 B4 D5:3", 0, -3, 0.3}}},
    {DORIAN_CHORDS, DORIAN, {
        {FIFE, TUNE, THEME, 1, -1, 0.15}, {HARP, FIGURE, GLINTS, 0, -6, -0.4}, PAD(GLASS, -10),
        {BASS, FIGURE, SKIP, 0, -3, 0},
        {DRUMS, FIGURE, "kick hat hat kick hat hat block hat", 0, -8, 0}}},
    {"F | G F | G Dm | C | F F/A | G Dm/A | G A7 | D", DORIAN, {
        {BRASS, TUNE, ANSWER, 0, 0, -0.15},
        {CITTERN, FIGURE, "chord:1.5 chord:1.5 (chord) chord:1.5 chord:1.5 (chord)", 1, -7, 0.5},
        PAD(STRINGS, -8), {BASS, FIGURE, SKIP, 0, -2, 0}, {DRUMS, FIGURE, MARCH, 0, -6, 0}}},
    /* The sun comes up, by major thirds. */
    {"Bb | D | Bb | D/F# | G | Bb | C | Asus A", MINOR, {
        {FIDDLE, TUNE, "Bb4:2 D5 F5:3 | F#5:4 E5 D5 | Bb4:2 D5 F5:3 | A5:4 G5 F#5 | "
                       "G5:2 D5 B4:3 | D5:2 F5 Bb5:3 | C6:3 G5:2 E5 | E5:3 C#5:3", 0, -1, 0.2},
        {CELESTA, FIGURE, GLINTS, 1, -10, -0.5}, PAD(STRINGS, -5), PEDAL(-4),
        {DRUMS, FIGURE, "crash:8 | .:6 (tom) tom", 0, -10, 0}}},
    {DORIAN_CHORDS, DORIAN, {
        {FIDDLE, TUNE, THEME, 1, 0, 0.25}, {BRASS, TUNE, COUNTER, -1, -3, -0.3},
        {CELESTA, TUNE, THEME, 2, -13, 0.5}, {CITTERN, FIGURE, GLINTS, 0, -7, -0.5},
        PAD(STRINGS, -9), {BASS, FIGURE, SKIP, 0, -2, 0}, {DRUMS, FIGURE, MARCH, 0, -5, 0}}}}};

/* C sharp minor, a fast 7/8: the tune with a quaver torn from each bar, against the Albatross's riff. */
#define RIFF "D4 D4 F4 D4 A4 Ab4 F4 | Eb4 Eb4 G4 Eb4 Bb4 A4 G4"
#define POUND "bass bass octave bass bass octave fifth"
#define GEARS "4 1 3 1 4 3 2"
#define BATTLE "kick hat snare hat kick kick snare | kick hat snare kick snare tom tom"
static const struct piece BOSS = {"boss", -1, {2, 1, 1, 1, 1, 1}, 1.4, {1.5, 0.28}, {
    {"Dm | Eb/D | Dm | Eb/D | Dm | Eb/D | Dm | Eb", MINOR, {
        {CITTERN, FIGURE, RIFF, 0, -2, 0.35}, {BASS, FIGURE, RIFF, -2, -2, 0},
        {BRASS, FIGURE, "chord:3 .:4 | .:4 chord:3", 0, -4, -0.3},
        {DRUMS, FIGURE, "kick (tom) tom (tom) kick anvil tom", 0, -5, 0}}},
    {THEME_CHORDS, MINOR, {
        {BRASS, TUNE, THEME, 0, 0, -0.15}, {CITTERN, FIGURE, GEARS, 0, -6, 0.45},
        {BASS, FIGURE, POUND, 0, -2, 0}, {DRUMS, FIGURE, BATTLE, 0, -4, 0}}},
    {ANSWER_CHORDS, MINOR, {
        {FIDDLE, TUNE, ANSWER, 0, 0, 0.25}, {BRASS, TUNE, ANSWER_BELOW, 0, -3, -0.3},
        PAD(STRINGS, -7), {BASS, FIGURE, POUND, 0, -2, 0}, {DRUMS, FIGURE, BATTLE, 0, -4, 0}}},
    /* The opening, stacked on itself by minor thirds. */
    {"Dm | Dm | Fm | Fm | Abm | Abm | Bm | Bm | Gm | Eb | A7 | A7", MINOR, {
        {BRASS, TUNE, "D3:2 F3 A3:3 | .:6 | F3:2 Ab3 C4:3 | .:6 | Ab3:2 B3 Eb4:3 | .:6 | "
                      "B3:2 D4 F#4:3 | .:6 | G4:6 | Bb4:6 | A4:6 | C#5:3 E5:3", 0, 0, -0.3},
        {CELESTA, FIGURE, ".:7 | 6 5 4 5 6 5 4", 1, -7, 0.5}, {CHIME, FIGURE, "octave:7 | .:7", 1, -8, 0},
        PAD(STRINGS, -7), PEDAL(-3),
        {DRUMS, FIGURE, "crash:4 tom (tom) tom | kick:2 anvil:2 tom tom tom", 0, -6, 0}}},
    {FALLING_CHORDS, MINOR, {
        {BRASS, TUNE, THEME, 0, 1, -0.15}, {FIDDLE, TUNE, COUNTER, 0, -4, 0.4},
        {CITTERN, FIGURE, GEARS, 0, -7, -0.5}, PAD(STRINGS, -8), {BASS, FIGURE, POUND, 0, -2, 0},
        {DRUMS, FIGURE, BATTLE, 0, -4, 0}}},
    {ANSWER_CHORDS, MINOR, {
        {BRASS, TUNE, ANSWER, 0, 1, -0.15}, {FIFE, TUNE, ANSWER_BELOW, 1, -5, 0.4},
        {CITTERN, FIGURE, GEARS, 0, -7, -0.5}, PAD(STRINGS, -8), {BASS, FIGURE, POUND, 0, -2, 0},
        {DRUMS, FIGURE, BATTLE, 0, -4, 0}}}}};

/* The title's key and metre. It begins in the minor, and comes home to D major. */
static const struct piece ENDING = {"ending", 0, {1, 1, 1, 1, 1, 1}, 2.3, {2.8, 0.44}, {
    {"Dm | Gm Dm | Bb F | C Asus", MINOR, {
        {CELESTA, TUNE, OPENING, 1, -3, 0.25}, PAD(GLASS, -7), PEDAL(-8)}},
    {"D | G D | Bm D/A | Em A | D | G D | Em A7 | D", MAJOR, {
        {CONCERTINA, TUNE, THEME, 0, 0, 0.15}, {HARP, FIGURE, ROCKING, 0, -5, -0.4},
        PAD(STRINGS, -11), {BASS, FIGURE, "bass:3 bass:3", 0, -4, 0}}},
    {"F#m | G A | G D | Em A | F#m | G D/A | G A7 | D", MAJOR, {
        {FIDDLE, TUNE, ANSWER, 0, 0, 0.25}, {CONCERTINA, TUNE, ANSWER_BELOW, 0, -4, -0.25},
        {HARP, FIGURE, ROCKING, 0, -6, -0.4}, PAD(STRINGS, -8),
        {BASS, FIGURE, "bass:3 bass:2 fifth", 0, -3, 0},
        {DRUMS, FIGURE, "kick:2 (tom) tom:2 (tom)", 0, -9, 0}}},
    /* The boats answer the beacon, one after another. */
    {"Bm | G | Em | Asus A", MAJOR, {
        {BRASS, TUNE, "B3:2 D4 F4:3 | .:6 | E4:2 G4 B4:3 | A4:6", 0, -1, -0.45},
        {FIFE, TUNE, ".:6 | G4:2 B4 D5:3 | .:6 | A4:2 D5 E5:3", 0, -2, 0.45},
        PAD(STRINGS, -6), PEDAL(-5), {DRUMS, FIGURE, "wave:6 | .:3 (tom) (tom) tom", 0, -10, 0}}},
    {"D D/F# | G D/A | Bm D/A | Em A | Bm7 | G D/F# | Em A7 | D", MAJOR, {
        {BRASS, TUNE, THEME, 0, 1, -0.1}, {FIDDLE, TUNE, COUNTER, 0, -3, 0.4},
        {CHIME, TUNE, "6:3 5:3", 0, -9, -0.5}, PAD(STRINGS, -6),
        {CITTERN, FIGURE, "chord:2 (chord) chord:2 (chord)", 0, -7, 0.5},
        {BASS, FIGURE, "bass:3 bass:2 octave", 0, -2, 0},
        {DRUMS, FIGURE, "crash:2 (tom) snare:2 (tom) | kick hat (tom) snare (tom) tom", 0, -6, 0}}},
    /* A last look at the minor, and the kettle goes on. */
    {"G/D | Gm/D | D | D", MINOR, {
        {CELESTA, TUNE, "B5 A5 G5 D5:3 | Bb5 A5 G5 D5:2 A4 | D5:2 F#5 A5:3 | D6:6", 0, -3, 0.25},
        {HARP, FIGURE, ROCKING " | " ROCKING " | octave 1 2 3 4 5 | chord:6", 0, -6, -0.4},
        PAD(STRINGS, -8), PEDAL(-7)}}}};

/* For maps/examples/ghost: a slow waltz for a music box, whose last chord leads back round. */
static const struct piece GHOST = {"music", 0, {1, 1, 1, 1, 1, 1}, 2.4, {3.5, 0.5}, {
    {"Dm | Dm | Bb | A | Gm | Dm/F | Gm/E | A | Dm/F | Bb | Gm | A7", MINOR, {
        {CELESTA, FIGURE, "A4:2 D5:2 F5:2 | E5:4 D5:2 | F5:6 | E5:4 A4:2 | Bb4:2 D5:2 G5:2 | "
                          "F5:4 D5:2 | E5:2 D5:2 Bb4:2 | A4:6 | A4:2 D5:2 A5:2 | G5:4 F5:2 | "
                          "E5:4 D5:2 | C#5:6", 0, 0, 0.2},
        PAD(GLASS, -7), PEDAL(-6)}}}};
/* clang-format on */

void make_music(void) {
    static const struct piece *const GAME[] = {&TITLE,    &APPROACH, &TIDEGATE, &HALLS, &DEEP,
                                               &MARIGOLD, &ISLAND,   &BOSS,     &ENDING};
    for (int i = 0; i < COUNT_OF(GAME); i++) {
        piece_save(GAME[i], "textures/music");
    }
    piece_save(&GHOST, "maps/examples/ghost");
}
