#include "interface/session/likeness.h"

#include <stdlib.h>
#include <string.h>

#include <tiltcast/files.h>

#include "rules/saves/save.h"
#include "rules/saves/venue.h"

static const double CLOSE_SHARE = 0.5; /* of a level's traits */
static const double SOME_SHARE = 0.2;

static const struct game *level_at(claimant *game, const char *map_path) {
    if (tc_file_is_same(map_path, game_map_path(game->opened))) {
        return game->opened;
    }
    if (game_data_find_level(game_data_of(game->opened), map_path) == TC_NONE) {
        return NULL;
    }
    if (!game->other_level || !tc_file_is_same(map_path, game_map_path(game->other_level))) {
        struct game_setup setup = {.game_path = game->home.game_path, .map_path = map_path};
        game_destroy(game->other_level);
        game->other_level = game_open_unseen(game->library, &setup);
    }
    return game->other_level;
}

/* A save of format 1 has no sample, so it has only its fingerprints and its level's name to go by,
 * and gets the benefit of the doubt. */
static enum likeness likeness_to_level(const struct save_summary *summary,
                                       const struct origin *origin, const struct game *level) {
    const char *name = tc_level_describe(game_level(level))->name;
    bool has_same_name = name && strncmp(name, summary->level_name, SAVE_NAME_SIZE - 1) == 0;
    if (origin_matches(origin, level)) {
        return LIKE_EXACTLY;
    }
    if (summary->traits.count == 0) {
        bool is_close = origin_has_same_map(origin, level) ||
                        (has_same_name && origin_has_same_data(origin, level));
        return is_close ? LIKE_CLOSELY : LIKE_SOMEWHAT;
    }
    double share = traits_shared_with(&summary->traits, level);
    if (share >= CLOSE_SHARE && traits_have_title_of(&summary->traits, level)) {
        return LIKE_CLOSELY;
    }
    return share >= SOME_SHARE || has_same_name ? LIKE_SOMEWHAT : LIKE_NOTHING;
}

static bool is_of_earlier_edition(const char *path, const struct origin *origin,
                                  const claimant *game) {
    struct venue venue = venue_find(origin, game->library, path);
    bool is_ours = venue.present_path && venue.likeness >= VENUE_SAME_MAP &&
                   tc_file_is_same(venue.present_path, game->home.game_path);
    venue_clear(&venue);
    return is_ours;
}

/* A level that is broken just now, in the middle of an edit, proves nothing against its saves. */
static enum likeness likeness_of_save(const char *path, const struct save_summary *summary,
                                      struct origin *origin, claimant *game) {
    origin_move(origin, game->library, path, &game->home);
    if (is_of_earlier_edition(path, origin, game)) {
        return LIKE_EXACTLY;
    }
    char *map_path = origin_find(&origin->map, game->library, path);
    const struct game *level = map_path ? level_at(game, map_path) : NULL;
    bool is_listed = game_data_find_level(game_data_of(game->opened), map_path) != TC_NONE;
    free(map_path);
    if (level) {
        return likeness_to_level(summary, origin, level);
    }
    return is_listed ? LIKE_SOMEWHAT : LIKE_NOTHING;
}

typedef struct comparison {
    claimant *game;
    enum likeness enough;
    resemblance found;
} comparison;

static void note_likeness(resemblance *found, enum likeness likeness) {
    found->likeness = likeness > found->likeness ? likeness : found->likeness;
}

static void compare_save(const char *path, void *context) {
    comparison *work = context;
    struct save_summary summary;
    struct origin origin;
    if (!tc_path_has_suffix(path, ".save") || !save_describe(path, &summary, &origin, NULL)) {
        return;
    }
    int64_t written = tc_file_describe(path).written;
    work->found.written = written > work->found.written ? written : work->found.written;
    if (!work->game->home.map_path && summary.traits.title != 0 &&
        traits_have_title_of(&summary.traits, work->game->opened)) {
        note_likeness(&work->found, LIKE_SOMEWHAT);
    }
    if (work->found.likeness < work->enough) {
        note_likeness(&work->found, likeness_of_save(path, &summary, &origin, work->game));
    }
}

resemblance folder_compare(const char *folder, claimant *game, enum likeness enough) {
    comparison work = {.game = game, .enough = enough};
    tc_folder_visit(folder, compare_save, &work);
    return work.found;
}

bool folder_is_of_another_game(const char *folder, claimant *game) {
    resemblance found = folder_compare(folder, game, LIKE_SOMEWHAT);
    return found.written != 0 && found.likeness == LIKE_NOTHING;
}
