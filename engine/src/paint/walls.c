/* Upright faces, a column at a time. As in Reality, a picture is stored by columns; a vector of
 * rows covers under twice as many texels, so one byte permute stretches them. */
#include <math.h>

#include "paint/painters.h"
#include "scene/shading.h"

/* Places in a picture, and in a column of texels, have this many bits of fraction. */
enum { PLACE_BITS = STRETCH_BITS, PLACE_ONE = 1 << PLACE_BITS, LONGEST_STEP = 2 * PLACE_ONE - 2 };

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

/* A strip's texels, lit and in a row. Most walls are magnified, so there are fewer of them to light
 * than there are pixels. */
struct lit_run {
    const uint8_t *texels;
    uint32_t start, step; /* places in the run: of the top row, and from row to row */
};

/* Returns the end of what it has written, which is a whole number of vectors. */
LANES_INLINE uint8_t *light_run(struct lit_run *run, const struct mip *mip, const uint8_t *shade,
                                const struct column_plans *plans, int lane, int rows, uint8_t *to) {
    uint64_t u = (uint64_t)plans->u[lane] * (uint64_t)mip->width >> PLACE_BITS;
    const uint8_t *column = mip->columns + u * (uint64_t)(mip->period + COLUMN_WINDOW);
    uint64_t place = (uint64_t)plans->v[lane] * (uint64_t)mip->height;
    int64_t step = (int64_t)(plans->v_step[lane] * (float)mip->height);
    *run = (struct lit_run){to, place % PLACE_ONE,
                            (uint32_t)(step < LONGEST_STEP ? step : LONGEST_STEP)};
    const uint8_t *last =
        to + ((run->start + (uint64_t)run->step * (uint64_t)(rows - 1)) >> PLACE_BITS);
    size_t period = (size_t)mip->period;
    for (size_t v = place >> PLACE_BITS; to <= last; to += LANE_BYTES) {
        vb_store(to, vb_lookup_each(shade, column + v));
        v += LANE_BYTES;
        v -= v >= period ? period : 0;
    }
    return to;
}

LANES_INLINE void light_runs(struct lit_run runs[LANES], const struct view *view,
                             const struct packet *packet, const struct texture *texture,
                             const struct column_plans *plans, uint8_t *scratch) {
    const uint8_t *shades = shade_tables(view);
    for (unsigned lanes = mask_bits(packet_lanes(packet)); lanes; lanes &= lanes - 1) {
        int lane = __builtin_ctz(lanes);
        scratch =
            light_run(&runs[lane], &texture->mips[plans->mip[lane]], shades + plans->shade[lane],
                      plans, lane, packet->bottom[lane] - packet->top[lane], scratch);
    }
}

LANES_INLINE vu8 stretch_run(struct lit_run run, uint64_t place) {
    return vb_stretch(run.texels + (place >> PLACE_BITS), place % PLACE_ONE, run.step);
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
        pixels = vb_over(pixels, tint ? vb_lookup(tint, before) : before);
        return vb_select(survivors, pixels, before);
    }
    return blend == BLEND_FADING ? pixels & survivors : pixels;
}

LANES_INLINE void paint_columns(const struct view *view, const struct beam *beam,
                                const struct packet *packet, const struct lit_run runs[LANES],
                                const vi32 *fade, enum blend blend) {
    const uint8_t *tint = view->level->materials[packet->surface.material].tint;
    uint8_t *columns = chunky_column(view, beam->column);
    size_t stride = view->picture->stride;
    for (unsigned lanes = mask_bits(packet_lanes(packet)); lanes; lanes &= lanes - 1) {
        int lane = __builtin_ctz(lanes);
        struct lit_run run = runs[lane];
        uint64_t place = run.start;
        uint8_t *to = columns + lane * stride + packet->top[lane];
        int count = packet->bottom[lane] - packet->top[lane];
        vu8 survivors = vb_all(0);
        if (blend != BLEND_OPAQUE) {
            survivors = dither_survivors(dither_column(lane, packet->top[lane]),
                                         vb_all((uint8_t)(*fade)[lane]));
        }
        for (; count > LANE_BYTES; count -= LANE_BYTES, to += LANE_BYTES) {
            vb_store(to, blend_pixels(blend, stretch_run(run, place), survivors, to, tint));
            place += (uint64_t)run.step * LANE_BYTES;
        }
        vb_store_first(to, blend_pixels(blend, stretch_run(run, place), survivors, to, tint),
                       count);
    }
}

void paint_upright(const struct view *view, const struct beam *beam, const struct packet *packet,
                   uint8_t *scratch) {
    const struct material *material = &view->level->materials[packet->surface.material];
    struct picture_now picture = material_picture(view, material);
    struct column_plans plans = plan_columns(view, packet, material, picture);
    struct lit_run runs[LANES];
    light_runs(runs, view, packet, picture.texture, &plans, scratch);
    if (packet->surface.see_through) {
        paint_columns(view, beam, packet, runs, &plans.fade, BLEND_SEE_THROUGH);
    } else if (mask_any(packet_lanes(packet) & vi_less(vi_all(0), plans.fade))) {
        paint_columns(view, beam, packet, runs, &plans.fade, BLEND_FADING);
    } else {
        paint_columns(view, beam, packet, runs, &plans.fade, BLEND_OPAQUE);
    }
}

void paint_walls(const struct view *view, const struct beam *beam, uint8_t *scratch) {
    for (const struct packet *packet = beam->strips; packet; packet = packet->next) {
        if (packet->surface.kind == SURFACE_UPRIGHT && !packet_shows_sky(view, packet)) {
            paint_upright(view, beam, packet, scratch);
        }
    }
}
