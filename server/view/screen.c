#include "fray/view/screen.h"

#include "fray/base/memory.h"
#include "fray/base/numbers.h"
#include "fray/world/player.h"

static const char *choice(const Living *player, const char *note)
{
    return player ? player_note(player, note) : NULL;
}

static bool is_on(const Living *player, const char *note, bool otherwise)
{
    const char *chosen = choice(player, note);
    return chosen ? strcmp(chosen, "on") == 0 : otherwise;
}

static uint16_t width_of(const Screen *screen, const Living *player)
{
    int64_t width = screen->terminal.width ? screen->terminal.width : DEFAULT_WIDTH;
    if (screen->screen_reader)
        width = 0; /* a break inside a sentence is heard as a pause */
    const char *chosen = choice(player, NOTE_WIDTH);
    if (chosen)
        parse_integer(chosen, 0, MAX_WIDTH, &width);
    return width ? (uint16_t)clamp32((int32_t)width, MIN_WIDTH, MAX_WIDTH) : 0;
}

static ColourDepth colour_of(const Screen *screen, const Living *player)
{
    ColourDepth ability = screen->terminal.colour;
    if (!is_on(player, NOTE_COLOUR, ability != COLOUR_NONE && !screen->screen_reader))
        return COLOUR_NONE;
    return ability == COLOUR_NONE ? COLOUR_16 : ability;
}

void screen_configure(Screen *screen, const Living *player)
{
    screen->screen_reader = is_on(player, NOTE_SCREEN_READER, screen->terminal.screen_reader);
    screen->brief = is_on(player, NOTE_BRIEF, false);
    screen->chat_off = !is_on(player, NOTE_CHAT, true);
    screen->width = width_of(screen, player);
    screen->colour = colour_of(screen, player);
}

static Buffer *collected_text(Screen *screen)
{
    return &CONTAINER_OF(screen, TextScreen, screen)->text;
}

TextScreen text_screen(void)
{
    return (TextScreen){.screen.output = collected_text};
}
