/* One numbering for all that can be pressed: keys, the mouse's buttons and wheel, and gamepads. */
#ifndef PLATFORM_BUTTONS_H
#define PLATFORM_BUTTONS_H

/* Keys go by their place on the keyboard, as USB usage numbers; only some are named here. */
typedef enum button_code {
    BUTTON_NONE = 0,
    KEY_ENTER = 40,
    KEY_ESCAPE = 41,
    KEY_BACKSPACE = 42,
    KEY_SPACE = 44,
    KEY_DELETE = 76,
    KEY_RIGHT = 79,
    KEY_LEFT = 80,
    KEY_DOWN = 81,
    KEY_UP = 82,
    KEY_KEYPAD_ENTER = 88,

    MOUSE_LEFT = 512,
    MOUSE_MIDDLE,
    MOUSE_RIGHT,
    MOUSE_BACK,
    MOUSE_FORWARD,
    WHEEL_UP,
    WHEEL_DOWN,

    PAD_A,
    PAD_B,
    PAD_X,
    PAD_Y,
    PAD_BACK,
    PAD_GUIDE,
    PAD_START,
    PAD_LEFT_STICK,
    PAD_RIGHT_STICK,
    PAD_LEFT_BUMPER,
    PAD_RIGHT_BUMPER,
    PAD_UP,
    PAD_DOWN,
    PAD_LEFT,
    PAD_RIGHT,
    PAD_LEFT_TRIGGER,
    PAD_RIGHT_TRIGGER,

    BUTTON_COUNT,

    /* A touch screen has a button for each of the game's actions, from this one on. They have no
     * names, and cannot be bound. */
    TOUCH_FIRST = BUTTON_COUNT,
} button_code;

/* Such as "W", "Left Shift", "Wheel Up" or "Pad A"; "" for a button with no name. */
const char *button_name(button_code button);

/* The button of that name in any letter case, or BUTTON_NONE. */
button_code button_from_name(const char *name);

#endif
