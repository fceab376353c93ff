/* Windows. The tests have the program's manifest, so narrow paths are UTF-8. */
#include "support/system.h"

#include <string.h>

#define WIN32_LEAN_AND_MEAN
#include <windows.h>

#include <tiltcast/files.h>

#include "support/scratch.h"
#include "support/testing.h"

const char SUPPORT_NULL_DEVICE[] = "./NUL";

/* Its name puts a space and two alphabets into the paths of every test. */
const char *support_new_folder(void) {
    char temporary[MAX_PATH];
    assert_true(GetTempPathA(sizeof temporary, temporary));
    const char *path =
        text_of("%stiltcast тест 試 %lu-%lu", temporary, GetCurrentProcessId(), GetTickCount());
    assert_true(CreateDirectoryA(path, NULL));
    return path;
}

/* Wine claims success and makes nothing. */
bool support_link(const char *target, const char *path) {
    return CreateSymbolicLinkA(path, target, SYMBOLIC_LINK_FLAG_ALLOW_UNPRIVILEGED_CREATE) &&
           tc_file_is_link(path);
}

/* Backslashes are doubled only where a quote follows them. */
static void add_word(struct text *command, const char *word) {
    text_add(command, "\"");
    for (; *word; word++) {
        char next = word[strspn(word, "\\")];
        text_add(command, "%s%c", next == '"' || !next ? "\\" : "", *word);
    }
    text_add(command, "\" ");
}

static HANDLE open_for_child(const char *path, DWORD access) {
    SECURITY_ATTRIBUTES inherited = {sizeof inherited, NULL, TRUE};
    return CreateFileA(path, access, FILE_SHARE_READ | FILE_SHARE_WRITE, &inherited, OPEN_EXISTING,
                       0, NULL);
}

int support_run(const char *const *words, const char *out, const char *err) {
    struct text command = {0};
    for (; *words; words++) {
        add_word(&command, *words);
    }
    STARTUPINFOA start = {.cb = sizeof start,
                          .dwFlags = STARTF_USESTDHANDLES,
                          .hStdInput = open_for_child("NUL", GENERIC_READ),
                          .hStdOutput = open_for_child(out, GENERIC_WRITE),
                          .hStdError = open_for_child(err, GENERIC_WRITE)};
    PROCESS_INFORMATION child;
    BOOL started =
        CreateProcessA(NULL, command.bytes, NULL, NULL, TRUE, 0, NULL, NULL, &start, &child);
    CloseHandle(start.hStdInput);
    CloseHandle(start.hStdOutput);
    CloseHandle(start.hStdError);
    if (!started) {
        fail_msg("cannot run %s", command.bytes);
    }
    DWORD status = 0;
    WaitForSingleObject(child.hProcess, INFINITE);
    GetExitCodeProcess(child.hProcess, &status);
    CloseHandle(child.hThread);
    CloseHandle(child.hProcess);
    return (int)status;
}

bool support_has_program(const char *name) {
    return SearchPathA(NULL, name, ".exe", 0, NULL, NULL) > 0;
}
