/* From the landscape's strips to its sheet. */
#include "paint/surfaces/land.h"

enum {
    ROWS_AT_ONCE = 4,
    LAMP_SPACING = 16, /* rows between samples of lamplight on a tall strip */
    EVEN_ROWS = 6,     /* a strip that has no more takes one sample, at its middle */
};
static const float LEAST_SCALED_NEARNESS = 4;

LANES_INLINE void plot_row(vi32 *to, struct row_cover *cover, vi32 words) {
    *to = vi_select(row_cover_next(cover), words, *to);
}

LANES_INLINE void plot_strips(const struct packet *packet, const float *drops,
                              vi32 *restrict words) {
    struct row_cover cover = row_cover_from(packet->top, packet->bottom, packet->first_row);
    vf32 at_no_drop = packet->nearness * LAND_NEARNESS_SCALE;
    vf32 slope = packet->slope * LAND_NEARNESS_SCALE;
    vi32 colours = packet->colour;
    for (ptrdiff_t row = packet->first_row, end = packet->end_row; row < end; row += ROWS_AT_ONCE) {
#pragma GCC unroll 4
        for (ptrdiff_t at = row; at < row + ROWS_AT_ONCE; at++) {
            vf32 nearness = vf_max(at_no_drop + drops[at] * slope, vf_all(LEAST_SCALED_NEARNESS));
            vi32 code = (vi32)((vu32)nearness << LAND_CODE_SHIFT) & ~UINT16_MAX;
            plot_row(&words[at * ROW_BEAMS], &cover, code | colours);
        }
    }
}

/* ---- Lamplight ---- */

/* Some rows of a packet's strips, and the sample at their far end. The one before it is at their
 * start, unless they are even. */
struct piece {
    const struct packet *packet;
    int first_row, end_row;
    int sample;
    bool is_even;
};

/* Pieces that wait for their samples to be taken together. */
struct pieces {
    vi32 rows[MAX_PROBES];
    const struct packet *probed[MAX_PROBES];
    struct piece list[MAX_PROBES];
    int count, probe_count;
    struct lamplight *lamps;
    const struct beam *beam;
    vi32 *lumels;
};

/* Puts each channel in the middle of a lumel's step, so that rounding cannot carry it out. */
LANES_INLINE vu16 in_middle(vu16 channels) {
    const uint16_t half_step = 0x80;
    return (vh_add(channels, (vu16){0} + half_step) & 0xFF00) | half_step;
}

LANES_INLINE struct glow glow_in_middle(struct glow glow) {
    return (struct glow){in_middle(glow.red_blue), in_middle(glow.shut_green)};
}

LANES_INLINE void plot_glow(const struct packet *packet, struct glow glow, struct glow step,
                            int first_row, int end_row, vi32 *restrict lumels) {
    struct row_cover cover = row_cover_from(packet->top, packet->bottom, first_row);
    for (ptrdiff_t row = first_row; row < end_row; row += ROWS_AT_ONCE) {
#pragma GCC unroll 4
        for (ptrdiff_t at = row; at < row + ROWS_AT_ONCE; at++) {
            plot_row(&lumels[at * ROW_BEAMS], &cover,
                     (vi32)(glow.red_blue >> 8 | (glow.shut_green & 0xFF00)));
            glow.red_blue += step.red_blue;
            glow.shut_green += step.shut_green;
        }
    }
}

LANES_INLINE void plot_piece(const struct pieces *pieces, const struct piece *piece,
                             const struct glow *glows) {
    struct glow next = glow_in_middle(glows[piece->sample]);
    if (piece->is_even) {
        plot_glow(piece->packet, next, (struct glow){0}, piece->first_row, piece->end_row,
                  pieces->lumels);
        return;
    }
    struct glow glow = glow_in_middle(glows[piece->sample - 1]);
    vi32 from = pieces->rows[piece->sample - 1];
    vf32 length = vf_from(vi_max(pieces->rows[piece->sample] - from, vi_all(1)));
    vu16 share = (vu16)vi_low_half_twice(vi_truncate((float)UINT16_MAX / length));
    struct glow step = {vh_scale(next.red_blue, share) - vh_scale(glow.red_blue, share),
                        vh_scale(next.shut_green, share) - vh_scale(glow.shut_green, share)};
    vu16 before = (vu16)vi_low_half_twice(from - piece->first_row);
    glow.red_blue -= step.red_blue * before;
    glow.shut_green -= step.shut_green * before;
    plot_glow(piece->packet, glow, step, piece->first_row, piece->end_row, pieces->lumels);
}

/* In short loops, so that the processor can overlap one's divisions with the next's. */
LANES_INLINE void aim_probes(struct probes *restrict probes, const struct pieces *pieces) {
    const struct view *view = pieces->lamps->view;
    const struct beam *beam = pieces->beam;
    vf32 drops[MAX_PROBES];
    for (int i = 0; i < pieces->probe_count; i++) {
        drops[i] = row_place_at(view, vf_from(pieces->rows[i]) + 0.5F).drop;
    }
    for (int i = 0; i < pieces->probe_count; i++) {
        const struct packet *packet = pieces->probed[i];
        const vf32 ray[3] = {beam->ray[0], beam->ray[1], ray_rise(view, beam, drops[i])};
        probes[i] =
            probes_at(view, ray, packet->nearness + drops[i] * packet->slope, packet_lanes(packet));
    }
}

static void plot_pieces(struct pieces *pieces) {
    struct probes probes[MAX_PROBES];
    struct glow glows[MAX_PROBES];
    aim_probes(probes, pieces);
    lamplight_at(pieces->lamps, probes, pieces->probe_count, glows);
    for (int i = 0; i < pieces->count; i++) {
        plot_piece(pieces, &pieces->list[i], glows);
    }
    pieces->count = 0;
    pieces->probe_count = 0;
}

LANES_INLINE int add_probes(struct pieces *pieces, const struct packet *packet, vi32 rows) {
    pieces->rows[pieces->probe_count] = rows;
    pieces->probed[pieces->probe_count] = packet;
    return pieces->probe_count++;
}

/* Lamplight is sampled at a strip's ends, and on every LAMP_SPACING rows between. */
LANES_INLINE void add_pieces(struct pieces *pieces, const struct packet *packet) {
    vmask is_tall = vi_less(packet->top + EVEN_ROWS, packet->bottom);
    bool is_even = !mask_any(is_tall);
    vi32 middle = (packet->top + packet->bottom - 1) >> 1;
    vi32 top = vi_select(is_tall, packet->top, middle);
    vi32 last = vi_select(is_tall, packet->bottom - 1, middle);
    for (int row = packet->first_row, end = 0; row < packet->end_row; row = end) {
        end = is_even ? packet->end_row : (row | (LAMP_SPACING - 1)) + 1;
        if (pieces->probe_count > MAX_PROBES - 2) {
            plot_pieces(pieces);
        }
        if (!is_even && (row == packet->first_row || pieces->probe_count == 0)) {
            add_probes(pieces, packet, vi_max(vi_min(vi_all(row), last), top));
        }
        int sample = add_probes(pieces, packet, vi_max(vi_min(vi_all(end), last), top));
        pieces->list[pieces->count++] =
            (struct piece){packet, row, int_min(end, packet->end_row), sample, is_even};
    }
}

/* ---- The sheet ---- */

static void fill_beam(const struct paint_slice *slice, int number, struct pieces *pieces) {
    struct land_sheet *sheet = slice->land;
    for (struct packet *packet = slice->beams[number].land; packet; packet = packet->next) {
        packet_measure(packet);
        plot_strips(packet, slice->view->row_drops, land_words(sheet, 0, number));
        if (pieces->lamps) {
            add_pieces(pieces, packet);
        }
        sheet->first_row = int_min(sheet->first_row, packet->first_row);
        sheet->end_row = int_max(sheet->end_row, packet->end_row);
    }
}

void land_fill(const struct paint_slice *slice) {
    struct land_sheet *sheet = slice->land;
    struct lamplight lamps;
    sheet->has_lamps = slice->view->lights && lamplight_begin(&lamps, slice, &LAND_LOOK);
    struct pieces pieces;
    pieces.count = 0;
    pieces.probe_count = 0;
    pieces.lamps = sheet->has_lamps ? &lamps : NULL;
    sheet->first_row = BEYOND_ALL_ROWS;
    for (int number = 0; number < ROW_BEAMS; number++) {
        pieces.beam = &slice->beams[number];
        pieces.lumels = &sheet->lumels[0][0] + number;
        fill_beam(slice, number, &pieces);
        if (pieces.count > 0) {
            plot_pieces(&pieces);
        }
    }
    sheet->first_row &= -TILE_ROWS;
    sheet->end_row = whole_blocks(sheet->end_row, TILE_ROWS);
}

void land_empty(struct land_sheet *sheet) {
    if (sheet->first_row < sheet->end_row) {
        memset(sheet->words + sheet->first_row, 0,
               (size_t)(sheet->end_row - sheet->first_row) * sizeof *sheet->words);
    }
    sheet->end_row = 0;
}
