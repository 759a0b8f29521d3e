# shellcheck shell=bash
# Completion for fourfold. The build appends the words, from the option tables.

# The keys are "fourfold", "COMMAND", "COMMAND --OPTION" and "COMMAND PLACE", where the place * is
# any other. A value that begins with a comma holds the words of a list.
declare -gA _fourfold_words=([fourfold]='--help --version ')

_fourfold() {
    # Bash cuts words at "="; this joins them again.
    local -a words=()
    local word
    for word in "${COMP_WORDS[@]:1:COMP_CWORD}"; do
        if [[ ${#words[@]} -gt 0 && ($word == = || ${words[-1]} == *=) ]]; then
            words[-1]+=$word
        else
            words+=("$word")
        fi
    done
    word=${words[-1]}

    local command=${words[0]} key='' option='' place=1 earlier
    if ((${#words[@]} > 1)); then
        for earlier in "${words[@]:1:${#words[@]}-2}"; do
            if [[ $option ]]; then
                option=''
            elif [[ $earlier != -?* ]]; then
                ((place++))
            elif [[ ${_fourfold_words["$command $earlier"]+takes a value} ]]; then
                option=$earlier
            fi
        done
        if [[ $option ]]; then
            key="$command $option"
        elif [[ $word == --*=* ]]; then
            key="$command ${word%%=*}" word=${word#*=}
        elif [[ $word == -* ]]; then
            key=$command
        elif [[ ${_fourfold_words["$command $place"]+has its own} ]]; then
            key="$command $place"
        else
            key="$command *"
        fi
    fi

    local choices=${_fourfold_words[${key:-fourfold}]-} typed=''
    if [[ $choices == ,* ]]; then
        choices=${choices#,} typed=${word%"${word##*,}"} word=${word##*,}
    fi
    mapfile -t COMPREPLY < <(compgen -P "$typed" -W "$choices" -- "$word")
    if [[ $word == *=* && $COMP_WORDBREAKS == *=* ]]; then
        COMPREPLY=("${COMPREPLY[@]#*=}")
    fi
}

complete -o default -F _fourfold fourfold
