#include "scene/flood.h"

/* Units. It covers rounding, and the ties that the landscape might win. */
static const float MARGIN = 0.02F;

/* Of a packet's surface on a row in each lane, above the eye. */
LANES_INLINE vf32 height_on(const struct view *view, const struct beam *beam,
                            const struct packet *packet, vi32 rows) {
    vf32 drop = row_place_at(view, vf_from(rows) + 0.5F).drop;
    return (drop + beam->drop) /
           ((packet->nearness + drop * packet->slope) * -view->projection.focal_y);
}

static vf32 least_height(const struct view *view, const struct beam *beam) {
    vf32 least = vf_all(0);
    for (const struct packet *packet = beam->strips; packet; packet = packet->next) {
        vf32 own = packet->surface.kind == SURFACE_LEVEL
                       ? vf_all(packet->surface.height)
                       : vf_min(height_on(view, beam, packet, packet->top),
                                height_on(view, beam, packet, packet->bottom - 1));
        least = vf_select(packet_lanes(packet), vf_min(own, least), least);
    }
    return least;
}

struct flood flood_of(const struct view *view, const struct beam *beam) {
    struct flood flood = {least_height(view, beam) - MARGIN, vi_all(BEYOND_ALL_ROWS)};
    if (!beam->strips) {
        return flood;
    }
    vi32 top = vi_max(flood_row(&flood, view, beam, beam->far_nearness),
                      vi_load(view->picture->first_row + beam->column));
    vi32 bare = vi_load(view->picture->end_row + beam->column) - top;
    for (const struct packet *packet = beam->strips; packet; packet = packet->next) {
        bare -= vi_max(packet->bottom - vi_max(packet->top, top), vi_all(0));
    }
    flood.top = vi_select(vi_less(vi_all(0), bare), flood.top, top);
    return flood;
}
