#include "demos/controls.h"

static const double TURN_SHARE = 0.22; /* of the angle that is left, each tick */
static const double FASTEST_TURN = 6;  /* degrees a tick */
enum { TAP_TICKS = 16 };

static int16_t swing(double *degrees) {
    double step = tc_clamp(*degrees * TURN_SHARE, -FASTEST_TURN, FASTEST_TURN);
    *degrees -= step;
    return command_take_angle(&step);
}

double controls_aim(const struct player *player, tc_vec3 point, struct command *command) {
    tc_vec3 way = tc_vec3_minus(point, player_eye(player));
    double across = angle_wrap(vec_yaw(way) - player->yaw);
    double up = vec_pitch(way) - player->pitch;
    command->turn = swing(&across);
    command->look = swing(&up);
    return tc_max(fabs(across), fabs(up));
}

void controls_move(const struct player *player, tc_vec3 way, struct command *command) {
    tc_vec3 forward = vec_of_yaw(player->yaw + (double)command->turn / COMMAND_STEPS_PER_DEGREE);
    tc_vec3 push = tc_vec3_scaled(tc_vec3_limited(tc_vec3_flat(way), 1), COMMAND_FULL);
    command->forward = (int8_t)tc_vec3_dot(push, forward);
    command->strafe = (int8_t)tc_vec3_dot(push, tc_vec3_right(forward));
}

void controls_tap_use(const struct game *game, struct command *command) {
    if (game->tally.ticks % TAP_TICKS == 0) {
        command->buttons |= COMMAND_USE;
    }
}
