#include "refusals.h"

#include <tiltcast/files.h>

#include "support/testing.h"

void assert_error(tc_report *report, const char *path, const char *cause) {
    assert_contains(tc_report_first_error(report), path);
    assert_contains(tc_report_first_error(report), cause);
    tc_report_clear(report);
}

void assert_unreadable(const char *path, size_t limit, const char *cause) {
    tc_report report = {0};
    assert_null(tc_file_read(path, limit, NULL, &report));
    assert_error(&report, path, cause);
}
