/* Scripts' state across saves, processes, levels and edits. */
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "rules/saves/codec.h"
#include "rules/saves/recording.h"
#include "rules/saves/save.h"
#include "scripting.h"

#define STILL ((struct command){0})
enum { LATER_TICKS = 1000 };

static const char *own_path;

static struct command command_at(int tick) {
    return (struct command){.forward = COMMAND_FULL,
                            .turn = COMMAND_STEPS_PER_DEGREE,
                            .weapon = tick % 50 == 20   ? COMMAND_GO_ON
                                      : tick % 50 == 40 ? COMMAND_FIRST_CHOICE + 1
                                                        : 0};
}

static uint64_t hash_of_later_ticks(struct game *game) {
    uint64_t hash = game_hash(game);
    for (int tick = 0; tick < LATER_TICKS; tick++) {
        game_step(game, command_at(tick));
        hash = hash * 31 + game_hash(game);
    }
    return scripts_fault(game) ? 0 : hash;
}

static struct game *busy_game(void) {
    return scripted_game(contents_of(source_path("tests/script/busy.lua"), NULL));
}

TEST(a_save_in_mid_dialogue_goes_on_alike_in_a_new_process) {
    struct game *game = busy_game();
    assert_string_equal(play_ticks(game, 200, STILL), "");
    assert_true(story_is_open(game));
    const char *path = scratch_path("game/talk.save");
    assert_true(save_write(NULL, game, path, NULL));
    uint64_t hash = hash_of_later_ticks(game);
    assert_string_equal(play_ticks(game, 0, STILL), "");
    assert_false(story_is_open(game));
    assert_string_equal(run_program(own_path, path).out, text_of("%" PRIx64, hash));
    game_destroy(game);
}

TEST(saving_and_loading_at_any_tick_changes_nothing) {
    struct game *unbroken = busy_game();
    struct game *broken = busy_game();
    for (int tick = 0; tick < 400; tick++) {
        if (tick % (37 * sample_stride()) == 0) {
            struct game *loaded = saved_and_loaded(broken);
            game_destroy(broken);
            broken = loaded;
            assert_near(tc_level_lamps(broken->level, "hall"),
                        tc_level_lamps(unbroken->level, "hall"), 0);
        }
        game_step(unbroken, command_at(tick));
        game_step(broken, command_at(tick));
        assert_true(game_hash(broken) == game_hash(unbroken));
    }
    assert_null(scripts_fault(broken));
    game_destroy(broken);
    game_destroy(unbroken);
}

static void expect_refusal(const char *script, const char *message) {
    const char *path = scratch_write_text("game/old.save", "the old save");
    struct game *game = scripted_game(script);
    tc_report report = {0};
    play_ticks(game, 1, STILL);
    assert_false(save_write(NULL, game, path, &report));
    assert_contains(tc_report_first_error(&report), message);
    assert_string_equal(contents_of(path, NULL), "the old save");
    tc_report_clear(&report);
    game_destroy(game);
}

TEST(what_cannot_be_saved_is_refused_and_the_old_save_stays) {
    expect_refusal("on('start', function()\nlater = {function() end} end)",
                   "main.lua:2: a function that is made during play cannot be saved, and later");
    expect_refusal("on('start', function() seen = {[{}] = 1} end)", "a table has a table as a key");
    expect_refusal("on('start', function()\nerror('oh') end)", "main.lua:2: oh");
    assert_contains(outcome_of("on('start', function()\nafter(1, function() end) end)", 1),
                    "main.lua:2: a function that is made during play");
}

static struct game *next_level(struct game *game) {
    struct game *next = game_open_next_level(NULL, game, NULL);
    game_destroy(game);
    assert_non_null(next);
    return next;
}

TEST(the_campaign_and_items_last_across_levels_saves_and_recordings) {
    static const char SCRIPT[] =
        "on('start', function() campaign.word = 'kept' give('gem', 2) finish(%s) end)";
    struct game *game = scripted_game(text_of(SCRIPT, ""));
    play_ticks(game, 1, STILL);
    game = next_level(next_level(game)); /* through one with no script */
    struct game *loaded = saved_and_loaded(game);
    assert_string_equal(play_ticks(loaded, 1, STILL), "kept 2;");
    game_restart(loaded);
    assert_string_equal(play_ticks(loaded, 1, STILL), "kept 2;");
    game_destroy(loaded);
    struct recording *recording = recording_begin(game);
    assert_true(recording_write(NULL, recording, game, scratch_path("game/a.demo"), NULL));
    recording_destroy(recording);
    recording_destroy(recording_load(NULL, scratch_path("game/a.demo"), &loaded, NULL));
    assert_string_equal(play_ticks(loaded, 1, STILL), "kept 2;");
    game_destroy(loaded);
    game_destroy(game);

    game = scripted_game(text_of(SCRIPT, "'third.json'"));
    play_ticks(game, 1, STILL);
    game = next_level(game);
    assert_contains(game_map_path(game), "third.json");
    game_destroy(game);
    game = scripted_game(text_of(SCRIPT, "false"));
    play_ticks(game, 1, STILL);
    assert_false(game_has_next_level(game));
    game_destroy(game);
}

TEST(a_reload_takes_new_code_and_constants_and_keeps_what_play_changed) {
    static const char SCRIPT[] =
        "local STEP, total, pet = %d, 0 local function chime() say('%s') end "
        "on('start', function() pet = spawn('cat', 3, 3) pet.name = 'Bo' find('tom').visible = "
        "false "
        "after(0.05, chime) end) "
        "on('tick', function() total = total + STEP say(total, pet.name, find('tom').visible) %s "
        "end)";
    struct game *old = scripted_game(text_of(SCRIPT, 1, "old", "assert(total < 2, 'slip')"));
    assert_string_equal(play_ticks(old, 2, STILL), "1 Bo false;2 Bo false;main.lua:1: slip");
    tc_report report = {0};
    scripted_files("\nnot Lua");
    assert_null(game_reload(NULL, old, &report));
    assert_contains(tc_report_first_error(&report), "main.lua:2:");
    tc_report_clear(&report);
    scripted_files(text_of(SCRIPT, 10, "new", ""));
    struct game *game = game_reload(NULL, old, NULL);
    assert_string_equal(play_ticks(game, 2, STILL), "12 Bo false;new;22 Bo false;");
    game_destroy(game);
    game_destroy(old);
}

TEST(a_timer_keeps_all_of_its_arguments_through_a_save) {
    static const char SCRIPT[] =
        "local function last(...) say(select('#', ...), (select(-1, ...))) end "
        "on('start', function() local list = {} for i = 1, 10000 do list[i] = i end "
        "after(0.05, last, %s table.unpack(list)) end)";
    struct game *game = scripted_game(text_of(SCRIPT, ""));
    play_ticks(game, 1, STILL);
    struct game *loaded = saved_and_loaded(game);
    assert_string_equal(play_ticks(loaded, 5, STILL), "10000 10000;");
    game_destroy(loaded);
    game_destroy(game);
    assert_contains(outcome_of(text_of(SCRIPT, "0,"), 1), "at most 10000 arguments");
}

/* As variables.lua finds it: a hash of the names that lead there. */
static uint64_t home_of(uint64_t parent, const char *name) {
    enum { LUA_STRING = 4 };
    return hash_bytes(hash_real(hash_real(parent, (double)(parent >> 32)), LUA_STRING), name,
                      strlen(name));
}

static void put_field(struct codec *codec, const char *signs, uint64_t value, int bytes) {
    for (; *signs; signs++) {
        codec_bits(codec, "sign", (uint8_t)*signs, 1);
    }
    codec_bits(codec, "value", value, bytes);
}

/* The table of handlers loses an item and gets a metamethod. */
static const char *fault_after_reading(const char *metamethod, const char *action) {
    struct game *game =
        scripted_game("function spin() while true do end end function calm() return {} end");
    struct codec saved = {.mode = CODEC_WRITE};
    put_field(&saved, "T", 1, 4);
    for (uint64_t part = 1; part <= 2; part++) {
        put_field(&saved, "=T", 1, 4);
        put_field(&saved, "i", part, 8);
        put_field(&saved, "T", 1 + part, 4);
    }
    put_field(&saved, "=T", 4, 4);
    put_field(&saved, "s", strlen(metamethod), 4);
    put_field(&saved, text_of("%sH", metamethod), home_of(home_of(0, "globals"), action), 8);
    put_field(&saved, "mH", home_of(0, "handlers"), 8);
    put_field(&saved, "T", 4, 4);
    put_field(&saved, "=H", home_of(0, "handlers"), 8);
    put_field(&saved, "s", strlen("tick"), 4);
    put_field(&saved, "tick", '-', 1);
    scripts_read(game, (struct span){saved.written, saved.at}, NULL, 0);
    const char *fault = play_ticks(game, 0, STILL);
    free(saved.written);
    game_destroy(game);
    return fault;
}

TEST(damaged_variables_cannot_hang_the_game) {
    assert_contains(fault_after_reading("__index", "spin"), "saved variables are damaged");
    assert_contains(fault_after_reading("__gc", "spin"), "saved variables are damaged");
    assert_string_equal(fault_after_reading("__index", "calm"), "");
}

/* Given a save, it is the new process of the first test. */
TEST(a_thing_keeps_its_bank_and_its_places_turn_with_it) {
    struct game *game = scripted_game(
        "local golem = find('golem')\n"
        "on('start', function() golem.yaw, golem.roll = 90, 30 end)\n"
        "after(1, function() say(flight(), ('%.1f %.2f %.1f'):format(golem:offset(1, 2, 0))) end)");
    play_ticks(game, 5, (struct command){0});
    struct game *loaded = saved_and_loaded(game);
    assert_true(game_hash(loaded) == game_hash(game));
    assert_string_equal(play_ticks(loaded, 60, (struct command){0}), "nil 3.8 4.50 -1.0;");
    game_destroy(loaded);
    game_destroy(game);
}

int main(int count, char **words) {
    own_path = words[0];
    if (count > 1) {
        struct game *game = save_load(NULL, words[1], NULL);
        printf("%" PRIx64, game ? hash_of_later_ticks(game) : 0);
        game_destroy(game);
        return 0;
    }
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_save_in_mid_dialogue_goes_on_alike_in_a_new_process),
        cmocka_unit_test(saving_and_loading_at_any_tick_changes_nothing),
        cmocka_unit_test(what_cannot_be_saved_is_refused_and_the_old_save_stays),
        cmocka_unit_test(the_campaign_and_items_last_across_levels_saves_and_recordings),
        cmocka_unit_test(a_timer_keeps_all_of_its_arguments_through_a_save),
        cmocka_unit_test(damaged_variables_cannot_hang_the_game),
        cmocka_unit_test(a_reload_takes_new_code_and_constants_and_keeps_what_play_changed),
        cmocka_unit_test(a_thing_keeps_its_bank_and_its_places_turn_with_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
