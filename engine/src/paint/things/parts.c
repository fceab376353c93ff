#include "paint/things/parts.h"

#include "paint/things/cover.h"
#include "paint/things/skins.h"

enum { TALL_ROWS = 2 * CHUNK_ROWS };
static const float MARGIN_ROWS = 0.01F;

struct filling {
    const struct band *band;
    struct thing_layers *layers;
    struct layer *layer;
    struct part_queue *queue;
};

LANES_INLINE void fill_groups(const struct filling *filling, bool has_colours) {
    const struct part_queue *queue = filling->queue;
    const float *drops = filling->band->view->row_drops;
    for (const int32_t *group = queue->groups, *end = group + queue->group_count; group < end;
         group++) {
        const struct part *part = &queue->parts[(uint32_t)*group % QUEUED_PARTS];
        uint32_t first = (uint32_t)*group / QUEUED_PARTS;
        vi32 *depths = part->depths + first;
        vi32 *colours = has_colours ? part->colours + first : NULL;
        if (has_colours && __builtin_expect(skin_is_uneven(part->colour), 0)) {
            skins_fill_uneven(filling->layers->skins, filling->band, part, (int)first);
            continue;
        }
        if (has_colours && !colours) {
            __builtin_unreachable();
        }
        vi32 words[GROUP_ROWS];
        vi32 colour = vi_all(part->colour);
        part_words(part, drops + first, words);
#pragma GCC unroll 4
        for (int i = 0; i < GROUP_ROWS; i++) {
            layer_plot(depths + i, has_colours ? colours + i : NULL, words[i], colour);
        }
    }
}

static void fill_queued(const struct filling *filling) {
    if (filling->layer->columns->colours) {
        fill_groups(filling, true);
    } else {
        fill_groups(filling, false);
    }
    filling->queue->group_count = 0;
}

void parts_finish(const struct band *band, struct thing_layers *layers, struct layer *layer) {
    fill_queued(&(struct filling){band, layers, layer, layer->queue});
    layer->queue->part_count = 0;
}

/* Up to LANES groups, or none. Returns how many the queue then has. */
LANES_INLINE int list_groups(const struct filling *filling, int listed, int number, int first_row,
                             int count) {
    struct part_queue *queue = filling->queue;
    if (__builtin_expect(listed > QUEUED_GROUPS, 0)) {
        queue->group_count = listed;
        fill_queued(filling);
        listed = 0;
    }
    vi_store(queue->groups + listed,
             vi_iota() * (GROUP_ROWS * QUEUED_PARTS) + (first_row * QUEUED_PARTS + number));
    tiles_add_few(&filling->layer->columns[queue->parts[number].beam].plotted, first_row,
                  count * GROUP_ROWS);
    return listed + count;
}

static int list_rows(const struct filling *filling, int listed, int number, int first_row,
                     int end_row) {
    for (int row = first_row; row < end_row; row += LANES * GROUP_ROWS) {
        int count = int_min(blocks_in(end_row - row, GROUP_ROWS), LANES);
        listed = list_groups(filling, listed, number, row, count);
    }
    return listed;
}

LANES_INLINE bool may_show(const struct part *part, const float *drops, float cover) {
    float first = drops[0] * part->per_drop;
    float last = drops[CHUNK_ROWS - 1] * part->per_drop;
    return mask_any(vf_less(vf_all(cover), part->nearness + (first > last ? first : last)));
}

/* Passes over the chunks in which the strips hide it. */
static int list_tall_part(const struct filling *filling, int listed, int number, int first_row,
                          int end_row) {
    const struct part *part = &filling->queue->parts[number];
    if (end_row - first_row > TALL_ROWS && part->colours) {
        const float *drops = filling->band->view->row_drops;
        const float *covers = cover_of_chunks(filling->layers, filling->band, part->beam);
        for (int row = first_row & -CHUNK_ROWS; row < end_row; row += CHUNK_ROWS) {
            if (!may_show(part, drops + row, covers[(unsigned)row / CHUNK_ROWS])) {
                listed = list_rows(filling, listed, number, first_row, row);
                first_row = row + CHUNK_ROWS;
            }
        }
    }
    return list_rows(filling, listed, number, first_row, end_row);
}

/* A part in a list is its beam, and below that the lane of its triangle. False if it is empty. */
LANES_INLINE bool place_part(struct part *part, const struct filling *filling,
                             const struct setups *setups, uint32_t listed) {
    float first_drop = filling->band->view->row_drops[0];
    size_t lane = listed % LANES;
    const struct beam *beam = &filling->band->beams[listed / LANES];
    const struct layer_column *column = &filling->layer->columns[listed / LANES];
    vmask lanes = vf_less(vf_all(setups->left[lane]), beam->x) &
                  vf_less(beam->x, vf_all(setups->right[lane]));
    vf32 top = vf_select(lanes, vf_all(setups->least_drop[lane]), vf_all(INFINITY));
    vf32 bottom = vf_all(setups->most_drop[lane]);
#pragma GCC unroll 3
    for (const struct edge *edge = setups->edges; edge < setups->edges + 3; edge++) {
        vf32 drop = vf_all(edge->start[lane]) + beam->x * vf_all(edge->slope[lane]);
        top = vf_max(vf_min(drop, vf_all(edge->side[lane])), top);
        bottom = vf_min(vf_max(drop, vf_all(edge->side[lane])), bottom);
    }
    part->top = top;
    part->bottom = bottom;
    part->nearness = setups->nearness[DEPTH][lane] + beam->x * setups->nearness[X][lane];
    part->depths = column->depths;
    part->colours = column->colours;
    part->per_x = setups->nearness[X][lane];
    part->per_drop = setups->nearness[DROP][lane];
    part->colour = setups->colours[lane];
    part->beam = (int)(listed / LANES);
    return mask_any(mask_without(vf_less(top, bottom), vf_less(bottom, vf_all(first_drop))));
}

/* For LANES parts. Spare lanes repeat the last. */
LANES_INLINE struct window rows_of(const struct view *view, const struct part *parts, int count) {
    vf32 tops[LANES];
    vf32 bottoms[LANES];
#pragma GCC unroll 16
    for (int i = 0; i < LANES; i++) {
        const struct part *part = &parts[int_min(i, count - 1)];
        vmask lanes = vf_less(part->top, part->bottom);
        tops[i] = vf_select(lanes, part->top, vf_all(INFINITY));
        bottoms[i] = vf_select(lanes, -part->bottom, vf_all(INFINITY));
    }
    vi32 height = vi_all(view->picture->height);
    return (struct window){
        vi_min(row_below(row_of_drop(view, vf_least_of_each(tops)) - MARGIN_ROWS), height),
        vi_min(row_below(row_of_drop(view, -vf_least_of_each(bottoms)) + MARGIN_ROWS), height)};
}

/* In short loops, so that the processor can overlap one part's long sums with the next's. */
static void queue_parts(const struct filling *filling, const struct setups *setups,
                        const uint32_t *list, int count) {
    struct part_queue *queue = filling->queue;
    if (queue->part_count + count > QUEUED_PARTS) {
        parts_finish(filling->band, filling->layers, filling->layer);
    }
    int first = queue->part_count;
    struct part *restrict parts = queue->parts + first;
    int32_t tops[QUEUED_PARTS];
    int32_t bottoms[QUEUED_PARTS];
    int placed = 0;
    for (int i = 0; i < count; i++) {
        placed += place_part(&parts[placed], filling, setups, list[i]);
    }
    count = placed;
    for (int i = 0; i < count; i += LANES) {
        struct window rows = rows_of(filling->band->view, parts + i, count - i);
        vi_store(tops + i, rows.top);
        vi_store(bottoms + i, vi_max(rows.bottom, rows.top));
    }
    int listed = queue->group_count;
    for (int i = 0; i < count; i++) {
        int top = tops[i] & (skin_is_uneven(parts[i].colour) ? -GROUP_ROWS : -1);
        int groups = (int)((unsigned)(bottoms[i] - top + GROUP_ROWS - 1) / GROUP_ROWS);
        listed = groups > LANES ? list_tall_part(filling, listed, first + i, top, bottoms[i])
                                : list_groups(filling, listed, first + i, top, groups);
    }
    queue->group_count = listed;
    queue->part_count += count;
}

void parts_add(const struct band *band, struct thing_layers *layers, struct layer *layer,
               const struct setups *setups, vmask lanes) {
    const struct filling filling = {band, layers, layer, layer->queue};
    vi32 firsts = (setups->first_column - band->first_column) & -LANES;
    vi32 columns = vi_keep(lanes, setups->end_column - band->first_column - firsts + (LANES - 1));
    vi32 counts = (vi32)((vu32)columns / LANES);
    uint32_t list[LANES * BAND_BEAMS + LANES];
    int count = 0;
    firsts = vi_keep(lanes, firsts) + vi_iota();
    for (int lane = 0; lane < LANES; lane++) {
        int beam = 0;
        do {
            vi_store(list + count + beam, (vi_iota() + beam) * LANES + firsts[lane]);
            beam += LANES;
        } while (beam < counts[lane]);
        count += counts[lane];
    }
    for (int first = 0; first < count; first += QUEUED_PARTS) {
        queue_parts(&filling, setups, list + first, int_min(count - first, QUEUED_PARTS));
    }
}
