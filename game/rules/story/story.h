/* Notes, dialogue and pictures that wait for the player, and the log of what has been read.
 *
 * Cards are read one at a time, in the order in which they were shown. Meanwhile the player stands
 * still and enemies and shots wait; all else goes on. Answers are commands, so they are recorded,
 * and all of this is saved. For a message that needs no answer, see message_show in events.h. */
#ifndef RULES_STORY_STORY_H
#define RULES_STORY_STORY_H

#include <stdbool.h>

#include "rules/command.h"
#include "rules/story/card.h"

struct actor;
struct game;

enum { STORY_LOG_ENTRIES = 200 };

/* ---- Telling ---- */

/* Adds a copy of a card to those that wait. Returns null, or else why it cannot be shown, in words
 * for the game's maker. */
const char *story_show(struct game *game, const struct card *card);
/* The same for all the cards of one of game.json's "stories". The last answer has the ticket. */
const char *story_tell(struct game *game, const char *name, int ticket);
/* Tells the story of a thing or of its kind. False if it has none. */
bool story_tell_of(struct game *game, const struct actor *actor);

struct story_answer {
    bool given; /* a card was put away */
    int ticket; /* that card's */
    int choice; /* from 0, or -1 if it had none */
};

/* Of this tick. It is known from the start of the tick, before anything else moves. */
struct story_answer story_answer(const struct game *game);

/* ---- Reading ---- */

struct card_in_view {
    const struct card *card; /* null if there is none. Its texts are never null. */
    int page, page_count;    /* `page` counts from 0 */
    const char *page_text;   /* with no zero after it */
    int page_size;
    unsigned serial; /* changes with the page or the card */
};

bool story_is_open(const struct game *game);
/* It lasts until the next step. */
struct card_in_view story_in_view(const struct game *game);

enum log_voice { LOG_MESSAGE, LOG_CARD, LOG_CHOICE };

struct log_entry {
    enum log_voice voice;
    const char *title, *text;
};

/* Oldest first. */
const struct log_entry *story_log(const struct game *game, int *count);
/* It leaves out an empty entry, and one that repeats the last. */
void story_log_add(struct game *game, struct log_entry entry);

/* ---- For the rules ---- */

struct waiting_card {
    struct card card;
    bool goes_on; /* the next card is of the same story */
};

/* {0} is empty. It owns all of its texts. */
struct story {
    struct waiting_card *cards; /* a list of stb_ds, with the one in view first */
    int page, age;              /* of that card; ticks */
    struct log_entry *log;      /* a list of stb_ds; only for show */
    struct story_answer answer;
    unsigned serial;
};

/* Takes the player's answer. Returns whether a card was open, and so has had the command. */
bool story_step(struct game *game, struct command command);
void story_drop_cards(struct story *story);
void story_free(struct story *story);
void story_copy(struct story *to, const struct story *from);
/* Puts an earlier level's log before this one's. */
void story_inherit_log(struct story *story, const struct story *earlier);

struct codec;
/* It reads into an empty story. A hash leaves out the wording, and is unchanged with no card. */
void story_code(struct codec *codec, struct story *story);
void story_hash(struct codec *codec, const struct story *story);

#endif
