/* The look of the interface: its colours, and the art that game.json names under "interface". */
#ifndef INTERFACE_DRAW_SKIN_H
#define INTERFACE_DRAW_SKIN_H

#include "interface/draw/displays.h"
#include "interface/draw/font.h"
#include "interface/draw/lit_picture.h"
#include "rules/data/game_data.h"

enum {
    COLOUR_BRIGHT = 0xF2F0E6,
    COLOUR_TEXT = 0xA9B4C4,
    COLOUR_FAINT = 0x566074,
    COLOUR_UNLIT = 0x303949,
    COLOUR_INK = 0x10131C, /* on the accent */
    COLOUR_DANGER = 0xFF5544,
    COLOUR_GOOD = 0x6FE08A,
};

enum { SKIN_MAX_ICONS = 64, SKIN_MAX_FILES = SKIN_MAX_ICONS + 3 };

typedef struct icon {
    char *name;
    tc_picture picture;
} icon;

/* Pictures here have pixels that are either opaque or 0, as the Object Processor wants them. */
typedef struct skin {
    font face;
    uint32_t accent;
    displays shows;
    tc_picture logo;    /* may be empty */
    tc_picture cockpit; /* likewise */
    icon icons[SKIN_MAX_ICONS];
    int icon_count;
    tc_picture weapons[MAX_WEAPONS]; /* each may be empty */
    lit_picture *held_weapon; /* has room for the cockpit, or a frame of any; null without memory */
    char *files[SKIN_MAX_FILES]; /* the paths of the font, the logo, the cockpit and the icons */
    int file_count;
} skin;

/* What the game leaves out, or names wrongly (which is reported), is plain or absent. */
void skin_load(skin *theme, const struct game_data *data, tc_report *report);
void skin_free(skin *theme);

/* Null if there is none of that name. */
const tc_picture *skin_icon(const skin *theme, const char *name);

/* Loads a picture, scaled down to fit a size, with each pixel made opaque or 0. */
void cut_out_load(const char *path, int max_width, int max_height, tc_picture *picture,
                  tc_report *report);

uint32_t colour_darkened(uint32_t colour);

#endif
