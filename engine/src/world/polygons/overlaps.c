/* A sound sector lies on the inner side of every stretch of its edges, and has the same sector
 * round it, or none, all along them. The nests already say both. */
#include "world/polygons/overlaps.h"

struct sector_note {
    bool seen, reported;
    int32_t outer; /* the sector round it where it was first seen, or TC_NONE */
};

struct inspection {
    struct job *job;
    const struct arrangement *arrangement;
    struct sector_note *notes;
};

/* The part of a nest from a sector outwards; null if the sector is not in it. */
static const struct nest *nest_from(const struct arrangement *arrangement, const struct nest *nest,
                                    int32_t sector) {
    while (nest && nesting_is_inner(arrangement, nest->sector, sector)) {
        nest = nest->outer;
    }
    return nest && nest->sector == sector ? nest : NULL;
}

static void warn_of_crossing(const struct job *job, int32_t sector, tc_vec2 point) {
    tc_report_add_at(job->report, TC_WARNING, point.x, point.y,
                     "%s: sectors[%d]: it is inside out at (%g, %g), since its edges cross or a "
                     "hole is not within it; give the points in order round the outline",
                     job->path, job->world->sectors[sector].listed_at, point.x, point.y);
}

static void warn_of_overlap(const struct job *job, int32_t sector, int32_t other, tc_vec2 point) {
    const struct plan_sector *sectors = job->world->sectors;
    tc_report_add_at(job->report, TC_WARNING, point.x, point.y,
                     "%s: sectors[%d]: it lies partly over sectors[%d] near (%g, %g), and replaces "
                     "it there; make them share an edge, or put one wholly inside the other",
                     job->path, sectors[sector].listed_at, sectors[other].listed_at, point.x,
                     point.y);
}

static void check_outer(const struct inspection *inspection, const struct nest *own,
                        tc_vec2 point) {
    struct sector_note *note = &inspection->notes[own->sector];
    int32_t outer = own->outer ? own->outer->sector : TC_NONE;
    if (!note->seen) {
        *note = (struct sector_note){.seen = true, .outer = outer};
    } else if (outer != note->outer) {
        bool first_is_nearer =
            outer == TC_NONE || (note->outer != TC_NONE &&
                                 nesting_is_inner(inspection->arrangement, note->outer, outer));
        warn_of_overlap(inspection->job, own->sector, first_is_nearer ? note->outer : outer, point);
        note->reported = true;
    }
}

static void check_link(const struct inspection *inspection, const struct link *link,
                       const struct nest *inner_side, const struct nest *outer_side) {
    const struct arrangement *arrangement = inspection->arrangement;
    int32_t sector = arrangement->outline_edges.items[link->line].sector;
    if (inspection->notes[sector].reported) {
        return;
    }
    tc_vec2 middle = tc_vec2_mixed(arrangement_point(arrangement, link->from),
                                   arrangement_point(arrangement, link->to), 0.5);
    const struct nest *own = nest_from(arrangement, inner_side, sector);
    if (own) {
        check_outer(inspection, own, middle);
    } else if (nest_from(arrangement, outer_side, sector)) {
        warn_of_crossing(inspection->job, sector, middle);
        inspection->notes[sector].reported = true;
    }
}

void overlaps_report(struct job *job, const struct arrangement *arrangement,
                     const struct nest **nests) {
    struct inspection inspection = {job, arrangement,
                                    JOB_BORROW(job, struct sector_note, job->world->sector_count)};
    for (int i = 0; !job->failure && i < arrangement->graph.joints.count; i++, nests += 2) {
        const struct joint *joint = &arrangement->graph.joints.items[i];
        for (int n = 0; n < joint->link_count; n++) {
            int side = joint->links[n].from != joint->links->from;
            check_link(&inspection, &joint->links[n], nests[side], nests[1 - side]);
        }
    }
}
