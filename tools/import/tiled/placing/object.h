/* One object of an object layer, with its template and its tile filled in. */
#ifndef TILED_OBJECT_H
#define TILED_OBJECT_H

#include "import/tiled/draft/draft.h"

enum { MAX_OBJECTS = 200000, MAX_SCALE = 256 };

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

struct object map_object_read(struct draft *draft, const struct layer *layer, const tc_json *json);

typedef void object_visitor(void *context, const struct layer *layer, const tc_json *json);

/* A look ahead at the objects. Their faults are left to be told when they are converted. */
void map_objects_preview(const struct layers *layers, object_visitor *visit, void *context);

/* From pixels right and down of its top left corner, before rotation, to a point of the level. */
void object_locate(const struct draft *draft, const struct object *object, double x, double y,
                   double point[2]);

#endif
