/* tiltcast shot: one frame, to a file. */
#include <tiltcast/files.h>

#include "bench/canvas.h"
#include "cli/arguments.h"
#include "cli/camera_option.h"
#include "cli/commands.h"
#include "cli/draw_options.h"
#include "cli/library.h"
#include "cli/map_options.h"
#include "cli/output.h"
#include "cli/picture_file.h"

enum { DEFAULT_WIDTH = 1280, DEFAULT_HEIGHT = 720, MAX_TIME = 1000000 };

struct shot {
    char *output, *camera, *time;
    struct draw_options draw;
    struct game_library library;
};

static void draw_and_save(const struct shot *shot, const tc_frame *frame, tc_report *report) {
    struct canvas canvas;
    if (canvas_open(&canvas, &shot->draw.renderer, report)) {
        canvas_draw(&canvas, frame);
        tc_picture_save(&canvas.picture, shot->output, report);
    }
    canvas_close(&canvas);
}

/* Also gives the camera that the subject is seen from by default. */
static bool open_subject(const struct shot *shot, const char *path, double time,
                         struct subject *subject, tc_camera *camera, tc_report *report) {
    bool is_recording = tc_path_has_suffix(path, RECORDING_SUFFIX);
    bool opened = is_recording ? subject_open_recording(subject, &shot->library, path, time, report)
                               : map_open_subject(library_map_options(), path, subject, report);
    if (opened) {
        *camera =
            is_recording ? subject_player_camera(subject) : tc_camera_at_start(subject->level);
    }
    return opened;
}

static void shoot(const struct shot *shot, const char *path, tc_report *report) {
    double time = shot->time ? option_number("time", shot->time, 0, MAX_TIME) : 0;
    tc_camera camera = shot->camera ? camera_option_parse(shot->camera) : (tc_camera){0};
    struct subject subject;
    tc_camera own_camera;
    if (!tc_picture_prepare_save(shot->output, report) ||
        !open_subject(shot, path, time, &subject, &own_camera, report)) {
        return;
    }
    camera = shot->camera ? camera : own_camera;
    camera.fov = shot->draw.fov;
    tc_frame frame = subject_frame(&subject, &camera);
    frame.mode = shot->draw.mode;
    frame.colours = shot->draw.colours;
    frame.time = time;
    if (picture_file_spares_level(shot->output, subject.level, report)) {
        draw_and_save(shot, &frame, report);
    }
    subject_close(&subject);
}

int command_shot(int argc, const char **argv) {
    struct shot shot = {.draw.renderer = {.width = DEFAULT_WIDTH, .height = DEFAULT_HEIGHT}};
    const struct poptOption options[] = {
        {"output", 'o', POPT_ARG_STRING, &shot.output, 0, "a .png, .jpg, .bmp, .tga or .iff",
         "FILE"},
        camera_option_entry(&shot.camera),
        {"time", 0, POPT_ARG_STRING, &shot.time, 0, "the moment of animations, or of a .demo",
         "SECONDS"},
        draw_options_entry(&shot.draw),
        library_options_entry(),
        POPT_TABLEEND,
    };
    struct arguments arguments = arguments_parse(
        argc, argv, &(struct syntax){"(MAP | DEMO) -o FILE [OPTION...]", 1, 1, options});
    if (!shot.output) {
        usage_error("say where the picture goes, with -o FILE.png");
    }
    tc_report report = {0};
    shot.library = library_create();
    shoot(&shot, arguments.words[0], &report);
    library_destroy(&shot.library);
    arguments_free(&arguments);
    return print_report(&report);
}
