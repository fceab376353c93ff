#include "interface/hud/prompts.h"

#include <stdio.h>
#include <string.h>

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

static const prompt FIRST_WINGS[] = {
    {"Take off", CONTROL_FORWARD, CONTROL_NONE},
    {"Boost", CONTROL_BOOST, CONTROL_NONE},
    {"Tap to roll, hold to fly on edge", CONTROL_LEAN_LEFT, CONTROL_LEAN_RIGHT},
    {0}};

static button_code button_on_device(const prompter *guide, control which) {
    const button_code *row = guide->keys->buttons[which];
    for (int slot = 0; slot < BUTTONS_PER_CONTROL && row[slot]; slot++) {
        if ((row[slot] >= PAD_A) == (guide->in_hand == DEVICE_GAMEPAD)) {
            return row[slot];
        }
    }
    return BUTTON_NONE;
}

const char *prompt_name_button(const prompter *guide, control which) {
    if (guide->in_hand == DEVICE_TOUCH) {
        return control_touch_label(which, guide->is_aboard);
    }
    button_code button = button_on_device(guide, which);
    button = button ? button : guide->keys->buttons[which][0];
    return button ? button_name(button) : "No button";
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

/* A gamepad and a thumb move by a stick. Run boosts too, where boost has no button on the device.
 */
static const char *name_action(const prompter *guide, control which) {
    static const char *const PUSHES[] = {[CONTROL_FORWARD] = "Stick up",
                                         [CONTROL_BACK] = "Stick down",
                                         [CONTROL_LEFT] = "Stick left",
                                         [CONTROL_RIGHT] = "Stick right"};
    if (guide->in_hand != DEVICE_KEYBOARD && which <= CONTROL_RIGHT) {
        return PUSHES[which];
    }
    if (guide->in_hand == DEVICE_TOUCH && which == CONTROL_RUN) {
        return "Stick far";
    }
    bool runs =
        which == CONTROL_BOOST && guide->in_hand != DEVICE_TOUCH && !button_on_device(guide, which);
    return prompt_name_button(guide, runs ? CONTROL_RUN : which);
}

static void draw_named(const prompter *guide, const char *const names[2], const char *text, int x,
                       int top, alignment align) {
    char buttons[LABEL_MAX_BYTES];
    snprintf(buttons, sizeof buttons, "%s%s%s", names[0], *names[1] ? " / " : "", names[1]);
    prompt_draw(guide, buttons, text, x, top, align);
}

static void draw_prompt(const prompter *guide, prompt shown, int x, int top, alignment align) {
    const char *names[] = {name_action(guide, shown.first),
                           shown.second == CONTROL_NONE ? "" : name_action(guide, shown.second)};
    draw_named(guide, names, shown.text, x, top, align);
}

/* A name that is no action's is shown as it is. */
static const char *name_scripted(const prompter *guide, const char *name) {
    for (control which = 0; which < CONTROL_COUNT; which++) {
        if (strcmp(name, control_key(which)) == 0) {
            return name_action(guide, which);
        }
    }
    static const char *const LOOKING[] = {
        [DEVICE_KEYBOARD] = "Mouse", [DEVICE_GAMEPAD] = "Right stick", [DEVICE_TOUCH] = "Swipe"};
    return strcmp(name, "look") == 0 ? LOOKING[guide->in_hand] : name;
}

static void draw_lesson(const prompter *guide, const struct lesson *lesson) {
    const char *names[] = {name_scripted(guide, lesson->actions[0]),
                           name_scripted(guide, lesson->actions[1])};
    draw_named(guide, names, lesson->text, guide->layer->width / 2, guide->layer->height / 5,
               ALIGN_CENTRE);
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

void prompts_draw(overlay *layer, const skin *theme, const bindings *keys, device in_hand,
                  const struct game_status *status) {
    prompter guide = {layer, theme->accent, keys, in_hand, status->flight.aboard};
    if (status->lesson) {
        draw_lesson(&guide, status->lesson);
    } else if (status->flight.aboard && status->flight.landed) {
        draw_list(&guide, status->flight.has_wings ? FIRST_WINGS : FIRST_FLIGHT);
    } else if (!status->flight.aboard && status->shows_first_steps && in_hand != DEVICE_TOUCH &&
               status->tally.ticks < FIRST_STEPS_TICKS) {
        draw_first_steps(&guide, status);
    }
    if (status->hint && !(status->lesson && status->flight.aboard)) {
        draw_prompt(&guide, (prompt){status->hint, CONTROL_USE, CONTROL_NONE}, layer->width / 2,
                    layer->height * 3 / 5, ALIGN_CENTRE);
    }
}
