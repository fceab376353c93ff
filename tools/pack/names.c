#include "pack/names.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include <stb_ds.h>
#include <utf8proc.h>

#include "pack/parcel.h"

enum { LONGEST_TITLE = 60, LONGEST_CHARACTER = 4 }; /* bytes */

/* With any suffix too. */
static bool is_device(const char *name) {
    static const char *const DEVICES[] = {"con", "prn", "aux", "nul", "conin$", "conout$", NULL};
    size_t length = strcspn(name, "./");
    while (length > 0 && name[length - 1] == ' ') {
        length--;
    }
    for (const char *const *device = DEVICES; *device; device++) {
        if (length == strlen(*device) && strncasecmp(name, *device, length) == 0) {
            return true;
        }
    }
    return length == strlen("com1") && isdigit((unsigned char)name[3]) &&
           (strncasecmp(name, "com", 3) == 0 || strncasecmp(name, "lpt", 3) == 0);
}

/* Of the name up to the next slash. Null if it has none. */
static const char *fault_of_part(const char *part, enum pack_target target) {
    size_t length = strcspn(part, "/");
    for (size_t i = 0; i < length; i++) {
        if ((unsigned char)part[i] < ' ' || strchr("<>:\"|?*\\", part[i])) {
            return "Windows allows none of < > : \" | ? * \\ in a name";
        }
    }
    if (length > 0 && strchr(". ", part[length - 1])) {
        return "Windows drops a dot or a space from the end of a name";
    }
    if (target == PACK_WEB && part[0] == '.') {
        return "web servers hide a name that starts with a dot";
    }
    return is_device(part) ? "Windows keeps this name for a device" : NULL;
}

static const char *fault_of_name(const char *name, enum pack_target target) {
    const char *fault = fault_of_part(name, target);
    for (const char *slash = strchr(name, '/'); slash && !fault; slash = strchr(slash + 1, '/')) {
        fault = fault_of_part(slash + 1, target);
    }
    return fault;
}

/* The same for all names that Windows or macOS takes for one. Null if it is not UTF-8. */
static char *folded(const char *name) {
    utf8proc_uint8_t *text = NULL;
    utf8proc_map((const utf8proc_uint8_t *)name, 0, &text,
                 UTF8PROC_NULLTERM | UTF8PROC_STABLE | UTF8PROC_COMPOSE | UTF8PROC_CASEFOLD);
    return (char *)text;
}

struct taken_name {
    char *key; /* folded */
    struct taker {
        const char *name;
        bool is_folder;
    } value;
};

/* Takes a folded name and its folders. Gives the name of a file that is in the way, or null. */
static const char *take(struct taken_name **taken, char *key, const char *name) {
    for (char *end = key;; end++) {
        end += strcspn(end, "/");
        bool is_folder = *end == '/';
        *end = '\0';
        const struct taken_name *other = shgetp_null(*taken, key);
        if (other && !(other->value.is_folder && is_folder)) {
            return other->value.name;
        }
        shput(*taken, key, ((struct taker){name, is_folder}));
        if (!is_folder) {
            return NULL;
        }
        *end = '/';
    }
}

static const char *within_game(const char *name) {
    return name + strlen(PACK_GAME_FOLDER "/");
}

static void settle(struct parcel *parcel, int number, struct taken_name **taken) {
    struct parcel_file *file = &parcel->files[number];
    char *key = folded(file->name);
    if (!key) {
        tc_report_add(parcel->report, TC_ERROR, "%s: this name is not UTF-8; rename the file",
                      within_game(file->name));
        return;
    }
    const char *fault = fault_of_name(file->name, parcel->request->target);
    const char *rival = fault ? NULL : take(taken, key, file->name);
    if ((fault || rival) && parcel->request->target == PACK_WEB) {
        file->alias = text_format("renamed/%d.bin", number);
    } else if (fault) {
        tc_report_add(parcel->report, TC_ERROR, "%s: %s; rename it, and change what names it",
                      within_game(file->name), fault);
    } else if (rival) {
        tc_report_add(parcel->report, TC_ERROR,
                      "%s: Windows cannot tell this name from that of %s; rename one of them",
                      within_game(file->name), within_game(rival));
    }
    free(key);
}

bool names_settle(struct parcel *parcel) {
    struct taken_name *taken = NULL;
    sh_new_strdup(taken);
    for (int i = 0; parcel->request->target != PACK_LINUX && i < arrlen(parcel->files); i++) {
        settle(parcel, i, &taken);
    }
    shfree(taken);
    return parcel_has_no_error(parcel);
}

static bool is_of_a_word(utf8proc_int32_t code) {
    utf8proc_category_t category = utf8proc_category(code);
    return category >= UTF8PROC_CATEGORY_LU && category <= UTF8PROC_CATEGORY_NO;
}

char *name_from_title(const char *title, char gap) {
    char name[LONGEST_TITLE + LONGEST_CHARACTER + 2] = "";
    size_t length = 0;
    bool has_gap = false;
    while (*title && length < LONGEST_TITLE) {
        utf8proc_int32_t code = 0;
        utf8proc_ssize_t size = utf8proc_iterate((const utf8proc_uint8_t *)title, -1, &code);
        bool is_kept = size > 0 && is_of_a_word(code);
        if (is_kept && has_gap && length > 0) {
            name[length++] = gap;
        }
        if (is_kept) {
            memcpy(name + length, title, (size_t)size);
            length += (size_t)size;
        }
        has_gap = !is_kept;
        title += size > 0 ? size : 1;
    }
    return text_format("%s", is_device(name) ? "" : name);
}
