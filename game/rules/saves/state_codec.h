/* Every field of a game that affects play, with the range that a save may give it. */
#ifndef RULES_SAVES_STATE_CODEC_H
#define RULES_SAVES_STATE_CODEC_H

#include "rules/saves/codec.h"
#include "rules/state.h"

#define FARTHEST 1e7 /* of any coordinate */

/* How far a level has got. */
struct course {
    enum game_phase phase;
    int phase_age, noise;
    uint64_t random;
    struct tally tally;
};

struct course course_of(const struct game *game);

/* These are the fields of format 1, which every format shares. A new field goes after the call, in
 * snapshot.c, and into game_hash. */
void course_code(struct codec *codec, struct course *course);
void inventory_code(struct codec *codec, struct inventory *inventory);
void player_code(struct codec *codec, struct player *player, struct flight *flight);
/* The rest of a flight, which only a winged craft uses. */
void wings_code(struct codec *codec, struct flight *flight);
void actor_code(struct codec *codec, struct actor *actor, enum kind_type type);
void projectile_code(struct codec *codec, struct projectile *projectile);
void mover_code(struct codec *codec, struct mover_state *mover);
/* It reads into paths that have been reset. */
void paths_code(struct codec *codec, struct search *paths, int mover_count);

/* With the shots between them, these give a game as format 1 laid it out. */
void state_write_before_shots(struct codec *codec, const struct game *game, struct player player);
void state_write_after_shots(struct codec *codec, const struct game *game);

#endif
