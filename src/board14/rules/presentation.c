/* The tokens that change only what the site shows, and not the play. */
#include "board14/rules14.h"

const Rule ff_rule_presentation = {
    .token = "Anonymous SemiAnonymous Semi-Anonymous SelfPartner Blindfold Ghostboard "
             "SpectatorChat Diplomacy "
             "PiecesFaceCenter",
};
