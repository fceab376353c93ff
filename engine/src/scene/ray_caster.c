/* Reality's ray caster, a beam at a time: it steps over the cells of the grid or of a painted map,
 * and leaps over those that their clearance says are all alike. */
#include <math.h>

#include "scene/crossing.h"
#include "scene/sources.h"
#include "scene/strip_buffer.h"
#include "world/cells/contours.h"

/* A ray along one axis still has this much of the other, so that nothing divides by zero. */
static const float LEAST_SPEED = 1e-12F;
static const float LEAST_DEPTH = 1e-7F;
static const float MOST_CELLS = 1 << 30;

/* Each axis is mirrored so that every ray counts cells upwards from the eye's. */
struct axis_walk {
    vi32 count;
    vi32 flip;            /* -1 where the ray really heads downwards, else 0 */
    vf32 gap;             /* cells from the eye to the first line */
    vf32 speed, slowness; /* cells for a unit of depth, and its inverse */
    int eye_cell, size;
};

struct walk {
    struct axis_walk axes[2];
    vf32 depth;      /* at which each ray entered its cell */
    vi32 last_axis;  /* across which it did */
    vi32 cell_index; /* 0 outside the map */
    vi32 space, clearance;
    vmask departed; /* outside, and heading away */
    vmask moving;   /* the others wait at a change of space, so that they all share its packets */
    vf32 far_depth;
    struct beam *beam;
};

/* Each step waits for the last one's cells, so this many beams take theirs in turn. */
enum { WALKS_AT_ONCE = 8 };

LANES_INLINE struct axis_walk axis_start(const struct view *view, const struct beam *beam,
                                         const struct cell_map *map, int axis) {
    double place = (view->eye[axis] - map->origin[axis]) * map->cells_per_unit;
    place = tc_clamp(place, -MOST_CELLS / 2, MOST_CELLS / 2);
    float fraction = (float)(place - floor(place));
    vmask downwards = vf_less(beam->ray[axis], vf_all(0));
    vf32 speed = vf_max(vf_abs(beam->ray[axis]) * (float)map->cells_per_unit, vf_all(LEAST_SPEED));
    return (struct axis_walk){
        .flip = vi_keep(downwards, vi_all(-1)),
        .gap = vf_select(downwards, vf_all(fraction), vf_all(1 - fraction)),
        .speed = speed,
        .slowness = 1 / speed,
        .eye_cell = (int)floor(place),
        .size = axis == 0 ? map->width : map->height,
    };
}

LANES_INLINE vi32 axis_cell(const struct axis_walk *axis) {
    return axis->eye_cell + ((axis->count ^ axis->flip) - axis->flip);
}

/* Outside the map, a cell's clearance is the number of cells between it and the map. */
LANES_INLINE void look_outside(struct walk *walk, vmask inside, const vi32 cells[2]) {
    vi32 distance = vi_all(0);
    for (int index = 0; index < 2; index++) {
        const struct axis_walk *axis = &walk->axes[index];
        vi32 before = -cells[index];
        vi32 after = cells[index] - (axis->size - 1);
        distance = vi_max(distance, vi_max(before, after));
        walk->departed |= vi_less(vi_all(0), (before & axis->flip) | (after & ~axis->flip));
    }
    walk->space = vi_select(inside, walk->space, vi_all(EMPTY_SPACE));
    walk->clearance = vi_select(inside, walk->clearance, distance - 1);
}

LANES_INLINE void look_at_cells(struct walk *walk, const struct cell_map *map) {
    vi32 cells[2] = {axis_cell(&walk->axes[0]), axis_cell(&walk->axes[1])};
    vmask inside = vi_within(cells[0], map->width) & vi_within(cells[1], map->height);
    vi32 index = (vi32)((vu32)cells[1] * (uint32_t)map->width + (vu32)cells[0]);
    walk->cell_index = vi_keep(inside, index);
    vi32 contents = vi_gather(map->cells, walk->cell_index);
    walk->space = contents & CELL_SPACE_MASK;
    walk->clearance = contents >> CELL_CLEARANCE_SHIFT;
    if (!mask_all(inside)) {
        look_outside(walk, inside, cells);
    }
}

LANES_INLINE vf32 axis_exit_depth(const struct axis_walk *axis, vi32 clearance) {
    return (vf_from(axis->count + clearance) + axis->gap) * axis->slowness;
}

LANES_INLINE void axis_advance(struct axis_walk *axis, vmask moving, vmask crosses, vi32 clearance,
                               vf32 depth) {
    vi32 last = axis->count + clearance;
    vi32 reached = vi_truncate(vf_min(depth * axis->speed + (1 - axis->gap), vf_all(MOST_CELLS)));
    vi32 count = vi_select(crosses, last + 1, vi_min(vi_max(reached, axis->count), last));
    axis->count = vi_select(moving, count, axis->count);
}

/* Leaves the square of like cells by one side only, so no ray slips between two that touch at a
 * corner. */
LANES_INLINE void step(struct walk *walk, vmask moving) {
    vf32 exit_x = axis_exit_depth(&walk->axes[0], walk->clearance);
    vf32 exit_y = axis_exit_depth(&walk->axes[1], walk->clearance);
    vmask crosses_y = vf_less(exit_y, exit_x);
    vf32 depth = vf_min(exit_x, exit_y);
    axis_advance(&walk->axes[0], moving, mask_without(moving, crosses_y), walk->clearance, depth);
    axis_advance(&walk->axes[1], moving, crosses_y, walk->clearance, depth);
    walk->depth = vf_select(moving, depth, walk->depth);
    walk->last_axis = vi_select(moving, vi_keep(crosses_y, vi_all(1)), walk->last_axis);
}

LANES_INLINE void stop_at_changes(struct walk *walk, const struct cell_map *map) {
    vi32 before = walk->space;
    look_at_cells(walk, map);
    walk->moving &= vi_equal(walk->space, before) & vf_less(walk->depth, walk->far_depth);
    walk->moving = mask_without(walk->moving, walk->departed);
}

static enum cell_face face_met(const struct walk *walk, int lane) {
    if (walk->last_axis[lane] == 0) {
        return walk->axes[0].flip[lane] ? FACE_MET_WESTWARDS : FACE_MET_EASTWARDS;
    }
    return walk->axes[1].flip[lane] ? FACE_MET_NORTHWARDS : FACE_MET_SOUTHWARDS;
}

/* A painted wall is a staircase of tiny faces, textured as the curve that it stands for. */
static void lay_on_painted_wall(struct crossing *crossing, const struct view *view,
                                const struct cell_map *map, const struct walk *walk,
                                int32_t material) {
    const float columns_per_picture = 256;
    enum cell_face face = face_met(walk, mask_first(crossing->lanes));
    int32_t columns[LANES] = {0};
    int32_t arcs[LANES] = {0};
    for (unsigned bits = mask_bits(crossing->lanes); bits; bits &= bits - 1) {
        int lane = __builtin_ctz(bits);
        columns[lane] = map->columns[walk->cell_index[lane]];
        arcs[lane] = map->arcs[(size_t)walk->cell_index[lane] * CELL_FACES + face];
    }
    const struct axis_walk *along = &walk->axes[!walk->last_axis[mask_first(crossing->lanes)]];
    vf32 travelled = walk->depth * along->speed + (1 - along->gap) - vf_from(along->count);
    vf32 from_left = vf_select(vf_less(crossing->u, vf_all(0)), 1 - travelled, travelled);
    vf32 laid =
        vf_from(vi_load(arcs)) / ARC_STEPS_PER_UNIT + from_left / (float)map->cells_per_unit;
    float width = material == TC_NONE ? 1 : 1 / view->level->materials[material].repeats_u;
    vf32 picked = (vf_from(vi_load(columns)) + 0.5F) * (width / columns_per_picture);
    crossing->u = vf_select(vi_equal(vi_load(columns), vi_all(CELL_OWN_COLUMN)), laid, picked);
    crossing->u_origin = 0;
    crossing->is_curved = true;
    crossing->faces_along_y = crossing->normal[1] != 0;
    /* Then the steps that face either way are one surface. */
    crossing->normal[0] = 0;
    crossing->normal[1] = 0;
}

static void cross_cell_edge(struct band *band, struct beam *beam, const struct cell_map *map,
                            const struct walk *walk, vmask lanes) {
    const tc_level *level = band->view->level;
    int lane = mask_first(lanes);
    int32_t near_space = beam->space[lane];
    int32_t far_space = walk->space[lane];
    if (far_space == near_space || level->spaces[far_space]->see_through) {
        return;
    }
    vf32 depth = vf_max(walk->depth, vf_all(LEAST_DEPTH));
    struct crossing crossing =
        crossing_of_axis(band->view, beam, lanes, walk->last_axis[lane], depth, 0);
    crossing.light = level->spaces[near_space]->light;
    struct segment_side side = plain_side(level, near_space, far_space);
    if (map->columns) {
        lay_on_painted_wall(&crossing, band->view, map, walk, side.lower.material);
    }
    cross_boundary(band, beam, &crossing, &side, far_space);
}

/* Lanes cross together if they go from the same space to the same space by the same side. */
static void cross_cell_edges(struct band *band, struct beam *beam, const struct cell_map *map,
                             const struct walk *walk, vmask pending) {
    vmask across_y = vi_equal(walk->last_axis, vi_all(1));
    vi32 flip = vi_select(across_y, walk->axes[1].flip, walk->axes[0].flip);
    vi32 keys = walk->space * 4 + walk->last_axis * 2 - flip;
    while (mask_any(pending)) {
        int lane = mask_first(pending);
        vmask alike = pending & vi_equal(keys, vi_all(keys[lane])) &
                      vi_equal(beam->space, vi_all(beam->space[lane]));
        pending = mask_without(pending, alike);
        cross_cell_edge(band, beam, map, walk, alike);
    }
}

static void begin_walk(struct walk *walk, const struct view *view, struct beam *beam,
                       const struct cell_map *map) {
    walk->axes[0] = axis_start(view, beam, map, 0);
    walk->axes[1] = axis_start(view, beam, map, 1);
    walk->depth = vf_all(0);
    walk->last_axis = vi_all(0);
    walk->departed = mask_none();
    walk->far_depth = 1 / beam->far_nearness;
    walk->beam = beam;
    look_at_cells(walk, map);
    int32_t eye_space = walk->space[0];
    bool in_glass = view->level->spaces[eye_space]->see_through;
    beam_begin_source(view, beam, in_glass ? EMPTY_SPACE : eye_space, map->top_z);
    walk->moving = beam->live;
}

/* For a walk whose lanes have all stopped. False once it has ended. */
static bool cross_changes(struct band *band, const struct cell_map *map, struct walk *walk) {
    struct beam *beam = walk->beam;
    vmask in_view = beam->live & vf_less(walk->depth, walk->far_depth);
    cross_cell_edges(band, beam, map, walk, in_view);
    cross_nothing_more(band, beam, mask_without(beam->live, mask_without(in_view, walk->departed)));
    walk->moving = beam->live;
    if (!mask_any(beam->live)) {
        strips_merge_found(band, beam, TIES_TO_NEWCOMER);
    }
    return mask_any(beam->live);
}

/* Takes a step of each of the walks whose bits are set, and returns those that then stand still. */
LANES_INLINE unsigned step_walks(struct walk *walks, unsigned going, const struct cell_map *map) {
    unsigned stopped = 0;
    for (unsigned left = going; left; left &= left - 1) {
        struct walk *walk = &walks[__builtin_ctz(left)];
        step(walk, walk->moving);
    }
    for (unsigned left = going; left; left &= left - 1) {
        struct walk *walk = &walks[__builtin_ctz(left)];
        stop_at_changes(walk, map);
        stopped |= mask_any(walk->moving) ? 0 : left & -left;
    }
    return stopped;
}

void scan_cells(struct band *band, const struct cell_map *map) {
    struct walk walks[WALKS_AT_ONCE];
    for (int first = 0; first < band->beam_count; first += WALKS_AT_ONCE) {
        int count = int_min(band->beam_count - first, WALKS_AT_ONCE);
        for (int i = 0; i < count; i++) {
            begin_walk(&walks[i], band->view, &band->beams[first + i], map);
        }
        for (unsigned going = (1U << count) - 1; going;) {
            for (unsigned left = step_walks(walks, going, map); left; left &= left - 1) {
                going ^= cross_changes(band, map, &walks[__builtin_ctz(left)]) ? 0 : left & -left;
            }
        }
    }
}
