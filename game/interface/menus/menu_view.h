#ifndef INTERFACE_MENUS_MENU_VIEW_H
#define INTERFACE_MENUS_MENU_VIEW_H

#include "interface/draw/overlay.h"
#include "interface/draw/skin.h"
#include "interface/menus/menu.h"

/* Also scrolls the selection into sight, and notes for the mouse where the items are. */
void menu_draw(overlay *layer, const skin *theme, menu *screen);

#endif
