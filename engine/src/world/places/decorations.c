#include "world/places/decorations.h"

#include "world/places/figure.h"

/* `heights` remembers each model's, so that many copies of a large one are measured once. */
static struct barrier post_of(const tc_level *level, const tc_thing *thing, double *heights) {
    double unmeasured = 0;
    double *height = thing->model == TC_NONE ? &unmeasured : &heights[thing->model];
    if (*height == 0) {
        *height = figure_measure(level->world, thing->model, thing->sprite, 1).height;
    }
    tc_vec2 foot = tc_vec2_under(thing->position);
    return (struct barrier){foot,
                            foot,
                            BARRIER_POST,
                            .bottom = (float)thing->position.z,
                            .top = (float)(thing->position.z + *height * thing->scale),
                            .radius = (float)thing->radius,
                            .material = TC_NONE,
                            .blocks = true};
}

static void ground(const tc_level *level, tc_vec3 *position) {
    if (isnan(position->z)) {
        position->z = tc_ground_at(level, position->x, position->y, 0);
    }
}

double decoration_reach(const tc_world *world, const tc_thing *thing) {
    double sprite = thing->sprite == TC_NONE ? 0 : world->sprites[thing->sprite].width;
    double model = thing->model == TC_NONE ? 0 : world->models[thing->model].girth;
    return (sprite + model) * thing->scale;
}

static bool index_decorations(struct job *job) {
    tc_world *world = job->world;
    struct box *boxes = JOB_BORROW(job, struct box, world->decoration_count);
    for (int i = 0; boxes && i < world->decoration_count; i++) {
        tc_vec2 foot = tc_vec2_under(world->decorations[i].position);
        boxes[i] =
            box_grown(box_around(foot, foot), decoration_reach(world, &world->decorations[i]));
    }
    return boxes && box_tree_build(job, world->arena, boxes, world->decoration_count,
                                   &world->decoration_tree);
}

bool decorations_place(struct job *job, tc_thing *things, tc_mark *marks, struct faces *faces) {
    const tc_level *level = job->level;
    double *heights = JOB_BORROW(job, double, level->world->model_count);
    job->world->decorations = JOB_KEEP(job, tc_thing, level->world->info.thing_count);
    for (int i = 0; i < level->world->info.thing_count && !job->failure; i++) {
        tc_thing *thing = &things[i];
        ground(level, &thing->position);
        if (thing_is_decoration(thing)) {
            job->world->decorations[job->world->decoration_count++] = *thing;
        }
        if (!thing->kind && thing->radius > 0) {
            JOB_ADD(job, &faces->barriers, post_of(level, thing, heights));
        }
    }
    for (int i = 0; i < level->world->mark_count; i++) {
        ground(level, &marks[i].position);
    }
    return !job->failure && index_decorations(job);
}
