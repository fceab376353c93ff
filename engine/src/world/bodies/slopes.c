/* Over the part of a space that a body's circle covers, a plane is highest either at the circle's
 * uphill point, if that is in the space, or at an end of a chord that one of its edges cuts. */
#include "world/bodies/slopes.h"

static double thickness_at(const struct solid *solid, tc_vec2 point) {
    return plane_height(&solid->top, point) - plane_height(&solid->bottom, point) + HEIGHT_SLACK;
}

static void include_point(const struct solid *solid, tc_vec2 point, struct obstacle *obstacle) {
    obstacle->bottom = tc_min(obstacle->bottom, plane_height(&solid->bottom, point));
    obstacle->top = tc_max(obstacle->top, plane_height(&solid->top, point));
}

/* Only the part of the line where the solid has thickness counts. */
static void include_line(const struct solid *solid, tc_vec2 from, tc_vec2 to,
                         struct obstacle *obstacle) {
    double start = thickness_at(solid, from);
    double end = thickness_at(solid, to);
    if (start < 0 && end < 0) {
        return;
    }
    tc_vec2 tip = start < 0 || end < 0 ? tc_vec2_mixed(from, to, start / (start - end)) : from;
    include_point(solid, start < 0 ? tip : from, obstacle);
    include_point(solid, end < 0 ? tip : to, obstacle);
}

static void include_chord(const struct obstacle_search *search, const struct solid *solid,
                          struct obstacle *obstacle) {
    tc_vec2 way = tc_vec2_unit(tc_vec2_between(obstacle->from, obstacle->to));
    tc_vec2 offset = tc_vec2_between(obstacle->from, search->centre);
    double aside = tc_vec2_cross(way, offset);
    double half = sqrt(tc_max(search->radius * search->radius - aside * aside, 0));
    double along = tc_vec2_dot(way, offset);
    double length = tc_vec2_distance(obstacle->from, obstacle->to);
    include_line(solid, tc_vec2_moved(obstacle->from, way, tc_clamp(along - half, 0, length)),
                 tc_vec2_moved(obstacle->from, way, tc_clamp(along + half, 0, length)), obstacle);
}

static bool space_is_at(const struct obstacle_search *search, const struct space *space,
                        tc_vec2 point) {
    const struct space *spaces[MAX_SPACES_AT_A_POINT];
    int count = obstacles_spaces_at(search, point, spaces);
    while (count > 0 && spaces[count - 1] != space) {
        count--;
    }
    return count > 0;
}

/* The line along which a wedge runs out is an edge of it too. */
static void include_tip(const struct obstacle_search *search, const struct space *space,
                        const struct solid *solid, struct obstacle *obstacle) {
    tc_vec2 growth = tc_vec2_between(plane_slope(&solid->bottom), plane_slope(&solid->top));
    double distance = thickness_at(solid, search->centre) / tc_vec2_length(growth);
    if (!(fabs(distance) < search->radius)) {
        return;
    }
    tc_vec2 way = tc_vec2_unit(growth);
    tc_vec2 foot = tc_vec2_moved(search->centre, way, -distance);
    double half = sqrt(search->radius * search->radius - distance * distance);
    for (int side = -1; side <= 1; side += 2) {
        tc_vec2 end = tc_vec2_moved(foot, (tc_vec2){-way.y, way.x}, side * half);
        if (space_is_at(search, space, end)) {
            include_point(solid, end, obstacle);
        }
    }
}

bool slope_measure(const struct obstacle_search *search, const struct space *space,
                   const struct solid *solid, struct obstacle *obstacle) {
    const tc_vec2 ways[] = {plane_slope(&solid->top),
                            tc_vec2_scaled(plane_slope(&solid->bottom), -1)};
    obstacle->bottom = INFINITY;
    obstacle->top = -INFINITY;
    include_chord(search, solid, obstacle);
    for (size_t i = 0; i < sizeof ways / sizeof *ways && search->radius > 0; i++) {
        tc_vec2 extreme = tc_vec2_moved(search->centre, tc_vec2_unit(ways[i]), search->radius);
        if (thickness_at(solid, extreme) >= 0 && space_is_at(search, space, extreme)) {
            include_point(solid, extreme, obstacle);
        }
    }
    include_tip(search, space, solid, obstacle);
    tc_vec2 nearest = tc_vec2_nearest_on(obstacle->from, obstacle->to, search->centre);
    obstacle->top_drop =
        thickness_at(solid, nearest) >= 0 ? obstacle->top - plane_height(&solid->top, nearest) : 0;
    obstacle->slope = ways[0];
    obstacle->summit = solid->summit;
    return obstacle->top > -INFINITY;
}
