/* Polygon objects and their shadows. */
#include <math.h>

#include "lander/face_light.h"
#include "paint/things/cover.h"
#include "paint/things/skins.h"
#include "scene/march.h"

enum { LISTED_FACES = 16 * FACE_GROUP };

/* The faces of a model that are worth drawing, by their first words. Spare places have some face.
 */
struct face_list {
    int32_t firsts[LISTED_FACES + LANES];
    int count;
};

/* A point of a model is in front of it if point . normal > offset. */
struct model_plane {
    float normal[3], offset;
};

LANES_INLINE vf32 dot(const vf32 vector[3], float x, float y, float z) {
    return vector[0] * x + vector[1] * y + vector[2] * z;
}

/* ---- Choosing faces ---- */

/* The plane through the eye at the side of a column, facing right or left as `sign` says. */
static struct model_plane side_plane(const struct view *view, const struct pose *pose, int column,
                                     float sign) {
    float tangent = ((float)column - view->projection.centre_x) / view->projection.focal_x;
    float across = sign / (pose->scale * sqrtf(1 + tangent * tangent));
    struct model_plane plane = {
        .offset = (pose->origin[EYE_DEPTH] * tangent - pose->origin[EYE_ACROSS]) * across};
    for (int axis = 0; axis < 3; axis++) {
        plane.normal[axis] =
            (pose->axes[axis][EYE_ACROSS] - pose->axes[axis][EYE_DEPTH] * tangent) * across;
    }
    return plane;
}

LANES_INLINE bool reaches_past(const struct face_group *group, const struct model_plane *plane) {
    const float *middle = group->middle;
    const float *normal = plane->normal;
    return middle[0] * normal[0] + middle[1] * normal[1] + middle[2] * normal[2] + group->radius >
           plane->offset;
}

/* Bits for the faces that are towards a point, which has a `weight` of 1; or a direction, with 0.
 */
LANES_INLINE unsigned faces_towards(const struct face_group *group, const float point[3],
                                    float weight) {
    unsigned bits = 0;
#pragma GCC unroll 4
    for (int first = 0; first < FACE_GROUP; first += LANES) {
        const vf32 normal[3] = {vf_load(group->normals[0] + first),
                                vf_load(group->normals[1] + first),
                                vf_load(group->normals[2] + first)};
        bits |= mask_bits(vf_less(vf_load(group->offsets + first) * weight,
                                  dot(normal, point[0], point[1], point[2])))
                << first;
    }
    return bits;
}

LANES_INLINE void list_faces(struct face_list *list, int first, unsigned bits) {
    int count = list->count;
#pragma GCC unroll 16
    for (int i = 0; i < FACE_GROUP; i++) {
        list->firsts[count] = (first + i) * FACE_WORDS;
        count += (int)(bits >> i & 1);
    }
    list->count = count;
}

/* ---- Drawing them ---- */

LANES_INLINE void place_corners(const struct pose *pose, struct triangles *triangles,
                                vf32 normal[3]) {
#pragma GCC unroll 3
    for (int corner = 0; corner < 3; corner++) {
        vi32 words[4];
        triangles_gather(triangles, &triangles->faces->corners[corner], words);
        const vf32 point[3] = {(vf32)words[0], (vf32)words[1], (vf32)words[2]};
        normal[corner] = (vf32)words[3];
#pragma GCC unroll 3
        for (int axis = 0; axis < 3; axis++) {
            triangles->corners[corner][axis] =
                dot(point, pose->axes[0][axis], pose->axes[1][axis], pose->axes[2][axis]) +
                pose->origin[axis];
        }
    }
}

LANES_INLINE void colour_faces(const struct view *view, const struct pose *pose,
                               const vf32 normal[3], struct triangles *triangles) {
    vf32 east = dot(normal, pose->east[0], pose->east[1], pose->east[2]);
    vf32 up = dot(normal, pose->up[0], pose->up[1], pose->up[2]);
    vi32 steps = vi_min(vi_truncate((1 + up) * (FACE_STEPS / 2.0F)), vi_all(FACE_STEPS - 1)) +
                 vi_keep(vf_less(east, vf_all(0)), vi_all(1));
    vf32 share = vf_from(vi_max(steps - FACE_UNLIT_STEPS, vi_all(0)) + FACE_AMBIENT) /
                 (float)FACE_FULL_LIGHT;
    vi32 words[4];
    triangles_gather(triangles, triangles->faces->tints, words);
    memcpy(triangles->tints, words, sizeof triangles->tints);
    vi32 colours = words[3];
    vmask is_lit = view_is_lit(view) ? vi_equal(colours & FACE_GLOWS, vi_all(0)) : mask_none();
    for (int c = 0; c < CHANNELS; c++) {
        triangles->colours[c] =
            channels_in(colours, c) * vf_select(is_lit, share * pose->light[c], vf_all(1));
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

/* As in Lander: each vertex drops straight down. */
static void drop_corners(const struct view *view, const struct pose *pose,
                         struct triangles *triangles) {
    for (int corner = 0; corner < 3; corner++) {
        vf32 *point = triangles->corners[corner];
        point[EYE_UP] = pose->shadow == SHADOW_ON_LAND ? land_below_vertex(view, point)
                                                       : plane_below_vertex(pose, point);
    }
}

/* Empties the list. */
static void draw_faces(const struct band *band, struct thing_layers *layers,
                       const struct pose *pose, struct face_list *list, bool as_shadows) {
    vi_store(list->firsts + list->count, vi_all(0));
    for (int first = 0; first < list->count; first += LANES) {
        vmask lanes = vi_less(vi_iota(), vi_all(list->count - first));
        struct triangles triangles;
        vf32 normal[3];
        triangles.faces = pose->model->faces;
        triangles.firsts = list->firsts + first;
        place_corners(pose, &triangles, normal);
        if (as_shadows) {
            drop_corners(band->view, pose, &triangles);
            triangles_draw_shadows(band, layers, &triangles, lanes);
        } else {
            colour_faces(band->view, pose, normal, &triangles);
            triangles_draw(band, layers, &triangles, lanes);
        }
    }
    list->count = 0;
}

/* A closed model shows the faces that are towards the eye, and its upward ones make its shadow. */
static void draw_model(const struct band *band, struct thing_layers *layers,
                       const struct pose *pose, bool as_shadow) {
    const struct model *model = pose->model;
    const struct model_plane sides[2] = {side_plane(band->view, pose, band->first_column, 1),
                                         side_plane(band->view, pose, band->end_column, -1)};
    struct face_list list;
    list.count = 0;
    for (int first = 0; first < model->triangle_count; first += FACE_GROUP) {
        const struct face_group *group = &model->groups[first / FACE_GROUP];
        if (!reaches_past(group, &sides[0]) || !reaches_past(group, &sides[1])) {
            continue;
        }
        unsigned bits = (1U << int_min(model->triangle_count - first, FACE_GROUP)) - 1;
        if (model->closed) {
            bits &= faces_towards(group, as_shadow ? pose->up : pose->eye, as_shadow ? 0 : 1);
        }
        list_faces(&list, first, bits);
        if (list.count > LISTED_FACES - FACE_GROUP) {
            draw_faces(band, layers, pose, &list, as_shadow);
        }
    }
    draw_faces(band, layers, pose, &list, as_shadow);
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
    if (solid) {
        pose_light(&pose, band->view, &listed->object);
        draw_model(band, layers, &pose, false);
    }
    if (pose.shadow != SHADOW_NONE) {
        draw_model(band, layers, &pose, true);
    }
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
