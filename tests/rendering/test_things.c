/* Sprites, polygon objects, particles and their shadows. */
#include <tiltcast/world.h>

#include "rendering/scenes.h"
#include "support/testing.h"

#define YARD                                                                                       \
    "'sectors': [{'outline': [[-9, -9], [9, -9], [9, 9], [-9, 9]], 'floor': 'white'}],"            \
    "'lighting': {'dimming': 0}"
#define LOW_WALL "'walls': [{'from': [2, 0], 'to': [2, 3], 'material': 'red', 'top_z': 0.6}]"

static const tc_vec3 EYE = {0, 0, 0.5};

static tc_frame with_objects(tc_frame frame, const tc_polygon_object *objects, int count) {
    frame.objects = objects;
    frame.object_count = count;
    return frame;
}

static tc_frame with_sprite(tc_frame frame, const tc_sprite *sprite) {
    frame.sprites = sprite;
    frame.sprite_count = 1;
    return frame;
}

TEST(objects_cut_into_a_wall_the_floor_and_each_other) {
    tc_frame bare = scene(YARD "," LOW_WALL, EYE);
    tc_polygon_object cubes[] = {{.position = {2.2, 0, 0.3}, .yaw = 30, .pitch = 20, .roll = 50},
                                 {.position = {2.4, -0.5, 0.6}, .yaw = 70, .roll = -15}};
    tc_frame frame = with_objects(bare, cubes, 2);
    assert_true(scene_is_right(&frame));
    assert_true(scene_differences(&frame, &bare) > SCENE_PIXELS / 10);
}

TEST(an_object_may_reach_behind_the_eye) {
    tc_frame bare = scene(YARD, EYE);
    tc_polygon_object cube = {.position = {0.2, 1.3, 0.5}, .yaw = -8, .scale = 2};
    tc_frame frame = with_objects(bare, &cube, 1);
    assert_true(scene_is_right(&frame));
    assert_true(scene_differences(&frame, &bare) > SCENE_PIXELS / 5);
}

TEST(a_face_cut_by_the_near_plane_keeps_its_depth) {
    tc_polygon_object kite = {
        1, {4.88315259, 0.595630363, 0.503}, -18.63F, -64.35F, 149.19F, .scale = 1.69F};
    tc_frame frame = with_objects(scene("'name': 'void'", EYE), &kite, 1);
    frame.camera = (tc_camera){{3.873, 0.843, 1.003}, .yaw = 11.38, .pitch = -13.75, .fov = 82.05};
    for (int step = 0; step < 40; step++) {
        assert_true(studio_matches_tracer(&frame, 112, 63));
        frame.camera.position.y += 1e-4; /* so that the rounding differs */
    }
}

TEST(faces_are_lit_by_the_way_that_they_look) {
    tc_polygon_object cube = {.position = {2.5, 0, -0.6}, .yaw = 140};
    tc_frame frame = with_objects(scene("'name': 'void'", EYE), &cube, 1);
    frame.camera.pitch = -20;
    tc_frame lit = frame;
    lit.mode = TC_VIEW_TEXTURED;
    assert_true(scene_is_right(&lit));
    assert_true(scene_differences(&frame, &lit) > SCENE_PIXELS / 20);
}

TEST(a_shadow_falls_straight_down) {
    tc_frame bare = scene(YARD, (tc_vec3){0, 0, 1.5});
    bare.mode = TC_VIEW_TEXTURED;
    bare.camera.pitch = -20;
    for (int model = 0; model < 2; model++) {
        tc_polygon_object object = {model, {3, 0.2, 1.4}, .yaw = 25, .pitch = 30, .roll = 10};
        tc_frame frame = with_objects(bare, &object, 1);
        int lit_floor = scene_count(&frame, WHITE);
        object.shadow = true;
        assert_true(scene_is_right(&frame));
        assert_true(scene_count(&frame, WHITE) < lit_floor - 50);
    }
}

TEST(a_shadow_moving_over_the_landscape_neither_flickers_nor_sinks) {
    tc_frame bare = scene("'landscape': {'origin': [140, 175]}", EYE);
    bare.mode = TC_VIEW_TEXTURED;
    bare.camera.pitch = -45;
    int previous = 0;
    for (int step = 0; step < 100; step++) {
        double x = 5 + step * 0.04;
        double ground = tc_landscape_height(bare.level, x, 2);
        bare.camera.position = (tc_vec3){x - 4, 2, ground + 4};
        tc_polygon_object cube = {.position = {x, 2, ground + 2.5}, .scale = 1.5F};
        tc_polygon_object casting = cube;
        casting.shadow = true;
        tc_frame without = with_objects(bare, &cube, 1);
        tc_frame with = with_objects(bare, &casting, 1);
        int area = scene_differences(&without, &with);
        assert_between(area, 140,
                       420); /* 1.5 * 1.5 * sin(45) * 80 * 80 / 32 = 318 on level ground */
        assert_near(area, step ? previous : area, 20);
        previous = area;
    }
}

TEST(a_sprite_is_clipped_and_has_frames_and_directions) {
    tc_frame bare = scene(YARD "," LOW_WALL, EYE);
    const tc_sprite first = {.sprite = 1, .position = {2.5, 0, -0.1}, .scale = 2, .time = 0.5F};
    tc_frame start = with_sprite(bare, &first);
    assert_true(scene_differences(&start, &bare) > 200);
    for (int picture = 1; picture < 8; picture++) {
        tc_sprite sprite = first;
        sprite.yaw = (float)(picture % 4) * 90;
        sprite.time = picture < 4 ? 0.5F : 1.5F;
        tc_frame frame = with_sprite(bare, &sprite);
        assert_true(scene_is_right(&frame));
        assert_true(scene_differences(&frame, &start) > 200);
    }
}

TEST(a_particle_is_at_least_a_pixel_and_hides_behind_walls) {
    tc_frame frame = scene(LOW_WALL, EYE);
    tc_particle particles[] = {{.position = {30, -3.1, 0.6}, .colour = 0xFFFFFF},
                               {.position = {30, 3.1, 0.6}, .colour = 0xFFFFFF},
                               {.position = {1, 0.3, 0.5}, .size = 0.1F, .colour = 0x000000}};
    frame.particles = particles;
    frame.particle_count = COUNT_OF(particles);
    assert_int_equal(scene_count(&frame, 0xFFFFFFFF), 1);
    assert_int_equal(scene_count(&frame, 0xFF000000), 8 * 8);
}

TEST(a_maps_decorations_are_drawn_as_a_frames_things_would_be) {
    tc_frame decorated = scene(YARD ", 'things': [{'x': 3, 'y': -1, 'sprite': 'post'},"
                                    "{'x': 3, 'y': 1, 'z': 0.5, 'yaw': 30, 'model': 'cube'}]",
                               EYE);
    const tc_picture *picture = scene_draw(&decorated);
    tc_sprite post = {.position = {3, -1, 0}};
    tc_polygon_object cube = {.position = {3, 1, 0.5}, .yaw = 30};
    tc_frame frame = with_objects(with_sprite(scene(YARD, EYE), &post), &cube, 1);
    assert_int_equal(count_differences(picture, scene_draw(&frame)), 0);
}

TEST(scenery_stands_on_the_landscape_and_repeats_with_it) {
    const tc_vec3 eye = {20, 20, 9};
    tc_frame frame =
        scene("'landscape': {'scenery': {'count': 5000, 'kinds': [{'model': 'cube'}]}}", eye);
    frame.camera.pitch = -25;
    tc_frame next_time_round = frame;
    next_time_round.camera.position.x += 256;
    assert_between(scene_differences(&frame, &next_time_round), 0, 5);
    const tc_picture *wooded = scene_draw(&frame);
    frame.level = scene("'landscape': {}", eye).level;
    assert_true(count_differences(wooded, scene_draw(&frame)) > 200);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(objects_cut_into_a_wall_the_floor_and_each_other),
        cmocka_unit_test(an_object_may_reach_behind_the_eye),
        cmocka_unit_test(a_face_cut_by_the_near_plane_keeps_its_depth),
        cmocka_unit_test(faces_are_lit_by_the_way_that_they_look),
        cmocka_unit_test(a_shadow_falls_straight_down),
        cmocka_unit_test(a_shadow_moving_over_the_landscape_neither_flickers_nor_sinks),
        cmocka_unit_test(a_sprite_is_clipped_and_has_frames_and_directions),
        cmocka_unit_test(a_particle_is_at_least_a_pixel_and_hides_behind_walls),
        cmocka_unit_test(a_maps_decorations_are_drawn_as_a_frames_things_would_be),
        cmocka_unit_test(scenery_stands_on_the_landscape_and_repeats_with_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
