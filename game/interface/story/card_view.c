#include "interface/story/card_view.h"

#include <math.h>
#include <stdio.h>

#include "interface/hud/prompts.h"
#include "interface/menus/menu_view.h"
#include "rules/data/data_values.h"

/* In layout pixels. */
enum {
    MARGIN = 12,
    PADDING = 10,
    GAP = 5,
    LINE_WIDTH = 460,
    NOTE_WIDTH = 320,
    NOTE_PADDING = 18,
    NOTE_LEAST_HEIGHT = 200,
    PORTRAIT_SIDE = 64,
    NUMBER_WIDTH = 20, /* before a choice */
    FOOTER_HEIGHT = 13,
    MOST_SPOKEN_LINES = 6,
};

enum {
    PAPER = 0xE6DCC3,
    PAPER_EDGE = 0xB9AB88,
    PEN = 0x2B2218,
    PEN_HEADING = 0x7A2A1A,
};

typedef struct painter {
    overlay *layer;
    const hud *shown;
    reader *cards;
    const struct card *card;
    const char *picture_path; /* or null */
    tc_report *report;

    box panel;
    int padding;
    int text_left;
    text_style style;
    int line_height;
    int title_height, picture_height; /* above the text */
    int row_height, rows;             /* of choices */
} painter;

static int min(int a, int b) {
    return a < b ? a : b;
}

static int max(int a, int b) {
    return a > b ? a : b;
}

static box in_frame(const overlay *layer, box area) {
    int unit = layer->unit;
    return (box){area.x * unit, area.y * unit, area.width * unit, area.height * unit};
}

/* ---- Pictures ---- */

static const tc_picture *picture_for(const painter *paint, box room) {
    reader *cards = paint->cards;
    bool is_new = cards->picture_path != paint->picture_path;
    if (is_new || (cards->picture.pixels && (cards->picture_room.width != room.width ||
                                             cards->picture_room.height != room.height))) {
        tc_picture_free(&cards->picture);
        cut_out_load(paint->picture_path, room.width, room.height, &cards->picture, paint->report);
        cards->picture_path = paint->picture_path;
        cards->picture_room = room;
    }
    return &cards->picture;
}

/* As large as fits. A small one is pixel art, and keeps to whole multiples. */
static void draw_picture(const painter *paint, box area) {
    box room = in_frame(paint->layer, area);
    if (!paint->picture_path || room.width <= 0 || room.height <= 0) {
        return;
    }
    const tc_picture *picture = picture_for(paint, room);
    if (!picture->pixels) {
        return;
    }
    double scale = fmin((double)room.width / picture->width, (double)room.height / picture->height);
    scale = scale >= 2 ? floor(scale) : scale;
    overlay_bitmap(paint->layer,
                   overlay_bitmap_of(picture,
                                     room.x + (room.width - (int)(picture->width * scale)) / 2,
                                     room.y + (room.height - (int)(picture->height * scale)) / 2),
                   scale);
}

/* ---- Where things go ---- */

static bool is_note(const painter *paint) {
    return paint->card->type == CARD_NOTE;
}

static bool has_portrait(const painter *paint) {
    return paint->card->type == CARD_LINE && paint->picture_path;
}

static text_style choice_style(const painter *paint) {
    text_style style = paint->style;
    style.max_width -= NUMBER_WIDTH + GAP;
    return style;
}

static void lay_out_across(painter *paint) {
    const overlay *layer = paint->layer;
    paint->padding = is_note(paint) ? NOTE_PADDING : PADDING;
    paint->panel.width = min(is_note(paint) ? NOTE_WIDTH : LINE_WIDTH, layer->width - 2 * MARGIN);
    paint->panel.x = (layer->width - paint->panel.width) / 2;
    int inset = paint->padding + (has_portrait(paint) ? PORTRAIT_SIDE + PADDING : 0);
    paint->text_left = paint->panel.x + inset;
    paint->style = (text_style){.colour = is_note(paint) ? PEN : COLOUR_BRIGHT,
                                .ground = is_note(paint) ? PAPER : 0,
                                .max_width = paint->panel.width - inset - paint->padding};
    paint->line_height = overlay_line_height(layer, paint->style);
}

/* Every row is as tall as the longest choice needs, and those that do not fit are scrolled to. */
static void lay_out_choices(painter *paint, int room) {
    int count = menu_is_open(&paint->cards->choices) ? paint->card->choice_count : 0;
    int lines = 1;
    for (int i = 0; i < count; i++) {
        lines = max(lines, overlay_line_count(paint->layer, choice_style(paint),
                                              paint->card->choices[i].text));
    }
    paint->row_height = lines * paint->line_height + 2;
    paint->rows = min(count, max(1, room / paint->row_height));
}

static int choices_height(const painter *paint) {
    return paint->rows > 0 ? paint->rows * paint->row_height + GAP : 0;
}

static void lay_out_down(painter *paint) {
    const overlay *layer = paint->layer;
    reader *cards = paint->cards;
    int room = layer->height - 2 * MARGIN - FOOTER_HEIGHT - 2 * paint->padding;
    paint->title_height =
        *paint->card->title ? paint->line_height + (is_note(paint) ? GAP + 3 : 2) : 0;
    bool shows_picture = is_note(paint) && paint->picture_path && cards->view.page == 0;
    paint->picture_height = shows_picture ? room / 3 : 0;
    lay_out_choices(paint, room / 2);
    int fixed = paint->title_height + paint->picture_height + choices_height(paint);
    int lines = max(1, (room - fixed) / paint->line_height);
    cards->line_count = overlay_line_count(layer, paint->style, cards->text);
    cards->lines_shown =
        min(cards->line_count, is_note(paint) ? lines : min(lines, MOST_SPOKEN_LINES));
    cards->first_line = cards->first_line < cards->line_count ? cards->first_line : 0;
    int least = is_note(paint) ? min(room, NOTE_LEAST_HEIGHT) : has_portrait(paint) * PORTRAIT_SIDE;
    int inner = max(least, fixed + cards->lines_shown * paint->line_height);
    paint->panel.height = inner > 0 ? inner + 2 * paint->padding : 0;
    int spare = layer->height - FOOTER_HEIGHT - paint->panel.height;
    paint->panel.y = is_note(paint) ? spare / 2 : spare - MARGIN;
}

/* ---- Drawing ---- */

static void draw_ground(const painter *paint) {
    overlay *layer = paint->layer;
    box panel = paint->panel;
    if (is_note(paint)) {
        overlay_glass(layer, overlay_whole(layer));
        overlay_fill(layer, panel, PAPER_EDGE);
        overlay_fill(layer, (box){panel.x + 1, panel.y + 1, panel.width - 3, panel.height - 3},
                     PAPER);
        return;
    }
    if (paint->card->type == CARD_PICTURE) {
        overlay_glass(layer, overlay_whole(layer));
        draw_picture(paint, panel.height > 0 ? (box){MARGIN, MARGIN, layer->width - 2 * MARGIN,
                                                     panel.y - MARGIN - GAP}
                                             : (box){0, 0, layer->width, layer->height});
    }
    overlay_glass(layer, panel);
    overlay_fill(layer, (box){panel.x, panel.y, 2, panel.height}, paint->shown->theme->accent);
    if (has_portrait(paint)) {
        draw_picture(paint,
                     (box){panel.x + PADDING, panel.y + PADDING, PORTRAIT_SIDE, PORTRAIT_SIDE});
    }
}

static void draw_words(const painter *paint) {
    overlay *layer = paint->layer;
    const reader *cards = paint->cards;
    int top = paint->panel.y + paint->padding;
    int middle = paint->line_height / 2;
    text_style heading = paint->style;
    heading.colour = is_note(paint) ? PEN_HEADING : paint->shown->theme->accent;
    overlay_text(layer, paint->text_left, top + middle, heading, paint->card->title);
    if (is_note(paint) && paint->title_height > 0) {
        overlay_fill(layer,
                     (box){paint->text_left, top + paint->line_height + 1, heading.max_width, 1},
                     PAPER_EDGE);
    }
    top += paint->title_height;
    draw_picture(paint,
                 (box){paint->text_left, top, heading.max_width, paint->picture_height - GAP});
    overlay_lines(layer, paint->text_left, top + paint->picture_height + middle, paint->style,
                  cards->text, cards->first_line, cards->lines_shown);
}

static void draw_choice(const painter *paint, int number, box row) {
    overlay *layer = paint->layer;
    const char *text = paint->card->choices[number].text;
    text_style style = choice_style(paint);
    style.colour = is_note(paint) ? PEN : COLOUR_TEXT;
    if (number == paint->cards->choices.selected) {
        style.colour = COLOUR_INK;
        style.ground = paint->shown->theme->accent;
        overlay_slant(layer, row, style.ground);
    }
    int y = row.y +
            (row.height - overlay_paragraph_height(layer, style, text) + paint->line_height) / 2;
    overlay_format(layer, row.x + GAP + 1, y, style, "%d", number + 1);
    overlay_paragraph(layer, row.x + NUMBER_WIDTH, y, style, text);
}

static void draw_choices(const painter *paint) {
    menu *choices = &paint->cards->choices;
    box rows = {paint->text_left, 0, paint->style.max_width, paint->rows * paint->row_height};
    rows.y = paint->panel.y + paint->panel.height - paint->padding - rows.height;
    menu_place_rows(paint->layer, choices, rows, paint->rows);
    for (int i = 0; i < paint->rows; i++) {
        draw_choice(paint, choices->first_shown + i,
                    (box){rows.x, rows.y + i * paint->row_height, rows.width, paint->row_height});
    }
}

static const char *name_of_next_step(const painter *paint) {
    const reader *cards = paint->cards;
    if (reader_shows_choices(cards)) {
        return "Choose";
    }
    if (reader_has_more_lines(cards)) {
        return "More";
    }
    if (cards->view.page + 1 < cards->view.page_count) {
        return "Next page";
    }
    return paint->card->type == CARD_LINE ? "Continue" : "Close";
}

static void draw_footer(const painter *paint) {
    overlay *layer = paint->layer;
    reader *cards = paint->cards;
    const hud *shown = paint->shown;
    box panel = paint->panel;
    int top = panel.y + panel.height + 3;
    prompter guide = {layer, shown->theme->accent, &shown->chosen->keys, shown->in_hand, false};
    if (paint->card->ticks == 0 || reader_shows_choices(cards)) {
        bool taps = shown->in_hand == DEVICE_TOUCH;
        prompt_draw(&guide, taps ? "Tap" : prompt_name_button(&guide, CONTROL_USE),
                    name_of_next_step(paint), panel.x + panel.width - 2, top, ALIGN_RIGHT);
    }
    cards->back_button = (box){0};
    if (reader_can_go_back(cards)) {
        box button =
            prompt_draw(&guide, shown->in_hand == DEVICE_GAMEPAD ? button_name(PAD_B) : "←", "Back",
                        panel.x + 2, top, ALIGN_LEFT);
        cards->back_button = in_frame(layer, button);
    }
    if (cards->view.page_count > 1) {
        overlay_format(layer, layer->width / 2, top + FOOTER_HEIGHT / 2,
                       (text_style){.colour = COLOUR_BRIGHT, .align = ALIGN_CENTRE}, "%d/%d",
                       cards->view.page + 1, cards->view.page_count);
    }
}

void card_draw(overlay *layer, const hud *shown, reader *cards, tc_report *report) {
    painter paint = {
        .layer = layer, .shown = shown, .cards = cards, .card = cards->view.card, .report = report};
    int picture = data_find(shown->data, NAMES_PICTURES, paint.card->picture);
    paint.picture_path = picture == TC_NONE ? NULL : shown->data->pictures[picture].path;
    lay_out_across(&paint);
    lay_out_down(&paint);
    int group = overlay_begin_group(layer);
    draw_ground(&paint);
    draw_words(&paint);
    if (reader_shows_choices(cards)) {
        draw_choices(&paint);
    }
    draw_footer(&paint);
    overlay_end_group(layer, group);
}
