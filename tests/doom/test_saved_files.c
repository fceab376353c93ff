/* Small levels as editors save them, in doom/cases. They take their art from Freedoom. */
#include <string.h>

#include <tiltcast/world.h>

#include "doom/viewing.h"
#include "import/formats.h"
#include "rules/saves/save.h"
#include "rules/state.h"
#include "support/run.h"
#include "support/testing.h"

static const char FREEDOOM[] = "/usr/share/games/doom/freedoom2.wad";

static const char *case_path(const char *name) {
    if (!path_exists(FREEDOOM)) {
        skip();
    }
    return source_path(text_of("tests/doom/cases/%s", name));
}

/* With no warning, so no picture is missing. */
static tc_level *open_case(const char *name, const char *resource) {
    const char *const resources[] = {FREEDOOM, resource, NULL};
    tc_report report = {0};
    tc_level *level = import_open(
        &(struct import_request){.path = case_path(name), .resources = resources}, &report);
    assert_string_equal(report.problem_count ? report.problems[0].text : "", "");
    return level;
}

TEST(each_format_opens_and_each_exit_is_reached) {
    static const char *const names[] = {"udmf.wad",
                                        "hexen.wad",
                                        "pk3.pk3",
                                        "zip.zip",
                                        "boom-door.wad",
                                        "keen-door.wad",
                                        "raise-twice.wad",
                                        "boom-shot-exit.wad",
                                        "leap-up.json",
                                        "deathmatch-exit.wad",
                                        "texture1-replace.wad"};
    for (int i = 0; i < COUNT_OF(names); i++) {
        struct run run = run_tiltcast("check", case_path(names[i]), "--iwad", FREEDOOM);
        assert_status(run, 0);
        assert_null(strstr(run.err, "warning:"));
    }
}

TEST(an_installed_freedoom_is_found) {
    struct run run = run_program("env", "XDG_DATA_DIRS=/nowhere:/usr/share", build_path("tiltcast"),
                                 "check", case_path("udmf.wad"));
    assert_status(run, 0);
    assert_null(strstr(run.err, "warning:"));
}

/* The share of the first view that is of one primary colour. */
static double share_of(const tc_level *level, int shift) {
    const tc_level_info *info = tc_level_describe(level);
    tc_camera camera = {.position = tc_vec3_raised(info->start, 0.7), .yaw = info->start_yaw};
    uint32_t pixels[VIEW_SIDE * VIEW_SIDE];
    view_draw(level, camera, 0, pixels);
    int count = 0;
    for (int i = 0; i < COUNT_OF(pixels); i++) {
        count += (pixels[i] >> shift & 0xFF) > 0xB0 && !(pixels[i] & 0x808080 & ~(0xFF << shift));
    }
    return (double)count / COUNT_OF(pixels);
}

TEST(pictures_come_from_pngs_markers_and_resources) {
    const char *const cases[][2] = {
        {"png-patch.wad"}, {"tx-start.wad"}, {"resource-wad.wad", case_path("resource-art.wad")}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        tc_level *level = open_case(cases[i][0], cases[i][1]);
        assert_true(share_of(level, 16) > 0.05);
        assert_true(i == 0 || share_of(level, 8) > 0.05);
        tc_level_destroy(level);
    }
}

TEST(a_flat_may_be_a_png) {
    tc_level *level = open_case("png-flat.wad", NULL);
    assert_true(share_of(level, 16) > 0.05);
    tc_level_destroy(level);
}

TEST(a_second_iwad_adds_to_the_first) {
    struct run run = run_tiltcast("check", case_path("resource-wad.wad"), "--iwad",
                                  case_path("resource-art.wad"), "--iwad", FREEDOOM);
    assert_status(run, 0);
    assert_null(strstr(run.err, "warning:"));
}

TEST(a_lone_patch_leaves_no_gap_above_it) {
    const char *const resources[] = {FREEDOOM, NULL};
    struct import import = {0};
    assert_true(import_read(
        &(struct import_request){.path = case_path("patch-offset.wad"), .resources = resources},
        &import, NULL));
    const char *name = import.map.sectors.items[0].ring.edges.items[0].middle.material;
    const tc_picture *wall = tc_art_find_picture(import.art, text_of("%s.png", name));
    assert_int_not_equal(wall->pixels[0] & 0xFFFFFF, 0);
    import_clear(&import);
}

TEST(booms_sector_bits_are_secrets_and_damage) {
    tc_level *level = open_case("boom-sector-bits.wad", NULL);
    const tc_level_info *info = tc_level_describe(level);
    int secrets = 0;
    double damage = 0;
    for (int i = 0; i < info->area_count; i++) {
        secrets += info->areas[i].region.secret;
        damage += info->areas[i].region.damage;
    }
    /* Its specials are 0x80, 0x20 with the secret type 9, and 0x80 with the nukage type 7. */
    assert_int_equal(secrets, 3);
    assert_near(damage, 5 + 5, 0);
    tc_level_destroy(level);
}

TEST(a_floor_rises_by_its_texture) {
    enum { TEXTURE_HEIGHT = 128 };
    tc_level *level = open_case("raise-by-texture.wad", NULL);
    assert_int_equal(tc_level_describe(level)->mover_count, 1);
    assert_near(tc_level_describe(level)->movers[0].travel.z, at(0, 0, TEXTURE_HEIGHT).z, 1e-5);
    tc_level_destroy(level);
}

static tc_level *open_with_freedoom(const char *path, const tc_load_options *options,
                                    tc_report *report) {
    const char *const resources[] = {FREEDOOM, NULL};
    return import_open(&(struct import_request){.path = path,
                                                .saved_level = options->level_name,
                                                .resources = resources,
                                                .art_path = options->art_path,
                                                .for_format_1 = options->for_format_1},
                       report);
}

/* The first release made one lift of this floor, and saved it on its way up. */
TEST(a_released_save_keeps_its_lift_in_a_level_that_now_has_more) {
    struct game_library library = {.open_level = open_with_freedoom,
                                   .shipped_game = source_path("tests/rules/fixture/game.json")};
    struct game *game = save_load(&library, case_path("raise-twice-1.save"), NULL);
    assert_non_null(game);
    assert_int_equal(game->info->mover_count, 2);
    assert_near(game->movers[0].position, 0.948, 0.001);
    assert_near(game->movers[1].position, 0, 0);
    assert_int_equal(game->tally.ticks, 50);
    game_destroy(game);
}

TEST(a_save_and_a_reload_keep_to_their_level_of_a_wad) {
    if (!path_exists(FREEDOOM)) {
        skip();
    }
    struct game_library library = {.open_level = open_with_freedoom};
    struct game_library last = game_library_for_level(&library, "MAP30");
    struct game_setup setup = {source_path("tests/rules/fixture/game.json"), .map_path = FREEDOOM};
    struct game *game = game_open(&last, &setup, NULL);
    assert_true(game && save_write(&library, game, scratch_path("last.save"), NULL));
    struct game *again = game_reload(&library, game, NULL);
    assert_string_equal(again->info->name, "MAP30");
    struct run run = run_tiltcast("check", scratch_path("last.save"), "--level", "MAP01");
    assert_status(run, 0);
    assert_contains(run.err, "MAP30");
    assert_null(strstr(run.err, "has changed"));
    game_destroy(again);
    game_destroy(game);
}

/* The first release left Keen out, but made his door, and its files count that among the movers. */
TEST(keens_door_is_there_for_format_1) {
    tc_level *level = open_with_freedoom(case_path("keen-door.wad"),
                                         &(tc_load_options){.for_format_1 = true}, NULL);
    assert_int_equal(tc_level_describe(level)->mover_count, 1);
    tc_level_destroy(level);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_format_opens_and_each_exit_is_reached),
        cmocka_unit_test(an_installed_freedoom_is_found),
        cmocka_unit_test(pictures_come_from_pngs_markers_and_resources),
        cmocka_unit_test(a_flat_may_be_a_png),
        cmocka_unit_test(a_second_iwad_adds_to_the_first),
        cmocka_unit_test(a_lone_patch_leaves_no_gap_above_it),
        cmocka_unit_test(booms_sector_bits_are_secrets_and_damage),
        cmocka_unit_test(a_floor_rises_by_its_texture),
        cmocka_unit_test(a_released_save_keeps_its_lift_in_a_level_that_now_has_more),
        cmocka_unit_test(a_save_and_a_reload_keep_to_their_level_of_a_wad),
        cmocka_unit_test(keens_door_is_there_for_format_1),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
