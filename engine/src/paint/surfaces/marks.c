/* Marks. They change a surface's texels before it is lit, so they cannot flicker against it. */
#include "paint/surfaces/fetching.h"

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

static void mark_row(const struct paint_slice *slice, const struct listed_mark *mark,
                     const struct patch *patch, int row) {
    const struct texture *texture = mark->texture;
    vi32 places[ROW_BEAMS];
    vmask within[ROW_BEAMS];
#pragma GCC unroll 2
    for (int beam = 0; beam < ROW_BEAMS; beam++) {
        vf32 nearness = patch ? packet_nearness_at(patch->parts[beam], slice->view, row)
                              : slice->run->nearness[run_place(row)][beam];
        within[beam] =
            sample_mark(mark, slice->view, &slice->beams[beam], nearness, row, &places[beam]);
    }
    vrow shown = row_of_masks(within);
    if (!vr_any(shown)) {
        return;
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
    vrow *below = &slice->run->texels[run_place(row)];
    vrow share = vr_share(vr_pack(alphas), vr_all((uint16_t)(mark->opacity * SOLID)));
    struct channels mixed = channels_mix(channels_of(*below), channels_of(vr_pack(texels)), share);
    vrow marked = channels_pack(mixed, slice_dither(slice, row ^ 1), false);
    *below = vr_select(shown, marked + (vrow)(marked == BESIDE_GAP), *below);
}

void paint_marks(const struct paint_slice *slice, const struct look *look,
                 const struct patch *patch) {
    const struct run *run = slice->run;
    for (int index = 0; index < slice->mark_count; index++) {
        const struct listed_mark *mark = slice->marks[index];
        const float *normal = mark->normal;
        float agreement =
            normal[0] * look->normal[0] + normal[1] * look->normal[1] + normal[2] * look->normal[2];
        if (agreement < (look->is_curved ? 0 : LEAST_AGREEMENT)) {
            continue;
        }
        int rows[2];
        extent_rows(slice->view, &mark->extent, slice->column, slice->column + ROW_PIXELS, rows);
        int end = int_min(rows[1], run->end_row);
        for (int row = int_max(rows[0], run->first_row); row < end; row++) {
            mark_row(slice, mark, patch, row);
        }
    }
}
