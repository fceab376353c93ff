/* The things that are in one flat picture, placed once for all its bands. */
#ifndef VIEW_THING_LIST_H
#define VIEW_THING_LIST_H

#include "view/extent.h"

enum {
    MAX_THINGS_IN_VIEW = 1 << 17, /* of boards, of dots, and of objects */
    MAX_DECORATIONS_IN_BAND = 1 << 15,
    MAX_MARKS_IN_VIEW = 1 << 12,
};

/* Things further from z = 0 than this are left out. */
static const double MAX_THING_HEIGHT = 1e6;

/* In place of a darkness: that of where the thing stands, which is looked up only if it shows. */
static const float DARKNESS_OF_PLACE = -1e30F;

/* A particle's outline, which faces the camera. */
struct dot_shape {
    float middle[2];  /* right and down of the camera's axis, for each unit of sight */
    float per_radius; /* in the same measure */
    float sight_nearness;
};

/* A solid particle, or a particle's shadow. */
struct dot {
    struct extent extent;
    /* One that is small, or in a view with no tilt, is just these pixels; or else none. */
    int first_row, end_row;
    struct dot_shape shape;
    uint32_t colour; /* 0xRRGGBB, lit */
    bool is_shadow;
};

/* What is painted over whatever is behind it: a sprite, or a particle that blends. */
struct board {
    struct extent extent;
    tc_vec3 middle;
    const struct texture *texture; /* null for a particle */
    union {
        float size[2]; /* of a sprite, in units */
        struct dot_shape shape;
    };
    uint32_t colour; /* of a particle */
    float darkness, opacity;
    bool glows, adds, is_soft;
};

/* A polygon object, before anything is spent on it that a wall may make needless. */
struct listed_object {
    struct extent extent; /* its own; that of its shadow has the same columns */
    tc_polygon_object object;
};

/* A point that is `offset` from the eye lies at axes[i] . offset + origin[i]: from 0 to 1 across
 * and down the picture, and from -1 to 1 through it. */
struct listed_mark {
    struct extent extent;
    float axes[3][3], origin[3];
    float normal[3];
    const struct texture *texture;
    int mip;
    float opacity;
};

struct thing_list {
    struct board *boards;
    uint64_t *order, *spare_order; /* the boards' numbers in the low halves, from far to near */
    struct dot *dots;
    struct listed_object *objects;
    struct listed_mark *marks;
    int board_count, dot_count, object_count, mark_count;
};

/* The light that falls on a thing: that of its space, which dims with distance, and what lamps add.
 */
struct thing_light {
    float ambient;
    float added[3];
};

struct thing_light thing_light_at(const struct view *view, float darkness, tc_vec3 middle);

/* As the three factors of a colour. */
void thing_light_factors(const struct view *view, const struct thing_light *light, tc_vec3 middle,
                         float factors[3]);

#endif
