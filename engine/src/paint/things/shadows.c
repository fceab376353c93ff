/* Darkening the ground where the layer of shadows says. A shadow is black laid over the ground's
 * own pixels, in the ground's own fog. */
#include "paint/light/shading.h"
#include "paint/things/layer.h"

enum { SHADOW_ALPHA = SOLID * 19 / 31 };

/* A pixel that is darkened gets the ground's nearness, with its sign set. */
static void find_ground(const struct view *view, const struct packet *ground,
                        const struct layer_column *column) {
    struct shadow_reach reach = ground->surface.kind == SURFACE_LAND ? LAND_REACH : LEVEL_REACH;
    int end = int_min(ground->end_row, column->end_row);
    for (int row = int_max(ground->first_row, column->first_row); row < end; row++) {
        if (layer_chunk(column, row)->contents == CHUNK_EMPTY) {
            row |= CHUNK_ROWS - 1;
            continue;
        }
        vf32 nearness = packet_nearness_at(ground, view, row);
        vf32 shadow = (vf32)column->depths[row];
        vmask close =
            vf_less(vf_abs(nearness - shadow), shadow * (reach.part + reach.units * nearness));
        column->depths[row] = vi_select(close & packet_covers(ground, row),
                                        (vi32)nearness | INT32_MIN, column->depths[row]);
    }
}

/* False if the run has nothing. */
static bool take_run(struct run *run, const struct layer_column columns[ROW_BEAMS]) {
    vrow any = vr_all(0);
    for (int row = run->first_row; row < run->end_row; row++) {
        vmask found[ROW_BEAMS];
        for (int beam = 0; beam < ROW_BEAMS; beam++) {
            vi32 words = columns[beam].depths[row];
            found[beam] = vi_less(words, vi_all(0));
            run->nearness[run_place(row)][beam] =
                vf_select(found[beam], vf_abs((vf32)words), vf_all(NEAREST));
        }
        vrow shown = row_of_masks(found);
        run->texels[run_place(row)] = vr_all(0);
        run->alphas[run_place(row)] = shown & SHADOW_ALPHA;
        any |= shown;
    }
    run->partial_tiles = ALL_TILES;
    run->blends = true;
    return vr_any(any);
}

static bool is_ground(const struct view *view, const struct surface *surface) {
    return surface->kind == SURFACE_LAND ||
           (surface->kind != SURFACE_UPRIGHT && surface->height < 0 &&
            view->level->materials[surface->material].kind != MATERIAL_SKY);
}

void paint_shadows(const struct paint_slice *slice, struct layer_column columns[ROW_BEAMS]) {
    int first = int_min(columns[0].first_row, columns[ROW_BEAMS - 1].first_row);
    int end = int_max(columns[0].end_row, columns[ROW_BEAMS - 1].end_row);
    for (int beam = 0; beam < ROW_BEAMS; beam++) {
        const struct packet *strips = columns[beam].end_row > 0 ? slice->beams[beam].strips : NULL;
        for (const struct packet *strip = strips; strip; strip = strip->next) {
            if (is_ground(slice->view, &strip->surface)) {
                find_ground(slice->view, strip, &columns[beam]);
            }
        }
    }
    const struct look look = {.glows = true};
    struct lighting lighting;
    lighting_begin(&lighting, slice, &look);
    for (int row = first & -TILE_ROWS; row < end; row += TILE_ROWS) {
        bool has_shadows = layer_chunk(&columns[0], row)->contents != CHUNK_EMPTY ||
                           layer_chunk(&columns[ROW_BEAMS - 1], row)->contents != CHUNK_EMPTY;
        if (has_shadows && run_begin(slice->run, row, row + TILE_ROWS) &&
            take_run(slice->run, columns)) {
            shade_pixels(&lighting);
        }
    }
    for (int beam = 0; beam < ROW_BEAMS; beam++) {
        layer_empty(&columns[beam]);
    }
}
