/* How a polygon object stands before the eye. */
#ifndef VIEW_POSE_H
#define VIEW_POSE_H

#include "view/thing_list.h"

enum shadow_ground { SHADOW_NONE, SHADOW_ON_PLANE, SHADOW_ON_LAND };

/* The axes of the eye's own space. */
enum { EYE_ACROSS, EYE_DEPTH, EYE_UP };

struct pose {
    const struct model *model;
    float axes[3][3]; /* the model's x, y and z in the eye's space, scaled */
    float origin[3], scale;
    float eye[3];         /* in the model's space */
    float east[3], up[3]; /* those directions in the model's space, for lighting */
    float light[3];       /* of red, green and blue */
    enum shadow_ground shadow;
    /* A plane's height above the eye at the object's origin, and its rise across and in depth. */
    float ground_height, ground_rise[2];
};

/* The columns of `turn` are the model's axes in the level's. */
void object_turn(const tc_polygon_object *object, float turn[3][3]);

/* An upright cylinder about an object. */
struct object_bounds {
    float girth;         /* its radius */
    float middle, reach; /* its middle above the object's origin, and how far it goes each way */
};

/* The object's scale is not 0. */
struct object_bounds object_bounds_of(const struct view *view, const tc_polygon_object *object);

/* The object is one from a thing list. */
struct pose pose_of(const struct view *view, const tc_polygon_object *object);
/* Until this it has full light. */
void pose_light(struct pose *pose, const struct view *view, const tc_polygon_object *object);

/* The ground that would take a shadow from a point is at -INFINITY if there is none. */
tc_room shadow_room(const struct view *view, tc_vec3 position);

#endif
