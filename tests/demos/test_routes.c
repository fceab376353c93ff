/* Route files, and what the bot says when it cannot follow one. */
#include "arena.h"
#include "support/made_files.h"
#include "support/run.h"

/* A lever opens the gate to a lift, which leads to a ledge with the exit. */
static const char *yard(const char *more_keys) {
    return grid_map("'##########', '#P.s#....#', '#...G.L^^#', '#...#..^E#', '##########'",
                    more_keys);
}

TEST(a_route_leads_by_a_lever_a_gate_and_a_lift) {
    struct bout bout =
        bout_play(yard(""), "{'use': [3.5, 1.5]}, {'go': [7.5, 2.5, 1.5]}, {'wait': 1}", 0);
    assert_string_equal(bout.trouble, "");
    assert_near(tc_vec3_distance(bout.game->player.body.position, (tc_vec3){7.5, 2.5, 1.5}), 0,
                0.6);
    game_destroy(bout.game);
}

TEST(a_height_picks_the_storey_and_a_walk_goes_off_its_edge) {
    struct bout bout = bout_play(yard(""),
                                 "{'use': [3.5, 1.5]}, {'go': [7.5, 2.5, 1.5]}, {'walk': [7.5, "
                                 "1.5, 0]}, {'go': [7.5, 2.5, 0]}",
                                 0);
    assert_contains(bout.trouble, "found no way");
    assert_near(bout.game->player.body.position.z, 0, 0.01);
    assert_near(bout.game->player.body.position.x, 7.5, 0.6);
    game_destroy(bout.game);
}

TEST(a_step_ends_when_its_words_are_told) {
    const char *map =
        yard(", 'things': [{'kind': 'barrel', 'x': 1.5, 'y': 3.7, 'text': 'Up it goes'}]");
    struct bout bout = bout_play(
        map, "{'shoot': [1.5, 3.7, 0.2], 'until': 'it goes'}, {'wait': 1, 'until': 'Never'}", 0);
    assert_int_equal(first_of_kind(bout.game, "barrel")->state, ACTOR_DEAD);
    assert_string_equal(bout.trouble, "took too long");
    assert_true(bout.game->tally.ticks < 5 * TICKS_PER_SECOND);
    game_destroy(bout.game);
}

static struct run record_with(const char *map, const char *route) {
    made_json("demos/yard.route.json", route);
    return run_program(program_path("tiltcast_demos"), scratch_path("game.json"),
                       scratch_path("demos"), scratch_write_text("yard.json", map), "--attempts=1",
                       "--stuck", scratch_path("stuck.demo"));
}

TEST(it_says_where_it_stuck_and_keeps_the_attempt) {
    made_json("game.json", "{'kinds': {'switch': {'type': 'switch'}}}");
    struct run run = record_with(yard(""), "{'steps': [{'wait': 1}, {'go': [5.5, 2.5]}]}");
    assert_status(run, 1);
    assert_contains(run.out, "found no way nearer than (3.8, 2.5, 0.0) in steps[1], go (5.5, 2.5)");
    assert_false(path_exists(scratch_path("demos/yard.demo")));
    assert_status(run_tiltcast("replay", scratch_path("stuck.demo")), 0);
    assert_contains(record_with(yard(""), "{'steps': [{'go': [1, 1], 'wait': 1}]}").err,
                    "steps[0]: a step does one thing");
}

TEST(it_jumps_a_gap_and_then_finds_the_exit_by_itself) {
    made_json("game.json", "{'player': {'jump': true}}");
    const char *map = json_of("{'legend': {'#': {'wall': '#888'}, '.': {'floor': '#444'}, '_': "
                              "{'floor': '#444', 'floor_z': -4},"
                              " 'P': {'floor': '#444', 'start': true}, 'E': {'floor': '#444', "
                              "'exit': true}}, 'grid': ['#########', '#P.._..E#', '#########']}");
    assert_status(record_with(map, "{}"), 1);
    assert_status(record_with(map, "{'steps': [{'jump': [6, 1.5, 0]}]}"), 0);
}

TEST(a_sheet_shows_a_recording_from_its_start_to_its_end) {
    const char *demo = fixture_path("yard-2.demo");
    const char *path = scratch_path("sheet.png");
    tc_picture sheets[2];
    for (int i = 0; i < 2; i++) {
        assert_status(run_tiltcast("sheet", demo, "-o", path, "--size=160x90", "--columns=1",
                                   "--rows=2", i ? "--to=0" : "--from=0"),
                      0);
        assert_true(tc_picture_load(path, &sheets[i], NULL));
        assert_int_equal(sheets[i].height, 180);
    }
    const size_t frame = (size_t)160 * 90;
    assert_memory_equal(sheets[0].pixels, sheets[1].pixels + frame, frame * sizeof(uint32_t));
    assert_memory_not_equal(sheets[0].pixels, sheets[0].pixels + frame, frame * sizeof(uint32_t));
    tc_picture_free(&sheets[0]);
    tc_picture_free(&sheets[1]);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_route_leads_by_a_lever_a_gate_and_a_lift),
        cmocka_unit_test(a_height_picks_the_storey_and_a_walk_goes_off_its_edge),
        cmocka_unit_test(a_step_ends_when_its_words_are_told),
        cmocka_unit_test(it_says_where_it_stuck_and_keeps_the_attempt),
        cmocka_unit_test(it_jumps_a_gap_and_then_finds_the_exit_by_itself),
        cmocka_unit_test(a_sheet_shows_a_recording_from_its_start_to_its_end),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
