/* Marks. They change a surface's texels before it is lit, so they cannot flicker against it. */
#include "paint/surfaces/fetching.h"
#include "paint/surfaces/land.h"

/* The cosine within which a surface must face as a mark does. */
static const float LEAST_AGREEMENT = 0.3F;

LANES_INLINE vmask sample_mark(const struct listed_mark *mark, const struct view *view,
                               const struct beam *beam, vf32 nearness, int row, vi32 *places) {
    vf32 depth = 1 / nearness;
    vf32 rise = ray_rise(view, beam, vf_all(view->row_drops[row]));
    vf32 at[3];
#pragma GCC unroll 3
    for (int axis = 0; axis < 3; axis++) {
        const float *way = mark->axes[axis];
        at[axis] = mark->origin[axis] +
                   depth * (beam->ray[0] * way[0] + beam->ray[1] * way[1] + rise * way[2]);
    }
    *places = texel_places(&mark->texture->mips[mark->mip], at[0], at[1]);
    return vf_less(vf_abs(at[0] - 0.5F), vf_all(0.5F)) &
           vf_less(vf_abs(at[1] - 0.5F), vf_all(0.5F)) & vf_less(vf_abs(at[2]), vf_all(1));
}

LANES_INLINE vrow mark_row(const struct paint_slice *slice, const struct listed_mark *mark,
                           const vf32 nearness[ROW_BEAMS], int row, vrow below) {
    const struct texture *texture = mark->texture;
    vi32 places[ROW_BEAMS];
    vmask within[ROW_BEAMS];
#pragma GCC unroll 2
    for (int beam = 0; beam < ROW_BEAMS; beam++) {
        within[beam] =
            sample_mark(mark, slice->view, &slice->beams[beam], nearness[beam], row, &places[beam]);
    }
    vrow shown = row_of_masks(within);
    if (!vr_any(shown)) {
        return below;
    }
    vi32 texels[ROW_BEAMS];
    vi32 alphas[ROW_BEAMS];
#pragma GCC unroll 2
    for (int beam = 0; beam < ROW_BEAMS; beam++) {
        texels[beam] = vi_gather_halves(texture->texels, places[beam]);
        alphas[beam] = texture->alphas ? vi_gather_halves(texture->alphas, places[beam])
                                       : vi_select(vi_equal(texels[beam], vi_all(GAP)), vi_all(0),
                                                   vi_all(SOLID));
    }
    vrow share = vr_share(vr_pack(alphas), vr_all((uint16_t)(mark->opacity * SOLID)));
    struct channels mixed = channels_mix(channels_of(below), channels_of(vr_pack(texels)), share);
    vrow marked = channels_pack(mixed, slice_dither(slice, row ^ 1), false);
    return vr_select(shown, marked + (vrow)(marked == BESIDE_GAP), below);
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
    for (int index = 0; index < slice->mark_count; index++) {
        int rows[2] = {run->first_row, run->end_row};
        find_rows(slice, slice->marks[index], &patch->look, rows);
        for (int row = rows[0]; row < rows[1]; row++) {
            vf32 nearness[ROW_BEAMS];
#pragma GCC unroll 2
            for (int beam = 0; beam < ROW_BEAMS; beam++) {
                nearness[beam] = packet_nearness_at(patch->parts[beam], slice->view, row);
            }
            vrow *texels = &run->texels[run_place(row)];
            *texels = mark_row(slice, slice->marks[index], nearness, row, *texels);
        }
    }
}

static void mark_sheet_row(const struct paint_slice *slice, const struct listed_mark *mark,
                           int row) {
    vi32 *words = slice->land->words[row];
    vf32 nearness[ROW_BEAMS];
    vi32 colours[ROW_BEAMS];
#pragma GCC unroll 2
    for (int beam = 0; beam < ROW_BEAMS; beam++) {
        nearness[beam] = land_nearness(words[beam] & ~UINT16_MAX);
        colours[beam] = words[beam] & UINT16_MAX;
    }
    vrow marked = mark_row(slice, mark, nearness, row, vr_pack(colours));
#pragma GCC unroll 2
    for (int beam = 0; beam < ROW_BEAMS; beam++) {
        words[beam] = (words[beam] & ~UINT16_MAX) | vr_widen(marked, beam);
    }
}

void mark_land(const struct paint_slice *slice, const struct look *look) {
    for (int index = 0; index < slice->mark_count; index++) {
        int rows[2] = {slice->land->first_row, slice->land->end_row};
        find_rows(slice, slice->marks[index], look, rows);
        for (int row = rows[0]; row < rows[1]; row++) {
            mark_sheet_row(slice, slice->marks[index], row);
        }
    }
}
