#include "rules/editions.h"

#include <stdlib.h>
#include <string.h>

#include <tiltcast/files.h>

#include "rules/state.h"

static size_t shared_ending(const char *first, const char *second) {
    size_t first_length = strlen(first);
    size_t second_length = strlen(second);
    size_t shared = 0;
    while (shared < first_length && shared < second_length &&
           first[first_length - 1 - shared] == second[second_length - 1 - shared]) {
        shared++;
    }
    return shared;
}

int edition_find_namesake(const struct game_data *data, const char *map_path) {
    int found = TC_NONE;
    size_t longest = 0;
    for (int i = 0; i < data->level_count; i++) {
        const char *path = data->levels[i].path;
        size_t shared = shared_ending(path, map_path);
        if (shared > longest && strcmp(tc_path_file_name(path), tc_path_file_name(map_path)) == 0) {
            found = i;
            longest = shared;
        }
    }
    return found;
}

char *editions_find_map(const char *game_path, const char *map_path, bool may_be_todays) {
    struct game_data *present = game_data_load(game_path, NULL);
    int today = present && may_be_todays ? edition_find_namesake(present, map_path) : TC_NONE;
    char *found = today == TC_NONE ? NULL : strdup(present->levels[today].path);
    for (int i = 0; present && i < present->edition_count && !found; i++) {
        struct game_data *edition = game_data_load(present->editions[i], NULL);
        int level = edition ? edition_find_namesake(edition, map_path) : TC_NONE;
        found = level == TC_NONE ? NULL : strdup(edition->levels[level].path);
        game_data_destroy(edition);
    }
    game_data_destroy(present);
    return found;
}

bool edition_attach(struct game *game, const char *present_path, tc_report *report) {
    game->present = present_path ? game_data_load(present_path, report) : NULL;
    return game->present || !present_path;
}

const char *edition_present_path(const struct game *game) {
    return (game->present ? game->present : game->data)->path;
}

static struct level_choice choice_of(const struct game_data *data, int level) {
    return (struct level_choice){data, level < data->level_count ? level : TC_NONE};
}

static int todays_place_of(const struct game *game, int level) {
    return game->present && level != TC_NONE
               ? edition_find_namesake(game->present, game->data->levels[level].path)
               : TC_NONE;
}

struct level_choice edition_next_level(const struct game *game) {
    int next = game->direction.next_level;
    if (next == TC_NONE) {
        int today = todays_place_of(game, game->level_number);
        if (today != TC_NONE) {
            return choice_of(game->present, today + 1);
        }
        next = game->level_number == TC_NONE ? MAX_LEVELS : game->level_number + 1;
    }
    struct level_choice own = choice_of(game->data, next);
    int today = todays_place_of(game, own.level);
    return today == TC_NONE ? own : choice_of(game->present, today);
}
