#include <tiltcast/report.h>

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/report_room.h"
#include "base/text.h"

enum { MAX_TEXT = 2048 };

__attribute__((format(printf, 3, 0))) static void add(tc_report *report, tc_problem problem,
                                                      const char *format, va_list arguments) {
    if (!report) {
        return;
    }
    int *count = problem.severity == TC_ERROR ? &report->error_count : &report->warning_count;
    if (++*count > MAX_LISTED) {
        return;
    }
    if (!report->problems) {
        report->problems = calloc(MAX_LISTED, 2 * sizeof *report->problems);
    }
    char text[MAX_TEXT];
    (void)vsnprintf(text, sizeof text, format, arguments);
    text_make_printable(text);
    problem.text = report->problems ? strdup(text) : NULL;
    if (problem.text) {
        report->problems[report->problem_count++] = problem;
    }
}

void tc_report_add(tc_report *report, tc_severity severity, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    add(report, (tc_problem){.severity = severity}, format, arguments);
    va_end(arguments);
}

void tc_report_add_at(tc_report *report, tc_severity severity, double x, double y,
                      const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    add(report, (tc_problem){.severity = severity, .has_point = true, .x = x, .y = y}, format,
        arguments);
    va_end(arguments);
}

const char *tc_report_first_error(const tc_report *report) {
    for (int i = 0; report && i < report->problem_count; i++) {
        if (report->problems[i].severity == TC_ERROR) {
            return report->problems[i].text;
        }
    }
    return "";
}

void tc_report_clear(tc_report *report) {
    if (!report) {
        return;
    }
    for (int i = 0; i < report->problem_count; i++) {
        free(report->problems[i].text);
    }
    free(report->problems);
    *report = (tc_report){0};
}
