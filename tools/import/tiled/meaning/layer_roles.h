/* What each layer is for, where its name leaves a doubt, and the account of what it became. */
#ifndef TILED_LAYER_ROLES_H
#define TILED_LAYER_ROLES_H

#include "import/tiled/files/layers.h"
#include "import/tiled/tiles/tilesets.h"

/* Changes the roles of layers whose tiles belie their names, and undoes dimming that is no look. */
void layer_roles_weigh(struct tilesets *tilesets, struct layers *layers);

/* A list of {name, type, hidden, became, why}, once the layers are converted. */
struct cJSON *layer_roles_describe(const struct layers *layers);

#endif
