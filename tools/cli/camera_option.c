#include "cli/camera_option.h"

#include <math.h>

#include "cli/arguments.h"

enum { X, Y, Z, YAW, PITCH, ROLL, FIELD_COUNT };
enum { MAX_FIELD = 1000000 };

struct poptOption camera_option_entry(char **text) {
    return (struct poptOption){.longName = "camera",
                               .argInfo = POPT_ARG_STRING,
                               .arg = text,
                               .descrip = "the eye; default: the start",
                               .argDescrip = "X,Y,Z,YAW,PITCH,ROLL"};
}

tc_camera camera_option_parse(const char *text) {
    double fields[FIELD_COUNT] = {0};
    if (numbers_parse(text, ",", fields, FIELD_COUNT) <= Z) {
        usage_error("--camera takes X,Y,Z,YAW,PITCH,ROLL, such as 1.5,2.5,0.5,90,0,0, not '%s'",
                    text);
    }
    for (int i = 0; i < FIELD_COUNT; i++) {
        if (fabs(fields[i]) > MAX_FIELD) {
            usage_error("--camera takes numbers within %d of 0, not '%s'", MAX_FIELD, text);
        }
    }
    return (tc_camera){
        {fields[X], fields[Y], fields[Z]}, fields[YAW], fields[PITCH], fields[ROLL], 0};
}
