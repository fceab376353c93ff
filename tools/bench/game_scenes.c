#include "bench/game_scenes.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <stb_ds.h>
#include <tiltcast/art.h>
#include <tiltcast/files.h>

#include "bench/screen_scenes.h"
#include "bench/subject.h"
#include "platform/files.h"
#include "rules/actors/throng.h"
#include "rules/saves/recording.h"
#include "rules/saves/save.h"
#include "rules/view/view.h"
#include "script/scripts.h"

enum { NAME_SIZE = 255 };
enum { THRONG_ENEMIES = 500, MAX_THRONG_TICKS = 10 * 60 * TICKS_PER_SECOND };

struct scene_name {
    char text[NAME_SIZE];
};

struct playback {
    const struct bench *bench;
    struct recording *recording;
    struct game *game;
    int ticks; /* that have been played */
    int frames;
};

struct file_work {
    const struct game_library *library;
    struct game_setup setup;
    struct game *game;
    const char *save_path;
    tc_report *report;
};

/* A prefix, and a file's name without its suffix. */
static struct scene_name scene_name(const char *prefix, const char *path) {
    struct scene_name name;
    const char *file = tc_path_file_name(path);
    snprintf(name.text, sizeof name.text, "%s-%.*s", prefix, (int)strcspn(file, "."), file);
    return name;
}

static tc_frame playback_frame(void *context, int index) {
    struct playback *playback = context;
    if (index == 0) {
        game_restart(playback->game);
        playback->ticks = 0;
    }
    int64_t due = (int64_t)index * recording_length(playback->recording) / playback->frames;
    for (; playback->ticks < due; playback->ticks++) {
        game_step(playback->game, recording_command(playback->recording, playback->ticks));
    }
    struct view_options options = {.between = 1, .tilt = 1, .bob = 1};
    return bench_restyle(playback->bench, game_view_of(playback->game, &options).frame);
}

void bench_recording(struct bench *bench, const struct game_library *library, const char *scene,
                     const char *path) {
    struct playback playback = {.bench = bench, .frames = bench->frames};
    playback.recording = recording_load(library, path, &playback.game, bench->report);
    if (playback.recording) {
        bench_record(bench, scene,
                     measure_frames(&bench->canvas, playback_frame, &playback, playback.frames));
        recording_destroy(playback.recording);
        game_destroy(playback.game);
    }
}

static void list_recording(const char *path, void *context) {
    char ***paths = context;
    char *copy = tc_path_has_suffix(path, RECORDING_SUFFIX) ? strdup(path) : NULL;
    if (copy) {
        arrput(*paths, copy);
    }
}

static int compare_paths(const void *a, const void *b) {
    return strcmp(*(char *const *)a, *(char *const *)b);
}

typedef void recording_timer(struct bench *bench, const struct game_library *library,
                             const char *scene, const char *path);

static void time_recordings(struct bench *bench, const struct game_library *library,
                            const char *game_path, const char *prefix, recording_timer *timer) {
    char *folder = tc_path_beside(game_path, "demos");
    char **paths = NULL;
    if (folder) {
        tc_folder_visit(folder, list_recording, &paths);
    }
    if (paths) {
        qsort(paths, arrlenu(paths), sizeof *paths, compare_paths);
    }
    for (int i = 0; i < arrlen(paths); i++) {
        struct scene_name name = scene_name(prefix, paths[i]);
        if (bench_wants(bench, name.text)) {
            timer(bench, library, name.text, paths[i]);
        }
        free(paths[i]);
    }
    arrfree(paths);
    free(folder);
}

static void open_level(void *context) {
    struct file_work *work = context;
    game_destroy(game_open(work->library, &work->setup, work->report));
}

static void reload(void *context) {
    struct file_work *work = context;
    game_destroy(game_reload(work->library, work->game, work->report));
}

/* As the running game does it: with the art kept, and the state of play carried over. */
static void time_reloading(struct bench *bench, const char *scene, struct file_work work) {
    struct game_library library = *work.library;
    library.art = tc_art_create();
    work.library = &library;
    work.game = game_open(&library, &work.setup, work.report);
    if (work.game) {
        bench_slow_call(bench, scene, reload, &work);
    }
    game_destroy(work.game);
    tc_art_destroy(library.art);
}

static void save(void *context) {
    struct file_work *work = context;
    save_write(work->library, work->game, work->save_path, work->report);
}

static void restore(void *context) {
    struct file_work *work = context;
    game_destroy(save_load(work->library, work->save_path, work->report));
}

static void time_saving(struct bench *bench, struct file_work work) {
    char *path = platform_temporary_file();
    if (!path) {
        tc_report_add(bench->report, TC_ERROR, "cannot make a temporary file to save in");
        return;
    }
    work.save_path = path;
    work.game = game_open(work.library, &work.setup, work.report);
    if (work.game) {
        bench_slow_call(bench, "save-write", save, &work);
        bench_slow_call(bench, "save-restore", restore, &work);
    }
    game_destroy(work.game);
    tc_file_remove(path);
    free(path);
}

static void time_level(struct bench *bench, struct file_work work) {
    struct scene_name name = scene_name("level", work.setup.map_path);
    struct game *game =
        bench_wants(bench, name.text) ? game_open(work.library, &work.setup, work.report) : NULL;
    if (game) {
        tc_frame frame = bench_frame(bench, game_level(game));
        bench_view(bench, name.text, &frame, game, true);
        game_destroy(game);
    }
    name = scene_name("load", work.setup.map_path);
    if (bench_wants(bench, name.text)) {
        bench_slow_call(bench, name.text, open_level, &work);
    }
    name = scene_name("reload", work.setup.map_path);
    if (bench_wants(bench, name.text)) {
        time_reloading(bench, name.text, work);
    }
}

static void time_levels(struct bench *bench, struct file_work work) {
    struct game_data *data = game_data_load(work.setup.game_path, work.report);
    for (int i = 0; data && i < data->level_count; i++) {
        work.setup.map_path = data->levels[i].path;
        time_level(bench, work);
    }
    game_data_destroy(data);
}

static int throng_ticks(const struct bench *bench) {
    return bench->frames < MAX_THRONG_TICKS ? bench->frames : MAX_THRONG_TICKS;
}

static void time_throng(struct bench *bench) {
    static const char NAME[] = "tick-500-enemies";
    struct game *game =
        bench_wants(bench, NAME) ? throng_create(THRONG_ENEMIES, bench->report) : NULL;
    if (game) {
        bench_record(bench, NAME, measure_calls(throng_step, game, throng_ticks(bench)));
        game_destroy(game);
    }
}

/* The same hall, with the kinds and the script of a game in the data folder. */
static void time_scripted_throng(struct bench *bench, const struct game_library *library) {
    static const char NAME[] = "tick-500-scripted";
    if (!bench_wants(bench, NAME)) {
        return;
    }
    char *path = tc_path_beside(library->shipped_game, "examples/swarm/game.json");
    struct game_data *data = path ? game_data_load(path, bench->report) : NULL;
    tc_level *level = data ? throng_build_hall(THRONG_ENEMIES, bench->report) : NULL;
    free(path);
    if (!level) {
        game_data_destroy(data);
        return;
    }
    struct game *game = game_create(data, level, &(struct game_setup){0}, bench->report);
    if (game) {
        bench_record(bench, NAME, measure_calls(throng_step, game, throng_ticks(bench)));
        scripts_report(game, bench->report);
        game_destroy(game);
    }
}

void bench_play_scenes(struct bench *bench, const struct game_library *library) {
    time_recordings(bench, library, library->shipped_game, "play", bench_play);
    bench_screen_scenes(bench, library);
}

void bench_game_scenes(struct bench *bench, const struct game_library *library) {
    struct file_work work = {
        .library = library,
        .setup = {.game_path = library->lent_game, .difficulty = DIFFICULTY_NORMAL},
        .report = bench->report};
    time_levels(bench, work);
    time_recordings(bench, library, library->lent_game, "demo", bench_recording);
    time_recordings(bench, library, library->shipped_game, "shipped", bench_recording);
    if (bench_wants(bench, "save-write") || bench_wants(bench, "save-restore")) {
        time_saving(bench, work);
    }
    time_throng(bench);
    time_scripted_throng(bench, library);
}
