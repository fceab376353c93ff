/* The options of anything that draws frames. */
#ifndef BASE_RENDERER_OPTIONS_H
#define BASE_RENDERER_OPTIONS_H

#include <tiltcast/render.h>

/* Returns false after adding an error. */
bool renderer_options_check(const tc_renderer_options *options, tc_report *report);

tc_renderer_options renderer_options_with_defaults(tc_renderer_options options);

/* One for each processor that this process may run on, up to 8. */
int default_thread_count(void);

#endif
