/* Lander's landscape. Rays that head mostly the same way cross each line of tile corners together,
 * and close to each other, so a beam reads its corners from one short run of a table. */
#include <math.h>

#include "scene/land_blocks.h"
#include "scene/sources.h"
#include "scene/strip_buffer.h"

/* A fold between a tile's two triangles is left out if it moves the picture by less than this. */
static const float LEAST_FOLD_ROWS = 0.5F;
static const float LEAST_PIECE_ROWS = 1e-3F;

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

/* Where rays that are over some tiles cross a line of corners. */
LANES_INLINE struct ground_point point_on_line(const struct march *march, const struct slice *slice,
                                               ptrdiff_t line, vi32 number, vf32 progress) {
    const float *heights = march->land->heights[march->axis] + line;
    vf32 first = (vf32)read_line(march, slice, heights, number, 0);
    vf32 second = (vf32)read_line(march, slice, heights, number, 1);
    vf32 part = aside_at(march, progress) - vf_from(number);
    return point_at(march, progress, first + (second - first) * part);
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
    struct packet *packet = march->next_packet;
    packet->next = march->found;
    bool kept = mask_any(lanes) & (packet < march->band->pool.last);
    march->next_packet += kept;
    march->found = kept ? packet : march->found;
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
                             vi32 number, bool sideways, struct ground_point from,
                             const struct ground_point *to) {
    if (slice->over_grid) {
        struct ground_point edge = from;
        struct march own = *march;
        lanes &= vf_less(march->beam->far_nearness, from.nearness);
        march->band->pool.next = march->next_packet;
        lanes = march_meet_grid(&own, slice, lanes, number, sideways, &edge);
        march->next_packet = march->band->pool.next;
        march->open_bottom = own.open_bottom;
    }
    if (slice->may_fold) {
        struct tile tile = read_tile(march, slice, number);
        vmask folded = lanes & vf_less(march->least_twist * slice->start, vf_abs(twist_of(&tile)));
        from =
            mask_any(folded) ? cross_fold(march, slice, &tile, folded, from, to->progress) : from;
    }
    claim_ground(march, slice, number, lanes, &from, to);
}

/* The slices of one block, which are worked out together. */
struct stretch {
    int32_t lines[2][LANES]; /* where each one's near and far lines start in the tables */
    int32_t first_tiles[LANES], first_indices[LANES];
    float starts[LANES], ends[LANES];
    int first_step, count;
    unsigned wide_slices;              /* bits for those that are not narrow */
    bool over_grid, is_last, may_fold; /* as in any of them */
};
_Static_assert(LANES >= LAND_BLOCK, "a lane for each slice");

LANES_INLINE bool is_over_grid(const struct march *march, const struct land_blocks *blocks,
                               int number) {
    const struct cell_map *grid = &march->view->world->grid;
    const int sizes[2] = {grid->width, grid->height};
    int first = march->eye_line + blocks->first_steps[number] * march->sign;
    int last = march->eye_line + (blocks->end_steps[number] - 1) * march->sign;
    return grid->cells && int_max(first, last) >= -1 &&
           int_min(first, last) <= sizes[march->axis] &&
           march->eye_tile + blocks->last_tiles[number] >= 0 &&
           march->eye_tile + blocks->first_tiles[number] < sizes[1 - march->axis];
}

LANES_INLINE void plan_stretch(struct stretch *stretch, const struct march *march,
                               const struct land_blocks *blocks, int number) {
    const struct landscape *land = march->land;
    stretch->first_step = blocks->first_steps[number];
    stretch->count = blocks->end_steps[number] - stretch->first_step;
    vi32 steps = vi_iota() + stretch->first_step;
    vf32 starts = progress_at(march, steps);
    vf32 ends = progress_at(march, steps + 1);
    struct tiles_aside tiles = tiles_between(march, starts, ends);
    vi32 near = steps * march->sign + (march->eye_line + (march->sign < 0));
    int32_t line = (int32_t)land_line(land, march->axis, 1);
    vi_store(stretch->lines[0], land_indices(land, march->axis, near) * line);
    vi_store(stretch->lines[1], land_indices(land, march->axis, near + march->sign) * line);
    vi_store(stretch->first_tiles, tiles.first);
    vi_store(stretch->first_indices,
             land_indices(land, 1 - march->axis, tiles.first + march->eye_tile));
    vi_store(stretch->starts, (vi32)starts);
    vi_store(stretch->ends, (vi32)ends);
    stretch->wide_slices = mask_bits(vi_less(vi_all(NEAR_WINDOW - 2), tiles.last - tiles.first)) &
                           ((1U << stretch->count) - 1);
    stretch->over_grid = is_over_grid(march, blocks, number);
    stretch->is_last = blocks->ends[number] > march->least_far_progress;
    stretch->may_fold = mask_any(
        vf_less(march->least_twist * blocks->starts[number], vf_all(blocks->twists[number])));
}

/* A plain stretch is narrow, and neither over the grid nor last. */
LANES_INLINE struct slice slice_at(const struct march *march, const struct stretch *stretch,
                                   int number, bool is_plain) {
    int step = stretch->first_step + number;
    return (struct slice){
        .line = march->eye_line + step * march->sign,
        .start = stretch->starts[number],
        .end = stretch->ends[number],
        .first_tile = stretch->first_tiles[number],
        .narrow = is_plain || !(stretch->wide_slices >> number & 1),
        .over_grid = !is_plain && stretch->over_grid,
        .is_last = !is_plain && stretch->is_last,
        .may_fold = stretch->may_fold,
        .near = stretch->lines[0][number],
        .far = stretch->lines[1][number],
        .first_index = stretch->first_indices[number],
    };
}

LANES_INLINE vi32 tile_at(const struct march *march, float progress) {
    return vi_floor(aside_at(march, vf_all(progress)));
}

LANES_INLINE struct ground_point first_point(const struct march *march, struct slice slice,
                                             vi32 number, bool is_at_eye) {
    if (is_at_eye) {
        struct tile tile = read_tile(march, &slice, number);
        return point_in_tile(march, &slice, &tile, vf_all(slice.start));
    }
    return point_on_line(march, &slice, slice.near, number, vf_all(slice.start));
}

/* Where rays would leave some tiles by their sides. */
LANES_INLINE struct ground_point side_point(const struct march *march, const struct slice *slice,
                                            vi32 number) {
    const float *heights = march->land->heights[march->axis];
    vi32 side = number + march->exit_side;
    vf32 progress =
        vf_clamp((vf_from(side) - march->eye_aside) * march->per_drift, slice->start, slice->end);
    vf32 near = (vf32)read_line(march, slice, heights + slice->near, side, 0);
    vf32 far = (vf32)read_line(march, slice, heights + slice->far, side, 0);
    return point_at(march, progress, near + (far - near) * part_of_slice(slice, progress));
}

/* No ray drifts more than a tile in a slice, so each is over one tile of it or two. One that stays
 * over the first has its `change` at the end. */
struct passage {
    struct ground_point change, end;
    vi32 last_tile;
};

/* In short loops, so that the processor can overlap one slice's long sums with the next's. */
LANES_INLINE void find_passages(struct passage passages[LAND_BLOCK + 1], const struct march *march,
                                const struct stretch *stretch, bool is_plain) {
    passages->last_tile = tile_at(march, stretch->starts[0]);
    passages->end = first_point(march, slice_at(march, stretch, 0, is_plain), passages->last_tile,
                                stretch->first_step == 0);
    for (int i = 0; i < stretch->count; i++) {
        struct slice slice = slice_at(march, stretch, i, is_plain);
        vi32 number = tile_at(march, slice.end);
        passages[i + 1].last_tile = number;
        passages[i + 1].end = point_on_line(march, &slice, slice.far, number, vf_all(slice.end));
    }
    for (int i = 0; i < stretch->count; i++) {
        struct slice slice = slice_at(march, stretch, i, is_plain);
        struct passage *passage = &passages[i + 1];
        struct ground_point side = side_point(march, &slice, passages[i].last_tile);
        vmask stays = vi_equal(passages[i].last_tile, passage->last_tile);
        passage->change =
            (struct ground_point){vf_select(stays, passage->end.progress, side.progress),
                                  vf_select(stays, passage->end.nearness, side.nearness),
                                  vf_select(stays, passage->end.y, side.y)};
    }
}

LANES_INLINE void cross_stretch(struct march *march, const struct stretch *stretch, bool is_plain) {
    struct passage passages[LAND_BLOCK + 1];
    find_passages(passages, march, stretch, is_plain);
    for (int i = 0; i < stretch->count; i++) {
        const struct passage *before = &passages[i];
        const struct passage *own = &passages[i + 1];
        struct slice slice = slice_at(march, stretch, i, is_plain);
        vmask changing = mask_without(march->lanes, vi_equal(before->last_tile, own->last_tile));
        cross_tile(march, &slice, march->lanes, before->last_tile, false, before->end,
                   &own->change);
        cross_tile(march, &slice, changing, own->last_tile, true, own->change, &own->end);
    }
}

/* What ground must be less far below the eye than to show, in drops for a unit of progress. */
LANES_INLINE vf32 open_fall(const struct march *march) {
    vf32 drop = row_place_at(march->view, vf_from(march->open_bottom)).drop + march->beam->drop;
    vmask is_open = march->lanes & vi_less(march->beam->windows->top, march->open_bottom);
    return vf_select(is_open, drop * march->per_speed, vf_all(-INFINITY));
}

/* Closes the rows in which a flood hides all that is beyond a progress. */
LANES_INLINE void pass_under_flood(struct march *march, float progress) {
    vmask lanes = march->lanes & vi_less(march->flood.top, march->open_bottom);
    if (mask_any(lanes)) {
        vi32 row = flood_row(&march->flood, march->view, march->beam, march->speed / progress);
        march->open_bottom = vi_select(
            lanes, vi_min(vi_max(row, march->flood.top), march->open_bottom), march->open_bottom);
    }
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

LANES_INLINE void cross_block(struct march *march, const struct land_blocks *blocks, int number) {
    struct stretch stretch;
    plan_stretch(&stretch, march, blocks, number);
    pass_under_flood(march, blocks->starts[number]);
    if (!stretch.wide_slices && !stretch.over_grid && !stretch.is_last) {
        cross_stretch(march, &stretch, true);
    } else {
        cross_stretch(march, &stretch, false);
    }
    if (march->has_whole_beam) {
        note_ridge(march, blocks->ends[number]);
    }
}

/* Whether anything can show from the first of some blocks onwards. */
LANES_INLINE bool may_go_on(const struct march *march, vf32 fall, float start) {
    float depth =
        (march->eye_z - march->land->top_z - BLOCK_MARGIN) * march->view->projection.focal_y;
    vf32 least_fall = depth < 0 ? vf_all(depth / start) : depth / march->far_progress;
    return mask_any(vf_less(least_fall, fall) & vf_less(vf_all(start), march->far_progress));
}

/* Goes a block of slices at a time, and passes over those that nearer hills or a flood hide. */
static void march_out(const struct march *aimed) {
    struct march march = *aimed;
    vmask is_flooded = vi_less(march.flood.top, vi_all(BEYOND_ALL_ROWS));
    vf32 flood_z = vf_select(is_flooded, march.flood.height + march.eye_z, vf_all(-INFINITY));
    vf32 fall = open_fall(&march);
    struct land_blocks blocks;
    march.next_packet = march.band->pool.next;
    march.found = march.beam->land;
    for (int first = 0;
         may_go_on(&march, fall, first > 0 ? blocks.ends[LANES - 1] : FIRST_PROGRESS);
         first += LANES) {
        land_blocks_survey(&blocks, aimed, first);
        for (int i = 0; i < LANES; i++) {
            if (mask_any(vf_less(vf_all(blocks.falls[i]), fall) &
                         vf_less(flood_z, vf_all(blocks.tops[i])) &
                         vf_less(vf_all(blocks.starts[i]), march.far_progress))) {
                cross_block(&march, &blocks, i);
                fall = open_fall(&march);
            }
        }
    }
    march.band->pool.next = march.next_packet;
    march.beam->land = march.found;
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
    march->per_speed = 1 / march->speed;
    march->per_drift = 1 / march->drift;
    march->exit_side = vi_keep(vf_less(vf_all(0), march->drift), vi_all(1));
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
    march_out(&march);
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
        strips_meet_land(band, beam);
        strips_merge_found(band, beam, TIES_TO_HOLDER);
    }
}
