#include "check/stages.h"

#include <string.h>

#include "rules/state.h"
#include "script/scripts.h"

int stage_of_level(const struct game_data *game, int level) {
    bool is_behind_title =
        level == game_data_find_level(game, game->levels[game->title_level].path);
    return is_behind_title ? STAGE_TITLE : STAGE_FIRST_LEVEL + level;
}

static bool makes_sound(const struct kind *kind, int sound) {
    bool makes = kind->loop.sound == sound || (kind->armed && kind->attack.sound == sound);
    for (int cry = 0; cry < CRY_COUNT; cry++) {
        makes |= kind->sounds[cry] == sound;
    }
    return makes;
}

static bool is_placed(const struct kind *kind, const tc_level_info *info) {
    bool is_found = false;
    for (int i = 0; i < info->thing_count && !is_found; i++) {
        is_found = info->things[i].kind && strcmp(info->things[i].kind, kind->name) == 0;
    }
    return is_found;
}

static bool is_mentioned(const struct game *scripted, const char *name) {
    return scripted && scripts_mention(scripted, name);
}

bool stage_needs_sound(const struct game_data *game, const tc_level *level,
                       const struct game *scripted, int sound) {
    bool is_made_elsewhere = false;
    for (int i = 0; i < game->kind_count; i++) {
        const struct kind *kind = &game->kinds[i];
        if (!makes_sound(kind, sound)) {
            continue;
        }
        if (kind->type != KIND_ENEMY || is_placed(kind, tc_level_describe(level)) ||
            is_mentioned(scripted, kind->name)) {
            return true;
        }
        is_made_elsewhere = true;
    }
    for (int i = 0; i < game->weapon_count; i++) {
        is_made_elsewhere &= game->weapons[i].attack.sound != sound;
    }
    return !is_made_elsewhere || is_mentioned(scripted, game->sounds[sound].name);
}
