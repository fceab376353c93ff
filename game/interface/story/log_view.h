/* The text of the menus' page of past messages. */
#ifndef INTERFACE_STORY_LOG_VIEW_H
#define INTERFACE_STORY_LOG_VIEW_H

#include "interface/draw/overlay.h"
#include "interface/menus/menu.h"

/* Fills an area with the newest lines, less those that have been scrolled past. */
void log_draw(overlay *layer, uint32_t accent, menu *screen, box area);

#endif
