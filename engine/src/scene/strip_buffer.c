#include "scene/strip_buffer.h"

/* The rows that two packets share, by who is nearer in them. */
struct contest {
    struct window newcomer_wins, holder_wins;
};

/* The newcomer's lead in nearness is lead + y * gain on a row with the drop y. It changes sign
 * once at most, so each packet wins one end of the shared rows. */
static struct contest compare(const struct view *view, const struct packet *newcomer,
                              const struct packet *holder, struct window shared, float favour) {
    const float least_gain = 1e-30F;
    vf32 lead = newcomer->nearness * favour - holder->nearness;
    vf32 gain = newcomer->slope * favour - holder->slope;
    gain = vf_select(vf_less(vf_abs(gain), vf_all(least_gain)), vf_all(least_gain), gain);
    vi32 turn = row_below_drop(view, -lead / gain);
    turn = vi_min(vi_max(turn, shared.top), shared.bottom);
    vmask wins_below = vf_less(vf_all(0), gain);
    return (struct contest){
        .newcomer_wins = {vi_select(wins_below, turn, shared.top),
                          vi_select(wins_below, shared.bottom, turn)},
        .holder_wins = {vi_select(wins_below, shared.top, turn),
                        vi_select(wins_below, turn, shared.bottom)},
    };
}

/* Where rows go from the middle of a strip, its lower part moves to a copy that comes next. */
static void remove_rows(struct packet_pool *pool, struct packet *packet, struct window rows) {
    vmask removed = vi_less(rows.top, rows.bottom);
    vmask kept_above = removed & vi_less(packet->top, rows.top);
    vmask split = kept_above & vi_less(rows.bottom, packet->bottom);
    if (mask_any(split)) {
        struct packet *rest = packet->next;
        struct packet *lower = packet_new(pool, &packet->next);
        *lower = *packet;
        lower->next = rest;
        lower->top = rows.bottom;
        lower->bottom = vi_keep(split, packet->bottom);
    }
    packet->top = vi_select(mask_without(removed, kept_above), rows.bottom, packet->top);
    packet->bottom = vi_select(kept_above, rows.top, packet->bottom);
}

/* A see-through newcomer loses rows but takes none. */
LANES_INLINE void test_against_strips(const struct view *view, struct packet_pool *pool,
                                      struct packet *strips, struct packet *newcomer, float favour,
                                      bool opaque) {
    for (struct packet *holder = strips; holder; holder = holder->next) {
        struct window shared = {vi_max(newcomer->top, holder->top),
                                vi_min(newcomer->bottom, holder->bottom)};
        if (!mask_any(vi_less(shared.top, shared.bottom))) {
            continue;
        }
        struct contest contest = compare(view, newcomer, holder, shared, favour);
        remove_rows(pool, newcomer, contest.holder_wins);
        if (opaque) {
            remove_rows(pool, holder, contest.newcomer_wins);
        }
    }
}

/* Puts the packets of `list` that still have strips in front of `rest`. */
static struct packet *keep_visible(struct packet *list, struct packet *rest) {
    while (list) {
        struct packet *next = list->next;
        if (mask_any(packet_lanes(list))) {
            list->next = rest;
            rest = list;
        }
        list = next;
    }
    return rest;
}

LANES_INLINE float favour_of(enum tie_rule rule) {
    return rule == TIES_TO_NEWCOMER ? 1 + TIE_MARGIN : 1 - TIE_MARGIN;
}

void strips_merge_found(struct band *band, struct beam *beam, enum tie_rule rule) {
    if (!beam->strips) {
        beam->strips = beam->found;
    } else if (beam->found) {
        for (struct packet *packet = beam->found; packet; packet = packet->next) {
            test_against_strips(band->view, &band->pool, beam->strips, packet, favour_of(rule),
                                true);
        }
        beam->strips = keep_visible(beam->found, keep_visible(beam->strips, NULL));
    }
    beam->found = NULL;
}

void strips_add_rival(struct band *band, struct packet **rivals, struct packet *newcomer,
                      enum tie_rule rule) {
    for (struct packet *part = newcomer; part; part = part->next) {
        test_against_strips(band->view, &band->rivals, *rivals, part, favour_of(rule), true);
    }
    *rivals = keep_visible(newcomer, *rivals);
}

void strips_clip_veils(struct band *band, struct beam *beam) {
    for (int source = 0; source < SOURCES; source++) {
        for (struct packet *veil = beam->veils[source]; veil; veil = veil->next) {
            test_against_strips(band->view, &band->pool, beam->strips, veil, 1 + TIE_MARGIN, false);
        }
    }
}

struct window strips_take_behind(const struct view *view, struct packet *packet,
                                 const struct packet *plane, vmask lanes) {
    struct window own = {packet->top, vi_select(lanes, packet->bottom, packet->top)};
    struct contest contest = compare(view, packet, plane, own, 1 - TIE_MARGIN);
    vmask taken =
        vi_less(contest.holder_wins.top, contest.holder_wins.bottom) & packet_lanes(packet);
    packet->top = vi_select(taken, contest.newcomer_wins.top, packet->top);
    packet->bottom = vi_select(taken, contest.newcomer_wins.bottom, packet->bottom);
    return (struct window){contest.holder_wins.top, vi_keep(taken, contest.holder_wins.bottom)};
}

void strips_clip_far(const struct view *view, struct beam *beam) {
    struct packet far;
    packet_face_camera(&far, view, view->least_sight_nearness);
    for (struct packet *packet = beam->strips; packet; packet = packet->next) {
        if (packet->surface.kind != SURFACE_LAND) {
            strips_take_behind(view, packet, &far, packet_lanes(packet));
        }
    }
    for (int source = 0; source < SOURCES; source++) {
        for (struct packet *veil = beam->veils[source]; veil; veil = veil->next) {
            strips_take_behind(view, veil, &far, packet_lanes(veil));
        }
    }
}
