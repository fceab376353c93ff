/* The light of lamps and the sun, against sums that are worked out here. */
#include <stdlib.h>

#include <tiltcast/render.h>

#include "reading.h"
#include "support/random.h"
#include "support/scratch.h"
#include "support/testing.h"
#include "world/world.h"

static const double STEP = 1.0 / LUMEL_ONE;

/* A floor from (0, 0) to (12, 12) under the open sky, with no shade in its corners. */
static tc_level *yard(const char *keys) {
    return load_lit(
        text_of("{'materials': {'m': '#888', 'pane': {'glass': '#fff'},"
                "'lava': {'colour': '#402000', 'glow': true, 'gives_light': 4}},"
                "'lighting': {'corners': 0},"
                "'sectors': [{'outline': [[0, 0], [12, 0], [12, 12], [0, 12]], 'floor': 'm'}],"
                "%s}",
                keys),
        NULL);
}

static double expected_share(tc_vec3 lamp, double radius, tc_vec3 point, tc_vec3 normal) {
    double distance = tc_vec3_distance(lamp, point);
    double cosine = fmax(tc_vec3_dot(normal, tc_vec3_minus(lamp, point)) / distance, 0);
    return pow(fmax(1 - pow(distance / radius, 2), 0), 2) * cosine * (2 - cosine);
}

TEST(a_map_with_no_lights_has_no_pages) {
    tc_level *level = load_lit("{'materials': {'m': '#888'}, 'legend': {'.': {'floor': 'm'},"
                               "'#': {'wall': 'm'}}, 'grid': ['.#'], 'landscape': {}}",
                               NULL);
    assert_null(level->world->lightmaps.pages);
    assert_null(level->world->lightmaps.land.lumels);
    tc_level_destroy(level);
}

TEST(lamps_add_their_colours_and_fade_to_nothing) {
    tc_level *level =
        yard("'lights': [{'x': 4, 'y': 6, 'z': 1, 'colour': '#ff8000', 'radius': 4},"
             "{'x': 7, 'y': 6, 'z': 2, 'colour': '#0040ff', 'radius': 5, 'brightness': 1.5}]");
    struct rng rng = {1};
    for (int i = 0; i < 2000; i++) {
        tc_vec3 point = {rng_real(&rng, 0, 12), rng_real(&rng, 0, 12), 0};
        tc_vec3 up = {0, 0, 1};
        double first = expected_share((tc_vec3){4, 6, 1}, 4, point, up);
        double second = 1.5 * expected_share((tc_vec3){7, 6, 2}, 5, point, up);
        struct reading got = read_light(level, point, up, false);
        assert_near(got.colour[0], first, STEP);
        assert_near(got.colour[1], first * 128 / 255 + second * 64 / 255, STEP);
        assert_near(got.colour[2], second, STEP);
    }
    tc_level_destroy(level);
}

/* Nothing hides the lamp from any point that is seen from it. */
TEST(every_kind_of_surface_is_lit) {
    tc_level *level = load_lit(
        "{'materials': {'m': '#888'}, 'lighting': {'corners': 0}, 'legend': {'#': {'wall': 'm'},"
        "'.': {'floor': 'm', 'ceiling': 'm', 'ceiling_z': 3}, 'D': {'wall': 'm', 'door': {'to_z': "
        "3}},"
        "'P': {'wall': 'm', 'floor': 'm', 'push': 'east'},"
        "'L': {'floor': 'm', 'floor_z': 3, 'lift': {'to_z': 0}}},"
        "'grid': ['##D###', '#....#', '#....P', 'L....#', '#....#', '######'],"
        "'walls': [{'from': [1, 2], 'to': [1.8, 1], 'material': 'm'}],"
        "'sectors': [{'outline': [[4, 5], [5, 4.1], [5, 5]], 'wall': 'm'},"
        "{'outline': [[1, 4], [3, 4], [3, 5], [1, 5]], 'floor': 'm', 'floor_slope': [0, 1.5]}],"
        "'lights': [{'x': 3, 'y': 3, 'z': 1.7, 'radius': 7}]}",
        NULL);
    const tc_vec3 lamp = {3, 3, 1.7};
    struct rng rng = {2};
    int wrong = 0;
    for (int i = 0; i < 20000; i++) {
        tc_vec3 way = {rng_real(&rng, -1, 1), rng_real(&rng, -1, 1), rng_real(&rng, -1, 1)};
        tc_hit hit =
            tc_trace(level, lamp, tc_vec3_moved(lamp, tc_vec3_unit(way), 9), TC_TRACE_SOLID);
        double got = read_light(level, hit.point, hit.normal, false).colour[0];
        double expected = expected_share(lamp, 7, hit.point, hit.normal);
        assert_between(got, 0, expected + 0.04);
        wrong += got < expected - 0.04;
    }
    assert_between(wrong, 0, 1000); /* beside the thin wall and the slope's end */
    tc_level_destroy(level);
}

TEST(a_wall_casts_a_soft_shadow_and_glass_casts_none) {
    static const char keys[] =
        "'lights': [{'x': 2, 'y': 6, 'z': 1, 'radius': 20}], 'walls': [{'from': [4, 6],"
        "'to': [4, 12], 'top_z': 3, 'material': '%s'}]";
    tc_level *walled = yard(text_of(keys, "m"));
    tc_level *glazed = yard(text_of(keys, "pane"));
    for (int i = 0; i <= 20; i++) {
        tc_vec3 point = {9, 5 + i / 10.0, 0};
        double open = expected_share((tc_vec3){2, 6, 1}, 20, point, (tc_vec3){0, 0, 1});
        double share = red_on_floor(walled, point.x, point.y, 0) / open;
        assert_near(red_on_floor(glazed, point.x, point.y, 0), open, STEP);
        assert_near(share, tc_clamp(0.5 + (6 - point.y) / 0.6, 0, 1),
                    abs(i - 10) > 5 ? 0.03 : 0.16);
    }
    tc_level_destroy(walled);
    tc_level_destroy(glazed);
}

TEST(the_sun_casts_shadows_as_long_as_its_elevation_makes_them) {
    tc_level *level = yard("'sun': {'yaw': 90, 'elevation': 30, 'colour': '#f00'}, 'walls': "
                           "[{'from': [2, 8], 'to': [10, 8], 'top_z': 2, 'material': 'm'}]");
    const double edge = 0.16 + 0.17 + 0.25; /* the size of the sun, the blur and two cells */
    assert_near(red_on_floor(level, 6, 9, 0), 0.75, STEP);
    assert_near(red_on_floor(level, 6, 8 - 2 * sqrt(3) + edge, 0), 0, 0);
    assert_near(red_on_floor(level, 6, 8 - 2 * sqrt(3) - edge, 0), 0.75, STEP);
    assert_near(read_seen(level, (tc_vec3){6, 9, 1}, (tc_vec3){6, 7, 1}).colour[0], sqrt(3) - 0.75,
                STEP);
    assert_near(read_seen(level, (tc_vec3){6, 7, 1}, (tc_vec3){6, 9, 1}).colour[0], 0, 0);
    tc_level_destroy(level);
}

TEST(the_sun_shines_through_a_ceiling_of_sky_only) {
    tc_level *level = load_lit("{'materials': {'m': '#888', 's': 'sky'}, 'sun': {'elevation': 90},"
                               "'legend': {'.': {'floor': 'm', 'ceiling': 'm'},"
                               "'s': {'floor': 'm', 'ceiling': 's'}}, 'grid': ['.s']}",
                               NULL);
    assert_near(red_on_floor(level, 0.5, 0.5, 0), 0, 0);
    assert_near(red_on_floor(level, 1.5, 0.5, 0), 1, STEP);
    tc_level_destroy(level);
}

TEST(corners_are_darkened_by_default_in_a_lit_map) {
    tc_level *level =
        load_lit("{'materials': {'m': '#888'}, 'sun': true, 'legend': {'.': {'floor':"
                 "'m'}, '#': {'wall': 'm'}}, 'grid': ['####', '#...', '#...', '#...']}",
                 NULL);
    const tc_vec3 up = {0, 0, 1};
    double by_one = read_light(level, (tc_vec3){2.5, 1.02, 0}, up, false).shade;
    assert_between(by_one, 0.25, 0.5);
    assert_between(read_light(level, (tc_vec3){1.02, 1.02, 0}, up, false).shade, by_one + 0.03,
                   0.5);
    assert_near(read_light(level, (tc_vec3){2.5, 2.5, 0}, up, false).shade, 0, 0);
    tc_level_destroy(level);
}

TEST(a_glowing_material_gives_light_of_its_own_hue) {
    tc_level *level =
        yard("'walls': [{'from': [6, 4], 'to': [6, 8], 'top_z': 2, 'material': 'lava'}]");
    struct reading near = read_light(level, (tc_vec3){7, 6, 0}, (tc_vec3){0, 0, 1}, false);
    assert_between(near.colour[0], 0.3, 1);
    assert_near(near.colour[1], near.colour[0] / 2, STEP);
    assert_near(near.colour[2], 0, 0);
    assert_near(red_on_floor(level, 11, 6, 0), 0, 0);
    tc_level_destroy(level);
}

TEST(light_comes_through_a_door_as_it_opens) {
    tc_level *level =
        load_lit("{'materials': {'m': '#888'}, 'lighting': {'corners': 0}, 'legend': {"
                 "'#': {'wall': 'm'}, '.': {'floor': 'm', 'ceiling': 'm'},"
                 "'*': {'floor': 'm', 'ceiling': 'm', 'lamp': true},"
                 "'D': {'wall': 'm', 'door': true}}, 'grid': ['#####', '*.D..', '#####']}",
                 NULL);
    double open =
        expected_share((tc_vec3){0.5, 1.5, 0.75}, 6, (tc_vec3){3.5, 1.5, 0}, (tc_vec3){0, 0, 1});
    for (int i = 0; i <= 2; i++) {
        tc_mover_set_position(level, 0, i / 2.0);
        assert_near(red_on_floor(level, 3.5, 1.5, 0), open * i / 2, STEP);
    }
    assert_between(red_on_floor(level, 2.5, 1.5, 0), open, 1);
    assert_between(read_light(level, (tc_vec3){2.5, 1.5, 0}, (tc_vec3){0, 0, -1}, false).colour[0],
                   0.1, 1);
    tc_level_destroy(level);
}

TEST(pages_on_the_landscape_agree_with_its_table) {
    static const char map[] =
        "{'materials': {'m': '#888'}, 'landscape': {'origin': [20, 40], 'sea_z': -3},"
        "'sun': {'yaw': 0, 'elevation': 40, "
        "'colour': '#f00'}, 'start': {'x': 0, 'y': 0} %s}";
    tc_level *bare = load_lit(text_of(map, ""), NULL);
    tc_level *lit = load_lit(
        text_of(map, ", 'lights': [{'x': 0, 'y': 0, 'z': 8, 'radius': 14, 'colour': '#00f'}],"
                     "'walls': [{'from': [30, -3], 'to': [30, 3], 'top_z': 9, 'material': 'm'}]"),
        NULL);
    assert_null(bare->world->lightmaps.pages);
    struct rng rng = {3};
    double most_blue = 0;
    for (int i = 0; i < 3000; i++) {
        tc_vec3 above = {rng_real(&rng, -14, 14), rng_real(&rng, -14, 14), 20};
        struct reading got = read_seen(lit, above, tc_vec3_raised(above, -40));
        assert_near(got.colour[0], read_seen(bare, above, tc_vec3_raised(above, -40)).colour[0],
                    2 * STEP);
        most_blue = fmax(most_blue, got.colour[2]);
    }
    assert_between(most_blue, 0.1, 1);
    const tc_vec3 behind[2] = {{28.5, 0, 20}, {28.5, 0, -20}};
    assert_between(read_seen(bare, behind[0], behind[1]).colour[0], 0.1, 1);
    assert_near(read_seen(lit, behind[0], behind[1]).colour[0], 0, 0);
    tc_level_destroy(bare);
    tc_level_destroy(lit);
}

TEST(lamps_are_switched_copied_and_reset) {
    tc_level *level = yard("'lights': [{'x': 6, 'y': 6, 'z': 1, 'tag': 'a', 'off': true}]");
    tc_level *other = tc_level_create(tc_level_world(level));
    double full = pow(1 - 1.0 / 36, 2);
    assert_near(red_on_floor(level, 6, 6, 0), 0, 0);
    assert_false(tc_level_set_lamps(level, "b", 1));
    assert_true(tc_level_set_lamps(level, "a", 0.5));
    assert_near(red_on_floor(level, 6, 6, 0), full / 2, STEP);
    tc_level_copy_state(other, level);
    tc_level_reset(level);
    assert_near(tc_level_lamps(level, "a"), 0, 0);
    assert_near(tc_level_lamps(other, "a"), 0.5, 0);
    tc_level_set_lamps(other, "a", NAN);
    assert_near(tc_level_lamps(other, "a"), 0, 0);
    tc_level_destroy(other);
    tc_level_destroy(level);
}

static float added_red(const tc_frame *frame, double x, double y, double z) {
    float colour[3];
    tc_frame_light_at(frame, (tc_vec3){x, y, z}, colour);
    return colour[0] - 1;
}

TEST(a_thing_takes_the_light_of_its_own_storey) {
    tc_level *level =
        load_lit("{'materials': {'m': '#888'}, 'legend': {'.': {'floor': 'm', 'ceiling': 'm'},"
                 "'*': {'floor': 'm', 'ceiling': 'm', 'lamp': {'z': 0.5, 'radius': 5}}},"
                 "'storeys': [['...'], ['.*.'], ['...']]}",
                 NULL);
    tc_frame frame = {.level = level};
    assert_near(added_red(&frame, 1.5, 0.5, 0.3), 0, 0);
    assert_near(added_red(&frame, 1.5, 0.5, 1.25 + 0.3), 0.99 * 0.99, STEP);
    assert_near(added_red(&frame, 1.5, 0.5, 2.5), 0, 0);
    tc_level_destroy(level);
}

TEST(what_lifts_and_push_walls_uncover_is_lit) {
    tc_level *level = load_lit(
        "{'materials': {'m': '#888'}, 'lighting': {'corners': 0}, 'legend': {"
        "'#': {'wall': 'm', 'top_z': 3}, '.': {'floor': 'm'},"
        "'P': {'wall': 'm', 'floor': 'm', 'push': 'east'},"
        "'L': {'floor': 'm', 'lift': {'to_z': 2}}}, 'grid': ['###.##', 'L..P..', '###.##'],"
        "'lights': [{'x': 2, 'y': 1.5, 'z': 0.8, 'radius': 8}]}",
        NULL);
    const tc_vec3 lamp = {2, 1.5, 0.8};
    const tc_vec3 points[][2] = {
        {{1, 1.5, 1.7}, {1, 0, 0}}, {{3.5, 1.5, 0}, {0, 0, 1}}, {{4.5, 1, 0.5}, {0, 1, 0}}};
    tc_mover_set_position(level, 0, 1);
    tc_mover_set_position(level, 1, 1);
    for (int i = 0; i < COUNT_OF(points); i++) {
        assert_near(read_light(level, points[i][0], points[i][1], false).colour[0],
                    expected_share(lamp, 8, points[i][0], points[i][1]), STEP);
    }
    tc_level_destroy(level);
}

TEST(light_passes_water_and_slabs_of_glass) {
    tc_level *level = load_lit(
        "{'materials': {'m': '#888', 'g': {'glass': '#fff'}, 'w': {'colour': '#00f', 'opacity': "
        "0.4}},"
        "'lighting': {'corners': 0}, 'sun': {'elevation': 90}, 'grid': ['~~gg'], 'legend': {"
        "'~': {'floor': 'm', 'water': {'material': 'w', 'z': 0.5}},"
        "'g': {'floor': 'm', 'slabs': [{'material': 'g', 'bottom_z': 0, 'top_z': 0.5}]}}}",
        NULL);
    for (int i = 0; i < 4; i++) {
        assert_near(red_on_floor(level, i % 2 ? 1 : 3, 0.5, i < 2 ? 0 : 0.5), 1, STEP);
    }
    tc_level_destroy(level);
}

TEST(flicker_is_smooth_and_stays_in_its_range) {
    tc_level *level = yard("'lights': [{'x': 6, 'y': 6, 'z': 1, 'flicker': 0.5, 'radius': 99}]");
    tc_frame frame = {.level = level};
    double least = 1;
    double last = added_red(&frame, 6, 6, 0);
    for (int i = 1; i < 2000; i++) {
        frame.time = i / 200.0;
        double red = added_red(&frame, 6, 6, 0);
        assert_between(red, 0.49, 1.01);
        assert_near(red, last, 0.04);
        least = fmin(least, red);
        last = red;
    }
    assert_between(least, 0.49, 0.65);
    tc_level_destroy(level);
}

TEST(a_thing_takes_moving_lights_within_their_cones_and_not_through_walls) {
    tc_level *level = yard("'walls': [{'from': [8, 0], 'to': [8, 12], 'material': 'm'}]");
    tc_light light = {.position = {6, 6, 0.5}, .colour = 0xFF0000, .radius = 4};
    tc_frame frame = {.level = level, .lights = &light, .light_count = 1};
    assert_near(added_red(&frame, 4, 6, 0.5), 0.5625, 1e-5);
    assert_near(added_red(&frame, 8.2, 6, 0.5), 0, 0);
    light.cone = 60;
    light.yaw = 90;
    assert_near(added_red(&frame, 6, 8, 0.5), 0.5625, 1e-5);
    assert_between(added_red(&frame, 5.2, 8, 0.5), 0.1, 0.45);
    assert_near(added_red(&frame, 4.5, 8, 0.5), 0, 0);
    const float odd[] = {NAN, INFINITY, -INFINITY, 1e38F, -1, 1e-40F};
    float *fields[] = {&light.radius, &light.brightness, &light.cone, &light.yaw, &light.pitch};
    for (int i = 0; i < COUNT_OF(fields) * COUNT_OF(odd); i++) {
        const tc_light sound = light;
        *fields[i / COUNT_OF(odd)] = odd[i % COUNT_OF(odd)];
        assert_between(added_red(&frame, 6, 8, 0.5), 0, 16);
        light = sound;
        light.position.x = odd[i % COUNT_OF(odd)];
        assert_between(added_red(&frame, odd[i % COUNT_OF(odd)], 8, 0.5), 0, 1);
        light = sound;
    }
    tc_level_destroy(level);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_map_with_no_lights_has_no_pages),
        cmocka_unit_test(lamps_add_their_colours_and_fade_to_nothing),
        cmocka_unit_test(every_kind_of_surface_is_lit),
        cmocka_unit_test(a_wall_casts_a_soft_shadow_and_glass_casts_none),
        cmocka_unit_test(the_sun_casts_shadows_as_long_as_its_elevation_makes_them),
        cmocka_unit_test(the_sun_shines_through_a_ceiling_of_sky_only),
        cmocka_unit_test(corners_are_darkened_by_default_in_a_lit_map),
        cmocka_unit_test(a_glowing_material_gives_light_of_its_own_hue),
        cmocka_unit_test(light_comes_through_a_door_as_it_opens),
        cmocka_unit_test(pages_on_the_landscape_agree_with_its_table),
        cmocka_unit_test(lamps_are_switched_copied_and_reset),
        cmocka_unit_test(a_thing_takes_the_light_of_its_own_storey),
        cmocka_unit_test(what_lifts_and_push_walls_uncover_is_lit),
        cmocka_unit_test(light_passes_water_and_slabs_of_glass),
        cmocka_unit_test(flicker_is_smooth_and_stays_in_its_range),
        cmocka_unit_test(a_thing_takes_moving_lights_within_their_cones_and_not_through_walls),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
