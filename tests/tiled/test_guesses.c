/* What layers and tiles are taken for, and the account of it that `check` gives. */
#include <string.h>

#include <cjson/cJSON.h>

#include "drawn.h"
#include "support/run.h"
#include "support/testing.h"

#define START(x, y) OBJECTS("<object name='start' x='" #x "' y='" #y "'/>")
#define CAVE "11111111/12222211/11111211/11111111/11111111/11111111/11111111/11111111"

static const char *plan_over_floor(const char *name, const char *rows) {
    drawn_open(text_of("%s%s", drawn_layer("name='floor'", "111"),
                       drawn_layer(text_of("name='%s'", name), rows)));
    return drawn_plan();
}

static const char *plan_of_one(const char *rows, const char *objects) {
    drawn_open(text_of("%s%s", drawn_layer("name='Layer 1'", rows), objects));
    return drawn_plan();
}

TEST(a_name_is_read_by_its_words) {
    static const char *const cases[][2] = {
        {"Wall collision", "#.."},  {"Decorated walls", "#.."},  {"Everything", "#.."},
        {"EVERYTHING", "#.."},      {"Floor west", "..."},       {"Solid ground", "..."},
        {"Item room walls", "#.."}, {"Gatehouse walls", "#.."},  {"West", "#.."},
        {"stonewalls", "#.."},      {"Wall decorations", "t.."}, {"enemySpawns", "t.."},
        {"Collision", "..."},       {"ignore walls", "..."},     {"lightmap", "..."},
        {"North doorway", "D.."},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        assert_string_equal(text_of("%s %s", cases[i][0], plan_over_floor(cases[i][0], "2  ")),
                            text_of("%s %s", cases[i][0], cases[i][1]));
    }
    assert_string_equal(plan_over_floor("Items by the wall", "3  "), "t..");
}

TEST(collision_over_walls_is_still_nothing) {
    drawn_open(text_of("%s%s", drawn_layer("name='Walls'", "1 1"),
                       drawn_layer("name='Wall collision'", "2 2")));
    assert_int_equal(drawn_pixel(drawn_space(0, 0)->wall), 0xFFFFFFFF);
}

TEST(a_path_is_floor_unless_it_is_a_marker) {
    plan_over_floor("Path", "2  ");
    assert_int_equal(drawn_pixel(drawn_space(0, 0)->floor), 0xFF808080);
    static const char *const markers[] = {"name='Path' visible='0'", "name='Path' opacity='0.5'",
                                          "name='Patrol path'"};
    for (int i = 0; i < COUNT_OF(markers); i++) {
        drawn_open(
            text_of("%s%s", drawn_layer("name='floor'", "111"), drawn_layer(markers[i], "2  ")));
        assert_int_equal(drawn_pixel(drawn_space(0, 0)->floor), 0xFFFFFFFF);
    }
    drawn_open(
        text_of("%s%s", drawn_layer("name='Path'", " 2  "), drawn_layer("name='Walls'", "1  1")));
    assert_string_equal(drawn_plan(), "#..#");
    assert_int_equal(drawn_pixel(drawn_space(1, 0)->floor), 0xFF808080);
}

TEST(in_one_layer_a_torch_stands_on_the_floor_and_a_window_is_a_wall) {
    assert_string_equal(plan_of_one("11411/12321/12221/11111", ""), "#####/#.t.#/#...#/#####");
}

TEST(a_cave_that_is_mostly_rock_has_its_passages) {
    static const char cave[] =
        "########/#.....##/#####.##/########/########/########/########/########";
    assert_string_equal(plan_of_one(CAVE, START(6, 6)), cave);
    assert_string_equal(plan_of_one(CAVE, ""), cave);
    assert_string_equal(
        plan_of_one("11111111/1     11/11111 11/11111111/11111111/11111111/11111111/11111111", ""),
        cave);
}

TEST(a_start_on_the_commonest_tile_makes_a_field_of_it) {
    assert_null(strchr(plan_of_one(CAVE, START(6, 22)), '#'));
    assert_null(strchr(plan_of_one("111111/121111/111111/111121/111111", ""), '#'));
}

TEST(a_tileset_that_is_named_for_doors_gives_doors) {
    assert_string_equal(plan_over_floor("walls", "252"), "#D#");
    assert_string_equal(plan_over_floor("Layer 2", "252"), "#D#");
    assert_string_equal(plan_over_floor("floor", "252"), "...");
}

TEST(stored_play_of_format_1_gets_the_level_that_it_was_made_in) {
    static const char *const cases[][2] = {{"Decorated walls", "tt."},
                                           {"Floor west", "##."},
                                           {"Wall collision", "..."},
                                           {"walls", "##."}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        drawn.for_format_1 = true;
        assert_string_equal(plan_over_floor(cases[i][0], "25 "), cases[i][1]);
    }
    drawn.for_format_1 = true;
    assert_null(strchr(plan_of_one(CAVE, START(6, 6)), '#'));
}

TEST(check_says_what_each_layer_became_and_why) {
    drawn_open(text_of(
        "<group name='Walls' visible='0'>%s</group>%s<imagelayer name='Sketch'/>" START(6, 6),
        drawn_layer("name='A'", "151/1 1"), drawn_layer("name='Lights'", "111/111")));
    struct run run = run_tiltcast("check", scratch_path("maps/m.tmx"));
    assert_contains(run.out, "layer \"A\" (hidden): wall 4, door 1; its group's name has \"wall\"; "
                             "a tileset is named for doors\n"
                             "layer \"Lights\": nothing 6; its name has \"light\"\n"
                             "layer \"Sketch\": image layers are left out\n"
                             "layer \"objects\": start 1; each object says what it is\n");
    cJSON *result = cJSON_Parse(run_tiltcast("check", "--json", scratch_path("maps/m.tmx")).out);
    const cJSON *layer = cJSON_GetArrayItem(cJSON_GetObjectItem(result, "layers"), 0);
    assert_true(cJSON_IsTrue(cJSON_GetObjectItem(layer, "hidden")));
    assert_int_equal(cJSON_GetObjectItem(cJSON_GetObjectItem(layer, "became"), "wall")->valueint,
                     4);
    cJSON_Delete(result);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_name_is_read_by_its_words),
        cmocka_unit_test(collision_over_walls_is_still_nothing),
        cmocka_unit_test(a_path_is_floor_unless_it_is_a_marker),
        cmocka_unit_test(in_one_layer_a_torch_stands_on_the_floor_and_a_window_is_a_wall),
        cmocka_unit_test(a_cave_that_is_mostly_rock_has_its_passages),
        cmocka_unit_test(a_start_on_the_commonest_tile_makes_a_field_of_it),
        cmocka_unit_test(a_tileset_that_is_named_for_doors_gives_doors),
        cmocka_unit_test(stored_play_of_format_1_gets_the_level_that_it_was_made_in),
        cmocka_unit_test(check_says_what_each_layer_became_and_why),
    };
    return cmocka_run_group_tests(tests, NULL, drawn_close);
}
