/* Every variant, in the order of their numbers. VARIANT(name) stands for the descriptor in
 * board8/variants/name.c or board14/variants/name.c. A board's first is its default. */
VARIANT(standard)
VARIANT(chess960)
VARIANT(ffa)
VARIANT(solo)
VARIANT(teams)
VARIANT(crazyhouse)
VARIANT(atomic)
VARIANT(antichess)
VARIANT(horde)
VARIANT(racing_kings)
VARIANT(hill)
VARIANT(three_check)
