#include "base/renderer_options.h"

#include "base/isa.h"
#include "base/numbers.h"
#include "system/system.h"

enum { MOST_DEFAULT_THREADS = 8 };

bool renderer_options_check(const tc_renderer_options *options, tc_report *report) {
    if (options->width < 1 || options->width > TC_MAX_FRAME_SIDE || options->height < 1 ||
        options->height > TC_MAX_FRAME_SIDE) {
        tc_report_add(report, TC_ERROR, "a frame cannot be %dx%d; each side is 1 to %d pixels",
                      options->width, options->height, TC_MAX_FRAME_SIDE);
    } else if (options->threads < 0 || options->threads > TC_MAX_THREADS) {
        tc_report_add(report, TC_ERROR, "cannot draw on %d threads; use 1 to %d", options->threads,
                      TC_MAX_THREADS);
    } else if (options->pixel_size < 0 || options->pixel_size > TC_MAX_FRAME_SIDE) {
        tc_report_add(report, TC_ERROR, "pixels cannot be %d across; use 1 to %d",
                      options->pixel_size, TC_MAX_FRAME_SIDE);
    } else if (!tc_isa_available(TC_ISA_BASELINE)) {
        tc_report_add(report, TC_ERROR, "this processor is too old: drawing needs SSE4.1");
    } else if (!tc_isa_available(options->isa)) {
        tc_report_add(report, TC_ERROR, "this processor cannot run the instruction set %s",
                      tc_isa_name(options->isa));
    } else {
        return true;
    }
    return false;
}

int default_thread_count(void) {
    return int_min(system_processor_count(), MOST_DEFAULT_THREADS);
}

tc_renderer_options renderer_options_with_defaults(tc_renderer_options options) {
    options.threads = options.threads ? options.threads : default_thread_count();
    options.isa = options.isa != TC_ISA_BEST ? options.isa : isa_best();
    options.pixel_size = options.pixel_size ? options.pixel_size : 1;
    return options;
}
