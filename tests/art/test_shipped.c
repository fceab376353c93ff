/* The shipped levels and art, as they are committed. */
#include <tiltcast/picture.h>
#include <tiltcast/world.h>

#include "rules/game.h"
#include "support/scratch.h"
#include "support/testing.h"

static const struct {
    const char *game, *map;
} LEVELS[] = {
    {"maps/game.json", "maps/tidegate.json"},
    {"maps/game.json", "maps/halls.json"},
    {"maps/game.json", "maps/deep.json"},
    {"maps/game.json", "maps/island.json"},
    {"maps/game.json", "maps/examples/tour.json"},
    {"maps/game.json", "maps/examples/features.json"},
    {"maps/game.json", "maps/examples/hill-house.json"},
    {"maps/game.json", "maps/examples/cloister.json"},
};

/* Fails on a warning too, such as a misspelt kind or look. */
static void for_each_level(void (*check)(const tc_level *level, const char *name)) {
    for (int i = 0; i < COUNT_OF(LEVELS); i++) {
        tc_report report = {0};
        struct game_setup setup = {source_path(LEVELS[i].game), source_path(LEVELS[i].map),
                                   DIFFICULTY_HARD, NULL};
        struct game *game = game_open(&(struct game_library){0}, &setup, &report);
        if (report.problem_count > 0) {
            fail_msg("%s", report.problems[0].text);
        }
        check(game_level(game), LEVELS[i].map);
        game_destroy(game);
    }
}

static void check_clear_of_solids(const tc_level *level, const char *name) {
    const tc_level_info *info = tc_level_describe(level);
    const tc_body_size size = {.radius = 0.15, .height = 0.5, .eye = 0.4, .step = 0.3};
    int buried = 0;
    assert_true(tc_body_fits(level, &info->body, info->start));
    for (const tc_thing *thing = info->things; thing < info->things + info->thing_count; thing++) {
        tc_vec3 feet = thing->position;
        if (thing->kind &&
            (tc_wall_at(level, feet.x, feet.y) || !tc_body_fits(level, &size, feet))) {
            print_error("%s: the %s at %g, %g is in a solid\n", name, thing->kind, feet.x, feet.y);
            buried++;
        }
    }
    assert_int_equal(buried, 0);
}

TEST(levels_open_cleanly_with_every_thing_in_the_clear) {
    for_each_level(check_clear_of_solids);
}

TEST(the_hill_house_is_walked_from_the_grass_to_its_upper_floor) {
    const tc_vec2 way[] = {{23.5, 25}, {22.4, 25}, {22.4, 23.5}, {25.5, 23.5}, {25.5, 25.5}};
    tc_level *level =
        tc_level_load(source_path("maps/examples/hill-house.json"),
                      &(tc_load_options){.art_path = source_path("maps/game.json")}, NULL);
    const tc_level_info *info = tc_level_describe(level);
    tc_body body = {info->body, info->start, .on_ground = true};
    tc_mover_set_position(level, 0, 1);
    for (int leg = 0; leg < COUNT_OF(way); leg++) {
        tc_vec2 step = tc_vec2_between(tc_vec2_under(body.position), way[leg]);
        body.velocity = tc_vec3_over(step, 0);
        tc_body_advance(level, &body, 9, 1);
    }
    assert_true(tc_region_of(level, body.position).exit);
    tc_vec3 downstairs = {25.5, 25.5, 0};
    assert_false(tc_region_of(level, downstairs).exit);
    assert_near(tc_light_of(level, downstairs), 0.6, 1e-6); /* the roof's sector gives it none */
    tc_level_destroy(level);
}

static bool cell_has_ink(const tc_picture *font, int code) {
    int width = font->width / 16;
    int height = font->height / 14;
    const uint32_t *corner =
        font->pixels + (code / 16 - 2) * height * font->width + code % 16 * width;
    uint32_t ink = 0;
    for (int i = 0; i < width * height; i++) {
        ink |= corner[i / width * font->width + i % width] >> 24;
    }
    return ink != 0;
}

TEST(the_font_has_every_visible_character_of_latin_1) {
    tc_picture font;
    assert_true(tc_picture_load(source_path("textures/interface/font.png"), &font, NULL));
    for (int code = ' '; code <= 0xFF; code++) {
        bool visible = (code > ' ' && code <= '~') || code > 0xA0;
        assert_int_equal(cell_has_ink(&font, code), visible);
    }
    tc_picture_free(&font);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(levels_open_cleanly_with_every_thing_in_the_clear),
        cmocka_unit_test(the_hill_house_is_walked_from_the_grass_to_its_upper_floor),
        cmocka_unit_test(the_font_has_every_visible_character_of_latin_1),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
