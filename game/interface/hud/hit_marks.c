#include "interface/hud/hit_marks.h"

#include "interface/draw/skin.h"
#include "rules/maths.h"

enum { WOUND_DOTS = 8, THICKEST_WOUND = 6 }; /* to each side of its middle; layout pixels */

static const double WOUND_RING = 0.22; /* of the frame's shorter side */
static const double DOT_SPACING = 2;   /* layout pixels */

/* A glance is two level dashes; a hit is a cross, and a kill a larger one. */
static const struct {
    uint32_t colour;
    int length, rise;
} MARKS[] = {
    [HIT_GLANCED] = {0x88B4E8, 4, 0},
    [HIT_HURT] = {COLOUR_BRIGHT, 3, 1},
    [HIT_KILLED] = {COLOUR_DANGER, 6, 1},
};

void hit_marks_draw_hit(overlay *layer, const struct game_status *status, int x, int y) {
    if (status->hit_marker <= 0) {
        return;
    }
    int rise = MARKS[status->hit].rise;
    int gap = (rise ? 6 : 11) - (int)(2 * status->hit_marker);
    int group = overlay_begin_group(layer);
    for (int out = gap; out < gap + MARKS[status->hit].length; out++) {
        for (int corner = 0; corner < 4; corner++) {
            box dot = {x + (corner % 2 ? out : -out - 1), y + (corner / 2 ? out : -out) * rise, 2,
                       1};
            overlay_fill(layer, dot, MARKS[status->hit].colour);
        }
    }
    overlay_end_group(layer, group);
}

/* An arc on a ring round the middle, whose top is ahead. It comes to a point, and thins away. */
static void draw_wound(overlay *layer, struct wound_status wound) {
    double radius = WOUND_RING * tc_min(layer->width, layer->height);
    int group = overlay_begin_group(layer);
    for (int dot = -WOUND_DOTS; dot <= WOUND_DOTS; dot++) {
        double angle = wound.bearing + bearing(radius, dot * DOT_SPACING);
        double taper = 1 - fabs(dot / (WOUND_DOTS + 3.0));
        int size = (int)ceil(THICKEST_WOUND * taper * tc_min(1, 2 * wound.strength));
        double out = radius + size / 2.0;
        box area = {(layer->width - size) / 2 + (int)lround(out * sine(angle)),
                    (layer->height - size) / 2 - (int)lround(out * cosine(angle)), size, size};
        overlay_fill(layer, area, COLOUR_DANGER);
    }
    overlay_end_group(layer, group);
}

void hit_marks_draw_wounds(overlay *layer, const struct game_status *status) {
    for (int i = 0; i < MAX_WOUNDS; i++) {
        if (status->wounds[i].strength > 0) {
            draw_wound(layer, status->wounds[i]);
        }
    }
}
