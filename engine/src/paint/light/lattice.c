#include "paint/light/lattice.h"

#include <math.h>

/* An outline breaks where it bends by more than rounding explains, or is steeper than this. */
enum { MOST_BEND_ROWS = 1, MOST_STEP_ROWS = 3 };
static const float MOST_NEARNESS_BEND = 0.02F; /* as a part of the nearness */
static const float LONGEST_GAP = 0.16F;        /* units between anchors */

/* More anchors, for where so many columns span more than that. */
static const struct {
    float columns;
    unsigned anchors;
    bool is_for_planes; /* whose rows are further apart still */
} REFINEMENTS[] = {{15, 1 << 5 | 1 << 10, true}, {5, 1 << 2 | 1 << 7 | 1 << 12, false}};

LANES_INLINE vmask is_over(vi32 values, int32_t most) {
    return vi_less(vi_all(most), vi_max(values, -values));
}

LANES_INLINE vmask outline_breaks(const int32_t *rows) {
    vi32 before = vi_load(rows) - vi_load(rows - 1);
    vi32 after = vi_load(rows + 1) - vi_load(rows);
    return is_over(after - before, MOST_BEND_ROWS) | is_over(after, MOST_STEP_ROWS);
}

LANES_INLINE vmask depth_breaks(const float *nearness) {
    vf32 own = vf_load(nearness);
    vf32 bend = vf_load(nearness - 1) + vf_load(nearness + 1) - 2 * own;
    return vf_less(own * MOST_NEARNESS_BEND, vf_abs(bend));
}

static void copy_columns(struct lattice *lattice, const struct patch *patch) {
    lattice->covered = 0;
    for (int beam = 0; beam < BLOCK_BEAMS; beam++) {
        const struct packet *packet = patch->block[beam];
        vmask lanes = packet_lanes(packet);
        int first = 1 + beam * LANES;
        vi_store(lattice->top + first, vi_select(lanes, packet->top, vi_all(BEYOND_ALL_ROWS)));
        vi_store(lattice->bottom + first, vi_keep(lanes, packet->bottom));
        vi_store(lattice->nearness + first, (vi32)packet->nearness);
        vi_store(lattice->slope + first, (vi32)packet->slope);
        lattice->covered |= mask_bits(lanes) << beam * LANES;
    }
    for (int side = 0; side < LATTICE_COLUMNS; side += LATTICE_COLUMNS - 1) {
        lattice->top[side] = BEYOND_ALL_ROWS;
        lattice->bottom[side] = 0;
        lattice->nearness[side] = 0;
    }
}

void lattice_begin(struct lattice *lattice, const struct paint_slice *slice,
                   const struct patch *patch) {
    copy_columns(lattice, patch);
    lattice->is_upright = patch->surface->kind == SURFACE_UPRIGHT;
    lattice->anchors = 0;
    /* Which columns of a veil come together depends on the width of a beam. */
    lattice->breaks = slice->depths ? lattice->covered : 0;
    for (int first = 0; first < CHUNKY_BLOCK_COLUMNS; first += LANES) {
        vmask breaks =
            outline_breaks(lattice->top + first + 1) | outline_breaks(lattice->bottom + first + 1);
        if (lattice->is_upright) {
            breaks |= depth_breaks(lattice->nearness + first + 1);
        }
        lattice->breaks |= mask_bits(breaks) << first;
    }
}

/* Where a column's strip is furthest between two rows. */
struct far_point {
    float depth;
    float per_row; /* units of the surface */
};

static struct far_point far_point_in(const struct lattice *lattice, const struct view *view,
                                     int column, const int rows[2]) {
    int at = column + 1;
    float slope = lattice->slope[at];
    int row = int_clamp(rows[!(slope > 0)], lattice->top[at], lattice->bottom[at] - 1);
    float nearness = lattice->nearness[at] + view->row_drops[row] * slope;
    float depth = 1 / (nearness > view->far_nearness ? nearness : view->far_nearness);
    float per_drop = depth * (1 / view->projection.focal_y + fabsf(slope) * depth);
    return (struct far_point){depth, per_drop * (view->row_drops[row + 1] - view->row_drops[row])};
}

/* `ends` are in the first and the last column that are covered. */
static unsigned anchors_for(const struct lattice *lattice, const struct view *view,
                            const struct far_point ends[2], int columns) {
    float width =
        (ends[0].depth > ends[1].depth ? ends[0].depth : ends[1].depth) / view->projection.focal_x;
    float slant = lattice->is_upright ? fabsf(ends[0].depth - ends[1].depth) / (float)columns : 0;
    width = width > slant ? width : slant;
    unsigned anchors = lattice->breaks;
    for (size_t i = 0; i < sizeof REFINEMENTS / sizeof *REFINEMENTS; i++) {
        if (width * REFINEMENTS[i].columns > LONGEST_GAP &&
            (lattice->is_upright || REFINEMENTS[i].is_for_planes)) {
            anchors |= REFINEMENTS[i].anchors;
        }
    }
    return anchors & lattice->covered;
}

/* Lists those that the slice's columns lie on or between, and returns how many there are. */
static int list_anchors(unsigned anchors, int first_column, int32_t list[CHUNKY_BLOCK_COLUMNS]) {
    unsigned earlier = anchors & ((2U << first_column) - 1);
    int count = 0;
    for (anchors &= earlier ? ~0U << (31 - __builtin_clz(earlier)) : ~0U;
         anchors && (count == 0 || list[count - 1] < first_column + ROW_PIXELS - 1);
         anchors &= anchors - 1) {
        list[count++] = __builtin_ctz(anchors);
    }
    return count;
}

static void place_columns(struct lattice *lattice, int first_column, const int32_t *list,
                          int count) {
    vrow columns = vr_iota() + (uint16_t)first_column;
    vrow numbers = vr_all(0);
    lattice->shares = vr_all(0);
    for (int i = 0; i < count; i++) {
        vrow is_before = vr_less(columns, vr_all((uint16_t)list[i]));
        int per_column = i + 1 < count ? (WHOLE_SHARE + 1) / (list[i + 1] - list[i]) : 0;
        numbers = vr_select(is_before, numbers, vr_all((uint16_t)i));
        lattice->shares = vr_select(is_before, lattice->shares,
                                    (columns - (uint16_t)list[i]) * (uint16_t)per_column);
    }
    for (int part = 0; part < ROW_PARTS; part++) {
        lattice->first_anchors[part] = numbers[part * PART_PIXELS];
    }
    lattice->picks = vr_picks(numbers - vr_spread(numbers, 0));
}

static void aim_beam(struct lattice *lattice, const struct paint_slice *slice, int number,
                     const int32_t *list, int count) {
    const struct projection *projection = &slice->view->projection;
    vi32 samples = vi_iota() + number * LANES;
    vi32 columns =
        vi_gather(list, vi_min(samples & ((1 << lattice->row_shift) - 1), vi_all(count - 1)));
    vf32 x = vf_from(columns + (slice->column & -CHUNKY_BLOCK_COLUMNS));
    lattice->beams[number] = (struct lattice_beam){
        .steps = samples >> lattice->row_shift,
        .top = vi_gather(lattice->top + 1, columns),
        .last = vi_gather(lattice->bottom + 1, columns) - 1,
        .nearness = (vf32)vi_gather(lattice->nearness + 1, columns),
        .slope = (vf32)vi_gather(lattice->slope + 1, columns),
        .tangent = (x + (0.5F - projection->centre_x)) / projection->focal_x,
    };
}

void lattice_choose(struct lattice *lattice, const struct paint_slice *slice, int first_row,
                    int last_row) {
    const int rows[2] = {first_row, last_row};
    int first = __builtin_ctz(lattice->covered);
    int last = 31 - __builtin_clz(lattice->covered);
    const struct far_point ends[2] = {far_point_in(lattice, slice->view, first, rows),
                                      far_point_in(lattice, slice->view, last, rows)};
    lattice->is_near =
        !slice->depths && (ends[0].per_row + ends[1].per_row) * NEAR_SPACING < 2 * LONGEST_GAP;
    unsigned anchors = anchors_for(lattice, slice->view, ends, last - first + 1);
    if (anchors == lattice->anchors) {
        return;
    }
    int32_t list[CHUNKY_BLOCK_COLUMNS] = {0};
    int first_column = slice->column % CHUNKY_BLOCK_COLUMNS;
    int count = list_anchors(anchors, first_column, list);
    lattice->anchors = anchors;
    lattice->row_shift = count > 1 ? 32 - __builtin_clz((unsigned)count - 1) : 0;
    place_columns(lattice, first_column, list, count);
    for (int beam = 0; beam < ROW_BEAMS; beam++) {
        aim_beam(lattice, slice, beam, list, count);
    }
}
