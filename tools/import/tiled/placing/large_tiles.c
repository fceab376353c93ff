#include "import/tiled/placing/large_tiles.h"

#include <math.h>
#include <stdlib.h>

#include "import/tiled/files/gid.h"

enum { MAX_SPAN = 16 }; /* cells */

/* As it lies, in cells. */
static tc_vec2 size_of(struct tilesets *tilesets, uint32_t gid) {
    const struct tile *tile = tilesets_find(tilesets, gid);
    const double *cell = tilesets->conversion->cell_size;
    const struct cutting *picture = &tile->picture;
    bool swaps = gid & GID_SWAP_AXES;
    return tile->fits_cell ? (tc_vec2){1, 1}
                           : (tc_vec2){(swaps ? picture->height : picture->width) / cell[0],
                                       (swaps ? picture->width : picture->height) / cell[1]};
}

static tc_vec2 offset_of(struct tilesets *tilesets, uint32_t gid) {
    const double *offset = tilesets_find(tilesets, gid)->offset;
    const double *cell = tilesets->conversion->cell_size;
    return (tc_vec2){offset[0] / cell[0], offset[1] / cell[1]};
}

struct cell_box large_tiles_footprint(struct tilesets *tilesets, uint32_t gid) {
    tc_vec2 size = size_of(tilesets, gid);
    tc_vec2 offset = offset_of(tilesets, gid);
    if (size.x != floor(size.x) || size.y != floor(size.y) || fmax(size.x, size.y) > MAX_SPAN) {
        size = (tc_vec2){1, 1};
    }
    int left = (int)offset.x;
    int bottom = (int)offset.y + 1;
    return (struct cell_box){{left, bottom - (int)size.y}, {left + (int)size.x, bottom}};
}

struct variation large_tiles_part(const struct cell_box *footprint, uint32_t gid, int column,
                                  int row) {
    int columns = footprint->high[0] - footprint->low[0];
    int rows = footprint->high[1] - footprint->low[1];
    column = gid & GID_MIRROR_X ? columns - 1 - column : column;
    row = gid & GID_MIRROR_Y ? rows - 1 - row : row;
    return gid & GID_SWAP_AXES ? (struct variation){NO_TINT, {row, column}, {rows, columns}}
                               : (struct variation){NO_TINT, {column, row}, {columns, rows}};
}

tc_vec2 large_tiles_shift(struct tilesets *tilesets, uint32_t gid) {
    tc_vec2 offset = offset_of(tilesets, gid);
    return (tc_vec2){offset.x + fmax(size_of(tilesets, gid).x - 1, 0) / 2, offset.y};
}

struct crowding {
    struct tilesets *tilesets;
    const struct cell_box *used;
    uint16_t *marks; /* for each cell, the last layer to cover it, from 1 */
    uint16_t mark;
    uint32_t gid; /* the last one, of which the next two are known */
    struct cell_box footprint;
    bool is_large;
    int64_t large_count, clash_count;
};

static bool cover(struct crowding *crowding, int x, int y) {
    const struct cell_box *footprint = &crowding->footprint;
    for (int row = y + footprint->high[1] - 1; row >= y + footprint->low[1]; row--) {
        for (int column = x + footprint->low[0]; column < x + footprint->high[0]; column++) {
            if (!cell_box_holds(crowding->used, column, row)) {
                continue;
            }
            uint16_t *mark = &crowding->marks[cell_box_index(crowding->used, column, row)];
            if (*mark == crowding->mark) {
                return false;
            }
            *mark = crowding->mark;
        }
    }
    return true;
}

static void crowd_tile(void *context, int x, int y, uint32_t gid) {
    struct crowding *crowding = context;
    if (gid != crowding->gid) {
        crowding->gid = gid;
        crowding->footprint = large_tiles_footprint(crowding->tilesets, gid);
        crowding->is_large = cell_box_area(&crowding->footprint) > 1 &&
                             !tilesets_find(crowding->tilesets, gid)->stands_free;
    }
    if (crowding->is_large) {
        crowding->large_count++;
        crowding->clash_count += !cover(crowding, x, y);
    } else {
        crowding->marks[cell_box_index(crowding->used, x, y)] = crowding->mark;
    }
}

bool large_tiles_are_textures(struct draft *draft, const struct layers *layers) {
    enum { CLASHING_SHARE = 4 }; /* along a wall, every second one finds room */
    struct crowding crowding = {
        .tilesets = &draft->tilesets,
        .used = &layers->used,
        .marks = calloc((size_t)cell_box_area(&layers->used) + 1, sizeof *crowding.marks)};
    if (!crowding.marks) {
        conversion_keep(draft->conversion, NULL);
        return true;
    }
    for (ptrdiff_t i = 0; i < arrlen(layers->items); i++) {
        crowding.mark++;
        if (layers->items[i].properties.role != ROLE_IGNORE) {
            layer_visit_tiles(&layers->items[i], crowd_tile, &crowding);
        }
    }
    free(crowding.marks);
    return CLASHING_SHARE * crowding.clash_count > crowding.large_count;
}
