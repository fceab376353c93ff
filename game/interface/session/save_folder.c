/* A game with an id has a folder named for that. Any other, and a map played by itself, has one
 * named for its path. After a move that folder is known by what is in it: saves of these very
 * files, made at a place where they no longer are. */
#include "interface/session/save_folder.h"

#include <ctype.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include <tiltcast/files.h>

#include "platform/files.h"
#include "rules/data/game_data.h"
#include "rules/maths.h"
#include "rules/saves/save.h"

enum { NAME_BYTES = 64 };

static const char SHIPPED_FOLDER[] = "tiltcast";
static const char GAME_PREFIX[] = "game.json-";
static const char ID_SUFFIX[] = ".game";
/* In a folder that has followed its game, whose old saves still name the old place. */
static const char OWNER_NOTE[] = "owner.txt";

static char *folder_named(const char *saves, const char *name, const char *key,
                          const char *suffix) {
    char whole[NAME_MAX];
    snprintf(whole, sizeof whole, "%.*s-%08x%s", NAME_BYTES, name,
             (unsigned)hash_bytes(HASH_START, key, strlen(key)), suffix);
    return tc_path_join(saves, whole);
}

static char *folder_for_id(const char *saves, const char *id) {
    char name[NAME_BYTES + 1] = "";
    for (int i = 0; i < NAME_BYTES && id[i]; i++) {
        name[i] = isalnum((unsigned char)id[i]) ? id[i] : '-';
    }
    return folder_named(saves, name, id, ID_SUFFIX);
}

typedef struct search {
    const struct game_library *library;
    const struct game_home *home;
    const char *owner; /* the absolute path of the game.json, or of the map played by itself */
    const struct game *opened;
    struct game *other_level; /* the last that had to be opened */

    bool is_claimed, fits; /* of the folder that is being looked at */
    int64_t written;

    char *best;
    int64_t best_written;
} search;

static const struct game *level_at(search *hunt, const char *map_path) {
    if (tc_file_is_same(map_path, game_map_path(hunt->opened))) {
        return hunt->opened;
    }
    if (game_data_find_level(game_data_of(hunt->opened), map_path) == TC_NONE) {
        return NULL;
    }
    if (!hunt->other_level || !tc_file_is_same(map_path, game_map_path(hunt->other_level))) {
        struct game_setup setup = {.game_path = hunt->home->game_path, .map_path = map_path};
        game_destroy(hunt->other_level);
        hunt->other_level = game_open(hunt->library, &setup, NULL);
    }
    return hunt->other_level;
}

static bool read_origin(const char *path, struct origin *origin) {
    return tc_path_has_suffix(path, ".save") &&
           save_describe(path, &(struct save_summary){0}, origin, NULL);
}

/* A game with an id keeps no folder by its path, so it has only taken the owner's old place. */
static bool is_another_owner(const search *hunt, const char *path) {
    if (!platform_stamp_file(path).exists || tc_file_is_same(path, hunt->owner)) {
        return false;
    }
    struct game_data *data = hunt->home->map_path ? NULL : game_data_load(path, NULL);
    bool has_id = data && *data->id;
    game_data_destroy(data);
    return !has_id;
}

static void note_claim(const char *path, void *context) {
    search *hunt = context;
    struct origin origin;
    if (!hunt->is_claimed && read_origin(path, &origin)) {
        char *owner =
            origin_find(hunt->home->map_path ? &origin.map : &origin.data, hunt->library, path);
        hunt->is_claimed = is_another_owner(hunt, owner);
        free(owner);
    }
}

static void note_fit(const char *path, void *context) {
    search *hunt = context;
    struct origin origin;
    if (!read_origin(path, &origin)) {
        return;
    }
    int64_t written = platform_stamp_file(path).written;
    hunt->written = written > hunt->written ? written : hunt->written;
    if (!hunt->fits) {
        origin_move(&origin, hunt->library, path, hunt->home);
        char *map_path = origin_find(&origin.map, hunt->library, path);
        const struct game *level = map_path ? level_at(hunt, map_path) : NULL;
        hunt->fits = level && origin_matches(&origin, level);
        free(map_path);
    }
}

static bool is_claimed(search *hunt, const char *folder) {
    char *note_path = tc_path_join(folder, OWNER_NOTE);
    char *owner = note_path ? tc_file_read(note_path, PATH_MAX, NULL, NULL) : NULL;
    hunt->is_claimed = is_another_owner(hunt, owner);
    if (!owner) {
        tc_folder_visit(folder, note_claim, hunt);
    }
    free(owner);
    free(note_path);
    return hunt->is_claimed;
}

static bool is_of_our_sort(const search *hunt, const char *name) {
    bool is_of_a_game = strncasecmp(name, GAME_PREFIX, strlen(GAME_PREFIX)) == 0;
    return is_of_a_game == !hunt->home->map_path && strcmp(name, SHIPPED_FOLDER) != 0 &&
           !tc_path_has_suffix(name, ID_SUFFIX);
}

static void consider_folder(const char *folder, void *context) {
    search *hunt = context;
    if (!is_of_our_sort(hunt, tc_path_file_name(folder)) || is_claimed(hunt, folder)) {
        return;
    }
    hunt->fits = false;
    hunt->written = 0;
    tc_folder_visit(folder, note_fit, hunt);
    if (hunt->fits && (!hunt->best || hunt->written > hunt->best_written)) {
        free(hunt->best);
        hunt->best = strdup(folder);
        hunt->best_written = hunt->written;
    }
}

static void take_over(const char *old, const char *folder, const char *owner, tc_report *report) {
    char *note_path = tc_path_join(folder, OWNER_NOTE);
    if (note_path && tc_file_move(old, folder, report)) {
        tc_file_write(note_path, owner, strlen(owner), report);
    }
    free(note_path);
}

static char *find_among(const char *saves, search *hunt, tc_report *report) {
    const char *id = hunt->home->map_path ? "" : game_data_of(hunt->opened)->id;
    char *folder = *id ? folder_for_id(saves, id)
                       : folder_named(saves, tc_path_file_name(hunt->owner), hunt->owner, "");
    if (folder && !platform_stamp_file(folder).exists) {
        tc_folder_visit(saves, consider_folder, hunt);
    }
    if (hunt->best) {
        take_over(hunt->best, folder, hunt->owner, report);
    }
    return folder;
}

static bool is_shipped(const struct game_library *library, const struct game_home *home) {
    return !home->map_path &&
           (!home->game_path ||
            (library->shipped_game && strcmp(home->game_path, library->shipped_game) == 0));
}

char *save_folder_find(const char *data_folder, const struct game_library *library,
                       const struct game_home *home, const struct game *opened, tc_report *report) {
    char saves[PATH_MAX];
    snprintf(saves, sizeof saves, "%s%ssaves", data_folder,
             tc_path_has_suffix(data_folder, "/") ? "" : "/");
    if (is_shipped(library, home)) {
        return tc_path_join(saves, SHIPPED_FOLDER);
    }
    const char *path = home->map_path ? home->map_path : home->game_path;
    char *whole = realpath(path, NULL);
    search hunt = {
        .library = library, .home = home, .owner = whole ? whole : path, .opened = opened};
    char *folder = find_among(saves, &hunt, report);
    game_destroy(hunt.other_level);
    free(hunt.best);
    free(whole);
    return folder;
}
