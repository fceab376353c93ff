/* What a ray hits, things included: to select with the mouse, or to shoot at what is seen.
 *
 * A model is hit on its triangles. A sprite is hit where its picture has no hole, and faces the
 * ray. `mode` says only which cut-outs and glass the ray passes. These calls allocate nothing, but
 * they use trigonometry, so a replayed simulation should keep to tc_trace. */
#ifndef TILTCAST_PICK_H
#define TILTCAST_PICK_H

#include <tiltcast/render.h>
#include <tiltcast/world.h>

#ifdef __cplusplus
extern "C" {
#endif

/* At most one of the numbers is not TC_NONE. */
typedef struct tc_pick {
    tc_hit hit; /* the nearest of all */
    int thing;  /* in the things of tc_level_info */
    int sprite; /* in the frame's sprites */
    int object; /* in the frame's objects */
} tc_pick;

/* Among the solids, the scenery and every thing, where the map put it. A thing with no sprite or
 * model is an upright rectangle as large as the level's body, or as wide as its own `radius`. */
tc_pick tc_level_pick(const tc_level *level, tc_vec3 from, tc_vec3 to, tc_trace_mode mode);

/* Among what a frame shows: the solids, the scenery, the decorations, and its sprites and objects.
 * For a ray from the frame's eye, sprites stand as they are drawn. */
tc_pick tc_frame_pick(const tc_frame *frame, tc_vec3 from, tc_vec3 to, tc_trace_mode mode);

#ifdef __cplusplus
}
#endif

#endif
