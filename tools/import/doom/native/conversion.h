/* A Doom level on its way to being a native map. */
#ifndef IMPORT_DOOM_NATIVE_CONVERSION_H
#define IMPORT_DOOM_NATIVE_CONVERSION_H

#include "import/doom/art/art.h"
#include "import/doom/level/faces.h"
#include "import/doom/native/lighting.h"
#include "import/doom/rules/movers.h"

struct conversion {
    struct doom_map map;
    struct movers movers;
    int **slab_lines; /* for each sector: the lines that give it a 3D floor or water */
    int *darkest;     /* for each sector: the least light in it or beside it */
    struct faces faces;
    struct art art;
    struct dimming dimming;
    bool *is_sealed; /* for each sector: only a deathmatch start leads there */
    tc_map *native;
    int *unknown_things; /* the type of each one that was left out */
};

/* ---- Sectors ---- */

/* Fills in conversion->faces. False if the lines are too tangled to be a real level. */
bool doom_sectors_trace(struct conversion *conversion);

/* Fills in conversion->is_sealed, for the rooms that are built for deathmatch alone. */
void doom_sectors_find_sealed(struct conversion *conversion);

/* Adds "sectors". */
void doom_sectors_add(struct conversion *conversion);

/* Null outside the level. */
const struct doom_sector *doom_sector_at(const struct conversion *conversion, tc_vec2 place);

/* ---- Slopes ---- */

/* Sets the sectors' planes, and widens their travels to all the heights that those reach. */
void doom_slopes_find(struct conversion *conversion);

bool doom_slopes_use_thing(int type);

/* ---- Floors, ceilings and slabs ---- */

/* Fills in conversion->slab_lines. */
void doom_spaces_find_slabs(struct conversion *conversion);

/* For an outline whose first point is `corner`. */
tc_map_space doom_space_of(struct conversion *conversion, int index, tc_vec2 corner);

/* Where a thing comes to rest that starts at a height above the floor. */
double doom_space_ground(const struct conversion *conversion, const struct doom_sector *sector,
                         tc_vec2 place, double height);

/* ---- Walls ---- */

/* Only what can ever show through a half-edge. */
tc_map_edge doom_walls_edge(struct conversion *conversion, int half);

/* Adds "walls": the grates and bare walls that stand within a sector and bound none, and unseen
 * walls for the lines that only block. */
void doom_walls_add_loose(struct conversion *conversion);

/* ---- Materials ---- */

/* Fills in conversion->darkest. */
void looks_prepare(struct conversion *conversion);
bool looks_blinks(const struct doom_sector *sector);

/* Null if the picture is missing. */
const char *looks_flat(struct conversion *conversion, const struct doom_sector *sector, int flat,
                       double opacity);
/* One part of a side. It is seen through only if its line is given, as `grate`. */
struct art_item looks_wall(struct conversion *conversion, const struct doom_sector *sector,
                           const struct doom_side *side, int part, const struct doom_line *grate);

/* ---- Sky and view ---- */

/* Adds "sky", "lighting" and "view_distance". */
void doom_atmosphere_add(struct conversion *conversion);

/* ---- Dynamic lights ---- */

bool doom_lamps_use_thing(int type);

/* Adds "lights". */
void doom_lamps_add(struct conversion *conversion);

/* ---- Things ---- */

/* Adds "start", "body" and "things". */
void doom_things_add(struct conversion *conversion);

/* ---- Switches, trip lines, teleporters and exits ---- */

void doom_controls_add(struct conversion *conversion);
/* Once all is added: clears each target that no tag answers, as Doom ignores it. */
void doom_controls_drop_idle_targets(struct conversion *conversion);
bool doom_controls_use_thing(int type);

/* ---- What is left out ---- */

/* Adds a warning for each sort of omission. */
void omissions_report(const struct conversion *conversion, const char *path, tc_report *report);

/* Whether Doom or Boom has a way to end the level, other than the death of a boss. */
bool omissions_map_has_exit(const struct conversion *conversion);

#endif
