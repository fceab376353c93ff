/* The colour space is cut into cubes. When a colour first falls in one, the cube gets a list of the
 * few entries that could be nearest to some point of it. */
#include "art/palette/matcher.h"

#include <math.h>
#include <string.h>

#include "art/palette/palette.h"

enum {
    CUBES_PER_UNIT = 24,
    CUBES_ACROSS = 36, /* enough for twice MAX_CHROMA */
    CUBE_COUNT = CUBES_ACROSS * CUBES_ACROSS * CUBES_ACROSS,
};

static const float grid_start[3] = {0, -MAX_CHROMA, -MAX_CHROMA};

struct matcher {
    float axes[3][PALETTE_SIZE];      /* of the entries; those not in use lie far away */
    uint32_t list_starts[CUBE_COUNT]; /* in `lists`; 0 until the list is made */
    uint32_t lists_used;
    uint8_t lists[CUBE_COUNT * PALETTE_SIZE + 1]; /* each ends with 0; most is never touched */
};

struct matcher *matcher_create(struct arena *arena) {
    return ARENA_NEW(arena, struct matcher, 1);
}

void matcher_set_palette(struct matcher *matcher, const uint32_t *colours, int count) {
    const struct percept far_away = {{100, 0, 0}};
    for (int entry = 0; entry < PALETTE_SIZE; entry++) {
        struct percept percept = entry > 0 && entry < count ? percept_of(colours[entry]) : far_away;
        for (int axis = 0; axis < 3; axis++) {
            matcher->axes[axis][entry] = percept.axes[axis];
        }
    }
    memset(matcher->list_starts, 0, sizeof matcher->list_starts);
    matcher->lists_used = 1;
}

static struct percept entry_percept(const struct matcher *matcher, int entry) {
    return (struct percept){
        {matcher->axes[0][entry], matcher->axes[1][entry], matcher->axes[2][entry]}};
}

static int place_of_least(const float values[PALETTE_SIZE]) {
    int place = 0;
    float least = values[0];
    for (int i = 1; i < PALETTE_SIZE; i++) {
        if (values[i] < least) {
            least = values[i];
            place = i;
        }
    }
    return place;
}

/* Let n be the entry nearest to the cube's centre. For another entry e, |p - e|^2 - |p - n|^2 is
 * linear in p, and within the cube falls below its value at the centre by at most the cube's side
 * times the sum of |e - n| over the axes. If it stays positive, e never wins. */
static uint32_t list_candidates(struct matcher *matcher, struct percept centre) {
    const float side = 1.001F / CUBES_PER_UNIT;
    float distances[PALETTE_SIZE];
    for (int entry = 0; entry < PALETTE_SIZE; entry++) {
        distances[entry] = percept_distance_squared(centre, entry_percept(matcher, entry));
    }
    int nearest = place_of_least(distances);
    struct percept rival = entry_percept(matcher, nearest);
    float limit = distances[nearest];
    for (int axis = 0; axis < 3; axis++) {
        for (int entry = 0; entry < PALETTE_SIZE; entry++) {
            distances[entry] -= side * fabsf(matcher->axes[axis][entry] - rival.axes[axis]);
        }
    }
    uint32_t start = matcher->lists_used;
    uint32_t end = start;
    for (int entry = 1; entry < PALETTE_SIZE; entry++) {
        matcher->lists[end] = (uint8_t)entry;
        end += distances[entry] <= limit;
    }
    matcher->lists[end] = 0;
    matcher->lists_used = end + 1;
    return start;
}

static const uint8_t *candidates_near(struct matcher *matcher, struct percept percept) {
    int cube = 0;
    struct percept centre;
    for (int axis = 0; axis < 3; axis++) {
        int step = (int)((percept.axes[axis] - grid_start[axis]) * CUBES_PER_UNIT);
        centre.axes[axis] = ((float)step + 0.5F) * (1.0F / CUBES_PER_UNIT) + grid_start[axis];
        cube = cube * CUBES_ACROSS + step;
    }
    if (!matcher->list_starts[cube]) {
        matcher->list_starts[cube] = list_candidates(matcher, centre);
    }
    return matcher->lists + matcher->list_starts[cube];
}

uint8_t matcher_find(struct matcher *matcher, struct percept percept) {
    /* Floats that are not negative sort as their bits do, so this needs no branch. */
    uint64_t best = UINT64_MAX;
    for (const uint8_t *entry = candidates_near(matcher, percept); *entry; entry++) {
        float distance = percept_distance_squared(percept, entry_percept(matcher, *entry));
        uint32_t bits = 0;
        memcpy(&bits, &distance, sizeof bits);
        uint64_t ranked = (uint64_t)bits << 8 | *entry;
        best = ranked < best ? ranked : best;
    }
    return (uint8_t)best;
}
