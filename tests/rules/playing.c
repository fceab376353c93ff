#include "playing.h"

#include <string.h>

#include "support/quotes.h"
#include "support/random.h"

static const char LEGEND[] =
    "'#': {'wall': '#888', 'top_z': 3}, '.': {'floor': '#444'}, 'P': {'floor': '#444', 'start': "
    "true},"
    "'D': {'floor': '#444', 'ceiling': '#888', 'top_z': 3, 'door': {'wait': 1}},"
    "'K': {'floor': '#444', 'ceiling': '#888', 'top_z': 3, 'door': {'key': 'key'}},"
    "'G': {'floor': '#444', 'ceiling': '#888', 'top_z': 3, 'door': {'tag': 'gate', 'wait': 0}},"
    "'L': {'floor': '#444', 'lift': {'to_z': 1.5}}, '^': {'floor': '#444', 'floor_z': 1.5},"
    "'W': {'wall': '#888', 'floor': '#444', 'push': 'east'}, 'E': {'floor': '#444', 'exit': true},"
    "'?': {'floor': '#444', 'secret': true}, '~': {'floor': '#444', 'damage': 10},"
    "'k': {'floor': '#444', 'thing': 'key'}, 'm': {'floor': '#444', 'thing': 'medkit'},"
    "'w': {'floor': '#444', 'thing': 'shotgun'}, 'o': {'floor': '#444', 'thing': 'barrel'},"
    "'b': {'floor': '#444', 'thing': 'biter'}, 'p': {'floor': '#444', 'thing': 'post'},"
    "'g': {'floor': '#444', 'thing': {'kind': 'gunner', 'yaw': 180}},"
    "'t': {'floor': '#444', 'thing': 'turret'},"
    "'x': {'floor': '#444', 'thing': {'kind': 'post', 'target': 'gate'}},"
    "'s': {'floor': '#444', 'thing': {'kind': 'switch', 'target': 'gate'}}";

const char *fixture_path(const char *name) {
    return source_path(text_of("tests/rules/fixture/%s", name));
}

const char *json_of(const char *text) {
    return double_quoted(text);
}

const char *grid_map(const char *rows, const char *more_keys) {
    return json_of(text_of("{'legend': {%s}, 'grid': [%s]%s}", LEGEND, rows, more_keys));
}

struct game *game_at(const char *map_path, enum difficulty difficulty) {
    tc_report report = {0};
    struct game *game = game_open(
        NULL, &(struct game_setup){fixture_path("game.json"), map_path, difficulty, NULL}, &report);
    assert_string_equal(tc_report_first_error(&report), "");
    tc_report_clear(&report);
    return game;
}

struct game *game_of_map(const char *text) {
    return game_at(scratch_write_text("map.json", json_of(text)), DIFFICULTY_NORMAL);
}

struct game *game_of_grid(const char *rows) {
    return game_of_map(grid_map(rows, ""));
}

void play_for(struct game *game, double seconds, struct command command) {
    for (int tick = 0; tick < ticks_of(seconds); tick++) {
        game_step(game, command);
    }
}

void turn_to(struct game *game, double yaw) {
    double turn = angle_wrap(yaw - game->player.yaw);
    game_step(game, (struct command){.turn = command_take_angle(&turn)});
}

struct command wild_command(uint64_t seed, int tick) {
    struct rng rng = {seed * 100003 + (uint64_t)tick / 20};
    struct command command = {0};
    command.forward =
        (int8_t)(rng_chance(&rng, 0.6) ? COMMAND_FULL : rng_int(&rng, INT8_MIN, INT8_MAX));
    command.strafe = (int8_t)rng_int(&rng, INT8_MIN, INT8_MAX);
    command.lean = (int8_t)(rng_chance(&rng, 0.3) ? rng_int(&rng, INT8_MIN, INT8_MAX) : 0);
    command.buttons = (uint8_t)rng_next(&rng);
    command.weapon = (uint8_t)(rng_chance(&rng, 0.1) ? rng_int(&rng, -2, 4) : 0);
    command.turn = (int16_t)rng_int(&rng, -500, 500);
    command.look = (int16_t)rng_int(&rng, -60, 60);
    return command;
}

struct actor *first_of_kind(struct game *game, const char *name) {
    for (int i = 0; i < game->actor_count; i++) {
        if (strcmp(game->actors[i].kind->name, name) == 0) {
            return &game->actors[i];
        }
    }
    fail_msg("the level has no %s", name);
    return NULL;
}

const char *last_message(const struct game *game) {
    int count = 0;
    const struct game_event *events = game_events(game, &count);
    while (count > 0 && events[count - 1].type != GAME_EVENT_MESSAGE) {
        count--;
    }
    return count > 0 ? events[count - 1].text : "";
}
