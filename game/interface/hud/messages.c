#include "interface/hud/messages.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

#include "interface/draw/skin.h"

enum { MARGIN = 8, PADDING = 8, MAX_WIDTH = 420 };

static const double SHORTEST_SECONDS = 2.0;
static const double SECONDS_A_LETTER = 0.06;

static void drop(messages *news, int index) {
    news->count--;
    memmove(&news->lines[index], &news->lines[index + 1],
            (size_t)(news->count - index) * sizeof(message));
}

/* So that a few pickups do not push out a long text that is still being read. */
static int soonest_to_end(const messages *news) {
    int soonest = 0;
    for (int i = 1; i < news->count; i++) {
        soonest = news->lines[i].end < news->lines[soonest].end ? i : soonest;
    }
    return soonest;
}

/* The screen holds one text of the greatest length. Another that comes after it lies partly below
 * the screen until that one goes, so its time counts from then. */
static double start_of(const messages *news, double now, const char *text) {
    size_t bytes = strlen(text);
    double last_end = now;
    for (const message *line = news->lines; line < news->lines + news->count; line++) {
        bytes += strlen(line->text);
        last_end = fmax(last_end, line->end);
    }
    return bytes > MESSAGE_BYTES ? last_end : now;
}

void messages_add(messages *news, double now, bool is_error, const char *text) {
    message added = {.is_error = is_error};
    snprintf(added.text, sizeof added.text, "%s", text);
    if (news->count > 0 && strcmp(news->lines[news->count - 1].text, added.text) == 0) {
        drop(news, news->count - 1);
    } else if (news->count == MESSAGE_LINES) {
        drop(news, soonest_to_end(news));
    }
    added.end = start_of(news, now, added.text) + SHORTEST_SECONDS +
                SECONDS_A_LETTER * (double)strlen(added.text);
    news->lines[news->count++] = added;
}

bool messages_expire(messages *news, double now) {
    int before = news->count;
    for (int i = news->count - 1; i >= 0; i--) {
        if (news->lines[i].end <= now) {
            drop(news, i);
        }
    }
    return news->count < before;
}

void messages_set_fault(messages *news, const tc_report *report) {
    int length = snprintf(news->fault, sizeof news->fault, "%s", tc_report_first_error(report));
    if (report->error_count > 1 && length < MESSAGE_BYTES) {
        snprintf(news->fault + length, (size_t)(MESSAGE_BYTES - length), " (and %d more)",
                 report->error_count - 1);
    }
}

text_style messages_fit(const overlay *layer, char *text, int width, int height) {
    text_style style = {.max_width = width < MAX_WIDTH ? width : MAX_WIDTH};
    if (overlay_paragraph_height(layer, style, text) > height) {
        style.max_width = width;
    }
    if (overlay_paragraph_height(layer, style, text) > height) {
        for (char *end = strchr(text, '\n'); end; end = strchr(end, '\n')) {
            *end = ' ';
        }
    }
    return style;
}

/* Returns the top of the next. */
static int draw_notice(overlay *layer, int top, uint32_t mark, const char *given) {
    char text[MESSAGE_BYTES];
    snprintf(text, sizeof text, "%s", given);
    int room = layer->width - 2 * (MARGIN + 2 * PADDING);
    text_style style = messages_fit(layer, text, room, layer->height - top - MARGIN);
    style.colour = COLOUR_BRIGHT;
    int whole = font_width(layer->face, text);
    int height = overlay_paragraph_height(layer, style, text) + 3;
    int inset = PADDING + height / 8;
    int width = (whole < style.max_width ? whole : style.max_width) + 2 * inset;
    box area = {(layer->width - width) / 2, top, width, height};
    int group = overlay_begin_group(layer);
    overlay_panel(layer, area);
    overlay_slant(layer, (box){area.x, top, 2, height}, mark);
    overlay_paragraph(layer, area.x + inset, top + PADDING, style, text);
    overlay_end_group(layer, group);
    return top + height + 2;
}

void messages_draw(overlay *layer, const messages *news, uint32_t accent, int below) {
    int top = MARGIN + below;
    if (news->fault[0]) {
        top = draw_notice(layer, top, COLOUR_DANGER, news->fault);
    }
    for (const message *line = news->lines; line < news->lines + news->count; line++) {
        top = draw_notice(layer, top, line->is_error ? COLOUR_DANGER : accent, line->text);
    }
}
