/* Loading maps from text that has ' for ". They lie in the scratch folder. */
#ifndef MAP_PARSING_H
#define MAP_PARSING_H

#include <tiltcast/level.h>

tc_level *parse(const char *text, tc_report *report);

/* Fails the test on any error or warning. */
tc_level *parse_cleanly(const char *text);

void assert_first_problem(const char *text, const char *part);

#endif
