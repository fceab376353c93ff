/* Small files for a test to give to the program. Each returns the path in the scratch folder. */
#ifndef SUPPORT_MADE_FILES_H
#define SUPPORT_MADE_FILES_H

#include <tiltcast/picture.h>

#include "support/quotes.h"

/* With ' for ". */
static inline const char *made_json(const char *relative, const char *text) {
    return scratch_write_text(relative, double_quoted(text));
}

/* Two pixels of one colour, side by side. */
static inline const char *made_picture(const char *relative, uint32_t colour) {
    const char *path = scratch_path(relative);
    uint32_t pixels[] = {0xFF000000 | colour, 0xFF000000 | colour};
    tc_picture_save_png(&(tc_picture){2, 1, pixels}, path, NULL);
    return path;
}

#endif
