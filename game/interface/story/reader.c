#include "interface/story/reader.h"

#include <stdio.h>

static const double DEAF_SECONDS = 0.25;

bool reader_is_open(const reader *cards) {
    return cards->view.card != NULL;
}

bool reader_has_more_lines(const reader *cards) {
    return cards->first_line + cards->lines_shown < cards->line_count;
}

bool reader_shows_choices(const reader *cards) {
    return menu_is_open(&cards->choices) && !reader_has_more_lines(cards);
}

bool reader_can_go_back(const reader *cards) {
    return cards->first_line > 0 || cards->view.page > 0;
}

static bool is_on_last_page(const reader *cards) {
    return cards->view.page + 1 == cards->view.page_count;
}

static void begin_page(reader *cards) {
    const struct card *card = cards->view.card;
    snprintf(cards->text, sizeof cards->text, "%.*s", cards->view.page_size, cards->view.page_text);
    cards->first_line = cards->line_count = cards->lines_shown = 0;
    menu_close(&cards->choices);
    if (is_on_last_page(cards) && card->choice_count > 0) {
        menu_open_answers(&cards->choices, card->choice_count);
    }
}

void reader_follow(reader *cards, const struct game *played, double now) {
    struct card_in_view before = cards->view;
    cards->view = story_in_view(played);
    if (cards->view.card && !before.card) {
        cards->deaf_until = now + DEAF_SECONDS;
    }
    if (cards->view.card && (!before.card || before.serial != cards->view.serial)) {
        begin_page(cards);
    }
}

void reader_forget(reader *cards) {
    cards->view = (struct card_in_view){0};
    cards->answer = 0;
    cards->picture_path = NULL;
    tc_picture_free(&cards->picture);
}

static menu_sound give_answer(reader *cards, int answer) {
    cards->answer = (uint8_t)answer;
    return answer < COMMAND_GO_ON ? MENU_SOUND_SELECT : MENU_SOUND_MOVE;
}

static menu_sound go_on(reader *cards) {
    if (reader_has_more_lines(cards)) {
        cards->first_line += cards->lines_shown;
        return MENU_SOUND_MOVE;
    }
    return give_answer(cards, COMMAND_GO_ON);
}

static menu_sound go_back(reader *cards) {
    if (cards->first_line > 0) {
        cards->first_line -=
            cards->first_line < cards->lines_shown ? cards->first_line : cards->lines_shown;
        return MENU_SOUND_MOVE;
    }
    return cards->view.page > 0 ? give_answer(cards, COMMAND_GO_BACK) : MENU_SILENT;
}

static bool is_within(box area, int x, int y) {
    return x >= area.x && x < area.x + area.width && y >= area.y && y < area.y + area.height;
}

static bool asks_to_go_back(const reader *cards, const platform_event *event) {
    button_code arrow = menu_arrow_of(&cards->choices, event->button);
    return arrow == KEY_LEFT || (arrow == KEY_UP && !reader_shows_choices(cards)) ||
           event->button == PAD_B || event->button == KEY_BACKSPACE ||
           (event->button == MOUSE_LEFT && is_within(cards->back_button, event->x, event->y));
}

/* The keys that walk turn pages, but never put a card away: the player may only be walking. */
static menu_sound press_on_page(reader *cards, button_code button, control which) {
    bool has_more = reader_has_more_lines(cards) || !is_on_last_page(cards);
    bool is_arrow = menu_arrow_of(&cards->choices, button) != BUTTON_NONE;
    bool goes_on = which == CONTROL_USE || button == MOUSE_LEFT || menu_activates_on(button);
    return goes_on || (is_arrow && has_more) ? go_on(cards) : MENU_SILENT;
}

static menu_sound obey(reader *cards, menu_outcome outcome) {
    return outcome.command == DO_ANSWER
               ? give_answer(cards, COMMAND_FIRST_CHOICE + outcome.argument)
               : outcome.sound;
}

static menu_sound press_on_choices(reader *cards, const platform_event *event, control which,
                                   double now) {
    int number = (int)which - CONTROL_WEAPON_1;
    if (number >= 0 && number < cards->view.card->choice_count) {
        return give_answer(cards, COMMAND_FIRST_CHOICE + number);
    }
    return obey(cards, which == CONTROL_USE ? menu_activate(&cards->choices)
                                            : menu_handle(&cards->choices, event, now));
}

menu_sound reader_handle(reader *cards, const platform_event *event, double now) {
    bool has_choices = reader_shows_choices(cards);
    if (event->type != EVENT_PRESS || event->repeat) {
        return has_choices ? obey(cards, menu_handle(&cards->choices, event, now)) : MENU_SILENT;
    }
    if (now < cards->deaf_until || cards->answer) {
        return MENU_SILENT;
    }
    if (asks_to_go_back(cards, event)) {
        return go_back(cards);
    }
    control which = bindings_find(&cards->choices.chosen->keys, event->button);
    return has_choices ? press_on_choices(cards, event, which, now)
                       : press_on_page(cards, event->button, which);
}

menu_sound reader_repeat(reader *cards, double now) {
    return reader_is_open(cards) && reader_shows_choices(cards)
               ? menu_repeat(&cards->choices, now).sound
               : MENU_SILENT;
}

struct command reader_take_command(reader *cards) {
    struct command taken = {.weapon = cards->answer};
    cards->answer = 0;
    return taken;
}
