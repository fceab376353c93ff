/* A body advances in strides. Each is swept across the plan at the height where it starts, kept
 * only if the body can be where it ends, and followed by its share of the rise or fall. */
#include "world/bodies/room.h"
#include "world/bodies/sweep.h"
#include "world/land/terrain.h"

enum { MAX_SLIDES = 4 };

#define MAX_STRIDE 0.25   /* units: short enough to take stairs one at a time */
#define MIN_STRIDE 0.01   /* the least radius that a map may give */
#define SLIDING_SPEED 3.0 /* units a second, down a slope that is too steep */
#define MAX_ADVANCE 256.0
#define DEFAULT_MAX_SLOPE 1.0

/* Reasons not to be at a place, as bits. */
enum fault { TOO_LOW = 1, NO_GROUND = 2, TOO_FAR_DOWN = 4 };

struct advance {
    const tc_level *level;
    tc_body *body;
    bool falls;
    tc_contact contact;
    const struct vicinity *vicinity;
    tc_vec3 measured_at; /* not a number at first */
    struct footing footing;
};

/* The end of a stride is asked about more than once. */
static const struct footing *footing_at(struct advance *advance, tc_vec3 feet) {
    tc_vec3 last = advance->measured_at;
    if (feet.x != last.x || feet.y != last.y || feet.z != last.z) {
        advance->measured_at = feet;
        advance->footing =
            room_footing(advance->level, advance->vicinity, &advance->body->size, feet);
    }
    return &advance->footing;
}

static tc_vec2 without_approach(tc_vec2 motion, tc_vec2 normal) {
    return tc_vec2_moved(motion, normal, -tc_min(tc_vec2_dot(motion, normal), 0));
}

static void meet_wall(struct advance *advance, tc_vec2 normal, int mover) {
    tc_vec3 *velocity = &advance->body->velocity;
    *velocity = tc_vec3_over(without_approach(tc_vec2_under(*velocity), normal), velocity->z);
    advance->contact.hit_wall = true;
    advance->contact.wall_normal = tc_vec3_over(normal, 0);
    if (mover != TC_NONE) {
        advance->contact.wall_mover = mover;
    }
}

static bool is_too_steep(const tc_body *body, tc_vec2 slope) {
    /* A slope's numbers were rounded to floats, and one that was given as the limit is within it.
     */
    const double rounding = 1 + 1e-6;
    return tc_vec2_length(slope) >
           (body->max_slope > 0 ? body->max_slope : DEFAULT_MAX_SLOPE) * rounding;
}

static void stop_below(tc_vec2 slope, struct sweep_stop *stop) {
    *stop = (struct sweep_stop){true, 0, tc_vec2_scaled(tc_vec2_unit(slope), -1), TC_NONE};
}

/* Stops a motion that would end by climbing too steep a part of the landscape or of a solid. */
static void stop_at_slope(struct advance *advance, tc_vec3 feet, tc_vec2 motion,
                          struct sweep_stop *stop) {
    const tc_level *level = advance->level;
    tc_vec2 end = tc_vec2_moved(tc_vec2_under(feet), motion, stop->fraction);
    double level_z = feet.z + HEIGHT_SLACK / 2;
    if (tc_landscape_height(level, end.x, end.y) > level_z) {
        tc_vec2 gradient = terrain_face_at(level->world->landscape, end).gradient;
        if (is_too_steep(advance->body, gradient)) {
            stop_below(gradient, stop);
        }
    }
    if (level->world->has_slopes) {
        const struct footing *footing = footing_at(advance, tc_vec3_over(end, feet.z));
        if (footing->room.ground_z > level_z && is_too_steep(advance->body, footing->slope)) {
            stop_below(footing->slope, stop);
        }
    }
}

/* Where a stride ends, after sliding along what it meets. */
static tc_vec3 slide(struct advance *advance, tc_vec2 stride) {
    tc_vec3 feet = advance->body->position;
    tc_vec2 motion = stride;
    for (int i = 0; i < MAX_SLIDES && tc_vec2_dot(motion, stride) > 0; i++) {
        struct sweep_stop stop =
            sweep_body(advance->level, advance->vicinity, &advance->body->size, feet, motion);
        stop_at_slope(advance, feet, motion, &stop);
        feet = tc_vec3_over(tc_vec2_moved(tc_vec2_under(feet), motion, stop.fraction), feet.z);
        if (!stop.hit) {
            break;
        }
        meet_wall(advance, stop.normal, stop.mover);
        motion = without_approach(tc_vec2_scaled(motion, 1 - stop.fraction), stop.normal);
    }
    return feet;
}

static unsigned faults_of(const tc_body *body, tc_room room) {
    bool minds_drop = body->on_ground && body->max_drop > 0;
    bool too_far = minds_drop && body->position.z - room.ground_z > body->max_drop + HEIGHT_SLACK;
    return (room_is_high_enough(room, &body->size) ? 0U : TOO_LOW) |
           (room.ground_z > -INFINITY ? 0U : NO_GROUND) | (too_far ? TOO_FAR_DOWN : 0U);
}

/* Takes a stride unless it ends with a fault that the body does not have already. Either way the
 * contact's room is that of where the body then is. */
static bool try_stride(struct advance *advance, tc_vec2 stride) {
    tc_body *body = advance->body;
    tc_vec3 end = slide(advance, stride);
    tc_room there = footing_at(advance, end)->room;
    unsigned faults = faults_of(body, there);
    if (faults) {
        advance->contact.room = footing_at(advance, body->position)->room;
        if (faults & ~faults_of(body, advance->contact.room)) {
            return false;
        }
    }
    body->position = end;
    advance->contact.room = there;
    return true;
}

/* A brink has no face to slide along, so the body keeps to whichever axis is open. */
static void stride_across(struct advance *advance, tc_vec2 stride) {
    if (try_stride(advance, stride)) {
        return;
    }
    tc_vec2 along_x = {stride.x, 0};
    tc_vec2 along_y = {0, stride.y};
    bool x_first = fabs(stride.x) > fabs(stride.y);
    tc_vec2 refused = stride;
    if (try_stride(advance, x_first ? along_x : along_y)) {
        refused = x_first ? along_y : along_x;
    } else if (try_stride(advance, x_first ? along_y : along_x)) {
        refused = x_first ? along_x : along_y;
    }
    meet_wall(advance, tc_vec2_scaled(tc_vec2_unit(refused), -1), TC_NONE);
}

static void land(struct advance *advance) {
    tc_body *body = advance->body;
    if (!body->on_ground) {
        advance->contact.landing_speed = tc_max(-body->velocity.z, 0);
    }
    body->position.z = advance->contact.room.ground_z;
    body->velocity.z = tc_max(body->velocity.z, 0);
    body->on_ground = true;
}

static void rise_or_fall(struct advance *advance, double seconds) {
    tc_body *body = advance->body;
    tc_room room = advance->contact.room;
    if (room.ground_z == -INFINITY) {
        body->velocity.z = 0; /* in a solid or over nothing, there is nowhere to fall to */
        return;
    }
    double step_down = body->size.step_down > 0 ? body->size.step_down : body->size.step;
    bool clings = advance->falls && body->on_ground && body->velocity.z <= 0 &&
                  body->position.z - room.ground_z <= step_down + HEIGHT_SLACK;
    double z = body->position.z + body->velocity.z * seconds;
    if (z > room.ceiling_z - body->size.height + HEIGHT_SLACK) {
        z = room.ceiling_z > -INFINITY ? room.ceiling_z - body->size.height
                                       : tc_min(z, body->position.z);
        advance->contact.hit_ceiling |= body->velocity.z > 0;
        body->velocity.z = tc_min(body->velocity.z, 0);
    }
    if (clings || z <= room.ground_z) {
        land(advance);
    } else {
        body->position.z = z;
        body->on_ground = false;
    }
}

/* It is no part of the body's velocity, so that no game's friction can hold it. */
static void slide_downhill(struct advance *advance, double longest, double seconds) {
    tc_body *body = advance->body;
    if (!advance->falls || !body->on_ground ||
        !is_too_steep(body, advance->contact.room.ground_slope)) {
        return;
    }
    tc_vec2 slope = footing_at(advance, body->position)->slope;
    if (is_too_steep(body, slope)) {
        double distance = SLIDING_SPEED * seconds / sqrt(1 + tc_vec2_dot(slope, slope));
        stride_across(advance, tc_vec2_scaled(tc_vec2_unit(slope), -tc_min(distance, longest)));
        rise_or_fall(advance, 0);
    }
}

/* It holds the body all along a motion, and along a short slide to either side. */
static struct box likely_reach(const tc_body *body, tc_vec2 motion) {
    const double least_slide = 0.001;
    const double most_slide = 0.1;
    tc_vec2 start = tc_vec2_under(body->position);
    double slide = tc_min(tc_vec2_length(motion), most_slide) + least_slide;
    return box_grown(box_around(start, tc_vec2_moved(start, motion, 1)), body->size.radius + slide);
}

tc_contact tc_body_advance(const tc_level *level, tc_body *body, double gravity, double seconds) {
    struct vicinity vicinity;
    struct advance advance = {level,       body,
                              gravity > 0, {.wall_mover = TC_NONE},
                              &vicinity,   .measured_at = {NAN, NAN, NAN}};
    tc_vec2 motion = tc_vec2_scaled(tc_vec2_under(body->velocity), seconds);
    double distance = tc_vec2_length(motion);
    if (distance > MAX_ADVANCE) {
        motion = tc_vec2_scaled(motion, MAX_ADVANCE / distance);
    }
    vicinity_find(&vicinity, level->world, likely_reach(body, motion));
    /* A slope has no edge to stop a sweep, so the places where a body is measured must overlap. */
    double longest =
        level->world->has_slopes ? tc_clamp(body->size.radius, MIN_STRIDE, MAX_STRIDE) : MAX_STRIDE;
    int strides = 1 + whole_part(tc_min(distance, MAX_ADVANCE) / longest);
    for (int i = 0; i < strides; i++) {
        stride_across(&advance, tc_vec2_scaled(motion, 1.0 / strides));
        body->velocity.z -= gravity * seconds / strides;
        rise_or_fall(&advance, seconds / strides);
        slide_downhill(&advance, longest, seconds / strides);
    }
    return advance.contact;
}
