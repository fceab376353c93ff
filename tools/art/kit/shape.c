#include "kit/shape.h"

#include <cglm/cglm.h>

struct shape box(float left, float top, float width, float height) {
    return (struct shape){left + width / 2, top + height / 2, width / 2, height / 2, 0, 0};
}

struct shape rounded(struct shape shape, float rounding) {
    shape.rounding = rounding;
    return shape;
}

struct shape disc(float x, float y, float radius) {
    return (struct shape){x, y, radius, radius, radius, 0};
}

struct shape diamond(float x, float y, float radius) {
    return (struct shape){x, y, radius * GLM_SQRT1_2f, radius * GLM_SQRT1_2f, 0, GLM_PI_4f};
}

struct shape stroke(float from_x, float from_y, float to_x, float to_y, float radius) {
    return (struct shape){
        .x = (from_x + to_x) / 2,
        .y = (from_y + to_y) / 2,
        .half_width = hypotf(to_x - from_x, to_y - from_y) / 2 + radius,
        .half_height = radius,
        .rounding = radius,
        .angle = atan2f(to_y - from_y, to_x - from_x),
    };
}

/* By symmetry only one corner matters. Shrink the box by its rounding, measure to that, and add
 * the rounding back. */
float shape_depth(struct shape shape, float x, float y) {
    vec2 local;
    glm_vec2_rotate((vec2){x - shape.x, y - shape.y}, -shape.angle, local);
    float beyond_x = fabsf(local[0]) - shape.half_width + shape.rounding;
    float beyond_y = fabsf(local[1]) - shape.half_height + shape.rounding;
    float outside = hypotf(fmaxf(beyond_x, 0), fmaxf(beyond_y, 0));
    float inside = fminf(fmaxf(beyond_x, beyond_y), 0);
    return shape.rounding - outside - inside;
}
