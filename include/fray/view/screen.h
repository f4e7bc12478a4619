/* screen.h - where one reader's text goes, and how they want it. A living's `client` points at its
 * screen. */
#ifndef FRAY_VIEW_SCREEN_H
#define FRAY_VIEW_SCREEN_H

#include "fray/base/buffer.h"
#include "fray/world/event.h"

enum { DEFAULT_WIDTH = 80, MIN_WIDTH = 20, MAX_WIDTH = 1000 };

typedef enum { COLOUR_NONE, COLOUR_16, COLOUR_256, COLOUR_DEPTH_COUNT } ColourDepth;

/* What a client has said of itself. */
typedef struct {
    uint16_t width; /* 0 if unknown */
    ColourDepth colour;
    bool screen_reader;
} Terminal;

typedef struct Screen Screen;

/* With only `output` set, a screen gets plain text that is not wrapped. */
struct Screen {
    /* The buffer to add to, asked for only when there is something to add. What is added is UTF-8
     * in which each line ends with CRLF, and the only other controls are ANSI colours. */
    Buffer *(*output)(Screen *screen);

    /* Or NULL. Told of each event that the reader witnesses, whether it has any text or not.
     * Onlookers get `shared`, which is empty for the first and keeps what is left in it for the
     * rest. For the actor and the target it is NULL. */
    void (*witness)(Screen *screen, const Event *event, Buffer *shared);

    Terminal terminal;

    /* screen_configure() works these out. */
    uint16_t width; /* 0 does not wrap */
    ColourDepth colour;
    bool screen_reader, brief, chat_off;

    bool draws_board; /* the client has a picture of a fight's map, and needs none in text */

    /* The cursor is after a prompt, so more text begins with a line end. Whoever reads the player's
     * next line clears this. */
    bool at_prompt;

    uint16_t last_look; /* where the view keeps what it knows of the room last shown here */
};

/* The notes in which a player's choices are kept. Where one is absent, the terminal decides. */
#define NOTE_WIDTH "width"                 /* columns; "0" does not wrap */
#define NOTE_COLOUR "colour"               /* "on" or "off" */
#define NOTE_SCREEN_READER "screen_reader" /* "on" or "off" */
#define NOTE_BRIEF "brief"                 /* "on" or "off" */
#define NOTE_CHAT "chat"                   /* "on" or "off" */

/* Call at login and whenever `terminal` or a choice changes. `player` is NULL before login. */
void screen_configure(Screen *screen, const Living *player);

/* A screen that only collects its text. */
typedef struct {
    Screen screen;
    Buffer text; /* the caller frees it */
} TextScreen;

TextScreen text_screen(void);

#endif
