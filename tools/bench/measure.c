#include "bench/measure.h"

#include <stdlib.h>

#include "platform/platform.h"

enum { WARM_UP_FRAMES = 8 }; /* enough to touch every page and wake every thread */

static double clock_ms(void) {
    return platform_seconds() * 1e3;
}

static int compare_times(const void *a, const void *b) {
    double first = *(const double *)a;
    double second = *(const double *)b;
    return (first > second) - (first < second);
}

static double percentile(const double *sorted, int count, int percent) {
    return sorted[((size_t)count * percent - 1) / 100];
}

struct measurement measurement_of(double *times_ms, int count) {
    qsort(times_ms, count, sizeof *times_ms, compare_times);
    double total = 0;
    for (int i = 0; i < count; i++) {
        total += times_ms[i];
    }
    return (struct measurement){.count = count,
                                .mean_ms = total / count,
                                .p50_ms = percentile(times_ms, count, 50),
                                .p99_ms = percentile(times_ms, count, 99)};
}

static void measure_stages(const struct canvas *canvas, frame_source *source, void *context,
                           struct measurement *result) {
    for (int i = 0; i < result->count; i++) {
        tc_frame frame = source(context, i);
        tc_render_timed(canvas->renderer, &frame, canvas->picture.pixels, canvas->picture.width,
                        result->stage_ms);
    }
    for (int stage = 0; stage < TC_STAGE_COUNT; stage++) {
        result->stage_ms[stage] /= result->count;
    }
    result->has_stages = true;
}

struct measurement measure_frames(const struct canvas *canvas, frame_source *source, void *context,
                                  int count) {
    double *times = calloc(count, sizeof *times);
    if (!times) {
        return (struct measurement){0};
    }
    for (int i = 0; i < count && i < WARM_UP_FRAMES; i++) {
        tc_frame frame = source(context, i);
        canvas_draw(canvas, &frame);
    }
    for (int i = 0; i < count; i++) {
        tc_frame frame = source(context, i);
        double start = clock_ms();
        canvas_draw(canvas, &frame);
        times[i] = clock_ms() - start;
    }
    struct measurement result = measurement_of(times, count);
    free(times);
    measure_stages(canvas, source, context, &result);
    return result;
}

struct measurement measure_calls(void (*call)(void *context), void *context, int count) {
    return measure_prepared_calls(NULL, call, context, count);
}

struct measurement measure_prepared_calls(call_setting *prepare, void (*call)(void *context),
                                          void *context, int count) {
    double *times = calloc(count, sizeof *times);
    if (!times) {
        return (struct measurement){0};
    }
    for (int i = 0; i < count; i++) {
        if (prepare) {
            prepare(context, i);
        }
        double start = clock_ms();
        call(context);
        times[i] = clock_ms() - start;
    }
    struct measurement result = measurement_of(times, count);
    free(times);
    return result;
}
