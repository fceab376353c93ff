#include "paint/surfaces/sky.h"

#include "light/falloff.h"
#include "paint/surfaces/sky_gradient.h"

static const float DEGREES_PER_RADIAN = 57.29578F;
static const float FULL_TURN = 360;

/* A group of tiles spans no more than this angle. The picture is then out by less than LEAST_INSET.
 * Both are in degrees. */
static const float WIDEST_GROUP = 2, LEAST_INSET = 0.008F;

/* In degrees, to a thousandth; the maths library's would not be the same everywhere. */
LANES_INLINE vf32 arc_tangent(vf32 tangent) {
    static const float terms[] = {0.0208351F, -0.0851330F, 0.1801410F, -0.3302995F, 0.9998660F};
    vf32 size = vf_abs(tangent);
    vmask is_steep = vf_less(vf_all(1), size);
    vf32 small = vf_select(is_steep, 1 / size, size);
    vf32 sum = vf_all(0);
#pragma GCC unroll 5
    for (size_t term = 0; term < sizeof terms / sizeof *terms; term++) {
        sum = sum * (small * small) + terms[term] * DEGREES_PER_RADIAN;
    }
    vf32 angle = vf_select(is_steep, FULL_TURN / 4 - sum * small, sum * small);
    return (vf32)((vi32)angle | ((vi32)tangent & INT32_MIN));
}

static bool has_picture(const struct view *view) {
    return view->world->sky_picture.material != TC_NONE && !view_is_diagram(view);
}

/* The first row below an elevation, which is given as its tangent. */
LANES_INLINE vi32 row_below_slope(const struct view *view, const struct beam *beam, vf32 length,
                                  float slope) {
    return isinf(slope) ? vi_all(slope > 0 ? 0 : BEYOND_ALL_ROWS)
                        : row_below_height(view, beam, slope, length);
}

LANES_INLINE vf32 sky_u(const struct sky_picture *sky, const struct beam *beam) {
    vf32 yaw = arc_tangent(beam->ray[1] / beam->ray[0]) - sky->yaw +
               vf_select(vi_less((vi32)beam->ray[0], vi_all(0)), vf_all(FULL_TURN / 2), vf_all(0));
    return vf_fraction(vf_fraction(yaw / FULL_TURN) * sky->repeats);
}

LANES_INLINE vf32 sky_v(const struct sky_painting *painting, const struct paint_slice *slice,
                        int beam, int row) {
    const struct view *view = slice->view;
    vf32 drop = row_place_at(view, vf_all((float)row + 0.5F)).drop;
    vf32 rise = ray_rise(view, &slice->beams[beam], drop);
    return painting->v_at_horizon -
           arc_tangent(rise * painting->per_lengths[beam]) * painting->v_per_degree;
}

/* It stays a little within the picture, so that rounding does not show the other edge. */
static void scale_picture(struct sky_painting *painting, const struct view *view) {
    const struct sky_picture *sky = &view->world->sky_picture;
    float span = sky->top - sky->bottom;
    float inset = light_clamp(LEAST_INSET / span, 1.0F / 2048, 1.0F / 16);
    painting->v_per_degree = (1 - 2 * inset) / span;
    painting->v_at_horizon = inset + sky->top * painting->v_per_degree;
}

static void begin_picture(struct sky_painting *painting, const struct paint_slice *slice) {
    const struct view *view = slice->view;
    const struct sky_picture *sky = &view->world->sky_picture;
    const struct material *material = &view->level->materials[sky->material];
    struct picture_now picture = material_picture(view, material);
    const int32_t *size = picture.texture->mips[0].size;
    vf32 density = vf_max(vf_all((float)size[0] * sky->repeats / FULL_TURN),
                          vf_all((float)size[1] / (sky->top - sky->bottom)));
    vi32 mips = mips_for(&picture, density * DEGREES_PER_RADIAN / view->projection.focal);
    vi32 tops[ROW_BEAMS];
    vi32 bottoms[ROW_BEAMS];
    for (int number = 0; number < ROW_BEAMS; number++) {
        const struct beam *beam = &slice->beams[number];
        vf32 length = vf_sqrt(1 + beam->tangent * beam->tangent);
        columns_choose(&painting->columns[number], picture.texture, sky_u(sky, beam), mips);
        painting->per_lengths[number] = 1 / length;
        tops[number] = row_below_slope(view, beam, length, view->sky_slopes[0]);
        bottoms[number] = row_below_slope(view, beam, length, view->sky_slopes[1]);
    }
    painting->top = vr_pack(tops);
    painting->bottom = vr_pack(bottoms);
    painting->texture = picture.texture;
    painting->opacity = material->opacity;
    painting->row = -1;
    scale_picture(painting, view);
}

static struct sky_painting *begun_sky(const struct paint_slice *slice) {
    struct sky_painting *painting = slice->sky;
    if (painting->is_begun) {
        return painting;
    }
    painting->is_begun = true;
    painting->texture = NULL;
    painting->group_rows = MOST_GROUP_ROWS;
    while (painting->group_rows > TILE_ROWS && (float)painting->group_rows * DEGREES_PER_RADIAN >
                                                   WIDEST_GROUP * slice->view->projection.focal) {
        painting->group_rows /= 2;
    }
    gradient_begin(&painting->gradient, slice);
    if (has_picture(slice->view)) {
        begin_picture(painting, slice);
    }
    return painting;
}

static void blend_picture(const struct paint_slice *slice, const vrow *alphas, int first_row,
                          vrow *restrict rows) {
    vrow least = alphas[0];
    vrow any = alphas[0];
#pragma GCC unroll 8
    for (int row = 1; row < TILE_ROWS; row++) {
        least = vr_min(least, alphas[row]);
        any |= alphas[row];
    }
    if (!vr_any((vrow)(least != SOLID))) {
        return;
    }
    if (!vr_any((vrow)(any != 0))) {
        for (int row = 0; row < TILE_ROWS; row++) {
            rows[row] = vr_all(GAP);
        }
        return;
    }
    gradient_move(slice, first_row & -slice->sky->group_rows);
    struct gradient_tile tile = gradient_tile_at(slice->sky, first_row);
    struct row_dither dither = slice_dither(slice, first_row);
#pragma GCC unroll 8
    for (int row = 0; row < TILE_ROWS; row++) {
        struct channels mixed =
            channels_mix(gradient_next_row(&tile), channels_of(rows[row]), alphas[row]);
        rows[row] = vr_select((vrow)(alphas[row] == 0), vr_all(GAP),
                              channels_pack(mixed, dither_below(dither, row), false));
    }
}

/* For a picture that is seen through as a whole. */
static void thin_alphas(const struct sky_painting *painting, const vrow *rows, int count,
                        vrow *alphas) {
    vrow opacity = vr_all((uint16_t)(painting->opacity * SOLID));
    for (int row = 0; row < count; row++) {
        vrow own = painting->texture->alphas ? alphas[row] : (vrow)(rows[row] != GAP) >> 1;
        alphas[row] = vr_share(own, opacity);
    }
}

/* For tiles of one group. */
LANES_INLINE vrow plan_tiles(struct sky_painting *painting, const struct paint_slice *slice,
                             int first_row, int count, struct column_tile *tiles) {
    int group = first_row & -painting->group_rows;
    vf32 first[ROW_BEAMS];
    vf32 steps[ROW_BEAMS];
#pragma GCC unroll 2
    for (int beam = 0; beam < ROW_BEAMS; beam++) {
        first[beam] =
            painting->row == group ? painting->v[beam] : sky_v(painting, slice, beam, group);
        painting->v[beam] = sky_v(painting, slice, beam, group + painting->group_rows);
        steps[beam] = (painting->v[beam] - first[beam]) * (1 / (float)painting->group_rows);
    }
    painting->row = group + painting->group_rows;
    for (int i = 0; i < count; i++) {
        float rows = (float)(first_row + i * TILE_ROWS - group);
        const vf32 v[2] = {first[0] + steps[0] * rows,
                           first[ROW_BEAMS - 1] + steps[ROW_BEAMS - 1] * rows};
        columns_start(&tiles[i], painting->columns, v, true);
    }
    return columns_steps(painting->columns, steps);
}

/* Tiles of one group, with GAP where only the gradient shows. */
static void fetch_picture(struct sky_painting *painting, const struct paint_slice *slice,
                          int first_row, int count, vrow *rows) {
    const struct texture *texture = painting->texture;
    struct column_tile tiles[MOST_GROUP_TILES];
    vrow alphas[MOST_GROUP_ROWS];
    vrow first = vr_all((uint16_t)first_row);
    vrow end = first + (uint16_t)(count * TILE_ROWS);
    if (vr_any(vr_less(first, painting->bottom) & vr_less(painting->top, end))) {
        vrow steps = plan_tiles(painting, slice, first_row, count, tiles);
        columns_fetch(texture->texels, steps, tiles, count, rows);
        if (texture->alphas) {
            columns_fetch(texture->alphas, steps, tiles, count, alphas);
        }
        if (painting->opacity < 1) {
            thin_alphas(painting, rows, count * TILE_ROWS, alphas);
        }
        bool blends = texture->alphas || painting->opacity < 1;
        for (int row = 0; blends && row < count * TILE_ROWS; row += TILE_ROWS) {
            blend_picture(slice, alphas + row, first_row + row, rows + row);
        }
    }
    if (vr_any(vr_less(first, painting->top) | vr_less(painting->bottom, end))) {
        for (int row = 0; row < count * TILE_ROWS; row++, first += 1) {
            vrow within = vr_less(first, painting->bottom) & ~vr_less(first, painting->top);
            rows[row] = vr_select(within, rows[row], vr_all(GAP));
        }
    }
}

void sky_fetch(const struct paint_slice *slice, int first_row, vrow rows[TILE_ROWS]) {
    struct sky_painting *painting = begun_sky(slice);
    for (int row = 0; row < TILE_ROWS; row++) {
        rows[row] = vr_all(GAP);
    }
    if (painting->texture) {
        fetch_picture(painting, slice, first_row, 1, rows);
    }
    gradient_move(slice, first_row & -painting->group_rows);
    struct gradient_tile tile = gradient_tile_at(painting, first_row);
    struct row_dither dither = slice_dither(slice, first_row);
#pragma GCC unroll 8
    for (int row = 0; row < TILE_ROWS; row++) {
        vrow gradient = channels_pack(gradient_next_row(&tile), dither_below(dither, row), false);
        rows[row] = vr_select((vrow)(rows[row] == GAP), gradient, rows[row]);
    }
}

LANES_INLINE void put_tile(const struct paint_slice *slice, int first_row, const vrow *rows,
                           bool is_bare) {
    uint16_t *to = slice_row(slice, first_row);
    ptrdiff_t stride = slice->stride;
#pragma GCC unroll 8
    for (int row = 0; row < TILE_ROWS; row++, to = row_after(to, stride)) {
        vr_store(to, is_bare ? rows[row]
                             : vr_select((vrow)(vr_load(to) == GAP), rows[row], vr_load(to)));
    }
}

/* `tiles` has bits for those of a group that may have a GAP, and `written` for those that may have
 * anything else. */
static void paint_group(struct sky_painting *painting, const struct paint_slice *slice, int group,
                        uint32_t tiles, uint32_t written) {
    for (uint32_t left = tiles & written; left; left &= left - 1) {
        int tile = __builtin_ctz(left);
        tiles ^= (uint32_t)!slice_has_gap(slice, group + tile * TILE_ROWS) << tile;
    }
    if (!tiles) {
        return;
    }
    int first = __builtin_ctz(tiles);
    vrow *rows = slice->run->texels;
    fetch_picture(painting, slice, group + first * TILE_ROWS, 32 - __builtin_clz(tiles) - first,
                  rows);
    for (; tiles; tiles &= tiles - 1) {
        int tile = __builtin_ctz(tiles);
        const vrow *from = rows + (ptrdiff_t)(tile - first) * TILE_ROWS;
        if (written >> tile & 1) {
            put_tile(slice, group + tile * TILE_ROWS, from, false);
        } else {
            put_tile(slice, group + tile * TILE_ROWS, from, true);
        }
    }
}

static void paint_run(struct sky_painting *painting, const struct paint_slice *slice, int top,
                      uint32_t tiles) {
    int count = painting->group_rows / TILE_ROWS;
    uint32_t group = (1U << count) - 1;
    for (uint32_t left = tiles & ~slice->tiles->filled.runs[run_number(top)]; left;) {
        int first = __builtin_ctz(left) & -count;
        paint_group(painting, slice, top + first * TILE_ROWS, left >> first & group,
                    slice->tiles->written.runs[run_number(top)] >> first);
        left &= ~(group << first);
    }
}

void paint_sky(const struct paint_slice *slice) {
    const struct beam *beams = slice->beams;
    int first = int_min(beams[0].first_row, beams[ROW_BEAMS - 1].first_row);
    int end = int_max(beams[0].end_row, beams[ROW_BEAMS - 1].end_row);
    bool is_pictured = has_picture(slice->view);
    if (!slice->sky->may_show) {
        return;
    }
    for (int top = first & -RUN_ROWS; top < end && first < end; top += RUN_ROWS) {
        uint32_t tiles = tile_bits_between(top, first, end);
        if (is_pictured) {
            paint_run(begun_sky(slice), slice, top, tiles);
            continue;
        }
        for (tiles &= ~slice->tiles->written.runs[run_number(top)]; tiles; tiles &= tiles - 1) {
            slice_clear_tile(slice, top + __builtin_ctz(tiles) * TILE_ROWS);
        }
    }
}
