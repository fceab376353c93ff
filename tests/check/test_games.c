/* `tiltcast check` on whole games, and on what is wrong with a level though it can be walked. */

#include <cJSON.h>

#include "support/made_files.h"
#include "support/run.h"
#include "support/testing.h"

static const char sound[] =
    "RIFF\x26\0\0\0WAVEfmt \x10\0\0\0\1\0\1\0\x44\xAC\0\0\x88\x58\1\0\2\0\x10\0"
    "data\2\0\0\0\0\0";

#define LEGEND                                                                                     \
    "'legend': {'#': {'wall': '#888'}, '.': {'floor': '#444'}, 'X': {'floor': '#444', 'exit': "    \
    "true},"                                                                                       \
    "'S': {'floor': '#444', 'start': true}, 'e': {'wall': '#888', 'thing': 'guard'},"              \
    "'l': {'wall': '#888', 'top_z': 0.2, 'thing': 'guard'}, 't': {'floor': '#444', 'target': "     \
    "'gaet'},"                                                                                     \
    "'D': {'floor': '#444', 'ceiling': '#444', 'door': {'tag': 'gate'}}}"

static int count_of(const char *text, const char *part) {
    int count = 0;
    for (text = strstr(text, part); text; text = strstr(text + 1, part)) {
        count++;
    }
    return count;
}

static struct run check_game(const char *folder, const char *game) {
    made_json(text_of("%s/game.json", folder), game);
    made_json(text_of("%s/one.json", folder), "{" LEGEND ", 'grid': ['S.X']}");
    return run_tiltcast("check", scratch_path(folder));
}

TEST(the_shipped_game_has_no_problem) {
    struct run run = run_tiltcast("check", source_path("maps"));
    assert_status(run, 0);
    assert_string_equal(run.err, "");
    assert_contains(run.out, "levels 6");
}

TEST(a_sound_game_lists_the_files_that_it_uses_in_any_letter_case) {
    scratch_write("good/Sounds/BANG.WAV", sound, sizeof sound - 1);
    made_picture("good/Gun.PNG", 1);
    made_picture("good/LOGO.png", 2);
    made_picture("good/spare.png", 3);
    struct run run = check_game(
        "good", "{'levels': ['One.JSON'], 'sounds': {'bang': 'sounds/bang.wav'},"
                "'weapons': {'gun': {'picture': 'gun.png'}}, 'interface': {'logo': 'logo.png'},"
                "'materials': {'spare': 'spare.png'}}");
    assert_status(run, 0);
    assert_string_equal(run.err, "");
    run = run_tiltcast("check", scratch_path("good/game.json"), "--json");
    cJSON *json = cJSON_ParseWithOpts(run.out, NULL, true);
    assert_true(cJSON_IsTrue(cJSON_GetObjectItem(json, "ok")));
    assert_int_equal(
        cJSON_GetObjectItem(cJSON_GetObjectItem(json, "levels")->child, "width")->valueint, 3);
    assert_int_equal(cJSON_GetArraySize(cJSON_GetObjectItem(json, "files")), 5);
    assert_contains(run.out, "Sounds/BANG.WAV");
    cJSON_Delete(json);
}

TEST(one_run_tells_every_problem_of_a_game_once) {
    scratch_write_text("bad/noise.wav", "no sound");
    made_picture("bad/odd.png", 1);
    made_json("bad/two.json", "{'grid': [[0]], 'view_distance': 0}");
    made_json("bad/three.json", "[[0]]");
    struct run run = check_game(
        "bad",
        "{'levels': ['one.json', 'lost.json', 'two.json', 'three.json', 'one.json'],"
        "'sounds': {'a': 'lost.wav', 'b': 'noise.wav'}, 'interface': {'logo': 'logo.png'},"
        "'weapons': {'gun': {'picture': 'gun.png'}, 'odd': {'picture': 'odd.png', 'frames': 3}},"
        "'kinds': {'ghost': {'looks': 'nothing'}}, 'sprites': {'s': 'sprite.png'}}");
    assert_status(run, 1);
    const char *const problems[] = {"lost.json",  "lost.wav", "noise.wav",     "logo.png",
                                    "gun.png",    "nothing",  "view_distance", "sprite.png",
                                    "odd.frames", "no exit",  "also levels[0]"};
    for (int i = 0; i < COUNT_OF(problems); i++) {
        assert_string_equal(text_of("%s %d", problems[i], count_of(run.err, problems[i])),
                            text_of("%s 1", problems[i]));
    }
    assert_int_equal(count_of(run.err, "\n"), COUNT_OF(problems));
}

TEST(an_error_in_the_data_hides_no_missing_file) {
    struct run run = check_game("data", "{'levels': ['one.json', 7], 'player': {'health': -1},"
                                        "'sounds': {'a': 'lost.wav', 'b': 3},"
                                        "'materials': {'spare': {'picture': 'lost.png'}}}");
    assert_status(run, 1);
    assert_contains(run.err, "player.health");
    assert_contains(run.err, "sounds.a: ");
    assert_contains(run.err, "materials.spare: ");
}

TEST(a_game_without_levels_or_data_is_not_called_sound) {
    struct run run = check_game("none", "{'kinds': {'ghost': {'looks': 'nothing'}}}");
    assert_contains(run.err, "has no levels");
    assert_contains(run.err, "cannot be shown");
    scratch_write_text("empty/notes", "");
    assert_status(run_tiltcast("check", scratch_path("empty")), 1);
    assert_status(run_tiltcast("check", scratch_path("none"), "--plan", scratch_path("p.png")), 2);
}

TEST(a_map_is_warned_of_its_games_faults) {
    check_game("own", "{'levels': ['one.json', 'lost.json'], 'sounds': {'a': 'lost.wav'}}");
    struct run run = run_tiltcast("check", scratch_path("own/one.json"));
    assert_status(run, 0);
    assert_contains(run.out, "warnings 2");
}

TEST(a_syntax_error_in_the_game_is_the_only_error) {
    const char *map =
        made_json("comma/m.json", "{'legend': {'#': {'wall': 'brick'}}, 'grid': ['# ']}");
    struct run runs[] = {
        check_game("comma", "{'levels': ['m.json'], 'materials': {'brick': '#800'},}"),
        run_tiltcast("check", map),
        run_tiltcast("import", map, "-o", scratch_path("out")),
        run_tiltcast("shot", map, "-o", scratch_path("out.png")),
    };
    for (int i = 0; i < COUNT_OF(runs); i++) {
        assert_status(runs[i], 1);
        assert_contains(runs[i].err, "game.json: line 1");
        assert_int_equal(count_of(runs[i].err, "\n"), 1);
    }
}

static const char *warnings_of(const char *row, const char *more) {
    made_json("level/game.json",
              "{'kinds': {'guard': {'type': 'enemy'}, 'lever': {'type': 'switch'}}}");
    const char *map =
        made_json("level/m.json", text_of("{" LEGEND ", 'grid': ['%s']%s}", row, more));
    struct run run = run_tiltcast("check", map);
    assert_status(run, 0);
    return run.err;
}

TEST(targets_and_tags_must_pair_up) {
    const char *lever = ", 'things': [{'kind': 'lever', 'x': 1.5, 'y': 0.5, 'target': 'gate'}]";
    assert_string_equal(warnings_of("S.D", lever), "");
    assert_contains(warnings_of("S..", lever), "at 1.5, 0.5: no tag answers the target \"gate\"");
    assert_contains(warnings_of("StD", ""), "target \"gaet\"; did you mean \"gate\"?");
    assert_contains(warnings_of("S.D", ""), "at 2.5, 0.5: nothing sets off the tag \"gate\"");
}

TEST(an_enemy_in_a_wall_is_found) {
    assert_contains(warnings_of("S.e", ""), "at 2.5, 0.5: \"guard\" is inside a wall");
    assert_contains(
        warnings_of("S.#", ", 'things': [{'kind': 'guard', 'x': 2.5, 'y': 0.5, 'z': 0}]"),
        "at 2.5, 0.5: \"guard\" is inside a wall");
    assert_string_equal(warnings_of("S.l", ""), "");
}

TEST(a_start_far_above_the_ground_is_found) {
    assert_contains(warnings_of("..", ", 'start': {'x': 1, 'y': 0.5, 'z': 32}"), "32 units above");
    assert_string_equal(warnings_of("..", ", 'start': {'x': 1, 'y': 0.5, 'z': 0.5}"), "");
}

static const char *warnings_of_tiled_object(const char *name) {
    const char *map = made_json(
        "tiled/m.tmj",
        text_of("{'width': 3, 'height': 1, 'tilewidth': 8, 'tileheight': 8, 'layers': [{'type': "
                "'objectgroup', 'objects': [{'name': '%s', 'x': 16, 'y': 0, 'width': 8, 'height': "
                "8}]}]}",
                name));
    return run_tiltcast("check", map).err;
}

TEST(an_exit_that_is_lost_in_converting_is_found) {
    assert_contains(warnings_of_tiled_object("ignore exit"), "lost in converting");
    assert_null(strstr(warnings_of_tiled_object("exit"), "lost in converting"));
}

TEST(other_formats_are_named) {
    static const char *const files[][3] = {
        {"a.glb", "glTF\2", "a glTF model"},
        {"a.json", "{'asset': {'version': '2.0'}, 'bufferViews': []}", "a glTF model"},
        {"a.vox", "VOX \x96", "a MagicaVoxel VOX model"},
        {"a.txt", "# a triangle\nv 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n", "a Wavefront OBJ model"},
        {"a.json", "{'levels': [{'identifier': 'One', 'layerInstances': []}]}", "an LDtk project"},
        {"a.map", "// Game: Quake\n{\n'classname' 'worldspawn'\n}\n", "a Quake map"},
    };
    for (int i = 0; i < COUNT_OF(files); i++) {
        struct run run = run_tiltcast("check", made_json(files[i][0], files[i][1]));
        assert_status(run, 1);
        assert_contains(run.err, text_of("this is %s,", files[i][2]));
    }
    assert_contains(run_tiltcast("check", scratch_write("a.map", "\7\0\0\0\0", 5)).err, "Build");
    assert_contains(run_tiltcast("check", made_picture("a.png", 0)).err, "this is a picture");
    assert_contains(run_tiltcast("check", made_json("m.json", "{'models': {'a': 'a.glb'}}")).err,
                    "a.glb: this is a glTF model, which Tiltcast does not read");
    const char *native = "{'comment': 'Not LDtk, glTF or Quake: v 0, f 1', 'grid': [[0]]}";
    assert_status(run_tiltcast("check", made_json("native.map", native)), 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_shipped_game_has_no_problem),
        cmocka_unit_test(a_sound_game_lists_the_files_that_it_uses_in_any_letter_case),
        cmocka_unit_test(one_run_tells_every_problem_of_a_game_once),
        cmocka_unit_test(an_error_in_the_data_hides_no_missing_file),
        cmocka_unit_test(a_game_without_levels_or_data_is_not_called_sound),
        cmocka_unit_test(a_map_is_warned_of_its_games_faults),
        cmocka_unit_test(a_syntax_error_in_the_game_is_the_only_error),
        cmocka_unit_test(targets_and_tags_must_pair_up),
        cmocka_unit_test(an_enemy_in_a_wall_is_found),
        cmocka_unit_test(a_start_far_above_the_ground_is_found),
        cmocka_unit_test(an_exit_that_is_lost_in_converting_is_found),
        cmocka_unit_test(other_formats_are_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
