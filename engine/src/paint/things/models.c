/* Polygon objects and their shadows. */
#include <math.h>

#include "art/face_batches.h"
#include "lander/face_light.h"
#include "paint/things/cover.h"
#include "paint/things/skins.h"
#include "scene/march.h"

/* LANES of a model's triangles. */
struct faces {
    const struct face_batch *batch;
    int first; /* in the batch */
    vf32 normal[3];
};

LANES_INLINE vf32 dot(const vf32 vector[3], float x, float y, float z) {
    return vector[0] * x + vector[1] * y + vector[2] * z;
}

LANES_INLINE void load_vector(const float from[3][FACE_BATCH], int first, vf32 vector[3]) {
#pragma GCC unroll 3
    for (int axis = 0; axis < 3; axis++) {
        vector[axis] = vf_load(from[axis] + first);
    }
}

LANES_INLINE void turn_to_eye(const struct pose *pose, const vf32 vector[3], vf32 turned[3]) {
#pragma GCC unroll 3
    for (int axis = 0; axis < 3; axis++) {
        turned[axis] = dot(vector, pose->axes[0][axis], pose->axes[1][axis], pose->axes[2][axis]);
    }
}

LANES_INLINE void place_corners(const struct pose *pose, const struct faces *faces,
                                struct triangles *triangles) {
    for (int corner = 0; corner < 3; corner++) {
        vf32 point[3];
        load_vector(faces->batch->corners[corner], faces->first, point);
        turn_to_eye(pose, point, triangles->corners[corner]);
#pragma GCC unroll 3
        for (int axis = 0; axis < 3; axis++) {
            triangles->corners[corner][axis] += pose->origin[axis];
        }
    }
}

LANES_INLINE vmask facing_eye(const struct pose *pose, const struct faces *faces,
                              const struct triangles *triangles) {
    vf32 normal[3];
    turn_to_eye(pose, faces->normal, normal);
    const vf32 *point = triangles->corners[0];
    return vf_less(normal[0] * point[0] + normal[1] * point[1] + normal[2] * point[2], vf_all(0));
}

LANES_INLINE void colour_faces(const struct view *view, const struct pose *pose,
                               const struct faces *faces, struct triangles *triangles) {
    vf32 east = dot(faces->normal, pose->east[0], pose->east[1], pose->east[2]);
    vf32 up = dot(faces->normal, pose->up[0], pose->up[1], pose->up[2]);
    vi32 steps = vi_min(vi_truncate((1 + up) * (FACE_STEPS / 2.0F)), vi_all(FACE_STEPS - 1)) +
                 vi_keep(vf_less(east, vf_all(0)), vi_all(1));
    vf32 share = vf_from(vi_max(steps - FACE_UNLIT_STEPS, vi_all(0)) + FACE_AMBIENT) /
                 (float)FACE_FULL_LIGHT;
    vi32 colours = vi_load(faces->batch->colours + faces->first);
    vmask is_lit = view_is_lit(view) ? vi_equal(colours & FACE_GLOWS, vi_all(0)) : mask_none();
    for (int c = 0; c < CHANNELS; c++) {
        triangles->colours[c] = vf_from(colours >> (16 - 8 * c) & CHANNEL_MAX) *
                                vf_select(is_lit, share * pose->light[c], vf_all(1));
    }
    triangles->flags = colours;
}

/* The height of the ground below a vertex, above the eye. Lander's sampler is a fine staircase that
 * would make a moving shadow shiver, so its heights at the tile's corners are blended, as they are
 * in the mesh. */
static vf32 land_below_vertex(const struct view *view, const vf32 point[3]) {
    const float most_tiles = 1e6F;
    vi32 tile[2];
    vf32 within[2];
    for (int axis = 0; axis < 2; axis++) {
        double eye_tile = floor(view->eye[axis]);
        float rightwards = (float)(axis == 0 ? -view->forward[1] : view->forward[0]);
        vf32 place = (float)(view->eye[axis] - eye_tile) + point[EYE_ACROSS] * rightwards +
                     point[EYE_DEPTH] * (float)view->forward[axis];
        tile[axis] = vi_floor(vf_clamp(place, -most_tiles, most_tiles));
        within[axis] = place - vf_from(tile[axis]);
        tile[axis] += (int)eye_tile;
    }
    const struct landscape *land = view->world->landscape;
    const void *heights = land->heights[0];
    int32_t line = (int32_t)land_line(land, 0, 1);
    vi32 aside = land_indices(land, 1, tile[1]);
    vi32 first = land_indices(land, 0, tile[0]) * line + aside;
    vi32 next = land_indices(land, 0, tile[0] + 1) * line + aside;
    vf32 origin = (vf32)vi_gather(heights, first);
    vf32 between =
        (vf32)vi_gather(heights, vi_select(vf_less(within[0], within[1]), first + 1, next));
    vf32 opposite = (vf32)vi_gather(heights, next + 1);
    return origin + (between - origin) * vf_max(within[0], within[1]) +
           (opposite - between) * vf_min(within[0], within[1]) - (float)view->eye[2];
}

static vf32 plane_below_vertex(const struct pose *pose, const vf32 point[3]) {
    return pose->ground_height +
           (point[EYE_ACROSS] - pose->origin[EYE_ACROSS]) * pose->ground_rise[EYE_ACROSS] +
           (point[EYE_DEPTH] - pose->origin[EYE_DEPTH]) * pose->ground_rise[EYE_DEPTH];
}

/* As in Lander: each vertex drops straight down, and the upward faces make the shadow. */
static void draw_shadows(struct triangle_run *run, const struct pose *pose,
                         const struct faces *faces, struct triangles *triangles, vmask lanes) {
    if (pose->model->closed) {
        lanes &= vf_less(vf_all(0), dot(faces->normal, pose->up[0], pose->up[1], pose->up[2]));
    }
    if (!mask_any(lanes)) {
        return;
    }
    for (int corner = 0; corner < 3; corner++) {
        vf32 *point = triangles->corners[corner];
        point[EYE_UP] = pose->shadow == SHADOW_ON_LAND ? land_below_vertex(run->band->view, point)
                                                       : plane_below_vertex(pose, point);
    }
    memset(triangles->colours, 0, sizeof triangles->colours);
    triangles->flags = vi_all(0);
    triangles_draw(run, triangles, lanes);
}

static void draw_model(const struct band *band, struct thing_layers *layers,
                       const struct pose *pose, bool solid) {
    const struct model *model = pose->model;
    struct triangle_run solids;
    struct triangle_run shadows;
    triangles_begin(&solids, band, layers, &layers->solids);
    triangles_begin(&shadows, band, layers, &layers->shadows);
    for (int first = 0; first < model->triangle_count; first += LANES) {
        struct faces faces = {.batch = &model->batches[first / FACE_BATCH],
                              .first = first % FACE_BATCH};
        load_vector(faces.batch->normals, faces.first, faces.normal);
        struct triangles triangles;
        triangles.model = model;
        triangles.first = first;
        place_corners(pose, &faces, &triangles);
        vmask lanes = vi_less(vi_iota(), vi_all(model->triangle_count - first));
        vmask shown = model->closed ? lanes & facing_eye(pose, &faces, &triangles) : lanes;
        if (solid && mask_any(shown)) {
            colour_faces(band->view, pose, &faces, &triangles);
            triangles_draw(&solids, &triangles, shown);
        }
        if (pose->shadow != SHADOW_NONE) {
            draw_shadows(&shadows, pose, &faces, &triangles, lanes);
        }
    }
    triangles_end(&solids);
    triangles_end(&shadows);
}

/* A shadow may darken ground that is a little nearer than it is, so it is looked for longer. */
static bool is_shadow_hidden(const struct band *band, struct thing_layers *layers,
                             const struct listed_object *listed, const struct pose *pose) {
    const struct view *view = band->view;
    struct reach reach = reach_all_round(object_bounds_of(view, &listed->object).girth);
    tc_vec3 middle = listed->object.position;
    middle.z = view->eye[2] + pose->ground_height;
    reach.up *= fabsf(pose->ground_rise[0]) + fabsf(pose->ground_rise[1]);
    struct extent extent;
    if (!extent_of(view, middle, reach, &extent)) {
        return true;
    }
    extent.most_nearness = shadow_most_nearness(extent.most_nearness, longest_reach(view));
    return cover_hides(layers, band, &extent);
}

static void draw_unless_hidden(const struct band *band, struct thing_layers *layers,
                               const struct listed_object *listed) {
    const struct extent *extent = &listed->extent;
    bool solid = !cover_hides(layers, band, extent);
    bool has_shadow =
        listed->object.shadow &&
        shadow_most_nearness(extent->most_nearness, longest_reach(band->view)) >=
            (cover_across(layers, band,
                          span_in_band(band, extent->first_column, extent->end_column)));
    if (!solid && !has_shadow) {
        return;
    }
    struct pose pose = pose_of(band->view, &listed->object);
    if (pose.shadow == SHADOW_ON_PLANE && is_shadow_hidden(band, layers, listed, &pose)) {
        pose.shadow = SHADOW_NONE;
    }
    if (!solid && pose.shadow == SHADOW_NONE) {
        return;
    }
    if (solid) {
        pose_light(&pose, band->view, &listed->object);
    }
    draw_model(band, layers, &pose, solid);
}

void draw_models(const struct band *band, struct thing_layers *layers,
                 const struct thing_list *things) {
    for (int index = 0; index < things->object_count; index++) {
        const struct listed_object *listed = &things->objects[index];
        if ((listed->extent.first_column < band->end_column) &
            (listed->extent.end_column > band->first_column)) {
            draw_unless_hidden(band, layers, listed);
        }
    }
}
