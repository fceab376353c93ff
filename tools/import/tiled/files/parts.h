/* The files that make up a Tiled project, and the paths between them. */
#ifndef TILED_PARTS_H
#define TILED_PARTS_H

#include "import/tiled/conversion.h"

/* Whether a file's text may be something that Tiled wrote. */
bool parts_recognise(const char *text, size_t size);

/* XML, JSON or a JavaScript export, ending in a zero. The value is null after adding an error. */
tc_json parts_parse(struct conversion *conversion, const char *text, size_t size, const char *path,
                    tc_report *report);

/* The file that `name` means at `place`, even if it was typed on Windows: in the wrong letter case,
 * or from a drive letter. Lasts as long as the conversion. */
const char *parts_locate(struct conversion *conversion, const tc_json *place, const char *name);

/* The same file, as the native map is to name it: from the map's own folder. */
const char *parts_name_from_map(struct conversion *conversion, const tc_json *place,
                                const char *name);

/* A file's bytes, to free with free(). Null after warning that `cure` is done instead. */
char *parts_read(struct conversion *conversion, const tc_json *place, const char *path,
                 const char *cure, size_t *size);

/* A tileset or a template. The value is null if it cannot be read. */
tc_json parts_open(struct conversion *conversion, const tc_json *place, const char *path,
                   const char *cure);

#endif
