#include "demos/aloft.h"

#include "demos/controls.h"
#include "demos/fight.h"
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
        tc_vec3 from =
            vec_along(craft->position, vec_right(vec_unit(craft->velocity)), side * craft->radius);
        if (!line_is_clear(game, from,
                           vec_raise(vec_along(from, vec_flat(craft->velocity), 2), -0.8),
                           TC_TRACE_SOLID)) {
            return true;
        }
    }
    return false;
}

static void fly_to(const struct bot *bot, tc_vec3 goal, struct command *command) {
    const struct player *player = &bot->game->player;
    tc_vec3 way = vec_flat(vec_sub(goal, player->body.position));
    if (vec_length(way) > 3 * OVERHEAD) {
        controls_aim(player, vec_raise(vec_along(player_eye(player), vec_unit(way), 10), -1.5),
                     command);
    }
    controls_move(player, vec_scale(way, 1 / BRAKING_DISTANCE), command);
}

static void strafe_round(struct bot *bot, tc_vec3 centre, struct command *command) {
    tc_vec3 way = vec_flat(vec_sub(centre, bot->game->player.body.position));
    double closing = clamp((vec_length(way) - STAND_OFF) / BRAKING_DISTANCE, -0.3, 0.7);
    if (random_unit(&bot->random) < CHANCE_TO_SWERVE) {
        bot->dodge = -bot->dodge;
    }
    controls_move(
        &bot->game->player,
        vec_along(vec_scale(vec_unit(way), closing), vec_right(vec_unit(way)), 0.6 * bot->dodge),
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
    struct game_status status = game_status_of(game);
    tc_vec3 pad = tc_landscape_nearest_pad(game->level, craft->position.x, craft->position.y);
    bot->refuelling |=
        game->info->has_landscape &&
        craft->fuel < FUEL_TO_LAND + FUEL_PER_UNIT * flat_distance(pad, craft->position);
    bot->refuelling &= craft->fuel < FUEL_CAPACITY;
    bool landing = bot->refuelling || goal_is_open(game);
    tc_vec3 goal = bot->refuelling ? pad : status.objective.place;
    if (landing &&
        flat_distance(goal, craft->position) < OVERHEAD * (status.flight.over_pad ? 2 : 1)) {
        command->buttons = COMMAND_DESCEND;
        return true;
    }
    const struct actor *foe = bot->refuelling ? NULL : fight_shoot(bot, command);
    if (foe) {
        strafe_round(bot, foe->position, command);
    } else if (!landing && flat_distance(goal, craft->position) < STAND_OFF) {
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
