/* Gives each material a number in the level as it is first used. */
#ifndef MAP_MATERIALS_H
#define MAP_MATERIALS_H

#include "map/loader.h"

enum material_use {
    USE_LEVEL, /* a top or an underside */
    USE_SIDE,  /* an upright face of a solid */
    USE_SHEET, /* an upright face that may be seen through */
};

/* Checks all the map's own materials. */
bool materials_open(struct loader *loader);

/* The number of the material that `json` names; TC_NONE if it is absent or bad. */
int32_t materials_use(struct loader *loader, const tc_json *json, enum material_use use);

bool materials_is_see_through(const struct loader *loader, int32_t number);

/* Whether a material, by its name, is a cut-out or glass. */
bool materials_has_holes(struct loader *loader, const tc_json *json);

#endif
