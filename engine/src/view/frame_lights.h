/* What adds to the light of the spaces in one frame. */
#ifndef VIEW_FRAME_LIGHTS_H
#define VIEW_FRAME_LIGHTS_H

#include "light/lamps.h"
#include "view/extent.h"

/* What a moving light can reach is four small views from it, along the level's axes. */
enum {
    MAX_LIGHTS_IN_VIEW = 32,
    REACH_FACES = 4,
    REACH_COLUMNS = 32, /* the first and the last are at tangents of -1 and 1 */
    REACH_ROWS = 128,
    REACH_SIZE = REACH_FACES * REACH_ROWS * REACH_COLUMNS,
};
/* The rows go this far up and down at a depth of 1. */
static const float REACH_SLOPE = 1.5F;
/* A floor or a ceiling that slopes a little is still lit. */
static const float ROOM_SLACK = 0.05F;

struct placed_light {
    struct moving_light light;
    float offset[3];      /* from the eye */
    float floor, ceiling; /* above the light: they stop what is steeper than the rows */
    struct extent extent; /* in the picture in hand */
    /* [face][row][column]: the nearness of what is furthest between a row and the next. Null if it
     * casts no shadows. */
    float *reach;
    /* Within this along both axes, it meets nothing but that floor and ceiling. It may be infinite.
     */
    float clear;
};

struct frame_lights {
    float levels[MAX_LAMP_GROUPS];
    struct placed_light moving[MAX_LIGHTS_IN_VIEW]; /* the nearest that may show */
    int moving_count;
    float *reaches; /* room for them all */
};

/* False if memory runs out. */
bool frame_lights_allocate(struct frame_lights *lights, struct arena *arena);

/* Fills in all but the reaches and the extents. `corner` is the tangent of the frame's corners.
 * False if there is no light to add. */
bool frame_lights_gather(struct frame_lights *lights, const struct view *view, float corner);

void frame_lights_turn_to(struct frame_lights *lights, const struct view *view);

#endif
