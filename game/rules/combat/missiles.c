#include "rules/combat/missiles.h"

#include "rules/events.h"
#include "rules/player/wings.h"
#include "rules/view/particles.h"

static const double VEER = 0.6; /* sideways, against its speed */

bool missile_is_chasing(const struct game *game, const struct projectile *shot) {
    return shot->hostile && game->data->kinds[shot->kind].homing > 0;
}

static bool can_be_thrown_off(const struct game *game, const struct projectile *shot) {
    return player_has_wings(game) && missile_is_chasing(game, shot) &&
           tc_vec3_distance(shot->position, player_middle(&game->player)) <
               player_craft(game)->kind->wings.evades;
}

static bool is_taking_aim(const struct game *game, const struct actor *actor) {
    int missile = actor->kind->attack.projectile;
    return actor->state == ACTOR_ATTACKING && missile != TC_NONE &&
           game->data->kinds[missile].homing > 0;
}

enum threat missiles_threat(const struct game *game) {
    enum threat threat = THREAT_NONE;
    for (int i = 0; i < game->projectile_count; i++) {
        if (can_be_thrown_off(game, &game->projectiles[i])) {
            return THREAT_NEAR;
        }
        threat = missile_is_chasing(game, &game->projectiles[i]) ? THREAT_FIRED : threat;
    }
    for (int i = 0; threat == THREAT_NONE && i < game->actor_count; i++) {
        threat = is_taking_aim(game, &game->actors[i]) ? THREAT_AIMING : threat;
    }
    return threat;
}

/* From now on it is a stray shot of the player's, which may strike whoever fired it. */
static void throw_off(struct game *game, struct projectile *shot) {
    double speed = tc_vec3_length(shot->velocity);
    tc_vec3 heading = tc_vec3_unit(shot->velocity);
    tc_vec3 aside = tc_vec3_raised(tc_vec3_right(heading), 1);
    shot->velocity = tc_vec3_scaled(tc_vec3_unit(tc_vec3_moved(heading, aside, VEER)), speed);
    shot->hostile = false;
    particles_add(game, (struct puff){PARTICLE_SPARK, 20, shot->position, shot->velocity, 3, 0});
    sound_play_named(game, "evade", NULL);
}

void missiles_meet_craft(struct game *game) {
    static const int BEEP_TICKS[] = {[THREAT_AIMING] = 40, [THREAT_FIRED] = 24, [THREAT_NEAR] = 12};
    for (int i = 0; wings_are_rolling(&game->flight) && i < game->projectile_count; i++) {
        if (can_be_thrown_off(game, &game->projectiles[i])) {
            throw_off(game, &game->projectiles[i]);
        }
    }
    enum threat threat = missiles_threat(game);
    if (threat != THREAT_NONE && game->tally.ticks % BEEP_TICKS[threat] == 0) {
        sound_play_named(game, "missile_warning", NULL);
    }
}
