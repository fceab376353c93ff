/* The state of one load, which every reader in this folder shares. A reader that meets a fault adds
 * an error and goes on with a harmless value, so that one run finds every problem. */
#ifndef MAP_LOADER_H
#define MAP_LOADER_H

#include <tiltcast/json.h>

#include "base/name_table.h"
#include "map/keys.h"
#include "pictures/art.h"
#include "world/build.h"

enum {
    MAX_GRID_SIDE = 4096,
    MAX_SHAPES = 500000, /* each of walls, sectors, sector edges and vertices */
    MAX_THINGS = 100000,
    MAX_MOVERS = 20000,
    MAX_NAMES = 65536,
    MAX_COORDINATE = 100000,
    MAX_FRAMES = 256,
    MAX_TEXT_BYTES = 1024, /* every cell of a grid may repeat a kind or a tag */
};

/* What the map has read besides itself. */
struct sources {
    struct name_table memory_files; /* to tc_memory_file */
    struct name_table pictures;     /* by path, to struct picture_file */
    struct name_table disk_paths;   /* in the level's arena */
    size_t bytes_read, model_bytes;
    int64_t pixels;
    int frames; /* cells of all sheets */
};

/* The names of one kind of art, each with the tc_json that defines it. */
struct catalogue {
    const char *key;     /* "materials", "sprites" or "models" */
    tc_json sections[2]; /* the map's and the game's */
    struct name_table definitions;
    int own_count; /* the map's come first */
};

struct loader {
    tc_level *level;
    struct arena *scratch; /* goes when the load ends */
    tc_json root, game_art;
    bool out_of_memory, past_limit;
    struct sources sources;

    struct catalogue materials, sprites, models;
    struct name_table known_materials; /* to struct known_material */
    struct art_material *art_materials;
    struct art_sprite *art_sprites;

    double default_top_z;
    int space_capacity, wall_capacity;
    double (*vertices)[2];
    int vertex_count, edge_count;
    struct world_settings world;
};

/* These give null or false, after adding an error, when memory runs out. */
void *loader_allocate(struct loader *loader, struct arena *arena, size_t count, size_t item_size);
bool loader_add_name(struct loader *loader, struct name_table *table, const char *name, void *item);
void loader_run_out_of_memory(struct loader *loader);

/* Adds an error, the first time that any count reaches its limit. */
void loader_refuse_more(struct loader *loader, const char *what, int limit);

#define LEVEL_NEW(loader, type, count)                                                             \
    ((type *)loader_allocate(loader, (loader)->level->arena, (size_t)(count), sizeof(type)))
#define SCRATCH_NEW(loader, type, count)                                                           \
    ((type *)loader_allocate(loader, (loader)->scratch, (size_t)(count), sizeof(type)))

/* Whether it is an object, with its keys checked. */
bool is_object_of(const tc_json *json, enum key_set keys);

/* Members of an object, as by the readers of <tiltcast/json.h>. */
bool has_member(const tc_json *object, const char *key);
double member_coordinate(const tc_json *object, const char *key, double fallback);
/* A copy that lasts as long as the level, or null. */
const char *member_text(struct loader *loader, const tc_json *object, const char *key);
const char *loader_keep_text(struct loader *loader, const tc_json *json);
bool require_member(const tc_json *object, const char *key, const char *what);
/* Sets x and y from members of those names, which are required. */
void member_place(const tc_json *object, tc_vec3 *place);

/* The member of an object, or the value itself where it is not an object but a shorthand. */
tc_json member_or_shorthand(const tc_json *json, const char *key);

#endif
