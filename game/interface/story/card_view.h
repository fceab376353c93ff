/* Draws the card that is being read, and notes in the reader where things went. */
#ifndef INTERFACE_STORY_CARD_VIEW_H
#define INTERFACE_STORY_CARD_VIEW_H

#include "interface/hud/hud.h"
#include "interface/story/reader.h"

/* A picture is loaded when it is first shown. If that fails, the card goes without it. */
void card_draw(overlay *layer, const hud *shown, reader *cards, tc_report *report);

#endif
