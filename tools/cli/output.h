/* What commands print: messages on standard error, results on standard output. */
#ifndef CLI_OUTPUT_H
#define CLI_OUTPUT_H

#include <stdarg.h>

#include <cjson/cJSON.h>
#include <tiltcast/report.h>

/* Prints every problem and clears the report. Returns STATUS_FAILED if any was an error. */
int print_report(tc_report *report);

/* One error, made safe for a terminal. print_failure returns STATUS_FAILED. */
void print_message(const char *format, va_list values) __attribute__((format(printf, 1, 0)));
int print_failure(const char *format, ...) __attribute__((format(printf, 1, 2)));

/* Prints a command's --json result, and deletes it. */
void print_json(cJSON *object);

/* Adds the texts of the report's problems of one severity to an object, as a list. */
void json_add_problems(cJSON *object, const char *key, const tc_report *report,
                       tc_severity severity);

#endif
