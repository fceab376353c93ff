#include <signal.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include <tiltcast/files.h>

#include "refusals.h"
#include "support/run.h"
#include "support/testing.h"

enum { NOBODY = 65534 };

TEST(a_device_or_a_pipe_is_not_read) {
    assert_unreadable("/dev/zero", SIZE_MAX, "not a regular file");
    assert_int_equal(mkfifo(scratch_path("pipe"), S_IRWXU), 0);
    assert_unreadable(scratch_path("pipe"), SIZE_MAX, "not a regular file");
}

TEST(a_write_that_runs_out_of_room_leaves_only_the_old_file) {
    const char *path = scratch_write_text("full/kept", "old");
    struct rlimit before;
    assert_int_equal(getrlimit(RLIMIT_FSIZE, &before), 0);
    (void)signal(SIGXFSZ, SIG_IGN);
    assert_int_equal(setrlimit(RLIMIT_FSIZE, &(struct rlimit){4, before.rlim_max}), 0);
    tc_report report = {0};
    bool written = tc_file_write(path, "too long", 8, &report);
    assert_int_equal(setrlimit(RLIMIT_FSIZE, &before), 0);
    assert_false(written);
    assert_error(&report, path, "cannot write");
    assert_string_equal(contents_of(path, NULL), "old");
    assert_string_equal(run_program("ls", "-A", scratch_path("full")).out, "kept\n");
}

static void die(int signal_number) {
    (void)signal_number;
    (void)raise(SIGKILL);
}

/* A limit on the file's size stops the writer half way. Returns its process number. */
static int kill_a_writer_of(const char *path) {
    pid_t child = fork();
    if (child == 0) {
        (void)signal(SIGXFSZ, die);
        (void)setrlimit(RLIMIT_FSIZE, &(struct rlimit){4, 4});
        _exit(tc_file_write(path, "too long", 8, NULL));
    }
    int status = 0;
    assert_int_equal(waitpid(child, &status, 0), child);
    assert_true(WIFSIGNALED(status));
    return child;
}

TEST(what_a_killed_writer_leaves_is_removed_and_nothing_else) {
    const char *path = scratch_write_text("killed/a", "old");
    int gone = kill_a_writer_of(path);
    assert_string_equal(contents_of(path, NULL), "old");
    const char *own = scratch_write_text(text_of("killed/a.%d-1.tmp", gone), "");
    const char *other = scratch_write_text(text_of("killed/a.b.%d-0.tmp", gone), "");
    const char *running = text_of("a.%d-0.tmp", (int)getpid());
    scratch_write_text(text_of("killed/%s", running), "");
    scratch_write_text("killed/a.tmp", "");
    tc_file_remove_drafts(path);
    assert_false(path_exists(own));
    assert_true(path_exists(other));
    tc_file_remove_drafts(text_of("%s/", scratch_path("killed")));
    assert_string_equal(run_program("ls", "-A", scratch_path("killed")).out,
                        text_of("a\n%s\na.tmp\n", running));
}

/* Root may write anything, so it steps down for the attempt. */
TEST(a_file_without_permission_is_kept) {
    const char *path = scratch_write_text("locked", "old");
    assert_int_equal(chmod(path, S_IRUSR), 0);
    bool is_root = geteuid() == 0;
    if (is_root && seteuid(NOBODY) != 0) {
        skip();
    }
    tc_report report = {0};
    bool written = tc_file_write(path, "new", 3, &report);
    assert_true(!is_root || seteuid(0) == 0);
    assert_false(written);
    assert_error(&report, path, "Permission denied");
    assert_string_equal(contents_of(path, NULL), "old");
}

TEST(a_replaced_file_keeps_its_permissions_and_its_links) {
    const char *path = scratch_write_text("target", "old");
    const mode_t mode = S_IRUSR | S_IWUSR | S_IRGRP;
    assert_int_equal(chmod(path, mode), 0);
    assert_int_equal(symlink("target", scratch_path("link")), 0);
    assert_true(tc_file_write(scratch_path("link"), "new", 3, NULL));
    assert_string_equal(contents_of(path, NULL), "new");
    struct stat status;
    assert_int_equal(stat(path, &status), 0);
    assert_int_equal(status.st_mode & ~S_IFMT, mode);
}

static void assert_found(const char *given, const char *expected) {
    char *found = tc_path_find(text_of("%s/%s", scratch_path("."), given));
    assert_string_equal(found, text_of("%s/%s", scratch_path("."), expected));
    free(found);
}

TEST(a_file_is_found_in_another_letter_case_if_only_one_could_be_meant) {
    scratch_write_text("Art/UP.PNG", "");
    scratch_write_text("Art/Twin", "");
    scratch_write_text("Art/TWIN", "");
    assert_found("art/up.png", "Art/UP.PNG");
    assert_found("art/../ART//Up.png", "Art/../Art//UP.PNG");
    assert_found("art/TWIN", "Art/TWIN");
    assert_found("art/twin", "art/twin");
    assert_found("art/down.png", "art/down.png");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_device_or_a_pipe_is_not_read),
        cmocka_unit_test(a_write_that_runs_out_of_room_leaves_only_the_old_file),
        cmocka_unit_test(what_a_killed_writer_leaves_is_removed_and_nothing_else),
        cmocka_unit_test(a_file_without_permission_is_kept),
        cmocka_unit_test(a_replaced_file_keeps_its_permissions_and_its_links),
        cmocka_unit_test(a_file_is_found_in_another_letter_case_if_only_one_could_be_meant),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
