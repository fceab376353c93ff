/* The paths that only crowded maps and large frames take. */
#include <stdlib.h>

#include "rendering/scenes.h"
#include "support/random.h"
#include "support/scratch.h"
#include "support/testing.h"

/* Each row of the picture has a slat of its own, in one of two colours, and each slat is cut at
 * many places. That is more packets than a whole band may hold. */
TEST(a_band_with_too_many_strips_is_drawn_in_parts) {
    enum { WIDTH = 256, HEIGHT = 900, PIECES = 128 };
    struct text keys = {0};
    text_add(&keys, "'walls': [");
    for (int i = 0; i < HEIGHT * PIECES; i++) {
        int row = i / PIECES;
        double x = 1 + i % 2 * 1e-3;
        double pixel = x / (WIDTH / 2.0);
        double y = (i % PIECES - PIECES / 2.0) * pixel * WIDTH / PIECES;
        double top = (HEIGHT / 2.0 - row) * pixel;
        text_add(
            &keys,
            "%s{'from': [%f, %f], 'to': [%f, %f], 'top_z': %f, 'bottom_z': %f, 'material': '%s'}",
            i ? "," : "", x, y, x, y + pixel * WIDTH / PIECES, top, top - pixel,
            row % 2 ? "red" : "blue");
    }
    text_add(&keys, "], 'start': {'x': 0, 'y': 0, 'z': 0}");
    tc_frame frame = scene(keys.bytes, (tc_vec3){0, 0, 0});
    tc_picture picture = studio_draw_with(
        &frame, (tc_renderer_options){.width = WIDTH, .height = HEIGHT, .threads = 1});
    int wrong = 0;
    for (int i = 0; i < WIDTH * HEIGHT; i++) {
        wrong += picture.pixels[i] != (i / WIDTH % 2 ? RED : BLUE);
    }
    assert_int_equal(wrong, 0);
    tc_picture_free(&picture);
}

/* However many panes there are, they leave room for the sources that come after them. */
TEST(the_landscape_shows_beside_thousands_of_panes) {
    enum { PANES = 20000 };
    struct text keys = {0};
    text_add(&keys, "'landscape': {'sea_z': -6}, 'walls': [");
    for (int i = 0; i < PANES; i++) {
        double x = 1 + i * 1e-3;
        text_add(
            &keys,
            "%s{'from': [%f, -50], 'to': [%f, 50], 'bottom_z': 0, 'top_z': 9, 'material': 'glass'}",
            i ? "," : "", x, x);
    }
    text_add(&keys, "]");
    tc_frame frame = scene(keys.bytes, (tc_vec3){0, 0, 0});
    for (tc_isa isa = TC_ISA_BASELINE; isa <= TC_ISA_AVX512 && tc_isa_available(isa); isa++) {
        tc_picture picture =
            studio_draw_with(&frame, (tc_renderer_options){.width = 64, .height = 36, .isa = isa});
        assert_int_not_equal(pixel_at(&picture, 32, 35), STUDIO_SKY);
        tc_picture_free(&picture);
    }
}

static void write_building(struct text *keys, struct rng *rng, int x, int y) {
    double top = rng_chance(rng, 0.1) ? rng_real(rng, 3, 9) : rng_real(rng, 0.7, 1.4);
    double skew = rng_real(rng, 0, 0.5);
    text_add(keys, "{'outline': [[%d, %d], [%d, %f], [%d, %d], [%f, %d]], 'top_z': %f, ", x, y,
             x + 2, y + skew, x + 2, y + 2, x + skew, y + 2, top);
    if (rng_chance(rng, 0.4)) {
        text_add(keys, "'ceiling': 'white', 'side': 'blue', 'ceiling_z': %f},", top - 0.15);
    } else {
        text_add(keys, "'wall': '%s'},", rng_chance(rng, 0.5) ? "red" : "grey");
    }
}

/* Most of the BSP is too low to show over the nearest roofs, but the towers behind it do. */
TEST(towers_show_over_a_town_of_low_roofs) {
    enum { BLOCKS = 9, SPACING = 3, VIEWS = 12 };
    struct rng rng = {7};
    struct text keys = {0};
    text_add(&keys, "'sectors': [");
    for (int i = 0; i < BLOCKS * BLOCKS; i++) {
        write_building(&keys, &rng, i % BLOCKS * SPACING, i / BLOCKS * SPACING);
    }
    text_add(&keys, "{'outline': [[-2, -2], [30, -2], [30, 30], [-2, 30]], 'floor': 'green'}]");
    tc_frame frame = scene(keys.bytes, (tc_vec3){0, 0, 0});
    for (int view = 0; view < VIEWS; view += sample_stride()) {
        frame.camera.position =
            (tc_vec3){rng_int(&rng, 1, BLOCKS) * SPACING - 0.43, rng_real(&rng, 0, 26), 0.4};
        frame.camera.yaw = rng_real(&rng, 0, 360);
        frame.camera.pitch = 15;
        assert_true(studio_matches_tracer(&frame, 96, 54));
    }
}

/* Such a frame is streamed past the cache. Its middle is the small frame of the same focal length.
 */
TEST(a_large_frame_has_the_pixels_of_a_small_one) {
    enum { WIDTH = 3001, HEIGHT = 1700, LOW_HEIGHT = 100 };
    tc_frame frame =
        scene("'legend': {'#': {'wall': 'red', 'top_z': 0.55}, '.': {'floor': 'green'}},"
              "'grid': ['....#', '...#.', '.....']",
              (tc_vec3){0.3, 1.4, 0.5});
    tc_picture small = studio_draw(&frame, WIDTH, LOW_HEIGHT);
    for (tc_isa isa = TC_ISA_BASELINE; isa <= TC_ISA_AVX512 && tc_isa_available(isa); isa++) {
        tc_picture large = studio_draw_with(
            &frame, (tc_renderer_options){.width = WIDTH, .height = HEIGHT, .isa = isa});
        tc_picture middle = {WIDTH, LOW_HEIGHT,
                             large.pixels + (size_t)WIDTH * (HEIGHT - LOW_HEIGHT) / 2};
        assert_int_equal(count_differences(&middle, &small), 0);
        tc_picture_free(&large);
    }
    tc_picture_free(&small);
}

/* More than a band may list; some are behind a wall, and some share a spot. */
TEST(a_crowd_of_decorations_shows_as_the_same_sprites_do) {
    enum { COUNT = 50000 };
    const char *wall = "'walls': [{'from': [3, -9], 'to': [3, -2], 'material': 'red', 'top_z': 9,"
                       " 'bottom_z': -9}]";
    struct rng rng = {7};
    struct text keys = {0};
    tc_sprite *sprites = calloc(COUNT, sizeof *sprites);
    text_add(&keys, "%s, 'things': [", wall);
    for (int i = 0; i < COUNT; i++) {
        tc_vec3 at = {rng_int(&rng, 20, 40), rng_int(&rng, -20, 20), rng_int(&rng, -10, 10)};
        sprites[i] = (tc_sprite){.sprite = i % 2 * 2, .position = at};
        text_add(&keys, "%s{'x': %g, 'y': %g, 'z': %g, 'sprite': '%s'}", i ? "," : "", at.x, at.y,
                 at.z, i % 2 ? "spark" : "post");
    }
    text_add(&keys, "]");
    tc_frame frame = scene(keys.bytes, (tc_vec3){0, 0, 0});
    const tc_picture *decorated = scene_draw(&frame);
    assert_between(count_colour(decorated, STUDIO_SKY), 0, SCENE_PIXELS * 0.7);
    frame = scene(wall, (tc_vec3){0, 0, 0});
    frame.sprites = sprites;
    frame.sprite_count = COUNT;
    assert_int_equal(count_differences(decorated, scene_draw(&frame)), 0);
    free(sprites);
}

/* Those that are drawn first fill the band's table of skins, and the last hides them all. */
TEST(textured_faces_beyond_a_full_table_of_skins_look_the_same) {
    enum { COUNT = 5000 };
    tc_frame frame = scene("'models': {'sign': 'sign.obj'}", (tc_vec3){4, 0, 0});
    tc_polygon_object *objects = calloc(COUNT, sizeof *objects);
    for (int i = 0; i < COUNT - 1; i++) {
        objects[i] = (tc_polygon_object){.position = {-1, 0, 0}, .scale = 0.2F};
    }
    frame.camera.yaw = 180;
    frame.camera.fov = 30;
    tc_frame alone = frame;
    frame.objects = objects;
    frame.object_count = COUNT;
    alone.objects = &objects[COUNT - 1];
    alone.object_count = 1;
    assert_between(SCENE_PIXELS - scene_count(&alone, STUDIO_SKY), 4000, SCENE_PIXELS);
    assert_int_equal(scene_differences(&alone, &frame), 0);
    free(objects);
}

/* A unit square that faces its front, cut into many. */
static void write_hoarding(void) {
    enum { SIDE = 24 };
    struct text obj = {0};
    for (int i = 0; i < SIDE * SIDE; i++) {
        for (int corner = 0; corner < 4; corner++) {
            int column = i % SIDE + (corner == 1 || corner == 2);
            int row = i / SIDE + corner / 2;
            text_add(&obj, "v %f %f 0\n", (double)column / SIDE - 0.5, (double)row / SIDE - 0.5);
        }
        text_add(&obj, "f -4 -3 -2 -1\n");
    }
    scratch_write_text("studio/hoarding.obj", obj.bytes);
}

/* Each band draws only its own groups of faces, and some of those reach behind the eye. */
TEST(a_model_of_many_faces_covers_what_a_wall_does) {
    const tc_renderer_options options = {.width = 640, .height = 360, .threads = 3};
    write_hoarding();
    for (int view = 0; view < 8; view++) {
        tc_frame frame =
            scene("'walls': [{'from': [0, 3], 'to': [0, -3], 'material': 'white', 'bottom_z': -3,"
                  " 'top_z': 3}]",
                  (tc_vec3){view % 2 ? 0.05 : 1.5, 2.3, 0.3 * view});
        frame.camera.yaw = -100 - 4 * view;
        frame.camera.pitch = -9 * view;
        frame.camera.roll = 40 * view;
        tc_picture wall = studio_draw_with(&frame, options);
        frame.level = scene("'models': {'hoarding': 'hoarding.obj'}", (tc_vec3){0}).level;
        frame.objects = &(tc_polygon_object){.scale = 6};
        frame.object_count = 1;
        tc_picture model = studio_draw_with(&frame, options);
        int differences = 0;
        for (int i = 0; i < options.width * options.height; i++) {
            differences += (wall.pixels[i] == STUDIO_SKY) != (model.pixels[i] == STUDIO_SKY);
        }
        assert_between(count_colour(&wall, STUDIO_SKY), 1000, options.width * options.height * 0.9);
        assert_between(differences, 0, 4);
        tc_picture_free(&wall);
        tc_picture_free(&model);
    }
}

/* In so large a frame a wall's tiles share their steps, lines are scaled by a little, and the box
 * hides whole tiles of what is behind it. */
TEST(a_large_frame_is_right_at_a_gentle_pitch) {
    const double pitches[] = {-2, 5, -14};
    for (int i = 0; i < COUNT_OF(pitches); i++) {
        tc_frame frame =
            scene("'legend': {'#': {'wall': 'odd', 'top_z': 3}, '.': {'floor': 'blocks'}},"
                  "'grid': ['..#.#', '....#', '...##']",
                  (tc_vec3){0.3, 1.4, 0.5});
        frame.objects = &(tc_polygon_object){.position = {1.9, 1.7, 0.4}, .yaw = 20, .scale = 0.5F};
        frame.object_count = 1;
        frame.camera.pitch = pitches[i];
        frame.camera.fov = 50;
        assert_true(studio_matches_tracer(&frame, 720, 400));
    }
}

TEST(hills_stand_out_of_a_sea_that_covers_the_rest) {
    for (int view = 0; view < 6; view++) {
        tc_frame frame = scene(
            "'landscape': {}, 'view_distance': 60, 'sectors': [{'outline': [[-99, -99], [99, -99],"
            " [99, 99], [-99, 99]], 'water': {'material': 'red', 'z': 1.5}}]",
            (tc_vec3){3.3, 1.4, 7 + view});
        frame.camera.yaw = 67 * view;
        frame.camera.pitch = -8 * view;
        frame.camera.roll = 25 * view;
        assert_between(scene_count(&frame, RED), SCENE_PIXELS / 50.0, SCENE_PIXELS * 0.9);
        assert_true(scene_is_right(&frame));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_band_with_too_many_strips_is_drawn_in_parts),
        cmocka_unit_test(the_landscape_shows_beside_thousands_of_panes),
        cmocka_unit_test(towers_show_over_a_town_of_low_roofs),
        cmocka_unit_test(a_large_frame_has_the_pixels_of_a_small_one),
        cmocka_unit_test(a_crowd_of_decorations_shows_as_the_same_sprites_do),
        cmocka_unit_test(textured_faces_beyond_a_full_table_of_skins_look_the_same),
        cmocka_unit_test(a_model_of_many_faces_covers_what_a_wall_does),
        cmocka_unit_test(a_large_frame_is_right_at_a_gentle_pitch),
        cmocka_unit_test(hills_stand_out_of_a_sea_that_covers_the_rest),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
