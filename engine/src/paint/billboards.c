/* Sprites and particles. */
#include "paint/layer.h"
#include "scene/shading.h"
#include "scene/span.h"

/* A billboard's picture at the size at which it shows. */
struct sprite_plan {
    const struct mip *mip;
    float texels_per_column;
    const int32_t *row_starts; /* in the picture, for each of the billboard's rows */
};

static struct sprite_plan plan_sprite(const struct billboard *board, int32_t *row_starts) {
    const struct texture *texture = board->texture;
    float per_column = 1 / board->width;
    float per_row = 1 / board->height;
    float across = (float)texture->mips[0].width * per_column;
    float down = (float)texture->mips[0].height * per_row;
    vi32 levels = mip_levels(vf_all(across > down ? across : down), 0, texture->mip_count - 1);
    const struct mip *mip = &texture->mips[levels[0]];
    for (int row = board->first_row; row < board->end_row; row += LANES) {
        vf32 rows_down = vf_from(vi_iota() + row) + (0.5F - board->top);
        vf32 v = vf_clamp(rows_down * (per_row * (float)mip->height), 0, (float)(mip->height - 1));
        vb_store(row_starts + (row - board->first_row), (vu8)(vi_truncate(v) * mip->width));
    }
    return (struct sprite_plan){mip, (float)mip->width * per_column, row_starts};
}

LANES_INLINE vu8 fetch_sprite_tile(const uint8_t *window, const int32_t *starts, vu8 offsets) {
    const uint8_t *const windows[TILE_ROWS] = {window + starts[0], window + starts[1],
                                               window + starts[2], window + starts[3]};
    return vb_pick_four(windows, offsets);
}

static void draw_sprite(const struct billboard *board, const struct sprite_plan *plan,
                        const uint8_t *shade, const struct beam *beam, vi32 *restrict rows) {
    vf32 columns = vf_from(vi_iota() + beam->column) + (0.5F - board->left);
    vi32 u =
        vi_truncate(vf_clamp(columns * plan->texels_per_column, 0, (float)(plan->mip->width - 1)));
    const uint8_t *window = plan->mip->rows + u[0];
    vu8 offsets = spread_bytes(u - u[0]);
    vmask lanes = span_lanes(beam, (struct span){board->first_column, board->end_column});
    vi32 blank = layer_pixels(vf_all(board->nearness), vi_all(0));
    int count = board->end_row - board->first_row;
    rows += board->first_row;
    for (int row = 0; row < count; row += TILE_ROWS) {
        vi32 tile =
            (vi32)vb_lookup(shade, fetch_sprite_tile(window, plan->row_starts + row, offsets));
        tile = vi_select(lanes, tile & ~vi_bytes_from(vi_all(count - row)), vi_all(0));
#pragma GCC unroll 4
        for (int offset = 0; offset < TILE_ROWS; offset++) {
            vi32 pixels = vi_with_low_byte(blank, tile, offset);
            layer_plot(&rows[row + offset], vi_less(blank, pixels), pixels);
        }
    }
}

static void draw_dot(const struct billboard *board, uint8_t colour, const struct beam *beam,
                     vi32 *rows) {
    vmask lanes = span_lanes(beam, (struct span){board->first_column, board->end_column});
    vi32 pixels = layer_pixels(vf_all(board->nearness), vi_all(colour));
    for (int row = board->first_row; row < board->end_row; row++) {
        layer_plot(&rows[row], lanes, pixels);
    }
}

static void draw_billboard(const struct band *band, struct thing_layers *layers,
                           const struct billboard *board) {
    const struct view *view = band->view;
    struct span span = span_in_band(band, board->first_column, board->end_column);
    if (!board->is_shadow && board->nearness < layers_hidden_beyond(layers, band, span)) {
        return;
    }
    float light = thing_light(view, board->darkness,
                              (tc_vec3){board->place[0], board->place[1], board->place[2]});
    struct layer *layer = board->is_shadow ? &layers->shadows : &layers->solids;
    vi32 shades = shade_offsets(view, vf_all(light), board->glows, vf_all(1 / board->nearness));
    const uint8_t *shade = shade_tables(view) + shades[0];
    struct sprite_plan plan =
        board->texture ? plan_sprite(board, layers->row_starts) : (struct sprite_plan){0};
    for (int index = span_first_beam(band, span); index < span_end_beam(band, span); index++) {
        struct layer_column *column = &layer->columns[index];
        layer_mark(column, board->first_row, board->end_row, board->nearness);
        if (plan.mip) {
            draw_sprite(board, &plan, shade, &band->beams[index], column->rows);
        } else {
            draw_dot(board, shade[board->colour], &band->beams[index], column->rows);
        }
    }
}

void draw_billboards(const struct band *band, struct thing_layers *layers,
                     const struct thing_list *things) {
    for (int index = 0; index < things->billboard_count; index++) {
        const struct billboard *board = &things->billboards[index];
        if ((board->first_column < band->end_column) & (board->end_column > band->first_column)) {
            draw_billboard(band, layers, board);
        }
    }
}
