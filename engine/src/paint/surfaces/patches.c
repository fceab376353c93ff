#include "paint/surfaces/patches.h"

#include "paint/light/shading.h"
#include "paint/surfaces/fetching.h"
#include "paint/things/clipping.h"
#include "paint/things/dots.h"

static const struct packet NO_PACKET;

bool patch_gather(struct patch *patch, const struct paint_slice *slice,
                  const struct packet *const block[BLOCK_BEAMS]) {
    vi32 tops[BLOCK_BEAMS];
    vi32 bottoms[BLOCK_BEAMS];
    vi32 highest = vi_all(BEYOND_ALL_ROWS);
    vi32 lowest = vi_all(0);
#pragma GCC unroll 4
    for (int beam = 0; beam < BLOCK_BEAMS; beam++) {
        const struct packet *packet = block[beam] ? block[beam] : &NO_PACKET;
        patch->block[beam] = packet;
        patch->surface = block[beam] ? &packet->surface : patch->surface;
        tops[beam] = vi_select(packet_lanes(packet), packet->top, vi_all(BEYOND_ALL_ROWS));
        bottoms[beam] = vi_keep(packet_lanes(packet), packet->bottom);
        highest = vi_min(highest, tops[beam]);
        lowest = vi_max(lowest, bottoms[beam]);
    }
    int first = slice_first_beam(slice);
    patch->parts = patch->block + first;
    patch->top = vr_pack(tops + first);
    patch->bottom = vr_pack(bottoms + first);
    patch->first_row = vi_least(highest);
    patch->end_row = vi_greatest(lowest);
    patch->first_full_row = vi_greatest(vi_max(tops[first], tops[first + ROW_BEAMS - 1]));
    patch->end_full_row = vi_least(vi_min(bottoms[first], bottoms[first + ROW_BEAMS - 1]));
    return vr_any(vr_less(patch->top, patch->bottom));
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

/* Which columns a patch has on each row in turn; see struct row_cover. */
struct column_cover {
    vrow offset, end;
};

LANES_INLINE struct column_cover cover_from(const struct patch *patch, int row) {
    const uint16_t bias = 1 << 15;
    return (struct column_cover){vr_all((uint16_t)(row + bias)) - patch->top,
                                 vr_signed_max(patch->bottom - patch->top, vr_all(0)) + bias};
}

LANES_INLINE vrow cover_next(struct column_cover *cover) {
    vrow columns = vr_less(cover->offset, cover->end);
    cover->offset = vr_settled(cover->offset + 1);
    return columns;
}

LANES_INLINE void cover_tiles(struct run *run, const struct patch *patch, int first_row,
                              int end_row) {
    struct column_cover cover = cover_from(patch, first_row);
    vrow *alphas = run->alphas + run_place(first_row);
    for (vrow *end = alphas + (end_row - first_row); alphas < end; alphas += TILE_ROWS) {
#pragma GCC unroll 8
        for (int row = 0; row < TILE_ROWS; row++) {
            alphas[row] = cover_next(&cover);
        }
    }
    run->partial_tiles |= tile_bits_between(run->first_row & -RUN_ROWS, first_row, end_row);
}

static void cover_ends(struct run *run, const struct patch *patch) {
    int first_full =
        int_clamp(whole_blocks(patch->first_full_row, TILE_ROWS), run->first_row, run->end_row);
    cover_tiles(run, patch, run->first_row, first_full);
    cover_tiles(run, patch, int_clamp(patch->end_full_row & -TILE_ROWS, first_full, run->end_row),
                run->end_row);
}

/* For what may be seen through, or hidden by things. */
static void cover_sheer(const struct paint_slice *slice, const struct patch *patch) {
    struct run *run = slice->run;
    bool has_alphas = !patch->picture.texture || patch->picture.texture->alphas;
    run->partial_tiles = ALL_TILES;
    run->blends = has_alphas || patch->look.opacity < 1 || patch->look.adds;
    vrow opacity = vr_all(run->blends ? (uint16_t)(patch->look.opacity * SOLID) : UINT16_MAX);
    struct column_cover cover = cover_from(patch, run->first_row);
    size_t first = run_place(run->first_row);
    size_t end = first + (size_t)(run->end_row - run->first_row);
#pragma GCC unroll 4
    for (size_t row = first; has_alphas && row < end; row++) {
        run->alphas[row] = vr_share(run->alphas[row], opacity) & cover_next(&cover);
    }
#pragma GCC unroll 4
    for (size_t row = first; !has_alphas && row < end; row++) {
        run->alphas[row] = opacity & cover_next(&cover) & ~(vrow)(run->texels[row] == GAP);
    }
    clip_patch(slice, patch);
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
        paint_diagram(slice, patch);
    } else if (slice->mark_count > 0) {
        paint_marks(slice, patch);
    }
}

/* The next run of tiles that things do not hide. */
LANES_INLINE bool begin_shown_run(const struct paint_slice *slice, int row, int end_row) {
    if (slice->hidden) {
        row = int_max(row, tiles_seek(slice->hidden, row, end_row, false));
        end_row = int_min(end_row, tiles_next(slice->hidden, row, end_row));
    }
    return run_begin(slice->run, row, end_row);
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
    lighting_begin(&lighting, slice, patch);
    if (has_picture && !is_upright) {
        plane_map(&plane, slice, patch);
    } else if (has_picture && !is_plain) {
        upright_map(&upright, slice, patch);
    }
    for (int row = patch->first_row; begin_shown_run(slice, row, patch->end_row);
         row = run->end_row) {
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
