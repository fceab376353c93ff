#include "interface/session/file_watch.h"

#include <math.h>

#include <tiltcast/files.h>

#include "platform/files.h"
#include "rules/maths.h"
#include "script/scripts.h"

static const double LOOK_SECONDS = 0.08;
static const double RETRY_SECONDS = 0.3;
static const double RETRY_SHARE = 0.05; /* the most of the time that retries may take */

typedef struct survey {
    uint64_t digest;
    int64_t since;
    bool touched; /* some file was, since then */
} survey;

/* A time that is still to come is from another machine's clock, and would be news for ever. */
static void add_file(survey *files, const char *path) {
    tc_file_info file = tc_file_describe(path);
    files->digest = hash_bytes(files->digest, &file.written, sizeof file.written);
    files->digest = hash_bytes(files->digest, &file.size, sizeof file.size);
    files->digest = hash_bytes(files->digest, &file.number, sizeof file.number);
    files->touched |= file.touched > files->since && file.touched <= platform_file_time();
}

static survey survey_files(const file_watch *watch, const struct game *played, const skin *theme) {
    const struct game_data *data = game_data_of(played);
    const tc_level_info *info = tc_level_describe(game_level(played));
    survey files = {.digest = HASH_START, .since = watch->load_start};
    add_file(&files, game_map_path(played));
    add_file(&files, data->path);
    for (int i = 0; i < info->file_count; i++) {
        add_file(&files, info->files[i]);
    }
    for (int i = 0; i < data->weapon_count; i++) {
        add_file(&files, data->weapons[i].picture);
    }
    for (int i = 0; i < data->sound_count; i++) {
        add_file(&files, data->sounds[i].path);
    }
    for (int i = 0; i < data->music_count; i++) {
        add_file(&files, data->music[i].path);
    }
    for (int i = 0; i < data->picture_count; i++) {
        add_file(&files, data->pictures[i].path);
    }
    for (int i = 0; scripts_file(played, i); i++) {
        add_file(&files, scripts_file(played, i));
    }
    for (int i = 0; i < theme->file_count; i++) {
        add_file(&files, theme->files[i]);
    }
    return files;
}

void file_watch_begin_load(file_watch *watch) {
    watch->load_start = platform_mark_file_time();
}

void file_watch_end_load(file_watch *watch, const struct game *played, const skin *theme) {
    survey files = survey_files(watch, played, theme);
    *watch = (file_watch){.loaded = files.touched ? ~files.digest : files.digest,
                          .latest = files.digest};
}

bool file_watch_is_due(file_watch *watch, const struct game *played, const skin *theme,
                       double now) {
    if (now < watch->next_look || !platform_files_may_change()) {
        return false;
    }
    uint64_t before = watch->latest;
    watch->next_look = now + LOOK_SECONDS;
    watch->latest = survey_files(watch, played, theme).digest;
    bool retry = watch->retry_time > 0 && now >= watch->retry_time;
    return watch->latest == before && (watch->latest != watch->loaded || retry);
}

void file_watch_failed(file_watch *watch, double now, double seconds_taken) {
    watch->loaded = watch->latest;
    watch->retry_time = now + fmax(RETRY_SECONDS, seconds_taken / RETRY_SHARE);
}
