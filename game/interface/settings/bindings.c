#include "interface/settings/bindings.h"

#include <stdio.h>
#include <string.h>

static const struct {
    const char *key, *label;
    const char *defaults[BUTTONS_PER_CONTROL];
} CONTROLS[CONTROL_COUNT] = {
    [CONTROL_FORWARD] = {"forward", "Forward", {"W", "Up"}},
    [CONTROL_BACK] = {"back", "Backward", {"S", "Down"}},
    [CONTROL_LEFT] = {"left", "Step left", {"A"}},
    [CONTROL_RIGHT] = {"right", "Step right", {"D"}},
    [CONTROL_TURN_LEFT] = {"turn_left", "Turn left", {"Left"}},
    [CONTROL_TURN_RIGHT] = {"turn_right", "Turn right", {"Right"}},
    [CONTROL_LEAN_LEFT] = {"lean_left", "Lean left", {"Q", "Pad LB"}},
    [CONTROL_LEAN_RIGHT] = {"lean_right", "Lean right", {"E", "Pad RB"}},
    [CONTROL_RUN] = {"run", "Run", {"Left Shift", "Pad LS"}},
    [CONTROL_CLIMB] = {"climb", "Jump or climb", {"Space", "Pad A"}},
    [CONTROL_DESCEND] = {"descend", "Crouch or descend", {"C", "Left Ctrl", "Pad B"}},
    [CONTROL_BOOST] = {"boost", "Boost", {"Pad LT"}},
    [CONTROL_USE] = {"use", "Use", {"F", "Mouse Right", "Pad X"}},
    [CONTROL_FIRE] = {"fire", "Fire", {"Mouse Left", "Right Ctrl", "Pad RT"}},
    [CONTROL_NEXT_WEAPON] = {"next_weapon", "Next weapon", {"Wheel Down", "Pad Right", "Pad Y"}},
    [CONTROL_PREVIOUS_WEAPON] = {"previous_weapon", "Previous weapon", {"Wheel Up", "Pad Left"}},
    [CONTROL_WEAPON_1] = {"weapon_1", "Weapon 1", {"1"}},
    [CONTROL_WEAPON_2] = {"weapon_2", "Weapon 2", {"2"}},
    [CONTROL_WEAPON_3] = {"weapon_3", "Weapon 3", {"3"}},
    [CONTROL_WEAPON_4] = {"weapon_4", "Weapon 4", {"4"}},
    [CONTROL_WEAPON_5] = {"weapon_5", "Weapon 5", {"5"}},
    [CONTROL_WEAPON_6] = {"weapon_6", "Weapon 6", {"6"}},
    [CONTROL_WEAPON_7] = {"weapon_7", "Weapon 7", {"7"}},
    [CONTROL_WEAPON_8] = {"weapon_8", "Weapon 8", {"8"}},
    [CONTROL_WEAPON_9] = {"weapon_9", "Weapon 9", {"9"}},
    [CONTROL_TORCH] = {"torch", "Torch", {"T", "Pad RS"}},
    [CONTROL_CHASE_VIEW] = {"chase_view", "Chase view", {"V"}},
    [CONTROL_AUTOMAP] = {"map", "Map", {"Tab", "M", "Pad Back"}},
    [CONTROL_LOG] = {"log", "Log", {"L"}},
    [CONTROL_ZOOM_IN] = {"zoom_in", "Zoom map in", {"=", "Pad Up"}},
    [CONTROL_ZOOM_OUT] = {"zoom_out", "Zoom map out", {"-", "Pad Down"}},
    [CONTROL_QUICKSAVE] = {"quicksave", "Quicksave", {"F5"}},
    [CONTROL_QUICKLOAD] = {"quickload", "Quickload", {"F9"}},
    [CONTROL_SCREENSHOT] = {"screenshot", "Screenshot", {"F12"}},
    [CONTROL_FRAME_TIMES] = {"frame_times", "Frame times", {"F3"}},
};

const char *control_key(control which) {
    return CONTROLS[which].key;
}

const char *control_label(control which) {
    return CONTROLS[which].label;
}

const char *control_touch_label(control which, bool is_aboard) {
    static const char *const SHORT[CONTROL_COUNT][2] = {[CONTROL_LEAN_LEFT] = {"< Lean", "< Roll"},
                                                        [CONTROL_LEAN_RIGHT] = {"Lean >", "Roll >"},
                                                        [CONTROL_CLIMB] = {"Jump", "Up"},
                                                        [CONTROL_DESCEND] = {"Crouch", "Down"},
                                                        [CONTROL_NEXT_WEAPON] = {"Swap", "Swap"}};
    return SHORT[which][is_aboard] ? SHORT[which][is_aboard] : control_label(which);
}

void bindings_reset(bindings *keys) {
    *keys = (bindings){0};
    for (control which = 0; which < CONTROL_COUNT; which++) {
        for (int slot = 0; slot < BUTTONS_PER_CONTROL && CONTROLS[which].defaults[slot]; slot++) {
            keys->buttons[which][slot] = button_from_name(CONTROLS[which].defaults[slot]);
        }
    }
}

control bindings_find(const bindings *keys, button_code button) {
    if (button >= TOUCH_FIRST) {
        return (control)(button - TOUCH_FIRST);
    }
    for (control which = 0; which < CONTROL_COUNT && button != BUTTON_NONE; which++) {
        for (int slot = 0; slot < BUTTONS_PER_CONTROL; slot++) {
            if (keys->buttons[which][slot] == button) {
                return which;
            }
        }
    }
    return CONTROL_NONE;
}

bool button_is_reserved(button_code button) {
    return button == KEY_ESCAPE || button == PAD_START;
}

void bindings_remove(bindings *keys, button_code button) {
    control which = bindings_find(keys, button);
    if (which == CONTROL_NONE) {
        return;
    }
    button_code *row = keys->buttons[which];
    int kept = 0;
    for (int slot = 0; slot < BUTTONS_PER_CONTROL; slot++) {
        if (row[slot] != button) {
            row[kept++] = row[slot];
        }
    }
    row[kept] = BUTTON_NONE;
}

void bindings_add(bindings *keys, control which, button_code button) {
    button_code *row = keys->buttons[which];
    bindings_remove(keys, button);
    if (row[BUTTONS_PER_CONTROL - 1] != BUTTON_NONE) {
        bindings_remove(keys, row[0]);
    }
    while (*row != BUTTON_NONE) {
        row++;
    }
    *row = button;
}

void bindings_clear(bindings *keys, control which) {
    memset(keys->buttons[which], 0, sizeof keys->buttons[which]);
}

void bindings_describe(const bindings *keys, control which, char *text, size_t size) {
    const button_code *row = keys->buttons[which];
    *text = '\0';
    for (int slot = 0; slot < BUTTONS_PER_CONTROL && row[slot] != BUTTON_NONE; slot++) {
        size_t used = strlen(text);
        snprintf(text + used, size - used, "%s%s", slot > 0 ? ", " : "", button_name(row[slot]));
    }
}
