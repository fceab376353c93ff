/* Naming a file that was given as a map, and is of a format that no importer reads. */
#ifndef IMPORT_FOREIGN_H
#define IMPORT_FOREIGN_H

#include <stddef.h>

#include <tiltcast/report.h>

/* If it is such a file, adds an error that says what it is and what to do, and returns true.
 * `bytes` end in a zero. */
bool foreign_refuse(const char *path, const char *bytes, size_t size, tc_report *report);

#endif
