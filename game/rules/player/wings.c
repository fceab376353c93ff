#include "rules/player/wings.h"

#include <stdlib.h>

#include "rules/player/hull.h"
#include "rules/player/pilot.h"

/* Accelerations, in cruising speeds a second. */
static const double THRUST = 0.8, BOOST_THRUST = 2.2, BRAKES = 1.4, DIVE_PULL = 1.3;
static const double CLIMB_TOLL = 0.35; /* of DIVE_PULL, going up */
static const double BLEED = 0.55;      /* the share of the speed over cruising lost a second */
static const double HOVER_PACE = 0.25; /* of cruising speed; a slower craft drifts to a stop */
static const double GRIP = 0.085; /* the share of the gap to the wanted velocity closed a tick */
static const double SLIDE_SPEED = 4, LIFT_SPEED = 5, BACKING_SPEED = 2.5; /* units a second */
static const double JINK_SPEED = 3;
static const double SETTLING_SPEED = 0.9;
static const double SETTLES_FROM = 16; /* units over a goal */

static const double STEERING_EASE = 0.11, BANK_EASE = 0.16, NOSE_EASE = 0.15; /* shares, a tick */
static const double STEERING_BANK = 38, HOVER_BANK = 14, STEEPEST_BANK = 60;  /* degrees */
static const double BANK_PER_SLIP = 1.3; /* for each degree that the aim leads the course */
static const double ON_EDGE = 90, UPSIDE_DOWN = 125;
static const double ROLL_EASE = 0.2, LEAST_ROLL_STEP = 2;

static const double SKIM_HEIGHT = 0.8;
static const double LOOK_AHEAD = 0.6; /* seconds */
static const double CUSHION_GRIP = 0.2;
static const double STEEPEST_CUSHION = 1.2; /* rise over run; a cliff is still struck */
static const double MOST_SPENT_TO_BOOST = 0.7;

enum { GROUND_SAMPLES = 4 };

bool wings_are_rolling(const struct flight *flight) {
    return flight->spin != 0 || fabs(flight->bank) > UPSIDE_DOWN;
}

void wings_boost(struct game *game, bool is_asked) {
    const struct wings *wings = &player_craft(game)->kind->wings;
    struct flight *flight = &game->flight;
    flight->is_boosting = is_asked && wings->boost_seconds > 0 && !flight->landed &&
                          flight->boost_spent < (flight->is_boosting ? 1 : MOST_SPENT_TO_BOOST);
    double change = flight->is_boosting ? TICK / wings->boost_seconds : -TICK / wings->recharge;
    flight->boost_spent = tc_clamp(flight->boost_spent + change, 0, 1);
}

static double pace_of(const struct game *game) {
    return tc_min(1, game->flight.speed / player_craft(game)->kind->wings.speed);
}

/* A press starts towards the edge at once. Only its release tells that it was a tap, and then the
 * craft carries on round. */
static void note_lean(struct flight *flight, int lean) {
    int side = (lean > 0) - (lean < 0);
    int held = flight->lean_ticks;
    if (side == 0 && held != 0 && abs(held) < LONGEST_TAP && flight->spin == 0) {
        flight->spin = (held > 0 ? 360 : -360) - flight->bank;
    }
    flight->lean_ticks =
        held * side > 0 ? (int)tc_clamp(held + side, -LONGEST_TAP, LONGEST_TAP) : side;
}

static double wanted_bank(const struct game *game) {
    const struct actor *craft = player_craft(game);
    const struct flight *flight = &game->flight;
    if (flight->lean_ticks != 0) {
        return flight->lean_ticks > 0 ? ON_EDGE : -ON_EDGE;
    }
    double pace = pace_of(game);
    double slip = angle_wrap(craft->yaw - vec_yaw(craft->velocity));
    double bank = flight->steering * mix(HOVER_BANK, STEERING_BANK, pace) +
                  slip * BANK_PER_SLIP * pace * pace;
    return tc_clamp(bank, -STEEPEST_BANK, STEEPEST_BANK);
}

static void roll(struct game *game) {
    struct flight *flight = &game->flight;
    double most = player_craft(game)->kind->wings.roll * TICK;
    if (flight->spin == 0) {
        double eased = angle_mix(flight->bank, wanted_bank(game), BANK_EASE);
        flight->bank = angle_approach(flight->bank, eased, most);
        return;
    }
    double size = tc_min(most, tc_max(fabs(flight->spin) * ROLL_EASE, LEAST_ROLL_STEP));
    double step = tc_clamp(flight->spin, -size, size);
    flight->bank = angle_wrap(flight->bank + step);
    flight->spin -= step;
}

static void bank_and_turn(struct game *game, struct command command) {
    struct actor *craft = player_craft(game);
    struct flight *flight = &game->flight;
    flight->steering = mix(flight->steering, axis_of(command.strafe), STEERING_EASE);
    game->show.drift = flight->steering * pace_of(game) * craft->kind->wings.turn * TICK;
    craft->yaw = game->player.yaw = angle_wrap(game->player.yaw + game->show.drift);
    note_lean(flight, command.lean);
    roll(game);
}

static bool is_over_open_goal(const struct game *game, const struct actor *craft) {
    for (int i = 0; i < game->actor_count; i++) {
        const struct actor *goal = &game->actors[i];
        if (goal->kind->type == KIND_GOAL && !goal->locked &&
            tc_vec3_flat_distance(goal->position, craft->position) < goal->radius &&
            fabs(craft->position.z - goal->position.z) < SETTLES_FROM) {
            return true;
        }
    }
    return false;
}

static bool is_landing(const struct game *game, struct command command, struct ground ground) {
    if (!ground_is_safe(ground) || command.forward > 0 || game->flight.is_boosting ||
        (command.buttons & COMMAND_CLIMB)) {
        return false;
    }
    return (command.buttons & COMMAND_DESCEND) || is_over_open_goal(game, player_craft(game));
}

/* With the throttle let go it keeps its speed, so that a thumb is free to bank. */
static void change_speed(struct game *game, double throttle) {
    const struct actor *craft = player_craft(game);
    const struct wings *wings = &craft->kind->wings;
    double speed = game->flight.speed;
    double gain = wings->speed * TICK;
    double sink = -tc_vec3_unit(craft->velocity).z * pace_of(game);
    speed += (sink > 0 ? sink : sink * CLIMB_TOLL) * DIVE_PULL * gain;
    if (game->flight.is_boosting) {
        speed = approach(speed, tc_max(speed, wings->boost), BOOST_THRUST * gain);
    } else if (throttle < 0) {
        speed += throttle * BRAKES * gain;
    } else if (speed > wings->speed) {
        speed -= (speed - wings->speed) * BLEED * TICK;
    } else if (throttle > 0) {
        speed = approach(speed, wings->speed, throttle * THRUST * gain);
    } else if (speed < HOVER_PACE * wings->speed) {
        speed -= HOVER_PACE * gain;
    }
    game->flight.speed = tc_clamp(speed, 0, tc_min(2 * wings->boost, MAX_SPEED));
}

/* The slowest climb that clears the ground on its present course. High up, it is a steep dive. */
static double least_climb(const struct game *game, struct ground ground) {
    const struct actor *craft = player_craft(game);
    double wing = craft->kind->wings.span / 2 * fabs(sine(game->flight.bank));
    double lowest = craft->position.z - SKIM_HEIGHT - wing;
    tc_vec3 course = tc_vec3_flat(craft->velocity);
    double least = (ground.z - lowest) / LOOK_AHEAD;
    for (int i = 1; i <= GROUND_SAMPLES; i++) {
        double seconds = LOOK_AHEAD * i / GROUND_SAMPLES;
        tc_vec3 ahead = tc_vec3_moved(craft->position, course, seconds);
        least =
            tc_max(least, (tc_landscape_height(game->level, ahead.x, ahead.y) - lowest) / seconds);
    }
    return tc_clamp(least, -MAX_SPEED, LIFT_SPEED + STEEPEST_CUSHION * tc_vec3_length(course));
}

/* What the jets add to the speed along its nose. */
static tc_vec3 jets(const struct game *game, struct command command) {
    const struct flight *flight = &game->flight;
    tc_vec3 forward = vec_of_yaw(game->player.yaw);
    double aside = flight->steering * SLIDE_SPEED * (1 - pace_of(game)) +
                   JINK_SPEED * ((flight->spin > 0) - (flight->spin < 0));
    double back = flight->speed == 0 ? tc_min(0, axis_of(command.forward)) * BACKING_SPEED : 0;
    int lift = !!(command.buttons & COMMAND_CLIMB) - !!(command.buttons & COMMAND_DESCEND);
    return tc_vec3_raised(
        tc_vec3_moved(tc_vec3_scaled(forward, back), tc_vec3_right(forward), aside),
        lift * LIFT_SPEED);
}

static void cruise(struct game *game, struct command command, struct ground ground) {
    struct actor *craft = player_craft(game);
    struct flight *flight = &game->flight;
    change_speed(game, axis_of(command.forward));
    double least = least_climb(game, ground);
    double pitch = tc_max(game->player.pitch, tc_min(0, bearing(flight->speed, least)));
    tc_vec3 wish =
        tc_vec3_moved(jets(game, command), vec_of_angles(craft->yaw, pitch), flight->speed);
    wish.z = craft_is_too_high(game, craft) ? tc_min(wish.z, 0) : wish.z;
    craft->velocity = tc_vec3_mixed(craft->velocity, wish, GRIP);
    if (craft->velocity.z < least) {
        craft->velocity.z = mix(craft->velocity.z, least, CUSHION_GRIP);
    }
}

/* It stops before it sinks the last of the way. */
static void settle(struct game *game, struct ground ground) {
    static const double FLARE = 1.1, HOLDING_HEIGHT = 0.5, STOPPING_GRIP = 0.1;
    struct actor *craft = player_craft(game);
    change_speed(game, -1);
    double height = craft->position.z - ground.z;
    bool is_still = tc_vec3_length(tc_vec3_flat(craft->velocity)) < SETTLING_SPEED / 3;
    double sink = is_still ? tc_max(SETTLING_SPEED, FLARE * height) : height - HOLDING_HEIGHT;
    tc_vec3 wish = tc_vec3_raised(tc_vec3_scaled(vec_of_yaw(craft->yaw), game->flight.speed / 2),
                                  -tc_min(sink, LIFT_SPEED));
    craft->velocity = tc_vec3_mixed(craft->velocity, wish, STOPPING_GRIP);
}

double wings_fly(struct game *game, struct command command) {
    static const double IDLING = 0.3, THROTTLE_SHARE = 0.35;
    struct actor *craft = player_craft(game);
    struct flight *flight = &game->flight;
    if (flight->landed && command.forward <= 0 && !(command.buttons & COMMAND_CLIMB)) {
        return 0;
    }
    struct ground ground = ground_under(game, craft->position);
    bank_and_turn(game, command);
    if (is_landing(game, command, ground)) {
        settle(game, ground);
    } else {
        cruise(game, command, ground);
    }
    flight->nose = mix(flight->nose, vec_pitch(craft->velocity) * pace_of(game), NOSE_EASE);
    double throttle = flight->is_boosting ? 1 : tc_max(0, axis_of(command.forward));
    return IDLING + THROTTLE_SHARE * (throttle + pace_of(game));
}
