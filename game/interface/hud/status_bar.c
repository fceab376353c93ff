#include "interface/hud/status_bar.h"

#include <math.h>
#include <stdio.h>

/* In layout pixels. */
enum {
    MARGIN = 10,
    PANEL_WIDTH = 136,
    PANEL_HEIGHT = 28,
    ICON_SIDE = 16,
    GAUGE_WIDTH = 56,
    TAB_WIDTH = 13,
    TAB_HEIGHT = 11,
    KEY_WIDTH = 22,
    COUNTER_HEIGHT = 18,
    LARGEST_FIGURE = 999,
};

static const double LOW_SHARE = 0.25;

/* An amount, as one panel shows it. */
typedef struct reading {
    const char *title;
    const char *icon;
    int amount, most; /* with `most` 0 it never runs out */
} reading;

static void draw_icon(overlay *layer, const tc_picture *picture, int x, int y) {
    overlay_picture(layer, picture, x - picture->width / 2, y - picture->height / 2, 1);
}

/* The sign for infinity, which Latin-1 lacks. */
static void draw_endless(overlay *layer, int right, int middle) {
    enum { WIDTH = 11, HEIGHT = 5, SIZE = 2 };
    static const uint8_t ROWS[HEIGHT][2] = {
        {0x71, 0xC0}, {0x8A, 0x20}, {0x84, 0x20}, {0x8A, 0x20}, {0x71, 0xC0}};
    overlay_bitmap(layer,
                   (tc_bitmap){.pixels = ROWS,
                               .stride = sizeof ROWS[0],
                               .x = (right - WIDTH * SIZE) * layer->unit,
                               .y = (middle - HEIGHT * SIZE / 2) * layer->unit,
                               .width = WIDTH,
                               .height = HEIGHT,
                               .depth = 1,
                               .flags = TC_BITMAP_TRANS,
                               .palette = overlay_palette(layer, COLOUR_BRIGHT, 0)},
                   SIZE * layer->unit);
}

static void draw_reading(overlay *layer, const skin *theme, int left, reading shown) {
    int top = layer->height - MARGIN - PANEL_HEIGHT;
    int middle = top + PANEL_HEIGHT / 2;
    int gauge_left = left + PANEL_WIDTH - GAUGE_WIDTH - 10;
    double share = shown.most > 0 ? (double)shown.amount / shown.most : 1;
    bool low = share <= LOW_SHARE;
    overlay_panel(layer, (box){left, top, PANEL_WIDTH, PANEL_HEIGHT});
    overlay_slant(layer, (box){left, top, 2, PANEL_HEIGHT}, low ? COLOUR_DANGER : theme->accent);
    const tc_picture *picture = skin_icon(theme, shown.icon);
    if (picture) {
        draw_icon(layer, picture, left + ICON_SIDE, middle);
    }
    text_style figure = {
        .colour = low ? COLOUR_DANGER : COLOUR_BRIGHT, .size = 2, .align = ALIGN_RIGHT};
    if (shown.most > 0) {
        overlay_format(layer, gauge_left - 4, middle, figure, "%d",
                       (int)fmin(LARGEST_FIGURE, fmax(0, shown.amount)));
    } else {
        draw_endless(layer, gauge_left - 5, middle);
    }
    overlay_text(layer, gauge_left + 1, top + 8,
                 (text_style){.colour = COLOUR_TEXT, .max_width = GAUGE_WIDTH + 8}, shown.title);
    overlay_gauge(layer, (box){gauge_left, top + 17, GAUGE_WIDTH, 6}, share,
                  low ? COLOUR_DANGER : theme->accent, COLOUR_UNLIT);
}

static int right_panel_left(const overlay *layer) {
    return layer->width - MARGIN - PANEL_WIDTH;
}

static int tab_top(const overlay *layer, int height) {
    return layer->height - MARGIN - PANEL_HEIGHT - height - 2;
}

static void draw_keys(overlay *layer, const skin *theme, const struct game_data *data, int keys) {
    box tab = {MARGIN + 6, tab_top(layer, ICON_SIDE + 2), KEY_WIDTH, ICON_SIDE + 2};
    tab.y += theme->shows.bar.parts & BAR_HEALTH ? 0 : PANEL_HEIGHT + 2;
    for (int key = 0; key < data->key_count; key++) {
        if (keys >> key & 1) {
            const struct kind *held = &data->kinds[data->keys[key]];
            const tc_picture *picture = skin_icon(theme, held->name);
            overlay_panel(layer, tab);
            if (picture) {
                draw_icon(layer, picture, tab.x + tab.width / 2, tab.y + tab.height / 2);
            } else {
                overlay_slant(layer, (box){tab.x + 7, tab.y + 4, 8, tab.height - 8}, held->colour);
            }
            tab.x += KEY_WIDTH + 2;
        }
    }
}

static void draw_weapon_tabs(overlay *layer, const skin *theme, const struct game_data *data,
                             const struct inventory *carried) {
    for (int slot = 0; slot < data->weapon_count; slot++) {
        int left = layer->width - MARGIN + 7 - (data->weapon_count - slot) * (TAB_WIDTH + 2);
        box tab = {left, tab_top(layer, TAB_HEIGHT), TAB_WIDTH, TAB_HEIGHT};
        text_style style = {.colour = carried->weapons >> slot & 1 ? COLOUR_BRIGHT : COLOUR_FAINT,
                            .align = ALIGN_CENTRE};
        if (slot == carried->weapon) {
            overlay_slant(layer, tab, theme->accent);
            style.colour = COLOUR_INK;
            style.ground = theme->accent;
        } else {
            overlay_panel(layer, tab);
        }
        overlay_format(layer, left + TAB_WIDTH / 2 + 1, tab.y + TAB_HEIGHT / 2, style, "%d",
                       slot + 1);
    }
}

static reading weapon_reading(const struct game_data *data, const struct inventory *carried) {
    const struct weapon *held = &data->weapons[carried->weapon];
    if (held->ammunition == TC_NONE) {
        return (reading){.title = held->title, .icon = held->name};
    }
    const struct ammunition *sort = &data->ammunition[held->ammunition];
    return (reading){held->title, sort->name, carried->ammunition[held->ammunition], sort->most};
}

static void draw_on_foot(overlay *layer, const skin *theme, const struct game_data *data,
                         const struct game_status *status) {
    const struct inventory *carried = &status->inventory;
    unsigned parts = theme->shows.bar.parts;
    if (parts & BAR_HEALTH) {
        draw_reading(layer, theme, MARGIN,
                     (reading){"Health", "health", carried->health, data->player_health});
    }
    draw_keys(layer, theme, data, parts & BAR_KEYS ? status->keys : 0);
    if (parts & BAR_WEAPON && carried->weapon != TC_NONE) {
        draw_reading(layer, theme, right_panel_left(layer), weapon_reading(data, carried));
        draw_weapon_tabs(layer, theme, data, carried);
    }
}

static void draw_instrument(overlay *layer, int left, const char *name, double value,
                            uint32_t colour) {
    box tab = {left + 5, tab_top(layer, TAB_HEIGHT + 2), PANEL_WIDTH, TAB_HEIGHT + 2};
    int middle = tab.y + tab.height / 2;
    overlay_panel(layer, tab);
    overlay_text(layer, tab.x + 7, middle, (text_style){.colour = COLOUR_TEXT}, name);
    overlay_format(layer, tab.x + tab.width - 7, middle,
                   (text_style){.colour = colour, .align = ALIGN_RIGHT}, "%.1f", fmax(0, value));
}

static void draw_in_flight(overlay *layer, const skin *theme, const struct flight_status *flight) {
    uint32_t speed_colour = flight->slow_enough ? COLOUR_GOOD : COLOUR_DANGER;
    draw_reading(layer, theme, MARGIN,
                 (reading){"Hull", "health", (int)ceil(flight->hull * 100), 100});
    draw_reading(layer, theme, right_panel_left(layer),
                 (reading){"Fuel", "fuel", (int)ceil(flight->fuel * 100), 100});
    draw_instrument(layer, MARGIN, "Height", flight->height, COLOUR_BRIGHT);
    draw_instrument(layer, right_panel_left(layer), flight->over_pad ? "Landing speed" : "Speed",
                    flight->speed, flight->over_pad ? speed_colour : COLOUR_BRIGHT);
}

static void draw_counter(overlay *layer, const skin *theme, const counter *shown, int amount,
                         int top) {
    enum { PADDING = 8, FIGURE_BYTES = 32 };
    char figure[FIGURE_BYTES];
    snprintf(figure, sizeof figure, shown->most > 0 ? "%d/%d" : "%d", amount, shown->most);
    const tc_picture *picture = skin_icon(theme, shown->name);
    text_style title = {.colour = COLOUR_TEXT, .max_width = PANEL_WIDTH};
    int icon_width = picture ? picture->width + PADDING / 2 : 0;
    int width = icon_width + (int)fmin(PANEL_WIDTH, font_width(layer->face, shown->title)) +
                font_width(layer->face, figure) + 3 * PADDING;
    box tab = {layer->width - MARGIN - width, top, width, COUNTER_HEIGHT};
    int middle = top + COUNTER_HEIGHT / 2;
    int group = overlay_begin_group(layer);
    overlay_panel(layer, tab);
    overlay_slant(layer, (box){tab.x, top, 2, COUNTER_HEIGHT}, theme->accent);
    if (picture) {
        draw_icon(layer, picture, tab.x + PADDING + picture->width / 2, middle);
    }
    overlay_text(layer, tab.x + PADDING + icon_width, middle, title, shown->title);
    overlay_text(layer, tab.x + width - PADDING, middle,
                 (text_style){.colour = COLOUR_BRIGHT, .align = ALIGN_RIGHT}, figure);
    overlay_end_group(layer, group);
}

void status_bar_draw_counters(overlay *layer, const skin *theme, const struct game *played,
                              const struct game_status *status) {
    const display *bar = &theme->shows.bar;
    bool is_corner_taken = status->flight.aboard ||
                           (bar->parts & BAR_WEAPON && game_data_of(played)->weapon_count > 0);
    int bottom = is_corner_taken ? tab_top(layer, TAB_HEIGHT + 4) : layer->height - MARGIN;
    for (int i = bar->counter_count - 1; i >= 0; i--) {
        int amount = counter_read(&bar->counters[i], played);
        if (amount != 0 || bar->counters[i].always) {
            draw_counter(layer, theme, &bar->counters[i], amount, bottom - COUNTER_HEIGHT);
            bottom -= COUNTER_HEIGHT + 2;
        }
    }
}

void status_bar_draw(overlay *layer, const skin *theme, const struct game_data *data,
                     const struct game_status *status) {
    int group = overlay_begin_group(layer);
    if (status->flight.aboard) {
        draw_in_flight(layer, theme, &status->flight);
    } else {
        draw_on_foot(layer, theme, data, status);
    }
    overlay_end_group(layer, group);
}
