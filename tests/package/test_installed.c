/* The installed program and library, after the whole prefix has been moved. */
#include <string.h>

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
    const char *program = installed("tiltcast");
    assert_status(run_program(program, "new", scratch_path("game")), 0);
    assert_status(run_program(program, "bench", "--scenes", "level-*", "--frames", "1"), 0);
    assert_status(run_program("rm", "-r", scratch_path("prefix/share/tiltcast/starter")), 0);
    assert_status(run_program(program, "new", scratch_path("other")), 1);
}

TEST(a_lone_copy_of_the_program_draws_a_map_that_needs_no_game) {
    const char *map = scratch_write_text("lone/room.json", "[\"####\", \"#>.#\", \"####\"]");
    const char *program = scratch_path("lone/tiltcast");
    assert_status(run_program("cp", installed("tiltcast"), program), 0);
    assert_status(run_program(program, "shot", map, "-o", scratch_path("lone/room.png")), 0);
    assert_status(run_program(program, "check", map), 0);
}

TEST(pkg_config_builds_the_example) {
    static const char script[] = "export PKG_CONFIG_PATH=${2%/*}; "
                                 "cc \"$0\" -o \"$1\" $(pkg-config --cflags --libs tiltcast)";
    assert_status(run_program("sh", "-c", script, source_path("docs/examples/draw.c"),
                              scratch_path("draw"), installed("tiltcast.pc")),
                  0);
    assert_example_draws(scratch_path("draw"));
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
    struct run names = run_program("nm", "--defined-only", "--extern-only", "--just-symbols",
                                   installed("libtiltcast.a"));
    assert_contains(names.out, "tc_render\n");
    for (const char *name = names.out; *name; name += strcspn(name, "\n") + 1) {
        assert_memory_equal(name, "tc_", 3);
    }
}

TEST(the_manual_prints_the_example_as_it_is) {
    assert_contains(contents_of(source_path("docs/library.md"), NULL),
                    contents_of(source_path("docs/examples/draw.c"), NULL));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_program_finds_its_own_data),
        cmocka_unit_test(a_lone_copy_of_the_program_draws_a_map_that_needs_no_game),
        cmocka_unit_test(pkg_config_builds_the_example),
        cmocka_unit_test(find_package_builds_the_example),
        cmocka_unit_test(fetch_content_builds_the_example),
        cmocka_unit_test(the_library_defines_only_tc_names),
        cmocka_unit_test(the_manual_prints_the_example_as_it_is),
    };
    return cmocka_run_group_tests(tests, install_and_move, NULL);
}
