#include "platform/buttons.h"

#include <SDL.h>

_Static_assert((int)MOUSE_LEFT == SDL_NUM_SCANCODES && (int)KEY_UP == SDL_SCANCODE_UP,
               "keys are SDL's scancodes");
_Static_assert(PAD_RIGHT - PAD_A == SDL_CONTROLLER_BUTTON_DPAD_RIGHT, "in SDL's order");

static const char *const NAMES_AFTER_KEYS[BUTTON_COUNT - MOUSE_LEFT] = {
    "Mouse Left", "Mouse Middle", "Mouse Right", "Mouse Back", "Mouse Forward", "Wheel Up",
    "Wheel Down", "Pad A",        "Pad B",       "Pad X",      "Pad Y",         "Pad Back",
    "Pad Guide",  "Pad Start",    "Pad LS",      "Pad RS",     "Pad LB",        "Pad RB",
    "Pad Up",     "Pad Down",     "Pad Left",    "Pad Right",  "Pad LT",        "Pad RT",
};

const char *button_name(button_code button) {
    if (button >= MOUSE_LEFT) {
        return button < BUTTON_COUNT ? NAMES_AFTER_KEYS[button - MOUSE_LEFT] : "";
    }
    return SDL_GetScancodeName((SDL_Scancode)button);
}

button_code button_from_name(const char *name) {
    for (button_code button = BUTTON_NONE; button < BUTTON_COUNT; button++) {
        if (SDL_strcasecmp(name, button_name(button)) == 0) {
            return button;
        }
    }
    return BUTTON_NONE;
}
