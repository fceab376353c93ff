/* Marks. They change a surface's texels before it is lit, so they cannot flicker against it. */
#include "paint/surfaces/fetching.h"
#include "paint/surfaces/land.h"

/* The cosine within which a surface must face as a mark does. */
static const float LEAST_AGREEMENT = 0.3F;

/* Up to a tile's rows of a surface, which a mark is laid over. */
struct marked_rows {
    vf32 nearness[TILE_ROWS][ROW_BEAMS];
    vrow *colours;
    int first_row, count;
};

/* Where one beam's pixels are in a mark's picture, and whether they are within it. */
LANES_INLINE void aim_beam(const struct paint_slice *slice, const struct listed_mark *mark,
                           const struct marked_rows *rows, int number,
                           vi32 (*restrict places)[ROW_BEAMS],
                           vmask (*restrict within)[ROW_BEAMS]) {
    const struct view *view = slice->view;
    const struct beam *beam = &slice->beams[number];
    const struct mip mip = mark->texture->mips[mark->mip];
    vf32 rise = ray_rise(view, beam, vf_all(0));
    vf32 level[3];
    float per_drop[3];
#pragma GCC unroll 3
    for (int axis = 0; axis < 3; axis++) {
        const float *way = mark->axes[axis];
        level[axis] = beam->ray[0] * way[0] + beam->ray[1] * way[1] + rise * way[2];
        per_drop[axis] = -way[2] / view->projection.focal_y;
    }
    for (int i = 0; i < rows->count; i++) {
        vf32 depth = 1 / rows->nearness[i][number];
        vf32 drop = vf_all(view->row_drops[rows->first_row + i]);
        vf32 at[3];
#pragma GCC unroll 3
        for (int axis = 0; axis < 3; axis++) {
            at[axis] = mark->origin[axis] + depth * (level[axis] + drop * per_drop[axis]);
        }
        places[i][number] = texel_places(&mip, at[0], at[1]);
        within[i][number] = vf_less(vf_abs(at[0] - 0.5F), vf_all(0.5F)) &
                            vf_less(vf_abs(at[1] - 0.5F), vf_all(0.5F)) &
                            vf_less(vf_abs(at[2]), vf_all(1));
    }
}

/* In short loops, so that the processor can overlap one row's long sums with the next's. */
static void lay_mark(const struct paint_slice *slice, const struct listed_mark *mark,
                     const struct marked_rows *rows) {
    const struct texture *texture = mark->texture;
    vi32 places[TILE_ROWS][ROW_BEAMS];
    vmask within[TILE_ROWS][ROW_BEAMS];
    for (int beam = 0; beam < ROW_BEAMS; beam++) {
        aim_beam(slice, mark, rows, beam, places, within);
    }
    vrow opacity = vr_all((uint16_t)(mark->opacity * SOLID));
    struct row_dither dither = slice_dither(slice, rows->first_row & -TILE_ROWS);
    for (int i = 0; i < rows->count; i++) {
        if (!mask_any(within[i][0] | within[i][ROW_BEAMS - 1])) {
            continue;
        }
        vrow texels = vr_gather(texture->texels, places[i]);
        vrow alphas =
            texture->alphas ? vr_gather(texture->alphas, places[i]) : (vrow)(texels != GAP) >> 1;
        vrow below = rows->colours[i];
        vrow marked = channels_pack(
            channels_mix(channels_of(below), channels_of(texels), vr_share(alphas, opacity)),
            dither_below(dither, ((rows->first_row + i) ^ 1) % TILE_ROWS), false);
        rows->colours[i] =
            vr_select(row_of_masks(within[i]), marked + (vrow)(marked == BESIDE_GAP), below);
    }
}

/* Takes the rows of one tile, from a row on. False once there are none before `end_row`. */
LANES_INLINE bool take_rows(struct marked_rows *rows, int row, int end_row) {
    rows->first_row = row;
    rows->count = int_min((row | (TILE_ROWS - 1)) + 1, end_row) - row;
    return row < end_row;
}

/* Narrows some rows to those in which a mark may lie on a surface. */
static void find_rows(const struct paint_slice *slice, const struct listed_mark *mark,
                      const struct look *look, int rows[2]) {
    const float *normal = mark->normal;
    float agreement =
        normal[0] * look->normal[0] + normal[1] * look->normal[1] + normal[2] * look->normal[2];
    int own[2] = {0};
    if (agreement >= (look->is_curved ? 0 : LEAST_AGREEMENT)) {
        extent_rows(slice->view, &mark->extent, slice->column, slice->column + ROW_PIXELS, own);
    }
    rows[0] = int_max(rows[0], own[0]);
    rows[1] = int_min(rows[1], own[1]);
}

void paint_marks(const struct paint_slice *slice, const struct patch *patch) {
    struct run *run = slice->run;
    struct marked_rows rows;
    for (int index = 0; index < slice->mark_count; index++) {
        int ends[2] = {run->first_row, run->end_row};
        find_rows(slice, slice->marks[index], &patch->look, ends);
        for (int row = ends[0]; take_rows(&rows, row, ends[1]); row += rows.count) {
            for (int i = 0; i < rows.count * ROW_BEAMS; i++) {
                rows.nearness[i / ROW_BEAMS][i % ROW_BEAMS] = packet_nearness_at(
                    patch->parts[i % ROW_BEAMS], slice->view, row + i / ROW_BEAMS);
            }
            rows.colours = &run->texels[run_place(row)];
            lay_mark(slice, slice->marks[index], &rows);
        }
    }
}

static void mark_sheet(const struct paint_slice *slice, const struct listed_mark *mark,
                       struct marked_rows *rows) {
    vi32(*words)[ROW_BEAMS] = slice->land->words + rows->first_row;
    for (int i = 0; i < rows->count; i++) {
        vi32 colours[ROW_BEAMS];
        for (int beam = 0; beam < ROW_BEAMS; beam++) {
            rows->nearness[i][beam] = land_least_nearness(words[i][beam]);
            colours[beam] = words[i][beam] & UINT16_MAX;
        }
        rows->colours[i] = vr_pack(colours);
    }
    lay_mark(slice, mark, rows);
    for (int i = 0; i < rows->count; i++) {
        for (int beam = 0; beam < ROW_BEAMS; beam++) {
            words[i][beam] = (words[i][beam] & ~UINT16_MAX) | vr_widen(rows->colours[i], beam);
        }
    }
}

void mark_land(const struct paint_slice *slice, const struct look *look) {
    vrow colours[TILE_ROWS];
    struct marked_rows rows;
    rows.colours = colours;
    for (int index = 0; index < slice->mark_count; index++) {
        int ends[2] = {slice->land->first_row, slice->land->end_row};
        find_rows(slice, slice->marks[index], look, ends);
        for (int row = ends[0]; take_rows(&rows, row, ends[1]); row += rows.count) {
            mark_sheet(slice, slice->marks[index], &rows);
        }
    }
}
