/* What a player can do, and the buttons that do it. */
#ifndef INTERFACE_SETTINGS_BINDINGS_H
#define INTERFACE_SETTINGS_BINDINGS_H

#include <stdbool.h>
#include <stddef.h>

#include "platform/buttons.h"

typedef enum control {
    CONTROL_FORWARD,
    CONTROL_BACK,
    CONTROL_LEFT,
    CONTROL_RIGHT,
    CONTROL_TURN_LEFT,
    CONTROL_TURN_RIGHT,
    CONTROL_LEAN_LEFT,
    CONTROL_LEAN_RIGHT,
    CONTROL_RUN,
    CONTROL_CLIMB,
    CONTROL_DESCEND,
    CONTROL_BOOST,
    CONTROL_USE,
    CONTROL_FIRE,
    CONTROL_NEXT_WEAPON,
    CONTROL_PREVIOUS_WEAPON,
    CONTROL_WEAPON_1,
    CONTROL_WEAPON_2,
    CONTROL_WEAPON_3,
    CONTROL_WEAPON_4,
    CONTROL_WEAPON_5,
    CONTROL_WEAPON_6,
    CONTROL_WEAPON_7,
    CONTROL_WEAPON_8,
    CONTROL_WEAPON_9,
    CONTROL_TORCH,
    CONTROL_CHASE_VIEW,
    CONTROL_AUTOMAP,
    CONTROL_LOG,
    CONTROL_ZOOM_IN,
    CONTROL_ZOOM_OUT,
    CONTROL_QUICKSAVE,
    CONTROL_QUICKLOAD,
    CONTROL_SCREENSHOT,
    CONTROL_FRAME_TIMES,
    CONTROL_COUNT,
    CONTROL_NONE = CONTROL_COUNT,
} control;

enum { BUTTONS_PER_CONTROL = 4 };

/* Each row is filled from its start. A button is in one row at most. */
typedef struct bindings {
    button_code buttons[CONTROL_COUNT][BUTTONS_PER_CONTROL];
} bindings;

typedef enum device { DEVICE_KEYBOARD, DEVICE_GAMEPAD, DEVICE_TOUCH } device;

/* Its name in the settings file, for players, and on its button of a touch screen. */
const char *control_key(control which);
const char *control_label(control which);
const char *control_touch_label(control which, bool is_aboard);

void bindings_reset(bindings *keys);
control bindings_find(const bindings *keys, button_code button);

/* Escape and the gamepad's Start always reach the menu, so they cannot be bound. */
bool button_is_reserved(button_code button);

/* Takes the button from any other control. A full row gives up its first button. */
void bindings_add(bindings *keys, control which, button_code button);
void bindings_remove(bindings *keys, button_code button);
void bindings_clear(bindings *keys, control which);

/* Such as "W, Up"; "" if there are none. */
void bindings_describe(const bindings *keys, control which, char *text, size_t size);

#endif
