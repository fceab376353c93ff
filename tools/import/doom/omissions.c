#include "import/doom/omissions.h"

#include <stdio.h>

#include <stb_ds.h>

enum { MAX_LISTED = 24, LIST_SIZE = MAX_LISTED * sizeof ", 12345678" + sizeof " and others" };

/* How often something was met, and the first few different names that it had. */
struct tally {
    int count;
    struct name_index *seen;
    char list[LIST_SIZE];
    int length;
};

static void tally_name(struct tally *tally, struct wad_name name) {
    tally->count++;
    ptrdiff_t listed = hmlen(tally->seen);
    if (listed > MAX_LISTED || name_index_find(tally->seen, name) != WAD_NONE) {
        return;
    }
    hmput(tally->seen, name, 0);
    bool is_full = listed == MAX_LISTED;
    tally->length +=
        snprintf(tally->list + tally->length, sizeof tally->list - tally->length, "%s%s",
                 is_full  ? " and "
                 : listed ? ", "
                          : "",
                 is_full ? "others" : name.text);
}

static void tally_number(struct tally *tally, uint16_t number) {
    struct wad_name name = {{0}};
    snprintf(name.text, sizeof name.text, "%d", number);
    tally_name(tally, name);
}

/* Reports a tally and starts it again. */
static void tally_report(struct tally *tally, const char *what, const char *path,
                         const struct doom_map *map, tc_report *report) {
    if (tally->count > 0) {
        tc_report_add(report, TC_WARNING, "%s: %s: left out %d %s: %s", path, map->name.text,
                      tally->count, what, tally->list);
    }
    hmfree(tally->seen);
    *tally = (struct tally){0};
}

void omissions_report(const struct conversion *conversion, const char *path, tc_report *report) {
    const struct doom_map *map = &conversion->map;
    struct tally tally = {0};
    for (int i = 0; i < arrlen(conversion->art.missing); i++) {
        tally_name(&tally, conversion->art.missing[i]);
    }
    tally_report(&tally, "pictures that are damaged or need another WAD (--iwad)", path, map,
                 report);
    for (int i = 0; i < arrlen(conversion->unknown_things); i++) {
        tally_number(&tally, conversion->unknown_things[i]);
    }
    tally_report(&tally, "things with no counterpart or no room, of the types", path, map, report);
    for (int i = 0; i < arrlen(map->lines); i++) {
        if (map->lines[i].special != 0 && action_of(map->lines[i].special).effect == EFFECT_NONE) {
            tally_number(&tally, map->lines[i].special);
        }
    }
    tally_report(&tally, "line actions, of the types", path, map, report);
    for (int i = 0; i < arrlen(map->sectors); i++) {
        if (map->sectors[i].special != 0 && !sector_effect_of(map->sectors[i].special)) {
            tally_number(&tally, map->sectors[i].special);
        }
    }
    tally_report(&tally, "sector effects, of the types", path, map, report);
    if (map->broken_lines > 0) {
        tc_report_add(report, TC_WARNING, "%s: %s: left out %d lines with no length or no front",
                      path, map->name.text, map->broken_lines);
    }
}

bool omissions_map_has_exit(const struct doom_map *map) {
    enum { SHOT_EXIT = 197, SHOT_SECRET_EXIT = 198, DEADLY_EXIT = 11, BOSS_BRAIN = 88 };
    bool found = false;
    for (int i = 0; i < arrlen(map->lines); i++) {
        int special = map->lines[i].special;
        found |= action_of(special).effect == EFFECT_EXIT || special == SHOT_EXIT ||
                 special == SHOT_SECRET_EXIT;
    }
    for (int i = 0; i < arrlen(map->sectors); i++) {
        found |= map->sectors[i].special == DEADLY_EXIT;
    }
    for (int i = 0; i < arrlen(map->things); i++) {
        found |= map->things[i].type == BOSS_BRAIN;
    }
    return found;
}
