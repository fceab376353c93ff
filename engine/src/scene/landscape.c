/* Lander's landscape. Rays that head mostly the same way cross each line of tile corners together,
 * and close to each other, so a beam reads its corners from one short run of a table. */
#include <math.h>

#include "scene/march.h"
#include "scene/sources.h"
#include "scene/strip_buffer.h"

static const float FIRST_PROGRESS = 1e-5F;
/* A fold between a tile's two triangles is left out if it moves the picture by less than this. */
static const float LEAST_FOLD_ROWS = 0.5F;
static const float LEAST_PIECE_ROWS = 1e-3F;
/* Covers rounding when a block's highest corner stands in for its tiles. */
static const float BLOCK_MARGIN = 0.01F;

/* The heights of a tile's corners, on the line at which a slice starts and on that at which it
 * ends.
 */
struct tile {
    vi32 number; /* aside from the eye's */
    vf32 near[2], far[2];
};

LANES_INLINE vi32 read_line(const struct march *march, const struct slice *slice, const void *line,
                            vi32 tiles, int extra) {
    const int32_t *words = (const int32_t *)line + extra;
    if (slice->narrow) {
        return vi_gather_near(words + slice->first_index, tiles - slice->first_tile);
    }
    return vi_gather(words, land_indices(march->land, 1 - march->axis, tiles + march->eye_tile));
}

LANES_INLINE struct tile read_tile(const struct march *march, const struct slice *slice,
                                   vi32 number) {
    const float *heights = march->land->heights[march->axis];
    struct tile tile = {.number = number};
#pragma GCC unroll 2
    for (int side = 0; side < 2; side++) {
        tile.near[side] = (vf32)read_line(march, slice, heights + slice->near, number, side);
        tile.far[side] = (vf32)read_line(march, slice, heights + slice->far, number, side);
    }
    return tile;
}

/* How far the middle of a tile's diagonal is from that of its other two corners, times two. */
LANES_INLINE vf32 twist_of(const struct tile *tile) {
    return (tile->far[1] - tile->far[0]) - (tile->near[1] - tile->near[0]);
}

LANES_INLINE vf32 aside_at(const struct march *march, vf32 progress) {
    return march->eye_aside + march->drift * progress;
}

LANES_INLINE struct ground_point point_at(const struct march *march, vf32 progress, vf32 z) {
    vf32 nearness = march->speed / progress;
    vf32 fall = (march->eye_z - z) * march->view->projection.focal_y;
    return (struct ground_point){progress, nearness, fall * nearness - march->beam->drop};
}

/* Where rays cross a line of corners, between two of them. */
LANES_INLINE struct ground_point point_on_line(const struct march *march, const vf32 corners[2],
                                               vi32 number, float progress) {
    vf32 part = aside_at(march, vf_all(progress)) - vf_from(number);
    return point_at(march, vf_all(progress), corners[0] + (corners[1] - corners[0]) * part);
}

/* How far rays have come through a slice, from 0 to 1. */
LANES_INLINE vf32 part_of_slice(const struct slice *slice, vf32 progress) {
    return 1 - (slice->end - progress);
}

/* Its sign tells a tile's two triangles apart. */
LANES_INLINE vf32 off_diagonal(const struct march *march, const struct slice *slice,
                               const struct tile *tile, vf32 progress) {
    vf32 along = part_of_slice(slice, progress);
    return (march->sign > 0 ? along : 1 - along) -
           (aside_at(march, progress) - vf_from(tile->number));
}

LANES_INLINE struct ground_point point_in_tile(const struct march *march, const struct slice *slice,
                                               const struct tile *tile, vf32 progress) {
    vf32 along = part_of_slice(slice, progress);
    vf32 aside = aside_at(march, progress) - vf_from(tile->number);
    vf32 folded = march->sign > 0 ? vf_min(along, aside) : vf_max(along + aside - 1, vf_all(0));
    return point_at(march, progress,
                    tile->near[0] + (tile->far[0] - tile->near[0]) * along +
                        (tile->near[1] - tile->near[0]) * aside + twist_of(tile) * folded);
}

LANES_INLINE vi32 tile_colours(const struct march *march, const struct slice *slice, vi32 number) {
    const int32_t *looks =
        march->land->looks[march->axis] + (march->sign > 0 ? slice->near : slice->far);
    return (read_line(march, slice, looks, number, 0) >> march->look_shift) & UINT16_MAX;
}

/* Claims the open rows below `to` for the flat piece of ground that ends there. */
LANES_INLINE void claim_ground(struct march *march, const struct slice *slice, vi32 number,
                               vmask lanes, const struct ground_point *from,
                               const struct ground_point *to) {
    const struct view *view = march->view;
    vf32 y = to->y;
    vf32 slope = (from->nearness - to->nearness) / vf_max(from->y - y, vf_all(LEAST_PIECE_ROWS));
    if (slice->is_last) {
        vf32 far = march->beam->far_nearness;
        lanes &= vf_less(far, from->nearness);
        y = vf_select(vf_less(to->nearness, far), y + (far - to->nearness) / slope, y);
    }
    vi32 top = vi_max(row_below_drop(view, y), march->beam->windows->top);
    lanes &= vi_less(top, march->open_bottom);
    /* Whether any of it shows is known late and is hard to predict, so it is written regardless. */
    struct packet *packet = march->band->pool.next;
    packet->next = march->beam->found;
    bool kept = mask_any(lanes) & (packet < march->band->pool.last);
    march->band->pool.next += kept;
    march->beam->found = kept ? packet : march->beam->found;
    packet->surface.kind = SURFACE_LAND;
    packet->top = top;
    packet->bottom = vi_keep(lanes, march->open_bottom);
    packet->slope = slope;
    packet->nearness = to->nearness - slope * to->y;
    packet->colour = tile_colours(march, slice, number);
    march->open_bottom = vi_select(lanes, top, march->open_bottom);
}

/* Claims the ground up to a tile's fold, and returns where rays go on from. */
LANES_INLINE struct ground_point cross_fold(struct march *march, const struct slice *slice,
                                            const struct tile *tile, vmask lanes,
                                            struct ground_point from, vf32 end) {
    vf32 before = off_diagonal(march, slice, tile, from.progress);
    vf32 after = off_diagonal(march, slice, tile, end);
    lanes &= vf_less(before * after, vf_all(0));
    vf32 part = vf_select(lanes, before / (before - after), vf_all(0));
    struct ground_point fold =
        point_in_tile(march, slice, tile, from.progress + (end - from.progress) * part);
    claim_ground(march, slice, tile->number, lanes, &from, &fold);
    return (struct ground_point){from.progress, vf_select(lanes, fold.nearness, from.nearness),
                                 vf_select(lanes, fold.y, from.y)};
}

/* Follows rays over one tile each. */
LANES_INLINE void cross_tile(struct march *march, const struct slice *slice, vmask lanes,
                             const struct tile *tile, bool sideways, struct ground_point from,
                             const struct ground_point *to) {
    if (slice->over_grid) {
        struct ground_point edge = from;
        lanes &= vf_less(march->beam->far_nearness, from.nearness);
        lanes = march_meet_grid(march, slice, lanes, tile->number, sideways, &edge);
    }
    vmask folded = lanes & vf_less(march->least_twist * slice->start, vf_abs(twist_of(tile)));
    if (mask_any(folded)) {
        from = cross_fold(march, slice, tile, folded, from, to->progress);
    }
    claim_ground(march, slice, tile->number, lanes, &from, to);
}

/* The tiles aside that the beam can be over between two progresses. */
struct tiles_aside {
    int first, last;
};

LANES_INLINE struct tiles_aside tiles_between(const struct march *march, float start, float end) {
    float least = march->least_drift * (march->least_drift < 0 ? end : start);
    float most = march->most_drift * (march->most_drift < 0 ? start : end);
    vi32 tiles = vi_floor(march->eye_aside + (vf32){least, most});
    return (struct tiles_aside){tiles[0], tiles[1]};
}

LANES_INLINE float slice_start(const struct march *march, int step) {
    return step > 0 ? (float)(step - 1) + march->gap : FIRST_PROGRESS;
}

/* The slices of one block, which are worked out together. */
struct stretch {
    int32_t lines[2][LANES]; /* where each one's near and far lines start in the tables */
    int32_t first_tiles[LANES], first_indices[LANES];
    int first_step, count;
    unsigned wide_slices;    /* bits for those that are not narrow */
    bool over_grid, is_last; /* as in any of them */
};
_Static_assert(LANES >= LAND_BLOCK, "a lane for each slice");

LANES_INLINE bool is_over_grid(const struct march *march, struct tiles_aside range, int first_step,
                               int count) {
    const struct cell_map *grid = &march->view->world->grid;
    const int sizes[2] = {grid->width, grid->height};
    int first = march->eye_line + first_step * march->sign;
    int last = first + (count - 1) * march->sign;
    return grid->cells && int_max(first, last) >= -1 &&
           int_min(first, last) <= sizes[march->axis] && march->eye_tile + range.last >= 0 &&
           march->eye_tile + range.first < sizes[1 - march->axis];
}

LANES_INLINE void plan_stretch(struct stretch *stretch, const struct march *march, int first_step,
                               int count, struct tiles_aside range) {
    const struct landscape *land = march->land;
    vi32 steps = vi_iota() + first_step;
    vf32 ends = vf_from(steps) + march->gap;
    vf32 starts = vf_max(vf_from(steps - 1) + march->gap, vf_all(FIRST_PROGRESS));
    vi32 first =
        vi_floor(march->eye_aside + march->least_drift * (march->least_drift < 0 ? ends : starts));
    vi32 last =
        vi_floor(march->eye_aside + march->most_drift * (march->most_drift < 0 ? starts : ends));
    vi32 near = steps * march->sign + (march->eye_line + (march->sign < 0));
    int32_t line = (int32_t)land_line(land, march->axis, 1);
    vi_store(stretch->lines[0], land_indices(land, march->axis, near) * line);
    vi_store(stretch->lines[1], land_indices(land, march->axis, near + march->sign) * line);
    vi_store(stretch->first_tiles, first);
    vi_store(stretch->first_indices, land_indices(land, 1 - march->axis, first + march->eye_tile));
    stretch->first_step = first_step;
    stretch->count = count;
    stretch->wide_slices =
        mask_bits(vi_less(vi_all(NEAR_WINDOW - 1), last - first)) & ((1U << count) - 1);
    stretch->over_grid = is_over_grid(march, range, first_step, count);
    stretch->is_last = (float)(first_step + count - 1) + march->gap > march->least_far_progress;
}

/* A plain stretch is narrow, and neither over the grid nor last. */
LANES_INLINE struct slice slice_at(const struct march *march, const struct stretch *stretch,
                                   int number, bool is_plain) {
    int step = stretch->first_step + number;
    return (struct slice){
        .line = march->eye_line + step * march->sign,
        .start = slice_start(march, step),
        .end = (float)step + march->gap,
        .first_tile = stretch->first_tiles[number],
        .narrow = is_plain || !(stretch->wide_slices >> number & 1),
        .over_grid = !is_plain && stretch->over_grid,
        .is_last = !is_plain && stretch->is_last,
        .near = stretch->lines[0][number],
        .far = stretch->lines[1][number],
        .first_index = stretch->first_indices[number],
    };
}

LANES_INLINE vi32 tile_at(const struct march *march, float progress) {
    return vi_floor(aside_at(march, vf_all(progress)));
}

LANES_INLINE struct ground_point first_point(const struct march *march, struct slice slice,
                                             bool is_at_eye) {
    struct tile tile = read_tile(march, &slice, tile_at(march, slice.start));
    return is_at_eye ? point_in_tile(march, &slice, &tile, vf_all(slice.start))
                     : point_on_line(march, tile.near, tile.number, slice.start);
}

/* Where rays leave a tile by its side, or else `end`. */
LANES_INLINE struct ground_point side_point(const struct march *march, const struct slice *slice,
                                            const struct tile *tile, vmask lanes,
                                            const struct ground_point *end) {
    vmask rises = vf_less(vf_all(0), march->drift);
    vf32 side = vf_from(tile->number + vi_keep(rises, vi_all(1)));
    vf32 progress =
        vf_clamp((side - march->eye_aside) * march->per_drift, slice->start, slice->end);
    vf32 near = vf_select(rises, tile->near[1], tile->near[0]);
    vf32 far = vf_select(rises, tile->far[1], tile->far[0]);
    struct ground_point point =
        point_at(march, progress, near + (far - near) * part_of_slice(slice, progress));
    return (struct ground_point){vf_select(lanes, progress, end->progress),
                                 vf_select(lanes, point.nearness, end->nearness),
                                 vf_select(lanes, point.y, end->y)};
}

/* No ray drifts more than a tile in a slice, so each is over one tile of it or two. */
struct passage {
    struct tile tiles[2];
    struct ground_point change, end;
    vmask changing;
};

LANES_INLINE void find_passage(struct passage *passage, const struct march *march,
                               struct slice slice) {
    struct tile first = read_tile(march, &slice, tile_at(march, slice.start));
    struct tile second = read_tile(march, &slice, tile_at(march, slice.end));
    vmask changing = mask_without(march->lanes, vi_equal(first.number, second.number));
    struct ground_point end = point_on_line(march, second.far, second.number, slice.end);
    *passage = (struct passage){
        {first, second}, side_point(march, &slice, &first, changing, &end), end, changing};
}

/* In two loops, so that the processor can overlap one slice's long sums with the next's. */
LANES_INLINE void cross_stretch(struct march *march, const struct stretch *stretch, bool is_plain) {
    struct passage passages[LAND_BLOCK];
    struct ground_point first =
        first_point(march, slice_at(march, stretch, 0, is_plain), stretch->first_step == 0);
    for (int i = 0; i < stretch->count; i++) {
        find_passage(&passages[i], march, slice_at(march, stretch, i, is_plain));
    }
    const struct ground_point *start = &first;
    for (int i = 0; i < stretch->count; i++) {
        const struct passage *passage = &passages[i];
        struct slice slice = slice_at(march, stretch, i, is_plain);
        cross_tile(march, &slice, march->lanes, &passage->tiles[0], false, *start,
                   &passage->change);
        cross_tile(march, &slice, passage->changing, &passage->tiles[1], true, passage->change,
                   &passage->end);
        start = &passage->end;
    }
}

/* The lanes in which ground of some height could show, anywhere between two progresses. */
LANES_INLINE vmask could_show(const struct march *march, float top_z, float start, float end) {
    float height = top_z + BLOCK_MARGIN - march->eye_z;
    vf32 nearness = march->speed * (1 / (height > 0 ? start : end));
    vi32 top = vi_max(row_below_height(march->view, march->beam, height, nearness),
                      march->beam->windows->top);
    return march->lanes & vi_less(top, march->open_bottom);
}

/* Closes the rows in which a flood hides ground of some height up to a progress, and returns the
 * lanes in which it hides all of that. */
LANES_INLINE vmask pass_under_flood(struct march *march, float top_z, float end) {
    vmask lanes = march->lanes & vf_less(vf_all(top_z - march->eye_z), march->flood.height) &
                  vi_less(march->flood.top, march->open_bottom);
    if (mask_any(lanes)) {
        vi32 row = flood_row(&march->flood, march->view, march->beam, march->speed * (1 / end));
        march->open_bottom = vi_select(
            lanes, vi_min(vi_max(row, march->flood.top), march->open_bottom), march->open_bottom);
    }
    return lanes;
}

/* How many tiles of a block are left from an index on, counting upwards or downwards. */
LANES_INLINE int rest_of_block(const struct landscape *land, int axis, int index, int sign) {
    int within = index & (LAND_BLOCK - 1);
    if (land->is_island && (index == 0 || index == land->size[axis] - 1)) {
        return LAND_BLOCK; /* of the open sea, which is all alike */
    }
    return sign > 0 ? int_min(LAND_BLOCK - within, land->size[axis] - index) : within + 1;
}

LANES_INLINE float block_top(const struct march *march, int line_index, struct tiles_aside range) {
    const float *tops = land_block_line(march->land, march->axis, line_index);
    float top = -INFINITY;
    for (int tile = range.first; tile <= range.last;) {
        int index = land_index(march->land, 1 - march->axis, march->eye_tile + tile);
        top = tops[index / LAND_BLOCK] > top ? tops[index / LAND_BLOCK] : top;
        tile += rest_of_block(march->land, 1 - march->axis, index, 1);
    }
    return top;
}

/* The last one is moved until it is clear of the one before. */
LANES_INLINE void note_ridge(const struct march *march, float progress) {
    const int least_rows = 8;
    struct beam *beam = march->beam;
    int last = beam->ridge_count - 1;
    bool is_clear = last < 1 || beam->ridges[last - 1].row - beam->ridges[last].row >= least_rows;
    struct ridge ridge = {vi_greatest(march->open_bottom), march->least_speed / progress};
    bool is_higher = last < 0 || ridge.row < beam->ridges[last].row;
    if (is_higher) {
        beam->ridge_count += is_clear && beam->ridge_count < MAX_RIDGES;
        beam->ridges[beam->ridge_count - 1] = ridge;
    }
}

/* Goes a block of slices at a time, and passes over those that nearer hills hide. */
static void march_out(struct march march) {
    for (int step = 0;;) {
        float start = slice_start(&march, step);
        march.lanes = could_show(&march, march.land->top_z, start, INFINITY) &
                      vf_less(vf_all(start), march.far_progress);
        if (!mask_any(march.lanes)) {
            break;
        }
        int line = land_index(march.land, march.axis, march.eye_line + step * march.sign);
        int end_step = step + rest_of_block(march.land, march.axis, line, march.sign);
        float end = slice_start(&march, end_step);
        struct tiles_aside range = tiles_between(&march, start, end);
        float top_z = block_top(&march, line, range);
        vmask drowned = pass_under_flood(&march, top_z, end);
        if (mask_any(mask_without(could_show(&march, top_z, start, end), drowned))) {
            struct stretch stretch;
            plan_stretch(&stretch, &march, step, end_step - step, range);
            if (!stretch.wide_slices && !stretch.over_grid && !stretch.is_last) {
                cross_stretch(&march, &stretch, true);
            } else {
                cross_stretch(&march, &stretch, false);
            }
            if (march.has_whole_beam) {
                note_ridge(&march, end);
            }
        }
        step = end_step;
    }
    march.beam->windows->bottom = march.open_bottom;
}

/* Lanes of other headings copy the drift of one of these, so that they read within the tables. */
static void aim_march(struct march *march, vmask lanes) {
    const struct beam *beam = march->beam;
    int lane = mask_first(lanes);
    vf32 speed = vf_abs(beam->ray[march->axis]);
    march->lanes = lanes;
    march->speed = vf_select(lanes, speed, vf_all(speed[lane]));
    vf32 drift = beam->ray[1 - march->axis] / march->speed;
    march->drift = vf_select(lanes, drift, vf_all(drift[lane]));
    march->far_progress = march->speed / beam->far_nearness;
    march->least_far_progress = vf_least(march->far_progress) * (1 - TIE_MARGIN);
    march->least_twist = 2 * LEAST_FOLD_ROWS / (march->speed * march->view->projection.focal_y);
    march->least_speed = vf_least(march->speed);
    march->has_whole_beam = mask_bits(lanes) == mask_bits(beam->live);
    march->per_drift = 1 / march->drift;
    march->least_drift = vf_least(march->drift);
    march->most_drift = vf_greatest(march->drift);
}

static void march_heading(struct band *band, struct beam *beam, const struct flood *flood,
                          vmask lanes, int axis, int sign) {
    const struct view *view = band->view;
    double line = floor(view->eye[axis]);
    double tile = floor(view->eye[1 - axis]);
    float along = (float)(view->eye[axis] - line);
    struct march march = {
        .flood = *flood,
        .band = band,
        .beam = beam,
        .view = view,
        .land = view->world->landscape,
        .axis = axis,
        .sign = sign,
        .look_shift = view_is_lit(view) ? 0 : LAND_UNLIT_SHIFT,
        .eye_z = (float)view->eye[2],
        .eye_line = (int)line,
        .eye_tile = (int)tile,
        .gap = fmaxf(sign > 0 ? 1 - along : along, 2 * FIRST_PROGRESS),
        .eye_aside = (float)(view->eye[1 - axis] - tile),
        .open_bottom = beam->windows->bottom,
    };
    aim_march(&march, lanes);
    march_out(march);
}

void scan_landscape(struct band *band) {
    for (int index = 0; index < band->beam_count; index++) {
        struct beam *beam = &band->beams[index];
        beam_begin_source(band->view, beam, EMPTY_SPACE, band->view->world->landscape->top_z);
        struct flood flood = flood_of(band->view, beam);
        vmask along_y = vf_less(vf_abs(beam->ray[0]), vf_abs(beam->ray[1]));
        vmask backwards = vf_less(vf_select(along_y, beam->ray[1], beam->ray[0]), vf_all(0));
        vi32 headings = vi_keep(along_y, vi_all(2)) + vi_keep(backwards, vi_all(1));
        for (vmask pending = beam->live; mask_any(pending);) {
            int32_t heading = 0;
            vmask lanes = mask_take_alike(&pending, headings, &heading);
            march_heading(band, beam, &flood, lanes, heading / 2, heading % 2 ? -1 : 1);
        }
        strips_merge_found(band, beam, TIES_TO_HOLDER);
    }
}
