/* Linux and Node. Under Node only the shell can start another program. */
#include "support/system.h"

#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

#include <tiltcast/files.h>

#include "support/run.h"

enum { SIGNAL_STATUS = 128 };

const char SUPPORT_NULL_DEVICE[] = "/dev/null";

const char *support_new_folder(void) {
    return mkdtemp((char *)text_of("%s/tiltcast-test-XXXXXX", P_tmpdir));
}

bool support_link(const char *target, const char *path) {
    return symlink(target, path) == 0;
}

static void add_word(struct text *command, const char *before, const char *word) {
    text_add(command, "%s'", before);
    for (; *word; word++) {
        text_add(command, *word == '\'' ? "'\\'%c" : "%c", *word);
    }
    text_add(command, "'");
}

int support_run(const char *const *words, const char *out, const char *err) {
    struct text command = {0};
    text_add(&command, "exec%s", tc_path_has_suffix(words[0], ".js") ? " node" : "");
    for (; *words; words++) {
        add_word(&command, " ", *words);
    }
    add_word(&command, " </dev/null >", out);
    add_word(&command, " 2>", err);
    int status = system(command.bytes); /* NOLINT(cert-env33-c): every word is quoted */
    return WIFEXITED(status) ? WEXITSTATUS(status) : SIGNAL_STATUS + WTERMSIG(status);
}

bool support_has_program(const char *name) {
    return run_program("sh", "-c", "command -v \"$0\"", name).status == 0;
}
