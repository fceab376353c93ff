#include "rules/places/things.h"

#include "rules/combat/damage.h"
#include "rules/combat/weapons.h"
#include "rules/events.h"
#include "rules/places/storeys.h"
#include "script/scripts.h"

static const double AMMUNITION_FOUND[DIFFICULTY_COUNT] = {1.5, 1, 1};
static const double GRASP = 0.15;       /* beyond touching */
static const double AT_THE_EDGE = 0.01; /* of a niche, a thing is in it */

void level_finish(struct game *game) {
    if (game->phase == PHASE_PLAYING) {
        game->phase = PHASE_FINISHED;
        game->phase_age = 0;
        sound_play_named(game, "exit", NULL);
    }
}

void thing_play_use(struct game *game, const struct actor *actor, const char *fallback) {
    int own = actor->kind->sounds[CRY_USE];
    sound_play(game, own != TC_NONE ? own : game_data_find_sound(game->data, fallback), NULL);
}

static bool gives_new_weapon(const struct game *game, const struct kind *kind) {
    return kind->gives_weapon != TC_NONE &&
           !(game->player.inventory.weapons >> kind->gives_weapon & 1);
}

/* A pickup that gives nothing is treasure, and always taken. */
bool pickup_is_wanted(const struct game *game, const struct kind *kind) {
    const struct inventory *inventory = &game->player.inventory;
    const struct actor *craft = player_craft(game);
    bool hurt =
        craft ? craft->health < craft->kind->health : inventory->health < game->data->player_health;
    bool gives = kind->gives_health > 0 || kind->gives_fuel > 0 || kind->gives_weapon != TC_NONE;
    bool wanted = (kind->gives_health > 0 && hurt) || gives_new_weapon(game, kind) ||
                  (kind->gives_fuel > 0 && craft && craft->fuel < FUEL_CAPACITY);
    for (int i = 0; i < game->data->ammunition_count; i++) {
        gives |= kind->gives_ammunition[i] > 0;
        wanted |= kind->gives_ammunition[i] > 0 &&
                  inventory->ammunition[i] < game->data->ammunition[i].most;
    }
    return wanted || !gives;
}

static void top_up(int *amount, double gift, int most) {
    *amount = (int)tc_min(*amount + gift, most);
}

static void give(struct game *game, const struct kind *kind) {
    struct inventory *inventory = &game->player.inventory;
    struct actor *craft = player_craft(game);
    if (craft) {
        top_up(&craft->health, kind->gives_health, craft->kind->health);
        craft->fuel = tc_min(craft->fuel + kind->gives_fuel, FUEL_CAPACITY);
    } else {
        top_up(&inventory->health, kind->gives_health, game->data->player_health);
    }
    for (int i = 0; i < game->data->ammunition_count; i++) {
        top_up(&inventory->ammunition[i],
               kind->gives_ammunition[i] * AMMUNITION_FOUND[game->difficulty],
               game->data->ammunition[i].most);
    }
    if (gives_new_weapon(game, kind)) {
        inventory->weapons |= 1 << kind->gives_weapon;
        weapon_take_up(game, kind->gives_weapon);
    }
    if (kind->type == KIND_KEY) {
        game->player.keys |= 1 << kind->key;
    }
}

static void take(struct game *game, struct actor *actor) {
    give(game, actor->kind);
    actor_enter(actor, ACTOR_GONE);
    game->tally.items += actor->thing != NULL;
    game->show.bonus = 1;
    scripts_tell(game, (struct happening){HAPPENING_PICKUP, actor, 0});
    message_show(game, "%s", actor->kind->title);
    thing_play_use(game, actor, actor->kind->type == KIND_KEY ? "key" : "pickup");
    actor_set_off(game, actor);
}

/* Where a hand goes for it. One that is taller than its niche is taken by the part that shows. */
static tc_vec3 grip_of(const tc_level *level, const struct actor *actor, double eye) {
    double height = tc_min(actor->height / 2, eye);
    double headroom =
        tc_body_room(level, &(tc_body_size){.radius = AT_THE_EDGE}, actor->position).ceiling_z -
        actor->position.z;
    return tc_vec3_raised(actor->position,
                          headroom > 0 && headroom < height ? headroom / 2 : height);
}

bool thing_is_touched(const tc_level *level, const struct player *player,
                      const struct actor *actor) {
    const tc_body *body = &player->body;
    double reach = actor->radius + body->size.radius + GRASP;
    tc_vec3 offset = tc_vec3_minus(actor->position, body->position);
    if (tc_vec3_dot(tc_vec3_flat(offset), offset) >= reach * reach ||
        offset.z >= body->size.height + GRASP || -offset.z >= actor->height + GRASP) {
        return false;
    }
    if (actor->kind->type == KIND_TRIGGER) {
        return player->craft != TC_NONE ||
               !floor_lies_between(level, player_middle(player), actor->position);
    }
    return !tc_trace(level, player_eye(player), grip_of(level, actor, body->size.eye),
                     TC_TRACE_SOLID)
                .hit;
}

bool thing_is_instant(const struct actor *actor) {
    enum kind_type type = actor->kind->type;
    return (type == KIND_TRIGGER || type == KIND_EXIT) && actor->thing && actor->thing->instant;
}

static bool is_met(const struct game *game, const struct actor *actor) {
    return thing_is_instant(actor) ? !actor->locked
                                   : thing_is_touched(game->level, &game->player, actor);
}

void thing_meet_player(struct game *game, struct actor *actor) {
    enum kind_type type = actor->kind->type;
    bool is_item = type == KIND_PICKUP || type == KIND_KEY;
    if (game->phase != PHASE_PLAYING || !(is_item || type == KIND_TRIGGER || type == KIND_EXIT) ||
        !is_met(game, actor)) {
        return;
    }
    if (is_item && pickup_is_wanted(game, actor->kind)) {
        take(game, actor);
    } else if (type == KIND_TRIGGER && !actor->locked) {
        actor_enter(actor, ACTOR_GONE);
        sound_play(game, actor->kind->sounds[CRY_USE], NULL);
        actor_set_off(game, actor);
    } else if (type == KIND_EXIT && actor->locked) {
        refusal_show(game, "The exit is not open yet", "");
    } else if (type == KIND_EXIT) {
        level_finish(game);
    }
}
