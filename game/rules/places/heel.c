#include "rules/places/heel.h"

static const double SLIP = 3.5;        /* units a second, times the sine of the slope */
static const double STANDING_GRIP = 8; /* degrees */

void heel_step(struct heel *heel) {
    if (!heel_is_set(heel)) {
        return;
    }
    heel->phase = angle_wrap(heel->phase + 360 * TICK / heel->period);
    if (heel->ticks_left > 0) {
        heel->angle = mix(heel->goal_angle, heel->angle, 1 - 1.0 / heel->ticks_left);
        heel->swell = mix(heel->goal_swell, heel->swell, 1 - 1.0 / heel->ticks_left);
        heel->ticks_left--;
    }
}

double heel_angle(const struct heel *heel) {
    return heel->angle + heel->swell * sine(heel->phase);
}

tc_vec3 heel_downhill(const struct heel *heel) {
    return tc_vec3_scaled(vec_of_yaw(heel->yaw), heel_angle(heel));
}

tc_vec3 heel_drift(const struct game *game, tc_vec3 wish) {
    tc_vec3 downhill = heel_downhill(&game->heel);
    double grip = tc_vec3_length(wish) > 0 ? 0 : STANDING_GRIP;
    double excess = sine(tc_vec3_length(downhill)) - sine(grip);
    return excess > 0 && !story_is_open(game)
               ? tc_vec3_scaled(tc_vec3_unit(downhill), SLIP * excess)
               : (tc_vec3){0};
}

/* Seen from the level, the true horizon rises on the downhill side. A level direction keeps its
 * part across the slope, and its part down the slope is turned up by the slope's angle. */
static tc_vec3 towards_horizon(tc_vec3 downhill, double yaw) {
    double angle = tc_vec3_length(downhill);
    tc_vec3 down = tc_vec3_unit(downhill);
    tc_vec3 way = vec_of_yaw(yaw);
    double part = tc_vec3_dot(way, down);
    return tc_vec3_raised(tc_vec3_moved(way, down, part * (cosine(angle) - 1)), part * sine(angle));
}

struct plumb heel_plumb(tc_vec3 downhill, double yaw) {
    if (tc_vec3_length(downhill) == 0) {
        return (struct plumb){.yaw = yaw};
    }
    tc_vec3 ahead = towards_horizon(downhill, yaw);
    tc_vec3 right = towards_horizon(downhill, yaw + 90);
    return (struct plumb){vec_yaw(ahead), vec_pitch(ahead),
                          bearing(cosine(tc_vec3_length(downhill)), right.z)};
}
