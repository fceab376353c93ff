/* Tiled's project file and the older objecttypes.xml, which hold the defaults of classes. A map
 * names neither. */
#ifndef TILED_PROJECT_H
#define TILED_PROJECT_H

#include "import/tiled/conversion.h"

/* Finds those that are nearest to the map, and adds their classes. A fault is a warning. */
void project_read(struct conversion *conversion);

/* The second step, for a text that ends in a zero. `path` must last as long as the conversion. */
void project_parse(struct conversion *conversion, const char *text, size_t size, const char *path);

#endif
