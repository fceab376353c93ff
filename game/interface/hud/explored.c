#include "interface/hud/explored.h"

#include <math.h>
#include <stdlib.h>

#include <cglm/util.h>
#include <tiltcast/world.h>

enum { RAYS_A_LOOK = 6, NO_CELL = -1 };

static const double SMALLEST_CELL = 0.5;
static const double SIGHT_RANGE = 24;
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

static bool is_seen(const explored *known, int cell) {
    return cell != NO_CELL && known->seen[cell / 8] >> cell % 8 & 1;
}

static void mark(explored *known, double x, double y) {
    int cell = cell_at(known, x, y);
    if (cell != NO_CELL) {
        known->seen[cell / 8] |= (uint8_t)(1 << cell % 8);
    }
}

static void follow_ray(explored *known, const tc_level *level, tc_vec3 eye, double yaw) {
    double east = cos(yaw * GLM_PI / 180);
    double south = sin(yaw * GLM_PI / 180);
    tc_vec3 end = {eye.x + east * SIGHT_RANGE, eye.y + south * SIGHT_RANGE, eye.z};
    double step = known->cell_size / 2;
    /* It stops just short, so that a wall does not give away what is behind it. */
    double reach = tc_trace(level, eye, end, TC_TRACE_SIGHT).fraction * SIGHT_RANGE - step / 8;
    for (int back = 0; back * step < reach; back++) {
        double along = reach - back * step;
        mark(known, eye.x + east * along, eye.y + south * along);
    }
}

void explored_look(explored *known, const tc_level *level, tc_vec3 eye, double yaw) {
    double shift = fmod(known->looks++ * GOLDEN_FRACTION, 1);
    for (int ray = 0; ray < RAYS_A_LOOK; ray++) {
        double across = (ray + shift) / RAYS_A_LOOK - 0.5;
        follow_ray(known, level, eye, yaw + across * SIGHT_DEGREES);
    }
}

bool explored_near(const explored *known, double x, double y) {
    double reach = known->cell_size / 2;
    for (int corner = 0; corner < 4; corner++) {
        int cell =
            cell_at(known, x + (corner & 1 ? reach : -reach), y + (corner & 2 ? reach : -reach));
        if (is_seen(known, cell)) {
            return true;
        }
    }
    return false;
}

void explored_carry_over(explored *known, const explored *earlier) {
    for (int cell = 0; cell < EXPLORED_SIDE * EXPLORED_SIDE; cell++) {
        div_t place = div(cell, EXPLORED_SIDE);
        if (is_seen(earlier, cell)) {
            mark(known, earlier->left + (place.rem + 0.5) * earlier->cell_size,
                 earlier->top + (place.quot + 0.5) * earlier->cell_size);
        }
    }
}
