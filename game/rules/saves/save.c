#include "rules/saves/save.h"

#include <stdio.h>
#include <stdlib.h>

#include <tiltcast/files.h>

#include "rules/saves/format_1.h"
#include "rules/saves/resume.h"
#include "rules/saves/scripted.h"
#include "script/scripts.h"

static const struct file_format format = {"TILTSAVE", 2, "saved game"};

static void code_summary(struct codec *codec, struct save_summary *summary) {
    size_t record = codec_begin_record(codec);
    codec_text(codec, "level's name", summary->level_name, sizeof summary->level_name);
    summary->difficulty = (enum difficulty)codec_choice(codec, "difficulty",
                                                        (int)summary->difficulty, DIFFICULTY_HARD);
    codec_int(codec, "time", &summary->ticks, 0, MAX_AGE);
    codec_int(codec, "health", &summary->health, 0, MAX_AMOUNT);
    if (codec_has_more(codec)) {
        traits_code(codec, &summary->traits);
    }
    codec_end_record(codec, record);
}

bool save_write(const struct game_library *library, const struct game *game, const char *path,
                tc_report *report) {
    if (scripts_fault(game)) {
        tc_report_add(report, TC_ERROR, "the game is not saved, as its scripts have stopped: %s",
                      scripts_fault(game));
        return false;
    }
    struct snapshot *snapshot = snapshot_take(game);
    if (!snapshot) {
        tc_report_add(report, TC_ERROR, "%s: cannot write: out of memory", path);
        return false;
    }
    if (!scripted_take(snapshot, game, report)) {
        snapshot_destroy(snapshot);
        return false;
    }
    struct save_summary summary = {.difficulty = game->difficulty,
                                   .ticks = game->tally.ticks,
                                   .health = game->player.inventory.health,
                                   .traits = traits_of(game)};
    snprintf(summary.level_name, sizeof summary.level_name, "%s",
             game->info->name ? game->info->name : tc_path_file_name(game->map_path));
    struct origin origin;
    origin_describe(&origin, library, game, path);
    struct codec codec = codec_begin_file(&format);
    code_summary(&codec, &summary);
    origin_code(&codec, &origin);
    snapshot_code(&codec, snapshot);
    snapshot_destroy(snapshot);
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

/* Reads the rest of the file into a fresh game. False when memory runs out. */
static bool resume_from(struct codec *codec, const struct origin *origin, struct game *game) {
    struct edits edits = {.to_map = !origin_has_same_map(origin, game),
                          .to_data = !origin_has_same_data(origin, game)};
    bool is_edited = edits.to_map || edits.to_data;
    struct snapshot *snapshot = snapshot_create(origin_names(origin, game));
    bool has_memory = snapshot && (codec->version == 1 ? format_1_read(codec, snapshot, game, edits)
                                                       : snapshot_code(codec, snapshot));
    codec_expect_end(codec);
    has_memory = has_memory && (codec->fault || game_resume(game, snapshot, is_edited));
    snapshot_destroy(snapshot);
    return has_memory;
}

/* Format 1 knows things and movers only by number, and an importer now makes more of them. Gives
 * the level as that release converted it; null if that is no other than today's. */
static struct game *open_as_numbered(const struct game_library *library,
                                     const struct origin *origin, const struct game *game,
                                     const char *path) {
    if (!library->open_level || origin_has_same_map(origin, game)) {
        return NULL;
    }
    struct game_library as_then = *library;
    as_then.for_format_1 = true;
    as_then.bake.skip = true;
    struct game *then = origin_open(origin, &as_then, &format, path, NULL);
    if (then && then->info->fingerprint == game->info->fingerprint) {
        game_destroy(then);
        return NULL;
    }
    return then;
}

/* The state is read into `then`, whose identities carry it over. False when memory runs out. */
static bool resume_through(struct codec *codec, const struct origin *origin, struct game *then,
                           struct game *game) {
    struct snapshot *snapshot = resume_from(codec, origin, then) ? snapshot_take(then) : NULL;
    bool has_memory = snapshot && (codec->fault || game_resume(game, snapshot, true));
    snapshot_destroy(snapshot);
    return has_memory;
}

/* Returns false after adding an error. */
static bool read_state(struct codec *codec, const struct game_library *library,
                       const struct origin *origin, struct game *game, const char *path,
                       tc_report *report) {
    struct game *then = codec->version == 1 ? open_as_numbered(library, origin, game, path) : NULL;
    bool is_edited = !origin_matches(origin, then ? then : game);
    bool has_memory =
        then ? resume_through(codec, origin, then, game) : resume_from(codec, origin, game);
    game_destroy(then);
    if (!has_memory) {
        tc_report_add(report, TC_ERROR, "%s: out of memory", path);
        return false;
    }
    if (is_edited && !codec->fault) {
        tc_report_add(report, TC_WARNING, "%s: the level has changed since this game was saved",
                      path);
    }
    return codec_check(codec, &format, path, report) && scripts_report(game, report);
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
    struct game_library saved_level = game_library_for_level(library, summary.level_name);
    struct game *game = origin_open(&origin, &saved_level, &format, path, report);
    if (game && !read_state(&codec, &saved_level, &origin, game, path, report)) {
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

bool save_is_of_edited_game(const char *path, const struct game *game) {
    struct origin origin;
    return save_describe(path, &(struct save_summary){0}, &origin, NULL) &&
           !origin_matches(&origin, game);
}
