/* The places that a player has been found to reach: one stand for each square of a lattice over the
 * level, and for each storey there. */
#ifndef CHECK_TERRITORY_H
#define CHECK_TERRITORY_H

#include <time.h>

#include <tiltcast/world.h>

struct stand {
    tc_vec3 feet;
    int lift;             /* that it stands on or over, or TC_NONE */
    double lift_position; /* of that lift */
    int waits_for;        /* a mover that it has met and cannot work yet, or TC_NONE */
    int next;             /* one more than the number of the next stand in its square, or 0 */
};

struct territory {
    const tc_level *level;
    tc_vec3 low, high; /* of the lattice */
    double spacing;
    int columns, rows;
    int *squares; /* one more than the number of the first stand in each, or 0 */
    struct stand *stands;
    int stand_count;
    clock_t deadline;
    bool overflowed; /* the level is too large, so there may be places that it does not know */
};

/* Widens a box of the plan, by whole units, to hold a point and a margin round it. */
void territory_take_in(tc_vec3 *low, tc_vec3 *high, tc_vec3 point, double margin);

struct territory territory_begin(const tc_level *level);
void territory_end(struct territory *territory);

tc_vec3 territory_square_middle(const struct territory *territory, int square);
/* Whether two positions would count as the same stand. */
bool territory_same_stand(const struct territory *territory, tc_vec3 a, tc_vec3 b);

bool territory_has(const struct territory *territory, tc_vec3 feet, int lift);
/* Adds a stand, unless there is one there or it is off the lattice. */
void territory_add(struct territory *territory, struct stand stand);

/* Whether, from some stand, a body has a clear way to a cylinder that is within `reach` of it. */
bool territory_reaches(const struct territory *territory, tc_vec3 foot, double height,
                       double reach);

#endif
