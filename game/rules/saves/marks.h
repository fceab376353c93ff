/* Knowing the contents of a level again after it has been edited. */
#ifndef RULES_SAVES_MARKS_H
#define RULES_SAVES_MARKS_H

#include "rules/state.h"

struct mark {
    uint64_t identity; /* 0 matches nothing */
    uint64_t sort;     /* failing that, it may be another of this sort near its place */
    tc_vec2 place;     /* where the map puts it */
};

/* Free the items. They are null if memory ran out. */
struct marks {
    struct mark *items;
    int count;
};

/* Zeros, and a mark for each of a game's things, movers, secret areas and items of scenery. */
struct marks marks_create(int count);
struct marks marks_of_actors(const struct game *game);
struct marks marks_of_movers(const struct game *game);
struct marks marks_of_secrets(const struct game *game);
struct marks marks_of_scenery(const struct game *game);
/* One for each tag whose lamps are switched, with the hash of its name. */
struct marks marks_of_switched_lamps(const struct game *game);

/* A mark that is known only by its sort and its place. */
struct mark mark_at(uint64_t sort, tc_vec2 place);

/* For each old mark, the number of the present one that it is, or TC_NONE; to free(). Null when
 * memory runs out. Equal identities pair off in order. */
int *marks_match_identities(const struct marks *old, const struct marks *present);
/* Adds pairs of one sort that are close together, where neither has another choice. False when
 * memory runs out. */
bool marks_match_neighbours(const struct marks *old, const struct marks *present, int *matches);

#endif
