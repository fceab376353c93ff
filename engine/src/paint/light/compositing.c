#include "paint/light/compositing.h"

#include "paint/surfaces/sky.h"

enum meeting { REPLACES, CUTS, BLENDS, ADDS };

/* A row on its way into the chunky buffer. */
struct pen {
    uint16_t *to;
    ptrdiff_t stride;
    ptrdiff_t ahead; /* from a row to what is asked for with it */
    const vrow *texels, *alphas;
    const vrow *sky; /* what GAP stands for; null if the tile has none */
    struct row_dither dither;
    bool adds;
};

/* Each row is on a page of its own, and not every processor foresees such strides. */
enum { ROWS_AHEAD = 2 * TILE_ROWS };

LANES_INLINE struct pen pen_at(const struct paint_slice *slice, int row) {
    return (struct pen){.to = slice_row(slice, row),
                        .stride = slice->stride,
                        .ahead = ROWS_AHEAD * slice->stride,
                        .texels = slice->run->texels + run_place(row),
                        .alphas = slice->run->alphas + run_place(row)};
}

LANES_INLINE void pen_move_down(struct pen *pen) {
    pen->to = row_after(pen->to, pen->stride);
    pen->texels++;
    pen->alphas++;
    pen->sky = pen->sky ? pen->sky + 1 : NULL;
    pen->dither = dither_below(pen->dither, 1);
}

/* How a value goes down the rows between two shades. */
struct stride {
    vrow share;  /* of the difference, for each row */
    vrow before; /* rows from the first to that of the first shade */
    int shift;   /* in place of those, if the plan has no ends */
};

/* The share for each row, over 1 to 8 of them. */
static const uint16_t RECIPROCALS[PART_PIXELS] = {WHOLE_SHARE, 16384, 10923, 8192,
                                                  6554,        5461,  4681,  4096};

LANES_INLINE struct stride stride_at(const struct shading_plan *plan, int row, int spacing) {
    struct stride stride = {.shift = __builtin_ctz((unsigned)spacing)};
    if (plan->has_ends) {
        vrow first = vr_all((uint16_t)row);
        vrow from = vr_signed_max(vr_signed_min(first, plan->ends[1]), plan->ends[0]);
        vrow to =
            vr_signed_max(vr_signed_min(first + (uint16_t)spacing, plan->ends[1]), plan->ends[0]);
        stride.share =
            vr_shuffle(vr_load_part(RECIPROCALS), vr_picks((to - from - 1) & (PART_PIXELS - 1)));
        stride.before = from - first;
    }
    return stride;
}

/* Returns the step, and moves the value to the first row. It may wrap round outside the strips. */
LANES_INLINE vrow step_towards(vrow *value, vrow next, const struct shading_plan *plan,
                               const struct stride *stride) {
    if (!plan->has_ends) {
        return (vrow)((vsigned)(next - *value + plan->rounding) >> stride->shift);
    }
    vrow step = vr_share(next - *value, stride->share);
    *value -= step * stride->before;
    return step;
}

/* A fade is stepped at half its size, which leaves room for rounding. */
LANES_INLINE vrow halved(vrow fade) {
    return fade >> 1;
}

LANES_INLINE vrow doubled(vrow half) {
    return vr_signed_min(half, vr_all(SOLID / 2)) << 1;
}

LANES_INLINE void blend_row(const struct pen *pen, struct channels own, vrow fade, unsigned parts) {
    /* Rounded steps can take haze a little below 0. */
    const uint16_t slack = 8;
    vrow before = vr_load(pen->to);
    vrow share = *pen->alphas;
    if (parts & SHADE_FADE) {
        share -= vr_share(share, vr_signed_max(fade, vr_all(0)));
    }
    struct channels behind =
        channels_of(pen->sky ? vr_select((vrow)(before == GAP), *pen->sky, before) : before);
#pragma GCC unroll 3
    for (int c = 0; c < CHANNELS; c++) {
        vrow most = vr_all(FULL_CHANNELS[c]);
        vrow value = parts & SHADE_HAZE ? vr_min(own.values[c] + slack, most + slack) - slack
                                        : vr_min(own.values[c], most);
        behind.values[c] += vr_share(pen->adds ? value : value - behind.values[c], share);
    }
    vr_store(pen->to, vr_select(vr_less(vr_all(1), share), channels_pack(behind, pen->dither, true),
                                before));
}

LANES_INLINE void put_row(const struct pen *pen, const struct shade *shade, unsigned parts,
                          enum meeting meeting) {
    vrow texels = *pen->texels;
    struct channels own = channels_lit(texels, shade->light);
#pragma GCC unroll 3
    for (int c = 0; c < CHANNELS; c++) {
        own.values[c] += parts & SHADE_HAZE ? shade->haze[c] : vr_all(0);
    }
    if (meeting >= BLENDS) {
        blend_row(pen, own, shade->fade, parts);
        return;
    }
    const vrow grey[CHANNELS] = {shade->light[0], shade->light[0], shade->light[0]};
    vrow pixels =
        parts & SHADE_BRIGHT ? channels_pack(own, pen->dither, true)
        : parts & SHADE_TINT
            ? vr_signed_min(colours_dimmed(texels, shade->light, pen->dither), vr_all(GAP - 1))
            : colours_dimmed(texels, grey, pen->dither);
    vr_store(pen->to, meeting == CUTS ? vr_select(*pen->alphas, pixels, vr_load(pen->to)) : pixels);
}

/* The rows between two shades. */
LANES_INLINE void put_rows(struct pen *pen, const struct shading_plan *plan,
                           const struct shade *shades, struct stride stride, int count,
                           unsigned parts, enum meeting meeting) {
    int lights = parts & SHADE_TINT ? CHANNELS : 1;
    int dimmed = parts & SHADE_BRIGHT ? 0 : lights;
    int hazes = parts & SHADE_HAZE ? CHANNELS : 0;
    const struct shade *next = plan->is_even ? shades : shades + 1;
    struct shade shade = {0};
    struct shade step = {0};
#pragma GCC unroll 3
    for (int c = 0; c < lights; c++) {
        shade.light[c] = shades->light[c];
        step.light[c] = step_towards(&shade.light[c], next->light[c], plan, &stride);
        if (c < hazes) {
            shade.haze[c] = shades->haze[c];
            step.haze[c] = step_towards(&shade.haze[c], next->haze[c], plan, &stride);
        }
    }
#pragma GCC unroll 3
    for (int c = 0; c < dimmed; c++) {
        shade.light[c] <<= 2;
        step.light[c] <<= 2;
    }
    if (meeting == BLENDS && parts & SHADE_FADE) {
        shade.fade = halved(shades->fade);
        step.fade = step_towards(&shade.fade, halved(next->fade), plan, &stride);
    }
#pragma GCC unroll 8
    for (int row = 0; row < count; row++) {
        struct shade own = shade;
        own.fade = doubled(shade.fade);
        put_row(pen, &own, parts, meeting);
        if (meeting == REPLACES) {
            __builtin_prefetch(pen->to + pen->ahead, 1);
        }
        pen_move_down(pen);
#pragma GCC unroll 3
        for (int c = 0; c < CHANNELS; c++) {
            shade.light[c] += step.light[c];
            shade.haze[c] += step.haze[c];
        }
        shade.fade += step.fade;
    }
}

LANES_INLINE void put_tile(struct pen *pen, const struct shading_plan *plan,
                           const struct shade *shades, int first_row, unsigned parts,
                           enum meeting meeting) {
    if (plan->spacing == TILE_ROWS || plan->is_even) {
        put_rows(pen, plan, shades, stride_at(plan, first_row, TILE_ROWS), TILE_ROWS, parts,
                 meeting);
        return;
    }
    for (int row = 0; row < TILE_ROWS; row += plan->spacing, shades++) {
        put_rows(pen, plan, shades, stride_at(plan, first_row + row, plan->spacing), plan->spacing,
                 parts, meeting);
    }
}

LANES_INLINE const struct shade *shades_at(const struct run *run, const struct shading_plan *plan,
                                           int row) {
    int number = (row - plan->first_row) >> __builtin_ctz((unsigned)plan->spacing);
    return run->shades + (plan->is_even ? 0 : number);
}

static bool has_fade(const struct shading_plan *plan, const struct shade *shades) {
    int count = plan->is_even ? 1 : (TILE_ROWS >> __builtin_ctz((unsigned)plan->spacing)) + 1;
    vrow any = vr_all(0);
    for (int i = 0; i < count; i++) {
        any |= shades[i].fade;
    }
    return vr_any((vrow)(any != 0));
}

/* For a tile that fades, in a run that has masks. */
static void turn_to_alphas(struct run *run, int row) {
    vrow *alphas = run->alphas + run_place(row);
    vrow is_whole = vr_all(run->partial_tiles & tile_bit(row) ? 0 : UINT16_MAX);
#pragma GCC unroll 8
    for (int i = 0; i < TILE_ROWS; i++) {
        alphas[i] = (alphas[i] | is_whole) & SOLID;
    }
}

/* Over the sky, or in haze. */
static void blend_tile(const struct paint_slice *slice, const struct shading_plan *plan, int row,
                       unsigned parts) {
    const struct shade *shades = shades_at(slice->run, plan, row);
    struct pen pen = pen_at(slice, row);
    pen.dither = slice_dither(slice, row);
    pen.adds = plan->adds;
    vrow sky[TILE_ROWS];
    slice_open_tiles(slice, row & -RUN_ROWS, tile_bit(row), 0);
    if (slice_has_gap(slice, row)) {
        sky_fetch(slice, row, sky);
        pen.sky = sky;
        slice->sky->may_show = true;
    }
    if (parts & SHADE_HAZE) {
        put_tile(&pen, plan, shades, row, SHADE_ALL, BLENDS);
    } else {
        put_tile(&pen, plan, shades, row, SHADE_TINT | SHADE_BRIGHT, BLENDS);
    }
}

LANES_INLINE void put_stretch(const struct paint_slice *slice, const struct shading_plan *plan,
                              int first_row, int end_row, unsigned parts, enum meeting meeting) {
    const struct shade *shades = shades_at(slice->run, plan, first_row);
    ptrdiff_t step = plan->is_even ? 0 : TILE_ROWS >> __builtin_ctz((unsigned)plan->spacing);
    const struct paint_slice own = {
        .view = slice->view, .column = slice->column, .dither_seed = slice->dither_seed};
    struct pen pen = pen_at(slice, first_row);
    pen.adds = meeting == ADDS;
    for (int row = first_row; row < end_row; row += TILE_ROWS, shades += step) {
        pen.dither = slice_dither(&own, row);
        put_tile(&pen, plan, shades, row, parts, meeting);
    }
}

/* Tiles that replace all their pixels, and have a shade each or one between them. */
LANES_INLINE void put_plain_tiles(const struct paint_slice *slice, const struct shading_plan *given,
                                  int first_row, int end_row, unsigned parts, bool is_even) {
    const struct shading_plan plan = {.rounding =
                                          vr_all(parts != 0 && given->has_ends ? TILE_ROWS / 2 : 0),
                                      .first_row = given->first_row,
                                      .spacing = TILE_ROWS,
                                      .is_even = is_even};
    put_stretch(slice, &plan, first_row, end_row, parts, REPLACES);
}

/* Tiles that need masks, or more shades, or care for the ends, take the longer way. */
LANES_INLINE void put_tiles(const struct paint_slice *slice, const struct shading_plan *plan,
                            uint32_t tiles, unsigned parts) {
    int top = plan->first_row & -RUN_ROWS;
    uint32_t whole = tiles & ~slice->run->partial_tiles;
    bool is_usual = plan->spacing == TILE_ROWS || plan->is_even;
    uint32_t plain =
        is_usual ? whole & tile_bits_between(top, top, int_max(plan->end_of_plain, top)) : 0;
    int rows[2];
    slice_open_tiles(slice, top, tiles & ~whole, whole);
    for (uint32_t left = whole & ~plain; left; left &= left - 1) {
        memset(slice->run->alphas + __builtin_ctz(left) * (ptrdiff_t)TILE_ROWS, UINT8_MAX,
               TILE_ROWS * sizeof(vrow));
    }
    for (uint32_t left = tiles & ~plain; left;) {
        take_stretch(&left, top, rows);
        put_stretch(slice, plan, rows[0], rows[1], parts, CUTS);
    }
    while (plain) {
        take_stretch(&plain, top, rows);
        if (parts == 0 && plan->is_even) {
            put_plain_tiles(slice, plan, rows[0], rows[1], parts, true);
        } else {
            put_plain_tiles(slice, plan, rows[0], rows[1], parts, parts != 0 && plan->is_even);
        }
    }
}

/* Glass, smoke and sparks. */
static void blend_tiles(const struct paint_slice *slice, const struct shading_plan *plan,
                        unsigned parts) {
    uint32_t plain = 0;
    for (int row = plan->first_row; row < plan->end_row; row += TILE_ROWS) {
        if (parts & SHADE_HAZE || (slice->sky->may_show && slice_has_gap(slice, row))) {
            blend_tile(slice, plan, row, parts);
        } else {
            plain |= tile_bit(row);
        }
    }
    for (int rows[2]; plain;) {
        take_stretch(&plain, plan->first_row & -RUN_ROWS, rows);
        if (plan->adds) {
            put_stretch(slice, plan, rows[0], rows[1], SHADE_TINT | SHADE_BRIGHT, ADDS);
        } else {
            put_stretch(slice, plan, rows[0], rows[1], SHADE_TINT | SHADE_BRIGHT, BLENDS);
        }
    }
}

/* Returns those that it has painted. */
static uint32_t fade_tiles(const struct paint_slice *slice, const struct shading_plan *plan) {
    uint32_t tiles = 0;
    for (int row = plan->first_row; row < plan->end_row; row += TILE_ROWS) {
        if (has_fade(plan, shades_at(slice->run, plan, row))) {
            turn_to_alphas(slice->run, row);
            blend_tile(slice, plan, row, SHADE_ALL);
            tiles |= tile_bit(row);
        }
    }
    return tiles;
}

void composite(const struct paint_slice *slice, const struct shading_plan *plan, unsigned parts) {
    if (slice->run->blends) {
        blend_tiles(slice, plan, parts);
        return;
    }
    uint32_t tiles = tile_bits_between(plan->first_row & -RUN_ROWS, plan->first_row, plan->end_row);
    tiles ^= parts & SHADE_FADE ? fade_tiles(slice, plan) : 0;
    if (parts == 0) {
        put_tiles(slice, plan, tiles, 0);
    } else if (parts == SHADE_TINT) {
        put_tiles(slice, plan, tiles, SHADE_TINT);
    } else if (parts < SHADE_HAZE) {
        put_tiles(slice, plan, tiles, SHADE_TINT | SHADE_BRIGHT);
    } else {
        put_tiles(slice, plan, tiles, SHADE_ALL - SHADE_FADE);
    }
}
