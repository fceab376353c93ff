#include "import/doom/native/lighting.h"

#include <math.h>

#include <stb_ds.h>

enum { GRADES = 16, LIGHT_PER_GRADE = 16, AMOUNT_STEPS = 20, DEPTH_COUNT = 8 };

/* In units: the depths at which most of a view's pixels lie. */
static const double depths[DEPTH_COUNT] = {0.75, 1, 1.5, 2, 2.5, 3.5, 5, 8};

static int grade_of(int doom_light) {
    return (int)fmin(fmax(doom_light, 0) / LIGHT_PER_GRADE, GRADES - 1);
}

/* Doom has 32 shades, of which 0 is the brightest. At d map units it takes the shade
 * 4 * (15 - grade) - 1280 / d. */
static double doom_brightness(int grade, double depth) {
    enum { SHADES = 32, NEAREST_GAIN = 23 };
    double shade = 4 * (GRADES - 1 - grade) - fmin(1280 / (64 * depth), NEAREST_GAIN);
    return 1 - fmin(fmax(shade, 0), SHADES - 1) / SHADES;
}

static double share_left(struct dimming dimming, double depth) {
    return 1 - dimming.amount * depth / (depth + dimming.distance);
}

static double best_light(struct dimming dimming, int grade) {
    double products = 0;
    double squares = 0;
    for (int i = 0; i < DEPTH_COUNT; i++) {
        double share = share_left(dimming, depths[i]);
        products += share * doom_brightness(grade, depths[i]);
        squares += share * share;
    }
    return fmin(products / squares, 1);
}

static double misfit(struct dimming dimming, const double weights[GRADES]) {
    double sum = 0;
    for (int grade = 0; grade < GRADES; grade++) {
        double light = best_light(dimming, grade);
        for (int i = 0; i < DEPTH_COUNT; i++) {
            double gap = light * share_left(dimming, depths[i]) - doom_brightness(grade, depths[i]);
            sum += weights[grade] * gap * gap;
        }
    }
    return sum;
}

/* A grade counts by the length of the lines that face it. */
static void weigh_grades(const struct doom_map *map, double weights[GRADES]) {
    for (int i = 0; i < arrlen(map->lines); i++) {
        const struct doom_line *line = &map->lines[i];
        int light = map->sectors[doom_line_sector(map, line, FRONT)].light;
        weights[grade_of(light)] += doom_distance(line->ends[0], line->ends[1]);
    }
}

struct dimming lighting_fit(const struct doom_map *map) {
    static const double distances[] = {1, 1.5, 2, 3, 4, 6, 8};
    double weights[GRADES] = {0};
    weigh_grades(map, weights);
    struct dimming best = {0, distances[0]};
    for (int step = 1; step < AMOUNT_STEPS; step++) {
        for (size_t i = 0; i < sizeof distances / sizeof *distances; i++) {
            struct dimming tried = {(double)step / AMOUNT_STEPS, distances[i]};
            best = misfit(tried, weights) < misfit(best, weights) ? tried : best;
        }
    }
    return best;
}

double lighting_of_sector(struct dimming dimming, int doom_light) {
    return round(best_light(dimming, grade_of(doom_light)) * 100) / 100;
}
