#include "demos/route.h"

#include <stdlib.h>
#include <strings.h>

#include <tiltcast/vectors.h>

#include "rules/data/data_values.h"

enum { MAX_STEPS = 4096, FARTHEST_PLACE = 1000000 };

/* In the order of enum verb. */
#define VERBS                                                                                      \
    "go", "walk", "jump", "use", "look", "shoot", "lean", "hunt", "fly", "land", "wait", "roam",   \
        "torch", "weapon", "fight"

static const char *const SIDES[] = {"left", "right", NULL};

const char *verb_name(enum verb verb) {
    static const char *const names[VERB_COUNT] = {VERBS};
    return names[verb];
}

static void read_place(const tc_json *json, struct step *step) {
    double numbers[3] = {0};
    step->has_height = tc_json_type_of(json) == TC_JSON_LIST && tc_json_list(json, 3) != 2;
    tc_json_numbers(json, -FARTHEST_PLACE, FARTHEST_PLACE, numbers, step->has_height ? 3 : 2);
    step->place = (tc_vec3){numbers[0], numbers[1], numbers[2]};
}

static int read_side(const tc_json *json) {
    return json->value ? 2 * tc_json_choice(json, SIDES, 0) - 1 : 0;
}

static void read_object(const struct game_data *data, const tc_json *json, struct step *step) {
    static const char *const manners[] = {"dodge", "stand", "ignore", NULL};
    if (verb_has_place(step->verb)) {
        read_place(json, step);
    } else if (step->verb == VERB_TORCH) {
        step->choice = tc_json_bool(json, false);
    } else if (step->verb == VERB_FIGHT) {
        step->choice = tc_json_choice(json, manners, MANNER_DODGE);
    } else if (step->verb == VERB_WEAPON) {
        const char *name = tc_json_text(json, "best");
        step->choice =
            data_resolve(data, NAMES_WEAPONS, json, strcasecmp(name, "best") == 0 ? NULL : name);
    } else {
        step->seconds = tc_json_number(json, 0.01, MAX_SECONDS, 1);
    }
}

static void read_manner(const tc_json *json, struct step *step) {
    tc_json side = tc_json_member(json, "side");
    tc_json roll = tc_json_member(json, "roll");
    step->within = tc_json_get_number(json, "within", 0.01, FARTHEST_PLACE, 0);
    step->seconds = tc_json_get_number(json, "seconds", 0.01, MAX_SECONDS, step->seconds);
    step->until = tc_json_get_text(json, "until", NULL);
    step->runs = tc_json_get_bool(json, "run", false);
    step->crouches = tc_json_get_bool(json, "crouch", false);
    step->boosts = tc_json_get_bool(json, "boost", false);
    if (step->verb == VERB_LEAN && tc_json_require(&side, "\"left\" or \"right\"")) {
        step->side = read_side(&side);
    } else if (tc_json_type_of(&roll) == TC_JSON_TEXT) {
        step->side = read_side(&roll);
    } else {
        step->bank = tc_json_number(&roll, -180, 180, 0);
    }
}

static struct step read_step(const struct game_data *data, const tc_json *json) {
    static const char *const keys[] = {VERBS,  "within", "seconds", "until", "side",
                                       "roll", "run",    "crouch",  "boost", NULL};
    struct step step = {0};
    int verbs = 0;
    if (!tc_json_object(json, keys)) {
        return step;
    }
    for (int verb = 0; verb < VERB_COUNT; verb++) {
        tc_json object = tc_json_member(json, keys[verb]);
        if (object.value) {
            verbs++;
            step.verb = (enum verb)verb;
            read_object(data, &object, &step);
        }
    }
    if (verbs != 1) {
        tc_json_error(
            json, "a step does one thing, and this does %d; give it one key such as \"go\"", verbs);
    }
    read_manner(json, &step);
    return step;
}

/* The last weapon is in hand. */
static struct inventory read_brought(const struct game_data *data, const tc_json *json) {
    static const char *const keys[] = {"health", "weapons", "ammunition", NULL};
    struct inventory brought = {.weapon = TC_NONE};
    tc_json weapons = tc_json_member(json, "weapons");
    tc_json amounts = tc_json_member(json, "ammunition");
    tc_json_object(json, keys);
    brought.health =
        tc_json_get_integer(json, "health", 1, data->player_health, data->player_health);
    bool valid = tc_json_list(&weapons, MAX_WEAPONS) > 0;
    for (tc_json item = tc_json_first(&weapons); valid && item.value; tc_json_next(&item)) {
        brought.weapon = data_resolve(data, NAMES_WEAPONS, &item, tc_json_text(&item, NULL));
        brought.weapons |= brought.weapon == TC_NONE ? 0 : 1 << brought.weapon;
    }
    valid = tc_json_names(&amounts, MAX_AMMUNITION) > 0;
    for (tc_json item = tc_json_first(&amounts); valid && item.value; tc_json_next(&item)) {
        int sort = data_resolve(data, NAMES_AMMUNITION, &item, item.key);
        if (sort != TC_NONE) {
            brought.ammunition[sort] = tc_json_integer(&item, 0, data->ammunition[sort].most, 0);
        }
    }
    return brought;
}

bool route_load(struct route *route, const char *path, const struct game_data *data,
                tc_report *report) {
    static const char *const keys[] = {"brings", "steps", NULL};
    int errors_before = report->error_count;
    *route = (struct route){.document = tc_json_load(path, report)};
    tc_json root = tc_json_root(route->document, path, report);
    tc_json brings = tc_json_member(&root, "brings");
    tc_json steps = tc_json_member(&root, "steps");
    tc_json_object(&root, keys);
    route->has_brought = brings.value != NULL;
    route->brought = read_brought(data, &brings);
    int count = tc_json_list(&steps, MAX_STEPS);
    route->steps = calloc((size_t)count + 1, sizeof *route->steps);
    if (!route->steps) {
        tc_json_error(&steps, "out of memory");
        return false;
    }
    for (tc_json item = tc_json_first(&steps); route->step_count < count; tc_json_next(&item)) {
        route->steps[route->step_count++] = read_step(data, &item);
    }
    return report->error_count == errors_before;
}

void route_free(struct route *route) {
    free(route->steps);
    tc_json_free(route->document);
}
