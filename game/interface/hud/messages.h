/* Lines of news that show for a while, and a fault that shows until it is mended. */
#ifndef INTERFACE_HUD_MESSAGES_H
#define INTERFACE_HUD_MESSAGES_H

#include "interface/draw/overlay.h"
#include "rules/game_event.h"

enum { MESSAGE_LINES = 3, MESSAGE_BYTES = GAME_MESSAGE_SIZE };

typedef struct message {
    char text[MESSAGE_BYTES];
    bool is_error;
    double end; /* on the clock that `now` is read from */
} message;

/* Start from {0}. */
typedef struct messages {
    message lines[MESSAGE_LINES]; /* oldest first */
    int count;
    char fault[MESSAGE_BYTES];
} messages;

void messages_add(messages *news, double now, bool is_error, const char *text);
/* Returns whether any went. */
bool messages_expire(messages *news, double now);
/* Shows the report's first error; a report with none clears it. */
void messages_set_fault(messages *news, const tc_report *report);

/* The style in which a long text is a paragraph of at most `height`, if any is: no wider than is
 * easy to read, or else up to `width`. As a last resort it joins the text's lines. */
text_style messages_fit(const overlay *layer, char *text, int width, int height);

/* `below` is the height at the top of the frame that is already in use. */
void messages_draw(overlay *layer, const messages *news, uint32_t accent, int below);

#endif
