#include "parsing.h"

#include "support/quotes.h"
#include "support/testing.h"

tc_level *parse(const char *text, tc_report *report) {
    return tc_level_parse(double_quoted(text), strlen(text), scratch_path("map.json"), NULL,
                          report);
}

tc_level *parse_cleanly(const char *text) {
    tc_report report = {0};
    tc_level *level = parse(text, &report);
    assert_string_equal(report.problem_count ? report.problems[0].text : "", "");
    return level;
}

void assert_first_problem(const char *text, const char *part) {
    tc_report report = {0};
    tc_level_destroy(parse(text, &report));
    assert_contains(report.problem_count ? report.problems[0].text : "", part);
    tc_report_clear(&report);
}
