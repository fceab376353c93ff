#ifndef TESTS_BASE_REFUSALS_H
#define TESTS_BASE_REFUSALS_H

#include <stddef.h>

#include <tiltcast/report.h>

/* The first error names the path and the cause. It clears the report. */
void assert_error(tc_report *report, const char *path, const char *cause);
void assert_unreadable(const char *path, size_t limit, const char *cause);

#endif
