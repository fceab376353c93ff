#include "scene/shapes.h"

#include "scene/planes.h"
#include "scene/strip_buffer.h"

/* Planes that meet at an edge round its row differently, by a share of the focal length. So a side
 * takes up to this many more rows, which closes the seam with one that stands on it. A plane takes
 * twice as many, so that the side where it meets the next space's plane leaves no sliver. */
LANES_INLINE float edge_rows(const struct view *view) {
    const float rounding = 1.0F / (1 << 18);
    return view->projection.focal * rounding;
}

/* A plane that passes closer to the eye is seen edge on. */
static const float LEAST_HEIGHT = 1e-6F;

/* A plane as a beam has it. */
struct sighting {
    float height; /* above the eye, at its place */
    vf32 rise;
    vf32 drop; /* the beam's */
};

LANES_INLINE struct sighting sight(const struct view *view, const struct beam *beam,
                                   const struct plane *plane) {
    double z = plane_height(plane, (tc_vec2){view->eye[0], view->eye[1]});
    return (struct sighting){(float)(z - view->eye[2]), rise_along(beam, plane->slope), beam->drop};
}

LANES_INLINE vf32 exact_row(const struct view *view, struct sighting plane, vf32 nearness) {
    return row_of_drop(view, (plane.height * nearness + plane.rise) * -view->projection.focal_y -
                                 plane.drop);
}

/* `extra` rows further down. */
LANES_INLINE vi32 row_of(const struct view *view, struct sighting plane, vf32 nearness,
                         float extra) {
    return row_below(exact_row(view, plane, nearness) + extra);
}

/* The nearnesses between which rays pass a solid. */
struct passage {
    vf32 near, far;
};

/* A solid's thickness times the nearness is linear in the nearness, so a wedge is cut off at one
 * end. */
LANES_INLINE struct passage within_wedge(struct passage passage, struct sighting bottom,
                                         struct sighting top) {
    float thickness = top.height - bottom.height;
    vf32 growth = top.rise - bottom.rise;
    if (thickness > 0) {
        passage.far = vf_max(passage.far, growth / -thickness);
    } else if (thickness < 0) {
        passage.near = vf_min(passage.near, growth / -thickness);
    } else {
        passage.near = vf_select(vf_less(growth, vf_all(0)), vf_all(0), passage.near);
    }
    return passage;
}

struct rivalry {
    struct window open; /* from the first open row to the last */
    vmask lanes;
    struct band *band;
    struct beam *beam;
    struct packet *faces;
};

LANES_INLINE struct window open_rows(const struct beam *beam) {
    struct window all = {vi_all(BEYOND_ALL_ROWS), beam_open_bottom(beam)};
    for (int index = 0; index < beam->window_count; index++) {
        const struct window *window = beam_window(beam, index);
        all.top =
            vi_select(vi_less(window->top, window->bottom), vi_min(all.top, window->top), all.top);
    }
    return all;
}

static void note_plane(const struct rivalry *rivalry, const struct surface *surface,
                       struct window wanted) {
    for (int index = 0; index < rivalry->beam->window_count; index++) {
        struct window rows = wanted;
        struct packet *veil =
            beam_note_veil(rivalry->band, rivalry->beam, index, rivalry->lanes, &rows);
        if (veil) {
            fill_plane(veil, rivalry->band->view, rivalry->beam, surface, rows);
        }
    }
}

/* Of tops in one place the later solid's shows, and of undersides the earlier's. Planes that are
 * seen through take no extra rows, which would show twice. */
LANES_INLINE void add_face(struct rivalry *rivalry, const struct solid *solid, bool is_top,
                           struct sighting plane, struct passage passage) {
    struct band *band = rivalry->band;
    struct surface surface =
        face_of(solid, is_top, is_top ? solid->top_light : solid->bottom_light, plane.height);
    bool is_veil = is_see_through(band->view, surface.material);
    bool is_below = plane.height < 0;
    float extra = is_veil ? 0 : 2 * edge_rows(band->view);
    struct window rows = {row_of(band->view, plane, is_below ? passage.far : passage.near, -extra),
                          row_of(band->view, plane, is_below ? passage.near : passage.far, extra)};
    if (solid->bottom.z == -INFINITY && !is_veil) {
        rows.bottom = vi_all(BEYOND_ALL_ROWS); /* a ray that low has nowhere else to end */
    }
    if (!window_overlap(&rivalry->open,
                        mask_without(rivalry->lanes, vf_less(passage.near, passage.far)), &rows)) {
        return;
    }
    if (is_veil) {
        note_plane(rivalry, &surface, rows);
        return;
    }
    struct packet *face = NULL;
    packet_new(&band->rivals, &face);
    if (face) {
        fill_plane(face, band->view, rivalry->beam, &surface, rows);
        strips_add_rival(band, &rivalry->faces, face, is_top ? TIES_TO_NEWCOMER : TIES_TO_HOLDER);
    }
}

static void add_faces(struct rivalry *rivalry, const struct solid *solid, struct passage passage) {
    struct sighting top = sight(rivalry->band->view, rivalry->beam, &solid->top);
    struct sighting bottom = sight(rivalry->band->view, rivalry->beam, &solid->bottom);
    bool is_parallel = solid->top.slope[0] == solid->bottom.slope[0] &&
                       solid->top.slope[1] == solid->bottom.slope[1];
    if (is_parallel && solid->bottom.z > solid->top.z + HEIGHT_SLACK) {
        return;
    }
    if (!is_parallel && solid->bottom.z > -INFINITY) {
        passage = within_wedge(passage, bottom, top);
    }
    /* Water's surface shows from within it too. */
    bool shows_within = is_see_through(rivalry->band->view, solid->top_material);
    if (bottom.height > LEAST_HEIGHT) {
        add_face(rivalry, solid, false, bottom, passage);
    } else if (shows_within && top.height > LEAST_HEIGHT) {
        add_face(rivalry, solid, true, top, passage);
    }
    if (top.height < -LEAST_HEIGHT) {
        add_face(rivalry, solid, true, top, passage);
    }
}

/* A space's solids may cut through each other, so its faces meet as sources do. */
void shapes_leave(struct band *band, struct beam *beam, vmask lanes, const struct space *space,
                  vf32 nearness) {
    struct rivalry rivalry = {open_rows(beam), lanes, band, beam, NULL};
    struct passage passage = {vf_max(beam->entry, nearness), nearness};
    band->rivals.next = band->rivals.first;
    for (int i = 0; i < space->drawn_count; i++) {
        if (solid_exists(&space->solids[i])) {
            add_faces(&rivalry, &space->solids[i], passage);
        }
    }
    for (const struct packet *face = rivalry.faces; face; face = face->next) {
        claim_plane(band, beam, lanes, &face->surface, (struct window){face->top, face->bottom});
    }
}

/* Each storey of the near space lights the rows that are above its base and still open. */
static void claim_side(struct band *band, struct beam *beam, struct crossing crossing,
                       const struct space *near, const struct facing *facing, float rise,
                       struct window rows) {
    float lowest_light = crossing.light;
    for (int i = near->has_many_lights ? near->storey_count - 1 : 0; i > 0; i--) {
        const struct storey *storey = &near->storeys[i];
        vi32 base =
            row_of(band->view, sight(band->view, beam, &storey->base), crossing.nearness, 0);
        crossing.light = storey->light;
        cross_pane(band, beam, &crossing, facing, rise,
                   (struct window){rows.top, vi_min(rows.bottom, base)});
        rows.top = is_see_through(band->view, facing->material) ? vi_max(rows.top, base) : rows.top;
    }
    crossing.light = lowest_light;
    cross_pane(band, beam, &crossing, facing, rise, rows);
}

/* A side that is seen through shows only above any more of the same that it joins. */
static vf32 joined_row(const struct view *view, const struct beam *beam, const struct space *near,
                       const struct solid *solid, vf32 nearness) {
    vf32 row = vf_all(BEYOND_ALL_ROWS);
    for (int i = USUAL_SOLIDS; i < near->drawn_count; i++) {
        const struct solid *other = &near->solids[i];
        if (other->side == solid->side && other->bottom.z <= solid->top.z) {
            row = vf_min(row, exact_row(view, sight(view, beam, &other->top), nearness));
        }
    }
    return row;
}

void shapes_meet(struct band *band, struct beam *beam, const struct crossing *crossing,
                 const struct segment_side *side, const struct space *far) {
    const struct view *view = band->view;
    const struct space *near = view->level->spaces[side->space];
    for (int i = 0; i < far->drawn_count; i++) {
        const struct solid *solid = &far->solids[i];
        if (!solid_exists(solid)) {
            continue;
        }
        struct facing own = {solid->side, side->along, 0};
        const struct facing *usual = i == GROUND ? &side->lower : &side->upper;
        vf32 top = exact_row(view, sight(view, beam, &solid->top), crossing->nearness);
        vf32 bottom = exact_row(view, sight(view, beam, &solid->bottom), crossing->nearness);
        /* One that is thinner than rounding has no side. */
        vf32 extra = vf_min(bottom - top - edge_rows(view), vf_all(edge_rows(view)));
        if (i >= USUAL_SOLIDS && is_see_through(view, solid->side)) {
            bottom = vf_min(bottom, joined_row(view, beam, near, solid, crossing->nearness));
            extra = vf_all(0);
        }
        struct window rows = {row_below(top - extra), row_below(bottom + extra)};
        claim_side(band, beam, *crossing, near, i < USUAL_SOLIDS ? usual : &own, solid->rise, rows);
    }
}
