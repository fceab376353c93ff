#include "support/run.h"

#include "support/system.h"
#include "support/testing.h"

struct run run_words(const char *const *words) {
    const char *out = scratch_write_text("run.out", "");
    const char *err = scratch_write_text("run.err", "");
    int status = support_run(words, out, err);
    return (struct run){
        .status = status,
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
    if (!support_has_program(name)) {
        skip();
    }
}
