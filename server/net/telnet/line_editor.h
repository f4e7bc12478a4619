/* line_editor.h - makes clean lines of the bytes that a terminal sends. A zeroed editor is ready.
 */
#ifndef FRAY_NET_TELNET_LINE_EDITOR_H
#define FRAY_NET_TELNET_LINE_EDITOR_H

#include <stdbool.h>
#include <stdint.h>

#include "fray/base/buffer.h"

typedef enum {
    TYPED_NOTHING,
    TYPED_LINE,
    TYPED_TOO_LONG, /* said as soon as it is known; the rest of the line is skipped */
    TYPED_NOT_UTF8,
    TYPED_GMCP,
} Typed;

typedef struct {
    Buffer line;
    uint8_t escape; /* how far into an escape sequence it is */
    bool after_return, skipping;
} LineEditor;

/* After TYPED_LINE the caller takes `line` and leaves it empty. */
Typed line_editor_add(LineEditor *editor, uint8_t byte);
void line_editor_erase_character(LineEditor *editor);
void line_editor_erase_line(LineEditor *editor);

#endif
