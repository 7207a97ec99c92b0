# Has a Perch pet tell of commands that take over ten seconds. It sends only the program's name.
# Add this to ~/.config/fish/config.fish:  perch setup shell fish | source

# Sends the name of the first command of the line that is a program or a function.
function _perch_report --on-event fish_postexec
    set --local code $status
    test -n "$argv[1]" -a "0$CMD_DURATION" -gt 10000; or return
    set --local is_command 1
    printf %s $argv[1] | read --local --null --tokenize --list words
    for word in (string replace --regex -- '^~/' "$HOME/" $words)
        if contains -- $word '&&' '||' ';' '|' and or begin
            set is_command 1
        else if not string match --quiet --regex -- '=|^(sudo|doas|env|nice|nohup|command|time)$' $word
            if test $is_command = 1; and type --query -- $word; and not contains -- $word (builtin --names)
                perch hook shell $fish_pid $code (string replace --regex -- '.*/' '' $word) >/dev/null 2>&1
                return
            end
            set is_command 0
        end
    end
end
