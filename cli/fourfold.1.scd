fourfold(1)

# NAME

fourfold - referee chess for two players and for four

# SYNOPSIS

*fourfold* check|export|format|filter|fen|winnable [_option_...] [_file_...]++
*fourfold* position [_option_...] _position_ [_step_...]++
*fourfold* perft [_option_...] _position_ _depth_++
*fourfold* match [_option_...]++
*fourfold* view [_option_...] [_file_]++
*fourfold* play [_option_...] [_position_]++
*fourfold* --help|--version

# DESCRIPTION

Fourfold judges, cleans, filters and tabulates games in PGN and PGN4, and
positions in FEN and FEN4.

A _file_ is recognised by its content. It may be compressed with zstd, gzip,
bzip2, xz, lz4, lzip, lzma or compress, or be a zip, tar, 7z or RAR file, or a
folder, which is read recursively in sorted order, each file once. A picture, a
database, JSON, CSV and the like are errors; in a folder or an archive they are
named and left out.
With no _file_, or with -, standard input is read.

A _position_ is a FEN, a FEN4, 960:N, or a name such as start or 4PC.
*fourfold position --help* lists the names.

Results go to standard output as UTF-8. Diagnostics go to standard error, one a
line. A rejected game never stops the run.

# COMMANDS

## check

Replays every game, variations too, and ends with the numbers of games accepted
and rejected.

*--stats*
	Count games by variant, result, ending, error and warning.

## export

Writes a row for each game or for each ply.

*--per* game|move
	What a row stands for; game by default.

*--format* jsonl|csv
	JSON Lines or RFC 4180 CSV. The default is CSV for *-o* _name_.csv, and
	otherwise JSON Lines.

*--columns* _a_,_b_,_c_
	A flat record of these keys and tags. *fourfold export --help* lists the
	keys. What is not asked for is not computed.

*--openings* _path_
	The table for the columns eco and opening: lichess's .tsv files, an eco.pgn, or
	a folder of them. The default is /usr/share/pgn-extract/eco.pgn.

## format

Writes PGN in export form, and PGN4 in the site's own form. Rejected games are
left out, but one whose rules are not judged is passed through as it stood.

*--to* pgn|pgn4
	Convert ordinary two-player games.

*--no-comments*, *--no-nags*, *--no-variations*
	Leave those out.

*--no-numbers*, *--no-results*
	Leave out the move numbers, or the result after the moves.

*--notation* san|lan|uci
	Write moves as Nf3, Ng1-f3 or g1f3.

*--fen-comments*
	Add the position after each move as a comment.

*--line-width* _n_
	Wrap the moves at _n_ bytes; 0 for never.

*--no-tags*, *--keep-tag* _tags_, *--drop-tag* _tags_
	Leave out all tags, all but these, or these. Those that give the start and
	the rules stay, and _Actions_ goes only when *--drop-tag* names it.

*--set-tag* _name_=_value_
	Give every game this tag.

*--mend-result*
	Make Result agree with the board, or else with the token after the moves.

*--opening-tags*, *--openings* _path_
	Set ECO, Opening and Variation from pgn-extract's table, or from this one.

*--sort* _tags_
	Sort by these tags, as in Date,Round,-WhiteElo. A minus sign descends.

*--split-games* _n_, *--split-by* _tag_
	Write files of _n_ games, or one for each value of the tag, into the new or
	empty folder that *-o* names.

*--split-as* zst|gz|bz2|xz
	Compress those files.

## merge

Writes each game once, with the comments, variations and tags of all its copies.
Copies have the same start, surnames and main line; from 40 plies, one may be
cut short. Shorter games must agree in Result, Date, UTCTime, Round and GameNr.
Rejected games are passed through, unless *--rejects* is given. It takes the
options of *format*. The games wait in a temporary file in *TMPDIR* or /var/tmp.

*--report* _file_
	List the copies of each game that had several, as JSON Lines.

## filter

Writes the games that meet the *CONDITIONS*, each as it stood but in UTF-8.

## position

Applies the steps, and shows the board and the state. A _step_ is a move (Nf3,
Qg1xQn8+, e7e8q) or an action: resign, resign:_player_, flag, flag:_player_,
agree, claim, claim:_move_, undo, zombie.

*--json*
	Print the whole state as one line.

*--seed* _n_
	Decides what zombies choose.

*--seen-by* _colour_
	Show the game from this seat, and under FogOfWar only what that player sees.

## fen

Writes each position in clean form on one line. A FEN must be a legal position;
a FEN4 need not be.

*--to* fen|fen4|epd
	Convert ordinary two-player positions. EPD has four fields, and the line's
	operations.

## winnable

Reads a FEN on each line, and writes as JSON whether each side can still mate
with the other's help: true, with the moves; false, by proof; or null, if the
limit was reached first.

*--nodes* _n_
	Search no more positions than this for a side; 4000000 by default.

## perft

Prints the number of legal move paths of that length.

*--divide*
	Also give the count after each first move.

*--hash* _mib_
	Use a hash table of this size.

*--no-bulk*
	Make the moves of the last ply too.

## match

Referees games between UCI engines and bots, for two seats or four, and prints
standings and Elo. Each opening is played in every rotation of the seats. Games
are added to the file of *-o* as they finish, which cannot be compressed, and the
same command goes on with a match that was interrupted. An engine that crashes,
hangs, floods its output or plays an illegal move loses that game.

*--engine* _command_, *--bot* _type_
	Add a player. The command is cut into words, and run without a shell.

*--name* _text_, *--option* _name_=_value_, *--dialect* _name_, *--limit* _kind_=_n_
	For the player before: its name, a UCI option, its dialect if its name does
	not tell, and its own nodes, depth or movetime. An option that comes before
	any player is for all engines.

*--nodes* _n_, *--depth* _n_, *--movetime* _ms_
	Limit each search.

*--time-control* _base_+_increment_
	Play with clocks. The base is in seconds, but in minutes on the large board.

*--margin* _ms_
	Forgive this much lateness: 1000 with *--movetime*, and 0 with clocks.

*--timeout* _seconds_
	Off the clock, an engine that is silent for so long has hung. The default is 30.

*--games* _n_, *--concurrency* _n_
	Play so many games in all, and so many at once. By default each opening is
	used once.

*--gauntlet*
	The first player meets each of the others, in place of a round robin.

*--sprt* _elo0_,_elo1_[,_alpha_,_beta_]
	Stop once it is clear which of the two the first player gains over the second.

*--position* _position_, *--openings* _file_
	Start there, or from each position or game of the file in turn.

*--opening-plies* _n_, *--random-plies* _n_, *--shuffle*, *--seed* _n_
	Cut each opening short, add random plies to it, take the openings in random
	order, and change all that is random.

*--resign* _cp_,_moves_[,_ply_], *--draw* _cp_,_moves_[,_ply_]
	Adjudicate once both sides have agreed, for so many moves each, on a lead of
	at least or at most so many centipawns; but not before that ply.

*--max-plies* _n_
	Adjudicate a draw at this length.

*--log* _file_
	Add all that is said to and by the engines to the file.

## view

Writes games as a web page that needs no network, or one position as SVG. A
_position_ may stand in place of the _file_.

*--game* _n_, *--ply* _n_
	Show only that game, and the board after that many plies.

*--seat* _colour_
	Put this player's side at the bottom.

*--format* svg|html
	What to write, if the name given to *-o* does not say.

## play

Plays a game in the terminal; *help* there lists what can be typed. With no
human seat, the game is played out and written.

*--seat* _colour_=_type_
	Give a seat, or all, to human or to a type of zombie, such as muncher.
	*fourfold play --help* lists the types.

*--seed* _n_
	Make the zombies' choices repeatable.

*--load* _file_
	Go on from a saved game.

# SHARED OPTIONS

*fourfold* _command_ *--help* lists those that a command takes.

*-o*, *--output* _file_
	Write under a temporary name, and rename once the file is whole. An input is
	never overwritten. The endings .zst, .gz, .bz2, .xz and .zip compress. A name
	that promises a format which the command does not write, such as .parquet, is
	wrong usage. A pipe, a device or an open descriptor such as /dev/stderr is
	written where it stands.

*--encoding* _name_
	The encoding of the files, as *iconv -l* names it, such as windows-1251.

*--rejects* _file_
	Write the rejected games there, as they stood but in UTF-8.

*--variant* _variant_, *--rules* _tokens_
	The game, and its rules as in the tag RuleVariants. In a file they stand in
	for a missing tag, and never override one. *--help* lists the variants.

*--piece-letters* _letters_
	Read SAN with these letters for king, queen, rook, bishop and knight.

*--strict*
	Turn warnings into errors.

*--threads* _n_
	All cores by default, and one for perft. The output is the same.

*--legal-en-passant*
	In FEN, name the en passant square only if the capture is legal.

*--shredder*
	In FEN, write castling rights as file letters.

# CONDITIONS

check, export, format and filter take these, and all that are given must hold.
Conditions on tags read no moves:

*--tag* _name_=_value_
	The same name twice means either value, and Date=2025 is any day of 2025.
	Also >= and <=, for numbers, dates, TimeControl by its base in seconds, and
	other text in byte order. != is any other value or none, and ~ takes a POSIX
	extended expression, in any case. A tag that no game has gets a warning.

*--has-tag* _name_
	The game has this tag.

*--sample* _p_, *--seed* _n_
	Each game with probability _p_. The same seed draws the same games.

*--player* _text_
	Some player's name contains the text.

*--min-elo* _n_, *--max-elo* _n_
	Every player has a rating in that range.

*--has-variant* _variant_, *--has-rule* _token_
	The game is of that variant, or has that rule.

Under these, games are judged, and a rejected one is reported and not written:

*--status* _status_
	The game ends so: checkmate, stalemate, continue and the like.

*--position* _position_
	The main line reaches it, by any move order.

*--material* _sides_
	It reaches just this material, for either colour, as in KRP\*vKRP\*. After a
	letter, \* is any number and + is one or more.

*--pieces* _pieces_
	It has these pieces on these squares: "Nd5 pd6", or rNh7 on the large board.

*--move* _regex_
	The notation of one of its moves matches.

*--claimable* _draw_
	At some ply, threefold_repetition, fifty_move_rule or any could be claimed.

*--min-plies* _n_, *--max-plies* _n_
	The main line has that length.

*--valid*
	The game is accepted.

*--dedupe*
	No earlier game has the same players, start, moves and result, or this copy
	has comments, NAGs or variations of its own. Games of under 40 plies are the
	same only if Date, UTCTime, Round and GameNr agree too.

These shape the choice:

*--invert*
	Choose the games for which the conditions do not all hold.

*--from-ply* _n_, *--to-ply* _n_
	Search only these plies, and with *--per move* give only their rows.

*--matching-plies*
	With *--per move*, only the plies at which the conditions on positions and
	moves all hold.

*--unique-positions*
	With *--per move*, only the first row of each position.

*--limit* _n_
	Stop after _n_ chosen games.

*--range* _start_:_end_
	Only the games that begin in these bytes of an uncompressed file. Adjoining
	ranges give every game exactly once. In a .zst from pzstd they count its
	compressed bytes, and a game goes with the frame in which it begins.

# EXIT STATUS

*0*
	Everything was accepted.

*1*
	A game, position, rule or move was rejected, or the input is cut off.

*2*
	Wrong usage, or a file could not be read or written.

# ENVIRONMENT

*NO\_COLOR*
	If not empty, no colour is used.

*FOURFOLD\_CPU*
	If portable, the code for AVX2 and BMI2 is not used.

# EXAMPLES

```
fourfold check games.pgn.zst --stats
fourfold format messy.pgn -o clean.pgn --rejects bad.pgn
fourfold filter exports/ --min-elo 2400 --dedupe -o strong.pgn.zst
fourfold export games.pgn4 --per move --format csv --columns move,points
fourfold view games.pgn4 -o games.html
```
