#include "rules/view/aloft.h"

#include "rules/player/hull.h"
#include "rules/player/wings.h"
#include "rules/view/particles.h"

static const double ENGINE_EASE = 0.1, RUSH_EASE = 0.08; /* shares, a tick */

/* 0 in a hover, 1 at cruising speed and 2 at that of the boost. */
static double rush_of(const struct actor *craft) {
    static const double MOST = 2.4;
    const struct wings *wings = &craft->kind->wings;
    double speed = tc_vec3_length(craft->velocity);
    double over = (speed - wings->speed) / tc_max(wings->boost - wings->speed, wings->speed / 2);
    return speed < wings->speed ? speed / wings->speed : tc_min(1 + over, MOST);
}

void aloft_note_engine(struct game *game, double effort) {
    static const double LOWEST = 0.6, FOR_EFFORT = 0.3, FOR_RUSH = 0.2, FOR_BOOST = 0.2;
    struct show *show = &game->show;
    show->engine = mix(show->engine, effort, ENGINE_EASE);
    if (!player_has_wings(game)) {
        show->engine_pitch = 1;
        return;
    }
    show->pose.rush = mix(show->pose.rush, rush_of(player_craft(game)), RUSH_EASE);
    double pitch = LOWEST + FOR_EFFORT * effort + FOR_RUSH * show->pose.rush +
                   FOR_BOOST * game->flight.is_boosting;
    show->engine_pitch = mix(tc_max(show->engine_pitch, LOWEST), pitch, ENGINE_EASE);
}

/* The spray is thrown up ahead, or the pilot would never see it. */
void aloft_leave_wake(struct game *game) {
    static const double SPRAY_HEIGHT = 2.5, SPRAY_LEAD = 0.3, SPRAY_RISE = 3.2, JET_SHARE = 0.8;
    const struct actor *craft = player_craft(game);
    struct attitude axes = attitude_of(craft->yaw, &game->flight);
    double side = game->tally.ticks % 2 ? 1 : -1;
    double wing = side * craft->kind->wings.span / 2;
    if (game->flight.is_boosting) {
        tc_vec3 jet = tc_vec3_moved(actor_middle(craft), axes.side, wing / 2);
        particles_add(game, (struct puff){PARTICLE_EXHAUST, 2,
                                          tc_vec3_moved(jet, axes.nose, -craft->radius),
                                          tc_vec3_scaled(craft->velocity, JET_SHARE), 1.5, 0});
    }
    tc_vec3 course = tc_vec3_flat(craft->velocity);
    tc_vec3 right = vec_of_yaw(craft->yaw + 90);
    tc_vec3 foot = tc_vec3_moved(tc_vec3_moved(craft->position, course, SPRAY_LEAD), right, wing);
    foot.z = tc_landscape_height(game->level, foot.x, foot.y);
    if (craft->position.z - foot.z < SPRAY_HEIGHT &&
        tc_landscape_is_sea(game->level, foot.x, foot.y)) {
        tc_vec3 thrown = tc_vec3_moved(tc_vec3_scaled(course, SPRAY_LEAD), right, side);
        particles_add(game, (struct puff){PARTICLE_SPRAY, 3, foot,
                                          tc_vec3_raised(thrown, SPRAY_RISE), 1.6, 0});
    }
}

/* It leans with the craft but does not go round with it, and swings wide in a turn. */
tc_camera aloft_chase(const struct game *game, tc_camera pilot, const struct pose *pose,
                      double tilt) {
    static const double BACK = 3.6, BACK_FOR_RUSH = 0.35, UP = 1.05, SWING = 0.5; /* radii */
    static const double MOST_ROLL = 24, CONVERGENCE = 40, SHORT_OF_WALLS = 0.85;
    double radius = player_craft(game)->radius;
    double lean = sine(pose->bank);
    tc_vec3 place = tc_vec3_moved(pilot.position, vec_of_angles(pilot.yaw, pilot.pitch),
                                  -(BACK + BACK_FOR_RUSH * pose->rush) * radius);
    place = tc_vec3_moved(place, vec_of_angles(pilot.yaw, pilot.pitch + 90), UP * radius);
    place = tc_vec3_moved(place, vec_of_yaw(pilot.yaw + 90),
                          SWING * radius * lean * cosine(pose->bank));
    tc_vec3 aim = tc_vec3_moved(pilot.position, vec_of_angles(pilot.yaw, pilot.pitch), CONVERGENCE);
    double clear = tc_trace(game->level, pilot.position, place, TC_TRACE_SIGHT).fraction;
    tc_camera chase = pilot;
    chase.position = tc_vec3_mixed(pilot.position, place, SHORT_OF_WALLS * clear);
    chase.yaw = vec_yaw(tc_vec3_minus(aim, chase.position));
    chase.pitch = vec_pitch(tc_vec3_minus(aim, chase.position));
    chase.roll = tilt * (game->show.reel - MOST_ROLL * lean);
    return chase;
}

double aloft_widen(double fov, const struct pose *pose, double strength) {
    static const double SHARE = 0.045; /* of what is left to 180 degrees, at cruising speed */
    return fov > 0 ? fov + (180 - fov) * SHARE * pose->rush * pose->rush * tc_min(strength, 1) : 0;
}

static double nearest_repeat(double offset, double period) {
    return offset - period * floor(offset / period + 0.5);
}

/* Motes hang still in the air, repeating in a box round the eye. Each is drawn as a row of dots
 * along the way that it seems to move. */
void aloft_show_motes(struct game *game, tc_frame *frame, const struct pose *pose) {
    static const double BOX = 14, SECONDS = 0.035, SIZE = 0.022, LEAST_RUSH = 0.6, OPACITY = 0.3;
    enum { DOTS = 12, COLOUR = 0xfff0e0 };
    if (!player_has_wings(game) || game->phase != PHASE_PLAYING || pose->rush < LEAST_RUSH) {
        return;
    }
    tc_vec3 eye = frame->camera.position;
    tc_vec3 streak = tc_vec3_scaled(player_craft(game)->velocity, SECONDS / DOTS);
    uint64_t random = 0;
    for (int mote = 0; mote < MAX_MOTE_DOTS / DOTS; mote++) {
        tc_vec3 way = tc_vec3_minus(random_vector(&random, BOX / 2), eye);
        way = (tc_vec3){nearest_repeat(way.x, BOX), nearest_repeat(way.y, BOX),
                        nearest_repeat(way.z, BOX)};
        double distance = tc_vec3_length(way);
        double opacity = OPACITY * (pose->rush - LEAST_RUSH) *
                         tc_clamp(tc_min(distance - 2, BOX / 2 - distance), 0, 1);
        for (int dot = 0; dot < DOTS && opacity > 0; dot++) {
            game->stage.particles[frame->particle_count++] =
                (tc_particle){.position = tc_vec3_moved(tc_vec3_plus(eye, way), streak, dot),
                              .size = (float)SIZE,
                              .colour = COLOUR,
                              .adds = true,
                              .clearness = (float)(1 - opacity)};
        }
    }
}

/* From any height it is down before the menu comes up. */
tc_vec3 aloft_fallen(const struct game *game, const struct actor *actor, tc_vec3 position,
                     double between) {
    static const double LONGEST_FALL = 1.2; /* seconds */
    if (actor->kind->type != KIND_CRAFT || actor->state != ACTOR_DEAD) {
        return position;
    }
    double height = position.z - ground_under(game, position).z;
    if (height <= 0 || height == INFINITY) {
        return position;
    }
    double seconds = tc_max(0, actor->age - 1 + between) * TICK;
    double share = seconds / tc_min(sqrt(2 * height / GRAVITY), LONGEST_FALL);
    return tc_vec3_raised(position, -height * tc_min(1, share * share));
}
