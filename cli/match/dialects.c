#include "dialects.h"

#include "support/text.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

const Dialect DIALECTS[] = {
    {"uci", "", .variant_option = "UCI_Variant", .fen_word = "fen", .obeys = BY_ANYTHING},
    {"titan", "4pChess Titan Enigma", "teams", .fen_word = "fen", .obeys = BY_DEPTH | BY_MOVETIME,
     .dashed_moves = true, .mate_score = 100000000},
    {"athena", "Athena", "teams", .fen_word = "fen", .obeys = BY_DEPTH},
    {"tetrarch", "Tetrarch", "teams ffa", .variant_option = "Mode", .fen_word = "fen",
     .obeys = BY_ANYTHING, .only_queens = true},
    {"hornet", "Hornet", "ffa", .fen_word = "fen4", .obeys = BY_DEPTH, .dashed_moves = true,
     .only_queens = true, .plain_fen4 = true},
    {0},
};

const Dialect *dialect_named(const char *name)
{
    for (const Dialect *dialect = DIALECTS; dialect->name; dialect++) {
        if (strcasecmp(dialect->name, name) == 0) {
            return dialect;
        }
    }
    return NULL;
}

const Dialect *dialect_of_engine(const char *id_name)
{
    for (const Dialect *dialect = DIALECTS; dialect->name; dialect++) {
        const char *rest = dialect->ids;
        int length = 0;
        for (const char *id = NULL; (id = next_word(&rest, " ", &length)) != NULL;) {
            if (strncasecmp(id_name, id, (size_t)length) == 0 &&
                !isalpha((unsigned char)id_name[length])) {
                return dialect;
            }
        }
    }
    return DIALECTS;
}
