/* A level: making it, and what a game needs to know about its contents.
 *
 * A map (<tiltcast/map.h>) and its art (<tiltcast/art.h>) are compiled into a world, which never
 * changes. A level is a world in one state: where its movers are, what is destroyed, and which
 * materials are swapped or repainted. Queries and frames take a level.
 *
 * One unit is one grid cell and one landscape tile. x runs east, y south and z up. Angles are
 * degrees; yaw 0 faces east and 90 south. Pointers returned here live as long as the level. */
#ifndef TILTCAST_LEVEL_H
#define TILTCAST_LEVEL_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include <tiltcast/picture.h>
#include <tiltcast/report.h>
#include <tiltcast/vectors.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct tc_level tc_level;
typedef struct tc_world tc_world;
struct tc_art;
struct tc_map;

enum { TC_NONE = -1 }; /* in place of the number of a sprite, model, mover or region */

/* A file that exists only in memory, such as a picture that an importer made. */
typedef struct tc_memory_file {
    const char *name; /* exactly as the map spells it */
    const void *bytes;
    size_t size;
} tc_memory_file;

/* How the light of lamps and the sun is found. Zero in a field means the default. */
typedef struct tc_bake_options {
    bool skip;   /* leaves that light out, for a level that will not be drawn */
    int threads; /* default: one for each usable processor, up to 8 */
    /* Called now and then on the caller's thread, with a share from 0 to 1. */
    void (*progress)(void *context, double done);
    void *context;
} tc_bake_options;

/* A null pointer to options, or zero in a field, means the default. */
typedef struct tc_load_options {
    /* A JSON file with "materials", "sprites" and "models" that the map may use besides its own:
     * a game's art. The map's own names win. */
    const char *art_path;
    const tc_memory_file *files; /* looked up before the disk */
    int file_count;
    const char *const *sources; /* paths that the text was made from, to list in the info's files */
    int source_count;
    /* Leaves out the game's sprites and models, but for those that the map itself names. */
    bool skip_unused_art;
    struct tc_art *art; /* to take art from and to keep it in; default: none is kept */
    tc_bake_options bake;
    /* Asks a converter of foreign maps for the level that recordings of format 1 were made in. */
    bool for_format_1;
    /* Asks it for the level of this name, if the file holds several and that is one of them. */
    const char *level_name;
} tc_load_options;

/* Each returns null after adding every error that it found to the report. */
tc_level *tc_level_load(const char *path, const tc_load_options *options, tc_report *report);
/* `path` names the text in messages and anchors its relative paths; it need not exist. */
tc_level *tc_level_parse(const char *text, size_t size, const char *path,
                         const tc_load_options *options, tc_report *report);
void tc_level_destroy(tc_level *level);

/* The same in steps. A world needs neither its map nor the art again, and lasts until it is
 * released and its last level is destroyed. */
tc_world *tc_world_compile(const struct tc_map *map, const tc_load_options *options,
                           tc_report *report);
void tc_world_release(tc_world *world);
/* A state of its own, as the map has it. Null if `world` is, or when memory runs out. */
tc_level *tc_level_create(tc_world *world);
tc_world *tc_level_world(const tc_level *level);

/* Gives a level the state of another of the same world. False if their worlds differ. */
bool tc_level_copy_state(tc_level *level, const tc_level *other);

/* Shows `other` wherever the map has the material `name`; what stops a ray does not change. A
 * material that is marked `spare` can stand in for any. False, with nothing changed, if the level
 * lacks either, or has not laid out `other` for the floors or the walls that `name` is on. */
bool tc_level_swap_material(tc_level *level, const char *name, const char *other);

/* Shows a copy of these pixels wherever the map has a material, until it is swapped or the level is
 * reset. They cover the material's `size`, whatever their own, and their alpha counts only where it
 * is seen through already. False, with nothing changed, if the level lacks it, if a side is under 1
 * or over 4096, or when memory runs out. */
bool tc_level_set_picture(tc_level *level, const char *material, const tc_picture *picture);

/* An upright cylinder that walks. */
typedef struct tc_body_size {
    double radius;
    double height;
    double eye;  /* above the feet */
    double step; /* the highest ledge that it walks up */
    double
        step_down; /* off a deeper drop it flies, and does not keep to the ground; 0 for `step` */
} tc_body_size;

/* Something placed in the map. Absent strings are null. */
typedef struct tc_thing {
    const char *kind; /* a game's business; with none, the renderer draws the thing by itself */
    const char *tag;
    const char *target; /* the tag of what it sets off */
    const char *text;
    const char *story; /* the name of one of the game's */
    int sprite, model; /* or TC_NONE */
    tc_vec3 position;  /* of its feet; on the ground unless the map gives z */
    double yaw;
    double scale;
    double radius;  /* above 0, a thing with no kind blocks the way */
    int difficulty; /* the lowest, of 0 to 2, at which it appears */
    bool optional;  /* the level is whole even if the player cannot get to it */
    bool alone;     /* its end sets off its target, though others with that target are left */
    bool instant;   /* a trigger or an exit that needs no touch */
    /* Tells it from the level's other things, and outlasts edits to the rest of the map. It comes
     * from the thing's `id`, or else from its kind and its place. */
    uint64_t identity;
    const char *prompt; /* what using it does, for the player */
    const char *id;
} tc_thing;

typedef enum tc_mover_type {
    TC_MOVER_DOOR,  /* a ceiling that rises */
    TC_MOVER_LIFT,  /* a floor that travels */
    TC_MOVER_BLOCK, /* a box that slides: a push-wall */
} tc_mover_type;

/* A part of the level that moves. The engine keeps its place; a game decides when it goes. */
typedef struct tc_mover {
    tc_mover_type type;
    const char *tag; /* if set, it answers to things and regions with this target, not to a hand */
    const char *key; /* the kind of thing that unlocks it */
    double speed;    /* units a second */
    double wait;     /* seconds before it goes back; 0 stays */
    bool stays;      /* a lift that goes once, and never back; its wait is then the longest */
    bool secret;
    tc_vec3 travel;    /* from position 0, as the map has it, to position 1 */
    tc_vec3 low, high; /* its bounds at position 0 */
    uint64_t identity; /* as a thing's: from its `id`, or else from its type and its place */
} tc_mover;

/* What one storey of a cell or sector means to a game. */
typedef struct tc_region {
    bool exit;
    bool secret;
    double damage;      /* a second */
    const char *target; /* the tag of what entering sets off */
    int mover;          /* or TC_NONE */
    double floor_z;     /* of that storey, at the point asked about; -INFINITY if it has none */
} tc_region;

/* A storey of a cell or sector that has an exit, a secret, damage or a target. */
typedef struct tc_area {
    tc_region region;
    tc_vec3 middle; /* of its bounds, on its floor */
} tc_area;

/* An MTL file that was read, for a tool that copies a model. */
typedef struct tc_model_library {
    const char *model; /* its path */
    const char *name;  /* as the model names the file */
} tc_model_library;

/* A picture of a model, for a tool that copies them together. */
typedef struct tc_model_picture {
    const char *model;          /* its path */
    const char *library, *name; /* as the model names its MTL file, and as that names the picture */
    const char *path;           /* where the picture was found */
} tc_model_picture;

/* A `target` that is a list or has a `delay`, or a `when_all`. The target or the tag of its thing,
 * mover or region is then the name of a relay. */
typedef struct tc_relay {
    const char *name;
    const char *const *tags;
    int tag_count;
    bool needs_all; /* it is set off once all the tags have been; else it sets them off */
    double delay;   /* seconds */
} tc_relay;

typedef struct tc_level_info {
    const char *name;  /* for players; may be null */
    int width, height; /* of the grid, in cells */
    int wall_cells, walls, sectors;
    bool has_landscape;
    tc_vec3 low, high; /* bounds of all that is built, so without the landscape */
    tc_vec3 start;     /* of the feet */
    double start_yaw;
    tc_body_size body;
    double pace; /* times the game's own speed on foot */
    double view_distance;
    uint64_t fingerprint; /* changes when the map changes in a way that could change play */
    const tc_thing *things;
    int thing_count;
    const tc_mover *movers;
    int mover_count;
    const char *const *files; /* every file that was read from disk, to watch for changes */
    int file_count;
    const tc_area *areas;
    int area_count;
    bool has_heightmap; /* then the landscape is not Lander's, and has no launchpad */
    bool is_island;     /* the landscape does not repeat, and open sea lies all round */
    const tc_model_picture *model_pictures;
    const tc_model_library *model_libraries;
    int model_picture_count, model_library_count;
    const char *const *lamp_tags; /* each tag that lamps have, once */
    int lamp_tag_count;
    const tc_relay *relays;
    int relay_count;
    const char *script; /* its path as the map has it; may be null. It is a game's business */
} tc_level_info;

const tc_level_info *tc_level_describe(const tc_level *level);

/* Numbers for use in a tc_frame, or TC_NONE. */
int tc_level_find_sprite(const tc_level *level, const char *name);
int tc_level_find_model(const tc_level *level, const char *name);

/* A model's vertices, as x, y, z about its origin, with its front towards +x. */
const float *tc_level_model_vertices(const tc_level *level, int model, int *count);

/* The level's 256 colours as 0xFFRRGGBB, and the one of 1 to 255 that is nearest to 0xRRGGBB. */
const uint32_t *tc_level_palette(const tc_level *level);
uint8_t tc_level_nearest_colour(const tc_level *level, uint32_t colour);

#ifdef __cplusplus
}
#endif

#endif
