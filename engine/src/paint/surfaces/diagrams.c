/* The depth and outline views, which show the strip z-buffer itself. */
#include "paint/surfaces/fetching.h"

enum { OUTLINE_GREY = UINT8_MAX, OUTLINED_DIMMING_SHIFT = 1 };

/* From 255 at the eye, through half at this many units, towards 1. */
static vrow greys_of(const struct view *view, const vf32 nearness[ROW_BEAMS], int row) {
    const float half_distance = 6;
    vi32 greys[ROW_BEAMS];
    for (int beam = 0; beam < ROW_BEAMS; beam++) {
        vf32 scaled = vf_clamp(nearness[beam] * view->row_scales[row], 0, NEAREST) * half_distance;
        greys[beam] = vi_round(1 + (UINT8_MAX - 1) * scaled / (1 + scaled));
    }
    return vr_pack(greys);
}

void paint_diagram(const struct paint_slice *slice, const struct patch *patch) {
    struct run *run = slice->run;
    for (int row = run->first_row; row < run->end_row; row++) {
        vf32 nearness[ROW_BEAMS];
        for (int beam = 0; beam < ROW_BEAMS; beam++) {
            nearness[beam] = packet_nearness_at(patch->parts[beam], slice->view, row);
        }
        vrow greys = greys_of(slice->view, nearness, row);
        if (!slice->depths && slice->view->mode == TC_VIEW_OUTLINE) {
            vrow at_end =
                (vrow)((patch->top == (uint16_t)row) | (patch->bottom == (uint16_t)(row + 1)));
            greys = vr_select(at_end, vr_all(OUTLINE_GREY), (greys + 1) >> OUTLINED_DIMMING_SHIFT);
        }
        run->texels[run_place(row)] = greys;
        if (run->blends) {
            run->alphas[run_place(row)] = vr_less(vr_all(SOLID / 2), run->alphas[run_place(row)]);
        }
    }
    run->blends = false;
}

void paint_diagram_row(const struct paint_slice *slice, int row, const vf32 nearness[ROW_BEAMS],
                       const vrow *shown) {
    const struct view *view = slice->view;
    vmask too_far[ROW_BEAMS];
    for (int beam = 0; beam < ROW_BEAMS; beam++) {
        too_far[beam] =
            vf_less(nearness[beam] * view->row_scales[row], vf_all(view->least_sight_nearness));
    }
    uint16_t *to = slice_row(slice, row);
    vr_store(
        to, vr_select(*shown & ~row_of_masks(too_far), greys_of(view, nearness, row), vr_load(to)));
}
