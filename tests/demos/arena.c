#include "arena.h"

#include <string.h>

struct bout bout_play(const char *map, const char *steps, int attempt) {
    static const char ROUTE[] = "{'brings': {'weapons': ['flare_gun', 'foghorn', 'riveter'],"
                                " 'ammunition': {'shells': 20, 'flares': 8}}, 'steps': [%s]}";
    tc_report report = {0};
    struct game_setup setup = {source_path("maps/game.json"),
                               scratch_write_text("arena.json", json_of(map)), DIFFICULTY_NORMAL,
                               NULL};
    struct bout bout = {.game = game_open_unseen(NULL, &setup)};
    assert_non_null(bout.game);
    struct route route;
    route_load(&route, scratch_write_text("arena.route.json", json_of(text_of(ROUTE, steps))),
               bout.game->data, &report);
    assert_int_equal(report.problem_count, 0);
    game_restart_with(bout.game, &route.brought);
    struct bot *bot = bot_create(bout.game, &route, attempt);
    bot_play_route(bot);
    memcpy(bout.trouble, bot->trouble, sizeof bout.trouble);
    bot_destroy(bot);
    route_free(&route);
    return bout;
}
