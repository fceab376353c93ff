#include "demos/aloft.h"

#include "demos/controls.h"
#include "demos/fight.h"
#include "demos/sortie.h"
#include "rules/status.h"

static const double CRUISING_HEIGHT = 4.5;
static const double OVERHEAD = 1.2; /* near enough to the spot to come down */
static const double BRAKING_DISTANCE = 14;
static const double STAND_OFF = 12;    /* from what it is shooting */
static const double FUEL_PER_UNIT = 6; /* with a reserve */
static const double FUEL_TO_LAND = 450;
static const double CHANCE_TO_SWERVE = 0.004;

static bool is_in_danger(const struct game *game, const struct actor *craft) {
    for (int side = -1; side <= 1; side++) {
        tc_vec3 from = tc_vec3_moved(craft->position, tc_vec3_right(tc_vec3_unit(craft->velocity)),
                                     side * craft->radius);
        if (!line_is_clear(
                game, from,
                tc_vec3_raised(tc_vec3_moved(from, tc_vec3_flat(craft->velocity), 2), -0.8),
                TC_TRACE_SOLID)) {
            return true;
        }
    }
    return false;
}

static void fly_to(const struct bot *bot, tc_vec3 goal, struct command *command) {
    const struct player *player = &bot->game->player;
    tc_vec3 way = tc_vec3_flat(tc_vec3_minus(goal, player->body.position));
    if (tc_vec3_length(way) > 3 * OVERHEAD) {
        controls_aim(player,
                     tc_vec3_raised(tc_vec3_moved(player_eye(player), tc_vec3_unit(way), 10), -1.5),
                     command);
    }
    controls_move(player, tc_vec3_scaled(way, 1 / BRAKING_DISTANCE), command);
}

static void strafe_round(struct bot *bot, tc_vec3 centre, struct command *command) {
    tc_vec3 way = tc_vec3_flat(tc_vec3_minus(centre, bot->game->player.body.position));
    double closing = tc_clamp((tc_vec3_length(way) - STAND_OFF) / BRAKING_DISTANCE, -0.3, 0.7);
    if (random_unit(&bot->random) < CHANCE_TO_SWERVE) {
        bot->dodge = -bot->dodge;
    }
    controls_move(&bot->game->player,
                  tc_vec3_moved(tc_vec3_scaled(tc_vec3_unit(way), closing),
                                tc_vec3_right(tc_vec3_unit(way)), 0.6 * bot->dodge),
                  command);
}

static bool goal_is_open(const struct game *game) {
    for (int i = 0; i < game->actor_count; i++) {
        if (game->actors[i].kind->type == KIND_GOAL) {
            return !game->actors[i].locked;
        }
    }
    return false;
}

bool aloft_decide(struct bot *bot, struct command *command) {
    const struct game *game = bot->game;
    const struct actor *craft = player_craft(game);
    if (craft->kind->has_wings) {
        return sortie_decide(bot, command);
    }
    struct game_status status = game_status_of(game);
    tc_vec3 pad = tc_landscape_nearest_pad(game->level, craft->position.x, craft->position.y);
    bot->refuelling |=
        game->info->has_landscape && isfinite(pad.z) &&
        craft->fuel < FUEL_TO_LAND + FUEL_PER_UNIT * tc_vec3_flat_distance(pad, craft->position);
    bot->refuelling &= craft->fuel < FUEL_CAPACITY;
    bool landing = bot->refuelling || goal_is_open(game);
    tc_vec3 goal = bot->refuelling ? pad : status.objective.place;
    if (landing && tc_vec3_flat_distance(goal, craft->position) <
                       OVERHEAD * (status.flight.over_pad ? 2 : 1)) {
        command->buttons = COMMAND_DESCEND;
        return true;
    }
    const struct actor *foe = bot->refuelling ? NULL : fight_shoot(bot, command);
    if (foe) {
        strafe_round(bot, foe->position, command);
    } else if (!landing && tc_vec3_flat_distance(goal, craft->position) < STAND_OFF) {
        strafe_round(bot, goal, command);
    } else {
        fly_to(bot, goal, command);
    }
    if (status.flight.height < CRUISING_HEIGHT / 2 && !status.flight.slow_enough) {
        command->forward = command->strafe = 0;
    }
    if (status.flight.height < CRUISING_HEIGHT || is_in_danger(game, craft)) {
        command->buttons |= COMMAND_CLIMB;
    } else if (status.flight.height > 2 * CRUISING_HEIGHT) {
        command->buttons |= COMMAND_DESCEND;
    }
    return status.objective.exists;
}
