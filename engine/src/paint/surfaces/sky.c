#include "paint/surfaces/sky.h"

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
    for (int number = 0; number < ROW_BEAMS; number++) {
        const struct beam *beam = &slice->beams[number];
        vf32 up = ray_rise(view, beam, vf_all(view->row_drops[row]));
        vf32 ahead = beam->ray[0] * right[1] - beam->ray[1] * right[0];
        vf32 aside =
            (beam->ray[0] * right[0] + beam->ray[1] * right[1]) * view->axes[CAMERA_AHEAD][2];
        vf32 sine = vf_clamp(vf_abs(up) / vf_sqrt(up * up + ahead * ahead + aside * aside), 0, 1);
        vf32 part = GRADIENT_PART(sine);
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

static void fetch_gradient(const struct paint_slice *slice, int first_row, vrow rows[TILE_ROWS]) {
    struct channels top = gradient_on(slice, first_row);
    struct channels bottom = gradient_on(slice, first_row + TILE_ROWS - 1);
#pragma GCC unroll 8
    for (int row = 0; row < TILE_ROWS; row++) {
        vrow share = vr_all((uint16_t)(row * WHOLE_SHARE / (TILE_ROWS - 1)));
        rows[row] = channels_pack(channels_mix(top, bottom, share),
                                  slice_dither(slice, first_row + row), false);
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

/* The sky picture on its way down a slice. */
struct sky_painting {
    struct column_lanes columns[ROW_BEAMS];
    vf32 v[ROW_BEAMS]; /* on `row` */
    vrow top, bottom;
    const struct material *material;
    const struct texture *texture;
    int row;
};

/* It stays a little within the picture, so that rounding does not show the other edge. */
LANES_INLINE vf32 sky_v(const struct paint_slice *slice, int beam, int row) {
    const float inset = 1.0F / 2048;
    const struct view *view = slice->view;
    const struct sky_picture *sky = &view->world->sky_picture;
    vf32 rise = ray_rise(view, &slice->beams[beam], vf_all(view->row_drops[row]));
    vf32 elevation = arc_tangent(rise * slice->sky[beam].per_length);
    return inset + (sky->top - elevation) * ((1 - 2 * inset) / (sky->top - sky->bottom));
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
}

static void blend_picture(const struct sky_painting *painting, const struct paint_slice *slice,
                          const struct column_tile *tile, int first_row, vrow rows[TILE_ROWS]) {
    const uint16_t *own = painting->texture->alphas;
    vrow alphas[TILE_ROWS];
    vrow gradient[TILE_ROWS];
    if (own) {
        columns_fetch(own, tile, 1, true, alphas);
    }
    fetch_gradient(slice, first_row, gradient);
    vrow opacity = vr_all((uint16_t)(painting->material->opacity * SOLID));
    for (int row = 0; row < TILE_ROWS; row++) {
        vrow share = own ? vr_share(alphas[row], opacity) : opacity & (vrow)(rows[row] != GAP);
        struct channels mixed =
            channels_mix(channels_of(gradient[row]), channels_of(rows[row]), share);
        rows[row] = vr_select((vrow)(share == 0), vr_all(GAP),
                              channels_pack(mixed, slice_dither(slice, first_row + row), false));
    }
}

/* With GAP where only the gradient shows. */
static void fetch_picture(struct sky_painting *painting, const struct paint_slice *slice,
                          int first_row, vrow rows[TILE_ROWS]) {
    vf32 v[ROW_BEAMS];
    vf32 steps[ROW_BEAMS];
    for (int beam = 0; beam < ROW_BEAMS; beam++) {
        v[beam] = painting->row == first_row ? painting->v[beam] : sky_v(slice, beam, first_row);
        painting->v[beam] = sky_v(slice, beam, first_row + TILE_ROWS);
        steps[beam] = (painting->v[beam] - v[beam]) * (1.0F / TILE_ROWS);
    }
    painting->row = first_row + TILE_ROWS;
    struct column_tile tile;
    columns_start(&tile, painting->columns, v, true);
    columns_step(&tile, painting->columns, steps);
    columns_fetch(painting->texture->texels, &tile, 1, true, rows);
    if (painting->texture->alphas || painting->material->opacity < 1) {
        blend_picture(painting, slice, &tile, first_row, rows);
    }
    vrow first = vr_all((uint16_t)first_row);
    if (vr_any(vr_less(first, painting->top) | vr_less(painting->bottom, first + TILE_ROWS))) {
        for (int row = 0; row < TILE_ROWS; row++, first += 1) {
            vrow within = vr_less(first, painting->bottom) & ~vr_less(first, painting->top);
            rows[row] = vr_select(within, rows[row], vr_all(GAP));
        }
    }
}

void sky_fetch(const struct paint_slice *slice, int first_row, vrow rows[TILE_ROWS]) {
    fetch_gradient(slice, first_row, rows);
    if (has_picture(slice->view)) {
        struct sky_painting painting;
        vrow picture[TILE_ROWS];
        begin_picture(&painting, slice);
        fetch_picture(&painting, slice, first_row, picture);
        for (int row = 0; row < TILE_ROWS; row++) {
            rows[row] = vr_select((vrow)(picture[row] == GAP), rows[row], picture[row]);
        }
    }
}

static void paint_tile(struct sky_painting *painting, const struct paint_slice *slice,
                       int first_row, bool is_written) {
    if (is_written && !slice_has_gap(slice, first_row)) {
        return;
    }
    vrow rows[TILE_ROWS];
    fetch_picture(painting, slice, first_row, rows);
    for (int row = 0; row < TILE_ROWS; row++) {
        uint16_t *to = slice_row(slice, first_row + row);
        vr_store(to, is_written ? vr_select((vrow)(vr_load(to) == GAP), rows[row], vr_load(to))
                                : rows[row]);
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
    for (int top = first & -RUN_ROWS; top < end; top += RUN_ROWS) {
        const uint32_t *bits = slice->tile_bits[top / RUN_ROWS];
        for (uint32_t left = ~bits[is_pictured ? TILES_FILLED : TILES_WRITTEN]; left;
             left &= left - 1) {
            int row = top + __builtin_ctz(left) * TILE_ROWS;
            if (row + TILE_ROWS <= first || row >= end) {
                continue;
            }
            if (is_pictured) {
                paint_tile(&painting, slice, row, bits[TILES_WRITTEN] & tile_bit(row));
            } else {
                slice_clear_tile(slice, row);
            }
        }
    }
}
