/* The hot functions of one CPU path. Their files are compiled once for each path; avx2_names.h
 * renames the second copy. Code that is not hot calls the portable functions directly. */
#pragma once

#include "board14/perft14.h"
#include "board14/replay14.h"
#include "board8/perft8.h"
#include "board8/replay8.h"
#include "pgn/count_lines.h"
#include "pgn/header.h"
#include "pgn/splitter.h"

typedef struct {
    const char *name;
    const Variant *const *variants; /* ff_variants, with their functions for this path */
    Split (*split_game)(Slice text, bool is_last, GameSpan *span);
    uint64_t (*count_lines)(Slice text);
    void (*read_header)(Header *header, Slice game);

    size_t (*legal_moves8)(const VariantPosition8 *position, Move *moves);
    Outcome8 (*outcome8)(const VariantPosition8 *position);
    void (*play8)(VariantPosition8 *restrict after, const VariantPosition8 *restrict before,
                  Move move);
    size_t (*captures8)(const VariantPosition8 *position, Move *moves);
    bool (*in_check8)(const VariantPosition8 *position);
    bool (*gives_check8)(const VariantPosition8 *position, Move move);
    int32_t (*exchange8)(const VariantPosition8 *position, Move move);
    uint64_t (*perft8)(const VariantPosition8 *position, unsigned depth, const PerftJob *job);
    void (*replay8)(Replay *replay, VariantPosition8 *position);
    void (*write_fen)(Writer *writer, const Setup8 *setup, bool shredder);

    size_t (*legal_moves14)(const Position14 *position, Seat seat, Move *moves);
    void (*make14)(Position14 *restrict after, const Position14 *restrict before, Move move);
    void (*settle14)(Position14 *position);
    size_t (*captures14)(const Position14 *position, Move *moves);
    bool (*in_check14)(const Position14 *position, Seat seat);
    bool (*gives_check14)(const Position14 *position, Move move);
    int32_t (*exchange14)(const Position14 *position, Move move);
    void (*squares_of_kind14)(const Position14 *position, Seat seat, Kind kind, Bits *squares);
    uint64_t (*perft14)(const Position14 *position, unsigned depth, const PerftJob *job);
    void (*replay14)(Replay *replay, Position14 *position);
} Kernel;

extern HIDDEN const Kernel ff_kernel;

/* The best that this processor runs. */
const Kernel *ff_choose_kernel(void);
