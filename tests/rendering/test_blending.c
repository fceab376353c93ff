/* Full colour, translucency, added light, marks, the sky's picture and textured models. */
#include <math.h>
#include <stdlib.h>

#include "rendering/scenes.h"
#include "support/random.h"
#include "support/scratch.h"
#include "support/testing.h"

#define PLAIN_LIGHT "'lighting': {'dimming': 0}, 'view_distance': 100"
#define BLACK_SKY "'sky': {'zenith': '#000000', 'horizon': '#000000', 'ground': '#000000'}"

static const tc_vec3 EYE = {0, 0, 0.5};
/* Red and green above, blue and white below. */
static uint32_t quarters[] = {0xFFFF0000, 0xFF00FF00, 0xFF0000FF, 0xFFFFFFFF};
static const struct rgb quarter_colours[] = {
    {{255, 0, 0}}, {{0, 255, 0}}, {{0, 0, 255}}, {{255, 255, 255}}};

static void save(const char *name, tc_picture picture) {
    assert_true(tc_picture_save_png(&picture, scratch_path(text_of("studio/%s", name)), NULL));
}

static tc_frame lit_scene(const char *keys) {
    tc_frame frame = scene(keys, EYE);
    frame.mode = TC_VIEW_TEXTURED;
    return frame;
}

/* ---- Colour ---- */

TEST(each_of_several_pictures_keeps_its_thousand_colours) {
    enum { SIDE = 32, PICTURES = 4 };
    static uint32_t pixels[PICTURES][SIDE * SIDE];
    struct rng rng = {1};
    const char *walls = "";
    for (int n = 0; n < PICTURES; n++) {
        for (int i = 0; i < SIDE * SIDE; i++) {
            pixels[n][i] = rng_next(&rng) | 0xFF000000U;
        }
        save(text_of("noise-%d.png", n), (tc_picture){SIDE, SIDE, pixels[n]});
        walls = text_of("%s%s{'from': [0.5, %d], 'to': [0.5, %d], 'material': 'noise-%d.png'}",
                        walls, n ? "," : "", n, n + 1, n);
    }
    tc_frame frame = scene(text_of("'walls': [%s]", walls), EYE);
    for (int n = 0; n < PICTURES; n++) {
        frame.camera.position.y = n + 0.5;
        tc_picture picture = studio_draw(&frame, SIDE, SIDE);
        for (int i = 0; i < 3 * SIDE * SIDE; i++) {
            int shift = i % 3 * 8;
            /* One cyan is kept for the sky, and takes the next blue. */
            double most = (picture.pixels[i / 3] & 0xFFFFFF) == 0x7BFFF7 ? 1.5 * STEP : STEP / 2;
            assert_near(picture.pixels[i / 3] >> shift & 0xFF, pixels[n][i / 3] >> shift & 0xFF,
                        most + 1);
        }
        tc_picture_free(&picture);
    }
}

/* Bands would leave whole blocks half a step out. */
TEST(light_and_fog_have_no_bands) {
    enum { WIDTH = 1280, HEIGHT = 360, FOCAL = WIDTH / 2 };
    tc_frame frame = lit_scene(
        "'sectors': [{'outline': [[-9, -40], [40, -40], [40, 40], [-9, 40]], 'floor': '#ffffff',"
        " 'floor_z': -1.5}], 'view_distance': 30,"
        "'lighting': {'dimming': 0.9, 'dimming_distance': 8, 'fog_start': 0.3}");
    tc_picture picture = studio_draw(&frame, WIDTH, HEIGHT);
    for (int y = HEIGHT / 2 + 60; y <= HEIGHT - 4; y++) {
        double depth = 2.0 * FOCAL / (y + 2 - HEIGHT / 2.0);
        double fog = fmax(depth / 30 - 0.3, 0) / 0.7;
        double grey = 255 * (1 - 0.9 * depth / (depth + 8)) * (1 - fog);
        assert_rgb(block_mean(&picture, y, y), RGB(grey + 255 * fog, grey, grey + 255 * fog),
                   STEP / 4);
    }
    tc_picture_free(&picture);
}

/* ---- Blending ---- */

TEST(glass_tints_the_sky_that_is_behind_it) {
    const char *sky = "'sky': {'zenith': '#000020', 'horizon': '#c06020', 'ground': '#004000'}";
    const double attitudes[][2] = {{0, 0}, {40, 0}, {-30, 70}, {70, 200}};
    for (int i = 0; i < COUNT_OF(attitudes); i++) {
        struct rgb means[2];
        for (int glazed = 0; glazed < 2; glazed++) {
            tc_frame frame = lit_scene(
                text_of(PLAIN_LIGHT ", %s, 'walls': [{'from': [1, -9], 'to': [1, 9], 'material':"
                                    " 'glass', 'bottom_z': -9, 'top_z': %d}]",
                        sky, glazed ? 30 : -8));
            frame.camera.pitch = attitudes[i][0] + 12;
            frame.camera.roll = attitudes[i][1];
            means[glazed] = scene_mean(&frame);
        }
        const double *bare = means[0].channels;
        assert_rgb(means[1],
                   RGB(bare[0] * 0.65, bare[1] * 0.65 + 255 * 0.35, bare[2] * 0.65 + 255 * 0.35),
                   STEP / 2);
    }
}

/* With so long a lens it is worked out only every 32 rows, and has a crease at the horizon. */
TEST(the_gradient_behind_glass_is_that_of_the_bare_sky_all_the_way_down) {
    enum { WIDTH = 64, HEIGHT = 400 };
    tc_picture pictures[2];
    for (int glazed = 0; glazed < 2; glazed++) {
        tc_frame frame = lit_scene(
            text_of(PLAIN_LIGHT ", 'sky': {'zenith': '#000020', 'horizon': '#f0e020', 'ground':"
                                " '#0040f0'}, 'walls': [{'from': [1, -9], 'to': [1, 9], 'material':"
                                " 'glass', 'bottom_z': -9, 'top_z': %d}]",
                    glazed ? 30 : -8));
        frame.camera.fov = 3.6;
        pictures[glazed] = studio_draw(&frame, WIDTH, HEIGHT);
    }
    for (int y = 0; y < HEIGHT; y += 4) {
        struct rgb bare = block_mean(&pictures[0], WIDTH / 2, y);
        assert_rgb(block_mean(&pictures[1], WIDTH / 2, y),
                   RGB(bare.channels[0] * 0.65, bare.channels[1] * 0.65 + 255 * 0.35,
                       bare.channels[2] * 0.65 + 255 * 0.35),
                   STEP / 2);
    }
    tc_picture_free(&pictures[0]);
    tc_picture_free(&pictures[1]);
}

TEST(alpha_opacity_and_adding_are_as_the_manual_says) {
    const struct {
        const char *material;
        struct rgb expected;
    } cases[] = {{"'picture': 'faint.png'", {{64, 0, 99}}},
                 {"'colour': '#ff0000', 'opacity': 0.75", {{191, 0, 33}}},
                 {"'picture': 'faint.png', 'opacity': 0.5", {{32, 0, 115}}},
                 {"'colour': '#ff00ff', 'adds': true", {{255, 0, 255}}},
                 {"'picture': 'faint.png', 'adds': true", {{64, 0, 132}}},
                 {"'glass': '#ff0000', 'opacity': 0.5", {{127, 0, 66}}}};
    save("faint.png", (tc_picture){1, 1, (uint32_t[]){0x40FF0000}});
    for (int i = 0; i < COUNT_OF(cases); i++) {
        tc_frame frame =
            lit_scene(text_of(PLAIN_LIGHT ", 'materials': {'veil': {%s}}, 'walls': [%s, %s]",
                              cases[i].material, screen("veil", 1), screen("#000084", 2)));
        assert_rgb(scene_mean(&frame), cases[i].expected, STEP / 4);
        frame.camera.pitch = 20;
        assert_true(scene_is_right(&frame));
    }
}

/* Each is half clear, so from the nearest they count for 1/2, 1/4 and 1/8. */
TEST(a_pane_a_sprite_and_a_particle_blend_in_any_order) {
    const int orders[][3] = {{1, 2, 3}, {1, 3, 2}, {2, 1, 3}, {2, 3, 1}, {3, 1, 2}, {3, 2, 1}};
    save("green.png", (tc_picture){1, 1, (uint32_t[]){0xFF00FF00}});
    for (int i = 0; i < 2 * COUNT_OF(orders); i++) {
        const int *depths = orders[i / 2];
        tc_frame frame = lit_scene(
            text_of(PLAIN_LIGHT ", " BLACK_SKY ", 'sprites': {'card': {'picture': 'green.png'}},"
                                "'materials': {'veil': {'colour': '#ff0000', 'opacity': 0.5}},"
                                "'walls': [%s]",
                    screen("veil", depths[0])));
        frame.sprites = &(tc_sprite){.position = {depths[1], 0, 0}, .clearness = 0.5F};
        frame.particles = &(tc_particle){{depths[2], 0, 0.5}, 0.6F, 0x0000FF, .clearness = 0.5F};
        frame.sprite_count = frame.particle_count = 1;
        frame.camera.pitch = i % 2 * 15;
        frame.camera.roll = i % 2 * 60;
        assert_rgb(scene_mean_at(&frame, (tc_vec3){1, 0, 0.5}),
                   RGB(ldexp(255, -depths[0]), ldexp(255, -depths[1]), ldexp(255, -depths[2])),
                   STEP / 2);
    }
}

TEST(a_soft_particle_is_round_and_added_ones_sum) {
    tc_frame frame = lit_scene(PLAIN_LIGHT ", " BLACK_SKY);
    tc_particle pair[] = {{{2, 0, 0.5}, 2, 0xFF8400, .is_soft = true, .adds = true},
                          {{2.1, 0, 0.5}, 2, 0x004284, .is_soft = true, .adds = true}};
    frame.particles = pair;
    frame.particle_count = 1;
    assert_rgb(scene_mean_at(&frame, (tc_vec3){2, 0.8, 1.3}), RGB(0, 0, 0), 0);
    struct rgb aside = scene_mean_at(&frame, (tc_vec3){2, 0.5, 0.5});
    assert_between(aside.channels[0], 60, 200);
    assert_rgb(scene_mean_at(&frame, (tc_vec3){2, 0.3, 0.9}), aside, STEP / 2);
    frame.particle_count = 2;
    assert_rgb(scene_mean(&frame), RGB(255, 0x84 + 0x42, 0x84), STEP / 2);
}

/* ---- Pictures on other things ---- */

TEST(a_mark_lies_on_its_own_side_of_a_wall_and_on_a_floor) {
    save("quarters.png", (tc_picture){2, 2, quarters});
    tc_frame frame = lit_scene(
        text_of(PLAIN_LIGHT ", 'sprites': {'sign': {'picture': 'quarters.png'}}, 'walls': [%s],"
                            "'sectors': [{'outline': [[-9, -9], [9, -9], [9, 9], [-9, 9]],"
                            " 'floor': '#000000', 'floor_z': -2}]",
                screen("#000000", 2)));
    tc_mark marks[] = {{.position = {2, 0, 0.5}, .yaw = 180},
                       {.position = {0, 0, -2}, .yaw = 180, .pitch = 90, .clearness = 0.5F}};
    frame.marks = marks;
    frame.mark_count = COUNT_OF(marks);
    for (int i = 0; i < 4; i++) {
        double right = i % 2 ? 0.25 : -0.25;
        double up = i / 2 ? -0.25 : 0.25;
        const double *whole = quarter_colours[i].channels;
        frame.camera.roll = 50 * i;
        frame.camera.pitch = 5 * i;
        assert_rgb(scene_mean_at(&frame, (tc_vec3){2, right, 0.5 + up}), quarter_colours[i], 1);
        assert_rgb(scene_mean_at(&frame, (tc_vec3){2, 2.6 * right, 0.5}), RGB(0, 0, 0), 1);
        frame.camera.pitch = -90;
        assert_rgb(scene_mean_at(&frame, (tc_vec3){up, right, -2}),
                   RGB(whole[0] / 2, whole[1] / 2, whole[2] / 2), STEP / 2);
    }
    frame.camera = (tc_camera){{4, 0, 0.5}, .yaw = 180, .fov = 90};
    assert_rgb(scene_mean(&frame), RGB(0, 0, 0), 1);
}

TEST(the_skys_picture_lies_by_yaw_and_elevation) {
    save("quarters.png", (tc_picture){2, 2, quarters});
    tc_frame frame =
        lit_scene("'sky': {'zenith': '#000000', 'horizon': '#000000', 'ground': '#000000',"
                  " 'picture': 'quarters.png', 'repeats': 2, 'yaw': 30, 'top': 60, 'bottom': -20}");
    struct rng rng = {2};
    for (int view = 0; view < 24; view++) {
        frame.camera.yaw = rng_real(&rng, 0, 360);
        frame.camera.pitch = view % 3 ? rng_real(&rng, -90, 90) : view % 2 * 90;
        frame.camera.roll = view % 4 ? rng_real(&rng, 0, 360) : 0;
        const tc_picture *picture = scene_draw(&frame);
        for (int y = 0; y < SCENE_HEIGHT; y += 3) {
            for (int x = 0; x < SCENE_WIDTH; x += 3) {
                tc_vec3 way = tc_camera_ray(&frame.camera, SCENE_WIDTH, SCENE_HEIGHT,
                                            (tc_vec2){x + 0.5, y + 0.5});
                double across = (atan2(way.y, way.x) * 180 / M_PI - 30 + 360) / 90;
                double down = (60 - atan2(way.z, hypot(way.x, way.y)) * 180 / M_PI) / 40;
                /* Two pixels are under a degree and a half, which is 3 of yaw at the top. */
                if (fabs(across - round(across)) > 3.0 / 90 &&
                    fabs(down - round(down)) > 1.5 / 40) {
                    assert_int_equal(pixel_at(picture, x, y),
                                     down < 0 || down > 2
                                         ? 0xFF000000
                                         : quarters[(int)down * 2 + (int)across % 2]);
                }
            }
        }
    }
}

/* The wall is held against the tracer. Texels that slid would differ in whole blocks. */
/* The eye is `away` times as far as at first, and sees as much. */
static void assert_model_is_like_wall(const char *model, const char *material, double away) {
    for (int view = 0; view < 6; view++) {
        tc_frame frame = scene(text_of("'walls': [{'from': [0, 0.5], 'to': [0, -0.5],"
                                       " 'material': '%s', 'bottom_z': 0}]",
                                       material),
                               (tc_vec3){0.35 * away, 0.75 * away, 0.5 + 0.13 * view * away});
        frame.camera.fov /= away;
        frame.camera.yaw = -115;
        frame.camera.pitch = -9 * view;
        frame.camera.roll = 50 * view;
        assert_true(scene_is_right(&frame));
        const tc_picture *wall = scene_draw(&frame);
        int covered = SCENE_PIXELS - count_colour(wall, STUDIO_SKY);
        frame.level = scene(text_of("'models': {'poster': '%s'}", model), EYE).level;
        frame.objects = &(tc_polygon_object){.position = {0, 0, 0.5}};
        frame.object_count = 1;
        assert_between(covered, 600, SCENE_PIXELS);
        assert_between(count_differences(wall, scene_draw(&frame)), 0, covered / 50.0);
    }
}

TEST(a_textured_model_shows_as_a_wall_of_its_picture_does) {
    assert_model_is_like_wall("poster.obj", "grate", 1);
    assert_model_is_like_wall("sign.obj", "blocks", 1);
    assert_model_is_like_wall("sign.obj", "blocks", 8); /* which has one mip level all over */
}

TEST(vertex_colours_blend_in_true_perspective) {
    tc_frame frame = scene("'models': {'prism': 'prism.obj'}", (tc_vec3){0.4, 0.8, 0.1});
    frame.objects = &(tc_polygon_object){0};
    frame.object_count = 1;
    frame.camera.yaw = -115;
    for (int view = 0; view < 3; view++) {
        frame.camera.pitch = -10 * view;
        frame.camera.roll = 70 * view;
        /* The place is known to half a pixel, over which a channel changes by a step. */
        assert_rgb(scene_mean_at(&frame, (tc_vec3){0, 0, -1.0 / 6}), RGB(85, 85, 85), 1.5 * STEP);
    }
}

TEST(a_tint_that_is_stretched_over_many_rows_is_as_true) {
    tc_frame frame = scene("'models': {'prism': 'prism.obj'}", (tc_vec3){3, 0, -1.0 / 6});
    frame.objects = &(tc_polygon_object){0};
    frame.object_count = 1;
    frame.camera.yaw = 180;
    frame.camera.fov = 6;
    for (int step = -2; step <= 2; step++) {
        double top = 1.0 / 3 + 0.03 * step; /* the share of the upper corner */
        assert_rgb(scene_mean_at(&frame, (tc_vec3){0, 0, top - 0.5}),
                   RGB(255 * (1 - top) / 2, 255 * (1 - top) / 2, 255 * top), STEP / 2);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_of_several_pictures_keeps_its_thousand_colours),
        cmocka_unit_test(light_and_fog_have_no_bands),
        cmocka_unit_test(glass_tints_the_sky_that_is_behind_it),
        cmocka_unit_test(the_gradient_behind_glass_is_that_of_the_bare_sky_all_the_way_down),
        cmocka_unit_test(alpha_opacity_and_adding_are_as_the_manual_says),
        cmocka_unit_test(a_pane_a_sprite_and_a_particle_blend_in_any_order),
        cmocka_unit_test(a_soft_particle_is_round_and_added_ones_sum),
        cmocka_unit_test(a_mark_lies_on_its_own_side_of_a_wall_and_on_a_floor),
        cmocka_unit_test(the_skys_picture_lies_by_yaw_and_elevation),
        cmocka_unit_test(a_textured_model_shows_as_a_wall_of_its_picture_does),
        cmocka_unit_test(vertex_colours_blend_in_true_perspective),
        cmocka_unit_test(a_tint_that_is_stretched_over_many_rows_is_as_true),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
