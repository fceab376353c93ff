/* What the tests' support needs of each system. */
#ifndef SUPPORT_SYSTEM_H
#define SUPPORT_SYSTEM_H

#include <stdbool.h>

/* The path of the device that takes everything and gives nothing. */
extern const char SUPPORT_NULL_DEVICE[];

/* Makes an empty folder among the temporary ones. */
const char *support_new_folder(void);
bool support_link(const char *target, const char *path);
/* Runs a program with no input, and its two outputs going to files. Returns its status. */
int support_run(const char *const *words, const char *out, const char *err);
bool support_has_program(const char *name);

#endif
