#include "rules/status.h"

#include <stdlib.h>

#include "rules/combat/missiles.h"
#include "rules/combat/weapons.h"
#include "rules/data/data_values.h"
#include "rules/places/heel.h"
#include "rules/places/objectives.h"
#include "rules/player/craft.h"
#include "rules/player/hull.h"
#include "rules/player/use.h"
#include "rules/player/wings.h"
#include "script/scripts.h"

static const double LONGEST_FIRING_SHOW = 0.6; /* seconds */

static int weapon_frame(const struct game *game) {
    if (game->player.inventory.weapon == TC_NONE) {
        return 0;
    }
    const struct weapon *weapon = &game->data->weapons[game->player.inventory.weapon];
    int ticks = ticks_of(tc_clamp(weapon->attack.cooldown * 0.85, TICK, LONGEST_FIRING_SHOW));
    int age = game->show.shot_age;
    return age < ticks && weapon->frames > 1 ? 1 + age * (weapon->frames - 1) / ticks : 0;
}

static double weapon_lowered(const struct game *game) {
    if (player_is_aboard(game)) {
        return 1;
    }
    int ticks = game->phase == PHASE_DEAD ? game->phase_age : game->player.raising;
    return tc_min(1, (double)ticks / RAISING_TICKS);
}

struct flight_status flight_status_of(const struct game *game) {
    const struct actor *craft = player_craft(game);
    if (!craft) {
        return (struct flight_status){0};
    }
    struct ground ground = ground_under(game, craft->position);
    return (struct flight_status){
        .aboard = true,
        .landed = game->flight.landed,
        .over_pad = ground_is_safe(ground),
        .slow_enough = craft_is_slow_enough(craft),
        .engine = game->phase == PHASE_PLAYING ? game->show.engine : 0,
        .fuel = craft->fuel / FUEL_CAPACITY,
        .hull = (double)craft->health / craft->kind->health,
        .height = tc_clamp(craft->position.z - ground.z, 0, MAX_AMOUNT),
        .speed = tc_vec3_length(craft->velocity),
        .engine_pitch = game->show.engine_pitch,
        .nose = game->flight.nose,
        .bank = game->flight.bank,
        .has_wings = craft->kind->has_wings,
        .is_boosting = game->flight.is_boosting,
        .is_rolling = wings_are_rolling(&game->flight),
        .is_on_edge = abs(game->flight.lean_ticks) == LONGEST_TAP && game->flight.spin == 0,
        .can_boost = craft->kind->has_wings && craft->kind->wings.boost_seconds > 0,
        .boost = 1 - game->flight.boost_spent,
        .threat = missiles_threat(game),
    };
}

static struct wound_status wound_status_of(const struct game *game, struct wound wound) {
    tc_vec3 way = tc_vec3_minus(wound.from, game->player.body.position);
    return (struct wound_status){tc_max(0, wound.end - game->tally.ticks) / WOUND_TICKS,
                                 angle_wrap(vec_yaw(way) - game->player.yaw)};
}

struct game_status game_status_of(const struct game *game) {
    struct game_status status = {
        .phase = game->phase,
        .phase_seconds = game->phase_age * TICK,
        .difficulty = game->difficulty,
        .level_number = game->level_number,
        .inventory = game->player.inventory,
        .keys = game->player.keys,
        .tally = game->tally,
        .totals = tally_plus(game->earlier, game->tally),
        .eye = player_eye(&game->player),
        .yaw = game->player.yaw,
        .weapon_frame = weapon_frame(game),
        .weapon_lowered = weapon_lowered(game),
        .hurt = game->show.hurt,
        .bonus = game->show.bonus,
        .hit_marker = game->show.hit_marker,
        .hit = game->show.hit,
        .torch_switched = game->player.buttons & COMMAND_TORCH,
        .shows_first_steps = game->level_number == game->data->first_steps_level,
        .can_jump = game->data->jump_height > 0,
        .can_crouch = game->data->crouch_share < 1,
        .heels = heel_is_set(&game->heel),
        .downhill = heel_downhill(&game->heel),
        .flight = flight_status_of(game),
        .objective = objective_of(game),
        .hint = game->phase == PHASE_PLAYING ? use_hint(game) : NULL,
        .lesson = game->show.lesson_ticks > 0 ? &game->show.lesson : NULL,
        .gauge = game->show.gauge.ticks > 0 ? &game->show.gauge : NULL,
    };
    for (int i = 0; i < MAX_WOUNDS; i++) {
        status.wounds[i] = wound_status_of(game, game->show.wounds[i]);
    }
    return status;
}

int game_count_of(const struct game *game, const char *item) {
    int sort = data_find(game->data, NAMES_AMMUNITION, item);
    return sort != TC_NONE ? game->player.inventory.ammunition[sort] : scripts_count(game, item);
}

int game_count_spent(const struct game *game, int kind) {
    int count = 0;
    for (int i = 0; i < game->actor_count; i++) {
        const struct actor *actor = &game->actors[i];
        count += actor->kind == &game->data->kinds[kind] && actor->state >= ACTOR_USED;
    }
    return count;
}

bool game_next_landmark(const struct game *game, int *cursor, struct landmark *landmark) {
    enum {
        MARKED =
            1 << KIND_KEY | 1 << KIND_SWITCH | 1 << KIND_EXIT | 1 << KIND_CRAFT | 1 << KIND_GOAL
    };
    while (*cursor < game->actor_count) {
        const struct actor *actor = &game->actors[(*cursor)++];
        if ((MARKED >> actor->kind->type & 1) && actor->state == ACTOR_IDLE &&
            actor != player_craft(game)) {
            *landmark = (struct landmark){actor->kind, actor->position};
            return true;
        }
    }
    return false;
}

bool game_next_blip(const struct game *game, int *cursor, struct blip *blip) {
    while (*cursor < game->actor_count) {
        const struct actor *actor = &game->actors[(*cursor)++];
        enum kind_type type = actor->kind->type;
        if (actor_is_present(actor) && (type == KIND_ENEMY || type == KIND_PICKUP)) {
            *blip = (struct blip){type == KIND_ENEMY ? BLIP_ENEMY : BLIP_SUPPLY, actor->position};
            return true;
        }
    }
    while (*cursor < game->actor_count + game->projectile_count) {
        const struct projectile *shot = &game->projectiles[(*cursor)++ - game->actor_count];
        if (missile_is_chasing(game, shot)) {
            *blip = (struct blip){BLIP_MISSILE, shot->position};
            return true;
        }
    }
    return false;
}
