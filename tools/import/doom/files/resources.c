#include "import/doom/files/resources.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <stb_ds.h>
#include <tiltcast/files.h>

#include "import/doom/files/archive.h"

enum { MAX_RESOURCE_BYTES = 512 << 20 };

bool resources_add(struct wad *wad, const char *path, const char *bytes, size_t size,
                   struct import *import, tc_report *report) {
    if (!bytes) {
        return archive_add_folder(wad, path, false, import, report);
    }
    return archive_has_signature(bytes, size) ? archive_add_zip(wad, bytes, size, path, report)
                                              : wad_add_file(wad, bytes, size, path, report);
}

static bool add_path(struct wad *wad, const char *path, struct import *import, tc_report *report) {
    if (import_is_folder(path)) {
        return resources_add(wad, path, NULL, 0, import, report);
    }
    size_t size = 0;
    char *bytes = tc_file_read(path, MAX_RESOURCE_BYTES, &size, report);
    arrput(wad->owned, bytes);
    return bytes && resources_add(wad, path, bytes, size, import, report);
}

/* Looks where Doom's ports do. Each variable holds folders, with colons or semicolons between. */
static void add_installed(struct wad *wad, const char *name, struct import *import) {
    static const char DATA_FOLDERS[] = "/usr/local/share:/usr/share";
    static const struct {
        const char *variable, *fallback, *within;
    } places[] = {
        {"DOOMWADDIR", "", "."},
        {"DOOMWADPATH", "", "."},
        {"XDG_DATA_DIRS", DATA_FOLDERS, "games/doom"},
        {"XDG_DATA_DIRS", DATA_FOLDERS, "doom"},
    };
    for (int i = 0; i < LENGTH_OF(places); i++) {
        const char *list = getenv(places[i].variable);
        for (list = list && *list ? list : places[i].fallback; *list; list += *list != '\0') {
            size_t drive = tc_path_is_absolute(list) && list[1] == ':' ? strlen("C:") : 0;
            int length = (int)(drive + strcspn(list + drive, ":;"));
            char path[TC_PATH_SIZE];
            snprintf(path, sizeof path, "%.*s/%s/%s", length, list, places[i].within, name);
            if (add_path(wad, path, import, NULL)) {
                return;
            }
            list += length;
        }
    }
}

/* Each phase has textures that the other lacks. The one with such levels wins. */
static void add_freedoom(struct wad *wad, struct wad_name level, struct import *import) {
    bool is_episode = level.text[0] == 'E' && level.text[2] == 'M';
    add_installed(wad, is_episode ? "freedoom2.wad" : "freedoom1.wad", import);
    add_installed(wad, is_episode ? "freedoom1.wad" : "freedoom2.wad", import);
}

static void add_project(struct wad *wad, const char *path, struct import *import,
                        tc_report *report) {
    char *project = archive_project_of(path);
    tc_report found = {0};
    if (project && !archive_add_folder(wad, project, true, import, &found)) {
        tc_report_add(report, TC_WARNING, "%s: left out art from around it: %s", path,
                      tc_report_first_error(&found));
    }
    tc_report_clear(&found);
    free(project);
}

bool resources_gather(struct wad *all, struct wad *named, const struct wad *own,
                      struct wad_name level, const struct import_request *request,
                      struct import *import, tc_report *report) {
    for (const char *const *path = request->resources; path && *path; path++) {
        if (!add_path(named, *path, import, report)) {
            return false;
        }
        if (!import_is_folder(*path)) {
            import_add_source(import, *path);
        }
    }
    if (!named->has_game && !own->has_game) {
        add_freedoom(all, level, import);
    }
    wad_add_all(all, named);
    if (!own->has_game) {
        add_project(all, request->path, import, report);
    }
    wad_add_all(all, own);
    return true;
}
