/* Rays against things, held against the reference tracer and against plain sums. */
#include <stdlib.h>

#include <tiltcast/pick.h>

#include "reference/studio.h"
#include "reference/tracer.h"
#include "support/random.h"
#include "support/testing.h"

enum { WIDTH = 80, HEIGHT = 45, THINGS = 3, VIEWS = 16, REACH = 20 };

static const char hall[] =
    "'legend': {'.': {'floor': 'grey'}, '#': {'wall': 'red', 'top_z': 2}}, 'grid': ['.........#'],"
    "'walls': [{'from': [7, 0], 'to': [7, 1], 'material': 'glass'}],"
    "'things': [{'x': 3, 'y': 0.5, 'kind': 'guard'},"
    "  {'x': 5, 'y': 0.5, 'z': 0.25, 'model': 'cube', 'scale': 0.5, 'radius': 0.9},"
    "  {'x': 8, 'y': 0.5, 'sprite': 'spark'}]";

static tc_pick pick_along(const tc_level *level, double x, double y, double z, tc_trace_mode mode) {
    return tc_level_pick(level, (tc_vec3){x, y, z}, (tc_vec3){12, y, z}, mode);
}

TEST(a_ray_finds_the_nearest_of_a_levels_things_and_solids) {
    tc_level *level = studio_load(hall);
    tc_pick pick = pick_along(level, 0.5, 0.5, 0.2, TC_TRACE_SHOT);
    assert_int_equal(pick.thing, 0);
    assert_near(pick.hit.point.x, 3, 1e-9);

    pick = pick_along(level, 0.5, 0.72, 0.2, TC_TRACE_SHOT); /* past the guard's shoulder */
    assert_int_equal(pick.thing, 1);
    assert_near(pick.hit.point.x, 4.75, 1e-6);
    assert_near(pick.hit.normal.x, -1, 1e-6);

    pick = pick_along(level, 0.5, 0.8, 0.2, TC_TRACE_SHOT); /* within the cube's radius only */
    assert_int_equal(pick.thing, TC_NONE);
    assert_near(pick.hit.point.x, 7, 1e-6);

    assert_int_equal(pick_along(level, 6, 0.5, 0.2, TC_TRACE_SHOT).thing, TC_NONE);
    assert_int_equal(pick_along(level, 6, 0.5, 0.2, TC_TRACE_SIGHT).thing, 2);
    assert_false(pick_along(level, 0.5, 0.5, 3, TC_TRACE_SHOT).hit.hit);

    pick = tc_level_pick(level, (tc_vec3){5, 0.5, 3}, (tc_vec3){5, 0.5, -1}, TC_TRACE_SHOT);
    assert_int_equal(pick.thing, 1);
    assert_near(pick.hit.point.z, 0.5, 1e-6);
    tc_level_destroy(level);
}

TEST(a_frame_has_decorations_but_not_the_things_that_a_game_draws) {
    tc_level *level = studio_load(hall);
    tc_sprite sprites[] = {{.sprite = 99, .position = {2, 0.5, 0}},
                           {.sprite = 2, .position = {NAN, 0.5, 0}}};
    tc_polygon_object objects[] = {{.model = -7, .position = {2, 0.5, 0}},
                                   {.position = {2, 0.5, 0}, .yaw = NAN}};
    tc_frame frame = {level, .sprites = sprites, .sprite_count = COUNT_OF(sprites),
                      .objects = objects, .object_count = COUNT_OF(objects)};
    tc_pick pick =
        tc_frame_pick(&frame, (tc_vec3){0.5, 0.5, 0.2}, (tc_vec3){12, 0.5, 0.2}, TC_TRACE_SHOT);
    assert_int_equal(pick.thing, 1);
    assert_int_equal(pick.sprite, TC_NONE);
    assert_int_equal(pick.object, TC_NONE);
    tc_level_destroy(level);
}

TEST(scenery_is_hit_on_its_triangles_until_it_is_destroyed) {
    tc_level *level = studio_load("'landscape': {'scenery': {'kinds': [{'model': 'cube'}]}}");
    tc_vec3 foot = tc_scenery_get(level, 0, -300, 0).position;
    tc_vec3 above = {foot.x, foot.y, foot.z + 3};
    tc_pick pick = tc_level_pick(level, above, foot, TC_TRACE_SIGHT);
    assert_int_equal(pick.hit.scenery, 0);
    assert_near(pick.hit.point.z, foot.z + 0.5, 1e-5);
    tc_scenery_set_destroyed(level, 0, true);
    assert_int_equal(tc_level_pick(level, above, foot, TC_TRACE_SIGHT).hit.scenery, TC_NONE);
    tc_level_destroy(level);
}

static tc_vec3 random_place(struct rng *rng) {
    double x = rng_real(rng, 1.5, 4);
    double y = rng_real(rng, -2, 2);
    return (tc_vec3){x, y, rng_real(rng, -0.7, 0.3)};
}

static float random_angle(struct rng *rng) {
    return (float)rng_real(rng, -180, 180);
}

/* Returns how many pixels show a thing. */
static int assert_picks_what_is_traced(const tc_frame *frame) {
    struct tracer *tracer = tracer_create(frame, studio_survey(), WIDTH, HEIGHT);
    int things = 0;
    for (int i = 0; i < WIDTH * HEIGHT; i++) {
        struct ray ray;
        tracer_cast(tracer, i % WIDTH + 0.5, (int)(i / WIDTH) + 0.5, &ray);
        struct hit seen = ray.solid;
        for (int n = 0; n < ray.veil_count; n++) {
            const struct hit *veil = &ray.veils[n];
            const struct image_level *finest = veil->image->levels;
            struct texel texel =
                image_texel(finest, (int)(veil->u / veil->size[0] * finest->size[0]),
                            (int)(veil->v / veil->size[1] * finest->size[1]));
            seen = texel.alpha > 0 ? *veil : seen;
        }
        tc_vec3 to = {ray_at(&ray, 0, REACH), ray_at(&ray, 1, REACH), ray_at(&ray, 2, REACH)};
        tc_pick pick = tc_frame_pick(frame, frame->camera.position, to, TC_TRACE_SHOT);
        assert_int_equal(pick.sprite != TC_NONE, seen.kind == HIT_SPRITE);
        assert_int_equal(pick.object != TC_NONE, seen.kind == HIT_COLOUR);
        assert_near(pick.hit.fraction * REACH, fmin(seen.depth, REACH), 1e-3);
        things += seen.kind == HIT_SPRITE || seen.kind == HIT_COLOUR;
    }
    free(tracer);
    return things;
}

TEST(a_ray_from_the_eye_hits_what_the_tracer_sees) {
    tc_level *level = studio_load("'walls': [{'from': [2, 0], 'to': [4, 2], 'material': 'red'}]");
    int things = 0;
    for (int view = 0; view < VIEWS; view++) {
        struct rng rng = {(uint64_t)view};
        tc_sprite sprites[THINGS];
        tc_polygon_object objects[THINGS];
        for (int i = 0; i < THINGS; i++) {
            sprites[i] = (tc_sprite){i % 3, random_place(&rng), .time = (float)i + 0.5F};
            sprites[i].yaw = random_angle(&rng);
            objects[i] = (tc_polygon_object){i % 2, random_place(&rng), .scale = 0.7F};
            objects[i].yaw = random_angle(&rng);
            objects[i].pitch = random_angle(&rng);
            objects[i].roll = random_angle(&rng);
        }
        tc_frame frame = {level,
                          {.yaw = rng_real(&rng, -20, 20), .fov = 90},
                          .sprites = sprites,
                          .sprite_count = THINGS,
                          .objects = objects,
                          .object_count = THINGS};
        things += assert_picks_what_is_traced(&frame);
    }
    assert_between(things, VIEWS * WIDTH, VIEWS * WIDTH * HEIGHT);
    tc_level_destroy(level);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_ray_finds_the_nearest_of_a_levels_things_and_solids),
        cmocka_unit_test(a_frame_has_decorations_but_not_the_things_that_a_game_draws),
        cmocka_unit_test(scenery_is_hit_on_its_triangles_until_it_is_destroyed),
        cmocka_unit_test(a_ray_from_the_eye_hits_what_the_tracer_sees),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
