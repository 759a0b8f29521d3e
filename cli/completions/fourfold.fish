function __fourfold_offer -a commands
    complete -c fourfold -n "__fish_seen_subcommand_from $commands" $argv[2..]
end

set -l games 'check export format filter'
set -l all "$games position fen perft view play"
set -l variants 'standard chess960 ffa solo teams'
set -l positions 'start 4PC 4PCo 4PCb 4PCn 4PCrg 2PC chaturaji'
set -l statuses 'continue checkmate resignation timeout agreement stalemate insufficient_material' \
    'threefold_repetition fivefold_repetition fifty_move_rule seventy_five_move_rule last_player' \
    'king_captured king_of_the_hill no_moves game_over'

complete -c fourfold -n __fish_use_subcommand -f -a $all
complete -c fourfold -n __fish_use_subcommand -l version -d 'Name the version and the CPU path'
complete -c fourfold -s h -l help -d 'Show the options'

__fourfold_offer $all -s o -l output -r -d 'Write here'
__fourfold_offer $all -l variant -x -a $variants -d 'The game, if no tag says'
__fourfold_offer $all -l rules -x -d 'Rules as in RuleVariants, if no tag says'
__fourfold_offer "$games position view" -l piece-letters -x -d 'Read the SAN of another language'
__fourfold_offer "$games fen view play" -l encoding -x -d 'The encoding of the files'
__fourfold_offer "$games view" -l strict -d 'Turn warnings into errors'
__fourfold_offer "$games perft" -l threads -x -d 'Number of threads'
__fourfold_offer 'export position fen' -l legal-en-passant -d 'Only if the capture is legal'
__fourfold_offer 'export position fen' -l shredder -d 'Castling rights as file letters'
__fourfold_offer 'position perft play' -f -a $positions
__fourfold_offer 'position play' -l seed -x -d 'Decides what zombies choose'

__fourfold_offer $games -l rejects -r -d 'Write the rejected games here'
__fourfold_offer $games -l tag -x -d 'The value or range of a tag'
__fourfold_offer $games -l player -x -d 'Part of the name of a player'
__fourfold_offer $games -l min-elo -x -d 'Least rating of every player'
__fourfold_offer $games -l max-elo -x -d 'Greatest rating of every player'
__fourfold_offer $games -l has-variant -x -a $variants -d 'Games of this variant'
__fourfold_offer $games -l has-rule -x -d 'Games with this rule'
__fourfold_offer $games -l status -x -a "$statuses" -d 'Games that end so'
__fourfold_offer $games -l position -x -a $positions -d 'Games that reach this'
__fourfold_offer $games -l min-plies -x -d 'Least length'
__fourfold_offer $games -l max-plies -x -d 'Greatest length'
__fourfold_offer $games -l valid -d 'Accepted games'
__fourfold_offer $games -l dedupe -d 'No game twice'
__fourfold_offer $games -l invert -d 'Choose the other games'
__fourfold_offer $games -l limit -x -d 'Stop after so many games'
__fourfold_offer $games -l range -x -d 'Games that begin in these bytes'

__fourfold_offer check -l stats -d 'Count games by variant, result, ending and error'
__fourfold_offer export -l per -x -a 'game move' -d 'What a row stands for'
__fourfold_offer export -l format -x -a 'jsonl csv' -d 'Kind of table'
__fourfold_offer export -l columns -x -d 'Only these keys and tags'
__fourfold_offer format -l to -x -a 'pgn pgn4' -d 'Convert two-player games'
__fourfold_offer format -l no-comments -d 'Leave out comments'
__fourfold_offer format -l no-nags -d 'Leave out glyphs'
__fourfold_offer format -l no-variations -d 'Leave out variations'
__fourfold_offer position -l json -d 'Print the state as JSON'
__fourfold_offer fen -l to -x -a 'fen fen4' -d 'Convert two-player positions'
__fourfold_offer perft -l divide -d 'Count after each first move'
__fourfold_offer perft -l hash -x -d 'Size of a hash table in MiB'
__fourfold_offer perft -l no-bulk -d 'Make the moves of the last ply'
__fourfold_offer view -l game -x -d 'Show only this game'
__fourfold_offer view -l ply -x -d 'Show the board after so many plies'
__fourfold_offer view -l seat -x -a 'white black red blue yellow green' -d 'The side at the bottom'
__fourfold_offer view -l format -x -a 'svg html' -d 'What to write'
__fourfold_offer play -l seat -x -d 'Give a seat to a zombie type'
__fourfold_offer play -l load -r -d 'Go on from a saved game'

functions -e __fourfold_offer
