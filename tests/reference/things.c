#include <math.h>

#include "lander/face_light.h"
#include "reference/sources.h"

static const double NEAREST_THING = 0.001;
static const double RADIANS = M_PI / 180;

static double scale_or_one(double scale) {
    return scale > 0 ? scale : 1;
}

/* Where a ray meets the upright plane that faces the eye and passes through a point. */
struct offset {
    double depth, right, up;
};

static struct offset offset_from(const struct ray *ray, tc_vec3 point) {
    double depth = ray_depth_of(ray, point.x, point.y);
    return (struct offset){.depth = depth,
                           .right = (ray_at(ray, 1, depth) - point.y) * ray->forward[0] -
                                    (ray_at(ray, 0, depth) - point.x) * ray->forward[1],
                           .up = ray_at(ray, 2, depth) - point.z};
}

static const struct texture *sprite_picture(const struct ray *ray, const tc_sprite *sprite) {
    const struct sprite *art = &ray->level->world->sprites[sprite->sprite];
    double bearing =
        atan2(ray->from[1] - sprite->position.y, ray->from[0] - sprite->position.x) / RADIANS;
    int count = art->direction_count;
    int direction = ((int)lround((bearing - sprite->yaw) / 360 * count) % count + count) % count;
    int frame = (int)(sprite->time * art->frames_per_second) % art->frame_count;
    return &art->pictures[frame * count + direction];
}

static void trace_sprite(struct ray *ray, const tc_sprite *sprite) {
    const struct sprite *art = &ray->level->world->sprites[sprite->sprite];
    struct offset offset = offset_from(ray, sprite->position);
    double width = art->width * scale_or_one(sprite->scale);
    double height = art->height * scale_or_one(sprite->scale);
    if (offset.depth > NEAREST_THING && fabs(offset.right) < width / 2 && offset.up > 0 &&
        offset.up < height) {
        ray_add(ray, (struct hit){.kind = HIT_SPRITE,
                                  .depth = offset.depth,
                                  .shading_depth = offset.depth,
                                  .light = 1 - sprite->darkness,
                                  .glows = art->glows,
                                  .texture = sprite_picture(ray, sprite),
                                  .u = offset.right / width + 0.5,
                                  .v = 1 - offset.up / height,
                                  .u_step = offset.depth / ray->focal / width,
                                  .v_step = offset.depth / ray->focal / height});
    }
}

static void trace_particle(struct ray *ray, const tc_particle *particle) {
    struct offset offset = offset_from(ray, particle->position);
    double reach = fmax(particle->size, offset.depth / ray->focal) / 2;
    if (offset.depth > NEAREST_THING && fabs(offset.right) < reach && fabs(offset.up) < reach) {
        ray_add(ray, (struct hit){.kind = HIT_COLOUR,
                                  .depth = offset.depth,
                                  .shading_depth = offset.depth,
                                  .glows = true,
                                  .value = tc_level_nearest_colour(ray->level, particle->colour)});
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

static void add_face(struct ray *ray, const tc_polygon_object *object,
                     const struct model_triangle *face, double depth, bool lit) {
    double normal[3] = {face->normal[0], face->normal[1], face->normal[2]};
    turn_to_level(object, normal);
    int brightness = face_brightness((float)normal[0], (float)normal[2]);
    uint32_t colour = lit && !face->glows ? face_colour(face->colour, brightness) : face->colour;
    double origin_depth = ray_depth_of(ray, object->position.x, object->position.y);
    ray_add(ray, (struct hit){.kind = HIT_COLOUR,
                              .depth = depth,
                              .shading_depth = fmax(origin_depth, 0),
                              .light = 1 - object->darkness,
                              .glows = face->glows,
                              .value = tc_level_nearest_colour(ray->level, colour)});
}

static void trace_object(struct ray *ray, const tc_polygon_object *object, bool lit) {
    const struct model *model = &ray->level->world->models[object->model];
    struct sight line = line_for(object, ray->from, ray->along);
    for (int i = 0; i < model->triangle_count; i++) {
        double depth = meet_triangle(model, &model->triangles[i], line.from, line.along);
        if (depth > NEAREST_THING) {
            add_face(ray, object, &model->triangles[i], depth, lit);
        }
    }
}

void trace_things(struct ray *ray, const tc_frame *frame) {
    for (int i = 0; i < frame->object_count; i++) {
        trace_object(ray, &frame->objects[i], frame->mode != TC_VIEW_UNLIT);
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
