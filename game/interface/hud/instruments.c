#include "interface/hud/instruments.h"

#include <math.h>
#include <stdlib.h>

#include "rules/maths.h"

/* In layout pixels. */
enum {
    MARGIN = 10,
    COMPASS_TOP = 6,
    COMPASS_HEIGHT = 13,
    DIAL_RADIUS = 21,
    DIAL_SIDE = 2 * DIAL_RADIUS + 1,
    RADAR_RING = DIAL_RADIUS / 2,
    DIAL_GAP = 3,
    DIAL_BOTTOM = 6,
    BOOST_HEIGHT = 4,
};

enum { DIAL_SKY = 0x3D78B8, DIAL_LAND = 0x6B4526, DIAL_GLASS = 0x0E2026, DIAL_RULING = 0x22525A };
enum { COLOUR_BOOST = 0x5CEBF0, BLINK_TICKS = 12 };

static const uint32_t OPAQUE = 0xFF000000;
static const double COMPASS_HALF_ARC = 75; /* degrees */

static int compass_offset(double degrees) {
    return (int)lround(degrees / COMPASS_HALF_ARC * (COMPASS_WIDTH - MARGIN) / 2);
}

static void draw_compass(overlay *layer, const hud *shown) {
    static const char *const POINTS[] = {"E", "S", "W", "N"}; /* by yaw */
    enum { STEP = 15, NORTH = 270 };
    const tc_camera *camera = &shown->view->frame.camera;
    const struct objective *objective = &shown->status->objective;
    box strip = {layer->width - MARGIN - COMPASS_WIDTH, COMPASS_TOP, COMPASS_WIDTH, COMPASS_HEIGHT};
    int centre = strip.x + strip.width / 2;
    int middle = strip.y + strip.height / 2;
    int group = overlay_begin_group(layer);
    overlay_panel(layer, strip);
    for (int yaw = 0; yaw < 360; yaw += STEP) {
        double aside = angle_wrap(yaw - camera->yaw);
        int x = centre + compass_offset(aside);
        int length = yaw % 45 == 0 ? 5 : 1;
        text_style style = {.colour = yaw == NORTH ? shown->theme->accent : COLOUR_BRIGHT,
                            .align = ALIGN_CENTRE};
        if (fabs(aside) < COMPASS_HALF_ARC && yaw % 90 == 0) {
            overlay_text(layer, x + 1, middle, style, POINTS[yaw / 90]);
        } else if (fabs(aside) < COMPASS_HALF_ARC) {
            overlay_fill(layer, (box){x, middle - length / 2, 1, length}, COLOUR_TEXT);
        }
    }
    overlay_fill(layer, (box){centre, strip.y - 2, 1, 3}, shown->theme->accent);
    if (objective->exists && shown->chosen->values[SETTING_TASKS]) {
        double aside =
            angle_wrap(vec_yaw(tc_vec3_minus(objective->place, camera->position)) - camera->yaw);
        int x = centre + compass_offset(tc_clamp(aside, -COMPASS_HALF_ARC, COMPASS_HALF_ARC));
        overlay_fill(layer, (box){x - 2, strip.y + strip.height - 1, 5, 3}, COLOUR_GOOD);
    }
    overlay_end_group(layer, group);
}

static double square_of(double length) {
    return length * length;
}

static bool is_within(double x, double y, double radius) {
    return square_of(x) + square_of(y) < square_of(radius);
}

/* Whether a pixel is on a ring round the middle, one pixel wide. */
static bool is_on_ring(int x, int y, double radius) {
    return is_within(x, y, radius + 0.5) && !is_within(x, y, radius - 0.5);
}

/* A dial's places count from its middle, right and down. */
static void dial_plot(uint32_t *dial, int x, int y, uint32_t colour) {
    uint32_t ink = is_within(x, y, DIAL_RADIUS - 1.5)   ? colour
                   : is_within(x, y, DIAL_RADIUS - 0.5) ? COLOUR_FAINT
                                                        : COLOUR_INK;
    if (is_within(x, y, DIAL_RADIUS + 0.5)) {
        dial[(y + DIAL_RADIUS) * DIAL_SIDE + x + DIAL_RADIUS] = ink | OPAQUE;
    }
}

static void dial_fill(uint32_t *dial, box area, uint32_t colour) {
    for (int i = 0; i < area.width * area.height; i++) {
        dial_plot(dial, area.x + i % area.width, area.y + i / area.width, colour);
    }
}

/* Whether a pixel is on the sign for the craft, or within a margin of it. */
static bool is_on_craft(int x, int y, tc_vec3 right, double margin) {
    static const double WING = 14, FIN = 7, BODY = 2.6;
    double along = fabs(x * right.x + y * right.y);
    double above = x * right.y - y * right.x;
    return (along - WING <= margin && fabs(above) - 1 <= margin) ||
           is_within(x, y, BODY + margin) ||
           (along - 0.7 <= margin && fabs(above - FIN / 2) - FIN / 2 <= margin);
}

/* The horizon keeps level and the craft turns, which reads the same in any view and at any tilt. */
static void paint_attitude(uint32_t *dial, const hud *shown) {
    static const double PIXELS_A_DEGREE = 0.3;
    const struct flight_status *flight = &shown->status->flight;
    int horizon = (int)lround(flight->nose * PIXELS_A_DEGREE);
    tc_vec3 right = vec_of_yaw(flight->bank);
    for (int y = -DIAL_RADIUS; y <= DIAL_RADIUS; y++) {
        uint32_t behind = y == horizon ? COLOUR_TEXT : y < horizon ? DIAL_SKY : DIAL_LAND;
        for (int x = -DIAL_RADIUS; x <= DIAL_RADIUS; x++) {
            dial_plot(dial, x, y,
                      !is_on_craft(x, y, right, 1)  ? behind
                      : is_on_craft(x, y, right, 0) ? shown->theme->accent
                                                    : COLOUR_INK);
        }
    }
}

/* Ahead is up. What is out of range is left out, or else kept to the rim. */
static void plot_blip(uint32_t *dial, const hud *shown, tc_vec3 place, int size, uint32_t colour,
                      bool is_kept) {
    enum { RIM = DIAL_RADIUS - 3 };
    tc_vec3 ahead = vec_of_yaw(shown->status->yaw);
    tc_vec3 way = tc_vec3_scaled(tc_vec3_flat(tc_vec3_minus(place, shown->status->eye)),
                                 RIM / shown->theme->shows.radar_range);
    if (is_kept || tc_vec3_length(way) <= RIM) {
        way = tc_vec3_limited(way, RIM);
        dial_fill(dial,
                  (box){(int)lround(tc_vec3_dot(way, tc_vec3_right(ahead))) - size / 2,
                        (int)lround(-tc_vec3_dot(way, ahead)) - size / 2, size, size},
                  colour);
    }
}

static void paint_radar(uint32_t *dial, const hud *shown) {
    static const struct {
        int size;
        uint32_t colour;
    } BLIPS[] = {[BLIP_SUPPLY] = {2, COLOUR_BOOST},
                 [BLIP_ENEMY] = {3, COLOUR_DANGER},
                 [BLIP_MISSILE] = {2, COLOUR_BRIGHT}};
    for (int y = -DIAL_RADIUS; y <= DIAL_RADIUS; y++) {
        for (int x = -DIAL_RADIUS; x <= DIAL_RADIUS; x++) {
            bool is_ruled = -y == abs(x) || is_on_ring(x, y, RADAR_RING);
            dial_plot(dial, x, y, is_ruled ? DIAL_RULING : DIAL_GLASS);
        }
    }
    dial_fill(dial, (box){0, -1, 1, 2}, shown->theme->accent);
    dial_fill(dial, (box){-1, 1, 3, 1}, shown->theme->accent);
    if (shown->status->objective.exists) {
        plot_blip(dial, shown, shown->status->objective.place, 4, COLOUR_GOOD, true);
    }
    struct blip blip;
    for (int cursor = 0; game_next_blip(shown->played, &cursor, &blip);) {
        plot_blip(dial, shown, blip.position, BLIPS[blip.type].size, BLIPS[blip.type].colour,
                  blip.type == BLIP_MISSILE);
    }
}

/* A ball in a bowl, seen from above with ahead up: it rolls the way that cargo will. */
static void paint_clinometer(uint32_t *dial, const hud *shown) {
    static const double PIXELS_A_DEGREE = 1, BALL = 3.6, STEEP = 8;
    tc_vec3 ahead = vec_of_yaw(shown->status->yaw);
    tc_vec3 way = tc_vec3_limited(tc_vec3_scaled(shown->status->downhill, PIXELS_A_DEGREE),
                                  DIAL_RADIUS - BALL - 1);
    tc_vec2 ball = {tc_vec3_dot(way, tc_vec3_right(ahead)), -tc_vec3_dot(way, ahead)};
    uint32_t colour = tc_vec3_length(way) > STEEP ? COLOUR_DANGER : shown->theme->accent;
    for (int y = -DIAL_RADIUS; y <= DIAL_RADIUS; y++) {
        for (int x = -DIAL_RADIUS; x <= DIAL_RADIUS; x++) {
            bool is_ruled = x == 0 || y == 0 || is_on_ring(x, y, STEEP);
            uint32_t bowl = is_ruled ? DIAL_RULING : DIAL_GLASS;
            dial_plot(dial, x, y, is_within(x - ball.x, y - ball.y, BALL) ? colour : bowl);
        }
    }
}

static void draw_dial(overlay *layer, const hud *shown, int left, int top,
                      void paint(uint32_t *dial, const hud *shown)) {
    tc_picture dial = overlay_canvas(layer, DIAL_SIDE, DIAL_SIDE);
    if (dial.pixels) {
        paint(dial.pixels, shown);
        overlay_picture(layer, &dial, left, top, 1);
    }
}

static void draw_panel(overlay *layer, const hud *shown) {
    const displays *shows = &shown->theme->shows;
    const struct flight_status *flight = &shown->status->flight;
    int centre = layer->width / 2;
    int dial_top = layer->height - DIAL_BOTTOM - DIAL_SIDE;
    bool has_both = shows->has_attitude && shows->radar_range > 0;
    int left = centre - (has_both ? DIAL_SIDE + DIAL_GAP : DIAL_RADIUS);
    int group = overlay_begin_group(layer);
    if (shows->has_attitude) {
        draw_dial(layer, shown, left, dial_top, paint_attitude);
    }
    if (shows->radar_range > 0) {
        draw_dial(layer, shown, has_both ? centre + DIAL_GAP : left, dial_top, paint_radar);
    }
    if (flight->can_boost) {
        int top = dial_top - DIAL_GAP - BOOST_HEIGHT;
        overlay_gauge(layer, (box){centre - DIAL_SIDE, top, 2 * DIAL_SIDE + 2, BOOST_HEIGHT},
                      flight->boost, flight->is_boosting ? COLOUR_BRIGHT : COLOUR_BOOST,
                      COLOUR_UNLIT);
    }
    overlay_end_group(layer, group);
}

static void draw_warning(overlay *layer, const hud *shown) {
    static const char *const WORDS[] = {
        [THREAT_AIMING] = "LOCKED ON", [THREAT_FIRED] = "MISSILE", [THREAT_NEAR] = "ROLL!"};
    enum { PADDING = 10, HEIGHT = 22, UNDER_LESSON = 16 };
    enum threat threat = shown->status->flight.threat;
    bool is_lit = threat == THREAT_NEAR && (shown->chosen->values[SETTING_FLASHES] == 0 ||
                                            shown->status->tally.ticks / BLINK_TICKS % 2);
    uint32_t colour = threat == THREAT_AIMING ? shown->theme->accent : COLOUR_DANGER;
    int width = 2 * (font_width(layer->face, WORDS[threat]) + PADDING);
    box area = {(layer->width - width) / 2, layer->height / 5 + UNDER_LESSON, width, HEIGHT};
    int group = overlay_begin_group(layer);
    if (is_lit) {
        overlay_slant(layer, area, colour);
    } else {
        overlay_panel(layer, area);
    }
    overlay_text(layer, layer->width / 2, area.y + HEIGHT / 2,
                 (text_style){.colour = is_lit ? COLOUR_INK : colour,
                              .size = 2,
                              .align = ALIGN_CENTRE,
                              .ground = is_lit ? colour : 0},
                 WORDS[threat]);
    overlay_end_group(layer, group);
}

void instruments_draw(overlay *layer, const hud *shown) {
    const struct flight_status *flight = &shown->status->flight;
    if (shown->status->phase != PHASE_PLAYING) {
        return;
    }
    if (shown->theme->shows.has_compass) {
        draw_compass(layer, shown);
    }
    if (flight->aboard) {
        draw_panel(layer, shown);
    } else if (shown->status->heels) {
        draw_dial(layer, shown, layer->width - MARGIN - DIAL_SIDE,
                  COMPASS_TOP + COMPASS_HEIGHT + 2 * DIAL_GAP, paint_clinometer);
    }
    if (flight->threat != THREAT_NONE) {
        draw_warning(layer, shown);
    }
}
