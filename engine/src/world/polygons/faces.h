/* The upright faces of a level's plan, whole: those to draw, and those to collide with. */
#ifndef WORLD_POLYGONS_FACES_H
#define WORLD_POLYGONS_FACES_H

#include "world/job.h"

struct face {
    struct segment segment;
    bool divides; /* whether it has different places on its sides */
    struct place places[2];
};

struct faces {
    LIST(struct face) drawn;
    LIST(struct barrier) barriers;
};

static inline struct line face_line(const struct face *face) {
    return line_through(point_of(face->segment.from), point_of(face->segment.to));
}

/* A face that shows nothing yet. */
struct face face_between(tc_vec2 from, tc_vec2 to);

/* Thin walls, and the sheets round see-through cells. */
void faces_add_walls(struct job *job, struct faces *faces);
void faces_add_sectors(struct job *job, struct faces *faces);

#endif
