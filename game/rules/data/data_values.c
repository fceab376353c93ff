#include "rules/data/data_values.h"

#include <string.h>

#include "rules/game_event.h"

/* Null past the end. */
static const char *name_at(const struct game_data *data, enum name_list list, int index) {
    switch (list) {
    case NAMES_KINDS:
        return index < data->kind_count ? data->kinds[index].name : NULL;
    case NAMES_SOUNDS:
        return index < data->sound_count ? data->sounds[index].name : NULL;
    case NAMES_MUSIC:
        return index < data->music_count ? data->music[index].name : NULL;
    case NAMES_WEAPONS:
        return index < data->weapon_count ? data->weapons[index].name : NULL;
    case NAMES_PICTURES:
        return index < data->picture_count ? data->pictures[index].name : NULL;
    case NAMES_STORIES:
        return index < data->named_tale_count ? data->tales[index].name : NULL;
    default:
        return index < data->ammunition_count ? data->ammunition[index].name : NULL;
    }
}

int data_find(const struct game_data *data, enum name_list list, const char *name) {
    for (int i = 0; name && name_at(data, list, i); i++) {
        if (strcmp(name, name_at(data, list, i)) == 0) {
            return i;
        }
    }
    return TC_NONE;
}

const char *data_nearest_name(const struct game_data *data, enum name_list list, const char *name) {
    const char *names[MAX_KINDS + MAX_SOUNDS];
    int count = 0;
    do {
        names[count] = name_at(data, list, count);
    } while (names[count++]);
    return tc_nearest_name(name, names);
}

int data_resolve(const struct game_data *data, enum name_list list, const tc_json *place,
                 const char *name) {
    static const char *const list_keys[] = {"kinds", "sounds",   "weapons", "ammunition",
                                            "music", "pictures", "stories"};
    int found = data_find(data, list, name);
    if (!name || found != TC_NONE) {
        return found;
    }
    const char *meant = data_nearest_name(data, list, name);
    if (meant) {
        tc_json_error(place, "\"%s\" is not in \"%s\"; did you mean \"%s\"?", name, list_keys[list],
                      meant);
    } else {
        tc_json_error(place, "\"%s\" is not in \"%s\"; add it there", name, list_keys[list]);
    }
    return TC_NONE;
}

int data_reference(const struct game_data *data, enum name_list list, const tc_json *object,
                   const char *key) {
    tc_json member = tc_json_member(object, key);
    return data_resolve(data, list, &member, tc_json_text(&member, NULL));
}

const char *data_message(const tc_json *object, const char *key, const char *fallback) {
    tc_json member = tc_json_member(object, key);
    const char *text = tc_json_text(&member, fallback);
    if (text != fallback && strlen(text) > GAME_LONGEST_TEXT) {
        tc_json_warn(&member,
                     "the game shows about %d bytes of a message, and this has %zu; shorten it",
                     GAME_LONGEST_TEXT, strlen(text));
    }
    return text;
}
