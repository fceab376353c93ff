/* What each page of the menus holds. */
#ifndef INTERFACE_MENUS_PAGES_H
#define INTERFACE_MENUS_PAGES_H

#include "interface/draw/displays.h"
#include "interface/settings/settings.h"
#include "rules/story/story.h"

enum { MENU_MAX_ITEMS = 40, MENU_TEXT_BYTES = 128 };
enum {
    SLOT_NONE = -1,
    SLOT_AUTO,
    SLOT_QUICK,
    SLOT_FIRST_NUMBERED,
    SLOT_FIRST_EARLIER = 8, /* autosaves that other play has set aside */
    SLOT_COUNT = MENU_MAX_ITEMS - 1,
};

typedef enum page_id {
    PAGE_TITLE,
    PAGE_PAUSE,
    PAGE_DEATH,
    PAGE_TALLY,
    PAGE_ENDING,
    PAGE_CREDITS,
    PAGE_DIFFICULTY,
    PAGE_LOAD,
    PAGE_SAVE,
    PAGE_OPTIONS,
    PAGE_DISPLAY,
    PAGE_COMFORT,
    PAGE_AIMING,
    PAGE_BUTTONS,
    PAGE_LOG,
    PAGE_CONFIRM,
    PAGE_ANSWERS, /* a card's choices, which the card draws */
} page_id;

/* What a menu asks of the application. */
typedef enum menu_command {
    DO_NOTHING,
    DO_RESUME,
    DO_NEW_GAME, /* at the difficulty in the argument */
    DO_SAVE,     /* to the slot in the argument */
    DO_LOAD,
    DO_RESTART,
    DO_NEXT_LEVEL,
    DO_TITLE,
    DO_QUIT,
    DO_APPLY_SETTING, /* the argument has changed; SETTING_COUNT for the bindings */
    DO_RESET_SETTINGS,
    DO_ANSWER, /* with the choice in the argument */
} menu_command;

typedef enum item_type {
    ITEM_FACT, /* cannot be selected */
    ITEM_LINK,
    ITEM_BACK,
    ITEM_COMMAND,
    ITEM_SETTING,
    ITEM_BINDING,
} item_type;

typedef struct menu_item {
    item_type type;
    int argument; /* the page, setting or control, or the command's own */
    menu_command command;
    const char *label;
    const char *help;     /* may be null */
    const char *question; /* if set, it is asked before the command is given */
    char detail[MENU_TEXT_BYTES];
    bool disabled;
    bool has_share;
    double share; /* from 0 to 1, shown as a gauge */
} menu_item;

typedef struct menu_page {
    page_id id;
    const char *heading;
    const char *text; /* a paragraph under the heading; may be null */
    bool compact;     /* small rows with values beside them */
    menu_item items[MENU_MAX_ITEMS];
    int count;
    int first_selected;
} menu_page;

typedef struct slot_summary {
    bool used;
    char place[MENU_TEXT_BYTES]; /* the level, and the time spent in it */
    char date[MENU_TEXT_BYTES];
} slot_summary;

/* All that the pages tell about the game. */
typedef struct menu_facts {
    const char *game_name, *level_name, *ending, *credits;
    bool watching; /* a recording */
    bool unsaved_progress;
    slot_summary slots[SLOT_COUNT];
    int latest_slot; /* or SLOT_NONE */
    int retry_slot;  /* the last that was saved or loaded in this level, or SLOT_NONE */
    struct tally tally, totals;
    displays shows;
    int counts[MAX_COUNTERS]; /* of the tally's counters */
    const struct log_entry *log;
    int log_count;
} menu_facts;

/* `to_confirm` is what PAGE_CONFIRM asks about. */
void page_build(menu_page *page, page_id id, const menu_facts *facts, const menu_item *to_confirm);

void page_build_answers(menu_page *page, int count);

bool item_is_selectable(const menu_item *item);
const char *slot_label(int slot);

/* As minutes and seconds. */
void format_duration(double seconds, char *text, size_t size);

#endif
