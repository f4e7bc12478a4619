# Completion of `fray` for bash. It reads the binary's own help.
# shellcheck shell=bash

_fray() {
    local fray=$1 word=$2 previous=$3 command=${COMP_WORDS[1]} help choices=
    local first_words='s/^  \([a-z][a-z-]*\) .*/\1/p'
    if ((COMP_CWORD == 1)); then
        choices=$("$fray" --help | sed -n "$first_words")
        [[ $word == -* ]] && choices="--help --version"
    else
        help=$("$fray" "$command" --help 2>/dev/null)
        if [[ $word == -* ]]; then
            choices=$(sed -n 's/^  \(--[a-z-]*\).*/\1/p' <<<"$help")
        elif [[ $command == ctl && $previous != --data ]]; then
            choices=$(sed -n "$first_words" <<<"$help")
            # Once a command has been named, what follows is its arguments; help's is a command.
            printf '%s\n' "${COMP_WORDS[@]:2:COMP_CWORD-2}" | grep -vx help |
                grep -qxF "$choices" && choices=
        elif [[ $command == import ]] && ((COMP_CWORD == 2)); then
            choices=circle
        fi
    fi
    mapfile -t COMPREPLY < <(compgen -W "$choices" -- "$word")
}

complete -o default -F _fray fray
