#include "paint/light/shading.h"

#include "paint/light/compositing.h"

/* Steps between rows are rounded, so light stays this far within its 15 bits. */
enum { LEAST_LIGHT = 8 };
static const float MOST_LIGHT = (float)(INT16_MAX - LEAST_LIGHT) / LIGHT_ONE;
/* Rows between samples: TILE_ROWS from this focal length, and fewer in smaller frames. */
static const float COARSE_FOCAL = 640;
enum {
    FINE_SPACING = 2,
    HAZE_ROWS = 64, /* that are tested for haze together */
};
/* It leaves a texel as it is too, and lets a grey light be taken times four. */
static const float MOST_AMBIENT = (LIGHT_ONE - 1.0F) / LIGHT_ONE;
/* Lander's tiles are dark until their row is added, so lamps add this share of grey to them too. */
enum { LAND_LAMP_GLOW = WHOLE_SHARE / 5 };
static const float LANDER_FULL_CHANNEL = 15;

void lighting_begin(struct lighting *lighting, const struct paint_slice *slice,
                    const struct look *look) {
    const struct view *view = slice->view;
    const float *added = look->light.added;
    bool is_lit = view_is_lit(view) && !look->glows;
    bool is_landers = is_lit && look->is_landers;
    float focal = view->projection.focal;
    lighting->slice = slice;
    lighting->look = look;
    lighting->patch_parts = -1;
    lighting->ambient = is_lit && !is_landers ? look->light.ambient : 1;
    lighting->dimming = is_lit && !is_landers ? view->dimming : 0;
    lighting->land_glow =
        is_landers ? land_rows_above_first(&view->world->atmosphere) / LANDER_FULL_CHANNEL : -1;
    lighting->spacing = focal >= COARSE_FOCAL       ? TILE_ROWS
                        : 2 * focal >= COARSE_FOCAL ? TILE_ROWS / 2
                                                    : FINE_SPACING;
    lighting->has_lamps = is_lit && look->takes_lamps && view->lights &&
                          lamplight_begin(&lighting->lamps, slice, look);
    lighting->is_tinted = lighting->has_lamps || (is_lit && added[0] + added[1] + added[2] > 0);
    for (int c = 0; c < CHANNELS; c++) {
        int horizon = look->adds ? 0 : colour_channel(view->world->atmosphere.horizon, c);
        lighting->fog_colour[c] = (uint16_t)(horizon * FULL_CHANNELS[c] / CHANNEL_MAX);
    }
}

/* A point of each column of a beam. */
struct spot {
    vf32 nearness;
    struct row_place row;
    vmask lanes; /* that are of use */
};

/* What a shade is made from. Only the first light is set if it is grey. */
struct beam_shade {
    vi32 light[CHANNELS];
    vi32 fog, fade, glow; /* shares; the last is the grey that Lander's row adds */
};

LANES_INLINE vi32 share_of(vf32 part) {
    return vi_round(vf_clamp(part * (float)WHOLE_SHARE, 0, WHOLE_SHARE));
}

LANES_INLINE void add_haze(struct beam_shade *shade, const struct lighting *lighting, vf32 openness,
                           vf32 sight_nearness) {
    const struct view *view = lighting->slice->view;
    vf32 sight = 1 / sight_nearness;
    shade->fog = share_of(view->fog.at_eye + sight * view->fog.per_unit);
    shade->fade = share_of(view->fade.at_eye + sight * view->fade.per_unit);
    if (lighting->land_glow >= 0) {
        shade->glow =
            share_of((1 - sight * view->least_sight_nearness) / (LAND_HALVING_DEPTH + sight) *
                     (openness * (lighting->land_glow * LAND_HALVING_DEPTH)));
    }
}

LANES_INLINE struct beam_shade shade_beam(struct lighting *lighting, int beam,
                                          const struct spot *spot, bool is_tinted, bool is_hazy) {
    const struct view *view = lighting->slice->view;
    vf32 sight_nearness =
        vf_max(spot->nearness * spot->row.scale, vf_all(view->least_sight_nearness));
    vf32 ambient = vf_all(lighting->ambient);
    if (lighting->dimming > 0) {
        ambient *= 1 - lighting->dimming / (1 + view->dimming_distance * sight_nearness);
    }
    ambient = vf_min(ambient, vf_all(MOST_AMBIENT));
    struct glow glow = {.openness = vf_all(1)};
    if (is_tinted && !lighting->has_lamps) {
        for (int c = 0; c < CHANNELS; c++) {
            glow.added[c] = vf_all(lighting->look->light.added[c]);
        }
    } else if (is_tinted && mask_any(spot->lanes)) {
        lamplight_at(&lighting->lamps, beam, spot->nearness, spot->row.drop, spot->lanes, &glow);
    }
    struct beam_shade shade = {0};
#pragma GCC unroll 3
    for (int c = 0; c < CHANNELS; c++) {
        vf32 light = is_tinted ? vf_min(ambient * glow.openness + glow.added[c], vf_all(MOST_LIGHT))
                               : ambient;
        shade.light[c] = vi_round(light * (float)LIGHT_ONE);
    }
    if (is_hazy) {
        add_haze(&shade, lighting, glow.openness, sight_nearness);
    }
    return shade;
}

/* Packs one member of each beam's shade. */
#define PACKED(shades, member)                                                                     \
    vr_pack((const vi32[]){(shades)[0].member, (shades)[ROW_BEAMS - 1].member})

LANES_INLINE void pack_haze(struct shade *shade, const struct lighting *lighting,
                            const struct beam_shade beams[ROW_BEAMS], bool is_tinted) {
    vrow fog = PACKED(beams, fog);
    vrow glow = PACKED(beams, glow);
    shade->fade = PACKED(beams, fade);
#pragma GCC unroll 3
    for (int c = 0; c < CHANNELS; c++) {
        vrow light = shade->light[c];
        vrow clear = vr_all(0);
        if (lighting->land_glow >= 0) {
            vrow lamps = vr_signed_max(light - LIGHT_ONE, vr_all(0));
            clear = vr_share(glow, vr_all(FULL_CHANNELS[c]));
            clear += is_tinted ? vr_share(lamps, vr_all(LAND_LAMP_GLOW)) : vr_all(0);
        }
        shade->haze[c] = clear + vr_share(vr_all(lighting->fog_colour[c]) - clear, fog);
        shade->light[c] = light - vr_share(light, fog);
    }
}

LANES_INLINE void find_shade(struct shade *to, struct lighting *lighting,
                             const struct spot spots[ROW_BEAMS], bool is_tinted, bool is_hazy) {
    struct beam_shade beams[ROW_BEAMS];
#pragma GCC unroll 2
    for (int beam = 0; beam < ROW_BEAMS; beam++) {
        beams[beam] = shade_beam(lighting, beam, &spots[beam], is_tinted, is_hazy);
    }
    struct shade shade;
#pragma GCC unroll 3
    for (int c = 0; c < CHANNELS; c++) {
        shade.light[c] = PACKED(beams, light[c]);
    }
    if (is_hazy) {
        pack_haze(&shade, lighting, beams, is_tinted);
        to->fade = shade.fade;
    }
    int channels = is_tinted || is_hazy ? CHANNELS : 1;
#pragma GCC unroll 3
    for (int c = 0; c < channels; c++) {
        to->light[c] = vr_signed_max(shade.light[c], vr_all(LEAST_LIGHT));
        if (is_hazy) {
            to->haze[c] = shade.haze[c];
        }
    }
}

LANES_INLINE unsigned parts_for(const struct lighting *lighting, vf32 least_sight_nearness) {
    const struct paint_slice *slice = lighting->slice;
    if (slice->run->blends ||
        mask_any(vf_less(least_sight_nearness, vf_all(slice->view->fade.clear_nearness)))) {
        return SHADE_ALL;
    }
    bool is_hazy = lighting->land_glow >= 0 ||
                   mask_any(vf_less(least_sight_nearness, vf_all(slice->view->fog.clear_nearness)));
    return is_hazy ? SHADE_TINT | SHADE_HAZE : lighting->is_tinted ? SHADE_TINT : 0;
}

/* ---- Patches ---- */

LANES_INLINE struct window reach_of(const struct patch *patch, const struct paint_slice *slice,
                                    int beam) {
    const struct packet *packet = patch->parts[beam];
    bool may_join = patch->surface->kind != SURFACE_UPRIGHT && !slice->depths;
    return may_join ? (struct window){packet->reach_top, packet->reach_bottom}
                    : (struct window){packet->top, packet->bottom};
}

LANES_INLINE struct spot spot_at(const struct lighting *lighting, const struct patch *patch,
                                 int beam, int row, int spacing, bool is_tinted) {
    const struct view *view = lighting->slice->view;
    const struct packet *packet = patch->parts[beam];
    struct spot spot = {.row = {vf_all(view->row_drops[row]), vf_all(view->row_scales[row])}};
    if (is_tinted && lighting->has_lamps) {
        struct window reach = reach_of(patch, lighting->slice, beam);
        vi32 rows = vi_all(row);
        spot.lanes = packet_lanes(packet) & vi_less(packet->top, rows + spacing) &
                     vi_less(rows - spacing, packet->bottom);
        spot.row =
            row_place_at(view, vf_from(vi_max(vi_min(rows, reach.bottom - 1), reach.top)) + 0.5F);
    }
    spot.nearness = packet->nearness + spot.row.drop * packet->slope;
    return spot;
}

LANES_INLINE void find_shades(struct lighting *lighting, const struct patch *patch,
                              const struct shading_plan *plan, bool is_tinted, bool is_hazy) {
    struct shade *restrict shade = lighting->slice->run->shades;
    int last = plan->is_even ? plan->first_row : plan->end_row;
    int spacing = plan->spacing;
    for (int row = plan->first_row; row <= last; row += spacing) {
        struct spot spots[ROW_BEAMS];
#pragma GCC unroll 2
        for (int beam = 0; beam < ROW_BEAMS; beam++) {
            spots[beam] = spot_at(lighting, patch, beam, row, spacing, is_tinted);
        }
        find_shade(shade++, lighting, spots, is_tinted, is_hazy);
    }
}

static void narrow_lights(struct lighting *lighting, const struct patch *patch,
                          const struct shading_plan *plan) {
    for (int beam = 0; beam < ROW_BEAMS; beam++) {
        struct spot first = spot_at(lighting, patch, beam, plan->first_row, plan->spacing, true);
        struct spot last = spot_at(lighting, patch, beam, plan->end_row, plan->spacing, true);
        lamplight_narrow(&lighting->lamps, beam, (const vf32[]){first.nearness, last.nearness},
                         (const vf32[]){first.row.drop, last.row.drop},
                         packet_lanes(patch->parts[beam]));
    }
}

static void find_shades_for(struct lighting *lighting, const struct patch *patch,
                            const struct shading_plan *plan, unsigned parts) {
    if (parts == 0) {
        find_shades(lighting, patch, plan, false, false);
    } else if (parts == SHADE_TINT) {
        find_shades(lighting, patch, plan, true, false);
    } else if (!lighting->is_tinted) {
        find_shades(lighting, patch, plan, false, true);
    } else {
        find_shades(lighting, patch, plan, true, true);
    }
}

/* The nearness of sight is linear down a column, so it is least at an end. */
static unsigned parts_between(const struct lighting *lighting, const struct patch *patch,
                              int first_row, int end_row) {
    const struct view *view = lighting->slice->view;
    const int ends[2] = {first_row & -TILE_ROWS, whole_blocks(end_row, TILE_ROWS)};
    vf32 least = vf_all(NEAREST);
    for (int beam = 0; beam < ROW_BEAMS; beam++) {
        const struct packet *packet = patch->parts[beam];
        vf32 own = vf_min(packet_nearness_at(packet, view, ends[0]) * view->row_scales[ends[0]],
                          packet_nearness_at(packet, view, ends[1]) * view->row_scales[ends[1]]);
        least = vf_select(packet_lanes(packet), vf_min(own, least), least);
    }
    return parts_for(lighting, least);
}

static void set_ends(struct shading_plan *plan, const struct patch *patch,
                     const struct paint_slice *slice) {
    vi32 first[ROW_BEAMS];
    vi32 last[ROW_BEAMS];
    for (int beam = 0; beam < ROW_BEAMS; beam++) {
        struct window reach = reach_of(patch, slice, beam);
        first[beam] = reach.top;
        last[beam] = vi_max(reach.bottom - 1, reach.top);
    }
    plan->ends[0] = vr_pack(first);
    plan->ends[1] = vr_pack(last);
}

/* The end of the tiles from a row on that are as steep as the first. */
LANES_INLINE int end_of_alike(const struct run *run, int row) {
    uint32_t later = run->steep_tiles >> run_place(row) / TILE_ROWS;
    later = later & 1 ? ~later : later;
    return later ? int_min(row + __builtin_ctz(later) * TILE_ROWS, run->end_row) : run->end_row;
}

void shade_patch(struct lighting *lighting, const struct patch *patch) {
    const struct run *run = lighting->slice->run;
    bool is_upright = patch->surface->kind == SURFACE_UPRIGHT && !lighting->slice->view->is_pitched;
    struct shading_plan plan = {.end_row = run->first_row,
                                .has_ends = lighting->has_lamps,
                                .is_even = is_upright && !lighting->has_lamps,
                                .adds = patch->look.adds};
    int steep_spacing =
        lighting->has_lamps ? FINE_SPACING : int_max(lighting->spacing / 2, FINE_SPACING);
    bool is_first = lighting->patch_parts < 0;
    if (is_first) {
        lighting->patch_parts =
            (int)parts_between(lighting, patch, patch->first_row, patch->end_row);
    }
    if (plan.has_ends) {
        set_ends(&plan, patch, lighting->slice);
    }
    while (plan.end_row < run->end_row) {
        unsigned parts = (unsigned)lighting->patch_parts;
        plan.first_row = plan.end_row;
        plan.spacing =
            run->steep_tiles & tile_bit(plan.first_row) ? steep_spacing : lighting->spacing;
        plan.end_row = end_of_alike(run, plan.first_row);
        if (parts & SHADE_HAZE && !plan.is_even) {
            plan.end_row = int_min(plan.end_row, plan.first_row + HAZE_ROWS);
            parts = parts_between(lighting, patch, plan.first_row, plan.end_row);
        }
        if (lighting->has_lamps && lighting->lamps.moving_count > 0) {
            narrow_lights(lighting, patch, &plan);
        }
        if (is_first || !plan.is_even) {
            find_shades_for(lighting, patch, &plan, parts);
        }
        composite(lighting->slice, &plan, parts);
    }
}

/* ---- Pixels that each have their own nearness ---- */

/* A column whose distance changes by less than this in a tile is shaded at the tile's ends, unless
 * one step is this part out of line with the last: at a ridge, the fog behind would smear over it.
 */
static const float SMOOTH_RATIO = 1.12F;
static const float MOST_KINK = 0.01F;

/* Finds which columns of a tile are smooth, and returns the least nearness of sight. */
LANES_INLINE vf32 survey_tile(const struct view *view, const struct run *run, int first_row,
                              vmask smooth[ROW_BEAMS]) {
    vf32 all = vf_all(INFINITY);
#pragma GCC unroll 2
    for (int beam = 0; beam < ROW_BEAMS; beam++) {
        vf32 least = vf_all(INFINITY);
        vf32 most = vf_all(0);
        vf32 kink = vf_all(0);
        vf32 last = vf_all(0);
        vf32 step = vf_all(0);
#pragma GCC unroll 8
        for (int row = 0; row < TILE_ROWS; row++) {
            vf32 nearness =
                run->nearness[run_place(first_row) + row][beam] * view->row_scales[first_row + row];
            kink = row < 2 ? kink : vf_max(vf_abs(nearness - last - step), kink);
            step = nearness - last;
            last = nearness;
            least = vf_min(nearness, least);
            most = vf_max(nearness, most);
        }
        smooth[beam] = vf_less(most, least * SMOOTH_RATIO) & vf_less(kink, least * MOST_KINK);
        all = vf_min(least, all);
    }
    return all;
}

static void leave_out_far(const struct view *view, struct run *run, int first_row) {
    for (int row = first_row; row < first_row + TILE_ROWS; row++) {
        vmask far[ROW_BEAMS];
        for (int beam = 0; beam < ROW_BEAMS; beam++) {
            far[beam] = vf_less(run->nearness[run_place(row)][beam] * view->row_scales[row],
                                vf_all(view->least_sight_nearness));
        }
        run->alphas[run_place(row)] &= ~row_of_masks(far);
    }
    run->partial_tiles |= tile_bit(first_row);
}

/* On every `spacing` rows of a tile, from its first. */
LANES_INLINE void find_row_shades(struct lighting *lighting, int first_row, int spacing,
                                  bool is_tinted) {
    const struct view *view = lighting->slice->view;
    struct run *run = lighting->slice->run;
    struct shade *restrict shade = run->shades;
    for (int row = first_row; row < first_row + TILE_ROWS; row += spacing) {
        struct spot spots[ROW_BEAMS];
#pragma GCC unroll 2
        for (int beam = 0; beam < ROW_BEAMS; beam++) {
            vf32 nearness = run->nearness[run_place(row)][beam];
            spots[beam] =
                (struct spot){nearness,
                              {vf_all(view->row_drops[row]), vf_all(view->row_scales[row])},
                              vf_less(nearness, vf_all(NEAREST))};
        }
        find_shade(shade++, lighting, spots, is_tinted, true);
    }
}

static void shade_tile(struct lighting *lighting, int first_row) {
    const struct paint_slice *slice = lighting->slice;
    vmask smooth[ROW_BEAMS];
    vf32 least = survey_tile(slice->view, slice->run, first_row, smooth);
    if (mask_any(vf_less(least, vf_all(slice->view->least_sight_nearness)))) {
        leave_out_far(slice->view, slice->run, first_row);
    }
    struct shading_plan plan = {
        .ends = {vr_all((uint16_t)first_row), vr_all((uint16_t)(first_row + TILE_ROWS - 1))},
        .first_row = first_row,
        .end_row = first_row + TILE_ROWS,
        .spacing = TILE_ROWS};
    if (lighting->look->glows && parts_for(lighting, least) == 0) {
        slice->run->shades[0].light[0] = vr_all(LIGHT_ONE - 1);
        plan.is_even = true;
        composite(slice, &plan, 0);
        return;
    }
    vrow smooth_columns = row_of_masks(smooth);
    plan.has_ends = !vr_any(~smooth_columns);
    if (lighting->is_tinted) {
        find_row_shades(lighting, first_row, plan.has_ends ? TILE_ROWS - 1 : 1, true);
    } else {
        find_row_shades(lighting, first_row, plan.has_ends ? TILE_ROWS - 1 : 1, false);
    }
    if (!plan.has_ends) {
        plan.spacing = 1;
        even_out_shades(slice->run->shades, smooth_columns);
    }
    composite(slice, &plan,
              plan.has_ends ? parts_for(lighting, least) | SHADE_TINT | SHADE_HAZE : SHADE_ALL);
}

void shade_pixels(struct lighting *lighting) {
    const struct run *run = lighting->slice->run;
    for (int row = run->first_row; row < run->end_row; row += TILE_ROWS) {
        shade_tile(lighting, row);
    }
}
