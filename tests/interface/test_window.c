/* The real program in a real window. */
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include <SDL2/SDL_version.h>
#include <tiltcast/files.h>

#include "desk.h"
#include "rig.h"
#include "support/run.h"
#include "support/testing.h"

static void await_window(void) {
    for (int tries = 0; run_program("xdotool", "search", "--onlyvisible", "--pid",
                                    text_of("%d", desk.program), "windowfocus")
                            .status != 0;) {
        be_patient(&tries);
    }
}

/* With no game's folder, it starts the shipped game. */
static void start_program(const char *folder) {
    desk.save_folder = scratch_path("home/tiltcast/saves/tiltcast");
    if (folder) {
        app *probe = rig_start("probe", rig_game(tc_path_file_name(folder)));
        desk.save_folder =
            scratch_path(text_of("home/tiltcast/saves/%s", tc_path_file_name(probe->saves.folder)));
        app_destroy(probe);
    }
    desk.program = folder ? spawn(build_path("tiltcast"), "play", folder, "--size", "640x360")
                          : spawn(build_path("tiltcast"));
    await_window();
}

TEST(new_game_move_fire_save_quit_and_load) {
    start_server();
    rig_game("game");
    start_program(scratch_path("game"));
    xdotool("key", "Return", "Return"); /* New game, Normal */
    move_turn_and_fire(await_save("auto"));
    xdotool("key", "Escape", "Down", "Return", "Return"); /* Save, Slot 1 */
    struct game_status saved = await_save("slot-1");
    xdotool("key", "Escape", "Up", "Return"); /* Quit */
    await_clean_exit();

    start_program(scratch_path("game"));
    xdotool("key", "Down", "Down", "Return", "Return"); /* Load, the latest */
    struct game_status loaded = quicksave();
    assert_near(loaded.eye.y, saved.eye.y, 0.3);
    assert_near(loaded.yaw, saved.yaw, 1e-9);
    assert_int_equal(loaded.inventory.ammunition[0], saved.inventory.ammunition[0]);
    assert_true(loaded.tally.ticks >= saved.tally.ticks);
}

TEST(with_no_arguments_the_shipped_game_starts) {
    start_server();
    start_program(NULL);
    xdotool("key", "Return", "Return");
    assert_int_equal(await_save("auto").level_number, 0);
    xdotool("key", "Escape", "Up", "Return");
    await_clean_exit();
}

TEST(a_hangup_keeps_the_recording_and_an_empty_data_home_is_the_usual_one) {
    start_server();
    setenv("XDG_DATA_HOME", "", 1);
    setenv("HOME", scratch_path("user"), 1);
    (void)signal(SIGHUP, SIG_DFL);
    rig_game("hangup");
    const char *tape = scratch_path("hangup/run.demo");
    desk.program = spawn(build_path("tiltcast"), "play", scratch_path("hangup/first.json"),
                         "--record", tape, "--size", "320x200");
    await_window();
    kill(desk.program, SIGHUP);
    await_clean_exit();
    assert_status(run_tiltcast("replay", tape), 0);
    assert_contains(run_program("find", scratch_path("user/.local/share/tiltcast")).out,
                    "auto.save");
}

/* "Position: X,Y (screen: 0)\n  Geometry: WxH", once it has or lacks a text. */
static const char *await_geometry(const char *text, bool wanted) {
    for (int tries = 0;; be_patient(&tries)) {
        struct run run = run_program("xdotool", "getactivewindow", "getwindowgeometry");
        const char *geometry = strstr(run.out, "Position");
        if (geometry && (strstr(geometry, text) != NULL) == wanted) {
            return geometry;
        }
    }
}

/* Keys are lost while a window changes. A screenshot shows that they arrive again. */
static void await_keys(void) {
    const char *folder = scratch_path("home/tiltcast/screenshots");
    const char *before = run_program("ls", folder).out;
    for (int tries = 0; strcmp(run_program("ls", folder).out, before) == 0; be_patient(&tries)) {
        xdotool("key", "F12");
    }
}

/* It takes a new window. */
static void switch_vsync(void) {
    const char *old = run_program("xdotool", "getactivewindow").out;
    xdotool("key", "Return");
    for (int tries = 0;; be_patient(&tries)) {
        struct run now = run_program("xdotool", "getactivewindow");
        if (now.status == 0 && strcmp(now.out, old) != 0) {
            break;
        }
    }
    await_keys();
}

static void start_manager(void) {
    program_or_skip("openbox");
    program_or_skip("xprop");
    const char *ready = scratch_path("manager-ready");
    desk.manager = spawn("openbox", "--startup", text_of("touch '%s'", ready));
    for (int tries = 0; !path_exists(ready);) {
        be_patient(&tries);
    }
}

TEST(vsync_leaves_the_window_its_place_and_its_size) {
    start_server();
    start_manager();
    setenv("SDL_RENDER_DRIVER", "software", 1);
    start_program(scratch_path("vsync"));
    const char *geometry = await_geometry("640x360", true);
    const char *window = run_program("xdotool", "getactivewindow").out;
    assert_contains(run_program("xprop", "-id", window, "_NET_WM_BYPASS_COMPOSITOR").out, ":  n");
    xdotool("key", "Down", "Return", "Return", "Down"); /* Options, Display, to Vsync */
    switch_vsync();
    assert_string_equal(await_geometry("640x360", true), geometry);
    xdotool("key", "alt+Return");
    await_geometry("800x600", true);
    await_keys();
    switch_vsync();
    await_geometry("800x600", true);
    xdotool("key", "alt+Return");
    const char *restored = await_geometry("800x600", false);
    assert_contains(restored, "640x360");
    if (SDL_VERSION_ATLEAST(2, 26, 0)) { /* 2.0.22 brings a new window back one title bar lower */
        assert_string_equal(restored, geometry);
    }
}

TEST(with_no_display_it_says_so) {
    unsetenv("DISPLAY");
    unsetenv("WAYLAND_DISPLAY");
    setenv("SDL_VIDEODRIVER", "x11", 1);
    setenv("XDG_DATA_HOME", scratch_path("home"), 1);
    struct run run = run_tiltcast("play", rig_game("unseen").game_path);
    assert_status(run, 1);
    assert_contains(run.err, "cannot open a window");
}

TEST(bench_times_frames_in_a_window) {
    start_server();
    for (int vsync = 0; vsync <= 1; vsync++) {
        struct run run = run_tiltcast("bench", vsync ? "--vsync" : "--window", "--size", "400x300",
                                      "--frames", "2", "--scenes", "screen-flight-cockpit");
        assert_status(run, 0);
        assert_contains(run.out, "400x300");
        assert_contains(run.out, "screen-flight-cockpit");
    }
    assert_status(run_tiltcast("bench", "--window", "--scenes", "grid"), 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_teardown(new_game_move_fire_save_quit_and_load, stop_all),
        cmocka_unit_test_teardown(with_no_arguments_the_shipped_game_starts, stop_all),
        cmocka_unit_test_teardown(
            a_hangup_keeps_the_recording_and_an_empty_data_home_is_the_usual_one, stop_all),
        cmocka_unit_test_teardown(vsync_leaves_the_window_its_place_and_its_size, stop_all),
        cmocka_unit_test_teardown(bench_times_frames_in_a_window, stop_all),
        cmocka_unit_test(with_no_display_it_says_so),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
