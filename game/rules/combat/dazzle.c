#include "rules/combat/dazzle.h"

/* The looks of lights are no part of play, so these do not follow them. */
static const double HALF_BEAM = 18;    /* degrees */
static const double FLARE_SHARE = 0.5; /* of the torch's reach */

bool torch_is_on(const struct game *game) {
    const struct torch *torch = &game->data->torch;
    bool is_switched = game->player.buttons & COMMAND_TORCH;
    return torch->gleam.radius > 0 && torch->starts_on != is_switched && !player_is_aboard(game);
}

static bool shines_on(const struct game *game, tc_vec3 from, double reach,
                      const struct actor *enemy) {
    return tc_vec3_distance(from, actor_middle(enemy)) < reach &&
           line_is_clear(game, from, actor_middle(enemy), TC_TRACE_SIGHT);
}

static bool is_in_beam(const struct game *game, const struct actor *enemy) {
    const struct player *player = &game->player;
    tc_vec3 way = tc_vec3_minus(actor_middle(enemy), player_eye(player));
    double half_angle = HALF_BEAM + bearing(tc_vec3_length(way), enemy->radius);
    return torch_is_on(game) &&
           tc_vec3_dot(tc_vec3_unit(way), vec_of_angles(player->yaw, player->pitch)) >
               cosine(half_angle) &&
           shines_on(game, player_eye(player), enemy->kind->dazzle, enemy);
}

bool dazzle_holds(const struct game *game, const struct actor *enemy) {
    if (enemy->kind->dazzle == 0) {
        return false;
    }
    for (int i = 0; i < game->projectile_count; i++) {
        const struct projectile *shot = &game->projectiles[i];
        if (shot->is_spent &&
            shines_on(game, shot->position, FLARE_SHARE * enemy->kind->dazzle, enemy)) {
            return true;
        }
    }
    return is_in_beam(game, enemy);
}
