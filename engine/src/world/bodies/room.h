/* The free height round a body, and finding a place where there is enough. */
#ifndef WORLD_BODIES_ROOM_H
#define WORLD_BODIES_ROOM_H

#include "world/bodies/obstacles.h"

/* How far a lift may rise under a body between two of its advances, and still carry it. */
static inline double lift_reach(const tc_body_size *size) {
    const double least = 0.05;
    return tc_max(size->step, least);
}

static inline bool room_is_high_enough(tc_room room, const tc_body_size *size) {
    return room.ceiling_z > -INFINITY &&
           room.ceiling_z - room.ground_z >= size->height - HEIGHT_SLACK;
}

/* The slope of the built ground that a body stands on. One that ends within a step of the feet is
 * no more than a step, and counts as level. */
struct footing {
    tc_room room;
    tc_vec2 slope;
};

/* `vicinity` may be null. */
struct footing room_footing(const tc_level *level, const struct vicinity *vicinity,
                            const tc_body_size *size, tc_vec3 feet);

/* Says whether a body may stand at `feet`, and may set its z. */
typedef bool room_test(const tc_level *level, const tc_body_size *size, tc_vec3 *feet);

/* Moves `feet` to about the nearest point of the plan that passes a test, if there is one. */
bool room_search(const tc_level *level, const tc_body_size *size, room_test *test, tc_vec3 *feet);

#endif
