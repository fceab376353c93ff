/* A level that heels: loose cargo, feet on the slope, the view, and saves. */
#include <string.h>

#include "rules/saves/recording.h"
#include "rules/status.h"
#include "rules/view/view.h"
#include "scripting.h"
#include "support/quotes.h"

#define NOTHING ((struct command){0})
#define FORWARD ((struct command){.forward = COMMAND_FULL})

static const double RADIANS = 3.14159265358979323846 / 180;

static const char GAME[] =
    "{'models': {'dart': '%s'}, 'kinds': {"
    " 'crate': {'solid': true, 'radius': 0.4, 'slides': true},"
    " 'safe': {'solid': true, 'slides': {'grip': 20, 'crush': 900}},"
    " 'pallet': {'solid': true, 'radius': 0.5, 'height': 0.25, 'slides': {'grip': 5}},"
    " 'lamp': {'looks': 'dart', 'plumb': true},"
    " 'walker': {'type': 'enemy', 'speed': 0},"
    " 'post': {'type': 'enemy', 'tactic': 'stand', 'health': 60, 'armour': {'stops': 1}}}}";

/* A deck from 0 to 12 each way, with a ledge along its east end. The player faces east. */
static const char MAP[] =
    "{'script': 'main.lua', 'start': {'x': 6, 'y': 6}, 'things': [%s], 'sectors': ["
    " {'outline': [[0, 0], [12, 0], [12, 12], [0, 12]], 'floor': '#444'},"
    " {'outline': [[12, 0], [20, 0], [20, 12], [12, 12]], 'floor': '#444', 'floor_z': 0.5}]}";

static struct game *heeled(const char *arguments, const char *things) {
    const char *dart = source_path("tests/rules/fixture/dart.obj");
    scratch_write_text("main.lua", text_of("on('start', function() heel(%s) end)", arguments));
    struct game_setup setup = {
        .game_path = scratch_write_text("game.json", double_quoted(text_of(GAME, dart))),
        .map_path = scratch_write_text("map.json", double_quoted(text_of(MAP, things))),
        .difficulty = DIFFICULTY_NORMAL};
    struct game *game = game_open(NULL, &setup, NULL);
    assert_non_null(game);
    game_step(game, NOTHING);
    return game;
}

static void play(struct game *game, double seconds, struct command command) {
    assert_string_equal(play_ticks(game, ticks_of(seconds), command), "");
}

TEST(cargo_slides_as_on_an_inclined_plane_unless_it_grips) {
    struct game *game =
        heeled("90, 15", "{'kind': 'crate', 'x': 2, 'y': 1}, {'kind': 'safe', 'x': 4, 'y': 1}");
    play(game, 2, NOTHING);
    double gain = 9 * (sin(15 * RADIANS) - sin(3 * RADIANS));
    assert_near(game->actors[0].position.y, 1 + gain * 2 * 2 / 2, 0.04);
    assert_near(game->actors[0].position.x, 2, 1e-6);
    assert_near(game->actors[1].position.y, 1, 0);
    game_destroy(game);
}

TEST(cargo_crushes_armour_at_speed_and_only_leans_on_what_it_starts_beside) {
    struct game *game =
        heeled("90, 15", "{'kind': 'post', 'x': 2, 'y': 5}, {'kind': 'crate', 'x': 2, 'y': 1},"
                         "{'kind': 'post', 'x': 4, 'y': 1.7}, {'kind': 'crate', 'x': 4, 'y': 1}");
    play(game, 3, NOTHING);
    assert_int_equal(game->actors[0].state, ACTOR_DEAD);
    assert_true(game->actors[1].position.y > 8);
    assert_int_equal(game->actors[2].health, 60);
    assert_between(game->actors[3].position.y, 1, 1.05);
    game_destroy(game);
}

TEST(the_heaviest_cargo_takes_a_fifth_of_the_player_and_does_not_grind) {
    struct game *game = heeled("90, 30", "{'kind': 'safe', 'x': 6, 'y': 9}");
    game->player.body.position.y = 11.99;
    play(game, 8, NOTHING);
    assert_int_equal(game->player.inventory.health, 80);
    game_destroy(game);
}

TEST(walkers_drift_downhill_but_stand_firm_on_a_gentle_slope) {
    struct game *game = heeled("90, 7", "");
    play(game, 1, NOTHING);
    assert_near(game->player.body.position.y, 6, 0);
    play(game, 1, FORWARD);
    assert_near(game->player.body.velocity.y, 3.5 * sin(7 * RADIANS), 0.001);
    game_destroy(game);
    game = heeled("90, -20", "{'kind': 'walker', 'x': 2, 'y': 8}");
    play(game, 2, NOTHING);
    double drift = -3.5 * (sin(20 * RADIANS) - sin(8 * RADIANS));
    assert_near(game->player.body.velocity.y, drift, 0.001);
    assert_true(game->actors[0].position.y < 7);
    game_destroy(game);
}

TEST(a_pallet_that_has_slid_to_a_ledge_is_a_step_up_to_it) {
    for (int angle = 0; angle <= 7; angle += 7) {
        struct game *game = heeled(text_of("0, %d", angle), "{'kind': 'pallet', 'x': 9, 'y': 6}");
        play(game, 6, NOTHING);
        play(game, 3, FORWARD);
        assert_near(game->player.body.position.z, angle ? 0.5 : 0, 0);
        game_destroy(game);
    }
}

TEST(a_pallet_carries_whoever_stands_on_it) {
    struct game *game = heeled("90, 7", "{'kind': 'pallet', 'x': 6, 'y': 6}");
    play(game, 4, NOTHING);
    assert_near(game->player.body.position.z, 0.25, 0);
    assert_true(game->actors[0].position.y > 8);
    assert_near(game->player.body.position.y, game->actors[0].position.y, 0.15);
    game_destroy(game);
}

/* With the south side down, someone who faces east and stays upright leans left of the deck, and
 * sees it turn clockwise. */
TEST(the_view_and_what_hangs_follow_the_heel_by_heading_and_by_the_tilt_setting) {
    struct game *game = heeled("90, 10", "{'kind': 'lamp', 'x': 8, 'y': 6}");
    struct view_options options = {.between = 1, .tilt = 1};
    struct game_view view = game_view_of(game, &options);
    assert_near(view.frame.camera.roll, 6, 0.001);
    assert_near(view.frame.camera.pitch, 0, 0.001);
    assert_near(view.frame.objects[0].roll, 10, 0.001);
    game->player.yaw = 90;
    game_step(game, NOTHING);
    view = game_view_of(game, &options);
    assert_near(view.frame.camera.roll, 0, 0.001);
    assert_near(view.frame.camera.pitch, 2, 0.001);
    assert_near(view.frame.camera.pitch - view.sight_drop, game->player.pitch, 0.001);
    options.tilt = 0;
    view = game_view_of(game, &options);
    assert_near(view.frame.camera.pitch, 0, 0);
    assert_near(view.frame.objects[0].roll, 0, 0);
    assert_near(game_status_of(game).downhill.y, 10, 0.001);
    game_destroy(game);
}

TEST(a_script_eases_the_heel_and_reads_its_swell) {
    assert_string_equal(
        outcome_of("local function show() say(math.floor(heel() + 0.5)) end\n"
                   "on('start', function() heel(0, 4, 12, 4) every(1, show) end)\n"
                   "after(4.01, function() heel(0, -20, 0, 4, 4) flash_at(2, 2, 1, 9) end)",
                   9 * TICKS_PER_SECOND),
        "16;4;-8;4;7;-8;-17;-20;");
    assert_contains(outcome_of("on('start', function() heel(0, 31) end)", 1), "main.lua:1");
}

TEST(a_save_in_the_middle_of_a_roll_plays_on_the_same) {
    struct game *game = heeled("80, 3, 14, 7, 5", "{'kind': 'crate', 'x': 6.5, 'y': 2},"
                                                  "{'kind': 'pallet', 'x': 7, 'y': 6},"
                                                  "{'kind': 'walker', 'x': 6.5, 'y': 9}");
    play(game, 3, NOTHING);
    assert_true(game->actors[0].velocity.y > 0);
    struct game *loaded = saved_and_loaded(game);
    for (int tick = 0; tick < 15 * TICKS_PER_SECOND; tick++) {
        assert_int_equal(game_hash(loaded), game_hash(game));
        struct command circling = {.forward = COMMAND_FULL, .turn = 300};
        game_step(game, circling);
        game_step(loaded, circling);
    }
    game_destroy(loaded);
    game_destroy(game);
}

static const struct actor *actor_with_id(const struct game *game, const char *id) {
    for (int i = 0; i < game->actor_count; i++) {
        const tc_thing *thing = game->actors[i].thing;
        if (thing && thing->id && strcmp(thing->id, id) == 0) {
            return &game->actors[i];
        }
    }
    fail_msg("the level has no %s", id);
    return NULL;
}

TEST(the_marigolds_spare_boiler_bars_the_stair_until_the_ballast_is_shifted) {
    struct game *game = NULL;
    struct recording *tape =
        recording_load(NULL, source_path("maps/demos/marigold.demo"), &game, NULL);
    assert_non_null(tape);
    const struct actor *boiler = actor_with_id(game, "boiler");
    const struct actor *lever = actor_with_id(game, "ballast");
    double doorway = boiler->position.y;
    double furthest = 0;
    for (int tick = 0; tick < recording_length(tape); tick++) {
        game_step(game, recording_command(tape, tick));
        furthest = fmax(furthest, doorway - boiler->position.y);
        assert_true(furthest == 0 || lever->state == ACTOR_USED);
    }
    assert_true(furthest > 2);
    recording_destroy(tape);
    game_destroy(game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(cargo_slides_as_on_an_inclined_plane_unless_it_grips),
        cmocka_unit_test(cargo_crushes_armour_at_speed_and_only_leans_on_what_it_starts_beside),
        cmocka_unit_test(the_heaviest_cargo_takes_a_fifth_of_the_player_and_does_not_grind),
        cmocka_unit_test(walkers_drift_downhill_but_stand_firm_on_a_gentle_slope),
        cmocka_unit_test(a_pallet_that_has_slid_to_a_ledge_is_a_step_up_to_it),
        cmocka_unit_test(a_pallet_carries_whoever_stands_on_it),
        cmocka_unit_test(
            the_view_and_what_hangs_follow_the_heel_by_heading_and_by_the_tilt_setting),
        cmocka_unit_test(a_script_eases_the_heel_and_reads_its_swell),
        cmocka_unit_test(a_save_in_the_middle_of_a_roll_plays_on_the_same),
        cmocka_unit_test(the_marigolds_spare_boiler_bars_the_stair_until_the_ballast_is_shifted),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
