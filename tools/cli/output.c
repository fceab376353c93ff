#include "cli/output.h"

#include <stdio.h>

#include "cli/commands.h"

enum { MAX_MESSAGE = 4096 };

int print_report(tc_report *report) {
    (void)fflush(stdout); /* so that the two outputs keep their order */
    for (int i = 0; i < report->problem_count; i++) {
        const tc_problem *problem = &report->problems[i];
        fprintf(stderr, "%s: %s\n", problem->severity == TC_ERROR ? "error" : "warning",
                problem->text);
    }
    int unlisted = report->error_count + report->warning_count - report->problem_count;
    if (unlisted > 0) {
        fprintf(stderr, "and %d more\n", unlisted);
    }
    (void)fflush(stderr);
    int status = report->error_count > 0 ? STATUS_FAILED : STATUS_DONE;
    tc_report_clear(report);
    return status;
}

void print_message(const char *format, va_list values) {
    char text[MAX_MESSAGE];
    vsnprintf(text, sizeof text, format, values);
    tc_report report = {0};
    tc_report_add(&report, TC_ERROR, "%s", text);
    print_report(&report);
}

int print_failure(const char *format, ...) {
    va_list values;
    va_start(values, format);
    print_message(format, values);
    va_end(values);
    return STATUS_FAILED;
}

void print_json(cJSON *object) {
    char *text = cJSON_PrintUnformatted(object);
    puts(text ? text : "{}");
    cJSON_free(text);
    cJSON_Delete(object);
}

void json_add_problems(cJSON *object, const char *key, const tc_report *report,
                       tc_severity severity) {
    cJSON *list = cJSON_AddArrayToObject(object, key);
    for (int i = 0; i < report->problem_count; i++) {
        if (report->problems[i].severity == severity) {
            cJSON_AddItemToArray(list, cJSON_CreateString(report->problems[i].text));
        }
    }
}
