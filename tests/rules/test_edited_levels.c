/* Saves, recordings and reloads outlive edits to the map and to game.json. */
#include <stdlib.h>
#include <string.h>

#include <cjson/cJSON.h>
#include <tiltcast/files.h>

#include "playing.h"
#include "rules/combat/damage.h"
#include "rules/saves/recording.h"
#include "rules/saves/save.h"
#include "support/run.h"

static const char *copy_path(const char *name) {
    return scratch_path(text_of("copy/%s", name));
}

/* A copy of the fixture game, with its saves and recordings, to edit. */
static int copy_the_game(void **state) {
    (void)state;
    scratch_copy(fixture_path("."), "copy");
    return 0;
}

static void replace_in(const char *name, const char *old, const char *edited) {
    const char *text = contents_of(copy_path(name), NULL);
    const char *found = strstr(text, json_of(old));
    assert_non_null(found);
    scratch_write_text(text_of("copy/%s", name), text_of("%.*s%s%s", (int)(found - text), text,
                                                         json_of(edited), found + strlen(old)));
}

static void reverse_keys(cJSON *value) {
    int count = cJSON_GetArraySize(value);
    for (int i = 0; i < count; i++) {
        reverse_keys(cJSON_GetArrayItem(value, i));
    }
    for (int i = count - 2; i >= 0 && cJSON_IsObject(value); i--) {
        cJSON_AddItemToArray(value, cJSON_DetachItemFromArray(value, i));
    }
}

static void reverse_keys_in(const char *name) {
    cJSON *document = cJSON_Parse(contents_of(copy_path(name), NULL));
    reverse_keys(document);
    char *text = cJSON_Print(document);
    scratch_write_text(text_of("copy/%s", name), text);
    cJSON_free(text);
    cJSON_Delete(document);
}

static void add_unused_kinds(void) {
    replace_in("game.json", "'kinds': {", "'kinds': {'spare': {'type': 'key'}, 'vase': {},");
}

static void retexture_a_cell(void) {
    replace_in("yard.json", "'legend': {", "'legend': {'%': {'wall': '#123456', 'top_z': 4},");
    replace_in("yard.json", "'#################'", "'%################'");
}

static struct game *opened(const char *path, int warnings) {
    tc_report report = {0};
    struct game *game = save_load(NULL, path, &report);
    assert_string_equal(tc_report_first_error(&report), "");
    assert_int_equal(report.warning_count, warnings);
    tc_report_clear(&report);
    return game;
}

static const char *saved(struct game *game) {
    assert_true(save_write(NULL, game, copy_path("own.save"), NULL));
    game_destroy(game);
    return copy_path("own.save");
}

/* Saves the game, which it destroys, and loads that in another map. */
static struct game *resumed_in(struct game *game, const char *rows, const char *more_keys) {
    const char *path = saved(game);
    scratch_write_text("map.json", grid_map(rows, more_keys));
    return opened(path, 1);
}

static void destroy(struct game *game, struct actor *actor) {
    actor_hurt(game, actor, MAX_AMOUNT, actor->position);
    game_step(game, NOTHING);
}

static const char *const FIGHTS[] = {"fight-1.save", "fight-2.save"};

TEST(saves_of_both_formats_open_whole_and_say_nothing) {
    for (int i = 0; i < COUNT_OF(FIGHTS); i++) {
        struct game *game = opened(fixture_path(FIGHTS[i]), 0);
        assert_int_equal(game_hash(game), 0xcb36fe297346d671); /* as the first release had it */
        game_destroy(game);
    }
}

TEST(play_goes_on_the_same_after_edits_that_it_cannot_feel) {
    retexture_a_cell();
    reverse_keys_in("yard.json");
    for (int i = 0; i < COUNT_OF(FIGHTS); i++) {
        struct game *plain = opened(fixture_path(FIGHTS[i]), 0);
        struct game *edited = opened(copy_path(FIGHTS[i]), 1);
        for (int tick = 0; tick < 600; tick++) {
            game_step(plain, wild_command(3, tick));
            game_step(edited, wild_command(3, tick));
        }
        assert_near(tc_vec3_distance(plain->player.body.position, edited->player.body.position), 0,
                    0);
        assert_int_equal(plain->random, edited->random);
        assert_int_equal(plain->player.inventory.health, edited->player.inventory.health);
        game_destroy(plain);
        game_destroy(edited);
    }
}

TEST(belongings_and_shots_go_by_name) {
    struct game *game = opened(copy_path("fight-2.save"), 0);
    game->player.inventory =
        (struct inventory){.health = 70, .ammunition = {11, 2}, .weapons = 5, .weapon = 2};
    game->player.keys = 1;
    game->player.cooldown = game->player.raising = game->projectile_count = 0;
    game_step(game, FIRE);
    const char *path = saved(game);
    add_unused_kinds();
    reverse_keys_in("game.json");
    game = opened(path, 1);
    const struct game_data *data = game->data;
    assert_string_equal(data->weapons[game->player.inventory.weapon].name, "launcher");
    assert_string_equal(data->ammunition[0].name, "rockets");
    assert_int_equal(game->player.inventory.ammunition[0], 1);
    assert_int_equal(game->player.inventory.ammunition[1], 11);
    assert_int_equal(game->player.keys, 1 << data->kinds[game_data_find_kind(data, "key")].key);
    assert_string_equal(data->kinds[game->projectiles[0].kind].name, "rocket");
    game_destroy(game);
}

TEST(things_and_movers_keep_their_state_among_new_ones) {
    struct game *game = game_of_grid("'.......', '###....', 'PDk.t.t'");
    game_step(game, USE);
    play_for(game, 1.2, FORWARD);
    destroy(game, &game->actors[2]);
    double opening = game->movers[0].position;
    tc_vec3 feet = game->player.body.position;
    assert_true(opening > 0 && game->player.keys == 1);
    game = resumed_in(game, "'t.D.k..', '###....', 'PDk.t.t'", "");
    static const enum actor_state states[] = {ACTOR_IDLE, ACTOR_IDLE, ACTOR_GONE};
    for (int i = 0; i < COUNT_OF(states); i++) {
        assert_int_equal(game->actors[i].state, states[i]);
    }
    assert_true(actor_is_present(&game->actors[3]));
    assert_int_equal(game->actors[4].state, ACTOR_DEAD);
    assert_near(game->movers[0].position, 0, 0);
    assert_near(tc_mover_position(game->level, 1), opening, 0);
    assert_near(tc_vec3_distance(game->player.body.position, feet), 0, 0);
    assert_int_equal(game->tally.kills, 1);
    assert_int_equal(game->tally.enemies, 3);
    assert_int_equal(game->tally.items, 1);
    game_destroy(game);
}

static const char *posts(double first, double second, const char *id) {
    return text_of(
        ", 'things': [{'kind': 'post', 'x': %g, 'y': 0.5%s}, {'kind': 'post', 'x': %g, 'y': 0.5}]",
        first, id, second);
}

/* The first post is destroyed, and then both are moved. Gives a bit for each that is a wreck. */
static int wrecks_after_moving(double first, double second, const char *id) {
    static const char ROW[] = "'P...................'";
    struct game *game = game_of_map(grid_map(ROW, posts(4, 7, id)));
    destroy(game, &game->actors[0]);
    game = resumed_in(game, ROW, posts(first, second, id));
    int wrecks = (game->actors[0].state == ACTOR_DEAD) + 2 * (game->actors[1].state == ACTOR_DEAD);
    assert_near(game->actors[0].position.x, first, 0);
    game_destroy(game);
    return wrecks;
}

TEST(a_moved_thing_is_known_by_its_id_or_where_there_is_no_doubt) {
    assert_int_equal(wrecks_after_moving(5, 7, ""), 1);
    assert_int_equal(wrecks_after_moving(4.1, 7.1, ""), 1);
    assert_int_equal(wrecks_after_moving(7, 3, ""), 2);
    assert_int_equal(wrecks_after_moving(3, 5, ""), 0);
    assert_int_equal(wrecks_after_moving(15, 7, ""), 0);
    assert_int_equal(wrecks_after_moving(15, 4, ", 'id': 'mine'"), 1);
}

TEST(a_player_whose_place_is_built_on_gets_a_free_one) {
    struct game *game = game_of_grid("'P........', '.........', '.........'");
    game->player.body.position = (tc_vec3){6.5, 1.5, 0};
    game = resumed_in(game, "'P........', '......#..', '.........'", "");
    assert_true(tc_body_fits(game->level, &game->info->body, game->player.body.position));
    assert_near(game->player.body.position.z, 0, 0.01);
    assert_near(game->player.body.position.x, 6.5, 1.2);
    game = resumed_in(game, "'P#'", "");
    assert_near(game->player.body.position.x, 0.5, 0);
    game_destroy(game);
}

TEST(a_gate_opens_when_the_edit_removes_its_last_guard) {
    struct game *game = game_of_grid("'P.x....x.G'");
    destroy(game, &game->actors[0]);
    game = resumed_in(game, "'P.x....x.G.'", "");
    assert_int_equal(game->movers[0].phase, MOVER_AT_REST);
    game = resumed_in(game, "'P.x......G.'", "");
    assert_int_equal(game->movers[0].phase, MOVER_GOING);
    game_destroy(game);
}

TEST(a_secret_that_was_found_is_not_another) {
    struct game *game = game_of_grid("'........', '........', 'P?......'");
    play_for(game, 0.5, FORWARD);
    game = resumed_in(game, "'.....?..', '........', 'P??.....'", "");
    assert_false(game->secrets.found[0]);
    assert_true(game->secrets.found[1]);
    assert_int_equal(game->tally.secrets, 1);
    game_destroy(game);
}

static const char *wood(const char *things) {
    return json_of(text_of(
        "{'landscape': {'scenery': {'kinds': [{'model': 'dart'}], 'count': 900}}, 'things': [%s]}",
        things));
}

TEST(wrecked_scenery_goes_by_its_place) {
    struct game *game = game_of_map(wood(""));
    int last = tc_scenery_count(game->level) - 1;
    tc_vec3 first = tc_scenery_get(game->level, 0, 0, 0).position;
    tc_scenery_set_destroyed(game->level, last, true);
    const char *path = saved(game);
    scratch_write_text("map.json",
                       wood(text_of("{'kind': 'post', 'x': %g, 'y': %g}", first.x, first.y)));
    game = opened(path, 1);
    assert_true(tc_scenery_count(game->level) <= last);
    for (int i = 0; i < tc_scenery_count(game->level); i++) {
        assert_int_equal(tc_scenery_get(game->level, i, 0, 0).destroyed,
                         i == tc_scenery_count(game->level) - 1);
    }
    game_destroy(game);
}

TEST(a_pilot_flies_on_or_else_is_put_on_the_ground) {
    struct game *game = game_at(copy_path("strip.json"), DIFFICULTY_NORMAL);
    play_for(game, 0.5, FORWARD);
    game_step(game, USE);
    play_for(game, 2, (struct command){.buttons = COMMAND_CLIMB});
    double height = game->player.body.position.z;
    const char *path = saved(game);
    replace_in("strip.json", "'things': [", "'things': [{'kind': 'craft', 'x': 9, 'y': 4},");
    game = opened(path, 1);
    assert_int_equal(game->player.craft, 1);
    assert_near(game->player.body.position.z, height, 0);
    game_destroy(game);
    replace_in("strip.json", "{ 'kind': 'craft', 'x': 4, 'y': 4 },", "");
    game = opened(path, 1);
    play_for(game, 3, NOTHING);
    assert_true(!player_is_aboard(game) && game->player.body.on_ground);
    game_destroy(game);
}

TEST(a_save_of_format_1_finds_its_things_among_new_ones) {
    struct game *plain = opened(fixture_path("fight-1.save"), 0);
    add_unused_kinds();
    replace_in("yard.json", "'#...#.....g", "'#mo.#.....g");
    replace_in("yard.json", "'.': { 'floor': 'earth' }",
               "'.': {'floor': 'earth'}, '?': {'floor': 'earth', 'secret': true}");
    replace_in("yard.json", "'#...#...#E#.", "'#...#?..#E#b");
    struct game *game = opened(copy_path("fight-1.save"), 1);
    assert_true(plain->tally.kills > 0);
    assert_int_equal(game->actor_count, plain->actor_count + 3);
    for (int i = 0; i < plain->actor_count - 2; i++) {
        assert_int_equal(game->actors[i + 2].state, plain->actors[i].state);
        assert_int_equal(game->actors[i + 2].health, plain->actors[i].health);
    }
    assert_int_equal(game->actors[game->actor_count - 1].state, ACTOR_IDLE);
    game_destroy(plain);
    game_destroy(game);
}

TEST(a_reload_keeps_the_state_of_play_and_follows_the_maker) {
    struct game *old = game_of_grid("'P.p.#.t...'");
    destroy(old, &old->actors[0]);
    scratch_write_text("map.json", grid_map("'P.p.#..t..'", ""));
    struct game *game = game_reload(NULL, old, NULL);
    assert_int_equal(game->actors[0].state, ACTOR_DEAD);
    assert_near(game->actors[1].position.x, 7.5, 0);
    assert_int_equal(game->tally.ticks, old->tally.ticks);
    game_destroy(old);
    game_destroy(game);
}

static const char *const RECORDINGS[] = {"yard.demo", "strip.demo", "yard-2.demo", "strip-2.demo"};

TEST(recordings_outlive_new_orders_and_unused_kinds) {
    add_unused_kinds();
    retexture_a_cell();
    reverse_keys_in("game.json");
    reverse_keys_in("yard.json");
    for (int i = 0; i < COUNT_OF(RECORDINGS); i++) {
        struct run plain = run_tiltcast("replay", fixture_path(RECORDINGS[i]));
        struct run edited = run_tiltcast("replay", copy_path(RECORDINGS[i]));
        assert_status(edited, 0);
        assert_contains(edited.out, ", finished");
        assert_string_equal(edited.out, plain.out);
    }
}

TEST(a_recording_is_refused_only_if_play_meets_the_edit) {
    replace_in("yard.json", "'#...#...#E#.", "'#...#mDm#E#.");
    assert_status(run_tiltcast("replay", copy_path("yard-2.demo")), 0);
    replace_in("yard.json", "'#.w.D", "'#...D");
    for (int i = 0; i < COUNT_OF(RECORDINGS); i += 2) {
        struct run run = run_tiltcast("replay", copy_path(RECORDINGS[i]));
        assert_status(run, 1);
        assert_contains(run.err, "the map yard.json has changed");
    }
}

TEST(check_opens_a_save_wherever_its_game_is) {
    struct run run = run_tiltcast("check", fixture_path("format-1.save"), "--json");
    assert_status(run, 0);
    cJSON *result = cJSON_Parse(run.out);
    assert_true(cJSON_IsTrue(cJSON_GetObjectItem(result, "ok")));
    assert_int_equal(cJSON_GetObjectItem(result, "ticks")->valueint, 150);
    cJSON_Delete(result);
    assert_string_equal(run.err, "");

    tc_report report = {0};
    struct game *game =
        game_open(NULL, &(struct game_setup){.game_path = copy_path("game.json")}, &report);
    const char *path = scratch_path("slots/far.save");
    assert_true(save_write(NULL, game, path, &report));
    game_destroy(game);
    retexture_a_cell();
    assert_contains(run_tiltcast("check", path).err, "the level has changed");
    assert_true(tc_file_move(scratch_path("copy"), scratch_path("moved"), NULL));
    assert_status(run_tiltcast("check", path, "--json"), 1);
    assert_status(run_tiltcast("check", path, "--game", scratch_path("moved")), 0);
    scratch_write_text("slots/owner.txt", scratch_path("moved/game.json"));
    assert_status(run_tiltcast("check", path), 0);
}

TEST(a_record_may_gain_fields) {
    struct codec writer = {.version = 2};
    for (int fields = 2; fields >= 1; fields--) {
        size_t record = codec_begin_record(&writer);
        for (int i = 0; i < fields; i++) {
            codec_int(&writer, "field", &(int){10 * fields + i}, 0, 99);
        }
        codec_end_record(&writer, record);
    }
    struct codec reader = codec_read_back(&writer);
    reader.version = 2;
    for (int fields = 2; fields >= 1; fields--) {
        int first = 0;
        size_t record = codec_begin_record(&reader);
        codec_int(&reader, "field", &first, 0, 99);
        assert_int_equal(first, 10 * fields);
        assert_int_equal(codec_has_more(&reader), fields == 2);
        codec_end_record(&reader, record);
    }
    codec_expect_end(&reader);
    assert_null(reader.fault);
    free(writer.written);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup(saves_of_both_formats_open_whole_and_say_nothing, copy_the_game),
        cmocka_unit_test_setup(play_goes_on_the_same_after_edits_that_it_cannot_feel,
                               copy_the_game),
        cmocka_unit_test_setup(belongings_and_shots_go_by_name, copy_the_game),
        cmocka_unit_test_setup(things_and_movers_keep_their_state_among_new_ones, copy_the_game),
        cmocka_unit_test_setup(a_moved_thing_is_known_by_its_id_or_where_there_is_no_doubt,
                               copy_the_game),
        cmocka_unit_test_setup(a_player_whose_place_is_built_on_gets_a_free_one, copy_the_game),
        cmocka_unit_test_setup(a_gate_opens_when_the_edit_removes_its_last_guard, copy_the_game),
        cmocka_unit_test_setup(a_secret_that_was_found_is_not_another, copy_the_game),
        cmocka_unit_test_setup(wrecked_scenery_goes_by_its_place, copy_the_game),
        cmocka_unit_test_setup(a_pilot_flies_on_or_else_is_put_on_the_ground, copy_the_game),
        cmocka_unit_test_setup(a_save_of_format_1_finds_its_things_among_new_ones, copy_the_game),
        cmocka_unit_test_setup(a_reload_keeps_the_state_of_play_and_follows_the_maker,
                               copy_the_game),
        cmocka_unit_test_setup(recordings_outlive_new_orders_and_unused_kinds, copy_the_game),
        cmocka_unit_test_setup(a_recording_is_refused_only_if_play_meets_the_edit, copy_the_game),
        cmocka_unit_test_setup(check_opens_a_save_wherever_its_game_is, copy_the_game),
        cmocka_unit_test_setup(a_record_may_gain_fields, copy_the_game),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
