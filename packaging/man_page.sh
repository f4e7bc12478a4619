#!/usr/bin/env bash
# usage: man_page.sh FRAY OUTPUT
# Writes the man page from the binary's own help, so that the two cannot differ.
set -euo pipefail
fray=$1

as_written() {
    echo .nf
    sed -e 's/\\/\\e/g' -e 's/-/\\-/g' -e "s/'/\\\\(aq/g" -e 's/^\./\\\&./'
    echo .fi
}

{
    cat <<END
.TH FRAY 6 "" "$("$fray" --version)" Games
.nh
.ad l
.SH NAME
fray \\- a multi-user MUD combat server
.SH SYNOPSIS
.B fray
.IR COMMAND " [" FLAGS "] ..."
.SH DESCRIPTION
Serves a text world with round-based combat to telnet, MUD clients and browsers.
END
    for command in $("$fray" --help | sed -n 's/^  \([a-z]*\) .*/\1/p'); do
        echo ".SH FRAY ${command^^}"
        "$fray" "$command" --help | as_written
    done
    cat <<'END'
.SH ENVIRONMENT
.TP
.B FRAY_DATA
The data folder. Without it, $XDG_DATA_HOME/fray or ~/.local/share/fray.
.SH EXIT STATUS
0 for success, 1 for a failure, and 2 for a mistake on the command line.
.SH SEE ALSO
The manual begins at share/doc/fray/README.md, under /usr or wherever Fray is installed.
END
} >"$2"
