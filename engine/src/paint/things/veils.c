#include "paint/things/veils.h"

#include "paint/surfaces/patches.h"
#include "scene/strip_buffer.h"

enum { LOOK_AHEAD = 4 }; /* packets of the next beam's list that are tried for a match */

static bool comes_soon(const struct packet *list, const struct packet *like) {
    for (int i = 0; list && i < LOOK_AHEAD; i++, list = list->next) {
        if (surfaces_match(&list->surface, &like->surface)) {
            return true;
        }
    }
    return false;
}

/* Takes the next of each beam's list that can be painted together. False at their ends. */
static bool take_next(struct packet *lists[ROW_BEAMS], struct packet *taken[ROW_BEAMS]) {
    const struct packet *first = lists[0];
    const struct packet *last = lists[ROW_BEAMS - 1];
    const struct packet *leader = !first || comes_soon(last, first) ? last : first;
    for (int beam = 0; beam < ROW_BEAMS; beam++) {
        bool is_alike =
            lists[beam] && leader &&
            (lists[beam] == leader || surfaces_match(&lists[beam]->surface, &leader->surface));
        taken[beam] = is_alike ? lists[beam] : NULL;
        lists[beam] = is_alike ? lists[beam]->next : lists[beam];
    }
    return leader != NULL;
}

/* Moves those rows of a veil to a packet of their own. Null if it has none. */
static const struct packet *take_part(const struct view *view, struct packet *veil,
                                      const struct packet *before, struct packet *part) {
    if (!veil || !mask_any(packet_lanes(veil))) {
        return NULL;
    }
    struct window rows = {veil->top, veil->bottom};
    if (before) {
        rows = strips_take_behind(view, veil, before, packet_lanes(before));
    } else {
        veil->bottom = vi_all(0);
    }
    if (!mask_any(vi_less(rows.top, rows.bottom))) {
        return NULL;
    }
    *part = *veil;
    part->top = rows.top;
    part->bottom = rows.bottom;
    return part;
}

/* Each source's veils are in order. Before one is painted, so is what earlier sources have behind
 * it. */
static void paint_sources(const struct paint_slice *slice, int count, const struct patch *before) {
    for (int source = count - 1; source >= 0; source--) {
        struct packet *lists[ROW_BEAMS];
        struct packet *veils[ROW_BEAMS];
        for (int beam = 0; beam < ROW_BEAMS; beam++) {
            lists[beam] = slice->beams[beam].veils[source];
        }
        while (take_next(lists, veils)) {
            struct packet own[ROW_BEAMS];
            const struct packet *block[BLOCK_BEAMS] = {0};
            const struct packet **parts = block + slice_first_beam(slice);
            for (int beam = 0; beam < ROW_BEAMS; beam++) {
                parts[beam] = take_part(slice->view, veils[beam],
                                        before ? before->parts[beam] : NULL, &own[beam]);
            }
            struct patch patch;
            patch.surface = NULL;
            if ((parts[0] || parts[ROW_BEAMS - 1]) && patch_gather(&patch, slice, block)) {
                paint_sources(slice, source, &patch);
                patch_dress(&patch, slice->view);
                paint_patch(slice, &patch);
            }
        }
    }
}

void paint_veils(const struct paint_slice *slice, const struct patch *before) {
    if (!view_is_diagram(slice->view)) {
        paint_sources(slice, SOURCES, before);
    }
}
