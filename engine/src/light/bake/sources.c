/* The lamps and the sun that a map gives, and the groups that they are switched in. */
#include <stdio.h>

#include "base/hash.h"
#include "light/bake/bake.h"

enum { DEFAULT_RADIUS = 6, DEFAULT_ELEVATION = 45, RHYTHMS = 3, FLICKER_STEPS = 16 };

static const double LAMP_SIZE = 0.12; /* units, from its middle */
static const double SUN_SIZE = 0.02;  /* radians, likewise */
/* A lamp with no z hangs this share of the way to the ceiling, but no higher than this. */
static const double HANGING_SHARE = 0.75, HIGHEST_HANGING = 1.5;
static const double STAND_OFF = 0.06; /* units: a lamp that is on a surface is moved off it */

int32_t sources_group(struct bake *bake, struct lamp_group group) {
    char name[sizeof "-2147483648 " * 4];
    (void)snprintf(name, sizeof name, "%d %d %d %d", group.tag, group.mover, group.rhythm,
                   (int)(group.flicker * FLICKER_STEPS));
    int32_t number = name_table_index(&bake->group_numbers, name);
    if (number != TC_NONE || bake->groups.count == MAX_LAMP_GROUPS) {
        return number;
    }
    name_table_add(&bake->group_numbers, bake->job->scratch, name, NULL);
    return JOB_ADD(bake->job, &bake->groups, group) ? bake->groups.count - 1 : TC_NONE;
}

void source_paint(struct source *source, uint32_t colour, double brightness) {
    for (int c = 0; c < CHANNELS; c++) {
        source->colour[c] = (float)(colour_channel(colour ? colour : RGB_MASK, c) *
                                    number_or(brightness, 1) / CHANNEL_MAX);
    }
}

static double hanging_z(const tc_level *level, const struct plan_lamp *lamp) {
    const double least_room = 0.25;
    const tc_map_light *given = &lamp->given;
    double floor_z =
        isnan(lamp->floor_z) ? tc_ground_at(level, given->x, given->y, least_room) : lamp->floor_z;
    tc_room room = tc_point_room(level, (tc_vec3){given->x, given->y, floor_z + SPOT_INSET});
    return floor_z + tc_clamp((room.ceiling_z - floor_z) * HANGING_SHARE, 0, HIGHEST_HANGING);
}

static bool is_in_the_open(const struct tracer *tracer, tc_vec3 point) {
    tc_vec3 nudge = tc_vec3_scaled(tracer->sphere[SOFT_RAYS / 3], SPOT_LIFT);
    tc_vec3 from = tc_vec3_minus(point, nudge);
    tc_vec3 to = tc_vec3_plus(point, nudge);
    tc_hit hit = tc_trace(tracer->level, from, to, TC_TRACE_SIGHT);
    return !hit.hit || (hit.mover != TC_NONE && tracer_is_clear(tracer, hit.mover, from, to));
}

/* False if it is deep in a solid. */
static bool move_into_the_open(const struct tracer *tracer, tc_vec3 *point) {
    static const tc_vec3 ways[] = {{0, 0, 0}, {0, 0, -1}, {0, 0, 1}, {1, 0, 0},
                                   {0, 1, 0}, {-1, 0, 0}, {0, -1, 0}};
    for (size_t i = 0; i < sizeof ways / sizeof *ways; i++) {
        if (is_in_the_open(tracer, tc_vec3_moved(*point, ways[i], STAND_OFF))) {
            *point = tc_vec3_moved(*point, ways[i], STAND_OFF);
            return true;
        }
    }
    return false;
}

/* The number of a lamp's tag, or TC_NONE. */
static int32_t wire_up(const struct bake *bake, const tc_map_light *given, double *switches) {
    tc_world *world = bake->job->world;
    if (!given->tag) {
        return TC_NONE;
    }
    int32_t number = name_table_index(&world->lamps.tags, given->tag);
    if (number == TC_NONE && name_table_add(&world->lamps.tags, world->arena, given->tag, NULL)) {
        number = world->lamps.tags.count - 1;
        switches[number] = !given->off;
    } else if (number != TC_NONE && (switches[number] == 0) != given->off) {
        tc_json_error(&bake->plan->root,
                      "the light at (%g, %g) is %s, unlike another with the tag \"%.60s\"; they "
                      "switch together, so give all of them \"off\" or none",
                      given->x, given->y, given->off ? "off" : "on", given->tag);
    }
    return number;
}

static void add_lamp(struct bake *bake, const struct plan_lamp *planned, double *switches) {
    const tc_map_light *given = &planned->given;
    struct source lamp = {.position = {given->x, given->y, given->z.value},
                          .radius = number_or(given->radius, DEFAULT_RADIUS)};
    if (!given->z.given) {
        lamp.position.z = hanging_z(bake->tracer.level, planned);
    }
    struct lamp_group group = {wire_up(bake, given, switches), .mover = TC_NONE};
    if (given->flicker > 0) {
        group.flicker = (float)ceil(given->flicker * FLICKER_STEPS) / FLICKER_STEPS;
        group.rhythm = (int32_t)(HASH_NUMBERS(0, given->x, given->y) % RHYTHMS);
    }
    lamp.group = sources_group(bake, group);
    if (lamp.group == TC_NONE) {
        job_fail(bake->job, "lights: too many tags and kinds of flicker: the limit is 1023");
    } else if (!move_into_the_open(&bake->tracer, &lamp.position)) {
        tc_json_warn(
            &bake->plan->root,
            "the light at (%g, %g, %g) is inside a solid, so it lights nothing; move it out",
            given->x, given->y, lamp.position.z);
    } else if (given->tag || !given->off) {
        source_paint(&lamp, given->colour, given->brightness);
        source_give_size(&lamp, &bake->tracer, LAMP_SIZE);
        JOB_ADD(bake->job, &bake->lamps, lamp);
    }
}

static void add_sun(struct bake *bake, const tc_map_sun *given) {
    double elevation = tc_maybe_or(given->elevation, DEFAULT_ELEVATION);
    bake->has_sun = elevation > 0;
    bake->sun = (struct source){light_direction(given->yaw, elevation), .radius = INFINITY};
    source_paint(&bake->sun, given->colour, given->brightness);
    source_give_size(&bake->sun, &bake->tracer, tc_min(SUN_SIZE, bake->sun.position.z / 2));
}

bool sources_add_given(struct bake *bake) {
    tc_world *world = bake->job->world;
    const struct planner *plan = bake->plan;
    int earlier_errors = bake->job->report->error_count;
    double *switches = JOB_KEEP(bake->job, double, plan->lamps.count);
    sources_group(bake, (struct lamp_group){TC_NONE, .mover = TC_NONE}); /* STEADY_GROUP */
    for (int i = 0; i < plan->lamps.count && !bake->job->failure; i++) {
        add_lamp(bake, &plan->lamps.items[i], switches);
    }
    if (plan->map->sun) {
        add_sun(bake, plan->map->sun);
    }
    world->lamps.first_switches = switches;
    world->info.lamp_tags = world->lamps.tags.names;
    world->info.lamp_tag_count = world->lamps.tags.count;
    return !bake->job->failure && bake->job->report->error_count == earlier_errors;
}

struct box source_reach(const struct source *lamp) {
    tc_vec2 middle = tc_vec2_under(lamp->position);
    return box_grown((struct box){middle, middle}, lamp->radius);
}

bool sources_index(struct bake *bake) {
    struct box *boxes = JOB_BORROW(bake->job, struct box, bake->lamps.count);
    for (int i = 0; boxes && i < bake->lamps.count; i++) {
        boxes[i] = source_reach(&bake->lamps.items[i]);
    }
    return boxes && box_tree_build(bake->job, bake->job->scratch, boxes, bake->lamps.count,
                                   &bake->lamp_tree);
}
