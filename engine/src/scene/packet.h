/* The strip z-buffer's contents. A strip is a run of rows in one column on one surface; a packet
 * holds one surface's strips for LANES neighbouring columns.
 *
 * What a lane holds never depends on the other lanes. That is why the picture is the same for
 * every width of vector and every split into bands. */
#ifndef SCENE_PACKET_H
#define SCENE_PACKET_H

#include "lanes/lanes.h"
#include "view/view.h"

enum { BEYOND_ALL_ROWS = 1 << 15 };

enum surface_kind { SURFACE_LEVEL, SURFACE_SLOPE, SURFACE_UPRIGHT, SURFACE_LAND };

/* What all the lanes of a packet share. */
struct surface {
    enum surface_kind kind;
    int32_t material; /* not for land */
    float light;
    /* Above the eye: where v is 0 on an upright face, or else its plane at the eye's place. */
    float height;
    int32_t mover; /* level: what may carry its picture along, or TC_NONE */
    bool see_through;
    union {
        double u_origin; /* upright: added to each lane's u, in units; it keeps those small and
                            exact */
        float slope[2];  /* of a plane */
    };
};

LANES_INLINE bool surfaces_match(const struct surface *a, const struct surface *b) {
    return a->height == b->height && a->material == b->material && a->light == b->light &&
           a->mover == b->mover && a->slope[0] == b->slope[0] && a->slope[1] == b->slope[1];
}

struct packet {
    struct surface surface;
    struct packet *next;
    struct packet *next_floor; /* among the level ones that are yet to be painted */
    int first_row, end_row;    /* bounds of all its strips, once packet_measure has found them */

    /* Rows from `top` up to `bottom`; a lane with no strip has top >= bottom. */
    vi32 top, bottom;
    /* At y rows below the horizon the surface's nearness is `nearness` + y * `slope`. */
    vf32 nearness, slope;
    union {
        struct {
            vf32 u, u_step; /* upright: units along the face, and units from column to column */
        };
        struct {
            vi32 colour, fade; /* land */
        };
    };
};

/* A worker's packets. When they run out, the last is handed out over and over, and the band is
 * drawn again in narrower parts. */
struct packet_pool {
    struct packet *first, *next, *last;
};

LANES_INLINE struct packet *packet_new(struct packet_pool *pool, struct packet **list) {
    struct packet *packet = pool->next;
    if (packet < pool->last) {
        pool->next++;
        packet->next = *list;
        *list = packet;
    }
    return packet;
}

LANES_INLINE bool packet_pool_ran_out(const struct packet_pool *pool) {
    return pool->next == pool->last;
}

LANES_INLINE vmask packet_lanes(const struct packet *packet) {
    return vi_less(packet->top, packet->bottom);
}

LANES_INLINE void packet_measure(struct packet *packet) {
    vmask lanes = packet_lanes(packet);
    packet->first_row = vi_least(vi_select(lanes, packet->top, vi_all(BEYOND_ALL_ROWS)));
    packet->end_row = vi_greatest(vi_select(lanes, packet->bottom, vi_all(0)));
}

/* The first row whose centre is below `y`. */
LANES_INLINE vi32 row_below(vf32 y) {
    return vi_round(vf_clamp(y, 0, BEYOND_ALL_ROWS));
}

/* The first row below a height, which counts from the eye. */
LANES_INLINE vi32 row_below_height(const struct view *view, float height, vf32 nearness) {
    return row_below(view->horizon_row - height * view->focal_y * nearness);
}

LANES_INLINE vf32 packet_nearness_at(const struct packet *packet, const struct view *view,
                                     int row) {
    return packet->nearness +
           (vf_all(view->pixel_centres[row]) - view->horizon_row) * packet->slope;
}

#endif
