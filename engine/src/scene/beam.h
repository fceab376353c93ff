/* A beam: the rays of LANES neighbouring columns, on their way through one source of surfaces.
 *
 * A source finds its surfaces from near to far, and each claims the rows that are still open. So
 * nothing that a source keeps is hidden by anything else of its own. */
#ifndef SCENE_BEAM_H
#define SCENE_BEAM_H

#include "scene/packet.h"

enum {
    BAND_BEAMS = BAND_COLUMNS / LANES,
    BLOCK_BEAMS = CHUNKY_BLOCK_COLUMNS / LANES,
    RECENT_LEVELS = 8,
    SOURCES = 4,
    MAX_RIDGES = 48,
    MAX_VEILS = 256, /* see-through strips in a column; any further ones are left out */
};

/* Stands for the nearness of the eye itself. */
static const float NEAREST = 1e7F;

/* A surface from a later source must be this much nearer, or may be this much further, to count as
 * being in the same place as one from an earlier source. */
static const float TIE_MARGIN = 1e-4F;

/* One run of open rows in each lane. A column has several when something floats in it. */
struct window {
    vi32 top, bottom;
};

/* In all of a beam's columns, the landscape hides what is less near than this from a row down. */
struct ridge {
    int row;
    float nearness;
};

struct beam {
    vf32 x;       /* of each column's centre, from `centre_x` */
    vf32 tangent; /* of the angle to the right of the view direction */
    vf32 drop;    /* the column's own part of it */
    vf32 ray[2];  /* x and y travelled for each unit of depth */
    /* Nothing further can show: the view distance, or an earlier source's wall. */
    vf32 far_nearness;
    vf32 entry; /* the nearness at which each ray came into its space */
    vi32 space;
    vi32 veil_count;
    vmask live;   /* the lanes that can still meet something in this source */
    float height; /* above the eye, of the top of all that this source has */

    int column;             /* of lane 0 */
    int first_row, end_row; /* bounds of the rows that end up on the screen */
    int window_count;
    struct window *windows; /* BAND_BEAMS apart, so that the first ones of a band lie together */
    struct packet *recent_levels[RECENT_LEVELS];

    struct packet *found;          /* by this source */
    struct packet *strips;         /* what has survived of all sources so far */
    struct packet *land;           /* the landscape's own, which are many, and kept apart */
    struct packet *veils[SOURCES]; /* what is seen through, far to near in each */

    struct ridge ridges[MAX_RIDGES]; /* from near to far */
    int ridge_count;
};

/* The columns that one worker draws together. */
struct band {
    const struct view *view;
    int first_column, end_column; /* whole blocks */
    int beam_count;
    int32_t eye_sector_space;
    int source; /* the number of the one in hand */
    struct packet_pool pool;
    struct packet_pool
        rivals; /* for the faces of one space, while they are held against each other */
    struct window *windows;
    struct beam beams[BAND_BEAMS];
};

LANES_INLINE struct window *beam_window(const struct beam *beam, int index) {
    return &beam->windows[(size_t)index * BAND_BEAMS];
}

/* Aims a band's beams and empties them. */
void band_aim(struct band *band, int first_column, int end_column) KERNEL(band_aim);

/* Opens every row for a source whose solids reach up to `top_z`, with the eye in `space`. */
void beam_begin_source(const struct view *view, struct beam *beam, int32_t space, float top_z)
    KERNEL(beam_begin_source);

/* Keeps rows open that a claim has cut off from the rest of their window. */
void beam_add_window(struct beam *beam, vmask lanes, vi32 top, vi32 bottom) KERNEL(beam_add_window);

/* The part of `*rows` that lies in a window; false if there is none. */
LANES_INLINE bool window_overlap(const struct window *window, vmask lanes, struct window *rows) {
    rows->top = vi_max(rows->top, window->top);
    rows->bottom = vi_keep(lanes, vi_min(rows->bottom, window->bottom));
    return mask_any(vi_less(rows->top, rows->bottom));
}

/* As window_overlap, and closes those rows. */
LANES_INLINE bool beam_claim(struct beam *beam, int index, vmask lanes, struct window *rows) {
    struct window *window = beam_window(beam, index);
    if (!window_overlap(window, lanes, rows)) {
        return false;
    }
    struct window before = *window;
    vmask claimed = vi_less(rows->top, rows->bottom);
    vmask open_above = claimed & vi_less(before.top, rows->top);
    window->top = vi_select(mask_without(claimed, open_above), rows->bottom, before.top);
    window->bottom = vi_select(open_above, rows->top, before.bottom);
    vmask split = open_above & vi_less(rows->bottom, before.bottom);
    if (mask_any(split)) {
        beam_add_window(beam, split, rows->bottom, before.bottom);
    }
    return true;
}

/* The row below the lowest open one; 0 in a closed column. */
LANES_INLINE vi32 beam_open_bottom(const struct beam *beam) {
    vi32 bottom = vi_all(0);
    for (int index = 0; index < beam->window_count; index++) {
        const struct window *window = beam_window(beam, index);
        vmask open = vi_less(window->top, window->bottom);
        bottom = vi_select(open, vi_max(bottom, window->bottom), bottom);
    }
    return bottom;
}

/* The first row below a height, which counts from the eye. */
LANES_INLINE vi32 row_below_height(const struct view *view, const struct beam *beam, float height,
                                   vf32 nearness) {
    return row_below_drop(view, -height * view->projection.focal_y * nearness - beam->drop);
}

/* Notes the open rows of something that is seen through, and leaves them open. Returns its packet
 * to fill in, or null if it has no rows in that window. */
LANES_INLINE struct packet *beam_note_veil(struct band *band, struct beam *beam, int index,
                                           vmask lanes, struct window *rows) {
    lanes &= vi_less(beam->veil_count, vi_all(MAX_VEILS));
    if (!window_overlap(beam_window(beam, index), lanes, rows)) {
        return NULL;
    }
    beam->veil_count += vi_keep(vi_less(rows->top, rows->bottom), vi_all(1));
    return packet_new(&band->pool, &beam->veils[band->source]);
}

LANES_INLINE bool is_see_through(const struct view *view, int32_t material) {
    return view->level->materials[material].kind == MATERIAL_SEE_THROUGH;
}

/* The highest row in which something of a height can show, from a nearness onwards. */
LANES_INLINE vi32 beam_highest_row(const struct view *view, const struct beam *beam, float height,
                                   vf32 nearness) {
    return row_below_height(view, beam, height, height > 0 ? nearness : beam->far_nearness);
}

/* Retires the lanes that have no more to find beyond a nearness: those that are closed, which
 * later sources need follow no further, and those left with only sky. */
LANES_INLINE void beam_retire(const struct view *view, struct beam *beam, vmask lanes,
                              vf32 nearness) {
    vi32 bottom = beam_open_bottom(beam);
    vmask closed = lanes & vi_equal(bottom, vi_all(0));
    vmask hopeful = vi_less(beam_highest_row(view, beam, beam->height, nearness), bottom);
    vf32 bound = vf_max(beam->far_nearness, nearness * (1 - 2 * TIE_MARGIN));
    beam->far_nearness = vf_select(closed, bound, beam->far_nearness);
    beam->live = mask_without(beam->live, mask_without(lanes, hopeful));
}

#endif
