/* The floors that lie over one another, and how the ground slopes. */
#ifndef RULES_PLACES_STOREYS_H
#define RULES_PLACES_STOREYS_H

#include <tiltcast/world.h>

enum { MAX_STOREYS = 260 };

/* The floors over a point, from the lowest. Of two that are too close for the player to stand
 * between, such as a table and the ground, only the upper counts. */
struct storeys {
    int count;
    double floors[MAX_STOREYS];
};

void storeys_at(const tc_level *level, tc_vec2 point, struct storeys *storeys);
/* Which of them a height is in: 0 for the lowest, and below it. */
int storeys_find(const struct storeys *storeys, double z);
int storey_of(const tc_level *level, tc_vec3 point);

/* Whether two points are in different storeys, and out of each other's sight. */
bool floor_lies_between(const tc_level *level, tc_vec3 a, tc_vec3 b);

/* The rise for each unit east and south of a room's ground, be that built or landscape. */
tc_vec2 ground_slope_of(const tc_level *level, const tc_room *room, tc_vec2 point);

#endif
