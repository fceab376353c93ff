#include "map/grid.h"

#include <limits.h>
#include <string.h>

#include "base/text.h"
#include "map/legend.h"

static tc_json find_grid(const tc_json *root) {
    static const char *const names[] = {"grid", "map", "tiles", "data"};
    if (cJSON_IsArray(root->value)) {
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
    if (cJSON_IsArray(row->value)) {
        return cJSON_GetArraySize(row->value);
    }
    if (!cJSON_IsString(row->value)) {
        tc_json_error(row, "not a row; give text such as \"#..#\", or a list of numbers");
        return 0;
    }
    int length = 0;
    for (const char *at = row->value->valuestring; *at; at += character_size(at)) {
        length++;
    }
    return length;
}

static void measure_rows(const tc_json *grid, struct cell_map *map) {
    for (tc_json row = tc_json_first(grid); row.value; tc_json_next(&row)) {
        int length = measure_row(&row);
        map->width = length > map->width ? length : map->width;
        map->height++;
    }
}

static void measure_flat_list(const tc_json *grid, int count, int width, struct cell_map *map) {
    if (width == 0) {
        tc_json_error(grid, "a flat list needs its width; write { \"width\": 8, \"grid\": [...] }");
    } else if (count % width != 0) {
        tc_json_error(grid, "%d cells do not make whole rows of %d; correct them, or the width",
                      count, width);
    } else {
        map->width = width;
        map->height = count / width;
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
static bool measure(const tc_json *root, const tc_json *grid, int count, struct cell_map *map) {
    int width = tc_json_get_integer(root, "width", 1, MAX_GRID_SIDE, 0);
    int height = tc_json_get_integer(root, "height", 1, MAX_GRID_SIDE, 0);
    const cJSON *first = grid->value->child;
    bool is_flat =
        cJSON_IsNumber(first) || (cJSON_IsString(first) && width > 1 && count == width * height);
    if (is_flat) {
        measure_flat_list(grid, count, width, map);
    } else {
        measure_rows(grid, map);
    }
    check_stated_size(root, "width", width, map->width);
    check_stated_size(root, "height", height, map->height);
    return is_flat;
}

static void fill_row(struct legend *legend, const tc_json *row, int32_t *cells) {
    if (cJSON_IsArray(row->value)) {
        for (tc_json item = tc_json_first(row); item.value; tc_json_next(&item)) {
            *cells++ = legend_find_item(legend, &item);
        }
    } else if (cJSON_IsString(row->value)) {
        for (const char *at = row->value->valuestring; *at; at += character_size(at)) {
            *cells++ = legend_find_character(legend, at, character_size(at), row);
        }
    }
}

static void fill(struct legend *legend, const tc_json *grid, bool is_flat, struct cell_map *map) {
    if (is_flat) {
        fill_row(legend, grid, map->cells);
        return;
    }
    for (tc_json row = tc_json_first(grid); row.value; tc_json_next(&row)) {
        fill_row(legend, &row, &map->cells[(ptrdiff_t)row.index * map->width]);
    }
}

static void count_cells(tc_level *level) {
    level->info.width = level->grid.width;
    level->info.height = level->grid.height;
    level->info.wall_cells = level->block_count;
    for (int i = 0; i < level->grid.width * level->grid.height; i++) {
        level->info.wall_cells += level->spaces[level->grid.cells[i]].is_wall;
    }
}

void grid_read(struct loader *loader) {
    struct legend *legend = legend_read(loader);
    tc_json grid = find_grid(&loader->root);
    int count = tc_json_list(&grid, INT_MAX);
    struct cell_map map = {.cells_per_unit = 1};
    bool is_flat = count > 0 && measure(&loader->root, &grid, count, &map);
    if (map.width > MAX_GRID_SIDE || map.height > MAX_GRID_SIDE) {
        tc_json_error(&grid, "the grid is too large: it is %d by %d, and the limit is %d each way",
                      map.width, map.height, MAX_GRID_SIDE);
        return;
    }
    map.cells = legend && map.width ? LEVEL_NEW(loader, int32_t, map.width * map.height) : NULL;
    if (map.cells) {
        fill(legend, &grid, is_flat, &map);
        cell_entries_apply(loader, &legend->entries, &map);
        loader->level->grid = map;
        count_cells(loader->level);
    }
}
