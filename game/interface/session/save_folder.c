/* A game with an id has a folder named for that. Any other, and a map played by itself, has one
 * named for its path. Paths change hands, so such a folder is also known by what is in it:
 * saves of levels that are like this game's. */
#include "interface/session/save_folder.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include <tiltcast/files.h>

#include "interface/session/likeness.h"
#include "rules/data/game_data.h"
#include "rules/maths.h"
#include "rules/saves/save.h"

enum { NAME_BYTES = 64 };

static const char SHIPPED_FOLDER[] = "tiltcast";
static const char GAME_PREFIX[] = "game.json-";
static const char ID_SUFFIX[] = ".game";
/* In a folder whose saves may name another place than the game has now. */
static const char OWNER_NOTE[] = "owner.txt";

static char *folder_named(const char *saves, const char *name, const char *key,
                          const char *suffix) {
    char whole[2 * NAME_BYTES];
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
    claimant *game;
    char *old_owner; /* of the folder that is being looked at */
    char *best;
    resemblance best_found;
} search;

static void note_old_owner(const char *path, void *context) {
    search *hunt = context;
    struct origin origin;
    if (!hunt->old_owner && tc_path_has_suffix(path, ".save") &&
        save_describe(path, &(struct save_summary){0}, &origin, NULL)) {
        hunt->old_owner = origin_find(hunt->game->home.map_path ? &origin.map : &origin.data,
                                      hunt->game->library, path);
    }
}

/* Whether what is at `path` now has a claim to the folder. A game with an id keeps none by its
 * path, so it has only taken the owner's old place. One that cannot be opened keeps its claim. */
static bool is_kept_by(const claimant *game, const char *path, const char *folder) {
    if (!tc_file_exists(path) || tc_file_is_same(path, game->path)) {
        return false;
    }
    struct game_home home = {path, NULL};
    if (game->home.map_path) {
        home = (struct game_home){game->home.game_path, path};
    }
    struct game_setup setup = {.game_path = home.game_path, .map_path = home.map_path};
    struct game *opened = game_open_unseen(game->library, &setup);
    claimant other = {game->library, home, path, opened, NULL};
    bool has_id = opened && !home.map_path && *game_data_of(opened)->id;
    bool is_kept = !opened || (!has_id && !folder_is_of_another_game(folder, &other));
    game_destroy(other.other_level);
    game_destroy(opened);
    return is_kept;
}

static char *noted_owner(const char *folder) {
    char *note_path = tc_path_join(folder, OWNER_NOTE);
    char *owner = note_path ? tc_file_read(note_path, TC_PATH_SIZE, NULL, NULL) : NULL;
    free(note_path);
    return owner;
}

char *save_folder_owner(const char *save_path) {
    char *folder = tc_path_beside(save_path, ".");
    char *owner = folder ? noted_owner(folder) : NULL;
    free(folder);
    return owner;
}

static bool is_claimed(search *hunt, const char *folder) {
    hunt->old_owner = noted_owner(folder);
    tc_folder_visit(folder, note_old_owner, hunt);
    bool is_kept = is_kept_by(hunt->game, hunt->old_owner, folder);
    free(hunt->old_owner);
    return is_kept;
}

static bool is_of_our_sort(const claimant *game, const char *name) {
    bool is_of_a_game = strncasecmp(name, GAME_PREFIX, strlen(GAME_PREFIX)) == 0;
    return is_of_a_game == !game->home.map_path && strcmp(name, SHIPPED_FOLDER) != 0 &&
           !tc_path_has_suffix(name, ID_SUFFIX);
}

/* The most like, and then the latest. */
static void consider_folder(const char *folder, void *context) {
    search *hunt = context;
    if (!is_of_our_sort(hunt->game, tc_path_file_name(folder))) {
        return;
    }
    resemblance found = folder_compare(folder, hunt->game, LIKE_EXACTLY);
    resemblance best = hunt->best_found;
    bool is_better = found.likeness != best.likeness ? found.likeness > best.likeness
                                                     : found.written > best.written;
    if (found.likeness >= LIKE_CLOSELY && is_better && !is_claimed(hunt, folder)) {
        free(hunt->best);
        hunt->best = strdup(folder);
        hunt->best_found = found;
    }
}

static void note_owner(const char *folder, const char *owner, tc_report *report) {
    char *noted = noted_owner(folder);
    char *note_path = tc_path_join(folder, OWNER_NOTE);
    if (note_path && (!noted || strcmp(noted, owner) != 0)) {
        tc_file_write(note_path, owner, strlen(owner), report);
    }
    free(note_path);
    free(noted);
}

static void take_over_saves(claimant *game, const char *saves, const char *folder,
                            tc_report *report) {
    search hunt = {.game = game};
    tc_folder_visit(saves, consider_folder, &hunt);
    if (hunt.best && tc_file_move(hunt.best, folder, report)) {
        note_owner(folder, game->path, report);
    }
    free(hunt.best);
}

/* Their own game finds them again, wherever it has gone. */
static void set_aside(const char *folder, tc_report *report) {
    char aside[TC_PATH_SIZE];
    int number = 0;
    do {
        snprintf(aside, sizeof aside, "%s-%d", folder, ++number);
    } while (tc_file_exists(aside));
    if (tc_file_move(folder, aside, report)) {
        tc_report_add(report, TC_WARNING,
                      "the saves for this path were those of another game; they are now in %s",
                      aside);
    }
}

static const char *id_of(const claimant *game) {
    const struct game_library *library = game->library;
    const char *id = game_data_of(game->opened)->id;
    bool is_packed = library->packed_id && tc_file_is_same(game->path, library->shipped_game);
    return is_packed && !*id ? library->packed_id : id;
}

static char *find_among(const char *saves, claimant *game, tc_report *report) {
    const char *id = game->home.map_path ? "" : id_of(game);
    char *folder = *id ? folder_for_id(saves, id)
                       : folder_named(saves, tc_path_file_name(game->path), game->path, "");
    if (!folder) {
        return NULL;
    }
    if (!*id && folder_is_of_another_game(folder, game)) {
        set_aside(folder, report);
    }
    if (!tc_file_exists(folder)) {
        take_over_saves(game, saves, folder, report);
    } else if (*id) {
        note_owner(folder, game->path, NULL);
    }
    return folder;
}

static bool is_shipped(const struct game_library *library, const struct game_home *home) {
    return !home->map_path && !library->packed_id &&
           (!home->game_path ||
            (library->shipped_game && strcmp(home->game_path, library->shipped_game) == 0));
}

char *save_folder_find(const char *data_folder, const struct game_library *library,
                       const struct game_home *home, const struct game *opened, tc_report *report) {
    char saves[TC_PATH_SIZE];
    snprintf(saves, sizeof saves, "%s%ssaves", data_folder,
             tc_path_has_suffix(data_folder, "/") ? "" : "/");
    if (is_shipped(library, home)) {
        return tc_path_join(saves, SHIPPED_FOLDER);
    }
    const char *path = home->map_path ? home->map_path : home->game_path;
    char *whole = tc_path_real(path);
    claimant game = {library, *home, whole ? whole : path, opened, NULL};
    char *folder = find_among(saves, &game, report);
    game_destroy(game.other_level);
    free(whole);
    return folder;
}
