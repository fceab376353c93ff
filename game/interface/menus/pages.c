#include "interface/menus/pages.h"

#include <stdio.h>

_Static_assert((int)CONTROL_COUNT < MENU_MAX_ITEMS, "the buttons fit on one page");

static const char LOSE_PROGRESS[] = "You will lose all that you have done since you last saved.";

bool item_is_selectable(const menu_item *item) {
    return item->type != ITEM_FACT && !item->disabled;
}

const char *slot_label(int slot) {
    static const char *const LABELS[SLOT_FIRST_EARLIER] = {
        "Autosave", "Quicksave", "Slot 1", "Slot 2", "Slot 3", "Slot 4", "Slot 5", "Slot 6"};
    return slot < SLOT_FIRST_EARLIER ? LABELS[slot] : "Earlier autosave";
}

void format_duration(double seconds, char *text, size_t size) {
    snprintf(text, size, "%d:%02d", (int)seconds / 60, (int)seconds % 60);
}

static menu_item *add(menu_page *page, item_type type, const char *label, int argument) {
    menu_item *item = &page->items[page->count++];
    *item = (menu_item){.type = type, .label = label, .argument = argument};
    return item;
}

static menu_item *add_command(menu_page *page, const char *label, menu_command order,
                              int argument) {
    menu_item *item = add(page, ITEM_COMMAND, label, argument);
    item->command = order;
    return item;
}

static void add_load_link(menu_page *page, const menu_facts *facts) {
    add(page, ITEM_LINK, "Load", PAGE_LOAD)->disabled = facts->latest_slot == SLOT_NONE;
}

static void build_title(menu_page *page, const menu_facts *facts) {
    page->heading = facts->game_name;
    if (facts->latest_slot != SLOT_NONE) {
        add_command(page, "Continue", DO_LOAD, facts->latest_slot)->help =
            facts->slots[facts->latest_slot].place;
    }
    add(page, ITEM_LINK, "New game", PAGE_DIFFICULTY);
    add_load_link(page, facts);
    add(page, ITEM_LINK, "Options", PAGE_OPTIONS);
    add_command(page, "Quit", DO_QUIT, 0);
}

static void build_pause(menu_page *page, const menu_facts *facts) {
    const char *question = facts->unsaved_progress ? LOSE_PROGRESS : NULL;
    page->text = facts->level_name;
    add_command(page, "Resume", DO_RESUME, 0);
    if (facts->watching) {
        add(page, ITEM_LINK, "Options", PAGE_OPTIONS);
        add_command(page, "Quit", DO_QUIT, 0);
        return;
    }
    add(page, ITEM_LINK, "Save", PAGE_SAVE);
    add_load_link(page, facts);
    add(page, ITEM_LINK, "Log", PAGE_LOG)->disabled = facts->log_count == 0;
    add(page, ITEM_LINK, "Options", PAGE_OPTIONS);
    add_command(page, "Restart level", DO_RESTART, 0)->question = question;
    add_command(page, "Title screen", DO_TITLE, 0)->question = question;
    add_command(page, "Quit", DO_QUIT, 0)->question = question;
}

static void build_death(menu_page *page, const menu_facts *facts) {
    page->text = facts->level_name;
    if (facts->retry_slot != SLOT_NONE) {
        add_command(page, "Try again", DO_LOAD, facts->retry_slot)->help = "From your last save.";
    }
    add_command(page, "Restart level", DO_RESTART, 0);
    add_load_link(page, facts);
    add_command(page, "Title screen", DO_TITLE, 0);
}

typedef struct score {
    int got, of;
} score;

static void add_score(menu_page *page, const char *label, score count) {
    if (count.of > 0) {
        menu_item *item = add(page, ITEM_FACT, label, 0);
        snprintf(item->detail, sizeof item->detail, "%d/%d", count.got, count.of);
        item->has_share = true;
        item->share = (double)count.got / count.of;
    }
}

static void add_count(menu_page *page, const counter *shown, int count) {
    if (count == 0 && !shown->always) {
        return;
    }
    if (shown->most > 0) {
        add_score(page, shown->title, (score){count, shown->most});
    } else {
        snprintf(add(page, ITEM_FACT, shown->title, 0)->detail, MENU_TEXT_BYTES, "%d", count);
    }
}

static void add_tally(menu_page *page, const display *shown, const int *counts,
                      const struct tally *tally) {
    if (shown->parts & TALLY_ENEMIES) {
        add_score(page, "Enemies", (score){tally->kills, tally->enemies});
    }
    if (shown->parts & TALLY_ITEMS) {
        add_score(page, "Items", (score){tally->items, tally->all_items});
    }
    if (shown->parts & TALLY_SECRETS) {
        add_score(page, "Secrets", (score){tally->secrets, tally->all_secrets});
    }
    for (int i = 0; i < shown->counter_count; i++) {
        add_count(page, &shown->counters[i], counts[i]);
    }
    if (shown->parts & TALLY_TIME) {
        format_duration((double)tally->ticks / TICKS_PER_SECOND,
                        add(page, ITEM_FACT, "Time", 0)->detail, MENU_TEXT_BYTES);
    }
    add(page, ITEM_FACT, "", 0);
}

static void build_tally(menu_page *page, const menu_facts *facts) {
    page->text = facts->level_name;
    page->heading = facts->shows.tally_heading;
    add_tally(page, &facts->shows.tally, facts->counts, &facts->tally);
    add_command(page, "Continue", DO_NEXT_LEVEL, 0);
}

static void add_ways_out(menu_page *page) {
    add_command(page, "Title screen", DO_TITLE, 0);
    add_command(page, "Quit", DO_QUIT, 0);
}

static void build_ending(menu_page *page, const menu_facts *facts) {
    page->text = *facts->ending ? facts->ending : "Thank you for playing.";
    if (facts->shows.totals) {
        add_tally(page, &(display){.parts = facts->shows.totals}, NULL, &facts->totals);
    }
    if (*facts->credits) {
        add(page, ITEM_LINK, "Credits", PAGE_CREDITS);
    }
    add_ways_out(page);
}

static void build_credits(menu_page *page, const menu_facts *facts) {
    page->text = facts->credits;
    add_ways_out(page);
}

static void build_difficulty(menu_page *page, const menu_facts *facts) {
    (void)facts;
    add_command(page, "Easy", DO_NEW_GAME, 0)->help = "Time to look around.";
    add_command(page, "Normal", DO_NEW_GAME, 1)->help = "A fair fight.";
    add_command(page, "Hard", DO_NEW_GAME, 2)->help = "More of them, and they hit harder.";
    add(page, ITEM_BACK, "Back", 0);
    page->first_selected = 1;
}

static menu_item *add_slot(menu_page *page, const menu_facts *facts, menu_command order, int slot) {
    const slot_summary *summary = &facts->slots[slot];
    if (slot == facts->latest_slot) {
        page->first_selected = page->count;
    }
    menu_item *item = add_command(page, slot_label(slot), order, slot);
    snprintf(item->detail, sizeof item->detail, "%s", summary->used ? summary->place : "Empty");
    item->help = summary->used ? summary->date : NULL;
    return item;
}

static void build_load(menu_page *page, const menu_facts *facts) {
    for (int slot = 0; slot < SLOT_COUNT; slot++) {
        if (slot < SLOT_FIRST_EARLIER || facts->slots[slot].used) {
            add_slot(page, facts, DO_LOAD, slot)->disabled = !facts->slots[slot].used;
        }
    }
    add(page, ITEM_BACK, "Back", 0);
}

static void build_save(menu_page *page, const menu_facts *facts) {
    for (int slot = SLOT_FIRST_NUMBERED; slot < SLOT_FIRST_EARLIER; slot++) {
        add_slot(page, facts, DO_SAVE, slot)->question =
            facts->slots[slot].used ? "This replaces the game that is saved there." : NULL;
    }
    add(page, ITEM_BACK, "Back", 0);
}

static void build_options(menu_page *page, const menu_facts *facts) {
    (void)facts;
    add(page, ITEM_LINK, "Display", PAGE_DISPLAY)->help = "Window, frame rate and picture.";
    add(page, ITEM_LINK, "Comfort", PAGE_COMFORT)->help = "Volume, music, tilt, bob and flashes.";
    add(page, ITEM_LINK, "Aiming", PAGE_AIMING)->help = "Mouse and gamepad.";
    add(page, ITEM_LINK, "Buttons", PAGE_BUTTONS)->help = "What each key and button does.";
    add_command(page, "Reset all", DO_RESET_SETTINGS, 0)->question =
        "Every option and button goes back to how it started.";
    add(page, ITEM_BACK, "Back", 0);
}

static void build_settings(menu_page *page, const menu_facts *facts) {
    (void)facts;
    static const setting FIRSTS[] = {SETTING_FULLSCREEN, SETTING_VOLUME, SETTING_MOUSE_SPEED,
                                     SETTING_COUNT};
    const setting *run = &FIRSTS[page->id - PAGE_DISPLAY];
    for (setting which = run[0]; which < run[1]; which++) {
        const setting_info *info = setting_describe(which);
        add(page, ITEM_SETTING, info->label, (int)which)->help = info->help;
    }
    add(page, ITEM_BACK, "Back", 0);
}

static void build_buttons(menu_page *page, const menu_facts *facts) {
    (void)facts;
    for (control which = 0; which < CONTROL_COUNT; which++) {
        add(page, ITEM_BINDING, control_label(which), (int)which)->help =
            "Select to add a button. Delete or Pad X clears them.";
    }
    add(page, ITEM_BACK, "Back", 0);
}

static void build_log(menu_page *page, const menu_facts *facts) {
    page->text = facts->log_count == 0 ? "Nothing has been said yet." : NULL;
    add(page, ITEM_BACK, "Back", 0);
}

void page_build_answers(menu_page *page, int count) {
    *page = (menu_page){.id = PAGE_ANSWERS};
    for (int i = 0; i < count; i++) {
        add_command(page, "", DO_ANSWER, i);
    }
}

static void build_confirm(menu_page *page, const menu_item *asked) {
    page->text = asked->question;
    add_command(page, asked->command == DO_SAVE ? "Replace" : asked->label, asked->command,
                asked->argument);
    add(page, ITEM_BACK, "Cancel", 0);
}

static const struct {
    const char *heading;
    void (*build)(menu_page *page, const menu_facts *facts);
    bool compact;
} PAGES[] = {
    [PAGE_TITLE] = {NULL, build_title, false},
    [PAGE_PAUSE] = {"PAUSED", build_pause, false},
    [PAGE_DEATH] = {"YOU DIED", build_death, false},
    [PAGE_TALLY] = {NULL, build_tally, false},
    [PAGE_ENDING] = {"THE END", build_ending, false},
    [PAGE_CREDITS] = {"CREDITS", build_credits, true},
    [PAGE_DIFFICULTY] = {"NEW GAME", build_difficulty, false},
    [PAGE_LOAD] = {"LOAD", build_load, true},
    [PAGE_SAVE] = {"SAVE", build_save, true},
    [PAGE_OPTIONS] = {"OPTIONS", build_options, false},
    [PAGE_DISPLAY] = {"DISPLAY", build_settings, true},
    [PAGE_COMFORT] = {"COMFORT", build_settings, true},
    [PAGE_AIMING] = {"AIMING", build_settings, true},
    [PAGE_BUTTONS] = {"BUTTONS", build_buttons, true},
    [PAGE_LOG] = {"LOG", build_log, true},
    [PAGE_CONFIRM] = {"ARE YOU SURE?", NULL, false},
};

void page_build(menu_page *page, page_id id, const menu_facts *facts, const menu_item *to_confirm) {
    *page = (menu_page){.id = id, .heading = PAGES[id].heading, .compact = PAGES[id].compact};
    if (id == PAGE_CONFIRM) {
        build_confirm(page, to_confirm);
    } else {
        PAGES[id].build(page, facts);
    }
}
