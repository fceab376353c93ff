/* Models put together from simple solids. x is forward, y left and z up; lengths are in units. */
#ifndef ART_KIT_MESH_H
#define ART_KIT_MESH_H

#include <stdbool.h>
#include <stdint.h>

#include <cglm/struct.h>

#define V(x, y, z) ((vec3s){{(float)(x), (float)(y), (float)(z)}})

enum { MAX_FACES = 4096 };

struct face {
    vec3s corners[3]; /* anticlockwise from outside */
    uint32_t colour;
    bool glows;
    int solid; /* the number of the solid that it belongs to */
};

struct mesh {
    struct face faces[MAX_FACES];
    int face_count, solid_count;
};

/* Where and in what colour solids are added. The functions that change a pen return a copy, so a
 * limb is drawn about its own joint: `pitched(moved(pen, shoulder), 30)`. */
struct pen {
    struct mesh *mesh;
    mat4s pose;
    uint32_t colour;
    bool glows;
};

/* A pen on a new mesh, which the caller frees. */
struct pen pen_create(void);

struct pen inked(struct pen pen, uint32_t colour);
struct pen lit(struct pen pen, uint32_t colour);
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

/* A cut across a hull. */
struct rib {
    float x, z;
    float half_width, half_height;
};

/* A skin over ribs that are boxes with cut corners, from back to front. */
void add_hull(struct pen pen, const struct rib *ribs, int count);
#define HULL(pen, ...)                                                                             \
    add_hull(pen, (struct rib[]){__VA_ARGS__},                                                     \
             sizeof((struct rib[]){__VA_ARGS__}) / sizeof(struct rib))

vec3s face_normal(const struct face *face);

#endif
