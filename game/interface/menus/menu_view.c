#include "interface/menus/menu_view.h"

#include <ctype.h>
#include <math.h>
#include <stdio.h>

#include "interface/story/log_view.h"

/* In layout pixels. */
enum {
    WIDE_COLUMN = 310,
    NARROW_COLUMN = 190,
    LARGE_ROW = 22,
    SMALL_ROW = 15,
    PADDING = 8,
    FOOTER = 30,

    SLIDER_WIDTH = 96,
    SLIDER_HEIGHT = 7,
    NUMBER_WIDTH = 34, /* beside a slider */
    LABEL_WIDTH = 112, /* before a detail */
    ROOMY_HEIGHT = 300,
};

typedef struct painter {
    overlay *layer;
    const skin *theme;
    menu *screen;
    int left, width; /* of the column of items */
    int text_size, row_height;
    int heading_size;
} painter;

/* The colours of one row. */
typedef struct row_style {
    text_style label, value;
    uint32_t lit, unlit;
} row_style;

static int min(int a, int b) {
    return a < b ? a : b;
}

static int max(int a, int b) {
    return a > b ? a : b;
}

static int slider_left(const painter *paint) {
    return paint->left + paint->width - PADDING - NUMBER_WIDTH - SLIDER_WIDTH;
}

static int right_edge(const painter *paint) {
    return paint->left + paint->width - PADDING;
}

static bool shows_logo(const painter *paint) {
    const tc_picture *logo = &paint->theme->logo;
    return paint->screen->page.id == PAGE_TITLE && logo->pixels &&
           paint->layer->height >= ROOMY_HEIGHT && paint->left + logo->width <= paint->layer->width;
}

static text_style paragraph_style(const painter *paint) {
    return (text_style){.colour = COLOUR_TEXT, .max_width = paint->width - PADDING};
}

static int title_height(const painter *paint) {
    return shows_logo(paint) ? paint->theme->logo.height + PADDING
                             : (paint->layer->face->capital_height + 5) * paint->heading_size;
}

static int title_width(const painter *paint) {
    if (shows_logo(paint)) {
        return paint->theme->logo.width - 2 * PADDING;
    }
    int letters = font_width(paint->layer->face, paint->screen->page.heading) * paint->heading_size;
    return min(PADDING + letters, paint->layer->width - paint->left);
}

static int header_height(const painter *paint) {
    const char *text = paint->screen->page.text;
    int text_height =
        text ? overlay_paragraph_height(paint->layer, paragraph_style(paint), text) : 0;
    return title_height(paint) + text_height + PADDING;
}

static void draw_header(const painter *paint, int top) {
    overlay *layer = paint->layer;
    const menu_page *page = &paint->screen->page;
    int group = overlay_begin_group(layer);
    int left = paint->left + PADDING;
    if (shows_logo(paint)) {
        overlay_picture(layer, &paint->theme->logo, paint->left, top, 1);
    } else {
        int height = layer->face->capital_height * paint->heading_size;
        uint32_t accent = page->id == PAGE_DEATH ? COLOUR_DANGER : paint->theme->accent;
        overlay_slant(layer, (box){left - 14, top, 5, height}, accent);
        overlay_text(layer, left, top + height / 2,
                     (text_style){.colour = COLOUR_BRIGHT,
                                  .size = paint->heading_size,
                                  .max_width = layer->width - left},
                     page->heading);
    }
    if (page->text) {
        overlay_paragraph(layer, left, top + title_height(paint), paragraph_style(paint),
                          page->text);
    }
    overlay_end_group(layer, group);
}

static void draw_slider(const painter *paint, const row_style *style, int y, double share) {
    overlay_gauge(paint->layer,
                  (box){slider_left(paint), y - SLIDER_HEIGHT / 2, SLIDER_WIDTH, SLIDER_HEIGHT},
                  share, style->lit, style->unlit);
}

static void draw_choice(const painter *paint, const row_style *style, int y, const char *name) {
    text_style text = style->value;
    text.align = ALIGN_CENTRE;
    int left = slider_left(paint);
    overlay_format(paint->layer, left + SLIDER_WIDTH / 2, y, text, "%c%s", toupper(*name),
                   name + 1);
    if (text.ground) {
        overlay_text(paint->layer, left + 2, y, text, "<");
        overlay_text(paint->layer, left + SLIDER_WIDTH - 2, y, text, ">");
    }
}

static void draw_setting(const painter *paint, const row_style *style, int y, setting which) {
    const setting_info *info = setting_describe(which);
    int value = paint->screen->chosen->values[which];
    if (info->type == SETTING_IS_RANGE) {
        draw_slider(paint, style, y, setting_fraction(which, value));
        overlay_format(paint->layer, right_edge(paint), y, style->value, "%d%s", value, info->unit);
    } else if (info->type == SETTING_IS_CHOICE) {
        draw_choice(paint, style, y, info->choices[value]);
    } else {
        draw_choice(paint, style, y, value ? "on" : "off");
    }
}

static void draw_binding(const painter *paint, const row_style *style, int y, control which) {
    char text[MENU_TEXT_BYTES] = "Press a button...";
    if (!(paint->screen->awaiting_button && style->value.ground)) {
        bindings_describe(&paint->screen->chosen->keys, which, text, sizeof text);
    }
    overlay_text(paint->layer, right_edge(paint), y, style->value, *text ? text : "None");
}

static row_style style_of(const painter *paint, int index) {
    row_style style = {
        .label = {.colour = COLOUR_BRIGHT, .size = paint->text_size},
        .value = {.colour = COLOUR_TEXT,
                  .align = ALIGN_RIGHT,
                  .max_width = paint->width - LABEL_WIDTH},
        .lit = paint->theme->accent,
        .unlit = COLOUR_UNLIT,
    };
    if (index == paint->screen->selected) {
        style.label.colour = style.value.colour = style.lit = COLOUR_INK;
        style.label.ground = style.value.ground = paint->theme->accent;
        style.unlit = colour_darkened(paint->theme->accent);
    } else if (paint->screen->page.items[index].disabled) {
        style.label.colour = style.value.colour = COLOUR_FAINT;
    } else if (paint->screen->page.items[index].type == ITEM_FACT) {
        style.label.colour = COLOUR_TEXT;
        style.value.colour = COLOUR_BRIGHT;
    }
    return style;
}

static void draw_row(const painter *paint, int index, int top) {
    const menu_item *item = &paint->screen->page.items[index];
    row_style style = style_of(paint, index);
    int y = top + paint->row_height / 2;
    int group = overlay_begin_group(paint->layer);
    if (index == paint->screen->selected) {
        overlay_slant(paint->layer, (box){paint->left, top, paint->width, paint->row_height},
                      paint->theme->accent);
    }
    overlay_text(paint->layer, paint->left + PADDING, y, style.label, item->label);
    if (item->type == ITEM_SETTING) {
        draw_setting(paint, &style, y, (setting)item->argument);
    } else if (item->type == ITEM_BINDING) {
        draw_binding(paint, &style, y, (control)item->argument);
    } else if (item->has_share) {
        draw_slider(paint, &style, y, item->share);
    }
    overlay_text(paint->layer, right_edge(paint), y, style.value, item->detail);
    overlay_end_group(paint->layer, group);
}

void scroll_bar_draw(overlay *layer, box area, int first, int shown, int count) {
    if (shown < count) {
        box track = {area.x + area.width + 5, area.y, 2, area.height};
        overlay_fill(layer, track, COLOUR_UNLIT);
        track.y += track.height * first / count;
        track.height = max(2, track.height * shown / count);
        overlay_fill(layer, track, COLOUR_TEXT);
    }
}

void menu_place_rows(overlay *layer, menu *screen, box area, int rows) {
    int count = screen->page.count;
    screen->first_shown = max(screen->first_shown, screen->selected - rows + 1);
    screen->first_shown = min(screen->first_shown, min(screen->selected, count - rows));
    scroll_bar_draw(layer, area, screen->first_shown, rows, count);
    int unit = layer->unit;
    screen->layout = (menu_layout){.left = area.x * unit,
                                   .right = (area.x + area.width) * unit,
                                   .top = area.y * unit,
                                   .row_height = area.height / rows * unit,
                                   .rows = rows};
}

static void draw_rows(const painter *paint, int top, int rows) {
    menu *screen = paint->screen;
    menu_place_rows(paint->layer, screen,
                    (box){paint->left, top, paint->width, rows * paint->row_height}, rows);
    screen->layout.value_left = slider_left(paint) * paint->layer->unit;
    screen->layout.value_right = (slider_left(paint) + SLIDER_WIDTH) * paint->layer->unit;
    for (int row = 0; row < rows; row++) {
        draw_row(paint, screen->first_shown + row, top + row * paint->row_height);
    }
}

static void draw_help(const painter *paint, int y) {
    const menu *screen = paint->screen;
    const char *help =
        screen->notice[0] ? screen->notice : screen->page.items[screen->selected].help;
    if (screen->awaiting_button) {
        help = "Press a key or button, or turn the wheel. Escape cancels.";
    }
    if (help) {
        text_style style = paragraph_style(paint);
        style.colour = screen->notice[0] ? paint->theme->accent : COLOUR_TEXT;
        overlay_paragraph(paint->layer, paint->left + PADDING, y, style, help);
    }
}

static painter painter_for(overlay *layer, const skin *theme, menu *screen) {
    const menu_page *page = &screen->page;
    bool roomy = layer->height >= ROOMY_HEIGHT;
    bool large = roomy && !page->compact;
    bool wide = page->compact || page->id == PAGE_TALLY || page->id == PAGE_ENDING ||
                page->id == PAGE_CONFIRM;
    painter paint = {.layer = layer,
                     .theme = theme,
                     .screen = screen,
                     .left = max(PADDING + 4, min(40, (layer->width - WIDE_COLUMN) / 4)),
                     .text_size = large ? 2 : 1,
                     .row_height = large ? LARGE_ROW : SMALL_ROW,
                     .heading_size = roomy ? 3 : 2};
    paint.width = min(wide ? WIDE_COLUMN : NARROW_COLUMN, layer->width - 2 * paint.left);
    return paint;
}

void menu_draw(overlay *layer, const skin *theme, menu *screen) {
    painter paint = painter_for(layer, theme, screen);
    int log_height = screen->page.id == PAGE_LOG
                         ? max(0, layer->height - header_height(&paint) - 2 * FOOTER)
                         : 0;
    int fixed = header_height(&paint) + log_height + FOOTER;
    int room = layer->height - fixed - PADDING;
    int rows = max(1, min(screen->page.count, room / paint.row_height));
    int top = max(0, (layer->height - fixed - rows * paint.row_height) / 2 + PADDING / 2);
    /* The right of the view stays clear, to show what the options do. */
    int reach = max(paint.width, title_width(&paint));
    overlay_curtain(layer, paint.left + reach + PADDING, theme->accent);
    draw_header(&paint, top);
    top += header_height(&paint);
    if (log_height > 0) {
        log_draw(layer, theme->accent, screen,
                 (box){paint.left + PADDING, top, paint.width - PADDING, log_height - PADDING});
        top += log_height;
    }
    draw_rows(&paint, top, rows);
    draw_help(&paint, top + rows * paint.row_height + 2 * PADDING);
}
