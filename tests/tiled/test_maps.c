#include <stdlib.h>

#include <tiltcast/world.h>

#include "import/formats.h"
#include "import/tiled/files/gid.h"
#include "import/tiled/files/layers.h"
#include "import/tiled/files/parts.h"
#include "support/quotes.h"
#include "support/testing.h"

static void add_gid(void *sum, int x, int y, uint32_t gid) {
    (void)x, (void)y;
    *(uint32_t *)sum += gid_tile(gid);
}

/* "name=count;" for each layer with tiles, their bounds, and the sum of their numbers. */
static const char *summarise(const char *text) {
    tc_report report = {0};
    struct conversion conversion = {.import = &(struct import){0}, .cell_size = {16, 16}};
    conversion.map = parts_parse(&conversion, text, strlen(text), "map", &report);
    struct layers layers;
    layers_read(&conversion, &layers);
    const char *summary = text_of("%s", tc_report_first_error(&report));
    uint32_t sum = 0;
    for (const struct layer *at = layers.items; at < layers.items + arrlen(layers.items); at++) {
        layer_visit_tiles(at, add_gid, &sum);
        if (at->tile_count) {
            summary = text_of("%s%s=%d;", summary, at->name, (int)at->tile_count);
        }
    }
    struct cell_box used = layers.used;
    layers_release(&layers);
    conversion_release(&conversion);
    tc_report_clear(&report);
    return text_of("%s %d,%d,%d,%d %u", summary, used.low[0], used.low[1], used.high[0] - 1,
                   used.high[1] - 1, sum);
}

static tc_level *open_map(const char *path) {
    tc_report report = {0};
    tc_level *level = import_open(&(struct import_request){.path = path}, &report);
    assert_string_equal(tc_report_first_error(&report), "");
    tc_report_clear(&report);
    return level;
}

static const char *summarise_data(const char *data) {
    return summarise(
        text_of("<map><layer name='a' width='2' height='2'>%s</data></layer></map>", data));
}

TEST(every_encoding_gives_the_same_cells) {
    static const char *const forms[] = {
        "<data encoding='csv'>1,0,\r\n2147483650,2",
        "<data><tile gid='1'/><tile/><tile gid='2147483650'/><tile gid='2'/>",
        "<data encoding='base64'>\n AQAAAAAAAAACAACAAgAAAA==",
        "<data encoding='base64' compression='zlib'>eJxjZIAAJgaGBiBmAAACuACG",
        ("<data encoding='base64' compression='gzip'>"
         "H4sIAAAAAAACA2NkgAAmBoYGIGYAAKClGRsQAAAA"),
        "<data encoding='base64' compression='zstd'>KLUv/SAQgQAAAQAAAAAAAAACAACAAgAAAA==",
    };
    for (int i = 0; i < COUNT_OF(forms); i++) {
        assert_string_equal(summarise_data(forms[i]), "a=3; 0,0,1,1 5");
    }
    assert_contains(summarise_data("<data encoding='csv'>1,2,3"), "it has 3 cells");
}

TEST(the_example_has_its_door_sector_and_exit) {
    tc_level *level = open_map(source_path("maps/examples/tiled/yard.tmx"));
    const tc_level_info *info = tc_level_describe(level);
    assert_true(info->width == 12 && info->wall_cells == 38 && info->walls == 2);
    assert_true(info->start.x == 1.5 && info->start.y == 3.5);
    assert_int_equal(info->movers[tc_region_at(level, 4.5, 3.5).mover].type, TC_MOVER_DOOR);
    assert_near(tc_ground_at(level, 8, 4.5, 1), 0.25, 0);
    assert_true(tc_region_at(level, 10.5, 1.5).exit);
    tc_level_destroy(level);
}

TEST(templates_and_objects_follow_an_infinite_map) {
    scratch_write_text(
        "parts/crate.tx",
        "<template><tileset firstgid='1' source='gone.tsx'/>"
        "<object gid='1' width='8' height='8'><properties><property name='Kind' value='crate'/>"
        "</properties></object></template>");
    tc_level *level = open_map(scratch_write_text(
        "map.tmj",
        double_quoted(
            "{'tilewidth': 8, 'tileheight': 8, 'infinite': true, 'layers': [{'type': 'tilelayer',"
            " 'name': 'Floors', 'chunks': [{'x': -4, 'y': -2, 'width': 2, 'height': 1, 'data': [1, "
            "1]}]},"
            " {'type': 'group', 'offsetx': 8, 'layers': [{'type': 'objectgroup', 'objects':"
            " [{'template': 'PARTS\\\\Crate.tx', 'x': -32, 'y': -8}]}]}]}")));
    const tc_level_info *info = tc_level_describe(level);
    assert_true(info->width == 2 && info->height == 1 && info->walls == 4);
    assert_string_equal(info->things[0].kind, "crate");
    assert_true(info->things[0].position.x == 1.5 && info->things[0].position.y == 0.5);
    tc_level_destroy(level);
}

TEST(other_authors_maps_match_their_index) {
    enum { MAP = 1, LAYERS, BOUNDS = 4, SUM, FIELDS };
    char *rest =
        strchr(text_of("%s", contents_of(shared_path_or_skip("tiled-maps/index.tsv"), NULL)),
               '\n') +
        1;
    for (char *line = strsep(&rest, "\n"); line && *line; line = strsep(&rest, "\n")) {
        const char *fields[FIELDS];
        for (int i = 0; i < FIELDS; i++) {
            fields[i] = strsep(&line, "\t");
        }
        const char *path = shared_path_or_skip(text_of("tiled-maps/%s", fields[MAP]));
        if (strcmp(fields[LAYERS], "-") != 0) {
            assert_string_equal(summarise(contents_of(path, NULL)),
                                text_of("%s; %s %s", fields[LAYERS], fields[BOUNDS], fields[SUM]));
        }
        tc_level_destroy(open_map(path));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_encoding_gives_the_same_cells),
        cmocka_unit_test(the_example_has_its_door_sector_and_exit),
        cmocka_unit_test(templates_and_objects_follow_an_infinite_map),
        cmocka_unit_test(other_authors_maps_match_their_index),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
