/* How many messages a report lists. It only counts the rest. */
#ifndef BASE_REPORT_ROOM_H
#define BASE_REPORT_ROOM_H

#include <tiltcast/report.h>

enum { MAX_LISTED = 1000 }; /* of each severity, so that warnings never crowd out an error */

/* Whether the next message would be listed, and so is worth wording. */
static inline bool report_has_room(const tc_report *report, tc_severity severity) {
    return report &&
           (severity == TC_ERROR ? report->error_count : report->warning_count) < MAX_LISTED;
}

#endif
