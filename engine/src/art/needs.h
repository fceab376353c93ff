/* The art that one map asks for. Each material, sprite and model is read, and gets its number in
 * the world, as it is first used. */
#ifndef ART_NEEDS_H
#define ART_NEEDS_H

#include <tiltcast/map.h>

#include "art/skins.h"
#include "world/substance.h"

enum material_use {
    USE_LEVEL, /* a top or an underside */
    USE_SIDE,  /* an upright face of a solid */
    USE_SHEET, /* an upright face that may be seen through */
    USE_FENCE, /* the same, but filled in unless sight passes it */
    USE_PANE,  /* a top or an underside that may be seen through */
};

/* The numbers that a material's name has. One that is see-through may be in the world twice: as it
 * is, and filled in to cover solids. Either may be TC_NONE. */
struct material_numbers {
    int32_t solid, see_through;
};

enum art_section { SECTION_MATERIALS, SECTION_SPRITES, SECTION_MODELS, SECTION_COUNT };

/* The definitions of one section by name: the map's own, and then its game's. */
struct catalogue {
    struct name_table definitions;
    int own_count;
};

struct known_material;
struct known_sprite;

struct art_needs {
    struct art_session *session;
    struct arena *scratch;
    struct arena *kept; /* for the tables of names, which a world goes on with */
    tc_json roots[2];   /* the places of the map and of the game */
    struct catalogue catalogues[SECTION_COUNT];
    int frame_count; /* cells of all sheets */

    struct name_table known_materials; /* to struct known_material */
    struct name_table material_names;  /* to struct material_numbers */
    LIST(struct art_material) materials;
    LIST(struct known_material *) material_sources;
    struct name_table sprite_names, model_names; /* in the order of their numbers */
    LIST(struct known_sprite) sprites;
    LIST(struct model) models;
    struct skins skins;
    uint64_t model_version;
};

/* Takes needs that have their session, their arenas and their roots. `game` may be null. Reads the
 * map's own sprites and models, and with `all` the game's too. */
void needs_open(struct art_needs *needs, const tc_map_art *own, const tc_map_art *game, bool all);

/* Each gives TC_NONE for a null name, or after adding an error at `place`. */
int32_t needs_material(struct art_needs *needs, const tc_json *place, const char *name,
                       enum material_use use);
int needs_sprite(struct art_needs *needs, const tc_json *place, const char *name);
int needs_model(struct art_needs *needs, const tc_json *place, const char *name);

/* A picture that is part of the plan, and is never scaled. Null if it is bad. */
const struct art_file *needs_plan_picture(struct art_needs *needs, const tc_json *place,
                                          const char *name, enum art_use use);

/* What a material is to a ray where it is seen through; and what this number of it is. */
enum substance needs_sheet_substance(const struct art_needs *needs, int32_t number);
enum substance needs_substance(const struct art_needs *needs, int32_t number);
/* Whether this number of a material is seen through. */
bool needs_material_is_see_through(const struct art_needs *needs, int32_t number);

/* The name that a material has in the map. It lasts as long as `kept`. */
const char *needs_material_name(const struct art_needs *needs, int32_t number);

const tc_map_material *needs_material_definition(const struct art_needs *needs, int32_t number);

/* Asks for the materials that are marked `spare`, in every form. */
void needs_add_spares(struct art_needs *needs);

/* Fills in the art of a source, once all has been asked for without an error. */
void needs_describe(struct art_needs *needs, struct art_source *source);

#endif
