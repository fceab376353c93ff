#include "cli/picture_file.h"

#include <tiltcast/files.h>
#include <tiltcast/planar.h>

bool picture_file_save(const tc_picture *picture, const char *path, tc_report *report) {
    bool ilbm = tc_path_has_suffix(path, ".iff") || tc_path_has_suffix(path, ".ilbm") ||
                tc_path_has_suffix(path, ".lbm");
    return ilbm ? tc_picture_save_ilbm(picture, path, report)
                : tc_picture_save_png(picture, path, report);
}
