#include "light/bake/polygon.h"

#include <string.h>

static tc_vec3 point_after(const struct polygon *polygon, int index) {
    return polygon->points[index + 1 < polygon->count ? index + 1 : 0];
}

static void add_point(struct polygon *polygon, tc_vec3 point) {
    if (polygon->count < MAX_POLYGON_POINTS) {
        polygon->points[polygon->count++] = point;
    }
}

double polygon_extent(const struct polygon *polygon, tc_vec3 direction) {
    double most = -INFINITY;
    for (int i = 0; i < polygon->count; i++) {
        most = tc_max(most, tc_vec3_dot(direction, polygon->points[i]));
    }
    return most;
}

void polygon_cut(struct polygon *polygon, tc_vec3 normal, double offset) {
    if (polygon_extent(polygon, normal) <= offset) {
        return;
    }
    struct polygon whole;
    whole.count = polygon->count;
    memcpy(whole.points, polygon->points, (size_t)whole.count * sizeof *whole.points);
    polygon->count = 0;
    for (int i = 0; i < whole.count; i++) {
        tc_vec3 next = point_after(&whole, i);
        double here = tc_vec3_dot(normal, whole.points[i]) - offset;
        double there = tc_vec3_dot(normal, next) - offset;
        if (here <= 0) {
            add_point(polygon, whole.points[i]);
        }
        if (here * there < 0) {
            add_point(polygon, tc_vec3_mixed(whole.points[i], next, here / (here - there)));
        }
    }
    polygon->count = polygon->count < 3 ? 0 : polygon->count;
}

void polygon_trim(struct polygon *polygon, int axis, double low, double high) {
    bool is_within = true;
    for (int i = 0; i < polygon->count; i++) {
        double along = along_axis(polygon->points[i], axis);
        is_within &= (along >= low) & (along <= high);
    }
    if (!is_within) {
        polygon_cut(polygon, axis_vector(axis, -1), -low);
        polygon_cut(polygon, axis_vector(axis, 1), high);
    }
}

struct bounds polygon_bounds(const struct polygon *polygon) {
    struct bounds bounds = EMPTY_BOUNDS;
    for (int i = 0; i < polygon->count; i++) {
        const double point[AXES] = {polygon->points[i].x, polygon->points[i].y,
                                    polygon->points[i].z};
        for (int axis = 0; axis < AXES; axis++) {
            bounds.low[axis] = tc_min(bounds.low[axis], point[axis]);
            bounds.high[axis] = tc_max(bounds.high[axis], point[axis]);
        }
    }
    return bounds;
}

double polygon_area(const struct polygon *polygon) {
    tc_vec3 sum = {0, 0, 0};
    for (int i = 2; i < polygon->count; i++) {
        sum = tc_vec3_plus(sum,
                           vector_cross(tc_vec3_minus(polygon->points[i - 1], polygon->points[0]),
                                        tc_vec3_minus(polygon->points[i], polygon->points[0])));
    }
    return tc_vec3_length(sum) / 2;
}

tc_vec3 polygon_heart(const struct polygon *polygon) {
    const double unevenness = 1.0371;
    tc_vec3 heart = polygon->points[0];
    double weight = 1;
    double total = 1;
    for (int i = 1; i < polygon->count; i++) {
        weight *= unevenness;
        total += weight;
        heart = tc_vec3_mixed(heart, polygon->points[i], weight / total);
    }
    return heart;
}

static tc_vec3 flattened(tc_vec3 vector, tc_vec3 view) {
    return tc_vec3_moved(vector, view, -tc_vec3_dot(vector, view));
}

/* Whether a point looks to be in it, along a view. */
static bool covers(const struct polygon *polygon, tc_vec3 view, tc_vec3 point) {
    bool is_left = false;
    bool is_right = false;
    for (int i = 0; i < polygon->count; i++) {
        tc_vec3 edge = tc_vec3_minus(point_after(polygon, i), polygon->points[i]);
        double turn =
            tc_vec3_dot(vector_cross(edge, tc_vec3_minus(point, polygon->points[i])), view);
        is_left |= turn > 0;
        is_right |= turn < 0;
    }
    return is_left != is_right;
}

tc_vec3 polygon_nearest(const struct polygon *polygon, tc_vec3 normal, tc_vec3 view,
                        tc_vec3 point) {
    if (covers(polygon, view, point)) {
        double height = tc_vec3_dot(normal, tc_vec3_minus(point, polygon->points[0]));
        return tc_vec3_moved(point, view, -height / tc_vec3_dot(normal, view));
    }
    double least = INFINITY;
    tc_vec3 nearest = point;
    for (int i = 0; i < polygon->count; i++) {
        tc_vec3 next = point_after(polygon, i);
        tc_vec3 edge = flattened(tc_vec3_minus(next, polygon->points[i]), view);
        tc_vec3 way = flattened(tc_vec3_minus(point, polygon->points[i]), view);
        double share = tc_clamp(tc_vec3_dot(edge, way) / tc_vec3_dot(edge, edge), 0, 1);
        tc_vec3 gap = tc_vec3_moved(way, edge, -share);
        if (tc_vec3_dot(gap, gap) < least) {
            least = tc_vec3_dot(gap, gap);
            nearest = tc_vec3_mixed(polygon->points[i], next, share);
        }
    }
    return nearest;
}

bool polygon_section(const struct polygon *polygon, tc_vec3 normal, double offset,
                     tc_vec3 ends[2]) {
    int count = 0;
    for (int i = 0; i < polygon->count && count < 2; i++) {
        tc_vec3 next = point_after(polygon, i);
        double here = tc_vec3_dot(normal, polygon->points[i]) - offset;
        double there = tc_vec3_dot(normal, next) - offset;
        if ((here < 0) != (there < 0)) {
            ends[count++] = tc_vec3_mixed(polygon->points[i], next, here / (here - there));
        }
    }
    return count == 2;
}

bool polygon_trim_line(const struct polygon *polygon, tc_vec3 normal, tc_vec3 ends[2]) {
    tc_vec3 heart = polygon_heart(polygon);
    for (int i = 0; i < polygon->count; i++) {
        tc_vec3 corner = polygon->points[i];
        tc_vec3 across = vector_cross(tc_vec3_minus(point_after(polygon, i), corner), normal);
        double outwards = tc_vec3_dot(across, tc_vec3_minus(heart, corner)) > 0 ? -1 : 1;
        double first = outwards * tc_vec3_dot(across, tc_vec3_minus(ends[0], corner));
        double last = outwards * tc_vec3_dot(across, tc_vec3_minus(ends[1], corner));
        if (first > 0 && last > 0) {
            return false;
        }
        if (first > 0 || last > 0) {
            ends[last > 0] = tc_vec3_mixed(ends[0], ends[1], first / (first - last));
        }
    }
    return true;
}
