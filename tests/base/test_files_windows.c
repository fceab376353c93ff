#include <stdlib.h>

#define WIN32_LEAN_AND_MEAN
#include <windows.h>

#include <tiltcast/files.h>

#include "refusals.h"
#include "support/scratch.h"
#include "support/testing.h"

static void count_file(const char *path, void *count) {
    (void)path;
    ++*(int *)count;
}

static int files_in(const char *folder) {
    int count = 0;
    tc_folder_visit(scratch_path(folder), count_file, &count);
    return count;
}

TEST(a_device_is_written_to_but_not_read) {
    assert_unreadable("NUL", SIZE_MAX, "not a regular file");
    assert_true(tc_file_write("NUL", "gone", 4, NULL));
}

TEST(a_file_that_another_program_holds_stays_whole_until_it_is_let_go) {
    const char *path = scratch_write_text("held/kept", "old");
    HANDLE holder = CreateFileA(path, GENERIC_READ, FILE_SHARE_READ, NULL, OPEN_EXISTING, 0, NULL);
    assert_ptr_not_equal(holder, INVALID_HANDLE_VALUE);
    tc_report report = {0};
    assert_false(tc_file_write(path, "new", 3, &report));
    assert_error(&report, path, "cannot write");
    assert_string_equal(contents_of(path, NULL), "old");
    assert_int_equal(files_in("held"), 1);

    CloseHandle(holder);
    assert_true(tc_file_write(path, "new", 3, NULL));
    assert_string_equal(contents_of(path, NULL), "new");
    assert_int_equal(files_in("held"), 1);
}

static DWORD killed_process(void) {
    char command[] = "cmd";
    STARTUPINFOA start = {.cb = sizeof start};
    PROCESS_INFORMATION child;
    assert_true(CreateProcessA(NULL, command, NULL, NULL, FALSE,
                               CREATE_SUSPENDED | DETACHED_PROCESS, NULL, NULL, &start, &child));
    assert_true(TerminateProcess(child.hProcess, EXIT_FAILURE));
    WaitForSingleObject(child.hProcess, INFINITE);
    CloseHandle(child.hThread); /* the other stays open, so that its number is not given again */
    return child.dwProcessId;
}

TEST(the_draft_of_a_killed_program_is_removed_but_not_that_of_a_running_one) {
    const char *path = scratch_write_text("killed/a", "old");
    const char *left = scratch_write_text(text_of("killed/a.%lu-0.tmp", killed_process()), "");
    const char *running =
        scratch_write_text(text_of("killed/a.%lu-0.tmp", GetCurrentProcessId()), "");
    tc_file_remove_drafts(path);
    assert_false(path_exists(left));
    assert_true(path_exists(running));
    assert_string_equal(contents_of(path, NULL), "old");
}

TEST(a_path_may_have_either_slash_and_any_letter_case) {
    const char *path = scratch_write_text("Art/Карта", "");
    assert_true(tc_file_is_same(path, text_of("%s\\..\\ART\\карта", scratch_path("Art"))));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_device_is_written_to_but_not_read),
        cmocka_unit_test(a_file_that_another_program_holds_stays_whole_until_it_is_let_go),
        cmocka_unit_test(the_draft_of_a_killed_program_is_removed_but_not_that_of_a_running_one),
        cmocka_unit_test(a_path_may_have_either_slash_and_any_letter_case),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
