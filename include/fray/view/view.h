/* view.h - turns events and the world into text for screens. Game thread only. */
#ifndef FRAY_VIEW_VIEW_H
#define FRAY_VIEW_VIEW_H

#include "fray/view/screen.h"
#include "fray/world/content.h"

typedef struct View View;

/* Compiles the content's wording. The content must outlive the view, so a reload makes a new one. A
 * placeholder that wording_check() would refuse is shown as it was written. */
View *view_create(const Content *content);
void view_destroy(View *view);

/* False, adding what is wrong to `fault`, if the template has a bad placeholder. */
bool wording_check(const char *template, Buffer *fault);

/* Shows the event to each of its witnesses. An EVENT_ARRIVAL shows its actor the room. */
void view_deliver(View *view, const World *world, const Event *event);

/* Shows one screen the wording of `message`, whatever its kind and audience. The reader is the
 * message's actor, if it has one. */
void view_say(View *view, Screen *screen, const Event *message);

/* VIEW_SAY(view, screen, WORDING("login.welcome"), .text = name). */
#define VIEW_SAY(view, screen, ...) view_say(view, screen, &(Event){.wording = __VA_ARGS__})

/* The same for any reader. A zeroed id is an onlooker. */
void view_say_as(View *view, Screen *screen, const Event *message, LivingId reader);

/* Shows text as it is, wrapped, as one or more whole lines. */
void view_text(View *view, Screen *screen, const char *text);

/* Like view_say(), but leaves the cursor after the text, as for "Name: ". */
void view_ask(View *view, Screen *screen, const Event *question);

/* The game prompt. After this or view_ask(), the caller sends GA or EOR. */
void view_prompt(View *view, Screen *screen, const Living *living);

/* What `look` shows of the room that the viewer is in. */
void view_room(View *view, Screen *screen, const Living *viewer);

/* Has the processor fetch the room that the screen last showed, and those in it. Most commands read
 * them, and with thousands online each is a cache miss that would wait for the one before. The
 * first call fetches the list that the second goes by. */
void view_prefetch_last_look(const View *view, const Screen *screen);
void view_prefetch_room(const View *view, const Screen *screen);

/* Those in the room whom the viewer notices, and what they are doing. */
void view_livings(View *view, Screen *screen, const Living *viewer, const Room *room);

/* A fight's members, with their health and whom they face. */
void view_combatants(View *view, Screen *screen, const Fight *fight);

/* Whom the living is fighting: its target, or else a foe that it knows of. NULL if nobody. */
Living *opponent_of(const Living *living);

/* One line for each kind of thing in a list of items, leaving out what is worn. */
void view_items(View *view, Screen *screen, const Item *items);

/* The rooms around this one, drawn or, for a screen reader, told. */
void view_map(View *view, Screen *screen, const World *world, const Room *room);

/* These two build a field for another message. A phrase is a wording with no capital letter. The
 * separator is what goes before entry `index` in "a, b and c". */
void view_add_phrase(View *view, Buffer *out, const Event *phrase);
void view_add_separator(const View *view, Buffer *out, size_t index, size_t count);

#endif
