#ifndef INTERFACE_MENUS_MENU_VIEW_H
#define INTERFACE_MENUS_MENU_VIEW_H

#include "interface/draw/overlay.h"
#include "interface/draw/skin.h"
#include "interface/menus/menu.h"

/* Also scrolls the selection into sight, and notes for the mouse where the items are. */
void menu_draw(overlay *layer, const skin *theme, menu *screen);

/* Scrolls to the selected item, and notes for the mouse that so many rows fill an area. */
void menu_place_rows(overlay *layer, menu *screen, box area, int rows);
/* Beside an area that shows some of `count` lines, unless it shows them all. */
void scroll_bar_draw(overlay *layer, box area, int first, int shown, int count);

#endif
