/* What `tiltcast import` puts in its folder, and what it keeps out. */
#include <unistd.h>

#include "support/made_files.h"
#include "support/run.h"
#include "support/testing.h"

#define TRIANGLE "usemtl red\nv 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n"

static const char *files_in(const char *folder) {
    return run_program("sh", "-c", "cd \"$0\" && find . -type f | LC_ALL=C sort | tr '\\n' ' '",
                       scratch_path(folder))
        .out;
}

static struct run import_into(const char *map, const char *folder) {
    return run_tiltcast("import", map, "-o", scratch_path(folder));
}

static const char *map_of_wall(const char *relative, const char *material) {
    return made_json(relative,
                     text_of("{'legend': {'#': {'wall': '%s'}}, 'grid': ['# #']}", material));
}

static void assert_loads_alone(const char *folder, const char *source_folder) {
    assert_status(run_program("rm", "-r", scratch_path(source_folder)), 0);
    struct run run = run_tiltcast("check", text_of("%s/map.json", scratch_path(folder)));
    assert_status(run, 0);
    assert_string_equal(run.err, "");
}

TEST(a_file_that_is_only_mentioned_stays_behind) {
    const char *photo = made_picture("private/photo.png", 1);
    made_picture("words/near.png", 2);
    const char *map =
        made_json("words/m.json", text_of("{'comment': '%s', 'name': 'near.png', 'notes': ['%s'],"
                                          "'grid': ['#P#']}",
                                          photo, photo));
    assert_status(import_into(map, "words-out"), 0);
    assert_string_equal(files_in("words-out"), "./map.json ");
}

TEST(a_material_that_nothing_uses_stays_behind) {
    const char *photo = made_picture("private/p.png", 1);
    const char *map =
        made_json("unused/m.json", text_of("{'materials': {'x': '%s'}, 'grid': ['#P#']}", photo));
    assert_status(import_into(map, "unused-out"), 0);
    assert_string_equal(files_in("unused-out"), "./map.json ");
    assert_loads_alone("unused-out", "unused");
}

TEST(comments_outlast_a_change_of_paths) {
    made_picture("noted/a.png", 1);
    const char *map = made_json(
        "noted/maps/m.json", "{'comment': 'first', 'grid': ['# #'], 'legend': {'#': {'wall': 'a'}},"
                             "'materials': {'a': {'picture': '../a.png', 'comment': 'second'}}}");
    assert_status(import_into(map, "noted-out"), 0);
    assert_contains(contents_of(scratch_path("noted-out/map.json"), NULL), "first");
    assert_contains(contents_of(scratch_path("noted-out/map.json"), NULL), "second");
    assert_loads_alone("noted-out", "noted");
}

TEST(a_link_to_something_that_is_no_art_stays_behind) {
    const char *diary = scratch_write_text("private/diary", "newmtl or not, this is private\n");
    assert_int_equal(symlink(diary, scratch_path("linked/skin.png")), 0);
    assert_int_equal(symlink(diary, scratch_path("linked/a.mtl")), 0);
    assert_status(import_into(map_of_wall("linked/wall.json", "skin.png"), "linked-out"), 1);
    assert_false(path_exists(scratch_path("linked-out")));
    scratch_write_text("linked/a.obj", "mtllib a.mtl\n" TRIANGLE);
    const char *map = made_json(
        "linked/m.json", "{'comment': 'skin.png', 'notes': 'a.mtl', 'grid': ['#P#'],"
                         "'models': {'a': 'a.obj'}, 'things': [{'model': 'a', 'x': 1, 'y': 0}]}");
    struct run run = import_into(map, "linked-out");
    assert_status(run, 0);
    assert_contains(run.err, "not an MTL file");
    assert_string_equal(files_in("linked-out"), "./a.obj ./map.json ");
}

TEST(a_model_takes_its_pictures_along) {
    made_picture("kit/art/skin.png", 1);
    made_picture("kit/holes.png", 2);
    made_picture("kit/unused.png", 3);
    scratch_write_text("kit/a.mtl",
                       "newmtl red\nmap_Kd -s 2 2 art\\skin.png\nmap_d C:\\me\\holes.png\n"
                       "newmtl spare\nmap_Kd unused.png\n");
    scratch_write_text("kit/a.obj", "mtllib a.mtl\nusemtl red\nv 0 0 0\nv 1 0 0\nv 0 1 0\nvt 0 0\n"
                                    "f 1/1 2/1 3/1\n");
    const char *map = made_json("kit/m.json", "{'grid': ['#P#'], 'models': {'a': 'a.obj'},"
                                              "'things': [{'model': 'a', 'x': 1, 'y': 0}]}");
    assert_status(import_into(map, "kit-out"), 0);
    assert_string_equal(files_in("kit-out"),
                        "./a.mtl ./a.obj ./art/skin.png ./holes.png ./map.json ");
    assert_loads_alone("kit-out", "kit");
}

TEST(art_from_outside_is_listed_even_through_a_link) {
    const char *photo = made_picture("private/wall.png", 1);
    assert_int_equal(symlink(photo, scratch_path("listed/skin.png")), 0);
    made_picture("listed/art/own.png", 2);
    assert_contains(import_into(map_of_wall("listed/a.json", "skin.png"), "listed-a").err,
                    "private/wall.png: this goes into the output from outside");
    assert_contains(import_into(map_of_wall("listed/b.json", photo), "listed-b").err,
                    "private/wall.png: this goes into the output from outside");
    assert_null(strstr(import_into(map_of_wall("listed/c.json", "art/own.png"), "listed-c").err,
                       "outside"));
}

TEST(nothing_is_written_through_a_link) {
    made_picture("through/art/a.png", 1);
    const char *map = map_of_wall("through/m.json", "art/a.png");
    const char *mine = scratch_write_text("elsewhere/mine", "mine");
    assert_int_equal(symlink(scratch_path("elsewhere"), scratch_path("by-folder/art")), 0);
    assert_int_equal(symlink(mine, scratch_path("by-file/map.json")), 0);
    assert_status(import_into(map, "by-folder"), 1);
    struct run run = run_tiltcast("import", map, "-o", scratch_path("by-file"), "--force");
    assert_status(run, 1);
    assert_contains(run.err, "through a link");
    assert_string_equal(files_in("elsewhere"), "./mine ");
    assert_string_equal(contents_of(mine, NULL), "mine");
    assert_string_equal(files_in("by-file"), "");
}

static const char *write_game(const char *folder) {
    made_picture(text_of("%s/art/brick.png", folder), 0xFF0000);
    made_picture(text_of("%s/art/spare.png", folder), 2);
    made_picture(text_of("%s/levels/art/brick.png", folder), 0x0000FF);
    scratch_write_text(text_of("%s/art/pot.obj", folder),
                       "mtllib colours/pot 1.mtl # red\n" TRIANGLE);
    scratch_write_text(text_of("%s/art/colours/pot 1.mtl", folder), "newmtl red\nKd 1 0 0\n");
    made_json(text_of("%s/game.json", folder),
              "{'materials': {'brick': {'picture': 'art/brick.png', 'size': 2}, 'moss': '#080',"
              "'spare': 'art/spare.png'}, 'sprites': {'spare': 'art/spare.png'},"
              "'models': {'pot': 'art/pot.obj'}}");
    return made_json(text_of("%s/levels/m.json", folder),
                     "{'legend': {'#': {'wall': 'brick'}, '.': {'floor': 'moss', 'ceiling': "
                     "'art/brick.png'}}, 'grid': ['#...#'], 'start': {'x': 1.5, 'y': 0.5},"
                     "'things': [{'model': 'pot', 'x': 3, 'y': 0.5, 'yaw': 180}]}");
}

TEST(a_level_leaves_its_game_with_the_art_that_it_uses) {
    const char *map = write_game("game");
    assert_status(import_into(map, "left"), 0);
    assert_string_equal(files_in("left"), "./art/brick.png ./art/colours/pot 1.mtl ./art/pot.obj "
                                          "./map.json ./outside/1/brick.png ");
    const char *shots[] = {scratch_path("1.png"), scratch_path("2.png")};
    assert_status(run_tiltcast("shot", map, "--size", "64x36", "--mode", "unlit", "-o", shots[0]),
                  0);
    assert_loads_alone("left", "game");
    made_json("left/game.json", "{}");
    assert_status(run_tiltcast("shot", scratch_path("left/map.json"), "--size", "64x36", "--mode",
                               "unlit", "-o", shots[1]),
                  0);
    assert_status(run_program("cmp", shots[0], shots[1]), 0);
}

TEST(a_level_that_stays_in_its_game_goes_on_sharing_its_art) {
    const char *map = write_game("home");
    assert_status(import_into(map, "home/copy"), 0);
    assert_string_equal(files_in("home/copy"), "./art/brick.png ./map.json ");
    assert_string_equal(contents_of(scratch_path("home/copy/map.json"), NULL),
                        contents_of(map, NULL));
    assert_status(import_into(scratch_path("home/game.json"), "whole"), 1);
}

TEST(kinds_that_stay_behind_are_named) {
    made_json("kinds/game.json", "{'kinds': {'yeti': {'type': 'enemy'}}}");
    const char *map =
        made_json("kinds/m.json", "{'grid': ['P.'], 'things': [{'kind': 'yeti', 'x': 1, 'y': 0}]}");
    assert_contains(import_into(map, "kinds-out").err, "no kind \"yeti\"");
}

TEST(a_name_that_looks_like_a_path_keeps_its_meaning) {
    made_picture("named/a.png", 1);
    const char *map = made_json("named/maps/m.json",
                                "{'materials': {'../a.png': {'picture': '../a.png', 'size': 2}},"
                                "'legend': {'#': {'wall': '../a.png'}}, 'grid': ['# #']}");
    assert_status(import_into(map, "named-out"), 0);
    assert_contains(contents_of(scratch_path("named-out/map.json"), NULL),
                    "\"wall\":\t\"../a.png\"");
    assert_loads_alone("named-out", "named");
}

TEST(a_photo_that_is_a_tile_is_scaled_down) {
    enum { LONG = 16384, SHORT = 8 };
    static uint32_t blank[LONG * SHORT];
    tc_picture_save_png(&(tc_picture){LONG, SHORT, blank}, scratch_path("photo/wide.png"), NULL);
    const char *map = made_json(
        "photo/m.tmj", "{'width': 2, 'height': 1, 'tilewidth': 8, 'tileheight': 8,"
                       "'layers': [{'type': 'tilelayer', 'name': 'walls', 'width': 2, 'height': 1, "
                       "'data': [1, 0]}],"
                       "'tilesets': [{'firstgid': 1, 'tiles': [{'id': 0, 'image': 'wide.png'}]}]}");
    assert_status(import_into(map, "photo-out"), 0);
    tc_picture tile;
    assert_true(tc_picture_load(scratch_path("photo-out/pictures/tile-1.png"), &tile, NULL));
    assert_int_equal(tile.width, LONG / 4);
    assert_int_equal(tile.height, SHORT / 4);
    tc_picture_free(&tile);
}

static const char *scripted_level(const char *folder) {
    made_json(text_of("%s/game.json", folder),
              "{'script': 'rules.lua', 'levels': ['maps/m.json']}");
    scratch_write_text(text_of("%s/rules.lua", folder), "");
    scratch_write_text(text_of("%s/lib/shared.lua", folder), "return 2");
    scratch_write_text(text_of("%s/lua/near.lua", folder), "return require('lib.shared') + 1");
    scratch_write_text(text_of("%s/lua/unused.lua", folder), "");
    scratch_write_text(text_of("%s/lua/m.lua", folder), "assert(require('near') == 3)");
    return made_json(text_of("%s/maps/m.json", folder),
                     "{'script': '../lua/m.lua', 'grid': ['#P#']}");
}

TEST(a_script_leaves_its_game_with_the_files_that_it_requires) {
    struct run run = import_into(scripted_level("told"), "told-out");
    assert_status(run, 0);
    assert_contains(run.err, "\"rules.lua\", stays behind");
    assert_string_equal(files_in("told-out"), "./map.json ./outside/0/lib/shared.lua "
                                              "./outside/0/m.lua ./outside/0/near.lua ");
    assert_loads_alone("told-out", "told");
}

TEST(a_script_that_stays_in_its_game_goes_on_sharing_its_modules) {
    assert_status(import_into(scripted_level("kept"), "kept/copy"), 0);
    assert_string_equal(files_in("kept/copy"),
                        "./map.json ./outside/0/m.lua ./outside/0/near.lua ");
    assert_status(run_tiltcast("check", scratch_path("kept/copy/map.json")), 0);
}

TEST(a_script_that_stops_is_copied_with_a_warning) {
    scratch_write_text("stops/m.lua", "error('too soon')");
    struct run run =
        import_into(made_json("stops/m.json", "{'script': 'm.lua', 'grid': ['#P#']}"), "stops-out");
    assert_status(run, 0);
    assert_contains(run.err, "may be left behind");
    assert_contains(run.err, "too soon");
    assert_string_equal(files_in("stops-out"), "./m.lua ./map.json ");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_file_that_is_only_mentioned_stays_behind),
        cmocka_unit_test(a_material_that_nothing_uses_stays_behind),
        cmocka_unit_test(comments_outlast_a_change_of_paths),
        cmocka_unit_test(a_link_to_something_that_is_no_art_stays_behind),
        cmocka_unit_test(a_model_takes_its_pictures_along),
        cmocka_unit_test(art_from_outside_is_listed_even_through_a_link),
        cmocka_unit_test(nothing_is_written_through_a_link),
        cmocka_unit_test(a_level_leaves_its_game_with_the_art_that_it_uses),
        cmocka_unit_test(a_level_that_stays_in_its_game_goes_on_sharing_its_art),
        cmocka_unit_test(kinds_that_stay_behind_are_named),
        cmocka_unit_test(a_name_that_looks_like_a_path_keeps_its_meaning),
        cmocka_unit_test(a_photo_that_is_a_tile_is_scaled_down),
        cmocka_unit_test(a_script_leaves_its_game_with_the_files_that_it_requires),
        cmocka_unit_test(a_script_that_stays_in_its_game_goes_on_sharing_its_modules),
        cmocka_unit_test(a_script_that_stops_is_copied_with_a_warning),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
