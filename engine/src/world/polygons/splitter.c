/* Large sets are halved along an axis, which keeps the tree shallow and its boxes square; small
 * ones, and those that any such line would shred, along one of their own pieces. Each candidate is
 * judged on a sample, so a node costs no more to choose than to divide. */
#include "world/polygons/splitter.h"

#include "base/numbers.h"

enum {
    SAMPLE_SIZE = 96,
    OWN_LINE_CANDIDATES = 8,
    AXIS_CANDIDATES = 5, /* along each axis */
    MIN_AXIS_SET = 12,
    CUT_COST = 3, /* in pieces of imbalance */
};

/* Handicaps, as shares of the sample, for lines that make long thin boxes. */
#define SHORT_AXIS_COST 0.15
#define OWN_LINE_COST 0.25

struct choice {
    const struct piece *sample[SAMPLE_SIZE];
    int sample_count;
    struct line best;
    double best_cost;
};

static void consider(struct choice *choice, struct line line, double handicap, bool is_own) {
    int counts[PIECE_ACROSS + 1] = {0};
    for (int i = 0; i < choice->sample_count; i++) {
        counts[piece_side(choice->sample[i], line)]++;
    }
    bool makes_progress = is_own || (counts[PIECE_IN_FRONT] > 0 && counts[PIECE_BEHIND] > 0);
    double cost = tc_max(counts[PIECE_IN_FRONT], counts[PIECE_BEHIND]) +
                  CUT_COST * counts[PIECE_ACROSS] + handicap * choice->sample_count;
    if (makes_progress && cost < choice->best_cost) {
        choice->best = line;
        choice->best_cost = cost;
    }
}

/* Where each piece of the sample starts along an axis, in order. */
static void sort_along(const struct choice *choice, tc_vec2 axis, double *sorted) {
    for (int i = 0; i < choice->sample_count; i++) {
        const struct piece *piece = choice->sample[i];
        double value = tc_min(tc_vec2_dot(axis, piece->from), tc_vec2_dot(axis, piece->to));
        int place = i;
        for (; place > 0 && sorted[place - 1] > value; place--) {
            sorted[place] = sorted[place - 1];
        }
        sorted[place] = value;
    }
}

/* Tries lines through vertices of the middle third. */
static void consider_axis(struct choice *choice, tc_vec2 axis, double handicap) {
    double sorted[SAMPLE_SIZE] = {0};
    sort_along(choice, axis, sorted);
    for (int i = 0; i < AXIS_CANDIDATES; i++) {
        int rank = choice->sample_count * (AXIS_CANDIDATES - 1 + i) / (3 * (AXIS_CANDIDATES - 1));
        consider(choice, (struct line){axis, sorted[rank]}, handicap, false);
    }
}

static void consider_axes(struct choice *choice) {
    struct box bounds = EMPTY_BOX;
    for (int i = 0; i < choice->sample_count; i++) {
        bounds = box_joined(bounds, box_around(choice->sample[i]->from, choice->sample[i]->to));
    }
    bool wide = bounds.high.x - bounds.low.x > bounds.high.y - bounds.low.y;
    consider_axis(choice, (tc_vec2){wide, !wide}, 0);
    if (choice->best_cost > (0.5 + SHORT_AXIS_COST) * choice->sample_count) {
        consider_axis(choice, (tc_vec2){!wide, wide}, SHORT_AXIS_COST);
    }
}

/* Pick `index` of `picks`, one from each equal share of `count`. Its place in the share varies, so
 * that a map made of a repeating pattern is sampled fairly. */
static int spread(int index, int picks, int count) {
    const uint32_t scatter = 2654435761U;
    int first = (int)((int64_t)index * count / picks);
    int end = (int)((int64_t)(index + 1) * count / picks);
    return first + (int)((((uint32_t)(index + 1) * scatter) >> 8) % (uint32_t)(end - first));
}

struct line splitter_choose(const struct face *faces, const struct piece *pieces, int count) {
    if (count == 1) {
        return face_line(&faces[pieces->face]);
    }
    struct choice choice;
    choice.sample_count = int_min(count, SAMPLE_SIZE);
    choice.best_cost = INFINITY;
    for (int i = 0; i < choice.sample_count; i++) {
        choice.sample[i] = &pieces[count > SAMPLE_SIZE ? spread(i, SAMPLE_SIZE, count) : i];
    }
    if (count >= MIN_AXIS_SET) {
        consider_axes(&choice);
    }
    if (choice.best_cost > (0.5 + OWN_LINE_COST) * choice.sample_count) {
        int candidates = int_min(count, OWN_LINE_CANDIDATES);
        for (int i = 0; i < candidates; i++) {
            consider(&choice, face_line(&faces[pieces[spread(i, candidates, count)].face]),
                     OWN_LINE_COST, true);
        }
    }
    return choice.best;
}
