#include "bench/results.h"

#include <math.h>
#include <stdio.h>

enum { SCENE_COLUMNS = 22 };

void results_print_heading(const tc_renderer *renderer) {
    const tc_renderer_options *options = tc_renderer_describe(renderer);
    printf("%dx%d, %s, %d thread%s; times in ms\n", options->width, options->height,
           tc_isa_name(options->isa), options->threads, options->threads == 1 ? "" : "s");
    printf("%-*s %6s %8s %8s %8s |", SCENE_COLUMNS, "scene", "frames", "mean", "p50", "p99");
    for (tc_stage stage = 0; stage < TC_STAGE_COUNT; stage++) {
        printf(" %9s", tc_stage_name(stage));
    }
    putchar('\n');
}

void results_print_row(const char *scene, const struct measurement *measurement) {
    printf("%-*s %6d %8.3f %8.3f %8.3f |", SCENE_COLUMNS, scene, measurement->count,
           measurement->mean_ms, measurement->p50_ms, measurement->p99_ms);
    for (int stage = 0; measurement->has_stages && stage < TC_STAGE_COUNT; stage++) {
        printf(" %9.3f", measurement->stage_ms[stage]);
    }
    putchar('\n');
    fflush(stdout);
}

/* To the nanosecond, which is all that the clock gives. */
static void add_time(cJSON *object, const char *key, double ms) {
    cJSON_AddNumberToObject(object, key, round(ms * 1e6) / 1e6);
}

cJSON *results_row_json(const char *scene, const tc_renderer *renderer,
                        const struct measurement *measurement) {
    const tc_renderer_options *options = tc_renderer_describe(renderer);
    cJSON *row = cJSON_CreateObject();
    cJSON_AddStringToObject(row, "scene", scene);
    cJSON_AddNumberToObject(row, "width", options->width);
    cJSON_AddNumberToObject(row, "height", options->height);
    cJSON_AddNumberToObject(row, "threads", options->threads);
    cJSON_AddStringToObject(row, "isa", tc_isa_name(options->isa));
    cJSON_AddNumberToObject(row, "frames", measurement->count);
    add_time(row, "mean_ms", measurement->mean_ms);
    add_time(row, "p50_ms", measurement->p50_ms);
    add_time(row, "p99_ms", measurement->p99_ms);
    cJSON *stages = cJSON_AddObjectToObject(row, "stages");
    for (tc_stage stage = 0; measurement->has_stages && stage < TC_STAGE_COUNT; stage++) {
        add_time(stages, tc_stage_name(stage), measurement->stage_ms[stage]);
    }
    return row;
}
