/* Boxes that slide, such as push-walls. Each is a small source of its own. */
#include "scene/box_sight.h"
#include "scene/crossing.h"
#include "scene/sources.h"
#include "scene/strip_buffer.h"

static const float LEAST_RAY = 1e-12F;

/* The depths between which rays are within a block's range on one axis. */
struct passage {
    vf32 enter, leave;
};

static struct passage pass_axis(const struct view *view, const struct beam *beam,
                                const struct block *block, int axis) {
    vf32 ray = beam->ray[axis];
    ray = vf_select(vf_less(vf_abs(ray), vf_all(LEAST_RAY)), vf_all(LEAST_RAY), ray);
    vf32 to_low = (float)(block->low[axis] - view->eye[axis]) / ray;
    vf32 to_high = (float)(block->high[axis] - view->eye[axis]) / ray;
    return (struct passage){vf_min(to_low, to_high), vf_max(to_low, to_high)};
}

static void enter_block(struct band *band, struct beam *beam, const struct block *block,
                        vmask lanes, int axis, vf32 depth) {
    if (!mask_any(lanes)) {
        return;
    }
    const tc_level *level = band->view->level;
    struct crossing crossing =
        crossing_of_axis(band->view, beam, lanes, axis, depth, block->low[1 - axis]);
    crossing.light = level->spaces[block->space]->light;
    crossing.mover = &level->spaces[block->space]->solids[GROUND].mover;
    struct segment_side side = plain_side(level, EMPTY_SPACE, block->space);
    cross_boundary(band, beam, &crossing, &side, block->space);
}

static void scan_block(struct band *band, struct beam *beam, const struct block *block) {
    const tc_level *level = band->view->level;
    struct passage along_x = pass_axis(band->view, beam, block, 0);
    struct passage along_y = pass_axis(band->view, beam, block, 1);
    vf32 enter = vf_max(along_x.enter, along_y.enter);
    vf32 leave = vf_min(vf_min(along_x.leave, along_y.leave), 1 / beam->far_nearness);
    beam_begin_source(band->view, beam, EMPTY_SPACE, level->spaces[block->space]->top_z);
    vmask hits = beam->live & vf_less(enter, leave) & vf_less(vf_all(1 / NEAREST), leave);
    vmask from_outside = hits & vf_less(vf_all(1 / NEAREST), enter);
    vmask across_y = from_outside & vf_less(along_x.enter, along_y.enter);
    enter_block(band, beam, block, mask_without(from_outside, across_y), 0, enter);
    enter_block(band, beam, block, across_y, 1, enter);

    struct crossing way_out = {.lanes = hits & beam->live, .nearness = 1 / leave};
    struct segment_side side = plain_side(level, block->space, EMPTY_SPACE);
    cross_boundary(band, beam, &way_out, &side, EMPTY_SPACE);
    strips_merge_found(band, beam, TIES_TO_NEWCOMER);
}

void scan_blocks(struct band *band) {
    const tc_level *level = band->view->level;
    struct box_sight sight = {&level->world->block_tree, .factor = 1 + 4 * TIE_MARGIN};
    for (int number; (number = box_sight_next(band, &sight)) != TC_NONE;) {
        const struct block *block = &level->blocks[number];
        struct span span = span_of_box(band, block->low, block->high);
        for (int index = span_first_beam(band, span); index < span_end_beam(band, span); index++) {
            scan_block(band, &band->beams[index], block);
        }
    }
}
