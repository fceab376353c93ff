/* The pictures that commands write. */
#ifndef CLI_PICTURE_FILE_H
#define CLI_PICTURE_FILE_H

#include <tiltcast/level.h>

/* Each returns false after adding an error if `output` is a file that the picture is drawn from. */
bool picture_file_spares(const char *output, const char *source, tc_report *report);
bool picture_file_spares_level(const char *output, const tc_level *level, tc_report *report);

#endif
