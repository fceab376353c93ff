#include "paint/surfaces/land.h"

#include "paint/light/air.h"
#include "paint/light/lamplight.h"
#include "paint/surfaces/fetching.h"

enum {
    ROWS_AT_ONCE = 4,
    LAMP_SPACING = 16, /* rows between samples of lamplight on a tall strip */
    EVEN_ROWS = 3,     /* a strip that has no more takes one sample */
    /* Lander's tiles are dark until their row is added, so lamps add this share of grey too. */
    LAMP_GREY = WHOLE_SHARE / 5,
};
static const float LEAST_SCALED_NEARNESS = 4;
static const float LANDER_FULL_CHANNEL = 15;

/* ---- Into the sheet ---- */

/* Which lanes a packet has on each row in turn. Its numbers are biased so that one signed
 * comparison tests both ends. */
struct cover {
    vu32 offset;
    vi32 end;
};

LANES_INLINE struct cover cover_from(const struct packet *packet, int row) {
    return (struct cover){(vu32)(row - packet->top) + (uint32_t)INT32_MIN,
                          vi_max(packet->bottom - packet->top, vi_all(0)) + INT32_MIN};
}

LANES_INLINE void plot_row(vi32 *to, struct cover *cover, vi32 words) {
    *to = vi_select(vi_less((vi32)cover->offset, cover->end), words, *to);
    cover->offset += 1;
}

LANES_INLINE void plot_strips(const struct packet *packet, const float *drops,
                              vi32 *restrict words) {
    struct cover cover = cover_from(packet, packet->first_row);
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

/* Each channel is put in the middle of its lumel's step, so that rounding cannot carry it out. */
LANES_INLINE struct glow glow_on(struct lamplight *lamps, const struct beam *beam,
                                 const struct packet *packet, vi32 rows) {
    const struct view *view = lamps->view;
    vf32 drop = row_place_at(view, vf_from(rows) + 0.5F).drop;
    const struct probes probes = {{beam->ray[0], beam->ray[1], ray_rise(view, beam, drop)},
                                  packet->nearness + drop * packet->slope,
                                  packet_lanes(packet)};
    struct glow glow;
    lamplight_at(lamps, &probes, &glow);
    return (struct glow){(vh_add(glow.red_blue, (vu16){0} + 0x80) & 0xFF00) | 0x80,
                         (vh_add(glow.shut_green, (vu16){0} + 0x80) & 0xFF00) | 0x80};
}

LANES_INLINE void plot_glow(const struct packet *packet, struct glow glow, struct glow step,
                            int first_row, int end_row, vi32 *restrict lumels) {
    struct cover cover = cover_from(packet, first_row);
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

/* Lamplight is sampled at a strip's ends, and on every LAMP_SPACING rows between. */
static void plot_lamplight(struct lamplight *lamps, const struct beam *beam,
                           const struct packet *packet, vi32 *lumels) {
    vmask is_tall = vi_less(packet->top + EVEN_ROWS, packet->bottom);
    vi32 last = vi_select(is_tall, packet->bottom - 1, packet->top);
    vi32 from = packet->top;
    struct glow glow = glow_on(lamps, beam, packet, from);
    if (!mask_any(is_tall)) {
        plot_glow(packet, glow, (struct glow){0}, packet->first_row, packet->end_row, lumels);
        return;
    }
    for (int row = packet->first_row, end = 0; row < packet->end_row; row = end) {
        end = (row | (LAMP_SPACING - 1)) + 1;
        vi32 to = vi_max(vi_min(vi_all(end), last), packet->top);
        struct glow next = glow_on(lamps, beam, packet, to);
        vu16 share = (vu16)vi_low_half_twice(
            vi_truncate((float)UINT16_MAX / vf_from(vi_max(to - from, vi_all(1)))));
        struct glow step = {vh_scale(next.red_blue, share) - vh_scale(glow.red_blue, share),
                            vh_scale(next.shut_green, share) - vh_scale(glow.shut_green, share)};
        vu16 before = (vu16)vi_low_half_twice(from - row);
        glow.red_blue -= step.red_blue * before;
        glow.shut_green -= step.shut_green * before;
        plot_glow(packet, glow, step, row, int_min(end, packet->end_row), lumels);
        glow = next;
        from = to;
    }
}

static void fill_sheet(const struct paint_slice *slice, struct lamplight *lamps) {
    struct land_sheet *sheet = slice->land;
    int first_row = BEYOND_ALL_ROWS;
    int end_row = 0;
    for (int number = 0; number < ROW_BEAMS; number++) {
        struct beam *beam = &slice->beams[number];
        for (struct packet **link = &beam->strips; *link;) {
            struct packet *packet = *link;
            if (packet->surface.kind != SURFACE_LAND) {
                link = &packet->next;
                continue;
            }
            *link = packet->next;
            packet_measure(packet);
            plot_strips(packet, slice->view->row_drops, &sheet->words[0][0] + number);
            if (lamps && packet->first_row < packet->end_row) {
                plot_lamplight(lamps, beam, packet, &sheet->lumels[0][0] + number);
            }
            first_row = int_min(first_row, packet->first_row);
            end_row = int_max(end_row, packet->end_row);
        }
    }
    sheet->first_row = first_row & -TILE_ROWS;
    sheet->end_row = whole_blocks(end_row, TILE_ROWS);
}

void land_empty(struct land_sheet *sheet) {
    if (sheet->first_row < sheet->end_row) {
        memset(sheet->words + sheet->first_row, 0,
               (size_t)(sheet->end_row - sheet->first_row) * sizeof *sheet->words);
    }
    sheet->end_row = 0;
}

/* ---- Out of it ---- */

/* What changes with the distance s is far + gain / (s + half): the light of a landscape with a
 * picture, or the grey that Lander's row adds to its own colours. */
struct land_curve {
    float far, gain, half;
};

static struct land_curve curve_of(const struct view *view, bool is_landers) {
    const struct atmosphere *air = &view->world->atmosphere;
    if (is_landers) {
        float at_eye = land_rows_above_first(air) * (WHOLE_SHARE / LANDER_FULL_CHANNEL);
        float part = LAND_HALVING_DEPTH * view->least_sight_nearness;
        return (struct land_curve){-at_eye * part, at_eye * LAND_HALVING_DEPTH * (1 + part),
                                   LAND_HALVING_DEPTH};
    }
    if (!view_is_lit(view)) {
        return (struct land_curve){LIGHT_ONE, 0, 1};
    }
    float light = air->light * (1 - air->land_shade) * LIGHT_ONE;
    return (struct land_curve){light * (1 - view->dimming),
                               light * view->dimming * view->dimming_distance,
                               view->dimming_distance};
}

LANES_INLINE vrow curve_at(struct land_curve curve, const vf32 sights[ROW_BEAMS], uint16_t most) {
    vi32 values[ROW_BEAMS];
#pragma GCC unroll 2
    for (int beam = 0; beam < ROW_BEAMS; beam++) {
        values[beam] = vi_round(curve.far + curve.gain / (sights[beam] + curve.half));
    }
    return vr_min(vr_pack(values), vr_all(most));
}

LANES_INLINE vrow halves_of(const vi32 words[ROW_BEAMS], bool is_high) {
    vi32 halves[ROW_BEAMS];
#pragma GCC unroll 2
    for (int beam = 0; beam < ROW_BEAMS; beam++) {
        halves[beam] = is_high ? vh_high((vu16)words[beam]) : vh_low((vu16)words[beam]);
    }
    return vr_pack(halves);
}

/* `lumels` is null where there are no lamps. */
LANES_INLINE struct channels light_row(vrow colours, vrow curve, const vi32 *lumels,
                                       bool is_landers) {
    vrow own = is_landers ? vr_all(LIGHT_ONE) : curve;
    vrow light[CHANNELS] = {own, own, own};
    if (lumels) {
        vrow shut_red = halves_of(lumels, true);
        vrow green_blue = halves_of(lumels, false);
        const vrow added[CHANNELS] = {shut_red << 8, green_blue & 0xFF00, green_blue << 8};
        own -= vr_scale(own, shut_red & 0xFF00);
        curve -= vr_scale(curve, shut_red & 0xFF00);
#pragma GCC unroll 3
        for (int c = 0; c < CHANNELS; c++) {
            light[c] = vr_min(own + (added[c] >> 1), vr_all(INT16_MAX));
        }
    }
    struct channels lit =
        lumels || !is_landers ? channels_lit(colours, light) : channels_of(colours);
#pragma GCC unroll 3
    for (int c = 0; is_landers && c < CHANNELS; c++) {
        vrow grey = vr_share(curve, vr_all(FULL_CHANNELS[c]));
        if (lumels) {
            grey += vr_share(vr_signed_max(light[c] - LIGHT_ONE, vr_all(0)), vr_all(LAMP_GREY));
        }
        lit.values[c] =
            lumels ? vr_min(lit.values[c] + grey, vr_all(INT16_MAX)) : lit.values[c] + grey;
    }
    return lit;
}

/* The words are in the order of their nearness, and an empty one is taken for the nearest. */
LANES_INLINE float least_nearness_in(const struct land_sheet *sheet, int first_row) {
    const vi32 *words = sheet->words[first_row];
    vi32 least = vi_all(INT32_MAX);
#pragma GCC unroll 8
    for (int i = 0; i < TILE_ROWS * ROW_BEAMS; i++) {
        least = vi_min(least, (vi32)((vu32)words[i] + INT32_MAX));
    }
    return land_nearness((vi32)((vu32)vi_all(vi_least(least)) ^ (uint32_t)INT32_MIN))[0];
}

LANES_INLINE void paint_tile(struct air_tile *tile, const struct paint_slice *slice,
                             struct land_curve curve, int first_row, enum air_depth depth,
                             bool is_landers, bool has_lamps) {
    const struct land_sheet sheet = *slice->land;
    air_move(tile, slice, first_row, depth);
    for (int row = 0; row < TILE_ROWS; row++) {
        const vi32 *words = sheet.words[first_row + row];
        struct air_row own;
#pragma GCC unroll 2
        for (int beam = 0; beam < ROW_BEAMS; beam++) {
            own.sights[beam] = air_sight(tile, row, land_nearness(words[beam]));
        }
        own.alphas = halves_of(words, true);
        own.lit = light_row(halves_of(words, false),
                            curve_at(curve, own.sights, is_landers ? WHOLE_SHARE : LIGHT_ONE),
                            has_lamps ? sheet.lumels[first_row + row] : NULL, is_landers);
        air_put(tile, row, &own, vr_all(GAP), depth, false);
    }
}

LANES_INLINE void paint_sheet(const struct paint_slice *slice, bool is_landers, bool has_lamps) {
    const struct land_curve curve = curve_of(slice->view, is_landers);
    struct air_tile tile;
    air_begin(&tile, slice);
    for (int row = slice->land->first_row; row < slice->land->end_row; row += TILE_ROWS) {
        if (air_depth_of(slice->view, least_nearness_in(slice->land, row), row) == AIR_FADING) {
            paint_tile(&tile, slice, curve, row, AIR_FADING, is_landers, has_lamps);
        } else {
            paint_tile(&tile, slice, curve, row, AIR_FOGGY, is_landers, has_lamps);
        }
        slice->tile_bits[(unsigned)row / RUN_ROWS][TILES_WRITTEN] |= tile_bit(row);
    }
}

void paint_land(const struct paint_slice *slice) {
    const struct view *view = slice->view;
    const struct look look = {.normal = {0, 0, 1}, .is_curved = true, .is_land = true};
    struct lamplight lamps;
    bool has_lamps = view->lights && lamplight_begin(&lamps, slice, &look);
    bool is_landers = view_is_lit(view) && !view->world->landscape->has_picture;
    fill_sheet(slice, has_lamps ? &lamps : NULL);
    mark_land(slice, &look);
    if (is_landers && has_lamps) {
        paint_sheet(slice, true, true);
    } else if (is_landers) {
        paint_sheet(slice, true, false);
    } else if (has_lamps) {
        paint_sheet(slice, false, true);
    } else {
        paint_sheet(slice, false, false);
    }
}
