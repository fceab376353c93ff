#include "scene/strip_buffer.h"

/* The rows that two packets share, by who is nearer in them. */
struct contest {
    struct window newcomer_wins, holder_wins;
};

/* The row from which the other of two planes is the nearer. */
struct turn {
    vi32 row;
    vmask newcomer_wins_below;
};

/* The newcomer's lead in nearness is y * gain - lag on a row with the drop y. It changes sign
 * once at most, so each packet wins one end of the shared rows. */
LANES_INLINE struct turn turn_of(const struct view *view, const struct packet *newcomer,
                                 const struct packet *holder, float favour) {
    const float least_gain = 1e-30F;
    vf32 lag = holder->nearness - newcomer->nearness * favour;
    vf32 gain = newcomer->slope * favour - holder->slope;
    gain = vf_select(vf_less(vf_abs(gain), vf_all(least_gain)), vf_all(least_gain), gain);
    return (struct turn){row_below_drop(view, lag / gain), vf_less(vf_all(0), gain)};
}

LANES_INLINE struct contest contest_of(struct turn turn, struct window shared) {
    vi32 row = vi_min(vi_max(turn.row, shared.top), shared.bottom);
    vmask wins_below = turn.newcomer_wins_below;
    return (struct contest){
        .newcomer_wins = {vi_select(wins_below, row, shared.top),
                          vi_select(wins_below, shared.bottom, row)},
        .holder_wins = {vi_select(wins_below, shared.top, row),
                        vi_select(wins_below, row, shared.bottom)},
    };
}

LANES_INLINE struct window rows_shared(const struct packet *a, const struct packet *b) {
    return (struct window){vi_max(a->top, b->top), vi_min(a->bottom, b->bottom)};
}

/* Where rows go from the middle of a strip, its lower part moves to a copy that comes next. */
LANES_INLINE void remove_rows(struct packet_pool *pool, struct packet *packet, struct window rows) {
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
        struct window shared = rows_shared(newcomer, holder);
        if (!mask_any(vi_less(shared.top, shared.bottom))) {
            continue;
        }
        struct contest contest = contest_of(turn_of(view, newcomer, holder, favour), shared);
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
        list->next = rest;
        rest = mask_any(packet_lanes(list)) ? list : rest;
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

/* Moves some rows of a holder to the first of its `parts` that has room in each lane. */
static void keep_rows(struct packet_pool *pool, struct packet **parts, const struct packet *holder,
                      struct window rows) {
    vmask lanes = vi_less(rows.top, rows.bottom);
    for (; *parts && mask_any(lanes); parts = &(*parts)->next) {
        vmask placed = mask_without(lanes, packet_lanes(*parts));
        (*parts)->top = vi_select(placed, rows.top, (*parts)->top);
        (*parts)->bottom = vi_select(placed, rows.bottom, (*parts)->bottom);
        lanes = mask_without(lanes, placed);
    }
    if (mask_any(lanes)) {
        struct packet *part = packet_new(pool, parts);
        *part = *holder;
        part->next = NULL;
        part->top = rows.top;
        part->bottom = vi_keep(lanes, rows.bottom);
    }
}

enum { RIVALS_AT_ONCE = 32 };

/* Lists the next packets that share rows with a holder, and returns how many. */
LANES_INLINE int list_rivals(struct packet **list, const struct packet *holder,
                             struct packet *rivals[RIVALS_AT_ONCE]) {
    struct packet *packet = *list;
    int count = 0;
    for (; packet && count < RIVALS_AT_ONCE; packet = packet->next) {
        struct window shared = rows_shared(packet, holder);
        rivals[count] = packet;
        count += mask_any(vi_less(shared.top, shared.bottom));
    }
    *list = packet;
    return count;
}

/* The holder keeps what lies below all the land that has hidden any of it. Returns its other parts.
 * In short loops, so that the processor can overlap one packet's divisions with the next's. */
static struct packet *hold_against_land(struct band *band, struct packet *holder,
                                        struct packet *land) {
    struct packet *parts = NULL;
    while (land) {
        struct packet *rivals[RIVALS_AT_ONCE];
        struct turn turns[RIVALS_AT_ONCE];
        int count = list_rivals(&land, holder, rivals);
        for (int i = 0; i < count; i++) {
            turns[i] = turn_of(band->view, rivals[i], holder, favour_of(TIES_TO_HOLDER));
        }
        struct window own = {holder->top, holder->bottom};
        for (int i = 0; i < count; i++) {
            struct window shared = {vi_max(rivals[i]->top, own.top),
                                    vi_min(rivals[i]->bottom, own.bottom)};
            struct contest contest = contest_of(turns[i], shared);
            struct window lost = contest.newcomer_wins;
            vmask loses = vi_less(lost.top, lost.bottom);
            remove_rows(&band->pool, rivals[i], contest.holder_wins);
            if (mask_any(loses & vi_less(holder->top, lost.top))) {
                keep_rows(&band->pool, &parts, holder,
                          (struct window){holder->top, vi_keep(loses, lost.top)});
            }
            holder->top = vi_select(loses, lost.bottom, holder->top);
        }
    }
    return parts;
}

void strips_meet_land(struct band *band, struct beam *beam) {
    struct packet *parts = NULL;
    for (struct packet *holder = beam->strips; holder; holder = holder->next) {
        parts = keep_visible(hold_against_land(band, holder, beam->land), parts);
    }
    beam->strips = keep_visible(beam->strips, parts);
}

void strips_take_land(struct beam *beam) {
    beam->strips = keep_visible(beam->land, beam->strips);
    beam->land = NULL;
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
            test_against_strips(band->view, &band->pool, beam->land, veil, 1 + TIE_MARGIN, false);
        }
    }
}

struct window strips_take_behind(const struct view *view, struct packet *packet,
                                 const struct packet *plane, vmask lanes) {
    struct window own = {packet->top, vi_select(lanes, packet->bottom, packet->top)};
    struct contest contest = contest_of(turn_of(view, packet, plane, 1 - TIE_MARGIN), own);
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
        strips_take_behind(view, packet, &far, packet_lanes(packet));
    }
    for (int source = 0; source < SOURCES; source++) {
        for (struct packet *veil = beam->veils[source]; veil; veil = veil->next) {
            strips_take_behind(view, veil, &far, packet_lanes(veil));
        }
    }
}
