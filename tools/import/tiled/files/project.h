/* Tiled's project file, which holds the defaults of classes. A map does not name it. */
#ifndef TILED_PROJECT_H
#define TILED_PROJECT_H

#include "import/tiled/conversion.h"

/* Finds the project that is nearest to the map, and adds its classes. A fault in it is a warning.
 */
void project_read(struct conversion *conversion);

/* The second step, for a project's text. `path` must last as long as the conversion. */
void project_parse(struct conversion *conversion, const char *text, size_t size, const char *path);

#endif
