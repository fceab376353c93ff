/* Building a level in memory, its states, and what is refused. */
#include <limits.h>
#include <stdlib.h>

#include <tiltcast/world.h>

#include "library/workshop.h"
#include "support/testing.h"

#define RED 0xFFFF0000U
#define WHITE 0xFFFFFFFFU

static double reach_ahead(const tc_level *level) {
    return tc_trace(level, (tc_vec3){0.5, 0.5, 0.5}, (tc_vec3){9, 0.5, 0.5}, TC_TRACE_SHOT).point.x;
}

TEST(a_level_needs_no_file_and_outlasts_its_map_and_art) {
    tc_art *art = tc_art_create();
    uint32_t pixel = RED;
    assert_true(tc_art_add_picture(art, "paint", &(tc_picture){1, 1, &pixel}));
    pixel = WHITE;
    char kind[] = "guard";
    tc_map map = corridor_map((tc_map_material){.picture = "paint"});
    map.name = kind;
    TC_MAP_ADD(&map, map.things, (tc_map_thing){.kind = kind, .tag = kind, .x = 2, .y = 0.5});
    tc_level *level = level_of(&map, art);
    kind[0] = 'x';
    tc_map_clear(&map);
    tc_art_destroy(art);

    const tc_level_info *info = tc_level_describe(level);
    assert_int_equal(info->file_count, 0);
    assert_string_equal(info->name, "guard");
    assert_string_equal(info->things[0].kind, "guard");
    assert_string_equal(info->things[0].tag, "guard");
    assert_int_equal(colour_ahead(level), RED);
    assert_near(reach_ahead(level), WALL_CELL, 1e-6);
    tc_level_destroy(level);
}

TEST(a_list_of_the_programs_own_is_copied_when_it_grows) {
    tc_map_thing own[] = {{.kind = "first"}, {.kind = "not in the list"}};
    tc_map map = {.things = {own, .count = 1}};
    for (int i = 1; i < 100; i++) {
        TC_MAP_ADD(&map, map.things, (tc_map_thing){.kind = "more", .x = i});
    }
    assert_string_equal(own[1].kind, "not in the list");
    assert_string_equal(map.things.items[0].kind, "first");
    assert_near(map.things.items[99].x, 99, 0);
    tc_map_clear(&map);
}

TEST(a_material_is_swapped_in_one_state_only) {
    tc_map map = corridor_map((tc_map_material){.colour = RED});
    TC_MAP_ADD(&map, map.art.materials, (tc_map_material){"lit", .colour = WHITE, .spare = true});
    TC_MAP_ADD(&map, map.art.materials, (tc_map_material){"unused", .colour = WHITE});
    tc_level *level = level_of(&map, NULL);
    tc_level *other = tc_level_create(tc_level_world(level));
    assert_false(tc_level_swap_material(level, "end", "unused"));
    assert_false(tc_level_swap_material(level, "nothing", "lit"));
    assert_false(tc_level_swap_material(level, "end", NULL));
    assert_int_equal(colour_ahead(level), RED);

    assert_true(tc_level_swap_material(level, "end", "lit"));
    assert_int_equal(colour_ahead(level), WHITE);
    assert_int_equal(colour_ahead(other), RED);
    assert_true(tc_level_copy_state(other, level));
    assert_int_equal(colour_ahead(other), WHITE);

    assert_true(tc_level_swap_material(level, "end", "end"));
    assert_int_equal(colour_ahead(level), RED);
    tc_level_reset(other);
    assert_int_equal(colour_ahead(other), RED);
    tc_level_destroy(level);
    tc_level_destroy(other);
    tc_map_clear(&map);
}

static bool paint(tc_level *level, const char *material, int width, int height, uint32_t colour) {
    static uint32_t pixels[256 * 256];
    for (int i = 0; i < COUNT_OF(pixels); i++) {
        pixels[i] = colour;
    }
    return tc_level_set_picture(level, material, &(tc_picture){width, height, pixels});
}

TEST(new_pixels_belong_to_a_state_and_outlive_the_one_that_they_were_copied_from) {
    tc_map map = corridor_map((tc_map_material){.colour = RED});
    tc_level *level = level_of(&map, NULL);
    tc_level *other = tc_level_create(tc_level_world(level));
    assert_false(paint(level, "nothing", 1, 1, WHITE));
    assert_false(paint(level, "end", 0, 1, WHITE));
    assert_false(paint(level, "end", 4097, 1, WHITE));
    assert_int_equal(colour_ahead(level), RED);

    assert_true(paint(level, "end", 256, 256, WHITE));
    assert_int_equal(colour_ahead(level), WHITE);
    assert_int_equal(colour_ahead(other), RED);
    assert_true(tc_level_copy_state(other, level) && tc_level_copy_state(other, other));
    assert_true(paint(level, "end", 3, 7, DOOR_COLOUR));
    assert_int_equal(colour_ahead(level), DOOR_COLOUR);
    assert_true(tc_level_swap_material(level, "end", "end"));
    assert_int_equal(colour_ahead(level), RED);
    tc_level_destroy(level);
    assert_int_equal(colour_ahead(other), WHITE);
    tc_level_reset(other);
    assert_int_equal(colour_ahead(other), RED);
    tc_level_destroy(other);
    tc_map_clear(&map);
}

TEST(each_state_of_a_world_has_its_own_doors) {
    tc_map map = corridor_map((tc_map_material){.colour = RED});
    map.grid.cells[DOOR_CELL] = DOOR_ENTRY;
    tc_level *open = level_of(&map, NULL);
    tc_mover_set_position(open, 0, 1);
    tc_level *shut = tc_level_create(tc_level_world(open));
    assert_int_equal(colour_ahead(open), RED);
    assert_near(reach_ahead(open), WALL_CELL, 1e-6);
    assert_int_equal(colour_ahead(shut), DOOR_COLOUR);
    assert_near(reach_ahead(shut), DOOR_CELL, 1e-6);

    tc_level *stranger = level_of(&map, NULL);
    assert_false(tc_level_copy_state(stranger, open));
    assert_true(tc_level_copy_state(shut, open));
    tc_level_destroy(open);
    assert_near(reach_ahead(shut), WALL_CELL, 1e-6);
    assert_near(reach_ahead(stranger), DOOR_CELL, 1e-6);
    tc_level_destroy(shut);
    tc_level_destroy(stranger);
    tc_map_clear(&map);
}

TEST(numbers_that_the_level_lacks_do_nothing) {
    tc_map map = corridor_map((tc_map_material){.colour = RED});
    map.grid.cells[DOOR_CELL] = DOOR_ENTRY;
    tc_level *level = level_of(&map, NULL);
    const tc_level_info *info = tc_level_describe(level);
    const int numbers[] = {INT_MIN, TC_NONE, 1, INT_MAX};
    for (int i = 0; i < COUNT_OF(numbers); i++) {
        tc_mover_set_position(level, numbers[i], 1);
        assert_near(tc_mover_position(level, numbers[i]), 0, 0);
        assert_false(tc_mover_meets_body(level, numbers[i], 1, &info->body, info->start));
        tc_scenery_set_destroyed(level, numbers[i], true);
        assert_false(tc_scenery_get(level, numbers[i], 0, 0).destroyed);
        int count = 1;
        assert_null(tc_level_model_vertices(level, numbers[i], &count));
        assert_int_equal(count, 0);
    }
    tc_mover_set_position(level, 0, NAN);
    assert_int_equal(colour_ahead(level), DOOR_COLOUR);
    tc_mover_set_position(level, 0, 1e300);
    assert_near(tc_mover_position(level, 0), 1, 0);
    assert_null(tc_level_create(NULL));
    tc_level_destroy(level);
    tc_map_clear(&map);
}

TEST(a_picture_with_no_size_or_no_pixels_is_refused) {
    tc_art *art = tc_art_create();
    uint32_t pixel = RED;
    const tc_picture pictures[] = {
        {0, 1, &pixel}, {-1, -1, &pixel}, {INT_MAX, INT_MAX, &pixel}, {1, 1, NULL}};
    for (int i = 0; i < COUNT_OF(pictures); i++) {
        assert_false(tc_art_add_picture(art, "paint", &pictures[i]));
    }
    assert_false(tc_art_add_picture(art, NULL, &(tc_picture){1, 1, &pixel}));
    tc_art_destroy(art);
}

/* By each of the three calls that take a map. */
static void assert_refused(tc_map map, const char *message) {
    tc_report reports[3] = {0};
    assert_false(tc_map_check(&map, &reports[0]));
    assert_null(tc_world_compile(&map, NULL, &reports[1]));
    assert_null(tc_map_print(&map, &reports[2]));
    assert_null(tc_world_compile(&map, NULL, NULL));
    for (int i = 0; i < COUNT_OF(reports); i++) {
        assert_contains(tc_report_first_error(&reports[i]), message);
        tc_report_clear(&reports[i]);
    }
}

static tc_map map_of_space(tc_map_space space) {
    static tc_map_entry entry;
    static int32_t cell = 1;
    entry.space = space;
    return (tc_map){.legend = {&entry, .count = 1}, .grid = {1, 1, &cell}};
}

TEST(numbers_that_are_not_finite_are_refused_with_their_place) {
    const double numbers[] = {NAN, INFINITY, -INFINITY, 1e300};
    for (int i = 0; i < COUNT_OF(numbers); i++) {
        double bad = numbers[i];
        assert_refused((tc_map){.view_distance = bad}, "view_distance: ");
        assert_refused((tc_map){.body.step = tc_given(bad)}, "body.step: ");
        assert_refused((tc_map){.start = &(tc_map_start){.yaw = bad}}, "start.yaw: ");
        assert_refused((tc_map){.things = {&(tc_map_thing){.y = bad}, .count = 1}},
                       "things[0].y: ");
        assert_refused((tc_map){.walls = {&(tc_map_wall){.to.x = bad}, .count = 1}},
                       "walls[0].to: ");
        assert_refused((tc_map){.landscape = &(tc_map_landscape){.sea_z = bad}}, "sea_z: ");
        assert_refused(map_of_space((tc_map_space){.floor = "#fff", .floor_z = bad}), "floor_z: ");
        tc_vec2 outline[] = {{0, 0}, {1, 0}, {1, bad}};
        assert_refused((tc_map){.sectors = {&(tc_map_sector){.ring.outline = {outline, .count = 3}},
                                            .count = 1}},
                       "outline[2]: ");
    }
}

TEST(wild_counts_and_indices_are_refused) {
    tc_map_thing thing = {.kind = "guard"};
    assert_refused((tc_map){.things = {&thing, .count = -1}}, "things: it counts -1 items");
    assert_refused((tc_map){.things = {&thing, .count = INT_MAX}}, "things: too many");
    assert_refused((tc_map){.walls = {NULL, .count = 2}}, "walls: it counts 2 items");
    assert_refused((tc_map){.legend = {NULL, .count = INT_MIN}}, "legend: it counts");
    assert_refused((tc_map){.sectors = {&(tc_map_sector){.holes.count = 1}, .count = 1}},
                   "holes: ");
    assert_refused((tc_map){.sectors = {&(tc_map_sector){.space.floor = "#fff"}, .count = 1}},
                   "three or more points");
    assert_refused((tc_map){.grid = {2, 2, NULL}}, "a grid needs");
    assert_refused((tc_map){.grid = {-1, -1, &(int32_t){0}}}, "a grid needs");
    assert_refused((tc_map){.grid = {INT_MAX, INT_MAX, &(int32_t){0}}}, "too large");
    assert_refused((tc_map){.grid = {1, 1, &(int32_t){1}}}, "the legend has 0 entries");
    assert_refused((tc_map){.grid = {1, 1, &(int32_t){-1}}}, "holds -1");
    assert_refused(
        (tc_map){.art.sprites = {&(tc_map_sprite){"s", "s.png", .frames = -3}, .count = 1}},
        "frames: ");
    assert_refused((tc_map){.out_of_memory = true}, "out of memory");
}

TEST(missing_and_broken_texts_are_refused) {
    assert_refused((tc_map){.art.materials = {&(tc_map_material){.colour = RED}, .count = 1}},
                   "no name");
    assert_refused((tc_map){.art.materials = {&(tc_map_material){.name = "m"}, .count = 1}},
                   "give one of");
    assert_refused((tc_map){.art.models = {&(tc_map_model){.name = "m"}, .count = 1}}, "missing");
    assert_refused((tc_map){.art.sprites = {&(tc_map_sprite){.name = "s"}, .count = 1}}, "missing");
    assert_refused((tc_map){.walls = {&(tc_map_wall){.to.x = 1}, .count = 1}}, "material: missing");
    assert_refused((tc_map){.painted = &(tc_map_painted){0}}, "picture: missing");
    assert_refused((tc_map){.name = "caf\xE9"}, "not UTF-8");
    tc_map_material frames = {"m", .frame_pictures = {&(const char *){NULL}, .count = 1}};
    assert_refused((tc_map){.art.materials = {&frames, .count = 1}}, "missing");
    assert_refused(map_of_space((tc_map_space){.floor = "#fff", .room.lift = &(tc_map_mover){0}}),
                   "to_z: missing");
    tc_map_entry block = {.space.wall = "#fff", .push = &(tc_map_mover){0}};
    assert_refused((tc_map){.legend = {&block, .count = 1}}, "give a direction");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_level_needs_no_file_and_outlasts_its_map_and_art),
        cmocka_unit_test(a_list_of_the_programs_own_is_copied_when_it_grows),
        cmocka_unit_test(a_material_is_swapped_in_one_state_only),
        cmocka_unit_test(
            new_pixels_belong_to_a_state_and_outlive_the_one_that_they_were_copied_from),
        cmocka_unit_test(each_state_of_a_world_has_its_own_doors),
        cmocka_unit_test(numbers_that_the_level_lacks_do_nothing),
        cmocka_unit_test(a_picture_with_no_size_or_no_pixels_is_refused),
        cmocka_unit_test(numbers_that_are_not_finite_are_refused_with_their_place),
        cmocka_unit_test(wild_counts_and_indices_are_refused),
        cmocka_unit_test(missing_and_broken_texts_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
