/* The flight up the coast: its sunset, and the paint of the pad where it ends. */
#include "kit/painting.h"
#include "materials/low_sun.h"
#include "materials/materials.h"

static const char FOLDER[] = "textures/approach";

static vec4s sunset(float u, float v) {
    return low_sun_sky((struct low_sun){.elevation = 8, .strength = 1, .seed = 120}, u, v);
}

/* One picture covers the whole pad. */
static struct relief pad_paint(void) {
    enum { SIDE = 256, MIDDLE = SIDE / 2, PLATE = 32 };
    struct relief pad = relief_create(SIDE, SIDE, STEEL_DARK);
    for (int y = 0; y < SIDE; y += PLATE) {
        for (int x = 0; x < SIDE; x += PLATE) {
            DRAW(pad, box((float)x, (float)y, PLATE - 1, PLATE - 1), .colour = STEEL, .rise = 1,
                 .bevel = 1);
        }
    }
    DRAW(pad, disc(MIDDLE, MIDDLE, 100), .colour = YELLOW, .ring = 10);
    DRAW(pad, box(MIDDLE - 44, MIDDLE - 48, 88, 20), .colour = CHALK);
    DRAW(pad, box(MIDDLE - 10, MIDDLE - 48, 20, 104), .colour = CHALK);
    weather_mottle(pad, 0.5F, 124);
    return pad;
}

void make_approach(void) {
    painting_save(FOLDER, "sunset", 2048, 228, sunset);
    image_save(relief_light(pad_paint()), FOLDER, "pad");
}
