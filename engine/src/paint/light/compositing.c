#include "paint/light/compositing.h"

#include "paint/surfaces/sky.h"

enum meeting { REPLACES, CUTS, BLENDS };

/* A tile on its way into the chunky buffer. */
struct pen {
    uint16_t *to;
    ptrdiff_t stride;
    const vrow *texels, *alphas;
    const vrow *sky;          /* what GAP stands for; null if the tile has none */
    struct row_dither dither; /* of its first row */
    bool adds;
};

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

LANES_INLINE void blend_row(const struct pen *pen, int row, struct channels own, vrow fade) {
    /* Rounded steps can take haze a little below 0. */
    const uint16_t slack = 8;
    uint16_t *to = pen->to + row * pen->stride;
    vrow before = vr_load(to);
    vrow share = pen->alphas[row] - vr_share(pen->alphas[row], vr_signed_max(fade, vr_all(0)));
    struct channels behind =
        channels_of(pen->sky ? vr_select((vrow)(before == GAP), pen->sky[row], before) : before);
#pragma GCC unroll 3
    for (int c = 0; c < CHANNELS; c++) {
        own.values[c] = vr_min(own.values[c] + slack, vr_all(FULL_CHANNELS[c] + slack)) - slack;
        own.values[c] += pen->adds ? behind.values[c] : vr_all(0);
    }
    vrow pixels =
        channels_pack(channels_mix(behind, own, share), dither_below(pen->dither, row), true);
    vr_store(to, vr_select(vr_less(vr_all(1), share), pixels, before));
}

LANES_INLINE void put_row(const struct pen *pen, int row, const struct shade *shade, unsigned parts,
                          enum meeting meeting) {
    struct row_dither dither = dither_below(pen->dither, row);
    struct channels own = channels_lit(pen->texels[row], shade->light);
#pragma GCC unroll 3
    for (int c = 0; c < CHANNELS; c++) {
        own.values[c] += parts & SHADE_HAZE ? shade->haze[c] : vr_all(0);
    }
    if (meeting == BLENDS) {
        blend_row(pen, row, own, shade->fade);
        return;
    }
    uint16_t *to = pen->to + row * pen->stride;
    const vrow grey[CHANNELS] = {shade->light[0], shade->light[0], shade->light[0]};
    vrow pixels =
        parts & SHADE_BRIGHT ? channels_pack(own, dither, true)
        : parts & SHADE_TINT
            ? vr_signed_min(colours_dimmed(pen->texels[row], shade->light, dither), vr_all(GAP - 1))
            : colours_dimmed(pen->texels[row], grey, dither);
    vr_store(to, meeting == CUTS ? vr_select((vrow)(pen->alphas[row] == 0), vr_load(to), pixels)
                                 : pixels);
}

/* The rows of a tile from `first`, between two shades. */
LANES_INLINE void put_rows(const struct pen *pen, const struct shading_plan *plan,
                           const struct shade *shades, struct stride stride, int first, int count,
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
    if (meeting == BLENDS) {
        shade.fade = halved(shades->fade);
        step.fade = step_towards(&shade.fade, halved(next->fade), plan, &stride);
    }
#pragma GCC unroll 8
    for (int row = first; row < first + count; row++) {
        struct shade own = shade;
        own.fade = doubled(shade.fade);
        put_row(pen, row, &own, parts, meeting);
#pragma GCC unroll 3
        for (int c = 0; c < CHANNELS; c++) {
            shade.light[c] += step.light[c];
            shade.haze[c] += step.haze[c];
        }
        shade.fade += step.fade;
    }
}

LANES_INLINE void put_tile(const struct pen *pen, const struct shading_plan *plan,
                           const struct shade *shades, int first_row, unsigned parts,
                           enum meeting meeting) {
    if (plan->spacing == TILE_ROWS || plan->is_even) {
        put_rows(pen, plan, shades, stride_at(plan, first_row, TILE_ROWS), 0, TILE_ROWS, parts,
                 meeting);
        return;
    }
    for (int row = 0; row < TILE_ROWS; row += plan->spacing, shades++) {
        put_rows(pen, plan, shades, stride_at(plan, first_row + row, plan->spacing), row,
                 plan->spacing, parts, meeting);
    }
}

static bool has_fade(const struct shading_plan *plan, const struct shade *shades) {
    int count = plan->is_even ? 1 : (TILE_ROWS >> __builtin_ctz((unsigned)plan->spacing)) + 1;
    vrow any = vr_all(0);
    for (int i = 0; i < count; i++) {
        any |= shades[i].fade;
    }
    return vr_any((vrow)(any != 0));
}

static void blend_tile(const struct paint_slice *slice, struct pen pen,
                       const struct shading_plan *plan, const struct shade *shades, int row) {
    struct run *run = slice->run;
    vrow any = vr_all(0);
    for (unsigned place = run_place(row); place < run_place(row) + TILE_ROWS; place++) {
        run->alphas[place] =
            run->partial_tiles & tile_bit(row) ? run->alphas[place] : vr_all(SOLID);
        any |= run->alphas[place];
    }
    if (!vr_any((vrow)(any != 0))) {
        return;
    }
    vrow sky[TILE_ROWS];
    slice_open_tile(slice, row);
    if (slice_has_gap(slice, row)) {
        sky_fetch(slice, row, sky);
        pen.sky = sky;
    }
    put_tile(&pen, plan, shades, row, SHADE_ALL, BLENDS);
}

/* Each row is on a line of the cache of its own, so the processor cannot foresee them. The slices
 * that share a line each ask for their share of the tile's next ones. */
LANES_INLINE void prefetch_beside(const struct pen *pen) {
    enum { LINE_PIXELS = CACHE_LINE / sizeof(uint16_t), SHARERS = LINE_PIXELS / ROW_PIXELS };
    const uint16_t *first =
        pen->to + (ptrdiff_t)((uintptr_t)pen->to / sizeof(vrow) % SHARERS) * pen->stride;
#pragma GCC unroll 4
    for (int row = 0; row < TILE_ROWS; row += SHARERS) {
        __builtin_prefetch(first + row * pen->stride + LINE_PIXELS, 1);
    }
}

/* Tiles that replace all their pixels, and have a shade each or one between them. */
LANES_INLINE void put_plain_tiles(const struct paint_slice *slice, struct pen pen,
                                  const struct shading_plan *given, const struct shade *shades,
                                  int first_row, int end_row, unsigned parts, bool is_even) {
    const struct shading_plan plan = {.rounding =
                                          vr_all(parts != 0 && given->has_ends ? TILE_ROWS / 2 : 0),
                                      .spacing = TILE_ROWS,
                                      .is_even = is_even};
    for (int row = first_row; row < end_row; row += TILE_ROWS) {
        pen.dither = slice->view->dither_mask ? slice_dither(slice, row) : pen.dither;
        put_tile(&pen, &plan, shades, row, parts, REPLACES);
        prefetch_beside(&pen);
        shades += !is_even;
        pen.to += TILE_ROWS * pen.stride;
        pen.texels += TILE_ROWS;
    }
}

/* The end of the tiles from a row on that are not partial. */
LANES_INLINE int end_of_whole_tiles(const struct run *run, int row, int end_row) {
    uint32_t later = run->partial_tiles >> run_place(row) / TILE_ROWS;
    return later ? int_min(row + __builtin_ctz(later) * TILE_ROWS, end_row) : end_row;
}

LANES_INLINE void put_tiles(const struct paint_slice *slice, const struct shading_plan *plan,
                            unsigned parts) {
    const struct run *run = slice->run;
    for (int row = plan->first_row, next = 0; row < plan->end_row; row = next) {
        int number =
            plan->is_even ? 0 : (row - plan->first_row) >> __builtin_ctz((unsigned)plan->spacing);
        const struct shade *shades = run->shades + number;
        struct pen pen = {slice_row(slice, row),
                          slice->stride,
                          run->texels + run_place(row),
                          run->alphas + run_place(row),
                          NULL,
                          slice_dither(slice, row),
                          plan->adds};
        next = row + TILE_ROWS;
        if (parts & SHADE_FADE && (run->blends || has_fade(plan, shades))) {
            blend_tile(slice, pen, plan, shades, row);
        } else if (run->partial_tiles & tile_bit(row)) {
            slice_open_tile(slice, row);
            put_tile(&pen, plan, shades, row, parts, CUTS);
        } else if (parts & SHADE_FADE || (plan->spacing != TILE_ROWS && !plan->is_even) ||
                   row >= plan->end_of_plain) {
            slice_fill_tiles(slice, row, next);
            put_tile(&pen, plan, shades, row, parts, REPLACES);
        } else {
            next = end_of_whole_tiles(run, row, int_min(plan->end_row, plan->end_of_plain));
            slice_fill_tiles(slice, row, next);
            if (parts == 0 && plan->is_even) {
                put_plain_tiles(slice, pen, plan, shades, row, next, parts, true);
            } else {
                put_plain_tiles(slice, pen, plan, shades, row, next, parts,
                                parts != 0 && plan->is_even);
            }
        }
    }
}

void composite(const struct paint_slice *slice, const struct shading_plan *plan, unsigned parts) {
    if (parts == 0) {
        put_tiles(slice, plan, 0);
    } else if (parts == SHADE_TINT) {
        put_tiles(slice, plan, SHADE_TINT);
    } else if (parts < SHADE_HAZE) {
        put_tiles(slice, plan, SHADE_TINT | SHADE_BRIGHT);
    } else if (parts < SHADE_FADE) {
        put_tiles(slice, plan, SHADE_ALL - SHADE_FADE);
    } else {
        put_tiles(slice, plan, SHADE_ALL);
    }
}
