#include "paint/things/triangles.h"

#include "paint/things/skins.h"

/* The plane of a thinner triangle, in square pixels, is mostly rounding, so it is taken as flat. */
static const float LEAST_SLOPED_AREA = 0.02F;
static const float LEAST_DEPTH = 1e-6F;
/* An edge that passes this close to the eye, in units times the focal length, may go either way. */
static const float NEAR_MISS = 1;
/* Bounds are this much wider, and this part of their size, than rounding may make an outline. */
static const float MARGIN_PIXELS = 0.01F, MARGIN_PART = 1e-5F;

LANES_INLINE void cross(const vf32 a[3], const vf32 b[3], vf32 product[3]) {
#pragma GCC unroll 3
    for (int axis = 0; axis < 3; axis++) {
        int next = (axis + 1) % 3;
        int last = (axis + 2) % 3;
        product[axis] = a[next] * b[last] - a[last] * b[next];
    }
}

/* The cross product of its ends, in a form that keeps a short edge's precision. From the other end
 * it is the exact opposite, so two triangles that share an edge agree on it. */
LANES_INLINE void set_edge(struct edge *edge, vf32 product[3], const vf32 from[3], const vf32 to[3],
                           vf32 volume) {
    const float least_lean = 1e-7F;
    const float least_depth_lean = 1e-20F;
    const vf32 middle[3] = {(from[0] + to[0]) / 2, (from[1] + to[1]) / 2, (from[2] + to[2]) / 2};
    const vf32 way[3] = {to[0] - from[0], to[1] - from[1], to[2] - from[2]};
    cross(middle, way, product);
    vf32 least = product[X] * least_lean + product[DEPTH] * least_depth_lean;
    vf32 lean = vf_select(vf_less(vf_abs(least), vf_abs(product[DROP])), product[DROP], least);
    vf32 per_lean = -1 / lean;
    edge->start = product[DEPTH] * per_lean;
    edge->slope = product[X] * per_lean;
    edge->side = (vf32)((vi32)vf_all(INFINITY) | (((vi32)lean ^ (vi32)volume) & INT32_MIN));
}

/* Where an edge passes the eye's own depth, it runs off the picture on the side of the eye that it
 * passes. That is the sign of its place there, times the difference of its ends' depths. */
LANES_INLINE void add_vanishing_edges(vf32 corners[3][3], vf32 low[2], vf32 high[2]) {
    for (int corner = 0; corner < 3; corner++) {
        const vf32 *from = corners[corner];
        const vf32 *to = corners[(corner + 1) % 3];
        vmask leaves = vf_less(vf_all(LEAST_DEPTH), from[DEPTH]);
        vmask comes = vf_less(vf_all(LEAST_DEPTH), to[DEPTH]);
        vmask passes = mask_without(leaves | comes, leaves & comes);
        for (int axis = X; axis <= DROP; axis++) {
            vf32 place = to[axis] * from[DEPTH] - from[axis] * to[DEPTH];
            vf32 doubt = (vf_abs(from[DEPTH]) + vf_abs(to[DEPTH])) * NEAR_MISS;
            place = vf_select(leaves, place, -place);
            low[axis] = vf_select(passes & vf_less(place, doubt), vf_all(-INFINITY), low[axis]);
            high[axis] = vf_select(passes & vf_less(-doubt, place), vf_all(INFINITY), high[axis]);
        }
    }
}

LANES_INLINE vmask set_bounds(struct setups *setups, const struct band *band, vf32 corners[3][3]) {
    const struct view *view = band->view;
    vf32 low[2] = {vf_all(INFINITY), vf_all(INFINITY)};
    vf32 high[2] = {vf_all(-INFINITY), vf_all(-INFINITY)};
    vf32 least_depth = vf_min(vf_min(corners[0][DEPTH], corners[1][DEPTH]), corners[2][DEPTH]);
    vf32 most_depth = vf_max(vf_max(corners[0][DEPTH], corners[1][DEPTH]), corners[2][DEPTH]);
#pragma GCC unroll 3
    for (int corner = 0; corner < 3; corner++) {
        /* Behind the eye it is not a number, which the bounds pass over. */
        vmask is_ahead = vf_less(vf_all(LEAST_DEPTH), corners[corner][DEPTH]);
        vf32 nearness = vf_select(is_ahead, 1 / corners[corner][DEPTH], vf_all(NAN));
        for (int axis = X; axis <= DROP; axis++) {
            vf32 place = corners[corner][axis] * nearness;
            low[axis] = vf_min(place, low[axis]);
            high[axis] = vf_max(place, high[axis]);
        }
    }
    if (!mask_all(vf_less(vf_all(LEAST_DEPTH), least_depth))) {
        add_vanishing_edges(corners, low, high);
    }
    float centre = view->projection.centre_x;
    setups->least_nearness = 1 / most_depth;
    setups->left = low[X] - MARGIN_PIXELS;
    setups->right = high[X] + MARGIN_PIXELS;
    setups->first_column =
        vi_max(row_below(setups->left + (centre - MARGIN_PIXELS)), vi_all(band->first_column));
    setups->end_column =
        vi_min(row_below(setups->right + (centre + MARGIN_PIXELS)), vi_all(band->end_column));
    setups->least_drop = low[DROP] - (MARGIN_PIXELS + vf_abs(low[DROP]) * MARGIN_PART);
    setups->most_drop = vf_min(high[DROP] + (MARGIN_PIXELS + vf_abs(high[DROP]) * MARGIN_PART),
                               vf_all(view->row_drops[view->picture->height - 1]));
    return vf_less(vf_all(LEAST_DEPTH), most_depth) &
           vi_less(setups->first_column, setups->end_column) &
           vf_less(vf_all(view->row_drops[0]), setups->most_drop) &
           vf_less(setups->least_drop, setups->most_drop);
}

/* Returns six times the signed volume that each triangle spans with the eye. */
LANES_INLINE vf32 set_plane(struct setups *setups, vf32 corners[3][3]) {
    vf32 sides[2][3];
    vf32 normal[3];
    for (int axis = 0; axis < 3; axis++) {
        sides[0][axis] = corners[1][axis] - corners[0][axis];
        sides[1][axis] = corners[2][axis] - corners[0][axis];
    }
    cross(sides[0], sides[1], normal);
    vf32 volume = normal[0] * corners[0][0] + normal[1] * corners[0][1] + normal[2] * corners[0][2];
    vmask is_flat = vf_less(vf_abs(volume), corners[0][DEPTH] * corners[1][DEPTH] *
                                                corners[2][DEPTH] * LEAST_SLOPED_AREA);
    setups->per_volume = vf_select(is_flat, vf_all(0), 1 / volume);
    for (int axis = 0; axis < 3; axis++) {
        setups->nearness[axis] =
            vf_select(is_flat, axis == DEPTH ? setups->least_nearness : vf_all(0),
                      normal[axis] * setups->per_volume);
    }
    return volume;
}

/* Returns the lanes whose triangles may have a pixel in the band. */
LANES_INLINE vmask set_up(struct setups *setups, const struct band *band,
                          const struct triangles *triangles, vmask lanes) {
    const struct projection *projection = &band->view->projection;
    vf32(*corners)[3] = setups->corners;
#pragma GCC unroll 3
    for (int corner = 0; corner < 3; corner++) {
        const vf32 *point = triangles->corners[corner];
        corners[corner][X] = point[EYE_ACROSS] * projection->focal_x;
        corners[corner][DROP] =
            point[EYE_UP] * -projection->focal_y - point[EYE_ACROSS] * projection->drop_per_tangent;
        corners[corner][DEPTH] = point[EYE_DEPTH];
    }
    lanes &= set_bounds(setups, band, corners);
    if (!mask_any(lanes)) {
        return lanes;
    }
    vf32 volume = set_plane(setups, corners);
#pragma GCC unroll 3
    for (int corner = 0; corner < 3; corner++) {
        set_edge(&setups->edges[corner], setups->crosses[corner], corners[(corner + 1) % 3],
                 corners[(corner + 2) % 3], volume);
    }
    return lanes & vf_less(vf_all(0), vf_abs(volume));
}

static void make_room_for_skins(const struct band *band, struct thing_layers *layers) {
    parts_finish(band, layers, &layers->solids);
    for (int beam = 0; beam < band->beam_count; beam++) {
        skins_colour_column(layers->skins, band->view, &layers->solids.columns[beam],
                            &band->beams[beam]);
    }
    skins_begin(layers->skins, band->view);
}

void triangles_draw(const struct band *band, struct thing_layers *layers,
                    const struct triangles *triangles, vmask lanes) {
    struct setups setups;
    lanes = set_up(&setups, band, triangles, lanes);
    if (!mask_any(lanes)) {
        return;
    }
    if (!skins_have_room(layers->skins)) {
        make_room_for_skins(band, layers);
    }
    setups.colours = colour_words(triangles->colours);
    skins_add(layers->skins, triangles, &setups, lanes);
    parts_add(band, layers, &layers->solids, &setups, lanes);
}

void triangles_draw_shadows(const struct band *band, struct thing_layers *layers,
                            const struct triangles *triangles, vmask lanes) {
    struct setups setups;
    lanes = set_up(&setups, band, triangles, lanes);
    if (mask_any(lanes)) {
        setups.colours = vi_all(0);
        parts_add(band, layers, &layers->shadows, &setups, lanes);
    }
}
