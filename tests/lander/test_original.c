/* The CSV files beside this one hold the results of running Lander's original machine code. */
#include <stdlib.h>
#include <string.h>

#include <tiltcast/lander.h>

#include "lander/face_light.h"
#include "support/scratch.h"
#include "support/testing.h"

enum { MOST_COLUMNS = 7 };

/* The last column of each row is what `function` must make of the others. */
static void check_rows(const char *name, int columns, int rows,
                       int32_t (*function)(const int32_t *words)) {
    char *at = strchr(contents_of(source_path(text_of("tests/lander/%s", name)), NULL), '\n');
    for (int row = 0; row < rows; row++) {
        int32_t words[MOST_COLUMNS];
        for (int column = 0; column < columns; column++) {
            words[column] = (int32_t)(uint32_t)strtoul(at + 1, &at, 0);
        }
        assert_int_equal(function(words), words[columns - 1]);
    }
    assert_string_equal(at + strspn(at, "\r\n"), "");
}

static int32_t altitude(const int32_t *words) {
    return tc_lander_altitude(words[0], words[1]);
}

static int32_t below_vertex(const int32_t *words) {
    return tc_lander_below_vertex(words, words + 3);
}

static int32_t tile_colour(const int32_t *words) {
    return tc_lander_tile_colour(words[0], words[1], words[2]);
}

TEST(altitudes_are_the_originals) {
    check_rows("altitude.csv", 3, 2000, altitude);
}

TEST(ground_below_vertices_is_the_originals) {
    check_rows("below_vertex.csv", 7, 500, below_vertex);
}

TEST(tile_colours_are_the_originals) {
    check_rows("tile_colour.csv", 4, 500, tile_colour);
}

TEST(each_bit_of_a_colour_byte_goes_to_its_channel) {
    const uint32_t bits[] = {0x111111, 0x222222, 0x440000, 0x000044,
                             0x880000, 0x004400, 0x008800, 0x000088};
    for (int bit = 0; bit < COUNT_OF(bits); bit++) {
        assert_int_equal(tc_lander_colour_to_rgb((uint8_t)(1 << bit)), bits[bit]);
    }
    assert_int_equal(tc_lander_colour_to_rgb(0xFF), 0xFFFFFF);
}

TEST(a_faces_brightness_scales_its_colour) {
    assert_int_equal(face_colour(0xB45A12, 10), 0xB45A12);
    assert_int_equal(face_colour(0xB45A12, 1), 0x5A2D09);
    assert_int_equal(face_colour(0xFF0000, MAX_FACE_BRIGHTNESS), 0xFF0000);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(altitudes_are_the_originals),
        cmocka_unit_test(ground_below_vertices_is_the_originals),
        cmocka_unit_test(tile_colours_are_the_originals),
        cmocka_unit_test(each_bit_of_a_colour_byte_goes_to_its_channel),
        cmocka_unit_test(a_faces_brightness_scales_its_colour),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
