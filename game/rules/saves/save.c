#include "rules/saves/save.h"

#include <stdio.h>
#include <stdlib.h>

#include <tiltcast/files.h>

#include "rules/saves/state_codec.h"

static const struct file_format format = {"TILTSAVE", 1, "saved game"};

static void code_summary(struct codec *codec, struct save_summary *summary) {
    codec_text(codec, "level's name", summary->level_name, sizeof summary->level_name);
    summary->difficulty = (enum difficulty)codec_choice(codec, "difficulty",
                                                        (int)summary->difficulty, DIFFICULTY_HARD);
    codec_int(codec, "time", &summary->ticks, 0, MAX_AGE);
    codec_int(codec, "health", &summary->health, 0, MAX_AMOUNT);
}

bool save_write(const struct game_library *library, const struct game *game, const char *path,
                tc_report *report) {
    struct save_summary summary = {"", game->difficulty, game->tally.ticks,
                                   game->player.inventory.health};
    snprintf(summary.level_name, sizeof summary.level_name, "%s",
             game->info->name ? game->info->name : tc_path_file_name(game->map_path));
    struct origin origin;
    origin_describe(&origin, library, game, path);
    struct codec codec = codec_begin_file(&format);
    code_summary(&codec, &summary);
    origin_code(&codec, &origin);
    state_code(&codec, (struct game *)game);
    return codec_write_file(&codec, path, report);
}

static bool open_heading(struct codec *codec, const void *bytes, size_t size, const char *path,
                         struct save_summary *summary, struct origin *origin, tc_report *report) {
    *summary = (struct save_summary){0};
    *origin = (struct origin){0};
    if (!codec_open_file(codec, &format, bytes, size, path, report)) {
        return false;
    }
    code_summary(codec, summary);
    origin_code(codec, origin);
    return codec_check(codec, &format, path, report);
}

static struct game *parse(const struct game_library *library, const struct game_home *home,
                          const void *bytes, size_t size, const char *path, tc_report *report) {
    struct codec codec;
    struct save_summary summary;
    struct origin origin;
    if (!open_heading(&codec, bytes, size, path, &summary, &origin, report)) {
        return NULL;
    }
    if (home) {
        origin_move(&origin, library, path, home);
    }
    struct game *game = origin_open(&origin, library, &format, path, report);
    if (!game) {
        return NULL;
    }
    state_code(&codec, game);
    codec_expect_end(&codec);
    if (!codec_check(&codec, &format, path, report)) {
        game_destroy(game);
        return NULL;
    }
    return game;
}

struct game *save_parse(const struct game_library *library, const void *bytes, size_t size,
                        const char *path, tc_report *report) {
    return parse(library, NULL, bytes, size, path, report);
}

struct game *save_load_at(const struct game_library *library, const struct game_home *home,
                          const char *path, tc_report *report) {
    size_t size = 0;
    char *bytes = tc_file_read(path, CODEC_MAX_FILE, &size, report);
    struct game *game = bytes ? parse(library, home, bytes, size, path, report) : NULL;
    free(bytes);
    return game;
}

struct game *save_load(const struct game_library *library, const char *path, tc_report *report) {
    return save_load_at(library, NULL, path, report);
}

bool save_describe(const char *path, struct save_summary *summary, struct origin *origin,
                   tc_report *report) {
    size_t size = 0;
    struct codec codec;
    struct origin unwanted;
    char *bytes = tc_file_read(path, CODEC_MAX_FILE, &size, report);
    bool described = bytes && open_heading(&codec, bytes, size, path, summary,
                                           origin ? origin : &unwanted, report);
    free(bytes);
    return described;
}
