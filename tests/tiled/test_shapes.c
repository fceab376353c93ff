/* Slopes, slabs, storeys and heightmaps from Tiled, judged by the heights of what can be stood on.
 * A cell is 2 pixels, and the map is 4 cells by 2. */
#include <tiltcast/world.h>

#include "import/formats.h"
#include "support/made_files.h"
#include "support/run.h"
#include "support/testing.h"

#define TILES(name, data)                                                                          \
    "{'type': 'tilelayer', 'name': '" name "', 'width': 4, 'height': 2, 'data': [" data "]}"
#define GROUND TILES("floor", "1, 1, 1, 1, 1, 1, 1, 1")
#define OBJECTS(list) "{'type': 'objectgroup', 'objects': [" list "]}"
#define GROUP(keys, layers) "{'type': 'group', " keys ", 'layers': [" layers "]}"
#define UPSTAIRS(layers) GROUND ", " GROUP("'name': 'Storey 1'", layers)

#define ASSERT_FLOORS(x, y, ...)                                                                   \
    assert_floors(x, y, (const double[]){__VA_ARGS__},                                             \
                  sizeof((const double[]){__VA_ARGS__}) / sizeof(double))

static tc_level *level;
static tc_report report;

static int close_map(void **state) {
    (void)state;
    tc_level_destroy(level);
    level = NULL;
    tc_report_clear(&report);
    return 0;
}

/* Tile 2 is a ramp. */
static const char *write_map(const char *properties, const char *layers) {
    made_picture("map/a.png", 0x808080);
    return made_json("map/m.tmj", text_of("{'tilewidth': 2, 'tileheight': 2, 'width': 4, 'height': "
                                          "2, 'properties': {%s}, 'layers': [%s],"
                                          "'tilesets': [{'firstgid': 1, 'tiles': [{'id': 0, "
                                          "'image': 'a.png'}, {'id': 1, 'image': 'a.png',"
                                          "'properties': {'floor_slope_east': 0.5}}]}]}",
                                          properties, layers));
}

static const tc_level_info *open_path(const char *path) {
    close_map(NULL);
    level = import_open(&(struct import_request){.path = path}, &report);
    assert_string_equal(tc_report_first_error(&report), "");
    return tc_level_describe(level);
}

static const tc_level_info *open_layers(const char *layers) {
    return open_path(write_map("'enclose': false", layers));
}

static bool has_warned(const char *words) {
    bool has = false;
    for (int i = 0; i < report.problem_count; i++) {
        has |= strstr(report.problems[i].text, words) != NULL;
    }
    return has;
}

static void assert_floors(double x, double y, const double *wanted, int count) {
    double heights[8];
    assert_int_equal(tc_floors_at(level, x, y, heights, COUNT_OF(heights)), count);
    for (int i = 0; i < count; i++) {
        assert_near(heights[i], wanted[i], 1e-5);
    }
}

TEST(a_ramp_is_flipped_and_turned_with_its_tile) {
    static const struct {
        uint32_t bits;
        double z; /* a quarter of the way across, and a tenth of the way down */
    } cases[] = {{0, 0.125},
                 {0x80000000, 0.375},
                 {0x40000000, 0.125},
                 {0xA0000000, 0.05},
                 {0x60000000, 0.45}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        open_layers(text_of(TILES("floor", "1, %u, 1, 1, 1, 1, 1, 1"), cases[i].bits | 2));
        ASSERT_FLOORS(1.25, 0.1, cases[i].z);
    }
}

TEST(a_shape_is_one_slope_from_its_top_left_corner) {
    static const char *const shapes[] = {
        "'x': 2, 'width': 6, 'height': 4, 'properties': {'floor_z': 1, 'floor_slope': '0.2, 0.1'}",
        "'x': 2, 'width': 5.5, 'height': 3.5, 'properties': {'floor_z': 1, 'floor_slope': "
        "'[0.2,0.1]'}",
        "'x': 2, 'polygon': [{'x': 0, 'y': 0}, {'x': 9, 'y': 0}, {'x': 5, 'y': 4}], 'properties':"
        " {'floor_z': 1, 'floor_slope_east': 0.2, 'floor_slope_south': 0.1}",
        "'x': 2, 'y': 4, 'width': 4, 'height': 6, 'rotation': -90, 'properties': {'floor_z': 1.2, "
        "'floor_slope': '-0.1 0.2'}",
    };
    for (int i = 0; i < COUNT_OF(shapes); i++) {
        open_layers(text_of(GROUND ", " OBJECTS("{%s}"), shapes[i]));
        ASSERT_FLOORS(3.5, 1.5, 1.65);
        ASSERT_FLOORS(1.5, 0.25, 1.125);
        ASSERT_FLOORS(0.5, 0.5, 0);
    }
}

TEST(a_slope_that_lacks_a_direction_is_named) {
    open_layers(GROUND
                ", " OBJECTS("{'width': 2, 'height': 2, 'properties': {'floor_slope': 0.5}}"));
    assert_true(has_warned("floor_slope_east"));
}

TEST(a_sloping_ceiling_is_a_roof_of_even_thickness) {
    open_layers(GROUND ", " OBJECTS(
        "{'width': 8, 'height': 4, 'properties': {'ceiling_slope': '0.5, 0'}}"));
    assert_near(tc_point_room(level, (tc_vec3){3.5, 1, 0.5}).ceiling_z, 2.75, 1e-5);
    ASSERT_FLOORS(3.5, 0.5, 0, 3);
}

TEST(slabs_pile_up_over_the_floor) {
    open_layers(GROUND ", " GROUP(
        "'properties': {'role': 'slab'}",
        TILES("deck", "1, 1, 0, 0, 0, 0, 0, "
                      "0")) ", " OBJECTS("{'width': 8, 'height': 2, 'properties': {'role': 'slab', "
                                         "'top_z': 3, 'exit': "
                                         "true}},"
                                         "{'y': 2.5, 'width': 7, 'height': 1, 'properties': "
                                         "{'role': 'slab', 'top_z': "
                                         "1, 'top_slope': '0.5, 0'}}"));
    ASSERT_FLOORS(0.5, 0.5, 0, 1.25, 3);
    ASSERT_FLOORS(3, 1.5, 0, 2.5);
    ASSERT_FLOORS(3, 1.1, 0);
    assert_true(tc_region_of(level, (tc_vec3){0.5, 0.5, 3}).exit);
    assert_false(tc_region_of(level, (tc_vec3){0.5, 0.5, 0}).exit);
}

TEST(a_slab_over_a_sector_leaves_the_sector_whole) {
    open_layers(GROUND ", " OBJECTS(
        "{'x': 2.2, 'y': 0.4, 'width': 2, 'height': 1.4, 'properties': {'role': 'slab', 'top_z': "
        "2}},"
        "{'x': 0.2, 'y': 0.2, 'width': 7, 'height': 3, 'properties': {'floor_z': 0.2}}"));
    ASSERT_FLOORS(1.5, 0.5, 0.2, 2);
    assert_true(has_warned("fitted 1 slabs"));
}

TEST(storeys_go_by_their_numbers_and_not_by_the_order_of_layers) {
    open_layers(GROUP(
        "'properties': {'storey': 7, 'storey_z': 4}",
        TILES("floor",
              "1, 0, 0, 0, 0, 0, 0, "
              "0")) ", " GROUP("'name': 'storey 2'",
                               TILES("floor",
                                     "1, 1, 0, 0, 0, 0, 0, 0")) ", " GROUP("'name': 'Storey 1'",
                                                                           GROUND));
    ASSERT_FLOORS(0.5, 0.5, 0, 1.25, 4);
    ASSERT_FLOORS(1.5, 0.5, 0, 1.25);
    ASSERT_FLOORS(2.5, 0.5, 0);
}

TEST(objects_are_on_their_groups_storey) {
    const tc_level_info *info =
        open_layers(UPSTAIRS(TILES("floor", "1, 2, 0, 0, 1, 1, 0, 0") ", " OBJECTS(
            "{'name': 'start', 'x': 1, 'y': 1}, {'x': 3, 'y': 1, 'properties': {'kind': 'rat'}},"
            "{'name': 'exit', 'y': 2, 'width': 2, 'height': 2},"
            "{'x': 4.5, 'width': 3, 'height': 3, 'properties': {'floor_z': 0.1}},"
            "{'y': 2, 'polyline': [{'x': 0, 'y': 0}, {'x': 4, 'y': 0}]}")));
    assert_near(info->start.z, 1.25, 1e-5);
    assert_near(info->things[0].position.z, 1.5, 1e-5);
    ASSERT_FLOORS(3, 1, 0, 1.35);
    assert_true(tc_region_of(level, (tc_vec3){0.5, 1.5, 1.25}).exit);
    assert_false(tc_region_of(level, (tc_vec3){0.5, 1.5, 0}).exit);
    assert_true(tc_body_fits(level, &info->body, (tc_vec3){0.5, 1, 0}));
    assert_false(tc_body_fits(level, &info->body, (tc_vec3){0.5, 1, 1.25}));
}

TEST(an_upper_floor_is_walled_only_where_a_fall_would_leave_the_level) {
    const tc_level_info *info =
        open_path(write_map("", UPSTAIRS(TILES("floor", "1, 1, 0, 0, 1, 1, 0, 0"))));
    assert_false(tc_body_fits(level, &info->body, (tc_vec3){0.1, 1, 1.25}));
    assert_true(tc_body_fits(level, &info->body, (tc_vec3){1.9, 1, 1.25}));
}

TEST(a_heightmap_is_a_landscape_and_goes_along_with_an_import) {
    uint32_t greys[] = {0xFF000000, 0xFFFFFFFF, 0xFF333333, 0xFF333333};
    assert_true(
        tc_picture_save_png(&(tc_picture){2, 2, greys}, scratch_path("map/land/hills.png"), NULL));
    const char *map = write_map(
        "'heightmap': 'land/hills.png', 'land_height': 5, 'sea_z': -1, 'land_picture': 'a.png'",
        OBJECTS("{'name': 'start', 'x': 2, 'y': 0}"));
    assert_status(run_tiltcast("import", map, "-o", scratch_path("out")), 0);
    const char *paths[] = {map, scratch_path("out/map.json")};
    for (int i = 0; i < COUNT_OF(paths); i++) {
        assert_true(open_path(paths[i])->has_heightmap);
        assert_near(tc_landscape_height(level, 1, 0), 4, 1e-3);
        assert_near(tc_landscape_height(level, 0, 1), 0, 1e-3);
    }
}

TEST(the_example_house_can_be_finished) {
    struct run run = run_tiltcast("check", source_path("maps/examples/tiled/house.tmx"));
    assert_status(run, 0);
    assert_string_equal(run.err, "");
}

TEST(a_puzzle_is_spelt_with_commas) {
    const tc_level_info *info = open_layers(GROUND ", " OBJECTS(
        "{'point': true, 'x': 1, 'y': 1, 'properties': {'kind': 'lever', 'targets': 'a , big b,',"
        " 'delay': 2, 'when_all': 'c,d', 'prompt': 'Pull'}}"));
    assert_string_equal(info->things[0].prompt, "Pull");
    assert_string_equal(info->things[0].target, "[\"a\", \"big b\"] after 2000 ms");
    assert_string_equal(info->things[0].tag, "all of [\"c\", \"d\"]");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_teardown(a_puzzle_is_spelt_with_commas, close_map),
        cmocka_unit_test(a_ramp_is_flipped_and_turned_with_its_tile),
        cmocka_unit_test(a_shape_is_one_slope_from_its_top_left_corner),
        cmocka_unit_test(a_slope_that_lacks_a_direction_is_named),
        cmocka_unit_test(a_sloping_ceiling_is_a_roof_of_even_thickness),
        cmocka_unit_test(slabs_pile_up_over_the_floor),
        cmocka_unit_test(a_slab_over_a_sector_leaves_the_sector_whole),
        cmocka_unit_test(storeys_go_by_their_numbers_and_not_by_the_order_of_layers),
        cmocka_unit_test(objects_are_on_their_groups_storey),
        cmocka_unit_test(an_upper_floor_is_walled_only_where_a_fall_would_leave_the_level),
        cmocka_unit_test(a_heightmap_is_a_landscape_and_goes_along_with_an_import),
        cmocka_unit_test(the_example_house_can_be_finished),
    };
    return cmocka_run_group_tests(tests, NULL, close_map);
}
