/* Between points of the level and places in the frame. */
#include <tiltcast/render.h>

#include <cglm/util.h>

#include "view/view.h"

static const double LEAST_DEPTH = 1e-6;

/* The frame's axes in the level's, each of unit length. */
struct lens {
    tc_vec3 forward, right, down;
    double focal_length; /* pixels */
};

static tc_vec2 direction_of(double degrees) {
    return (tc_vec2){cos(degrees * GLM_PI / 180), sin(degrees * GLM_PI / 180)};
}

static struct lens lens_of(const tc_camera *given, int width, int height) {
    tc_camera camera = view_tame_camera(*given);
    tc_vec2 yaw = direction_of(camera.yaw);
    tc_vec2 pitch = direction_of(camera.pitch);
    tc_vec2 roll = direction_of(camera.roll);
    tc_vec3 right = {-yaw.y, yaw.x, 0};
    tc_vec3 down = tc_vec3_over(tc_vec2_scaled(yaw, pitch.y), -pitch.x);
    return (struct lens){
        .forward = tc_vec3_over(tc_vec2_scaled(yaw, pitch.x), pitch.y),
        .right = tc_vec3_moved(tc_vec3_scaled(right, roll.x), down, -roll.y),
        .down = tc_vec3_moved(tc_vec3_scaled(down, roll.x), right, roll.y),
        .focal_length = view_focal_length(camera.fov, width, height),
    };
}

tc_vec3 tc_camera_project(const tc_camera *camera, int width, int height, tc_vec3 point) {
    struct lens lens = lens_of(camera, width, height);
    tc_vec3 way = tc_vec3_minus(point, camera->position);
    double depth = tc_vec3_dot(way, lens.forward);
    double scale = lens.focal_length / tc_max(depth, LEAST_DEPTH);
    return (tc_vec3){width / 2.0 + scale * tc_vec3_dot(way, lens.right),
                     height / 2.0 + scale * tc_vec3_dot(way, lens.down), depth};
}

tc_vec3 tc_camera_ray(const tc_camera *camera, int width, int height, tc_vec2 place) {
    struct lens lens = lens_of(camera, width, height);
    tc_vec3 way =
        tc_vec3_moved(lens.forward, lens.right, (place.x - width / 2.0) / lens.focal_length);
    return tc_vec3_moved(way, lens.down, (place.y - height / 2.0) / lens.focal_length);
}
