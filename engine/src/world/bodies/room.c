#include "world/bodies/room.h"

enum { SEARCH_RINGS = 28, SEARCH_SPOKES = 32 };

/* Units: the rings of a search start this far apart and widen, to reach about 4. */
#define FIRST_RING 0.01
#define RING_GROWTH 1.16

struct room_measure {
    double reach_z; /* a solid whose top is no higher is ground */
    double lift_z;  /* the same, for one that moves */
    bool over_ground;
    tc_room room;
    double summit; /* of the ground */
};

/* Where a slope meets gentler ground at one height, a body stands on the gentler. */
static void add_solid(struct room_measure *measure, const struct obstacle *solid) {
    tc_room *room = &measure->room;
    if (solid->top - solid->top_drop > (solid->is_carried ? measure->lift_z : measure->reach_z)) {
        if (solid->bottom < room->ceiling_z) {
            room->ceiling_z = solid->bottom;
            room->ceiling_mover = solid->mover;
        }
        return;
    }
    bool is_gentler = tc_vec2_dot(solid->slope, solid->slope) <
                      tc_vec2_dot(room->ground_slope, room->ground_slope);
    if (solid->top > room->ground_z + (is_gentler ? -HEIGHT_SLACK : HEIGHT_SLACK)) {
        room->ground_slope = solid->slope;
        measure->summit = solid->summit;
    }
    if (solid->top > room->ground_z) {
        room->ground_z = solid->top;
        room->ground_mover = solid->mover;
    }
}

static void add_obstacle(void *context, const struct obstacle *obstacle) {
    struct room_measure *measure = context;
    measure->over_ground |= obstacle->covers_centre && obstacle->bottom == -INFINITY;
    add_solid(measure, obstacle);
}

/* The landscape carries a body by its centre alone, and always counts as ground: how steep a climb
 * may be is for the caller to say. */
struct footing room_footing(const tc_level *level, const struct vicinity *vicinity,
                            const tc_body_size *size, tc_vec3 feet) {
    double land_z = tc_landscape_height(level, feet.x, feet.y);
    struct room_measure measure = {
        .reach_z = tc_max(feet.z, land_z) + size->step + HEIGHT_SLACK,
        .lift_z = tc_max(feet.z, land_z) + lift_reach(size) + HEIGHT_SLACK,
        .over_ground = land_z > -INFINITY,
        .room = {land_z, INFINITY, TC_NONE, TC_NONE, {0, 0}},
    };
    tc_vec2 centre = tc_vec2_under(feet);
    struct obstacle_search search = {level,        centre, add_obstacle, &measure,
                                     size->radius, false,  vicinity};
    struct box near = box_grown((struct box){centre, centre}, size->radius);
    obstacles_visit_over(&search);
    obstacles_visit_around(&search, &near);
    if (!measure.over_ground && box_holds(level->world->unseen_floor, centre)) {
        add_solid(&measure, &(struct obstacle){.bottom = -INFINITY,
                                               .top = level->world->unseen_floor_z,
                                               .mover = TC_NONE});
    }
    bool is_a_step = measure.summit <= measure.reach_z;
    return (struct footing){measure.room, is_a_step ? (tc_vec2){0, 0} : measure.room.ground_slope};
}

tc_room tc_body_room(const tc_level *level, const tc_body_size *size, tc_vec3 feet) {
    return room_footing(level, NULL, size, feet).room;
}

tc_room tc_point_room(const tc_level *level, tc_vec3 point) {
    return tc_body_room(level, &(tc_body_size){0}, point);
}

/* Whether a body fits, and if so lifts it onto the ground. */
static bool settles(const tc_level *level, const tc_body_size *size, tc_vec3 *feet) {
    tc_room room = tc_body_room(level, size, *feet);
    bool near_ground =
        room.ground_z > -INFINITY && room.ground_z <= feet->z + size->step + HEIGHT_SLACK;
    room.ground_z = tc_max(room.ground_z, feet->z);
    feet->z = room.ground_z;
    return near_ground && room_is_high_enough(room, size);
}

bool tc_body_fits(const tc_level *level, const tc_body_size *size, tc_vec3 feet) {
    return settles(level, size, &feet);
}

/* One of SEARCH_SPOKES directions: points round a square, brought to unit length. */
static tc_vec2 spoke_direction(int spoke) {
    const struct box square = {{-1, -1}, {1, 1}};
    const int per_side = SEARCH_SPOKES / 4;
    int side = spoke % 4;
    int step = (spoke / 4 + per_side / 2) % per_side; /* the axes come first */
    return tc_vec2_unit(tc_vec2_mixed(box_corner(square, side), box_corner(square, side + 1),
                                      (double)step / per_side));
}

bool room_search(const tc_level *level, const tc_body_size *size, room_test *test, tc_vec3 *feet) {
    double distance = 0;
    for (int ring = 0; ring <= SEARCH_RINGS; ring++) {
        for (int spoke = 0; spoke < (ring > 0 ? SEARCH_SPOKES : 1); spoke++) {
            tc_vec2 point = tc_vec2_moved(tc_vec2_under(*feet), spoke_direction(spoke), distance);
            tc_vec3 trial = tc_vec3_over(point, feet->z);
            if (test(level, size, &trial)) {
                *feet = trial;
                return true;
            }
        }
        distance = distance * RING_GROWTH + FIRST_RING;
    }
    return false;
}

/* Whether it settles once it has ducked under a ceiling or risen out of the ground, by up to half
 * its height. */
static bool settles_nearby(const tc_level *level, const tc_body_size *size, tc_vec3 *feet) {
    tc_body_size climber = *size;
    climber.step = tc_max(size->step, size->height / 2);
    tc_room room = tc_body_room(level, &climber, *feet);
    if (room_is_high_enough(room, size)) {
        feet->z = tc_max(room.ground_z, tc_min(feet->z, room.ceiling_z - size->height));
    }
    return settles(level, size, feet);
}

bool tc_body_push_out(const tc_level *level, const tc_body_size *size, tc_vec3 *feet) {
    if (room_search(level, size, settles_nearby, feet)) {
        return true;
    }
    tc_vec3 above =
        tc_vec3_over(tc_vec2_under(*feet), tc_ground_at(level, feet->x, feet->y, size->height));
    if (!room_search(level, size, settles_nearby, &above)) {
        return false;
    }
    *feet = above;
    return true;
}

struct ground_search {
    double z, height;
    bool raised;
};

/* Climbs onto a solid that is in the way. While z is -INFINITY that is any ground. */
static void climb(void *context, const struct obstacle *obstacle) {
    struct ground_search *ground = context;
    bool in_the_way = obstacle->bottom == -INFINITY ||
                      obstacle->bottom < ground->z + ground->height - HEIGHT_SLACK;
    if (in_the_way && obstacle->top > ground->z) {
        ground->z = obstacle->top;
        ground->raised = true;
    }
}

/* The lowest place from a height upwards that has `height` free above it. */
static double ground_from(const tc_level *level, tc_vec2 point, double z, double height) {
    struct ground_search ground = {z, height, true};
    struct obstacle_search search = {level, point, climb, &ground, .radius = 0};
    obstacles_visit_over(&search);
    ground.z = ground.z > -INFINITY ? ground.z : 0;
    while (ground.raised && ground.z < INFINITY) {
        ground.raised = false;
        obstacles_visit_over(&search);
    }
    return ground.z;
}

double tc_ground_at(const tc_level *level, double x, double y, double height) {
    double z = ground_from(level, (tc_vec2){x, y}, tc_landscape_height(level, x, y), height);
    return z < INFINITY ? z : 0;
}

/* Lowers `heights[1]` to the least top that is above `heights[0]`. */
static void find_next_top(void *context, const struct obstacle *obstacle) {
    double *heights = context;
    if (obstacle->top > heights[0]) {
        heights[1] = tc_min(heights[1], obstacle->top);
    }
}

int tc_floors_at(const tc_level *level, double x, double y, double *heights, int most) {
    const double least_room = 2 * HEIGHT_SLACK;
    double land_z = tc_landscape_height(level, x, y);
    int count = 0;
    for (double z = -INFINITY; count < most; count++) {
        double range[2] = {z, land_z > z ? land_z : INFINITY};
        obstacles_visit_over(
            &(struct obstacle_search){level, {x, y}, find_next_top, range, .radius = 0});
        if (range[1] == INFINITY) {
            break;
        }
        z = ground_from(level, (tc_vec2){x, y}, tc_max(range[1], land_z), least_room);
        heights[count] = z;
    }
    return count;
}
