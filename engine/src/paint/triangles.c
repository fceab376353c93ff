#include "paint/triangles.h"

#include "scene/span.h"

enum { ROWS_AT_ONCE = 4 };

/* Keeps the slope of an edge that is upright on the screen finite. */
static const float LEAST_RUN = 1e-6F;

/* The plane of a thinner triangle, in square pixels, is mostly rounding, so it is taken as flat. */
static const float LEAST_SLOPED_AREA = 0.02F;

struct corner {
    vf32 x, y, nearness;
};

/* Corners go from left to right. An edge is always followed from its left end, so two triangles
 * that share it agree on it exactly. */
struct outline {
    struct corner left, middle;
    vf32 long_slope, first_slope, second_slope;
};

struct setups {
    struct outline outline;
    struct corner farthest;
    vf32 nearness_per_column, nearness_per_row;
    vi32 first_column, end_column, first_row, end_row;
};

LANES_INLINE struct corner project_corner(const struct view *view, const vf32 point[3]) {
    vf32 nearness = 1 / vf_max(point[EYE_DEPTH], vf_all(THING_NEAR_DEPTH));
    return (struct corner){view->centre_x + point[EYE_ACROSS] * view->focal_x * nearness,
                           view->horizon_row - point[EYE_UP] * view->focal_y * nearness, nearness};
}

LANES_INLINE struct corner select_corner(vmask lanes, struct corner chosen, struct corner other) {
    return (struct corner){vf_select(lanes, chosen.x, other.x), vf_select(lanes, chosen.y, other.y),
                           vf_select(lanes, chosen.nearness, other.nearness)};
}

LANES_INLINE void order_corners(struct corner *left, struct corner *right) {
    vmask swapped = vf_less(right->x, left->x);
    struct corner first = select_corner(swapped, *right, *left);
    *right = select_corner(swapped, *left, *right);
    *left = first;
}

LANES_INLINE struct corner corner_minus(struct corner to, struct corner from) {
    return (struct corner){to.x - from.x, to.y - from.y, to.nearness - from.nearness};
}

LANES_INLINE vf32 edge_slope(struct corner edge) {
    return edge.y / vf_max(edge.x, vf_all(LEAST_RUN));
}

/* The plane is measured from the farthest corner. One that the near depth has cut lies so far off
 * the screen, and is so near, that sums from it would lose the others' precision. Returns twice the
 * signed area. */
LANES_INLINE vf32 set_plane(struct setups *setups, struct corner right) {
    vmask middle_is_farther =
        vf_less(setups->outline.middle.nearness, setups->outline.left.nearness);
    struct corner farther =
        select_corner(middle_is_farther, setups->outline.middle, setups->outline.left);
    struct corner nearer =
        select_corner(middle_is_farther, setups->outline.left, setups->outline.middle);
    vmask right_is_farthest = vf_less(right.nearness, farther.nearness);
    struct corner other = select_corner(right_is_farthest, farther, right);
    setups->farthest = select_corner(right_is_farthest, right, farther);
    struct corner a = corner_minus(nearer, setups->farthest);
    struct corner b = corner_minus(other, setups->farthest);
    vf32 area = a.x * b.y - a.y * b.x;
    vf32 per_area =
        vf_select(vf_less(vf_abs(area), vf_all(LEAST_SLOPED_AREA)), vf_all(0), 1 / area);
    setups->nearness_per_column = (a.nearness * b.y - b.nearness * a.y) * per_area;
    setups->nearness_per_row = (b.nearness * a.x - a.nearness * b.x) * per_area;
    return area;
}

/* Returns the lanes whose triangles may have a pixel in the band. */
LANES_INLINE vmask set_up(struct setups *setups, const struct band *band,
                          const struct triangles *triangles) {
    struct corner left = project_corner(band->view, triangles->corners[0]);
    struct corner middle = project_corner(band->view, triangles->corners[1]);
    struct corner right = project_corner(band->view, triangles->corners[2]);
    order_corners(&left, &middle);
    order_corners(&middle, &right);
    order_corners(&left, &middle);
    struct corner first = corner_minus(middle, left);
    struct corner whole = corner_minus(right, left);
    vi32 rows = vi_all(band->view->picture->height);
    setups->outline.left = left;
    setups->outline.middle = middle;
    setups->outline.long_slope = edge_slope(whole);
    setups->outline.first_slope = edge_slope(first);
    setups->outline.second_slope = edge_slope(corner_minus(right, middle));
    setups->first_column = vi_max(row_below(left.x), vi_all(band->first_column));
    setups->end_column = vi_min(row_below(right.x), vi_all(band->end_column));
    setups->first_row = row_below(vf_min(vf_min(left.y, middle.y), right.y));
    setups->end_row = vi_min(row_below(vf_max(vf_max(left.y, middle.y), right.y)), rows);
    vf32 area = set_plane(setups, right);
    return vi_less(setups->first_column, setups->end_column) &
           vi_less(setups->first_row, setups->end_row) & vf_less(vf_all(0), vf_abs(area));
}

/* In each lane, a triangle has the pixels whose centres are below `top` and not below `bottom`. */
struct edges {
    vf32 top, bottom;
};

LANES_INLINE struct edges edges_at(const struct outline *outline, vf32 x) {
    vf32 from_left = x - outline->left.x;
    vf32 from_middle = x - outline->middle.x;
    vf32 on_long = outline->left.y + from_left * outline->long_slope;
    vf32 on_short = vf_select(vf_less(from_middle, vf_all(0)),
                              outline->left.y + from_left * outline->first_slope,
                              outline->middle.y + from_middle * outline->second_slope);
    return (struct edges){vf_min(on_long, on_short), vf_max(on_long, on_short)};
}

/* The rows that each triangle has in one beam of its own, which starts at `column`. Its edges are
 * straight, so they are highest and lowest at the beam's sides or by the middle corner. */
LANES_INLINE struct window rows_in_beams(const struct setups *setups, vi32 column) {
    const struct outline *outline = &setups->outline;
    const float margin = 0.01F; /* rows; covers a centre that is exactly on an edge */
    vf32 left = vf_from(vi_max(column, setups->first_column)) + 0.5F;
    vf32 right = vf_from(vi_min(column + LANES, setups->end_column)) - 0.5F;
    vf32 by_middle = vf_from(row_below(outline->middle.x));
    const vf32 places[] = {right, vf_max(left, vf_min(by_middle - 0.5F, right)),
                           vf_max(left, vf_min(by_middle + 0.5F, right))};
    struct edges all = edges_at(outline, left);
#pragma GCC unroll 3
    for (int index = 0; index < 3; index++) {
        struct edges edges = edges_at(outline, places[index]);
        all = (struct edges){vf_min(all.top, edges.top), vf_max(all.bottom, edges.bottom)};
    }
    return (struct window){vi_max(row_below(all.top - margin), setups->first_row),
                           vi_min(row_below(all.bottom + margin), setups->end_row)};
}

LANES_INLINE struct corner corner_of_lane(const struct corner *corner, int lane) {
    return (struct corner){.x = vf_all(corner->x[lane]), .y = vf_all(corner->y[lane])};
}

LANES_INLINE void fill_in_beam(const struct setups *setups, const struct window *wanted, int lane,
                               vi32 colour, int column, const float *centres, vi32 *restrict rows) {
    const struct outline *all = &setups->outline;
    const struct outline outline = {corner_of_lane(&all->left, lane),
                                    corner_of_lane(&all->middle, lane),
                                    vf_all(all->long_slope[lane]), vf_all(all->first_slope[lane]),
                                    vf_all(all->second_slope[lane])};
    vi32 columns = vi_iota() + column;
    vmask lanes = mask_without(vi_less(columns, vi_all(setups->end_column[lane])),
                               vi_less(columns, vi_all(setups->first_column[lane])));
    vf32 x = vf_load(centres + column);
    struct edges edges = edges_at(&outline, x);
    int end = wanted->bottom[lane];
    edges.bottom = vf_select(lanes, vf_min(edges.bottom, vf_all(centres[end - 1])), vf_all(0));
    float per_row = setups->nearness_per_row[lane];
    vf32 at_row_zero = (setups->farthest.nearness[lane] - setups->farthest.y[lane] * per_row) +
                       (x - setups->farthest.x[lane]) * setups->nearness_per_column[lane];
    /* Were all its lanes the same, GCC would multiply by it in scalars, which is slower. */
    vf32 row_step = vf_select(lanes, vf_all(per_row), vf_all(0));
    for (int row = wanted->top[lane]; row < end; row += ROWS_AT_ONCE) {
#pragma GCC unroll 4
        for (int offset = 0; offset < ROWS_AT_ONCE; offset++) {
            vf32 y = vf_all(centres[row + offset]);
            vmask inside = mask_without(vf_less(edges.top, y), vf_less(edges.bottom, y));
            layer_plot(&rows[row + offset], inside,
                       layer_pixels(at_row_zero + y * row_step, colour));
        }
    }
}

LANES_INLINE void widen_bounds(struct triangle_run *run, const struct setups *setups, vmask lanes) {
    run->first_column =
        vi_select(lanes, vi_min(run->first_column, setups->first_column), run->first_column);
    run->end_column =
        vi_select(lanes, vi_max(run->end_column, setups->end_column), run->end_column);
    run->first_row = vi_select(lanes, vi_min(run->first_row, setups->first_row), run->first_row);
    run->end_row = vi_select(lanes, vi_max(run->end_row, setups->end_row), run->end_row);
    run->least_nearness = vf_select(lanes, vf_min(run->least_nearness, setups->farthest.nearness),
                                    run->least_nearness);
}

static void draw_whole_triangles(struct triangle_run *run, const struct triangles *triangles,
                                 vmask lanes) {
    const struct band *band = run->band;
    struct setups setups;
    lanes &= set_up(&setups, band, triangles);
    widen_bounds(run, &setups, lanes);
    /* Every triangle's first beam, then the second of those that have one, and so on: how many a
     * triangle has is too hard to predict for that to be the inner loop. */
    vi32 beams = (vi32)((vu32)(setups.first_column - band->first_column) / LANES);
    while (mask_any(lanes)) {
        struct window wanted = rows_in_beams(&setups, beams * LANES + band->first_column);
        for (unsigned bits = mask_bits(lanes & vi_less(wanted.top, wanted.bottom)); bits;
             bits &= bits - 1) {
            int lane = __builtin_ctz(bits);
            fill_in_beam(&setups, &wanted, lane, vi_all(triangles->colours[lane]),
                         band->first_column + beams[lane] * LANES, band->view->pixel_centres,
                         run->layer->columns[beams[lane]].rows);
        }
        beams += 1;
        lanes &= vi_less(beams * LANES + band->first_column, setups.end_column);
    }
}

void triangles_end(const struct triangle_run *run) {
    /* Rounding may put a pixel this much of the way behind its triangle's farthest corner. */
    const float slack = 0.01F;
    struct span span = {vi_least(run->first_column), vi_greatest(run->end_column)};
    int first_row = vi_least(run->first_row);
    int end_row = vi_greatest(run->end_row);
    float nearness = vf_least(run->least_nearness) * (1 - slack);
    for (int index = span_first_beam(run->band, span); index < span_end_beam(run->band, span);
         index++) {
        layer_mark(&run->layer->columns[index], first_row, end_row, nearness);
    }
}

/* What is left of a triangle in front of the near depth. */
struct polygon {
    float corners[4][3];
    int count;
};

static struct polygon clip_triangle(const struct triangles *triangles, int lane) {
    struct polygon polygon = {0};
    for (int corner = 0; corner < 3; corner++) {
        const vf32 *here = triangles->corners[corner];
        const vf32 *next = triangles->corners[(corner + 1) % 3];
        bool here_shows = here[EYE_DEPTH][lane] >= THING_NEAR_DEPTH;
        bool next_shows = next[EYE_DEPTH][lane] >= THING_NEAR_DEPTH;
        for (int axis = 0; here_shows && axis < 3; axis++) {
            polygon.corners[polygon.count][axis] = here[axis][lane];
        }
        polygon.count += here_shows;
        if (here_shows == next_shows) {
            continue;
        }
        const vf32 *front = here_shows ? here : next;
        const vf32 *back = here_shows ? next : here;
        double part = ((double)front[EYE_DEPTH][lane] - THING_NEAR_DEPTH) /
                      ((double)front[EYE_DEPTH][lane] - back[EYE_DEPTH][lane]);
        for (int axis = 0; axis < 3; axis++) {
            polygon.corners[polygon.count][axis] =
                (float)(front[axis][lane] + ((double)back[axis][lane] - front[axis][lane]) * part);
        }
        polygon.count++;
    }
    return polygon;
}

static void draw_clipped(struct triangle_run *run, const struct triangles *triangles, int lane) {
    struct polygon polygon = clip_triangle(triangles, lane);
    struct triangles fan = {.colours = {triangles->colours[lane], triangles->colours[lane]}};
    for (int piece = 0; piece < polygon.count - 2; piece++) {
        for (int axis = 0; axis < 3; axis++) {
            fan.corners[0][axis][piece] = polygon.corners[0][axis];
            fan.corners[1][axis][piece] = polygon.corners[piece + 1][axis];
            fan.corners[2][axis][piece] = polygon.corners[piece + 2][axis];
        }
    }
    draw_whole_triangles(run, &fan, vi_less(vi_iota(), vi_all(polygon.count - 2)));
}

void triangles_draw(struct triangle_run *run, const struct triangles *triangles, vmask lanes) {
    vf32 least_depth =
        vf_min(triangles->corners[0][EYE_DEPTH],
               vf_min(triangles->corners[1][EYE_DEPTH], triangles->corners[2][EYE_DEPTH]));
    vmask crossing = lanes & vf_less(least_depth, vf_all(THING_NEAR_DEPTH));
    draw_whole_triangles(run, triangles, mask_without(lanes, crossing));
    for (unsigned bits = mask_bits(crossing); bits; bits &= bits - 1) {
        draw_clipped(run, triangles, __builtin_ctz(bits));
    }
}
