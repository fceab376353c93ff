#include "import/doom/atmosphere.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include <stb_ds.h>

#include "import/doom/units.h"

enum { MIN_VIEW = 1024, MAX_VIEW = 65536 }; /* map units */

static struct wad_name sky_texture(struct wad_name level) {
    enum { FIRST_CITY_MAP = 12, FIRST_HELL_MAP = 21 };
    struct wad_name name = wad_name_of("SKY1");
    if (level.text[0] == 'E' && level.text[1] >= '1' && level.text[1] <= '4') {
        name.text[3] = level.text[1];
    } else if (strncmp(level.text, "MAP", 3) == 0) {
        long number = strtol(level.text + 3, NULL, 10);
        name.text[3] = (char)('1' + (number >= FIRST_CITY_MAP) + (number >= FIRST_HELL_MAP));
    }
    return name;
}

/* The mean colour of one quarter of the rows, counted from the top. */
static uint32_t band_colour(const tc_picture *picture, int quarter) {
    int count = picture->width * picture->height / 4;
    uint64_t sums[3] = {0};
    for (int i = quarter * count; i < (quarter + 1) * count; i++) {
        for (int channel = 0; channel < 3; channel++) {
            sums[channel] += (picture->pixels[i] >> (16 - 8 * channel)) & UINT8_MAX;
        }
    }
    uint32_t colour = UINT8_MAX;
    for (int channel = 0; channel < 3; channel++) {
        colour = colour << 8 | (uint8_t)(sums[channel] / count);
    }
    return colour;
}

static void add_sky(struct conversion *conversion) {
    struct wad_name name = sky_texture(conversion->map.name);
    tc_picture picture = graphics_texture(&conversion->art.graphics, name);
    if (picture.pixels && picture.height >= 4) {
        conversion->native->sky = (tc_map_sky){.zenith = band_colour(&picture, 0),
                                               .horizon = band_colour(&picture, 2),
                                               .ground = band_colour(&picture, 3)};
    }
    free(picture.pixels);
}

/* Doom has no fog, so the view reaches beyond the level's furthest corner. */
static double view_distance(const tc_graph *graph) {
    double furthest = 0;
    for (int i = 0; i < graph->vertex_count; i++) {
        furthest = fmax(furthest, doom_distance(graph->vertices[0], graph->vertices[i]));
    }
    return fmin(MAX_VIEW, MIN_VIEW * (1 + ceil(2 * furthest / MIN_VIEW)));
}

void doom_atmosphere_add(struct conversion *conversion) {
    add_sky(conversion);
    conversion->native->lighting =
        (tc_map_lighting){.dimming = tc_given(conversion->dimming.amount),
                          .dimming_distance = conversion->dimming.distance,
                          .fog_start = tc_given(1)};
    conversion->native->view_distance = units_length(view_distance(conversion->faces.graph));
}
