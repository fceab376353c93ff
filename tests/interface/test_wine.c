/* The program for Windows, under Wine. tools/ports/test-windows.sh builds it and names the Wine
 * folder. Everything is on a drive of its own, in folders with spaces and two alphabets. */
#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include <tiltcast/files.h>

#include "desk.h"
#include "rules/saves/save.h"
#include "support/quotes.h"
#include "support/testing.h"

#define FOLDER "мои игры 遊"
#define TITLE "Тихая бухта"
#define PLAYER source_path("build-windows/tiltcast.exe")

static const char *here(const char *name) {
    return scratch_path(text_of("drive/" FOLDER "/%s", name));
}

static const char *there(const char *name) {
    return text_of("G:\\" FOLDER "\\%s", name);
}

static const char *in_wine(const char *relative) {
    const char *folder = getenv("WINEPREFIX");
    assert_non_null(folder);
    return text_of("%s/%s", folder, relative);
}

static const char *data_folder(void) {
    const char *user = run_program("id", "-un").out;
    return in_wine(
        text_of("drive_c/users/%.*s/AppData/Roaming/tiltcast", (int)strcspn(user, "\n"), user));
}

static void replace_text(const char *path, const char *old, const char *new) {
    const char *text = contents_of(path, NULL);
    const char *found = strstr(text, double_quoted(old));
    assert_non_null(found);
    text = text_of("%.*s%s%s", (int)(found - text), text, double_quoted(new), found + strlen(old));
    assert_true(tc_file_write(path, text, strlen(text), NULL));
}

/* The Windows program makes the starter game. Its riveter gets ammunition, so that shots count. */
static int set_up(void **state) {
    (void)state;
    start_server();
    unsetenv("SDL_VIDEODRIVER");
    (void)here("");
    (void)tc_file_remove(in_wine("dosdevices/g:"));
    assert_int_equal(symlink(scratch_path("drive"), in_wine("dosdevices/g:")), 0);
    assert_status(run_program("wine", PLAYER, "new", there("game")), 0);
    desk.game_path = here("game/game.json");
    replace_text(desk.game_path, "'title': 'Riveter'",
                 "'title': 'Riveter', 'ammunition': 'rivets'");
    replace_text(desk.game_path, "'weapons'", "'ammunition': {'rivets': {'start': 50}}, 'weapons'");
    replace_text(desk.game_path, "'title': 'My game'", "'title': '" TITLE "'");
    return 0;
}

static int tear_down(void **state) {
    (void)run_program("wineserver", "--kill");
    (void)tc_file_remove(in_wine("dosdevices/g:"));
    return stop_all(state);
}

static void await_window(const char *title) {
    for (int tries = 0;
         run_program("xdotool", "search", "--onlyvisible", "--name", title, "windowfocus")
             .status;) {
        be_patient(&tries);
    }
}

static void take_screenshot(const char *name) {
    const char *folder = source_path("build-windows/screenshots");
    assert_true(tc_folder_create(folder, NULL));
    assert_status(run_program("sh", "-c", "xwd -root | xwdtopnm | pnmtopng >\"$0\"",
                              text_of("%s/%s.png", folder, name)),
                  0);
}

static void note_save_folder(const char *path, void *context) {
    (void)context;
    desk.save_folder = text_of("%s", path);
}

static void forget_saves(void) {
    assert_status(run_program("rm", "-rf", data_folder()), 0);
    desk.save_folder = NULL;
}

static struct game_status begin_a_new_game(void) {
    xdotool("key", "Return", "Return"); /* New game, Normal */
    for (int tries = 0; !desk.save_folder; be_patient(&tries)) {
        tc_folder_visit(text_of("%s/saves", data_folder()), note_save_folder, NULL);
    }
    return await_save("auto");
}

static void quit(void) {
    xdotool("key", "Escape", "Up", "Return");
    await_clean_exit();
}

static void start_packed_game(void) {
    desk.program = spawn("wine", there("packed\\" TITLE ".exe"), "--size", "800x600");
    await_window(TITLE);
}

TEST(a_packed_game_is_played_saved_quit_and_continued) {
    assert_status(run_tiltcast("pack", here("game"), "--for", "windows", "-o", here("packed")), 0);
    forget_saves();
    start_packed_game();
    move_turn_and_fire(begin_a_new_game());
    take_screenshot("playing");
    xdotool("key", "Escape", "Down", "Return", "Return"); /* Save, Slot 1 */
    struct game_status saved = await_save("slot-1");
    quit();
    assert_null(strstr(run_program("ls", desk.save_folder).out, ".tmp"));

    start_packed_game();
    xdotool("key", "Return"); /* Continue */
    struct game_status loaded = quicksave();
    take_screenshot("continued");
    assert_near(loaded.eye.y, saved.eye.y, 0.3);
    assert_near(loaded.yaw, saved.yaw, 1e-9);
    assert_int_equal(loaded.inventory.ammunition[0], saved.inventory.ammunition[0]);
    assert_true(loaded.tally.ticks >= saved.tally.ticks);
    quit();
}

static void await_level_named(const char *name) {
    struct save_summary summary = {0};
    for (int tries = 0; strcmp(summary.level_name, name) != 0; be_patient(&tries)) {
        (void)tc_file_remove(text_of("%s/quick.save", desk.save_folder));
        xdotool("key", "F5");
        while (!save_describe(text_of("%s/quick.save", desk.save_folder), &summary, NULL, NULL)) {
            be_patient(&tries);
        }
    }
}

/* The edits keep the file's size, and may fall within one second. */
TEST(a_map_that_is_saved_is_reloaded) {
    forget_saves();
    desk.program = spawn("wine", PLAYER, "play", there("game"), "--size", "800x600");
    await_window(TITLE);
    begin_a_new_game();
    replace_text(here("game/first.json"), "First level", "Other level");
    await_level_named("Other level");
    replace_text(here("game/first.json"), "Other level", "Third level");
    await_level_named("Third level");
    quit();
}

TEST(the_program_asks_for_no_console_and_only_for_the_libraries_of_windows) {
    static const char OWN[] = " advapi32 gdi32 imm32 kernel32 msvcrt ole32 oleaut32 setupapi "
                              "shell32 shlwapi user32 version winmm ";
    static const char LABEL[] = "DLL Name: ";
    const char *header = run_program("x86_64-w64-mingw32-objdump", "-p", PLAYER).out;
    assert_contains(header, "(Windows GUI)");
    assert_contains(header, LABEL);
    for (const char *name = strstr(header, LABEL); name; name = strstr(name, LABEL)) {
        name += strlen(LABEL);
        struct text word = {0};
        for (; *name && *name != '.'; name++) {
            text_add(&word, "%c", tolower(*name));
        }
        assert_contains(OWN, text_of(" %s ", word.bytes));
    }
}

/* `script` is the terminal. */
TEST(a_command_prints_in_a_terminal) {
    const char *command = text_of("wine cmd /c '%s' check 'G:\\нет.json'", PLAYER);
    struct run run = run_program("script", "--quiet", "--command", command, "/dev/null");
    assert_contains(run.out, "G:\\нет.json:");
}

/* Like Explorer, wscript has no console and passes on no outputs. */
TEST(with_no_terminal_a_failure_is_shown_in_a_box) {
    scratch_copy(PLAYER, "drive/alone.exe");
    scratch_write_text("drive/click.vbs",
                       "CreateObject(\"WScript.Shell\").Run \"G:\\alone.exe play none.json\"\n");
    desk.program = spawn("wine", "wscript", "G:\\click.vbs");
    await_window("The game cannot run");
    take_screenshot("failure");
    xdotool("key", "Return");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_packed_game_is_played_saved_quit_and_continued),
        cmocka_unit_test(a_map_that_is_saved_is_reloaded),
        cmocka_unit_test(the_program_asks_for_no_console_and_only_for_the_libraries_of_windows),
        cmocka_unit_test(a_command_prints_in_a_terminal),
        cmocka_unit_test(with_no_terminal_a_failure_is_shown_in_a_box),
    };
    return cmocka_run_group_tests(tests, set_up, tear_down);
}
