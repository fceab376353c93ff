#include "interface/session/difficulty.h"

#include "script/scripts.h"

/* A longer game asks, sooner than keep the player waiting. */
enum { MOST_LEVELS_OPENED = 16 };

static bool matters_in_data(const struct game_data *data) {
    bool matters = data->ammunition_count > 0;
    for (int i = 0; i < data->kind_count; i++) {
        matters |= data->kinds[i].type == KIND_ENEMY || data->kinds[i].blast_damage > 0;
    }
    return matters;
}

static bool matters_in_level(const struct game *game) {
    const tc_level_info *info = game->info;
    bool matters = scripts_mention(game, "hurt");
    for (int i = 0; i < info->thing_count; i++) {
        matters |= info->things[i].difficulty > DIFFICULTY_EASY;
    }
    for (int i = 0; i < info->area_count; i++) {
        matters |= info->areas[i].region.damage > 0;
    }
    return matters;
}

bool difficulty_matters(const struct game_library *library, const struct game *shown) {
    const struct game_data *data = shown->data;
    int end = shown->level_number == TC_NONE ? 0 : data->level_count;
    bool matters = matters_in_data(data) || matters_in_level(shown) || end > MOST_LEVELS_OPENED;
    for (int i = 0; i < end && !matters; i++) {
        if (i == shown->level_number) {
            continue;
        }
        struct game_setup setup = {.game_path = data->path, .map_path = data->levels[i].path};
        struct game *other = game_open_unseen(library, &setup);
        matters = !other || matters_in_level(other);
        game_destroy(other);
    }
    return matters;
}
