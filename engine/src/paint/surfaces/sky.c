#include "paint/surfaces/sky.h"

#include "light/falloff.h"
#include "paint/surfaces/columns.h"
#include "video/gradient.h"

static const float DEGREES_PER_RADIAN = 57.29578F;
static const float FULL_TURN = 360;

/* ---- The gradient ---- */

LANES_INLINE struct channels gradient_on(const struct paint_slice *slice, int row) {
    const struct view *view = slice->view;
    const struct atmosphere *air = &view->world->atmosphere;
    const float *right = view->axes[CAMERA_RIGHT];
    vi32 values[CHANNELS][ROW_BEAMS];
#pragma GCC unroll 2
    for (int number = 0; number < ROW_BEAMS; number++) {
        const struct beam *beam = &slice->beams[number];
        vf32 up = ray_rise(view, beam, vf_all(view->row_drops[row]));
        vf32 ahead = beam->ray[0] * right[1] - beam->ray[1] * right[0];
        vf32 aside =
            (beam->ray[0] * right[0] + beam->ray[1] * right[1]) * view->axes[CAMERA_AHEAD][2];
        vf32 sine = vf_clamp(vf_abs(up) / vf_sqrt(up * up + ahead * ahead + aside * aside), 0, 1);
        vf32 part = GRADIENT_PART(sine);
#pragma GCC unroll 3
        for (int c = 0; c < CHANNELS; c++) {
            float horizon = (float)colour_channel(air->horizon, c);
            vf32 far =
                vf_select(vf_less(vf_all(0), up), vf_all((float)colour_channel(air->zenith, c)),
                          vf_all((float)colour_channel(air->ground, c)));
            values[c][number] = vi_round((horizon + (far - horizon) * part) *
                                         ((float)FULL_CHANNELS[c] / CHANNEL_MAX));
        }
    }
    return (struct channels){{vr_pack(values[0]), vr_pack(values[1]), vr_pack(values[2])}};
}

/* The gradient on its way down a slice. It is even within each tile. */
struct gradient_pen {
    struct channels next; /* on `row` */
    int row;
};

struct gradient_tile {
    struct channels colour, step;
};

static struct gradient_tile gradient_tile_at(struct gradient_pen *pen,
                                             const struct paint_slice *slice, int first_row) {
    struct gradient_tile tile;
    tile.colour = pen->row == first_row ? pen->next : gradient_on(slice, first_row);
    pen->row = first_row + TILE_ROWS;
    pen->next = gradient_on(slice, pen->row);
#pragma GCC unroll 3
    for (int c = 0; c < CHANNELS; c++) {
        /* Towards 0, so that no channel leaves its range. */
        tile.step.values[c] =
            (vrow)((vsigned)(pen->next.values[c] - tile.colour.values[c]) / TILE_ROWS);
    }
    return tile;
}

LANES_INLINE struct channels gradient_next_row(struct gradient_tile *tile) {
    struct channels colour = tile->colour;
#pragma GCC unroll 3
    for (int c = 0; c < CHANNELS; c++) {
        tile->colour.values[c] += tile->step.values[c];
    }
    return colour;
}

static void fetch_gradient(struct gradient_pen *pen, const struct paint_slice *slice, int first_row,
                           vrow rows[TILE_ROWS]) {
    struct gradient_tile tile = gradient_tile_at(pen, slice, first_row);
    struct row_dither dither = slice_dither(slice, first_row);
#pragma GCC unroll 8
    for (int row = 0; row < TILE_ROWS; row++) {
        rows[row] = channels_pack(gradient_next_row(&tile), dither_below(dither, row), false);
    }
}

/* ---- The picture ---- */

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

/* The first row below an elevation in degrees. */
static vi32 row_below_elevation(const struct view *view, const struct beam *beam, vf32 length,
                                float elevation) {
    const float steepest = 89.999F;
    if (fabsf(elevation) > steepest) {
        return vi_all(elevation > 0 ? 0 : BEYOND_ALL_ROWS);
    }
    return row_below_height(view, beam, (float)tan((double)elevation / DEGREES_PER_RADIAN), length);
}

void sky_begin(struct paint_slice *slice) {
    const struct view *view = slice->view;
    const struct sky_picture *sky = &view->world->sky_picture;
    for (int number = 0; has_picture(view) && number < ROW_BEAMS; number++) {
        const struct beam *beam = &slice->beams[number];
        vf32 yaw =
            arc_tangent(beam->ray[1] / beam->ray[0]) - sky->yaw +
            vf_select(vi_less((vi32)beam->ray[0], vi_all(0)), vf_all(FULL_TURN / 2), vf_all(0));
        vf32 length = vf_sqrt(1 + beam->tangent * beam->tangent);
        slice->sky[number] = (struct sky_lanes){
            .u = vf_fraction(vf_fraction(yaw / FULL_TURN) * sky->repeats),
            .per_length = 1 / length,
            .top = row_below_elevation(view, beam, length, sky->top),
            .bottom = row_below_elevation(view, beam, length, sky->bottom),
        };
    }
}

/* The picture is taken as even down a group of tiles that spans no more than this angle. It is
 * then out by less than LEAST_INSET. Both are in degrees. */
static const float WIDEST_GROUP = 2, LEAST_INSET = 0.008F;
enum { MOST_GROUP_TILES = 4, MOST_GROUP_ROWS = MOST_GROUP_TILES * TILE_ROWS };

/* The sky picture on its way down a slice. */
struct sky_painting {
    struct column_lanes columns[ROW_BEAMS];
    vf32 v[ROW_BEAMS]; /* on `row` */
    struct gradient_pen gradient;
    vrow top, bottom;
    const struct material *material;
    const struct texture *texture;
    float v_at_horizon, v_per_degree;
    int row, group_rows;
};

LANES_INLINE vf32 sky_v(const struct sky_painting *painting, const struct paint_slice *slice,
                        int beam, int row) {
    const struct view *view = slice->view;
    vf32 drop = row_place_at(view, vf_all((float)row + 0.5F)).drop;
    vf32 rise = ray_rise(view, &slice->beams[beam], drop);
    return painting->v_at_horizon -
           arc_tangent(rise * slice->sky[beam].per_length) * painting->v_per_degree;
}

/* It stays a little within the picture, so that rounding does not show the other edge. */
static void scale_picture(struct sky_painting *painting, const struct view *view) {
    const struct sky_picture *sky = &view->world->sky_picture;
    float span = sky->top - sky->bottom;
    float inset = light_clamp(LEAST_INSET / span, 1.0F / 2048, 1.0F / 16);
    painting->v_per_degree = (1 - 2 * inset) / span;
    painting->v_at_horizon = inset + sky->top * painting->v_per_degree;
    painting->group_rows = MOST_GROUP_ROWS;
    while (painting->group_rows > TILE_ROWS && (float)painting->group_rows * DEGREES_PER_RADIAN >
                                                   WIDEST_GROUP * view->projection.focal) {
        painting->group_rows /= 2;
    }
}

static void begin_picture(struct sky_painting *painting, const struct paint_slice *slice) {
    const struct view *view = slice->view;
    const struct sky_picture *sky = &view->world->sky_picture;
    painting->material = &view->level->materials[sky->material];
    struct picture_now picture = material_picture(view, painting->material);
    const int32_t *size = picture.texture->mips[0].size;
    float density =
        fmaxf((float)size[0] * sky->repeats / FULL_TURN, (float)size[1] / (sky->top - sky->bottom));
    vi32 mips = mips_for(&picture, vf_all(density * DEGREES_PER_RADIAN / view->projection.focal));
    vi32 tops[ROW_BEAMS];
    vi32 bottoms[ROW_BEAMS];
    for (int beam = 0; beam < ROW_BEAMS; beam++) {
        columns_choose(&painting->columns[beam], picture.texture, slice->sky[beam].u, mips);
        tops[beam] = slice->sky[beam].top;
        bottoms[beam] = slice->sky[beam].bottom;
    }
    painting->top = vr_pack(tops);
    painting->bottom = vr_pack(bottoms);
    painting->texture = picture.texture;
    painting->row = -1;
    painting->gradient.row = -1;
    scale_picture(painting, view);
}

LANES_INLINE bool is_solid(const vrow alphas[TILE_ROWS]) {
    vrow least = vr_all(SOLID);
#pragma GCC unroll 8
    for (int row = 0; row < TILE_ROWS; row++) {
        least = vr_min(least, alphas[row]);
    }
    return !vr_any((vrow)(least != SOLID));
}

/* `alphas` is null if the picture has none. */
static void blend_picture(struct sky_painting *painting, const struct paint_slice *slice,
                          const vrow *alphas, int first_row, vrow *restrict rows) {
    struct gradient_tile tile = gradient_tile_at(&painting->gradient, slice, first_row);
    struct row_dither dither = slice_dither(slice, first_row);
    float opacity = painting->material->opacity;
    for (int row = 0; row < TILE_ROWS; row++) {
        vrow share = alphas ? alphas[row] : (vrow)(rows[row] != GAP) >> 1;
        share = opacity < 1 ? vr_share(share, vr_all((uint16_t)(opacity * SOLID))) : share;
        struct channels mixed =
            channels_mix(gradient_next_row(&tile), channels_of(rows[row]), share);
        rows[row] = vr_select((vrow)(share == 0), vr_all(GAP),
                              channels_pack(mixed, dither_below(dither, row), false));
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
        for (int row = 0; row < count * TILE_ROWS; row += TILE_ROWS) {
            if (painting->material->opacity < 1 || (texture->alphas && !is_solid(alphas + row))) {
                blend_picture(painting, slice, texture->alphas ? alphas + row : NULL,
                              first_row + row, rows + row);
            }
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
    struct gradient_pen pen;
    pen.row = -1;
    fetch_gradient(&pen, slice, first_row, rows);
    if (has_picture(slice->view)) {
        struct sky_painting painting;
        vrow picture[TILE_ROWS] = {0};
        begin_picture(&painting, slice);
        fetch_picture(&painting, slice, first_row, 1, picture);
        for (int row = 0; row < TILE_ROWS; row++) {
            rows[row] = vr_select((vrow)(picture[row] == GAP), rows[row], picture[row]);
        }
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
        uint16_t *to = slice_row(slice, group + tile * TILE_ROWS);
        vrow is_bare = vr_all(written >> tile & 1 ? 0 : UINT16_MAX);
        ptrdiff_t stride = slice->stride;
#pragma GCC unroll 8
        for (int row = 0; row < TILE_ROWS; row++, to += stride) {
            vr_store(to, vr_select(is_bare | (vrow)(vr_load(to) == GAP), from[row], vr_load(to)));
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
    struct sky_painting painting;
    if (is_pictured) {
        begin_picture(&painting, slice);
    }
    for (int top = first & -RUN_ROWS; top < end && first < end; top += RUN_ROWS) {
        uint32_t tiles = tile_bits_between(top, first, end);
        if (is_pictured) {
            paint_run(&painting, slice, top, tiles);
            continue;
        }
        for (tiles &= ~slice->tiles->written.runs[run_number(top)]; tiles; tiles &= tiles - 1) {
            slice_clear_tile(slice, top + __builtin_ctz(tiles) * TILE_ROWS);
        }
    }
}
