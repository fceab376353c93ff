/* The program as scripts meet it: exit statuses, --json, and the files that it writes. */
#define _GNU_SOURCE
#include <sched.h>
#include <string.h>

#include <cJSON.h>
#include <tiltcast/picture.h>

#include "support/run.h"
#include "support/testing.h"

/* Red to the east of the start and blue to the west. */
static const char *room(void) {
    return scratch_write_text(
        "room.json", "{\"legend\": {\"r\": {\"wall\": \"#ff0000\"}, \"b\": {\"wall\": \"#0000ff\"},"
                     "\".\": {\"floor\": \"#008000\"}}, \"grid\": [\"bbbr\", \"b..r\", \"bbbr\"],"
                     "\"start\": {\"x\": 1.5, \"y\": 1.5}}");
}

static cJSON *printed_json(struct run run) {
    cJSON *json = cJSON_ParseWithOpts(run.out, NULL, true);
    assert_true(cJSON_IsObject(json));
    return json;
}

static double number_in(const cJSON *object, const char *key) {
    return cJSON_GetNumberValue(cJSON_GetObjectItem(object, key));
}

static uint32_t middle_of(const char *path, int width, int height) {
    tc_picture picture;
    assert_true(tc_picture_load(path, &picture, NULL));
    assert_int_equal(picture.width, width);
    assert_int_equal(picture.height, height);
    uint32_t colour = picture.pixels[height / 2 * width + width / 2];
    tc_picture_free(&picture);
    return colour;
}

static void assert_same_shots(const char *first, const char *second) {
    assert_status(run_tiltcast("shot", first, "--size", "96x54", "-o", scratch_path("1.png")), 0);
    assert_status(run_tiltcast("shot", second, "--size", "96x54", "-o", scratch_path("2.png")), 0);
    assert_status(run_program("cmp", scratch_path("1.png"), scratch_path("2.png")), 0);
}

TEST(every_command_has_help) {
    static const char *const commands[] = {"play",  "new",    "check", "shot", "import",
                                           "bench", "replay", "sheet", "tilt"};
    struct run overview = run_tiltcast("--help");
    assert_status(overview, 0);
    for (int i = 0; i < COUNT_OF(commands); i++) {
        struct run run = run_tiltcast(commands[i], "--help");
        assert_status(run, 0);
        assert_contains(run.out, text_of("tiltcast %s", commands[i]));
        assert_contains(overview.out, commands[i]);
    }
}

TEST(bad_usage_exits_2_and_names_the_option) {
    static const char *const options[][2] = {
        {"--size", "0x10"},    {"--size", "10"},     {"--size", "9000x10"},   {"--fov", "180"},
        {"--fov", "nan"},      {"--threads", "1.5"}, {"--isa", "mmx"},        {"--mode", "x"},
        {"--colours", "17"},   {"--camera", "1,2"},  {"--camera", "1,2,inf"}, {"--time", "-1"},
        {"--pixel-size", "0"}, {"--nonsense", "--"},
    };
    for (int i = 0; i < COUNT_OF(options); i++) {
        struct run run = run_tiltcast("shot", room(), "-o", scratch_path("no.png"), options[i][0],
                                      options[i][1]);
        assert_status(run, 2);
        assert_contains(run.err, options[i][0]);
    }
    assert_status(run_tiltcast("shoot"), 2);
    assert_status(run_tiltcast("shot", room()), 2);
    assert_status(run_tiltcast("check"), 2);
    assert_status(run_tiltcast("check", room(), room()), 2);
    assert_status(run_tiltcast("bench", room(), "--frames", "0"), 2);
    assert_false(path_exists(scratch_path("no.png")));
}

TEST(shot_draws_from_the_start_or_the_camera) {
    const char *path = scratch_path("shot.png");
    assert_status(run_tiltcast("shot", room(), "-o", path, "--size", "33x21", "--mode", "unlit"),
                  0);
    assert_int_equal(middle_of(path, 33, 21), 0xFFFF0000);
    assert_status(run_tiltcast("shot", room(), "-o", path, "--size", "33x21", "--mode", "unlit",
                               "--camera", "2.5,1.5,0.5,-180,0,0"),
                  0);
    assert_int_equal(middle_of(path, 33, 21), 0xFF0000FF);
    assert_status(run_tiltcast("shot", room(), "-o", scratch_path("shot.IFF"), "--size", "32x8"),
                  0);
    assert_memory_equal(contents_of(scratch_path("shot.IFF"), NULL), "FORM", 4);
}

TEST(shot_draws_a_moment_of_a_recording) {
    const char *demo = source_path("maps/first-release/demos/tidegate.demo");
    const char *early = scratch_path("early.png");
    const char *late = scratch_path("late.png");
    assert_status(run_tiltcast("shot", demo, "-o", early, "--size", "32x18", "--mode", "depth"), 0);
    assert_status(
        run_tiltcast("shot", demo, "-o", late, "--size", "32x18", "--mode", "depth", "--time", "5"),
        0);
    assert_status(run_program("cmp", "-s", early, late), 1);
    struct run past = run_tiltcast("shot", demo, "-o", late, "--time", "99999");
    assert_status(past, 1);
    assert_contains(past.err, "ends after");
}

TEST(shot_shows_a_games_things_from_any_side) {
    scratch_write_text("game/game.json",
                       "{\"kinds\": {\"ghost\": {\"looks\": \"white\", \"glow\": true}},"
                       "\"sprites\": {\"white\": \"white.png\"}}");
    tc_picture_save_png(&(tc_picture){1, 1, (uint32_t[]){0xFFFFFFFF}},
                        scratch_path("game/white.png"), NULL);
    const char *map = scratch_write_text(
        "game/map.json", "{\"grid\": [\"########\", \"#.....>#\", \"########\"],"
                         "\"things\": [{\"kind\": \"ghost\", \"x\": 1.5, \"y\": 1.5}]}");
    const char *path = scratch_path("ghost.png");
    assert_status(run_tiltcast("shot", map, "-o", path, "--size", "33x21", "--mode", "unlit",
                               "--camera", "3,1.5,0.5,180"),
                  0);
    assert_int_equal(middle_of(path, 33, 21), 0xFFFFFFFF);
}

TEST(a_failed_write_exits_1_and_keeps_the_old_file) {
    const char *path = scratch_write_text("kept.png", "old");
    struct run run = run_program("sh", "-c", "ulimit -f 1; exec \"$@\"", "sh",
                                 build_path("tiltcast"), "shot", room(), "-o", path);
    assert_status(run, 1);
    assert_contains(run.err, path);
    assert_string_equal(contents_of(path, NULL), "old");
    assert_status(run_tiltcast("shot", room(), "-o", text_of("%s/in-a-file.png", path)), 1);
    assert_status(run_program("sh", "-c", "exec \"$@\" >/dev/full", "sh", build_path("tiltcast"),
                              "check", room(), "--json"),
                  1);
}

TEST(bench_prints_one_object_with_a_row_for_each_map) {
    const char *odd = scratch_write_text("\x1b[2J\xff\".json", contents_of(room(), NULL));
    struct run run = run_tiltcast("bench", room(), odd, "--json", "--spin", "--frames", "3",
                                  "--size", "64x36", "--threads", "2", "--isa", "baseline");
    assert_status(run, 0);
    cJSON *json = printed_json(run);
    const cJSON *results = cJSON_GetObjectItem(json, "results");
    assert_int_equal(cJSON_GetArraySize(results), 2);
    assert_near(number_in(results->child, "width"), 64, 0);
    assert_near(number_in(results->child, "threads"), 2, 0);
    assert_near(number_in(results->child, "frames"), 3, 0);
    assert_between(number_in(results->child, "p50_ms"), 1e-6, number_in(results->child, "p99_ms"));
    assert_true(number_in(cJSON_GetObjectItem(results->child, "stages"), "video") > 0);
    assert_contains(run.out, "\"isa\":\"baseline\"");
    cJSON_Delete(json);
}

TEST(a_bad_map_exits_1_and_json_stays_json) {
    const char *path = scratch_write_text("bad.json", "{\"grid\": [1,]}");
    static const char *const commands[] = {"check", "bench"};
    for (int i = 0; i < COUNT_OF(commands); i++) {
        struct run run = run_tiltcast(commands[i], path, "--json");
        assert_status(run, 1);
        assert_contains(run.err, "bad.json");
        cJSON_Delete(printed_json(run));
    }
}

TEST(bench_runs_every_built_in_scene) {
    struct run run = run_tiltcast("bench", "--frames", "1", "--size", "320x180");
    assert_status(run, 0);
    static const char *const scenes[] = {
        "hall-crowd",        "painted-2048",   "level-",
        "save-restore",      "screen-automap", "tick-500-enemies",
        "tick-500-scripted", "hall-flat",      "bitmap-rmw",
        "planar-8",          "reload-",        "estate-tenfold",
        "shipped-halls",     "play-island",    "screen-flight-cockpit"};
    for (int i = 0; i < COUNT_OF(scenes); i++) {
        assert_contains(run.out, scenes[i]);
    }
    assert_status(run_tiltcast("bench", "--scenes", "no-such"), 1);
    run = run_program("env", text_of("DOOMWADDIR=%s", scratch_path("none")), build_path("tiltcast"),
                      "bench", "--scenes", "recompile-*");
    assert_status(run, 0);
    assert_contains(run.err, "recompile-e1m1 is skipped");
}

TEST(new_makes_a_sound_game_and_replaces_nothing_unasked) {
    const char *folder = scratch_path("my game/é");
    assert_status(run_tiltcast("new", folder), 0);
    struct run check = run_tiltcast("check", text_of("%s/first.json", folder));
    assert_status(check, 0);
    assert_string_equal(check.err, "");
    struct run shot = run_tiltcast("shot", folder, "--size", "8x8", "-o", scratch_path("new.png"));
    assert_status(shot, 0);
    assert_string_equal(shot.err, "");
    const char *level = scratch_write_text("my game/é/first.json", "mine");
    assert_status(run_tiltcast("new", folder), 1);
    assert_string_equal(contents_of(level, NULL), "mine");
    assert_status(run_tiltcast("new", folder, "--force"), 0);
    assert_contains(contents_of(level, NULL), "legend");
}

TEST(a_failed_new_leaves_nothing_in_the_way_of_the_next) {
    scratch_write_text("blocked/game.json/file", "");
    assert_status(run_tiltcast("new", scratch_path("blocked"), "--force"), 1);
    assert_status(run_program("test", "-e", scratch_path("blocked/first.json")), 1);
}

TEST(import_takes_along_pictures_from_outside_the_folder) {
    uint32_t pixels[] = {0xFFFF0000, 0xFF00FF00, 0xFF0000FF, 0xFFFFFFFF};
    tc_picture_save_png(&(tc_picture){2, 2, pixels}, scratch_path("from/art/a.png"), NULL);
    tc_picture_save_png(&(tc_picture){4, 1, pixels}, scratch_path("from/maps/near/a.png"), NULL);
    const char *source = scratch_write_text(
        "from/maps/m.json",
        "{\"legend\": {\"#\": {\"wall\": \"..\\\\art\\\\a.png\"},"
        "\".\": {\"floor\": \"near/a.png\"}}, \"grid\": [\"#####\", \"#...#\"]}");
    assert_status(run_tiltcast("import", source, "-o", scratch_path("to")), 0);
    assert_same_shots(source, scratch_path("to/map.json"));
    assert_status(run_program("rm", "-r", scratch_path("from")), 0);
    assert_status(run_tiltcast("check", scratch_path("to/map.json")), 0);
}

TEST(import_replaces_nothing_unasked) {
    const char *mine = scratch_write_text("taken/map.json", "mine");
    struct run refused = run_tiltcast("import", room(), "-o", scratch_path("taken"));
    assert_status(refused, 1);
    assert_contains(refused.err, "--force");
    assert_string_equal(contents_of(mine, NULL), "mine");
    assert_status(run_tiltcast("import", room(), "-o", scratch_path("taken"), "--force"), 0);
    assert_same_shots(room(), mine);
}

TEST(a_process_that_is_held_to_one_processor_draws_on_one_thread) {
    program_or_skip("taskset");
    struct run run =
        run_program("taskset", "-c", text_of("%d", sched_getcpu()), build_path("tiltcast"), "bench",
                    room(), "--json", "--frames", "1", "--size", "8x8");
    cJSON *json = printed_json(run);
    assert_near(number_in(cJSON_GetObjectItem(json, "results")->child, "threads"), 1, 0);
    cJSON_Delete(json);
}

TEST(a_program_without_its_data_says_where_it_looked) {
    const char *program = scratch_path("moved/tiltcast");
    scratch_write_text("moved/tiltcast-data/empty", "");
    assert_status(run_program("cp", build_path("tiltcast"), program), 0);
    const struct run runs[] = {run_program(program, "play"),
                               run_program(program, "new", scratch_path("moved/game"))};
    for (int i = 0; i < COUNT_OF(runs); i++) {
        assert_status(runs[i], 1);
        assert_contains(runs[i].err, "moved/tiltcast-data, ");
        assert_contains(runs[i].err, "copy its data");
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_command_has_help),
        cmocka_unit_test(bad_usage_exits_2_and_names_the_option),
        cmocka_unit_test(shot_draws_from_the_start_or_the_camera),
        cmocka_unit_test(shot_draws_a_moment_of_a_recording),
        cmocka_unit_test(shot_shows_a_games_things_from_any_side),
        cmocka_unit_test(a_failed_write_exits_1_and_keeps_the_old_file),
        cmocka_unit_test(bench_prints_one_object_with_a_row_for_each_map),
        cmocka_unit_test(a_bad_map_exits_1_and_json_stays_json),
        cmocka_unit_test(bench_runs_every_built_in_scene),
        cmocka_unit_test(new_makes_a_sound_game_and_replaces_nothing_unasked),
        cmocka_unit_test(a_failed_new_leaves_nothing_in_the_way_of_the_next),
        cmocka_unit_test(import_takes_along_pictures_from_outside_the_folder),
        cmocka_unit_test(import_replaces_nothing_unasked),
        cmocka_unit_test(a_process_that_is_held_to_one_processor_draws_on_one_thread),
        cmocka_unit_test(a_program_without_its_data_says_where_it_looked),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
