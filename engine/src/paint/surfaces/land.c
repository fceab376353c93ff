/* From the landscape's sheet to the chunky buffer. */
#include "paint/surfaces/land.h"

#include "light/falloff.h"
#include "paint/light/air.h"
#include "paint/surfaces/fetching.h"

/* Lander's tiles are dark until their row is added, so lamps add this share of grey to them too. */
enum { LAMP_GREY = WHOLE_SHARE / 5 };
static const float LANDER_FULL_CHANNEL = 15;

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

/* With the nearness n, that is far + gain / half - (gain / half^2) / (1 / half + n). */
LANES_INLINE vrow curve_at(struct land_curve curve, const vf32 nearness[ROW_BEAMS], uint16_t most) {
    float per_half = 1 / curve.half;
    float at_eye = curve.far + curve.gain * per_half;
    float loss = curve.gain * per_half * per_half;
    vi32 values[ROW_BEAMS];
#pragma GCC unroll 2
    for (int beam = 0; beam < ROW_BEAMS; beam++) {
        values[beam] = vi_round(at_eye - loss / (per_half + nearness[beam]));
    }
    return vr_min(vr_pack(values), vr_all(most));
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
LANES_INLINE vf32 least_nearness_in(const struct land_sheet *sheet, int first_row) {
    const vi32 *words = sheet->words[first_row];
    vi32 least = vi_all(INT32_MAX);
#pragma GCC unroll 8
    for (int i = 0; i < TILE_ROWS * ROW_BEAMS; i++) {
        least = vi_min(least, (vi32)((vu32)words[i] + INT32_MAX));
    }
    return land_nearness((vi32)((vu32)least ^ (uint32_t)INT32_MIN));
}

LANES_INLINE void paint_tile(struct air_tile *tile, const struct paint_slice *slice,
                             struct land_curve curve, int first_row, enum air_depth depth,
                             bool is_landers, bool has_lamps) {
    vi32(*words)[ROW_BEAMS] = slice->land->words + first_row;
    vi32(*lumels)[ROW_BEAMS] = slice->land->lumels + first_row;
    vrow curves[TILE_ROWS];
    uint16_t most = is_landers ? WHOLE_SHARE : LIGHT_ONE;
    air_move(tile, slice, first_row, depth);
    for (int row = 0; row < TILE_ROWS; row++) {
        vf32 nearness[ROW_BEAMS];
#pragma GCC unroll 2
        for (int beam = 0; beam < ROW_BEAMS; beam++) {
            nearness[beam] = land_nearness_times(words[row][beam], tile->scales[row]);
        }
        curves[row] = curve.gain == 0 ? vr_all((uint16_t)light_clamp(curve.far + 0.5F, 0, most))
                                      : curve_at(curve, nearness, most);
        if (depth != AIR_CLEAR) {
            air_measure(tile, row, nearness, depth);
        }
    }
#pragma GCC unroll 2
    for (int row = 0; row < TILE_ROWS; row++) {
        struct channels lit = light_row(halves_of(words[row], false), curves[row],
                                        has_lamps ? lumels[row] : NULL, is_landers);
        air_put(tile, row, lit, halves_of(words[row], true), vr_all(GAP), depth, false);
    }
}

LANES_INLINE void paint_sheet(const struct paint_slice *slice, bool is_landers, bool has_lamps) {
    const struct land_curve curve = curve_of(slice->view, is_landers);
    struct air_tile tile;
    air_begin(&tile, slice);
    int end = slice->land->end_row;
    for (int row = slice->land->first_row; (row = tiles_seek(slice->hidden, row, end, false)) < end;
         row += TILE_ROWS) {
        enum air_depth depth = air_depth_of(slice->view, least_nearness_in(slice->land, row), row);
        if (depth == AIR_CLEAR) {
            paint_tile(&tile, slice, curve, row, AIR_CLEAR, is_landers, has_lamps);
        } else if (depth == AIR_FOGGY) {
            paint_tile(&tile, slice, curve, row, AIR_FOGGY, is_landers, has_lamps);
        } else {
            paint_tile(&tile, slice, curve, row, AIR_FADING, is_landers, has_lamps);
        }
        tiles_add(&slice->tiles->written, row);
    }
}

void paint_land(const struct paint_slice *slice) {
    const struct view *view = slice->view;
    bool has_lamps = slice->land->has_lamps;
    bool is_landers = view_is_lit(view) && !view->world->landscape->has_picture;
    mark_land(slice, &LAND_LOOK);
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
