/* What MAPINFO, ZMAPINFO and UMAPINFO say of a level. */
#ifndef IMPORT_DOOM_LEVEL_MAP_INFO_H
#define IMPORT_DOOM_LEVEL_MAP_INFO_H

#include "import/doom/files/wad.h"

enum { MAX_BOSSES = 8, FIRST_BOSS_TAG = 666, SECOND_BOSS_TAG = 667 };
enum { SPIDER = 7, CYBERDEMON = 16, MANCUBUS = 67, ARACHNOTRON = 68, BARON = 3003 };

/* The death of the last monster of a type sets off a line special, in Doom's or Boom's form. */
struct boss {
    int type, special, tag;
};

struct map_info {
    struct wad_name sky; /* empty if none is named */
    struct boss bosses[MAX_BOSSES];
    int boss_count;
    bool drops_usual_bosses;
};

struct map_info map_info_read(const struct wad *wad, struct wad_name level);

#endif
