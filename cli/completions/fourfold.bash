# shellcheck shell=bash
# Completion for fourfold. Commands and options are taken from its own --help.

_fourfold() {
    local word=${COMP_WORDS[COMP_CWORD]} before=${COMP_WORDS[COMP_CWORD - 1]}
    local program=${COMP_WORDS[0]/#\~/$HOME} command=${COMP_WORDS[1]} choices usage
    local positions="start 4PC 4PCo 4PCb 4PCn 4PCrg 2PC chaturaji"

    if ((COMP_CWORD == 1)); then
        choices="--help --version $("$program" --help | sed -n 's/^  \([a-z]*\)   *[a-z].*/\1/p')"
    else
        usage=$("$program" help "$command" 2>/dev/null)
        case $before in
        --variant | --has-variant) choices="standard chess960 ffa solo teams" ;;
        --status)
            choices="continue checkmate resignation timeout agreement stalemate
                insufficient_material threefold_repetition fivefold_repetition fifty_move_rule
                seventy_five_move_rule last_player king_captured king_of_the_hill no_moves
                game_over"
            ;;
        --seat) choices="white black red blue yellow green" ;;
        --position | position | perft | play) choices=$positions ;;
        --to | --per | --format)
            choices=$(sed -n "s/^  $before \([^ ]*\).*/\1/p" <<<"$usage" | tr '|' ' ')
            ;;
        esac
        if [[ $word == -* ]]; then
            choices=$(sed -n 's/^  \(-., \)\{0,1\}\(--[a-z-]*\).*/\2/p' <<<"$usage")
        fi
    fi
    mapfile -t COMPREPLY < <(compgen -W "$choices" -- "$word")
}

complete -o default -F _fourfold fourfold
