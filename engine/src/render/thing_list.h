/* The sprites, particles and polygon objects that are in view, placed once for all the bands. */
#ifndef RENDER_THING_LIST_H
#define RENDER_THING_LIST_H

#include "base/arena.h"
#include "render/view.h"

enum { MAX_THINGS_IN_VIEW = 1 << 17 }; /* of billboards, and of models */

/* Things are cut off at this depth. */
static const float THING_NEAR_DEPTH = 1e-3F;

/* An upright rectangle that faces the eye: a sprite, a particle or a particle's shadow. */
struct billboard {
    int first_column, end_column, first_row, end_row;
    float left, top, width, height; /* flat pixels */
    float nearness;
    float light;
    const struct texture *texture; /* null for a plain colour */
    uint8_t colour;
    bool glows;
    bool is_shadow;
};

enum shadow_ground { SHADOW_NONE, SHADOW_ON_LEVEL, SHADOW_ON_LAND };

/* The axes of the eye's own space. */
enum { EYE_ACROSS, EYE_DEPTH, EYE_UP };

struct placed_model {
    int first_column, end_column;
    const struct model *model;
    float axes[3][3]; /* the model's x, y and z in the eye's space, scaled */
    float origin[3];
    float east[3], up[3]; /* those directions in the model's space, for lighting */
    float most_nearness;
    float light;
    enum shadow_ground shadow;
    float ground_height; /* above the eye */
};

struct thing_list {
    struct billboard *billboards;
    int billboard_count;
    struct placed_model *models;
    int model_count;
};

/* False if memory runs out. */
bool thing_list_allocate(struct thing_list *list, struct arena *arena);

/* Lists the frame's things, and the level's own decorations and scenery. */
void thing_list_fill(struct thing_list *list, const struct view *view, const tc_frame *frame);

#endif
