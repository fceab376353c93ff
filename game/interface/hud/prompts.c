#include "interface/hud/prompts.h"

#include <stdio.h>

enum {
    HEIGHT = 13,
    PADDING = 6,
    LIST_LEFT = 16,
    LIST_BOTTOM = 76, /* above the frame's edge, clear of the status bar */
    FIRST_STEPS_TICKS = 12 * TICKS_PER_SECOND,
};

typedef struct prompt {
    const char *text;
    control first, second; /* a pair such as left and right, or one and CONTROL_NONE */
} prompt;

static const prompt FIRST_FLIGHT[] = {{"Climb", CONTROL_CLIMB, CONTROL_NONE},
                                      {"Descend", CONTROL_DESCEND, CONTROL_NONE},
                                      {"Roll", CONTROL_LEAN_LEFT, CONTROL_LEAN_RIGHT},
                                      {0}};

const char *prompt_name_button(const prompter *guide, control which) {
    const button_code *row = guide->keys->buttons[which];
    for (int slot = 0; slot < BUTTONS_PER_CONTROL && row[slot]; slot++) {
        if ((row[slot] >= PAD_A) == guide->on_gamepad) {
            return button_name(row[slot]);
        }
    }
    return row[0] ? button_name(row[0]) : "No button";
}

box prompt_draw(const prompter *guide, const char *buttons, const char *text, int x, int top,
                alignment align) {
    overlay *layer = guide->layer;
    int cap_width = font_width(layer->face, buttons) + 2 * PADDING;
    int text_width = font_width(layer->face, text) + 2 * PADDING;
    int left = x - (cap_width + text_width) * (int)align / 2;
    int group = overlay_begin_group(layer);
    overlay_slant(layer, (box){left, top, cap_width, HEIGHT}, guide->accent);
    overlay_panel(layer, (box){left + cap_width, top, text_width, HEIGHT});
    overlay_text(layer, left + PADDING, top + HEIGHT / 2,
                 (text_style){.colour = COLOUR_INK, .ground = guide->accent}, buttons);
    overlay_text(layer, left + cap_width + PADDING, top + HEIGHT / 2,
                 (text_style){.colour = COLOUR_BRIGHT}, text);
    overlay_end_group(layer, group);
    return (box){left, top, cap_width + text_width, HEIGHT};
}

static void draw_prompt(const prompter *guide, prompt shown, int x, int top, alignment align) {
    bool pair = shown.second != CONTROL_NONE;
    char buttons[LABEL_MAX_BYTES];
    snprintf(buttons, sizeof buttons, "%s%s%s", prompt_name_button(guide, shown.first),
             pair ? " / " : "", pair ? prompt_name_button(guide, shown.second) : "");
    prompt_draw(guide, buttons, shown.text, x, top, align);
}

static void draw_list(const prompter *guide, const prompt *list) {
    for (int top = guide->layer->height - LIST_BOTTOM; list->text; top -= HEIGHT + 2) {
        draw_prompt(guide, *list++, LIST_LEFT, top, ALIGN_LEFT);
    }
}

static void draw_first_steps(const prompter *guide, const struct game_status *status) {
    enum { USUAL = 4, MOST = USUAL + 2 };
    prompt list[MOST + 1] = {{"Lean", CONTROL_LEAN_LEFT, CONTROL_LEAN_RIGHT},
                             {"Use", CONTROL_USE, CONTROL_NONE},
                             {"Run", CONTROL_RUN, CONTROL_NONE},
                             {"Map", CONTROL_AUTOMAP, CONTROL_NONE}};
    int count = USUAL;
    if (status->can_crouch) {
        list[count++] = (prompt){"Crouch", CONTROL_DESCEND, CONTROL_NONE};
    }
    if (status->can_jump) {
        list[count] = (prompt){"Jump", CONTROL_CLIMB, CONTROL_NONE};
    }
    draw_list(guide, list);
}

void prompts_draw(overlay *layer, const skin *theme, const bindings *keys, bool on_gamepad,
                  const struct game_status *status) {
    prompter guide = {layer, theme->accent, keys, on_gamepad};
    if (status->flight.aboard && status->flight.landed) {
        draw_list(&guide, FIRST_FLIGHT);
    } else if (!status->flight.aboard && status->level_number == 0 &&
               status->tally.ticks < FIRST_STEPS_TICKS) {
        draw_first_steps(&guide, status);
    }
    if (status->hint) {
        draw_prompt(&guide, (prompt){status->hint, CONTROL_USE, CONTROL_NONE}, layer->width / 2,
                    layer->height * 3 / 5, ALIGN_CENTRE);
    }
}
