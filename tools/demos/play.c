#include "demos/play.h"

#include <stdlib.h>

#include "demos/steps.h"
#include "demos/talk.h"
#include "script/scripts.h"

enum { MOST_TICKS = 15 * 60 * TICKS_PER_SECOND };

struct bot *bot_create(struct game *game, const struct route *route, int attempt) {
    struct bot *bot = calloc(1, sizeof *bot);
    if (!bot || !survey_create(&bot->survey, game)) {
        bot_destroy(bot);
        return NULL;
    }
    bot->game = game;
    bot->route = route;
    bot->random = (uint64_t)attempt;
    bot->dodge = attempt % 2 ? -1 : 1;
    bot->thorough = attempt < BOT_ATTEMPTS / 2 && route->step_count == 0;
    bot->weapon = TC_NONE;
    bot->progress.station = game->player.body.position;
    return bot;
}

void bot_destroy(struct bot *bot) {
    if (bot) {
        search_destroy(&bot->survey);
        free(bot);
    }
}

static bool has_route_left(const struct bot *bot) {
    return bot->progress.step < bot->route->step_count;
}

static struct command decide(struct bot *bot) {
    struct command command = {0};
    if (story_is_open(bot->game)) {
        command = talk_answer(bot);
    } else if (has_route_left(bot)) {
        steps_decide(bot, &command);
    } else if (!steps_roam(bot, &command)) {
        steps_give_up(bot, "found no way on");
    }
    command.buttons |= bot->torch_switched ? COMMAND_TORCH : 0;
    return command;
}

static void play_tick(struct bot *bot, struct recording *recording) {
    struct game *game = bot->game;
    struct command command = decide(bot);
    if (game->tally.ticks == MOST_TICKS || (recording && !recording_add(recording, command))) {
        steps_give_up(bot, "ran out of time");
        return;
    }
    game_step(game, command);
    if (scripts_fault(game)) {
        steps_give_up(bot, "met a fault (%s)", scripts_fault(game));
    } else if (game->phase == PHASE_DEAD) {
        steps_give_up(bot, "died");
    }
}

void bot_play(struct bot *bot, struct recording *recording) {
    while (!*bot->trouble && bot->game->phase == PHASE_PLAYING) {
        play_tick(bot, recording);
    }
}

void bot_play_route(struct bot *bot) {
    while (!*bot->trouble && bot->game->phase == PHASE_PLAYING && has_route_left(bot)) {
        play_tick(bot, NULL);
    }
}
