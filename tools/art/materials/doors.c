/* Doors. A locked one wears the colour and the emblem of its key, so that it can be told from
 * another without telling colours apart. */
#include "materials/materials.h"

static struct relief hatch(uint32_t colour) {
    struct relief door = relief_create(64, 64, SOOT);
    DRAW(door, box(1, 0, 62, 64), .colour = STEEL_LIGHT, .rise = 2, .bevel = 2);
    DRAW(door, rounded(box(8, 6, 48, 42), 7), .colour = colour, .rise = -2, .bevel = 2);
    for (int i = 0; i < 4; i++) {
        fit_rivet(door, 4.5F, 7 + 13 * (float)i);
        fit_rivet(door, 59.5F, 7 + 13 * (float)i);
    }
    DRAW(door, box(1, 52, 62, 12), .rise = 1.5F, .bevel = 1);
    fit_stripes(door, box(2, 54, 60, 9));
    weather_chip(door, STEEL, 0.8F);
    weather_streak(door, RUST, 0.6F);
    weather_mottle(door, 0.4F, 21);
    return door;
}

static struct relief plain_door(void) {
    struct relief door = hatch(ORANGE);
    DRAW(door, stroke(21, 27, 43, 27, 1.5F), .colour = STEEL, .rise = 2, .bevel = 1.5F);
    DRAW(door, stroke(32, 16, 32, 38, 1.5F), .colour = STEEL, .rise = 2, .bevel = 1.5F);
    DRAW(door, disc(32, 27, 14), .colour = STEEL_LIGHT, .rise = 4, .bevel = 2, .ring = 4,
         .dome = true);
    DRAW(door, disc(32, 27, 4), .colour = STEEL_DARK, .rise = 2, .bevel = 2);
    return door;
}

static struct relief locked_door(struct shape emblem, uint32_t colour) {
    struct relief door = hatch(STEEL_DARK);
    fit_lamp(door, emblem, colour);
    fit_lamp(door, box(12, 14, 2, 26), colour);
    fit_lamp(door, box(50, 14, 2, 26), colour);
    return door;
}

/* For a door that only a switch opens. */
static struct relief shutter(void) {
    struct relief door = relief_create(64, 64, SOOT);
    for (int slat = 0; slat < 7; slat++) {
        DRAW(door, band(8 * (float)slat, 7), .colour = STEEL, .rise = 2, .bevel = 3, .dome = true);
    }
    DRAW(door, band(55, 9), .rise = 3, .bevel = 1);
    fit_stripes(door, band(55, 9));
    weather_streak(door, RUST, 0.5F);
    weather_mottle(door, 0.6F, 22);
    return door;
}

static struct relief sun_door(void) {
    struct relief door = relief_create(64, 64, LAPIS_DARK);
    DRAW(door, box(0, 0, 64, 64), .colour = BRASS, .rise = 3, .bevel = 2, .ring = 6);
    for (int ray = 0; ray < 12; ray++) {
        float angle = GLM_PIf * (float)ray / 6;
        float reach = ray % 2 ? 18 : 23;
        DRAW(door, stroke(32, 32, 32 + reach * cosf(angle), 32 + reach * sinf(angle), 1.2F),
             .colour = BRASS, .rise = 1, .bevel = 1);
    }
    DRAW(door, disc(32, 32, 11), .colour = BRASS, .rise = 3, .bevel = 6, .dome = true);
    weather_mottle(door, 0.5F, 23);
    return door;
}

void make_doors(void) {
    material_save("door", plain_door());
    material_save("door_yellow", locked_door(disc(32, 27, 10), AMBER_LIGHT));
    material_save("door_blue", locked_door(diamond(32, 27, 12), BLUE_LIGHT));
    material_save("shutter", shutter());
    material_save("door_sun", sun_door());
}
