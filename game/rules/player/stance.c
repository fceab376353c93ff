#include "rules/player/stance.h"

#include "rules/events.h"

static const double CROUCHING_SECONDS = 0.15;
static const double CROUCHED_PACE = 0.5;

tc_body_size stance_size(const struct game *game, double crouch) {
    tc_body_size size = game->info->body;
    double share = 1 - crouch * (1 - game->data->crouch_share);
    size.height *= share;
    size.eye *= share;
    return size;
}

/* A step takes gravity off before it moves, which costs half a step's worth of speed. */
double jump_speed(double height, double step_seconds) {
    return sqrt(2 * GRAVITY * height) + GRAVITY * step_seconds / 2;
}

static void crouch_towards(struct game *game, double wanted) {
    struct player *player = &game->player;
    double crouch = approach(player->crouch, wanted, TICK / CROUCHING_SECONDS);
    tc_body_size size = stance_size(game, crouch);
    tc_vec3 feet = player->body.position;
    if (crouch > player->crouch ||
        tc_body_room(game->level, &size, feet).ceiling_z >= feet.z + size.height) {
        player->crouch = crouch;
        player->body.size = size;
    }
}

void stance_step(struct game *game, struct command command) {
    struct player *player = &game->player;
    bool crouches = game->data->crouch_share < 1 && (command.buttons & COMMAND_DESCEND);
    if (player->crouch != crouches && game->phase == PHASE_PLAYING) {
        crouch_towards(game, crouches);
    }
    if (game->data->jump_height > 0 && (command.buttons & COMMAND_CLIMB) &&
        player->body.on_ground) {
        player->body.velocity.z = jump_speed(game->data->jump_height, TICK);
        player->body.on_ground = false;
        sound_play_named(game, "jump", NULL);
    }
}

double stance_pace(const struct player *player) {
    return player->body.on_ground ? 1 - player->crouch * (1 - CROUCHED_PACE) : 1;
}
