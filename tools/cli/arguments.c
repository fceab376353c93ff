#include "cli/arguments.h"

#include <math.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

#include "cli/commands.h"
#include "cli/output.h"

enum { HELP_OPTION = 0x7FFF, MAX_USAGE = 256 };

/* Ends the program in mid-command, where what it holds is left to the system and is no leak. */
static _Noreturn void leave(int status) {
    (void)fflush(stderr);
    _Exit(fflush(stdout) == 0 ? status : STATUS_FAILED);
}

void usage_error(const char *format, ...) {
    va_list values;
    va_start(values, format);
    print_message(format, values);
    va_end(values);
    fputs("Try 'tiltcast --help' or 'tiltcast COMMAND --help'.\n", stderr);
    leave(STATUS_BAD_USAGE);
}

static void read_options(poptContext context) {
    int result = poptGetNextOpt(context);
    if (result == HELP_OPTION) {
        poptPrintHelp(context, stdout, 0);
        leave(STATUS_DONE);
    }
    if (result < -1) {
        usage_error("%s: %s", poptBadOption(context, POPT_BADOPTION_NOALIAS), poptStrerror(result));
    }
}

struct arguments arguments_parse(int argc, const char **argv, const struct syntax *syntax) {
    static const char *no_words[] = {NULL};
    const struct poptOption table[] = {
        {NULL, 0, POPT_ARG_INCLUDE_TABLE, (void *)syntax->options, 0, NULL, NULL},
        {"help", 'h', POPT_ARG_NONE, NULL, HELP_OPTION, "show this help", NULL},
        POPT_TABLEEND,
    };
    char usage[MAX_USAGE];
    snprintf(usage, sizeof usage, "tiltcast %s %s", argv[0], syntax->usage);
    poptContext context = poptGetContext(NULL, argc - 1, argv + 1, table, POPT_CONTEXT_KEEP_FIRST);
    poptSetOtherOptionHelp(context, usage);
    read_options(context);

    const char **words = poptGetArgs(context);
    struct arguments arguments = {words ? words : no_words, 0, context, syntax->options};
    while (arguments.words[arguments.count]) {
        arguments.count++;
    }
    if (arguments.count < syntax->min_words) {
        usage_error("an argument is missing; the usage is: %s", usage);
    }
    if (arguments.count > syntax->max_words) {
        usage_error("'%s' is one argument too many; the usage is: %s",
                    arguments.words[syntax->max_words], usage);
    }
    return arguments;
}

/* Leaves a null, since several options may fill one list. */
static void free_list(char ***list) {
    for (int i = 0; *list && (*list)[i]; i++) {
        free((*list)[i]);
    }
    free((void *)*list);
    *list = NULL;
}

static void free_strings(const struct poptOption *table) {
    for (const struct poptOption *option = table; option->longName || option->arg; option++) {
        unsigned type = option->argInfo & POPT_ARG_MASK;
        if (type == POPT_ARG_INCLUDE_TABLE) {
            free_strings(option->arg);
        } else if (type == POPT_ARG_STRING && option->arg) {
            free(*(char **)option->arg);
        } else if (type == POPT_ARG_ARGV) {
            free_list(option->arg);
        }
    }
}

void arguments_free(struct arguments *arguments) {
    free_strings(arguments->options);
    poptFreeContext(arguments->context);
}

int numbers_parse(const char *text, const char *separators, double *numbers, int capacity) {
    for (int count = 0; count < capacity; count++) {
        const char *field_end = text + strcspn(text, separators);
        char *number_end = NULL;
        numbers[count] = strtod(text, &number_end);
        if (number_end == text || number_end + strspn(number_end, " ") != field_end ||
            !isfinite(numbers[count])) {
            return 0;
        }
        if (*field_end == '\0') {
            return count + 1;
        }
        text = field_end + 1;
    }
    return 0;
}

double option_number(const char *option, const char *text, double low, double high) {
    double number = 0;
    if (numbers_parse(text, "", &number, 1) != 1 || number < low || number > high) {
        usage_error("--%s takes a number from %.10g to %.10g, not '%s'", option, low, high, text);
    }
    return number;
}

int option_integer(const char *option, const char *text, int low, int high) {
    double number = option_number(option, text, low, high);
    if (number != floor(number)) {
        usage_error("--%s takes a whole number, not '%s'", option, text);
    }
    return (int)number;
}
