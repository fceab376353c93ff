/* Telling the user what a conversion left out. */
#include <stdio.h>

#include <stb_ds.h>

#include "import/doom/level/fittings.h"
#include "import/doom/native/conversion.h"

enum {
    MAX_LISTED = 24,
    LIST_SIZE = MAX_LISTED * (sizeof(struct wad_name) + 2) + sizeof " and others"
};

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

static void tally_number(struct tally *tally, int number) {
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

static bool is_script(const struct doom_map *map, int special) {
    enum { FIRST = 80, LAST = 85, ALWAYS = 226 };
    return map->has_hexen_specials && ((special >= FIRST && special <= LAST) || special == ALWAYS);
}

static bool is_portal(const struct doom_map *map, int special) {
    enum { SECTOR_PORTAL = 57, PORTAL_TARGET = 107, LINE_PORTAL = 156 };
    return map->has_hexen_specials &&
           (special == SECTOR_PORTAL || special == PORTAL_TARGET || special == LINE_PORTAL);
}

static bool is_polyobject(const struct doom_map *map, int special) {
    enum { START_LINE = 1, EXPLICIT_LINE = 5 };
    return map->has_hexen_specials && (special == START_LINE || special == EXPLICIT_LINE);
}

static void report_features(const struct conversion *conversion, const char *path,
                            tc_report *report) {
    const struct doom_map *map = &conversion->map;
    const struct wad *wad = conversion->art.graphics.wad;
    enum { ACS, PORTALS, POLYOBJECTS, ZSCRIPT, DECORATE, FEATURE_COUNT };
    static const char *const names[] = {"ACS scripts", "portals", "polyobjects", "ZScript",
                                        "DECORATE"};
    bool has[FEATURE_COUNT] = {[ACS] = map->has_scripts,
                               [ZSCRIPT] = wad_find(wad, WAD_GENERAL, wad_name_of("ZSCRIPT")),
                               [DECORATE] = wad_find(wad, WAD_GENERAL, wad_name_of("DECORATE"))};
    for (int i = 0; i < arrlen(map->lines); i++) {
        has[ACS] |= is_script(map, map->lines[i].special);
        has[PORTALS] |= is_portal(map, map->lines[i].special);
        has[POLYOBJECTS] |= is_polyobject(map, map->lines[i].special);
    }
    char list[LIST_SIZE] = "";
    int length = 0;
    for (int i = 0; i < FEATURE_COUNT; i++) {
        if (has[i]) {
            length +=
                snprintf(list + length, sizeof list - length, "%s%s", length ? ", " : "", names[i]);
        }
    }
    if (length > 0) {
        tc_report_add(report, TC_WARNING, "%s: %s: left out its %s", path, map->name.text, list);
    }
}

static void report_specials(const struct conversion *conversion, const char *path,
                            tc_report *report) {
    const struct doom_map *map = &conversion->map;
    struct tally tally = {0};
    for (int i = 0; i < arrlen(map->lines); i++) {
        enum fitting fitting = fitting_of(map, &map->lines[i]);
        if (map->lines[i].special != 0 && conversion->movers.actions[i].effect == EFFECT_NONE &&
            (fitting == FITTING_NONE || fitting == FITTING_CONVEYOR)) {
            tally_number(&tally, map->lines[i].special);
        }
    }
    tally_report(&tally, "line actions, of the types", path, map, report);
    for (int i = 0; i < arrlen(conversion->movers.lost); i++) {
        tally_number(&tally, conversion->movers.lost[i]);
    }
    tally_report(&tally, "further moves of sectors that move already, of the types", path, map,
                 report);
    for (int i = 0; i < arrlen(map->sectors); i++) {
        const struct doom_sector *sector = &map->sectors[i];
        tc_map_room room = sector_effect_of(sector);
        if (sector_type_of(sector) != 0 && !looks_blinks(sector) && !room.secret && !room.exit &&
            room.damage == 0) {
            tally_number(&tally, sector_type_of(sector));
        }
    }
    tally_report(&tally, "sector effects, of the types", path, map, report);
}

void omissions_report(const struct conversion *conversion, const char *path, tc_report *report) {
    const struct doom_map *map = &conversion->map;
    const struct wad_name *missing = conversion->art.graphics.missing;
    struct tally tally = {0};
    for (int i = 0; i < arrlen(missing); i++) {
        if (name_index_find(tally.seen, missing[i]) == WAD_NONE) {
            tally_name(&tally, missing[i]);
        }
    }
    tally_report(&tally, "pictures that are damaged or need another WAD (--iwad)", path, map,
                 report);
    for (int i = 0; i < arrlen(conversion->unknown_things); i++) {
        tally_number(&tally, conversion->unknown_things[i]);
    }
    tally_report(&tally, "things with no counterpart or no room, of the types", path, map, report);
    report_specials(conversion, path, report);
    report_features(conversion, path, report);
    if (conversion->art.plain_count > 0) {
        tc_report_add(
            report, TC_WARNING,
            "%s: %s: left out the tint, panning or movement of %d materials, past the limit", path,
            map->name.text, conversion->art.plain_count);
    }
    if (map->broken_lines > 0) {
        tc_report_add(report, TC_WARNING, "%s: %s: left out %d lines with no length or no front",
                      path, map->name.text, map->broken_lines);
    }
}

bool omissions_map_has_exit(const struct conversion *conversion) {
    bool found = false;
    for (int i = 0; i < arrlen(conversion->movers.actions); i++) {
        found |= conversion->movers.actions[i].effect == EFFECT_EXIT;
    }
    for (int i = 0; i < arrlen(conversion->map.sectors); i++) {
        found |= sector_effect_of(&conversion->map.sectors[i]).exit;
    }
    return found;
}
