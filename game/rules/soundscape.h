/* The music, and the sounds that go on until they are stopped. The rules only say what is to be
 * heard, and saves keep that. For a sound that plays once, see events.h. */
#ifndef RULES_SOUNDSCAPE_H
#define RULES_SOUNDSCAPE_H

#include "rules/data/definitions.h"

#define USUAL_MUSIC_FADE 2.0 /* seconds */

enum {
    MAX_LOOPS = 64, /* that have been started; things have their kinds' loops besides */
    NO_LOOP = 0,    /* never a handle */
};

struct game;
struct codec;

/* Cross-fades to one of the game's `music`, from game_data_find_music, or to silence for TC_NONE.
 * What is playing already goes on undisturbed. The fade is held to 0 to MAX_SECONDS. */
void music_play(struct game *game, int music, double fade_seconds);

struct loop {
    int sound;   /* from game_data_find_sound */
    bool placed; /* else it is heard alike everywhere */
    tc_vec3 position;
    double volume; /* held to 0 to 1 */
    double reach;  /* the distance at which it has faded out; 0 for the level's usual one */
};

/* Gives a handle, which no other loop of this level has had, and which outlasts saves; or NO_LOOP
 * if the sound is TC_NONE or MAX_LOOPS are playing. Numbers must be finite. */
int loop_start(struct game *game, struct loop loop);
/* False if that loop is not playing. */
bool loop_stop(struct game *game, int handle);

/* ---- For whatever plays them ---- */

struct music_cue {
    int music; /* or TC_NONE */
    double fade_seconds;
};

struct heard_loop {
    int source;       /* tells it from the game's other loops; never 0 */
    struct loop loop; /* with its reach filled in, and its volume as floors muffle it */
};

struct music_cue game_music(const struct game *game);
/* Fills in the loudest that are in earshot, up to `most`, and returns how many. */
int game_loops(const struct game *game, struct heard_loop *heard, int most);

/* The share of its volume that a sound has at a distance. */
double sound_falloff(double distance, double reach);

/* ---- For the game and its saves ---- */

/* Sounds and music are kept by the hashes of their names, so that game.json may be reordered. */
struct soundscape {
    bool has_own_music; /* else it is the level's */
    uint64_t music_name;
    struct music_cue cue;
    struct started_loop {
        int handle;
        uint64_t sound_name;
        struct loop loop;
    } loops[MAX_LOOPS];
    int loop_count, last_handle;
};

void soundscape_code(struct codec *codec, struct soundscape *soundscape);
/* Adds nothing to the hash of a game that has started no loop. */
void soundscape_hash(struct codec *codec, const struct soundscape *soundscape);
void soundscape_resume(struct game *game, const struct soundscape *saved);

#endif
