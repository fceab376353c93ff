#include "interface/menus/menu.h"

#include <stdio.h>

static const menu_outcome NOTHING = {0};

static const menu_item *selected_item(const menu *screen) {
    return &screen->page.items[screen->selected];
}

/* `selected` is below 0 for the page's own choice. */
static void show(menu *screen, page_id page, int selected) {
    page_build(&screen->page, page, screen->facts, &screen->to_confirm);
    screen->trail[screen->depth - 1].page = page;
    screen->selected = selected < 0 ? screen->page.first_selected : selected;
    screen->first_shown = 0;
    screen->scrolled = 0;
    screen->layout = (menu_layout){0};
    screen->awaiting_button = false;
    screen->dragging = false;
    screen->notice[0] = '\0';
    if (!item_is_selectable(selected_item(screen))) {
        menu_move(screen, 1);
    }
}

void menu_open(menu *screen, page_id page) {
    screen->depth = 1;
    screen->held = BUTTON_NONE;
    screen->pressed = BUTTON_NONE;
    screen->pointer_seen = false;
    show(screen, page, -1);
}

void menu_open_answers(menu *screen, int count) {
    *screen = (menu){.chosen = screen->chosen, .depth = 1, .trail = {{.page = PAGE_ANSWERS}}};
    page_build_answers(&screen->page, count);
}

void menu_close(menu *screen) {
    screen->depth = 0;
}

bool menu_is_open(const menu *screen) {
    return screen->depth > 0;
}

page_id menu_root(const menu *screen) {
    return screen->trail[0].page;
}

static menu_outcome enter(menu *screen, page_id page) {
    screen->trail[screen->depth++ - 1].selected = screen->selected;
    show(screen, page, -1);
    return (menu_outcome){.sound = MENU_SOUND_SELECT};
}

menu_outcome menu_back(menu *screen) {
    if (screen->depth > 1) {
        menu_step step = screen->trail[--screen->depth - 1];
        show(screen, step.page, step.selected);
        return (menu_outcome){.sound = MENU_SOUND_BACK};
    }
    bool is_over_play = menu_root(screen) == PAGE_PAUSE || menu_root(screen) == PAGE_LOG;
    return is_over_play ? (menu_outcome){DO_RESUME, 0, MENU_SOUND_BACK} : NOTHING;
}

menu_outcome menu_select(menu *screen, int item) {
    if (item == screen->selected || !item_is_selectable(&screen->page.items[item])) {
        return NOTHING;
    }
    screen->selected = item;
    screen->notice[0] = '\0';
    return (menu_outcome){.sound = MENU_SOUND_MOVE};
}

menu_outcome menu_move(menu *screen, int direction) {
    int item = screen->selected;
    do {
        item = (item + direction + screen->page.count) % screen->page.count;
    } while (item != screen->selected && !item_is_selectable(&screen->page.items[item]));
    return menu_select(screen, item);
}

menu_outcome menu_scroll(menu *screen, int lines) {
    screen->scrolled = screen->scrolled > lines ? screen->scrolled - lines : 0;
    return (menu_outcome){.sound = MENU_SOUND_MOVE};
}

menu_outcome menu_set(menu *screen, int value) {
    int which = selected_item(screen)->argument;
    if (screen->chosen->values[which] == value) {
        return NOTHING;
    }
    screen->chosen->values[which] = value;
    return (menu_outcome){DO_APPLY_SETTING, which, MENU_SOUND_MOVE};
}

menu_outcome menu_adjust(menu *screen, int direction) {
    const menu_item *item = selected_item(screen);
    if (item->type != ITEM_SETTING) {
        return NOTHING;
    }
    int value = screen->chosen->values[item->argument];
    return menu_set(screen, setting_stepped((setting)item->argument, value, direction));
}

static menu_outcome give_command(menu *screen) {
    const menu_item *item = selected_item(screen);
    if (item->question) {
        screen->to_confirm = *item;
        return enter(screen, PAGE_CONFIRM);
    }
    menu_outcome outcome = {item->command, item->argument, MENU_SOUND_SELECT};
    if (screen->page.id == PAGE_CONFIRM) {
        menu_back(screen);
    }
    return outcome;
}

menu_outcome menu_activate(menu *screen) {
    const menu_item *item = selected_item(screen);
    switch (item->type) {
    case ITEM_LINK:
        return enter(screen, (page_id)item->argument);
    case ITEM_BACK:
        return menu_back(screen);
    case ITEM_COMMAND:
        return give_command(screen);
    case ITEM_BINDING:
        screen->awaiting_button = true;
        return (menu_outcome){.sound = MENU_SOUND_SELECT};
    default:
        return menu_adjust(screen, 1);
    }
}

menu_outcome menu_bind(menu *screen, button_code button) {
    screen->awaiting_button = false;
    if (button_is_reserved(button) || !*button_name(button)) {
        return (menu_outcome){.sound = MENU_SOUND_BACK};
    }
    control which = (control)selected_item(screen)->argument;
    control before = bindings_find(&screen->chosen->keys, button);
    if (before != CONTROL_NONE && before != which) {
        snprintf(screen->notice, sizeof screen->notice, "%s was taken from \"%s\".",
                 button_name(button), control_label(before));
    }
    bindings_add(&screen->chosen->keys, which, button);
    return (menu_outcome){DO_APPLY_SETTING, SETTING_COUNT, MENU_SOUND_SELECT};
}

menu_outcome menu_unbind(menu *screen) {
    if (selected_item(screen)->type != ITEM_BINDING) {
        return NOTHING;
    }
    bindings_clear(&screen->chosen->keys, (control)selected_item(screen)->argument);
    return (menu_outcome){DO_APPLY_SETTING, SETTING_COUNT, MENU_SOUND_BACK};
}
