/* One run of the benchmark: what was asked for, and where the results go. */
#ifndef BENCH_BENCH_H
#define BENCH_BENCH_H

#include <cjson/cJSON.h>

#include "bench/measure.h"

struct bench {
    struct canvas canvas;
    int frames;
    bool spin;      /* turn once round over the frames */
    tc_frame look;  /* the mode, the colours and the camera's roll and field of view */
    cJSON *results; /* a list; if null, rows are printed as they come */
    int row_count;
    tc_report *report;
};

/* A frame of a level from its start, with the look that was asked for. */
tc_frame bench_frame(const struct bench *bench, const tc_level *level);

/* Times a frame, standing or spinning, and records it. */
void bench_view(struct bench *bench, const char *scene, const tc_frame *frame);

void bench_record(struct bench *bench, const char *scene, struct measurement measurement);

#endif
