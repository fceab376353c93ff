#include "rules/data/kind_data.h"

#include "rules/data/effect_data.h"

enum { MAX_SIZE = 64, MAX_RANGE = 1024, MAX_SHOTS = 32, ARMS_LENGTH = 2, STARTING_FUEL = 3413 };
enum { FIRELIGHT = 0xffd090, MAX_PUSH = 8, MAX_WEIGHT = 1000, FULL_CIRCLE = 360 };
enum { FASTEST_CRUISE = 40 };

/* In the order of enum kind_type, enum action and enum cry; "loop" is no cry. */
static const char *const type_names[] = {"decoration", "enemy", "pickup", "key",  "switch",
                                         "trigger",    "exit",  "craft",  "goal", "teleporter",
                                         "projectile", "task",  NULL};
static const char *const action_names[] = {"idle", "move", "attack", "pain", "die", "on", NULL};
static const char *const cry_names[] = {"see", "pain", "die", "use", "wind_up", "loop", NULL};

#define COMMON_KEYS                                                                                \
    "type", "title", "looks", "fps", "scale", "spin", "glow", "colour", "radius", "height",        \
        "solid", "health", "blast", "drops", "sounds", "light", "story", "prompt", "armour",       \
        "least_light", "shadow", "slides", "plumb"
#define FORCE_KEYS "pierce", "push", "stagger"

static struct force read_force(const tc_json *json) {
    struct force force;
    force.pierce = tc_json_get_number(json, "pierce", 0, 1, 0);
    force.push = tc_json_get_number(json, "push", 0, MAX_PUSH, 0);
    force.stagger = tc_json_get_number(json, "stagger", 0, MAX_SECONDS, 0);
    return force;
}

struct attack attack_read(const struct game_data *data, const tc_json *owner) {
    static const char *const keys[] = {"damage",   "pellets",    "spread", "range",
                                       "cooldown", "projectile", "sound",  "flash",
                                       "streak",   FORCE_KEYS,   NULL};
    tc_json json = tc_json_member(owner, "attack");
    tc_json_object(&json, keys);
    struct attack attack;
    attack.damage = tc_json_get_integer(&json, "damage", 0, MAX_AMOUNT, 10);
    attack.pellets = tc_json_get_integer(&json, "pellets", 0, MAX_SHOTS, 1);
    attack.spread = tc_json_get_number(&json, "spread", 0, 90, 0);
    attack.range = tc_json_get_number(&json, "range", 0.01, MAX_RANGE, 64);
    attack.cooldown = tc_json_get_number(&json, "cooldown", 0, MAX_SECONDS, 1);
    attack.sound = data_reference(data, NAMES_SOUNDS, &json, "sound");
    attack.projectile = data_reference(data, NAMES_KINDS, &json, "projectile");
    if (attack.projectile != TC_NONE && data->kinds[attack.projectile].type != KIND_PROJECTILE) {
        tc_json_error(&json, "\"%s\" cannot be fired; give that kind the type \"projectile\"",
                      data->kinds[attack.projectile].name);
    }
    struct gleam flash = {.colour = FIRELIGHT, .radius = 4, .brightness = 0.8};
    attack.flash = gleam_read(&json, "flash", flash, attack.range > ARMS_LENGTH);
    attack.streak = streak_read(&json, "streak");
    attack.force = read_force(&json);
    if (attack.projectile != TC_NONE &&
        attack.force.pierce + attack.force.push + attack.force.stagger > 0) {
        tc_json_warn(&json,
                     "a projectile has its own pierce, push and stagger; move them to \"%s\"",
                     data->kinds[attack.projectile].name);
    }
    return attack;
}

void kind_declare(struct game_data *data, const tc_json *json) {
    struct kind *kind = &data->kinds[data->kind_count];
    tc_json type = tc_json_member(json, "type");
    kind->name = json->key;
    kind->type = (enum kind_type)tc_json_choice(&type, type_names, KIND_DECORATION);
    kind->key = TC_NONE;
    if (kind->type == KIND_KEY && data->key_count == MAX_KEYS) {
        tc_json_error(json, "a game has at most %d keys", MAX_KEYS);
    } else if (kind->type == KIND_KEY) {
        kind->key = data->key_count;
        data->keys[data->key_count++] = data->kind_count;
    }
    data->kind_count++;
}

static void read_look(const tc_json *json, struct look *look) {
    if (tc_json_type_of(json) != TC_JSON_LIST) {
        look->frames[0] = tc_json_text(json, NULL);
        look->frame_count = look->frames[0] != NULL;
    } else if (tc_json_list(json, MAX_LOOK_FRAMES)) {
        for (tc_json item = tc_json_first(json); item.value; tc_json_next(&item)) {
            look->frames[look->frame_count++] = tc_json_text(&item, "");
        }
    }
}

static void read_looks(const tc_json *json, struct kind *kind) {
    tc_json looks = tc_json_member(json, "looks");
    if (tc_json_type_of(&looks) != TC_JSON_OBJECT) {
        read_look(&looks, &kind->looks[ACTION_IDLE]);
        return;
    }
    tc_json_object(&looks, action_names);
    for (int action = 0; action < ACTION_COUNT; action++) {
        tc_json look = tc_json_member(&looks, action_names[action]);
        read_look(&look, &kind->looks[action]);
    }
}

static struct kind_loop read_loop(const struct game_data *data, const tc_json *sounds) {
    static const char *const keys[] = {"sound", "volume", "reach", NULL};
    tc_json json = tc_json_member(sounds, "loop");
    if (tc_json_type_of(&json) != TC_JSON_OBJECT) {
        return (struct kind_loop){data_reference(data, NAMES_SOUNDS, sounds, "loop"), 1, 0};
    }
    tc_json name = tc_json_member(&json, "sound");
    tc_json_object(&json, keys);
    tc_json_require(&name, "the name of a sound");
    struct kind_loop loop = {.sound = data_reference(data, NAMES_SOUNDS, &json, "sound")};
    loop.volume = tc_json_get_number(&json, "volume", 0, 1, 1);
    loop.reach = tc_json_get_number(&json, "reach", 0.1, MAX_SOUND_REACH, 0);
    return loop;
}

static void read_show(const struct game_data *data, const tc_json *json, struct kind *kind) {
    tc_json colour = tc_json_member(json, "colour");
    tc_json sounds = tc_json_member(json, "sounds");
    read_looks(json, kind);
    kind->title = data_message(json, "title", kind->name);
    kind->prompt = data_message(json, "prompt", NULL);
    kind->fps = tc_json_get_number(json, "fps", 0, 1000, 8);
    kind->scale = tc_json_get_number(json, "scale", 0.001, MAX_SIZE, 1);
    kind->spin = tc_json_get_number(json, "spin", -3600, 3600, 0);
    kind->glow = tc_json_get_bool(json, "glow", kind->type == KIND_PROJECTILE);
    kind->is_plumb = tc_json_get_bool(json, "plumb", false);
    bool moves = kind->type == KIND_ENEMY || kind->type == KIND_CRAFT || kind->spin != 0;
    kind->shadow = tc_json_get_bool(json, "shadow", moves);
    kind->least_light = tc_json_get_number(json, "least_light", 0, 1, 0.3);
    kind->colour = tc_json_colour(&colour, 0x909090) & 0xffffff;
    struct gleam light = {colour.value ? kind->colour : FIRELIGHT, 2.5 * kind->scale, 1};
    kind->light = gleam_read(json, "light", light, kind->type == KIND_PROJECTILE && kind->glow);
    tc_json_object(&sounds, cry_names);
    for (int cry = 0; cry < CRY_COUNT; cry++) {
        kind->sounds[cry] = data_reference(data, NAMES_SOUNDS, &sounds, cry_names[cry]);
    }
    kind->loop = read_loop(data, &sounds);
}

static struct armour read_armour(const tc_json *owner) {
    static const char *const keys[] = {"stops", "arc", "opens", NULL};
    tc_json json = tc_json_member(owner, "armour");
    struct armour armour = {0};
    if (tc_json_object(&json, keys)) {
        armour.stops = tc_json_get_number(&json, "stops", 0, 1, 0.75);
        armour.arc = tc_json_get_number(&json, "arc", 0, FULL_CIRCLE, FULL_CIRCLE);
        armour.opens = tc_json_get_bool(&json, "opens", false);
    }
    return armour;
}

/* Whether a value that is true, false or an object is on. Only an object is left to be read. */
static bool read_option(tc_json *json, const char *const *keys) {
    if (tc_json_type_of(json) != TC_JSON_TRUE && tc_json_type_of(json) != TC_JSON_FALSE) {
        return tc_json_object(json, keys);
    }
    bool is_on = tc_json_bool(json, false);
    json->value = NULL;
    return is_on;
}

static struct slides read_slides(const tc_json *owner, enum kind_type type) {
    static const char *const keys[] = {"grip", "crush", NULL};
    tc_json json = tc_json_member(owner, "slides");
    struct slides slides;
    slides.is_loose = read_option(&json, keys);
    slides.grip = tc_json_get_number(&json, "grip", 0, STRAIGHT_UP, 3);
    slides.crush = tc_json_get_number(&json, "crush", 0, MAX_AMOUNT, 40);
    if (slides.is_loose && type != KIND_DECORATION && type != KIND_PICKUP && type != KIND_KEY) {
        tc_json_error(owner, "only a decoration, a pickup or a key can have \"slides\"");
    }
    return slides;
}

static void read_body(const tc_json *json, struct kind *kind) {
    static const int healths[KIND_TYPE_COUNT] = {[KIND_ENEMY] = 30, [KIND_CRAFT] = 100};
    bool lives = healths[kind->type] > 0;
    kind->radius = tc_json_get_number(json, "radius", 0.01, MAX_SIZE,
                                      kind->type == KIND_PROJECTILE ? 0.05 : 0.25);
    kind->height = tc_json_get_number(json, "height", 0.01, MAX_SIZE, 0.7);
    kind->solid = tc_json_get_bool(json, "solid", lives);
    kind->health = tc_json_get_integer(json, "health", lives, MAX_AMOUNT, healths[kind->type]);
    kind->armour = read_armour(json);
    kind->slides = read_slides(json, kind->type);
}

static void read_remains(const struct game_data *data, const tc_json *json, struct kind *kind) {
    static const char *const blast_keys[] = {"radius", "damage", NULL};
    tc_json blast = tc_json_member(json, "blast");
    if (tc_json_object(&blast, blast_keys)) {
        kind->blast_radius = tc_json_get_number(&blast, "radius", 0.01, MAX_SIZE, 2);
        kind->blast_damage = tc_json_get_integer(&blast, "damage", 0, MAX_AMOUNT, 50);
    }
    kind->drops = data_reference(data, NAMES_KINDS, json, "drops");
    const struct kind *drop = kind->drops == TC_NONE ? NULL : &data->kinds[kind->drops];
    if (drop && drop->type != KIND_PICKUP && drop->type != KIND_KEY) {
        tc_json_error(json, "\"%s\" cannot be dropped; name a pickup or a key", drop->name);
    }
}

static void read_attack(const struct game_data *data, const tc_json *json, struct kind *kind) {
    kind->armed = tc_json_member(json, "attack").value != NULL;
    kind->attack = attack_read(data, json);
}

static void read_enemy(const struct game_data *data, const tc_json *json, struct kind *kind) {
    static const char *const keys[] = {
        COMMON_KEYS,     "tactic",  "speed", "flies",  "sight",  "hearing",
        "keep_distance", "wind_up", "burst", "flinch", "attack", "weight",
        "turn_speed",    "locks",   "beam",  "dazzle", NULL};
    static const char *const tactics[] = {"charge", "skirmish", "stand", "circle", "script", NULL};
    tc_json tactic = tc_json_member(json, "tactic");
    tc_json_object(json, keys);
    kind->tactic = (enum tactic)tc_json_choice(&tactic, tactics, TACTIC_CHARGE);
    kind->speed = tc_json_get_number(json, "speed", 0, MAX_SPEED, 1.5);
    kind->flies = tc_json_get_number(json, "flies", 0, MAX_SIZE, 0);
    kind->sight = tc_json_get_number(json, "sight", 0, MAX_RANGE, 20);
    kind->hearing = tc_json_get_number(json, "hearing", 0, MAX_RANGE, 12);
    kind->keep_distance = tc_json_get_number(json, "keep_distance", 0, MAX_RANGE, 4);
    kind->wind_up = tc_json_get_number(json, "wind_up", 0, MAX_SECONDS, 0.4);
    kind->burst = tc_json_get_integer(json, "burst", 1, MAX_SHOTS, 1);
    kind->flinch = tc_json_get_number(json, "flinch", 0, 1, 0.5);
    kind->weight = tc_json_get_number(json, "weight", 0.1, MAX_WEIGHT, 1);
    kind->turn_speed = tc_json_get_number(json, "turn_speed", 1, 3600, BRISK_TURN_SPEED);
    kind->locks = tc_json_get_number(json, "locks", 0, MAX_SECONDS, INFINITY);
    kind->dazzle = tc_json_get_number(json, "dazzle", 0, MAX_RANGE, 0);
    kind->beam = streak_read(json, "beam");
    read_attack(data, json, kind);
}

static void read_pickup(const struct game_data *data, const tc_json *json, struct kind *kind) {
    static const char *const keys[] = {COMMON_KEYS, "gives", NULL};
    static const char *const gifts[] = {"health", "fuel", "weapon", "ammunition", NULL};
    tc_json gives = tc_json_member(json, "gives");
    tc_json amounts = tc_json_member(&gives, "ammunition");
    tc_json_object(json, keys);
    tc_json_object(&gives, gifts);
    kind->gives_health = tc_json_get_integer(&gives, "health", 0, MAX_AMOUNT, 0);
    kind->gives_fuel = tc_json_get_integer(&gives, "fuel", 0, MAX_AMOUNT, 0);
    kind->gives_weapon = data_reference(data, NAMES_WEAPONS, &gives, "weapon");
    if (!tc_json_names(&amounts, MAX_AMMUNITION)) {
        return;
    }
    for (tc_json item = tc_json_first(&amounts); item.value; tc_json_next(&item)) {
        int sort = data_resolve(data, NAMES_AMMUNITION, &item, item.key);
        if (sort != TC_NONE) {
            kind->gives_ammunition[sort] = tc_json_integer(&item, 0, MAX_AMOUNT, 0);
        }
    }
}

static void read_projectile(const tc_json *json, struct kind *kind) {
    static const char *const keys[] = {COMMON_KEYS, "speed", "gravity",  "homing",
                                       "trail",     "burns", FORCE_KEYS, NULL};
    tc_json_object(json, keys);
    kind->speed = tc_json_get_number(json, "speed", 0.1, MAX_SPEED, 10);
    kind->gravity = tc_json_get_number(json, "gravity", 0, MAX_SPEED, 0);
    kind->homing = tc_json_get_number(json, "homing", 0, 3600, 0);
    kind->trail = trail_read(json);
    kind->burns = tc_json_get_number(json, "burns", 0, MAX_SECONDS, 0);
    kind->force = read_force(json);
}

static void read_wings(const tc_json *owner, struct kind *kind) {
    static const char *const keys[] = {"speed", "boost", "boost_seconds", "recharge", "turn",
                                       "roll",  "span",  "thickness",     "evades",   "burn",
                                       NULL};
    tc_json json = tc_json_member(owner, "flight");
    struct wings *wings = &kind->wings;
    kind->has_wings = read_option(&json, keys);
    wings->speed = tc_json_get_number(&json, "speed", 1, FASTEST_CRUISE, 15);
    wings->boost =
        tc_json_get_number(&json, "boost", wings->speed, 2 * FASTEST_CRUISE, 1.8 * wings->speed);
    wings->boost_seconds = tc_json_get_number(&json, "boost_seconds", 0, MAX_SECONDS, 3);
    wings->recharge = tc_json_get_number(&json, "recharge", 0.1, MAX_SECONDS, 5);
    wings->turn = tc_json_get_number(&json, "turn", 0, 360, 65);
    wings->roll = tc_json_get_number(&json, "roll", 30, 3600, 480);
    wings->span = tc_json_get_number(&json, "span", 0.1, MAX_SIZE, 2.3);
    wings->thickness = tc_json_get_number(&json, "thickness", 0.1, MAX_SIZE, 0.4);
    wings->evades = tc_json_get_number(&json, "evades", 0, MAX_RANGE, 24);
    wings->burn = tc_json_get_number(&json, "burn", 0, FUEL_CAPACITY, 10);
}

static void read_craft(const struct game_data *data, const tc_json *json, struct kind *kind) {
    static const char *const keys[] = {COMMON_KEYS, "fuel", "flight", "attack", NULL};
    tc_json_object(json, keys);
    kind->fuel = tc_json_get_integer(json, "fuel", 0, FUEL_CAPACITY, STARTING_FUEL);
    read_wings(json, kind);
    read_attack(data, json, kind);
}

static void read_goal(const tc_json *json, struct kind *kind) {
    static const char *const keys[] = {COMMON_KEYS, "ends_level", NULL};
    tc_json_object(json, keys);
    kind->ends_level = tc_json_get_bool(json, "ends_level", true);
}

void kind_read(const struct game_data *data, const tc_json *json, struct kind *kind) {
    static const char *const common_keys[] = {COMMON_KEYS, NULL};
    kind->gives_weapon = TC_NONE;
    switch (kind->type) {
    case KIND_ENEMY:
        read_enemy(data, json, kind);
        break;
    case KIND_PICKUP:
        read_pickup(data, json, kind);
        break;
    case KIND_PROJECTILE:
        read_projectile(json, kind);
        break;
    case KIND_CRAFT:
        read_craft(data, json, kind);
        break;
    case KIND_GOAL:
        read_goal(json, kind);
        break;
    default:
        tc_json_object(json, common_keys);
    }
    read_show(data, json, kind);
    read_body(json, kind);
    read_remains(data, json, kind);
}
