#include <tiltcast/picture.h>

#include "support/run.h"
#include "support/testing.h"

static const uint32_t colours[] = {0xFFFF0000, 0xFF00FF00, 0xFF0000FF,
                                   0xFFFFFF00, 0xFF000000, 0xFFFFFFFF};

static const char *write_source(void) {
    const char *path = scratch_path("source.png");
    assert_true(tc_picture_save_png(&(tc_picture){3, 2, (uint32_t *)colours}, path, NULL));
    return path;
}

TEST(half_a_turn_reverses_the_picture) {
    const char *path = scratch_path("turned.png");
    assert_status(run_tiltcast("tilt", write_source(), "--roll", "-180", "-o", path), 0);
    tc_picture turned;
    assert_true(tc_picture_load(path, &turned, NULL));
    assert_true(turned.width == 3 && turned.height == 2);
    for (int i = 0; i < COUNT_OF(colours); i++) {
        assert_int_equal(turned.pixels[i], colours[COUNT_OF(colours) - 1 - i]);
    }
    tc_picture_free(&turned);
}

TEST(sixteen_colours_make_an_ilbm_of_four_planes) {
    enum { FORM_TYPE_OFFSET = 8, PLANE_COUNT_OFFSET = 28 };
    const char *path = scratch_path("turned.IFF");
    assert_status(run_tiltcast("tilt", write_source(), "--roll", "30", "--size", "320x200",
                               "--colours", "16", "-o", path),
                  0);
    const char *bytes = contents_of(path, NULL);
    assert_memory_equal(bytes + FORM_TYPE_OFFSET, "ILBM", 4);
    assert_int_equal(bytes[PLANE_COUNT_OFFSET], 4);
}

TEST(faults_are_named_and_write_nothing) {
    const char *path = scratch_path("never.png");
    struct run run = run_tiltcast("tilt", scratch_write_text("words.png", "text"), "-o", path);
    assert_status(run, 1);
    assert_contains(run.err, "words.png");
    run = run_tiltcast("tilt", write_source(), "--roll", "nan", "-o", path);
    assert_status(run, 2);
    assert_contains(run.err, "--roll");
    assert_false(path_exists(path));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(half_a_turn_reverses_the_picture),
        cmocka_unit_test(sixteen_colours_make_an_ilbm_of_four_planes),
        cmocka_unit_test(faults_are_named_and_write_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
