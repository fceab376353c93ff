/* Reads what a material is: a colour, a picture's path, an object or a built-in name. */
#ifndef MAP_MATERIAL_DEFINITION_H
#define MAP_MATERIAL_DEFINITION_H

#include "map/sheet.h"

struct material_definition {
    struct art_material art; /* its frames wait for material_definition_decode */
    struct sheet *sheets;
    int sheet_count;
};

/* Whether a text that is no material's name can be read as a definition. */
bool material_definition_is_inline(const char *text);

struct material_definition material_definition_read(struct loader *loader, const tc_json *json);

void material_definition_decode(struct loader *loader, struct material_definition *material,
                                const tc_json *place);

#endif
