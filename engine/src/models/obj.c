#include "models/obj.h"

#include <stdlib.h>
#include <string.h>

#include <cglm/vec3.h>

#include <tiltcast/files.h>

#include "base/colour.h"
#include "base/list.h"
#include "models/ear_clipping.h"
#include "models/mtl.h"

enum { MAX_LIBRARIES = 16, MAX_FITTED_RADIUS = 100000 };

/* A vertex's colour in sRGB, from 0 to 1 or to 255 as the file has it. */
struct tint {
    bool given;
    float channels[CHANNELS];
};

struct corner {
    int32_t vertex, uv; /* `uv` may be TC_NONE */
};

struct reader {
    const struct obj_source *source;
    struct arena *scratch;
    struct statements file;
    const char *finish_name; /* of the faces that follow, or null */
    bool warned;             /* of missing colours: once is enough */
    bool warned_of_uvs;
    float brightest_tint;
    int library_count;
    int vertex_count;
    int triangle_count;
    int flat_count; /* triangles that were left out for having no area */
    struct finishes finishes;
    LIST(tc_vec2) uvs;
    struct model_skin skins[MAX_FINISHES];
    int skin_count;
    vec3 *vertices; /* these three have room for all that the file could hold */
    struct tint *tints;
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

static bool read_library(struct reader *reader, const char *name) {
    const struct obj_source *source = reader->source;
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

/* Blender does not quote a name with spaces in it, so only ".mtl" ends one that others follow. */
static char *take_library_name(struct statements *file) {
    static const char suffix[] = ".mtl";
    char *name = file->rest;
    char *end = name;
    while (*end) {
        bool has_suffix = strncasecmp(end, suffix, strlen(suffix)) == 0;
        end += has_suffix ? strlen(suffix) + (end[strlen(suffix)] == '"') : 1;
        if (has_suffix && strspn(end, " \t") > 0) {
            break;
        }
    }
    file->rest = end + strspn(end, " \t");
    *end = '\0';
    return statement_unquoted(name);
}

static bool read_libraries(struct reader *reader) {
    bool read = true;
    while (read && *reader->file.rest) {
        read = read_library(reader, take_library_name(&reader->file));
    }
    return read;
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
    struct tint *tint = &reader->tints[reader->vertex_count];
    tint->given =
        statement_optional_numbers(&reader->file, tint->channels, CHANNELS, false) == CHANNELS;
    if (tint->given) {
        reader->brightest_tint = glm_max(reader->brightest_tint, glm_vec3_max(tint->channels));
    }
    glm_vec3_copy((vec3){point[2], -point[0], point[1]}, reader->vertices[reader->vertex_count++]);
    return true;
}

/* Exporters write "nan" for a face that was never unwrapped, so what is no number is 0. */
static void read_uv(struct reader *reader) {
    float uv[2] = {0, 0};
    statement_optional_numbers(&reader->file, uv, 2, false);
    LIST_ADD(reader->scratch, &reader->uvs, (tc_vec2){uv[0], uv[1]});
}

/* The file counts from 1, or back from -1. TC_NONE if there is no such item. */
static int32_t index_of(long number, int count) {
    if (number == 0 || number > count || number < -count) {
        return TC_NONE;
    }
    return (int32_t)(number > 0 ? number - 1 : count + number);
}

/* "v", "v/vt", "v//vn" or "v/vt/vn". */
static bool parse_corner(const struct reader *reader, const char *word, struct corner *corner) {
    char *end = NULL;
    corner->vertex = index_of(strtol(word, &end, 10), reader->vertex_count);
    if ((*end && *end != '/') || corner->vertex == TC_NONE) {
        return statement_fail(&reader->file,
                              "\"%.40s\" is none of the %d vertices so far, which count from 1",
                              word, reader->vertex_count);
    }
    corner->uv = *end ? index_of(strtol(end + 1, NULL, 10), reader->uvs.count) : TC_NONE;
    return true;
}

static bool is_same_text(const char *first, const char *second) {
    return first && second ? strcmp(first, second) == 0 : first == second;
}

static const struct finish_map *colour_map_of(const struct finish *finish) {
    return finish->diffuse.file ? &finish->diffuse : &finish->emission;
}

/* A face glows whole or not at all, so not if a second picture says which parts of it do. */
static bool glows_under_picture(const struct finish *finish) {
    return finish->emission.file ? is_same_text(finish->emission.file, colour_map_of(finish)->file)
                                 : finish->glows;
}

static int32_t picture_of(struct reader *reader, struct finish *finish) {
    if (finish->skin == 0) {
        reader->skins[reader->skin_count++] = (struct model_skin){
            finish->library, colour_map_of(finish)->file, finish->mask.file, finish->colour};
        finish->skin = reader->skin_count;
    }
    return finish->skin - 1;
}

static bool has_uvs(struct reader *reader, const struct corner *corners[3]) {
    bool has_all =
        corners[0]->uv != TC_NONE && corners[1]->uv != TC_NONE && corners[2]->uv != TC_NONE;
    if (!has_all && !reader->warned_of_uvs) {
        tc_report_add(reader->file.report, TC_WARNING,
                      "%s: line %d: the face has no texture coordinates, so it lacks its picture; "
                      "export the model with its UVs",
                      reader->file.name, reader->file.line);
        reader->warned_of_uvs = true;
    }
    return has_all;
}

/* As in Blender, a picture takes the place of Kd. */
static void lay_picture(struct reader *reader, const struct corner *corners[3],
                        struct finish *finish, struct model_triangle *triangle) {
    const struct finish_map *map =
        colour_map_of(finish)->file ? colour_map_of(finish) : &finish->mask;
    if (!map->file || !has_uvs(reader, corners)) {
        return;
    }
    triangle->picture = picture_of(reader, finish);
    triangle->colour = RGB_MASK;
    triangle->glows = glows_under_picture(finish);
    for (int i = 0; i < 3; i++) {
        tc_vec2 uv = reader->uvs.items[corners[i]->uv];
        triangle->uv[i][0] = (float)uv.x * map->scale[0] + map->offset[0];
        triangle->uv[i][1] = 1 - ((float)uv.y * map->scale[1] + map->offset[1]);
    }
}

/* The level's axes are left-handed, so the outward normal of an anticlockwise face is
 * (c - a) x (b - a). `finish` may be null. */
static void add_triangle(struct reader *reader, const struct corner *corners[3],
                         struct finish *finish) {
    struct model_triangle triangle = {
        .corners = {corners[0]->vertex, corners[1]->vertex, corners[2]->vertex},
        .colour = reader->tints[corners[0]->vertex].given ? RGB_MASK : DEFAULT_FINISH_COLOUR,
        .picture = TC_NONE};
    triangle_cross(reader->vertices[corners[0]->vertex], reader->vertices[corners[2]->vertex],
                   reader->vertices[corners[1]->vertex], triangle.normal);
    if (glm_vec3_norm2(triangle.normal) < FLT_MIN) {
        reader->flat_count++;
        return;
    }
    glm_vec3_divs(triangle.normal, glm_vec3_norm(triangle.normal), triangle.normal);
    if (finish) {
        triangle.colour = finish->has_colour ? finish->colour : triangle.colour;
        triangle.glows = finish->glows;
        lay_picture(reader, corners, finish, &triangle);
    }
    reader->triangles[reader->triangle_count++] = triangle;
}

static struct finish *current_finish(struct reader *reader) {
    const char *name = reader->finish_name;
    struct finish *finish = name ? mtl_find(&reader->finishes, name) : NULL;
    if (name && !finish) {
        warn_of_missing(reader, "material", name);
    }
    return finish;
}

static bool add_face(struct reader *reader, const struct corner *corners, int count) {
    if (count < 3) {
        return statement_fail(&reader->file, "a face needs at least 3 corners");
    }
    if (reader->triangle_count + reader->flat_count + count - 2 > MAX_MODEL_TRIANGLES) {
        return statement_fail(&reader->file, "a model may have at most %d triangles; simplify it",
                              MAX_MODEL_TRIANGLES);
    }
    vec3 points[MAX_FACE_CORNERS];
    int32_t order[MAX_FACE_CORNERS];
    for (int i = 0; i < count; i++) {
        glm_vec3_copy(reader->vertices[corners[i].vertex], points[i]);
        order[i] = i;
    }
    int32_t triangles[MAX_FACE_CORNERS][3];
    clip_ears(points, order, count, triangles);
    struct finish *finish = current_finish(reader);
    for (int i = 0; i < count - 2; i++) {
        const struct corner *three[3] = {corners + triangles[i][0], corners + triangles[i][1],
                                         corners + triangles[i][2]};
        add_triangle(reader, three, finish);
    }
    return true;
}

static bool read_face(struct reader *reader) {
    struct corner corners[MAX_FACE_CORNERS];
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

/* Normals, groups, lines and curves do not change a flat-shaded model. */
static bool read_statement(struct reader *reader) {
    if (statement_is(&reader->file, "v")) {
        return read_vertex(reader);
    }
    if (statement_is(&reader->file, "f")) {
        return read_face(reader);
    }
    if (statement_is(&reader->file, "mtllib")) {
        return read_libraries(reader);
    }
    if (statement_is(&reader->file, "vt")) {
        read_uv(reader);
    } else if (statement_is(&reader->file, "usemtl")) {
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

/* Most programs write colours from 0 to 1, and some from 0 to 255. */
static uint32_t tint_of(const struct reader *reader, int32_t vertex) {
    const struct tint *tint = &reader->tints[vertex];
    float scale = reader->brightest_tint >= 2 ? 1 : CHANNEL_MAX;
    int channels[CHANNELS];
    for (int c = 0; c < CHANNELS; c++) {
        channels[c] = (int)lroundf(glm_clamp(tint->channels[c] * scale, 0, CHANNEL_MAX));
    }
    return tint->given ? colour_pack(channels) : RGB_MASK;
}

static void keep_skins(const struct reader *reader, struct arena *arena, struct model *model) {
    struct model_skin *skins = ARENA_COPY(arena, reader->skins, reader->skin_count);
    for (int i = 0; skins && i < reader->skin_count; i++) {
        skins[i].library = arena_copy_text(arena, skins[i].library);
        skins[i].colours = arena_copy_text(arena, skins[i].colours);
        skins[i].mask = arena_copy_text(arena, skins[i].mask);
    }
    model->skins = skins;
    model->picture_count = reader->skin_count;
}

static bool keep_model(struct reader *reader, struct arena *arena, struct model *model) {
    size_t vertices = (size_t)reader->vertex_count;
    size_t triangles = (size_t)reader->triangle_count;
    *model = (struct model){.vertices = ARENA_NEW(arena, vec3, vertices),
                            .vertex_count = reader->vertex_count,
                            .triangles = ARENA_NEW(arena, struct model_triangle, triangles),
                            .triangle_count = reader->triangle_count};
    keep_skins(reader, arena, model);
    if (arena_ran_out(arena) || arena_ran_out(reader->scratch)) {
        return out_of_memory(reader->source, reader->file.report);
    }
    memcpy(model->vertices, reader->vertices, vertices * sizeof *model->vertices);
    memcpy(model->triangles, reader->triangles, triangles * sizeof *model->triangles);
    for (size_t i = 0; i < triangles; i++) {
        for (int corner = 0; corner < 3; corner++) {
            model->triangles[i].tints[corner] =
                tint_of(reader, model->triangles[i].corners[corner]);
        }
    }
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
    reader->tints = ARENA_NEW(scratch, struct tint, room_for(source, MAX_MODEL_VERTICES));
    reader->triangles =
        ARENA_NEW(scratch, struct model_triangle, room_for(source, MAX_MODEL_TRIANGLES));
    return reader->vertices && reader->tints && reader->triangles ? reader : NULL;
}

bool obj_fit(struct model *model, double height, struct arena *arena) {
    float low = INFINITY;
    float high = -INFINITY;
    for (int i = 0; i < model->triangle_count; i++) {
        for (int corner = 0; corner < 3; corner++) {
            float z = model->vertices[model->triangles[i].corners[corner]][2];
            low = glm_min(low, z);
            high = glm_max(high, z);
        }
    }
    double scale = height / (high - low);
    if (!(model->radius * scale <= MAX_FITTED_RADIUS)) {
        return false;
    }
    vec3 *vertices = ARENA_NEW(arena, vec3, (size_t)model->vertex_count);
    for (int i = 0; vertices && i < model->vertex_count; i++) {
        glm_vec3_scale(model->vertices[i], (float)scale, vertices[i]);
    }
    model->vertices = vertices ? vertices : model->vertices;
    model->radius *= (float)scale;
    return true;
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
