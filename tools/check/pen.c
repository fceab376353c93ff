#include "check/pen.h"

#include <math.h>
#include <stdio.h>

enum { DIGIT_BARS = 7, ARC_STEPS = 32 };

#define LONGEST_DAB 16.0 /* pixels: a long line is drawn in parts, each within a small box */

uint32_t pen_mix(uint32_t colour, uint32_t other, double share) {
    uint32_t mixed = PEN_OPAQUE;
    share = fmin(fmax(share, 0), 1);
    for (int shift = 0; shift < 24; shift += 8) {
        double channel = (colour >> shift & 0xFF) * (1 - share) + (other >> shift & 0xFF) * share;
        mixed |= (uint32_t)(channel + 0.5) << shift;
    }
    return mixed;
}

static struct spot between(struct spot from, struct spot to, double share) {
    return (struct spot){from.x + (to.x - from.x) * share, from.y + (to.y - from.y) * share};
}

static double distance_to(struct spot from, struct spot to, double x, double y) {
    double dx = to.x - from.x;
    double dy = to.y - from.y;
    double along = ((x - from.x) * dx + (y - from.y) * dy) / fmax(dx * dx + dy * dy, 1e-9);
    struct spot nearest = between(from, to, fmin(fmax(along, 0), 1));
    return hypot(x - nearest.x, y - nearest.y);
}

static void dab(tc_picture *picture, struct spot from, struct spot to, double radius,
                uint32_t colour) {
    int left = (int)fmax(fmin(from.x, to.x) - radius - 1, 0);
    int top = (int)fmax(fmin(from.y, to.y) - radius - 1, 0);
    int right = (int)fmin(fmax(from.x, to.x) + radius + 2, picture->width);
    int bottom = (int)fmin(fmax(from.y, to.y) + radius + 2, picture->height);
    for (int y = top; y < bottom; y++) {
        for (int x = left; x < right; x++) {
            uint32_t *pixel = &picture->pixels[y * picture->width + x];
            double cover = radius + 0.5 - distance_to(from, to, x + 0.5, y + 0.5);
            if (cover > 0) {
                *pixel = pen_mix(*pixel, colour, cover);
            }
        }
    }
}

void pen_stroke(tc_picture *picture, struct spot from, struct spot to, double radius,
                uint32_t colour) {
    int dabs = 1 + (int)(hypot(to.x - from.x, to.y - from.y) / LONGEST_DAB);
    for (int i = 0; i < dabs; i++) {
        dab(picture, between(from, to, (double)i / dabs), between(from, to, (i + 1.0) / dabs),
            radius, colour);
    }
}

static struct spot round_ring(struct spot middle, double radius, int step) {
    double angle = 2 * acos(-1) * step / ARC_STEPS;
    return (struct spot){middle.x + radius * cos(angle), middle.y + radius * sin(angle)};
}

void pen_ring(tc_picture *picture, struct spot middle, double radius, double half_width,
              uint32_t colour) {
    for (int i = 0; i < ARC_STEPS; i++) {
        dab(picture, round_ring(middle, radius, i), round_ring(middle, radius, i + 1), half_width,
            colour);
    }
}

/* As on a seven-segment display, one `unit` wide and two high. */
static void draw_digit(tc_picture *picture, struct spot corner, int digit, double unit,
                       uint32_t colour) {
    static const uint8_t lit[] = {0x3F, 0x06, 0x5B, 0x4F, 0x66, 0x6D, 0x7D, 0x07, 0x7F, 0x6F};
    static const uint8_t bars[DIGIT_BARS][4] = {{0, 0, 1, 0}, {1, 0, 1, 1}, {1, 1, 1, 2},
                                                {0, 2, 1, 2}, {0, 1, 0, 2}, {0, 0, 0, 1},
                                                {0, 1, 1, 1}};
    for (int i = 0; i < DIGIT_BARS; i++) {
        if (lit[digit] >> i & 1) {
            dab(picture, (struct spot){corner.x + bars[i][0] * unit, corner.y + bars[i][1] * unit},
                (struct spot){corner.x + bars[i][2] * unit, corner.y + bars[i][3] * unit}, unit / 5,
                colour);
        }
    }
}

void pen_number(tc_picture *picture, struct spot middle, int number, double height,
                uint32_t colour) {
    const double pitch = 1.7; /* digit widths */
    char digits[16];
    int count = snprintf(digits, sizeof digits, "%u", (unsigned)number);
    double unit = height / 2;
    for (int i = 0; i < count; i++) {
        struct spot corner = {middle.x + ((i - (count - 1) / 2.0) * pitch - 0.5) * unit,
                              middle.y - unit};
        draw_digit(picture, corner, digits[i] - '0', unit, colour);
    }
}
