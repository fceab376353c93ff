/* How the sources part a surface's strips among packets depends on the width of a beam, and they
 * find a wall or a floor in many pieces. So each surface's strips are first put in one order: in
 * each column those that touch are joined, and the nth of every column make the nth patch. */
#include "paint/surfaces/strips.h"

#include "paint/surfaces/fetching.h"
#include "paint/surfaces/land.h"
#include "paint/surfaces/patches.h"
#include "paint/surfaces/sky.h"

enum { PLANES, UPRIGHTS, SORTS };

static bool shows_sky(const struct view *view, const struct packet *packet) {
    return packet->surface.kind != SURFACE_LAND &&
           view->level->materials[packet->surface.material].kind == MATERIAL_SKY;
}

/* Returns whether they fill all its rows. */
static bool list_strips(const struct view *view, const struct beam *beam,
                        struct packet *lists[SORTS][BLOCK_BEAMS], int number) {
    vi32 bare = vi_load(view->picture->end_row + beam->column) -
                vi_load(view->picture->first_row + beam->column);
    for (struct packet *packet = beam->strips; packet; packet = packet->next) {
        if (!shows_sky(view, packet) && mask_any(packet_lanes(packet))) {
            struct packet **list = &lists[packet->surface.kind == SURFACE_UPRIGHT][number];
            packet->next_to_paint = *list;
            *list = packet;
            bare -= vi_max(packet->bottom - packet->top, vi_all(0));
        }
    }
    return !mask_any(vi_less(vi_all(0), bare));
}

/* ---- The order ---- */

/* From near to far on a floor or a ceiling, since it is the far strips that differ most from column
 * to column. Lanes with none come last. */
LANES_INLINE vi32 rank_of(const struct packet *packet, bool is_floor) {
    return vi_select(packet_lanes(packet), is_floor ? -packet->top : packet->top,
                     vi_all(INT32_MAX));
}

LANES_INLINE void swap_words(vi32 *a, vi32 *b, vmask lanes) {
    vi32 kept = *a;
    *a = vi_select(lanes, *b, kept);
    *b = vi_select(lanes, kept, *b);
}

LANES_INLINE void swap_strips(struct packet *a, struct packet *b, vmask lanes) {
    swap_words(&a->top, &b->top, lanes);
    swap_words(&a->bottom, &b->bottom, lanes);
    swap_words((vi32 *)&a->nearness, (vi32 *)&b->nearness, lanes);
    swap_words((vi32 *)&a->slope, (vi32 *)&b->slope, lanes);
    swap_words((vi32 *)&a->u, (vi32 *)&b->u, lanes);
}

/* Moves to `packet` those strips of `other` that carry its own on, and returns their lanes. */
LANES_INLINE vmask take_touching(struct packet *packet, struct packet *other) {
    vmask touching = packet_lanes(packet) & packet_lanes(other) &
                     (vi_equal(packet->top, other->bottom) | vi_equal(packet->bottom, other->top));
    if (packet->surface.kind == SURFACE_UPRIGHT) {
        touching &= vi_equal((vi32)packet->nearness, (vi32)other->nearness) &
                    vi_equal((vi32)packet->u, (vi32)other->u);
    }
    packet->top = vi_select(touching, vi_min(packet->top, other->top), packet->top);
    packet->bottom = vi_select(touching, vi_max(packet->bottom, other->bottom), packet->bottom);
    other->bottom = vi_select(touching, vi_all(0), other->bottom);
    return touching;
}

/* `sorted` is a list whose every lane is in order. */
static void insert_strips(struct packet **sorted, struct packet *packet) {
    bool is_floor = packet->surface.height < 0;
    for (; *sorted; sorted = &(*sorted)->next_to_paint) {
        swap_strips(*sorted, packet,
                    vi_less(rank_of(packet, is_floor), rank_of(*sorted, is_floor)));
        if (!mask_any(packet_lanes(packet))) {
            return;
        }
    }
    packet->next_to_paint = NULL;
    *sorted = packet;
}

static void join_strips(struct packet *sorted) {
    while (sorted && sorted->next_to_paint) {
        vmask joined = take_touching(sorted, sorted->next_to_paint);
        if (!mask_any(joined)) {
            sorted = sorted->next_to_paint;
            continue;
        }
        for (struct packet *gap = sorted->next_to_paint; gap->next_to_paint;
             gap = gap->next_to_paint) {
            swap_strips(gap, gap->next_to_paint, joined);
        }
    }
}

/* Takes from a list all the packets of a surface, and returns them in order. */
static struct packet *take_surface(const struct view *view, struct packet **list,
                                   const struct surface *surface) {
    struct packet *sorted = NULL;
    while (*list) {
        struct packet *packet = *list;
        if (packet->surface.kind != SURFACE_LAND && surfaces_match(&packet->surface, surface)) {
            *list = packet->next_to_paint;
            insert_strips(&sorted, packet);
        } else {
            list = &packet->next_to_paint;
        }
    }
    if (view->mode != TC_VIEW_OUTLINE) {
        join_strips(sorted);
    }
    return sorted;
}

/* ---- Painting ---- */

static void paint_block(const struct paint_slice slices[BLOCK_SLICES],
                        const struct packet *const block[BLOCK_BEAMS]) {
    for (const struct paint_slice *slice = slices; slice < slices + BLOCK_SLICES; slice++) {
        struct patch patch;
        patch.surface = NULL;
        if (!patch_gather(&patch, slice, block)) {
            continue;
        }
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

static void paint_surface(const struct paint_slice slices[BLOCK_SLICES],
                          struct packet *lists[BLOCK_BEAMS], const struct surface *surface) {
    const struct packet *block[BLOCK_BEAMS];
    for (int beam = 0; beam < BLOCK_BEAMS; beam++) {
        block[beam] = take_surface(slices->view, &lists[beam], surface);
    }
    for (bool has_more = true; has_more;) {
        paint_block(slices, block);
        has_more = false;
        for (int beam = 0; beam < BLOCK_BEAMS; beam++) {
            block[beam] = block[beam] ? block[beam]->next_to_paint : NULL;
            has_more |= block[beam] != NULL;
        }
    }
}

static void paint_lists(const struct paint_slice slices[BLOCK_SLICES],
                        struct packet *lists[BLOCK_BEAMS]) {
    for (int beam = 0; beam < BLOCK_BEAMS; beam++) {
        while (lists[beam]) {
            const struct packet *block[BLOCK_BEAMS] = {0};
            block[beam] = lists[beam];
            if (lists[beam]->surface.kind == SURFACE_LAND) {
                lists[beam] = lists[beam]->next_to_paint;
                paint_block(slices, block);
            } else {
                paint_surface(slices, lists, &lists[beam]->surface);
            }
        }
    }
}

void paint_strips(const struct paint_slice slices[BLOCK_SLICES], struct stage_clock *clock) {
    const struct view *view = slices->view;
    struct packet *lists[SORTS][BLOCK_BEAMS] = {0};
    for (int i = 0; view->world->landscape && !view_is_diagram(view) && i < BLOCK_SLICES; i++) {
        paint_land(&slices[i]);
    }
    for (int beam = 0; beam < BLOCK_BEAMS; beam++) {
        bool is_full = list_strips(view, &slices->beams[beam], lists, beam);
        slices[beam / ROW_BEAMS].sky->may_show |= !is_full;
    }
    paint_lists(slices, lists[PLANES]);
    stage_clock_charge(clock, TC_STAGE_FLOORS);
    paint_lists(slices, lists[UPRIGHTS]);
    for (int i = 0; i < BLOCK_SLICES; i++) {
        paint_sky(&slices[i]);
    }
    stage_clock_charge(clock, TC_STAGE_WALLS);
}
