#include <cJSON.h>
#include <tiltcast/picture.h>
#include <tiltcast/world.h>

#include "map/fields.h"
#include "parsing.h"
#include "support/scratch.h"
#include "support/system.h"
#include "support/testing.h"
#include "world/world.h"

static uint64_t fingerprint(const char *text) {
    tc_level *level = parse_cleanly(text);
    uint64_t hash = level->world->info.fingerprint;
    tc_level_destroy(level);
    return hash;
}

TEST(the_fixture_of_format_1_opens) {
    tc_level *level = tc_level_load(source_path("tests/map/fixtures/format-1.json"), NULL, NULL);
    assert_non_null(level);
    const tc_level_info *info = tc_level_describe(level);
    assert_true(info->width == 8 && info->height == 6 && info->thing_count == 2);
    assert_int_equal(info->mover_count, 3);
    int door = tc_region_at(level, 3.5, 1.5).mover;
    assert_int_equal(tc_region_at(level, 3.5, 2.5).mover, door);
    assert_string_equal(info->movers[door].key, "red_key");
    assert_near(info->movers[door].travel.z, 1, 0);
    assert_near(info->movers[level->spaces[level->blocks[0].space]->storeys->region.mover].travel.y,
                -2, 0);
    assert_near(level->spaces[level->world->grid.cells[0] & CELL_SPACE_MASK]->solids[GROUND].top.z,
                1.5, 0);
    assert_int_equal(level->world->wall_count, 1 + 6); /* round two cells of glass */
    assert_true(tc_region_at(level, 4.8, 1.2).exit);
    tc_level_destroy(level);
}

TEST(the_forms_of_a_plain_level_agree) {
    static const char *const forms[] = {
        "{'width': 3, 'data': [1,1,1, 1,0,1, 1,1,1]}",
        "['###', '# #', '###']",
        "{'map': ['xxx', 'xox', 'xxx'], 'legend': {'x': 'Wall', 'o': 0}}",
        "\xEF\xBB\xBF{'MAP':\r\n[[1.0,1,1],[1,0.0,1],[1,1,1]]}",
        "[['\xC3\xA9','\xC3\xA9','\xC3\xA9'], '\xC3\xA9.\xC3\xA9', '\xC3\xA9\xC3\xA9\xC3\xA9']",
    };
    const char *bare = "[[1,1,1],[1,0,1],[1,1,1]]";
    for (int i = 0; i < COUNT_OF(forms); i++) {
        assert_int_equal(fingerprint(forms[i]), fingerprint(bare));
    }
    assert_int_not_equal(fingerprint("[[1,1,1],[1,0,0],[1,1,1]]"), fingerprint(bare));
    tc_level *level = parse_cleanly(bare);
    assert_true(level->world->info.wall_cells == 8 && level->world->info.start.x == 1.5);
    tc_level_destroy(level);
}

TEST(each_fault_is_named_with_its_place) {
    const char *const cases[][2] = {
        {"[[1],\n [1],]", "line 2, column 5: a trailing comma"},
        {"{\n// note\n}", "line 2, column 1: JSON has no comments"},
        {"```json\n{}\n```", "Markdown"},
        {"\xFF\xFE{", "UTF-16"},
        {"{'name': 'caf\xE9'}", "not UTF-8"},
        {"{'name': 'a' 'grid': []}", "column 14: a comma or colon is missing"},
        {"{'grid': [", "never closed"},
        {"{'view_distance': 1e999}", "view_distance: inf is out of range"},
        {"{'name': 'a', 'NAME': 'b'}", "NAME: this key is given twice"},
        {"{'legend': {'#': {'celing': 'sky'}}}", "did you mean \"ceiling\"?"},
        {"{'legend': {'#': {}}, 'grid': ['#', '#x']}", "grid[1]: \"x\" is not in the legend"},
        {"{'materials': {'brick': '#f00'}, 'walls': [{'from': [0,0], 'to': [1,0], 'material': "
         "'brik'}]}",
         "walls[0].material: \"brik\" is not among the materials; did you mean \"brick\"?"},
        {"{'sectors': [{'outline': [0, 1, 2]}]}", "sectors[0].outline[0]: there is no vertex 0"},
        {text_of("{'materials': {'1': '%s'}, 'grid': ['1']}", SUPPORT_NULL_DEVICE),
         "not a regular file"},
        {"{'legend': {'\\u001b[2J': true}}", "legend[\"?[2J\"]"},
        {"{'tiltcast': 2}", "in format 2"},
        {"[1, 0, 1]", "needs its width"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        assert_first_problem(cases[i][0], cases[i][1]);
    }
}

TEST(one_run_finds_every_error) {
    tc_report report = {0};
    assert_null(parse("{'sky': {'zenith': 'blue'}, 'things': [{'kind': 'a', 'x': 1}],"
                      " 'legend': {'#': {'wall': 'none'}}}",
                      &report));
    assert_int_equal(report.error_count, 3);
    tc_report_clear(&report);
}

TEST(painted_pixels_take_the_nearest_colour) {
    uint32_t pixels[] = {0xFF101010, 0xFFF0F0F0, 0x00FFFFFF};
    assert_true(tc_picture_save_png(&(tc_picture){3, 1, pixels}, scratch_path("cave.png"), NULL));
    tc_level *level =
        parse_cleanly("{'painted': {'picture': 'cave.png', 'pixels_per_unit': 1, 'colours':"
                      " {'#000': {'wall': '#f00', 'column': 7}, '#FFFFFF': {'floor': '#0f0'}}}}");
    const int32_t *cells = level->world->painted.cells;
    assert_true(level->spaces[cells[0] & CELL_SPACE_MASK]->is_wall);
    assert_int_equal(level->world->painted.columns[0], 7);
    assert_near(level->spaces[cells[1] & CELL_SPACE_MASK]->solids[GROUND].top.z, 0, 0);
    assert_int_equal(cells[2] & CELL_SPACE_MASK, EMPTY_SPACE);
    assert_int_equal(level->world->info.file_count, 1);
    tc_level_destroy(level);
}

static uint64_t fingerprint_with(const char *thing) {
    return fingerprint(
        text_of("{'sprites': {'s': 'dot.png'}, 'grid': ['>  '], 'things': [%s]}", thing));
}

TEST(what_is_only_seen_leaves_the_fingerprint_alone) {
    assert_true(tc_picture_save_png(&(tc_picture){1, 1, &(uint32_t){0xFFFFFFFF}},
                                    scratch_path("dot.png"), NULL));
    uint64_t bare = fingerprint_with("");
    assert_int_equal(fingerprint_with("{'sprite': 's', 'x': 2, 'y': 0.5}"), bare);
    assert_int_not_equal(fingerprint_with("{'sprite': 's', 'x': 2, 'y': 0.5, 'radius': 0.1}"),
                         bare);
    assert_int_not_equal(fingerprint_with("{'kind': 'key', 'x': 2, 'y': 0.5}"), bare);
}

TEST(a_floors_side_leaves_a_glass_wall_clear) {
    tc_level *level = parse_cleanly(
        "{'materials': {'pane': {'glass': '#8cf'}}, 'grid': ['G.'], 'legend': {'.': {'floor': "
        "'#111'},"
        " 'G': {'wall': 'pane', 'floor': '#111', 'floor_z': 0.25, 'floor_side': '#f00'}}}");
    const struct space *cell = level->spaces[level->world->grid.cells[0] & CELL_SPACE_MASK];
    assert_near(cell->solids[GROUND].top.z, 0.25, 0);
    assert_int_equal(level->materials[cell->solids[GROUND].side].frames->mean, 0xFF0000);
    assert_int_equal(level->world->wall_count, 4);
    assert_int_equal(level->materials[level->world->walls[0].facing.material].kind,
                     MATERIAL_SEE_THROUGH);
    tc_level_destroy(level);
}

static void check_definition(const cJSON *definitions, const struct record *record) {
    const cJSON *definition = cJSON_GetObjectItem(definitions, record->name);
    const cJSON *properties = cJSON_GetObjectItem(definition, "properties");
    struct field_list fields;
    fields_list(record, &fields);
    int count = 0;
    for (int i = 0; i < fields.count; i++) {
        if (fields.items[i].record) {
            check_definition(definitions, fields.items[i].record);
        }
        if (record->name && (i == 0 || strcmp(fields.keys[i - 1], fields.keys[i]) != 0)) {
            const cJSON *property = cJSON_GetObjectItem(properties, fields.keys[i]);
            assert_true(cJSON_HasObjectItem(property, "description"));
            count++;
        }
    }
    assert_int_equal(cJSON_GetArraySize(properties), count);
}

TEST(the_schema_has_the_keys_of_the_loader) {
    cJSON *schema = cJSON_Parse(contents_of(source_path("docs/map.schema.json"), NULL));
    check_definition(cJSON_GetObjectItem(schema, "definitions"), &map_record);
    check_definition(cJSON_GetObjectItem(schema, "definitions"), &entry_record);
    check_definition(cJSON_GetObjectItem(schema, "definitions"), &storey_record);
    cJSON_Delete(schema);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_fixture_of_format_1_opens),
        cmocka_unit_test(the_forms_of_a_plain_level_agree),
        cmocka_unit_test(each_fault_is_named_with_its_place),
        cmocka_unit_test(one_run_finds_every_error),
        cmocka_unit_test(painted_pixels_take_the_nearest_colour),
        cmocka_unit_test(what_is_only_seen_leaves_the_fingerprint_alone),
        cmocka_unit_test(a_floors_side_leaves_a_glass_wall_clear),
        cmocka_unit_test(the_schema_has_the_keys_of_the_loader),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
