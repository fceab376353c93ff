/* Turns Doom's pictures into the map's materials and sprites, each when it is first used. */
#ifndef IMPORT_DOOM_ART_ART_H
#define IMPORT_DOOM_ART_ART_H

#include "import/doom/art/animation.h"
#include "import/doom/art/retouch.h"
#include "import/import.h"

/* A texture's gaps are holes only in a grate. Anywhere else they are black. */
enum art_use { ART_FLAT, ART_WALL, ART_GRATE, ART_SKY, ART_SPRITE };

/* One way to show a picture. It is a table's key, so it has no padding; 0 changes nothing. */
struct art_look {
    struct wad_name name;
    struct retouch retouch;
    int use;
    float scale_x, scale_y; /* above 0 */
    float clearness;        /* 1 less its opacity */
    int adds;
};

struct art_item {
    const char *name; /* in the map; null if the picture is missing */
    const char *picture;
    int frames;
    double fps;
    double width, height; /* in map units */
    tc_vec2 texel;        /* its size, likewise */
    tc_vec2 offset_unit;  /* the map units that an offset of 1 moves it by */
};

struct art_entry {
    struct art_look key;
    struct art_item value;
};

struct art {
    struct graphics graphics;
    struct import *import;
    struct animation *animations;
    struct art_entry *sheets, *materials;
    int64_t retouching_left; /* in pixels */
    int plain_count;         /* of the looks that came too late to be retouched */
    bool has_unseen;
};

void doom_art_open(struct art *art, const struct wad *wad, struct import *import);
void doom_art_close(struct art *art);

/* An empty name gives an empty item. */
struct art_item doom_art_material(struct art *art, struct art_look look);
/* Sprites with one name differ by their first frame. */
struct art_item doom_art_sprite(struct art *art, const char *name, const char *frames, bool glows);
/* A material that is all hole. */
const char *doom_art_unseen(struct art *art);

#endif
