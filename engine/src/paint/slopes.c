/* Sloping tops and undersides. Depth changes along a row, so each pixel has its own division. A
 * column takes one mip level and shade for each tile of rows. */
#include "paint/painters.h"
#include "scene/shading.h"

static const float LEAST_NEARNESS = 1e-6F;
static const float MOST_PICTURES = 1 << 22;

/* One coordinate, u or v, in pictures: origin + depth * run. */
struct slope_axis {
    float origin;
    vf32 run;
};

struct slope_mapping {
    struct slope_axis axes[2];
    struct picture_now picture;
    const struct material *material;
    float density;       /* finest texels to a unit */
    float rightwards[2]; /* how a ray changes from one column to the next */
    float gain_across;   /* and its nearness */
};

LANES_INLINE struct slope_mapping map_slope(const struct view *view, const struct beam *beam,
                                            const struct surface *surface) {
    const struct material *material = &view->level->materials[surface->material];
    struct slope_mapping mapping = {.picture = material_picture(view, material),
                                    .material = material,
                                    .rightwards = {(float)-view->forward[1] / view->focal_x,
                                                   (float)view->forward[0] / view->focal_x}};
    const float repeats[2] = {material->repeats_u, material->repeats_v};
    for (int axis = 0; axis < 2; axis++) {
        double origin = view->eye[axis] * repeats[axis];
        mapping.axes[axis] =
            (struct slope_axis){(float)(origin - floor(origin)), beam->ray[axis] * repeats[axis]};
        mapping.gain_across -= surface->slope[axis] * mapping.rightwards[axis] / surface->height;
    }
    const struct mip *finest = mapping.picture.texture->mips;
    mapping.density = fmaxf(repeats[0] * (float)finest->width, repeats[1] * (float)finest->height);
    return mapping;
}

/* A pixel shows the point ray / nearness, so a step of the ray by r and of the nearness by n moves
 * it by depth * (r - ray * n * depth). Squared steps have twice the exponent. */
LANES_INLINE vi32 mips_at(const struct slope_mapping *mapping, const struct beam *beam,
                          const struct packet *packet, vf32 depth) {
    vf32 across = vf_all(0);
    vf32 down = vf_all(0);
    for (int axis = 0; axis < 2; axis++) {
        vf32 across_step =
            mapping->rightwards[axis] - beam->ray[axis] * mapping->gain_across * depth;
        vf32 down_step = beam->ray[axis] * packet->slope * depth;
        across += across_step * across_step;
        down += down_step * down_step;
    }
    vf32 scale = depth * mapping->density;
    return vi_clamp(vf_exponent(vf_max(across, down) * scale * scale) >> 1,
                    mapping->picture.finest_mip, mapping->picture.coarsest_mip);
}

LANES_INLINE vi32 texels_along(const struct slope_axis *axis, vf32 depth, int size) {
    vf32 pictures = vf_clamp(axis->origin + depth * axis->run, -MOST_PICTURES, MOST_PICTURES);
    return vi_min(vi_truncate((pictures - vf_from(vi_floor(pictures))) * (float)size),
                  vi_all(size - 1));
}

LANES_INLINE vu8 fetch_tile(const struct slope_mapping *mapping, const struct mip *mip,
                            const vf32 depths[TILE_ROWS]) {
    vu32 texels = {0};
#pragma GCC unroll 4
    for (int row = 0; row < TILE_ROWS; row++) {
        vi32 u = texels_along(&mapping->axes[0], depths[row], mip->width);
        vi32 v = texels_along(&mapping->axes[1], depths[row], mip->height);
        texels |= (vu32)ribbon_texels(mip, u, v) << 8 * row;
    }
    return (vu8)texels;
}

LANES_INLINE vu8 paint_tile(const struct view *view, const struct beam *beam,
                            const struct packet *packet, const struct slope_mapping *mapping,
                            int tile) {
    vf32 depths[TILE_ROWS];
    for (int row = 0; row < TILE_ROWS; row++) {
        depths[row] = 1 / vf_max(packet_nearness_at(packet, view, tile * TILE_ROWS + row),
                                 vf_all(LEAST_NEARNESS));
    }
    vf32 middle = 2 * depths[1] * depths[2] / (depths[1] + depths[2]);
    vi32 keys =
        shade_offsets(view, vf_all(packet->surface.light), mapping->material->glows, middle) +
        mips_at(mapping, beam, packet, middle);
    vu8 pixels = vb_all(0);
    for (vmask pending = packet_lanes(packet); mask_any(pending);) {
        int32_t key = 0;
        vmask alike = mask_take_alike(&pending, keys, &key);
        int mip = key % PALETTE_SIZE;
        vu8 texels = fetch_tile(mapping, &mapping->picture.texture->mips[mip], depths);
        pixels = (vu8)vi_select(alike, (vi32)vb_lookup(shade_tables(view) + (key - mip), texels),
                                (vi32)pixels);
    }
    return pixels & dither_survivors(dither_tile(), spread_bytes(fade_levels(view, middle)));
}

void paint_slope(const struct view *view, const struct beam *beam, const struct packet *packet,
                 vu8 *tiles) {
    struct slope_mapping mapping = map_slope(view, beam, &packet->surface);
    for (int tile = packet_first_tile(packet); tile < packet_end_tile(packet); tile++) {
        tiles[tile] |= paint_tile(view, beam, packet, &mapping, tile) & tile_coverage(packet, tile);
    }
}
