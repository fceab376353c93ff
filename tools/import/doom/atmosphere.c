#include "import/doom/atmosphere.h"

#include <math.h>
#include <stdio.h>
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
static void add_band(cJSON *sky, const char *key, const tc_picture *picture, int quarter) {
    int count = picture->width * picture->height / 4;
    uint64_t sums[3] = {0};
    for (int i = quarter * count; i < (quarter + 1) * count; i++) {
        for (int channel = 0; channel < 3; channel++) {
            sums[channel] += (picture->pixels[i] >> (16 - 8 * channel)) & UINT8_MAX;
        }
    }
    char text[sizeof "#rrggbb"];
    snprintf(text, sizeof text, "#%02x%02x%02x", (uint8_t)(sums[0] / count),
             (uint8_t)(sums[1] / count), (uint8_t)(sums[2] / count));
    cJSON_AddStringToObject(sky, key, text);
}

static void add_sky(struct conversion *conversion) {
    struct wad_name name = sky_texture(conversion->map.name);
    tc_picture picture = graphics_texture(&conversion->art.graphics, name);
    if (picture.pixels && picture.height >= 4) {
        cJSON *sky = cJSON_AddObjectToObject(conversion->document, "sky");
        add_band(sky, "zenith", &picture, 0);
        add_band(sky, "horizon", &picture, 2);
        add_band(sky, "ground", &picture, 3);
    }
    free(picture.pixels);
}

/* Doom has no fog, so the view reaches beyond the level's furthest corner. */
static double view_distance(const struct graph *graph) {
    double furthest = 0;
    for (int i = 0; i < arrlen(graph->vertices); i++) {
        furthest = fmax(furthest, doom_distance(graph->vertices[0], graph->vertices[i]));
    }
    return fmin(MAX_VIEW, MIN_VIEW * (1 + ceil(2 * furthest / MIN_VIEW)));
}

void doom_atmosphere_add(struct conversion *conversion) {
    add_sky(conversion);
    cJSON *lighting = cJSON_AddObjectToObject(conversion->document, "lighting");
    cJSON_AddNumberToObject(lighting, "dimming", conversion->dimming.amount);
    cJSON_AddNumberToObject(lighting, "dimming_distance", conversion->dimming.distance);
    cJSON_AddNumberToObject(lighting, "fog_start", 1);
    add_length(conversion->document, "view_distance", view_distance(&conversion->faces.graph));
}
