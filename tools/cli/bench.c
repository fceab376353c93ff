/* tiltcast bench: times whole frames. */
#include <limits.h>

#include "bench/bench.h"
#include "cli/arguments.h"
#include "cli/camera_option.h"
#include "cli/commands.h"
#include "cli/draw_options.h"
#include "cli/map_options.h"
#include "cli/output.h"

enum { DEFAULT_WIDTH = 1920, DEFAULT_HEIGHT = 1080, DEFAULT_FRAMES = 256 };
enum { MAX_FRAMES = 1000000, MAX_ROLL = 360 };

struct request {
    char *frames, *roll, *camera;
    int spin, json;
    struct draw_options draw;
    struct map_options map;
};

static struct bench bench_of(const struct request *request) {
    struct bench bench = {.frames = DEFAULT_FRAMES, .spin = request->spin};
    bench.look = (tc_frame){.mode = request->draw.mode, .colours = request->draw.colours};
    bench.look.camera.fov = request->draw.fov;
    if (request->frames) {
        bench.frames = option_integer("frames", request->frames, 1, MAX_FRAMES);
    }
    if (request->camera) {
        bench.look.camera = camera_option_parse(request->camera, request->draw.fov);
    }
    if (request->roll) {
        bench.look.camera.roll = option_number("roll", request->roll, -MAX_ROLL, MAX_ROLL);
    }
    return bench;
}

static void time_map(struct bench *bench, const struct request *request, const char *path) {
    tc_level *level = map_open(&request->map, path, bench->report);
    if (!level) {
        return;
    }
    tc_frame frame = bench_frame(bench, level);
    frame.camera = request->camera ? bench->look.camera : frame.camera;
    bench_view(bench, path, &frame);
    tc_level_destroy(level);
}

static int run(const struct request *request, const struct arguments *arguments) {
    tc_report report = {0};
    struct bench bench = bench_of(request);
    cJSON *json = request->json ? cJSON_CreateObject() : NULL;
    bench.results = json ? cJSON_AddArrayToObject(json, "results") : NULL;
    bench.report = &report;
    if (canvas_open(&bench.canvas, &request->draw.renderer, &report)) {
        for (int i = 0; i < arguments->count; i++) {
            time_map(&bench, request, arguments->words[i]);
        }
    }
    canvas_close(&bench.canvas);
    if (json) {
        json_add_problems(json, "errors", &report, TC_ERROR);
        print_json(json);
    }
    return print_report(&report);
}

int command_bench(int argc, const char **argv) {
    struct request request = {.draw.renderer = {.width = DEFAULT_WIDTH, .height = DEFAULT_HEIGHT}};
    const struct poptOption options[] = {
        {"frames", 0, POPT_ARG_STRING, &request.frames, 0, "how many to time; default 256", "N"},
        {"spin", 0, POPT_ARG_NONE, &request.spin, 0, "turn once round over the frames", NULL},
        {"roll", 0, POPT_ARG_STRING, &request.roll, 0, "tilt every frame", "DEG"},
        camera_option_entry(&request.camera),
        {"json", 0, POPT_ARG_NONE, &request.json, 0, "print one JSON object", NULL},
        draw_options_entry(&request.draw),
        map_options_entry(&request.map),
        POPT_TABLEEND,
    };
    struct arguments arguments =
        arguments_parse(argc, argv, &(struct syntax){"[MAP...] [OPTION...]", 0, INT_MAX, options});
    int status = run(&request, &arguments);
    arguments_free(&arguments);
    return status;
}
