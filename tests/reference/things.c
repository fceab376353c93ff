#include <math.h>

#include "reference/sources.h"

static const double NEAREST_THING = 0.001;
static const double RADIANS = M_PI / 180;

static double scale_or_one(double scale) {
    return scale > 0 ? scale : 1;
}

static int sprite_image(const struct ray *ray, const struct paint *paint, const tc_sprite *sprite) {
    double bearing =
        atan2(ray->from[1] - sprite->position.y, ray->from[0] - sprite->position.x) / RADIANS;
    int count = paint->directions;
    int direction = ((int)lround((bearing - sprite->yaw) / 360 * count) % count + count) % count;
    return (int)(sprite->time * paint->fps) % paint->frames * count + direction;
}

/* It stands in the upright plane that lies across the camera's yaw. */
static void trace_sprite(struct ray *ray, const tc_sprite *sprite) {
    const struct paint *paint = paint_of_sprite(ray->survey, sprite->sprite);
    const double *forward = ray->forward;
    tc_vec3 foot = sprite->position;
    double ahead = (foot.x - ray->from[0]) * forward[0] + (foot.y - ray->from[1]) * forward[1];
    double depth = ahead / (ray->along[0] * forward[0] + ray->along[1] * forward[1]);
    double right = (ray_at(ray, 1, depth) - foot.y) * forward[0] -
                   (ray_at(ray, 0, depth) - foot.x) * forward[1];
    double up = ray_at(ray, 2, depth) - foot.z;
    double width = paint->size[0] * scale_or_one(sprite->scale);
    double height = paint->size[1] * scale_or_one(sprite->scale);
    if (fabs(ahead) > NEAREST_THING && fabs(right) < width / 2 && up > 0 && up < height) {
        struct hit hit = {.kind = HIT_SPRITE,
                          .depth = depth,
                          .normal = {forward[0], forward[1]},
                          .light = 1 - sprite->darkness,
                          .u = right + width / 2,
                          .v = height - up,
                          .is_veil = true};
        hit_set_paint(&hit, paint, sprite_image(ray, paint, sprite));
        hit.size[0] = width;
        hit.size[1] = height;
        hit.opacity *= 1 - sprite->clearness;
        hit.glows |= sprite->glows;
        ray_add(ray, hit);
    }
}

/* A square that faces the camera. */
static void trace_particle(struct ray *ray, const tc_particle *particle) {
    double depth = ray_offset_of(ray, AXIS_AHEAD, particle->position);
    tc_vec3 met = {ray_at(ray, 0, depth), ray_at(ray, 1, depth), ray_at(ray, 2, depth)};
    bool is_within = depth > NEAREST_THING;
    for (enum axis axis = AXIS_RIGHT; axis <= AXIS_DOWN; axis++) {
        double off = ray_offset_of(ray, axis, met) - ray_offset_of(ray, axis, particle->position);
        is_within &= fabs(off) < fmax(particle->size, depth / ray->focal) / 2;
    }
    if (is_within) {
        ray_add(ray, (struct hit){.kind = HIT_COLOUR,
                                  .depth = depth,
                                  .shading_depth = depth,
                                  .texel = texel_of_colour(particle->colour),
                                  .opacity = 1 - particle->clearness,
                                  .glows = true,
                                  .adds = particle->adds,
                                  .is_veil = particle->adds || particle->clearness > 0});
    }
}

/* Turns axis `from` towards axis `to`. */
static void turn(double vector[3], int from, int to, double degrees) {
    double cosine = cos(degrees * RADIANS);
    double sine = sin(degrees * RADIANS);
    double old = vector[from];
    vector[from] = old * cosine - vector[to] * sine;
    vector[to] = old * sine + vector[to] * cosine;
}

/* Rolling leans the top to the left, so the right side rises; pitching lifts the nose. */
static void turn_to_level(const tc_polygon_object *object, double vector[3]) {
    turn(vector, 1, 2, object->roll);
    turn(vector, 0, 2, object->pitch);
    turn(vector, 0, 1, object->yaw);
}

static void turn_to_model(const tc_polygon_object *object, double vector[3]) {
    turn(vector, 0, 1, -object->yaw);
    turn(vector, 0, 2, -object->pitch);
    turn(vector, 1, 2, -object->roll);
}

static double volume(const double a[3], const double b[3], const double c[3]) {
    return a[0] * (b[1] * c[2] - b[2] * c[1]) + a[1] * (b[2] * c[0] - b[0] * c[2]) +
           a[2] * (b[0] * c[1] - b[1] * c[0]);
}

/* A line passes through a triangle if it passes all three edges on one hand. NAN if it does not. */
static double meet_triangle(const struct model *model, const struct model_triangle *triangle,
                            const double from[3], const double along[3]) {
    double corners[3][3];
    for (int i = 0; i < 9; i++) {
        corners[i / 3][i % 3] = model->vertices[triangle->corners[i / 3]][i % 3] - from[i % 3];
    }
    double a = volume(along, corners[1], corners[2]);
    double b = volume(along, corners[2], corners[0]);
    double c = volume(along, corners[0], corners[1]);
    bool inside = (a >= 0 && b >= 0 && c >= 0) || (a <= 0 && b <= 0 && c <= 0);
    return inside ? volume(corners[0], corners[1], corners[2]) / (a + b + c) : NAN;
}

/* A line in an object's own axes. */
struct sight {
    double from[3], along[3];
};

static struct sight line_for(const tc_polygon_object *object, const double start[3],
                             const double way[3]) {
    const double origin[3] = {object->position.x, object->position.y, object->position.z};
    struct sight line;
    for (int axis = 0; axis < 3; axis++) {
        line.from[axis] = (start[axis] - origin[axis]) / scale_or_one(object->scale);
        line.along[axis] = way[axis] / scale_or_one(object->scale);
    }
    turn_to_model(object, line.from);
    turn_to_model(object, line.along);
    return line;
}

/* Lander's: 16 steps from facing down to facing up, and one more for facing west. The lowest five
 * are alike, and facing up is full light. */
static double face_light(const double normal[3]) {
    double step = fmin(floor((1 + normal[2]) * 8), 15) + (normal[0] < 0);
    return (fmax(step - 5, 0) + 8) / 18;
}

static void add_face(struct ray *ray, const tc_polygon_object *object,
                     const struct model_triangle *face, double depth) {
    double normal[3] = {face->normal[0], face->normal[1], face->normal[2]};
    turn_to_level(object, normal);
    double origin_depth = ray_offset_of(ray, AXIS_AHEAD, object->position);
    ray_add(ray, (struct hit){.kind = HIT_COLOUR,
                              .depth = depth,
                              .shading_depth = fmax(origin_depth, 0),
                              .light = (1 - object->darkness) * face_light(normal),
                              .texel = texel_of_colour(face->colour),
                              .opacity = 1,
                              .glows = face->glows,
                              .is_rounded_twice = true});
}

static void trace_object(struct ray *ray, const tc_polygon_object *object) {
    const struct model *model = &ray->level->world->models[object->model];
    struct sight line = line_for(object, ray->from, ray->along);
    for (int i = 0; i < model->triangle_count; i++) {
        double depth = meet_triangle(model, &model->triangles[i], line.from, line.along);
        if (depth > NEAREST_THING) {
            add_face(ray, object, &model->triangles[i], depth);
        }
    }
}

void trace_things(struct ray *ray, const tc_frame *frame) {
    for (int i = 0; i < frame->object_count; i++) {
        trace_object(ray, &frame->objects[i]);
    }
    for (int i = 0; i < frame->particle_count; i++) {
        trace_particle(ray, &frame->particles[i]);
    }
    for (int i = 0; i < frame->sprite_count; i++) {
        trace_sprite(ray, &frame->sprites[i]);
    }
}

static bool object_is_above(const tc_level *level, const tc_polygon_object *object,
                            const double point[3]) {
    const struct model *model = &level->world->models[object->model];
    struct sight line = line_for(object, point, (double[]){0, 0, 1});
    for (int i = 0; i < model->triangle_count; i++) {
        if (meet_triangle(model, &model->triangles[i], line.from, line.along) > 0) {
            return true;
        }
    }
    return false;
}

bool point_is_shadowed(const tc_frame *frame, const double point[3]) {
    for (int i = 0; i < frame->object_count; i++) {
        if (frame->objects[i].shadow && object_is_above(frame->level, &frame->objects[i], point)) {
            return true;
        }
    }
    return false;
}
