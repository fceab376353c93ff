/* Floors, ceilings and other level surfaces.
 *
 * Fetching texels one by one would be most of a frame's work. But a patch of 16 by 16 texels is a
 * table of 256 bytes, so one byte lookup fetches a whole tile. Every instruction set paints a block
 * of 16 columns together, in as many parts as the block has beams. */
#include "paint/floor_plan.h"
#include "paint/painters.h"

struct tile_range {
    int first, end;
};

/* One beam's share of a surface; with no packet its ranges are empty. */
struct floor_part {
    const struct packet *packet;
    struct tile_range touched;
    struct tile_range filled; /* in every lane */
};

/* One surface's strips over a block. */
struct floor_strips {
    const struct surface *surface;
    struct floor_part parts[BLOCK_BEAMS];
    struct tile_range touched;
};

LANES_INLINE bool range_has(struct tile_range range, int tile) {
    return tile >= range.first && tile < range.end;
}

/* One coordinate of LANES tiles, as 16-bit places: rows 0 and 2 in the halves of one word and rows
 * 1 and 3 in another, so that their top bytes interleave into a tile's own order. */
struct paired_rows {
    vi32 starts[2], steps[2];
    vu16 columns[BLOCK_BEAMS]; /* scaled so that vh_scale turns a step into a distance */
};

LANES_INLINE vi32 pair_halves(vi32 low, vi32 high) {
    return (low & UINT16_MAX) | (vi32)((vu32)high << 16);
}

LANES_INLINE vi32 columns_of(int part, int mirror) {
    return (vi_iota() + part * LANES) ^ mirror;
}

LANES_INLINE void pair_rows(struct paired_rows *rows, const struct axis_plan *plan) {
    for (int odd = 0; odd < 2; odd++) {
        rows->starts[odd] = pair_halves(plan->starts[odd], plan->starts[odd + 2]);
        rows->steps[odd] = pair_halves(plan->steps[odd], plan->steps[odd + 2]);
    }
    for (int part = 0; part < BLOCK_BEAMS; part++) {
        vi32 columns = columns_of(part, plan->mirror) << TEXEL_BITS;
        rows->columns[part] = (vu16)pair_halves(columns, columns);
    }
}

LANES_INLINE vu16 places_of(const struct paired_rows *rows, int odd, int tile, int part) {
    return (vu16)vi_all(rows->starts[odd][tile]) +
           vh_scale((vu16)vi_all(rows->steps[odd][tile]), rows->columns[part]);
}

/* Each pixel's v * PATCH_SIDE + u, from the top four bits of its two places. */
LANES_INLINE vu8 patch_indices(const struct paired_rows rows[2], int tile, int part) {
    vu16 even = places_of(&rows[0], 0, tile, part) >> TEXEL_BITS |
                (places_of(&rows[1], 0, tile, part) >> 8 & 0xF0);
    vu16 odd = (places_of(&rows[0], 1, tile, part) >> 4 & 0x0F00) |
               (places_of(&rows[1], 1, tile, part) & 0xF000);
    return (vu8)(even | odd);
}

static vi32 wrapped_texels(const struct axis_plan *plan, int row, int tile, int part, int size) {
    vi32 places =
        plan->starts[row][tile] +
        (columns_of(part, plan->mirror) * plan->steps[row][tile] >> (STEP_BITS - TEXEL_BITS));
    vf32 texels = vf_from((places >> TEXEL_BITS) + plan->corner[tile]);
    vf32 turns = vf_from(vi_floor((texels + 0.5F) / (float)size));
    return vi_truncate(texels - turns * (float)size);
}

/* For a tile that no patch can hold: far from the eye's height, its columns are far apart. */
static vu8 fetch_one_by_one(const struct floor_plan *plan, const struct mip *mip, int tile,
                            int part) {
    vu32 texels = {0};
    for (int row = 0; row < TILE_ROWS; row++) {
        vi32 u = wrapped_texels(&plan->axes[0], row, tile, part, mip->width);
        vi32 v = wrapped_texels(&plan->axes[1], row, tile, part, mip->height);
        texels |= (vu32)ribbon_texels(mip, u, v) << 8 * row;
    }
    return (vu8)texels;
}

LANES_INLINE void paint_tile(const struct floor_strips *strips, const struct texture *texture,
                             const uint8_t *shade, const struct floor_plan *plan,
                             const struct paired_rows rows[2], int index, int tile,
                             vu8 *restrict const tiles[BLOCK_BEAMS]) {
    const struct mip *mip = &texture->mips[plan->mip[index]];
    size_t ribbon = (unsigned)plan->axes[0].corner[index] / PATCH_STEP;
    size_t line = ribbon * (size_t)(mip->height + PATCH_SIDE) + plan->axes[1].corner[index];
    const uint8_t *patch = mip->ribbons + line * PATCH_SIDE;
    int patch_rows = plan->axes[1].extent[index];
    bool fits = patch_rows <= PATCH_SIDE && plan->axes[0].extent[index] <= PATCH_SIDE;
#pragma GCC unroll 4
    for (int part = 0; part < BLOCK_BEAMS; part++) {
        const struct floor_part *share = &strips->parts[part];
        if (BLOCK_BEAMS > 1 && !range_has(share->touched, tile)) {
            continue;
        }
        vu8 pixels = __builtin_expect(fits, 1)
                         ? vb_lookup_twice(patch, patch_rows * PATCH_SIDE, shade,
                                           patch_indices(rows, index, part))
                         : vb_lookup(shade, fetch_one_by_one(plan, mip, index, part));
        if (__builtin_expect(plan->fade[index], 0)) {
            pixels &= dither_survivors(dither_tile(), vb_all((uint8_t)plan->fade[index]));
        }
        if (!range_has(share->filled, tile)) {
            pixels = tiles[part][tile] | (pixels & tile_coverage(share->packet, tile));
        }
        tiles[part][tile] = pixels;
    }
}

static void paint_floor(const struct view *view, const struct floor_strips *strips, int column,
                        vu8 *restrict const tiles[BLOCK_BEAMS]) {
    const struct floor_mapping mapping = map_floor(view, strips->surface, column);
    const struct floor_strips own = *strips;
    const uint8_t *shades = shade_tables(view);
    for (int first = own.touched.first; first < own.touched.end; first += LANES) {
        struct floor_plan plan;
        plan_floor(&plan, view, &mapping, first);
        struct paired_rows rows[2];
        pair_rows(&rows[0], &plan.axes[0]);
        pair_rows(&rows[1], &plan.axes[1]);
        int count = int_min(own.touched.end - first, LANES);
        for (int index = 0; index < count; index++) {
            paint_tile(&own, mapping.picture.texture, shades + plan.shade[index], &plan, rows,
                       index, first + index, tiles);
        }
    }
}

LANES_INLINE void add_part(struct floor_strips *strips, int part, const struct packet *packet) {
    struct tile_range touched = {packet_first_tile(packet), packet_end_tile(packet)};
    strips->parts[part] = (struct floor_part){.packet = packet, .touched = touched};
    /* With a whole block to a vector, coverage is cheaper to apply than to test for. */
    if (BLOCK_BEAMS > 1) {
        strips->parts[part].filled =
            (struct tile_range){(vi_greatest(packet->top) + TILE_ROWS - 1) / TILE_ROWS,
                                vi_least(packet->bottom) / TILE_ROWS};
    }
    strips->touched.first = int_min(touched.first, strips->touched.first);
    strips->touched.end = int_max(touched.end, strips->touched.end);
}

/* Takes from a list the first packet that is of the same surface, and near the same rows. */
static void take_matching(struct floor_strips *strips, int part, struct packet **list) {
    for (; *list; list = &(*list)->next_floor) {
        const struct packet *packet = *list;
        if (surfaces_match(&packet->surface, strips->surface) &&
            packet_first_tile(packet) <= strips->touched.end &&
            packet_end_tile(packet) >= strips->touched.first) {
            add_part(strips, part, packet);
            *list = packet->next_floor;
            return;
        }
    }
}

void paint_floors(const struct view *view, int column, struct packet *lists[BLOCK_BEAMS],
                  vu8 *const tiles[BLOCK_BEAMS]) {
    for (int part = 0; part < BLOCK_BEAMS; part++) {
        for (const struct packet *packet = lists[part]; packet; packet = packet->next_floor) {
            struct floor_strips strips = {.surface = &packet->surface,
                                          .touched = {BEYOND_ALL_ROWS, 0}};
            add_part(&strips, part, packet);
            for (int later = part + 1; later < BLOCK_BEAMS; later++) {
                take_matching(&strips, later, &lists[later]);
            }
            paint_floor(view, &strips, column, tiles);
        }
    }
}
