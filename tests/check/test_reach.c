/* `tiltcast check` on small levels that can, and cannot, be played to their end. */
#include <string.h>

#include <tiltcast/picture.h>

#include "support/quotes.h"
#include "support/run.h"
#include "support/testing.h"

static const char game[] = "{'kinds': {'gold': {'type': 'key', 'radius': 0.45}, 'iron': {'type': "
                           "'key'}, 'lever': {'type': 'switch'},"
                           "'gate': {'type': 'exit'}, 'guard': {'type': 'enemy', 'drops': 'gold'},"
                           "'ship': {'type': 'craft'}, 'pad': {'type': 'goal'},"
                           "'portal': {'type': 'teleporter'}}}";

#define FLOOR "'floor': '#444'"
#define DOOR FLOOR ", 'ceiling': '#444', 'top_z': 9, 'door': "

static const char legend[] =
    "'#': {'wall': '#888', 'top_z': 9}, '.': {" FLOOR "}, 'S': {" FLOOR ", 'start': true},"
    "'X': {" FLOOR ", 'exit': true}, 'Y': {" FLOOR ", 'floor_z': 2, 'exit': true},"
    "'s': {" FLOOR ", 'floor_z': 0.3}, 'H': {" FLOOR ", 'floor_z': 2},"
    "'T': {" FLOOR ", 'floor_z': 2, 'start': true}, 'L': {" FLOOR ", 'lift': {'to_z': 2}},"
    "'U': {" FLOOR ", 'floor_z': 2, 'lift': {'to_z': 0}},"
    "'V': {" FLOOR ", 'floor_z': 2, 'lift': {'to_z': -0.1}},"
    "'K': {" FLOOR ", 'floor_z': 3, 'thing': 'gold', 'lift': {'to_z': 0.4}},"
    "'M': {" FLOOR ", 'lift': {'to_z': 2, 'tag': 'power'}},"
    "'Q': {" FLOOR ", 'thing': 'gold', 'lift': {'to_z': 1, 'tag': 'power', 'stays': true}},"
    "'P': {'wall': '#888', " FLOOR ", 'push': 'east'},"
    "'D': {" DOOR "true}, 'G': {" DOOR "{'key': 'gold'}}, 'I': {" DOOR "{'key': 'iron'}},"
    "'R': {" DOOR "{'tag': 'power'}}, 't': {" FLOOR ", 'target': 'power'},"
    "'g': {" FLOOR ", 'thing': 'gold'}, 'i': {" FLOOR ", 'thing': 'iron'},"
    "'e': {" FLOOR ", 'thing': 'guard'}, 'c': {" FLOOR ", 'thing': 'ship'},"
    "'p': {" FLOOR ", 'thing': 'pad'}, '?': {" FLOOR ", 'thing': 'golt'},"
    "'l': {" FLOOR ", 'thing': {'kind': 'lever', 'target': 'power'}},"
    "'a': {" FLOOR ", 'thing': {'kind': 'portal', 'target': 'far'}},"
    "'b': {" FLOOR ", 'thing': {'kind': 'portal', 'tag': 'far'}},"
    "'x': {" FLOOR ", 'thing': {'kind': 'gate', 'tag': 'power'}}";

static const char *write_map(const char *rows, const char *more) {
    scratch_write_text("game.json", double_quoted(game));
    return scratch_write_text(
        "map.json",
        double_quoted(text_of("{'legend': {%s}, 'grid': ['%s']%s}", legend, rows, more)));
}

static const char *warnings_of(const char *rows, const char *more) {
    struct run run = run_tiltcast("check", write_map(rows, more));
    assert_status(run, 0);
    return run.err;
}

TEST(levels_that_can_be_finished_get_no_warning) {
    const char *const levels[] = {
        "S..X",  "S.s.X", "T..X",  "S.D.X",   "gS.G.X",         "iG.gS.I.X", "eS.G.X",
        "S.LY",  "S.UY",  "S.VY",  "KS.G.X",  "lS.MY",          "lS.R.X",    "tS.R.X",
        "lS..x", "cS#.X", "cS#.p", "Sa.#b.X", "S.P..', '##X##",
    };
    for (int i = 0; i < COUNT_OF(levels); i++) {
        assert_string_equal(text_of("%s%s", levels[i], warnings_of(levels[i], "")), levels[i]);
    }
}

TEST(each_way_of_being_cut_off_is_named_with_its_place) {
    const char *const cases[][2] = {
        {"S.#X", "at 3.5, 0.5: the exit cannot be reached"},
        {"Sb.#a.X", "the exit cannot be reached"},
        {"S.HY", "the exit cannot be reached"},
        {"S. X", "the exit cannot be reached"},
        {"S#', '#X", "the exit cannot be reached"},
        {"S.MY", "the exit cannot be reached"},
        {"S.R..lX", "the exit cannot be reached"},
        {"S.G.gX", "at 4.5, 0.5: \"gold\" cannot be reached"},
        {"iG.S.Ig", "\"iron\" cannot be reached"},
        {"S.G.X", "at 2.5, 0.5: this lock needs \"gold\""},
        {"S..x", "\"gate\" waits for its tag \"power\""},
        {"S..p", "it needs a craft"},
        {"S..?", "no kind \"golt\"; did you mean \"gold\""},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        assert_contains(warnings_of(cases[i][0], ""), cases[i][1]);
    }
}

static const char *wall_with_gap(double gap) {
    return text_of(", 'walls': [{'from': [2, -1], 'to': [2.3, 1.13], 'material': '#888'},"
                   "{'from': [2.3, %g], 'to': [2.6, 4], 'material': '#888'}]",
                   1.13 + gap);
}

TEST(a_gap_counts_only_if_the_body_fits_through) {
    const char *rows = "S....', '.....', '....X";
    assert_string_equal(warnings_of(rows, wall_with_gap(0.42)), "");
    assert_contains(warnings_of(rows, wall_with_gap(0.38)), "the exit cannot be reached");
}

TEST(a_key_or_an_exit_that_only_a_higher_difficulty_has_is_missed) {
    const char *key = ", 'things': [{'kind': 'gold', 'x': 1.5, 'y': 0.5, 'difficulty': 1}]";
    assert_contains(warnings_of("S.G.X", key), "add a thing of that kind (on easy)");
    assert_string_equal(warnings_of("Sg.G.X", key), "");
    assert_contains(
        warnings_of("S..", ", 'things': [{'kind': 'gate', 'x': 1.5, 'y': 0.5, 'difficulty': 2}]"),
        "is left out; lower its \"difficulty\" (on normal and easy)");
}

TEST(a_tag_waits_for_the_last_of_its_guards) {
    const char *guards = ", 'things': [{'kind': 'guard', 'x': 1.5, 'y': 0.5, 'target': 'power'},"
                         "{'kind': 'guard', 'x': 1.5, 'y': 0.5, 'target': 'power', 'tag': 'no'}]";
    assert_contains(warnings_of("S.R.X", guards), "the exit cannot be reached");
}

TEST(a_leap_is_as_long_as_the_games_speed_makes_it) {
    const char *map =
        write_map("T...HH', '######", ", 'things': [{'kind': 'gate', 'x': 5.5, 'y': 0.5}]");
    assert_contains(run_tiltcast("check", map).err, "\"gate\" cannot be reached");
    scratch_write_text("game.json",
                       double_quoted(text_of("{'player': {'speed': 12}, %s", game + 1)));
    assert_string_equal(run_tiltcast("check", map).err, "");
}

TEST(a_target_in_the_smallest_sector_is_found) {
    const char *speck = ", 'sectors': [{'outline': [[1, 0.5], [1.01, 0.5], [1, 0.51]], "
                        "'floor': '#444', 'target': 'nobody'}]";
    assert_contains(warnings_of("S..", speck), "no tag answers the target \"nobody\"");
}

/* A ramp of two cells leads from the ground to the floor above. */
static const char *write_house(double slope, const char *upper_floor) {
    scratch_write_text("game.json", double_quoted(game));
    return scratch_write_text(
        "map.json",
        double_quoted(text_of("{'legend': {'#': {'wall': '#888'}, '.': {" FLOOR "},"
                              "'X': {" FLOOR ", 'exit': true}, 'g': {" FLOOR ", 'thing': 'gold'},"
                              "'1': {" FLOOR ", 'floor_slope': [%g, 0]},"
                              "'2': {" FLOOR ", 'floor_z': %g, 'floor_slope': [%g, 0]}},"
                              "'storeys': [['.12...', '...#..'], {'z': %g, 'grid': ['%s']}],"
                              "'start': {'x': 0.5, 'y': 1.5}}",
                              slope, slope, slope, 2 * slope, upper_floor)));
}

static const char *warnings_of_house(double slope, const char *upper_floor) {
    return run_tiltcast("check", write_house(slope, upper_floor)).err;
}

TEST(an_upper_storey_is_reached_by_a_ramp_that_can_be_walked) {
    assert_string_equal(warnings_of_house(0.7, "   ...', 'X..g.."), "");
    assert_contains(warnings_of_house(1.5, "   ...', 'X..g.."), "the exit cannot be reached");
    assert_contains(warnings_of_house(0.7, "   ...', 'X.#..."), "the exit cannot be reached");
    assert_contains(warnings_of_house(0.7, "   ...', 'g.#..."), "\"gold\" cannot be reached");
}

TEST(a_lift_leads_upstairs_and_a_key_there_is_not_taken_from_below) {
    const char *const cases[][2] = {{"L", ""}, {".", "\"gold\" cannot be reached"}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        scratch_write_text("game.json", double_quoted(game));
        const char *map = scratch_write_text(
            "map.json",
            double_quoted(
                text_of("{'legend': {'.': {" FLOOR "}, 'L': {" FLOOR ", 'lift': {'to_z': 1.25}},"
                        "'g': {" FLOOR ", 'thing': 'gold'}, '#': {'wall': '#888'}},"
                        "'storeys': [['...%s'], ['g.. ']], 'start': {'x': 0.5, 'y': 0.5}}",
                        cases[i][0])));
        const char *warnings = run_tiltcast("check", map).err;
        assert_contains(warnings, cases[i][1]);
        assert_int_equal(strlen(warnings) > 0, i);
    }
}

/* A ridge runs north and south without end, between the start and the gate. */
TEST(a_hill_of_a_heightmap_is_crossed_unless_it_is_too_steep) {
    uint32_t ridge[64];
    for (int i = 0; i < COUNT_OF(ridge); i++) {
        ridge[i] = i % 8 == 4 ? 0xFFFFFFFF : 0xFF202020;
    }
    assert_true(tc_picture_save(&(tc_picture){8, 8, ridge}, scratch_path("ridge.png"), NULL));
    scratch_write_text("game.json", double_quoted(game));
    for (int steep = 0; steep <= 1; steep++) {
        const char *map = scratch_write_text(
            "map.json",
            double_quoted(text_of(
                "{'landscape': {'heightmap': 'ridge.png', 'height': %d}, 'start': {'x': 1, 'y': 1},"
                "'things': [{'kind': 'gate', 'x': 7, 'y': 1}]}",
                steep ? 3 : 1)));
        assert_int_equal(strstr(run_tiltcast("check", map).err, "cannot be reached") != NULL,
                         steep);
    }
}

static int brightness_at(const tc_picture *plan, int pixels_per_unit, double x, double y) {
    int row = (int)((y + 1) * pixels_per_unit);
    return (int)(plan->pixels[row * plan->width + (int)((x + 1) * pixels_per_unit)] >> 8 & 0xFF);
}

TEST(the_plan_shows_what_is_reached_and_rings_the_problem) {
    const char *path = scratch_path("plan.png");
    assert_status(run_tiltcast("check", write_map("S..#...g", ""), "--plan", path), 0);
    tc_picture plan;
    assert_true(tc_picture_load(path, &plan, NULL));
    int scale = plan.height / 3;
    assert_true(brightness_at(&plan, scale, 2.5, 0.5) > brightness_at(&plan, scale, 4.5, 0.5) + 60);
    assert_true(brightness_at(&plan, scale, 4.5, 0.5) > brightness_at(&plan, scale, 3.5, 0.5) + 30);
    int red_count = 0;
    for (int i = 0; i < plan.width * plan.height; i++) {
        if ((plan.pixels[i] & 0xE0E0E0) == 0xE00000) {
            assert_near(i % plan.width, 8.5 * scale, 30);
            red_count++;
        }
    }
    assert_true(red_count > 200);
    tc_picture_free(&plan);
}

TEST(the_plan_has_a_panel_for_each_storey_and_shows_slopes) {
    enum { SCALE = 64, PANEL_ROWS = 4, GUTTER = 4, GREEN = 0xC8 };
    const char *path = scratch_path("plan.png");
    assert_status(run_tiltcast("check", write_house(0.7, "   ...', '.....X"), "--plan", path), 0);
    tc_picture plan;
    assert_true(tc_picture_load(path, &plan, NULL));
    assert_int_equal(plan.height, 2 * PANEL_ROWS * SCALE + GUTTER);
    tc_picture upper = plan;
    upper.pixels += (PANEL_ROWS * SCALE + GUTTER) * plan.width;
    assert_int_equal(brightness_at(&upper, SCALE, 5.5, 1.5), GREEN);
    assert_int_not_equal(brightness_at(&plan, SCALE, 5.5, 1.5), GREEN);
    assert_true(brightness_at(&upper, SCALE, 3.5, 1.5) >
                brightness_at(&plan, SCALE, 3.5, 1.5) + 100);
    double on_contour = 1 + 0.25 / 0.7;
    assert_true(brightness_at(&plan, SCALE, on_contour, 0.5) + 20 <
                brightness_at(&plan, SCALE, on_contour + 0.08, 0.5));
    tc_picture_free(&plan);
}

TEST(a_plan_that_cannot_be_written_fails_by_name) {
    const char *path = text_of("%s/plan.png", scratch_write_text("a_file", ""));
    struct run run = run_tiltcast("check", write_map("S.X", ""), "--plan", path);
    assert_status(run, 1);
    assert_contains(run.err, path);
}

#define LEVERS(third_x, third)                                                                     \
    ", 'things': [{'kind': 'lever', 'x': 0.5, 'y': 0.5, 'target': ['a', 'b'], 'delay': 600},"      \
    "{'kind': 'lever', 'x': " third_x ", 'y': 0.5, 'target': '" third "'},"                        \
    "{'kind': 'gate', 'x': 2.5, 'y': 0.5, 'when_all': ['a', 'b', 'c']}]"

TEST(what_waits_for_several_tags_needs_each_within_reach) {
    assert_string_equal(warnings_of("S..##...", LEVERS("1.5", "c")), "");
    assert_contains(warnings_of("S..##...", LEVERS("7.5", "c")), "waits for its tag \"c\"");
    assert_contains(warnings_of("S..##...", LEVERS("1.5", "d")), "no tag answers the target \"d\"");
    assert_contains(warnings_of("S.b", ", 'things': [{'kind': 'portal', 'x': 1.5, 'y': 0.5, "
                                       "'target': 'far', 'delay': 1}]"),
                    "leads nowhere");
}

static bool is_finished_with(const char *abilities, const char *rows, const char *more) {
    const char *map = write_map(rows, more);
    scratch_write_text("game.json",
                       double_quoted(text_of("{'player': {%s}, %s", abilities, game + 1)));
    struct run run = run_tiltcast("check", map);
    assert_status(run, 0);
    return !strstr(run.err, "cannot be reached");
}

#define SECTOR(left, right, keys)                                                                  \
    "{'outline': [[" #left ", 0], [" #right ", 0], [" #right ", 1], [" #left ", 1]], " FLOOR       \
    ", " keys "}"
#define ACROSS(left, right, keys) ", 'sectors': [" SECTOR(left, right, keys) "]"
#define FENCE(top)                                                                                 \
    ", 'walls': [{'from': [2, -1], 'to': [2, 2], 'material': '#444', 'top_z': " #top "}]"
#define GATE_AT(x, z) ", 'things': [{'kind': 'gate', 'x': " #x ", 'y': 0.5, 'z': " #z "}]"
#define SHELF                                                                                      \
    ACROSS(2, 3, "'slabs': [{'material': '#444', 'bottom_z': 1.1, 'top_z': 1.2, 'exit': true}]")

TEST(what_a_jump_or_a_crouch_reaches_is_within_reach) {
    const struct {
        const char *enough, *too_little, *rows, *more;
    } cases[] = {
        {"'jump': true", "'jump': 0.1", "S...X", ACROSS(2, 3, "'floor_z': 0.6")},
        {"'jump': true", "'crouch': true", "S...X", FENCE(0.6)},
        {"'jump': true", "'jump': false", "TH...HY", ""},
        {"'jump': 2", "'jump': true", "TH......HY", ""},
        {"'jump': true", "'jump': false", "TH...', '.....', '....Y", ""},
        {"'jump': 1", "'jump': true", "S....", SHELF},
        {"'jump': true, 'crouch': true", "'crouch': true", "S....", GATE_AT(3, 1)},
        {"'jump': true", "'jump': false", "TH.....", GATE_AT(4, 2.5)},
        {"'crouch': true", "'crouch': 0.9", "S...X",
         ACROSS(2, 3, "'ceiling': '#444', 'ceiling_z': 0.4, 'top_z': 9")},
        {"'crouch': true, 'jump': true", "'jump': true", "S...X",
         ACROSS(2, 3, "'floor_z': 0.6, 'ceiling': '#444', 'ceiling_z': 1, 'top_z': 9")},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        if (!is_finished_with(cases[i].enough, cases[i].rows, cases[i].more) ||
            is_finished_with(cases[i].too_little, cases[i].rows, cases[i].more)) {
            fail_msg("case %d", i);
        }
    }
    assert_true(is_finished_with("'crouch': 0.2", "S....", GATE_AT(3, 0.7)));
}

TEST(a_lift_that_stays_with_a_thing_out_of_reach_is_tried_only_once) {
    const char *warnings = warnings_of("#XSl##Q#", "");
    assert_contains(warnings, "\"gold\" cannot be reached");
}

/* The two ledges share no row or column, and their corners are 0.8 apart. */
TEST(a_leap_may_go_from_corner_to_corner) {
    const char *map = scratch_write_text(
        "corners.json",
        double_quoted("{'start': {'x': 1, 'y': 1}, 'sectors': ["
                      "{'outline': [[-1, -1], [6, -1], [6, 6], [-1, 6]], " FLOOR "},"
                      "{'outline': [[0, 0], [2, 0], [2, 2], [0, 2]], 'floor_z': 3, " FLOOR "},"
                      "{'outline': [[2.57, 2.57], [5, 2.57], [5, 5], [2.57, 5]], 'floor_z': 2, "
                      "'exit': true, " FLOOR "}]}"));
    struct run run = run_tiltcast("check", map);
    assert_status(run, 0);
    assert_string_equal(run.err, "");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_leap_may_go_from_corner_to_corner),
        cmocka_unit_test(a_lift_that_stays_with_a_thing_out_of_reach_is_tried_only_once),
        cmocka_unit_test(what_a_jump_or_a_crouch_reaches_is_within_reach),
        cmocka_unit_test(what_waits_for_several_tags_needs_each_within_reach),
        cmocka_unit_test(levels_that_can_be_finished_get_no_warning),
        cmocka_unit_test(each_way_of_being_cut_off_is_named_with_its_place),
        cmocka_unit_test(a_gap_counts_only_if_the_body_fits_through),
        cmocka_unit_test(a_key_or_an_exit_that_only_a_higher_difficulty_has_is_missed),
        cmocka_unit_test(a_tag_waits_for_the_last_of_its_guards),
        cmocka_unit_test(a_leap_is_as_long_as_the_games_speed_makes_it),
        cmocka_unit_test(a_target_in_the_smallest_sector_is_found),
        cmocka_unit_test(an_upper_storey_is_reached_by_a_ramp_that_can_be_walked),
        cmocka_unit_test(a_lift_leads_upstairs_and_a_key_there_is_not_taken_from_below),
        cmocka_unit_test(a_hill_of_a_heightmap_is_crossed_unless_it_is_too_steep),
        cmocka_unit_test(the_plan_shows_what_is_reached_and_rings_the_problem),
        cmocka_unit_test(the_plan_has_a_panel_for_each_storey_and_shows_slopes),
        cmocka_unit_test(a_plan_that_cannot_be_written_fails_by_name),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
