/* arguments.h - cuts up what follows a command's name. */
#ifndef FRAY_COMMAND_ARGUMENTS_H
#define FRAY_COMMAND_ARGUMENTS_H

#include <stdbool.h>

/* Cuts off and returns the first word, and moves `rest` past it. "" at the end. */
char *argument_word(char **rest);

/* Cuts "sword from old chest" at the word "from", and returns "old chest". NULL, with nothing cut,
 * unless the word is there with something on each side. */
char *argument_split(char *argument, const char *word);

/* Cuts off and returns the last word. NULL, with nothing cut, unless there are at least two. */
char *argument_last_word(char *argument);

/* Changes A to Z in place, and returns the text. */
char *argument_lower(char *text);

/* The index of the first of `names` that `typed` begins, or -1. NULL ends the list. */
int argument_choice(const char *typed, const char *const *names);

/* 1 for "on", 0 for "off" and -1 for anything else. Typed alone, a switch goes the other way. */
int argument_switch(const char *typed, bool is_on);

/* Whether it is "all", "all.rat" or "all rat". */
bool argument_is_all(const char *typed);

#endif
