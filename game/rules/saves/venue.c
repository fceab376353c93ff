#include "rules/saves/venue.h"

#include <stdlib.h>
#include <string.h>

#include <tiltcast/files.h>

#include "rules/editions.h"

struct inquiry {
    const struct origin *origin;
    const struct game_library *library;
    const char *present_path, *map_path; /* where the origin's paths lead */
};

static enum venue_likeness likeness_of(const struct inquiry *inquiry, const char *game_path,
                                       const char *map_path) {
    const struct origin *origin = inquiry->origin;
    struct game_setup setup = {game_path, map_path, origin->difficulty, NULL};
    struct game *game = map_path ? game_open_unseen(inquiry->library, &setup) : NULL;
    if (!game) {
        return VENUE_UNTRIED;
    }
    bool has_same_map = origin_has_same_map(origin, game);
    bool has_same_data = origin_has_same_data(origin, game);
    game_destroy(game);
    if (has_same_map) {
        return has_same_data ? VENUE_SAME : VENUE_SAME_MAP;
    }
    return has_same_data ? VENUE_SAME_DATA : VENUE_OTHER;
}

static char *copy_of(const char *path) {
    return path ? strdup(path) : NULL;
}

/* An edition is taken for having the origin's map, or its data if the map is not one of its levels.
 * A map that only it lists is played there however it has changed. */
static void consider_edition(const struct inquiry *inquiry, const char *edition_path,
                             struct venue *best) {
    struct game_data *edition = game_data_load(edition_path, NULL);
    if (!edition) {
        return;
    }
    int level = edition_find_namesake(edition, inquiry->origin->map.fixed);
    const char *map_path = level == TC_NONE ? inquiry->map_path : edition->levels[level].path;
    bool is_own = level != TC_NONE && inquiry->map_path && !best->present_path &&
                  tc_file_is_same(map_path, inquiry->map_path);
    enum venue_likeness least = level == TC_NONE ? VENUE_SAME_DATA : VENUE_SAME_MAP;
    enum venue_likeness likeness = likeness_of(inquiry, edition_path, map_path);
    if ((likeness >= least && likeness > best->likeness) ||
        (is_own && best->likeness == VENUE_UNTRIED)) {
        venue_clear(best);
        *best = (struct venue){strdup(edition_path), strdup(map_path),
                               strdup(inquiry->present_path), likeness};
    }
    game_data_destroy(edition);
}

static bool is_only_an_editions(const struct game_data *present, const char *map_path) {
    bool is_listed = false;
    bool is_todays = game_data_find_level(present, map_path) != TC_NONE;
    for (int i = 0; i < present->edition_count && !is_todays && !is_listed; i++) {
        struct game_data *edition = game_data_load(present->editions[i], NULL);
        is_listed = edition && game_data_find_level(edition, map_path) != TC_NONE;
        game_data_destroy(edition);
    }
    return is_listed;
}

/* The first release lent its shipped game to maps that had none, and their files still name it. */
static bool is_borrowed(const struct inquiry *inquiry) {
    const struct game_library *library = inquiry->library;
    const struct origin *origin = inquiry->origin;
    return library && library->lent_game && inquiry->present_path &&
           strcmp(origin->data.fixed, tc_path_file_name(library->shipped_game)) == 0 &&
           origin->map.fixed[0] == '/' &&
           tc_file_is_same(inquiry->present_path, library->shipped_game);
}

static struct venue choose(const struct inquiry *inquiry) {
    if (is_borrowed(inquiry)) {
        return (struct venue){.game_path = strdup(inquiry->library->lent_game),
                              .map_path = copy_of(inquiry->map_path)};
    }
    struct venue best = {.game_path = copy_of(inquiry->present_path),
                         .map_path = copy_of(inquiry->map_path)};
    struct game_data *present = game_data_load(inquiry->present_path, NULL);
    int count = present ? present->edition_count : 0;
    if (count > 0 && !is_only_an_editions(present, inquiry->map_path)) {
        best.likeness = likeness_of(inquiry, inquiry->present_path, inquiry->map_path);
    }
    for (int i = 0; i < count && best.likeness != VENUE_SAME; i++) {
        consider_edition(inquiry, present->editions[i], &best);
    }
    game_data_destroy(present);
    return best;
}

struct venue venue_find(const struct origin *origin, const struct game_library *library,
                        const char *path) {
    char *present_path = origin_find(&origin->data, library, path);
    char *map_path = origin_find(&origin->map, library, path);
    struct venue venue = choose(&(struct inquiry){origin, library, present_path, map_path});
    free(map_path);
    free(present_path);
    return venue;
}

void venue_clear(struct venue *venue) {
    free(venue->game_path);
    free(venue->map_path);
    free(venue->present_path);
    *venue = (struct venue){0};
}
