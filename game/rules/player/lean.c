#include "rules/player/lean.h"

#include "rules/player/walking.h"

static const double LEAN_SPEED = 2.6;   /* units a second */
static const double PEEK_WEARS_OFF = 3; /* times as fast as it is used up */

/* The head goes out in hops no longer than its radius, so that it cannot pass a thin wall. */
static double room_to_lean(const struct game *game, double lean) {
    const struct player *player = &game->player;
    double radius = player->body.size.radius / 2;
    tc_body_size head = {.radius = radius, .height = 0.02, .step = 0.001};
    tc_vec3 neck = tc_vec3_raised(player->body.position, player->body.size.eye - head.height);
    tc_vec3 right = vec_of_yaw(player->yaw + 90);
    double reached = 0;
    while (reached != lean) {
        double next = approach(reached, lean, tc_clamp(radius, 0.01, LEAN_SPEED * TICK));
        if (!tc_body_fits(game->level, &head, tc_vec3_moved(neck, right, next))) {
            break;
        }
        reached = next;
    }
    return reached;
}

void lean_step(struct game *game, struct command command) {
    struct player *player = &game->player;
    player->lean = room_to_lean(
        game, approach(player->lean, axis_of(command.lean) * LEAN_REACH, LEAN_SPEED * TICK));
    bool is_out = fabs(player->lean) > LEAN_REACH / 2;
    player->peek =
        (int)tc_clamp(player->peek + (is_out ? 1 : -PEEK_WEARS_OFF), 0, ticks_of(game->data->peek));
}

bool lean_is_peek(const struct game *game) {
    return game->player.lean != 0 && game->player.peek < ticks_of(game->data->peek);
}
