#include "kit/wavefront.h"

#include <stdlib.h>

#include "kit/image.h"
#include "kit/output.h"

struct vertex_list {
    vec3s points[3 * MAX_FACES];
    int count;
};

static bool same_paint(const struct face *a, const struct face *b) {
    return a->colour == b->colour && a->glows == b->glows;
}

static void write_paint_name(FILE *stream, const char *keyword, const struct face *face) {
    fprintf(stream, "%s %s_%06x\n", keyword, face->glows ? "light" : "paint", face->colour);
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

static void save_colours(const struct mesh *mesh, const char *path) {
    struct draft draft;
    draft_open(&draft);
    for (const struct face *face = mesh->faces; face < mesh->faces + mesh->face_count; face++) {
        const struct face *first = mesh->faces;
        while (!same_paint(first, face)) {
            first++;
        }
        if (first == face) {
            write_paint_name(draft.stream, "newmtl", face);
            write_colour(draft.stream, "Kd", face->colour);
            write_colour(draft.stream, "Ke", face->glows ? face->colour : 0);
        }
    }
    draft_save(&draft, path);
}

/* To four places, and never minus zero. */
static double tidy(float length) {
    return (double)lroundf(length * 1e4F) / 1e4;
}

/* The vertex's number in the file. One that is new is written first. */
static int write_vertex(FILE *stream, struct vertex_list *written, vec3s point) {
    for (int i = 0; i < written->count; i++) {
        if (glms_vec3_eqv(written->points[i], point)) {
            return i + 1;
        }
    }
    fprintf(stream, "v %g %g %g\n", tidy(point.y), tidy(point.z), tidy(point.x));
    written->points[written->count] = point;
    return ++written->count;
}

static void write_faces(FILE *stream, const struct mesh *mesh) {
    struct vertex_list *written = allocate(1, sizeof *written);
    for (const struct face *face = mesh->faces; face < mesh->faces + mesh->face_count; face++) {
        if (face == mesh->faces || !same_paint(face, face - 1)) {
            write_paint_name(stream, "usemtl", face);
        }
        int numbers[3];
        for (int i = 0; i < 3; i++) {
            numbers[i] = write_vertex(stream, written, face->corners[i]);
        }
        fprintf(stream, "f %d %d %d\n", numbers[0], numbers[1], numbers[2]);
    }
    free(written);
}

void wavefront_save(struct mesh *mesh, const char *folder, const char *name) {
    struct draft draft;
    draft_open(&draft);
    fprintf(draft.stream, "mtllib %s.mtl\n", name);
    write_faces(draft.stream, mesh);
    draft_save(&draft, output_path(folder, name, "obj").text);
    save_colours(mesh, output_path(folder, name, "mtl").text);
    free(mesh);
}
