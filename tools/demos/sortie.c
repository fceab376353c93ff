#include "demos/sortie.h"

#include "demos/controls.h"
#include "rules/player/hull.h"
#include "rules/player/wings.h"
#include "rules/status.h"

static const double FULL_BANK_AT = 22; /* degrees off course */
static const double BRAKES_AT = 60;
static const double AIM_SHARE = 0.06, FINE_AIM_SHARE = 0.2; /* of the angle left, each tick */
static const double GUN_RANGE = 42, GUN_ARC = 28, FIRES_WITHIN = 8;
static const double STAND_OFF = 16;
static const double APPROACH_HEIGHT = 3, CRUISING_HEIGHT = 4;
static const double OVERHEAD = 2.5;

void sortie_roll(const struct game *game, int side, struct command *command) {
    if (game->flight.spin == 0 && game->flight.lean_ticks == 0) {
        command->lean = (int8_t)(side * COMMAND_FULL);
    }
}

static void evade(const struct bot *bot, struct command *command) {
    if (flight_status_of(bot->game).threat == THREAT_NEAR) {
        sortie_roll(bot->game, bot->dodge, command);
    }
}

/* It banks for most of a turn, and trims with the aim. Returns the degrees that it is off course.
 */
static double steer(const struct game *game, tc_vec3 place, bool is_fine, struct command *command) {
    tc_vec3 way = tc_vec3_minus(place, player_middle(&game->player));
    double across = angle_wrap(vec_yaw(way) - game->player.yaw);
    double share = is_fine ? FINE_AIM_SHARE : AIM_SHARE;
    command->turn = command_take_angle(&(double){across * share / (is_fine ? 1 : 3)});
    command->look = command_take_angle(&(double){(vec_pitch(way) - game->player.pitch) * share});
    command->strafe = (int8_t)(is_fine ? 0 : COMMAND_FULL * tc_clamp(across / FULL_BANK_AT, -1, 1));
    return fabs(across);
}

static const struct actor *pick_quarry(const struct game *game, tc_vec3 heading, double arc) {
    tc_vec3 eye = player_eye(&game->player);
    const struct actor *quarry = NULL;
    double nearest = tc_min(GUN_RANGE, player_craft(game)->kind->attack.range);
    for (const struct actor *actor = game->actors; actor < game->actors + game->actor_count;
         actor++) {
        tc_vec3 way = tc_vec3_minus(actor_middle(actor), eye);
        if (actor_is_present(actor) && actor_is_mortal(actor) &&
            (actor->kind->type == KIND_ENEMY || actor->target != TC_NONE) &&
            tc_vec3_length(way) < nearest &&
            tc_vec3_dot(tc_vec3_unit(way), tc_vec3_unit(heading)) >= cosine(arc) &&
            line_is_clear(game, eye, actor_middle(actor), TC_TRACE_SIGHT)) {
            quarry = actor;
            nearest = tc_vec3_length(way);
        }
    }
    return quarry;
}

static void shoot(const struct game *game, const struct actor *quarry, struct command *command) {
    if (controls_aim(&game->player, actor_middle(quarry), command) < FIRES_WITHIN) {
        command->buttons |= COMMAND_FIRE;
    }
}

void sortie_fly(struct bot *bot, struct waypoint next, struct command *command) {
    const struct game *game = bot->game;
    tc_vec3 way = tc_vec3_minus(next.place, player_middle(&game->player));
    const struct actor *quarry =
        next.shoots && next.edge == 0 ? pick_quarry(game, way, GUN_ARC) : NULL;
    command->forward = COMMAND_FULL;
    command->buttons |= next.boosts ? COMMAND_BOOST : 0;
    if (quarry) {
        shoot(game, quarry, command);
    } else if (steer(game, next.place, next.edge != 0, command) > BRAKES_AT &&
               tc_vec3_length(way) < game->flight.speed) {
        command->forward = -COMMAND_FULL;
    }
    command->lean = (int8_t)(next.edge * COMMAND_FULL);
    if (next.edge == 0) {
        evade(bot, command);
    }
}

static void climb_over_what_is_ahead(const struct game *game, struct command *command) {
    const struct actor *craft = player_craft(game);
    tc_vec3 ahead = vec_of_yaw(craft->yaw);
    for (int side = -1; side <= 1; side++) {
        tc_vec3 from = tc_vec3_moved(craft->position, tc_vec3_right(ahead),
                                     side * craft->kind->wings.span / 2);
        tc_hit hit = tc_trace(game->level, from, tc_vec3_moved(from, ahead, 2 + game->flight.speed),
                              TC_TRACE_SOLID);
        if (hit.hit && !hit.landscape) {
            command->buttons |= COMMAND_CLIMB;
            command->forward = (int8_t)(game->flight.speed > 0 ? -COMMAND_FULL : 0);
        }
    }
}

void sortie_land(struct bot *bot, tc_vec3 spot, struct command *command) {
    const struct game *game = bot->game;
    double distance = tc_vec3_flat_distance(spot, player_craft(game)->position);
    if (distance < OVERHEAD && flight_status_of(game).over_pad) {
        command->buttons |= COMMAND_DESCEND;
        command->look = command_take_angle(&(double){-game->player.pitch * AIM_SHARE});
        return;
    }
    sortie_fly(bot, (struct waypoint){.place = tc_vec3_raised(spot, APPROACH_HEIGHT)}, command);
    if (game->flight.speed > distance + 1) {
        command->forward = -COMMAND_FULL;
    }
    climb_over_what_is_ahead(game, command);
}

static const struct actor *open_goal_at(const struct game *game, tc_vec3 place) {
    for (const struct actor *actor = game->actors; actor < game->actors + game->actor_count;
         actor++) {
        if (actor->kind->type == KIND_GOAL && !actor->locked &&
            tc_vec3_flat_distance(actor->position, place) < actor->radius) {
            return actor;
        }
    }
    return NULL;
}

static void attack(struct bot *bot, const struct actor *quarry, struct command *command) {
    const struct game *game = bot->game;
    double room = tc_vec3_distance(quarry->position, player_craft(game)->position) -
                  quarry->radius - STAND_OFF;
    shoot(game, quarry, command);
    command->forward = (int8_t)(game->flight.speed < room ? COMMAND_FULL : -COMMAND_FULL);
    command->strafe = (int8_t)(bot->dodge * COMMAND_FULL);
    command->buttons |= flight_status_of(game).height < CRUISING_HEIGHT ? COMMAND_CLIMB : 0;
    evade(bot, command);
}

bool sortie_decide(struct bot *bot, struct command *command) {
    const struct game *game = bot->game;
    struct objective objective = game_status_of(game).objective;
    const struct actor *goal = open_goal_at(game, objective.place);
    const struct actor *quarry = pick_quarry(game, vec_of_yaw(game->player.yaw), 180);
    if (goal) {
        sortie_land(bot, goal->position, command);
    } else if (quarry) {
        attack(bot, quarry, command);
    } else {
        tc_vec3 place = objective.place;
        place.z = tc_max(place.z, ground_under(game, place).z +
                                      (objective.foes_left > 0 ? CRUISING_HEIGHT : 0));
        sortie_fly(bot, (struct waypoint){.place = place}, command);
        climb_over_what_is_ahead(game, command);
    }
    return objective.exists;
}
