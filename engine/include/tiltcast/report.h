/* Problems found in a user's files. The engine never prints: it collects messages here. */
#ifndef TILTCAST_REPORT_H
#define TILTCAST_REPORT_H

#include <stdbool.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef enum tc_severity { TC_WARNING, TC_ERROR } tc_severity;

typedef struct tc_problem {
    tc_severity severity;
    char *text;     /* "FILE: PLACE: fault; cure", valid UTF-8 with no control characters */
    bool has_point; /* whether x and y say where in the level the problem lies */
    double x, y;
} tc_problem;

/* Start from {0} and end with tc_report_clear. The counts go on after the list is full. */
typedef struct tc_report {
    tc_problem *problems;
    int problem_count;
    int error_count;
    int warning_count;
} tc_report;

/* Adds a message. A null report drops it. */
void tc_report_add(tc_report *report, tc_severity severity, const char *format, ...)
    __attribute__((format(printf, 3, 4)));

/* Adds a message about a point of the level. */
void tc_report_add_at(tc_report *report, tc_severity severity, double x, double y,
                      const char *format, ...) __attribute__((format(printf, 5, 6)));

/* The text of the first error, or "" if there is none. */
const char *tc_report_first_error(const tc_report *report);

void tc_report_clear(tc_report *report);

#ifdef __cplusplus
}
#endif

#endif
