/* The landscape. Its strips are many and short, so each only leaves its colour and its nearness in
 * a sheet of words, and whole rows of those are lit together. */
#include "paint/light/shading.h"
#include "paint/surfaces/fetching.h"

/* A word's upper half is a nearness as a small float, which has 32 octaves from LEAST_OCTAVE. */
enum {
    LEAST_OCTAVE = -14,
    LEAST_BITS = (FLOAT_EXPONENT_BIAS + LEAST_OCTAVE) << FLOAT_MANTISSA_BITS,
    CODE_SHIFT = 4,
    HALF_STEP = 1 << (15 - CODE_SHIFT),
    ROWS_AT_ONCE = 4,
    LIT_ROWS = 32, /* at a time: each has a shade of its own, and they should stay in the cache */
};
static const float LEAST_NEARNESS = 2.0F / (1 << -LEAST_OCTAVE);

LANES_INLINE void plot_strips(const struct packet *packet, const float *drops,
                              vi32 *restrict words) {
    /* Biased so that one signed comparison tests both ends. */
    vi32 offset = (vi32)((vu32)(packet->first_row - packet->top) + (uint32_t)INT32_MIN);
    vi32 end = vi_max(packet->bottom - packet->top, vi_all(0)) + INT32_MIN;
    for (int row = packet->first_row; row < packet->end_row; row += ROWS_AT_ONCE) {
#pragma GCC unroll 4
        for (ptrdiff_t at = row; at < row + ROWS_AT_ONCE; at++) {
            vf32 nearness =
                vf_max(packet->nearness + drops[at] * packet->slope, vf_all(LEAST_NEARNESS));
            vi32 code = (vi32)(((vu32)nearness - LEAST_BITS) << CODE_SHIFT) & ~UINT16_MAX;
            words[at * ROW_BEAMS] =
                vi_select(vi_less(offset, end), code | packet->colour, words[at * ROW_BEAMS]);
            offset = (vi32)((vu32)offset + 1);
        }
    }
}

static void take_run(struct run *run, vi32 (*land)[ROW_BEAMS]) {
    for (int row = run->first_row; row < run->end_row; row++) {
        vi32 colours[ROW_BEAMS];
        vmask empty[ROW_BEAMS];
#pragma GCC unroll 2
        for (int beam = 0; beam < ROW_BEAMS; beam++) {
            vi32 words = land[row][beam];
            vi32 bits =
                (vi32)((vu32)(words & ~UINT16_MAX) >> CODE_SHIFT) + (LEAST_BITS + HALF_STEP);
            land[row][beam] = vi_all(0);
            colours[beam] = words & UINT16_MAX;
            empty[beam] = vi_equal(words, vi_all(0));
            run->nearness[run_place(row)][beam] =
                vf_select(empty[beam], vf_all(NEAREST), (vf32)bits);
        }
        vrow gaps = row_of_masks(empty);
        run->texels[run_place(row)] = vr_pack(colours);
        run->alphas[run_place(row)] = ~gaps & SOLID;
        run->partial_tiles |= vr_any(gaps) ? tile_bit(row) : 0;
    }
}

void paint_land(const struct paint_slice *slice, vi32 (*land)[ROW_BEAMS]) {
    const struct view *view = slice->view;
    const struct atmosphere *air = &view->world->atmosphere;
    int first_row = BEYOND_ALL_ROWS;
    int end_row = 0;
    for (int beam = 0; beam < ROW_BEAMS; beam++) {
        for (const struct packet *packet = slice->beams[beam].strips; packet;
             packet = packet->next) {
            if (packet->surface.kind == SURFACE_LAND) {
                plot_strips(packet, view->row_drops, &land[0][0] + beam);
                first_row = int_min(first_row, packet->first_row);
                end_row = int_max(end_row, packet->end_row);
            }
        }
    }
    const struct look look = {.light = {.ambient = air->light * (1 - air->land_shade)},
                              .normal = {0, 0, 1},
                              .takes_lamps = true,
                              .is_curved = true,
                              .is_land = true,
                              .is_landers = !view->world->landscape->has_picture};
    struct lighting lighting;
    lighting_begin(&lighting, slice, &look);
    for (int row = first_row;
         run_begin(slice->run, row, int_min((row | (LIT_ROWS - 1)) + 1, end_row));
         row = slice->run->end_row) {
        take_run(slice->run, land);
        paint_marks(slice, &look, NULL);
        shade_pixels(&lighting);
    }
}
