/* The game as players meet it: a window with menus, play, saving, recording and watching. */
#ifndef INTERFACE_APPLICATION_H
#define INTERFACE_APPLICATION_H

#include "interface/app/launch.h"

/* Runs until the player quits. Returns false, after printing why, if it could not start or could
 * not write the recording. */
bool application_run(const application_options *options);

#endif
