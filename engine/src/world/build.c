#include "world/build.h"

#include "base/arena.h"
#include "world/bounds.h"
#include "world/decorations.h"
#include "world/movers.h"
#include "world/partition.h"
#include "world/start.h"
#include "world/terrain.h"

static bool begin_world(struct job *job) {
    tc_level *level = job->level;
    level->world = JOB_KEEP(job, struct world, 1);
    if (!level->world) {
        return false;
    }
    level->world->unseen_floor = EMPTY_BOX;
    cells_measure_clearances(&level->grid);
    cells_measure_clearances(&level->painted);
    return true;
}

static int count_plan_edges(const tc_level *level) {
    int count = level->wall_count;
    for (int i = 0; i < level->sector_count; i++) {
        count += level->sectors[i].rings->edge_count;
    }
    return count;
}

static bool build_bsp(struct job *job, struct faces *faces) {
    int expected = count_plan_edges(job->level) + job->level->info.thing_count;
    LIST_RESERVE(job, &faces->drawn, expected);
    LIST_RESERVE(job, &faces->barriers, expected);
    faces_add_walls(job, faces);
    faces_add_sectors(job, faces);
    const struct piece *pieces = job->failure ? NULL : partition_faces(job, faces);
    return pieces ? partition_make_segments(job, faces, pieces) : !job->failure;
}

static struct box barrier_box(const tc_level *level, const struct barrier *barrier) {
    if (barrier->type == BARRIER_BLOCK) {
        return movers_block_reach(level, &level->blocks[barrier->block]);
    }
    return box_grown(box_around(barrier->from, barrier->to),
                     barrier->type == BARRIER_POST ? barrier->radius : 0);
}

static bool index_barriers(struct job *job, struct faces *faces) {
    tc_level *level = job->level;
    for (int i = 0; i < level->block_count; i++) {
        LIST_ADD(job, &faces->barriers, (struct barrier){.type = BARRIER_BLOCK, .block = i});
    }
    int count = faces->barriers.count;
    struct box *boxes = JOB_BORROW(job, struct box, count);
    level->world->barriers = JOB_KEEP(job, struct barrier, count);
    if (job->failure) {
        return false;
    }
    for (int i = 0; i < count; i++) {
        level->world->barriers[i] = faces->barriers.items[i];
        boxes[i] = barrier_box(level, &faces->barriers.items[i]);
    }
    return box_tree_build(job, level->arena, boxes, count, &level->world->barrier_tree);
}

static bool run_stages(struct job *job, const struct world_settings *settings, tc_report *report) {
    struct faces faces = {0};
    return begin_world(job) && movers_build(job) && bounds_measure(job, settings->movers) &&
           (!job->level->info.has_landscape ||
            terrain_build(job, settings->origin, settings->sea_z)) &&
           build_bsp(job, &faces) && decorations_place(job, settings->things, &faces) &&
           index_barriers(job, &faces) && start_place(job, settings->path, report) &&
           scenery_scatter(job, &settings->scenery);
}

bool world_build(tc_level *level, const struct world_settings *settings, tc_report *report) {
    struct job job = {level, arena_create(), .report = report, .path = settings->path};
    bool built = job.scratch ? run_stages(&job, settings, report) : job_fail(&job, OUT_OF_MEMORY);
    if (!built) {
        tc_report_add(report, TC_ERROR, "%s: %s", settings->path, job.failure);
    }
    arena_destroy(job.scratch);
    return built;
}
