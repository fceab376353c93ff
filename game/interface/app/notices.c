/* Telling the player things: messages, problems, and the facts that menus show. */
#include <stdarg.h>
#include <stdio.h>

#include <tiltcast/files.h>

#include "interface/app/app.h"

/* Leaving asks first, after this much unsaved play. */
enum { TICKS_WORTH_ASKING = 20 * TICKS_PER_SECOND };

void app_say(app *self, const char *format, ...) {
    char text[MESSAGE_BYTES];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    messages_add(&self->news, self->now, false, text);
    self->needs_frame = true;
}

void app_show_problems(app *self) {
    if (self->problems.error_count > 0) {
        messages_add(&self->news, self->now, true, tc_report_first_error(&self->problems));
        self->needs_frame = true;
    }
    if (self->problems.problem_count > 0) {
        self->options.print(&self->problems);
    }
    tc_report_clear(&self->problems);
}

const char *app_level_name(const app *self) {
    const char *name = tc_level_describe(game_level(self->run.played))->name;
    return name ? name : tc_path_file_name(game_map_path(self->run.played));
}

static void gather_facts(app *self) {
    const struct game_data *data = game_data_of(self->run.played);
    struct game_status status = game_status_of(self->run.played);
    menu_facts *facts = &self->facts;
    facts->game_name = data->title;
    facts->level_name = app_level_name(self);
    facts->ending = status.level_number == TC_NONE ? "" : data->ending;
    facts->credits = data->credits;
    facts->watching = self->run.watched != NULL;
    facts->unsaved_progress = status.tally.ticks - self->saved_ticks > TICKS_WORTH_ASKING;
    facts->tally = status.tally;
    facts->totals = status.totals;
    facts->shows = self->theme.shows;
    for (int i = 0; i < facts->shows.tally.counter_count; i++) {
        facts->counts[i] = counter_read(&facts->shows.tally.counters[i], self->run.played);
    }
    facts->log = story_log(self->run.played, &facts->log_count);
    slots_describe(&self->saves, facts);
}

void app_open_menu(app *self, page_id page) {
    gather_facts(self);
    menu_open(&self->screen, page);
    self->hands = (input){0};
    self->needs_frame = true;
}
