#include "import/doom/cuts.h"

#include <math.h>
#include <stdlib.h>

#include <stb_ds.h>

enum { MAX_CUTS = 250000, MAX_PAIRS = 50000000 };

/* Crossings are rounded to this many parts of a map unit, so that three lines meet in one. */
static const double CROSSING_STEPS = 1024;

struct span {
    int line;
    struct doom_point from, to, low, high;
};

/* Exact, since a level's coordinates are 16-bit integers. */
static double side_of(const struct span *span, struct doom_point point) {
    return (span->to.x - span->from.x) * (point.y - span->from.y) -
           (span->to.y - span->from.y) * (point.x - span->from.x);
}

static void add_cut(struct cut **cuts, const struct span *span, struct doom_point point) {
    arrput(*cuts, ((struct cut){span->line, doom_distance(span->from, point), point}));
}

static void cut_if_between(struct cut **cuts, const struct span *span, struct doom_point point) {
    double ends_dot = (span->from.x - point.x) * (span->to.x - point.x) +
                      (span->from.y - point.y) * (span->to.y - point.y);
    if (ends_dot < 0 && side_of(span, point) == 0) {
        add_cut(cuts, span, point);
    }
}

static double crossing_coordinate(double from, double to, double fraction) {
    /* Adding 0 turns a negative zero into the plain one, since vertices are matched by their bits.
     */
    return round((from + (to - from) * fraction) * CROSSING_STEPS) / CROSSING_STEPS + 0.0;
}

static void cut_pair(struct cut **cuts, const struct span *a, const struct span *b) {
    double from_side = side_of(a, b->from);
    double to_side = side_of(a, b->to);
    if (from_side * to_side < 0 && side_of(b, a->from) * side_of(b, a->to) < 0) {
        double fraction = from_side / (from_side - to_side);
        struct doom_point crossing = {crossing_coordinate(b->from.x, b->to.x, fraction),
                                      crossing_coordinate(b->from.y, b->to.y, fraction)};
        add_cut(cuts, a, crossing);
        add_cut(cuts, b, crossing);
    }
    cut_if_between(cuts, a, b->from);
    cut_if_between(cuts, a, b->to);
    cut_if_between(cuts, b, a->from);
    cut_if_between(cuts, b, a->to);
}

static int compare_spans(const void *first, const void *second) {
    const struct span *a = first;
    const struct span *b = second;
    return a->low.x != b->low.x ? (int)(a->low.x - b->low.x) : a->line - b->line;
}

static int compare_cuts(const void *first, const void *second) {
    const struct cut *a = first;
    const struct cut *b = second;
    return a->line != b->line ? a->line - b->line
                              : (a->distance > b->distance) - (a->distance < b->distance);
}

/* Sweeps from west to east, trying each line against those that start within its width. */
static bool sweep(const struct span *spans, struct cut **cuts) {
    int pairs = 0;
    for (int i = 0; i < arrlen(spans); i++) {
        const struct span *a = &spans[i];
        add_cut(cuts, a, a->from);
        add_cut(cuts, a, a->to);
        for (const struct span *b = a + 1; b < spans + arrlen(spans) && b->low.x <= a->high.x;
             b++) {
            pairs++;
            if (b->low.y <= a->high.y && b->high.y >= a->low.y) {
                cut_pair(cuts, a, b);
            }
        }
        if (pairs > MAX_PAIRS || arrlen(*cuts) > MAX_CUTS) {
            return false;
        }
    }
    return true;
}

bool cuts_find(const struct doom_map *map, const int *lines, struct cut **cuts) {
    struct span *spans = NULL;
    for (int i = 0; i < arrlen(lines); i++) {
        struct doom_point from = map->lines[lines[i]].ends[0];
        struct doom_point to = map->lines[lines[i]].ends[1];
        struct doom_point low = {fmin(from.x, to.x), fmin(from.y, to.y)};
        struct doom_point high = {fmax(from.x, to.x), fmax(from.y, to.y)};
        arrput(spans, ((struct span){lines[i], from, to, low, high}));
    }
    if (!spans) {
        return true;
    }
    qsort(spans, arrlen(spans), sizeof *spans, compare_spans);
    bool finished = sweep(spans, cuts);
    arrfree(spans);
    if (*cuts) {
        qsort(*cuts, arrlen(*cuts), sizeof **cuts, compare_cuts);
    }
    return finished;
}
