# Has a Perch pet tell of commands that take over ten seconds. It sends only the program's name.
# Add this to ~/.zshrc:  eval "$(perch setup shell zsh)"

# Keeps the name of the first command of the line that is a program or a function.
_perch_note() {
    emulate -L zsh
    local word is_command=1
    typeset -g _perch_began=$SECONDS _perch_program=''
    for word in ${(z)3}; do
        case $word in
            ('&&' | '||' | ';' | '|' | '(' | '{' | do | then | else) is_command=1 ;;
            (*=* | sudo | doas | env | nice | nohup | command | time) ;;
            (*)
                word=${${(Q)word}/#\~\//$HOME/}
                if ((is_command)) && [[ $(whence -w -- $word) == *': '(command|function|hashed) ]]; then
                    _perch_program=${word:t}
                    return
                fi
                is_command=0
                ;;
        esac
    done
}

_perch_report() {
    local code=$?
    if [[ -n ${_perch_program-} ]] && ((SECONDS - _perch_began > 10)); then
        perch hook shell $$ $code "$_perch_program" >/dev/null 2>&1
    fi
    typeset -g _perch_program=''
}

autoload -Uz add-zsh-hook
add-zsh-hook preexec _perch_note
add-zsh-hook precmd _perch_report
