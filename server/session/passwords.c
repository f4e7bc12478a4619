#include "fray/session/passwords.h"

#include <sodium.h>
#include <stdlib.h>
#include <string.h>

#include "fray/base/collections.h"
#include "fray/base/memory.h"

/* Two jobs bound the memory that a rush of logins takes. The cost is OWASP's for Argon2id. */
enum { JOBS_AT_ONCE = 2, PASSES = 2, MEMORY_BYTES = 19 * 1024 * 1024 };

struct Passwords {
    uv_loop_t *loop;
    bool cheap, destroyed;
    PasswordJob *waiting; /* a list, oldest first */
    int64_t waiting_count, running_count;
};

struct PasswordJob {
    uv_work_t work;
    Passwords *passwords;
    PasswordJob *prev, *next;
    PasswordDone *done; /* NULL once cancelled */
    void *context;
    char *password;
    char hash[crypto_pwhash_argon2id_STRBYTES];
    bool checking, cheap, running, succeeded;
};

Passwords *passwords_create(uv_loop_t *loop, bool cheap)
{
    Passwords *passwords = memory_zeroed(sizeof *passwords);
    passwords->loop = loop;
    passwords->cheap = cheap;
    return passwords;
}

void password_free(char *password)
{
    if (password)
        sodium_memzero(password, strlen(password));
    free(password);
}

static void job_free(PasswordJob *job)
{
    password_free(job->password);
    free(job);
}

static void stop_waiting(PasswordJob *job)
{
    DL_DELETE(job->passwords->waiting, job);
    job->passwords->waiting_count--;
}

static void compute(uv_work_t *work)
{
    PasswordJob *job = CONTAINER_OF(work, PasswordJob, work);
    size_t length = strlen(job->password);
    unsigned passes = job->cheap ? crypto_pwhash_argon2id_OPSLIMIT_MIN : PASSES;
    size_t bytes = job->cheap ? crypto_pwhash_argon2id_MEMLIMIT_MIN : MEMORY_BYTES;
    int status = job->checking
                     ? crypto_pwhash_argon2id_str_verify(job->hash, job->password, length)
                     : crypto_pwhash_argon2id_str(job->hash, job->password, length, passes, bytes);
    job->succeeded = status == 0;
}

static void start_jobs(Passwords *passwords);

static void finish(uv_work_t *work, int status)
{
    PasswordJob *job = CONTAINER_OF(work, PasswordJob, work);
    Passwords *passwords = job->passwords;
    if (job->done && !passwords->destroyed)
        job->done(job->context, job->succeeded ? job->hash : NULL);
    job_free(job);
    passwords->running_count--;
    if (passwords->destroyed && !passwords->running_count)
        free(passwords);
    else
        start_jobs(passwords);
}

static void start_jobs(Passwords *passwords)
{
    while (passwords->waiting && passwords->running_count < JOBS_AT_ONCE) {
        PasswordJob *job = passwords->waiting;
        stop_waiting(job);
        job->running = true;
        passwords->running_count++;
        uv_queue_work(passwords->loop, &job->work, compute, finish);
    }
}

/* With a `hash` it checks, and without one it makes one. */
static PasswordJob *submit(Passwords *passwords, const char *password, const char *hash,
                           PasswordDone *done, void *context)
{
    PasswordJob *job = memory_zeroed(sizeof *job);
    job->passwords = passwords;
    job->done = done;
    job->context = context;
    job->password = string_copy(password);
    job->cheap = passwords->cheap;
    job->checking = hash != NULL;
    if (hash)
        memcpy(job->hash, hash, strnlen(hash, sizeof job->hash - 1));
    DL_APPEND(passwords->waiting, job);
    passwords->waiting_count++;
    start_jobs(passwords);
    return job;
}

PasswordJob *password_hash(Passwords *passwords, const char *password, PasswordDone *done,
                           void *context)
{
    return submit(passwords, password, NULL, done, context);
}

PasswordJob *password_check(Passwords *passwords, const char *password, const char *hash,
                            PasswordDone *done, void *context)
{
    return submit(passwords, password, hash, done, context);
}

void password_job_cancel(PasswordJob *job)
{
    job->done = NULL;
    if (!job->running) {
        stop_waiting(job);
        job_free(job);
    }
}

int64_t passwords_pending(const Passwords *passwords)
{
    return passwords->waiting_count + passwords->running_count;
}

void passwords_destroy(Passwords *passwords)
{
    LIST_EACH_SAFE(job, passwords->waiting)
        job_free(job);
    passwords->waiting = NULL;
    passwords->destroyed = true;
    if (!passwords->running_count)
        free(passwords);
}
