/* Works the menus by keyboard, mouse and gamepad. */
#include <math.h>

#include "interface/menus/menu.h"

static const menu_outcome NOTHING = {0};
static const double FIRST_REPEAT_SECONDS = 0.35;
static const double REPEAT_SECONDS = 0.09;
static const double STICK_PRESS = 0.6;
static const double STICK_RELEASE = 0.4;

enum { NO_ITEM = -1, LINES_A_STEP = 2 };

typedef enum intent {
    INTENT_OTHER,
    INTENT_ACTIVATE,
    INTENT_BACK,
    INTENT_UNBIND,
    INTENT_CLICK
} intent;

/* The keys that walk also work the menus. */
button_code menu_arrow_of(const menu *screen, button_code button) {
    static const button_code WALKING[] = {[CONTROL_FORWARD] = KEY_UP,
                                          [CONTROL_BACK] = KEY_DOWN,
                                          [CONTROL_LEFT] = KEY_LEFT,
                                          [CONTROL_RIGHT] = KEY_RIGHT};
    static const button_code PAD[] = {KEY_UP, KEY_DOWN, KEY_LEFT, KEY_RIGHT};
    if (button >= KEY_RIGHT && button <= KEY_UP) {
        return button;
    }
    if (button >= PAD_UP && button <= PAD_RIGHT) {
        return PAD[button - PAD_UP];
    }
    if (button == WHEEL_UP || button == WHEEL_DOWN) {
        return button == WHEEL_UP ? KEY_UP : KEY_DOWN;
    }
    control which = bindings_find(&screen->chosen->keys, button);
    return which <= CONTROL_RIGHT ? WALKING[which] : BUTTON_NONE;
}

static menu_outcome steer(menu *screen, button_code button) {
    button_code arrow = menu_arrow_of(screen, button);
    if (screen->page.id == PAGE_LOG && arrow != BUTTON_NONE) {
        int lines = arrow == KEY_UP || arrow == KEY_DOWN ? LINES_A_STEP : screen->lines_shown;
        return menu_scroll(screen, arrow == KEY_UP || arrow == KEY_LEFT ? -lines : lines);
    }
    if (arrow == KEY_UP || arrow == KEY_DOWN) {
        return menu_move(screen, arrow == KEY_DOWN ? 1 : -1);
    }
    return arrow == BUTTON_NONE ? NOTHING : menu_adjust(screen, arrow == KEY_RIGHT ? 1 : -1);
}

static int item_at(const menu *screen, int x, int y) {
    const menu_layout *layout = &screen->layout;
    if (x < layout->left || x >= layout->right || y < layout->top ||
        y >= layout->top + layout->rows * layout->row_height) {
        return NO_ITEM;
    }
    int item = screen->first_shown + (y - layout->top) / layout->row_height;
    return item_is_selectable(&screen->page.items[item]) ? item : NO_ITEM;
}

static double fraction_at(const menu *screen, int x) {
    const menu_layout *layout = &screen->layout;
    return (double)(x - layout->value_left) / (layout->value_right - layout->value_left);
}

static menu_outcome point(menu *screen, int x, int y) {
    if (screen->dragging) {
        setting which = (setting)screen->page.items[screen->selected].argument;
        return menu_set(screen, setting_at_fraction(which, fraction_at(screen, x)));
    }
    int item = screen->pointer_seen ? item_at(screen, x, y) : NO_ITEM;
    screen->pointer_seen = true;
    return item == NO_ITEM ? NOTHING : menu_select(screen, item);
}

static menu_outcome click(menu *screen, int x, int y) {
    int index = item_at(screen, x, y);
    if (index == NO_ITEM) {
        return NOTHING;
    }
    menu_select(screen, index);
    const menu_item *item = &screen->page.items[index];
    if (item->type != ITEM_SETTING) {
        return menu_activate(screen);
    }
    double fraction = fraction_at(screen, x);
    if (setting_describe((setting)item->argument)->type == SETTING_IS_RANGE) {
        screen->dragging = fraction > -0.1 && fraction < 1.1;
        return point(screen, x, y);
    }
    return menu_adjust(screen, fraction >= 0 && fraction < 0.5 ? -1 : 1);
}

static menu_outcome hold(menu *screen, button_code direction, bool by_stick, double now) {
    screen->held = direction;
    screen->held_by_stick = by_stick;
    screen->repeat_time = now + FIRST_REPEAT_SECONDS;
    return steer(screen, direction);
}

static intent intent_of(button_code button) {
    switch (button) {
    case KEY_ENTER:
    case KEY_KEYPAD_ENTER:
    case KEY_SPACE:
    case PAD_A:
        return INTENT_ACTIVATE;
    case KEY_ESCAPE:
    case MOUSE_RIGHT:
    case PAD_B:
    case PAD_START:
        return INTENT_BACK;
    case KEY_DELETE:
    case KEY_BACKSPACE:
    case PAD_X:
        return INTENT_UNBIND;
    case MOUSE_LEFT:
        return INTENT_CLICK;
    default:
        return INTENT_OTHER;
    }
}

bool menu_activates_on(button_code button) {
    return intent_of(button) == INTENT_ACTIVATE;
}

bool menu_wants_button(const menu *screen, button_code button) {
    return screen->awaiting_button || intent_of(button) != INTENT_OTHER ||
           menu_arrow_of(screen, button) != BUTTON_NONE;
}

static menu_outcome press(menu *screen, const platform_event *event, double now) {
    if (event->repeat && event->button != screen->pressed) {
        return NOTHING;
    }
    screen->pressed = event->button;
    screen->dragging = false;
    switch (intent_of(event->button)) {
    case INTENT_ACTIVATE:
        return event->repeat ? NOTHING : menu_activate(screen);
    case INTENT_BACK:
        return event->repeat ? NOTHING : menu_back(screen);
    case INTENT_UNBIND:
        return menu_unbind(screen);
    case INTENT_CLICK:
        return click(screen, event->x, event->y);
    default:
        return event->button >= PAD_UP && event->button <= PAD_RIGHT
                   ? hold(screen, event->button, false, now)
                   : steer(screen, event->button);
    }
}

static menu_outcome push_stick(menu *screen, stick_axis axis, double value, double now) {
    if (axis != AXIS_LEFT_X && axis != AXIS_LEFT_Y) {
        return NOTHING;
    }
    button_code lower = axis == AXIS_LEFT_X ? PAD_LEFT : PAD_UP;
    bool on_this_axis = screen->held == lower || screen->held == lower + 1;
    double along = screen->held == lower ? -value : value;
    if (screen->held_by_stick && on_this_axis && along < STICK_RELEASE) {
        screen->held = BUTTON_NONE;
    }
    if (screen->held == BUTTON_NONE && fabs(value) > STICK_PRESS) {
        return hold(screen, lower + (value > 0), true, now);
    }
    return NOTHING;
}

menu_outcome menu_handle(menu *screen, const platform_event *event, double now) {
    if (screen->awaiting_button) {
        bool fresh = event->type == EVENT_PRESS && !event->repeat;
        screen->held = BUTTON_NONE;
        return fresh ? menu_bind(screen, event->button) : NOTHING;
    }
    switch (event->type) {
    case EVENT_PRESS:
        return press(screen, event, now);
    case EVENT_MOTION:
        return event->dx != 0 || event->dy != 0 ? point(screen, event->x, event->y) : NOTHING;
    case EVENT_STICK:
        return push_stick(screen, event->axis, event->value, now);
    default: /* whatever was held has been let go */
        screen->dragging = false;
        screen->held = BUTTON_NONE;
        return NOTHING;
    }
}

menu_outcome menu_repeat(menu *screen, double now) {
    if (screen->held == BUTTON_NONE || screen->awaiting_button || now < screen->repeat_time) {
        return NOTHING;
    }
    screen->repeat_time = now + REPEAT_SECONDS;
    return steer(screen, screen->held);
}
