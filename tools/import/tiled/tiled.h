/* Maps from the Tiled editor, as JSON, TMX or a JavaScript export. */
#ifndef TILED_TILED_H
#define TILED_TILED_H

#include "import/import.h"

extern const struct importer tiled_importer;

#endif
