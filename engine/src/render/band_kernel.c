/* A band of columns, from the sources to the chunky buffer. */
#include "paint/surfaces/land.h"
#include "paint/surfaces/sky.h"
#include "paint/surfaces/strips.h"
#include "paint/things/boards.h"
#include "paint/things/clipping.h"
#include "paint/things/cover.h"
#include "paint/things/dots.h"
#include "paint/things/skins.h"
#include "paint/things/veils.h"
#include "render/band_kernels.h"
#include "scene/box_sight.h"
#include "scene/light_reach.h"
#include "scene/sources.h"
#include "scene/strip_buffer.h"
#include "view/gathering.h"

/* A band of ordinary scenery needs a few thousand packets. A lone block of columns gets enough for
 * its veils, and for every one of its pixels to be a strip twice over. */
enum { PACKETS_PER_PIXEL = 2, LEAST_PACKETS = 1 << 15, RIVAL_PACKETS = 1 << 12 };

/* What a slice needs while its block's solids are painted. */
struct slice_room {
    struct land_sheet land;
    struct painted_tiles tiles;
    const struct listed_mark **marks;
};

struct workspace {
    struct band band;
    struct thing_layers layers;
    struct run run;
    struct paint_slice slices[BAND_COLUMNS / ROW_PIXELS];
    struct sky_painting skies[BAND_COLUMNS / ROW_PIXELS];
    struct slice_room rooms[BLOCK_SLICES];
    struct tile_set hidden;
    struct thing_list decorations;
    const struct board **boards;
    int board_count;
    bool has_things;
};

static void allocate_room(struct slice_room *room, struct arena *arena, size_t rows) {
    room->land.words = arena_allocate(arena, rows, sizeof *room->land.words);
    room->land.lumels = arena_allocate(arena, rows, sizeof *room->land.lumels);
    room->marks = ARENA_NEW(arena, const struct listed_mark *, MAX_MARKS_IN_VIEW);
}

static struct workspace *create_workspace(struct arena *arena, int rows) {
    size_t padded_rows = (size_t)int_max(rows, REACH_ROWS) + 2 * (size_t)RUN_ROWS;
    size_t packet_count = LEAST_PACKETS + padded_rows * CHUNKY_BLOCK_COLUMNS * PACKETS_PER_PIXEL;
    struct workspace *workspace = ARENA_NEW(arena, struct workspace, 1);
    struct packet *packets = ARENA_NEW(arena, struct packet, packet_count + RIVAL_PACKETS);
    if (!workspace || !packets) {
        return NULL;
    }
    workspace->band.pool =
        (struct packet_pool){.first = packets, .last = packets + packet_count - 1};
    workspace->band.rivals = (struct packet_pool){
        .first = packets + packet_count, .last = packets + packet_count + RIVAL_PACKETS - 1};
    workspace->band.windows = ARENA_NEW(arena, struct window, padded_rows / 2 * BAND_BEAMS);
    for (int i = 0; i < BLOCK_SLICES; i++) {
        allocate_room(&workspace->rooms[i], arena, padded_rows);
    }
    workspace->boards =
        ARENA_NEW(arena, const struct board *, MAX_THINGS_IN_VIEW + MAX_DECORATIONS_IN_BAND);
    bool is_whole = decoration_list_allocate(&workspace->decorations, arena) &&
                    layers_allocate(&workspace->layers, arena, (int)padded_rows);
    return is_whole ? workspace : NULL;
}

static void find_strips(struct band *band, struct stage_clock *clock) {
    scan_sources(band, clock);
    for (int index = 0; index < band->beam_count; index++) {
        if (view_is_diagram(band->view)) {
            strips_take_land(&band->beams[index]);
        }
        if (band->view->is_pitched) {
            strips_clip_far(band->view, &band->beams[index]);
        }
        strips_clip_veils(band, &band->beams[index]);
    }
}

/* Returns how many it chose. One that is hidden may still have a shadow that shows. */
static int choose_decorations(struct workspace *workspace) {
    const struct view *view = workspace->band.view;
    struct shadow_reach reach = longest_reach(view);
    struct box_sight sight = {&view->world->decoration_tree, 1 + reach.part, reach.units, 0};
    int count = 0;
    for (int number; count < MAX_DECORATIONS_IN_BAND &&
                     (number = box_sight_next(&workspace->band, &sight)) != TC_NONE;) {
        decoration_list_choose(&workspace->decorations, count++, number);
    }
    return count;
}

static bool is_empty(const struct thing_list *things) {
    return things->board_count + things->dot_count + things->object_count == 0;
}

static void draw_things(struct workspace *workspace, const struct thing_list *things) {
    const struct band *band = &workspace->band;
    const struct thing_list *const lists[2] = {things, &workspace->decorations};
    workspace->board_count = 0;
    workspace->has_things = !is_empty(things) || !is_empty(&workspace->decorations);
    if (!workspace->has_things) {
        return;
    }
    covers_begin(&workspace->layers, band);
    skins_begin(workspace->layers.skins, band->view);
    draw_dots(band, &workspace->layers, things);
    draw_models(band, &workspace->layers, things);
    draw_models(band, &workspace->layers, &workspace->decorations);
    parts_finish(band, &workspace->layers, &workspace->layers.solids);
    parts_finish(band, &workspace->layers, &workspace->layers.shadows);
    workspace->board_count = boards_choose(band, &workspace->layers, lists, workspace->boards);
}

static void begin_slice(struct workspace *workspace, const struct thing_list *things,
                        int first_beam) {
    const struct view *view = workspace->band.view;
    struct paint_slice *slice = &workspace->slices[first_beam / ROW_BEAMS];
    struct slice_room *room = &workspace->rooms[first_beam / ROW_BEAMS % BLOCK_SLICES];
    slice->view = view;
    slice->beams = &workspace->band.beams[first_beam];
    slice->column = slice->beams->column;
    slice->pixels = view->picture->pixels + slice->column;
    slice->stride = view->picture->stride;
    slice->dither_seed = dither_seed_of(slice->column);
    slice->run = &workspace->run;
    slice->tiles = &room->tiles;
    slice->hidden = &workspace->hidden;
    slice->land = &room->land;
    slice->marks = room->marks;
    slice->mark_count = 0;
    slice->depths = NULL;
    for (const struct listed_mark *mark = things->marks; mark < things->marks + things->mark_count;
         mark++) {
        if (mark->extent.first_column < slice->column + ROW_PIXELS &&
            mark->extent.end_column > slice->column) {
            slice->marks[slice->mark_count++] = mark;
        }
    }
    slice->sky = &workspace->skies[first_beam / ROW_BEAMS];
    slice->sky->is_begun = false;
    slice->sky->may_show = false;
    if (view->world->landscape && !view_is_diagram(view)) {
        land_fill(slice);
    }
}

/* To break a run for one tile or two would cost more than to paint them. */
static void find_hidden_tiles(struct workspace *workspace, int first_beam) {
    const struct paint_slice *slices = &workspace->slices[first_beam / ROW_BEAMS];
    uint32_t *hidden = workspace->hidden.runs;
    int count = runs_of(slices->view);
    memset(hidden, workspace->has_things ? UINT8_MAX : 0, sizeof workspace->hidden);
    for (int i = 0; workspace->has_things && i < BLOCK_SLICES; i++) {
        layer_meet_strips(&slices[i], &workspace->layers.solids.columns[first_beam + i * ROW_BEAMS],
                          &workspace->hidden);
    }
    for (int run = 0; run < count; run++) {
        uint32_t firsts = hidden[run] & hidden[run] >> 1 & hidden[run] >> 2;
        hidden[run] = firsts | firsts << 1 | firsts << 2;
        for (int i = 0; i < BLOCK_SLICES; i++) {
            slices[i].tiles->written.runs[run] = hidden[run];
            slices[i].tiles->filled.runs[run] = hidden[run];
        }
    }
}

/* The slice is then ready for what is painted over its solids. */
static void paint_solid_things(struct workspace *workspace, int first_beam) {
    struct paint_slice *slice = &workspace->slices[first_beam / ROW_BEAMS];
    slice->tiles = NULL;
    slice->mark_count = 0;
    if (workspace->has_things) {
        paint_shadows(slice, &workspace->layers.shadows.columns[first_beam]);
        paint_layer(slice, &workspace->layers, first_beam);
        clipping_add_strips(slice, &workspace->layers, first_beam);
    }
    land_empty(slice->land);
    slice->hidden = NULL;
    slice->depths = &workspace->layers.solids.columns[first_beam];
}

static void paint_block(struct workspace *workspace, const struct thing_list *things,
                        int first_beam, struct stage_clock *clock) {
    for (int beam = first_beam; beam < first_beam + BLOCK_BEAMS; beam += ROW_BEAMS) {
        begin_slice(workspace, things, beam);
    }
    stage_clock_charge(clock, TC_STAGE_FLOORS);
    find_hidden_tiles(workspace, first_beam);
    stage_clock_charge(clock, TC_STAGE_THINGS);
    paint_strips(&workspace->slices[first_beam / ROW_BEAMS], clock);
    for (int beam = first_beam; beam < first_beam + BLOCK_BEAMS; beam += ROW_BEAMS) {
        paint_solid_things(workspace, beam);
    }
    stage_clock_charge(clock, TC_STAGE_THINGS);
}

static void paint_band(struct workspace *workspace, const struct thing_list *things,
                       struct stage_clock *clock) {
    const struct band *band = &workspace->band;
    draw_things(workspace, things);
    stage_clock_charge(clock, TC_STAGE_THINGS);
    for (int index = 0; index < band->beam_count; index += BLOCK_BEAMS) {
        paint_block(workspace, things, index, clock);
    }
    for (int index = 0; index < workspace->board_count; index++) {
        paint_board(band, workspace->slices, workspace->boards[index]);
    }
    for (int index = 0; index < band->beam_count / ROW_BEAMS; index++) {
        paint_veils(&workspace->slices[index], NULL);
    }
    for (int index = 0; workspace->has_things && index < band->beam_count; index++) {
        layer_empty(band->view, &workspace->layers.solids.columns[index]);
    }
    stage_clock_charge(clock, TC_STAGE_THINGS);
}

static void draw_band(struct workspace *workspace, const struct band_task *task, int first_column,
                      int end_column, struct stage_clock *clock) {
    struct band *band = &workspace->band;
    band->view = task->view;
    band->eye_sector_space = task->eye_sector_space;
    band_aim(band, first_column, end_column);
    find_strips(band, clock);
    int decoration_count = choose_decorations(workspace);
    bool is_full = packet_pool_ran_out(&band->pool) || decoration_count == MAX_DECORATIONS_IN_BAND;
    if (is_full && band->beam_count > BLOCK_BEAMS) {
        int middle = first_column + band->beam_count / BLOCK_BEAMS / 2 * CHUNKY_BLOCK_COLUMNS;
        draw_band(workspace, task, first_column, middle, clock);
        draw_band(workspace, task, middle, end_column, clock);
        return;
    }
    decoration_list_fill(&workspace->decorations, band->view, decoration_count);
    paint_band(workspace, task->things, clock);
}

static void find_reach(struct workspace *workspace, const struct view *view,
                       struct placed_light *light) {
    scan_light_reach(&workspace->band, view, light);
}

const struct band_kernels KERNEL_EXPORT(band_kernels) = {create_workspace, draw_band, find_reach};
