#include "import/formats.h"

#include <stdlib.h>

#include <stb_ds.h>
#include <tiltcast/files.h>
#include <tiltcast/json.h>

#include "import/doom/doom.h"
#include "import/foreign.h"
#include "import/tiled/tiled.h"

static const struct importer *const importers[] = {
    &doom_importer,
    &tiled_importer,
    NULL,
};

/* A map that uses none of a game's art opens even where the game is not installed. */
static const char *art_of(const struct import_request *request) {
    bool is_optional = request->art_path && request->skip_unused_art;
    return is_optional && !tc_file_exists(request->art_path) ? NULL : request->art_path;
}

/* Without its game, every name that a map takes from it would be one more error, and a false one.
 */
static bool can_parse_game(const struct import_request *request, tc_report *report) {
    const char *path = art_of(request);
    tc_json_value *game = path ? tc_json_load(path, report) : NULL;
    bool parsed = !path || game;
    tc_json_free(game);
    return parsed;
}

static bool convert(const struct import_request *request, const char *bytes, size_t size,
                    struct import *import, tc_report *report) {
    if (size == 0 && !tc_path_has_suffix(request->path, ".json")) {
        tc_report_add(report, TC_ERROR, "%s: the file is empty; save it again", request->path);
        return false;
    }
    for (const struct importer *const *importer = importers; *importer; importer++) {
        if ((*importer)->recognises(bytes, size)) {
            import->has_map = true;
            import->map.path = tc_map_text(&import->map, request->path);
            bool converted = (*importer)->convert(request, bytes, size, import, report);
            import_add_source(import, request->path);
            return converted;
        }
    }
    return !foreign_refuse(request->path, bytes, size, report);
}

bool import_read(const struct import_request *request, struct import *import, tc_report *report) {
    if (doom_is_project(request->path)) {
        import->has_map = true;
        import->map.path = tc_map_text(&import->map, request->path);
        return can_parse_game(request, report) &&
               doom_importer.convert(request, NULL, 0, import, report);
    }
    size_t size = 0;
    char *bytes = tc_file_read(request->path, TC_JSON_MAX_BYTES, &size, report);
    bool converted =
        bytes && can_parse_game(request, report) && convert(request, bytes, size, import, report);
    free(bytes);
    return converted;
}

tc_load_options import_options(const struct import_request *request, const struct import *import) {
    return (tc_load_options){.art_path = art_of(request),
                             .files = import->files,
                             .file_count = (int)arrlen(import->files),
                             .sources = import->sources,
                             .source_count = (int)arrlen(import->sources),
                             .skip_unused_art = request->skip_unused_art,
                             .bake = request->bake,
                             .art = import->has_map ? import->art : request->art};
}

tc_level *import_load(const struct import_request *request, const struct import *import,
                      tc_report *report) {
    tc_load_options options = import_options(request, import);
    if (!import->has_map) {
        return tc_level_load(request->path, &options, report);
    }
    tc_world *world = tc_world_compile(&import->map, &options, report);
    tc_level *level = tc_level_create(world);
    if (world && !level) {
        tc_report_add(report, TC_ERROR, "%s: out of memory", request->path);
    }
    tc_world_release(world);
    return level;
}

tc_level *import_open(const struct import_request *request, tc_report *report) {
    struct import import = {0};
    bool is_read = import_read(request, &import, report);
    tc_level *level = is_read ? import_load(request, &import, report) : NULL;
    import_clear(&import);
    return level;
}
