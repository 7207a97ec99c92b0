# Has a Perch pet tell of commands that take over ten seconds. It sends only the program's name.
# For bash 4.4 and later, add this to ~/.bashrc:  eval "$(perch setup shell bash)"

# Runs before each simple command, and keeps the name of the first that is a program or a function.
_perch_note() {
    [[ -n ${_perch_began-} && -z ${_perch_program-} ]] || return 0
    local line=$BASH_COMMAND
    # shellcheck disable=SC2016 # It is a pattern, in which nothing is to expand.
    local value='("([^"\]|\\.)*"|'"'[^']*'"'|\$\([^)]*\)|`[^`]*`|\\.|[^ "'"'"'\`])*'
    local prefix="^([A-Za-z_][A-Za-z0-9_]*\+?=$value|sudo|doas|env|nice|nohup|command)( +|\$)"
    while [[ -n $line && $line =~ $prefix ]]; do line=${line:${#BASH_REMATCH[0]}}; done
    line=${line%% *}
    line=${line/#\~\//$HOME/}
    [[ $line != _* ]] || return 0
    if declare -F -- "$line" >/dev/null || { type -P -- "$line" >/dev/null && ! compgen -b -X "!$line" >/dev/null; }; then
        _perch_program=${line##*/}
    fi
}

_perch_report() {
    local status=$?
    if [[ -n ${_perch_program-} ]] && ((SECONDS - _perch_began > 10)); then
        perch hook shell "$$" "$status" "$_perch_program" >/dev/null 2>&1
    fi
    _perch_began='' _perch_program=''
    return "$status"
}

# A trap that is there already goes on running.
_perch_trap() {
    [[ ${3-} == *_perch_note* ]] || printf '%s\n%s' "${3-}" "_perch_note \"\$_\""
}

if [[ ${PS0-} != *_perch_began* ]]; then
    _perch_began='' _perch_program=''
    # It expands to nothing, and notes when the line was entered.
    # shellcheck disable=SC2016 # The shell expands it at each command.
    PS0+='${PS0:0:$((_perch_began = SECONDS, 0))}'
    if [[ -n ${bash_preexec_imported-}${__bp_imported-} ]]; then
        preexec_functions+=(_perch_note)
        precmd_functions+=(_perch_report)
    else
        eval "_perch_action=\$(_perch_trap $(trap -p DEBUG))"
        # shellcheck disable=SC2064 # The variable holds the trap's own text.
        [[ -z ${_perch_action-} ]] || trap -- "$_perch_action" DEBUG
        # shellcheck disable=SC2128 # Of an array, it is the first element that is meant.
        PROMPT_COMMAND="_perch_report${PROMPT_COMMAND:+$'\n'$PROMPT_COMMAND}"
    fi
fi
