/* The sizes that the manual promises load, and those past its limits are refused by name. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <tiltcast/json.h>
#include <tiltcast/picture.h>

#include "parsing.h"
#include "support/scratch.h"
#include "support/testing.h"

/* Copies of an item with something between them. */
static const char *repeated(const char *item, const char *between, int count) {
    struct text text = {0};
    for (int i = 0; i < count; i++) {
        text_add(&text, "%s%s", i ? between : "", item);
    }
    return text.bytes;
}

static const char *list_of(const char *item, int count) {
    return text_of("[%s]", repeated(item, ",", count));
}

static const char *rows(int width, int height) {
    return list_of(text_of("'%s'", repeated(".", "", width)), height);
}

static tc_level_info described(const char *map) {
    tc_level *level = parse_cleanly(map);
    tc_level_info info = *tc_level_describe(level);
    tc_level_destroy(level);
    return info;
}

static void write_picture(const char *name, int width, int height) {
    tc_picture picture = {width, height, calloc((size_t)width * height, sizeof(uint32_t))};
    assert_true(tc_picture_save_png(&picture, scratch_path(name), NULL));
    tc_picture_free(&picture);
}

TEST(a_grid_may_be_4096_each_way) {
    tc_level_info info = described(rows(4096, 4096 / sample_stride()));
    assert_true(info.width == 4096 && info.height == 4096 / sample_stride());
    assert_first_problem(rows(4097, 1), "4097 by 1, and the limit is 4096");
    assert_first_problem(rows(1, 4097), "1 by 4097, and the limit is 4096");
}

TEST(a_grid_of_numbers_may_be_2048_each_way) {
    int height = 2048 / sample_stride();
    assert_int_equal(described(list_of(list_of("0", 2048), height)).height, height);
    assert_first_problem(list_of(list_of("0", 3001), 3001), "more than 9,000,000 values");
}

TEST(long_lists_load_up_to_their_limits) {
    int walls = 200000 / sample_stride();
    const char *wall = "{'from':[0,0],'to':[1,0],'material':'#f00'}";
    assert_int_equal(described(text_of("{'grid': ['>'], 'walls': %s}", list_of(wall, walls))).walls,
                     walls);
    const char *things =
        text_of("{'grid': ['>'], 'things': %s}", list_of("{'kind':'a','x':0,'y':0}", 100000));
    assert_int_equal(described(things).thing_count, 100000);
}

TEST(longer_lists_are_refused) {
    static const char *const shapes[] = {"walls", "sectors", "vertices"};
    for (int i = 0; i < COUNT_OF(shapes); i++) {
        assert_first_problem(text_of("{'%s': %s}", shapes[i], list_of("0", 500001)),
                             "500001 items, and the limit is 500000");
    }
    assert_first_problem(text_of("{'things': %s}", list_of("0", 100001)), "the limit is 100000");
}

TEST(what_cells_make_counts_too) {
    const char *grid = rows(400, 400);
    assert_first_problem(text_of("{'legend': {'.': {'thing': 'a'}}, 'grid': %s}", grid),
                         "too many things: the limit is 100000");
    assert_first_problem(
        text_of("{'legend': {'.': {'wall': '#f00', 'floor': '#111', 'push': 'east'}}, 'grid': %s}",
                grid),
        "push-walls: the limit is 20000");
    const char *chequer = text_of("'%s','%s'", repeated("g ", "", 256), repeated(" g", "", 256));
    assert_first_problem(
        text_of(
            "{'materials': {'g': {'glass': '#fff'}}, 'legend': {'g': {'wall': 'g'}}, 'grid': %s}",
            list_of(chequer, 256)),
        "see-through cells: the limit is 500000");
}

TEST(text_may_be_1024_bytes) {
    tc_level_destroy(
        parse_cleanly(text_of("{'grid': ['>'], 'name': '%s'}", repeated("a", "", 1024))));
    assert_first_problem(text_of("{'legend': {'.': {'thing': '%s'}}}", repeated("a", "", 1025)),
                         "thing: too long");
}

TEST(pictures_are_limited_each_and_together) {
    write_picture("wide.png", 4097, 1);
    assert_first_problem("{'painted': {'picture': 'wide.png', 'strips': {}}}", "the limit is 4096");
    write_picture("frame.png", 1024, 512);
    assert_first_problem(text_of("{'materials': {'1': {'frames': %s}}, 'grid': ['01']}",
                                 list_of("'frame.png'", 129)),
                         "more than 67108864 pixels");
}

TEST(frames_are_limited_together) {
    write_picture("sheet.png", 256, 32);
    const char *sprites = "";
    for (int i = 0; i < 31; i++) {
        sprites = text_of("%s'%d': {'picture': 'sheet.png', 'frames': 256, 'directions': 32},",
                          sprites, i);
    }
    assert_first_problem(text_of("{'grid': ['>'], 'sprites': {%s 'last': 'sheet.png'}}", sprites),
                         "too many frames of materials and sprites: the limit is 250000");
}

TEST(errors_past_the_first_thousand_are_only_counted) {
    tc_report report = {0};
    assert_null(parse(list_of(list_of("true", 50), 50), &report));
    assert_true(report.error_count == 2500 && report.problem_count == 1000);
    assert_contains(report.problems[999].text, "[19][49]: found true");
    tc_report_clear(&report);
}

TEST(a_file_is_limited_in_size_and_depth) {
    const char *path = scratch_write_text("huge.json", "");
    FILE *file = fopen(path, "r+b");
    assert_int_equal(fseek(file, TC_JSON_MAX_BYTES, SEEK_SET), 0);
    assert_int_equal(fputc(' ', file), ' ');
    assert_int_equal(fclose(file), 0);
    tc_report report = {0};
    assert_null(tc_level_load(path, NULL, &report));
    assert_contains(tc_report_first_error(&report), "huge.json: too large");
    tc_report_clear(&report);
    assert_first_problem(repeated("[", "", 100000), "column 65: nested more than 64 deep");
}

TEST(cycles_end_in_an_error) {
    assert_first_problem("{'materials': {'a': 'b', 'b': 'a'}}", "neither a colour nor a picture");
    scratch_link_or_skip("loop.png", "loop.png");
    assert_first_problem("{'materials': {'1': 'loop.png'}, 'grid': ['1']}",
                         "loop.png: cannot read");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_grid_may_be_4096_each_way),
        cmocka_unit_test(a_grid_of_numbers_may_be_2048_each_way),
        cmocka_unit_test(long_lists_load_up_to_their_limits),
        cmocka_unit_test(longer_lists_are_refused),
        cmocka_unit_test(what_cells_make_counts_too),
        cmocka_unit_test(text_may_be_1024_bytes),
        cmocka_unit_test(pictures_are_limited_each_and_together),
        cmocka_unit_test(frames_are_limited_together),
        cmocka_unit_test(errors_past_the_first_thousand_are_only_counted),
        cmocka_unit_test(a_file_is_limited_in_size_and_depth),
        cmocka_unit_test(cycles_end_in_an_error),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
