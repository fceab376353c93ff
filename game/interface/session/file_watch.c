#include "interface/session/file_watch.h"

#include <math.h>
#include <sys/stat.h>

#include "interface/session/digest.h"

static const double LOOK_SECONDS = 0.08;
static const double RETRY_SECONDS = 0.3;
static const double RETRY_SHARE = 0.05; /* the most of the time that retries may take */

static uint64_t add_file(uint64_t digest, const char *path) {
    struct stat file = {0};
    if (path) {
        stat(path, &file);
    }
    digest = digest_add(digest, &file.st_mtim, sizeof file.st_mtim);
    digest = digest_add(digest, &file.st_size, sizeof file.st_size);
    return digest_add(digest, &file.st_ino, sizeof file.st_ino);
}

static uint64_t digest_files(const struct game *played, const skin *theme) {
    const struct game_data *data = game_data_of(played);
    const tc_level_info *info = tc_level_describe(game_level(played));
    uint64_t digest = add_file(add_file(DIGEST_START, game_map_path(played)), data->path);
    for (int i = 0; i < info->file_count; i++) {
        digest = add_file(digest, info->files[i]);
    }
    for (int i = 0; i < data->weapon_count; i++) {
        digest = add_file(digest, data->weapons[i].picture);
    }
    for (int i = 0; i < data->sound_count; i++) {
        digest = add_file(digest, data->sounds[i].path);
    }
    for (int i = 0; i < theme->file_count; i++) {
        digest = add_file(digest, theme->files[i]);
    }
    return digest;
}

void file_watch_reset(file_watch *watch, const struct game *played, const skin *theme) {
    uint64_t digest = digest_files(played, theme);
    *watch = (file_watch){.loaded = digest, .latest = digest};
}

bool file_watch_is_due(file_watch *watch, const struct game *played, const skin *theme,
                       double now) {
    if (now < watch->next_look) {
        return false;
    }
    uint64_t before = watch->latest;
    watch->next_look = now + LOOK_SECONDS;
    watch->latest = digest_files(played, theme);
    bool retry = watch->retry_time > 0 && now >= watch->retry_time;
    return watch->latest == before && (watch->latest != watch->loaded || retry);
}

void file_watch_failed(file_watch *watch, double now, double seconds_taken) {
    watch->loaded = watch->latest;
    watch->retry_time = now + fmax(RETRY_SECONDS, seconds_taken / RETRY_SHARE);
}
