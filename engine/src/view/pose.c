#include "view/pose.h"

#include <math.h>

#include <cglm/mat3.h>
#include <cglm/util.h>

/* A thing's origin may be this far into the ground that takes its shadow. */
static const double GROUND_SLACK = 0.1;

enum { AXIS_X, AXIS_Y, AXIS_Z };

/* Turns one axis towards another. cglm would use sinf and cosf, whose last bit differs between
 * maths libraries. */
static void turn_towards(vec3 axis, vec3 other, float degrees) {
    double radians = glm_rad(degrees);
    float cosine = (float)cos(radians);
    float sine = (float)sin(radians);
    for (int i = 0; i < 3; i++) {
        float turned = axis[i] * cosine + other[i] * sine;
        other[i] = other[i] * cosine - axis[i] * sine;
        axis[i] = turned;
    }
}

void object_turn(const tc_polygon_object *object, mat3 turn) {
    glm_mat3_identity(turn);
    turn_towards(turn[AXIS_X], turn[AXIS_Y], object->yaw);
    if (object->pitch != 0 || object->roll != 0) {
        turn_towards(turn[AXIS_X], turn[AXIS_Z], object->pitch);
        turn_towards(turn[AXIS_Y], turn[AXIS_Z], object->roll);
    }
}

struct object_bounds object_bounds_of(const struct view *view, const tc_polygon_object *object) {
    const float rounding = 1.001F;
    const struct model *model = &view->world->models[object->model];
    float radius = model->radius * object->scale;
    if (object->pitch != 0 || object->roll != 0) {
        return (struct object_bounds){radius, 0, radius};
    }
    float half = object->scale / 2;
    return (struct object_bounds){
        model->girth * object->scale * rounding, (model->heights[0] + model->heights[1]) * half,
        (model->heights[1] - model->heights[0]) * half + radius * (rounding - 1)};
}

static void set_axes(struct pose *pose, const struct view *view, const tc_polygon_object *object) {
    float scale = object->scale;
    float forward_x = (float)view->forward[0] * scale;
    float forward_y = (float)view->forward[1] * scale;
    mat3 to_eye = {{-forward_y, forward_x, 0}, {forward_x, forward_y, 0}, {0, 0, scale}};
    mat3 turn;
    object_turn(object, turn);
    glm_mat3_mul(to_eye, turn, pose->axes);
    for (int axis = 0; axis < 3; axis++) {
        pose->east[axis] = turn[axis][0];
        pose->up[axis] = turn[axis][2];
        pose->eye[axis] = -glm_vec3_dot(pose->axes[axis], pose->origin) / (scale * scale);
    }
}

tc_room shadow_room(const struct view *view, tc_vec3 position) {
    if (!view_is_lit(view) || !(fabs(position.z) < MAX_THING_HEIGHT)) {
        return (tc_room){.ground_z = -INFINITY};
    }
    position.z += GROUND_SLACK;
    return tc_point_room(view->level, position);
}

/* Whether it is far off, and its ground so foreshortened that it is under a pixel tall. */
static bool is_shadow_too_thin(const struct view *view, const tc_polygon_object *object,
                               const tc_room *room) {
    const double least_girths = 16; /* away, for the ground under it to pass for a plane */
    double girth = object_bounds_of(view, object).girth;
    tc_vec2 to_eye = tc_vec2_between(tc_vec2_under(object->position), point_of(view->eye));
    double above = view->eye[2] - room->ground_z - tc_vec2_dot(to_eye, room->ground_slope);
    double squared = tc_vec2_dot(to_eye, to_eye);
    return squared > least_girths * least_girths * girth * girth &&
           2 * girth * above * view->projection.focal < squared;
}

static void set_shadow(struct pose *pose, const struct view *view,
                       const tc_polygon_object *object) {
    tc_vec3 position = object->position;
    tc_room room = shadow_room(view, position);
    double ground_z = room.ground_z;
    if (isfinite(ground_z) && !is_shadow_too_thin(view, object, &room)) {
        double land_z = tc_landscape_height(view->level, position.x, position.y);
        pose->shadow =
            fabs(ground_z - land_z) < THING_NEAR_DEPTH ? SHADOW_ON_LAND : SHADOW_ON_PLANE;
        pose->ground_height = (float)(ground_z - view->eye[2]);
        pose->ground_rise[EYE_ACROSS] =
            (float)tc_vec2_cross(point_of(view->forward), room.ground_slope);
        pose->ground_rise[EYE_DEPTH] =
            (float)tc_vec2_dot(point_of(view->forward), room.ground_slope);
    }
}

struct pose pose_of(const struct view *view, const tc_polygon_object *object) {
    tc_vec3 at = object->position;
    struct view_point point = view_point_of(view, at.x, at.y);
    struct pose pose = {
        .model = &view->world->models[object->model],
        .origin = {(float)point.across, (float)point.depth, (float)(at.z - view->eye[2])},
        .scale = object->scale,
        .light = {1, 1, 1},
    };
    set_axes(&pose, view, object);
    if (object->shadow) {
        set_shadow(&pose, view, object);
    }
    return pose;
}

void pose_light(struct pose *pose, const struct view *view, const tc_polygon_object *object) {
    if (!object->glows) {
        struct thing_light light = thing_light_at(view, object->darkness, object->position);
        thing_light_factors(view, &light, object->position, pose->light);
    }
}
