/* One page in the making: what is in and round its box, where its lumels are, and their light. */
#ifndef LIGHT_BAKE_PAGE_H
#define LIGHT_BAKE_PAGE_H

#include "light/bake/shadows.h"

enum {
    PAGE_LUMELS = PAGE_SIDE * PAGE_SIDE,
    MAX_PAGE_LAYERS = 16,
    MAX_GUARDS = 3, /* for one lumel */
};

#define CORNER_REACH 0.75  /* units */
#define SLICE_MARGIN 0.002 /* sides of a page, for the painters' rounding */
#define EDGE_MARGIN 1e-5   /* units: a surface that only touches a page's edge is not on it */

/* The part of a surface that is on a page. */
struct piece {
    const struct surface *surface;
    struct polygon across; /* within the page's edges, at any depth */
    struct bounds in_box;  /* of what of that is in the box */
    tc_vec3 heart;
    unsigned lines[2]; /* a bit for each column of lumels that may show on it, and each row */
};

/* How well a point of a piece would stand for a lumel. */
struct claim {
    const struct piece *piece;
    tc_vec3 point;
    double gap;   /* cells from the lumel; more if a mover covers it */
    double depth; /* towards the viewer */
};

/* The line in which something opaque stands on a surface, just in front of one of its faces. */
struct skirting {
    const struct surface *surface, *wall;
    tc_vec3 ends[2];
    tc_vec2 places[2]; /* on the page, of the face itself */
};

/* A spot that is cut off from a lumel's own, yet so near that it shows some of that lumel. The
 * lumel may have no more light than it has. */
struct guard {
    struct spot spot;
    float weight;
    struct ray_starts starts;
};

struct lumel {
    struct spot spot;
    bool may_show; /* on some piece */
    float shade;   /* by corners, from 0 to 1 */
    int guard_count;
    struct guard guards[MAX_GUARDS];
    struct ray_starts starts;
    struct bounds all_starts; /* with those of its guards */
};

/* Its group is of lamps alone, until the bake joins the two. */
struct draft_layer {
    int32_t mover;
    struct light_layer layer;
};

typedef LIST(const struct surface *) surface_pointers;

/* One thread's bench. Its lists grow in `arena`, and serve for page after page. */
struct page {
    struct arena *arena;
    struct tracer tracer;
    double side;   /* in units */
    float corners; /* how dark they are */
    surface_list surfaces;

    struct page_key key;
    int axes[AXES]; /* the first, the second and the thin one */
    struct bounds box;
    LIST(struct piece) pieces;
    surface_pointers neighbours; /* opaque surfaces that are near and in front of a piece */
    surface_pointers shaders;    /* those of them that may darken a corner */
    LIST(const struct source *) sources;
    surface_pointers grounds; /* of its facing, on it or just past its edges */
    LIST(struct skirting) skirtings;
    LIST(struct claim) claims; /* to one lumel */
    struct lumel lumels[PAGE_LUMELS];
};

/* Units: no surface that is farther from a tile matters to its pages. */
static inline double tile_margin(double side) {
    return tc_max(CORNER_REACH, 3 * side / PAGE_CELLS) + side / PAGE_CELLS;
}

/* With its margin along the thin axis. */
struct bounds page_box(struct page_key key, double side);

/* Finds a page's pieces and neighbours among `surfaces`. */
void page_open(struct page *page, struct page_key key);
/* Whether a source is near enough to any piece, and in front of it. */
bool page_may_see(const struct page *page, const struct source *source);

/* Gives each lumel that may be shown its spot and its shade. False if none has one. */
bool page_place_lumels(struct page *page);
/* For a second spot of a lumel, that lies behind its own. */
void page_guard_hidden_spot(const struct page *page, struct lumel *lumel,
                            const struct spot *hidden);
void page_post_guards(struct page *page);

/* Lights it by its `sources`. Returns how many layers it has: 0 if it adds nothing. */
int page_light(struct page *page, struct draft_layer layers[MAX_PAGE_LAYERS]);

/* ---- For the page's own parts ---- */

static inline double page_step(const struct page *page) {
    return page->side / PAGE_CELLS;
}

/* A point as the page has it: in cells from its first lumel. */
static inline tc_vec2 page_place(const struct page *page, tc_vec3 point) {
    return (tc_vec2){
        (along_axis(point, page->axes[0]) - page->box.low[page->axes[0]]) / page_step(page),
        (along_axis(point, page->axes[1]) - page->box.low[page->axes[1]]) / page_step(page)};
}

static inline tc_vec2 lumel_place(int index) {
    int row = index / PAGE_SIDE;
    return (tc_vec2){index % PAGE_SIDE, row};
}

/* The unit vector that the page faces along. */
static inline tc_vec3 page_front(const struct page *page) {
    return axis_vector(page->axes[2], page->key.facing & 1 ? -1 : 1);
}

enum { LUMEL_NEIGHBOURS = 8 };

/* One of those round a lumel, the nearest four first; TC_NONE past the edge. */
static inline int lumel_neighbour(int index, int which) {
    static const int steps[LUMEL_NEIGHBOURS][2] = {{1, 0}, {-1, 0}, {0, 1},  {0, -1},
                                                   {1, 1}, {-1, 1}, {1, -1}, {-1, -1}};
    int column = index % PAGE_SIDE + steps[which][0];
    int row = index / PAGE_SIDE + steps[which][1];
    bool is_on_page = column >= 0 && column < PAGE_SIDE && row >= 0 && row < PAGE_SIDE;
    return is_on_page ? row * PAGE_SIDE + column : TC_NONE;
}

static inline bool surfaces_are_parallel(const struct surface *a, const struct surface *b) {
    const double least_cosine = 0.9999;
    return tc_vec3_dot(a->normal, b->normal) > least_cosine;
}

/* spot_place, with the blur that suits the page. */
bool page_place_spot(const struct page *page, struct spot *spot, const struct surface *surface,
                     tc_vec3 point);

#endif
