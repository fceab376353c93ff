#include "rules/events.h"

#include "rules/places/storeys.h"

#include <stdarg.h>
#include <stdio.h>

enum {
    INDOOR_REACH = 24,
    OUTDOOR_REACH = 56,
    ROOM_FOR_MESSAGES = 8, /* events that a din cannot use up */
    NAG_TICKS = 90,
};

static const double THROUGH_A_FLOOR = 0.3; /* of the volume */

double sound_usual_reach(const struct game *game) {
    return game->info->has_landscape ? OUTDOOR_REACH : INDOOR_REACH;
}

double sound_muffling(const struct game *game, tc_vec3 position) {
    return floor_lies_between(game->level, player_eye(&game->player), position)
               ? 1 - THROUGH_A_FLOOR
               : 0;
}

void sound_play(struct game *game, int sound, const tc_vec3 *position) {
    struct show *show = &game->show;
    double reach = sound_usual_reach(game);
    if (sound == TC_NONE || show->event_count >= MAX_EVENTS - ROOM_FOR_MESSAGES ||
        (position && tc_vec3_distance(*position, game->player.body.position) > reach)) {
        return;
    }
    show->events[show->event_count++] = (struct game_event){
        .type = GAME_EVENT_SOUND,
        .sound = sound,
        .placed = position != NULL,
        .muffling = position ? sound_muffling(game, *position) : 0,
        .position = position ? *position : (tc_vec3){0},
        .reach = reach,
    };
}

void sound_play_named(struct game *game, const char *name, const tc_vec3 *position) {
    sound_play(game, game_data_find_sound(game->data, name), position);
}

void message_show(struct game *game, const char *format, ...) {
    struct show *show = &game->show;
    if (show->event_count == MAX_EVENTS) {
        return;
    }
    struct game_event *event = &show->events[show->event_count++];
    *event = (struct game_event){.type = GAME_EVENT_MESSAGE, .sound = TC_NONE};
    va_list values;
    va_start(values, format);
    vsnprintf(event->text, sizeof event->text, format, values);
    va_end(values);
    story_log_add(game, (struct log_entry){.voice = LOG_MESSAGE, .text = event->text});
}

void refusal_show(struct game *game, const char *words, const char *subject) {
    if (game->show.nag_ticks == 0) {
        game->show.nag_ticks = NAG_TICKS;
        message_show(game, "%s%s", words, subject);
        sound_play_named(game, "locked", NULL);
    }
}

const struct game_event *game_events(const struct game *game, int *count) {
    *count = game->show.event_count;
    return game->show.events;
}
