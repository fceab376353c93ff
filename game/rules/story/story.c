#include "rules/story/story.h"

#include <string.h>

#include <stb_ds.h>

#include "rules/data/data_values.h"
#include "rules/data/story_data.h"
#include "rules/events.h"
#include "rules/places/tags.h"
#include "rules/story/keeping.h"

static const char TOO_MANY[] = "256 cards at most can wait to be read";
static const char NO_SUCH_STORY[] = "there is no story of that name in the game's \"stories\"";

/* ---- The log ---- */

const struct log_entry *story_log(const struct game *game, int *count) {
    *count = (int)arrlen(game->story.log);
    return game->story.log;
}

void story_log_add(struct game *game, struct log_entry entry) {
    struct log_entry *log = game->story.log;
    entry.title = entry.title ? entry.title : "";
    bool repeats = arrlen(log) > 0 && strcmp(arrlast(log).text, entry.text) == 0 &&
                   strcmp(arrlast(log).title, entry.title) == 0;
    if (*entry.text && !repeats) {
        log_append(&game->story.log, entry);
    }
}

/* ---- Telling ---- */

bool story_is_open(const struct game *game) {
    return arrlen(game->story.cards) > 0;
}

static void bring_into_view(struct game *game) {
    struct story *story = &game->story;
    story->page = story->age = 0;
    story->serial++;
    if (story_is_open(game)) {
        const struct card *card = &story->cards[0].card;
        story_log_add(game, (struct log_entry){LOG_CARD, card->title, card->text});
    }
}

static bool is_longer(const char *text, size_t most) {
    return text && strlen(text) > most;
}

static bool is_unknown(const struct game *game, enum name_list list, const char *name) {
    return name && *name && data_find(game->data, list, name) == TC_NONE;
}

static const char *fault_of_sequel(const struct game *game, const struct sequel *sequel) {
    if (is_longer(sequel->target, STORY_MAX_LABEL)) {
        return "a target has at most 256 bytes";
    }
    return is_unknown(game, NAMES_STORIES, sequel->next) ? NO_SUCH_STORY : NULL;
}

static const char *fault_of(const struct game *game, const struct card *card) {
    if (card->choice_count < 0 || card->choice_count > STORY_MAX_CHOICES) {
        return "a card has at most 9 choices";
    }
    if (is_longer(card->text, STORY_MAX_TEXT) || is_longer(card->title, STORY_MAX_LABEL)) {
        return "a card's text has at most 16,384 bytes, and its title 256";
    }
    if (is_unknown(game, NAMES_PICTURES, card->picture)) {
        return "there is no picture of that name in the game's \"pictures\"";
    }
    const char *fault = fault_of_sequel(game, &card->sequel);
    for (int i = 0; i < card->choice_count && !fault; i++) {
        fault = is_longer(card->choices[i].text, STORY_MAX_LABEL)
                    ? "a choice has at most 256 bytes"
                    : fault_of_sequel(game, &card->choices[i].sequel);
    }
    return fault;
}

/* A card with no text of its own gets `spare_text`. */
static const char *insert(struct game *game, int place, const struct tale *tale, int ticket,
                          const char *spare_text) {
    if (arrlen(game->story.cards) + tale->card_count > STORY_MAX_CARDS) {
        return TOO_MANY;
    }
    for (int i = 0; i < tale->card_count; i++) {
        struct card card = tale->cards[i];
        card.text = card.text ? card.text : spare_text;
        card.ticks = (int)tc_clamp(card.ticks, 0, MAX_AGE);
        card.ticket = ticket;
        struct waiting_card waiting = {card_copy(&card), i + 1 < tale->card_count};
        arrins(game->story.cards, place + i, waiting);
    }
    return NULL;
}

static const char *append(struct game *game, const struct tale *tale, int ticket,
                          const char *spare_text) {
    int place = (int)arrlen(game->story.cards);
    const char *fault = insert(game, place, tale, ticket, spare_text);
    if (!fault && place == 0) {
        bring_into_view(game);
    }
    return fault;
}

const char *story_show(struct game *game, const struct card *card) {
    const char *fault = fault_of(game, card);
    struct card only = *card;
    return fault
               ? fault
               : append(game, &(struct tale){.cards = &only, .card_count = 1}, card->ticket, NULL);
}

const char *story_tell(struct game *game, const char *name, int ticket) {
    const struct tale *tale = tale_named(game->data, name);
    return tale ? append(game, tale, ticket, NULL) : NO_SUCH_STORY;
}

bool story_tell_of(struct game *game, const struct actor *actor) {
    const struct tale *tale = tale_of(game->data, actor->kind, actor->thing);
    if (tale) {
        append(game, tale, 0, actor_text(actor));
    }
    return tale != NULL;
}

/* ---- Reading ---- */

struct card_in_view story_in_view(const struct game *game) {
    const struct story *story = &game->story;
    if (!story_is_open(game)) {
        return (struct card_in_view){.serial = story->serial};
    }
    static const char BREAK[] = {STORY_PAGE_BREAK, '\0'};
    const struct card *card = &story->cards[0].card;
    const char *text = card->text;
    for (int page = 0; page < story->page; page++) {
        text += strcspn(text, BREAK) + 1;
    }
    return (struct card_in_view){.card = card,
                                 .page = story->page,
                                 .page_count = card_page_count(card),
                                 .page_text = text,
                                 .page_size = (int)strcspn(text, BREAK),
                                 .serial = story->serial};
}

struct story_answer story_answer(const struct game *game) {
    return game->story.answer;
}

static struct waiting_card take_first(struct story *story) {
    struct waiting_card first = story->cards[0];
    arrdel(story->cards, 0);
    return first;
}

static void drop_rest_of_story(struct story *story, bool goes_on) {
    while (goes_on && arrlen(story->cards) > 0) {
        struct waiting_card dropped = take_first(story);
        goes_on = dropped.goes_on;
        card_free(&dropped.card);
    }
}

static void set_off(struct game *game, const struct sequel *sequel) {
    tags_raise(&game->tags, tags_find(&game->tags, *sequel->target ? sequel->target : NULL));
}

static void put_away(struct game *game, int choice) {
    struct waiting_card read = take_first(&game->story);
    const char *next = read.card.sequel.next;
    set_off(game, &read.card.sequel);
    if (choice != TC_NONE) {
        const struct card_choice *chosen = &read.card.choices[choice];
        story_log_add(game, (struct log_entry){.voice = LOG_CHOICE, .text = chosen->text});
        set_off(game, &chosen->sequel);
        next = *chosen->sequel.next ? chosen->sequel.next : next;
    }
    const struct tale *sequel = tale_named(game->data, next);
    if (sequel) {
        drop_rest_of_story(&game->story, read.goes_on);
        read.goes_on = !insert(game, 0, sequel, read.card.ticket, NULL);
    }
    game->story.answer = (struct story_answer){true, read.goes_on ? 0 : read.card.ticket, choice};
    card_free(&read.card);
    bring_into_view(game);
}

static void turn_page(struct game *game, int by) {
    game->story.page += by;
    game->story.age = 0;
    game->story.serial++;
    sound_play_named(game, "page", NULL);
}

bool story_step(struct game *game, struct command command) {
    struct story *story = &game->story;
    story->answer = (struct story_answer){0};
    if (!story_is_open(game)) {
        return false;
    }
    const struct card *card = &story->cards[0].card;
    count_up(&story->age);
    bool goes_on =
        command.weapon == COMMAND_GO_ON || (card->ticks > 0 && story->age >= card->ticks);
    bool is_last_page = story->page + 1 == card_page_count(card);
    int choice = command.weapon - COMMAND_FIRST_CHOICE;
    if (command.weapon == COMMAND_GO_BACK && story->page > 0) {
        turn_page(game, -1);
    } else if (goes_on && !is_last_page) {
        turn_page(game, 1);
    } else if (goes_on && card->choice_count == 0) {
        put_away(game, TC_NONE);
    } else if (is_last_page && choice >= 0 && choice < card->choice_count) {
        put_away(game, choice);
    }
    return true;
}
