/* Reading a command's arguments with popt. Bad usage and --help end the program. */
#ifndef CLI_ARGUMENTS_H
#define CLI_ARGUMENTS_H

#include <popt.h>
#include <stdbool.h>

struct syntax {
    const char *usage; /* what follows the command's name, such as "MAP -o FILE [OPTION...]" */
    int min_words, max_words;         /* how many arguments that are not options */
    const struct poptOption *options; /* ends with POPT_TABLEEND; --help is added */
};

struct arguments {
    const char **words; /* never null; a null pointer follows the last */
    int count;
    poptContext context;
    const struct poptOption *options;
};

struct arguments arguments_parse(int argc, const char **argv, const struct syntax *syntax);
/* Frees the words, and the text of each POPT_ARG_STRING option, which must have started null. */
void arguments_free(struct arguments *arguments);

/* Prints the message and exits with STATUS_BAD_USAGE. */
_Noreturn void usage_error(const char *format, ...) __attribute__((format(printf, 1, 2)));

/* Reads up to `capacity` finite numbers between separators. Returns how many, or 0 if the text is
 * anything else. */
int numbers_parse(const char *text, const char *separators, double *numbers, int capacity);

/* An option's value as a number within bounds, or a usage error. */
double option_number(const char *option, const char *text, double low, double high);
int option_integer(const char *option, const char *text, int low, int high);

#endif
