#include "request.h"

#include <stdarg.h>
#include <stdlib.h>

#include "fray/base/memory.h"
#include "fray/base/text.h"
#include "fray/log/log.h"
#include "fray/store/moderation.h"
#include "report.h"
#include "table.h"

enum { MAX_AUDITED_OUTCOME = 200 };

const char *request_asker(const Request *request)
{
    /* In brackets, so that no character's name looks the same. */
    const char *const names[] = {[FROM_SHELL] = "(shell)",
                                 [FROM_SCRIPT] = "(script)",
                                 [FROM_GAME] = request->asker.name,
                                 [FROM_SERVER] = "(server)"};
    return names[request->asker.origin];
}

Living *request_body(const Request *request)
{
    return player_find(request_world(request), request->asker.name);
}

char *path_within(const char *folder, const char *file)
{
    return *file == '/' ? string_copy(file) : string_format("%s/%s", folder, file);
}

void request_log_failure(Request *request, Outcome outcome, const char *text, json_t *result)
{
    if (outcome == REQUEST_FAILED)
        log_error("%s failed: %.*s", request->words[0], (int)strlen(text) - 1, text);
}

void request_free(Request *request)
{
    DL_DELETE(request->admin->requests, request);
    buffer_free(&request->text);
    buffer_free(&request->script_error);
    arena_free(&request->memory);
    arrfree(request->words);
    arrfree(request->arguments);
    free(request);
}

/* Ordinary players, who can do nothing here, must not be able to fill the log. */
static void audit(const Request *request, const char *outcome)
{
    if (!request->command || request->asker.role == ROLE_PLAYER || request->admin->closed)
        return;
    Buffer line = {0};
    size_t most = request->command->rules & SECRET ? 2 : SIZE_MAX;
    for (size_t i = 0; request->words[i] && i < most; i++) {
        buffer_add_text(&line, i ? " " : "");
        text_add_printable(&line, request->words[i], strlen(request->words[i]));
    }
    Buffer summary = {0};
    size_t length = strcspn(outcome, "\n");
    text_add_printable(&summary, outcome,
                       length < MAX_AUDITED_OUTCOME ? length : MAX_AUDITED_OUTCOME);
    store_audit(request_store(request), request_asker(request), buffer_text(&line),
                buffer_text(&summary));
    buffer_free(&summary);
    buffer_free(&line);
}

static void deliver(Request *request, Outcome outcome, json_t *result)
{
    if (!request->text.length && result)
        report_in_words(&request->text, result);
    Buffer text = {0};
    report_add_printable_lines(&text, buffer_text(&request->text));
    if (!result && outcome != REQUEST_FAILED)
        result = json_pack("{ss%}", "message", buffer_text(&text), text.length - !!text.length);
    if (request->asker.deliver)
        request->asker.deliver(request, outcome, buffer_text(&text), result);
    json_decref(result);
    buffer_free(&text);
    request->text.length = 0;
}

void request_answer(Request *request, json_t *result)
{
    audit(request, "done");
    deliver(request, REQUEST_DONE, result);
    request_free(request);
}

void request_take_leave(Request *request, Outcome outcome)
{
    audit(request, "begun");
    deliver(request, outcome, NULL);
}

static void add_line(Request *request, const char *format, va_list arguments)
{
    buffer_format_list(&request->text, format, arguments);
    if (request->text.length && request->text.data[request->text.length - 1] != '\n')
        buffer_add_byte(&request->text, '\n');
}

void request_say(Request *request, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    add_line(request, format, arguments);
    va_end(arguments);
}

void request_refuse(Request *request, const char *format, ...)
{
    size_t start = request->text.length;
    va_list arguments;
    va_start(arguments, format);
    add_line(request, format, arguments);
    va_end(arguments);
    audit(request, buffer_text(&request->text) + start);
    deliver(request, REQUEST_FAILED, NULL);
    request_free(request);
}

static void on_saved(void *request, const char *error)
{
    if (error)
        request_refuse(request, "That holds for now, but is not yet on disk: %s", error);
    else
        request_answer(request, NULL);
}

void request_answer_once_saved(Request *request, Living *player)
{
    store_save(request_store(request), player, on_saved, request);
}

static void run_next_errand(uv_timer_t *timer)
{
    Admin *admin = CONTAINER_OF(timer, Admin, errands);
    LIST_EACH(request, admin->requests) {
        RequestStep *errand = request->errand;
        if (errand) {
            request->errand = NULL;
            uv_timer_start(timer, run_next_errand, 1, 0);
            errand(request);
            return;
        }
    }
}

void request_defer(Request *request, RequestStep *errand)
{
    request->errand = errand;
    if (!request->admin->closed)
        uv_timer_start(&request->admin->errands, run_next_errand, 1, 0);
}

static char *join(Arena *memory, char *const *words)
{
    Buffer text = {0};
    for (char *const *word = words; *word; word++)
        buffer_format(&text, "%s%s", word == words ? "" : " ", *word);
    char *joined = arena_copy(memory, buffer_text(&text));
    buffer_free(&text);
    return joined;
}

/* False if there are too few or too many. */
static bool sort_out_arguments(Request *request)
{
    const AdminCommand *command = request->command;
    char **given = request->words + 1;
    size_t count = arrlenu(request->words) - 2;
    size_t most = admin_command_most_arguments(command);
    for (size_t i = 0; i < most || (i < count && command->rules & TAKES_MORE); i++) {
        bool is_text = command->rules & TAKES_TEXT && i == most - 1;
        char *argument = i >= count ? NULL : is_text ? join(&request->memory, given + i) : given[i];
        arrput(request->arguments, argument);
    }
    arrput(request->arguments, NULL);
    return count >= admin_command_least_arguments(command) &&
           (count <= most || command->rules & (TAKES_TEXT | TAKES_MORE));
}

static void dispatch(Request *request)
{
    const char *mark = request->asker.origin == FROM_GAME ? "@" : "";
    const char *name = request->words[0];
    const AdminCommand *command = request->command = admin_command_find(name);
    const char *meant = command ? NULL : admin_command_suggest(name, request->asker.role);
    if (meant)
        request_refuse(request, "There is no command '%s%s'. Did you mean '%s%s'?", mark, name,
                       mark, meant);
    else if (!command)
        request_refuse(request, "There is no command '%s%s'. '%shelp' lists them.", mark, name,
                       mark);
    else if (command->role > request->asker.role)
        request_refuse(request, "You may not use @%s: it is for %ss.", command->name,
                       ACCOUNT_ROLE_NAMES[command->role]);
    else if (!sort_out_arguments(request))
        request_refuse(request, "Usage: %s%s %s", mark, command->name, command->usage);
    else
        command->run(request);
}

void request_start(Admin *admin, const Asker *asker, const char *const *words)
{
    Request *request = memory_zeroed(sizeof *request);
    *request = (Request){.admin = admin, .asker = *asker};
    DL_APPEND(admin->requests, request);
    bool readable = true;
    for (words = *words ? words : (const char *const[]){"help", NULL}; *words; words++) {
        readable &= text_is_utf8(*words, strlen(*words));
        arrput(request->words, arena_copy(&request->memory, *words));
    }
    arrput(request->words, NULL);

    if (admin->closed)
        request_refuse(request, "The server is stopping.");
    else if (!readable)
        request_refuse(request, "That command is not UTF-8 text.");
    else
        dispatch(request);
}
