#include "models/ear_clipping.h"

#include <string.h>

#include <cglm/vec3.h>

struct polygon {
    vec3 *vertices;
    int32_t *corners;
    int count;
    vec3 normal;
};

void triangle_cross(float a[3], float b[3], float c[3], float cross[3]) {
    vec3 first;
    vec3 second;
    glm_vec3_sub(b, a, first);
    glm_vec3_sub(c, a, second);
    glm_vec3_cross(first, second, cross);
}

static float *corner(const struct polygon *polygon, int i) {
    return polygon->vertices[polygon->corners[i % polygon->count]];
}

/* Positive where a, b, c wind as the polygon does. */
static float turn(struct polygon *polygon, float *a, float *b, float *c) {
    vec3 cross;
    triangle_cross(a, b, c, cross);
    return glm_vec3_dot(cross, polygon->normal);
}

/* Whether the three corners from `first` turn the right way, with no other corner among them. */
static bool is_ear(struct polygon *polygon, int first) {
    float *a = corner(polygon, first);
    float *b = corner(polygon, first + 1);
    float *c = corner(polygon, first + 2);
    bool clear = turn(polygon, a, b, c) > 0;
    for (int i = 3; i < polygon->count && clear; i++) {
        float *point = corner(polygon, first + i);
        clear = turn(polygon, c, a, point) < 0 || turn(polygon, a, b, point) < 0 ||
                turn(polygon, b, c, point) < 0 || glm_vec3_eqv(point, a) ||
                glm_vec3_eqv(point, b) || glm_vec3_eqv(point, c);
    }
    return clear;
}

static int find_ear(struct polygon *polygon, int start) {
    for (int i = 0; i < polygon->count; i++) {
        if (is_ear(polygon, start + i)) {
            return start + i;
        }
    }
    return start;
}

void clip_ears(float (*vertices)[3], int32_t *corners, int count, int32_t (*triangles)[3]) {
    struct polygon polygon = {vertices, corners, count, {0}};
    for (int i = 1; i + 1 < count; i++) {
        vec3 cross;
        triangle_cross(corner(&polygon, 0), corner(&polygon, i), corner(&polygon, i + 1), cross);
        glm_vec3_add(polygon.normal, cross, polygon.normal);
    }
    for (int tip = 0; polygon.count >= 3; polygon.count--, triangles++) {
        int ear = find_ear(&polygon, tip);
        for (int i = 0; i < 3; i++) {
            (*triangles)[i] = corners[(ear + i) % polygon.count];
        }
        tip = (ear + 1) % polygon.count;
        memmove(corners + tip, corners + tip + 1,
                (size_t)(polygon.count - tip - 1) * sizeof *corners);
    }
}
