/* UTF-8 text, in the built-in font and in a TrueType one. */
#include <stdlib.h>
#include <string.h>

#include <utf8proc.h>

#include "interface/draw/characters.h"
#include "interface/draw/overlay.h"
#include "support/scratch.h"
#include "support/testing.h"

enum { WIDTH = 800, HEIGHT = 600 };

static const char SERIF[] = "/usr/share/fonts/truetype/dejavu/DejaVuSerif.ttf";

static font face;
static overlay layer;

static void begin(const char *path) {
    if (path == SERIF && !path_exists(path)) {
        skip();
    }
    overlay_free_labels(&layer);
    font_free(&face);
    font_load(&face, path, FONT_USUAL_EM, NULL);
    overlay_begin(&layer, &face, WIDTH, HEIGHT);
}

static bool look_alike(const char *first, const char *second) {
    ink_map one = font_compose(&face, first);
    ink_map other = font_compose(&face, second);
    bool same = one.width == other.width &&
                memcmp(one.pixels, other.pixels, (size_t)one.width * one.height) == 0;
    free(one.pixels);
    free(other.pixels);
    return same;
}

TEST(the_built_in_font_has_europes_letters_and_punctuation) {
    begin(NULL);
    const int32_t ranges[][2] = {
        {0xA1, 0x17F}, {0x218, 0x21B}, {0x400, 0x45F}, {0x490, 0x491}, {0x2010, 0x2015}};
    for (int i = 0; i < COUNT_OF(ranges); i++) {
        for (int32_t code = ranges[i][0]; code <= ranges[i][1]; code++) {
            assert_int_equal(font_cover_of(&face, code), FONT_HAS);
        }
    }
    for (const char *text = "‘’‚“”„‹›…•€№™←→−"; *text;) {
        assert_int_equal(font_cover_of(&face, character_take(&text).codes[0]), FONT_HAS);
    }
    assert_false(look_alike("и", "й"));
}

TEST(text_as_other_programs_save_it_looks_the_same) {
    begin(NULL);
    assert_true(look_alike("e\u0301 и\u0306", "é й"));
    assert_true(look_alike("\uFEFFa\u00A0b\u200B\tc", "a b c"));
    assert_true(look_alike("cut \xD0", "cut "));
}

TEST(lines_break_between_whole_characters_and_lose_none) {
    const char *const texts[] = {"Достопримечательностьнепротивоконституционно",
                                 "これは、スペースのない長い文章です。これも同じです。",
                                 "e\u0301e\u0301e\u0301e\u0301e\u0301e\u0301🚀🚀🚀🚀🚀🚀"};
    for (int trial = 0; trial < 40 * COUNT_OF(texts); trial++) {
        begin(NULL);
        const char *text = texts[trial % COUNT_OF(texts)];
        int width = 16 + trial;
        overlay_paragraph(&layer, 0, 0, (text_style){.max_width = width}, text);
        const char *joined = "";
        for (const label *line = layer.labels; line < layer.labels + layer.label_count; line++) {
            int32_t first = 0;
            assert_true(utf8proc_iterate((const uint8_t *)line->text, -1, &first) > 0);
            assert_true(first != 0x301 && first != u'。' && line->width <= width);
            joined = text_of("%s%s", joined, line->text);
        }
        assert_string_equal(joined, text);
    }
}

/* The font's tables make an H 1786 wide, and its capitals 1493 high, in an em of 2048. */
TEST(a_truetype_font_is_drawn_smoothly_at_the_frames_own_size) {
    static uint32_t pixels[HEIGHT][WIDTH];
    begin(SERIF);
    assert_near(font_width(&face, "HHHHHHHHHH"), 10 * 11 * 1786 / 2048.0, 1);
    overlay_text(&layer, 20, 50, (text_style){.colour = 0xFFFFFF, .size = 3, .ground = 1}, "H");
    tc_object_list_draw(&layer.list, pixels[0], WIDTH, HEIGHT, WIDTH);
    int rows = 0;
    int greys = 0;
    for (int y = 0; y < HEIGHT; y++) {
        bool has_ink = false;
        for (int x = 0; x < WIDTH; x++) {
            has_ink |= pixels[y][x] != 0;
            greys += pixels[y][x] != 0 && pixels[y][x] != 0xFFFFFFFF;
        }
        rows += has_ink;
    }
    assert_near(rows, 2 * 3 * 11 * 1493 / 2048.0, 1);
    assert_true(greys > 0);
    assert_int_equal(font_cover_of(&face, u'λ'), FONT_HAS);
    assert_int_equal(font_cover_of(&face, u'語'), FONT_LACKS);
}

TEST(a_font_that_is_cut_short_or_no_font_leaves_the_built_in_one) {
    begin(SERIF);
    const char *const paths[] = {scratch_write("cut.ttf", contents_of(SERIF, NULL), 300),
                                 scratch_write_text("page.OTF", "<html>Not found</html>")};
    for (int i = 0; i < COUNT_OF(paths); i++) {
        tc_report report = {0};
        font_free(&face);
        font_load(&face, paths[i], FONT_USUAL_EM, &report);
        assert_contains(tc_report_first_error(&report), "is not a TrueType or OpenType font");
        assert_int_equal(font_cover_of(&face, u'Ж'), FONT_HAS);
        tc_report_clear(&report);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_built_in_font_has_europes_letters_and_punctuation),
        cmocka_unit_test(text_as_other_programs_save_it_looks_the_same),
        cmocka_unit_test(lines_break_between_whole_characters_and_lose_none),
        cmocka_unit_test(a_truetype_font_is_drawn_smoothly_at_the_frames_own_size),
        cmocka_unit_test(a_font_that_is_cut_short_or_no_font_leaves_the_built_in_one),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
