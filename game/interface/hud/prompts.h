#ifndef INTERFACE_HUD_PROMPTS_H
#define INTERFACE_HUD_PROMPTS_H

#include "interface/draw/overlay.h"
#include "interface/draw/skin.h"
#include "interface/settings/bindings.h"
#include "rules/status.h"

/* Names the buttons that matter now: at the start of a game, in a craft that has yet to lift off,
 * and before anything that can be used. */
void prompts_draw(overlay *layer, const skin *theme, const bindings *keys, device in_hand,
                  const struct game_status *status);

typedef struct prompter {
    overlay *layer;
    uint32_t accent;
    const bindings *keys;
    device in_hand;
    bool is_aboard;
} prompter;

/* Its first button on the device in use, or else its first of all. */
const char *prompt_name_button(const prompter *guide, control which);
/* One prompt. Returns where it went. */
box prompt_draw(const prompter *guide, const char *buttons, const char *text, int x, int top,
                alignment align);

#endif
