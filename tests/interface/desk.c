#include "desk.h"

#include <signal.h>
#include <spawn.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

#include "platform/platform.h"
#include "rules/saves/save.h"
#include "support/testing.h"

extern char **environ;

enum { PATIENCE = 1200 }; /* tries, a twentieth of a second apart */

struct desk desk;

pid_t spawn_words(const char *const *words) {
    pid_t child = 0;
    assert_int_equal(posix_spawnp(&child, words[0], NULL, NULL, (char *const *)words, environ), 0);
    return child;
}

void be_patient(int *tries) {
    assert_true(++*tries < PATIENCE);
    platform_sleep(0.05);
}

void start_server(void) {
    program_or_skip("Xvfb");
    program_or_skip("xdotool");
    int ends[2];
    assert_int_equal(pipe(ends), 0);
    desk.server = spawn("Xvfb", "-displayfd", text_of("%d", ends[1]), "-screen", "0", "800x600x24",
                        "-noreset", "-nolisten", "tcp");
    close(ends[1]);
    FILE *answer = fdopen(ends[0], "r");
    char number[16];
    assert_non_null(fgets(number, sizeof number, answer));
    fclose(answer);
    setenv("DISPLAY", text_of(":%ld", strtol(number, NULL, 10)), 1);
    setenv("SDL_VIDEODRIVER", "x11", 1);
    setenv("SDL_AUDIODRIVER", "dummy", 1);
    setenv("XDG_DATA_HOME", scratch_path("home"), 1);
}

static void stop(pid_t *child, int signal_number) {
    if (*child > 0) {
        kill(*child, signal_number);
        waitpid(*child, NULL, 0);
        *child = 0;
    }
}

int stop_all(void **state) {
    (void)state;
    stop(&desk.program, SIGKILL);
    stop(&desk.manager, SIGKILL);
    stop(&desk.server, SIGTERM);
    return 0;
}

void await_clean_exit(void) {
    int status = -1;
    for (int tries = 0; waitpid(desk.program, &status, WNOHANG) == 0;) {
        be_patient(&tries);
    }
    desk.program = 0;
    assert_int_equal(status, 0);
}

struct game_status await_save(const char *slot) {
    const char *path = text_of("%s/%s.save", desk.save_folder, slot);
    for (int tries = 0; !path_exists(path);) {
        be_patient(&tries);
    }
    tc_report report = {0};
    const struct game_library library = {.shipped_game = source_path("maps/game.json")};
    const struct game_home home = {.game_path = desk.game_path};
    struct game *saved = desk.game_path ? save_load_at(&library, &home, path, &report)
                                        : save_load(&library, path, &report);
    assert_string_equal(tc_report_first_error(&report), "");
    tc_report_clear(&report);
    assert_non_null(saved);
    struct game_status status = game_status_of(saved);
    game_destroy(saved);
    return status;
}

struct game_status quicksave(void) {
    unlink(text_of("%s/quick.save", desk.save_folder));
    xdotool("key", "F5");
    return await_save("quick");
}

void move_turn_and_fire(struct game_status start) {
    int tries = 0;
    xdotool("keydown", "d");
    while (quicksave().eye.y < start.eye.y + 1) {
        be_patient(&tries);
    }
    xdotool("keyup", "d");
    while (quicksave().yaw < start.yaw + 5) {
        xdotool("mousemove_relative", "40", "0");
        be_patient(&tries);
    }
    xdotool("mousedown", "1");
    while (quicksave().inventory.ammunition[0] == start.inventory.ammunition[0]) {
        be_patient(&tries);
    }
    xdotool("mouseup", "1");
}
