/* A Doom level's records, in map units with y to the north. Every index in them is valid. */
#ifndef IMPORT_DOOM_MAP_H
#define IMPORT_DOOM_MAP_H

#include <tiltcast/vectors.h>

#include "import/doom/wad.h"

#define DOOM_SKY_FLAT "F_SKY1"

enum { FRONT, BACK }; /* the front is on the right, going from a line's first end */

enum doom_line_flag {
    LINE_BLOCKS = 1,
    LINE_UPPER_UNPEGGED = 8,
    LINE_LOWER_UNPEGGED = 16,
};

struct doom_line {
    tc_vec2 ends[2];
    int flags, special, tag;
    int sides[2]; /* or WAD_NONE */
};

struct doom_side {
    int x_offset, y_offset;
    struct wad_name upper, lower, middle; /* empty for none */
    int sector;
};

struct doom_sector {
    int floor_z, ceiling_z; /* the ceiling is never below the floor */
    struct wad_name floor, ceiling;
    int light, special, tag;
};

struct doom_thing {
    tc_vec2 place;
    int angle, type, flags;
};

struct doom_map {
    struct wad_name name;
    struct doom_line *lines; /* each has a length and a front side */
    struct doom_side *sides;
    struct doom_sector *sectors;
    struct doom_thing *things;
    int broken_lines; /* how many were left out */
};

/* Reads the named level, or the first if `level` is null, from the lumps from `first_lump` on.
 * Returns false after adding an error. Start from {0}, and free it either way. */
bool doom_map_read(struct doom_map *map, const struct wad *wad, int first_lump, const char *level,
                   const char *path, tc_report *report);
void doom_map_free(struct doom_map *map);

/* The sector on one side of a line, or WAD_NONE. */
int doom_line_sector(const struct doom_map *map, const struct doom_line *line, int side);
bool doom_line_is_one_sided(const struct doom_line *line);
bool doom_sector_has_sky(const struct doom_sector *sector);

double doom_distance(tc_vec2 a, tc_vec2 b);
/* The point that is `distance` to the right of the middle of a line. */
tc_vec2 doom_point_beside(tc_vec2 from, tc_vec2 to, double distance);

#endif
