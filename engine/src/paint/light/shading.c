#include "paint/light/shading.h"

#include "light/falloff.h"
#include "paint/light/air.h"
#include "paint/light/compositing.h"

/* Steps between rows are rounded, so light stays this far within its 15 bits. */
enum { LEAST_LIGHT = 8, MOST_LIGHT = INT16_MAX - LEAST_LIGHT };
/* Rows between samples: TILE_ROWS from this focal length, and fewer in smaller frames. */
static const float COARSE_FOCAL = 640;
enum { HAZE_ROWS = 64 }; /* that are tested for haze together */
/* It leaves a texel as it is too, and lets a grey light be taken times four. */
static const float MOST_AMBIENT = LIGHT_ONE - 1;

void lighting_begin(struct lighting *lighting, const struct paint_slice *slice,
                    const struct patch *patch) {
    const struct view *view = slice->view;
    const struct look *look = &patch->look;
    const float *added = look->light.added;
    bool is_lit = view_is_lit(view) && !look->glows;
    float focal = view->projection.focal;
    lighting->slice = slice;
    lighting->look = look;
    lighting->patch_parts = -1;
    float most = (is_lit ? look->light.ambient : 1) * LIGHT_ONE;
    lighting->dimmer =
        (struct dimmer){most, is_lit ? most * view->dimming : 0, view->dimming_distance};
    lighting->spacing = focal >= COARSE_FOCAL       ? TILE_ROWS
                        : 2 * focal >= COARSE_FOCAL ? TILE_ROWS / 2
                                                    : FINE_SPACING;
    lighting->has_lamps = is_lit && look->takes_lamps && view->lights &&
                          lamplight_begin(&lighting->lamps, slice, look);
    lighting->is_tinted = lighting->has_lamps || (is_lit && added[0] + added[1] + added[2] > 0);
    for (int c = 0; c < CHANNELS; c++) {
        lighting->fog_colour[c] = look->adds ? 0 : fog_channel(view, c);
    }
    if (lighting->has_lamps) {
        lattice_begin(&lighting->lattice, slice, patch);
    }
}

/* ---- Shades ---- */

/* What lamps add to a row of points, as light, and the share of the space's own that is shut out.
 */
struct row_glow {
    vrow added[CHANNELS], shut;
};

/* The light of the space, before lamps. */
LANES_INLINE vf32 ambient_on(const struct lighting *lighting, vf32 sight_nearness) {
    const struct dimmer *dimmer = &lighting->dimmer;
    vf32 light = dimmer->most - dimmer->loss / (1 + dimmer->distance * sight_nearness);
    return vf_min(light, vf_all(MOST_AMBIENT));
}

LANES_INLINE void add_haze(struct shade *shade, const struct lighting *lighting,
                           const vf32 nearness[ROW_BEAMS]) {
    const struct view *view = lighting->slice->view;
    vf32 sights[ROW_BEAMS];
#pragma GCC unroll 2
    for (int beam = 0; beam < ROW_BEAMS; beam++) {
        sights[beam] = 1 / nearness[beam];
    }
    vrow fog = air_shares(ramp_in_shares(view->fog), sights);
    shade->fade = air_shares(ramp_in_shares(view->fade), sights);
#pragma GCC unroll 3
    for (int c = 0; c < CHANNELS; c++) {
        shade->haze[c] = vr_share(vr_all(lighting->fog_colour[c]), fog);
        shade->light[c] -= vr_share(shade->light[c], fog);
    }
}

/* From the nearness of sight. With no `glow` or haze it is grey, and only the first light is set.
 */
LANES_INLINE void find_shade(struct shade *to, const struct lighting *lighting,
                             const vf32 nearness[ROW_BEAMS], const struct row_glow *glow,
                             bool is_hazy) {
    int channels = glow || is_hazy ? CHANNELS : 1;
    struct shade shade;
    vi32 ambients[ROW_BEAMS];
#pragma GCC unroll 2
    for (int beam = 0; beam < ROW_BEAMS; beam++) {
        ambients[beam] = vi_round(ambient_on(lighting, nearness[beam]));
    }
    vrow ambient = vr_pack(ambients);
    ambient -= glow ? vr_scale(ambient, glow->shut) : vr_all(0);
#pragma GCC unroll 3
    for (int c = 0; c < channels; c++) {
        shade.light[c] = glow ? vr_min(ambient + glow->added[c], vr_all(MOST_LIGHT)) : ambient;
    }
    if (is_hazy) {
        add_haze(&shade, lighting, nearness);
        to->fade = shade.fade;
    }
#pragma GCC unroll 3
    for (int c = 0; c < channels; c++) {
        to->light[c] = vr_signed_max(shade.light[c], vr_all(LEAST_LIGHT));
        if (is_hazy) {
            to->haze[c] = shade.haze[c];
        }
    }
}

LANES_INLINE vf32 within_sight(const struct view *view, vf32 sight_nearness) {
    return vf_max(sight_nearness, vf_all(view->least_sight_nearness));
}

LANES_INLINE struct row_glow glow_of_look(const struct look *look) {
    struct row_glow glow = {.shut = vr_all(0)};
    for (int c = 0; c < CHANNELS; c++) {
        glow.added[c] =
            vr_all((uint16_t)light_clamp(look->light.added[c] * LIGHT_ONE + 0.5F, 0, MOST_LIGHT));
    }
    return glow;
}

LANES_INLINE void shade_columns(const struct lighting *lighting, const struct patch *patch,
                                const struct shading_plan *plan, bool is_tinted, bool is_hazy) {
    const struct view *view = lighting->slice->view;
    const struct row_glow glow = is_tinted ? glow_of_look(lighting->look) : (struct row_glow){0};
    struct shade *restrict shade = lighting->slice->run->shades;
    int last = plan->is_even ? plan->first_row : plan->end_row;
    int spacing = plan->spacing;
    for (int row = plan->first_row; row <= last; row += spacing) {
        vf32 nearness[ROW_BEAMS];
#pragma GCC unroll 2
        for (int beam = 0; beam < ROW_BEAMS; beam++) {
            nearness[beam] = within_sight(view, packet_nearness_at(patch->parts[beam], view, row) *
                                                    view->row_scales[row]);
        }
        find_shade(shade++, lighting, nearness, is_tinted ? &glow : NULL, is_hazy);
    }
}

/* The rows of a lattice. */
struct sampling {
    int first_row, last_row, spacing;
};

/* A sample beyond its strip's ends is taken on them instead. Returns the nearness of sight. */
LANES_INLINE vf32 aim_probes(struct probes *probes, const struct view *view,
                             const struct lattice_beam *beam, struct sampling sampling,
                             int first_row) {
    const float forward[2] = {(float)view->forward[0], (float)view->forward[1]};
    vi32 rows = (beam->steps << __builtin_ctz((unsigned)sampling.spacing)) + first_row;
    struct row_place place =
        row_place_at(view, vf_from(vi_max(vi_min(rows, beam->last), beam->top)) + 0.5F);
    vf32 drop = place.drop + beam->tangent * view->projection.drop_per_tangent;
    const vf32 ray[3] = {forward[0] - forward[1] * beam->tangent,
                         forward[1] + forward[0] * beam->tangent,
                         drop * (-1 / view->projection.focal_y)};
    vf32 nearness = beam->nearness + place.drop * beam->slope;
    *probes = probes_at(view, ray, nearness, vi_less(rows, vi_all(sampling.last_row + 1)));
    probes->along_y = vi_equal((vi32)beam->slope, vi_all(FACES_ALONG_Y));
    return within_sight(view, nearness * place.scale);
}

LANES_INLINE struct row_glow row_glow_of(const struct glow glows[ROW_BEAMS]) {
    _Static_assert(GLOW_ONE == 2 * LIGHT_ONE, "a glow is halved");
    const vi32 red_blue[2] = {(vi32)glows[0].red_blue, (vi32)glows[ROW_BEAMS - 1].red_blue};
    const vi32 shut_green[2] = {(vi32)glows[0].shut_green, (vi32)glows[ROW_BEAMS - 1].shut_green};
    return (struct row_glow){{halves_of(red_blue, true) >> 1, halves_of(shut_green, false) >> 1,
                              halves_of(red_blue, false) >> 1},
                             halves_of(shut_green, true)};
}

LANES_INLINE void sample_lattice(struct lighting *lighting, struct sampling sampling,
                                 bool is_hazy) {
    const struct lattice *lattice = &lighting->lattice;
    int rows_at_once = (ROW_PIXELS >> lattice->row_shift) * sampling.spacing;
    struct shade *samples = lighting->slice->run->samples;
    struct probes probes[MAX_PROBES];
    struct glow glows[MAX_PROBES];
    vf32 nearness[MAX_PROBES];
    for (int row = sampling.first_row; row <= sampling.last_row;) {
        int count = 0;
        for (; row <= sampling.last_row && count < MAX_PROBES; row += rows_at_once) {
#pragma GCC unroll 2
            for (int beam = 0; beam < ROW_BEAMS; beam++, count++) {
                nearness[count] = aim_probes(&probes[count], lighting->slice->view,
                                             &lattice->beams[beam], sampling, row);
            }
        }
        lamplight_at(&lighting->lamps, probes, count, glows);
        for (int i = 0; i < count; i += ROW_BEAMS) {
            const struct row_glow glow = row_glow_of(glows + i);
            find_shade(samples++, lighting, nearness + i, &glow, is_hazy);
        }
    }
    lighting->sample_count = (int)(samples - lighting->slice->run->samples);
}

LANES_INLINE void spread_shade(struct shade *to, const struct lattice *lattice,
                               const struct shade *samples, int first, bool is_hazy) {
#pragma GCC unroll 3
    for (int c = 0; c < CHANNELS; c++) {
        to->light[c] = lattice_spread(lattice, (const uint16_t *)&samples->light[c] + first);
        if (is_hazy) {
            to->haze[c] = lattice_spread(lattice, (const uint16_t *)&samples->haze[c] + first);
        }
    }
    if (is_hazy) {
        to->fade = lattice_spread(lattice, (const uint16_t *)&samples->fade + first);
    }
}

LANES_INLINE void put_between(struct shade *shade, const struct shade *before, bool is_hazy) {
#pragma GCC unroll 3
    for (int c = 0; c < CHANNELS; c++) {
        shade->light[c] = (before->light[c] + shade[1].light[c]) >> 1;
        if (is_hazy) {
            shade->haze[c] = (before->haze[c] + shade[1].haze[c]) >> 1;
        }
    }
    if (is_hazy) {
        shade->fade = (before->fade + shade[1].fade) >> 1;
    }
}

/* Where the surface is near, every other shade is only the mean of its neighbours. */
LANES_INLINE void shade_lattice(struct lighting *lighting, const struct shading_plan *plan,
                                bool is_hazy) {
    const struct lattice *lattice = &lighting->lattice;
    struct run *run = lighting->slice->run;
    bool is_halved = lattice->is_near && plan->spacing == TILE_ROWS;
    int spacing = is_halved ? NEAR_SPACING : plan->spacing;
    struct sampling sampling = {plan->first_row & -spacing,
                                (plan->end_row + spacing - 1) & -spacing, spacing};
    sample_lattice(lighting, sampling, is_hazy);
    int shift = lattice->row_shift;
    unsigned end = (unsigned)(sampling.last_row - sampling.first_row) << shift >>
                   __builtin_ctz((unsigned)spacing);
    struct shade *shade = run->shades;
    const struct shade *before = shade;
    spread_shade(shade, lattice, run->samples, 0, is_hazy);
    shade += sampling.first_row == plan->first_row;
    for (unsigned first = 1U << shift; first <= end; first += 1U << shift) {
        spread_shade(shade + is_halved, lattice, &run->samples[first / ROW_PIXELS],
                     first % ROW_PIXELS, is_hazy);
        if (is_halved) {
            put_between(shade++, before, is_hazy);
        }
        before = shade++;
    }
}

static void find_shades(struct lighting *lighting, const struct patch *patch,
                        const struct shading_plan *plan, unsigned parts) {
    if (lighting->has_lamps) {
        lattice_choose(&lighting->lattice, lighting->slice, plan->first_row, plan->end_row);
    }
    if (parts == 0) {
        shade_columns(lighting, patch, plan, false, false);
    } else if (lighting->has_lamps && parts == SHADE_TINT) {
        shade_lattice(lighting, plan, false);
    } else if (lighting->has_lamps) {
        shade_lattice(lighting, plan, true);
    } else if (parts == SHADE_TINT) {
        shade_columns(lighting, patch, plan, true, false);
    } else if (lighting->is_tinted) {
        shade_columns(lighting, patch, plan, true, true);
    } else {
        shade_columns(lighting, patch, plan, false, true);
    }
}

/* ---- Plans ---- */

/* Rounded steps can take light a little past a shade's. */
static bool has_bright_shade(const struct lighting *lighting, const struct shading_plan *plan) {
    const struct run *run = lighting->slice->run;
    const struct shade *shades = lighting->has_lamps ? run->samples : run->shades;
    int last = plan->is_even
                   ? 0
                   : (plan->end_row - plan->first_row) >> __builtin_ctz((unsigned)plan->spacing);
    last = lighting->has_lamps ? lighting->sample_count - 1 : last;
    vrow most = vr_all(0);
    for (const struct shade *shade = shades; shade <= shades + last; shade++) {
        most = vr_signed_max(vr_signed_max(shade->light[0], shade->light[1]),
                             vr_signed_max(shade->light[2], most));
    }
    return vr_any(vr_less(vr_all(LIGHT_ONE - 1 - LEAST_LIGHT), most));
}

LANES_INLINE unsigned parts_for(const struct lighting *lighting, vf32 least_sight_nearness) {
    const struct paint_slice *slice = lighting->slice;
    if (mask_any(vf_less(least_sight_nearness, vf_all(slice->view->fade.clear_nearness)))) {
        return SHADE_ALL;
    }
    bool is_hazy = mask_any(vf_less(least_sight_nearness, vf_all(slice->view->fog.clear_nearness)));
    if (is_hazy) {
        return SHADE_ALL - SHADE_FADE;
    }
    return lighting->is_tinted || slice->run->blends ? SHADE_TINT : 0;
}

/* The nearness of sight is linear down a column, so it is least at an end. */
static unsigned parts_between(const struct lighting *lighting, const struct patch *patch,
                              int first_row, int end_row) {
    const struct view *view = lighting->slice->view;
    const int ends[2] = {first_row & -TILE_ROWS, whole_blocks(end_row, TILE_ROWS)};
    vf32 least = vf_all(NEAREST);
    for (int beam = 0; beam < BLOCK_BEAMS; beam++) {
        const struct packet *packet = patch->block[beam];
        vf32 own = vf_min(packet_nearness_at(packet, view, ends[0]) * view->row_scales[ends[0]],
                          packet_nearness_at(packet, view, ends[1]) * view->row_scales[ends[1]]);
        least = vf_select(packet_lanes(packet), vf_min(own, least), least);
    }
    return parts_for(lighting, least);
}

/* The end of the tiles from a row on that are as steep as the first. */
LANES_INLINE int end_of_alike(const struct run *run, int row, int end_row) {
    uint32_t later = run->steep_tiles >> run_place(row) / TILE_ROWS;
    later = later & 1 ? ~later : later;
    return later ? int_min(row + __builtin_ctz(later) * TILE_ROWS, end_row) : end_row;
}

/* Much of a railing or a sprite is holes, or is hidden. */
static uint32_t tiles_with_pixels(const struct run *run) {
    uint32_t tiles = 0;
    for (int row = run->first_row; row < run->end_row; row += TILE_ROWS) {
        const vrow *alphas = run->alphas + run_place(row);
        vrow any = alphas[0];
#pragma GCC unroll 8
        for (int i = 1; i < TILE_ROWS; i++) {
            any |= alphas[i];
        }
        tiles |= vr_any((vrow)(any != 0)) ? tile_bit(row) : 0;
    }
    return tiles;
}

LANES_INLINE void shade_rows(struct lighting *lighting, const struct patch *patch, int first_row,
                             int end_row) {
    const struct run *run = lighting->slice->run;
    bool is_upright = patch->surface->kind == SURFACE_UPRIGHT && !lighting->slice->view->is_pitched;
    struct shading_plan plan = {.ends = {patch->top, patch->bottom - 1},
                                .end_row = first_row,
                                .end_of_plain = lighting->has_lamps
                                                    ? (patch->end_full_row - 1) & -TILE_ROWS
                                                    : BEYOND_ALL_ROWS,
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
    while (plan.end_row < end_row) {
        unsigned parts = (unsigned)lighting->patch_parts;
        plan.first_row = plan.end_row;
        plan.spacing =
            run->steep_tiles & tile_bit(plan.first_row) ? steep_spacing : lighting->spacing;
        plan.end_row = end_of_alike(run, plan.first_row, end_row);
        if (parts & SHADE_HAZE && !plan.is_even) {
            plan.end_row = int_min(plan.end_row, plan.first_row + HAZE_ROWS);
            parts = parts_between(lighting, patch, plan.first_row, plan.end_row);
        }
        if (is_first || !plan.is_even) {
            find_shades(lighting, patch, &plan, parts);
        }
        bool is_bright = parts == SHADE_TINT && !run->blends && has_bright_shade(lighting, &plan);
        composite(lighting->slice, &plan, is_bright ? SHADE_TINT | SHADE_BRIGHT : parts);
    }
}

void shade_patch(struct lighting *lighting, const struct patch *patch) {
    const struct run *run = lighting->slice->run;
    int top = run->first_row & -RUN_ROWS;
    uint32_t tiles = lighting->slice->depths ? tiles_with_pixels(run)
                                             : tile_bits_between(top, run->first_row, run->end_row);
    for (int rows[2]; tiles;) {
        take_stretch(&tiles, top, rows);
        shade_rows(lighting, patch, rows[0], rows[1]);
    }
}
