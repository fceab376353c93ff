/* The pictures that commands write. */
#ifndef CLI_PICTURE_FILE_H
#define CLI_PICTURE_FILE_H

#include <tiltcast/picture.h>

/* Writes an ILBM if the name ends in .iff, .ilbm or .lbm, and otherwise a PNG. Returns false after
 * adding an error. */
bool picture_file_save(const tc_picture *picture, const char *path, tc_report *report);

#endif
