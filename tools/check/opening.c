#include "check/opening.h"

#include <string.h>

#include "script/scripts.h"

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

bool opening_needs_sound(const struct game_data *game, const tc_level *first,
                         const struct game *scripted, int sound) {
    bool is_made_elsewhere = false;
    for (int i = 0; i < game->kind_count; i++) {
        const struct kind *kind = &game->kinds[i];
        if (!makes_sound(kind, sound)) {
            continue;
        }
        bool may_wait = kind->type == KIND_ENEMY || kind->loop.sound == sound;
        if (!may_wait || is_placed(kind, tc_level_describe(first)) ||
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
