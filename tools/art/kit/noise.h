/* Repeatable randomness. A value depends only on its arguments, never on the order of calls. */
#ifndef ART_KIT_NOISE_H
#define ART_KIT_NOISE_H

/* From 0 to 1, unrelated from one whole point to the next. */
float noise_white(int x, int y, int seed);

/* Clouds from 0 to 1 that tile as u and v pass 1, with so many lumps across and down. */
float noise_clouds(float u, float v, int across, int down, int seed);

/* A place among irregular cells, such as the stones of a wall. */
struct noise_cell {
    float margin; /* how far it is inside its cell, in cells */
    float x, y;   /* from the cell's middle, in cells */
    float chance; /* from 0 to 1, and the same all over the cell */
};

/* Cells that tile as u and v pass 1. */
struct noise_cell noise_cells(float u, float v, int across, int down, int seed);

/* The remainder that is never negative. */
int wrap(int value, int period);

#endif
