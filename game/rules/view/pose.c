#include "rules/view/pose.h"

#include "rules/player/walking.h"
#include "rules/view/aloft.h"

static const double LEAN_ROLL = 12; /* degrees */
static const double STRAFE_ROLL = 1.2;
static const double TURN_ROLL = 1.8;
static const double BRISK_TURN = 4; /* degrees a tick, for all of TURN_ROLL */
static const double DEATH_ROLL = 70;
static const double FALLING_SECONDS = 0.6;
static const double BOB_HEIGHT = 0.018;
static const double REEL_STIFFNESS = 70; /* a spring, which swings back once or twice */
static const double REEL_DAMPING = 7;
static const double JUMP = 1.5; /* units in a tick, beyond which the camera snaps */
/* The shares of a heel that the head makes up for, so that both the deck and the horizon lean. */
static const double HEEL_ROLL = 0.6;
static const double HEEL_PITCH = 0.2;

void pose_begin_tick(struct show *show) {
    show->last_pose = show->pose;
    show->pose.kick *= 0.85;
    show->eye_lag *= 0.8;
    show->reel_speed -= (show->reel * REEL_STIFFNESS + show->reel_speed * REEL_DAMPING) * TICK;
    show->reel += show->reel_speed * TICK;
    show->hurt = approach(show->hurt, 0, 2 * TICK);
    show->bonus = approach(show->bonus, 0, 3 * TICK);
    show->hit_marker = approach(show->hit_marker, 0, 5 * TICK);
    count_up(&show->shot_age);
    count_down(&show->nag_ticks);
    count_down(&show->lesson_ticks);
    count_down(&show->gauge.ticks);
    show->drift = 0;
}

static void pose_on_foot(struct game *game, struct command command) {
    const struct player *player = &game->player;
    struct show *show = &game->show;
    double eye = player->body.size.eye;
    double speed = tc_vec3_length(tc_vec3_flat(player->body.velocity)) /
                   (game->data->player_speed * game->info->pace * RUN_FACTOR);
    double turning = tc_clamp(command.turn / (BRISK_TURN * COMMAND_STEPS_PER_DEGREE), -1, 1);
    double fallen =
        game->phase == PHASE_DEAD ? tc_min(1, game->phase_age * TICK / FALLING_SECONDS) : 0;
    double headroom = (player->body.size.height - eye) / 2;
    show->pose.pace = mix(show->pose.pace, player->body.on_ground ? tc_min(speed, 1) : 0, 0.2);
    show->sway =
        mix(show->sway,
            axis_of(command.strafe) * STRAFE_ROLL + turning * show->pose.pace * TURN_ROLL, 0.12);
    show->eye_lag = tc_clamp(show->eye_lag, -eye / 2, tc_max(headroom, 0));
    show->pose.eye.z += show->eye_lag - fallen * fallen * eye * 0.45;
    show->pose.roll = show->reel - show->sway - player->lean / LEAN_REACH * LEAN_ROLL +
                      fallen * fallen * DEATH_ROLL;
    show->pose.bob = -BOB_HEIGHT * show->pose.pace * cosine(show->pose.stride * 360);
}

void pose_end_tick(struct game *game, struct command command) {
    struct show *show = &game->show;
    show->pose.eye = player_eye(&game->player);
    show->pose.yaw = game->player.yaw;
    show->pose.pitch = game->player.pitch;
    show->pose.downhill = heel_downhill(&game->heel);
    if (player_is_aboard(game)) {
        show->pose.roll = show->reel - game->flight.bank;
        show->pose.pace = show->pose.bob = 0;
        show->pose.nose = game->flight.nose;
        show->pose.bank = game->flight.bank;
    } else {
        show->pose.rush = 0;
        pose_on_foot(game, command);
    }
    show->pose.roll += game->direction.tilt;
    if (tc_vec3_distance(show->pose.eye, show->last_pose.eye) > JUMP) {
        show->last_pose = show->pose;
    }
}

void pose_snap(struct game *game) {
    pose_end_tick(game, (struct command){0});
    game->show.last_pose = game->show.pose;
    for (int i = 0; i < game->actor_count; i++) {
        game->actors[i].last_position = game->actors[i].position;
        game->actors[i].last_yaw = game->actors[i].yaw;
    }
    for (int i = 0; i < game->projectile_count; i++) {
        game->projectiles[i].last_position = game->projectiles[i].position;
    }
    for (int i = 0; i < game->info->mover_count; i++) {
        game->movers[i].last_position = game->movers[i].position;
    }
}

struct pose pose_between(const struct show *show, double between) {
    const struct pose *from = &show->last_pose;
    const struct pose *to = &show->pose;
    return (struct pose){
        .eye = tc_vec3_mixed(from->eye, to->eye, between),
        .yaw = angle_mix(from->yaw, to->yaw, between),
        .pitch = mix(from->pitch, to->pitch, between),
        .roll = angle_wrap(angle_mix(from->roll, to->roll, between)),
        .bob = mix(from->bob, to->bob, between),
        .kick = mix(from->kick, to->kick, between),
        .stride = mix(from->stride, to->stride, between),
        .pace = mix(from->pace, to->pace, between),
        .nose = mix(from->nose, to->nose, between),
        .bank = angle_wrap(angle_mix(from->bank, to->bank, between)),
        .downhill = tc_vec3_mixed(from->downhill, to->downhill, between),
        .rush = mix(from->rush, to->rush, between),
    };
}

/* A full roll cannot be scaled without a jump at the top, so with less tilt it swings out and back,
 * and with more it stays as it is. */
static double scale_roll(double roll, double tilt, bool flying) {
    if (flying && tilt >= 1) {
        return roll;
    }
    return tilt * (fabs(roll) > 90 ? (roll > 0 ? 180 : -180) - roll : roll);
}

bool pose_is_outside_craft(const struct game *game, const struct view_options *options) {
    return player_is_aboard(game) && (game->phase != PHASE_PLAYING || options->chases);
}

/* From behind and above, short of anything solid, and turned to leave room for a menu. */
static tc_camera parting_shot(const struct game *game, const struct view_options *options) {
    static const double BACK = 5, UP = 2.2;     /* radii of the craft */
    static const double ASIDE = -24, DIP = -10; /* degrees */
    const struct actor *craft = player_craft(game);
    tc_vec3 feet = aloft_fallen(game, craft, craft->position, options->between);
    tc_vec3 from = tc_vec3_raised(feet, craft->height);
    tc_vec3 to = tc_vec3_moved(tc_vec3_raised(feet, UP * craft->radius), vec_of_yaw(craft->yaw),
                               -BACK * craft->radius);
    double clear = 0.9 * tc_trace(game->level, from, to, TC_TRACE_SOLID).fraction;
    return (tc_camera){.position = tc_vec3_mixed(from, to, clear),
                       .yaw = craft->yaw + ASIDE,
                       .pitch = DIP,
                       .fov = options->fov};
}

struct plumb pose_heel(const struct game *game, const struct view_options *options, double yaw) {
    double share = player_is_aboard(game) ? 0 : options->tilt;
    struct plumb plumb = heel_plumb(pose_between(&game->show, options->between).downhill, yaw);
    return (struct plumb){yaw, plumb.pitch * HEEL_PITCH * share, plumb.roll * HEEL_ROLL * share};
}

tc_camera pose_camera(const struct game *game, const struct view_options *options) {
    if (player_is_aboard(game) && game->phase != PHASE_PLAYING) {
        return parting_shot(game, options);
    }
    struct pose pose = pose_between(&game->show, options->between);
    if (options->live && game->phase == PHASE_PLAYING) {
        pose.yaw =
            game->player.yaw + options->pending_turn - game->show.drift * (1 - options->between);
        pose.pitch = tc_clamp(game->player.pitch + options->pending_look, -game->data->max_pitch,
                              game->data->max_pitch);
    }
    struct plumb heel = pose_heel(game, options, pose.yaw);
    tc_camera camera = {
        .position = tc_vec3_raised(pose.eye, pose.bob * options->bob),
        .yaw = pose.yaw,
        .pitch =
            tc_clamp(pose.pitch + pose.kick * options->bob + heel.pitch, -STRAIGHT_UP, STRAIGHT_UP),
        .roll = scale_roll(pose.roll, options->tilt, player_is_aboard(game)) + heel.roll,
        .fov = aloft_widen(options->fov, &pose, options->bob),
    };
    return pose_is_outside_craft(game, options) ? aloft_chase(game, camera, &pose, options->tilt)
                                                : camera;
}
