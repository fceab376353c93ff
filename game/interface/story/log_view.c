#include "interface/story/log_view.h"

#include <stdio.h>
#include <string.h>

#include "interface/draw/skin.h"
#include "interface/menus/menu_view.h"

enum { CHOICE_INDENT = 12 };

/* Goes down the log's lines, and draws those from `first` that there is room for. */
typedef struct roll {
    overlay *layer;
    uint32_t accent;
    box area;
    int first, room;
    int line;
} roll;

static void add_text(roll *log, const char *text, uint32_t colour, int indent) {
    text_style style = {.colour = colour, .max_width = log->area.width - indent};
    int count = overlay_line_count(log->layer, style, text);
    int row = log->line - log->first;
    int skipped = row < 0 ? -row : 0;
    if (skipped < count && row + skipped < log->room) {
        int height = overlay_line_height(log->layer, style);
        overlay_lines(log->layer, log->area.x + indent,
                      log->area.y + (row + skipped) * height + height / 2, style, text, skipped,
                      log->room - row - skipped);
    }
    log->line += count;
}

/* With a blank line between them. */
static void add_pages(roll *log, const char *text, uint32_t colour) {
    for (const char *end; (end = strchr(text, STORY_PAGE_BREAK)); text = end + 1) {
        char page[STORY_MAX_TEXT + 1];
        snprintf(page, sizeof page, "%.*s", (int)(end - text), text);
        add_text(log, page, colour, 0);
        log->line++;
    }
    add_text(log, text, colour, 0);
}

static void add_entries(roll *log, const menu_facts *facts) {
    for (int i = 0; i < facts->log_count; i++) {
        const struct log_entry *entry = &facts->log[i];
        if (entry->voice == LOG_CHOICE) {
            add_text(log, entry->text, COLOUR_GOOD, CHOICE_INDENT);
            continue;
        }
        const struct log_entry *before = i > 0 ? entry - 1 : NULL;
        bool has_new_speaker = !before || strcmp(before->title, entry->title) != 0;
        log->line += before && (has_new_speaker || before->voice != entry->voice);
        add_text(log, has_new_speaker ? entry->title : "", log->accent, 0);
        add_pages(log, entry->text, entry->voice == LOG_CARD ? COLOUR_BRIGHT : COLOUR_TEXT);
    }
}

void log_draw(overlay *layer, uint32_t accent, menu *screen, box area) {
    roll log = {.layer = layer, .accent = accent, .area = area};
    add_entries(&log, screen->facts);
    int count = log.line;
    log.room = area.height / overlay_line_height(layer, (text_style){0});
    int hidden = count > log.room ? count - log.room : 0;
    screen->scrolled = screen->scrolled < hidden ? screen->scrolled : hidden;
    screen->lines_shown = log.room;
    log.first = hidden - screen->scrolled;
    log.line = 0;
    add_entries(&log, screen->facts);
    scroll_bar_draw(layer, area, log.first, log.room, count);
}
