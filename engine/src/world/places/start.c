#include "world/places/start.h"

#include "world/bodies/room.h"
#include "world/bounds.h"
#include "world/land/terrain.h"
#include "world/places/open_area.h"

#define UNSEEN_FLOOR_MARGIN 4.0 /* units round what is built */
#define QUARTER_TURN 90.0

/* The way along an axis with the longest view. */
static double most_open_yaw(const tc_level *level, tc_vec3 feet) {
    const tc_vec2 ways[] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
    const double reach = 64;
    tc_vec3 eye = {feet.x, feet.y, feet.z + level->world->info.body.eye};
    int best = 0;
    double longest = 0;
    for (int i = 0; i < 4; i++) {
        tc_vec3 end = tc_vec3_over(tc_vec2_moved(tc_vec2_under(eye), ways[i], reach), eye.z);
        double view = tc_trace(level, eye, end, TC_TRACE_SIGHT).fraction;
        if (view > longest) {
            longest = view;
            best = i;
        }
    }
    return best * QUARTER_TURN;
}

static void lay_unseen_floor(tc_world *world, tc_vec3 feet) {
    struct box here = box_around(tc_vec2_under(feet), tc_vec2_under(feet));
    world->unseen_floor = box_grown(box_joined(bounds_of_world(world), here), UNSEEN_FLOOR_MARGIN);
    world->unseen_floor_z = tc_min(feet.z, 0);
}

/* The launchpad if there is one, or else dry and gentle land near the middle. */
static tc_vec3 start_on_landscape(const tc_level *level) {
    enum { SAMPLES = 33 };
    const double gentle = 0.6;
    const struct landscape *land = level->world->landscape;
    tc_vec3 pad = tc_landscape_nearest_pad(level, 0, 0);
    if (pad.z > land->sea_z) {
        return pad;
    }
    tc_vec2 middle = {land->period[0] / 2.0, land->period[1] / 2.0};
    tc_vec2 best = middle;
    double least = INFINITY;
    for (int sample = 0; sample < SAMPLES * SAMPLES; sample++) {
        int row = sample / SAMPLES;
        tc_vec2 point = {(sample % SAMPLES + 0.5) / SAMPLES * land->period[0],
                         (row + 0.5) / SAMPLES * land->period[1]};
        if (tc_vec2_distance(point, middle) < least && terrain_height(land, point) > land->sea_z &&
            tc_vec2_length(terrain_face_at(land, point).gradient) < gentle) {
            least = tc_vec2_distance(point, middle);
            best = point;
        }
    }
    return tc_vec3_over(best, terrain_height(land, best));
}

static void choose_start(struct job *job) {
    const tc_level *level = job->level;
    tc_level_info *info = &job->world->info;
    tc_vec2 middle = tc_vec2_mixed(tc_vec2_under(info->low), tc_vec2_under(info->high), 0.5);
    bool is_built = info->high.x > info->low.x || info->high.y > info->low.y;
    info->start = tc_vec3_over(middle, 0);
    if (!is_built && level->world->landscape) {
        info->start = start_on_landscape(level);
    } else if (!open_area_find(job, &info->start)) {
        lay_unseen_floor(job->world, info->start);
        if (!open_area_find(job, &info->start) && is_built) {
            info->start.z = tc_ground_at(level, middle.x, middle.y, info->body.height);
            tc_report_add(job->report, TC_WARNING,
                          "%s: start: there is no open place to stand; leave room for one",
                          job->path);
        }
    }
    info->start_yaw = most_open_yaw(level, info->start);
}

/* A start that only brushes a wall stays where the map has it: a body may always move away. */
static bool is_clear(const tc_level *level, tc_vec3 feet) {
    const tc_body_size *body = &level->world->info.body;
    return tc_body_fits(level, &(tc_body_size){.height = body->eye, .step = body->step}, feet);
}

/* Finds a better place than one that the map gave without a height. A low wall is a platform. */
static bool find_ground_nearby(const tc_level *level, tc_vec3 *feet) {
    tc_vec3 given = *feet;
    bool clear = is_clear(level, given);
    if (clear && !tc_wall_at(level, given.x, given.y)) {
        return true;
    }
    bool found = room_search(level, &level->world->info.body, body_can_stand, feet);
    if (clear && (!found || given.z - feet->z < level->world->info.body.height)) {
        *feet = given;
    }
    return found || clear;
}

static void check_start(struct job *job) {
    const tc_level *level = job->level;
    tc_vec3 *start = &job->world->info.start;
    bool on_ground = isnan(start->z);
    start->z = on_ground ? tc_ground_at(level, start->x, start->y, 0) : start->z;
    tc_vec3 given = *start;
    tc_room room =
        tc_body_room(level, &(tc_body_size){.step = level->world->info.body.step}, given);
    if (room.ground_z == -INFINITY && room.ceiling_z > -INFINITY) {
        lay_unseen_floor(job->world, given);
    }
    bool placed = on_ground ? find_ground_nearby(level, start)
                            : is_clear(level, given) ||
                                  tc_body_push_out(level, &level->world->info.body, start);
    if (!placed || start->x != given.x || start->y != given.y || start->z != given.z) {
        tc_report_add_at(job->report, TC_WARNING, given.x, given.y,
                         "%s: start: it is inside a solid%s; put it in the open", job->path,
                         placed ? ", so the nearest free place is used" : "");
    }
}

bool start_place(struct job *job) {
    if (isnan(job->world->info.start.x)) {
        choose_start(job);
    } else {
        check_start(job);
    }
    return !job->failure;
}
