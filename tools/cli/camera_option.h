/* The --camera option: X,Y,Z,YAW,PITCH,ROLL, of which the angles may be left off the end. */
#ifndef CLI_CAMERA_OPTION_H
#define CLI_CAMERA_OPTION_H

#include <popt.h>

#include <tiltcast/render.h>

struct poptOption camera_option_entry(char **text);

/* The camera that the text gives, or a usage error. */
tc_camera camera_option_parse(const char *text);

#endif
