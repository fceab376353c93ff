/* Upright faces, a column at a time. As in Reality, a picture is stored by columns; a vector of
 * rows covers under twice as many texels, so one byte permute stretches them. */
#include <math.h>

#include "paint/painters.h"
#include "scene/shading.h"

/* Places in a picture, and in a column of texels, have this many bits of fraction. */
enum { PLACE_BITS = 24, PLACE_ONE = 1 << PLACE_BITS, LONGEST_STEP = 2 * PLACE_ONE - 2 };

/* For each lane. */
struct column_plans {
    vi32 mip, shade, fade;
    vi32 u, v;   /* at the strip's top, as places in the picture */
    vf32 v_step; /* places a row */
};

LANES_INLINE vi32 wrapped_places(vf32 pictures, double origin) {
    const float most_pictures = 1 << 30;
    float start = (float)(origin - (double)(int64_t)origin);
    vf32 total = vf_clamp(pictures + start, -most_pictures, most_pictures);
    return vi_truncate((total - vf_from(vi_floor(total))) * PLACE_ONE) & (PLACE_ONE - 1);
}

LANES_INLINE struct column_plans plan_columns(const struct view *view, const struct packet *packet,
                                              const struct material *material,
                                              struct picture_now picture) {
    const struct mip *finest = &picture.texture->mips[0];
    vf32 depth = 1 / packet->nearness;
    vf32 v_step = depth * (material->repeats_v / view->focal_y);
    vf32 texel_step = vf_max(packet->u_step * (material->repeats_u * (float)finest->width),
                             v_step * (float)finest->height);
    vf32 rows_down = vf_from(packet->top) + (0.5F - view->horizon_row);
    return (struct column_plans){
        .mip = mip_levels(texel_step, picture.finest_mip, picture.coarsest_mip),
        .shade = shade_offsets(view, vf_all(packet->surface.light), material->glows, depth),
        .fade = fade_levels(view, depth),
        .u = wrapped_places(packet->u * material->repeats_u,
                            packet->surface.u_origin * material->repeats_u),
        .v = wrapped_places(rows_down * v_step,
                            (double)packet->surface.height * material->repeats_v),
        .v_step = vf_min(v_step * PLACE_ONE, vf_all(LONGEST_STEP)),
    };
}

/* Reads down a column of texels, LANE_BYTES rows at a time. */
struct texel_reader {
    const uint8_t *column;
    uint64_t place, period;
    uint32_t step;
    vu32 lane_places; /* of each lane's first row, from the vector's first */
};

LANES_INLINE struct texel_reader start_reader(const struct texture *texture,
                                              const struct column_plans *plans, int lane) {
    const struct mip *mip = &texture->mips[plans->mip[lane]];
    uint64_t column = (uint64_t)plans->u[lane] * (uint64_t)mip->width >> PLACE_BITS;
    int64_t step = (int64_t)(plans->v_step[lane] * (float)mip->height);
    struct texel_reader reader = {
        .column = mip->columns + column * (uint64_t)(mip->period + COLUMN_WINDOW),
        .place = (uint64_t)plans->v[lane] * (uint64_t)mip->height,
        .period = (uint64_t)mip->period << PLACE_BITS,
        .step = (uint32_t)(step < LONGEST_STEP ? step : LONGEST_STEP),
    };
    reader.lane_places = (vu32)(vi_iota() * 4) * reader.step;
    return reader;
}

LANES_INLINE vu8 read_pixels(struct texel_reader *reader, const uint8_t *shade) {
    vu32 row_0 = reader->lane_places + (uint32_t)(reader->place % PLACE_ONE);
    vu32 row_1 = row_0 + reader->step;
    vu32 row_2 = row_1 + reader->step;
    vu32 row_3 = row_2 + reader->step;
    vu8 pixels = vb_lookup_twice(reader->column + (reader->place >> PLACE_BITS), 2 * LANE_BYTES,
                                 shade, vb_top_bytes(row_0, row_1, row_2, row_3));
    reader->place += (uint64_t)reader->step * LANE_BYTES;
    reader->place -= reader->place >= reader->period ? reader->period : 0;
    return pixels;
}

/* The dither's thresholds down a column, from a row. */
static vu8 dither_column(int column, int row) {
    uint32_t word = DITHER_COLUMNS[column % TILE_ROWS];
    uint64_t twice = (uint64_t)word << 32 | word;
    return (vu8)vi_all((int32_t)(uint32_t)(twice >> 8 * (row % TILE_ROWS)));
}

enum blend { BLEND_OPAQUE, BLEND_FADING, BLEND_SEE_THROUGH };

/* Holes, which are index 0, show what is behind through the tint if there is one. */
LANES_INLINE vu8 blend_pixels(enum blend blend, vu8 pixels, vu8 survivors, const uint8_t *behind,
                              const uint8_t *tint) {
    if (blend == BLEND_SEE_THROUGH) {
        vu8 before = vb_load(behind);
        pixels = vb_select((vu8)(pixels == 0), tint ? vb_lookup(tint, before) : before, pixels);
        return vb_select(survivors, pixels, before);
    }
    return blend == BLEND_FADING ? pixels & survivors : pixels;
}

LANES_INLINE void paint_columns(const struct view *view, const struct beam *beam,
                                const struct packet *packet, const struct texture *texture,
                                const struct column_plans *plans, enum blend blend) {
    const uint8_t *tint = view->level->materials[packet->surface.material].tint;
    const uint8_t *shades = shade_tables(view);
    uint8_t *columns = chunky_column(view, beam->column);
    size_t stride = view->picture->stride;
    for (unsigned lanes = mask_bits(packet_lanes(packet)); lanes; lanes &= lanes - 1) {
        int lane = __builtin_ctz(lanes);
        struct texel_reader reader = start_reader(texture, plans, lane);
        const uint8_t *shade = shades + plans->shade[lane];
        uint8_t *to = columns + lane * stride + packet->top[lane];
        int count = packet->bottom[lane] - packet->top[lane];
        vu8 survivors = vb_all(0);
        if (blend != BLEND_OPAQUE) {
            survivors = dither_survivors(dither_column(lane, packet->top[lane]),
                                         vb_all((uint8_t)plans->fade[lane]));
        }
        for (; count > LANE_BYTES; count -= LANE_BYTES, to += LANE_BYTES) {
            vu8 pixels = read_pixels(&reader, shade);
            vb_store(to, blend_pixels(blend, pixels, survivors, to, tint));
        }
        vu8 pixels = read_pixels(&reader, shade);
        vb_store_first(to, blend_pixels(blend, pixels, survivors, to, tint), count);
    }
}

static void paint_wall(const struct view *view, const struct beam *beam,
                       const struct packet *packet) {
    const struct material *material = &view->level->materials[packet->surface.material];
    struct picture_now picture = material_picture(view, material);
    struct column_plans plans = plan_columns(view, packet, material, picture);
    if (mask_any(packet_lanes(packet) & vi_less(vi_all(0), plans.fade))) {
        paint_columns(view, beam, packet, picture.texture, &plans, BLEND_FADING);
    } else {
        paint_columns(view, beam, packet, picture.texture, &plans, BLEND_OPAQUE);
    }
}

void paint_walls(const struct view *view, const struct beam *beam) {
    for (const struct packet *packet = beam->strips; packet; packet = packet->next) {
        if (packet->surface.kind == SURFACE_UPRIGHT && !packet_shows_sky(view, packet)) {
            paint_wall(view, beam, packet);
        }
    }
}

void paint_veil(const struct view *view, const struct beam *beam, const struct packet *packet) {
    const struct material *material = &view->level->materials[packet->surface.material];
    struct picture_now picture = material_picture(view, material);
    struct column_plans plans = plan_columns(view, packet, material, picture);
    paint_columns(view, beam, packet, picture.texture, &plans, BLEND_SEE_THROUGH);
}
