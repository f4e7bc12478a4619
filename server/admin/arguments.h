/* arguments.h - what a command's words name. The need_ functions refuse the request when they fail;
 * the match_ functions say nothing. */
#ifndef FRAY_ADMIN_ARGUMENTS_H
#define FRAY_ADMIN_ARGUMENTS_H

#include "request.h"

/* "keep/yard", or "yard" if only one zone has it or the asker stands in one that does. */
const void *match_definition(const Request *request, const Catalogue *catalogue, const char *typed);

/* The id in the catalogue that was probably meant, as " Did you mean 'ID'?"; or "". */
const char *suggest_definition(Request *request, const Catalogue *catalogue, const char *typed);

/* A room's id, "here", or the name of a player who is in it. */
Room *match_room(const Request *request, const char *typed);
Room *need_room(Request *request, const char *typed);

/* A player in the game, someone in the asker's room, or the first monster with that id. */
Living *match_someone(const Request *request, const char *typed);

bool need_number(Request *request, const char *typed, int64_t low, int64_t high, int64_t *number);

/* Its index among `names`, which ends with NULL; or -1. */
int need_choice(Request *request, const char *typed, const char *const *names);

/* "90", "90s", "15m", "12h", "7d" or "2w", in seconds. */
bool need_duration(Request *request, const char *typed, int64_t *duration);

/* `room` is where the living is or will come back. `account` is NULL unless it came from the store.
 */
typedef void SubjectStep(Request *request, Living *living, Room *room, const Account *account);

/* These go on with whoever the first argument names, online or not, now or later. The second takes
 * only a player's character, and always has its account. */
void with_living(Request *request, SubjectStep *step);
void with_character(Request *request, SubjectStep *step);

#endif
