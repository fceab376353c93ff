/* A band of columns, from the sources to the chunky buffer. */
#include "paint/layer.h"
#include "paint/painters.h"
#include "render/band_kernels.h"
#include "scene/sources.h"
#include "scene/strip_buffer.h"

/* A band of ordinary scenery needs a few thousand packets. A lone block of columns gets enough for
 * its veils, and for every one of its pixels to be a strip twice over. */
enum { PACKETS_PER_PIXEL = 2, LEAST_PACKETS = 1 << 15, RIVAL_PACKETS = 1 << 12 };

struct workspace {
    struct band band;
    struct thing_layers layers;
    vu8 *tiles[BLOCK_BEAMS];
    uint8_t *wall_scratch;
};

static struct workspace *create_workspace(struct arena *arena, int rows) {
    size_t padded_rows = (size_t)rows + 2 * CHUNKY_BLOCK_ROWS;
    size_t packet_count = LEAST_PACKETS + padded_rows * CHUNKY_BLOCK_COLUMNS * PACKETS_PER_PIXEL;
    struct workspace *workspace = ARENA_NEW(arena, struct workspace, 1);
    struct packet *packets = ARENA_NEW(arena, struct packet, packet_count + RIVAL_PACKETS);
    struct window *windows = ARENA_NEW(arena, struct window, padded_rows / 2 * BAND_BEAMS);
    vu8 *tiles = ARENA_NEW(arena, vu8, padded_rows / TILE_ROWS * BLOCK_BEAMS);
    uint8_t *wall_scratch = ARENA_NEW(arena, uint8_t, padded_rows * WALL_SCRATCH_PER_ROW);
    if (!workspace || !wall_scratch || !packets || !windows || !tiles ||
        !layers_allocate(&workspace->layers, arena, (int)padded_rows)) {
        return NULL;
    }
    workspace->band.pool =
        (struct packet_pool){.first = packets, .last = packets + packet_count - 1};
    workspace->band.rivals = (struct packet_pool){
        .first = packets + packet_count, .last = packets + packet_count + RIVAL_PACKETS - 1};
    workspace->band.windows = windows;
    for (size_t part = 0; part < BLOCK_BEAMS; part++) {
        workspace->tiles[part] = tiles + part * (padded_rows / TILE_ROWS);
    }
    workspace->wall_scratch = wall_scratch;
    return workspace;
}

/* The order settles ties, and lets each source stop where an earlier one has closed a column. */
static void scan_sources(struct band *band, struct stage_clock *clock) {
    const tc_level *level = band->view->level;
    if (level->world->grid.cells) {
        scan_cells(band, &level->world->grid);
    }
    if (level->world->painted.cells) {
        scan_cells(band, &level->world->painted);
    }
    scan_blocks(band);
    stage_clock_charge(clock, TC_STAGE_GRID);
    if (level->world->bsp.node_count > 0) {
        scan_polygons(band);
    }
    stage_clock_charge(clock, TC_STAGE_POLYGONS);
    if (level->world->landscape) {
        scan_landscape(band);
    }
    stage_clock_charge(clock, TC_STAGE_LANDSCAPE);
    for (int index = 0; index < band->beam_count; index++) {
        strips_clip_veils(band, &band->beams[index]);
    }
}

static void draw_things(struct workspace *workspace, const struct thing_list *things) {
    const struct band *band = &workspace->band;
    if (things->billboard_count + things->object_count == 0) {
        return;
    }
    for (int index = 0; index < band->beam_count; index++) {
        workspace->layers.hidden_beyond[index] = vf_least(band->beams[index].far_nearness);
    }
    draw_billboards(band, &workspace->layers, things);
    draw_models(band, &workspace->layers, things);
}

static void finish_beam(struct workspace *workspace, int index, struct stage_clock *clock) {
    const struct view *view = workspace->band.view;
    const struct beam *beam = &workspace->band.beams[index];
    vu8 *tiles = workspace->tiles[index % BLOCK_BEAMS];
    struct layer_column *things = &workspace->layers.solids.columns[index];
    struct layer_column *shadows = &workspace->layers.shadows.columns[index];
    if (things->end_row > 0 || shadows->end_row > 0) {
        stage_clock_charge(clock, TC_STAGE_FLOORS);
        paint_shadows(view, beam, shadows, tiles);
        paint_things_in_tiles(view, beam, things, tiles);
        stage_clock_charge(clock, TC_STAGE_THINGS);
    }
    paint_tiles_out(view, beam, tiles);
    stage_clock_charge(clock, TC_STAGE_FLOORS);
    if (!view_is_diagram(view)) {
        paint_walls(view, beam, workspace->wall_scratch);
    }
    stage_clock_charge(clock, TC_STAGE_WALLS);
    if (beam->veils || things->end_row > 0) {
        paint_things_over_walls(view, beam, things, tiles, workspace->wall_scratch);
        stage_clock_charge(clock, TC_STAGE_THINGS);
    }
}

/* Other cores read these columns in the last frame. Taking them back is slow where cores share no
 * cache, so it starts while the floors are being painted. */
static void reclaim_columns(const struct view *view, const struct beam *beam) {
    for (int column = beam->column; column < beam->column + CHUNKY_BLOCK_COLUMNS; column++) {
        const uint8_t *pixels = chunky_column(view, column);
        for (int row = beam->first_row & -CACHE_LINE; row < beam->end_row; row += CACHE_LINE) {
            __builtin_prefetch(pixels + row, 1);
        }
    }
}

static void paint_block(struct workspace *workspace, int first_beam, struct stage_clock *clock) {
    const struct view *view = workspace->band.view;
    const struct beam *beams = &workspace->band.beams[first_beam];
    struct packet *floors[BLOCK_BEAMS];
    for (int part = 0; part < BLOCK_BEAMS; part++) {
        floors[part] = paint_by_tiles(view, &beams[part], workspace->tiles[part]);
    }
    paint_floors(view, beams->column, floors, workspace->tiles);
    for (int part = 0; part < BLOCK_BEAMS; part++) {
        finish_beam(workspace, first_beam + part, clock);
    }
}

static void draw_band(struct workspace *workspace, const struct band_task *task, int first_column,
                      int end_column, struct stage_clock *clock) {
    struct band *band = &workspace->band;
    band->view = task->view;
    band->eye_sector_space = task->eye_sector_space;
    band_aim(band, first_column, end_column);
    scan_sources(band, clock);
    if (packet_pool_ran_out(&band->pool) && band->beam_count > BLOCK_BEAMS) {
        int middle = first_column + band->beam_count / BLOCK_BEAMS / 2 * CHUNKY_BLOCK_COLUMNS;
        draw_band(workspace, task, first_column, middle, clock);
        draw_band(workspace, task, middle, end_column, clock);
        return;
    }
    draw_things(workspace, task->things);
    stage_clock_charge(clock, TC_STAGE_THINGS);
    for (int index = 0; index < band->beam_count; index += BLOCK_BEAMS) {
        if (task->threaded) {
            reclaim_columns(task->view, &band->beams[index]);
        }
        paint_block(workspace, index, clock);
    }
}

const struct band_kernels KERNEL_EXPORT(band_kernels) = {create_workspace, draw_band};
