/* What commands do with the name that they are given to write, and with the file that is there. */
#include <string.h>
#include <unistd.h>

#include <tiltcast/picture.h>

#include "support/run.h"
#include "support/testing.h"

static const char MAP[] = "{\"legend\": {\"#\": {\"wall\": \"wall.png\"}}, \"grid\": [\" #\"],"
                          "\"start\": {\"x\": 0.7, \"y\": 0.5}}";

static const char *red_picture(const char *name) {
    assert_true(tc_picture_save_png(&(tc_picture){1, 1, &(uint32_t){0xFFFF0000}},
                                    scratch_path(name), NULL));
    return scratch_path(name);
}

static const char *red_map(void) {
    red_picture("wall.png");
    return scratch_write_text("map.json", MAP);
}

static struct run shoot(const char *output) {
    return run_tiltcast("shot", red_map(), "--size", "16x8", "--mode", "unlit", "-o", output);
}

static void assert_refused(struct run run, const char *path, const char *cause) {
    assert_status(run, 1);
    assert_contains(run.err, path);
    assert_contains(run.err, cause);
}

TEST(no_command_replaces_a_file_of_another_kind) {
    const char *link = scratch_path("link.png");
    assert_int_equal(symlink("notes", link), 0);
    const char *const files[] = {scratch_write_text("other.json", MAP),
                                 scratch_write_text("other.png", MAP),
                                 scratch_write_text("notes", MAP), link};
    for (int i = 0; i < COUNT_OF(files); i++) {
        const char *path = files[i];
        assert_refused(shoot(path), path, "picture");
        assert_refused(run_tiltcast("check", red_map(), "--plan", path), path, "picture");
        assert_refused(run_tiltcast("tilt", red_picture("red.png"), "-o", path), path, "picture");
        assert_string_equal(contents_of(path, NULL), MAP);
    }
}

TEST(no_command_replaces_a_picture_that_it_draws_from) {
    const char *wall = scratch_path("./wall.png");
    assert_refused(shoot(wall), wall, "drawn from");
    assert_refused(run_tiltcast("check", red_map(), "--plan", wall), wall, "drawn from");
    assert_refused(run_tiltcast("tilt", wall, "--size", "4x4", "-o", wall), wall, "drawn from");
    assert_status(run_program("cmp", wall, red_picture("red.png")), 0);
}

/* Netpbm is the judge. Each is written over an empty file, and then over itself. */
TEST(a_picture_has_the_format_that_its_name_asks_for) {
    static const char *const readers[][2] = {
        {"a.png", "pngtopnm"}, {"a.JPG", "jpegtopnm"}, {"a.jpeg", "jpegtopnm"},
        {"a.bmp", "bmptopnm"}, {"a.tga", "tgatoppm"},  {"a.iff", "ilbmtoppm"},
        {"plain", "pngtopnm"}, {"f.001", "pngtopnm"},  {"tmp.Xk3fPq", "pngtopnm"}};
    static const char HEADER[] = "P6\n16 8\n255\n";
    for (int i = 0; i < COUNT_OF(readers); i++) {
        program_or_skip(readers[i][1]);
        const char *path = scratch_write_text(readers[i][0], "");
        assert_status(shoot(path), 0);
        assert_status(shoot(path), 0);
        struct run read = run_program(readers[i][1], path);
        assert_status(read, 0);
        assert_memory_equal(read.out, HEADER, strlen(HEADER));
        const uint8_t *pixel = (const uint8_t *)read.out + strlen(HEADER);
        assert_near(pixel[0], 255, 8);
        assert_near(pixel[1] + pixel[2], 0, 8);
    }
}

TEST(a_format_that_cannot_be_written_is_refused) {
    const char *path = scratch_path("a.webp");
    assert_refused(shoot(path), path, ".png");
    assert_false(path_exists(path));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_command_replaces_a_file_of_another_kind),
        cmocka_unit_test(no_command_replaces_a_picture_that_it_draws_from),
        cmocka_unit_test(a_picture_has_the_format_that_its_name_asks_for),
        cmocka_unit_test(a_format_that_cannot_be_written_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
