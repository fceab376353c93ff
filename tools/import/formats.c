#include "import/formats.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include <tiltcast/files.h>
#include <tiltcast/json.h>

#include "import/doom/doom.h"
#include "import/tiled/tiled.h"

static const struct importer *const importers[] = {
    &doom_importer,
    &tiled_importer,
    NULL,
};

bool import_read(const struct import_request *request, struct import *import, tc_report *report) {
    size_t size = 0;
    char *bytes = tc_file_read(request->path, TC_JSON_MAX_BYTES, &size, report);
    if (!bytes) {
        return false;
    }
    const struct importer *const *importer = importers;
    while (*importer && !(*importer)->recognises(bytes, size)) {
        importer++;
    }
    bool converted = !*importer || (*importer)->convert(request, bytes, size, import, report);
    if (*importer) {
        import_add_source(import, request->path);
    }
    free(bytes);
    return converted;
}

/* A map that uses none of a game's art opens even where the game is not installed. */
static const char *art_of(const struct import_request *request) {
    bool is_optional = request->art_path && request->skip_unused_art;
    return is_optional && access(request->art_path, F_OK) != 0 ? NULL : request->art_path;
}

tc_level *import_load(const struct import_request *request, const struct import *import,
                      tc_report *report) {
    tc_load_options options = {.art_path = art_of(request),
                               .files = import->files,
                               .file_count = import->file_count,
                               .sources = (const char *const *)import->sources,
                               .source_count = import->source_count,
                               .skip_unused_art = request->skip_unused_art};
    if (!import->document) {
        return tc_level_load(request->path, &options, report);
    }
    char *text = cJSON_PrintUnformatted(import->document);
    if (!text) {
        tc_report_add(report, TC_ERROR, "%s: out of memory", request->path);
        return NULL;
    }
    tc_level *level = tc_level_parse(text, strlen(text), request->path, &options, report);
    cJSON_free(text);
    return level;
}

tc_level *import_open(const struct import_request *request, tc_report *report) {
    struct import import = {0};
    bool is_read = import_read(request, &import, report);
    tc_level *level = is_read ? import_load(request, &import, report) : NULL;
    import_clear(&import);
    return level;
}
