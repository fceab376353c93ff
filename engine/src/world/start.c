#include "world/start.h"

#include "world/bounds.h"
#include "world/open_area.h"
#include "world/room.h"

#define UNSEEN_FLOOR_MARGIN 4.0 /* units round what is built */
#define QUARTER_TURN 90.0

/* The way along an axis with the longest view. */
static double most_open_yaw(const tc_level *level, tc_vec3 feet) {
    const struct point ways[] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
    const double reach = 64;
    tc_vec3 eye = {feet.x, feet.y, feet.z + level->info.body.eye};
    int best = 0;
    double longest = 0;
    for (int i = 0; i < 4; i++) {
        tc_vec3 end = point_raised(point_moved(point_under(eye), ways[i], reach), eye.z);
        double view = tc_trace(level, eye, end, TC_TRACE_SIGHT).fraction;
        if (view > longest) {
            longest = view;
            best = i;
        }
    }
    return best * QUARTER_TURN;
}

static void lay_unseen_floor(tc_level *level, tc_vec3 feet) {
    struct box here = box_around(point_under(feet), point_under(feet));
    level->world->unseen_floor =
        box_grown(box_joined(bounds_of_level(level), here), UNSEEN_FLOOR_MARGIN);
    level->world->unseen_floor_z = lesser(feet.z, 0);
}

static void choose_start(struct job *job, const char *path, tc_report *report) {
    tc_level *level = job->level;
    tc_level_info *info = &level->info;
    struct point middle = point_mixed(point_under(info->low), point_under(info->high), 0.5);
    bool is_built = info->high.x > info->low.x || info->high.y > info->low.y;
    info->start = point_raised(middle, 0);
    if (!is_built && level->landscape) {
        info->start = tc_landscape_nearest_pad(level, 0, 0);
    } else if (!open_area_find(job, &info->start)) {
        lay_unseen_floor(level, info->start);
        if (!open_area_find(job, &info->start) && is_built) {
            info->start.z = tc_ground_at(level, middle.x, middle.y, info->body.height);
            tc_report_add(report, TC_WARNING,
                          "%s: start: there is no open place to stand; leave room for one", path);
        }
    }
    info->start_yaw = most_open_yaw(level, info->start);
}

/* A start that only brushes a wall stays where the map has it: a body may always move away. */
static bool is_clear(const tc_level *level, tc_vec3 feet) {
    const tc_body_size *body = &level->info.body;
    return tc_body_fits(level, &(tc_body_size){.height = body->eye, .step = body->step}, feet);
}

/* Finds a better place than one that the map gave without a height. A low wall is a platform. */
static bool find_ground_nearby(const tc_level *level, tc_vec3 *feet) {
    tc_vec3 given = *feet;
    bool clear = is_clear(level, given);
    if (clear && !tc_wall_at(level, given.x, given.y)) {
        return true;
    }
    bool found = room_search(level, &level->info.body, body_can_stand, feet);
    if (clear && (!found || given.z - feet->z < level->info.body.height)) {
        *feet = given;
    }
    return found || clear;
}

static void check_start(tc_level *level, const char *path, tc_report *report) {
    tc_vec3 *start = &level->info.start;
    bool on_ground = isnan(start->z);
    start->z = on_ground ? tc_ground_at(level, start->x, start->y, 0) : start->z;
    tc_vec3 given = *start;
    tc_room room = tc_body_room(level, &(tc_body_size){.step = level->info.body.step}, given);
    if (room.ground_z == -INFINITY && room.ceiling_z > -INFINITY) {
        lay_unseen_floor(level, given);
    }
    bool placed = on_ground
                      ? find_ground_nearby(level, start)
                      : is_clear(level, given) || tc_body_push_out(level, &level->info.body, start);
    if (!placed || start->x != given.x || start->y != given.y || start->z != given.z) {
        tc_report_add_at(report, TC_WARNING, given.x, given.y,
                         "%s: start: it is inside a solid%s; put it in the open", path,
                         placed ? ", so the nearest free place is used" : "");
    }
}

bool start_place(struct job *job, const char *path, tc_report *report) {
    if (isnan(job->level->info.start.x)) {
        choose_start(job, path, report);
    } else {
        check_start(job->level, path, report);
    }
    return !job->failure;
}
