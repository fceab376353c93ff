/* The pictures on solids. A skin is drawn in any colour, and models share the files. */
#ifndef ART_KIT_SKIN_H
#define ART_KIT_SKIN_H

#include "kit/relief.h"

enum {
    TEXELS_PER_UNIT = 64,
    PANEL_SIZES = 5,
};

/* A panelled skin is a table of panels, cut at these places each way. */
extern const float PANEL_EDGES[PANEL_SIZES + 1];

enum lay {
    LAY_TILED,    /* it repeats, like a wall's */
    LAY_FITTED,   /* every face shows the whole picture */
    LAY_PANELLED, /* every face shows the panel that is nearest to its own size */
};

struct skin {
    const char *name;                      /* its files are named after this and the colour */
    void (*draw)(struct relief, uint32_t); /* on a relief that is filled with that colour */
    int side;                              /* of its square picture, in pixels */
    enum lay lay;
    int course;               /* if tiled: faces are stretched to a multiple of so many pixels */
    const struct skin *large; /* if panelled: what a face too large for any panel gets */
    bool glows;
};

/* Lays a skin on a face, whose corners are given in texels on its own plane, with y up. Turns them
 * into places on the picture, from 0 to 1, and gives the skin that the face is to show. */
const struct skin *skin_lay(const struct skin *skin, vec2s *corners, int count);

/* The picture lasts until the program ends. */
struct image skin_picture(const struct skin *skin, uint32_t colour);

/* Metal. */
extern const struct skin SKIN_PLATE;   /* riveted, with an edge round every face */
extern const struct skin SKIN_METAL;   /* smooth, for rods and pipes; brass is this in BRASS */
extern const struct skin SKIN_RUST;    /* plates that have lost most of their paint */
extern const struct skin SKIN_STRAKES; /* a painted hull */
extern const struct skin SKIN_RIBS;    /* a hose, a drum or corrugated iron */
extern const struct skin SKIN_GRILLE;
extern const struct skin SKIN_HAZARD;

/* Buildings and nature. */
extern const struct skin SKIN_PLANKS;
extern const struct skin SKIN_SLATES;
extern const struct skin SKIN_PLASTER;
extern const struct skin SKIN_BRICKS;
extern const struct skin SKIN_BARK;
extern const struct skin SKIN_LEAVES;
extern const struct skin SKIN_NEEDLES;
extern const struct skin SKIN_ROCK;

/* Fitted to a face, such as a decal or the end of a rod. */
extern const struct skin SKIN_GLASS;
extern const struct skin SKIN_DOOR;
extern const struct skin SKIN_DIAL;
extern const struct skin SKIN_FAN;

/* Fitted, and glowing. */
extern const struct skin SKIN_EYE;
extern const struct skin SKIN_LAMP;
extern const struct skin SKIN_WINDOW;
extern const struct skin SKIN_FIREBOX;
extern const struct skin SKIN_CRYSTAL;

/* Tiled, and glowing. */
extern const struct skin SKIN_SPOTS;

#endif
