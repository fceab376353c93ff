#include "demos/fight.h"

#include "demos/controls.h"
#include "rules/combat/weapons.h"

static const double RANGE_ON_FOOT = 13;
static const double RANGE_ALOFT = 24;
static const double TOO_CLOSE = 2.5;
static const double STUBBORNNESS = 0.7; /* how much nearer the present foe seems */
static const double CHANCE_TO_SWERVE = 0.012;
enum { PATIENCE_TICKS = 240, TRUCE_TICKS = 180 };

static bool is_foe(const struct bot *bot, const struct actor *actor) {
    return actor_is_present(actor) && actor_is_mortal(actor) &&
           (actor->kind->type == KIND_ENEMY || actor->target != TC_NONE ||
            actor == bot->errand.actor);
}

/* From the air, scenery that is in the way is shot down. */
static const struct actor *pick_foe(const struct bot *bot) {
    const struct game *game = bot->game;
    tc_vec3 eye = player_eye(&game->player);
    const struct actor *foe = NULL;
    tc_trace_mode mode = player_is_aboard(game) ? TC_TRACE_SIGHT : TC_TRACE_SHOT;
    double nearest = player_is_aboard(game) ? RANGE_ALOFT : RANGE_ON_FOOT;
    for (int i = 0; i < game->actor_count; i++) {
        const struct actor *actor = &game->actors[i];
        tc_vec3 way = tc_vec3_minus(actor_middle(actor), eye);
        double distance = tc_vec3_length(way) * (actor == bot->foe ? STUBBORNNESS : 1);
        if (distance < nearest && is_foe(bot, actor) &&
            fabs(vec_pitch(way)) < bot->game->data->max_pitch &&
            line_is_clear(game, eye, actor_middle(actor), mode)) {
            foe = actor;
            nearest = distance;
        }
    }
    return foe;
}

/* The damage a second that would not be wasted. It does not set off a blast in its own face. */
static double worth_of_weapon(const struct game *game, const struct attack *attack,
                              const struct actor *foe) {
    const struct kind *missile =
        attack->projectile == TC_NONE ? NULL : &game->data->kinds[attack->projectile];
    double distance = tc_vec3_distance(game->player.body.position, foe->position);
    if (distance > attack->range || (missile && distance < 2 * missile->blast_radius)) {
        return 0;
    }
    double hits = tc_min(1, bearing(distance, foe->radius) / tc_max(attack->spread, 0.01));
    double damage =
        (attack->damage + (missile ? missile->blast_damage : 0)) * attack->pellets * hits;
    return tc_min(damage, foe->kind->health) / tc_max(attack->cooldown, TICK);
}

static uint8_t pick_weapon(const struct game *game, const struct actor *foe) {
    int chosen = TC_NONE;
    double best = 0;
    for (int i = 0; i < game->data->weapon_count; i++) {
        double worth = worth_of_weapon(game, &game->data->weapons[i].attack, foe);
        worth /= i == game->player.inventory.weapon ? STUBBORNNESS : 1;
        if (weapon_is_ready(game, i) && worth > best) {
            best = worth;
            chosen = i;
        }
    }
    return (uint8_t)(chosen + 1);
}

/* It leaves off for a while when its shots do nothing. */
static void mind_progress(struct bot *bot, const struct actor *foe) {
    bool same = foe && foe == bot->foe && foe->health == bot->foe_health;
    bot->futile_ticks = same ? bot->futile_ticks + 1 : 0;
    bot->foe = foe;
    bot->foe_health = foe ? foe->health : 0;
    count_down(&bot->truce_ticks);
    if (bot->futile_ticks > PATIENCE_TICKS) {
        bot->truce_ticks = TRUCE_TICKS;
    }
}

const struct actor *fight_shoot(struct bot *bot, struct command *command) {
    const struct game *game = bot->game;
    const struct actor *foe = bot->truce_ticks == 0 ? pick_foe(bot) : NULL;
    mind_progress(bot, foe);
    if (!foe) {
        return NULL;
    }
    double distance = tc_vec3_distance(game->player.body.position, foe->position);
    tc_vec3 drift = tc_vec3_flat(tc_vec3_minus(foe->velocity, game->player.body.velocity));
    double error =
        controls_aim(&game->player, tc_vec3_moved(actor_middle(foe), drift, 3 * TICK), command);
    command->weapon = pick_weapon(game, foe);
    if (error < bearing(distance, foe->radius) + (player_is_aboard(game) ? 5 : 1)) {
        command->buttons |= COMMAND_FIRE;
    }
    return foe;
}

static bool is_safe_to_go(const struct game *game, tc_vec3 way) {
    tc_vec3 from = game->player.body.position;
    tc_body body = {.size = game->info->body, .position = from};
    tc_contact contact = search_probe(game->level, &body, tc_vec3_scaled(tc_vec3_unit(way), 0.7));
    tc_vec3 feet = body.position;
    return !contact.hit_wall && contact.room.ground_mover == TC_NONE &&
           !survey_is_harmful(game, feet) &&
           tc_point_room(game->level, tc_vec3_raised(feet, 0.01)).ground_z >
               from.z - game->info->body.step;
}

void fight_dodge(struct bot *bot, const struct actor *foe, struct command *command) {
    const struct player *player = &bot->game->player;
    tc_vec3 to_foe = tc_vec3_flat(tc_vec3_minus(foe->position, player->body.position));
    tc_vec3 forward = tc_vec3_unit(to_foe);
    tc_vec3 aside = tc_vec3_scaled(tc_vec3_right(forward), bot->dodge * 0.7);
    bool can_sidestep = is_safe_to_go(bot->game, aside) &&
                        line_is_clear(bot->game, tc_vec3_plus(player_eye(player), aside),
                                      actor_middle(foe), TC_TRACE_SHOT);
    tc_vec3 way = can_sidestep ? aside : (tc_vec3){0};
    if (!can_sidestep || random_unit(&bot->random) < CHANCE_TO_SWERVE) {
        bot->dodge = -bot->dodge;
    }
    if (tc_vec3_length(to_foe) < TOO_CLOSE &&
        is_safe_to_go(bot->game, tc_vec3_minus(way, forward))) {
        way = tc_vec3_minus(way, forward);
    }
    controls_move(player, way, command);
}
