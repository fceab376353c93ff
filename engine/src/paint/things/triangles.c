#include "paint/things/triangles.h"

#include "paint/things/cover.h"
#include "paint/things/skins.h"

enum { ROWS_AT_ONCE = 4, QUEUED_PARTS = 64, QUEUED_GROUPS = 256, TALL_ROWS = 24 };
/* The plane of a thinner triangle, in square pixels, is mostly rounding, so it is taken as flat. */
static const float LEAST_SLOPED_AREA = 0.02F;
static const float LEAST_DEPTH = 1e-6F;
static const float MARGIN_PIXELS = 0.01F;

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

/* One that reaches behind the eye may be anywhere. */
LANES_INLINE vmask set_bounds(struct setups *setups, const struct band *band, vf32 corners[3][3]) {
    const struct view *view = band->view;
    vf32 low[2] = {vf_all(INFINITY), vf_all(INFINITY)};
    vf32 high[2] = {vf_all(-INFINITY), vf_all(-INFINITY)};
    vf32 most_depth = vf_all(0);
#pragma GCC unroll 3
    for (int corner = 0; corner < 3; corner++) {
        vmask is_ahead = vf_less(vf_all(LEAST_DEPTH), corners[corner][DEPTH]);
        vf32 nearness = 1 / corners[corner][DEPTH];
        most_depth = vf_max(corners[corner][DEPTH], most_depth);
        for (int axis = X; axis <= DROP; axis++) {
            vf32 place = corners[corner][axis] * nearness;
            low[axis] = vf_select(is_ahead, vf_min(place, low[axis]), vf_all(-INFINITY));
            high[axis] = vf_select(is_ahead, vf_max(place, high[axis]), vf_all(INFINITY));
        }
    }
    float centre = view->projection.centre_x;
    setups->least_nearness = 1 / most_depth;
    setups->first_column =
        vi_max(row_below(low[X] + (centre - MARGIN_PIXELS)), vi_all(band->first_column));
    setups->end_column =
        vi_min(row_below(high[X] + (centre + MARGIN_PIXELS)), vi_all(band->end_column));
    setups->first_row = row_below(row_of_drop(view, low[DROP]) - MARGIN_PIXELS);
    setups->end_row = vi_min(row_below(row_of_drop(view, high[DROP]) + MARGIN_PIXELS),
                             vi_all(view->picture->height));
    return vf_less(vf_all(LEAST_DEPTH), most_depth) &
           vi_less(setups->first_column, setups->end_column) &
           vi_less(setups->first_row, setups->end_row);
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
    setups->per_volume = 1 / volume;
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
    setups->colours = colour_words(triangles->colours);
    return lanes & vf_less(vf_all(0), vf_abs(volume));
}

/* The rows that each triangle may have in one beam of its own, which starts at `column`. */
LANES_INLINE struct window rows_in_beams(const struct setups *setups, const struct view *view,
                                         vi32 column) {
    vf32 left = x_of(view, vi_max(column, setups->first_column));
    vf32 right = x_of(view, vi_min(column + LANES, setups->end_column) - 1);
    vf32 top = vf_all(-INFINITY);
    vf32 bottom = vf_all(INFINITY);
#pragma GCC unroll 3
    for (const struct edge *edge = setups->edges; edge < setups->edges + 3; edge++) {
        vf32 first = edge->start + left * edge->slope;
        vf32 last = edge->start + right * edge->slope;
        top = vf_max(vf_min(vf_min(first, last), edge->side), top);
        bottom = vf_min(vf_max(vf_max(first, last), edge->side), bottom);
    }
    return (struct window){
        vi_max(row_below(row_of_drop(view, top) - MARGIN_PIXELS), setups->first_row),
        vi_min(row_below(row_of_drop(view, bottom) + MARGIN_PIXELS), setups->end_row)};
}

LANES_INLINE void place_part(struct triangle_part *part, const struct setups *setups,
                             const struct view *view, int end_row, int lane, int column) {
    vi32 columns = vi_iota() + column;
    vmask lanes = mask_without(vi_less(columns, vi_all(setups->end_column[lane])),
                               vi_less(columns, vi_all(setups->first_column[lane])));
    vf32 x = x_of(view, columns);
    vf32 top = vf_select(lanes, vf_all(-INFINITY), vf_all(INFINITY));
    vf32 bottom = vf_all(view->row_drops[end_row - 1]);
#pragma GCC unroll 3
    for (const struct edge *edge = setups->edges; edge < setups->edges + 3; edge++) {
        vf32 drop = vf_all(edge->start[lane]) + x * vf_all(edge->slope[lane]);
        top = vf_max(vf_min(drop, vf_all(edge->side[lane])), top);
        bottom = vf_min(vf_max(drop, vf_all(edge->side[lane])), bottom);
    }
    part->x = x;
    part->top = top;
    part->bottom = bottom;
    part->nearness = setups->nearness[DEPTH][lane] + x * setups->nearness[X][lane];
    part->per_drop = vf_all(setups->nearness[DROP][lane]);
    part->colour = setups->colours[lane];
}

/* Parts that wait to be filled. How many rows each has is too hard to predict for a loop of its
 * own, so they are listed as groups of ROWS_AT_ONCE: the first row, and below it the part's number.
 */
struct queue {
    struct triangle_part parts[QUEUED_PARTS];
    int32_t groups[QUEUED_GROUPS + LANES];
    int part_count, group_count;
};

LANES_INLINE void fill_groups(const struct queue *queue, const float *drops, bool has_colours) {
    for (const int32_t *group = queue->groups; group < queue->groups + queue->group_count;
         group++) {
        const struct triangle_part part = queue->parts[(uint32_t)*group % QUEUED_PARTS];
        size_t first = (uint32_t)*group / QUEUED_PARTS;
        const struct layer_column column = {.depths = part.column->depths + first,
                                            .colours =
                                                has_colours ? part.column->colours + first : NULL};
        if (has_colours && !column.colours) {
            __builtin_unreachable();
        }
#pragma GCC unroll 4
        for (int row = 0; row < ROWS_AT_ONCE; row++) {
            float drop = drops[first + row];
            layer_plot(&column, row, part_covers(&part, drop), part_words(&part, drop),
                       vi_all(part.colour));
        }
    }
}

static void fill_queued(const struct triangle_run *run, struct queue *queue) {
    if (run->layer->columns->colours) {
        fill_groups(queue, run->band->view->row_drops, true);
    } else {
        fill_groups(queue, run->band->view->row_drops, false);
    }
    queue->group_count = 0;
}

/* For the part in hand. */
LANES_INLINE void queue_rows(const struct triangle_run *run, struct queue *queue, int first_row,
                             int end_row) {
    int row = first_row;
    do {
        if (queue->group_count > QUEUED_GROUPS) {
            fill_queued(run, queue);
        }
        vi_store(queue->groups + queue->group_count, vi_iota() * (ROWS_AT_ONCE * QUEUED_PARTS) +
                                                         (row * QUEUED_PARTS + queue->part_count));
        queue->group_count +=
            int_min((int)((unsigned)(end_row - row + ROWS_AT_ONCE - 1) / ROWS_AT_ONCE), LANES);
        row += LANES * ROWS_AT_ONCE;
    } while (row < end_row);
}

LANES_INLINE void draw_rows(const struct triangle_run *run, struct queue *queue,
                            const struct skin_batch *skins, int lane, int first_row, int end_row) {
    if (skins->at_once >> lane & 1) {
        skins_fill(skins, run->band->view, lane, &queue->parts[queue->part_count], first_row,
                   end_row);
    } else {
        queue_rows(run, queue, first_row, end_row);
    }
}

LANES_INLINE bool may_show(const struct triangle_part *part, const float *drops, float cover) {
    vf32 most = vf_max(drops[0] * part->per_drop, drops[CHUNK_ROWS - 1] * part->per_drop);
    return mask_any(vf_less(vf_all(cover), part->nearness + most));
}

/* Passes over the chunks in which the strips hide the part in hand. */
static void draw_tall_part(const struct triangle_run *run, struct queue *queue,
                           const struct skin_batch *skins, int lane, const int rows[2]) {
    const struct triangle_part *part = &queue->parts[queue->part_count];
    const float *covers =
        cover_of_chunks(run->layers, run->band, (int)(part->column - run->layer->columns));
    int first = rows[0];
    for (int row = first & -CHUNK_ROWS; row < rows[1]; row += CHUNK_ROWS) {
        if (!may_show(part, run->band->view->row_drops + row, covers[(unsigned)row / CHUNK_ROWS])) {
            if (first < row) {
                draw_rows(run, queue, skins, lane, first, row);
            }
            first = row + CHUNK_ROWS;
        }
    }
    if (first < rows[1]) {
        draw_rows(run, queue, skins, lane, first, rows[1]);
    }
}

/* One beam of each of the triangles in `lanes`. */
LANES_INLINE void queue_beams(const struct triangle_run *run, struct queue *queue,
                              const struct skin_batch *skins, vi32 beams, vmask lanes) {
    const struct view *view = run->band->view;
    vi32 columns = beams * LANES + run->band->first_column;
    struct window rows = rows_in_beams(skins->setups, view, columns);
    if (queue->part_count > QUEUED_PARTS - LANES) {
        fill_queued(run, queue);
        queue->part_count = 0;
    }
    for (unsigned bits = mask_bits(lanes & vi_less(rows.top, rows.bottom)); bits;
         bits &= bits - 1) {
        int lane = __builtin_ctz(bits);
        struct triangle_part *part = &queue->parts[queue->part_count];
        place_part(part, skins->setups, view, rows.bottom[lane], lane, columns[lane]);
        part->tag = (int)((unsigned)(skins->triangles->first + lane) * 2 & TAG_MASK) | OF_A_THING;
        part->column = &run->layer->columns[beams[lane]];
        if (rows.bottom[lane] - rows.top[lane] > TALL_ROWS && part->column->colours) {
            draw_tall_part(run, queue, skins, lane,
                           (const int[]){rows.top[lane], rows.bottom[lane]});
        } else {
            draw_rows(run, queue, skins, lane, rows.top[lane], rows.bottom[lane]);
        }
        queue->part_count++;
    }
}

LANES_INLINE void widen_bounds(struct triangle_run *run, const struct setups *setups, vmask lanes) {
    run->first_column =
        vi_select(lanes, vi_min(run->first_column, setups->first_column), run->first_column);
    run->end_column =
        vi_select(lanes, vi_max(run->end_column, setups->end_column), run->end_column);
    run->first_row = vi_select(lanes, vi_min(run->first_row, setups->first_row), run->first_row);
    run->end_row = vi_select(lanes, vi_max(run->end_row, setups->end_row), run->end_row);
    run->least_nearness =
        vf_select(lanes, vf_min(run->least_nearness, setups->least_nearness), run->least_nearness);
}

void triangles_draw(struct triangle_run *run, const struct triangles *triangles, vmask lanes) {
    const struct band *band = run->band;
    struct setups setups;
    lanes = set_up(&setups, band, triangles, lanes);
    if (!mask_any(lanes)) {
        return;
    }
    widen_bounds(run, &setups, lanes);
    struct skin_batch skins;
    skins_prepare(&skins, run, triangles, &setups, lanes);
    /* Every triangle's first beam, then the second of those that have one, and so on: how many a
     * triangle has is too hard to predict for that to be the inner loop. */
    vi32 beams = (vi32)((vu32)(setups.first_column - band->first_column) / LANES);
    struct queue queue;
    queue.part_count = 0;
    queue.group_count = 0;
    while (mask_any(lanes)) {
        queue_beams(run, &queue, &skins, beams, lanes);
        beams += 1;
        lanes &= vi_less(beams * LANES + band->first_column, setups.end_column);
    }
    fill_queued(run, &queue);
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
        layer_mark(&run->layer->columns[index], first_row, end_row, nearness, CHUNK_THINGS);
    }
}
