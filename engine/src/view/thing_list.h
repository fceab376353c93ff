/* The sprites, particles and polygon objects that are in view, placed once for all the bands. */
#ifndef VIEW_THING_LIST_H
#define VIEW_THING_LIST_H

#include <tiltcast/world.h>

#include "base/arena.h"
#include "view/view.h"

enum { MAX_THINGS_IN_VIEW = 1 << 17 }; /* of billboards, and of objects */

/* Things are cut off at this depth. */
static const float THING_NEAR_DEPTH = 1e-3F;

/* Things further from z = 0 than this are left out. */
static const double MAX_THING_HEIGHT = 1e6;

/* In place of a darkness: that of where the thing stands, which is looked up only if it shows. */
static const float DARKNESS_OF_PLACE = -1e30F;

static inline float thing_light(const struct view *view, float darkness, tc_vec3 place) {
    return darkness == DARKNESS_OF_PLACE ? (float)tc_light_of(view->level, place) : 1 - darkness;
}

/* An upright rectangle that faces the eye: a sprite, a particle or a particle's shadow. */
struct billboard {
    int first_column, end_column, first_row, end_row;
    float left, top, width, height; /* flat pixels */
    float nearness;
    float darkness;
    float place[3];
    const struct texture *texture; /* null for a plain colour */
    uint8_t colour;
    bool glows;
    bool is_shadow;
};

/* A polygon object, before anything is spent on it that a wall may make needless. */
struct listed_object {
    int first_column, end_column;
    float most_nearness;
    tc_polygon_object object;
};

struct thing_list {
    struct billboard *billboards;
    int billboard_count;
    struct listed_object *objects;
    int object_count;
};

#endif
