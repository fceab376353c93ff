#include <stdlib.h>
#include <string.h>

#include <tiltcast/picture.h>

#include "support/random.h"
#include "support/run.h"
#include "support/testing.h"

enum { WIDTH = 13, HEIGHT = 7, PNG_WIDTH_OFFSET = 16, PNG_HEIGHT_OFFSET = 20 };

static uint32_t pixels[WIDTH * HEIGHT];

static uint8_t *encode_noise(uint32_t set_bits, size_t *size) {
    rng_fill(&(struct rng){1}, pixels, sizeof pixels);
    for (int i = 0; i < COUNT_OF(pixels); i++) {
        pixels[i] |= set_bits;
    }
    return tc_picture_encode_png(&(tc_picture){WIDTH, HEIGHT, pixels}, size);
}

static void assert_refused(const void *bytes, size_t size, const char *cause) {
    tc_report report = {0};
    tc_picture picture;
    assert_false(tc_picture_decode(bytes, size, "p.png", &picture, &report));
    assert_null(picture.pixels);
    assert_contains(tc_report_first_error(&report), cause);
    tc_report_clear(&report);
}

TEST(pixels_survive_a_png_with_and_without_alpha) {
    const uint32_t alphas[] = {0, 0xFF000000};
    for (int i = 0; i < COUNT_OF(alphas); i++) {
        size_t size = 0;
        uint8_t *png = encode_noise(alphas[i], &size);
        tc_picture picture;
        assert_true(tc_picture_decode(png, size, "p.png", &picture, NULL));
        assert_int_equal(picture.width, WIDTH);
        assert_memory_equal(picture.pixels, pixels, sizeof pixels);
        tc_picture_free(&picture);
        free(png);
    }
}

/* The path of a PNM picture, 8 times enlarged, as a Netpbm program writes it. */
static const char *written_by(const char *writer, const char *picture) {
    const char *path = scratch_path("out");
    const char *script = text_of("pamenlarge 8 \"$0\" | %s > \"$1\"", writer);
    assert_status(run_program("sh", "-c", script, scratch_write_text("in.pnm", picture), path), 0);
    return path;
}

TEST(other_programs_pictures_are_read) {
    program_or_skip("pnmtopng");
    const char *const writers[] = {"pnmtopng",
                                   "pnmtopng -force",
                                   "pnmtopng -interlace",
                                   "pamdepth 65535 | pnmtopng -force",
                                   "ppmtobmp",
                                   "ppmtobmp -bpp 24",
                                   "pnmtojpeg -quality 100",
                                   "pnmtojpeg -quality 100 -progressive"};
    const char *red_over_blue = "P3 2 2 255 200 0 0 200 0 0 0 0 90 0 0 90\n";
    for (int i = 0; i < COUNT_OF(writers); i++) {
        const char *path = written_by(writers[i], red_over_blue);
        tc_picture picture;
        assert_true(tc_picture_load(path, &picture, NULL));
        assert_int_equal(picture.width * picture.height, 256);
        assert_near(picture.pixels[0] >> 16, 0xFF00 + 200, 2);
        assert_near(picture.pixels[255] & 0xFF, 90, 2);
        tc_picture_free(&picture);
    }
}

TEST(grey_pictures_are_read) {
    program_or_skip("pnmtopng");
    const char *const writers[] = {"pnmtopng -force", "pamdepth 65535 | pnmtopng -force",
                                   "pnmtojpeg -quality 100"};
    for (int i = 0; i < COUNT_OF(writers); i++) {
        tc_picture picture;
        assert_true(tc_picture_load(written_by(writers[i], "P2 1 1 255 77\n"), &picture, NULL));
        assert_int_equal(picture.pixels[0], 0xFF4D4D4D);
        tc_picture_free(&picture);
    }
}

TEST(a_cut_bmp_is_refused) {
    program_or_skip("ppmtobmp");
    size_t size = 0;
    const char *bmp = contents_of(written_by("ppmtobmp -bpp 24", "P3 1 1 255 1 2 3\n"), &size);
    assert_refused(bmp, size - 1, "cut short");
}

TEST(a_huge_picture_is_refused_by_its_header) {
    size_t size = 0;
    uint8_t *png = encode_noise(0, &size);
    memcpy(png + PNG_WIDTH_OFFSET, (uint8_t[]){0, 0, 0x10, 0x01}, 4);
    memcpy(png + PNG_HEIGHT_OFFSET, (uint8_t[]){0, 0, 0x10, 0x00}, 4);
    assert_refused(png, size, "p.png: the picture is 4097x4096");
    free(png);
}

TEST(a_png_that_inflates_past_its_size_is_refused) {
    enum { SIDE = 256 };
    static uint32_t blank[SIDE * SIDE];
    size_t size = 0;
    uint8_t *png = tc_picture_encode_png(&(tc_picture){SIDE, SIDE, blank}, &size);
    memcpy(png + PNG_HEIGHT_OFFSET, (uint8_t[]){0, 0, 0, 1}, 4);
    assert_refused(png, size, "far more data than its pixels need");
    free(png);
}

TEST(cut_and_foreign_files_are_refused) {
    const size_t trailer = 12;
    size_t size = 0;
    uint8_t *png = encode_noise(0, &size);
    for (size_t length = 0; length < size - trailer; length++) {
        assert_refused(png, length, "p.png: ");
    }
    assert_refused("GIF89a\1\0\1\0\0\0\0", 13, "not a PNG, JPEG or BMP");
    free(png);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(pixels_survive_a_png_with_and_without_alpha),
        cmocka_unit_test(other_programs_pictures_are_read),
        cmocka_unit_test(grey_pictures_are_read),
        cmocka_unit_test(a_cut_bmp_is_refused),
        cmocka_unit_test(a_huge_picture_is_refused_by_its_header),
        cmocka_unit_test(a_png_that_inflates_past_its_size_is_refused),
        cmocka_unit_test(cut_and_foreign_files_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
