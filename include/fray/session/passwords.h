/* passwords.h - Argon2id, off the game thread. Two jobs run at a time and the rest wait in order.
 * A job keeps its own copy of the password, and wipes it. */
#ifndef FRAY_SESSION_PASSWORDS_H
#define FRAY_SESSION_PASSWORDS_H

#include <stdbool.h>
#include <uv.h>

enum { MIN_PASSWORD_LENGTH = 6 };

typedef struct Passwords Passwords;
typedef struct PasswordJob PasswordJob;

/* `hash` is NULL if the password was wrong, or if there was no memory to hash it. */
typedef void PasswordDone(void *context, const char *hash);

/* `cheap` is for load tests. libsodium has been initialised. */
Passwords *passwords_create(uv_loop_t *loop, bool cheap);

/* No more callbacks come. The loop must run on until the jobs under way have ended. */
void passwords_destroy(Passwords *passwords);

/* The job is valid until its callback. */
PasswordJob *password_hash(Passwords *passwords, const char *password, PasswordDone *done,
                           void *context);
PasswordJob *password_check(Passwords *passwords, const char *password, const char *hash,
                            PasswordDone *done, void *context);

/* Its callback will not come. */
void password_job_cancel(PasswordJob *job);

/* Those running and those waiting. */
int64_t passwords_pending(const Passwords *passwords);

/* Wipes and frees a copy of a password. NULL is allowed. */
void password_free(char *password);

#endif
