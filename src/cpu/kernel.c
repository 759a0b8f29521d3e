#include "cpu/kernel.h"

#include "board14/engine14.h"
#include "board14/generate14.h"
#include "board14/make14.h"
#include "board14/plies14.h"
#include "board8/engine8.h"
#include "cpu/probe.h"
#include "notation/fen.h"
#include "variants/registry.h"

const Kernel ff_kernel = {
#ifdef FOURFOLD_AVX2
    .name = "avx2",
#else
    .name = "portable",
#endif
    .variants = ff_variants,
    .split_game = ff_split_game,
    .count_lines = ff_count_lines,
    .read_header = ff_read_header,
    .legal_moves8 = ff_variant_moves8,
    .outcome8 = ff_variant_outcome8,
    .play8 = ff_play8,
    .captures8 = ff_captures8,
    .in_check8 = ff_in_check8,
    .gives_check8 = ff_gives_check8,
    .exchange8 = ff_exchange8,
    .perft8 = ff_perft8,
    .replay8 = ff_replay8,
    .write_fen = ff_write_fen,
    .legal_moves14 = ff_legal_moves14,
    .make14 = ff_make14,
    .settle14 = ff_settle14,
    .captures14 = ff_captures14,
    .in_check14 = ff_in_check14,
    .gives_check14 = ff_gives_check14,
    .exchange14 = ff_exchange14,
    .squares_of_kind14 = ff_squares_of_kind14,
    .perft14 = ff_perft14,
    .replay14 = ff_replay14,
};

#ifndef FOURFOLD_AVX2
const Kernel *ff_choose_kernel(void)
{
#ifdef FOURFOLD_HAS_AVX2_PATH
    extern HIDDEN const Kernel ff_kernel_avx2;
    if (ff_cpu_prefers_avx2()) {
        return &ff_kernel_avx2;
    }
#endif
    return &ff_kernel;
}

const char *fourfold_cpu_path(void)
{
    return ff_choose_kernel()->name;
}
#endif
