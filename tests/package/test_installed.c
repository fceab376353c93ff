/* The installed program and library, after the whole prefix has been moved. */
#include <string.h>

#include <tiltcast/files.h>

#include "reference/studio.h"
#include "support/run.h"
#include "support/testing.h"

static int install_and_move(void **state) {
    (void)state;
    assert_status(
        run_program("cmake", "--install", build_path(""), "--prefix", scratch_path("first")), 0);
    assert_status(run_program("mv", scratch_path("first"), scratch_path("prefix")), 0);
    return 0;
}

static const char *installed(const char *name) {
    const char *found =
        run_program("find", scratch_path("prefix"), "-type", "f", "-name", name).out;
    return text_of("%.*s", (int)strcspn(found, "\n"), found);
}

/* The example must give the picture that the program does. */
static void assert_example_draws(const char *example) {
    const char *map = scratch_write_text("room.json", "[\"#####\", \"#>..#\", \"#####\"]");
    const char *ours = scratch_path("example.png");
    const char *theirs = scratch_path("shot.png");
    assert_status(run_program(example, map, ours), 0);
    assert_status(run_tiltcast("shot", map, "--size", "640x360", "--camera", "1.5,1.5,0.5,0,0,10",
                               "-o", theirs),
                  0);
    assert_status(run_program("cmp", ours, theirs), 0);
}

static void assert_project_draws(const char *folder, const char *lines) {
    scratch_write_text(text_of("%s/CMakeLists.txt", folder),
                       text_of("cmake_minimum_required(VERSION 3.20)\nproject(user C)\n%s\n"
                               "add_executable(draw \"%s\")\n"
                               "target_link_libraries(draw PRIVATE tiltcast::tiltcast)\n",
                               lines, source_path("docs/examples/draw.c")));
    const char *build = scratch_path(text_of("%s/build", folder));
    assert_status(run_program("cmake", "-S", scratch_path(folder), "-B", build,
                              text_of("-DCMAKE_PREFIX_PATH=%s", scratch_path("prefix"))),
                  0);
    assert_status(run_program("cmake", "--build", build), 0);
    assert_example_draws(text_of("%s/draw", build));
}

TEST(the_program_finds_its_own_data) {
    const char *program = scratch_path("prefix/bin/tiltcast");
    assert_status(run_program(program, "new", scratch_path("game")), 0);
    assert_status(run_program(program, "bench", "--scenes", "level-*", "--frames", "1"), 0);
    assert_status(run_program("rm", "-r", scratch_path("prefix/share/tiltcast/starter")), 0);
    assert_status(run_program(program, "new", scratch_path("other")), 1);
}

TEST(a_lone_copy_of_the_program_draws_a_map_that_needs_no_game) {
    const char *map = scratch_write_text("lone/room.json", "[\"####\", \"#>.#\", \"####\"]");
    const char *program = scratch_path("lone/tiltcast");
    assert_status(run_program("cp", scratch_path("prefix/bin/tiltcast"), program), 0);
    assert_status(run_program(program, "shot", map, "-o", scratch_path("lone/room.png")), 0);
    assert_status(run_program(program, "check", map), 0);
}

/* Returns the path of the program. */
static const char *built_with(const char *compiler, const char *source) {
    static const char script[] = "export PKG_CONFIG_PATH=${2%/*}; "
                                 "$3 \"$0\" -o \"$1\" $(pkg-config --cflags --libs tiltcast)";
    const char *program = scratch_path(text_of("built/%s.out", tc_path_file_name(source)));
    assert_status(
        run_program("sh", "-c", script, source, program, installed("tiltcast.pc"), compiler), 0);
    return program;
}

TEST(pkg_config_builds_the_examples) {
    assert_example_draws(built_with("cc", source_path("docs/examples/draw.c")));
    struct run run = run_program(built_with("cc", source_path("docs/examples/build.c")));
    assert_status(run, 0);
    assert_contains(run.out, "a solid at x = 2\nthe flag at x = 4.5\na solid at x = 1\n{");
    assert_contains(run.out, "\".#D..#\"");
}

static void assert_draws_something(const char *path) {
    tc_picture picture;
    assert_true(tc_picture_load(path, &picture, NULL));
    int count = picture.width * picture.height;
    assert_between(count_colour(&picture, picture.pixels[0]), 1, count / 2.0);
    tc_picture_free(&picture);
}

/* The checksum is of the programs in the manual of version 0.1.0. Before one is edited there, it
 * must be copied for this test. */
TEST(the_released_examples_build_and_run) {
    const char *folder = source_path("docs/examples");
    const char *sum = "cd \"$0\" && cat draw.c flat.c objects.c | cksum";
    assert_string_equal(run_program("sh", "-c", sum, folder).out, "599048538 6928\n");
    const char *picture = scratch_path("released.png");
    assert_example_draws(built_with("cc", text_of("%s/draw.c", folder)));
    assert_status(run_program(built_with("cc", text_of("%s/objects.c", folder)), picture), 0);
    assert_draws_something(picture);
    assert_status(run_program(built_with("cc", text_of("%s/flat.c", folder)),
                              source_path("maps/first-release/halls.json"),
                              source_path("maps/first-release/game.json"), picture),
                  0);
    assert_draws_something(picture);
}

static const char *library_names(void) {
    return run_program("nm", "--defined-only", "--extern-only", "--just-symbols",
                       installed("libtiltcast.a"))
        .out;
}

static void include_header(const char *path, void *includes) {
    const char *line = text_of("#include <tiltcast/%s>\n", tc_path_file_name(path));
    assert_status(run_program("c++", "-std=c++11", "-Wall", "-Wextra", "-Wpedantic", "-Werror",
                              "-fsyntax-only", "-I", source_path("engine/include"),
                              scratch_write_text("alone.cpp", line)),
                  0);
    *(const char **)includes = text_of("%s%s", *(const char **)includes, line);
}

/* Each header must stand alone, and a program that takes the address of every function must link.
 */
TEST(the_headers_work_from_cpp) {
    program_or_skip("c++");
    const char *text = "";
    tc_folder_visit(scratch_path("prefix/include/tiltcast"), include_header, (void *)&text);
    text = text_of("%svoid *volatile functions[] = {\n", text);
    for (const char *name = library_names(); *name; name += strcspn(name, "\n") + 1) {
        text = text_of("%s(void *)&%.*s,\n", text, (int)strcspn(name, "\n"), name);
    }
    text =
        text_of("%s};\n"
                "int main() {\n"
                "    tc_map map = {};\n"
                "    tc_map_thing thing = {};\n"
                "    thing.kind = \"guard\";\n"
                "    TC_MAP_ADD(&map, map.things, thing);\n"
                "    tc_level *level = tc_level_create(tc_world_compile(&map, nullptr, nullptr));\n"
                "    return tc_level_pick(level, {-1, 0, 0.3}, {1, 0, 0.3}, TC_TRACE_SHOT).thing;\n"
                "}\n",
                text);
    assert_status(run_program(built_with("c++ -std=c++11", scratch_write_text("all.cpp", text))),
                  0);
}

TEST(find_package_builds_the_example) {
    assert_project_draws("found", "find_package(tiltcast 0.1 REQUIRED)");
}

TEST(fetch_content_builds_the_example) {
    assert_project_draws("fetched", text_of("include(FetchContent)\n"
                                            "FetchContent_Declare(tiltcast SOURCE_DIR \"%s\")\n"
                                            "FetchContent_MakeAvailable(tiltcast)",
                                            source_path("")));
}

TEST(the_library_defines_only_tc_names) {
    const char *names = library_names();
    assert_contains(names, "tc_render\n");
    for (const char *name = names; *name; name += strcspn(name, "\n") + 1) {
        assert_memory_equal(name, "tc_", 3);
    }
}

TEST(the_manual_prints_the_example_as_it_is) {
    assert_contains(contents_of(source_path("docs/library.md"), NULL),
                    contents_of(source_path("docs/examples/build.c"), NULL));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_program_finds_its_own_data),
        cmocka_unit_test(a_lone_copy_of_the_program_draws_a_map_that_needs_no_game),
        cmocka_unit_test(pkg_config_builds_the_examples),
        cmocka_unit_test(the_released_examples_build_and_run),
        cmocka_unit_test(the_headers_work_from_cpp),
        cmocka_unit_test(find_package_builds_the_example),
        cmocka_unit_test(fetch_content_builds_the_example),
        cmocka_unit_test(the_library_defines_only_tc_names),
        cmocka_unit_test(the_manual_prints_the_example_as_it_is),
    };
    return cmocka_run_group_tests(tests, install_and_move, NULL);
}
