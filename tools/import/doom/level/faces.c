#include "import/doom/level/faces.h"

#include <math.h>
#include <stdlib.h>

#include <stb_ds.h>

/* In map units: a step off an edge that stays inside the thinnest face. */
static const double NUDGE = 1e-5;

/* Ends are whole numbers of 16 bits, so one that is off a line is over 1e-5 from it. Crossings are
 * rounded, so that three lines meet in one. */
static const tc_graph_options GRAPH_OPTIONS = {
    .weld_distance = 1e-6, .crossing_step = 1.0 / 1024, .most_cuts = 250000};

struct tracer {
    struct faces *faces;
    struct loop *holes;
    int *path;          /* half-edges that are not yet in a loop */
    int *place_on_path; /* for each vertex, or WAD_NONE */
    int *is_traced;     /* for each half-edge */
};

static int *filled(ptrdiff_t count, int value) {
    int *list = NULL;
    for (ptrdiff_t i = 0; i < count; i++) {
        arrput(list, value);
    }
    return list;
}

static void loop_add(struct loop *loop, const tc_graph *graph, int half) {
    tc_vec2 from = graph_start(graph, half);
    tc_vec2 to = graph_start(graph, half ^ 1);
    arrput(loop->halves, half);
    loop->area += (to.x * from.y - from.x * to.y) / 2;
    loop->low = (tc_vec2){fmin(loop->low.x, from.x), fmin(loop->low.y, from.y)};
    loop->high = (tc_vec2){fmax(loop->high.x, from.x), fmax(loop->high.y, from.y)};
}

/* Takes the end of the path off as a loop. One that only goes out and back is dropped. */
static void close_loop(struct tracer *tracer, int first) {
    const tc_graph *graph = tracer->faces->graph;
    struct loop loop = {.low = {INFINITY, INFINITY}, .high = {-INFINITY, -INFINITY}};
    for (int i = first; i < arrlen(tracer->path); i++) {
        loop_add(&loop, graph, tracer->path[i]);
        tracer->place_on_path[graph->halves[tracer->path[i]].from] = WAD_NONE;
    }
    arrsetlen(tracer->path, (size_t)first);
    if (arrlen(loop.halves) < 3 || loop.area == 0) {
        arrfree(loop.halves);
    } else if (loop.area < 0) {
        arrput(tracer->holes, loop);
    } else {
        struct face face = {.sector = WAD_NONE};
        arrput(face.loops, loop);
        arrput(tracer->faces->list, face);
    }
}

static void trace_from(struct tracer *tracer, int first) {
    const tc_half_edge *halves = tracer->faces->graph->halves;
    for (int half = first; !tracer->is_traced[half]; half = halves[half].next) {
        tracer->is_traced[half] = true;
        tracer->place_on_path[halves[half].from] = (int)arrlen(tracer->path);
        arrput(tracer->path, half);
        int place = tracer->place_on_path[halves[half ^ 1].from];
        if (place != WAD_NONE) {
            close_loop(tracer, place);
        }
    }
}

static bool loop_contains(const struct loop *loop, const tc_graph *graph, tc_vec2 point) {
    if (point.x < loop->low.x || point.x > loop->high.x || point.y < loop->low.y ||
        point.y > loop->high.y) {
        return false;
    }
    bool inside = false;
    for (int i = 0; i < arrlen(loop->halves); i++) {
        tc_vec2 a = graph_start(graph, loop->halves[i]);
        tc_vec2 b = graph_start(graph, loop->halves[i] ^ 1);
        if ((a.y > point.y) != (b.y > point.y) &&
            point.x < a.x + (b.x - a.x) * (point.y - a.y) / (b.y - a.y)) {
            inside = !inside;
        }
    }
    return inside;
}

/* Whatever is in a hole has a smaller outline, so the first outline round the point is right. */
int doom_faces_find(const struct faces *faces, tc_vec2 point) {
    for (int i = 0; i < arrlen(faces->list); i++) {
        if (loop_contains(&faces->list[i].loops[0], faces->graph, point)) {
            return i;
        }
    }
    return WAD_NONE;
}

static int compare_faces(const void *first, const void *second) {
    const struct loop *a = ((const struct face *)first)->loops;
    const struct loop *b = ((const struct face *)second)->loops;
    return a->area != b->area ? (a->area > b->area) - (a->area < b->area)
                              : a->halves[0] - b->halves[0];
}

static void place_hole(struct faces *faces, struct loop hole) {
    tc_vec2 from = graph_start(faces->graph, hole.halves[0]);
    tc_vec2 to = graph_start(faces->graph, hole.halves[0] ^ 1);
    int face = doom_faces_find(faces, doom_point_beside(from, to, NUDGE));
    if (face == WAD_NONE) {
        arrfree(hole.halves);
    } else {
        arrput(faces->list[face].loops, hole);
    }
}

static void trace_faces(struct faces *faces) {
    struct tracer tracer = {.faces = faces,
                            .place_on_path = filled(faces->graph->vertex_count, WAD_NONE),
                            .is_traced = filled(faces->graph->half_count, false)};
    for (int half = 0; tracer.place_on_path && half < arrlen(tracer.is_traced); half++) {
        trace_from(&tracer, half);
    }
    if (faces->list) {
        qsort(faces->list, arrlen(faces->list), sizeof *faces->list, compare_faces);
    }
    for (int i = 0; i < arrlen(tracer.holes); i++) {
        place_hole(faces, tracer.holes[i]);
    }
    arrfree(tracer.holes);
    arrfree(tracer.path);
    arrfree(tracer.place_on_path);
    arrfree(tracer.is_traced);
}

/* Marks a face's half-edges as its own, and gives it the sector with the most length among them. */
static void settle_face(struct faces *faces, const struct doom_map *map, int index) {
    struct face *face = &faces->list[index];
    struct {
        int key;
        double value;
    } *votes = NULL;
    double most = 0;
    for (const struct loop *loop = face->loops; loop < face->loops + arrlen(face->loops); loop++) {
        for (int i = 0; i < arrlen(loop->halves); i++) {
            int half = loop->halves[i];
            int side = faces->sides[half].side;
            int sector = side == WAD_NONE ? WAD_NONE : map->sides[side].sector;
            double total =
                hmget(votes, sector) +
                doom_distance(graph_start(faces->graph, half), graph_start(faces->graph, half ^ 1));
            hmput(votes, sector, total);
            face->sector = total > most ? sector : face->sector;
            most = fmax(most, total);
            faces->face_of_half[half] = index;
        }
    }
    hmfree(votes);
}

/* Where lines lie on each other, the first to have a side there gives it. */
static void find_sides(struct faces *faces, const struct doom_map *map, const int *lines) {
    const tc_graph *graph = faces->graph;
    for (int half = 0; half < graph->half_count; half++) {
        arrput(faces->sides, ((struct half_side){.side = WAD_NONE}));
    }
    for (int i = 0; faces->sides && i < graph->piece_count; i++) {
        int number = lines[graph->pieces[i].line];
        const struct doom_line *line = &map->lines[number];
        for (int side = FRONT; side <= BACK; side++) {
            int half = graph->pieces[i].half ^ side;
            if (faces->sides[half].side == WAD_NONE) {
                faces->sides[half] =
                    (struct half_side){number, line->sides[side],
                                       doom_distance(line->ends[side], graph_start(graph, half))};
            }
        }
    }
}

bool doom_faces_build(struct faces *faces, const struct doom_map *map, const int *lines) {
    tc_vec2 *ends = NULL;
    for (int i = 0; i < arrlen(lines); i++) {
        arrput(ends, map->lines[lines[i]].ends[0]);
        arrput(ends, map->lines[lines[i]].ends[1]);
    }
    faces->graph = tc_graph_create(ends, (int)arrlen(lines), &GRAPH_OPTIONS);
    arrfree(ends);
    if (!faces->graph) {
        return false;
    }
    find_sides(faces, map, lines);
    trace_faces(faces);
    faces->face_of_half = filled(faces->graph->half_count, WAD_NONE);
    for (int i = 0; i < arrlen(faces->list); i++) {
        settle_face(faces, map, i);
    }
    return true;
}

void doom_faces_free(struct faces *faces) {
    for (int i = 0; i < arrlen(faces->list); i++) {
        for (int j = 0; j < arrlen(faces->list[i].loops); j++) {
            arrfree(faces->list[i].loops[j].halves);
        }
        arrfree(faces->list[i].loops);
    }
    arrfree(faces->list);
    arrfree(faces->face_of_half);
    arrfree(faces->sides);
    tc_graph_destroy(faces->graph);
}

int doom_faces_sector(const struct faces *faces, int face) {
    return face == WAD_NONE ? WAD_NONE : faces->list[face].sector;
}

/* ---- Mending outer walls that do not close ---- */

enum { MAX_GAPS = 1000 };

struct junction {
    tc_vec2 key;
    int line_count;
    int surplus; /* one-sided lines that end here, less those that start */
    int line;    /* one of the one-sided lines */
};

static struct junction *find_junctions(const struct doom_map *map) {
    struct junction *junctions = NULL;
    for (int i = 0; i < arrlen(map->lines); i++) {
        for (int end = 0; end < 2; end++) {
            tc_vec2 point = map->lines[i].ends[end];
            if (hmgeti(junctions, point) < 0) {
                hmputs(junctions, (struct junction){.key = point});
            }
            struct junction *junction = hmgetp(junctions, point);
            junction->line_count++;
            if (doom_line_is_one_sided(&map->lines[i])) {
                junction->surplus += end ? 1 : -1;
                junction->line = i;
            }
        }
    }
    return junctions;
}

static struct junction *nearest_opposite(struct junction *junctions, const struct junction *loose) {
    struct junction *nearest = NULL;
    double least = INFINITY;
    for (int i = 0; i < hmlen(junctions); i++) {
        double distance = doom_distance(junctions[i].key, loose->key);
        if (junctions[i].surplus * loose->surplus < 0 && distance < least) {
            nearest = &junctions[i];
            least = distance;
        }
    }
    return nearest;
}

static void join(struct doom_map *map, struct junction *loose, struct junction *other) {
    struct doom_line line = map->lines[loose->line];
    bool leads_on = loose->surplus > 0;
    line.special = 0;
    line.ends[0] = leads_on ? loose->key : other->key;
    line.ends[1] = leads_on ? other->key : loose->key;
    arrput(map->lines, line);
    other->surplus += loose->surplus;
    loose->surplus = 0;
}

int gaps_close(struct doom_map *map) {
    struct junction *junctions = find_junctions(map);
    int count = 0;
    for (int i = 0; i < hmlen(junctions) && count < MAX_GAPS; i++) {
        bool is_loose = junctions[i].line_count == 1 && junctions[i].surplus != 0;
        struct junction *other = is_loose ? nearest_opposite(junctions, &junctions[i]) : NULL;
        if (other) {
            join(map, &junctions[i], other);
            count++;
        }
    }
    hmfree(junctions);
    return count;
}
