/* Writes small WADs with one level, MAP01. Their one wall texture, WALL, is 64 by 64: red and green
 * above, blue and white below. BARS is the same with its right half missing. */
#ifndef DOOM_SMALL_WAD_H
#define DOOM_SMALL_WAD_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { NO_SECTOR = -1, MAX_LUMP = 8192 };
enum { RED = 0xFF0000, GREEN = 0x00FF00, BLUE = 0x0000FF, WHITE = 0xFFFFFF, YELLOW = 0xFFFF00 };

struct bytes {
    uint8_t data[MAX_LUMP];
    size_t size;
};

struct small_wad {
    struct bytes things, lines, sides, vertices, sectors;
    bool lacks_pictures;
    const char *map_info; /* a UMAPINFO, or null */
    const char *text;     /* a TEXTMAP, in place of those records */
};

struct small_sector {
    int floor_z, ceiling_z, special, tag;
    bool sky; /* other flats are yellow */
};

struct small_line {
    int from[2], to[2], front, back;
    int flags, special, tag, x_offset, y_offset;
    const char *middle; /* default: WALL if one-sided, else none */
};

/* Returns the sector's number. */
int put_sector(struct small_wad *wad, struct small_sector sector);
void put_line(struct small_wad *wad, struct small_line line);
/* Four lines that face inwards. */
void put_box(struct small_wad *wad, int west, int south, int side, int inside, int outside);
void put_thing(struct small_wad *wad, int x, int y, int angle, int type, int flags);

/* Returns the file's path. */
const char *small_wad_write(const struct small_wad *wad, const char *name);

#endif
