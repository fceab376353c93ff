/* tiltcast bench: times whole frames. */
#include <limits.h>

#include <tiltcast/files.h>

#include "bench/bitmap_scenes.h"
#include "bench/engine_scenes.h"
#include "bench/game_scenes.h"
#include "bench/recompile_scenes.h"
#include "bench/screen_scenes.h"
#include "cli/arguments.h"
#include "cli/camera_option.h"
#include "cli/commands.h"
#include "cli/draw_options.h"
#include "cli/library.h"
#include "cli/map_options.h"
#include "cli/output.h"

enum { DEFAULT_WIDTH = 1920, DEFAULT_HEIGHT = 1080, DEFAULT_FRAMES = 256 };
enum { MAX_FRAMES = 1000000, MAX_ROLL = 360, MAX_PITCH = 90 };

struct request {
    char *frames, *roll, *pitch, *camera, *scenes;
    int spin, json, window, vsync;
    struct draw_options draw;
};

static struct bench bench_of(const struct request *request) {
    struct bench bench = {
        .frames = DEFAULT_FRAMES, .scenes = request->scenes, .print = print_report};
    bench.look = (tc_frame){.mode = request->draw.mode, .colours = request->draw.colours};
    if (request->frames) {
        bench.frames = option_integer("frames", request->frames, 1, MAX_FRAMES);
    }
    if (request->camera) {
        bench.look.camera = camera_option_parse(request->camera);
    }
    bench.look.camera.fov = request->draw.fov;
    if (request->roll) {
        bench.look.camera.roll = option_number("roll", request->roll, -MAX_ROLL, MAX_ROLL);
    }
    if (request->pitch) {
        bench.look.camera.pitch = option_number("pitch", request->pitch, -MAX_PITCH, MAX_PITCH);
    }
    return bench;
}

static void time_map(struct bench *bench, const struct request *request, const char *path) {
    struct subject subject;
    if (!map_open_subject(library_map_options(), path, &subject, bench->report)) {
        return;
    }
    tc_frame frame = bench_frame(bench, subject.level);
    frame.camera = request->camera ? bench->look.camera : frame.camera;
    bench_view(bench, path, &frame, subject.game, request->spin);
    subject_close(&subject);
}

static void time_file(struct bench *bench, const struct request *request,
                      const struct game_library *library, const char *path) {
    if (tc_path_has_suffix(path, RECORDING_SUFFIX)) {
        (bench->window ? bench_play : bench_recording)(bench, library, path, path);
    } else if (bench->window) {
        tc_report_add(bench->report, TC_ERROR,
                      "%s: only a recording is timed in a window; make one with `play --record`",
                      path);
    } else {
        time_map(bench, request, path);
    }
}

static void time_all(struct bench *bench, const struct request *request,
                     const struct arguments *arguments) {
    struct game_library library = library_create();
    for (int i = 0; i < arguments->count; i++) {
        time_file(bench, request, &library, arguments->words[i]);
    }
    bool has_scenes = arguments->count == 0 || request->scenes;
    if (has_scenes && !bench->window) {
        bench_engine_scenes(bench);
        bench_bitmap_scenes(bench);
        bench_game_scenes(bench, &library);
        bench_recompile_scenes(bench);
    }
    if (has_scenes) {
        bench_play_scenes(bench, &library);
    }
    if (request->scenes && bench->row_count + bench->skipped_count == 0) {
        tc_report_add(bench->report, TC_ERROR, "no scene %sis named '%s'",
                      bench->window ? "for a window " : "", request->scenes);
    }
    library_destroy(&library);
}

/* Returns false after adding an error. */
static bool open_any_window(struct bench *bench, const struct request *request) {
    if (!request->window && !request->vsync) {
        return true;
    }
    bench->window = platform_open(&(platform_options){.title = "Tiltcast benchmark",
                                                      .width = bench->canvas.picture.width,
                                                      .height = bench->canvas.picture.height,
                                                      .vsync = request->vsync},
                                  bench->report);
    if (!bench->window) {
        return false;
    }
    /* A desktop may give another size than was asked for, and the results must name the true one.
     */
    platform_frame given = platform_begin_frame(bench->window);
    tc_renderer_options options = request->draw.renderer;
    options.width = given.width;
    options.height = given.height;
    canvas_close(&bench->canvas);
    return canvas_open(&bench->canvas, &options, bench->report);
}

static int run(const struct request *request, const struct arguments *arguments) {
    tc_report report = {0};
    struct bench bench = bench_of(request);
    cJSON *json = request->json ? cJSON_CreateObject() : NULL;
    bench.results = json ? cJSON_AddArrayToObject(json, "results") : NULL;
    bench.report = &report;
    if (canvas_open(&bench.canvas, &request->draw.renderer, &report) &&
        open_any_window(&bench, request)) {
        time_all(&bench, request, arguments);
    }
    canvas_close(&bench.canvas);
    platform_close(bench.window);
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
        {"pitch", 0, POPT_ARG_STRING, &request.pitch, 0, "look up in every frame, or down", "DEG"},
        camera_option_entry(&request.camera),
        {"scenes", 0, POPT_ARG_STRING, &request.scenes, 0, "built-in scenes, such as 'hall*'",
         "PATTERN"},
        {"window", 0, POPT_ARG_NONE, &request.window, 0, "time play's frames in a window", NULL},
        {"vsync", 0, POPT_ARG_NONE, &request.vsync, 0, "the same, in step with the display", NULL},
        {"json", 0, POPT_ARG_NONE, &request.json, 0, "print one JSON object", NULL},
        draw_options_entry(&request.draw),
        library_options_entry(),
        POPT_TABLEEND,
    };
    struct arguments arguments =
        arguments_parse(argc, argv, &(struct syntax){"[MAP...] [OPTION...]", 0, INT_MAX, options});
    int status = run(&request, &arguments);
    arguments_free(&arguments);
    return status;
}
