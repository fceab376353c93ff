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
    layer_plot(column->depths + row, column->colours ? column->colours + row : NULL, words,
               colours);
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

/* With r for the distance from its middle in radii, the alpha is (1 - r^2)^2. Both parts of r are
 * even down a column, so each row's 1 - r^2 follows from the last by two additions. */
LANES_INLINE void fetch_soft_tile(const struct view *view, const struct dot_lanes beams[ROW_BEAMS],
                                  int first_row, vrow *restrict alphas) {
    const float root_of_solid = 181.0165F;
    vf32 left[ROW_BEAMS];
    vf32 change[ROW_BEAMS];
    vf32 bend[ROW_BEAMS];
#pragma GCC unroll 2
    for (int beam = 0; beam < ROW_BEAMS; beam++) {
        vf32 at[2];
        vf32 last[2];
        place_on_dot(view, &beams[beam], first_row, at);
        place_on_dot(view, &beams[beam], first_row + TILE_ROWS - 1, last);
        const vf32 step[2] = {(last[0] - at[0]) * (1.0F / (TILE_ROWS - 1)),
                              (last[1] - at[1]) * (1.0F / (TILE_ROWS - 1))};
        vf32 squared = (step[0] * step[0] + step[1] * step[1]) * root_of_solid;
        left[beam] = (1 - (at[0] * at[0] + at[1] * at[1])) * root_of_solid;
        change[beam] = (at[0] * step[0] + at[1] * step[1]) * (2 * root_of_solid) + squared;
        bend[beam] = squared + squared;
    }
#pragma GCC unroll 8
    for (int row = 0; row < TILE_ROWS; row++) {
        vi32 shares[ROW_BEAMS];
#pragma GCC unroll 2
        for (int beam = 0; beam < ROW_BEAMS; beam++) {
            shares[beam] = vi_round(left[beam] * vf_max(left[beam], vf_all(0)));
            left[beam] -= change[beam];
            change[beam] += bend[beam];
        }
        alphas[row] = vr_min(vr_pack(shares), vr_all(SOLID));
    }
}

LANES_INLINE void fetch_square_tile(const struct view *view,
                                    const struct dot_lanes beams[ROW_BEAMS], int first_row,
                                    vrow *restrict alphas) {
    for (int row = 0; row < TILE_ROWS; row++) {
        vmask within[ROW_BEAMS];
#pragma GCC unroll 2
        for (int beam = 0; beam < ROW_BEAMS; beam++) {
            vf32 at[2];
            place_on_dot(view, &beams[beam], first_row + row, at);
            within[beam] = within_square(at);
        }
        alphas[row] = row_of_masks(within) & SOLID;
    }
}

void dot_fetch(const struct paint_slice *slice, const struct board *board) {
    struct run *restrict run = slice->run;
    const struct view *view = slice->view;
    const struct dot_lanes beams[2] = {aim_dot(view, &slice->beams[0], &board->shape),
                                       aim_dot(view, &slice->beams[ROW_BEAMS - 1], &board->shape)};
    vrow colour = vr_all(chunky_colour(board->colour));
    for (int first = run->first_row, end = run->end_row; first < end; first += TILE_ROWS) {
        if (board->is_soft) {
            fetch_soft_tile(view, beams, first, run->alphas + run_place(first));
        } else {
            fetch_square_tile(view, beams, first, run->alphas + run_place(first));
        }
#pragma GCC unroll 8
        for (size_t row = 0; row < TILE_ROWS; row++) {
            run->texels[run_place(first) + row] = colour;
        }
    }
}
