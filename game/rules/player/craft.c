#include "rules/player/craft.h"

#include "rules/actors/crowd.h"
#include "rules/combat/damage.h"
#include "rules/combat/shots.h"
#include "rules/events.h"
#include "rules/places/storeys.h"
#include "rules/places/things.h"
#include "rules/player/hull.h"
#include "rules/player/pilot.h"
#include "rules/player/walking.h"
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
static const double HIGHEST_ALTITUDE = 52;         /* over Lander's zero */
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

static enum engine run_engine(struct game *game, struct actor *craft, struct command command) {
    enum engine engine = pilot_steer(game, command);
    if (craft->fuel == 0 ||
        craft->position.z > zero_altitude(game, craft->position) + HIGHEST_ALTITUDE) {
        engine = ENGINE_OFF;
    }
    burn(game, craft, engines[engine].burn * TICK);
    game->show.engine = mix(game->show.engine, (double)engine / ENGINE_FULL, 0.1);
    return engine;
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

static void move(struct game *game, struct actor *craft, tc_vec3 thrust) {
    craft->velocity =
        tc_vec3_moved(tc_vec3_scaled(craft->velocity, 1 - CRAFT_DRAG * TICK), thrust, TICK);
    craft->velocity.z -= CRAFT_GRAVITY * TICK;
    craft_seat_player(game);
    craft->velocity = crowd_avoid(game, &game->player.body, craft);
    feel_ahead(game, craft, tc_vec3_flat(craft->velocity), craft->radius);
    feel_ahead(game, craft, (tc_vec3){0, 0, tc_max(0, craft->velocity.z)}, craft->height / 2);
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
        } else {
            level_finish(game);
        }
    }
}

static const char *cause_of_crash(struct ground ground) {
    if (!ground.is_pad && !ground.is_built) {
        return "only a pad or a built floor is safe to land on";
    }
    return ground.is_steep ? "that slope is too steep to land on" : "come down slowly and upright";
}

static void meet_ground(struct game *game, struct actor *craft, const struct attitude *attitude) {
    struct ground ground = ground_under(game, craft->position);
    bool down = craft->position.z < ground.z;
    if (down && (ground.is_pad || ground.is_built) && !ground.is_steep &&
        craft_is_slow_enough(craft) && attitude->roof.z > UPRIGHT) {
        touch_down(game, craft, ground.z);
    } else if ((down && ground.is_built) || hull_is_under_landscape(game, craft, attitude)) {
        craft->position.z = tc_max(craft->position.z, ground.z);
        message_show(game, "Crashed: %s", cause_of_crash(ground));
        player_kill(game);
    }
}

void craft_step(struct game *game, struct command command) {
    struct actor *craft = player_craft(game);
    craft->yaw = game->player.yaw;
    enum engine engine = run_engine(game, craft, command);
    struct attitude attitude = attitude_of(craft->yaw, &game->flight);
    game->flight.landed &= engine == ENGINE_OFF;
    if (!game->flight.landed) {
        blow_exhaust(game, craft, attitude.roof, engines[engine].exhaust);
        move(game, craft, tc_vec3_scaled(attitude.roof, engines[engine].thrust));
        meet_ground(game, craft, &attitude);
    } else if (ground_under(game, craft->position).is_pad) {
        craft->fuel = tc_min(FUEL_CAPACITY, craft->fuel + REFUELLING * TICK);
    }
    craft_seat_player(game);
    if (command.buttons & COMMAND_FIRE) {
        fire_gun(game, craft);
    }
}
