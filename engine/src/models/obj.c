#include "models/obj.h"

#include <stdlib.h>
#include <string.h>

#include <cglm/vec3.h>

#include <tiltcast/files.h>

#include "models/ear_clipping.h"
#include "models/mtl.h"

enum { MAX_LIBRARIES = 16 };

struct reader {
    const struct obj_source *source;
    struct arena *scratch;
    struct statements file;
    const char *finish_name; /* of the faces that follow, or null */
    bool warned;             /* of missing colours: once is enough */
    int library_count;
    int vertex_count;
    int triangle_count;
    int flat_count; /* triangles that were left out for having no area */
    struct finishes finishes;
    vec3 *vertices; /* these two have room for all that the file could hold */
    struct model_triangle *triangles;
};

static void warn_of_missing(struct reader *reader, const char *what, const char *name) {
    if (!reader->warned) {
        tc_report_add(reader->file.report, TC_WARNING,
                      "%s: line %d: the %s \"%.200s\" is missing, so faces are grey; export the "
                      "model with its materials, and keep the MTL file beside it",
                      reader->file.name, reader->file.line, what, name);
    }
    reader->warned = true;
}

/* Blender does not quote a name with spaces in it, so the whole line is one name. */
static bool read_library(struct reader *reader) {
    const struct obj_source *source = reader->source;
    const char *name = reader->file.rest;
    if (++reader->library_count > MAX_LIBRARIES) {
        return statement_fail(&reader->file, "a model may name at most %d MTL files",
                              MAX_LIBRARIES);
    }
    size_t size = 0;
    char *text = source->read_library(source->context, name, &size);
    if (!text) {
        warn_of_missing(reader, "file", name);
        return true;
    }
    struct statements library;
    bool opened = statements_open(&library, name, text, size, reader->scratch, reader->file.report);
    free(text);
    return opened && mtl_read(&library, &reader->finishes);
}

static bool read_vertex(struct reader *reader) {
    if (reader->vertex_count == MAX_MODEL_VERTICES) {
        return statement_fail(&reader->file, "a model may have at most %d vertices; simplify it",
                              MAX_MODEL_VERTICES);
    }
    vec3 point;
    if (!statement_numbers(&reader->file, point, 3)) {
        return false;
    }
    glm_vec3_copy((vec3){point[2], -point[0], point[1]}, reader->vertices[reader->vertex_count++]);
    return true;
}

/* "v", "v/vt", "v//vn" or "v/vt/vn", where v counts from 1, or back from -1. */
static bool parse_corner(const struct reader *reader, const char *word, int32_t *corner) {
    char *end = NULL;
    long number = strtol(word, &end, 10);
    if ((*end && *end != '/') || number == 0 || number > reader->vertex_count ||
        number < -reader->vertex_count) {
        return statement_fail(&reader->file,
                              "\"%.40s\" is none of the %d vertices so far, which count from 1",
                              word, reader->vertex_count);
    }
    *corner = (int32_t)(number > 0 ? number - 1 : reader->vertex_count + number);
    return true;
}

static struct finish current_finish(struct reader *reader) {
    const char *name = reader->finish_name;
    const struct finish *finish = name ? mtl_find(&reader->finishes, name) : NULL;
    if (name && !finish) {
        warn_of_missing(reader, "material", name);
    }
    return finish ? *finish : (struct finish){.colour = DEFAULT_FINISH_COLOUR};
}

/* The level's axes are left-handed, so the outward normal of an anticlockwise face is
 * (c - a) x (b - a). */
static void add_triangle(struct reader *reader, const int32_t corners[3], struct finish finish) {
    struct model_triangle triangle = {.corners = {corners[0], corners[1], corners[2]},
                                      .colour = finish.colour,
                                      .glows = finish.glows};
    triangle_cross(reader->vertices[corners[0]], reader->vertices[corners[2]],
                   reader->vertices[corners[1]], triangle.normal);
    if (glm_vec3_norm2(triangle.normal) < FLT_MIN) {
        reader->flat_count++;
        return;
    }
    glm_vec3_divs(triangle.normal, glm_vec3_norm(triangle.normal), triangle.normal);
    reader->triangles[reader->triangle_count++] = triangle;
}

static bool add_face(struct reader *reader, int32_t *corners, int count) {
    if (count < 3) {
        return statement_fail(&reader->file, "a face needs at least 3 corners");
    }
    if (reader->triangle_count + reader->flat_count + count - 2 > MAX_MODEL_TRIANGLES) {
        return statement_fail(&reader->file, "a model may have at most %d triangles; simplify it",
                              MAX_MODEL_TRIANGLES);
    }
    int32_t triangles[MAX_FACE_CORNERS][3];
    clip_ears(reader->vertices, corners, count, triangles);
    struct finish finish = current_finish(reader);
    for (int i = 0; i < count - 2; i++) {
        add_triangle(reader, triangles[i], finish);
    }
    return true;
}

static bool read_face(struct reader *reader) {
    int32_t corners[MAX_FACE_CORNERS];
    int count = 0;
    while (*reader->file.rest) {
        if (count == MAX_FACE_CORNERS) {
            return statement_fail(&reader->file,
                                  "a face may have at most %d corners; triangulate it",
                                  MAX_FACE_CORNERS);
        }
        if (!parse_corner(reader, statement_word(&reader->file), &corners[count++])) {
            return false;
        }
    }
    return add_face(reader, corners, count);
}

/* Normals, texture coordinates, groups, lines and curves do not change a flat-shaded model. */
static bool read_statement(struct reader *reader) {
    if (statement_is(&reader->file, "v")) {
        return read_vertex(reader);
    }
    if (statement_is(&reader->file, "f")) {
        return read_face(reader);
    }
    if (statement_is(&reader->file, "mtllib")) {
        return read_library(reader);
    }
    if (statement_is(&reader->file, "usemtl")) {
        reader->finish_name = reader->file.rest;
    }
    return true;
}

static bool is_foreign(const char *name, tc_report *report) {
    static const char *const formats[][2] = {
        {".glb", "a glTF"},      {".gltf", "a glTF"}, {".vox", "a MagicaVoxel VOX"},
        {".fbx", "an FBX"},      {".stl", "an STL"},  {".dae", "a COLLADA"},
        {".blend", "a Blender"},
    };
    for (size_t i = 0; i < sizeof formats / sizeof *formats; i++) {
        if (tc_path_has_suffix(name, formats[i][0])) {
            tc_report_add(
                report, TC_ERROR,
                "%s: this is %s model, which Tiltcast does not read; export it as Wavefront OBJ",
                name, formats[i][1]);
            return true;
        }
    }
    return false;
}

static bool read_file(struct reader *reader, tc_report *report) {
    const struct obj_source *source = reader->source;
    bool read = !is_foreign(source->name, report) &&
                statements_open(&reader->file, source->name, source->text, source->size,
                                reader->scratch, report);
    while (read && statements_next(&reader->file)) {
        read = read_statement(reader);
    }
    if (read && reader->triangle_count == 0) {
        tc_report_add(report, TC_ERROR, "%s: there are no faces; export a mesh as Wavefront OBJ",
                      source->name);
        return false;
    }
    return read;
}

static bool out_of_memory(const struct obj_source *source, tc_report *report) {
    tc_report_add(report, TC_ERROR, "%s: not enough memory for the model", source->name);
    return false;
}

static bool keep_model(struct reader *reader, struct arena *arena, struct model *model) {
    size_t vertices = (size_t)reader->vertex_count;
    size_t triangles = (size_t)reader->triangle_count;
    *model = (struct model){.vertices = ARENA_NEW(arena, vec3, vertices),
                            .vertex_count = reader->vertex_count,
                            .triangles = ARENA_NEW(arena, struct model_triangle, triangles),
                            .triangle_count = reader->triangle_count};
    if (!model->vertices || !model->triangles) {
        return out_of_memory(reader->source, reader->file.report);
    }
    memcpy(model->vertices, reader->vertices, vertices * sizeof *model->vertices);
    memcpy(model->triangles, reader->triangles, triangles * sizeof *model->triangles);
    for (size_t i = 0; i < vertices; i++) {
        model->radius = glm_max(model->radius, glm_vec3_norm(model->vertices[i]));
    }
    return true;
}

/* A vertex or a corner takes at least two bytes of the file. */
static size_t room_for(const struct obj_source *source, size_t limit) {
    return source->size / 2 < limit ? source->size / 2 : limit;
}

static struct reader *reader_create(const struct obj_source *source, struct arena *scratch) {
    struct reader *reader = ARENA_NEW(scratch, struct reader, 1);
    if (!reader) {
        return NULL;
    }
    reader->source = source;
    reader->scratch = scratch;
    reader->vertices = ARENA_NEW(scratch, vec3, room_for(source, MAX_MODEL_VERTICES));
    reader->triangles =
        ARENA_NEW(scratch, struct model_triangle, room_for(source, MAX_MODEL_TRIANGLES));
    return reader->vertices && reader->triangles ? reader : NULL;
}

bool obj_read(const struct obj_source *source, struct arena *arena, struct model *model,
              tc_report *report) {
    struct arena *scratch = arena_create();
    struct reader *reader = scratch ? reader_create(source, scratch) : NULL;
    bool read = reader ? read_file(reader, report) && keep_model(reader, arena, model)
                       : out_of_memory(source, report);
    arena_destroy(scratch);
    return read;
}
