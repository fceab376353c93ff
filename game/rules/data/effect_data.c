#include "rules/data/effect_data.h"

enum { MAX_RADIUS = 256, MAX_BRIGHTNESS = 16, WIDEST_CONE = 179, RGB = 0xffffff };

#define GLEAM_KEYS "colour", "radius", "brightness"
/* In the order of enum particle_type. */
#define PARTICLE_NAMES "exhaust", "sparks", "debris", "smoke", "spray", "fire"
#define EMBERS .colours = {0xffffff, 0xffe060, 0xff8020, 0xc02010}, .colour_count = 4

static const struct particle_style usual_styles[PARTICLE_TYPE_COUNT] = {
    [PARTICLE_EXHAUST] = {.seconds = 0.6,
                          .scatter = 0.5,
                          .gravity = 1.5,
                          .size = 0.07,
                          .growth = 1,
                          .opacity = 1,
                          .is_soft = true,
                          .adds = true,
                          EMBERS},
    [PARTICLE_SPARK] = {.seconds = 0.4,
                        .scatter = 2.2,
                        .gravity = 6,
                        .size = 0.012,
                        .opacity = 1,
                        .adds = true,
                        EMBERS},
    [PARTICLE_DEBRIS] =
        {.seconds = 1.1, .scatter = 1.5, .gravity = 7, .size = 0.022, .opacity = 1, .is_lit = true},
    [PARTICLE_SMOKE] = {.seconds = 1.6,
                        .scatter = 0.4,
                        .gravity = -0.6,
                        .size = 0.13,
                        .growth = 2,
                        .drag = 0.03,
                        .opacity = 0.55,
                        .is_soft = true,
                        .is_lit = true,
                        .colours = {0x606060, 0xa0a0a0},
                        .colour_count = 2},
    [PARTICLE_SPRAY] = {.seconds = 0.9,
                        .scatter = 1,
                        .gravity = 5,
                        .size = 0.045,
                        .growth = 0.5,
                        .opacity = 0.8,
                        .is_soft = true,
                        .is_lit = true,
                        .colours = {0xffffff, 0xb0c0f0},
                        .colour_count = 2},
    [PARTICLE_FLAME] = {.seconds = 0.5,
                        .scatter = 3,
                        .gravity = -1,
                        .size = 0.36,
                        .growth = 0.6,
                        .drag = 0.1,
                        .opacity = 1,
                        .is_soft = true,
                        .adds = true,
                        .colours = {0xffe0a0, 0xff9830, 0xe04810, 0x601808},
                        .colour_count = 4},
};

static struct gleam read_gleam(const tc_json *json, const char *const *keys, struct gleam gleam,
                               bool is_usual) {
    tc_json_type type = tc_json_type_of(json);
    if (type == TC_JSON_FALSE || (type == TC_JSON_NULL && !is_usual)) {
        return (struct gleam){0};
    }
    if (type == TC_JSON_TEXT) {
        gleam.colour = tc_json_colour(json, gleam.colour) & RGB;
    } else if (type != TC_JSON_TRUE && tc_json_object(json, keys)) {
        tc_json colour = tc_json_member(json, "colour");
        gleam.colour = tc_json_colour(&colour, gleam.colour) & RGB;
        gleam.radius = tc_json_get_number(json, "radius", 0, MAX_RADIUS, gleam.radius);
        gleam.brightness =
            tc_json_get_number(json, "brightness", 0, MAX_BRIGHTNESS, gleam.brightness);
    }
    return gleam;
}

struct gleam gleam_read(const tc_json *owner, const char *key, struct gleam usual, bool is_usual) {
    static const char *const keys[] = {GLEAM_KEYS, NULL};
    tc_json json = tc_json_member(owner, key);
    return read_gleam(&json, keys, usual, is_usual);
}

struct torch torch_read(const tc_json *player) {
    static const char *const keys[] = {GLEAM_KEYS, "cone", "on", NULL};
    static const struct gleam usual = {.colour = 0xfff0d8, .radius = 12, .brightness = 1};
    tc_json json = tc_json_member(player, "torch");
    struct torch torch = {read_gleam(&json, keys, usual, false), .cone = 50, .starts_on = true};
    if (tc_json_type_of(&json) == TC_JSON_OBJECT) {
        torch.cone = tc_json_get_number(&json, "cone", 1, WIDEST_CONE, torch.cone);
        torch.starts_on = tc_json_get_bool(&json, "on", torch.starts_on);
    }
    return torch;
}

struct streak_style streak_read(const tc_json *owner, const char *key) {
    tc_json json = tc_json_member(owner, key);
    return (struct streak_style){json.value != NULL, tc_json_colour(&json, 0) & RGB};
}

int trail_read(const tc_json *owner) {
    static const char *const names[] = {PARTICLE_NAMES, NULL};
    tc_json json = tc_json_member(owner, "trail");
    if (tc_json_type_of(&json) == TC_JSON_TEXT) {
        return tc_json_choice(&json, names, TC_NONE);
    }
    return tc_json_bool(&json, false) ? PARTICLE_SMOKE : TC_NONE;
}

static void read_parts(const tc_json *json, struct effects *effects) {
    tc_json list = tc_json_member(json, "parts");
    bool valid = tc_json_list(&list, MAX_WRECK_PARTS) > 0;
    for (tc_json item = tc_json_first(&list); valid && item.value; tc_json_next(&item)) {
        effects->parts[effects->part_count++] = tc_json_text(&item, "");
    }
}

static void read_colours(const tc_json *json, struct particle_style *style) {
    if (tc_json_type_of(json) == TC_JSON_TEXT) {
        style->colours[0] = tc_json_colour(json, 0) & RGB;
        style->colour_count = 1;
    } else if (tc_json_list(json, MAX_PARTICLE_COLOURS) > 0) {
        style->colour_count = 0;
        for (tc_json item = tc_json_first(json); item.value; tc_json_next(&item)) {
            style->colours[style->colour_count++] = tc_json_colour(&item, 0) & RGB;
        }
    }
}

static struct particle_style read_style(const tc_json *json, struct particle_style style) {
    static const char *const keys[] = {"seconds", "size", "growth", "scatter", "gravity", "opacity",
                                       "soft",    "adds", "lit",    "colours", NULL};
    tc_json colours = tc_json_member(json, "colours");
    tc_json_object(json, keys);
    style.seconds = tc_json_get_number(json, "seconds", 0.05, 60, style.seconds);
    style.size = tc_json_get_number(json, "size", 0, 16, style.size);
    style.growth = tc_json_get_number(json, "growth", -1, 16, style.growth);
    style.scatter = tc_json_get_number(json, "scatter", 0, MAX_SPEED, style.scatter);
    style.gravity = tc_json_get_number(json, "gravity", -MAX_SPEED, MAX_SPEED, style.gravity);
    style.opacity = tc_json_get_number(json, "opacity", 0, 1, style.opacity);
    style.is_soft = tc_json_get_bool(json, "soft", style.is_soft);
    style.adds = tc_json_get_bool(json, "adds", style.adds);
    style.is_lit = tc_json_get_bool(json, "lit", style.is_lit);
    read_colours(&colours, &style);
    return style;
}

struct effects effects_read(const tc_json *root) {
    static const char *const keys[] = {PARTICLE_NAMES,   "blast", "scorch",
                                       "scorch_seconds", "parts", NULL};
    static const struct gleam blast = {.colour = 0xffa050, .radius = 3, .brightness = 2};
    tc_json json = tc_json_member(root, "effects");
    tc_json_object(&json, keys);
    struct effects effects = {0};
    for (int type = 0; type < PARTICLE_TYPE_COUNT; type++) {
        tc_json style = tc_json_member(&json, keys[type]);
        effects.particles[type] = read_style(&style, usual_styles[type]);
    }
    effects.blast = gleam_read(&json, "blast", blast, true);
    effects.scorch = tc_json_get_text(&json, "scorch", USUAL_SCORCH);
    effects.scorch_seconds = tc_json_get_number(&json, "scorch_seconds", 0, MAX_SECONDS, 40);
    read_parts(&json, &effects);
    return effects;
}
