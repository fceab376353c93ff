#include <stdlib.h>
#include <string.h>

#include <tiltcast/picture.h>

#include "pictures/deep.h"
#include "support/random.h"
#include "support/run.h"
#include "support/testing.h"

enum { WIDTH = 13, HEIGHT = 7, PNG_WIDTH_OFFSET = 16, PNG_HEIGHT_OFFSET = 20 };
enum { PNG_HEADER_END = 33 }; /* bytes of the signature and IHDR */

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

TEST(a_png_may_begin_its_pixels_with_empty_chunks) {
    static const uint8_t empty[] = {0, 0, 0, 0, 'I', 'D', 'A', 'T', 0x35, 0xAF, 0x06, 0x1E};
    size_t size = 0;
    uint8_t *plain = encode_noise(0, &size);
    uint8_t *png = malloc(size + 2 * sizeof empty);
    memcpy(png, plain, PNG_HEADER_END);
    memcpy(png + PNG_HEADER_END, empty, sizeof empty);
    memcpy(png + PNG_HEADER_END + sizeof empty, empty, sizeof empty);
    memcpy(png + PNG_HEADER_END + 2 * sizeof empty, plain + PNG_HEADER_END, size - PNG_HEADER_END);
    tc_picture picture;
    assert_true(tc_picture_decode(png, size + 2 * sizeof empty, "p.png", &picture, NULL));
    assert_memory_equal(picture.pixels, pixels, sizeof pixels);
    tc_picture_free(&picture);
    free(png);
    free(plain);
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
                                   "pamtogif",
                                   "pamtogif -interlace",
                                   "pamtotga -rgb",
                                   "pamtotga -rgb -norle",
                                   "pamtotga -cmap",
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
    memcpy(png + PNG_WIDTH_OFFSET, (uint8_t[]){0, 0, 0x3E, 0x81}, 4);
    memcpy(png + PNG_HEIGHT_OFFSET, (uint8_t[]){0, 0, 0x1F, 0x40}, 4);
    assert_refused(png, size, "p.png: the picture is 16001x8000");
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
    free(png);
    assert_refused("some words of plain text", 24, "not a PNG, JPEG, GIF, TGA or BMP");
    assert_refused("RIFF\0\0\0\0WEBPVP8 ", 16, "this is a WebP picture");
    assert_refused("II*\0\x08\0\0\0", 8, "this is a TIFF");
    assert_refused("MM\0*\0\0\0\x08", 8, "this is a TIFF");
    assert_refused("\0\0\0\030ftypheic", 12, "this is a HEIC picture");
}

TEST(a_jpeg_with_too_many_codes_in_a_table_is_refused) {
    enum { COUNTS = 7, LONGEST_CODE = 16 };
    uint8_t jpeg[COUNTS + LONGEST_CODE] = {0xFF, 0xD8, 0xFF, 0xC4, 0, 3 + LONGEST_CODE};
    memset(jpeg + COUNTS, UINT8_MAX, LONGEST_CODE);
    assert_refused(jpeg, sizeof jpeg, "that can be read");
}

TEST(a_cut_gif_or_tga_is_refused) {
    program_or_skip("pamtotga");
    const char *const writers[] = {"pamtogif", "pamtotga -rgb", "pamtotga -rgb -norle"};
    for (int i = 0; i < COUNT_OF(writers); i++) {
        size_t size = 0;
        const char *file = contents_of(written_by(writers[i], "P3 2 1 255 1 2 3 9 8 7\n"), &size);
        for (size_t length = 0; length < size - 2; length++) {
            assert_refused(file, length, "p.png: ");
        }
    }
}

static void assert_decoded(const void *bytes, size_t size, int width, const char *greys) {
    tc_picture measured;
    tc_picture picture;
    assert_true(tc_picture_measure(bytes, size, "p", &measured, NULL));
    assert_true(tc_picture_decode(bytes, size, "p", &picture, NULL));
    assert_int_equal(measured.width, width);
    assert_int_equal(picture.width, width);
    assert_int_equal(picture.width * picture.height, strlen(greys));
    for (int i = 0; greys[i]; i++) {
        assert_int_equal(picture.pixels[i], 0xFF000000 + 0x010101 * (uint32_t)(greys[i] - '0'));
    }
    tc_picture_free(&picture);
}

TEST(a_tga_from_the_right_with_a_spare_byte_is_opaque) {
    const char tga[] = "\0\0\2\0\0\0\0\0\0\0\0\0\2\0\1\0\x20\x10"
                       "\1\1\1\0\2\2\2\0";
    assert_decoded(tga, sizeof tga - 1, 2, "21");
}

/* A BMP of 5 by 3 whose colour N is the grey N. Returns its size. */
static size_t make_run_length_bmp(uint8_t *bmp, uint8_t bits, const char *runs, size_t size) {
    enum { HEADER = 54, START = HEADER + 4 * 16 };
    const uint8_t header[HEADER] = {'B',       'M',         [10] = START,
                                    [14] = 40, [18] = 5,    [22] = 3,
                                    [26] = 1,  [28] = bits, [30] = bits == 8 ? 1 : 2};
    memcpy(bmp, header, HEADER);
    for (int i = HEADER; i < START; i++) {
        bmp[i] = (uint8_t)((i - HEADER) / 4);
    }
    memcpy(bmp + START, runs, size);
    return START + size;
}

TEST(run_length_bmps_are_read) {
    uint8_t bmp[256];
    const char bytes[] = "\2\7\0\3\1\2\3\0\0\0" /* a run, three as they are, the row's end */
                         "\0\2\3\1\11\4\0\1";   /* a jump, a run past the edge, the end */
    size_t size = make_run_length_bmp(bmp, 8, bytes, sizeof bytes - 1);
    assert_decoded(bmp, size, 5, "000440000077123");
    assert_refused(bmp, size - 4, "cut short");
    const char nibbles[] = "\5\x12\0\0\0\5\x34\x56\x70\0\0\0\1\x90\0\1";
    size = make_run_length_bmp(bmp, 4, nibbles, sizeof nibbles - 1);
    assert_decoded(bmp, size, 5, "900003456712121");
}

static size_t insert(uint8_t *out, const void *file, size_t size, size_t at, const char *piece,
                     size_t length) {
    memcpy(out, file, at);
    memcpy(out + at, piece, length);
    memcpy(out + at + length, (const uint8_t *)file + at, size - at);
    return size + length;
}

/* The Exif standard says for each tag at which sides the stored first row and column belong. */
TEST(all_eight_exif_orientations_are_obeyed) {
    enum { TAG_VALUE = 27 };
    const char *const shown[] = {"123456", "123456", "321654", "654321", "456123",
                                 "142536", "415263", "635241", "362514", "123456"};
    uint32_t stored[6];
    for (int i = 0; i < COUNT_OF(stored); i++) {
        stored[i] = 0xFF000000 + 0x010101 * (uint32_t)(i + 1);
    }
    size_t size = 0;
    uint8_t *png = tc_picture_encode_png(&(tc_picture){3, 2, stored}, &size);
    char chunk[] = "\0\0\0\026eXIfMM\0*\0\0\0\10\0\1\1\x12\0\3\0\0\0\1\0?\0\0....";
    for (int tag = 0; tag < COUNT_OF(shown); tag++) {
        uint8_t file[256];
        chunk[TAG_VALUE] = (char)tag;
        assert_decoded(file, insert(file, png, size, PNG_HEADER_END, chunk, sizeof chunk - 1),
                       tag >= 5 && tag <= 8 ? 2 : 3, shown[tag]);
    }
    free(png);
}

TEST(a_photo_taken_upright_stands_upright) {
    program_or_skip("pnmtojpeg");
    const char segment[] = "\xFF\xE1\0\036Exif\0\0II*\0\10\0\0\0\1\0\x12\1\3\0\1\0\0\0\6\0\0\0";
    size_t size = 0;
    const char *jpeg = contents_of(written_by("pnmtojpeg", "P2 2 1 255 255 0\n"), &size);
    uint8_t file[1024];
    size = insert(file, jpeg, size, 2, segment, sizeof segment - 1);
    tc_picture picture;
    assert_true(tc_picture_decode(file, size, "p.jpg", &picture, NULL));
    assert_int_equal(picture.height, 16);
    assert_near(picture.pixels[7] & 0xFF, 255, 2);
    assert_near(picture.pixels[120] & 0xFF, 0, 2);
    tc_picture_free(&picture);
}

TEST(a_heightmap_of_16_bits_is_turned_as_one_of_8_is) {
    program_or_skip("pnmtopng");
    const char chunk[] = "\0\0\0\026eXIfMM\0*\0\0\0\10\0\1\1\x12\0\3\0\0\0\1\0\6\0\0....";
    size_t size = 0;
    const char *png = contents_of(written_by("pnmtopng -force", "P2 2 1 65535 4660 1\n"), &size);
    uint8_t file[1024];
    size = insert(file, png, size, PNG_HEADER_END, chunk, sizeof chunk - 1);
    tc_picture picture;
    assert_true(picture_decode_deep(file, size, "p.png", &picture, NULL));
    assert_int_equal(picture.height, 16);
    assert_int_equal(picture.pixels[8], 0xFF121234);
    assert_int_equal(picture.pixels[64], 0xFF000001);
    tc_picture_free(&picture);
}

/* Half white and half black is 188 in sRGB, and clear pixels lend no colour. */
TEST(shrinking_mixes_light_by_alpha) {
    enum { SIDE = 64 };
    const uint32_t stripes[] = {0xFFFFFFFF, 0x00FF0000, 0xFF000000, 0x00FF0000};
    tc_picture picture = {SIDE, SIDE, malloc(sizeof(uint32_t[SIDE][SIDE]))};
    for (int i = 0; i < SIDE * SIDE; i++) {
        picture.pixels[i] = stripes[i % COUNT_OF(stripes)];
    }
    assert_false(tc_picture_shrink(&picture, SIDE + 1, 1));
    assert_true(tc_picture_shrink(&picture, 8, 4));
    for (int shift = 0; shift < 32; shift += 8) {
        assert_near(picture.pixels[12] >> shift & 0xFF, shift == 24 ? 128 : 188, 1);
    }
    tc_picture_free(&picture);
}

TEST(a_panorama_is_loaded_scaled_down_to_fit) {
    enum { LONG = 2 * TC_MAX_PICTURE_SIDE, SHORT = 4 };
    static uint32_t blank[LONG * SHORT];
    const char *path = scratch_path("wide.png");
    assert_true(tc_picture_save_png(&(tc_picture){LONG, SHORT, blank}, path, NULL));
    tc_picture picture;
    assert_true(tc_picture_load(path, &picture, NULL));
    assert_int_equal(picture.width, TC_MAX_PICTURE_SIDE);
    assert_int_equal(picture.height, SHORT / 2);
    tc_picture_free(&picture);
    picture = tc_picture_fit(&(tc_picture){.width = 12000, .height = 9000}, 3000 * 2250);
    assert_int_equal(picture.width, 3000);
    assert_int_equal(picture.height, 2250);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(pixels_survive_a_png_with_and_without_alpha),
        cmocka_unit_test(a_png_may_begin_its_pixels_with_empty_chunks),
        cmocka_unit_test(other_programs_pictures_are_read),
        cmocka_unit_test(grey_pictures_are_read),
        cmocka_unit_test(a_cut_bmp_is_refused),
        cmocka_unit_test(a_huge_picture_is_refused_by_its_header),
        cmocka_unit_test(a_png_that_inflates_past_its_size_is_refused),
        cmocka_unit_test(cut_and_foreign_files_are_refused),
        cmocka_unit_test(a_jpeg_with_too_many_codes_in_a_table_is_refused),
        cmocka_unit_test(a_cut_gif_or_tga_is_refused),
        cmocka_unit_test(a_tga_from_the_right_with_a_spare_byte_is_opaque),
        cmocka_unit_test(run_length_bmps_are_read),
        cmocka_unit_test(all_eight_exif_orientations_are_obeyed),
        cmocka_unit_test(a_photo_taken_upright_stands_upright),
        cmocka_unit_test(a_heightmap_of_16_bits_is_turned_as_one_of_8_is),
        cmocka_unit_test(shrinking_mixes_light_by_alpha),
        cmocka_unit_test(a_panorama_is_loaded_scaled_down_to_fit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
