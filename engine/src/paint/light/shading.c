#include "paint/light/shading.h"

#include "paint/light/compositing.h"

/* Steps between rows are rounded, so light stays this far within its 15 bits. */
static const float LEAST_LIGHT = 8, MOST_LIGHT = INT16_MAX - 8;
/* Rows between samples: TILE_ROWS from this focal length, and fewer in smaller frames. */
static const float COARSE_FOCAL = 640;
enum {
    FINE_SPACING = 2,
    HAZE_ROWS = 64, /* that are tested for haze together */
};
/* It leaves a texel as it is too, and lets a grey light be taken times four. */
static const float MOST_AMBIENT = (LIGHT_ONE - 1.0F) / LIGHT_ONE;
/* Lander's tiles are dark until their row is added, so lamps add this much grey to them too. */
static const float LAND_LAMP_GLOW = 0.2F;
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
    lighting->has_lamps = is_lit && look->takes_lamps && view->lights;
    lighting->is_tinted = lighting->has_lamps || (is_lit && added[0] + added[1] + added[2] > 0);
    if (lighting->has_lamps) {
        lamplight_begin(&lighting->lamps, slice, look);
    }
}

/* A point of each column of a beam. */
struct spot {
    vf32 nearness;
    struct row_place row;
    vmask lanes; /* that are of use */
};

/* A shade before it is packed. */
struct beam_shade {
    vf32 light[CHANNELS], haze[CHANNELS], fade;
};

LANES_INLINE vf32 ramp_at(struct ramp ramp, vf32 sight) {
    return vf_clamp(ramp.at_eye + sight * ramp.per_unit, 0, 1);
}

LANES_INLINE void add_haze(struct beam_shade *shade, const struct lighting *lighting,
                           const struct glow *glow, vf32 sight_nearness) {
    const struct view *view = lighting->slice->view;
    vf32 sight = 1 / sight_nearness;
    vf32 fog = ramp_at(view->fog, sight);
    vf32 row_glow = vf_all(0);
    if (lighting->land_glow >= 0) {
        row_glow = (1 - sight * view->least_sight_nearness) / (LAND_HALVING_DEPTH + sight) *
                   (glow->openness * (lighting->land_glow * LAND_HALVING_DEPTH));
    }
#pragma GCC unroll 3
    for (int c = 0; c < CHANNELS; c++) {
        float horizon = lighting->look->adds ? 0 : view->fog_colour[c];
        shade->light[c] *= 1 - fog;
        shade->haze[c] = fog * horizon;
        if (lighting->land_glow >= 0) {
            shade->haze[c] +=
                vf_clamp(row_glow + glow->added[c] * LAND_LAMP_GLOW, 0, 1) * (1 - fog);
        }
    }
    shade->fade = ramp_at(view->fade, sight);
}

LANES_INLINE struct beam_shade shade_beam(struct lighting *lighting, int beam,
                                          const struct spot *spot, unsigned parts) {
    const struct view *view = lighting->slice->view;
    vf32 sight_nearness =
        vf_max(spot->nearness * spot->row.scale, vf_all(view->least_sight_nearness));
    vf32 ambient = vf_all(lighting->ambient);
    if (lighting->dimming > 0) {
        ambient *= 1 - lighting->dimming / (1 + view->dimming_distance * sight_nearness);
    }
    ambient = vf_min(ambient, vf_all(MOST_AMBIENT));
    struct glow glow = {.openness = vf_all(1)};
    if (parts & SHADE_TINT && lighting->has_lamps) {
        if (mask_any(spot->lanes)) {
            lamplight_at(&lighting->lamps, &lighting->slice->beams[beam], spot->nearness,
                         spot->row.drop, spot->lanes, &glow);
        }
    } else if (parts & SHADE_TINT && lighting->is_tinted) {
        for (int c = 0; c < CHANNELS; c++) {
            glow.added[c] = vf_all(lighting->look->light.added[c]);
        }
    }
    struct beam_shade shade = {0};
#pragma GCC unroll 3
    for (int c = 0; c < CHANNELS; c++) {
        shade.light[c] = parts & SHADE_TINT
                             ? vf_min(ambient * glow.openness + glow.added[c], vf_all(2))
                             : ambient;
    }
    if (parts & SHADE_HAZE) {
        add_haze(&shade, lighting, &glow, sight_nearness);
    }
    return shade;
}

LANES_INLINE void find_shade(struct shade *shade, struct lighting *lighting,
                             const struct spot spots[ROW_BEAMS], unsigned parts) {
    vi32 light[CHANNELS][ROW_BEAMS];
    vi32 haze[CHANNELS][ROW_BEAMS];
    vi32 fade[ROW_BEAMS];
#pragma GCC unroll 2
    for (int beam = 0; beam < ROW_BEAMS; beam++) {
        struct beam_shade own = shade_beam(lighting, beam, &spots[beam], parts);
#pragma GCC unroll 3
        for (int c = 0; c < CHANNELS; c++) {
            light[c][beam] =
                vi_round(vf_clamp(own.light[c] * (float)LIGHT_ONE, LEAST_LIGHT, MOST_LIGHT));
            haze[c][beam] = vi_round(own.haze[c] * (float)FULL_CHANNELS[c]);
        }
        fade[beam] = vi_round(own.fade * (float)SOLID);
    }
    int channels = parts & SHADE_TINT ? CHANNELS : 1;
#pragma GCC unroll 3
    for (int c = 0; c < channels; c++) {
        shade->light[c] = vr_pack(light[c]);
        if (parts & SHADE_HAZE) {
            shade->haze[c] = vr_pack(haze[c]);
        }
    }
    if (parts & SHADE_HAZE) {
        shade->fade = vr_pack(fade);
    }
}

/* Nothing that is nearer has any fog. A little too much costs only time. */
LANES_INLINE float clear_nearness(const struct view *view) {
    const float margin = 1.01F;
    return view_is_lit(view) ? margin * view->fog.per_unit / fabsf(view->fog.at_eye) : 0;
}

LANES_INLINE unsigned parts_for(const struct lighting *lighting, vf32 least_sight_nearness) {
    const struct paint_slice *slice = lighting->slice;
    bool is_hazy = slice->run->blends || lighting->land_glow >= 0 ||
                   mask_any(vf_less(least_sight_nearness, vf_all(clear_nearness(slice->view))));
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
                                 int beam, int row, int spacing, unsigned parts) {
    const struct view *view = lighting->slice->view;
    const struct packet *packet = patch->parts[beam];
    struct spot spot = {.row = {vf_all(view->row_drops[row]), vf_all(view->row_scales[row])}};
    if (parts & SHADE_TINT && lighting->has_lamps) {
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
                              const struct shading_plan *plan, unsigned parts) {
    struct shade *restrict shade = lighting->slice->run->shades;
    int last = plan->is_even ? plan->first_row : plan->end_row;
    int spacing = plan->spacing;
    for (int row = plan->first_row; row <= last; row += spacing) {
        struct spot spots[ROW_BEAMS];
#pragma GCC unroll 2
        for (int beam = 0; beam < ROW_BEAMS; beam++) {
            spots[beam] = spot_at(lighting, patch, beam, row, spacing, parts);
        }
        find_shade(shade++, lighting, spots, parts);
    }
}

static void find_shades_for(struct lighting *lighting, const struct patch *patch,
                            const struct shading_plan *plan, unsigned parts) {
    if (parts == 0) {
        find_shades(lighting, patch, plan, 0);
    } else if (parts == SHADE_TINT) {
        find_shades(lighting, patch, plan, SHADE_TINT);
    } else {
        find_shades(lighting, patch, plan, SHADE_TINT | SHADE_HAZE);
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
            run->steep_tiles & tile_bit(plan.first_row) ? FINE_SPACING : lighting->spacing;
        plan.end_row = end_of_alike(run, plan.first_row);
        if (parts & SHADE_HAZE && !plan.is_even) {
            plan.end_row = int_min(plan.end_row, plan.first_row + HAZE_ROWS);
            parts = parts_between(lighting, patch, plan.first_row, plan.end_row);
        }
        if (is_first || !plan.is_even) {
            find_shades_for(lighting, patch, &plan, parts);
        }
        composite(lighting->slice, &plan, parts);
    }
}

/* ---- Pixels that each have their own nearness ---- */

static vf32 least_sight_nearness(const struct view *view, const struct run *run) {
    vf32 least = vf_all(NEAREST);
    for (int row = run->first_row; row < run->end_row; row++) {
        const vf32 *nearness = run->nearness[run_place(row)];
        least = vf_min(vf_min(nearness[0], nearness[ROW_BEAMS - 1]) * view->row_scales[row], least);
    }
    return least;
}

static void leave_out_far(const struct view *view, struct run *run) {
    for (int row = run->first_row; row < run->end_row; row++) {
        vmask far[ROW_BEAMS];
        for (int beam = 0; beam < ROW_BEAMS; beam++) {
            far[beam] = vf_less(run->nearness[run_place(row)][beam] * view->row_scales[row],
                                vf_all(view->least_sight_nearness));
        }
        run->alphas[run_place(row)] &= ~row_of_masks(far);
    }
    run->partial_tiles = ALL_TILES;
}

void shade_pixels(struct lighting *lighting) {
    const struct view *view = lighting->slice->view;
    struct run *run = lighting->slice->run;
    vf32 least = least_sight_nearness(view, run);
    if (mask_any(vf_less(least, vf_all(view->least_sight_nearness)))) {
        leave_out_far(view, run);
    }
    bool is_plain = parts_for(lighting, least) == 0 && lighting->dimming == 0;
    struct shading_plan plan = {.first_row = run->first_row,
                                .end_row = run->end_row,
                                .spacing = is_plain ? TILE_ROWS : 1,
                                .is_even = is_plain};
    for (int row = run->first_row; row < (is_plain ? run->first_row + 1 : run->end_row); row++) {
        struct spot spots[ROW_BEAMS];
#pragma GCC unroll 2
        for (int beam = 0; beam < ROW_BEAMS; beam++) {
            vf32 nearness = run->nearness[run_place(row)][beam];
            spots[beam] =
                (struct spot){nearness,
                              {vf_all(view->row_drops[row]), vf_all(view->row_scales[row])},
                              vf_less(nearness, vf_all(NEAREST))};
        }
        find_shade(&run->shades[row - run->first_row], lighting, spots, SHADE_TINT | SHADE_HAZE);
    }
    composite(lighting->slice, &plan, is_plain ? 0 : SHADE_TINT | SHADE_HAZE);
}
