#include "import/doom/rules/dolls.h"

#include <math.h>
#include <stdlib.h>

#include <stb_ds.h>

#include "import/doom/level/fittings.h"
#include "import/doom/rules/thing_types.h"

enum { MAX_DOLLS = 256, MAX_STEPS = 4096 };
enum { DOLL_RADIUS = 16 };     /* map units */
enum { LENGTH_TO_SPEED = 32 }; /* a conveyor's line is as long as it carries in so many tics */

struct meeting {
    int line;
    struct doom_crossing crossing;
    bool is_front_of_doll; /* else its middle, which is what sets a line off */
};

/* In map units a tic. */
static tc_vec2 drift_of(const struct doom_map *map, int sector) {
    tc_vec2 drift = {0, 0};
    int tag = map->sectors[sector].tag;
    for (int i = 0; i < arrlen(map->lines) && tag != 0; i++) {
        const struct doom_line *line = &map->lines[i];
        if (line->tag == tag && fitting_of(map, line) == FITTING_CONVEYOR) {
            drift.x += (line->ends[1].x - line->ends[0].x) / LENGTH_TO_SPEED;
            drift.y += (line->ends[1].y - line->ends[0].y) / LENGTH_TO_SPEED;
        }
    }
    return drift;
}

static int compare_meetings(const void *first, const void *second) {
    const struct meeting *a = first;
    const struct meeting *b = second;
    double gap = a->crossing.distance - b->crossing.distance;
    return gap != 0 ? (gap > 0) - (gap < 0) : a->line - b->line;
}

static struct meeting *meetings_on_way(const struct doom_map *map, tc_vec2 from, tc_vec2 way) {
    struct meeting *meetings = NULL;
    for (int i = 0; i < arrlen(map->lines) && arrlen(meetings) < MAX_STEPS; i++) {
        struct doom_crossing crossing = doom_line_crossing(&map->lines[i], from, way);
        if (isfinite(crossing.distance)) {
            arrput(meetings, ((struct meeting){.line = i, .crossing = crossing}));
            crossing.distance -= DOLL_RADIUS;
            arrput(meetings, ((struct meeting){i, crossing, .is_front_of_doll = true}));
        }
    }
    if (meetings) {
        qsort(meetings, arrlenu(meetings), sizeof *meetings, compare_meetings);
    }
    return meetings;
}

static bool bars_at_first(const struct doom_sector *ahead, int doll_z) {
    return ahead->floor_z - doll_z > DOOM_STEP ||
           ahead->ceiling_z - fmax(ahead->floor_z, doll_z) < DOOM_BODY_HEIGHT;
}

struct track {
    const struct doom_map *map;
    const struct movers *movers;
    struct doll_step next;
    double gate_distance;
    int z;
};

/* False if the doll stops there for good. */
static bool go_through(struct track *track, const struct meeting *meeting) {
    const struct doom_line *line = &track->map->lines[meeting->line];
    int ahead = doom_line_sector(track->map, line, !meeting->crossing.side);
    if (ahead == WAD_NONE || line->flags & LINE_BLOCKS) {
        return false;
    }
    const struct travel *travel = &track->movers->travels[ahead];
    bool is_entered = ahead != doom_line_sector(track->map, line, meeting->crossing.side);
    if (!is_entered || !bars_at_first(&track->map->sectors[ahead], track->z)) {
        track->z = is_entered ? track->map->sectors[ahead].floor_z : track->z;
        return true;
    }
    if (travel->action.tag == 0 || track->next.gate_count == MAX_GATES) {
        return false;
    }
    track->next.gates[track->next.gate_count++] = travel->action;
    track->gate_distance = meeting->crossing.distance;
    return true;
}

static void follow(struct track track, tc_vec2 from, tc_vec2 drift, struct doll_step **steps) {
    double speed = tc_vec2_length(drift);
    struct meeting *meetings =
        meetings_on_way(track.map, from, (tc_vec2){drift.x / speed, drift.y / speed});
    bool goes_on = true;
    for (int i = 0; goes_on && i < arrlen(meetings) && arrlen(*steps) < MAX_STEPS; i++) {
        struct action action = track.movers->actions[meetings[i].line];
        if (meetings[i].is_front_of_doll) {
            goes_on = go_through(&track, &meetings[i]);
        } else if (action.effect == EFFECT_TELEPORT || action.effect == EFFECT_TELEPORT_TO_LINE) {
            goes_on = meetings[i].crossing.side == BACK;
        } else if (action.effect != EFFECT_NONE && action.cause == CAUSE_WALK) {
            track.next.line = meetings[i].line;
            track.next.seconds =
                (meetings[i].crossing.distance - track.gate_distance) / speed / TICS_A_SECOND;
            arrput(*steps, track.next);
        }
    }
    arrfree(meetings);
}

/* The last start is the player's own. */
struct doll_step *doom_dolls_follow(const struct doom_map *map, const struct movers *movers) {
    struct doll_step *steps = NULL;
    int starts = 0;
    for (ptrdiff_t i = arrlen(map->things) - 1; i >= 0 && starts <= MAX_DOLLS; i--) {
        if (map->for_format_1 || map->things[i].type != PLAYER_START || starts++ == 0) {
            continue;
        }
        int sector = doom_sector_seen_from(map, map->things[i].place);
        tc_vec2 drift = sector == WAD_NONE ? (tc_vec2){0, 0} : drift_of(map, sector);
        if (drift.x != 0 || drift.y != 0) {
            follow((struct track){map, movers, .z = map->sectors[sector].floor_z},
                   map->things[i].place, drift, &steps);
        }
    }
    return steps;
}
