#include "world/bodies/sweep.h"

#include "world/bodies/obstacles.h"

/* A body is hit when it comes within SKIN of an obstacle, and stops twice that far away. So while
 * it slides along a wall, rounding cannot catch it on the end of the next one. */
#define SKIN 5e-5
#define LEAST_APPROACH 1e-12 /* units: less is rounding, in a motion that runs along a wall */

struct sweep {
    const tc_body_size *size;
    tc_vec3 feet;
    tc_vec2 motion;
    double first_touch; /* as a fraction of the motion */
    struct sweep_stop stop;
};

static bool is_in_the_way(const struct sweep *sweep, const struct obstacle *obstacle) {
    double z = sweep->feet.z;
    double height = sweep->size->height - HEIGHT_SLACK;
    if (obstacle->top > z + sweep->size->step + HEIGHT_SLACK) {
        return obstacle->bottom < z + height;
    }
    return obstacle->top > z + HEIGHT_SLACK && obstacle->lintel < obstacle->top + height;
}

/* When the centre comes within `reach` of the segment's side, between its ends. */
static double meet_side(const struct obstacle *obstacle, tc_vec2 centre, tc_vec2 motion,
                        double reach) {
    struct line line = line_through(obstacle->from, obstacle->to);
    double distance = line_distance(line, centre);
    double closing = tc_vec2_dot(line.normal, motion) * (distance > 0 ? -1 : 1);
    if (closing <= 0) {
        return INFINITY;
    }
    double when = tc_max((fabs(distance) - reach) / closing, 0);
    tc_vec2 way = tc_vec2_between(obstacle->from, obstacle->to);
    double along =
        tc_vec2_dot(way, tc_vec2_between(obstacle->from, tc_vec2_moved(centre, motion, when)));
    return along >= 0 && along <= tc_vec2_dot(way, way) ? when : INFINITY;
}

static double meet_obstacle(const struct obstacle *obstacle, tc_vec2 centre, tc_vec2 motion,
                            double reach) {
    double start = sweep_meet_circle(tc_vec2_between(obstacle->from, centre), motion, reach);
    double end = sweep_meet_circle(tc_vec2_between(obstacle->to, centre), motion, reach);
    return tc_min(tc_min(start, end), meet_side(obstacle, centre, motion, reach));
}

static tc_vec2 away_from(const struct obstacle *obstacle, tc_vec2 point) {
    return tc_vec2_between(tc_vec2_nearest_on(obstacle->from, obstacle->to, point), point);
}

/* Distance from a convex shape is convex along a line, so a body that is not getting nearer now
 * never will. That also lets one that overlaps an obstacle leave it. */
static void try_obstacle(void *context, const struct obstacle *obstacle) {
    struct sweep *sweep = context;
    tc_vec2 centre = tc_vec2_under(sweep->feet);
    if (!is_in_the_way(sweep, obstacle) ||
        tc_vec2_dot(away_from(obstacle, centre), sweep->motion) >= 0) {
        return;
    }
    double reach = sweep->size->radius + obstacle->radius + SKIN;
    double when = meet_obstacle(obstacle, centre, sweep->motion, reach);
    if (when >= sweep->first_touch) {
        return;
    }
    tc_vec2 normal = tc_vec2_unit(away_from(obstacle, tc_vec2_moved(centre, sweep->motion, when)));
    double approach = -tc_vec2_dot(normal, sweep->motion);
    if (approach > LEAST_APPROACH) {
        sweep->first_touch = when;
        sweep->stop =
            (struct sweep_stop){true, tc_max(when - SKIN / approach, 0), normal, obstacle->mover};
    }
}

struct sweep_stop sweep_body(const tc_level *level, const struct vicinity *vicinity,
                             const tc_body_size *size, tc_vec3 feet, tc_vec2 motion) {
    struct sweep sweep = {size, feet, motion, 1, {.fraction = 1, .mover = TC_NONE}};
    tc_vec2 centre = tc_vec2_under(feet);
    struct box path =
        box_grown(box_around(centre, tc_vec2_moved(centre, motion, 1)), size->radius + 2 * SKIN);
    struct obstacle_search search = {
        level, centre, try_obstacle, &sweep, size->radius + tc_vec2_length(motion), true, vicinity};
    obstacles_visit_around(&search, &path);
    return sweep.stop;
}
