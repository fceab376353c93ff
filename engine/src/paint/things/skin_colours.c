/* Fetching and lighting the texels of skins. */
#include "paint/things/skins.h"

LANES_INLINE const struct skin *skin_at(const struct skins *skins, int32_t first_word) {
    return (const void *)((const int32_t *)skins->list + first_word);
}

/* Four words of each lane's skin. */
LANES_INLINE void read_fours(const void *member, const int32_t *firsts, bool is_one,
                             vi32 words[4]) {
    if (!is_one) {
        vi_gather_fours(member, firsts, words);
        return;
    }
    int32_t own[4];
    memcpy(own, (const int32_t *)member + firsts[0], sizeof own);
#pragma GCC unroll 4
    for (int i = 0; i < 4; i++) {
        words[i] = vi_all(own[i]);
    }
}

/* One of a skin's linear values, over a beam. */
struct linear {
    vf32 level, per_drop; /* the first is on a row with no drop */
    vi32 extra;           /* the word that follows its factors */
};

/* `firsts` are the first words of the lanes' skins, which may all be the same `one`. */
LANES_INLINE struct linear linear_of(const float factors[3], const int32_t *firsts, bool is_one,
                                     vf32 x) {
    vi32 words[4];
    read_fours(factors, firsts, is_one, words);
    return (struct linear){(vf32)words[DEPTH] + x * (vf32)words[X], (vf32)words[DROP], words[3]};
}

LANES_INLINE vf32 linear_at(struct linear linear, float drop, vf32 depth) {
    return (linear.level + drop * linear.per_drop) * depth;
}

/* A model's pictures repeat, so each of their columns has one margin. */
LANES_INLINE vi32 places_at(struct linear u, struct linear v, float drop, vf32 depth) {
    vu16 parts = vh_join(vi_round(linear_at(u, drop, depth)), vi_round(linear_at(v, drop, depth)));
    vu32 strides = ((vu32)u.extra << 16) + (LINE_MARGIN << 16 | 1);
    return vh_dot(vh_scale(parts, (vu16)u.extra), (vu16)strides);
}

LANES_INLINE vi32 texels_at(const struct skins *skins, const int32_t *firsts, bool is_one,
                            const int32_t *places) {
    return is_one ? vi_gather_halves(skin_at(skins, *firsts)->texels, places)
                  : vi_gather_through((const void *)&skins->list->texels, firsts, places);
}

/* Each light is placed so that the product falls in its channel's place in a colour word. */
LANES_INLINE vi32 lit_texels(vi32 texels, vi32 lights) {
    const uint32_t red_blue = (uint32_t)LAYER_CHANNEL_MAX << RED_SHIFT | LAYER_CHANNEL_MAX;
    const int green_place = 5;
    vu16 tops = ((vu16)vi_low_half_twice(texels) * vh_join(vi_all(1), vi_all(1 << 11))) & 0xF800;
    vu16 green = vh_scale((vu16)(texels & 0x07E0), (vu16)(lights >> (GREEN_SHIFT - green_place)));
    return (vi32)(((vu32)vh_scale(tops, (vu16)((vu32)lights & red_blue)) & red_blue) |
                  (vu32)green << GREEN_SHIFT);
}

/* ---- As they are filled ---- */

/* In each column, at the middle of a group of rows. */
LANES_INLINE vi32 mips_in_group(const struct skins *skins, const struct part *part, vf32 x,
                                vf32 drop) {
    const struct skin *skin = skin_at(skins, part->colour >> SKIN_SHIFT);
    const vf32 values[2] = {skin->u[DEPTH] + drop * skin->u[DROP] + x * skin->u[X],
                            skin->v[DEPTH] + drop * skin->v[DROP] + x * skin->v[X]};
    const vf32 gains[3][2] = {{vf_all(skin->u[X]), vf_all(skin->u[DROP])},
                              {vf_all(skin->v[X]), vf_all(skin->v[DROP])},
                              {vf_all(part->per_x), vf_all(part->per_drop)}};
    vu16 both = (vu16)vi_all(skin->sizes);
    const vf32 sizes[2] = {vf_from(vh_high(both)), vf_from(vh_low(both))};
    vf32 nearness = part->nearness + drop * part->per_drop;
    vf32 squares = squared_step(skins, values, gains, sizes, nearness, drop);
    return vi_clamp(vf_exponent(squares) >> 1, 0,
                    (part->colour & SKIN_MIPS_MASK) >> SKIN_MIPS_SHIFT);
}

static void cut_holes(const struct skins *skins, const float *drops, vf32 x, const vi32 *colours,
                      vi32 words[GROUP_ROWS]) {
    vi32 numbers = *colours >> SKIN_SHIFT;
    const int32_t *firsts = in_memory(&numbers);
    struct linear u = linear_of(skins->list->u, firsts, false, x);
    struct linear v = linear_of(skins->list->v, firsts, false, x);
    for (int i = 0; i < GROUP_ROWS; i++) {
        vi32 places = places_at(u, v, drops[i], 1 / (vf32)words[i]);
        vi32 texels = texels_at(skins, firsts, false, in_memory(&places));
        words[i] = vi_drop(vi_equal(texels & UINT16_MAX, vi_all(GAP)), words[i]);
    }
}

void skins_fill_uneven(const struct skins *skins, const struct band *band, const struct part *part,
                       int first_row) {
    const float *drops = band->view->row_drops + first_row;
    vi32 *depths = part->depths + first_row;
    vi32 *colours = part->colours + first_row;
    vi32 words[GROUP_ROWS];
    vmask shows = mask_none();
    part_words(part, drops, words);
#pragma GCC unroll 4
    for (int i = 0; i < GROUP_ROWS; i++) {
        shows |= vi_less(depths[i], words[i]);
    }
    if (!mask_any(shows)) {
        return;
    }
    vf32 x = band->beams[part->beam].x;
    vi32 colour = vi_all(part->colour);
    if (part->colour & SKIN_MIPS_MASK) {
        vi32 mips = mips_in_group(skins, part, x, vf_spread(drops + GROUP_ROWS / 2));
        colour += (vi32)vh_dot((vu16)mips, (vu16)vi_all(SKIN_WORDS << SKIN_SHIFT));
    }
    if (part->colour & SKIN_HAS_HOLES) {
        cut_holes(skins, drops, x, &colour, words);
    }
#pragma GCC unroll 4
    for (int i = 0; i < GROUP_ROWS; i++) {
        layer_plot(depths + i, colours + i, words[i], colour);
    }
}

/* ---- Later ---- */

/* The rows of a tile in which skins show. */
struct skinned_rows {
    vi32 words[TILE_ROWS]; /* of colour; 0 in lanes that have no skin */
    int numbers[TILE_ROWS];
    int count;
    int32_t one; /* the word that they all have, if they do */
};

LANES_INLINE vi32 tinted_lights(const struct skins *skins, const int32_t *firsts, bool is_one,
                                vf32 x, float drop, vf32 depth) {
    vf32 steps[CHANNELS];
#pragma GCC unroll 3
    for (int c = 0; c < CHANNELS; c++) {
        steps[c] = linear_at(linear_of(skins->tints->channels[c], firsts, is_one, x), drop, depth);
    }
    return join_channels(steps);
}

/* In short loops, so that the processor can overlap one row's long sums with the next's. Near
 * things have large triangles, and with only one skin nothing but texels need be gathered. */
LANES_INLINE void colour_rows(const struct skins *restrict skins, const float *drops,
                              const struct layer_column *column, vf32 x,
                              const struct skinned_rows *rows, bool is_one, bool has_tints) {
    const int32_t one = rows->one >> SKIN_SHIFT;
    int32_t firsts[TILE_ROWS][LANES];
    int32_t places[TILE_ROWS][LANES];
    vf32 depths[TILE_ROWS];
    vi32 lights[TILE_ROWS];
    for (int i = 0; i < rows->count; i++) {
        depths[i] = 1 / (vf32)column->depths[rows->numbers[i]];
        vi_store(firsts[i], rows->words[i] >> SKIN_SHIFT);
    }
    for (int i = 0; i < rows->count; i++) {
        const int32_t *own = is_one ? &one : firsts[i];
        struct linear u = linear_of(skins->list->u, own, is_one, x);
        struct linear v = linear_of(skins->list->v, own, is_one, x);
        vi_store(places[i], places_at(u, v, drops[rows->numbers[i]], depths[i]));
        lights[i] = v.extra;
    }
    for (int i = 0; has_tints && i < rows->count; i++) {
        vi32 tinted = tinted_lights(skins, is_one ? &one : firsts[i], is_one, x,
                                    drops[rows->numbers[i]], depths[i]);
        vmask is_plain = vi_equal(rows->words[i] & SKIN_IS_TINTED, vi_all(0));
        lights[i] = is_one ? tinted : vi_select(is_plain, lights[i], tinted);
    }
    vi32 *restrict colours = column->colours;
    for (int i = 0; i < rows->count; i++) {
        vi32 texels = texels_at(skins, is_one ? &one : firsts[i], is_one, places[i]);
        vi32 *to = &colours[rows->numbers[i]];
        *to = vi_select(vi_equal(rows->words[i], vi_all(0)), *to, lit_texels(texels, lights[i]));
    }
}

/* Returns all the bits that any of their words has. */
LANES_INLINE vi32 find_skinned_rows(struct skinned_rows *rows, const struct layer_column *column,
                                    int first_row) {
    vi32 any = vi_all(0);
    vi32 all = vi_all(-1);
    int count = 0;
#pragma GCC unroll 8
    for (int row = first_row; row < first_row + TILE_ROWS; row++) {
        vi32 colours = column->colours[row];
        vmask lanes = vi_less(vi_all(0), vi_min(column->depths[row], colours & IS_SKIN));
        rows->words[count] = vi_keep(lanes, colours);
        rows->numbers[count] = row;
        any |= rows->words[count];
        all &= vi_select(lanes, colours, all);
        count += mask_any(lanes);
    }
    rows->count = count;
    int32_t one = vi_greatest(any);
    vmask differs = vi_less(vi_all(0), any) & vi_less(all, vi_all(one));
    rows->one = mask_any(differs) ? 0 : one;
    return any;
}

void skins_colour_column(const struct skins *skins, const struct view *view,
                         const struct layer_column *column, const struct beam *beam) {
    const float *drops = view->row_drops;
    vf32 x = beam->x;
    int end = skins->count > 1 ? view->picture->height : 0;
    for (int row = 0; (row = tiles_next(&column->plotted, row, end)) < end; row += TILE_ROWS) {
        struct skinned_rows rows;
        vi32 any = find_skinned_rows(&rows, column, row);
        bool has_tints = mask_any(vi_less(vi_all(0), any & SKIN_IS_TINTED));
        if (rows.one && has_tints) {
            colour_rows(skins, drops, column, x, &rows, true, true);
        } else if (rows.one) {
            colour_rows(skins, drops, column, x, &rows, true, false);
        } else if (has_tints) {
            colour_rows(skins, drops, column, x, &rows, false, true);
        } else {
            colour_rows(skins, drops, column, x, &rows, false, false);
        }
    }
}
