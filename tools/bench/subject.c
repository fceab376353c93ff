#include "bench/subject.h"

#include "import/formats.h"
#include "rules/view.h"

static bool has_kinds(const tc_level *level) {
    const tc_level_info *info = tc_level_describe(level);
    for (int i = 0; i < info->thing_count; i++) {
        if (info->things[i].kind) {
            return true;
        }
    }
    return false;
}

/* Loads the level again, now with all of the game's art. Its warnings have been given already. */
static bool start_game(struct subject *subject, const struct import_request *request,
                       const struct import *import, tc_report *report) {
    tc_level_destroy(subject->level);
    tc_report again = {0};
    subject->level = import_load(request, import, &again);
    if (!subject->level) {
        tc_report_add(report, TC_ERROR, "%s", tc_report_first_error(&again));
    }
    tc_report_clear(&again);
    struct game_data *data = subject->level ? game_data_load(request->art_path, report) : NULL;
    if (!data) {
        tc_level_destroy(subject->level);
        return false;
    }
    struct game_setup setup = {request->art_path, request->path, DIFFICULTY_NORMAL, NULL};
    subject->game = game_create(data, subject->level, &setup, report);
    return subject->game != NULL;
}

bool subject_open(struct subject *subject, const struct import_request *request, tc_report *report) {
    struct import import = {0};
    struct import_request lean = *request;
    lean.skip_unused_art = true;
    *subject = (struct subject){0};
    if (import_read(request, &import, report)) {
        subject->level = import_load(&lean, &import, report);
    }
    bool opened = subject->level &&
                  (!has_kinds(subject->level) || start_game(subject, request, &import, report));
    import_clear(&import);
    return opened;
}

void subject_close(struct subject *subject) {
    if (subject->game) {
        game_destroy(subject->game);
    } else {
        tc_level_destroy(subject->level);
    }
}

tc_frame subject_frame(const struct subject *subject) {
    if (!subject->game) {
        return (tc_frame){.level = subject->level};
    }
    return game_view_of(subject->game, &(struct view_options){.between = 1}).frame;
}
