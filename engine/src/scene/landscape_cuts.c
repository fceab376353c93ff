/* Where cells of the grid cut the landscape away. */
#include "scene/crossing.h"
#include "scene/march.h"

/* The spaces of the grid's cells over some tiles; EMPTY_SPACE for those that cut nothing. */
static vi32 cutting_spaces(const struct march *march, int line, vi32 number) {
    const tc_level *level = march->view->level;
    vi32 cell[2];
    cell[march->axis] = vi_all(line);
    cell[1 - march->axis] = number + march->eye_tile;
    vmask inside = vi_within(cell[0], level->world->grid.width) &
                   vi_within(cell[1], level->world->grid.height);
    vi32 index = vi_keep(inside, cell[1]) * level->world->grid.width + vi_keep(inside, cell[0]);
    vi32 spaces = vi_gather(level->world->grid.cells, index) & CELL_SPACE_MASK;
    vmask cutting = mask_none();
    while (mask_any(inside)) {
        int32_t space = 0;
        vmask alike = mask_take_alike(&inside, spaces, &space);
        cutting |= space_has_ground(level->spaces[space]) ? alike : mask_none();
    }
    return vi_select(cutting, spaces, vi_all(EMPTY_SPACE));
}

/* The face of earth that rays meet as they come out of cut cells, across an axis. */
static void claim_cut_faces(struct march *march, vmask lanes, vi32 spaces, int axis,
                            const struct ground_point *edge) {
    struct beam *beam = march->beam;
    vi32 top = row_below_drop(march->view, edge->y);
    vi32 keys = spaces * 2 + vi_keep(vf_less(vf_all(0), beam->ray[axis]), vi_all(1));
    lanes = mask_without(lanes, vi_equal(spaces, vi_all(EMPTY_SPACE)));
    beam->windows->bottom = march->open_bottom;
    while (mask_any(lanes)) {
        int32_t key = 0;
        vmask alike = mask_take_alike(&lanes, keys, &key);
        const struct space *space = march->view->level->spaces[key / 2];
        struct crossing crossing =
            crossing_of_axis(march->view, beam, alike, axis, 1 / edge->nearness, 0);
        crossing.light = space->light;
        struct facing facing = {.material = space->solids[GROUND].side};
        cross_face(march->band, beam, &crossing, &facing, 0, top, vi_all(BEYOND_ALL_ROWS));
        vi32 closed_from = vi_min(vi_max(top, beam->windows->top), march->open_bottom);
        march->open_bottom = vi_select(alike, closed_from, march->open_bottom);
    }
}

vmask march_meet_grid(struct march *march, const struct slice *slice, vmask lanes, vi32 number,
                      bool sideways, const struct ground_point *edge) {
    lanes &= vi_equal(cutting_spaces(march, slice->line, number), vi_all(EMPTY_SPACE));
    if (sideways) {
        vi32 before = number + vi_select(vf_less(march->drift, vf_all(0)), vi_all(1), vi_all(-1));
        claim_cut_faces(march, lanes, cutting_spaces(march, slice->line, before), 1 - march->axis,
                        edge);
    } else if (slice->line != march->eye_line) {
        claim_cut_faces(march, lanes, cutting_spaces(march, slice->line - march->sign, number),
                        march->axis, edge);
    }
    return lanes;
}
