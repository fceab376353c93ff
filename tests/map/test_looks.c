/* The keys that change only what is seen: translucency, water, the sky's picture and marks. */
#include <stdlib.h>

#include <tiltcast/map.h>
#include <tiltcast/picture.h>

#include "map/parsing.h"
#include "support/scratch.h"
#include "support/testing.h"
#include "world/world.h"

static void save_with_alpha(const char *name, uint32_t alpha) {
    uint32_t pixels[] = {alpha << 24 | 0x808080, 0xFF808080};
    assert_true(tc_picture_save_png(&(tc_picture){2, 1, pixels}, scratch_path(name), NULL));
}

static bool passes(const tc_level *level, tc_vec3 from, tc_vec3 to, tc_trace_mode mode) {
    return !tc_trace(level, from, to, mode).hit;
}

static const struct space *space_of_cell(const tc_level *level, int cell) {
    return level->spaces[level->world->grid.cells[cell] & CELL_SPACE_MASK];
}

static tc_level *wall_of(const char *material, const char *more) {
    return parse_cleanly(text_of("{'materials': {'m': %s}, 'grid': ['.#.'], 'legend': {'.': "
                                 "{'floor': '#111'}, '#': {'wall': 'm'%s}}}",
                                 material, more));
}

TEST(what_passes_a_wall_follows_its_material) {
    save_with_alpha("holed.png", 102);
    save_with_alpha("faint.png", 200);
    save_with_alpha("rounded.png", 253);
    const struct {
        const char *material;
        bool is_seen_through, passes_sight, passes_shots;
    } cases[] = {
        {"'rounded.png'", false, false, false},
        {"{'colour': '#f00', 'opacity': 1}", false, false, false},
        {"'faint.png'", true, false, false},
        {"{'picture': 'faint.png', 'opacity': 1}", true, true, false},
        {"{'colour': '#f00', 'opacity': 0.5}", true, true, false},
        {"{'colour': '#f00', 'adds': true}", true, true, false},
        {"'holed.png'", true, true, true},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        tc_level *level = wall_of(cases[i].material, "");
        tc_vec3 from = {0.5, 0.5, 0.5};
        tc_vec3 to = {2.5, 0.5, 0.5};
        assert_int_equal(space_of_cell(level, 1)->see_through, cases[i].is_seen_through);
        assert_int_equal(passes(level, from, to, TC_TRACE_SIGHT), cases[i].passes_sight);
        assert_int_equal(passes(level, from, to, TC_TRACE_SHOT), cases[i].passes_shots);
        tc_level_destroy(level);
    }
}

static uint64_t fingerprint_taken(tc_level *level) {
    uint64_t fingerprint = tc_level_describe(level)->fingerprint;
    tc_level_destroy(level);
    return fingerprint;
}

TEST(a_faintly_clear_wall_plays_as_a_solid_one) {
    save_with_alpha("faint.png", 200);
    const char *const spaces[] = {"", ", 'floor': '#222', 'ceiling': '#333'"};
    for (int i = 0; i < COUNT_OF(spaces); i++) {
        assert_int_equal(fingerprint_taken(wall_of("'faint.png'", spaces[i])),
                         fingerprint_taken(wall_of("'#888'", spaces[i])));
    }
}

static tc_level *pool_of(const char *space, const char *more) {
    return parse_cleanly(text_of("{'materials': {'w': {'colour': '#04f', 'opacity': 0.5}}, "
                                 "'sprites': {'s': 'builtin:1'}, 'grid': ['~~'], "
                                 "'legend': {'~': {'floor': '#111'%s}}%s}",
                                 space, more));
}

TEST(water_is_drawn_and_stops_nothing) {
    const char *const forms[] = {
        ", 'water': {'material': 'w', 'z': 0.25}",
        ", 'slabs': [{'material': 'w', 'bottom_z': 0.1, 'top_z': 0.25, 'blocks': false}]"};
    for (int i = 0; i < COUNT_OF(forms); i++) {
        tc_level *level = pool_of(forms[i], "");
        const struct space *space = space_of_cell(level, 0);
        assert_int_equal(space->solid_count, USUAL_SOLIDS);
        assert_int_equal(space->drawn_count, USUAL_SOLIDS + 1);
        assert_int_equal(space->storey_count, 1);
        assert_false(space->is_plain);
        assert_near(space->top_z, 0.25, 0);
        assert_near(tc_ground_at(level, 0.5, 0.5, 0), 0, 0);
        assert_true(
            passes(level, (tc_vec3){0.5, 0.5, 1}, (tc_vec3){0.6, 0.5, 0.05}, TC_TRACE_SOLID));
        assert_int_equal(fingerprint_taken(level), fingerprint_taken(pool_of("", "")));
    }
}

TEST(water_follows_the_solids_of_every_storey) {
    tc_level *level = parse_cleanly("{'storeys': [['~'], ['~']], 'legend': {'~': {'floor': '#111', "
                                    "'water': {'material': '#00f', 'z': 0.125}}}}");
    const struct space *space = space_of_cell(level, 0);
    assert_int_equal(space->solid_count, 3);
    assert_int_equal(space->drawn_count, 5);
    assert_near(space->solids[2].top.z, 1.25, 0);
    assert_near(space->solids[3].top.z, 0.125, 0);
    assert_near(space->solids[4].top.z, 1.375, 0);
    tc_level_destroy(level);
}

TEST(a_glass_floor_stops_shots_but_not_sight) {
    tc_level *level = pool_of(", 'slabs': [{'material': 'w', 'bottom_z': 1, 'top_z': 1.1}]", "");
    tc_vec3 above = {0.5, 0.5, 2};
    tc_vec3 below = {0.6, 0.5, 0.5};
    assert_true(passes(level, above, below, TC_TRACE_SIGHT));
    assert_false(passes(level, above, below, TC_TRACE_SHOT));
    tc_level_destroy(level);
}

TEST(the_sky_and_marks_get_their_defaults_and_leave_play_alone) {
    tc_level *level = pool_of(
        ", 'floor_z': 0.5", ", 'sky': {'picture': 'builtin:2', 'bottom': 0}, 'marks': [{'sprite': "
                            "'s', 'x': 1, 'y': 0.5}, {'sprite': 's', 'x': 0, 'y': 0, 'z': 2}]");
    const tc_world *world = level->world;
    assert_string_equal(world->material_labels[world->sky_picture.material], "builtin:2");
    assert_near(world->sky_picture.top, 90, 0);
    assert_near(world->sky_picture.bottom, 0, 0);
    assert_near(world->sky_picture.repeats, 1, 0);
    assert_int_equal(world->mark_count, 2);
    assert_near(world->marks[0].position.z, 0.5, 0);
    assert_near(world->marks[0].pitch, 90, 0);
    assert_near(world->marks[1].pitch, 0, 0);
    assert_near(world->sprites[world->marks[1].sprite].opacity, 1, 0);
    tc_level *bare = pool_of(", 'floor_z': 0.5", "");
    assert_int_equal(bare->world->sky_picture.material, TC_NONE);
    assert_int_equal(fingerprint_taken(level), fingerprint_taken(bare));
}

TEST(mistakes_are_named) {
    assert_first_problem("{'sky': {'picture': 'builtin:1', 'top': 0, 'bottom': 10}}", "not above");
    assert_first_problem("{'sky': {'repeats': 2}}", "no picture");
    assert_first_problem("{'grid': ['.'], 'marks': [{'sprite': 'x', 'x': 0, 'y': 0}]}",
                         "not among the sprites");
    assert_first_problem("{'legend': {'.': {'water': {'material': '#00f'}}}, 'grid': ['.']}",
                         "its surface");
    assert_first_problem("{'grid': ['.'], 'legend': {'.': {'slabs': [{'material': '#00f', "
                         "'bottom_z': 0, 'top_z': 1, 'blocks': false, 'damage': 5}]}}}",
                         "makes no storey");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(what_passes_a_wall_follows_its_material),
        cmocka_unit_test(a_faintly_clear_wall_plays_as_a_solid_one),
        cmocka_unit_test(water_is_drawn_and_stops_nothing),
        cmocka_unit_test(water_follows_the_solids_of_every_storey),
        cmocka_unit_test(a_glass_floor_stops_shots_but_not_sight),
        cmocka_unit_test(the_sky_and_marks_get_their_defaults_and_leave_play_alone),
        cmocka_unit_test(mistakes_are_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
