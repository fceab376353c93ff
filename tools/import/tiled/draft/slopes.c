#include "import/tiled/draft/slopes.h"

#include <math.h>

#include "import/tiled/files/gid.h"

static const double SLAB_THICKNESS = 0.25; /* units, where nothing says */

enum { FLOOR, CEILING, TOP, BOTTOM, PLANE_COUNT };

static const struct plane {
    enum property z, slope;
    double usual_z;
} planes[PLANE_COUNT] = {
    [FLOOR] = {PROPERTY_FLOOR_Z, PROPERTY_FLOOR_SLOPE_EAST, 0},
    [CEILING] = {PROPERTY_CEILING_Z, PROPERTY_CEILING_SLOPE_EAST, 1},
    [TOP] = {PROPERTY_TOP_Z, PROPERTY_TOP_SLOPE_EAST, 1},
    [BOTTOM] = {PROPERTY_BOTTOM_Z, PROPERTY_BOTTOM_SLOPE_EAST, 1},
};

static bool has_slope(const struct properties *properties, int plane) {
    return properties_any(properties, planes[plane].slope, planes[plane].slope + 1);
}

static tc_vec2 slope_of(const struct properties *properties, int plane) {
    return properties_pair(properties, planes[plane].slope);
}

/* Rounding keeps a quarter turn exact, and the same plane the same from cell to cell. */
static struct property_value rounded(double number) {
    const double precision = 1e9;
    return property_of_number(round(number * precision) / precision + 0.0);
}

static void set_slope(struct properties *properties, int plane, tc_vec2 slope) {
    properties->values[planes[plane].slope] = rounded(slope.x);
    properties->values[planes[plane].slope + 1] = rounded(slope.y);
}

static void raise_by(struct properties *properties, int plane, double rise) {
    struct property_value *z = &properties->values[planes[plane].z];
    *z = rounded(z->number + rise);
}

static void assume_z(struct properties *properties, int plane, double z) {
    if (!properties->values[planes[plane].z].is_set) {
        properties->values[planes[plane].z] = property_of_number(z);
    }
}

/* What is not said of one face of a slab keeps it parallel to the other. */
static void follow(struct properties *properties, int plane, int leader, double rise) {
    assume_z(properties, plane, properties->values[planes[leader].z].number + rise);
    if (has_slope(properties, leader) && !has_slope(properties, plane)) {
        set_slope(properties, plane, slope_of(properties, leader));
    }
}

void slopes_complete(struct piece *piece) {
    struct properties *properties = &piece->properties;
    bool has_top = properties->values[PROPERTY_TOP_Z].is_set;
    if (piece->role == ROLE_SLAB) {
        if (!has_top) {
            assume_z(properties, BOTTOM, planes[BOTTOM].usual_z);
        }
        follow(properties, TOP, BOTTOM, SLAB_THICKNESS);
        follow(properties, BOTTOM, TOP, -SLAB_THICKNESS);
    } else if (has_slope(properties, CEILING) && !has_top) {
        assume_z(properties, CEILING, planes[CEILING].usual_z);
        follow(properties, TOP, CEILING, SLAB_THICKNESS);
    }
    for (int plane = 0; plane < PLANE_COUNT; plane++) {
        if (has_slope(properties, plane)) {
            assume_z(properties, plane, planes[plane].usual_z);
            set_slope(properties, plane, slope_of(properties, plane));
        }
    }
}

void slopes_flip(struct properties *properties, uint32_t gid) {
    for (int plane = 0; plane < PLANE_COUNT; plane++) {
        if (!has_slope(properties, plane)) {
            continue;
        }
        tc_vec2 given = slope_of(properties, plane);
        tc_vec2 slope = gid & GID_SWAP_AXES ? (tc_vec2){given.y, given.x} : given;
        tc_vec2 mirrored = {gid & GID_MIRROR_X ? slope.x : 0, gid & GID_MIRROR_Y ? slope.y : 0};
        raise_by(properties, plane, mirrored.x + mirrored.y);
        set_slope(properties, plane, tc_vec2_moved(slope, mirrored, -2));
    }
}

void slopes_turn(struct properties *properties, double degrees) {
    double cosine = cos(degrees * M_PI / 180);
    double sine = sin(degrees * M_PI / 180);
    for (int plane = 0; plane < PLANE_COUNT; plane++) {
        if (has_slope(properties, plane)) {
            tc_vec2 slope = slope_of(properties, plane);
            set_slope(
                properties, plane,
                (tc_vec2){slope.x * cosine - slope.y * sine, slope.x * sine + slope.y * cosine});
        }
    }
}

void slopes_move(struct properties *properties, tc_vec2 offset) {
    for (int plane = 0; plane < PLANE_COUNT; plane++) {
        if (has_slope(properties, plane)) {
            raise_by(properties, plane, tc_vec2_dot(slope_of(properties, plane), offset));
        }
    }
}

bool slopes_run_along(const struct properties *properties, int axis) {
    bool runs = false;
    for (int plane = 0; plane < PLANE_COUNT; plane++) {
        runs |= properties->values[planes[plane].slope + axis].number != 0;
    }
    return runs;
}
