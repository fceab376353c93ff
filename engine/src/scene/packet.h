/* The strip z-buffer's contents. A strip is a run of rows in one column on one surface; a packet
 * holds one surface's strips for LANES neighbouring columns.
 *
 * What a lane holds never depends on the other lanes. That is why the picture is the same for
 * every width of vector and every split into bands. */
#ifndef SCENE_PACKET_H
#define SCENE_PACKET_H

#include "lanes/lanes.h"
#include "view/view.h"

enum { BEYOND_ALL_ROWS = INT16_MAX };

/* An upright face has a slope of 0. The steps of a curve that face along y have these bits for it,
 * which are -0. */
enum { FACES_ALONG_Y = INT32_MIN };

enum surface_kind { SURFACE_LEVEL, SURFACE_SLOPE, SURFACE_UPRIGHT, SURFACE_LAND };

/* What all the lanes of a packet share. */
struct surface {
    enum surface_kind kind;
    int32_t material; /* not for land */
    float light;
    /* Above the eye: where v is 0 on an upright face, or else its plane at the eye's place. */
    float height;
    int32_t mover;   /* what may carry it along the plan, or TC_NONE */
    float rise;      /* of a plane: how far it has been carried up */
    float normal[2]; /* of an upright face, towards the eye */
    bool is_curved;  /* it is a step of a staircase that stands for a curve */
    float slope[2];  /* of a plane */
    double u_origin; /* upright: added to each lane's u, in units; it keeps those small and exact */
};

LANES_INLINE bool surfaces_match(const struct surface *a, const struct surface *b) {
    return a->height == b->height && a->material == b->material && a->kind == b->kind &&
           a->light == b->light && a->mover == b->mover && a->u_origin == b->u_origin &&
           a->slope[0] == b->slope[0] && a->slope[1] == b->slope[1] && a->rise == b->rise &&
           a->normal[0] == b->normal[0] && a->normal[1] == b->normal[1] &&
           a->is_curved == b->is_curved;
}

struct packet {
    struct surface surface;
    struct packet *next;
    struct packet *next_to_paint;
    int first_row, end_row; /* bounds of all its strips, once packet_measure has found them */

    /* Rows from `top` up to `bottom`; a lane with no strip has top >= bottom. */
    vi32 top, bottom;
    /* On a row with the drop y, the surface's nearness is `nearness` + y * `slope`. */
    vf32 nearness, slope;
    union {
        vf32 u;      /* upright: units along the face */
        vi32 colour; /* land: chunky */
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

/* Which lanes have each row in turn, between their ends. Its numbers are biased so that one signed
 * comparison tests both. */
struct row_cover {
    vu32 offset;
    vi32 end;
};

LANES_INLINE struct row_cover row_cover_from(vi32 top, vi32 bottom, int row) {
    return (struct row_cover){(vu32)(row - top) + (uint32_t)INT32_MIN,
                              vi_max(bottom - top, vi_all(0)) + INT32_MIN};
}

LANES_INLINE vmask row_cover_next(struct row_cover *cover) {
    vmask lanes = vi_less((vi32)cover->offset, cover->end);
    cover->offset += 1;
    return lanes;
}

LANES_INLINE void packet_measure(struct packet *packet) {
    vmask lanes = packet_lanes(packet);
    packet->first_row = vi_least(vi_select(lanes, packet->top, vi_all(BEYOND_ALL_ROWS)));
    packet->end_row = vi_greatest(vi_keep(lanes, packet->bottom));
}

/* The first row whose centre is below `y`. */
LANES_INLINE vi32 row_below(vf32 y) {
    return vi_round(vf_clamp(y, 0, BEYOND_ALL_ROWS));
}

/* Where a drop falls among the rows. What lies behind the camera is beyond them all. */
LANES_INLINE vf32 row_of_drop(const struct view *view, vf32 drop) {
    const struct projection *projection = &view->projection;
    if (view->is_pitched) {
        const float most_drop = 1e12F;
        const float least_depth = 1e-6F;
        drop = vf_clamp(drop, -most_drop, most_drop);
        vf32 depth = projection->cosine - drop * (projection->sine / projection->focal);
        vf32 down = projection->cosine * drop + projection->sine * projection->focal;
        drop = vf_select(vf_less(vf_all(least_depth), depth), down / depth,
                         vf_all(copysignf(most_drop, projection->sine)));
    }
    return projection->centre_y + drop;
}

LANES_INLINE vi32 row_below_drop(const struct view *view, vf32 drop) {
    return row_below(row_of_drop(view, drop));
}

/* A row in each lane. */
struct row_place {
    vf32 drop, scale;
};

/* As the view's tables have them, for any places down the picture. */
LANES_INLINE struct row_place row_place_at(const struct view *view, vf32 y) {
    const struct projection *projection = &view->projection;
    vf32 down = y - projection->centre_y;
    if (!view->is_pitched) {
        return (struct row_place){down, vf_all(1)};
    }
    vf32 scale = vf_max(projection->cosine + down * (projection->sine / projection->focal),
                        vf_all(view->least_scale));
    return (struct row_place){
        (projection->cosine * down - projection->sine * projection->focal) / scale, scale};
}

/* Gives a packet the plane that is at one distance of sight. */
LANES_INLINE void packet_face_camera(struct packet *packet, const struct view *view,
                                     float sight_nearness) {
    const struct projection *projection = &view->projection;
    packet->nearness = vf_all(sight_nearness * projection->cosine);
    packet->slope = vf_all(sight_nearness * -projection->sine / projection->focal);
}

LANES_INLINE vf32 packet_nearness_at(const struct packet *packet, const struct view *view,
                                     int row) {
    return packet->nearness + view->row_drops[row] * packet->slope;
}

#endif
