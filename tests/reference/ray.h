/* One ray of the reference tracer, and the surfaces that it meets.
 *
 * The tracer is the judge of the renderer, so it shares none of its geometry: it reads only the
 * level's plan, tries every source for every ray, and keeps what is nearest. */
#ifndef REFERENCE_RAY_H
#define REFERENCE_RAY_H

#include <tiltcast/render.h>

#include "reference/paints.h"
#include "world/world.h"

/* HIT_LEVEL is any top or underside, whether or not it slopes. */
enum hit_kind { HIT_NOTHING, HIT_LEVEL, HIT_UPRIGHT, HIT_LAND, HIT_SPRITE, HIT_COLOUR };

/* Where faces coincide, the higher rank shows. */
enum rank { RANK_LAND, RANK_GRID, RANK_PAINTED, RANK_BLOCK, RANK_SECTOR, RANK_WALL };

struct hit {
    enum hit_kind kind;
    enum rank rank;
    double depth;         /* along the camera's axis */
    double shading_depth; /* an object is dimmed as a whole */
    double normal[3];     /* of any length and either sense; 0 where it does not matter */
    double light;
    int material;              /* level and upright, whose other looks follow from it */
    const struct image *image; /* or null for a plain colour */
    struct texel texel;        /* that colour */
    double u, v, size[2];      /* the place in the image, and its whole size, in units */
    double opacity;
    bool glows, adds;
    bool is_veil;          /* it may not hide what is behind it */
    bool is_curved;        /* so that the slant of its face does not blur it */
    bool is_landers;       /* a tile that brightens towards the eye */
    bool is_rounded_twice; /* its colour is shaded between two roundings */
};

enum axis { AXIS_RIGHT, AXIS_DOWN, AXIS_AHEAD };

enum { MAX_VEILS = 64 };

struct ray {
    const tc_level *level;
    const struct survey *survey;
    double from[3];
    double along[3];             /* for each unit of depth */
    double forward[2];           /* the yaw */
    double axes[3][3];           /* the camera's, before the roll */
    double screen[2][3];         /* its right and down after it */
    double focal;                /* pixels */
    struct hit solid;            /* the nearest so far that hides all behind it */
    struct hit second;           /* the next such */
    struct hit veils[MAX_VEILS]; /* those that may have holes, in no order */
    int veil_count;
};

static inline double ray_at(const struct ray *ray, int axis, double depth) {
    return ray->from[axis] + ray->along[axis] * depth;
}

static inline double ray_offset_of(const struct ray *ray, enum axis axis, tc_vec3 point) {
    const double *way = ray->axes[axis];
    return (point.x - ray->from[0]) * way[0] + (point.y - ray->from[1]) * way[1] +
           (point.z - ray->from[2]) * way[2];
}

void hit_set_paint(struct hit *hit, const struct paint *paint, int image);

/* The depth, less a hair for each rank. */
double hit_order(const struct hit *hit);
void ray_add(struct ray *ray, struct hit hit);

/* Where a ray passes an upright plane. */
struct crossing {
    double depth;
    double u;
    double normal[2];
    bool is_curved;
};

/* False if the ray misses the segment. u counts from the end on the viewer's left. */
bool ray_crosses(const struct ray *ray, const double a[2], const double b[2],
                 struct crossing *crossing);
/* For the plane where coordinate `axis` is `place`; u is the other one, growing to the right. */
struct crossing ray_crosses_axis(const struct ray *ray, int axis, double place);

void ray_add_upright(struct ray *ray, struct crossing crossing, struct facing facing, double light,
                     enum rank rank);

/* Of the storey of a space that the ray is in at a depth. */
double ray_light_in(const struct ray *ray, const struct space *space, double depth);

/* The stretch of a ray that lies over one space. */
struct passage {
    const struct space *space;
    struct crossing entry;
    double end;                 /* depth */
    double light_before;        /* of the storey that the ray came from */
    struct facing lower, upper; /* in place of the space's own sides, unless TC_NONE */
    enum rank rank;
};

struct passage passage_into(const struct ray *ray, const struct space *space,
                            const struct space *before, struct crossing entry, double end,
                            enum rank rank);
void ray_add_passage(struct ray *ray, const struct passage *passage);

/* Visits in order the squares of a lattice that a ray passes over. */
struct lattice_walk {
    int square[2];
    struct crossing entry; /* at depth 0 for the first */
    double end;
    int axis; /* across which it came in */
    double origin[2], side;
};

struct lattice_walk lattice_start(const struct ray *ray, const double origin[2], double side);
void lattice_step(struct lattice_walk *walk, const struct ray *ray);

#endif
