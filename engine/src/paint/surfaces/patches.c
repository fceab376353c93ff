#include "paint/surfaces/patches.h"

#include "paint/light/shading.h"
#include "paint/surfaces/fetching.h"
#include "paint/surfaces/sky.h"
#include "paint/things/dots.h"

static const struct packet NO_PACKET;

bool patch_gather(struct patch *patch, const struct packet *const parts[ROW_BEAMS]) {
    vi32 tops[ROW_BEAMS];
    vi32 bottoms[ROW_BEAMS];
    for (int beam = 0; beam < ROW_BEAMS; beam++) {
        const struct packet *packet = parts[beam] ? parts[beam] : &NO_PACKET;
        patch->parts[beam] = packet;
        patch->surface = parts[beam] ? &packet->surface : patch->surface;
        tops[beam] = vi_select(packet_lanes(packet), packet->top, vi_all(BEYOND_ALL_ROWS));
        bottoms[beam] = vi_select(packet_lanes(packet), packet->bottom, vi_all(0));
    }
    patch->top = vr_pack(tops);
    patch->bottom = vr_pack(bottoms);
    patch->first_row = vi_least(vi_min(tops[0], tops[ROW_BEAMS - 1]));
    patch->end_row = vi_greatest(vi_max(bottoms[0], bottoms[ROW_BEAMS - 1]));
    patch->first_full_row = vi_greatest(vi_max(tops[0], tops[ROW_BEAMS - 1]));
    patch->end_full_row = vi_least(vi_min(bottoms[0], bottoms[ROW_BEAMS - 1]));
    return patch->first_row < patch->end_row;
}

/* Only lamps and marks need it. */
static void find_normal(struct look *look, const struct surface *surface) {
    if (surface->kind == SURFACE_UPRIGHT) {
        look->normal[0] = surface->normal[0];
        look->normal[1] = surface->normal[1];
        return;
    }
    const float *slope = surface->slope;
    float up = copysignf(1, -surface->height);
    up /= surface->kind == SURFACE_SLOPE ? sqrtf(1 + slope[0] * slope[0] + slope[1] * slope[1]) : 1;
    look->normal[0] = -slope[0] * up;
    look->normal[1] = -slope[1] * up;
    look->normal[2] = up;
}

void patch_dress(struct patch *patch, const struct view *view) {
    const struct surface *surface = patch->surface;
    const struct material *material = &view->level->materials[surface->material];
    patch->picture = material_picture(view, material);
    patch->repeats[0] = material->repeats_u;
    patch->repeats[1] = material->repeats_v;
    patch->dot = NULL;
    patch->look = (struct look){.light = {.ambient = surface->light},
                                .carried = {0, 0, surface->rise},
                                .opacity = material->opacity,
                                .glows = material->glows,
                                .adds = material->adds,
                                .takes_lamps = true,
                                .is_curved = surface->is_curved};
    find_normal(&patch->look, surface);
    if (surface->mover != TC_NONE) {
        const tc_vec3 *travel = &view->world->info.movers[surface->mover].travel;
        double position = view->level->positions[surface->mover];
        patch->look.carried[0] = (float)(travel->x * position);
        patch->look.carried[1] = (float)(travel->y * position);
    }
}

static void fill_nearness(const struct paint_slice *slice, const struct patch *patch) {
    struct run *run = slice->run;
    for (int row = run->first_row; row < run->end_row; row++) {
        for (int beam = 0; beam < ROW_BEAMS; beam++) {
            run->nearness[run_place(row)][beam] =
                packet_nearness_at(patch->parts[beam], slice->view, row);
        }
    }
}

LANES_INLINE vrow covered(const struct patch *patch, int row) {
    vrow rows = vr_all((uint16_t)row);
    return vr_less(rows, patch->bottom) & ~vr_less(rows, patch->top);
}

LANES_INLINE void cover_tiles(struct run *run, const struct patch *patch, int first_row,
                              int end_row) {
    for (int first = first_row; first < end_row; first += TILE_ROWS) {
        run->partial_tiles |= tile_bit(first);
        vrow *alphas = run->alphas + run_place(first);
        vrow rows = vr_all((uint16_t)first);
        vrow top = patch->top;
        vrow bottom = patch->bottom;
#pragma GCC unroll 8
        for (int row = 0; row < TILE_ROWS; row++, rows += 1) {
            alphas[row] = (vr_less(rows, bottom) & ~vr_less(rows, top)) >> 1;
        }
    }
}

static void cover_ends(struct run *run, const struct patch *patch) {
    int first_full =
        int_clamp(whole_blocks(patch->first_full_row, TILE_ROWS), run->first_row, run->end_row);
    cover_tiles(run, patch, run->first_row, first_full);
    cover_tiles(run, patch, int_max(patch->end_full_row & -TILE_ROWS, first_full), run->end_row);
}

/* For what may be seen through, or hidden by things. */
static void cover_sheer(const struct paint_slice *slice, const struct patch *patch) {
    struct run *run = slice->run;
    bool has_alphas = !patch->picture.texture || patch->picture.texture->alphas;
    vrow opacity = vr_all((uint16_t)(patch->look.opacity * SOLID));
    run->partial_tiles = ALL_TILES;
    run->blends = has_alphas || patch->look.opacity < 1 || patch->look.adds;
    for (int row = run->first_row; row < run->end_row; row++) {
        vrow *alphas = &run->alphas[run_place(row)];
        vrow own = has_alphas ? vr_share(*alphas, opacity)
                              : opacity & (vrow)(run->texels[run_place(row)] != GAP);
        *alphas = own & covered(patch, row);
    }
    layer_hide_patch(slice, patch);
}

static void fill_texels(struct run *run, const struct patch *patch) {
    const struct texture *texture = patch->picture.texture;
    int32_t place = mip_place(&texture->mips[patch->picture.coarsest_mip], 0, 0);
    for (int row = run->first_row; row < run->end_row; row++) {
        run->texels[run_place(row)] = vr_all(texture->texels[place]);
    }
    for (int row = run->first_row; texture->alphas && row < run->end_row; row++) {
        run->alphas[run_place(row)] = vr_all(texture->alphas[place]);
    }
}

static void finish_run(const struct paint_slice *slice, const struct patch *patch) {
    if (slice->depths) {
        cover_sheer(slice, patch);
    } else {
        cover_ends(slice->run, patch);
    }
    if (view_is_diagram(slice->view)) {
        fill_nearness(slice, patch);
        paint_diagram(slice, slice->depths ? NULL : patch);
    } else if (slice->mark_count > 0) {
        paint_marks(slice, &patch->look, patch);
    }
}

void paint_patch(const struct paint_slice *slice, const struct patch *patch) {
    struct run *run = slice->run;
    bool is_upright = patch->surface->kind == SURFACE_UPRIGHT;
    bool has_picture = patch->picture.texture != NULL;
    /* A plane that is one colour still has its steep tiles found. */
    bool is_plain = is_upright && patch->picture.finest_mip == patch->picture.coarsest_mip;
    struct plane_mapping plane;
    struct upright_mapping upright;
    struct lighting lighting;
    lighting_begin(&lighting, slice, &patch->look);
    if (has_picture && !is_upright) {
        plane_map(&plane, slice, patch);
    } else if (has_picture && !is_plain) {
        upright_map(&upright, slice, patch);
    }
    for (int row = patch->first_row; run_begin(run, row, patch->end_row); row = run->end_row) {
        if (patch->dot) {
            dot_fetch(slice, patch->dot);
        } else if (has_picture && !is_upright) {
            plane_fetch(&plane, slice, patch);
        } else if (has_picture && !is_plain) {
            upright_fetch(&upright, slice, patch);
        } else if (has_picture) {
            fill_texels(run, patch);
        }
        finish_run(slice, patch);
        shade_patch(&lighting, patch);
    }
}

/* ---- The strips of a slice ---- */

static bool shows_sky(const struct view *view, const struct packet *packet) {
    return packet->surface.kind != SURFACE_LAND &&
           view->level->materials[packet->surface.material].kind == MATERIAL_SKY;
}

/* Light is not sampled beyond a strip's ends. Whether two strips of one plane share a packet
 * depends on the other lanes, so it goes by the ends of all that join up. */
static void find_reach(struct packet *packet, const struct packet *list) {
    packet->reach_top = packet->top;
    packet->reach_bottom = packet->bottom;
    for (const struct packet *other = list; other;) {
        bool is_alike = other != packet && surfaces_match(&other->surface, &packet->surface);
        vmask both = is_alike ? packet_lanes(packet) & packet_lanes(other) : mask_none();
        vmask above = both & vi_equal(other->bottom, packet->reach_top);
        vmask below = both & vi_equal(other->top, packet->reach_bottom);
        packet->reach_top = vi_select(above, other->top, packet->reach_top);
        packet->reach_bottom = vi_select(below, other->bottom, packet->reach_bottom);
        other = mask_any(above | below) ? list : other->next_to_paint;
    }
}

/* Painting an upright packet costs the same however few of its lanes have strips, and a ray caster
 * finds a wall in many pieces. So it joins any other of the same surface that has room for it. */
static bool join_upright(struct packet *list, const struct packet *packet) {
    vmask lanes = packet_lanes(packet);
    for (struct packet *other = list; other; other = other->next_to_paint) {
        if (!mask_any(lanes & packet_lanes(other)) &&
            surfaces_match(&other->surface, &packet->surface) &&
            packet->first_row <= other->end_row && packet->end_row >= other->first_row) {
            other->top = vi_select(lanes, packet->top, other->top);
            other->bottom = vi_select(lanes, packet->bottom, other->bottom);
            other->nearness = vf_select(lanes, packet->nearness, other->nearness);
            other->u = vf_select(lanes, packet->u, other->u);
            other->first_row = int_min(other->first_row, packet->first_row);
            other->end_row = int_max(other->end_row, packet->end_row);
            return true;
        }
    }
    return false;
}

/* Lists a beam's planes and its upright faces. The diagrams take the landscape as planes too. */
static void list_strips(const struct view *view, const struct beam *beam, struct packet *lists[2]) {
    for (struct packet *packet = beam->strips; packet; packet = packet->next) {
        packet_measure(packet);
        bool is_land = packet->surface.kind == SURFACE_LAND && !view_is_diagram(view);
        bool is_upright = packet->surface.kind == SURFACE_UPRIGHT;
        if (is_land || shows_sky(view, packet) || packet->first_row >= packet->end_row) {
            continue;
        }
        if (is_upright && join_upright(lists[1], packet)) {
            packet->bottom = vi_all(0);
            packet->end_row = 0;
        } else {
            packet->next_to_paint = lists[is_upright];
            lists[is_upright] = packet;
        }
    }
    for (struct packet *plane = lists[0]; view->lights && plane; plane = plane->next_to_paint) {
        find_reach(plane, lists[0]);
    }
}

/* Takes from a list the first packet that is of the same surface, and near the same rows. */
static const struct packet *take_matching(struct packet **list, const struct packet *like) {
    for (; *list && like->surface.kind != SURFACE_LAND; list = &(*list)->next_to_paint) {
        const struct packet *packet = *list;
        if (surfaces_match(&packet->surface, &like->surface) &&
            packet->first_row <= like->end_row + TILE_ROWS &&
            packet->end_row >= like->first_row - TILE_ROWS) {
            *list = packet->next_to_paint;
            return packet;
        }
    }
    return NULL;
}

static void paint_lists(const struct paint_slice *slice, struct packet *lists[ROW_BEAMS][2],
                        int sort) {
    for (int beam = 0; beam < ROW_BEAMS; beam++) {
        for (const struct packet *packet = lists[beam][sort]; packet;
             packet = packet->next_to_paint) {
            const struct packet *parts[ROW_BEAMS] = {0};
            parts[beam] = packet;
            for (int later = beam + 1; later < ROW_BEAMS; later++) {
                parts[later] = take_matching(&lists[later][sort], packet);
            }
            struct patch patch;
            patch.surface = &packet->surface;
            patch_gather(&patch, parts);
            if (view_is_diagram(slice->view)) {
                patch.look = (struct look){.glows = true};
                patch.picture = (struct picture_now){0};
                patch.dot = NULL;
            } else {
                patch_dress(&patch, slice->view);
            }
            paint_patch(slice, &patch);
        }
    }
}

void paint_strips(struct paint_slice *slice, vi32 (*land)[ROW_BEAMS], struct stage_clock *clock) {
    struct packet *lists[ROW_BEAMS][2] = {0};
    for (int beam = 0; beam < ROW_BEAMS; beam++) {
        list_strips(slice->view, &slice->beams[beam], lists[beam]);
    }
    if (slice->view->world->landscape && !view_is_diagram(slice->view)) {
        paint_land(slice, land);
    }
    paint_lists(slice, lists, 0);
    stage_clock_charge(clock, TC_STAGE_FLOORS);
    paint_lists(slice, lists, 1);
    paint_sky(slice);
    stage_clock_charge(clock, TC_STAGE_WALLS);
}
