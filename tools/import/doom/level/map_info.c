#include "import/doom/level/map_info.h"

#include <stdlib.h>
#include <string.h>

#include <stb_ds.h>

#include "import/doom/files/scanner.h"

enum { EXIT_LEVEL = 11, LOWER_FLOOR = 23, RAISE_BY_TEXTURE = 30, OPEN_DOOR = 112 };

struct word {
    const char *text; /* null ends a list */
    int number;
};

static const struct word MONSTERS[] = {{"ZombieMan", 3004},
                                       {"ShotgunGuy", 9},
                                       {"ChaingunGuy", 65},
                                       {"WolfensteinSS", 84},
                                       {"DoomImp", 3001},
                                       {"Demon", 3002},
                                       {"Spectre", 58},
                                       {"LostSoul", 3006},
                                       {"Cacodemon", 3005},
                                       {"PainElemental", 71},
                                       {"HellKnight", 69},
                                       {"BaronOfHell", BARON},
                                       {"Revenant", 66},
                                       {"Archvile", 64},
                                       {"Fatso", MANCUBUS},
                                       {"Arachnotron", ARACHNOTRON},
                                       {"Cyberdemon", CYBERDEMON},
                                       {"SpiderMastermind", SPIDER},
                                       {"CommanderKeen", 72},
                                       {NULL, 0}};

/* ZDoom names the monster with one flag, and what its death does with another. */
static const struct word MONSTER_FLAGS[] = {{"BaronSpecial", BARON},
                                            {"CyberdemonSpecial", CYBERDEMON},
                                            {"SpiderMastermindSpecial", SPIDER},
                                            {NULL, 0}};
static const struct word ACTION_FLAGS[] = {{"SpecialAction_ExitLevel", EXIT_LEVEL},
                                           {"SpecialAction_LowerFloor", LOWER_FLOOR},
                                           {"SpecialAction_OpenDoor", OPEN_DOOR},
                                           {NULL, 0}};

struct reading {
    struct map_info info;
    int flagged_type, flagged_special;
};

/* Leaves the number as it is, and returns false, if the token is none of the words. */
static bool take_word(struct scanner *scanner, const struct word *words, int *number) {
    for (; words->text; words++) {
        if (scanner_take(scanner, words->text)) {
            *number = words->number;
            return true;
        }
    }
    return false;
}

static void add_boss(struct map_info *info, struct boss boss) {
    if (info->boss_count < MAX_BOSSES) {
        info->bosses[info->boss_count++] = boss;
    }
}

/* "= Monster, special, tag", or "= clear". */
static void read_boss_action(struct scanner *scanner, struct map_info *info) {
    struct boss boss = {0};
    info->drops_usual_bosses = true;
    scanner_take(scanner, "=");
    if (take_word(scanner, MONSTERS, &boss.type)) {
        scanner_take(scanner, ",");
        boss.special = (int)scanner_take_number(scanner);
        boss.tag = (int)scanner_take_number(scanner);
        add_boss(info, boss);
    }
}

static void read_key(struct scanner *scanner, struct reading *reading) {
    if (scanner_take(scanner, "sky1") || scanner_take(scanner, "skytexture")) {
        scanner_take(scanner, "=");
        reading->info.sky = scanner_take_name(scanner);
    } else if (scanner_take(scanner, "bossaction")) {
        read_boss_action(scanner, &reading->info);
    } else if (scanner_take(scanner, "Map07Special")) {
        add_boss(&reading->info, (struct boss){MANCUBUS, LOWER_FLOOR, FIRST_BOSS_TAG});
        add_boss(&reading->info, (struct boss){ARACHNOTRON, RAISE_BY_TEXTURE, SECOND_BOSS_TAG});
    } else if (!take_word(scanner, MONSTER_FLAGS, &reading->flagged_type) &&
               !take_word(scanner, ACTION_FLAGS, &reading->flagged_special)) {
        scanner_next(scanner);
    }
}

/* Each kind lists keys after "map NAME". */
static void read_lump(const struct lump *lump, struct wad_name level, struct reading *reading) {
    bool is_in_level = false;
    for (struct scanner scanner = scanner_open(lump, true); !scanner.is_over;) {
        if (scanner_take(&scanner, "defaultmap")) {
            is_in_level = true;
        } else if (scanner_take(&scanner, "map")) {
            bool has_number = strncmp(level.text, "MAP", 3) == 0 &&
                              scanner_number(&scanner) == (double)strtol(level.text + 3, NULL, 10);
            is_in_level = wad_name_is(scanner_take_name(&scanner), level.text) || has_number;
        } else if (is_in_level) {
            read_key(&scanner, reading);
        } else {
            scanner_next(&scanner);
        }
    }
}

struct map_info map_info_read(const struct wad *wad, struct wad_name level) {
    struct reading reading = {0};
    for (int i = 0; i < arrlen(wad->lumps); i++) {
        const char *name = wad->lumps[i].name.text;
        if (strstr(name, "MAPINFO") && name[0] != 'E') {
            read_lump(&wad->lumps[i], level, &reading);
        }
    }
    if (reading.flagged_type && reading.flagged_special) {
        add_boss(&reading.info,
                 (struct boss){reading.flagged_type, reading.flagged_special, FIRST_BOSS_TAG});
    }
    return reading.info;
}
