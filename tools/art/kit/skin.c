#include "kit/skin.h"

#include <assert.h>

enum { MAX_PICTURES = 1024 };

const float PANEL_EDGES[PANEL_SIZES + 1] = {0, 4, 12, 24, 40, 64};

static const float LARGEST_PANELLED = 38; /* texels */
static const float CORNER_PULL = 0.24F;   /* of a face's width */
static const float COLOUR_STEPS = 36;     /* few enough for small files */

/* Upright faces of a model get little more than half the light, so dull colours are raised. */
static const float MOST_GAIN = 1.25F;

struct bounds {
    vec2s low, size;
};

static struct bounds bounds_of(const vec2s *corners, int count) {
    vec2s low = corners[0];
    vec2s high = corners[0];
    for (int i = 1; i < count; i++) {
        low = glms_vec2_minv(low, corners[i]);
        high = glms_vec2_maxv(high, corners[i]);
    }
    return (struct bounds){low, glms_vec2_sub(high, low)};
}

/* The pixels of the picture that a face covers, along one axis. */
struct stretch {
    float start, length;
};

static struct stretch nearest_panel(float size) {
    struct stretch panel = {0, PANEL_EDGES[1]};
    for (int i = 1; i < PANEL_SIZES; i++) {
        float length = PANEL_EDGES[i + 1] - PANEL_EDGES[i];
        if (size > (panel.length + length) / 2) {
            panel = (struct stretch){PANEL_EDGES[i], length};
        }
    }
    return panel;
}

static struct stretch stretch_of(const struct skin *skin, float low, float size) {
    float side = (float)skin->side;
    if (skin->lay != LAY_TILED) {
        return skin->lay == LAY_FITTED ? (struct stretch){0, side} : nearest_panel(size);
    }
    if (skin->course == 0) {
        return (struct stretch){roundf(low - side * floorf(low / side)), fmaxf(roundf(size), 1)};
    }
    float courses = roundf(size / (float)skin->course);
    return (struct stretch){0, courses > 0 ? courses * (float)skin->course : ceilf(size)};
}

/* A face that is nearly a rectangle is taken for one, so that a picture's border follows it. */
static float pulled_to_corner(float share) {
    return fabsf(share - roundf(share)) < CORNER_PULL ? roundf(share) : share;
}

const struct skin *skin_lay(const struct skin *skin, vec2s *corners, int count) {
    struct bounds bounds = bounds_of(corners, count);
    if (skin->large && glms_vec2_max(bounds.size) > LARGEST_PANELLED) {
        skin = skin->large;
    }
    for (int axis = 0; axis < 2; axis++) {
        struct stretch stretch = stretch_of(skin, bounds.low.raw[axis], bounds.size.raw[axis]);
        for (int i = 0; i < count; i++) {
            float share = (corners[i].raw[axis] - bounds.low.raw[axis]) / bounds.size.raw[axis];
            share = count <= 4 && skin->lay != LAY_TILED ? pulled_to_corner(share) : share;
            corners[i].raw[axis] =
                roundf(stretch.start + share * stretch.length) / (float)skin->side;
        }
    }
    return skin;
}

static struct image draw_picture(const struct skin *skin, uint32_t colour) {
    struct relief relief = relief_create(skin->side, skin->side, colour);
    skin->draw(relief, colour);
    struct image image = relief_light(relief);
    float gain = skin->glows ? 1 : fminf(MOST_GAIN, 1.03F / glms_vec3_max(rgb(colour)));
    for (int i = 0; i < 3 * skin->side * skin->side; i++) {
        float *channel = &image.pixels[i / 3].colour.raw[i % 3];
        *channel = roundf(*channel * gain * COLOUR_STEPS) / COLOUR_STEPS;
    }
    return image;
}

struct image skin_picture(const struct skin *skin, uint32_t colour) {
    static struct drawn {
        const struct skin *skin;
        uint32_t colour;
        struct image image;
    } drawn[MAX_PICTURES];
    struct drawn *entry = drawn;
    while (entry->skin && (entry->skin != skin || entry->colour != colour)) {
        entry++;
        assert(entry < drawn + MAX_PICTURES);
    }
    if (!entry->skin) {
        *entry = (struct drawn){skin, colour, draw_picture(skin, colour)};
    }
    return entry->image;
}
