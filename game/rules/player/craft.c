#include "rules/player/craft.h"

#include "rules/actors/crowd.h"
#include "rules/combat/damage.h"
#include "rules/combat/missiles.h"
#include "rules/combat/shots.h"
#include "rules/events.h"
#include "rules/places/storeys.h"
#include "rules/places/tags.h"
#include "rules/places/things.h"
#include "rules/player/airframe.h"
#include "rules/player/hull.h"
#include "rules/player/pilot.h"
#include "rules/player/walking.h"
#include "rules/player/wings.h"
#include "rules/view/aloft.h"
#include "rules/view/particles.h"

static const struct {
    double thrust; /* units a second squared */
    double burn;   /* fuel a second */
    int exhaust;   /* particles a tick */
} engines[] = {
    [ENGINE_OFF] = {0, 0, 0},
    [ENGINE_HOVER] = {LANDER_RATE * LANDER_RATE / 64, 2 * LANDER_RATE, 1},
    [ENGINE_FULL] = {LANDER_RATE * LANDER_RATE / 16, 4 * LANDER_RATE, 3},
};

static const double LANDING_SPEED = LANDER_RATE / 8;
static const double REFUELLING = 32 * LANDER_RATE; /* a second */
static const double UPRIGHT = 0.9;                 /* the cosine of 26 degrees */
static const double HARMLESS_BUMP = 2.5;           /* units a second */
static const double LOW_FUEL = 700;

/* Gives the player the size and place of the craft that they are in. */
static void craft_seat_player(struct game *game) {
    const struct actor *craft = player_craft(game);
    game->player.body = (tc_body){
        .size = actor_size(craft, game->info),
        .position = craft->position,
        .velocity = craft->velocity,
    };
}

void craft_board(struct game *game, struct actor *craft) {
    game->player.craft = (int)(craft - game->actors);
    game->player.lean = game->player.crouch = 0;
    game->player.yaw = craft->yaw;
    game->flight = (struct flight){.landed = true};
    if (craft->kind->has_wings) { /* a script may board one that is in the air */
        game->flight.landed =
            craft->position.z - ground_under(game, craft->position).z < craft->height;
    }
    craft_seat_player(game);
}

void craft_leave(struct game *game) {
    const struct actor *craft = player_craft(game);
    const tc_body_size *size = &game->info->body;
    for (int turn = 90; game->flight.landed && turn < 450; turn += 45) {
        tc_vec3 feet = tc_vec3_moved(craft->position, vec_of_yaw(craft->yaw + turn),
                                     craft->radius + 2 * size->radius);
        if (tc_body_fits(game->level, size, feet) &&
            line_is_clear(game, actor_middle(craft), tc_vec3_raised(feet, size->eye),
                          TC_TRACE_SOLID) &&
            walking_place(game, feet)) {
            thing_play_use(game, craft, "board");
            return;
        }
    }
}

bool craft_is_slow_enough(const struct actor *craft) {
    return fabs(craft->velocity.x) + fabs(craft->velocity.y) + fabs(craft->velocity.z) <
           LANDING_SPEED;
}

static void burn(struct game *game, struct actor *craft, double fuel) {
    double left = tc_max(0, craft->fuel - fuel);
    const char *low =
        game->info->has_heightmap ? "Fuel is low" : "Fuel is low: the launchpad refuels";
    if ((craft->fuel > LOW_FUEL && left <= LOW_FUEL) || (craft->fuel > 0 && left == 0)) {
        message_show(game, "%s", left > 0 ? low : "Out of fuel");
        sound_play_named(game, "low_fuel", NULL);
    }
    craft->fuel = left;
}

static void blow_exhaust(struct game *game, const struct actor *craft, tc_vec3 roof, int count) {
    tc_vec3 jet = tc_vec3_moved(tc_vec3_scaled(craft->velocity, 0.5), roof, -LANDER_RATE / 2);
    tc_vec3 below = craft->position;
    below.z = tc_landscape_height(game->level, below.x, below.y);
    particles_add(game, (struct puff){PARTICLE_EXHAUST, count, craft->position, jet, 1.5, 0});
    if (count > 0 && craft->position.z - below.z < 3 &&
        tc_landscape_is_sea(game->level, below.x, below.y)) {
        particles_add(game, (struct puff){PARTICLE_SPRAY, count, below,
                                          tc_vec3_raised(craft->velocity, 2.5), 2, 0});
    }
}

static void fire_gun(struct game *game, struct actor *craft) {
    struct player *player = &game->player;
    if (craft->kind->armed && craft->fuel > 0 && player->cooldown == 0) {
        player->cooldown = ticks_of(craft->kind->attack.cooldown);
        burn(game, craft, 1);
        shot_fire(game, &(struct shot){&craft->kind->attack, player_eye(player), player->yaw,
                                       player->pitch, false});
    }
}

/* Walls, roofs and scenery. A gentle bump only bounces it. */
static void feel_ahead(struct game *game, struct actor *craft, tc_vec3 motion, double reach) {
    tc_vec3 from = actor_middle(craft);
    tc_vec3 to = tc_vec3_moved(tc_vec3_moved(from, motion, TICK), tc_vec3_unit(motion), reach);
    tc_hit hit = tc_trace(game->level, from, to, TC_TRACE_SOLID);
    double closing = -tc_vec3_dot(craft->velocity, hit.normal);
    if (!hit.hit || hit.landscape || closing <= 0) {
        return;
    }
    craft->velocity = tc_vec3_moved(craft->velocity, hit.normal, 1.3 * closing);
    if (closing > HARMLESS_BUMP) {
        scenery_destroy(game, hit.scenery, hit.point);
        player_kill(game);
    }
}

/* With the help, a blow dents the hull by how hard it was. */
static void suffer_blow(struct game *game, struct actor *craft, double speed, bool is_helped) {
    static const double HARM = 0.22, MOST_HARM = 0.4; /* of the hull: at cruising speed, and ever */
    tc_vec3 nose = vec_of_yaw(craft->yaw);
    if (speed <= HARMLESS_BUMP) {
        return;
    }
    if (!is_helped) {
        player_kill(game);
        return;
    }
    double harm = tc_min(HARM * (speed - HARMLESS_BUMP) / craft->kind->wings.speed, MOST_HARM);
    tc_vec3 place = tc_vec3_moved(actor_middle(craft), nose, craft->radius);
    game->flight.speed = tc_clamp(tc_vec3_dot(craft->velocity, nose), 0, game->flight.speed);
    particles_add(game, (struct puff){PARTICLE_SPARK, 24, place, craft->velocity, 2, 0});
    sound_play_named(game, "scrape", NULL);
    player_hurt(game, harm * craft->kind->health, place);
}

static void move(struct game *game, struct actor *craft, bool is_helped) {
    craft_seat_player(game);
    craft->velocity = crowd_avoid(game, &game->player.body, craft);
    if (craft->kind->has_wings) {
        suffer_blow(game, craft, airframe_deflect(game), is_helped);
    } else {
        feel_ahead(game, craft, tc_vec3_flat(craft->velocity), craft->radius);
        feel_ahead(game, craft, (tc_vec3){0, 0, tc_max(0, craft->velocity.z)}, craft->height / 2);
    }
    if (ground_under(game, tc_vec3_moved(actor_middle(craft), craft->velocity, TICK)).z ==
        -INFINITY) {
        craft->velocity = (tc_vec3){0, 0, craft->velocity.z};
    }
    craft->position = tc_vec3_moved(craft->position, craft->velocity, TICK);
}

/* A goal's radius may take in decks over and under its own. */
static bool is_on_other_deck(const struct game *game, const struct actor *craft,
                             const struct actor *goal) {
    tc_vec3 level_with_craft = {goal->position.x, goal->position.y, craft->position.z};
    return floor_lies_between(game->level, level_with_craft, goal->position);
}

static void touch_down(struct game *game, struct actor *craft, double ground_z) {
    craft->position.z = ground_z;
    craft->velocity = (tc_vec3){0};
    game->flight = (struct flight){.landed = true};
    sound_play_named(game, "touchdown", NULL);
    for (int i = 0; i < game->actor_count; i++) {
        const struct actor *goal = &game->actors[i];
        if (goal->kind->type != KIND_GOAL ||
            tc_vec3_flat_distance(goal->position, craft->position) > goal->radius ||
            is_on_other_deck(game, craft, goal)) {
            continue;
        }
        if (goal->locked) {
            refusal_show(game, "There is still work to do before you land here", "");
        } else if (goal->kind->ends_level) {
            level_finish(game);
        } else {
            tags_raise(&game->tags, goal->target);
        }
    }
}

static const char *cause_of_crash(struct ground ground) {
    if (!ground.is_pad && !ground.is_built) {
        return "only a pad or a built floor is safe to land on";
    }
    return ground.is_steep ? "that slope is too steep to land on" : "come down slowly and upright";
}

static void meet_ground(struct game *game, struct actor *craft, bool is_helped) {
    struct attitude attitude = attitude_of(craft->yaw, &game->flight);
    struct ground ground = ground_under(game, craft->position);
    bool down = craft->position.z < ground.z;
    if (down && ground_is_safe(ground) && craft_is_slow_enough(craft) &&
        attitude.roof.z > UPRIGHT) {
        touch_down(game, craft, ground.z);
    } else if (is_helped && down) {
        double sinking = tc_max(0, -craft->velocity.z);
        craft->position.z = ground.z;
        craft->velocity.z += sinking;
        suffer_blow(game, craft, sinking, true);
    } else if (!is_helped &&
               ((down && ground.is_built) || hull_is_under_landscape(game, craft, &attitude))) {
        craft->position.z = tc_max(craft->position.z, ground.z);
        message_show(game, "Crashed: %s", cause_of_crash(ground));
        player_kill(game);
    }
}

/* Lander's physics, under a thrust along the roof. Returns how hard the engine works. */
static double fly_on_thrust(struct game *game, struct actor *craft, struct command command) {
    const struct wings *wings = &craft->kind->wings;
    struct flight *flight = &game->flight;
    enum engine engine =
        command.buttons & COMMAND_RAW ? pilot_steer_raw(game, command) : pilot_steer(game, command);
    engine = craft->fuel == 0 || craft_is_too_high(game, craft) ? ENGINE_OFF : engine;
    double effort = (double)engine / ENGINE_FULL;
    burn(game, craft,
         (craft->kind->has_wings ? wings->burn * effort : engines[engine].burn) * TICK);
    if (flight->landed && engine == ENGINE_OFF) {
        return 0;
    }
    tc_vec3 roof = attitude_of(craft->yaw, flight).roof;
    double thrust =
        engines[engine].thrust * (flight->is_boosting ? wings->boost / wings->speed : 1);
    blow_exhaust(game, craft, roof, engines[engine].exhaust);
    craft->velocity = tc_vec3_moved(tc_vec3_scaled(craft->velocity, 1 - CRAFT_DRAG * TICK),
                                    tc_vec3_scaled(roof, thrust), TICK);
    craft->velocity.z -= CRAFT_GRAVITY * TICK;
    flight->spin = flight->speed = 0;
    return effort;
}

static double fly_on_wings(struct game *game, struct actor *craft, struct command command) {
    double effort = wings_fly(game, command);
    burn(game, craft, craft->kind->wings.burn * effort * TICK);
    aloft_leave_wake(game);
    return effort;
}

static void sound_changes(struct game *game, const struct flight *before) {
    if (game->flight.is_boosting && !before->is_boosting) {
        sound_play_named(game, "boost", NULL);
    }
    if (game->flight.spin != 0 && before->spin == 0) {
        sound_play_named(game, "roll", NULL);
    }
}

void craft_step(struct game *game, struct command command) {
    struct actor *craft = player_craft(game);
    struct flight before = game->flight;
    bool has_wings = craft->kind->has_wings;
    bool is_helped = has_wings && craft->fuel > 0 && !(command.buttons & COMMAND_RAW);
    craft->yaw = game->player.yaw;
    if (has_wings) {
        wings_boost(game, (command.buttons & COMMAND_BOOST) && craft->fuel > 0);
    }
    double effort =
        is_helped ? fly_on_wings(game, craft, command) : fly_on_thrust(game, craft, command);
    if (has_wings) {
        airframe_limit_roll(game, before.bank);
    }
    game->flight.landed &= effort == 0;
    if (!game->flight.landed) {
        move(game, craft, is_helped);
        meet_ground(game, craft, is_helped);
    } else if (ground_under(game, craft->position).is_pad) {
        craft->fuel = tc_min(FUEL_CAPACITY, craft->fuel + REFUELLING * TICK);
    }
    craft_seat_player(game);
    aloft_note_engine(game, effort);
    sound_changes(game, &before);
    missiles_meet_craft(game);
    if (command.buttons & COMMAND_FIRE) {
        fire_gun(game, craft);
    }
}
