#include "rules/places/storeys.h"

static const double ON_THE_FLOOR = 0.01; /* a point that is no further under a floor is on it */
static const double SLOPE_RUN = 0.001;   /* over which the landscape's slope is measured */

void storeys_at(const tc_level *level, tc_vec2 point, struct storeys *storeys) {
    double headroom = tc_level_describe(level)->body.height;
    double *floors = storeys->floors;
    int found = tc_floors_at(level, point.x, point.y, floors, MAX_STOREYS);
    storeys->count = 0;
    for (int i = 0; i < found; i++) {
        if (i + 1 == found || floors[i + 1] - floors[i] >= headroom) {
            floors[storeys->count++] = floors[i];
        }
    }
}

int storeys_find(const struct storeys *storeys, double z) {
    int number = 0;
    while (number + 1 < storeys->count && storeys->floors[number + 1] <= z + ON_THE_FLOOR) {
        number++;
    }
    return number;
}

int storey_of(const tc_level *level, tc_vec3 point) {
    struct storeys storeys;
    storeys_at(level, tc_vec2_under(point), &storeys);
    return storeys_find(&storeys, point.z);
}

static bool changes_storey(const tc_level *level, tc_vec3 from, double to_z) {
    struct storeys storeys;
    storeys_at(level, tc_vec2_under(from), &storeys);
    return storeys_find(&storeys, from.z) != storeys_find(&storeys, to_z);
}

/* Either end may be over or in a wall, where the floors run together, so both are asked. */
bool floor_lies_between(const tc_level *level, tc_vec3 a, tc_vec3 b) {
    return (changes_storey(level, a, b.z) || changes_storey(level, b, a.z)) &&
           tc_trace(level, tc_vec3_raised(a, ON_THE_FLOOR), tc_vec3_raised(b, ON_THE_FLOOR),
                    TC_TRACE_SIGHT)
               .hit;
}

tc_vec2 ground_slope_of(const tc_level *level, const tc_room *room, tc_vec2 point) {
    double here = tc_landscape_height(level, point.x, point.y);
    if (room->ground_z != here) {
        return room->ground_slope;
    }
    double east = (tc_landscape_height(level, point.x + SLOPE_RUN, point.y) - here) / SLOPE_RUN;
    double south = (tc_landscape_height(level, point.x, point.y + SLOPE_RUN) - here) / SLOPE_RUN;
    return (tc_vec2){isfinite(east) ? east : 0, isfinite(south) ? south : 0};
}
