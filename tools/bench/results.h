/* A benchmark's results, as a table for people or as JSON. */
#ifndef BENCH_RESULTS_H
#define BENCH_RESULTS_H

#include <cjson/cJSON.h>

#include "bench/measure.h"

void results_print_heading(const tc_renderer *renderer);
void results_print_row(const char *scene, const struct measurement *measurement);

cJSON *results_row_json(const char *scene, const tc_renderer *renderer,
                        const struct measurement *measurement);

#endif
