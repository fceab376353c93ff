/* Turns Doom's pictures into the map's materials and sprites, each when it is first used. */
#ifndef IMPORT_DOOM_ART_H
#define IMPORT_DOOM_ART_H

#include "import/doom/graphics.h"
#include "import/import.h"

/* A texture's gaps are holes only between two sectors. Anywhere else they are black. */
enum art_use { ART_FLAT, ART_WALL, ART_GRATE, ART_SPRITE };

struct art_item {
    const char *name; /* in the map; null if the picture is missing */
    int height;       /* in map units */
};

struct art_key {
    int use;
    char name[3 * sizeof(int)]; /* sized so that the key has no padding */
};

struct art {
    struct graphics graphics;
    struct import *import;
    struct {
        struct art_key key;
        struct art_item value;
    } * made;
    struct wad_name *missing;
};

void doom_art_open(struct art *art, const struct wad *wad, struct import *import);
void doom_art_close(struct art *art);

/* An empty name gives an empty item. */
struct art_item doom_art_material(struct art *art, enum art_use use, struct wad_name name);
/* Sprites with one name differ by their first frame. */
struct art_item doom_art_sprite(struct art *art, const char *name, const char *frames, bool glows);

#endif
