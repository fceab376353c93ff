#include "rendering/random_frame.h"

#include <math.h>
#include <stdlib.h>

#include "reference/studio.h"
#include "reference/tracer.h"

/* In hundredths, so that a failure's camera can be typed again. */
static double pick(struct rng *rng, double low, double high) {
    return round(rng_real(rng, low, high) * 100) / 100;
}

static double random_pitch(struct rng *rng) {
    const double ranges[][2] = {{0, 0},    {0, 0},     {-25, 15},  {-25, 15},
                                {-90, 90}, {-90, -30}, {-90, -90}, {-90, 90}};
    const double *range = ranges[rng_int(rng, 0, (int)(sizeof ranges / sizeof *ranges) - 1)];
    return pick(rng, range[0], range[1]);
}

static tc_camera random_camera(struct rng *rng) {
    const double off_the_lines = 0.003;
    tc_camera camera;
    camera.position.x = pick(rng, -1, RANDOM_MAP_SIDE + 1) + off_the_lines;
    camera.position.y = pick(rng, -1, RANDOM_MAP_SIDE + 1) + off_the_lines;
    camera.position.z = pick(rng, 0, rng_chance(rng, 0.6) ? 1 : 5) + off_the_lines;
    double middle = RANDOM_MAP_SIDE / 2.0;
    double inwards = atan2(middle - camera.position.y, middle - camera.position.x) * 180 / M_PI;
    camera.yaw = round(inwards) + pick(rng, -60, 60);
    camera.pitch = random_pitch(rng);
    camera.roll = rng_chance(rng, 0.5) ? pick(rng, -180, 180) : 0;
    camera.fov = pick(rng, 60, 120);
    return camera;
}

/* Some are so near that they cross the plane of the eye. */
static tc_vec3 place_ahead(struct rng *rng, const tc_camera *camera) {
    double distance = pick(rng, 0.6, 6);
    double bearing = (camera->yaw + pick(rng, -55, 55)) * M_PI / 180;
    return (tc_vec3){camera->position.x + distance * cos(bearing),
                     camera->position.y + distance * sin(bearing),
                     camera->position.z + pick(rng, -1, 0.3)};
}

static void add_sprite(tc_sprite *sprite, struct rng *rng, const tc_camera *camera) {
    sprite->sprite = rng_int(rng, 0, 2);
    sprite->position = place_ahead(rng, camera);
    sprite->yaw = (float)pick(rng, -360, 360);
    sprite->scale = (float)pick(rng, 0.5, 1.5);
    sprite->time = (float)rng_int(rng, 0, 3) + 0.5F;
    sprite->darkness = (float)rng_real(rng, 0, 0.6);
}

static void add_object(tc_polygon_object *object, struct rng *rng, const tc_camera *camera) {
    object->model = rng_int(rng, 0, 1);
    object->position = place_ahead(rng, camera);
    object->yaw = (float)pick(rng, -180, 180);
    object->pitch = (float)pick(rng, -180, 180);
    object->roll = (float)pick(rng, -180, 180);
    object->scale = (float)pick(rng, 0.3, object->model == 0 ? 0.68 : 2); /* no eye in a cube */
    object->darkness = (float)rng_real(rng, 0, 0.6);
}

static void add_things(struct random_frame *view, struct rng *rng) {
    tc_frame *frame = &view->frame;
    for (int i = 0; i < RANDOM_THINGS; i++) {
        add_sprite(&view->sprites[i], rng, &frame->camera);
        add_object(&view->objects[i], rng, &frame->camera);
        view->particles[i].position = place_ahead(rng, &frame->camera);
        view->particles[i].size = (float)pick(rng, 0, 0.2);
        view->particles[i].colour = 0xFFFFFF;
    }
    frame->sprites = view->sprites;
    frame->objects = view->objects;
    frame->particles = view->particles;
    frame->sprite_count = frame->object_count = frame->particle_count = RANDOM_THINGS;
}

static void add_effects(struct random_frame *view, struct rng *rng) {
    tc_frame *frame = &view->frame;
    for (int i = 0; i < RANDOM_THINGS; i++) {
        view->lights[i] = (tc_light){place_ahead(rng, &frame->camera), .radius = 4,
                                     .cone = (float)(i % 2) * 70, .pitch = -30};
        view->lights[i].colour = rng_next(rng) & 0xFFFFFF;
        view->marks[i] = (tc_mark){i % 3, place_ahead(rng, &frame->camera), .scale = 4,
                                   .pitch = (float)(i % 2) * 90, .clearness = (float)i / 10};
        view->marks[i].yaw = (float)frame->camera.yaw + 180;
        view->objects[i].model = i % 4;
        view->sprites[i].clearness = (float)(i % 2) * 0.4F;
        view->particles[i].size *= 4;
        view->particles[i].is_soft = i & 1;
        view->particles[i].adds = i & 2;
        view->particles[i].is_lit = i % 3 == 0;
    }
    frame->lights = view->lights;
    frame->marks = view->marks;
    frame->light_count = frame->mark_count = RANDOM_THINGS;
}

void random_frame(struct random_frame *view, const tc_level *level, struct rng *rng,
                  unsigned ingredients) {
    tc_view_mode mode = ingredients & WITH_LIGHT ? TC_VIEW_TEXTURED : TC_VIEW_UNLIT;
    *view = (struct random_frame){.frame = {.level = level, .mode = mode}};
    view->frame.time = rng_int(rng, 0, 3) + 0.5;
    struct tracer *tracer = tracer_create(&view->frame, studio_survey(), 1, 1);
    do {
        view->frame.camera = random_camera(rng);
    } while (tracer_eye_is_buried(tracer));
    free(tracer);
    if (ingredients & WITH_THINGS) {
        add_things(view, rng);
    }
    if (ingredients & WITH_EFFECTS) {
        add_effects(view, rng);
    }
}
