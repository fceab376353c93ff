/* Every screen but play itself is a page of items. This is their logic; it draws nothing. */
#ifndef INTERFACE_MENUS_MENU_H
#define INTERFACE_MENUS_MENU_H

#include "interface/menus/pages.h"
#include "platform/platform.h"

enum { MENU_MAX_DEPTH = 6 };

typedef enum menu_sound {
    MENU_SILENT,
    MENU_SOUND_MOVE,
    MENU_SOUND_SELECT,
    MENU_SOUND_BACK
} menu_sound;

/* What an event came to. */
typedef struct menu_outcome {
    menu_command command;
    int argument;
    menu_sound sound;
} menu_outcome;

/* Where the items were last drawn, in frame pixels, for the mouse. */
typedef struct menu_layout {
    int left, right, top;
    int row_height, rows;
    int value_left, value_right; /* of sliders and choices */
} menu_layout;

typedef struct menu_step {
    page_id page;
    int selected;
} menu_step;

/* Start from {0}, which is closed, and set `facts` and `chosen`. */
typedef struct menu {
    const menu_facts *facts;
    settings *chosen;
    menu_step trail[MENU_MAX_DEPTH]; /* the way to this page, and back */
    int depth;
    menu_page page;
    int selected;
    int first_shown;
    int scrolled, lines_shown; /* of the log: its lines back from the newest, and on the screen */
    menu_layout layout;
    menu_item to_confirm;
    bool awaiting_button; /* to bind to the selected control */
    bool pointer_seen;    /* freeing the pointer makes one motion, which is not the player's */
    bool dragging;        /* the selected slider */
    button_code pressed;  /* last; a key that has been down since play does not repeat here */
    button_code held;     /* the gamepad's direction, which repeats like a key */
    bool held_by_stick;
    double repeat_time;
    char notice[MENU_TEXT_BYTES]; /* shown in place of the help until the selection moves */
} menu;

void menu_open(menu *screen, page_id page);
void menu_open_answers(menu *screen, int count);
void menu_close(menu *screen);
bool menu_is_open(const menu *screen);
/* The page that it was opened at. */
page_id menu_root(const menu *screen);

/* The arrow key that a button stands for, or BUTTON_NONE. */
button_code menu_arrow_of(const menu *screen, button_code button);
bool menu_activates_on(button_code button);
bool menu_wants_button(const menu *screen, button_code button);
menu_outcome menu_handle(menu *screen, const platform_event *event, double now);
/* Call several times a second. */
menu_outcome menu_repeat(menu *screen, double now);

/* The moves that events come to. A direction is 1 (down, right) or -1. */
menu_outcome menu_select(menu *screen, int item);
menu_outcome menu_move(menu *screen, int direction);
/* Moves the log by lines, towards its end. */
menu_outcome menu_scroll(menu *screen, int lines);
menu_outcome menu_adjust(menu *screen, int direction);
menu_outcome menu_set(menu *screen, int value);
menu_outcome menu_activate(menu *screen);
menu_outcome menu_back(menu *screen);
menu_outcome menu_bind(menu *screen, button_code button);
menu_outcome menu_unbind(menu *screen);

#endif
