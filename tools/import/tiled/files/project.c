#include "import/tiled/files/project.h"

#include <stdlib.h>
#include <string.h>

#include <tiltcast/files.h>

#include "import/tiled/files/parts.h"

enum { MAX_PROJECT_FILE = 4 << 20, MAX_TYPES = 4096 };

struct search {
    const char *ending;
    char *found;
};

/* Of several, the first by name. One that starts with "._" is a Mac's note on another. */
static void note_file(const char *path, void *context) {
    struct search *search = context;
    if (tc_path_has_suffix(path, search->ending) &&
        strncmp(tc_path_file_name(path), "._", 2) != 0 &&
        (!search->found || strcmp(path, search->found) < 0)) {
        free(search->found);
        search->found = strdup(path);
    }
}

/* To free with free(); null if there is none. */
static char *find_nearest(const char *map_path, const char *ending, bool *is_beside) {
    static const char *const ways_up[] = {".", "..", "../..", "../../..", "../../../.."};
    struct search search = {.ending = ending};
    for (size_t up = 0; !search.found && up < sizeof ways_up / sizeof *ways_up; up++) {
        char *folder = tc_path_beside(map_path, ways_up[up]);
        if (folder) {
            tc_folder_visit(folder, note_file, &search);
        }
        free(folder);
        *is_beside = up == 0;
    }
    return search.found;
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
    tc_json root = parts_parse(conversion, text, size, path, &faults);
    tc_json types = tc_json_member(&root, "propertyTypes");
    tc_json *heard = conversion_keep(conversion, malloc(sizeof *heard)); /* for later warnings */
    if (heard) {
        *heard = tc_json_root(root.value, path, conversion->map.report);
    }
    int count = tc_json_list(&types, MAX_TYPES);
    for (tc_json type = tc_json_first(&types); count && type.value; tc_json_next(&type)) {
        const char *name = text_in(&type, "name");
        tc_json members = tc_json_member(&type, "members");
        members = members.value ? members : tc_json_member(&type, "properties");
        check_members(&members);
        /* The first of a name counts. shputs may lose the key of an entry that it replaces. */
        if (name[0] && members.value && shgeti(conversion->classes, name) < 0) {
            tc_json kept = tc_json_root(members.value, path, conversion->map.report);
            kept.parent = heard;
            kept.key = name;
            shputs(conversion->classes,
                   ((struct known_class){.key = (char *)name, .members = kept}));
        }
    }
    warn_of_fault(conversion, &faults);
}

static void read_nearest(struct conversion *conversion, const char *ending) {
    bool is_beside = false;
    char *path = find_nearest(conversion->map.file, ending, &is_beside);
    if (!path) {
        return;
    }
    conversion_keep(conversion, path);
    tc_report faults = {0};
    size_t size = 0;
    char *text = tc_file_read(path, MAX_PROJECT_FILE, &size, &faults);
    int earlier_warnings = conversion->map.report->warning_count;
    ptrdiff_t earlier_classes = shlen(conversion->classes);
    warn_of_fault(conversion, &faults);
    if (text) {
        project_parse(conversion, text, size, path);
    }
    free(text);
    /* One that is farther off and says nothing is not to be packed with a game. */
    if (is_beside || shlen(conversion->classes) > earlier_classes ||
        conversion->map.report->warning_count > earlier_warnings) {
        import_add_source(conversion->import, path);
    }
}

void project_read(struct conversion *conversion) {
    if (!conversion->for_format_1) {
        read_nearest(conversion, ".tiled-project");
        read_nearest(conversion, "objecttypes.xml");
    }
}
