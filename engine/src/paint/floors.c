/* Floors, ceilings and other level surfaces.
 *
 * Fetching texels one by one would be most of a frame's work. But at the right mip level a tile's
 * pixels nearly always fall within a patch of 16 by 16 texels, and a patch is a 256-byte table, so
 * one byte lookup fetches them all. */
#include <math.h>

#include "paint/painters.h"
#include "scene/shading.h"

/* Places in a picture are in 65536ths of its size, so that they wrap by themselves. */
static const float PLACES_PER_PICTURE = 65536;

enum { PATCH_LEFT_REACH = (PATCH_SIDE - PATCH_STEP) / 2, PATCH_UP_REACH = PATCH_SIDE / 2 };

/* One coordinate, u or v: the place in row r is origin + row_reach[r] * run. */
struct mapping {
    vf32 run;
    vu16 origin;
};

/* One coordinate for a tile: rows 0 and 2 in the halves of each lane of one vector, rows 1 and 3 in
 * the other. Their low bytes then interleave into the tile's own order. */
struct texel_numbers {
    vu16 even, odd;
};

LANES_INLINE struct mapping map_axis(const struct view *view, const struct beam *beam, int axis,
                                     float repeats, float distance) {
    double pictures = view->eye[axis] * repeats;
    return (struct mapping){
        .run = beam->ray[axis] * (distance * repeats * PLACES_PER_PICTURE),
        .origin = vh_all((uint16_t)(int64_t)(pictures * PLACES_PER_PICTURE)),
    };
}

LANES_INLINE vu16 texels_of_rows(const struct mapping *mapping, const float *reach, vu16 size) {
    vu32 first = (vu32)vi_round(mapping->run * reach[0]);
    vu32 second = (vu32)vi_round(mapping->run * reach[2]);
    return vh_scale((vu16)((first & UINT16_MAX) | second << 16) + mapping->origin, size);
}

LANES_INLINE struct texel_numbers texels_of_tile(const struct mapping *mapping, const float *reach,
                                                 int size) {
    vu16 sizes = vh_all((uint16_t)size);
    return (struct texel_numbers){texels_of_rows(mapping, reach, sizes),
                                  texels_of_rows(mapping, reach + 1, sizes)};
}

/* Where a patch must start to have the tile's middle texel `reach` from that edge. A picture
 * smaller than the reach fits a patch that starts anywhere. */
LANES_INLINE unsigned patch_start(struct texel_numbers texels, int reach, int size) {
    int start = texels.odd[LANES] - reach;
    start += start < 0 ? size : 0;
    return start < 0 ? 0 : (unsigned)start;
}

/* Counts from `start`, round the picture's edge if need be. */
LANES_INLINE struct texel_numbers texels_from(struct texel_numbers texels, unsigned start,
                                              int size) {
    vu16 even = texels.even - (uint16_t)start;
    vu16 odd = texels.odd - (uint16_t)start;
    return (struct texel_numbers){vh_min(even, even + (uint16_t)size),
                                  vh_min(odd, odd + (uint16_t)size)};
}

LANES_INLINE size_t patch_offset(const struct mip *mip, unsigned ribbon, unsigned v) {
    return ((size_t)ribbon * (size_t)(mip->height + PATCH_SIDE) + v) * PATCH_SIDE;
}

static __attribute__((noinline)) vu8 fetch_one_by_one(const struct mip *mip, vu16 u_even,
                                                      vu16 u_odd, vu16 v_even, vu16 v_odd) {
    vu32 pixels = {0};
    for (int row = 0; row < TILE_ROWS; row++) {
        int shift = row / 2 * 16;
        vi32 u = (vi32)((vu32)(row % 2 ? u_odd : u_even) >> shift) & UINT16_MAX;
        vi32 v = (vi32)((vu32)(row % 2 ? v_odd : v_even) >> shift) & UINT16_MAX;
        vi32 ribbon = (vi32)((vu32)u / PATCH_STEP);
        vi32 offsets =
            (ribbon * (mip->height + PATCH_SIDE) + v) * PATCH_SIDE + (u & (PATCH_STEP - 1));
        pixels |= (vu32)vi_gather_bytes(mip->ribbons, offsets) << 8 * row;
    }
    return (vu8)pixels;
}

LANES_INLINE vu8 fetch_tile(const struct mip *mip, const struct mapping mappings[2],
                            const float *reach) {
    struct texel_numbers u = texels_of_tile(&mappings[0], reach, mip->width);
    struct texel_numbers v = texels_of_tile(&mappings[1], reach, mip->height);
    unsigned ribbon = patch_start(u, PATCH_LEFT_REACH, mip->width) / PATCH_STEP;
    unsigned top = patch_start(v, PATCH_UP_REACH, mip->height);
    struct texel_numbers across = texels_from(u, ribbon * PATCH_STEP, mip->width);
    struct texel_numbers down = texels_from(v, top, mip->height);
    vu16 all_bits = across.even | across.odd | down.even | down.odd;
    if (!vb_is_zero((vu8)(all_bits & (uint16_t)-PATCH_SIDE))) {
        return fetch_one_by_one(mip, u.even, u.odd, v.even, v.odd);
    }
    vu16 indices = ((across.even | across.odd << 8) | (down.even | down.odd << 8) * PATCH_SIDE);
    return vb_lookup(mip->ribbons + patch_offset(mip, ribbon, top), (vu8)indices);
}

/* What changes with depth, for LANES tiles in a row. */
struct tile_looks {
    vi32 mip, shade, fade;
};

/* Units of the plan from one row to the next, over reach squared and the plane's distance. It is
 * taken at the middle of a whole block of columns, so as not to depend on the width of a beam. */
static float row_step_factor(const struct view *view, const struct beam *beam) {
    int middle = (beam->column & -CHUNKY_BLOCK_COLUMNS) + CHUNKY_BLOCK_COLUMNS / 2;
    float tangent = ((float)middle - view->centre_x) / view->focal_x;
    return sqrtf(1 + tangent * tangent) / view->focal_y;
}

LANES_INLINE struct tile_looks look_of_tiles(const struct view *view, const struct packet *packet,
                                             struct picture_now picture, float row_step, int tile) {
    const struct material *material = &view->level->materials[packet->surface.material];
    float across = material->repeats_u * (float)picture.texture->mips[0].width;
    float down = material->repeats_v * (float)picture.texture->mips[0].height;
    vf32 reach = vf_load(view->tile_reach + tile);
    vf32 depth = reach * fabsf(packet->surface.height);
    vf32 step = depth * vf_max(reach * row_step, vf_all(1 / view->focal_x));
    return (struct tile_looks){
        .mip = mip_levels(step * (across > down ? across : down), picture.finest_mip,
                          picture.coarsest_mip),
        .shade = shade_offsets(view, vf_all(packet->surface.light), material->glows, depth),
        .fade = fade_levels(view, depth),
    };
}

void paint_level(const struct view *view, const struct beam *beam, const struct packet *packet,
                 vu8 *restrict tiles) {
    const struct material *material = &view->level->materials[packet->surface.material];
    if (material->kind == MATERIAL_SKY) {
        return;
    }
    struct picture_now picture = material_picture(view, material);
    float distance = fabsf(packet->surface.height);
    const struct mapping mappings[2] = {map_axis(view, beam, 0, material->repeats_u, distance),
                                        map_axis(view, beam, 1, material->repeats_v, distance)};
    float row_step = row_step_factor(view, beam);
    const uint8_t *shades = shade_tables(view);
    const float *row_reach = view->row_reach;
    int end = packet_end_tile(packet);
    for (int first = packet_first_tile(packet); first < end; first += LANES) {
        struct tile_looks looks = look_of_tiles(view, packet, picture, row_step, first);
        int count = end - first < LANES ? end - first : LANES;
        for (int index = 0; index < count; index++) {
            int tile = first + index;
            const struct mip *mip = &picture.texture->mips[looks.mip[index]];
            vu8 texels = fetch_tile(mip, mappings, row_reach + tile * TILE_ROWS);
            vu8 pixels = vb_lookup(shades + looks.shade[index], texels);
            if (looks.fade[index]) {
                pixels &= dither_survivors(dither_tile(), vb_all((uint8_t)looks.fade[index]));
            }
            tiles[tile] |= pixels & tile_coverage(packet, tile);
        }
    }
}
