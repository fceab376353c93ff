#include "cli/picture_file.h"

#include <tiltcast/files.h>

bool picture_file_spares(const char *output, const char *source, tc_report *report) {
    if (tc_file_is_same(output, source)) {
        tc_report_add(report, TC_ERROR,
                      "%s: the picture is drawn from this file, so it is kept; choose another name",
                      output);
        return false;
    }
    return true;
}

bool picture_file_spares_level(const char *output, const tc_level *level, tc_report *report) {
    const tc_level_info *info = tc_level_describe(level);
    for (int i = 0; i < info->file_count; i++) {
        if (!picture_file_spares(output, info->files[i], report)) {
            return false;
        }
    }
    return true;
}
