#include "bench/subject.h"

#include <math.h>

#include "import/formats.h"
#include "rules/saves/recording.h"
#include "rules/view/view.h"

static bool has_kinds(const tc_level *level) {
    const tc_level_info *info = tc_level_describe(level);
    for (int i = 0; i < info->thing_count; i++) {
        if (info->things[i].kind) {
            return true;
        }
    }
    return false;
}

/* Loads the level with all of the game's art. Its warnings have been given already. */
static struct game *start_game(const struct import_request *request, const struct import *import,
                               tc_report *report) {
    tc_report again = {0};
    tc_level *level = import_load(request, import, &again);
    if (!level) {
        tc_report_add(report, TC_ERROR, "%s", tc_report_first_error(&again));
    }
    tc_report_clear(&again);
    struct game_data *data = level ? game_data_load(request->art_path, report) : NULL;
    if (!data) {
        tc_level_destroy(level);
        return NULL;
    }
    struct game_setup setup = {request->art_path, request->path, DIFFICULTY_NORMAL, NULL};
    return game_create(data, level, &setup, report);
}

bool subject_open(struct subject *subject, const struct import_request *request,
                  tc_report *report) {
    struct import import = {0};
    struct import_request lean = *request;
    lean.skip_unused_art = true;
    bool is_read = import_read(&lean, &import, report);
    *subject = (struct subject){.level = is_read ? import_load(&lean, &import, report) : NULL};
    if (subject->level && has_kinds(subject->level)) {
        subject_close(subject);
        struct game *game = start_game(request, &import, report);
        *subject = (struct subject){game ? game_level(game) : NULL, game};
    }
    import_clear(&import);
    return subject->level != NULL;
}

bool subject_open_recording(struct subject *subject, const struct game_library *library,
                            const char *path, double seconds, tc_report *report) {
    struct game *game = NULL;
    struct recording *recording = recording_load(library, path, &game, report);
    if (!recording) {
        return false;
    }
    double ticks = round(seconds * TICKS_PER_SECOND);
    bool is_within = ticks <= recording_length(recording);
    if (is_within) {
        for (int tick = 0; tick < ticks; tick++) {
            game_step(game, recording_command(recording, tick));
        }
        *subject = (struct subject){game_level(game), game};
    } else {
        tc_report_add(report, TC_ERROR, "%s: it ends after %.2f seconds; give an earlier time",
                      path, (double)recording_length(recording) / TICKS_PER_SECOND);
        game_destroy(game);
    }
    recording_destroy(recording);
    return is_within;
}

void subject_close(struct subject *subject) {
    if (subject->game) {
        game_destroy(subject->game);
    } else {
        tc_level_destroy((tc_level *)subject->level);
    }
}

tc_camera subject_player_camera(const struct subject *subject) {
    struct view_options as_played = {.between = 1, .tilt = 1, .bob = 1};
    return game_view_of(subject->game, &as_played).frame.camera;
}

tc_frame subject_frame(const struct subject *subject, const tc_camera *camera) {
    if (!subject->game) {
        return (tc_frame){.level = subject->level, .camera = *camera};
    }
    struct view_options options = {.between = 1, .tilt = 1, .camera = camera};
    return game_view_of(subject->game, &options).frame;
}
