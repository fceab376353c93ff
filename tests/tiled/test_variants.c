/* The many ways in which Tiled writes the same thing, judged by the pictures and things that
 * result. The sheet has two tiles of 2 by 2 pixels. */
#include <tiltcast/world.h>

#include "import/formats.h"
#include "support/quotes.h"
#include "support/testing.h"

#define RED 0xFFFF0000
#define GREEN 0xFF00FF00
#define BLUE 0xFF0000FF
#define WHITE 0xFFFFFFFF
#define PINK 0xFFFF00FF
#define HALF_BLACK 0x80000000

#define SHEET "'image': 'sheet.png', 'tilewidth': 2, 'tileheight': 2"
#define FLOORS(data)                                                                               \
    "{'type': 'tilelayer', 'name': 'floor', 'width': 3, 'height': 1, 'data': [" data "]}"
#define OBJECTS(list) FLOORS("1, 1, 1") ", {'type': 'objectgroup', 'objects': [" list "]}"

static const char game[] =
    "{'kinds': {'rat': {'type': 'enemy'}, 'bread': {'type': 'pickup', 'gives': {'health': 5}},"
    " 'blue_key': {'type': 'key', 'colour': '#0000ff'}, 'pink_key': {'type': 'key', 'colour': "
    "'#ff00ff'}}}";

static struct import import;
static tc_level *level;

static int close_map(void **state) {
    (void)state;
    tc_level_destroy(level);
    level = NULL;
    import_clear(&import);
    return 0;
}

static const tc_level_info *open_text(const char *text) {
    uint32_t sheet[] = {RED, GREEN, PINK, HALF_BLACK, BLUE, WHITE, 0, PINK};
    assert_true(tc_picture_save_png(&(tc_picture){4, 2, sheet}, scratch_path("sheet.png"), NULL));
    struct import_request request = {.path = scratch_write_text("map", double_quoted(text)),
                                     .art_path =
                                         scratch_write_text("game.json", double_quoted(game))};
    tc_report report = {0};
    close_map(NULL);
    level =
        import_read(&request, &import, &report) ? import_load(&request, &import, &report) : NULL;
    assert_string_equal(tc_report_first_error(&report), "");
    tc_report_clear(&report);
    return tc_level_describe(level);
}

static const char *map_text(const char *tileset, const char *layers) {
    return text_of("{'tilewidth': 2, 'tileheight': 2, 'width': 3, 'height': 1, 'layers': [%s],"
                   " 'tilesets': [{'firstgid': 1, %s}]}",
                   layers, tileset);
}

static const tc_level_info *open_map(const char *tileset, const char *layers) {
    return open_text(map_text(tileset, layers));
}

static const tc_map_material *first_floor(void) {
    const tc_map *map = &import.map;
    const char *name = map->legend.items[map->grid.cells[0] - 1].space.floor;
    const tc_map_material *material = map->art.materials.items;
    while (strcmp(material->name, name) != 0) {
        material++;
    }
    return material;
}

static void assert_floor_shows(const uint32_t *pixels, int count) {
    const tc_picture *picture = tc_art_find_picture(import.art, first_floor()->picture);
    assert_int_equal(picture->width * picture->height, count);
    assert_memory_equal(picture->pixels, pixels, count * sizeof *pixels);
}

TEST(tiles_are_swapped_first_and_then_mirrored) {
    static const struct {
        uint32_t bits, pixels[4];
    } cases[] = {
        {0x10000000, {RED, GREEN, BLUE, WHITE}}, {0x80000000, {GREEN, RED, WHITE, BLUE}},
        {0x40000000, {BLUE, WHITE, RED, GREEN}}, {0xC0000000, {WHITE, BLUE, GREEN, RED}},
        {0x20000000, {RED, BLUE, GREEN, WHITE}}, {0xA0000000, {BLUE, RED, WHITE, GREEN}},
        {0x60000000, {GREEN, WHITE, RED, BLUE}}, {0xE0000000, {WHITE, GREEN, BLUE, RED}},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        open_map(SHEET, text_of(FLOORS("%u, 1, 1"), cases[i].bits | 1));
        assert_floor_shows(cases[i].pixels, 4);
    }
}

TEST(a_long_step_of_an_animation_is_repeated) {
    open_map(
        "'image': 'sheet.png', 'tilewidth': 1, 'tileheight': 1, 'tiles': [{'id': 0, 'animation':"
        " [{'tileid': 4, 'duration': 200}, {'tileid': 1, 'duration': 100}]}]",
        FLOORS("1, 1, 1"));
    assert_floor_shows((const uint32_t[]){BLUE, BLUE, GREEN}, 3);
    assert_near(first_floor()->fps.value, 10, 0);
}

TEST(margins_spacing_and_sub_rectangles_cut_the_right_pixels) {
    open_map("'image': 'sheet.png', 'tilewidth': 1, 'tileheight': 1, 'margin': 1, 'spacing': 1, "
             "'columns': 9",
             FLOORS("2, 1, 1"));
    assert_floor_shows((const uint32_t[]){PINK}, 1);
    open_map("'columns': 0, 'tiles': [{'id': 70, 'image': 'C:\\\\Art\\\\SHEET.png', 'x': 1, "
             "'width': 1, 'height': 2}]",
             FLOORS("71, 71, 71"));
    assert_floor_shows((const uint32_t[]){GREEN, WHITE}, 2);
}

TEST(a_tile_with_transparent_parts_is_blended_over_the_one_below) {
    open_map(SHEET, FLOORS("1, 1, 1") ", " FLOORS("2, 0, 0"));
    assert_floor_shows((const uint32_t[]){PINK, 0xFF007F00, BLUE, PINK}, 4);
    open_map(SHEET ", 'transparentcolor': '#ff00ff'", FLOORS("1, 1, 1") ", " FLOORS("2, 0, 0"));
    assert_floor_shows((const uint32_t[]){RED, 0xFF007F00, BLUE, WHITE}, 4);
}

TEST(so_is_one_that_is_only_half_clear) {
    open_map("'image': 'sheet.png', 'tilewidth': 1, 'tileheight': 1",
             FLOORS("2, 2, 2") ", " FLOORS("4, 0, 0"));
    assert_floor_shows((const uint32_t[]){0xFF007F00}, 1);
}

TEST(a_script_export_and_a_byte_order_mark_change_nothing) {
    static const char *const wrappers[][2] = {
        {"\xEF\xBB\xBF\r\n", "\r\n"},
        {"(function(name,data){\n if(typeof TileMaps === 'undefined') { TileMaps = {}; "
         "}})('map',\n",
         ");"},
    };
    for (int i = 0; i < COUNT_OF(wrappers); i++) {
        open_text(
            text_of("%s%s%s", wrappers[i][0], map_text(SHEET, FLOORS("1, 1, 1")), wrappers[i][1]));
        assert_floor_shows((const uint32_t[]){RED, GREEN, BLUE, WHITE}, 4);
    }
}

TEST(a_template_is_renumbered_and_its_properties_merge) {
    scratch_write_text("sets/a.tsx", "<tileset tileheight='2' tilewidth='2'><image "
                                     "source='../sheet.png'/><tile id='1' class='rat'/></tileset>");
    scratch_write_text(
        "parts/a.tj",
        double_quoted(
            "{'tileset': {'firstgid': 5, 'source': '../sets/a.tsx'}, 'object': {'gid': 6, "
            "'properties':"
            " [{'name': 'text', 'value': 'kept'}, {'name': 'target', 'value': 'old'}]}}"));
    const tc_level_info *info = open_map(
        "'source': 'sets/a.tsx'", OBJECTS("{'template': 'parts/a.tj', 'x': 2, 'y': 2, "
                                          "'properties': [{'name': 'Target', 'value': 'new'}]}"));
    assert_string_equal(info->things[0].kind, "rat");
    assert_string_equal(info->things[0].text, "kept");
    assert_string_equal(info->things[0].target, "new");
    assert_true(info->things[0].position.x == 1.5 && info->things[0].position.y == 0.5);
}

TEST(an_object_turns_about_its_anchor) {
    static const char *const cases[][2] = {
        {SHEET, OBJECTS("{'gid': 1, 'x': 2, 'y': 0, 'rotation': 90}")},
        {SHEET,
         OBJECTS("{'type': 'rat', 'x': 2, 'y': 2, 'width': 2, 'height': 2, 'rotation': -90}")},
        {SHEET ", 'objectalignment': 'topright'", OBJECTS("{'gid': 1, 'x': 4, 'y': 0}")},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        tc_vec3 place = open_map(cases[i][0], cases[i][1])->things[0].position;
        assert_true(place.x == 1.5 && place.y == 0.5);
    }
}

TEST(properties_are_read_in_every_form) {
    static const char *const tilesets[] = {
        SHEET ", 'tileproperties': {'0': {'Floor_Z': '0.25'}}",
        SHEET ", 'properties': {'floor_z': 0.25}",
        SHEET ", 'tiles': [{'id': 0, 'properties': [{'name': 'loot', 'type': 'list', 'value': "
              "[{'type': 'int', 'value': 1}]},"
              " {'name': 'shape', 'type': 'class', 'value': {'floor_z': 25e-2}}]}]",
    };
    for (int i = 0; i < COUNT_OF(tilesets); i++) {
        open_map(tilesets[i], FLOORS("1, 1, 1"));
        assert_near(tc_ground_at(level, 0.5, 0.5, 1), 0.25, 0);
    }
}

TEST(an_authors_words_become_the_games_kinds) {
    const tc_level_info *info = open_map(
        SHEET, OBJECTS("{'name': 'Heart', 'point': true, 'x': 1, 'y': 1}, {'class': 'Enemy', "
                       "'gid': 1, 'x': 2, 'y': 2}, {'name': 'torch', 'point': true}"));
    assert_int_equal(info->thing_count, 2);
    assert_string_equal(info->things[0].kind, "bread");
    assert_string_equal(info->things[1].kind, "rat");
    assert_int_not_equal(info->things[1].sprite, TC_NONE);
}

TEST(a_door_is_locked_by_the_key_that_shares_its_label) {
    static const char *const doors[][2] = {
        {"'name': 'door', 'properties': {'keytype': 7}", "pink_key"},
        {"'name': 'door:7'", "pink_key"},
        {"'name': 'door', 'properties': {'keytype': 0, 'locked': true}", "none"},
        {"'name': 'door', 'properties': {'keytype': 7, 'locked': 'false'}", "none"},
    };
    for (int i = 0; i < COUNT_OF(doors); i++) {
        const tc_level_info *info =
            open_map(SHEET, text_of(OBJECTS("{%s, 'point': true, 'x': 3, 'y': 1}, {'name': 'Key', "
                                            "'gid': 2, 'y': 2, 'properties': {'KeyType': 7}}"),
                                    doors[i][0]));
        assert_string_equal(info->things[0].kind, "pink_key");
        assert_string_equal(info->movers[0].key ? info->movers[0].key : "none", doors[i][1]);
    }
}

TEST(a_start_faces_the_open_unless_it_is_turned) {
    assert_near(open_map(SHEET, OBJECTS("{'name': 'Spawn', 'x': 5, 'y': 1}"))->start_yaw, 180, 0);
    assert_near(
        open_map(SHEET, OBJECTS("{'name': 'Spawn', 'x': 5, 'y': 1, 'rotation': 90}"))->start_yaw,
        90, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(tiles_are_swapped_first_and_then_mirrored),
        cmocka_unit_test(a_long_step_of_an_animation_is_repeated),
        cmocka_unit_test(margins_spacing_and_sub_rectangles_cut_the_right_pixels),
        cmocka_unit_test(a_tile_with_transparent_parts_is_blended_over_the_one_below),
        cmocka_unit_test(so_is_one_that_is_only_half_clear),
        cmocka_unit_test(a_script_export_and_a_byte_order_mark_change_nothing),
        cmocka_unit_test(a_template_is_renumbered_and_its_properties_merge),
        cmocka_unit_test(an_object_turns_about_its_anchor),
        cmocka_unit_test(properties_are_read_in_every_form),
        cmocka_unit_test(an_authors_words_become_the_games_kinds),
        cmocka_unit_test(a_door_is_locked_by_the_key_that_shares_its_label),
        cmocka_unit_test(a_start_faces_the_open_unless_it_is_turned),
    };
    return cmocka_run_group_tests(tests, NULL, close_map);
}
