/* Gathers events into the command of each tick. */
#ifndef INTERFACE_INPUT_INPUT_H
#define INTERFACE_INPUT_INPUT_H

#include "interface/settings/settings.h"
#include "platform/platform.h"
#include "rules/command.h"

/* {0} holds nothing. */
typedef struct input {
    bool down[TOUCH_FIRST + CONTROL_COUNT];
    bool tapped[CONTROL_COUNT]; /* since the last tick, so that no short press is missed */
    uint8_t weapon;             /* as in a command */
    double sticks[AXIS_COUNT];
    double turn, look; /* degrees that no command has taken yet */
    bool is_aboard, has_wings;
    double aim_bank; /* degrees by which aiming is turned, to keep to a view that is on edge */
} input;

void input_handle(input *hands, const settings *chosen, const platform_event *event);
bool input_holds(const input *hands, const settings *chosen, control which);

struct command input_take_command(input *hands, const settings *chosen);

typedef struct aim {
    double turn, look; /* degrees right and up */
} aim;

/* How far the view is ahead of the last tick, a fraction of the way to the next. */
aim input_pending_aim(const input *hands, const settings *chosen, double between);

#endif
