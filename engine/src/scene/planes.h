/* Claiming rows for the tops and undersides of solids. */
#ifndef SCENE_PLANES_H
#define SCENE_PLANES_H

#include "scene/beam.h"

static const uint32_t GOLDEN_RATIO_HASH = 0x9E3779B1U;

LANES_INLINE struct packet **recent_level(struct beam *beam, const struct surface *surface) {
    uint32_t height_bits = 0;
    memcpy(&height_bits, &surface->height, sizeof height_bits);
    uint32_t hash = (height_bits + (uint32_t)surface->material) * GOLDEN_RATIO_HASH;
    return &beam->recent_levels[hash / (UINT32_MAX / RECENT_LEVELS + 1)];
}

/* Painting a level packet costs the same however few of its lanes have strips, and every corner in
 * view breaks a floor up. So new strips join an earlier packet wherever they fit it. */
LANES_INLINE bool join_level(struct packet *packet, const struct surface *surface,
                             struct window rows) {
    if (!packet || !surfaces_match(&packet->surface, surface)) {
        return false;
    }
    vmask added = vi_less(rows.top, rows.bottom);
    vmask both = added & packet_lanes(packet);
    vmask above = both & vi_equal(rows.bottom, packet->top);
    vmask below = both & vi_equal(rows.top, packet->bottom);
    if (mask_any(mask_without(both, above | below))) {
        return false;
    }
    packet->top = vi_select(mask_without(added, below), rows.top, packet->top);
    packet->bottom = vi_select(mask_without(added, above), rows.bottom, packet->bottom);
    return true;
}

/* The top or the underside of a solid, at a height above the eye. */
LANES_INLINE struct surface face_of(const struct solid *solid, bool is_top, float light,
                                    float height) {
    const struct plane *plane = is_top ? &solid->top : &solid->bottom;
    return (struct surface){.kind = plane_is_level(plane) ? SURFACE_LEVEL : SURFACE_SLOPE,
                            .material = is_top ? solid->top_material : solid->bottom_material,
                            .light = light,
                            .height = height,
                            .mover = solid->mover,
                            .rise = is_top && solid->carriage != SOLID_TRAVELS ? 0 : solid->rise,
                            .slope = {plane->slope[0], plane->slope[1]}};
}

/* How much a plane rises along each ray, for a unit of depth. */
LANES_INLINE vf32 rise_along(const struct beam *beam, const float slope[2]) {
    return beam->ray[0] * slope[0] + beam->ray[1] * slope[1];
}

/* A plane that is h above the eye and rises by g is h + g / nearness above it, and so
 * its drop, with the column's own part, is -(h * nearness + g) * focal_y. */
LANES_INLINE void fill_plane(struct packet *packet, const struct view *view,
                             const struct beam *beam, const struct surface *surface,
                             struct window rows) {
    /* By fields, since a wide copy of what has just been stored in parts stalls the processor. */
    packet->surface = (struct surface){.kind = surface->kind,
                                       .material = surface->material,
                                       .light = surface->light,
                                       .height = surface->height,
                                       .mover = surface->mover,
                                       .rise = surface->rise,
                                       .slope = {surface->slope[0], surface->slope[1]}};
    packet->top = rows.top;
    packet->bottom = rows.bottom;
    packet->slope = vf_all(-1 / (surface->height * view->projection.focal_y));
    packet->nearness = beam->drop * packet->slope;
    if (surface->kind != SURFACE_LEVEL) {
        packet->nearness += rise_along(beam, surface->slope) / -surface->height;
    }
}

LANES_INLINE void claim_plane(struct band *band, struct beam *beam, vmask lanes,
                              const struct surface *surface, struct window wanted) {
    for (int index = 0; index < beam->window_count; index++) {
        struct window rows = wanted;
        if (!beam_claim(beam, index, lanes, &rows)) {
            continue;
        }
        struct packet **recent = recent_level(beam, surface);
        if (band->view->mode != TC_VIEW_OUTLINE && join_level(*recent, surface, rows)) {
            continue;
        }
        *recent = packet_new(&band->pool, &beam->found);
        fill_plane(*recent, band->view, beam, surface, rows);
    }
}

#endif
