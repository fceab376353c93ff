#include "scene/beam.h"

static void beam_aim(const struct view *view, struct beam *beam, int column) {
    float forward_x = (float)view->forward[0];
    float forward_y = (float)view->forward[1];
    beam->column = column;
    vi32 top = vi_load(view->picture->first_row + column);
    vi32 bottom = vi_load(view->picture->end_row + column);
    beam->first_row = vi_least(vi_select(vi_less(top, bottom), top, vi_all(BEYOND_ALL_ROWS)));
    beam->end_row = vi_greatest(bottom);
    beam->x = vf_from(vi_iota() + column) + (0.5F - view->projection.centre_x);
    beam->tangent = beam->x / view->projection.focal_x;
    beam->drop = beam->tangent * view->projection.drop_per_tangent;
    beam->ray[0] = forward_x - forward_y * beam->tangent;
    beam->ray[1] = forward_y + forward_x * beam->tangent;
    beam->far_nearness = vf_all(view->far_nearness);
    beam->found = NULL;
    beam->strips = NULL;
    beam->land = NULL;
    beam->ridge_count = 0;
    memset(beam->veils, 0, sizeof beam->veils);
    beam->veil_count = vi_all(0);
}

void band_aim(struct band *band, int first_column, int end_column) {
    band->first_column = first_column;
    band->end_column = end_column;
    band->beam_count = (end_column - first_column) / LANES;
    band->pool.next = band->pool.first;
    for (int index = 0; index < band->beam_count; index++) {
        band->beams[index].windows = &band->windows[index];
        beam_aim(band->view, &band->beams[index], first_column + index * LANES);
    }
}

void beam_begin_source(const struct view *view, struct beam *beam, int32_t space, float top_z) {
    struct window *window = beam_window(beam, 0);
    window->top = vi_load(view->picture->first_row + beam->column);
    window->bottom = vi_load(view->picture->end_row + beam->column);
    beam->window_count = 1;
    beam->live = vi_less(window->top, window->bottom);
    beam->entry = vf_all(NEAREST);
    beam->space = vi_all(space);
    beam->height = top_z - (float)view->eye[2];
    memset(beam->recent_levels, 0, sizeof beam->recent_levels);
}

/* Each lane takes its first empty window, so a beam never needs more of them than a column has
 * room for: half its rows. */
void beam_add_window(struct beam *beam, vmask lanes, vi32 top, vi32 bottom) {
    for (int index = 0; mask_any(lanes); index++) {
        struct window *window = beam_window(beam, index);
        if (index == beam->window_count) {
            *window = (struct window){0};
            beam->window_count++;
        }
        vmask placed = mask_without(lanes, vi_less(window->top, window->bottom));
        window->top = vi_select(placed, top, window->top);
        window->bottom = vi_select(placed, bottom, window->bottom);
        lanes = mask_without(lanes, placed);
    }
}
