/* Flat shapes, known by their distance from a point. Lengths are in pixels. */
#ifndef ART_KIT_SHAPE_H
#define ART_KIT_SHAPE_H

/* Every shape is a turned box with rounded corners. */
struct shape {
    float x, y; /* of the middle */
    float half_width, half_height;
    float rounding;
    float angle; /* radians */
};

struct shape box(float left, float top, float width, float height);
struct shape rounded(struct shape shape, float rounding);
struct shape disc(float x, float y, float radius);
struct shape diamond(float x, float y, float radius);
struct shape stroke(float from_x, float from_y, float to_x, float to_y, float radius);

/* How far a point is inside the shape; negative outside. */
float shape_depth(struct shape shape, float x, float y);

#endif
