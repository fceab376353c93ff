/* One object of an object layer, with its template and its tile filled in. */
#ifndef TILED_OBJECT_H
#define TILED_OBJECT_H

#include "import/tiled/draft/draft.h"

enum shape {
    SHAPE_RECTANGLE,
    SHAPE_TILE,
    SHAPE_POINT,
    SHAPE_ELLIPSE,
    SHAPE_CAPSULE,
    SHAPE_POLYGON,
    SHAPE_POLYLINE,
    SHAPE_TEXT,
};

struct object {
    struct piece piece; /* its role is what it says of itself, or else its layer's */
    enum shape shape;
    tc_json points;           /* of a polygon or a polyline */
    double place[2], size[2]; /* pixels */
    double anchor[2];         /* where `place` is, in fractions of the size from the top left */
    double rotation;          /* degrees, clockwise about `place` */
};

/* A table by the path as written. Start from null. */
struct template_entry {
    char *key;
    const struct object *value;
};

struct object map_object_read(struct draft *draft, struct template_entry **templates,
                              const struct layer *layer, const tc_json *json);

/* From pixels right and down of its top left corner, before rotation, to a point of the level. */
void object_locate(const struct draft *draft, const struct object *object, double x, double y,
                   double point[2]);

#endif
