#include "import/tiled/files/project.h"

#include <stdlib.h>
#include <string.h>

#include <tiltcast/files.h>

enum { MAX_FOLDERS_UP = 4, MAX_PROJECT_FILE = 4 << 20, MAX_TYPES = 4096 };

/* Of several, the first by name. One that starts with "._" is a Mac's note on another. */
static void note_project(const char *path, void *context) {
    char **found = context;
    if (tc_path_has_suffix(path, ".tiled-project") &&
        strncmp(tc_path_file_name(path), "._", 2) != 0 && (!*found || strcmp(path, *found) < 0)) {
        free(*found);
        *found = strdup(path);
    }
}

/* To free with free(); null if there is none. */
static char *find_project(const char *map_path, int *folders_up) {
    static const char ways_up[] = "../../../../";
    char *found = NULL;
    for (int up = 0; !found && up <= MAX_FOLDERS_UP; up++) {
        char way[sizeof ways_up] = ".";
        if (up > 0) {
            memcpy(way, ways_up, (size_t)up * strlen("../") - 1);
        }
        char *folder = tc_path_beside(map_path, way);
        if (folder) {
            tc_folder_visit(folder, note_project, &found);
        }
        free(folder);
        *folders_up = up;
    }
    return found;
}

static void warn_of_fault(struct conversion *conversion, tc_report *faults) {
    if (faults->error_count > 0) {
        tc_json_warn(&conversion->map, "%s; classes have no defaults until it is mended",
                     tc_report_first_error(faults));
        shfree(conversion->classes);
    }
    tc_report_clear(faults);
}

static void check_members(const tc_json *members) {
    tc_json_list(members, MAX_TYPES);
    for (tc_json member = tc_json_first(members); member.value; tc_json_next(&member)) {
        text_in(&member, "name");
        text_in(&member, "type");
        text_in(&member, "propertyType");
    }
}

void project_parse(struct conversion *conversion, const char *text, size_t size, const char *path) {
    tc_report faults = {0};
    tc_json root =
        tc_json_root(conversion_keep_document(conversion, tc_json_parse(text, size, path, &faults)),
                     path, &faults);
    tc_json types = tc_json_member(&root, "propertyTypes");
    int count = tc_json_list(&types, MAX_TYPES);
    for (tc_json type = tc_json_first(&types); count && type.value; tc_json_next(&type)) {
        const char *name = text_in(&type, "name");
        tc_json members = tc_json_member(&type, "members");
        check_members(&members);
        if (name[0] && members.value) {
            tc_json kept = tc_json_root(members.value, path, conversion->map.report);
            kept.key = name;
            shputs(conversion->classes,
                   ((struct known_class){.key = (char *)name, .members = kept}));
        }
    }
    warn_of_fault(conversion, &faults);
}

void project_read(struct conversion *conversion) {
    int folders_up = 0;
    char *path = conversion->for_format_1 ? NULL : find_project(conversion->map.file, &folders_up);
    if (!path) {
        return;
    }
    conversion_keep(conversion, path);
    tc_report faults = {0};
    size_t size = 0;
    char *text = tc_file_read(path, MAX_PROJECT_FILE, &size, &faults);
    int earlier_warnings = conversion->map.report->warning_count;
    warn_of_fault(conversion, &faults);
    if (text) {
        project_parse(conversion, text, size, path);
    }
    free(text);
    /* One that is farther off and says nothing is not to be packed with a game. */
    if (folders_up == 0 || conversion->classes ||
        conversion->map.report->warning_count > earlier_warnings) {
        import_add_source(conversion->import, path);
    }
}
