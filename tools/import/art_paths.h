/* Where a map names the files of its art. */
#ifndef IMPORT_ART_PATHS_H
#define IMPORT_ART_PATHS_H

#include <tiltcast/map.h>

enum art_type {
    ART_PICTURE,
    ART_MODEL,
    ART_MATERIAL, /* the name of one or, if there is none of that name, a colour or a picture */
};

struct art_visitor {
    /* `text` is never null, and may be pointed elsewhere. */
    void (*visit)(void *context, const char **text, enum art_type type);
    void *context;
};

void art_paths_of_material(tc_map_material *material, const struct art_visitor *visitor);

/* The paths in the map's definitions, and then every place that asks for a picture or a material.
 */
void art_paths_of_map(tc_map *map, const struct art_visitor *visitor);

#endif
