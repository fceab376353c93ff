/* A Doom level's records, in map units with y to the north, whichever format they came in. Every
 * index in them is valid. */
#ifndef IMPORT_DOOM_LEVEL_MAP_H
#define IMPORT_DOOM_LEVEL_MAP_H

#include <tiltcast/vectors.h>

#include "import/doom/level/map_info.h"

#define DOOM_SKY_FLAT "F_SKY1"

enum { FRONT, BACK }; /* the front is on the right, going from a line's first end */
enum { FLOOR, CEILING };
enum { UPPER, MIDDLE, LOWER, PART_COUNT };
enum { ARGUMENT_COUNT = 5, MAX_MORE_TAGS = 4, DOOM_WHITE = 0xFFFFFF, TICS_A_SECOND = 35 };

enum doom_line_flag {
    LINE_BLOCKS = 1,
    LINE_UPPER_UNPEGGED = 8,
    LINE_LOWER_UNPEGGED = 16,
    /* The rest are not where Doom has them. */
    LINE_WRAPS = 1 << 8, /* its middle texture repeats up and down */
    LINE_ADDS = 1 << 9,
    LINE_IS_CROSSED = 1 << 10, /* these three: how the player sets off a Hexen special */
    LINE_IS_USED = 1 << 11,
    LINE_IS_SHOT = 1 << 12,
};

enum doom_thing_flag { ON_EASY = 1, ON_NORMAL = 2, ON_HARD = 4, MULTIPLAYER_ONLY = 16 };

struct doom_line {
    int vertices[2];
    tc_vec2 ends[2];
    double heights[2][2]; /* that each end gives the floor and the ceiling, or NAN */
    int flags, special, tag, lock;
    int arguments[ARGUMENT_COUNT];
    int sides[2]; /* or WAD_NONE */
    double opacity;
};

/* A picture on a wall, a floor or a ceiling. */
struct doom_paint {
    struct wad_name name; /* empty for none */
    tc_vec2 offset, scale;
    double rotation;
    int colour;
};

struct doom_side {
    tc_vec2 offset;
    tc_vec2 scroll; /* what the offset gains in a tic */
    struct doom_paint parts[PART_COUNT];
    int sector;
};

/* z = z + slope . place */
struct doom_plane {
    double z;
    tc_vec2 slope;
};

struct doom_sector {
    int floor_z, ceiling_z; /* the ceiling is never below the floor */
    struct doom_paint flats[2];
    struct doom_plane planes[2]; /* level at those heights, unless they slope */
    int light, colour, wall_colour;
    int special; /* in Boom's form */
    int tag, more_tags[MAX_MORE_TAGS];
    double damage; /* a second, in place of the special's */
};

struct doom_thing {
    tc_vec2 place;
    double height; /* above the floor */
    int angle, type, flags, id;
    int arguments[ARGUMENT_COUNT];
};

struct doom_vertex {
    tc_vec2 place;
    double heights[2];
};

struct doom_map {
    struct wad_name name;
    struct map_info info; /* which comes with the resources */
    bool has_hexen_specials, is_text, has_scripts;
    bool for_format_1; /* only the rules that those recordings were made with are carried over */
    struct doom_vertex *vertices;
    struct doom_line *lines; /* each has a length and a front side */
    struct doom_side *sides;
    struct doom_sector *sectors;
    struct doom_thing *things;
    struct doom_tagged {
        int key;
        int *value;
    } * tagged;
    int broken_lines; /* how many were left out */
};

bool doom_map_exists(const struct wad *wad, const char *level);
/* Reads the named level, or the first if `level` is null. Returns false after adding an error.
 * Start from {0}, and free it either way. */
bool doom_map_read(struct doom_map *map, const struct wad *wad, const char *level, const char *path,
                   tc_report *report);
void doom_map_free(struct doom_map *map);

/* The list of the sectors that have a tag. It is empty for 0. */
const int *doom_sectors_tagged(const struct doom_map *map, int tag);

/* The sector on one side of a line, or WAD_NONE. */
int doom_line_sector(const struct doom_map *map, const struct doom_line *line, int side);
/* The other one of a line that lies between two. */
int doom_sector_beyond(const struct doom_map *map, int line, int sector);
/* The sector that the nearest line to the east shows to a place, or WAD_NONE. It tries each line.
 */
int doom_sector_seen_from(const struct doom_map *map, tc_vec2 place);

struct doom_crossing {
    double distance; /* infinite if the line is not in the way */
    int side;        /* that it comes from */
};

/* `way` is of unit length. */
struct doom_crossing doom_line_crossing(const struct doom_line *line, tc_vec2 from, tc_vec2 way);
bool doom_line_is_one_sided(const struct doom_line *line);
bool doom_sector_has_sky(const struct doom_sector *sector);

double doom_plane_z(const struct doom_plane *plane, tc_vec2 place);
bool doom_plane_slopes(const struct doom_plane *plane);

double doom_distance(tc_vec2 a, tc_vec2 b);
/* The point that is `distance` to the right of the middle of a line. */
tc_vec2 doom_point_beside(tc_vec2 from, tc_vec2 to, double distance);

/* ---- Levels as text ---- */

/* Fills in the records, with their indexes unchecked. Returns false after adding an error. */
bool udmf_read(struct doom_map *map, const struct lump *text, const char *path, tc_report *report);

#endif
