#include "bench/bench.h"

#include "bench/results.h"
#include "bench/subject.h"
#include "platform/files.h"

enum { SLOW_REPEATS = 5 };

static const double SECONDS_A_FRAME = 1.0 / 60;

struct view {
    tc_frame first;
    struct game *game;
    double degrees_a_frame;
};

bool bench_wants(const struct bench *bench, const char *scene) {
    return !bench->scenes || platform_name_matches(bench->scenes, scene);
}

tc_frame bench_restyle(const struct bench *bench, tc_frame frame) {
    frame.mode = bench->look.mode;
    frame.colours = bench->look.colours;
    frame.camera.fov = bench->look.camera.fov;
    frame.camera.pitch += bench->look.camera.pitch;
    frame.camera.roll += bench->look.camera.roll;
    return frame;
}

tc_frame bench_frame(const struct bench *bench, const tc_level *level) {
    return bench_restyle(bench, (tc_frame){.level = level, .camera = tc_camera_at_start(level)});
}

static tc_frame view_frame(void *context, int index) {
    const struct view *view = context;
    tc_frame frame = view->first;
    frame.camera.yaw += view->degrees_a_frame * index;
    if (view->game) {
        frame = subject_frame(&(struct subject){frame.level, view->game}, &frame.camera);
        frame.mode = view->first.mode;
        frame.colours = view->first.colours;
    }
    frame.time = SECONDS_A_FRAME * index;
    return frame;
}

void bench_view(struct bench *bench, const char *scene, const tc_frame *frame, struct game *game,
                bool spins) {
    struct view view = {*frame, game, spins ? 360.0 / bench->frames : 0};
    bench_record(bench, scene, measure_frames(&bench->canvas, view_frame, &view, bench->frames));
}

void bench_slow_call(struct bench *bench, const char *scene, void (*call)(void *), void *context) {
    int count = bench->frames < SLOW_REPEATS ? bench->frames : SLOW_REPEATS;
    bench_record(bench, scene, measure_calls(call, context, count));
}

void bench_record(struct bench *bench, const char *scene, struct measurement measurement) {
    if (measurement.count == 0) {
        tc_report_add(bench->report, TC_ERROR, "%s: out of memory", scene);
        return;
    }
    /* A path may hold any bytes. A report makes them safe for a terminal and for JSON. */
    tc_report name = {0};
    tc_report_add(&name, TC_ERROR, "%s", scene);
    const char *safe = tc_report_first_error(&name);
    const tc_renderer *renderer = bench->canvas.renderer;
    if (bench->results) {
        cJSON_AddItemToArray(bench->results, results_row_json(safe, renderer, &measurement));
    } else {
        if (bench->row_count == 0) {
            results_print_heading(renderer);
        }
        results_print_row(safe, &measurement);
    }
    bench->row_count++;
    tc_report_clear(&name);
}
