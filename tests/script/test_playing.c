/* What scripts hear of, and what they can do. */
#include <string.h>

#include "rules/status.h"
#include "script/machine.h"
#include "scripting.h"

#define STILL ((struct command){0})

static const char *at_start(const char *code, int ticks) {
    return outcome_of(text_of("on('start', function() %s end)", code), ticks);
}

TEST(a_walk_brings_its_events_in_order) {
    struct game *game = scripted_game(
        "for _, event in ipairs{'use', 'enter', 'leave', 'pickup'} do "
        "on(event, function(subject) say(event, subject) end) end "
        "on('use', 'tom', function(cat) say(cat.id, cat.x) end) on('touch', 'cat', say)");
    assert_string_equal(play_ticks(game, 1, STILL), "");
    assert_string_equal(game_status_of(game).hint, "Use");
    assert_string_equal(play_ticks(game, 5, (struct command){.buttons = COMMAND_USE}),
                        "tom 2.4;use cat;");
    assert_string_equal(play_ticks(game, 150, (struct command){.forward = COMMAND_FULL}),
                        "cat;enter rug;leave rug;coin;pickup coin;");
    game_destroy(game);
}

TEST(timers_come_on_their_tick_and_in_order) {
    assert_string_equal(outcome_of("local function note(word) say(word, now() * 60) end "
                                   "local beat = every(0.1, note, 'a') after(0.2, note, 'b') "
                                   "after(0.25, cancel, beat) cancel(after(0.1, note, 'never'))",
                                   60),
                        "a 6.0;a 12.0;b 12.0;");
}

TEST(a_new_weapon_and_a_new_enemy_need_no_c) {
    struct game *game = scripted_game(
        "on('start', function() give('wand') find('golem'):move(5.5, 1.5) end) "
        "on('tick', 'golem', function(self) self:walk(self:aim_at(player), 0.5) end) "
        "on('fire', 'wand', function() local hit = trace(player.x, player.y, 0.5, player.yaw, 0) "
        "if hit.thing then hit.thing:hurt(12) else say(hit.material, hit.x) end end) "
        "on('hurt', 'golem', function(self, damage) say(damage, self.x < 5.5) end) "
        "on('death', function(thing) say(thing.alive, thing.health) end)");
    assert_string_equal(play_ticks(game, 180, (struct command){.buttons = COMMAND_FIRE}),
                        "12 true;12 true;false 0;stone 9.0;");
    assert_int_equal(game_status_of(game).tally.kills, 1);
    game_destroy(game);
}

TEST(things_are_made_changed_and_removed) {
    assert_string_equal(
        outcome_of("local old local function later() local new = spawn('coin', 3, 3) "
                   "old:hurt(1) say(old, old.x, old.mood, new == old, #find_all('cat')) end "
                   "on('start', function() old = spawn('cat', 3, 2, nil, 450) old.mood = 'shy' "
                   "say(old.yaw, old.z, old.mood, #find_all('cat'), find('dog')) old:remove() "
                   "after(0, later) end)",
                   2),
        "90.0 0.0 shy 2 nil;a thing that has gone nil nil false 1;");
    assert_string_equal(at_start("player:hurt(30) say(player.health) player.health = 500 "
                                 "say(player.health, player:move(4, 2), player.x)",
                                 1),
                        "70;100 true 4.0;");
    assert_string_equal(at_start("give('darts', 9) give('key') give('gem', 2) say(count('darts'), "
                                 "count('key'), take('gem', 3), take('gem'), count('gem'))",
                                 1),
                        "5 1 false true 1;");
}

TEST(a_script_knows_whether_the_torch_is_lit) {
    struct game *game = scripted_game("on('tick', function() say(player.torch) end)");
    assert_string_equal(play_ticks(game, 1, STILL), "false;");
    assert_string_equal(play_ticks(game, 1, (struct command){.buttons = COMMAND_TORCH}), "true;");
    game_destroy(game);
}

TEST(movers_lamps_and_the_view_obey) {
    struct game *game = scripted_game(
        "local function turn() say(mover('gate', false)) end on('start', function() "
        "mover('gate', true) lamp('hall', false) player.tilt = 20 player:push(0, 0, 2) end) "
        "after(2, turn) after(4, turn)");
    play_ticks(game, 10, STILL);
    assert_between(game->player.body.position.z, 0.1, 0.3);
    assert_near(game->show.pose.roll, 20, 0.01);
    assert_near(tc_level_lamps(game->level, "hall"), 0, 0);
    assert_string_equal(play_ticks(game, 240, STILL), "1.0;0.0;");
    game_destroy(game);
}

TEST(a_choice_comes_back_to_its_handler) {
    struct game *game = scripted_game("on('start', function() tell('hello', say, 'read') "
                                      "tell({text = 'Which?', choices = {'A', 'B'}}, say) end)");
    assert_string_equal(play_ticks(game, 9, (struct command){.weapon = COMMAND_GO_ON}),
                        "nil read;");
    assert_string_equal(play_ticks(game, 1, (struct command){.weapon = COMMAND_FIRST_CHOICE + 1}),
                        "2;");
    game_destroy(game);
}

TEST(slips_are_told_with_their_line) {
    assert_string_equal(at_start("spawn('cta', 1, 1)", 1),
                        "main.lua:1: the game has no kind \"cta\"; did you mean \"cat\"?");
    assert_contains(at_start("player.x = 0 / 0", 1), "main.lua:1: a number is needed, not NaN");
    assert_contains(at_start("player.kind = 'x'", 1), "main.lua:1: \"kind\" of the player cannot");
    assert_contains(at_start("find('tom').remove()", 1), "main.lua:1: a method needs a colon");
    assert_contains(at_start("while true do spawn('cat', 2, 2) end", 1), "1024 spawned things");
    assert_contains(at_start("tell{txt = 'x'}", 1), "main.lua:1: a card has no key txt");
    assert_contains(outcome_of("on('use', 'tim', print)", 0), "main.lua:1: nothing has the id");
    assert_contains(outcome_of("spawn('cat', 2, 2)", 0), "main.lua:1: the level has not started");
}

/* The names in a page that follow `before`, each with a space on either side. */
static const char *names_in(const char *page, const char *before) {
    const char *names = " ";
    const char *text = contents_of(source_path(page), NULL);
    for (const char *at = strstr(text, before); at; at = strstr(at + 1, before)) {
        const char *name = at + strlen(before);
        int length = (int)strspn(name, "abcdefghijklmnopqrstuvwxyz_");
        names = length > 0 ? text_of("%s%.*s ", names, length, name) : names;
    }
    return names;
}

static void expect_same_names(const char *first, const char *second) {
    for (int pass = 0; pass < 2; pass++) {
        for (const char *at = pass ? first : second; at[1]; at += 1 + strcspn(at + 1, " ")) {
            assert_contains(pass ? second : first,
                            text_of("%.*s", 2 + (int)strcspn(at + 1, " "), at));
        }
    }
}

/* The keys of one of the tables that the built-in Lua has, less those of Lua's own globals. */
static const char *names_in_code(lua_State *lua, bool are_globals) {
    const char *names = " ";
    for (lua_pushnil(lua); lua_next(lua, -2); lua_pop(lua, 2)) {
        const char *name = lua_tostring(lua, -2);
        if (lua_getglobal(lua, name) == LUA_TNIL || !are_globals) {
            names = text_of("%s%s ", names, name);
        }
    }
    lua_pop(lua, 1);
    return names;
}

TEST(the_manual_and_the_definitions_name_what_the_code_has) {
    static const char PAGE[] = "docs/scripts.md";
    static const char DEFINITIONS[] = "docs/scripts.d.lua";
    struct game *game = scripted_game("");
    lua_State *lua = game->scripts->lua;
    shelf_push(lua, SHELF_GLOBALS);
    const char *globals = names_in_code(lua, true);
    host_push(lua, "members");
    const char *members = names_in_code(lua, false);
    shelf_push(lua, SHELF_HANDLERS);
    const char *events = names_in_code(lua, false);
    game_destroy(game);
    expect_same_names(text_of("%sthing ", globals), names_in(PAGE, "\n| `"));
    expect_same_names(members,
                      text_of("%s%s", names_in(PAGE, "`thing."), names_in(PAGE, "`thing:") + 1));
    expect_same_names(events, names_in(PAGE, "| `\""));
    expect_same_names(globals, text_of("%splayer campaign ", names_in(DEFINITIONS, "\nfunction ")));
    expect_same_names(members, text_of("%s%s", names_in(DEFINITIONS, "---@field "),
                                       names_in(DEFINITIONS, "function Thing:") + 1));
    expect_same_names(events, names_in(DEFINITIONS, "---| \""));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_walk_brings_its_events_in_order),
        cmocka_unit_test(timers_come_on_their_tick_and_in_order),
        cmocka_unit_test(a_new_weapon_and_a_new_enemy_need_no_c),
        cmocka_unit_test(things_are_made_changed_and_removed),
        cmocka_unit_test(a_script_knows_whether_the_torch_is_lit),
        cmocka_unit_test(movers_lamps_and_the_view_obey),
        cmocka_unit_test(a_choice_comes_back_to_its_handler),
        cmocka_unit_test(slips_are_told_with_their_line),
        cmocka_unit_test(the_manual_and_the_definitions_name_what_the_code_has),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
