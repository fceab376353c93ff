/* A map that is printed reads back as the same map. */
#include <stdlib.h>
#include <string.h>

#include <tiltcast/art.h>
#include <tiltcast/files.h>
#include <tiltcast/map.h>

#include "reference/random_map.h"
#include "reference/studio.h"
#include "support/scratch.h"
#include "support/testing.h"

enum { WIDTH = 96, HEIGHT = 54, VIEWS = 4, SEEDED_MAPS = 6 };

static void assert_same_pictures(const tc_level *first, const tc_level *second) {
    for (int view = 0; view < VIEWS; view++) {
        tc_frame frame = {first, tc_camera_at_start(first), .time = view};
        if (view > 0) { /* from above, looking in */
            const tc_level_info *info = tc_level_describe(first);
            frame.camera = (tc_camera){
                {info->low.x, info->low.y, info->high.z + view}, .yaw = 20 * view, .pitch = -25};
        }
        tc_picture a = studio_draw(&frame, WIDTH, HEIGHT);
        frame.level = second;
        tc_picture b = studio_draw(&frame, WIDTH, HEIGHT);
        assert_int_equal(count_differences(&a, &b), 0);
        tc_picture_free(&a);
        tc_picture_free(&b);
    }
}

static tc_level *level_of_text(const char *text, const char *path, const tc_load_options *options,
                               int *warning_count) {
    tc_report report = {0};
    tc_level *level = tc_level_parse(text, strlen(text), path, options, &report);
    assert_string_equal(tc_report_first_error(&report), "");
    *warning_count = report.warning_count;
    tc_report_clear(&report);
    return level;
}

static char *reprinted(const char *text, const char *path) {
    tc_map map = {0};
    assert_true(tc_map_parse(&map, text, strlen(text), path, NULL));
    char *printed = tc_map_print(&map, NULL);
    assert_non_null(printed);
    tc_map_clear(&map);
    return printed;
}

static void assert_reads_back(const char *text, const char *path, tc_load_options options) {
    char *printed = reprinted(text, path);
    char *again = reprinted(printed, path);
    assert_string_equal(again, printed);
    int warnings[2];
    options.art = tc_art_create();
    tc_level *first = level_of_text(text, path, &options, &warnings[0]);
    tc_level *second = level_of_text(printed, path, &options, &warnings[1]);
    assert_between(warnings[1], 0, warnings[0]);
    const tc_level_info *a = tc_level_describe(first);
    const tc_level_info *b = tc_level_describe(second);
    assert_int_equal(a->fingerprint, b->fingerprint);
    assert_memory_equal(&a->start, &b->start, sizeof a->start);
    for (int i = 0; i < a->thing_count; i++) {
        assert_int_equal(a->things[i].identity, b->things[i].identity);
    }
    for (int i = 0; i < a->mover_count; i++) {
        assert_int_equal(a->movers[i].identity, b->movers[i].identity);
    }
    assert_same_pictures(first, second);
    tc_level_destroy(first);
    tc_level_destroy(second);
    tc_art_destroy(options.art);
    free(printed);
    free(again);
}

struct shelf {
    const char *folder, *game;
    int map_count;
};

/* The fuzz target's seeds name two files that it keeps in memory. */
static void check_file(const char *path, void *context) {
    struct shelf *shelf = context;
    if (!tc_path_has_suffix(path, ".json") || tc_path_has_suffix(path, "/game.json")) {
        return;
    }
    tc_memory_file files[] = {{.name = "p.png"}, {.name = "m.obj"}};
    files[0].bytes =
        contents_of(source_path("tests/fuzz/seeds/picture/colours.png"), &files[0].size);
    files[1].bytes = contents_of(source_path("tests/rules/fixture/dart.obj"), &files[1].size);
    tc_load_options options = {shelf->game, files, COUNT_OF(files), .skip_unused_art = true};
    assert_reads_back(contents_of(path, NULL), path, options);
    shelf->map_count++;
}

TEST(every_map_in_the_tree_reads_back) {
    const char *starter = scratch_write_text(
        "starter/game.json", contents_of(source_path("tools/starter/game.json"), NULL));
    scratch_copy(source_path("textures"), "starter/textures");
    struct shelf shelves[] = {
        {"maps", .game = source_path("maps/game.json")},
        {"maps/examples", .game = source_path("maps/game.json")},
        {"tools/starter", .game = starter},
        {"tests/rules/fixture", .game = source_path("tests/rules/fixture/game.json")},
        {.folder = "tests/map/fixtures"},
        {.folder = "tests/fuzz/seeds/map"}};
    for (int i = 0; i < COUNT_OF(shelves); i++) {
        tc_folder_visit(source_path(shelves[i].folder), check_file, &shelves[i]);
        assert_true(shelves[i].map_count > 0);
    }
}

TEST(seeded_maps_read_back) {
    for (int seed = 0; seed < SEEDED_MAPS; seed++) {
        const unsigned extras[] = {WITH_REGION_LIGHT, ALL_SHAPES, ALL_SHAPES | WITH_STOREYS};
        tc_level_destroy(random_map(&(struct rng){(uint64_t)seed},
                                    EVERYTHING | extras[seed % COUNT_OF(extras)]));
        assert_reads_back(studio_last_map(), studio_map_path(), (tc_load_options){0});
    }
}

TEST(numbers_and_symbols_that_are_awkward_to_write_are_kept) {
    tc_map_entry legend[] = {{" ", .space.wall = "#fff"}, {"\"", .space.floor = "#fff"}};
    tc_map_thing thing = {.kind = "a \"b\"\\\n\xC3\xA9", .x = 0.1 + 0.2, .y = 5e-324};
    int32_t cells[] = {1, 0, 2};
    tc_map map = {
        .legend = {legend, .count = 2}, .grid = {3, 1, cells}, .things = {&thing, .count = 1}};
    const char *path = scratch_path("saved.json");
    assert_true(tc_map_save(&map, path, NULL));
    tc_map read = {0};
    assert_true(tc_map_load(&read, path, NULL));
    assert_string_equal(read.things.items[0].kind, thing.kind);
    assert_near(read.things.items[0].x, thing.x, 0);
    assert_near(read.things.items[0].y, thing.y, 0);
    assert_int_equal(read.grid.width, 3);
    assert_non_null(read.legend.items[read.grid.cells[0] - 1].space.wall);
    assert_int_equal(read.grid.cells[1], 0);
    assert_non_null(read.legend.items[read.grid.cells[2] - 1].space.floor);
    tc_map_clear(&read);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_map_in_the_tree_reads_back),
        cmocka_unit_test(seeded_maps_read_back),
        cmocka_unit_test(numbers_and_symbols_that_are_awkward_to_write_are_kept),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
