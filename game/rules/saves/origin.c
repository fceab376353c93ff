#include "rules/saves/origin.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <tiltcast/files.h>

#include "rules/editions.h"
#include "rules/player/hull.h"
#include "rules/saves/format_1.h"
#include "rules/saves/state_codec.h"
#include "rules/saves/venue.h"
#include "script/scripts.h"

/* The absolute path of the folder that holds a file, or null. */
static char *real_folder(const char *file) {
    char *folder = file ? tc_path_beside(file, ".") : NULL;
    char *real = tc_path_real(folder);
    free(folder);
    return real;
}

/* Both are absolute. It climbs out of the folders that they do not share. */
static void relative_path(const char *folder, const char *file, char path[ORIGIN_PATH_SIZE]) {
    size_t length = strlen(folder) - tc_path_has_suffix(folder, "/");
    size_t shared = 0; /* bytes, with the slash after them */
    for (size_t i = 0; i <= length && file[i] == (i < length ? folder[i] : '/'); i++) {
        shared = file[i] == '/' ? i + 1 : shared;
    }
    if (shared == 0) { /* they are on different drives */
        snprintf(path, ORIGIN_PATH_SIZE, "%s", file);
        return;
    }
    size_t at = 0;
    for (size_t i = shared - 1; i < length && at + sizeof "../" < ORIGIN_PATH_SIZE; i++) {
        at += folder[i] == '/' ? (size_t)sprintf(path + at, "../") : 0;
    }
    snprintf(path + at, ORIGIN_PATH_SIZE - at, "%s", file + shared);
}

static void locate(struct whereabouts *where, const char *file, const char *here,
                   const char *shipped) {
    char *real = tc_path_real(file);
    if (!real) {
        snprintf(where->fixed, sizeof where->fixed, "%s", file ? file : "");
        return;
    }
    if (here) {
        relative_path(here, real, where->nearby);
    }
    if (shipped) {
        relative_path(shipped, real, where->fixed);
    }
    if (!shipped || strncmp(where->fixed, "../", 3) == 0) {
        snprintf(where->fixed, sizeof where->fixed, "%s", real);
    }
    free(real);
}

static uint64_t data_fingerprint(const struct game *game) {
    return hulls_hash(game, game->data->fingerprint) + scripts_fingerprint(game);
}

void origin_describe(struct origin *origin, const struct game_library *library,
                     const struct game *game, const char *path) {
    *origin = (struct origin){
        .data_fingerprint = data_fingerprint(game),
        .map_fingerprint = game->info->fingerprint,
        .difficulty = game->difficulty,
        .brought = game->brought,
        .carried = game->carried,
        .names = names_of(game->data),
        .has_names = true,
    };
    char *here = real_folder(path);
    char *shipped = real_folder(library ? library->shipped_game : NULL);
    locate(&origin->data, edition_present_path(game), here, shipped);
    locate(&origin->map, game->map_path, here, shipped);
    free(here);
    free(shipped);
}

static void code_whereabouts(struct codec *codec, struct whereabouts *where) {
    codec_text(codec, "path", where->nearby, sizeof where->nearby);
    codec_text(codec, "path", where->fixed, sizeof where->fixed);
}

void origin_code(struct codec *codec, struct origin *origin) {
    size_t record = codec_begin_record(codec);
    code_whereabouts(codec, &origin->data);
    code_whereabouts(codec, &origin->map);
    codec_word(codec, "fingerprint", &origin->data_fingerprint);
    codec_word(codec, "fingerprint", &origin->map_fingerprint);
    origin->difficulty = (enum difficulty)codec_choice(codec, "difficulty", (int)origin->difficulty,
                                                       DIFFICULTY_HARD);
    inventory_code(codec, &origin->brought);
    codec_int(codec, "weapon", &origin->brought.weapon, TC_NONE, MAX_WEAPONS - 1);
    if (codec->version == 1) {
        origin->has_names = format_1_names(origin->data_fingerprint, &origin->names);
    } else {
        names_code(codec, &origin->names);
        origin->has_names = true;
    }
    if (codec_has_more(codec)) {
        codec_span(codec, "scripts' variables", &origin->carried);
    }
    codec_end_record(codec, record);
}

/* Null unless there is such a file. */
static char *existing_path(const char *beside, const char *name) {
    char *path = *name ? tc_path_beside(beside, name) : NULL;
    char *real = tc_path_real(path);
    free(path);
    return real;
}

char *origin_find(const struct whereabouts *where, const struct game_library *library,
                  const char *path) {
    char *found = existing_path(path, where->nearby);
    const char *shipped = library && library->shipped_game ? library->shipped_game : path;
    return found ? found : existing_path(shipped, where->fixed);
}

/* The map where it lay from the old game.json, but beside the new one; null if there is none. */
static char *map_within(const struct origin *origin, const char *game_path) {
    const char *data = origin->data.fixed;
    const char *map = origin->map.fixed;
    if (!game_path || tc_path_is_absolute(data) != tc_path_is_absolute(map)) {
        return NULL;
    }
    if (!tc_path_is_absolute(data)) { /* both were in the shipped game's folder */
        return existing_path(game_path, map);
    }
    char folder[ORIGIN_PATH_SIZE];
    char within[ORIGIN_PATH_SIZE];
    snprintf(folder, sizeof folder, "%.*s", (int)(tc_path_file_name(data) - data), data);
    relative_path(folder, map, within);
    return existing_path(game_path, within);
}

/* A map that is played by itself may have been renamed, or have led on to its game's next level. */
static const char *choose_map(const struct origin *origin, const char *alone, const char *within,
                              const char *recorded) {
    if (alone && strcmp(tc_path_file_name(alone), tc_path_file_name(origin->map.fixed)) == 0) {
        return alone;
    }
    if (within) {
        return within;
    }
    return recorded ? recorded : alone;
}

static void point_to(struct whereabouts *where, const char *file) {
    *where = (struct whereabouts){0};
    locate(where, file, NULL, NULL);
}

void origin_move(struct origin *origin, const struct game_library *library, const char *path,
                 const struct game_home *home) {
    char *old_data = origin_find(&origin->data, library, path);
    char *old_map = origin_find(&origin->map, library, path);
    char *within = map_within(origin, home->game_path);
    if (!within && home->game_path) {
        within = editions_find_map(home->game_path, origin->map.fixed, !home->map_path);
    }
    const char *map = choose_map(origin, home->map_path, within, old_map);
    bool has_moved = map && !(old_data && old_map && tc_file_is_same(map, old_map));
    if (has_moved) {
        point_to(&origin->data, home->game_path);
        point_to(&origin->map, map);
    }
    free(within);
    free(old_map);
    free(old_data);
}

bool origin_has_same_map(const struct origin *origin, const struct game *game) {
    return game->info->fingerprint == origin->map_fingerprint;
}

bool origin_has_same_data(const struct origin *origin, const struct game *game) {
    return data_fingerprint(game) == origin->data_fingerprint;
}

bool origin_matches(const struct origin *origin, const struct game *game) {
    return origin_has_same_map(origin, game) && origin_has_same_data(origin, game);
}

struct numbering origin_names(const struct origin *origin, const struct game *game) {
    return origin->has_names ? origin->names : names_of(game->data);
}

struct game *origin_open(const struct origin *origin, const struct game_library *library,
                         const struct file_format *format, const char *path, tc_report *report) {
    struct venue venue = venue_find(origin, library, path);
    struct game *game = NULL;
    if (!venue.map_path || (!venue.game_path && *origin->data.fixed)) {
        tc_report_add(report, TC_ERROR, "%s: this %s needs %s, which is not there any more", path,
                      format->noun, venue.map_path ? origin->data.fixed : origin->map.fixed);
    } else {
        struct game_setup setup = {venue.game_path, venue.map_path, origin->difficulty, NULL};
        game = game_open(library, &setup, report);
    }
    if (game && !edition_attach(game, venue.present_path, report)) {
        game_destroy(game);
        game = NULL;
    }
    if (game && !game_carry(game, origin->carried)) {
        tc_report_add(report, TC_ERROR, "%s: out of memory", path);
        game_destroy(game);
        game = NULL;
    }
    if (game) {
        struct numbering names = origin_names(origin, game);
        struct inventory brought = inventory_for(game->data, &origin->brought, &names);
        game_restart_with(game, &brought);
    }
    if (game && !scripts_report(game, report)) {
        game_destroy(game);
        game = NULL;
    }
    venue_clear(&venue);
    return game;
}
