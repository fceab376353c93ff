#include "demos/fight.h"

#include "demos/arsenal.h"
#include "demos/controls.h"
#include "rules/combat/weapons.h"

static const double RANGE_ON_FOOT = 13;
static const double RANGE_ALOFT = 24;
static const double TOO_CLOSE = 2.5;
static const double FLANKING_DISTANCE = 1.8;
static const double STUBBORNNESS = 0.7; /* how much nearer the present foe seems */
static const double CHANCE_TO_SWERVE = 0.012;
enum { PATIENCE_TICKS = 240, TRUCE_TICKS = 180 };

static bool is_foe(const struct bot *bot, const struct actor *actor) {
    return actor_is_present(actor) && actor_is_mortal(actor) &&
           (actor->kind->type == KIND_ENEMY || actor->target != TC_NONE ||
            actor == bot->errand.actor);
}

/* From the air, scenery that is in the way is shot down. */
bool fight_can_shoot(const struct game *game, tc_vec3 eye, const struct actor *foe) {
    return fabs(vec_pitch(tc_vec3_minus(actor_middle(foe), eye))) < game->data->max_pitch &&
           line_is_clear(game, eye, actor_middle(foe),
                         player_is_aboard(game) ? TC_TRACE_SIGHT : TC_TRACE_SHOT);
}

/* It answers fire from any distance. */
static double range_for(const struct game *game, const struct actor *foe) {
    double usual = player_is_aboard(game) ? RANGE_ALOFT : RANGE_ON_FOOT;
    bool threatens = foe->sees_player && foe->kind->armed && !player_is_aboard(game);
    return threatens ? tc_max(usual, foe->kind->attack.range + 1) : usual;
}

static const struct actor *pick_foe(const struct bot *bot) {
    const struct game *game = bot->game;
    tc_vec3 eye = player_eye(&game->player);
    const struct actor *foe = NULL;
    double nearest = INFINITY;
    for (int i = 0; i < game->actor_count; i++) {
        const struct actor *actor = &game->actors[i];
        tc_vec3 way = tc_vec3_minus(actor_middle(actor), eye);
        double distance = tc_vec3_length(way) * (actor == bot->foe ? STUBBORNNESS : 1);
        if (distance < nearest && is_foe(bot, actor) && distance < range_for(game, actor) &&
            fight_can_shoot(game, eye, actor)) {
            foe = actor;
            nearest = distance;
        }
    }
    return foe;
}

/* Null in a craft, and with empty hands. */
static const struct attack *attack_in_hand(const struct game *game) {
    int weapon = game->player.inventory.weapon;
    return weapon == TC_NONE || player_is_aboard(game) ? NULL : &game->data->weapons[weapon].attack;
}

tc_vec3 fight_aim_for(const struct game *game, tc_vec3 point, tc_vec3 velocity) {
    const struct attack *attack = attack_in_hand(game);
    const struct kind *missile = attack ? arsenal_missile(game, attack) : NULL;
    if (!missile) {
        return point;
    }
    double seconds = tc_vec3_distance(player_eye(&game->player), point) / missile->speed;
    return tc_vec3_raised(tc_vec3_moved(point, tc_vec3_flat(velocity), seconds / 2),
                          missile->gravity * seconds * seconds / 2);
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
    const struct actor *foe =
        bot->truce_ticks == 0 && bot->manner != MANNER_IGNORE ? pick_foe(bot) : NULL;
    mind_progress(bot, foe);
    if (!foe) {
        return NULL;
    }
    double distance = tc_vec3_distance(game->player.body.position, foe->position);
    tc_vec3 drift = tc_vec3_flat(tc_vec3_minus(foe->velocity, game->player.body.velocity));
    tc_vec3 aim =
        fight_aim_for(game, tc_vec3_moved(actor_middle(foe), drift, 3 * TICK), foe->velocity);
    double error = controls_aim(&game->player, aim, command);
    int weapon = weapon_is_ready(game, bot->weapon) ? bot->weapon : arsenal_pick(game, foe);
    command->weapon = (uint8_t)(weapon + 1);
    if ((weapon != TC_NONE || player_is_aboard(game)) &&
        error < bearing(distance, foe->radius) + (player_is_aboard(game) ? 5 : 1)) {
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

static bool must_flank(const struct game *game, const struct actor *foe) {
    const struct attack *attack = attack_in_hand(game);
    return attack && foe->kind->turn_speed < BRISK_TURN_SPEED && foe->kind->armour.arc < 360 &&
           foe->kind->armour.stops > 0 && arsenal_force(game, attack).pierce < 1;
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
    bool flanks = must_flank(bot->game, foe);
    if (!can_sidestep || (!flanks && random_unit(&bot->random) < CHANCE_TO_SWERVE)) {
        bot->dodge = -bot->dodge;
    }
    double closing = tc_vec3_length(to_foe) < TOO_CLOSE ? -1 : 0;
    if (flanks) {
        way = tc_vec3_unit(way);
        closing = tc_clamp(tc_vec3_length(to_foe) - FLANKING_DISTANCE, -1, 1);
        command->buttons |= COMMAND_RUN;
    }
    if (closing != 0 && is_safe_to_go(bot->game, tc_vec3_moved(way, forward, closing))) {
        way = tc_vec3_moved(way, forward, closing);
    }
    controls_move(player, way, command);
}
