/* Plays a level as well as anyone could: takes every key, works every switch, opens all that can
 * be opened. Where it cannot tell, as with what can be shot from afar, it assumes the best. */
#ifndef CHECK_PLAYTHROUGH_H
#define CHECK_PLAYTHROUGH_H

#include "rules/state.h"

/* Its findings need only the first; a plan shows every place that can be reached. */
enum playthrough_extent { UNTIL_AIMS_ARE_MET, EVERYWHERE };

struct playthrough {
    /* Its player has the keys that were found, and the tags that were set off stay raised. All else
     * is as at the start. */
    struct game *game;
    struct search search; /* has a node for each place that was reached */
    bool *used;           /* for each actor: taken, worked, destroyed or entered */
    enum playthrough_extent extent;
    bool flies, has_landed;
    bool entered_exit; /* a space, not a thing */
    bool gave_up;      /* the level is too large, so the rest says nothing */
};

/* False when memory runs out. End it either way. It owns the game, which may be null. */
bool playthrough_run(struct playthrough *play, struct game *game, enum playthrough_extent extent);
void playthrough_end(struct playthrough *play);

/* Whether the player can get to a point of the ground, or nearly. */
bool playthrough_reaches(const struct playthrough *play, tc_vec3 ground);

/* An exit or a goal; those and keys. The kind may be null. */
bool playthrough_is_end(const struct kind *sort);
bool playthrough_is_aim(const struct kind *sort);
/* Whether an actor is an aim that is not optional, and has not been reached. */
bool playthrough_misses(const struct playthrough *play, int number);

/* Null for a decoration, or a kind that the game does not have. */
const struct kind *playthrough_kind_of(const struct game_data *game, const tc_thing *thing);

#endif
