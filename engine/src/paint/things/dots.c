#include "paint/things/dots.h"

/* A beam's rays along the camera's right and down, in a dot's radii. */
struct dot_lanes {
    vf32 level[2]; /* on a row with no drop */
    float per_drop[2], middle[2];
};

LANES_INLINE struct dot_lanes aim_dot(const struct view *view, const struct beam *beam,
                                      const struct dot_shape *shape) {
    struct dot_lanes lanes;
    vf32 rise = ray_rise(view, beam, vf_all(0));
#pragma GCC unroll 2
    for (enum camera_axis axis = CAMERA_RIGHT; axis <= CAMERA_DOWN; axis++) {
        const float *way = view->axes[axis];
        lanes.level[axis] =
            (beam->ray[0] * way[0] + beam->ray[1] * way[1] + rise * way[2]) * shape->per_radius;
        lanes.per_drop[axis] = -way[2] * shape->per_radius / view->projection.focal_y;
        lanes.middle[axis] = shape->middle[axis] * shape->per_radius;
    }
    return lanes;
}

/* A row's pixels, in radii to the right of a dot's middle and below it. */
LANES_INLINE void place_on_dot(const struct view *view, const struct dot_lanes *lanes, int row,
                               vf32 at[2]) {
    float scale = view->row_scales[row];
    float drop = view->row_drops[row] * scale;
#pragma GCC unroll 2
    for (int axis = 0; axis < 2; axis++) {
        at[axis] =
            lanes->level[axis] * scale + (drop * lanes->per_drop[axis] - lanes->middle[axis]);
    }
}

LANES_INLINE vmask within_square(const vf32 at[2]) {
    return vf_less(vf_max(vf_abs(at[0]), vf_abs(at[1])), vf_all(1));
}

LANES_INLINE vi32 colour_of(const struct dot *dot) {
    vf32 channels[CHANNELS];
    for (int c = 0; c < CHANNELS; c++) {
        channels[c] = vf_all((float)colour_channel(dot->colour, c));
    }
    return colour_words(channels);
}

LANES_INLINE void plot_row(const struct layer_column *column, int row, vi32 words, vi32 colours) {
    layer_plot(column->depths + row, column->colours ? column->colours + row : NULL, words, colours);
}

static void draw_block(const struct dot *dot, const struct beam *beam,
                       struct layer_column *column) {
    vmask lanes = span_lanes(beam, (struct span){dot->extent.first_column, dot->extent.end_column});
    vi32 words = vi_keep(lanes, (vi32)vf_all(dot->extent.most_nearness));
    vi32 colours = colour_of(dot);
    tiles_add_rows(&column->plotted, dot->first_row, dot->end_row);
    for (int row = dot->first_row; row < dot->end_row; row++) {
        plot_row(column, row, words, colours);
    }
}

static void draw_square(const struct view *view, const struct dot *dot, const struct beam *beam,
                        struct layer_column *column) {
    vi32 colours = colour_of(dot);
    const struct dot_lanes lanes = aim_dot(view, beam, &dot->shape);
    int rows[2];
    extent_rows(view, &dot->extent, beam->column, beam->column + LANES, rows);
    tiles_add_rows(&column->plotted, rows[0], rows[1]);
    for (int row = rows[0]; row < rows[1]; row++) {
        vf32 at[2];
        place_on_dot(view, &lanes, row, at);
        vi32 words = (vi32)vf_all(dot->shape.sight_nearness / view->row_scales[row]);
        plot_row(column, row, vi_keep(within_square(at), words), colours);
    }
}

void draw_dots(const struct band *band, struct thing_layers *layers,
               const struct thing_list *things) {
    for (const struct dot *dot = things->dots; dot < things->dots + things->dot_count; dot++) {
        struct span span = span_in_band(band, dot->extent.first_column, dot->extent.end_column);
        struct layer *layer = dot->is_shadow ? &layers->shadows : &layers->solids;
        for (int index = span_first_beam(band, span); index < span_end_beam(band, span); index++) {
            if (!dot->is_shadow && dot->extent.most_nearness < layers->covers[index].beyond) {
                continue;
            }
            if (dot->end_row > 0) {
                draw_block(dot, &band->beams[index], &layer->columns[index]);
            } else {
                draw_square(band->view, dot, &band->beams[index], &layer->columns[index]);
            }
        }
    }
}

void dot_fetch(const struct paint_slice *slice, const struct board *board) {
    struct run *restrict run = slice->run;
    const struct view *view = slice->view;
    const struct dot_lanes beams[2] = {aim_dot(view, &slice->beams[0], &board->shape),
                                       aim_dot(view, &slice->beams[ROW_BEAMS - 1], &board->shape)};
    vrow colour = vr_all(chunky_colour(board->colour));
    bool is_soft = board->is_soft;
    for (int row = run->first_row, end = run->end_row; row < end; row++) {
        vi32 alphas[ROW_BEAMS];
#pragma GCC unroll 2
        for (int beam = 0; beam < ROW_BEAMS; beam++) {
            vf32 at[2];
            place_on_dot(view, &beams[beam], row, at);
            vf32 left = vf_max(1 - (at[0] * at[0] + at[1] * at[1]), vf_all(0));
            alphas[beam] = is_soft ? vi_round(left * left * (float)SOLID)
                                   : vi_keep(within_square(at), vi_all(SOLID));
        }
        run->texels[run_place(row)] = colour;
        run->alphas[run_place(row)] = vr_pack(alphas);
    }
}
