#include "kit/wavefront.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "kit/output.h"

#define FOLDER "textures/models"

enum { MAX_PAINTS = 256, NAME_SIZE = 96 };

/* What lengths are rounded to one part in. Frames are many, so theirs are shorter. */
enum { FINE = 10000, COARSE = 1000 };

/* The paints of an MTL file, which names them by their numbers. */
struct library {
    const char *name;
    struct paint paints[MAX_PAINTS];
    int count;
};

struct point_list {
    vec3s points[3 * MAX_FACES];
    int count;
};

/* The numbers that an OBJ file gives the corners of a mesh. */
struct numbering {
    struct point_list vertices, places;
    struct corner {
        int vertex, place;
    } corners[MAX_FACES][3];
    int paints[MAX_FACES];
};

static int paint_number(struct library *library, struct paint paint) {
    for (int i = 0; i < library->count; i++) {
        const struct paint *known = &library->paints[i];
        if (known->skin == paint.skin && known->colour == paint.colour &&
            known->glows == paint.glows) {
            return i;
        }
    }
    assert(library->count < MAX_PAINTS);
    library->paints[library->count] = paint;
    return library->count++;
}

/* MTL colours are in linear light. */
static void write_colour(FILE *stream, const char *keyword, uint32_t colour) {
    fputs(keyword, stream);
    for (int channel = 0; channel < 3; channel++) {
        double value = rgb(colour).raw[channel];
        fprintf(stream, " %.4f",
                value <= 0.04045 ? value / 12.92 : pow((value + 0.055) / 1.055, 2.4));
    }
    fputc('\n', stream);
}

static void write_skin(FILE *stream, struct paint paint, const char *way_up) {
    char name[NAME_SIZE];
    snprintf(name, sizeof name, "%s_%06x", paint.skin->name, paint.colour);
    fprintf(stream, "map_Kd %sskins/%s.png\n", way_up, name);
    struct image kept = skin_picture(paint.skin, paint.colour);
    struct image copy = image_create(kept.width, kept.height);
    memcpy(copy.pixels, kept.pixels, (size_t)(kept.width * kept.height) * sizeof *kept.pixels);
    image_save(copy, FOLDER "/skins", name);
}

static void save_library(const struct library *library, const char *folder, const char *way_up) {
    struct draft draft;
    draft_open(&draft);
    for (int i = 0; i < library->count; i++) {
        struct paint paint = library->paints[i];
        fprintf(draft.stream, "newmtl m%d\n", i);
        write_colour(draft.stream, "Kd", paint.colour);
        if (paint.glows) {
            write_colour(draft.stream, "Ke", paint.colour);
        }
        if (paint.skin) {
            write_skin(draft.stream, paint, way_up);
        }
    }
    draft_save(&draft, output_path(folder, library->name, "mtl").text);
}

/* Counts from 1. */
static int point_number(struct point_list *list, vec3s point) {
    for (int i = 0; i < list->count; i++) {
        if (glms_vec3_eqv(list->points[i], point)) {
            return i + 1;
        }
    }
    list->points[list->count] = point;
    return ++list->count;
}

static struct numbering *number_corners(const struct mesh *mesh, struct library *library) {
    struct numbering *numbering = allocate(1, sizeof *numbering);
    for (int i = 0; i < 3 * mesh->face_count; i++) {
        const struct face *face = &mesh->faces[i / 3];
        vec3s point = face->corners[i % 3];
        vec2s place = face->places[i % 3];
        numbering->paints[i / 3] = paint_number(library, face->paint);
        numbering->corners[i / 3][i % 3] = (struct corner){
            point_number(&numbering->vertices, V(point.y, point.z, point.x)),
            face->paint.skin ? point_number(&numbering->places, V(place.x, place.y, 0)) : 0};
    }
    return numbering;
}

/* Numbers have no zero before the point, and are never minus zero. */
static void write_points(FILE *stream, const char *keyword, const struct point_list *list, int axes,
                         int parts) {
    for (int i = 0; i < list->count; i++) {
        fputs(keyword, stream);
        for (int axis = 0; axis < axes; axis++) {
            long whole = lroundf(list->points[i].raw[axis] * (float)parts);
            char text[NAME_SIZE];
            snprintf(text, sizeof text, "%g", (double)labs(whole) / parts);
            fprintf(stream, " %s%s", whole < 0 ? "-" : "", text + (whole != 0 && text[0] == '0'));
        }
        fputc('\n', stream);
    }
}

static void write_corner(FILE *stream, struct corner corner) {
    fprintf(stream, " %d", corner.vertex);
    if (corner.place) {
        fprintf(stream, "/%d", corner.place);
    }
}

/* Joins a fan of triangles, which may run either way round, into one face. */
static void write_fan(FILE *stream, const struct numbering *numbering, int first, int last) {
    bool forwards = first == last ||
                    numbering->corners[first][2].vertex == numbering->corners[first + 1][1].vertex;
    fputc('f', stream);
    write_corner(stream, numbering->corners[first][0]);
    write_corner(stream, numbering->corners[forwards ? first : last][1]);
    for (int i = 0; i <= last - first; i++) {
        write_corner(stream, numbering->corners[forwards ? first + i : last - i][2]);
    }
    fputc('\n', stream);
}

static void write_faces(FILE *stream, const struct mesh *mesh, const struct numbering *numbering,
                        int paint) {
    bool is_named = false;
    int first = 0;
    for (int last = 0; last < mesh->face_count; last++) {
        if (last + 1 < mesh->face_count && mesh->faces[last + 1].continues) {
            continue;
        }
        if (numbering->paints[first] == paint) {
            if (!is_named) {
                fprintf(stream, "usemtl m%d\n", paint);
            }
            is_named = true;
            write_fan(stream, numbering, first, last);
        }
        first = last + 1;
    }
}

static void save_frame(struct frame frame, const char *folder, struct library *library, int parts) {
    struct numbering *numbering = number_corners(frame.mesh, library);
    struct draft draft;
    draft_open(&draft);
    fprintf(draft.stream, "mtllib %s.mtl\n", library->name);
    write_points(draft.stream, "v", &numbering->vertices, 3, parts);
    write_points(draft.stream, "vt", &numbering->places, 2, COARSE);
    for (int paint = 0; paint < library->count; paint++) {
        write_faces(draft.stream, frame.mesh, numbering, paint);
    }
    draft_save(&draft, output_path(folder, frame.name, "obj").text);
    free(numbering);
    free(frame.mesh);
}

void wavefront_save(struct mesh *mesh, const char *name) {
    struct library library = {.name = name};
    save_frame((struct frame){name, mesh}, FOLDER, &library, FINE);
    save_library(&library, FOLDER, "");
}

void wavefront_save_frames(const struct frame *frames, int count, const char *name) {
    struct library library = {.name = name};
    char folder[NAME_SIZE];
    snprintf(folder, sizeof folder, FOLDER "/%s", name);
    for (int i = 0; i < count; i++) {
        save_frame(frames[i], folder, &library, COARSE);
    }
    save_library(&library, folder, "../");
}
