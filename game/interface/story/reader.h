/* Reading a story's cards: turns events into the commands that answer them. It draws nothing. */
#ifndef INTERFACE_STORY_READER_H
#define INTERFACE_STORY_READER_H

#include "interface/draw/overlay.h"
#include "interface/menus/menu.h"
#include "rules/story/story.h"

/* Start from {0}, and set `choices.chosen`. */
typedef struct reader {
    struct card_in_view view;
    char text[STORY_MAX_TEXT + 1]; /* of the page */
    menu choices;                  /* open on a last page that has any */
    uint8_t answer;                /* for the next command's `weapon`, or 0 */
    double deaf_until;             /* so that a press meant for play does not skip the first card */

    /* A page that is too long for the window is read a screenful at a time. The rules know nothing
     * of that, since windows differ. Drawing sets the last three. */
    int first_line;
    int line_count, lines_shown;
    box back_button; /* in frame pixels */

    tc_picture picture; /* the last that was shown, as it was fitted to `picture_room` */
    const char *picture_path;
    box picture_room;
} reader;

/* Call after each step. Its pointers lead into the game, so forget that before it is replaced. */
void reader_follow(reader *cards, const struct game *played, double now);
void reader_forget(reader *cards);

bool reader_is_open(const reader *cards);
bool reader_has_more_lines(const reader *cards);
bool reader_shows_choices(const reader *cards);
bool reader_can_go_back(const reader *cards);

/* Each gives the sound to make. Call the second several times a second. */
menu_sound reader_handle(reader *cards, const platform_event *event, double now);
menu_sound reader_repeat(reader *cards, double now);

struct command reader_take_command(reader *cards);

#endif
