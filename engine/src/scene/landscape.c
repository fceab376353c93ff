/* Lander's landscape. Rays that head mostly the same way cross each line of tile corners together,
 * and close to each other, so a beam reads its corners from one short run of a table. */
#include <math.h>

#include "scene/march.h"
#include "scene/sources.h"
#include "scene/strip_buffer.h"

static const float FIRST_PROGRESS = 1e-5F;
/* A fold between a tile's two triangles is left out if it moves the picture by less than this. */
static const float LEAST_FOLD_ROWS = 0.25F;
static const float LEAST_PIECE_ROWS = 1e-3F;
/* Covers rounding when a block's highest corner stands in for its tiles. */
static const float BLOCK_MARGIN = 0.01F;

/* The surface is base + along * p + aside * q + fold * min(p, q) above the eye, where p and q run
 * from 0 to 1 over the tile. */
struct tile {
    vi32 number; /* aside from the eye's */
    vf32 base, along, aside, fold;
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
    const float *lesser = march->land->heights[march->axis] + slice->lesser;
    const float *greater = march->land->heights[march->axis] + slice->greater;
    vf32 origin = (vf32)read_line(march, slice, lesser, number, 0);
    vf32 aside = (vf32)read_line(march, slice, lesser, number, 1);
    vf32 along = (vf32)read_line(march, slice, greater, number, 0);
    vf32 opposite = (vf32)read_line(march, slice, greater, number, 1);
    return (struct tile){
        .number = number,
        .base = origin - (float)march->view->eye[2],
        .along = along - origin,
        .aside = aside - origin,
        .fold = (opposite - along) - (aside - origin),
    };
}

LANES_INLINE struct ground_point ground_at(const struct march *march, const struct slice *slice,
                                           const struct tile *tile, vf32 progress) {
    vf32 to_go = slice->end - progress;
    vf32 p = march->sign > 0 ? 1 - to_go : to_go;
    vf32 q = march->eye_aside + march->drift * progress - vf_from(tile->number);
    vf32 height = tile->base + tile->along * p + tile->aside * q + tile->fold * vf_min(p, q);
    vf32 nearness = march->speed / progress;
    return (struct ground_point){
        progress, nearness,
        height * nearness * -march->view->projection.focal_y - march->beam->drop, p - q};
}

LANES_INLINE vi32 tile_colours(const struct march *march, const struct slice *slice, vi32 number) {
    const int32_t *looks = march->land->looks[march->axis] + slice->lesser;
    return (read_line(march, slice, looks, number, 0) >> march->look_shift) & UINT16_MAX;
}

/* Claims the open rows below `to` for the flat piece of ground that ends there. */
LANES_INLINE void claim_ground(struct march *march, const struct slice *slice, vi32 number,
                               vmask lanes, const struct ground_point *from,
                               const struct ground_point *to) {
    const struct view *view = march->view;
    vi32 top = vi_max(row_below_drop(view, to->y), march->beam->windows->top);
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
    packet->slope =
        (from->nearness - to->nearness) / vf_max(from->y - to->y, vf_all(LEAST_PIECE_ROWS));
    packet->nearness = to->nearness - packet->slope * to->y;
    packet->colour = tile_colours(march, slice, number);
    march->open_bottom = vi_select(lanes, top, march->open_bottom);
}

/* Follows rays over one tile each, between two progresses. */
LANES_INLINE void cross_tile(struct march *march, const struct slice *slice, vmask lanes,
                             vi32 number, bool sideways, vf32 start, vf32 end) {
    struct tile tile = read_tile(march, slice, number);
    struct ground_point from = ground_at(march, slice, &tile, start);
    struct ground_point to = ground_at(march, slice, &tile, end);
    if (slice->over_grid) {
        struct ground_point edge = from;
        lanes = march_meet_grid(march, slice, lanes, number, sideways, &edge);
    }
    vf32 fold_rows = vf_abs(tile.fold) * from.nearness * (march->view->projection.focal_y / 2);
    vmask folded = lanes & vf_less(from.diagonal * to.diagonal, vf_all(0)) &
                   vf_less(vf_all(LEAST_FOLD_ROWS), fold_rows);
    if (mask_any(folded)) {
        vf32 part = vf_select(folded, from.diagonal / (from.diagonal - to.diagonal), vf_all(0));
        struct ground_point fold = ground_at(march, slice, &tile, start + (end - start) * part);
        claim_ground(march, slice, number, folded, &from, &fold);
        from = fold;
    }
    claim_ground(march, slice, number, lanes, &from, &to);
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

LANES_INLINE struct slice slice_at(const struct march *march, int step) {
    const struct cell_map *grid = &march->view->world->grid;
    const int sizes[2] = {grid->width, grid->height};
    struct slice slice = {
        .line = march->eye_line + step * march->sign,
        .start = slice_start(march, step),
        .end = (float)step + march->gap,
    };
    struct tiles_aside range = tiles_between(march, slice.start, slice.end);
    const struct landscape *land = march->land;
    slice.lesser = land_line(land, march->axis, land_index(land, march->axis, slice.line));
    slice.greater = land_line(land, march->axis, land_index(land, march->axis, slice.line + 1));
    slice.first_index = land_index(land, 1 - march->axis, march->eye_tile + range.first);
    slice.first_tile = range.first;
    slice.narrow = range.last - range.first < NEAR_WINDOW;
    slice.over_grid = grid->cells && slice.line >= -1 && slice.line <= sizes[march->axis] &&
                      march->eye_tile + range.last >= 0 &&
                      march->eye_tile + range.first < sizes[1 - march->axis];
    return slice;
}

/* No ray drifts more than a tile in a slice, so each is over one tile of it or two. */
LANES_INLINE void cross_slice(struct march *march, int step) {
    struct slice slice = slice_at(march, step);
    vf32 start = vf_all(slice.start);
    vmask lanes = march->lanes & vf_less(start, march->far_progress);
    vf32 end = vf_max(start, vf_min(vf_all(slice.end), march->far_progress));
    vi32 first = vi_floor(march->eye_aside + march->drift * start);
    vi32 second = vi_floor(march->eye_aside + march->drift * end);
    vmask changing = mask_without(lanes, vi_equal(first, second));
    vf32 change = (vf_from(vi_max(first, second)) - march->eye_aside) / march->drift;
    change = vf_select(changing, vf_min(vf_max(change, start), end), end);
    cross_tile(march, &slice, lanes, first, false, start, change);
    if (mask_any(changing)) {
        cross_tile(march, &slice, changing, second, true, change, end);
    }
}

/* The lanes in which ground of some height could show, anywhere between two progresses. */
LANES_INLINE vmask could_show(const struct march *march, float top_z, float start, float end) {
    float height = top_z + BLOCK_MARGIN - (float)march->view->eye[2];
    vf32 nearness = march->speed * (1 / (height > 0 ? start : end));
    vi32 top = vi_max(row_below_height(march->view, march->beam, height, nearness),
                      march->beam->windows->top);
    return march->lanes & vi_less(top, march->open_bottom);
}

/* How many tiles of a block are left from an index on, counting upwards or downwards. */
LANES_INLINE int rest_of_block(const struct landscape *land, int axis, int index, int sign) {
    int within = index & (LAND_BLOCK - 1);
    return sign > 0 ? int_min(LAND_BLOCK - within, land->size[axis] - index) : within + 1;
}

LANES_INLINE float block_top(const struct march *march, int line_index, float start, float end) {
    const float *tops = land_block_line(march->land, march->axis, line_index);
    struct tiles_aside range = tiles_between(march, start, end);
    float top = -INFINITY;
    for (int tile = range.first; tile <= range.last;) {
        int index = land_index(march->land, 1 - march->axis, march->eye_tile + tile);
        top = tops[index / LAND_BLOCK] > top ? tops[index / LAND_BLOCK] : top;
        tile += rest_of_block(march->land, 1 - march->axis, index, 1);
    }
    return top;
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
        if (mask_any(could_show(&march, block_top(&march, line, start, end), start, end))) {
            for (; step < end_step; step++) {
                cross_slice(&march, step);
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
    march->least_drift = vf_least(march->drift);
    march->most_drift = vf_greatest(march->drift);
}

static void march_heading(struct band *band, struct beam *beam, vmask lanes, int axis, int sign) {
    const struct view *view = band->view;
    double line = floor(view->eye[axis]);
    double tile = floor(view->eye[1 - axis]);
    float along = (float)(view->eye[axis] - line);
    struct march march = {
        .band = band,
        .beam = beam,
        .view = view,
        .land = view->world->landscape,
        .axis = axis,
        .sign = sign,
        .look_shift = view_is_lit(view) ? 0 : LAND_UNLIT_SHIFT,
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
        vmask along_y = vf_less(vf_abs(beam->ray[0]), vf_abs(beam->ray[1]));
        vmask backwards = vf_less(vf_select(along_y, beam->ray[1], beam->ray[0]), vf_all(0));
        vi32 headings = vi_keep(along_y, vi_all(2)) + vi_keep(backwards, vi_all(1));
        for (vmask pending = beam->live; mask_any(pending);) {
            int32_t heading = 0;
            vmask lanes = mask_take_alike(&pending, headings, &heading);
            march_heading(band, beam, lanes, heading / 2, heading % 2 ? -1 : 1);
        }
        strips_merge_found(band, beam, TIES_TO_HOLDER);
    }
}
