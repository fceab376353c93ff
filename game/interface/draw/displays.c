#include "interface/draw/displays.h"

#include "rules/data/data_values.h"

enum { MOST_PARTS = 64 };

static void add_counter(const struct game_data *data, const tc_json *json, display *shown) {
    static const char *const KEYS[] = {"count", "kind", "title", "most", "always", NULL};
    tc_json item = tc_json_member(json, "count");
    tc_json kind = tc_json_member(json, "kind");
    tc_json_object(json, KEYS);
    if (shown->counter_count == MAX_COUNTERS) {
        tc_json_error(json, "there is room for %d counters", MAX_COUNTERS);
    } else if (!item.value == !kind.value) {
        tc_json_error(json, "a counter has either \"count\", with an item, or \"kind\"");
    } else {
        counter *added = &shown->counters[shown->counter_count++];
        added->name = tc_json_text(item.value ? &item : &kind, "");
        added->kind = data_reference(data, NAMES_KINDS, json, "kind");
        added->title = tc_json_get_text(json, "title", added->name);
        added->most = tc_json_get_integer(json, "most", 1, MAX_AMOUNT, 0);
        added->always = tc_json_get_bool(json, "always", true);
    }
}

/* `names` are in the order of the parts' bits. */
static display read_display(const struct game_data *data, const tc_json *list,
                            const char *const *names, unsigned usual) {
    display shown = {.parts = list->value ? 0 : usual};
    bool valid = tc_json_list(list, MOST_PARTS) > 0;
    for (tc_json item = tc_json_first(list); valid && item.value; tc_json_next(&item)) {
        if (tc_json_type_of(&item) == TC_JSON_OBJECT) {
            add_counter(data, &item, &shown);
        } else {
            shown.parts |= 1U << tc_json_choice(&item, names, 0);
        }
    }
    return shown;
}

static void read_instruments(const tc_json *interface, displays *chosen) {
    static const double USUAL_RANGE = 60, LONGEST_RANGE = 1024;
    tc_json radar = tc_json_member(interface, "radar");
    chosen->has_compass = tc_json_get_bool(interface, "compass", false);
    chosen->has_attitude = tc_json_get_bool(interface, "attitude", false);
    chosen->has_chase_view = tc_json_get_bool(interface, "chase_view", false);
    chosen->radar_range = tc_json_type_of(&radar) == TC_JSON_NUMBER
                              ? tc_json_number(&radar, 1, LONGEST_RANGE, 0)
                              : tc_json_bool(&radar, false) * USUAL_RANGE;
}

displays displays_read(const tc_json *interface, const struct game_data *data) {
    static const char *const BAR_PARTS[] = {"health", "weapon", "keys", NULL};
    static const char *const TALLY_PARTS[] = {"enemies", "items", "secrets", "time", NULL};
    static const char *const END_KEYS[] = {"heading", "show", NULL};
    bool is_armed = data->weapon_count > 0;
    tc_json bar = tc_json_member(interface, "status_bar");
    tc_json end = tc_json_member(interface, "level_end");
    displays chosen = {.bar = read_display(data, &bar, BAR_PARTS, is_armed ? ~0U : BAR_KEYS)};
    if (tc_json_type_of(&end) == TC_JSON_FALSE || tc_json_type_of(&end) == TC_JSON_TRUE) {
        chosen.has_tally = tc_json_bool(&end, false);
        end.value = NULL;
    } else {
        chosen.has_tally = tc_json_object(&end, END_KEYS) || is_armed;
    }
    tc_json show = tc_json_member(&end, "show");
    chosen.tally = read_display(data, &show, TALLY_PARTS, ~0U);
    chosen.tally_heading = tc_json_get_text(&end, "heading", "LEVEL CLEAR");
    tc_json totals = tc_json_member(interface, "totals");
    display whole = read_display(data, &totals, TALLY_PARTS, 0);
    if (whole.counter_count > 0) {
        tc_json_error(&totals, "counters are not added up; list enemies, items, secrets or time");
    }
    chosen.totals = whole.parts;
    read_instruments(interface, &chosen);
    return chosen;
}

int counter_read(const counter *shown, const struct game *played) {
    return shown->kind == TC_NONE ? game_count_of(played, shown->name)
                                  : game_count_spent(played, shown->kind);
}
