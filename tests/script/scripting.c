#include "scripting.h"

#include "rules/saves/save.h"
#include "support/quotes.h"

static const char GAME[] =
    "{'levels': ['map.json', 'second.json', 'third.json'], 'player': {'torch': {'on': false}},"
    " 'ammunition': {'darts': {'most': 5}}, 'sounds': {'hum': '%s'}, 'music': {'air': '%s'},"
    " 'weapons': {'wand': {'attack': {'pellets': 0}}}, 'stories': {'hello': ['One', 'Two']},"
    " 'kinds': {'lever': {'type': 'switch'}, 'cat': {}, 'coin': {'type': 'pickup'},"
    "  'key': {'type': 'key'}, 'bolt': {'type': 'projectile'},"
    "  'golem': {'type': 'enemy', 'tactic': 'script', 'health': 20}}}";

/* The player starts at 1.5, 1.5 and faces east. */
static const char MAP[] =
    "{'script': '%s', 'materials': {'stone': '#888', 'gold': {'colour': '#fc0', 'spare': true}},"
    " 'legend': {'#': {'wall': 'stone'}, '.': {'floor': '#444'},"
    "  'P': {'floor': '#444', 'start': true}, 'r': {'floor': '#444', 'target': 'rug'},"
    "  'D': {'floor': '#444', 'ceiling': '#888', 'door': {'tag': 'gate', 'wait': 0}}},"
    " 'grid': ['##########', '#P..r....#', '#........#', '#.......D#', '##########'],"
    " 'lights': [{'x': 2, 'y': 2, 'z': 0.5, 'radius': 2, 'tag': 'hall'}],"
    " 'things': [{'kind': 'cat', 'id': 'tom', 'x': 2.4, 'y': 1.5},"
    "  {'kind': 'coin', 'x': 6.5, 'y': 1.5}, {'kind': 'golem', 'x': 5.5, 'y': 3.5}]}";

const char *scripted_files(const char *script) {
    const char *sound = source_path("textures/sounds/engine.wav");
    scratch_write_text("game/main.lua", script);
    scratch_write_text("game/later.lua",
                       "on('start', function() say(campaign.word, count('gem')) end)");
    scratch_write_text("game/map.json", double_quoted(text_of(MAP, "main.lua")));
    scratch_write_text("game/second.json", "[[0]]");
    scratch_write_text("game/third.json", double_quoted(text_of(MAP, "later.lua")));
    return scratch_write_text("game/game.json", double_quoted(text_of(GAME, sound, sound)));
}

struct game *scripted_game(const char *script) {
    tc_report report = {0};
    struct game_setup setup = {.game_path = scripted_files(script),
                               .difficulty = DIFFICULTY_NORMAL};
    struct game *game = game_open(NULL, &setup, &report);
    assert_string_equal(tc_report_first_error(&report), "");
    tc_report_clear(&report);
    return game;
}

const char *play_ticks(struct game *game, int ticks, struct command command) {
    const char *said = "";
    for (int tick = 0; tick < ticks; tick++) {
        game_step(game, command);
        int count = 0;
        const struct game_event *events = game_events(game, &count);
        for (int i = 0; i < count; i++) {
            said = *events[i].text ? text_of("%s%s;", said, events[i].text) : said;
        }
    }
    return text_of("%s%s", said, scripts_fault(game) ? scripts_fault(game) : "");
}

const char *outcome_of(const char *script, int ticks) {
    struct game *game = scripted_game(script);
    const char *outcome = play_ticks(game, ticks, (struct command){0});
    game_destroy(game);
    return outcome;
}

struct game *saved_and_loaded(const struct game *game) {
    tc_report report = {0};
    const char *path = scratch_path("game/slot.save");
    struct game *loaded =
        save_write(NULL, game, path, &report) ? save_load(NULL, path, &report) : NULL;
    assert_string_equal(tc_report_first_error(&report), "");
    tc_report_clear(&report);
    return loaded;
}
