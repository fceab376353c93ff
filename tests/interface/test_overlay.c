#include <string.h>

#include "interface/hud/status_bar.h"
#include "rig.h"
#include "support/made_files.h"
#include "support/testing.h"

enum { WIDTH = 1280, HEIGHT = 720, WHITE = 0xFFFFFF };

static overlay layer;
static skin theme;
static struct game_data data = {.player_health = 100};
static uint32_t pixels[HEIGHT][WIDTH];

static int set_up(void **state) {
    (void)state;
    skin_load(&theme, &data, NULL);
    return 0;
}

static int tear_down(void **state) {
    (void)state;
    overlay_free_labels(&layer);
    skin_free(&theme);
    return 0;
}

static void begin(void) {
    overlay_begin(&layer, &theme.face, WIDTH, HEIGHT);
}

static void show(void) {
    memset(pixels, 0, sizeof pixels);
    tc_object_list_draw(&layer.list, pixels[0], WIDTH, HEIGHT, WIDTH);
}

TEST(a_box_in_a_group_covers_exactly_its_layout_pixels) {
    begin();
    int group = overlay_begin_group(&layer);
    overlay_fill(&layer, (box){10, 20, 30, 5}, WHITE);
    overlay_end_group(&layer, group);
    show();
    for (int y = 0; y < 80; y++) {
        for (int x = 0; x < 100; x++) {
            assert_int_equal(pixels[y][x] != 0, x >= 20 && x < 80 && y >= 40 && y < 50);
        }
    }
}

TEST(text_is_the_fonts_own_pixels_made_larger) {
    begin();
    int middle = theme.face.capital_top + theme.face.capital_height / 2;
    overlay_text(&layer, 0, middle, (text_style){.colour = WHITE}, "R");
    show();
    const glyph_sheet *face = &theme.face.built_in;
    const uint32_t *cell =
        &face->picture.pixels[3 * face->cell_height * face->picture.width + 2 * face->cell_width];
    for (int y = 0; y < 2 * face->cell_height; y++) {
        for (int x = 0; x < 2 * face->cell_width; x++) {
            assert_int_equal((pixels[y][x] & WHITE) == WHITE,
                             cell[y / 2 * face->picture.width + x / 2] >> 31);
        }
    }
}

TEST(a_character_that_the_font_lacks_is_one_question_mark) {
    int width = font_width(&theme.face, "a?b");
    assert_int_equal(font_width(&theme.face, "a\xE6\x97\xA5"
                                             "b"),
                     width);
    assert_int_equal(font_width(&theme.face, "a\x01"
                                             "b"),
                     width);
    assert_int_equal(font_width(&theme.face, "a\xF0\x9F\x9A\x80"
                                             "b"),
                     width);
}

TEST(text_is_composed_only_when_it_changes) {
    begin();
    overlay_text(&layer, 0, 0, (text_style){0}, "same");
    layer.labels[0].ink.pixels[0] = INK_COUNT;
    begin();
    overlay_text(&layer, 5, 5, (text_style){.colour = WHITE}, "same");
    assert_int_equal(layer.labels[0].ink.pixels[0], INK_COUNT);
    begin();
    overlay_text(&layer, 0, 0, (text_style){0}, "other");
    assert_int_not_equal(layer.labels[0].ink.pixels[0], INK_COUNT);
}

TEST(a_paragraph_breaks_between_words_and_loses_nothing) {
    begin();
    text_style style = {.max_width = font_width(&theme.face, "one two thr")};
    overlay_paragraph(&layer, 0, 0, style, "one two three\n100%s");
    assert_int_equal(layer.label_count, 3);
    assert_string_equal(layer.labels[0].text, "one two");
    assert_string_equal(layer.labels[1].text, "three");
    assert_string_equal(layer.labels[2].text, "100%s");
}

static const char *health_shown(int health) {
    theme.shows.bar.parts = BAR_HEALTH;
    begin();
    status_bar_draw(&layer, &theme, &data,
                    &(struct game_status){.inventory = {.health = health, .weapon = TC_NONE}});
    show();
    return layer.labels[0].text;
}

TEST(the_status_bar_holds_health_within_its_three_figures) {
    assert_string_equal(health_shown(-1), "0");
    assert_string_equal(health_shown(57), "57");
    assert_string_equal(health_shown(1000), "999");
}

TEST(too_many_objects_are_left_out) {
    begin();
    for (int i = 0; i < OVERLAY_MAX_OBJECTS; i++) {
        overlay_slant(&layer, (box){10, 10, 5, 5}, WHITE);
        overlay_text(&layer, 50, 50, (text_style){0}, "x");
    }
    show();
    assert_true(layer.list.count < OVERLAY_MAX_OBJECTS);
    assert_int_equal(pixels[25][25] & WHITE, WHITE);
}

/* Words of four bytes with their separator, each different, that end in "end.". */
static const char *longest_text(const char *separator) {
    const char *text = "";
    for (int i = 0; i < GAME_LONGEST_TEXT / 4 - 1; i++) {
        text = text_of("%s%03d%s", text, i, separator);
    }
    return text_of("%send.", text);
}

TEST(the_longest_message_and_task_are_shown_whole) {
    static const char *const kinds[] = {"trigger", "task"};
    for (int i = 0; i < COUNT_OF(kinds); i++) {
        application_options options = rig_game(kinds[i]);
        made_json(
            text_of("%s/game.json", kinds[i]),
            text_of("{'levels': ['first.json'], 'kinds': {'note': {'type': '%s'}}}", kinds[i]));
        made_json(text_of("%s/first.json", kinds[i]),
                  text_of("{'grid': ['P..'], 'things': [{'kind': 'note', 'x': 0.5, 'y': 0.5, "
                          "'text': '%s'}]}",
                          longest_text(" ")));
        app *self = rig_start(kinds[i], options);
        rig_choose(self, "New game");
        rig_wait(self, 1);
        const char *shown = rig_screen_text(self);
        for (int word = 0; word < GAME_LONGEST_TEXT / 4 - 1; word++) {
            assert_contains(shown, text_of("%03d", word));
        }
        assert_contains(shown, "end.");
        app_destroy(self);
    }
}

TEST(a_long_message_fits_the_smallest_layout_and_outlasts_short_ones) {
    enum { LEAST_WIDTH = 400, LEAST_HEIGHT = 300 };
    messages news = {0};
    messages_add(&news, 0, false, longest_text("\n"));
    for (int i = 0; i < MESSAGE_LINES; i++) {
        messages_add(&news, 1, false, text_of("Pickup %d", i));
    }
    overlay_begin(&layer, &theme.face, LEAST_WIDTH, LEAST_HEIGHT);
    messages_draw(&layer, &news, WHITE, 0);
    assert_contains(layer.labels[layer.label_count - MESSAGE_LINES].text, "end.");
    assert_true(layer.label_count * (theme.face.cell_height + 1) < LEAST_HEIGHT);
}

TEST(a_large_logo_is_scaled_down_to_fit) {
    enum { LONG = 2048, SHORT = 8 };
    static uint32_t white[LONG * SHORT];
    memset(white, UINT8_MAX, sizeof white);
    tc_picture_save_png(&(tc_picture){LONG, SHORT, white}, scratch_path("logo/logo.png"), NULL);
    struct game_data *game =
        game_data_load(made_json("logo/game.json", "{'interface': {'logo': 'logo.png'}}"), NULL);
    skin loaded;
    skin_load(&loaded, game, NULL);
    assert_int_equal(loaded.logo.width, LONG / 2);
    assert_int_equal(loaded.logo.height, SHORT / 2);
    skin_free(&loaded);
    game_data_destroy(game);
}

static bool map_has_wall(const app *self, double x, double y) {
    const automap *map = &self->map;
    int row = (int)((y - map->top) * map->scale);
    return map->pixels[row * map->width + (int)((x - map->left) * map->scale)] != 0;
}

TEST(the_automap_shows_the_seen_walls_of_the_level_as_it_is_now) {
    app *self = rig_play("automap");
    rig_wait(self, 1);
    rig_tap(self, "Tab");
    rig_draw(self);
    assert_true(map_has_wall(self, 7.3, 1));
    assert_true(map_has_wall(self, 11, 2.3));
    assert_false(map_has_wall(self, 7.3, 2.3));
    assert_false(map_has_wall(self, 7.3, 5));
    scratch_write_text("automap/first.json",
                       "{\"grid\": [\"#######\", \"#.....#\", \"#.....#\", \"#######\"]}");
    rig_wait(self, 1);
    rig_draw(self);
    assert_true(map_has_wall(self, 6, 2.3));
    assert_false(map_has_wall(self, 11, 2.3));
    app_destroy(self);
}

TEST(the_automap_shows_the_storey_that_the_player_is_in) {
    for (int above = 0; above <= 1; above++) {
        const char *folder = above ? "upstairs" : "downstairs";
        application_options options = rig_game(folder);
        scratch_write_text(
            text_of("%s/first.json", folder),
            text_of("{\"legend\": {\"#\": {\"wall\": \"#888\"}, \".\": {\"floor\": \"#444\"}},"
                    "\"storeys\": [[\"....#....\"], [\"........#\"]],"
                    "\"start\": {\"x\": 0.5, \"y\": 0.5, \"z\": %g}}",
                    above * 1.25));
        app *self = rig_start(folder, options);
        rig_choose(self, "New game");
        rig_choose(self, "Normal");
        rig_wait(self, 1);
        rig_tap(self, "Tab");
        rig_draw(self);
        assert_int_equal(map_has_wall(self, 4, 0.5), !above);
        assert_int_equal(map_has_wall(self, 8, 0.5), above);
        assert_int_equal(
            explored_near(&self->run.known, game_level(self->run.played), (tc_vec3){2.5, 0.5, 0}),
            !above);
        app_destroy(self);
    }
}

/* The other map is drawn afresh each time. */
TEST(the_land_on_the_automap_is_the_same_however_it_was_scrolled_to) {
    static const char HILLS[] = "{\"landscape\": {}, \"start\": {\"x\": 4, \"y\": 4}}";
    tc_level *level = tc_level_parse(HILLS, strlen(HILLS), "hills.json", NULL, NULL);
    assert_non_null(level);
    static explored known;
    explored_reset(&known, level);
    automap scrolled = {0};
    for (int step = 0; step < 12; step++) {
        tc_frame view = {.level = level,
                         .camera.position = {60 - 11.3 * step, 7.6 * step - 30, 20}};
        automap_zoom(&scrolled, step == 8 ? 0.7 : 0);
        automap fresh = {.zoom = scrolled.zoom};
        overlay_begin(&layer, NULL, RIG_WIDTH, RIG_HEIGHT);
        automap_draw(&layer, &scrolled, &view, &known);
        automap_draw(&layer, &fresh, &view, &known);
        size_t size = (size_t)fresh.width * (size_t)fresh.height;
        assert_memory_equal(scrolled.pixels, fresh.pixels, size);
        assert_null(memchr(fresh.pixels, 0, size));
        assert_memory_not_equal(fresh.pixels, fresh.pixels + size / 2, size / 4);
        automap_free(&fresh);
    }
    automap_free(&scrolled);
    tc_level_destroy(level);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_box_in_a_group_covers_exactly_its_layout_pixels),
        cmocka_unit_test(text_is_the_fonts_own_pixels_made_larger),
        cmocka_unit_test(a_character_that_the_font_lacks_is_one_question_mark),
        cmocka_unit_test(text_is_composed_only_when_it_changes),
        cmocka_unit_test(a_paragraph_breaks_between_words_and_loses_nothing),
        cmocka_unit_test(the_status_bar_holds_health_within_its_three_figures),
        cmocka_unit_test(too_many_objects_are_left_out),
        cmocka_unit_test(the_longest_message_and_task_are_shown_whole),
        cmocka_unit_test(a_long_message_fits_the_smallest_layout_and_outlasts_short_ones),
        cmocka_unit_test(a_large_logo_is_scaled_down_to_fit),
        cmocka_unit_test(the_land_on_the_automap_is_the_same_however_it_was_scrolled_to),
        cmocka_unit_test(the_automap_shows_the_storey_that_the_player_is_in),
        cmocka_unit_test(the_automap_shows_the_seen_walls_of_the_level_as_it_is_now),
    };
    return cmocka_run_group_tests(tests, set_up, tear_down);
}
