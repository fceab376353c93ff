/* The input is a picture's file. */
#include <stdint.h>
#include <stdlib.h>

#include <tiltcast/picture.h>

enum { MOST_PIXELS = 1 << 18 }; /* more would only be slow */

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    tc_report report = {0};
    tc_picture measured = {0};
    tc_picture picture = {0};
    bool is_read = tc_picture_measure(data, size, "p", &measured, &report);
    if (is_read && measured.width * measured.height <= MOST_PIXELS) {
        is_read = tc_picture_decode(data, size, "p", &picture, &report);
    }
    bool is_as_measured = picture.width == measured.width && picture.height == measured.height;
    if (is_read != (report.error_count == 0) || (picture.pixels && !is_as_measured)) {
        abort();
    }
    if (picture.pixels) {
        tc_picture_shrink(&picture, (picture.width + 1) / 2, (picture.height + 2) / 3);
    }
    tc_picture_free(&picture);
    tc_report_clear(&report);
    return 0;
}
