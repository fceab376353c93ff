/* The window of `tiltcast tilt`. */
#ifndef CLI_TILT_WINDOW_H
#define CLI_TILT_WINDOW_H

#include <tiltcast/tilt.h>

/* Shows a picture from a first view, until the user closes the window or an error is added. The
 * size in the options, if there is one, is the window's. */
void tilt_window_run(const tc_picture *picture, const tc_renderer_options *options,
                     const tc_tilt_view *view, tc_report *report);

#endif
