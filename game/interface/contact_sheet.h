/* A recording as its player saw it, in a grid of frames, drawn with no window. */
#ifndef INTERFACE_CONTACT_SHEET_H
#define INTERFACE_CONTACT_SHEET_H

#include <tiltcast/picture.h>

#include "interface/app/launch.h"

struct sheet_plan {
    int columns, rows;
    double from,
        to; /* seconds, of the first frame and the last; they stop at the recording's end */
};

/* Of options->watch_path, with frames of the size in options->display. The caller frees the pixels,
 * which are null after printing why. */
tc_picture contact_sheet_draw(const application_options *options, struct sheet_plan plan);

#endif
