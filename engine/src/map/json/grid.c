/* The grid, in each of the forms that people write it. */
#include <limits.h>

#include "base/arena.h"
#include "base/text.h"
#include "map/json/legend.h"
#include "map/validator.h"

static tc_json find_grid(const tc_json *root) {
    static const char *const names[] = {"grid", "map", "tiles", "data"};
    if (tc_json_type_of(root) == TC_JSON_LIST) {
        return *root;
    }
    tc_json grid = tc_json_member(root, names[0]);
    for (size_t i = 1; i < sizeof names / sizeof *names; i++) {
        tc_json other = tc_json_member(root, names[i]);
        if (other.value && grid.value) {
            tc_json_error(&other, "this is another name for \"%s\"; keep one of them", grid.key);
        } else if (other.value) {
            grid = other;
        }
    }
    return grid;
}

/* The parser has seen to it that the text is UTF-8. */
static int character_size(const char *text) {
    return (unsigned char)*text < LEGEND_ASCII ? 1 : text_character_size(text, strnlen(text, 4));
}

static int measure_row(const tc_json *row) {
    if (tc_json_type_of(row) == TC_JSON_LIST) {
        return tc_json_list(row, INT_MAX);
    }
    if (tc_json_type_of(row) != TC_JSON_TEXT) {
        tc_json_error(row, "not a row; give text such as \"#..#\", or a list of numbers");
        return 0;
    }
    int length = 0;
    for (const char *at = tc_json_text(row, ""); *at; at += character_size(at)) {
        length++;
    }
    return length;
}

static void measure_rows(const tc_json *grid, tc_map_grid *size) {
    for (tc_json row = tc_json_first(grid); row.value; tc_json_next(&row)) {
        int length = measure_row(&row);
        size->width = length > size->width ? length : size->width;
        size->height++;
    }
}

static void measure_flat_list(const tc_json *grid, int count, int width, tc_map_grid *size) {
    if (width == 0) {
        tc_json_error(grid, "a flat list needs its width; write { \"width\": 8, \"grid\": [...] }");
    } else if (count % width != 0) {
        tc_json_error(grid, "%d cells do not make whole rows of %d; correct them, or the width",
                      count, width);
    } else {
        size->width = width;
        size->height = count / width;
    }
}

static void check_stated_size(const tc_json *root, const char *key, int stated, int found) {
    if (stated && found && stated != found) {
        tc_json member = tc_json_member(root, key);
        tc_json_error(&member, "it is %d, but the grid's is %d; correct one of them", stated,
                      found);
    }
}

/* Returns whether it is one flat list of cells. */
static bool measure(const tc_json *root, const tc_json *grid, int count, tc_map_grid *size) {
    int width = tc_json_get_integer(root, "width", 1, MAX_GRID_SIDE, 0);
    int height = tc_json_get_integer(root, "height", 1, MAX_GRID_SIDE, 0);
    tc_json first = tc_json_first(grid);
    tc_json_type type = tc_json_type_of(&first);
    bool is_flat =
        type == TC_JSON_NUMBER || (type == TC_JSON_TEXT && width > 1 && count == width * height);
    if (is_flat) {
        measure_flat_list(grid, count, width, size);
    } else {
        measure_rows(grid, size);
    }
    check_stated_size(root, "width", width, size->width);
    check_stated_size(root, "height", height, size->height);
    return is_flat;
}

static void fill_row(struct legend *legend, const tc_json *row, int32_t *cells) {
    if (tc_json_type_of(row) == TC_JSON_LIST) {
        for (tc_json item = tc_json_first(row); item.value; tc_json_next(&item)) {
            *cells++ = legend_find_item(legend, &item);
        }
    } else if (tc_json_type_of(row) == TC_JSON_TEXT) {
        for (const char *at = tc_json_text(row, ""); *at; at += character_size(at)) {
            *cells++ = legend_find_character(legend, at, character_size(at), row);
        }
    }
}

/* `owner` is the object that may state the grid's size. */
static tc_map_grid read_cells(struct legend *legend, const tc_json *owner, const tc_json *list) {
    int count = tc_json_list(list, INT_MAX);
    tc_map_grid grid = {0};
    bool is_flat = count > 0 && measure(owner, list, count, &grid);
    if (grid.width == 0 || !grid_size_is_allowed(&grid, list)) {
        return (tc_map_grid){0};
    }
    size_t size = (size_t)grid.width * (size_t)grid.height * sizeof *grid.cells;
    grid.cells = tc_map_keep(legend->reader->map, NULL, size);
    if (grid.cells && is_flat) {
        fill_row(legend, list, grid.cells);
    } else if (grid.cells) {
        for (tc_json row = tc_json_first(list); row.value; tc_json_next(&row)) {
            fill_row(legend, &row, &grid.cells[(ptrdiff_t)row.index * grid.width]);
        }
    }
    return grid;
}

/* Each is a grid, or an object that holds one. */
static void read_storeys(struct legend *legend, const tc_json *root) {
    tc_map *map = legend->reader->map;
    tc_json list = tc_json_member(root, "storeys");
    int count = tc_json_list(&list, MAX_STOREYS);
    int64_t cells = 0; /* the validator refuses too many; reading stops once it will */
    for (tc_json item = tc_json_first(&list); count && item.value && cells <= MAX_GRID_CELLS;
         tc_json_next(&item)) {
        tc_map_storey storey = {0};
        tc_json rows = item;
        if (tc_json_type_of(&item) == TC_JSON_TEXT) {
            tc_json_error(&item, "this is a row, not a storey; put each storey's rows in [ ]");
            return;
        }
        if (tc_json_type_of(&item) == TC_JSON_OBJECT) {
            reader_read_record(legend->reader, &item, &storey_record, &storey);
            rows = tc_json_member(&item, "grid");
            tc_json_require(&rows, "a list of rows");
        }
        storey.grid = read_cells(legend, &item, &rows);
        cells += (int64_t)storey.grid.width * storey.grid.height;
        TC_MAP_ADD(map, map->storeys, storey);
    }
}

void reader_read_grid(struct reader *reader, const tc_json *root) {
    struct legend legend = {.reader = reader, .scratch = arena_create()};
    if (legend.scratch) {
        legend_read(&legend, root);
        tc_json list = find_grid(root);
        reader->map->grid = read_cells(&legend, root, &list);
        read_storeys(&legend, root);
    }
    reader->map->out_of_memory |= !legend.scratch || arena_ran_out(legend.scratch);
    arena_destroy(legend.scratch);
}
