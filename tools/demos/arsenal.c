#include "demos/arsenal.h"

#include "rules/actors/crowd.h"
#include "rules/combat/blows.h"
#include "rules/combat/weapons.h"

static const double THRIFT = 0.65;          /* what damage is worth that uses up ammunition */
static const double LOYALTY = 1.3;          /* to the weapon in hand */
static const double WORTH_OF_A_SHOVE = 2.2; /* against what is about to bite */
static const double BITING_DISTANCE = 3.5;
static const double SHARE_FOR_BYSTANDERS = 0.5;
static const double SAFE_BLAST_DISTANCE = 1.25; /* radii */

const struct kind *arsenal_missile(const struct game *game, const struct attack *attack) {
    return attack->projectile == TC_NONE ? NULL : &game->data->kinds[attack->projectile];
}

struct force arsenal_force(const struct game *game, const struct attack *attack) {
    const struct kind *missile = arsenal_missile(game, attack);
    return missile ? missile->force : attack->force;
}

/* The share that gets through the foe's armour, once that has opened if it does. */
static double penetration(const struct game *game, const struct attack *attack,
                          const struct actor *foe) {
    tc_vec3 way = tc_vec3_minus(foe->position, game->player.body.position);
    return foe->kind->armour.opens
               ? 1
               : armour_lets_through(foe, way, arsenal_force(game, attack).pierce);
}

/* Of the enemies other than the foe that stand so near to it. */
static double health_round(const struct game *game, const struct actor *foe, double reach) {
    struct crowd_search search = crowd_search(game, foe->position, reach);
    double health = 0;
    for (const struct actor *actor = crowd_next(&search); actor; actor = crowd_next(&search)) {
        if (actor != foe && actor->kind->type == KIND_ENEMY &&
            tc_vec3_distance(actor->position, foe->position) < reach + actor->radius) {
            health += actor->kind->health;
        }
    }
    return health;
}

/* What one shot would do that is not wasted. A slow one may miss what moves. */
static double useful_damage(const struct game *game, const struct attack *attack,
                            const struct actor *foe, double distance) {
    const struct kind *missile = arsenal_missile(game, attack);
    double blast = missile ? missile->blast_damage : 0;
    double hits = tc_min(1, bearing(distance, foe->radius) / tc_max(attack->spread, 0.01));
    double all = (attack->damage * penetration(game, attack, foe) + blast) * attack->pellets;
    double reach =
        blast > 0 ? missile->blast_radius : distance * sine(attack->spread) + 2 * foe->radius;
    double damage = tc_min(all * hits, foe->kind->health);
    if (blast > 0 || attack->pellets > 1) {
        damage += SHARE_FOR_BYSTANDERS *
                  tc_min(health_round(game, foe, reach), blast > 0 ? 3 * blast : all - damage);
    }
    double strays = missile && foe->kind->tactic != TACTIC_STAND
                        ? foe->kind->speed * distance / missile->speed
                        : 0;
    return damage * tc_min(1, (foe->radius + reach / 2) / tc_max(strays, 0.01));
}

/* The damage a second. It does not set off a blast in its own face. */
static double worth_of(const struct game *game, const struct weapon *weapon,
                       const struct actor *foe) {
    const struct attack *attack = &weapon->attack;
    const struct kind *missile = arsenal_missile(game, attack);
    double distance = tc_vec3_distance(game->player.body.position, foe->position);
    if (distance > attack->range ||
        (missile && distance < SAFE_BLAST_DISTANCE * missile->blast_radius)) {
        return 0;
    }
    double seconds = tc_max(attack->cooldown, TICK) + (missile ? distance / missile->speed : 0);
    bool shoves = attack->force.stagger > 0 && distance < BITING_DISTANCE &&
                  foe->kind->tactic == TACTIC_CHARGE;
    return useful_damage(game, attack, foe, distance) / seconds *
           (weapon->ammunition == TC_NONE ? 1 : THRIFT) * (shoves ? WORTH_OF_A_SHOVE : 1);
}

int arsenal_pick(const struct game *game, const struct actor *foe) {
    int chosen = TC_NONE;
    double best = 0;
    for (int i = 0; i < game->data->weapon_count; i++) {
        double worth = worth_of(game, &game->data->weapons[i], foe) *
                       (i == game->player.inventory.weapon ? LOYALTY : 1);
        if (weapon_is_ready(game, i) && worth > best) {
            best = worth;
            chosen = i;
        }
    }
    return chosen;
}
