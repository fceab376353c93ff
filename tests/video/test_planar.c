#include <tiltcast/planar.h>

#include <stdlib.h>
#include <string.h>

#include "support/random.h"
#include "support/run.h"
#include "support/testing.h"

enum { WIDEST = 70, GUARD = 0xA5, PLANE_COUNT_OFFSET = 28 };

TEST(each_bit_lands_in_its_plane) {
    struct rng rng = {8};
    for (int width = 1; width <= WIDEST; width++) {
        uint8_t chunky[WIDEST];
        uint8_t planes[2 * WIDEST];
        rng_fill(&rng, chunky, sizeof chunky);
        memset(planes, GUARD, sizeof planes);
        int plane_count = 1 + width % 8;
        int row_bits = (width + 15) / 16 * 16;
        assert_int_equal(tc_planar_row_size(width), row_bits / 8);
        tc_chunky_to_planar(chunky, width, plane_count, planes);
        for (int bit = 0; bit < plane_count * row_bits; bit++) {
            int x = bit % row_bits;
            int expected = x < width ? chunky[x] >> bit / row_bits & 1 : 0;
            assert_int_equal(planes[bit / 8] >> (7 - bit % 8) & 1, expected);
        }
        assert_int_equal(planes[plane_count * row_bits / 8], GUARD);
    }
}

/* Saves a picture of so many colours, and has Netpbm read it back as text. */
static void check_round_trip(int colours, int planes) {
    enum { WIDTH = 37, HEIGHT = 9 };
    uint32_t pixels[WIDTH * HEIGHT];
    for (int i = 0; i < COUNT_OF(pixels); i++) {
        pixels[i] = (uint32_t)(i % colours) * 0x9E3779 | 0xFF000000;
    }
    const char *path = scratch_path("picture.iff");
    assert_true(tc_picture_save_ilbm(&(tc_picture){WIDTH, HEIGHT, pixels}, path, NULL));
    assert_int_equal(contents_of(path, NULL)[PLANE_COUNT_OFFSET], planes);
    struct run run = run_program("ilbmtoppm", "-plain", path);
    assert_status(run, 0);
    char *text = strchr(run.out, '\n');
    assert_int_equal(strtol(text, &text, 10), WIDTH);
    assert_int_equal(strtol(text, &text, 10), HEIGHT);
    assert_int_equal(strtol(text, &text, 10), UINT8_MAX);
    for (int i = 0; i < 3 * COUNT_OF(pixels); i++) {
        assert_int_equal(strtol(text, &text, 10), pixels[i / 3] >> (16 - i % 3 * 8) & UINT8_MAX);
    }
}

TEST(netpbm_reads_back_every_depth) {
    program_or_skip("ilbmtoppm");
    static const int cases[][2] = {{1, 4}, {16, 4}, {17, 6}, {64, 6}, {65, 8}, {256, 8}, {257, 24}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        check_round_trip(cases[i][0], cases[i][1]);
    }
}

TEST(an_empty_picture_is_refused_by_name) {
    tc_report report = {0};
    const char *path = scratch_path("empty.iff");
    assert_false(tc_picture_save_ilbm(&(tc_picture){0}, path, &report));
    assert_contains(tc_report_first_error(&report), "empty.iff");
    assert_false(path_exists(path));
    tc_report_clear(&report);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_bit_lands_in_its_plane),
        cmocka_unit_test(netpbm_reads_back_every_depth),
        cmocka_unit_test(an_empty_picture_is_refused_by_name),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
