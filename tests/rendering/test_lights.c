/* Lamps and moving lights as they show in the picture. */
#include <math.h>

#include "rendering/scenes.h"
#include "support/scratch.h"
#include "support/testing.h"

#define DARK "'lighting': {'light': 0, 'dimming': 0, 'corners': 0}"
#define FLOOR "'sectors': [{'outline': [[-5, -5], [5, -5], [5, 5], [-5, 5]], 'floor': '#ffffff'}]"

static const uint32_t BLACK = 0xFF000000;
static const tc_light ORANGE = {{0, 0, 1}, 0xFF8040, .radius = 3};

static tc_frame dark_scene(const char *keys, tc_vec3 eye, double pitch) {
    tc_frame frame = scene(text_of(DARK ", %s", keys), eye);
    frame.mode = TC_VIEW_TEXTURED;
    frame.camera.pitch = pitch;
    return frame;
}

static const char *lamp_like(const tc_light *light) {
    return text_of("'lights': [{'x': %g, 'y': %g, 'z': %g, 'colour': '#%06x', 'radius': %g}]",
                   light->position.x, light->position.y, light->position.z, light->colour,
                   light->radius);
}

/* The same light as the frame's own, or as a lamp of the map. */
static tc_frame lit_by(const tc_light *light, bool is_lamp, const char *keys, tc_vec3 eye) {
    tc_frame frame = dark_scene(is_lamp ? text_of("%s, %s", keys, lamp_like(light)) : keys, eye, 0);
    frame.lights = light;
    frame.light_count = !is_lamp;
    return frame;
}

/* The manual's formula for ORANGE, on white, at a distance along a plane 1 from it. */
static struct rgb orange_at(double aside) {
    double squared = 1 + aside * aside;
    double cosine = 1 / sqrt(squared);
    double share = pow(fmax(1 - squared / 9, 0), 2) * cosine * (2 - cosine);
    return RGB(0xFF * share, 0x80 * share, 0x40 * share);
}

/* A block's place is known to half a pixel, over which the light changes by up to half a step. */
TEST(colour_and_fall_off_follow_the_manual_on_floors_and_walls) {
    for (int is_lamp = 0; is_lamp < 2; is_lamp++) {
        tc_frame frame = lit_by(&ORANGE, is_lamp, FLOOR, (tc_vec3){0, 0, 6});
        frame.camera.pitch = -90;
        for (int i = 0; i < 8; i++) {
            double aside = 0.4 * i;
            frame.camera.roll = 45 * i;
            assert_rgb(scene_mean_at(&frame, (tc_vec3){aside * 0.6, aside * 0.8, 0}),
                       orange_at(aside), STEP * 0.75);
        }
        frame = lit_by(&ORANGE, is_lamp,
                       "'walls': [{'from': [1, -5], 'to': [1, 5], 'material': '#ffffff',"
                       " 'bottom_z': -4, 'top_z': 6}]",
                       (tc_vec3){-5, 0, 1});
        for (int i = 0; i < 8; i++) {
            double aside = 0.4 * i;
            frame.camera.pitch = i % 2 * 10;
            assert_rgb(scene_mean_at(&frame, (tc_vec3){1, aside * 0.8, 1 + aside * 0.6}),
                       orange_at(aside), STEP * 0.75);
        }
    }
}

TEST(a_cone_lights_only_what_is_in_its_beam) {
    tc_light torch = ORANGE;
    torch.cone = 90;
    torch.pitch = -90;
    tc_frame frame = lit_by(&torch, false, FLOOR, (tc_vec3){0, 0, 3});
    frame.camera.pitch = -90;
    assert_rgb(scene_mean(&frame), orange_at(0), STEP / 2);
    assert_between(scene_mean_at(&frame, (tc_vec3){0, 0.8, 0}).channels[0], STEP, 150);
    assert_rgb(scene_mean_at(&frame, (tc_vec3){0, 1.2, 0}), RGB(0, 0, 0), 0);
    torch.yaw = 90;
    torch.pitch = -45;
    assert_rgb(scene_mean_at(&frame, (tc_vec3){0, 1, 0}), orange_at(1), STEP / 2);
    assert_rgb(scene_mean_at(&frame, (tc_vec3){0, -0.3, 0}), RGB(0, 0, 0), 0);
}

TEST(sixteen_moving_lights_all_show) {
    tc_light lights[16];
    tc_frame frame = dark_scene(FLOOR, (tc_vec3){0, 0, 8}, -90);
    for (int i = 0; i < COUNT_OF(lights); i++) {
        lights[i] =
            (tc_light){{i % 4 * 2 - 3, (i >> 2) * 2 - 3, 0.4}, 0xFF << i % 3 * 8, .radius = 1};
    }
    frame.lights = lights;
    frame.light_count = COUNT_OF(lights);
    for (int i = 0; i < COUNT_OF(lights); i++) {
        struct rgb mean =
            scene_mean_at(&frame, (tc_vec3){lights[i].position.x, lights[i].position.y, 0});
        assert_between(mean.channels[2 - i % 3], 140, 181); /* (1 - 0.16)^2 under it */
        assert_near(mean.channels[(3 - i % 3) % 3], 0, 0);
    }
}

#define ROOM "'.': {'floor': '#ffffff', 'ceiling': '#ffffff'}, '#': {'wall': '#ffffff'}"
#define HALL "'legend': {" ROOM "}, 'grid': ['######', '#....#', '#....#', '######']"

TEST(no_light_passes_a_wall_or_a_floor) {
    const struct {
        const char *keys;
        tc_vec3 light, eye;
    } cases[] = {{"'legend': {" ROOM "}, 'grid': ['######', '#.#..#', '#.#..#', '######']",
                  {1.8, 2, 0.5},
                  {4, 2, 0.5}},
                 {HALL ", 'walls': [{'from': [3, 0], 'to': [3, 4], 'material': '#ffffff'}]",
                  {2.6, 2, 0.5},
                  {4, 2, 0.5}},
                 {"'sectors': [{'outline': [[1.3, 0.4], [5.3, 1.4], [4.7, 3.8], [0.7, 2.8]],"
                  " 'floor': '#ffffff', 'ceiling': '#ffffff'},"
                  " {'outline': [[0, 0], [6, 0], [6, 4], [0, 4]], 'wall': '#ffffff'}],"
                  "'walls': [{'from': [3.4, 0.5], 'to': [2.6, 3.7], 'material': '#ffffff'}]",
                  {2.2, 2, 0.5},
                  {4, 2, 0.5}},
                 {"'legend': {" ROOM "}, 'storeys': [['####', '#..#', '#..#', '####'],"
                  " ['####', '#..#', '#..#', '####']]",
                  {2, 2, 0.5},
                  {1.6, 1.7, 1.6}},
                 {"'legend': {" ROOM "}, 'storeys': [['####', '#..#', '#..#', '####'],"
                  " ['####', '#..#', '#..#', '####']]",
                  {2, 2, 1.5},
                  {1.6, 1.7, 0.4}}};
    int leaks = 0;
    for (int i = 0; i < 2 * COUNT_OF(cases); i++) {
        tc_light light = {cases[i / 2].light, 0xFFFFFF, .radius = 6};
        tc_frame frame = lit_by(&light, i % 2, cases[i / 2].keys, cases[i / 2].light);
        frame.camera.position.y += 0.02; /* a light that is at the eye has no shadows */
        assert_between(scene_count(&frame, BLACK), 0, SCENE_PIXELS / 10.0);
        frame.camera.position = cases[i / 2].eye;
        for (int view = 0; view < 10; view++) {
            frame.camera.yaw = 180 + 72 * view;
            frame.camera.pitch = view < 5 ? 0 : view * 45 - 315;
            frame.camera.roll = view < 5 ? 0 : view * 20;
            int lit = SCENE_PIXELS - scene_count(&frame, BLACK);
            if (lit > 0) {
                print_error("case %d, %s, view %d: %d pixels are lit\n", i / 2,
                            i % 2 ? "lamp" : "moving light", view, lit);
            }
            leaks += lit;
        }
    }
    assert_int_equal(leaks, 0);
}

TEST(a_sprite_takes_the_light_of_its_place) {
    assert_true(tc_picture_save_png(&(tc_picture){1, 1, (uint32_t[]){0xFFFFFFFF}},
                                    scratch_path("studio/white.png"), NULL));
    for (int is_lamp = 0; is_lamp < 2; is_lamp++) {
        tc_frame frame =
            lit_by(&ORANGE, is_lamp, FLOOR ", 'sprites': {'card': {'picture': 'white.png'}}",
                   (tc_vec3){-2, 0, 0.5});
        tc_sprite card = {.position = {0.5, 0, 0}, .darkness = 1};
        frame.sprites = &card;
        frame.sprite_count = 1;
        struct rgb near = scene_mean(&frame);
        double red = near.channels[0];
        assert_between(red, 100, 255);
        assert_rgb(near, RGB(red, red * 0x80 / 0xFF, red * 0x40 / 0xFF), STEP / 2);
        card.position.x = 4;
        assert_rgb(scene_mean(&frame), RGB(0, 0, 0), 0);
    }
}

TEST(a_torch_leaves_no_teeth_along_a_slanting_edge) {
    tc_light torch = {{0, 0, 0.45}, 0xFFFFFF, .radius = 20};
    tc_frame frame = lit_by(
        &torch, false,
        "'sectors': [{'outline': [[-1, -4], [3, -4], [3, 4], [-1, 4]], 'floor': '#ffffff',"
        " 'ceiling': '#ffffff', 'ceiling_z': 3},"
        " {'outline': [[1.4, -0.85], [2, -0.85], [2, 1.3], [1.4, 1.3]], 'floor': '#ffffff',"
        " 'side': '#ffffff', 'floor_slope': [0, 0.625], 'ceiling': '#ffffff', 'ceiling_z': 3}],"
        "'walls': [{'from': [2.4, -4], 'to': [2.4, 4], 'material': '#ffffff', 'top_z': 3}]",
        (tc_vec3){0, 0, 0.5});
    assert_int_equal(scene_count(&frame, BLACK), 0);
}

/* A long lens spaces the samples as a large frame does. */
TEST(light_is_as_true_where_it_is_sampled_least) {
    for (int is_lamp = 0; is_lamp < 2; is_lamp++) {
        tc_frame frame = lit_by(&ORANGE, is_lamp,
                                "'walls': [{'from': [1, -5], 'to': [1, 5], 'material': '#ffffff',"
                                " 'bottom_z': -4, 'top_z': 6}]",
                                (tc_vec3){-4, 0, 2});
        frame.camera.fov = 12;
        for (int i = -5; i <= 5; i++) {
            double aside = 1 + 0.05 * i;
            assert_rgb(scene_mean_at(&frame, (tc_vec3){1, 0, 1 + aside}), orange_at(aside),
                       STEP * 0.75);
        }
    }
}

TEST(moving_light_that_is_too_bright_keeps_its_hue) {
    const tc_light lights[] = {ORANGE, ORANGE, ORANGE, ORANGE, ORANGE, ORANGE};
    tc_frame frame = dark_scene(
        "'sectors': [{'outline': [[-5, -5], [5, -5], [5, 5], [-5, 5]], 'floor': '#424142'}]",
        (tc_vec3){0, 0, 6}, -90);
    frame.lights = lights;
    frame.light_count = COUNT_OF(lights);
    assert_rgb(scene_mean(&frame), RGB(2 * 0x42, 2 * 0x41 * 0x80 / 255.0, 2 * 0x42 * 0x40 / 255.0),
               STEP / 2);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(colour_and_fall_off_follow_the_manual_on_floors_and_walls),
        cmocka_unit_test(a_cone_lights_only_what_is_in_its_beam),
        cmocka_unit_test(sixteen_moving_lights_all_show),
        cmocka_unit_test(no_light_passes_a_wall_or_a_floor),
        cmocka_unit_test(a_sprite_takes_the_light_of_its_place),
        cmocka_unit_test(a_torch_leaves_no_teeth_along_a_slanting_edge),
        cmocka_unit_test(light_is_as_true_where_it_is_sampled_least),
        cmocka_unit_test(moving_light_that_is_too_bright_keeps_its_hue),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
