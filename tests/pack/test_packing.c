/* tiltcast pack, with players that are only a few files. */
#include <string.h>

#include <cjson/cJSON.h>
#include <tiltcast/files.h>
#include <tiltcast/picture.h>
#include <zip.h>

#include "support/run.h"
#include "support/testing.h"

static const char *mock_player(const char *target) {
    scratch_write_text(text_of("players/%s/licences/zlib.txt", target), "licence");
    if (strcmp(target, "web") == 0) {
        scratch_write_text("players/web/index.html", "<title>{{title}}</title><h1>{{title}}</h1>");
        scratch_write_text("players/web/code/player.js", "code");
    } else {
        scratch_write_text(text_of("players/%s/tiltcast", target), "program");
        scratch_write_text(text_of("players/%s/tiltcast.exe", target), "program");
        scratch_write_text(text_of("players/%s/build.ninja", target), "not a part");
    }
    return scratch_path(text_of("players/%s", target));
}

#define pack(game, target, output, ...)                                                            \
    run_tiltcast("pack", game, "--for", target, "--player", mock_player(target), "-o",             \
                 scratch_path(output), __VA_ARGS__)

static bool has(const char *folder, const char *name) {
    return path_exists(text_of("%s/%s", scratch_path(folder), name));
}

static void count_entry(const char *path, void *count) {
    (void)path;
    ++*(int *)count;
}

static int entries_in(const char *folder) {
    int count = 0;
    tc_folder_visit(scratch_path(folder), count_entry, &count);
    return count;
}

static const char *paint(const char *name) {
    uint32_t pixel = 0xFF8040C0;
    assert_true(tc_picture_save_png(&(tc_picture){1, 1, &pixel}, scratch_path(name), NULL));
    return scratch_path(name);
}

static const char *room_with(const char *wall) {
    return text_of("{\"grid\": [\"#..x#\"], \"legend\": {\"#\": {\"wall\": \"%s\"},"
                   "\".\": {}, \"x\": {\"exit\": true}}, \"start\": {\"x\": 1.5, \"y\": 0.5}}",
                   wall);
}

/* One room, whose walls show a picture. Gives its folder. */
static const char *small_game(const char *folder, const char *wall, const char *more_keys) {
    scratch_write_text(text_of("%s/room.json", folder), room_with(wall));
    scratch_write_text(text_of("%s/game.json", folder),
                       text_of("{\"levels\": [\"room.json\"]%s}", more_keys));
    return scratch_path(folder);
}

/* The entry of files.json, as JSON on one line; or "". */
static const char *listed(const char *output, const char *path) {
    cJSON *list = cJSON_Parse(contents_of(scratch_path(text_of("%s/files.json", output)), NULL));
    const char *found = "";
    const cJSON *entry = NULL;
    cJSON_ArrayForEach(entry, cJSON_GetObjectItem(list, "files")) {
        if (strcmp(cJSON_GetObjectItem(entry, "path")->valuestring, path) == 0) {
            char *text = cJSON_PrintUnformatted(entry);
            found = text_of("%s", text);
            cJSON_free(text);
        }
    }
    cJSON_Delete(list);
    return found;
}

/* Whether a game's first frame is that of a packed one. `resource` is for the first, or null. */
static bool looks_like(const char *game, const char *resource, const char *packed) {
    const char *paths[] = {scratch_path("a.bmp"), scratch_path("b.bmp")};
    assert_status(run_tiltcast("shot", game, "-o", paths[0], "--size", "64x36",
                               resource ? "--file" : NULL, resource),
                  0);
    assert_status(run_tiltcast("shot", scratch_path(packed), "-o", paths[1], "--size", "64x36"), 0);
    size_t size = 0;
    const char *bytes = contents_of(paths[0], &size);
    return memcmp(bytes, contents_of(paths[1], NULL), size) == 0;
}

TEST(a_page_has_its_title_as_text_and_lists_what_can_wait) {
    const char *game = small_game("page", "a.png", "");
    paint("page/a.png");
    paint("page/b.png");
    paint("page/unused.png");
    scratch_copy(source_path("textures/sounds/step.wav"), "page/tune.wav");
    scratch_write_text("page/next.json", room_with("b.png"));
    scratch_write_text("page/game.json", "{\"title\": \"<b>Tom & \\\"Jo\\\" {{title}}\", \"id\": "
                                         "\"jo\", \"music\": {\"title\": \"tune.wav\"},"
                                         "\"levels\": [\"room.json\", \"next.json\"]}");
    struct run run = pack(game, "web", "site", NULL);
    assert_status(run, 0);
    assert_contains(run.err, "tools/pack/sources.sh web");
    const char *title = "&#60;b&#62;Tom &#38; &#34;Jo&#34; {{title}}";
    assert_string_equal(contents_of(scratch_path("site/index.html"), NULL),
                        text_of("<title>%s</title><h1>%s</h1>", title, title));
    assert_string_equal(listed("site", "room.json"),
                        text_of("{\"path\":\"room.json\",\"bytes\":%d,\"later\":false}",
                                (int)strlen(room_with("a.png"))));
    assert_contains(listed("site", "a.png"), "\"later\":false");
    assert_contains(listed("site", "b.png"), "\"later\":true,\"level\":2}");
    assert_contains(listed("site", "next.json"), "\"later\":true,\"level\":2}");
    assert_contains(listed("site", "tune.wav"), "\"later\":true}");
    assert_int_equal(entries_in("site/game"), 6);
    assert_true(has("site", "code/player.js") && has("site", "licences/zlib.txt"));
    assert_contains(contents_of(scratch_path("site/licences/README.txt"), NULL), "Lesser General");
    assert_string_equal(contents_of(scratch_path("site/licences/tiltcast.txt"), NULL),
                        contents_of(source_path("LICENSE"), NULL));
}

TEST(the_title_waits_only_for_its_own_level_and_each_level_for_its_own_files) {
    const char *game = small_game("stages", "first.png", "");
    const char *const pictures[] = {"first", "title", "last", "card"};
    for (size_t i = 0; i < sizeof pictures / sizeof *pictures; i++) {
        paint(text_of("stages/%s.png", pictures[i]));
    }
    scratch_copy(source_path("textures/sounds/step.wav"), "stages/step.wav");
    scratch_copy(source_path("textures/sounds/step.wav"), "stages/hum.wav");
    scratch_write_text("stages/title.json", room_with("title.png"));
    scratch_write_text("stages/again.json", room_with("first.png"));
    scratch_write_text("stages/last.json", room_with("last.png"));
    scratch_write_text("stages/game.json",
                       "{\"levels\": [\"room.json\", {\"map\": \"title.json\", "
                       "\"title_screen\": true}, \"again.json\", \"last.json\"],"
                       "\"pictures\": {\"card\": \"card.png\"},"
                       "\"sounds\": {\"step\": \"step.wav\", \"hum\": \"hum.wav\"},"
                       "\"kinds\": {\"fan\": {\"sounds\": {\"loop\": \"hum\"}}}}");
    assert_status(pack(game, "web", "stages-out", NULL), 0);
    assert_contains(listed("stages-out", "game.json"), "\"later\":false}");
    assert_contains(listed("stages-out", "title.png"), "\"later\":false}");
    assert_contains(listed("stages-out", "room.json"), "\"later\":true,\"level\":1}");
    assert_contains(listed("stages-out", "first.png"), "\"level\":1}");
    assert_contains(listed("stages-out", "card.png"), "\"level\":1}");
    assert_contains(listed("stages-out", "step.wav"), "\"level\":1}");
    assert_contains(listed("stages-out", "again.json"), "\"level\":3}");
    assert_contains(listed("stages-out", "last.png"), "\"level\":4}");
    assert_contains(listed("stages-out", "hum.wav"), "\"later\":true}");
}

TEST(the_voice_of_an_enemy_that_comes_later_can_wait) {
    assert_status(pack(source_path("maps/first-release"), "web", "voices", NULL), 0);
    assert_contains(listed("voices", "textures/sounds/crawler_see.wav"), "\"level\":1}");
    assert_contains(listed("voices", "textures/sounds/step.wav"), "\"level\":1}");
    assert_contains(listed("voices", "textures/sounds/skua_see.wav"), "\"level\":4}");
}

TEST(the_examples_pack_with_the_art_that_they_borrow) {
    assert_status(pack(source_path("maps/examples/ghost"), "web", "ghost", NULL), 0);
    assert_contains(listed("ghost", "textures/models/fir.mtl"), "\"later\":false");
    assert_contains(listed("ghost", "maps/examples/ghost/house.lua"), "\"later\":false");
    assert_false(has("ghost", "game/maps/game.json"));

    assert_status(run_tiltcast("new", scratch_path("starter")), 0);
    assert_status(pack(scratch_path("starter"), "windows", "starter-out", NULL), 0);
    assert_true(has("starter-out", "My game.exe"));
    assert_int_equal(entries_in("starter-out"), 4);
    assert_true(looks_like(scratch_path("starter"), NULL, "starter-out/game"));
}

TEST(scripts_editions_and_other_editors_files_go_along) {
    const char *game = small_game("many", "#808080", "");
    small_game("many/old", "#404040", "");
    scratch_copy(source_path("maps/examples/tiled"), "many/maps/examples/tiled");
    scratch_copy(source_path("textures/materials"), "many/textures/materials");
    scratch_write_text("many/main.lua", "if campaign.lost then require 'lib.rare' end");
    scratch_write_text("many/lib/rare.lua", "require \"deeper\"");
    scratch_write_text("many/deeper.lua", "");
    scratch_write_text("many/notes.lua", "");
    scratch_write_text("many/game.json",
                       "{\"script\": \"main.lua\", \"editions\": [\"old/game.json\"],"
                       "\"levels\": [\"room.json\", \"maps/examples/tiled/yard.tmx\"]}");
    assert_status(pack(game, "web", "many-out", NULL), 0);
    assert_contains(listed("many-out", "deeper.lua"), "\"later\":false");
    assert_contains(listed("many-out", "old/room.json"), "\"level\":3}");
    assert_true(has("many-out", "game/maps/examples/tiled/materials.tsx"));
    assert_false(has("many-out", "game/notes.lua"));
}

TEST(a_doom_level_looks_the_same_without_its_resources) {
    const char *game = small_game("doom", "#808080", "");
    scratch_copy(source_path("tests/doom/cases/resource-wad.wad"), "doom/one.wad");
    const char *art = scratch_copy(source_path("tests/doom/cases/resource-art.wad"), "art.wad");
    scratch_write_text("doom/game.json", "{\"levels\": [\"one.wad\"]}");
    struct run run = pack(game, "linux", "doom-out", "--file", art);
    assert_status(run, 1);
    assert_contains(run.err, "art.wad: this is outside");
    assert_status(pack(game, "linux", "doom-out", "--file", art, "--outside"), 0);
    assert_int_equal(entries_in("doom-out/game"), 3);
    assert_true(looks_like(game, art, "doom-out/game"));
    assert_false(looks_like(game, NULL, "doom-out/game"));
}

static void assert_refused(struct run run, const char *cause, const char *folder, int entries) {
    assert_status(run, 1);
    assert_contains(run.err, cause);
    assert_int_equal(entries_in(folder), entries);
}

TEST(a_file_from_outside_is_taken_only_when_asked) {
    const char *picture = paint("far/private/photo.png");
    const char *game = small_game("far/game", "../private/photo.png", "");
    assert_refused(pack(game, "web", "far/out", NULL), "photo.png: this is outside", "far", 2);
    assert_status(pack(game, "web", "far-out", "--outside"), 0);
    assert_true(has("far-out", "game/private/photo.png") && has("far-out", "game/game/game.json"));

    small_game("far/game", picture, "");
    assert_refused(pack(game, "web", "far/out", "--outside"), "only on this computer", "far", 2);
}

TEST(so_is_one_that_a_link_leads_to) {
    const char *picture = paint("linked/private/photo.png");
    const char *game = small_game("linked/game", "art/photo.png", "");
    scratch_link_or_skip(scratch_path("linked/private"), "linked/game/art");
    assert_refused(pack(game, "web", "linked/out", NULL), "through a link", "linked", 2);
    assert_status(pack(game, "web", "linked/out", "--outside"), 0);
    assert_true(has("linked/out", "game/art/photo.png"));
    assert_false(tc_file_is_same(scratch_path("linked/out/game/art/photo.png"), picture));
}

TEST(nothing_is_replaced_unasked_and_the_makers_own_files_stay) {
    const char *game = small_game("again/source", "a.png", ", \"title\": \"First\"");
    paint("again/source/a.png");
    assert_status(pack(game, "linux", "again/out", NULL), 0);
    scratch_write_text("again/out/CNAME", "mine");
    small_game("again/source", "#808080", ", \"title\": \"Second go\"");
    assert_refused(pack(game, "linux", "again/out", NULL), "--force", "again/out", 5);
    assert_status(pack(game, "linux", "again/out/", "--force"), 0);
    assert_true(has("again/out", "CNAME") && has("again/out", "second-go"));
    assert_false(has("again/out", "first") || has("again/out", "game/a.png"));

    small_game("again/source", "missing.png", "");
    assert_refused(pack(game, "linux", "again/out", "--force"), "missing.png", "again/out", 5);
    small_game("again/source", "#808080", "");
    assert_refused(pack(game, "web", "again", "--force"), "the game uses this file", "again", 2);
    scratch_write_text("again/other/game/precious.txt", "mine");
    assert_refused(pack(game, "web", "again/other", "--force"), "no pack made it", "again/other",
                   1);
    scratch_write_text("again/notes.zip", "not a ZIP at all");
    assert_refused(pack(game, "web", "again/notes.zip", "--force"), "ZIP", "again", 4);
}

TEST(a_zip_has_the_page_at_its_top_and_marks_a_program) {
    const char *game = small_game("zipped/source", "#808080", ", \"title\": \"Île: Ø/2\"");
    assert_status(pack(game, "web", "zipped/a.zip", NULL), 0);
    zip_t *zip = zip_open(scratch_path("zipped/a.zip"), ZIP_CHECKCONS, NULL);
    assert_true(zip_name_locate(zip, "index.html", 0) >= 0);
    assert_true(zip_name_locate(zip, "game/room.json", 0) >= 0);
    zip_discard(zip);
    assert_refused(pack(game, "linux", "zipped/a.zip", NULL), "--force", "zipped", 2);
    assert_status(pack(game, "linux", "zipped/a.zip", "--force"), 0);
    zip = zip_open(scratch_path("zipped/a.zip"), ZIP_CHECKCONS, NULL);
    zip_uint32_t attributes = 0;
    zip_uint64_t program = (zip_uint64_t)zip_name_locate(zip, "Île-Ø-2", 0);
    assert_int_equal(zip_file_get_external_attributes(zip, program, 0, NULL, &attributes), 0);
    assert_int_equal(attributes >> 16, 0100755);
    zip_discard(zip);
}

TEST(awkward_names_are_changed_for_the_web_and_refused_for_windows) {
    const char *const names[] = {"a?b.png", "aux.png", "dir./a.png", "Wall.png"};
    paint("names/source/wall.png");
    if (has("names/source", "WALL.png")) {
        skip(); /* this system cannot make such names */
    }
    for (int i = 0; i < COUNT_OF(names); i++) {
        paint(text_of("names/source/%s", names[i]));
        const char *game =
            small_game("names/source", names[i], ", \"pictures\": {\"first\": \"wall.png\"}");
        assert_refused(pack(game, "windows", "names/out", NULL), names[i], "names", 1);
        assert_status(pack(game, "web", "names-out", "--force"), 0);
        assert_contains(listed("names-out", names[i]), "\"url\":\"renamed/");
        assert_int_equal(entries_in("names-out/renamed"), 1);
        assert_false(has("names-out/game", names[i]));
    }
}

TEST(a_player_that_is_not_built_is_named_with_its_command) {
    const char *game = small_game("unbuilt/source", "#808080", "");
    struct run run = run_tiltcast("pack", game, "--for", "windows", "--player",
                                  scratch_path("nowhere"), "-o", scratch_path("unbuilt/out"));
    assert_refused(run, "tools/ports/windows.sh", "unbuilt", 1);
    assert_status(run_tiltcast("pack", game, "-o", scratch_path("unbuilt/out")), 2);
    assert_status(run_tiltcast("pack", game, "--for", "web"), 2);
}

/* The one test of a real player. Only the game's own files are near it. */
TEST(the_linux_program_takes_commands_wherever_its_folder_goes) {
    if (!path_exists(build_path("tiltcast-data/players/linux/tiltcast"))) {
        skip();
    }
    const char *ghost = source_path("maps/examples/ghost");
    assert_status(run_tiltcast("pack", ghost, "--for", "linux", "-o", scratch_path("first")), 0);
    assert_true(tc_file_move(scratch_path("first"), scratch_path("a friend's/copy"), NULL));
    const char *program = scratch_path("a friend's/copy/the-last-lamp");
    const char *game = scratch_path("a friend's/copy/game/maps/examples/ghost");
    assert_status(run_program(program, "check", game), 0);
    const char *recording = scratch_copy(text_of("%s/house.demo", ghost),
                                         "a friend's/copy/game/maps/examples/ghost/house.demo");
    struct run run = run_program(program, "replay", recording);
    assert_status(run, 0);
    assert_contains(run.out, ", finished");

    const char *libraries = run_program("ldd", program).out;
    assert_contains(libraries, "copy/lib/libsndfile.so");
    assert_null(strstr(libraries, "liblua"));
    assert_contains(contents_of(scratch_path("a friend's/copy/README.txt"), NULL), "libX11.so");
    assert_true(has("a friend's/copy", "licences/LGPL-2.1.txt"));

    assert_true(tc_file_remove(text_of("%s/game.json", game)));
    run = run_words((const char *[]){program, NULL});
    assert_status(run, 1);
    assert_contains(run.err, "Unpack the whole folder");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_page_has_its_title_as_text_and_lists_what_can_wait),
        cmocka_unit_test(the_title_waits_only_for_its_own_level_and_each_level_for_its_own_files),
        cmocka_unit_test(the_voice_of_an_enemy_that_comes_later_can_wait),
        cmocka_unit_test(the_examples_pack_with_the_art_that_they_borrow),
        cmocka_unit_test(scripts_editions_and_other_editors_files_go_along),
        cmocka_unit_test(a_doom_level_looks_the_same_without_its_resources),
        cmocka_unit_test(a_file_from_outside_is_taken_only_when_asked),
        cmocka_unit_test(so_is_one_that_a_link_leads_to),
        cmocka_unit_test(nothing_is_replaced_unasked_and_the_makers_own_files_stay),
        cmocka_unit_test(a_zip_has_the_page_at_its_top_and_marks_a_program),
        cmocka_unit_test(awkward_names_are_changed_for_the_web_and_refused_for_windows),
        cmocka_unit_test(a_player_that_is_not_built_is_named_with_its_command),
        cmocka_unit_test(the_linux_program_takes_commands_wherever_its_folder_goes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
