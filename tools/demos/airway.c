#include "demos/airway.h"

#include "demos/controls.h"
#include "demos/sortie.h"
#include "rules/player/wings.h"
#include "rules/status.h"

static const double PASSED_WITHIN = 3;
static const double USUAL_HEIGHT = 5; /* over the ground */
static const double HEIGHT_SLACK = 0.4;
static const double FULL_LEAN_AT = 12; /* degrees of bank that are missing */
static const double NEARER_EDGE = 45;  /* degrees of bank */
static const double OVERHEAD = 1.2;
static const double BRAKING_DISTANCE = 14;
static const double HALF_ROLLED = 120; /* degrees, after which a roll finishes by itself */

static void head_for(const struct game *game, tc_vec3 goal, double pace, struct command *command) {
    const struct player *player = &game->player;
    tc_vec3 way = tc_vec3_minus(goal, player->body.position);
    if (tc_vec3_length(tc_vec3_flat(way)) > 2 * OVERHEAD) {
        controls_aim(player, goal, command);
    }
    controls_move(player, tc_vec3_scaled(tc_vec3_unit(tc_vec3_flat(way)), pace), command);
    if (fabs(way.z) > HEIGHT_SLACK) {
        command->buttons |= way.z > 0 ? COMMAND_CLIMB : COMMAND_DESCEND;
    }
}

static tc_vec3 over_the_ground(const struct game *game, tc_vec3 place) {
    place.z = game->player.body.position.z - game_status_of(game).flight.height + USUAL_HEIGHT;
    return place;
}

static void roll(struct bot *bot, const struct step *step, struct command *command) {
    double bank = bot->game->flight.bank;
    bot->progress.phase |= step->side * bank < -HALF_ROLLED;
    if (step->side != 0) {
        command->lean = (int8_t)(bot->progress.phase ? 0 : step->side * COMMAND_FULL);
    } else if (step->bank != 0) {
        command->lean =
            (int8_t)(COMMAND_FULL * tc_clamp(angle_wrap(step->bank - bank) / FULL_LEAN_AT, -1, 1));
    }
}

/* At speed it does not go back for a place that it has only just missed. */
static bool fly_on_wings(struct bot *bot, const struct step *step, tc_vec3 goal, double within,
                         struct command *command) {
    const struct game *game = bot->game;
    int edge = (step->bank >= NEARER_EDGE) - (step->bank <= -NEARER_EDGE);
    sortie_fly(bot,
               (struct waypoint){.place = goal,
                                 .edge = edge,
                                 .boosts = step->boosts,
                                 .shoots = bot->manner != MANNER_IGNORE},
               command);
    bot->progress.phase |= game->flight.spin != 0;
    if (step->side != 0 && !bot->progress.phase) {
        sortie_roll(game, step->side, command);
    }
    tc_vec3 way = tc_vec3_minus(goal, player_middle(&game->player));
    return tc_vec3_length(way) <
           (tc_vec3_dot(way, game->player.body.velocity) < 0 ? 2 : 1) * within;
}

bool airway_fly(struct bot *bot, const struct step *step, struct command *command) {
    const struct game *game = bot->game;
    tc_vec3 goal = step->has_height ? step->place : over_the_ground(game, step->place);
    double within = step->within > 0 ? step->within : PASSED_WITHIN;
    if (player_has_wings(game)) {
        return fly_on_wings(bot, step, goal, within, command);
    }
    head_for(game, goal, 1, command);
    roll(bot, step, command);
    return tc_vec3_distance(goal, game->player.body.position) < within;
}

bool airway_land(struct bot *bot, const struct step *step, struct command *command) {
    const struct game *game = bot->game;
    if (player_has_wings(game)) {
        tc_vec3 spot = step->place;
        spot.z = step->has_height
                     ? spot.z
                     : tc_ground_at(game->level, spot.x, spot.y, player_craft(game)->height);
        sortie_land(bot, spot, command);
        return game->flight.landed &&
               tc_vec3_flat_distance(spot, game->player.body.position) < 2 * PASSED_WITHIN;
    }
    double distance = tc_vec3_flat_distance(step->place, game->player.body.position);
    if (distance < OVERHEAD) {
        command->buttons = COMMAND_DESCEND;
        return game->flight.landed;
    }
    head_for(game, over_the_ground(game, step->place), distance / BRAKING_DISTANCE, command);
    return false;
}
