#include "drawn.h"

#include <string.h>

#include "support/made_files.h"
#include "support/testing.h"

enum { CELL = 4, LARGEST = 3 * CELL };

struct drawn drawn;

const char *drawn_layer(const char *attributes, const char *rows) {
    const char *data = "";
    int height = 1;
    for (const char *at = rows; *at; at++) {
        height += *at == '/';
        data =
            *at == '/' ? data : text_of("%s%s%c", data, data[0] ? "," : "", *at == ' ' ? '0' : *at);
    }
    return text_of("<layer %s width='%d' height='%d'><data encoding='csv'>%s</data></layer>",
                   attributes, (int)strcspn(rows, "/"), height, data);
}

static uint32_t pixel_of(int tile, int x, int y, int side) {
    static const uint32_t quarters[] = {0xFFFF0000, 0xFF00FF00, 0xFF0000FF, 0xFFFFFFFF};
    bool is_edge = x == 0 || y == 0 || x == side - 1 || y == side - 1;
    if (tile == 7) {
        return quarters[x / CELL + 2 * (y / CELL)];
    }
    bool is_clear = tile == 4 ? !is_edge : is_edge && (tile == 3 || tile >= 6);
    return is_clear ? 0 : tile == 2 ? 0xFF808080 : 0xFFFFFFFF;
}

static const char *write_tileset(int tile) {
    int side = tile == 6 ? LARGEST : tile == 7 ? 2 * CELL : CELL;
    uint32_t pixels[LARGEST * LARGEST];
    for (int i = 0; i < side * side; i++) {
        pixels[i] = pixel_of(tile, i % side, i / side, side);
    }
    const char *path = scratch_path(text_of("maps/%d.png", tile));
    assert_true(path_exists(path) ||
                tc_picture_save_png(&(tc_picture){side, side, pixels}, path, NULL));
    return text_of("<tileset firstgid='%d' name='%s' tilewidth='%d' tileheight='%d'>%s"
                   "<image source='%d.png'/></tileset>",
                   tile, tile == 5 ? "doors" : "set", side, side,
                   tile == 8 ? "<tileoffset x='8' y='-4'/>" : "", tile);
}

int drawn_close(void **state) {
    (void)state;
    tc_level_destroy(drawn.level);
    import_clear(&drawn.import);
    tc_report_clear(&drawn.report);
    drawn = (struct drawn){0};
    return 0;
}

void drawn_open(const char *contents) {
    const char *tilesets = "";
    for (int tile = 1; tile <= 8; tile++) {
        tilesets = text_of("%s%s", tilesets, write_tileset(tile));
    }
    struct import_request request = {
        .path =
            scratch_write_text("maps/m.tmx", text_of("<map tilewidth='4' tileheight='4'>%s%s</map>",
                                                     tilesets, contents)),
        .art_path =
            made_json("game.json", "{'kinds': {'rat': {'type': 'enemy'}, 'handle': {'type': "
                                   "'switch'}, 'red_key': {'type': 'key'}}}"),
        .bake.skip = true,
        .for_format_1 = drawn.for_format_1};
    drawn_close(NULL);
    if (import_read(&request, &drawn.import, &drawn.report)) {
        drawn.level = import_load(&request, &drawn.import, &drawn.report);
    }
    assert_string_equal(tc_report_first_error(&drawn.report), "");
    drawn.info = tc_level_describe(drawn.level);
}

const tc_map_space *drawn_space(int x, int y) {
    static const tc_map_space none;
    const tc_map *map = &drawn.import.map;
    int entry = map->grid.cells[y * map->grid.width + x];
    return entry ? &map->legend.items[entry - 1].space : &none;
}

static char symbol_at(int x, int y) {
    const tc_map_space *space = drawn_space(x, y);
    for (int i = 0; i < drawn.info->thing_count; i++) {
        if ((int)drawn.info->things[i].position.x == x &&
            (int)drawn.info->things[i].position.y == y) {
            return space->floor ? 't' : '!';
        }
    }
    return space->room.door ? 'D' : space->wall ? '#' : space->floor ? '.' : ' ';
}

const char *drawn_plan(void) {
    const char *plan = "";
    for (int y = 0; y < drawn.info->height; y++) {
        for (int x = 0; x < drawn.info->width; x++) {
            plan = text_of("%s%s%c", plan, y > 0 && x == 0 ? "/" : "", symbol_at(x, y));
        }
    }
    return plan;
}

const tc_map_material *drawn_material(const char *name) {
    const tc_map_material *material = drawn.import.map.art.materials.items;
    while (strcmp(material->name, name) != 0) {
        material++;
    }
    return material;
}

uint32_t drawn_pixel(const char *name) {
    return tc_art_find_picture(drawn.import.art, drawn_material(name)->picture)->pixels[0];
}

const char *drawn_warnings(void) {
    const char *all = "";
    for (int i = 0; i < drawn.report.problem_count; i++) {
        all = text_of("%s%s\n", all, drawn.report.problems[i].text);
    }
    return all;
}
