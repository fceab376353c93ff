/* Running other programs from a test. */
#ifndef SUPPORT_RUN_H
#define SUPPORT_RUN_H

#include "support/scratch.h"

struct run {
    int status;      /* the exit status, or 128 plus the number of the signal that ended it */
    const char *out; /* both last until the test program ends */
    const char *err;
};

/* `words` ends with a null pointer. The first is looked up in PATH. */
struct run run_words(const char *const *words);

#define run_program(...) run_words((const char *const[]){__VA_ARGS__, NULL})
#define run_tiltcast(...) run_program(program_path("tiltcast"), __VA_ARGS__)

/* Shows the program's messages when the status is not the one expected. */
#define assert_status(run, expected) check_status(run, expected, __FILE__, __LINE__)
void check_status(struct run run, int expected, const char *file, int line);

/* Skips the test unless a program is in PATH. */
void program_or_skip(const char *name);

#endif
