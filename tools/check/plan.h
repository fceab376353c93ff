/* A picture of a level from above. */
#ifndef CHECK_PLAN_H
#define CHECK_PLAN_H

#include "check/playthrough.h"

/* Writes a PNG. Ground that was reached is light. Each of the report's problems that has a point is
 * ringed, with its number in the report, from 1. Returns false after adding an error. */
bool plan_save(const struct playthrough *play, const char *path, tc_report *report);

#endif
