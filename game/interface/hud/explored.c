#include "interface/hud/explored.h"

#include <math.h>
#include <stdlib.h>

#include <cglm/util.h>

#include "rules/places/storeys.h"

enum { RAYS_A_LOOK = 6, NO_CELL = -1 };

static const double SMALLEST_CELL = 0.5;
static const double SIGHT_RANGE = 24;
static const double ALOFT = 2; /* units */
static const double SIGHT_DEGREES = 120;
/* Its multiples spread evenly over 0 to 1, however many are taken. */
static const double GOLDEN_FRACTION = 0.6180339887498949;

void explored_reset(explored *known, const tc_level *level) {
    const tc_level_info *info = tc_level_describe(level);
    double side = fmax(info->high.x - info->low.x, info->high.y - info->low.y);
    double cell_size = fmax(SMALLEST_CELL, side / (EXPLORED_SIDE - 2));
    *known = (explored){
        .left = info->low.x - cell_size, .top = info->low.y - cell_size, .cell_size = cell_size};
}

static int cell_at(const explored *known, double x, double y) {
    double column = (x - known->left) / known->cell_size;
    double row = (y - known->top) / known->cell_size;
    bool inside = column >= 0 && column < EXPLORED_SIDE && row >= 0 && row < EXPLORED_SIDE;
    return inside ? (int)row * EXPLORED_SIDE + (int)column : NO_CELL;
}

static tc_vec2 middle_of(const explored *known, int cell) {
    div_t place = div(cell, EXPLORED_SIDE);
    return (tc_vec2){known->left + (place.rem + 0.5) * known->cell_size,
                     known->top + (place.quot + 0.5) * known->cell_size};
}

static bool is_seen(const explored *known, int cell, int storey) {
    const uint8_t *bits =
        storey > 0 ? known->upstairs[(storey - 1) % EXPLORED_UPPER_STOREYS] : known->seen;
    return bits[cell / 8] >> cell % 8 & 1;
}

static void mark(explored *known, int cell, int storey) {
    uint8_t *bits =
        storey > 0 ? known->upstairs[(storey - 1) % EXPLORED_UPPER_STOREYS] : known->seen;
    bits[cell / 8] |= (uint8_t)(1 << cell % 8);
}

/* A cell's storeys are those at its middle. From well above a roof, the building is seen too. */
static void see(explored *known, const tc_level *level, int cell, double z) {
    struct storeys storeys;
    storeys_at(level, middle_of(known, cell), &storeys);
    int storey = storeys_find(&storeys, z);
    mark(known, cell, storey);
    if (storey > 0 && storey + 1 == storeys.count && z > storeys.floors[storey] + ALOFT) {
        mark(known, cell, 0);
    }
}

static void follow_ray(explored *known, const tc_level *level, tc_vec3 eye, double yaw) {
    double east = cos(yaw * GLM_PI / 180);
    double south = sin(yaw * GLM_PI / 180);
    tc_vec3 end = {eye.x + east * SIGHT_RANGE, eye.y + south * SIGHT_RANGE, eye.z};
    double step = known->cell_size / 2;
    /* It stops just short, so that a wall does not give away what is behind it. */
    double reach = tc_trace(level, eye, end, TC_TRACE_SIGHT).fraction * SIGHT_RANGE - step / 8;
    int last = NO_CELL;
    for (int back = 0; back * step < reach; back++) {
        double along = reach - back * step;
        int cell = cell_at(known, eye.x + east * along, eye.y + south * along);
        if (cell != NO_CELL && cell != last) {
            see(known, level, cell, eye.z);
        }
        last = cell;
    }
}

void explored_look(explored *known, const tc_level *level, tc_vec3 eye, double yaw) {
    double shift = fmod(known->looks++ * GOLDEN_FRACTION, 1);
    for (int ray = 0; ray < RAYS_A_LOOK; ray++) {
        double across = (ray + shift) / RAYS_A_LOOK - 0.5;
        follow_ray(known, level, eye, yaw + across * SIGHT_DEGREES);
    }
}

static int storey_in(const explored *known, const tc_level *level, int cell, double z) {
    return isinf(z) ? 0 : storey_of(level, tc_vec3_over(middle_of(known, cell), z));
}

bool explored_near(const explored *known, const tc_level *level, tc_vec3 point) {
    double reach = known->cell_size / 2;
    for (int corner = 0; corner < 4; corner++) {
        int cell = cell_at(known, point.x + (corner & 1 ? reach : -reach),
                           point.y + (corner & 2 ? reach : -reach));
        if (cell != NO_CELL && is_seen(known, cell, storey_in(known, level, cell, point.z))) {
            return true;
        }
    }
    return false;
}

void explored_carry_over(explored *known, const explored *earlier) {
    for (int old_cell = 0; old_cell < EXPLORED_SIDE * EXPLORED_SIDE; old_cell++) {
        tc_vec2 middle = middle_of(earlier, old_cell);
        int cell = cell_at(known, middle.x, middle.y);
        for (int storey = 0; cell != NO_CELL && storey <= EXPLORED_UPPER_STOREYS; storey++) {
            if (is_seen(earlier, old_cell, storey)) {
                mark(known, cell, storey);
            }
        }
    }
}
