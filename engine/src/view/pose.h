/* How a polygon object stands before the eye. */
#ifndef VIEW_POSE_H
#define VIEW_POSE_H

#include "view/thing_list.h"

enum shadow_ground { SHADOW_NONE, SHADOW_ON_LEVEL, SHADOW_ON_LAND };

/* The axes of the eye's own space. */
enum { EYE_ACROSS, EYE_DEPTH, EYE_UP };

struct pose {
    const struct model *model;
    float axes[3][3]; /* the model's x, y and z in the eye's space, scaled */
    float origin[3];
    float east[3], up[3]; /* those directions in the model's space, for lighting */
    float light;
    bool glows;
    enum shadow_ground shadow;
    float ground_height; /* above the eye */
};

/* The columns of `turn` are the model's axes in the level's. */
void object_turn(const tc_polygon_object *object, float turn[3][3]);

/* The object is one from a thing list. */
struct pose pose_of(const struct view *view, const tc_polygon_object *object);

/* The height of the ground that would take a shadow from a point, or -INFINITY. */
double shadow_ground_z(const struct view *view, tc_vec3 position);

#endif
