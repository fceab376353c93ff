#include "world/movers.h"

static const tc_mover *mover_of(const tc_level *level, int32_t space) {
    int mover = level->spaces[space].region.mover;
    return space == EMPTY_SPACE || mover == TC_NONE ? NULL : &level->info.movers[mover];
}

static void add_part(struct job *job, struct mover_part part) {
    struct mover_part *kept = JOB_KEEP(job, struct mover_part, 1);
    if (kept) {
        part.rest = job->level->spaces[part.space];
        struct mover_state *state = &job->level->world->movers[part.rest.region.mover];
        part.next = state->parts;
        *kept = part;
        state->parts = kept;
    }
}

bool movers_build(struct job *job) {
    const tc_level *level = job->level;
    level->world->movers = JOB_KEEP(job, struct mover_state, level->info.mover_count);
    for (int i = 0; i < level->space_count && !job->failure; i++) {
        const tc_mover *mover = mover_of(level, i);
        if (mover && mover->type != TC_MOVER_BLOCK) {
            add_part(job, (struct mover_part){.space = i, .block = TC_NONE});
        }
    }
    for (int i = 0; i < level->block_count && !job->failure; i++) {
        const struct block *block = &level->blocks[i];
        const tc_mover *mover = mover_of(level, block->space);
        if (mover && mover->type == TC_MOVER_BLOCK) {
            add_part(job, (struct mover_part){
                              .space = block->space, .block = i, .rest_box = block_box(block)});
        }
    }
    return !job->failure;
}

static struct space space_at(struct space rest, const tc_mover *mover, double position) {
    double rise = mover->travel.z * position;
    if (mover->type == TC_MOVER_DOOR) {
        rest.ceiling_z = (float)(rest.ceiling_z + rise);
        rest.top_z = (float)greater(rest.top_z, rest.ceiling_z);
        rest.ceiling_rise = (float)rise;
    } else if (mover->type == TC_MOVER_LIFT) {
        rest.floor_z = (float)(rest.floor_z + rise);
        rest.floor_rise = (float)rise;
    }
    return rest;
}

static double space_top(struct space space) {
    return space_has_slab(&space) ? greater(space.top_z, space.floor_z) : space.floor_z;
}

double movers_highest_z(const tc_level *level, int32_t space) {
    const tc_mover *mover = mover_of(level, space);
    double top = space_top(level->spaces[space]);
    return mover ? greater(top, space_top(space_at(level->spaces[space], mover, 1))) : top;
}

struct box movers_block_reach(const tc_level *level, const struct block *block) {
    const tc_mover *mover = mover_of(level, block->space);
    struct box rest = block_box(block);
    return mover ? box_joined(rest, movers_box_at(rest, mover, 1)) : rest;
}

double tc_mover_position(const tc_level *level, int mover) {
    return level->world->movers[mover].position;
}

void tc_mover_set_position(tc_level *level, int mover, double position) {
    const tc_mover *kind = &level->info.movers[mover];
    struct mover_state *state = &level->world->movers[mover];
    state->position = clamped(position, 0, 1);
    for (const struct mover_part *part = state->parts; part; part = part->next) {
        if (part->block == TC_NONE) {
            level->spaces[part->space] = space_at(part->rest, kind, state->position);
        } else {
            struct box box = movers_box_at(part->rest_box, kind, state->position);
            level->blocks[part->block] =
                (struct block){{box.low.x, box.low.y}, {box.high.x, box.high.y}, part->space};
        }
    }
}

void tc_level_reset(tc_level *level) {
    for (int i = 0; i < level->info.mover_count; i++) {
        tc_mover_set_position(level, i, 0);
    }
    for (int i = 0; i < tc_scenery_count(level); i++) {
        tc_scenery_set_destroyed(level, i, false);
    }
}
