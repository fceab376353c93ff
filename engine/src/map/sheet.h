/* A picture that is divided into equal cells: a column for each frame, a row for each direction. */
#ifndef MAP_SHEET_H
#define MAP_SHEET_H

#include "map/sources.h"

struct sheet {
    struct picture_file *file; /* null if it is bad */
    int columns, rows;
};

/* Measures the picture whose path is `json`, and checks that it divides. */
struct sheet sheet_open(struct loader *loader, const tc_json *json, int columns, int rows);

/* Decodes it into cells[column * rows + row]. Returns false if it is bad. */
bool sheet_cut(struct loader *loader, const struct sheet *sheet, const tc_json *place,
               struct art_picture *cells);

/* The `fps` of a material or a sprite. */
float sheet_read_rate(const tc_json *json);

#endif
