/* Included ahead of the second, AVX2+BMI2 copy of the hot files, to give all that they define other
 * names. One that is missing here shows as a duplicate symbol when the library is linked. */
#pragma once

#define FOURFOLD_AVX2

#define ff_attackers14 ff_attackers14_avx2
#define ff_attacks14 ff_attacks14_avx2
#define ff_can_move8 ff_can_move8_avx2
#define ff_claimable8 ff_claimable8_avx2
#define ff_count_lines ff_count_lines_avx2
#define ff_count_moves14 ff_count_moves14_avx2
#define ff_count_moves8 ff_count_moves8_avx2
#define ff_describe14 ff_describe14_avx2
#define ff_disarm_pieces ff_disarm_pieces_avx2
#define ff_forced_ply14 ff_forced_ply14_avx2
#define ff_is_all_tags ff_is_all_tags_avx2
#define ff_is_checkmated14 ff_is_checkmated14_avx2
#define ff_is_legal8 ff_is_legal8_avx2
#define ff_is_pgn4 ff_is_pgn4_avx2
#define ff_keeps_royal_safe ff_keeps_royal_safe_avx2
#define ff_kernel ff_kernel_avx2
#define ff_key14 ff_key14_avx2
#define ff_key8 ff_key8_avx2
#define ff_kill_army ff_kill_army_avx2
#define ff_kill_pieces ff_kill_pieces_avx2
#define ff_legal_castling8 ff_legal_castling8_avx2
#define ff_legal_en_passant8 ff_legal_en_passant8_avx2
#define ff_legal_moves14 ff_legal_moves14_avx2
#define ff_legal_moves8 ff_legal_moves8_avx2
#define ff_lift14 ff_lift14_avx2
#define ff_make14 ff_make14_avx2
#define ff_move_pieces14 ff_move_pieces14_avx2
#define ff_notate14 ff_notate14_avx2
#define ff_notate8 ff_notate8_avx2
#define ff_outcome_of_action8 ff_outcome_of_action8_avx2
#define ff_pattern_move14 ff_pattern_move14_avx2
#define ff_perft14 ff_perft14_avx2
#define ff_perft8 ff_perft8_avx2
#define ff_place14 ff_place14_avx2
#define ff_play_ply14 ff_play_ply14_avx2
#define ff_play_text14 ff_play_text14_avx2
#define ff_read_header ff_read_header_avx2
#define ff_read_move8 ff_read_move8_avx2
#define ff_refereed_ply14 ff_refereed_ply14_avx2
#define ff_replay14 ff_replay14_avx2
#define ff_replay8 ff_replay8_avx2
#define ff_rights14 ff_rights14_avx2
#define ff_settle14 ff_settle14_avx2
#define ff_skip_moves ff_skip_moves_avx2
#define ff_skip_tags ff_skip_tags_avx2
#define ff_split_game ff_split_game_avx2
#define ff_stalemated_by14 ff_stalemated_by14_avx2
#define ff_tested_castling14 ff_tested_castling14_avx2
#define ff_tested_moves14 ff_tested_moves14_avx2
#define ff_tested_piece_moves14 ff_tested_piece_moves14_avx2
#define ff_try_move14 ff_try_move14_avx2
#define ff_variant_draw8 ff_variant_draw8_avx2
#define ff_variant_en_passant8 ff_variant_en_passant8_avx2
#define ff_variant_key8 ff_variant_key8_avx2
#define ff_variant_moves8 ff_variant_moves8_avx2
#define ff_variant_outcome8 ff_variant_outcome8_avx2
#define ff_variants ff_variants_avx2
#define ff_with_stalemate_mark ff_with_stalemate_mark_avx2
#define ff_write_fen ff_write_fen_avx2
