/* Rock, crystal, water and timber. These grow from cells and clouds, not from drawn shapes. */
#include "materials/nature.h"

static struct noise_cell wavy_cell(struct relief relief, int index, int across, int down) {
    int row = index / relief.width;
    float u = (float)(index % relief.width) / (float)relief.width;
    float v = (float)row / (float)relief.height;
    float sway = 0.06F * noise_clouds(u, v, 4, 4, across);
    return noise_cells(u + sway, v + sway, across, down, down);
}

struct relief stonework(struct stones stones) {
    struct relief rock = relief_create(128, 128, stones.colour);
    for (int i = 0; i < rock.width * rock.height; i++) {
        struct noise_cell cell = wavy_cell(rock, i, stones.across, stones.down);
        float lean = cell.x * cosf(40 * cell.chance) + cell.y * sinf(40 * cell.chance);
        float body = glm_smoothstep(0, 0.16F, cell.margin);
        vec3s face = glms_vec3_scale(rgb(stones.colour), 0.82F + 0.3F * cell.chance);
        rock.texels[i].height = body * (stones.rise * (0.5F + cell.chance) + stones.tilt * lean);
        rock.texels[i].colour = glms_vec3_lerp(rgb(stones.gap), face, fminf(0.4F + 3 * body, 1));
    }
    weather_mottle(rock, 1, stones.across);
    return rock;
}

struct relief bedded_rock(uint32_t dark, uint32_t pale) {
    enum { BEDS = 11 };
    struct relief rock = relief_create(128, 128, dark);
    for (int i = 0; i < rock.width * rock.height; i++) {
        int row = i / rock.width;
        float u = (float)(i % rock.width) / (float)rock.width;
        float v = (float)row / (float)rock.height;
        float depth =
            BEDS * v + 1.5F * noise_clouds(0, v, 1, 5, 46) + noise_clouds(u, v, 2, 4, 47) / 2;
        float chance = noise_white((int)depth % BEDS, 0, 48);
        float within = depth - floorf(depth);
        rock.texels[i].height =
            (1.5F + 2 * chance) * fminf(5 * within, 1.25F * (1 - within) + 0.3F);
        rock.texels[i].colour = glms_vec3_lerp(rgb(dark), rgb(pale), chance * chance);
    }
    for (int joint = 0; joint < 26; joint++) {
        weather_crack(rock, (int)(128 * noise_white(joint, 0, 50)), 5 * joint, 7 + joint % 4 * 4);
    }
    weather_mottle(rock, 0.8F, 49);
    return rock;
}

static struct relief shale(void) {
    return bedded_rock(0x5C5088, 0xA88CA8);
}

static struct relief mossy(struct relief rock, float amount) {
    weather_patch(rock, MOSS, amount, 41);
    return rock;
}

/* Dotted with glow-worms. */
static struct relief cave_roof(void) {
    struct relief roof = stonework((struct stones){4, 4, 0x4B406A, SHALE_DARK, 3, 6});
    for (int worm = 0; worm < 70; worm++) {
        struct shape dot = disc(128 * noise_white(worm, 0, 42), 128 * noise_white(worm, 1, 42),
                                worm % 5 ? 0.7F : 1.4F);
        DRAW(roof, dot, .colour = CYAN_LIGHT, .glow = 1);
    }
    return roof;
}

static struct relief crystal(void) {
    struct relief rock = stonework((struct stones){9, 3, 0x3FB4C8, CYAN_LIGHT, 2, 9});
    for (int i = 0; i < rock.width * rock.height; i++) {
        struct noise_cell cell = wavy_cell(rock, i, 9, 3);
        vec3s deep = glms_vec3_lerpc(rgb(CYAN_LIGHT), rgb(LAPIS), 0.45F + cell.y);
        rock.texels[i].colour = cell.margin < 0.03F ? rgb(0xC4FAF6) : deep;
    }
    return rock;
}

struct relief ripples(int frame, uint32_t deep, uint32_t bright) {
    struct relief water = relief_create(128, 128, deep);
    float turn = 2 * GLM_PIf * (float)frame / WATER_FRAMES;
    for (int i = 0; i < water.width * water.height; i++) {
        int row = i / water.width;
        float u = (float)(i % water.width) / (float)water.width;
        float v = (float)row / (float)water.height;
        float wave_u = u + 0.016F * sinf(turn + 6 * GLM_PIf * v);
        float wave_v = v + 0.016F * cosf(turn + 4 * GLM_PIf * u);
        float margin = noise_cells(wave_u, wave_v, 5, 6, 43).margin;
        float shine = 0.55F * (1 - glm_smoothstep(0, 0.07F, margin)) + 0.4F * (0.5F - margin);
        shine *= 2 * noise_clouds(u, v, 2, 2, 44);
        water.texels[i].colour = glms_vec3_lerp(rgb(deep), rgb(bright), roundf(5 * shine) / 5);
    }
    return water;
}

static struct relief water(int frame) {
    return ripples(frame, 0x1F6C88, 0x8CE4E4);
}

static struct relief brine(int frame) {
    return ripples(frame, 0xB02C5C, 0xFFB070);
}

static struct relief planks(void) {
    struct relief deck = relief_create(64, 64, SOOT);
    fit_blocks(deck, box(0, 0, 64, 64), 1, 4, TIMBER);
    for (int i = 0; i < deck.width * deck.height; i++) {
        int row = i / deck.width;
        float grain = noise_clouds((float)(i % deck.width) / 64, (float)row / 64, 2, 24, 45);
        deck.texels[i].colour = glms_vec3_scale(deck.texels[i].colour, 0.7F + 0.6F * grain);
    }
    for (int nail = 0; nail < 8; nail++) {
        int row = nail / 2;
        fit_rivet(deck, (row % 2 ? 32.0F : 0) + (nail % 2 ? 4.0F : -5), 7.5F + 16 * (float)row);
    }
    return deck;
}

void make_natural_materials(void) {
    material_save("shale", shale());
    material_save("shale_mossy", mossy(shale(), 0.6F));
    material_save("gravel", stonework((struct stones){13, 13, 0x7C8CA4, SHALE_DARK, 1, 0.8F}));
    material_save("moss", mossy(stonework((struct stones){13, 13, 0x4F9C8C, TEAL_DARK, 1, 1}), 1));
    material_save("cave_roof", cave_roof());
    material_save("crystal", crystal());
    material_save("planks", planks());
    material_save_frames("water", WATER_FRAMES, water);
    material_save_frames("brine", WATER_FRAMES, brine);
}
