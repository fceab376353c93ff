/* What rays find where they cross an upright plane. The ray caster, the BSP and the blocks differ
 * only in how they find their crossings. */
#ifndef SCENE_CROSSING_H
#define SCENE_CROSSING_H

#include "scene/beam.h"

struct crossing {
    vf32 nearness;
    vf32 u; /* as in a packet */
    vmask lanes;
    double u_origin;
    float normal[2];      /* as in a surface */
    const int32_t *mover; /* or null */
    float light;
    bool is_curved, faces_along_y;
};

/* Passes from one space to the next: the level surfaces of the first, then the faces of the second.
 * A sheet in between, if there is one, wins over those faces. */
void cross_boundary(struct band *band, struct beam *beam, const struct crossing *crossing,
                    const struct segment_side *side, int32_t far_space) KERNEL(cross_boundary);

/* Meets a thin wall that stands inside whatever space the rays are in. */
void cross_sheet(struct band *band, struct beam *beam, const struct crossing *crossing,
                 const struct segment_side *side) KERNEL(cross_sheet);

/* Claims rows from `top` to `bottom` for a face. `rise` is how far its picture has moved up. */
void cross_face(struct band *band, struct beam *beam, const struct crossing *crossing,
                const struct facing *facing, float rise, vi32 top, vi32 bottom) KERNEL(cross_face);

/* The same for a face that may be seen through. */
void cross_pane(struct band *band, struct beam *beam, const struct crossing *crossing,
                const struct facing *facing, float rise, struct window rows) KERNEL(cross_pane);

/* Follows lanes that will cross nothing more out to their far bound, and retires them. */
void cross_nothing_more(struct band *band, struct beam *beam, vmask lanes)
    KERNEL(cross_nothing_more);

/* A crossing of lines that run across an axis: x = constant for axis 0. The picture lies along
 * them by the level's coordinates, less `shift`. All the lanes must head the same way. */
LANES_INLINE struct crossing crossing_of_axis(const struct view *view, const struct beam *beam,
                                              vmask lanes, int axis, vf32 depth, double shift) {
    bool rising = beam->ray[axis][mask_first(lanes)] > 0;
    float rightwards = rising == (axis == 0) ? 1 : -1;
    return (struct crossing){
        .lanes = lanes,
        .nearness = 1 / depth,
        .u = depth * beam->ray[1 - axis] * rightwards,
        .normal = {axis == 0 ? -rightwards : 0, axis == 1 ? rightwards : 0},
        .u_origin = (view->eye[1 - axis] - shift) * rightwards,
    };
}

/* The side that a space shows to another when nothing says otherwise. */
LANES_INLINE struct segment_side plain_side(const tc_level *level, int32_t near_space,
                                            int32_t far_space) {
    const struct space *far = level->spaces[far_space];
    return (struct segment_side){
        .space = near_space,
        .lower = {.material = far->solids[GROUND].side},
        .upper = {.material = far->solids[CEILING].side},
        .sheet = {.material = TC_NONE},
    };
}

#endif
