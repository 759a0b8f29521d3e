/* The calls of resolve8.h, for a position of any variant. */
#pragma once

#include "board8/variant8.h"
#include "notation/san.h"

fourfold_status ff_variant_read_move8(const VariantPosition8 *position, Slice word,
                                      const PieceLetters *letters, Move *move,
                                      fourfold_error *error);
bool ff_variant_is_legal8(const VariantPosition8 *position, Move move);
size_t ff_variant_notate8(const VariantPosition8 *before, Move move, const VariantPosition8 *after,
                          char out[FOURFOLD_MAX_MOVE_TEXT]);
