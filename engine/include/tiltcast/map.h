/* A map as plain data: what a JSON file says, for a program to build, change and write.
 *
 * Each field is the key of the same name in the manual's map format, and zero means its default.
 * Texts, lists and pointers may lead to the program's own memory or to the map's. */
#ifndef TILTCAST_MAP_H
#define TILTCAST_MAP_H

#include <tiltcast/level.h>

#ifdef __cplusplus
extern "C" {
#endif

/* A number for which 0 is not the default. */
typedef struct tc_maybe {
    bool given;
    double value;
} tc_maybe;

static inline tc_maybe tc_given(double value) {
    tc_maybe maybe = {true, value};
    return maybe;
}

static inline double tc_maybe_or(tc_maybe maybe, double fallback) {
    return maybe.given ? maybe.value : fallback;
}

/* `capacity` is 0 while the items are the program's own. */
#define TC_LIST(type)                                                                              \
    struct {                                                                                       \
        type *items;                                                                               \
        int count, capacity;                                                                       \
    }

/* ---- Art. Colours are 0xFFRRGGBB, so that 0 is none ---- */

/* The light that a material gives. */
typedef struct tc_map_shine {
    double radius, brightness;
    uint32_t colour;
} tc_map_shine;

typedef struct tc_map_material {
    const char *name;
    const char *picture; /* a path, a name given to tc_art_add_picture, or a built-in name */
    int frames;
    TC_LIST(const char *) frame_pictures; /* `frames` as a list */
    uint32_t colour, glass;
    tc_maybe fps, opacity;
    tc_vec2 size;
    bool glow, adds, spare;
    tc_map_shine *gives_light;
} tc_map_material;

typedef struct tc_map_sprite {
    const char *name;
    const char *picture;
    int frames, directions;
    tc_maybe fps, opacity;
    tc_vec2 size; /* a width of 0 keeps the picture's shape */
    bool glow, adds;
} tc_map_sprite;

typedef struct tc_map_model {
    const char *name;
    const char *path;
    double height;
} tc_map_model;

typedef struct tc_map_art {
    TC_LIST(tc_map_material) materials;
    TC_LIST(tc_map_sprite) sprites;
    TC_LIST(tc_map_model) models;
} tc_map_art;

/* ---- Spaces ---- */

typedef TC_LIST(const char *) tc_map_tags;

typedef struct tc_map_mover {
    const char *id, *tag, *key;
    double speed;
    tc_maybe wait;
    tc_maybe secret;       /* 0 or 1 */
    tc_maybe to_z;         /* of a door or a lift */
    bool stays;            /* of a lift */
    const char *direction; /* of a push-wall, as is `distance` */
    int distance;
    tc_map_tags when_all;
} tc_map_mover;

/* What one storey of a space is to a game. */
typedef struct tc_map_room {
    tc_maybe light;
    tc_map_mover *door, *lift;
    bool exit, secret;
    double damage;
    const char *target;
    tc_map_tags targets; /* `target` as a list */
    double delay;
} tc_map_room;

typedef struct tc_map_slab {
    const char *material, *top, *bottom, *side;
    double bottom_z, top_z;
    tc_vec2 bottom_slope, top_slope;
    tc_map_room room; /* on top of it */
    bool passable;    /* `blocks` is false */
} tc_map_slab;

typedef struct tc_map_water {
    const char *material;
    double z;
} tc_map_water;

typedef struct tc_map_space {
    const char *wall, *floor, *ceiling;
    const char *top, *side, *floor_side, *ceiling_side;
    double floor_z;
    tc_maybe ceiling_z, top_z;
    tc_vec2 floor_slope, ceiling_slope, top_slope;
    TC_LIST(tc_map_slab) slabs;
    tc_map_room room;
    tc_map_water *water;
} tc_map_space;

typedef struct tc_map_thing {
    const char *id, *kind, *sprite, *model;
    const char *tag, *target, *text, *story;
    double x, y; /* not in a legend entry */
    tc_maybe z;
    double yaw, scale, radius;
    int difficulty;
    bool optional;
    bool alone;
    tc_map_tags targets; /* `target` as a list */
    tc_map_tags when_all;
    double delay;
    const char *prompt;
    bool instant;
} tc_map_thing;

typedef struct tc_map_mark {
    const char *sprite;
    double x, y;
    tc_maybe z, pitch;
    double yaw, roll, scale;
} tc_map_mark;

/* ---- Light ---- */

typedef struct tc_map_light {
    double x, y; /* not in a legend entry */
    tc_maybe z;
    uint32_t colour;
    double radius, brightness, flicker;
    const char *tag;
    bool off;
} tc_map_light;

typedef struct tc_map_sun {
    double yaw;
    tc_maybe elevation;
    uint32_t colour;
    double brightness;
} tc_map_sun;

/* ---- The grid and the painted map ---- */

typedef struct tc_map_entry {
    const char *symbol; /* may be null */
    tc_map_space space;
    tc_map_mover *push;
    tc_map_thing *thing;
    tc_maybe start; /* the yaw */
    tc_map_light *lamp;
} tc_map_entry;

typedef struct tc_map_grid {
    int width, height;
    int32_t *cells; /* by rows: 1 for the legend's first entry, and so on; 0 for an empty cell */
} tc_map_grid;

typedef struct tc_map_storey {
    tc_maybe z;
    tc_map_grid grid;
} tc_map_storey;

typedef struct tc_map_paint {
    const char *colour; /* "#rrggbb"; not for `strips` */
    tc_map_space space;
    tc_maybe column;
} tc_map_paint;

typedef struct tc_map_painted {
    const char *picture;
    double pixels_per_unit;
    tc_vec2 origin;
    TC_LIST(tc_map_paint) colours;
    tc_map_paint *strips;
} tc_map_painted;

/* ---- Walls and sectors ---- */

/* With no material, nothing is said. */
typedef struct tc_map_face {
    const char *material;
    double u_offset, v_offset;
    /* These are for a wall, and for an edge's `middle`. */
    tc_maybe bottom_z, top_z;
    bool passable; /* `blocks` is false */
} tc_map_face;

typedef struct tc_map_wall {
    tc_vec2 from, to;
    tc_map_face face;
    tc_maybe light;
} tc_map_wall;

typedef struct tc_map_edge {
    tc_map_face lower, upper, middle;
} tc_map_edge;

typedef struct tc_map_ring {
    TC_LIST(tc_vec2) outline;
    TC_LIST(tc_map_edge) edges;
} tc_map_ring;

typedef struct tc_map_sector {
    tc_map_ring ring;
    TC_LIST(tc_map_ring) holes;
    tc_map_space space;
} tc_map_sector;

/* ---- The landscape ---- */

typedef struct tc_map_scenery_kind {
    const char *model, *sprite, *wreck;
    double scale, weight;
} tc_map_scenery_kind;

typedef struct tc_map_scenery {
    TC_LIST(tc_map_scenery_kind) kinds;
    tc_maybe count;
    int seed;
} tc_map_scenery;

typedef struct tc_map_landscape {
    tc_vec2 origin;
    double sea_z;
    tc_map_scenery *scenery;
    const char *heightmap, *picture;
    double height;
    bool island;
} tc_map_landscape;

/* ---- The whole ---- */

typedef struct tc_map_start {
    double x, y;
    tc_maybe z;
    double yaw;
} tc_map_start;

typedef struct tc_map_body {
    double radius, height, eye;
    tc_maybe step;
    double pace, step_down;
} tc_map_body;

typedef struct tc_map_sky {
    uint32_t zenith, horizon, ground;
    const char *picture;
    double repeats, yaw;
    tc_maybe top, bottom;
} tc_map_sky;

typedef struct tc_map_lighting {
    tc_maybe light, dimming, fog_start;
    double land_shade, dimming_distance;
    tc_maybe corners, spacing;
} tc_map_lighting;

/* Start from {0} and end with tc_map_clear. */
typedef struct tc_map {
    const char *path; /* names it in messages and anchors its relative paths; need not exist */
    const char *name;
    tc_map_art art;
    TC_LIST(tc_map_entry) legend;
    tc_map_grid grid;
    TC_LIST(tc_map_storey) storeys;
    TC_LIST(tc_map_wall) walls;
    TC_LIST(tc_map_sector) sectors;
    tc_map_painted *painted;
    tc_map_landscape *landscape;
    TC_LIST(tc_map_thing) things;
    TC_LIST(tc_map_mark) marks;
    tc_map_start *start;
    tc_map_body body;
    tc_map_sky sky;
    tc_map_lighting lighting;
    TC_LIST(tc_map_light) lights;
    tc_map_sun *sun;
    double view_distance;
    const char *script;

    struct tc_map_memory *memory;
    bool out_of_memory; /* something was left out, so the map is refused wherever it is used */
} tc_map;

void tc_map_clear(tc_map *map);

/* Memory that lasts until the map is cleared: `size` bytes, copied from `bytes` or else zero; and
 * a copy of a text, which may be null. Null when memory runs out. */
void *tc_map_keep(tc_map *map, const void *bytes, size_t size);
const char *tc_map_text(tc_map *map, const char *text);

/* Appends an item to any list in the map, which may move the list's items. */
#define TC_MAP_ADD(map, list, ...)                                                                 \
    (tc_map_reserve(map, &(list), sizeof *(list).items)                                            \
         ? (void)((list).items[(list).count++] = (__VA_ARGS__))                                    \
         : (void)0)
bool tc_map_reserve(tc_map *map, void *list, size_t item_size);

/* These read JSON into an empty map, and check it. They return false after adding every error that
 * they found. The map is to be cleared either way. */
bool tc_map_load(tc_map *map, const char *path, tc_report *report);
bool tc_map_parse(tc_map *map, const char *text, size_t size, const char *path, tc_report *report);

/* Takes only the materials, sprites and models of a file, such as a game's, and leaves them
 * unchecked. False if the file could not be read at all. */
bool tc_map_load_art(tc_map *map, const char *path, tc_report *report);

/* Finds every problem that needs no art to be read. False if any is an error. */
bool tc_map_check(const tc_map *map, tc_report *report);

/* What `top_z` is where it is left out, and the height of one of the `storeys`, from 0. */
double tc_map_default_top(const tc_map *map);
double tc_map_storey_z(const tc_map *map, int storey);

/* JSON that reads back as the same map, to free with free(); and the same in a file, which is
 * replaced whole or not at all. Paths are written as they are. A map with errors is refused. */
char *tc_map_print(const tc_map *map, tc_report *report);
bool tc_map_save(const tc_map *map, const char *path, tc_report *report);

#ifdef __cplusplus
}
#endif

#endif
