#include "import/doom/level/units.h"

#include <math.h>

#include "import/import.h"

static const double MAP_UNITS = 64;

/* Adding 0 keeps a negative zero out of the file. */
static double exact_length(double map_units) {
    return map_units / MAP_UNITS + 0.0;
}

double units_length(double map_units) {
    return round(exact_length(map_units) * 1e6) / 1e6;
}

double units_height(double map_units) {
    return map_units * 6 / (5 * MAP_UNITS) + 0.0;
}

tc_vec2 units_point(tc_vec2 point) {
    return (tc_vec2){import_tidy(exact_length(point.x)), import_tidy(exact_length(-point.y))};
}

tc_vec2 units_slope(tc_vec2 slope) {
    return (tc_vec2){units_height(slope.x * MAP_UNITS), units_height(-slope.y * MAP_UNITS)};
}

tc_vec2 units_size(double width, double height) {
    return (tc_vec2){width / MAP_UNITS, units_height(height)};
}

tc_map_thing units_thing(const char *kind, tc_vec2 place, double z, double angle) {
    return (tc_map_thing){.kind = kind,
                          .x = units_length(place.x),
                          .y = units_length(-place.y),
                          .z = tc_given(units_height(z)),
                          .yaw = fmod(360 - fmod(round(angle), 360), 360)};
}
