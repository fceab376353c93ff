/* Plays a level as well as anyone could: takes every key, works every switch, opens all that can
 * be opened. Where it cannot tell, as with what can be shot from afar, it assumes the best. */
#ifndef CHECK_PLAYTHROUGH_H
#define CHECK_PLAYTHROUGH_H

#include "check/names.h"
#include "check/territory.h"
#include "rules/data/game_data.h"

struct playthrough {
    tc_level *level;
    const struct game_data *game;
    struct territory territory; /* if it has overflowed, the rest says nothing */
    struct names tags;          /* of things and movers */
    struct names keys;          /* the kinds that the level holds or its things drop */
    bool *used;                 /* for each thing: taken, worked, destroyed or entered */
    bool *workable;             /* for each mover */
    bool flies;
    bool entered_exit; /* a space, not a thing */
};

/* Leaves the level's movers as it found them. */
struct playthrough playthrough_run(tc_level *level, const struct game_data *game);
void playthrough_end(struct playthrough *play);

/* Null for a decoration, or a kind that the game does not have. */
const struct kind *playthrough_kind_of(const struct game_data *game, const tc_thing *thing);

#endif
