/* Models put together from simple solids. x is forward, y left and z up; lengths are in units. */
#ifndef ART_KIT_MESH_H
#define ART_KIT_MESH_H

#include <stdbool.h>
#include <stdint.h>

#include <cglm/struct.h>

#include "kit/skin.h"

#define V(x, y, z) ((vec3s){{(float)(x), (float)(y), (float)(z)}})

enum { MAX_FACES = 4096 };

struct paint {
    const struct skin *skin; /* or null for a plain colour */
    uint32_t colour;
    bool glows;
};

struct face {
    vec3s corners[3]; /* anticlockwise from outside */
    vec2s places[3];  /* on the skin's picture, with y up */
    struct paint paint;
    bool continues; /* it is part of the same polygon as the face before */
    int solid;      /* the number of the solid that it belongs to */
};

struct mesh {
    struct face faces[MAX_FACES];
    int face_count, solid_count;
};

/* Where and in what paint solids are added. The functions that change a pen return a copy, so a
 * limb is drawn about its own joint: `pitched(moved(pen, shoulder), 30)`. */
struct pen {
    struct mesh *mesh;
    mat4s pose;
    struct paint paint;
    struct paint end; /* if it has a colour: for the last face of a solid */
    float texels;     /* to one of its own lengths */
};

/* A pen on a new mesh, which the caller frees. */
struct pen pen_create(void);

/* Each skin in each colour is one more picture to load, so keep to the pairs already in use. */
struct pen clad(struct pen pen, const struct skin *skin, uint32_t colour);

/* Plain colours, for what is too thin or too bright to show a picture. */
struct pen inked(struct pen pen, uint32_t colour);
struct pen lit(struct pen pen, uint32_t colour);

/* Gives another skin to the far end of a rod, the front of a hull, or the top of anything else. */
struct pen capped(struct pen pen, const struct skin *skin, uint32_t colour);

/* Makes the texels of its skins so many times smaller. */
struct pen finer(struct pen pen, float times);

struct pen moved(struct pen pen, vec3s offset);
struct pen scaled(struct pen pen, float scale);
struct pen turned(struct pen pen, float degrees);  /* to the left */
struct pen pitched(struct pen pen, float degrees); /* nose up */
struct pen rolled(struct pen pen, float degrees);  /* left side up */

/* Side 0 is the pen itself, and side 1 its mirror image from left to right. */
struct pen sided(struct pen pen, int side);

/* A box whose top is `taper` times as large as its base. */
void add_block(struct pen pen, vec3s middle, vec3s size, float taper);

/* A prism, cone or cut cone. */
void add_rod(struct pen pen, vec3s from, vec3s to, float from_radius, float to_radius, int sides);

void add_ball(struct pen pen, vec3s middle, vec3s radii, int sides);

/* A thin slab with four corners, given in order round it. */
void add_fin(struct pen pen, vec3s a, vec3s b, vec3s c, vec3s d);

/* A flat shape with no thickness, which takes a third of a fin's triangles. */
void add_sheet(struct pen pen, vec3s a, vec3s b, vec3s c, vec3s d);

/* An upright sheet that faces forward, such as a window or a dial. Put it just off its wall. */
void add_decal(struct pen pen, vec3s middle, float width, float height);

/* A roof or a gable, whose ridge runs from left to right above the middle of its base. */
void add_ridge(struct pen pen, vec3s base, vec3s size);

/* A place on the outline of something turned on a lathe. */
struct turning {
    float z, radius;
};

/* A solid turned about the pen's z axis, from the bottom up. */
void add_lathe(struct pen pen, int sides, const struct turning *outline, int count);
#define LATHE(pen, sides, ...)                                                                     \
    add_lathe(pen, sides, (struct turning[]){__VA_ARGS__},                                         \
              sizeof((struct turning[]){__VA_ARGS__}) / sizeof(struct turning))

/* A cut across a hull. */
struct rib {
    float x, z;
    float half_width, half_height;
};

/* A shell over ribs that are boxes with cut corners, from back to front. */
void add_hull(struct pen pen, const struct rib *ribs, int count);
#define HULL(pen, ...)                                                                             \
    add_hull(pen, (struct rib[]){__VA_ARGS__},                                                     \
             sizeof((struct rib[]){__VA_ARGS__}) / sizeof(struct rib))

/* A cut across a wing, from its leading edge straight back. */
struct chord {
    vec3s front;
    float length;
};

/* A wing that is thickest a third of the way back, by a share of each chord's length. */
void add_wing(struct pen pen, float thickness, const struct chord *chords, int count);
#define WING(pen, thickness, ...)                                                                  \
    add_wing(pen, thickness, (struct chord[]){__VA_ARGS__},                                        \
             sizeof((struct chord[]){__VA_ARGS__}) / sizeof(struct chord))

vec3s face_normal(const struct face *face);

#endif
