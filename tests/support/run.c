#define _GNU_SOURCE
#include "support/run.h"

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include "support/testing.h"

enum { SIGNAL_STATUS = 128 };

struct run run_words(const char *const *words) {
    const char *out = scratch_write_text("run.out", "");
    const char *err = scratch_write_text("run.err", "");
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_addopen(&actions, STDIN_FILENO, "/dev/null", O_RDONLY, 0);
    posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, out, O_WRONLY, 0);
    posix_spawn_file_actions_addopen(&actions, STDERR_FILENO, err, O_WRONLY, 0);
    pid_t child = 0;
    int error = posix_spawnp(&child, words[0], &actions, NULL, (char *const *)words, environ);
    posix_spawn_file_actions_destroy(&actions);
    if (error) {
        fail_msg("cannot run %s", words[0]);
    }
    int status = 0;
    assert_int_equal(waitpid(child, &status, 0), child);
    return (struct run){
        .status = WIFEXITED(status) ? WEXITSTATUS(status) : SIGNAL_STATUS + WTERMSIG(status),
        .out = contents_of(out, NULL),
        .err = contents_of(err, NULL),
    };
}

void check_status(struct run run, int expected, const char *file, int line) {
    if (run.status != expected) {
        print_error("exit status %d, not %d:\n%s\n", run.status, expected, run.err);
        _fail(file, line);
    }
}

void program_or_skip(const char *name) {
    if (run_program("sh", "-c", "command -v \"$0\"", name).status != 0) {
        skip();
    }
}
