#include "rules/player/pilot.h"

#include "rules/player/hull.h"

static const double CRUISE_SPEED = 7; /* units a second */
static const double SIDEWAYS_SPEED = 4;
static const double CLIMB_SPEED = 4;
static const double DIVE_SPEED = 2.5;
static const double SETTLING_SPEED = 0.8;
static const double KEENNESS = 1.3; /* acceleration for each unit of speed that is missing */
static const double MOST_NOSE = 62; /* degrees */
static const double MOST_BANK = 48;
static const double TILT_PER_HEIGHT = 32; /* keeps the wings off the ground */
static const double TILT_SPEED = 170;     /* degrees a second */
static const double ROLL_SPEED = 260;
static const double TILT_EASE = 0.1;       /* the share of the gap closed a tick */
static const double CLEARANCE = 2;         /* kept over rough ground */
static const double LOOK_AHEAD = 1.2;      /* seconds */
static const double HIGHEST_ALTITUDE = 52; /* over Lander's zero */

/* The height that the engine's limit counts from. A maker's hills may be of any height. */
static double zero_altitude(const struct game *game, tc_vec3 position) {
    if (!game->info->has_landscape) {
        return game->info->high.z;
    }
    double zero = tc_landscape_from_altitude(game->level, 0);
    return game->info->has_heightmap
               ? tc_max(zero, tc_landscape_height(game->level, position.x, position.y))
               : zero;
}

bool craft_is_too_high(const struct game *game, const struct actor *craft) {
    return craft->position.z > zero_altitude(game, craft->position) + HIGHEST_ALTITUDE;
}

static double room_to_tilt(const struct actor *craft, double height) {
    return tc_max(0, height) * TILT_PER_HEIGHT / tc_max(1, craft->radius);
}

static double ease_tilt(double angle, double goal, double speed) {
    return angle_approach(angle, angle_mix(angle, goal, TILT_EASE), speed * TICK);
}

/* While the engine holds the height, a tilt of t gives an acceleration of gravity * tan t. Turning
 * leaves the velocity off to one side, so the craft banks into the turn to bring it round. */
static void tilt(struct game *game, struct command command, double height) {
    const struct actor *craft = player_craft(game);
    struct flight *flight = &game->flight;
    tc_vec3 forward = vec_of_yaw(craft->yaw);
    tc_vec3 wish = tc_vec3_moved(tc_vec3_scaled(forward, axis_of(command.forward) * CRUISE_SPEED),
                                 tc_vec3_right(forward), axis_of(command.strafe) * SIDEWAYS_SPEED);
    tc_vec3 push = tc_vec3_moved(tc_vec3_scaled(wish, CRAFT_DRAG),
                                 tc_vec3_minus(wish, craft->velocity), KEENNESS);
    double room = room_to_tilt(craft, height);
    double most_nose = tc_min(MOST_NOSE, room);
    double most_bank = tc_min(MOST_BANK, room);
    double nose =
        tc_clamp(-bearing(CRAFT_GRAVITY, tc_vec3_dot(push, forward)), -most_nose, most_nose);
    double bank = tc_clamp(bearing(2 * CRAFT_GRAVITY, tc_vec3_dot(push, tc_vec3_right(forward))),
                           -most_bank, most_bank);
    flight->nose = ease_tilt(flight->nose, nose, TILT_SPEED);
    if (command.lean != 0 && !flight->landed) {
        flight->bank = angle_wrap(flight->bank + axis_of(command.lean) * ROLL_SPEED * TICK);
    } else {
        flight->bank = ease_tilt(flight->bank, bank, ROLL_SPEED);
    }
}

static double highest_ground_ahead(const struct game *game, const struct actor *craft,
                                   double here) {
    double highest = here;
    for (int i = 1; i <= 3; i++) {
        tc_vec3 ahead =
            tc_vec3_moved(craft->position, tc_vec3_flat(craft->velocity), LOOK_AHEAD * i / 3);
        highest = tc_max(highest, tc_landscape_height(game->level, ahead.x, ahead.y));
    }
    return highest;
}

static double wanted_climb(const struct game *game, struct command command, struct ground ground) {
    const struct actor *craft = player_craft(game);
    double height = craft->position.z - ground.z;
    bool steering = command.forward != 0 || command.strafe != 0;
    double drift = tc_vec3_length(tc_vec3_flat(craft->velocity));
    if (command.buttons & COMMAND_CLIMB) {
        return CLIMB_SPEED;
    }
    if ((command.buttons & COMMAND_DESCEND) || (ground.is_pad && !steering && drift < 1)) {
        double flare =
            drift < SETTLING_SPEED / 2 ? tc_max(SETTLING_SPEED, height / 2) : height - 0.5;
        return -(ground.is_pad || ground.is_built ? tc_min(flare, DIVE_SPEED) : DIVE_SPEED);
    }
    if (game->flight.landed && !steering) {
        return -SETTLING_SPEED;
    }
    double lacking = highest_ground_ahead(game, craft, ground.z) + CLEARANCE - craft->position.z;
    return tc_clamp(1.5 * lacking, 0, CLIMB_SPEED);
}

enum engine pilot_steer(struct game *game, struct command command) {
    static const double HOVER_BAND = 0.12; /* the missing climb that the hover engine makes up */
    static const double LEAST_UPRIGHT = 0.25;
    const struct actor *craft = player_craft(game);
    struct ground ground = ground_under(game, craft->position);
    tilt(game, command, craft->position.z - ground.z);
    double missing = wanted_climb(game, command, ground) - craft->velocity.z;
    bool upright = attitude_of(craft->yaw, &game->flight).roof.z > LEAST_UPRIGHT;
    if (missing <= 0 || !(upright || (command.buttons & COMMAND_CLIMB))) {
        return ENGINE_OFF;
    }
    return missing > HOVER_BAND ? ENGINE_FULL : ENGINE_HOVER;
}

enum engine pilot_steer_raw(struct game *game, struct command command) {
    static const double BANKING_SHARE = 0.3; /* of the speed of a roll */
    const struct actor *craft = player_craft(game);
    struct flight *flight = &game->flight;
    double room = room_to_tilt(craft, craft->position.z - ground_under(game, craft->position).z);
    double roll = axis_of(command.lean) + BANKING_SHARE * axis_of(command.strafe);
    if (!flight->landed) {
        flight->nose = tc_clamp(game->player.pitch, -room, room);
        flight->bank = angle_wrap(flight->bank + roll * ROLL_SPEED * TICK);
    }
    if (command.forward > 0 || (command.buttons & COMMAND_CLIMB) || flight->is_boosting) {
        return ENGINE_FULL;
    }
    return command.forward < 0 || (command.buttons & COMMAND_DESCEND) ? ENGINE_HOVER : ENGINE_OFF;
}
