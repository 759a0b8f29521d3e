<abi-corpus version='2.1' soname='libfourfold.so.0'>
  <elf-function-symbols>
    <elf-symbol name='fourfold_buffer_append' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='fourfold_buffer_append_utf8' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='fourfold_buffer_append_visible' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='fourfold_buffer_free' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='fourfold_buffer_reserve' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='fourfold_cpu_path' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='fourfold_draw_status' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='fourfold_draw_svg' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='fourfold_draw_text' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='fourfold_ending_name' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='fourfold_extras_equal' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='fourfold_extras_hash' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='fourfold_extras_reset' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='fourfold_fate_name' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='fourfold_find_game_start' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='fourfold_game_agree' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='fourfold_game_answer_draw' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='fourfold_game_claim' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='fourfold_game_claimable' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='fourfold_game_claimable_by' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='fourfold_game_clocks' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='fourfold_game_copy' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='fourfold_game_draw_offers' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='fourfold_game_flag' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='fourfold_game_free' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='fourfold_game_from_position' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='fourfold_game_is_over' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='fourfold_game_last_move' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='fourfold_game_load' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='fourfold_game_new' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='fourfold_game_offer_draw' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='fourfold_game_play' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='fourfold_game_play_move' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='fourfold_game_play_timed' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='fourfold_game_plies' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='fourfold_game_position' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='fourfold_game_repetitions' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='fourfold_game_resign' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='fourfold_game_save' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='fourfold_game_set_tag' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='fourfold_game_source' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='fourfold_game_spend' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='fourfold_game_step' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='fourfold_game_undo' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='fourfold_game_view' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='fourfold_move_coordinates' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='fourfold_move_drop' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='fourfold_move_from' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='fourfold_move_promotion' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='fourfold_move_to' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='fourfold_piece_name' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='fourfold_piece_value' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='fourfold_player_name' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='fourfold_player_title' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='fourfold_position_after' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='fourfold_position_assign' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='fourfold_position_attackers' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='fourfold_position_bitboard' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='fourfold_position_captured' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='fourfold_position_captured_piece' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='fourfold_position_captures' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='fourfold_position_choose_move' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='fourfold_position_copy' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='fourfold_position_count' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='fourfold_position_ending' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='fourfold_position_equal' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='fourfold_position_exchange_value' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='fourfold_position_fen' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='fourfold_position_free' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='fourfold_position_from_setup' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='fourfold_position_gate' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='fourfold_position_gives_check' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='fourfold_position_halfmove_clock' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='fourfold_position_hash' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='fourfold_position_in_check' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='fourfold_position_is_hidden' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='fourfold_position_is_under_spell' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='fourfold_position_key' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='fourfold_position_legal_moves' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='fourfold_position_make' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='fourfold_position_moved_piece' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='fourfold_position_moves_from' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='fourfold_position_new' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='fourfold_position_notation' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='fourfold_position_null_move' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='fourfold_position_parse_move' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='fourfold_position_perft' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='fourfold_position_piece' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='fourfold_position_pieces' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='fourfold_position_pocket' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='fourfold_position_points' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='fourfold_position_promoted_from' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='fourfold_position_quiet_moves' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='fourfold_position_reserves' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='fourfold_position_rules' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='fourfold_position_setup' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='fourfold_position_squares' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='fourfold_position_state' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='fourfold_position_team' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='fourfold_position_turn' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='fourfold_position_undo' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='fourfold_position_view' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='fourfold_position_winnable' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='fourfold_reader_free' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='fourfold_reader_new' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='fourfold_reader_next' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='fourfold_record_board' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='fourfold_record_follow' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='fourfold_record_full_text' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='fourfold_record_judge' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='fourfold_record_place' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='fourfold_record_result' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='fourfold_record_tag' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='fourfold_record_tag_at' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='fourfold_record_tag_count' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='fourfold_record_text' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='fourfold_record_tree' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='fourfold_record_variant' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='fourfold_separator' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='fourfold_setup_board' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='fourfold_setup_convert' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='fourfold_setup_copy' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='fourfold_setup_extras' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='fourfold_setup_extras_text' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='fourfold_setup_fen' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='fourfold_setup_fields' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='fourfold_setup_free' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='fourfold_setup_name' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='fourfold_setup_new' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='fourfold_setup_parse' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='fourfold_setup_piece' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='fourfold_setup_set_extras' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='fourfold_setup_set_extras_text' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='fourfold_setup_set_fields' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='fourfold_setup_set_piece' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='fourfold_setup_validate' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='fourfold_spell_name' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='fourfold_status_name' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='fourfold_tree_add_move' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='fourfold_tree_alternative' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='fourfold_tree_annotation' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='fourfold_tree_arrows' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='fourfold_tree_borrow_game' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='fourfold_tree_comment' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='fourfold_tree_comment_text' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='fourfold_tree_comments' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='fourfold_tree_convert' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='fourfold_tree_coordinates' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='fourfold_tree_delete' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='fourfold_tree_free' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='fourfold_tree_from_game' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='fourfold_tree_game' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='fourfold_tree_mend_result' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='fourfold_tree_merge' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='fourfold_tree_move' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='fourfold_tree_move_number' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='fourfold_tree_nags' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='fourfold_tree_next' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='fourfold_tree_notation' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='fourfold_tree_parent' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='fourfold_tree_parse' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='fourfold_tree_player' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='fourfold_tree_position' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='fourfold_tree_promote' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='fourfold_tree_set_annotation' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='fourfold_tree_set_arrows' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='fourfold_tree_set_comment' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='fourfold_tree_set_comment_before' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='fourfold_tree_set_nags' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='fourfold_tree_set_tag' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='fourfold_tree_steps' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='fourfold_tree_tag' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='fourfold_tree_tag_at' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='fourfold_tree_tag_count' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='fourfold_tree_write' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='fourfold_tree_write_styled' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='fourfold_utf8_continues' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='fourfold_utf8_encode' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='fourfold_variant_board' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='fourfold_variant_has_usual_openings' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='fourfold_variant_name' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='fourfold_variant_parse' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='fourfold_variant_rules' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='fourfold_variant_start' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='fourfold_variant_title' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='fourfold_version' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='fourfold_zombie_name' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
  </elf-function-symbols>
  <abi-instr address-size='64' path='position_facts.c' language='LANG_C11'>
    <type-decl name='bool' size-in-bits='8' id='c894953d'/>
    <type-decl name='int' size-in-bits='32' id='95e97e5e'/>
    <type-decl name='signed char' size-in-bits='8' id='28577a57'/>
    <class-decl name='fourfold_piece' size-in-bits='64' is-struct='yes' visibility='default' id='ac4ccf5f'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='letter' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='owner' type-id='ee31ee44' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='40'>
        <var-decl name='dead' type-id='c894953d' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='fourfold_placed_piece' size-in-bits='64' is-struct='yes' visibility='default' id='632fc32b'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='letter' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='square' type-id='2a95f3df' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='fourfold_squares' size-in-bits='256' is-struct='yes' visibility='default' id='eb080539'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='words' type-id='85c64d26' visibility='default'/>
      </data-member>
    </class-decl>
    <typedef-decl name='__int32_t' type-id='95e97e5e' id='33f57a65'/>
    <typedef-decl name='__int8_t' type-id='28577a57' id='2171a512'/>
    <typedef-decl name='__uint32_t' type-id='f0981eeb' id='62f1140c'/>
    <typedef-decl name='__uint64_t' type-id='f0981eec' id='8910171f'/>
    <typedef-decl name='__uint8_t' type-id='002ac4a6' id='c51d6389'/>
    <typedef-decl name='fourfold_board' type-id='3ff5601b' id='80de5e00'/>
    <typedef-decl name='fourfold_ending' type-id='3ff5601b' id='c4a9fa3b'/>
    <typedef-decl name='fourfold_move' type-id='8f92235e' id='08e601ad'/>
    <typedef-decl name='fourfold_piece' type-id='ac4ccf5f' id='9001ba3a'/>
    <typedef-decl name='fourfold_placed_piece' type-id='632fc32b' id='4708b7f0'/>
    <typedef-decl name='fourfold_player' type-id='3ff5601b' id='32037ad5'/>
    <typedef-decl name='fourfold_position' type-id='72d4ca14' id='433992a3'/>
    <typedef-decl name='fourfold_square' type-id='b96825af' id='2a95f3df'/>
    <typedef-decl name='fourfold_squares' type-id='eb080539' id='b60e97c4'/>
    <typedef-decl name='int32_t' type-id='33f57a65' id='3ff5601b'/>
    <typedef-decl name='int8_t' type-id='2171a512' id='ee31ee44'/>
    <typedef-decl name='size_t' type-id='f0981eec' id='b59d7dce'/>
    <typedef-decl name='uint32_t' type-id='62f1140c' id='8f92235e'/>
    <typedef-decl name='uint64_t' type-id='8910171f' id='9c313c2d'/>
    <typedef-decl name='uint8_t' type-id='c51d6389' id='b96825af'/>
    <array-type-def dimensions='1' type-id='9c313c2d' size-in-bits='256' id='85c64d26'>
      <subrange length='4' type-id='f0981eec' id='16fe7105'/>
    </array-type-def>
    <type-decl name='unsigned char' size-in-bits='8' id='002ac4a6'/>
    <type-decl name='unsigned int' size-in-bits='32' id='f0981eeb'/>
    <type-decl name='unsigned long int' size-in-bits='64' id='f0981eec'/>
    <qualified-type-def type-id='433992a3' const='yes' id='bc98a613'/>
    <pointer-type-def type-id='bc98a613' size-in-bits='64' id='1d4dabbb'/>
    <pointer-type-def type-id='4708b7f0' size-in-bits='64' id='f603746b'/>
    <class-decl name='fourfold_position' is-struct='yes' visibility='default' is-declaration-only='yes' id='72d4ca14'/>
    <function-decl name='fourfold_position_turn' mangled-name='fourfold_position_turn' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='fourfold_position_turn'>
      <parameter type-id='1d4dabbb'/>
      <return type-id='32037ad5'/>
    </function-decl>
    <function-decl name='fourfold_position_ending' mangled-name='fourfold_position_ending' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='fourfold_position_ending'>
      <parameter type-id='1d4dabbb'/>
      <return type-id='c4a9fa3b'/>
    </function-decl>
    <function-decl name='fourfold_position_in_check' mangled-name='fourfold_position_in_check' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='fourfold_position_in_check'>
      <parameter type-id='1d4dabbb'/>
      <parameter type-id='32037ad5'/>
      <return type-id='c894953d'/>
    </function-decl>
    <function-decl name='fourfold_position_halfmove_clock' mangled-name='fourfold_position_halfmove_clock' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='fourfold_position_halfmove_clock'>
      <parameter type-id='1d4dabbb'/>
      <return type-id='8f92235e'/>
    </function-decl>
    <function-decl name='fourfold_position_points' mangled-name='fourfold_position_points' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='fourfold_position_points'>
      <parameter type-id='1d4dabbb'/>
      <parameter type-id='32037ad5'/>
      <return type-id='3ff5601b'/>
    </function-decl>
    <function-decl name='fourfold_position_team' mangled-name='fourfold_position_team' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='fourfold_position_team'>
      <parameter type-id='1d4dabbb'/>
      <parameter type-id='32037ad5'/>
      <return type-id='8f92235e'/>
    </function-decl>
    <function-decl name='fourfold_position_pieces' mangled-name='fourfold_position_pieces' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='fourfold_position_pieces'>
      <parameter type-id='1d4dabbb'/>
      <parameter type-id='32037ad5'/>
      <parameter type-id='f603746b'/>
      <parameter type-id='b59d7dce'/>
      <return type-id='b59d7dce'/>
    </function-decl>
    <function-decl name='fourfold_position_bitboard' mangled-name='fourfold_position_bitboard' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='fourfold_position_bitboard'>
      <parameter type-id='1d4dabbb'/>
      <parameter type-id='32037ad5'/>
      <parameter type-id='8f92235e'/>
      <return type-id='9c313c2d'/>
    </function-decl>
    <function-decl name='fourfold_position_squares' mangled-name='fourfold_position_squares' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='fourfold_position_squares'>
      <parameter type-id='1d4dabbb'/>
      <parameter type-id='32037ad5'/>
      <parameter type-id='8f92235e'/>
      <return type-id='b60e97c4'/>
    </function-decl>
    <function-decl name='fourfold_position_moved_piece' mangled-name='fourfold_position_moved_piece' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='fourfold_position_moved_piece'>
      <parameter type-id='1d4dabbb'/>
      <parameter type-id='08e601ad'/>
      <return type-id='8f92235e'/>
    </function-decl>
    <function-decl name='fourfold_position_captured_piece' mangled-name='fourfold_position_captured_piece' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='fourfold_position_captured_piece'>
      <parameter type-id='1d4dabbb'/>
      <parameter type-id='08e601ad'/>
      <return type-id='9001ba3a'/>
    </function-decl>
    <function-decl name='fourfold_position_gives_check' mangled-name='fourfold_position_gives_check' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='fourfold_position_gives_check'>
      <parameter type-id='1d4dabbb'/>
      <parameter type-id='08e601ad'/>
      <return type-id='c894953d'/>
    </function-decl>
    <function-decl name='fourfold_position_exchange_value' mangled-name='fourfold_position_exchange_value' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='fourfold_position_exchange_value'>
      <parameter type-id='1d4dabbb'/>
      <parameter type-id='08e601ad'/>
      <return type-id='3ff5601b'/>
    </function-decl>
    <function-decl name='fourfold_piece_value' mangled-name='fourfold_piece_value' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='fourfold_piece_value'>
      <parameter type-id='80de5e00'/>
      <parameter type-id='8f92235e'/>
      <return type-id='3ff5601b'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='position_key.c' language='LANG_C11'>
    <function-decl name='fourfold_position_key' mangled-name='fourfold_position_key' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='fourfold_position_key'>
      <parameter type-id='1d4dabbb'/>
      <return type-id='9c313c2d'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='position_make.c' language='LANG_C11'>
    <class-decl name='fourfold_position_memory' size-in-bits='16384' is-struct='yes' visibility='default' id='ffb32baa'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='opaque' type-id='51229891' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='fourfold_undo' size-in-bits='8192' is-struct='yes' visibility='default' id='d21f3f31'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='opaque' type-id='8c0404f5' visibility='default'/>
      </data-member>
    </class-decl>
    <typedef-decl name='fourfold_position_memory' type-id='ffb32baa' id='ac182237'/>
    <typedef-decl name='fourfold_undo' type-id='d21f3f31' id='330ea0ae'/>
    <array-type-def dimensions='1' type-id='9c313c2d' size-in-bits='8192' id='8c0404f5'>
      <subrange length='128' type-id='f0981eec' id='1eb1687a'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='9c313c2d' size-in-bits='16384' id='51229891'>
      <subrange length='256' type-id='f0981eec' id='36e5b9fa'/>
    </array-type-def>
    <qualified-type-def type-id='330ea0ae' const='yes' id='5a1a061e'/>
    <pointer-type-def type-id='5a1a061e' size-in-bits='64' id='0af7c3dc'/>
    <pointer-type-def type-id='433992a3' size-in-bits='64' id='e4965812'/>
    <pointer-type-def type-id='ac182237' size-in-bits='64' id='83e7ef98'/>
    <pointer-type-def type-id='330ea0ae' size-in-bits='64' id='c8f32469'/>
    <type-decl name='void' id='48b5725f'/>
    <function-decl name='fourfold_position_make' mangled-name='fourfold_position_make' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='fourfold_position_make'>
      <parameter type-id='e4965812'/>
      <parameter type-id='08e601ad'/>
      <parameter type-id='c8f32469'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='fourfold_position_undo' mangled-name='fourfold_position_undo' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='fourfold_position_undo'>
      <parameter type-id='e4965812'/>
      <parameter type-id='0af7c3dc'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='fourfold_position_after' mangled-name='fourfold_position_after' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='fourfold_position_after'>
      <parameter type-id='1d4dabbb'/>
      <parameter type-id='08e601ad'/>
      <parameter type-id='83e7ef98'/>
      <return type-id='1d4dabbb'/>
    </function-decl>
    <function-decl name='fourfold_position_null_move' mangled-name='fourfold_position_null_move' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='fourfold_position_null_move'>
      <parameter type-id='1d4dabbb'/>
      <return type-id='08e601ad'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='position_material.c' language='LANG_C11'>
    <function-decl name='fourfold_position_count' mangled-name='fourfold_position_count' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='fourfold_position_count'>
      <parameter type-id='1d4dabbb'/>
      <parameter type-id='32037ad5'/>
      <parameter type-id='8f92235e'/>
      <return type-id='b59d7dce'/>
    </function-decl>
    <function-decl name='fourfold_position_captured' mangled-name='fourfold_position_captured' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='fourfold_position_captured'>
      <parameter type-id='1d4dabbb'/>
      <parameter type-id='08e601ad'/>
      <return type-id='8f92235e'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='position_moves.c' language='LANG_C11'>
    <type-decl name='char' size-in-bits='8' id='a84c031d'/>
    <array-type-def dimensions='1' type-id='a84c031d' size-in-bits='2048' id='d1617432'>
      <subrange length='256' type-id='f0981eec' id='36e5b9fa'/>
    </array-type-def>
    <class-decl name='fourfold_error' size-in-bits='2304' is-struct='yes' visibility='default' id='73e975d7'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='code' type-id='6ebb1b42' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='offset' type-id='9c313c2d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='line' type-id='9c313c2d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='column' type-id='9c313c2d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='message' type-id='d1617432' visibility='default'/>
      </data-member>
    </class-decl>
    <typedef-decl name='fourfold_error' type-id='73e975d7' id='56c56966'/>
    <typedef-decl name='fourfold_status' type-id='3ff5601b' id='6ebb1b42'/>
    <pointer-type-def type-id='a84c031d' size-in-bits='64' id='26a90f95'/>
    <qualified-type-def type-id='a84c031d' const='yes' id='9b45d938'/>
    <pointer-type-def type-id='9b45d938' size-in-bits='64' id='80f4b756'/>
    <pointer-type-def type-id='56c56966' size-in-bits='64' id='420f102f'/>
    <pointer-type-def type-id='08e601ad' size-in-bits='64' id='7b32a9a4'/>
    <function-decl name='fourfold_move_from' mangled-name='fourfold_move_from' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='fourfold_move_from'>
      <parameter type-id='08e601ad'/>
      <return type-id='2a95f3df'/>
    </function-decl>
    <function-decl name='fourfold_move_to' mangled-name='fourfold_move_to' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='fourfold_move_to'>
      <parameter type-id='08e601ad'/>
      <return type-id='2a95f3df'/>
    </function-decl>
    <function-decl name='fourfold_move_promotion' mangled-name='fourfold_move_promotion' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='fourfold_move_promotion'>
      <parameter type-id='08e601ad'/>
      <return type-id='8f92235e'/>
    </function-decl>
    <function-decl name='fourfold_move_drop' mangled-name='fourfold_move_drop' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='fourfold_move_drop'>
      <parameter type-id='08e601ad'/>
      <return type-id='8f92235e'/>
    </function-decl>
    <function-decl name='fourfold_move_coordinates' mangled-name='fourfold_move_coordinates' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='fourfold_move_coordinates'>
      <parameter type-id='08e601ad'/>
      <parameter type-id='26a90f95'/>
      <parameter type-id='b59d7dce'/>
      <return type-id='b59d7dce'/>
    </function-decl>
    <function-decl name='fourfold_position_legal_moves' mangled-name='fourfold_position_legal_moves' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='fourfold_position_legal_moves'>
      <parameter type-id='1d4dabbb'/>
      <parameter type-id='7b32a9a4'/>
      <parameter type-id='b59d7dce'/>
      <return type-id='b59d7dce'/>
    </function-decl>
    <function-decl name='fourfold_position_captures' mangled-name='fourfold_position_captures' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='fourfold_position_captures'>
      <parameter type-id='1d4dabbb'/>
      <parameter type-id='7b32a9a4'/>
      <parameter type-id='b59d7dce'/>
      <return type-id='b59d7dce'/>
    </function-decl>
    <function-decl name='fourfold_position_quiet_moves' mangled-name='fourfold_position_quiet_moves' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='fourfold_position_quiet_moves'>
      <parameter type-id='1d4dabbb'/>
      <parameter type-id='7b32a9a4'/>
      <parameter type-id='b59d7dce'/>
      <return type-id='b59d7dce'/>
    </function-decl>
    <function-decl name='fourfold_position_moves_from' mangled-name='fourfold_position_moves_from' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='fourfold_position_moves_from'>
      <parameter type-id='1d4dabbb'/>
      <parameter type-id='2a95f3df'/>
      <parameter type-id='7b32a9a4'/>
      <parameter type-id='b59d7dce'/>
      <return type-id='b59d7dce'/>
    </function-decl>
    <function-decl name='fourfold_position_parse_move' mangled-name='fourfold_position_parse_move' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='fourfold_position_parse_move'>
      <parameter type-id='1d4dabbb'/>
      <parameter type-id='80f4b756'/>
      <parameter type-id='7b32a9a4'/>
      <parameter type-id='420f102f'/>
      <return type-id='6ebb1b42'/>
    </function-decl>
    <function-decl name='fourfold_position_notation' mangled-name='fourfold_position_notation' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='fourfold_position_notation'>
      <parameter type-id='1d4dabbb'/>
      <parameter type-id='08e601ad'/>
      <parameter type-id='26a90f95'/>
      <parameter type-id='b59d7dce'/>
      <return type-id='b59d7dce'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='position_new.c' language='LANG_C11'>
    <class-decl name='fourfold_options' size-in-bits='320' is-struct='yes' visibility='default' id='89366d53'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='size' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='variant' type-id='6fc518f1' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='rules' type-id='80f4b756' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='piece_letters' type-id='80f4b756' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='strict' type-id='c894953d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='flags' type-id='9c313c2d' visibility='default'/>
      </data-member>
    </class-decl>
    <typedef-decl name='fourfold_options' type-id='89366d53' id='d7f6153e'/>
    <typedef-decl name='fourfold_setup' type-id='56b0fdd8' id='b7e26ffd'/>
    <typedef-decl name='fourfold_variant' type-id='3ff5601b' id='6fc518f1'/>
    <qualified-type-def type-id='d7f6153e' const='yes' id='114c47ce'/>
    <pointer-type-def type-id='114c47ce' size-in-bits='64' id='1f152bec'/>
    <qualified-type-def type-id='b7e26ffd' const='yes' id='75e520ed'/>
    <pointer-type-def type-id='75e520ed' size-in-bits='64' id='5eb29945'/>
    <pointer-type-def type-id='e4965812' size-in-bits='64' id='10ace028'/>
    <function-decl name='fourfold_position_new' mangled-name='fourfold_position_new' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='fourfold_position_new'>
      <parameter type-id='80f4b756'/>
      <parameter type-id='1f152bec'/>
      <parameter type-id='10ace028'/>
      <parameter type-id='420f102f'/>
      <return type-id='6ebb1b42'/>
    </function-decl>
    <function-decl name='fourfold_position_from_setup' mangled-name='fourfold_position_from_setup' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='fourfold_position_from_setup'>
      <parameter type-id='5eb29945'/>
      <parameter type-id='1f152bec'/>
      <parameter type-id='10ace028'/>
      <parameter type-id='420f102f'/>
      <return type-id='6ebb1b42'/>
    </function-decl>
    <function-decl name='fourfold_position_copy' mangled-name='fourfold_position_copy' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='fourfold_position_copy'>
      <parameter type-id='1d4dabbb'/>
      <parameter type-id='10ace028'/>
      <return type-id='6ebb1b42'/>
    </function-decl>
    <function-decl name='fourfold_position_assign' mangled-name='fourfold_position_assign' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='fourfold_position_assign'>
      <parameter type-id='e4965812'/>
      <parameter type-id='1d4dabbb'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='fourfold_position_free' mangled-name='fourfold_position_free' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='fourfold_position_free'>
      <parameter type-id='e4965812'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <class-decl name='fourfold_setup' is-struct='yes' visibility='default' is-declaration-only='yes' id='56b0fdd8'/>
  </abi-instr>
  <abi-instr address-size='64' path='position_reserves.c' language='LANG_C11'>
    <array-type-def dimensions='1' type-id='db0b5571' size-in-bits='2048' id='925db7dd'>
      <subrange length='16' type-id='f0981eec' id='848d0938'/>
    </array-type-def>
    <class-decl name='fourfold_reserves' size-in-bits='2880' is-struct='yes' visibility='default' id='276cf146'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='size' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='has_drops' type-id='c894953d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='40'>
        <var-decl name='has_gates' type-id='c894953d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='48'>
        <var-decl name='has_setup' type-id='c894953d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='56'>
        <var-decl name='has_duck' type-id='c894953d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='has_spells' type-id='c894953d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='96'>
        <var-decl name='stage' type-id='04e56c5e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='placing' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='160'>
        <var-decl name='setup_points' type-id='6f6d70c7' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='288'>
        <var-decl name='casts_left' type-id='8821439d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='544'>
        <var-decl name='locks' type-id='8821439d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='800'>
        <var-decl name='field_count' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='832'>
        <var-decl name='fields' type-id='925db7dd' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='fourfold_spell_field' size-in-bits='128' is-struct='yes' visibility='default' id='1a206cd8'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='spell' type-id='746311aa' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='caster' type-id='32037ad5' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='life' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='96'>
        <var-decl name='centre' type-id='2a95f3df' visibility='default'/>
      </data-member>
    </class-decl>
    <typedef-decl name='fourfold_reserves' type-id='276cf146' id='7c850fc1'/>
    <typedef-decl name='fourfold_spell' type-id='3ff5601b' id='746311aa'/>
    <typedef-decl name='fourfold_spell_field' type-id='1a206cd8' id='db0b5571'/>
    <typedef-decl name='fourfold_stage' type-id='3ff5601b' id='04e56c5e'/>
    <array-type-def dimensions='1' type-id='8f92235e' size-in-bits='128' id='6f6d70c7'>
      <subrange length='4' type-id='f0981eec' id='16fe7105'/>
    </array-type-def>
    <array-type-def dimensions='2' type-id='8f92235e' size-in-bits='256' id='8821439d'>
      <subrange length='4' type-id='f0981eec' id='16fe7105'/>
      <subrange length='2' type-id='f0981eec' id='52efc4ef'/>
    </array-type-def>
    <pointer-type-def type-id='7c850fc1' size-in-bits='64' id='183c39cc'/>
    <function-decl name='fourfold_position_pocket' mangled-name='fourfold_position_pocket' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='fourfold_position_pocket'>
      <parameter type-id='1d4dabbb'/>
      <parameter type-id='32037ad5'/>
      <parameter type-id='26a90f95'/>
      <parameter type-id='b59d7dce'/>
      <return type-id='b59d7dce'/>
    </function-decl>
    <function-decl name='fourfold_spell_name' mangled-name='fourfold_spell_name' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='fourfold_spell_name'>
      <parameter type-id='746311aa'/>
      <return type-id='80f4b756'/>
    </function-decl>
    <function-decl name='fourfold_position_reserves' mangled-name='fourfold_position_reserves' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='fourfold_position_reserves'>
      <parameter type-id='1d4dabbb'/>
      <parameter type-id='183c39cc'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='fourfold_position_gate' mangled-name='fourfold_position_gate' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='fourfold_position_gate'>
      <parameter type-id='1d4dabbb'/>
      <parameter type-id='2a95f3df'/>
      <return type-id='32037ad5'/>
    </function-decl>
    <function-decl name='fourfold_position_is_under_spell' mangled-name='fourfold_position_is_under_spell' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='fourfold_position_is_under_spell'>
      <parameter type-id='1d4dabbb'/>
      <parameter type-id='2a95f3df'/>
      <parameter type-id='746311aa'/>
      <return type-id='c894953d'/>
    </function-decl>
    <function-decl name='fourfold_position_promoted_from' mangled-name='fourfold_position_promoted_from' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='fourfold_position_promoted_from'>
      <parameter type-id='1d4dabbb'/>
      <parameter type-id='2a95f3df'/>
      <return type-id='8f92235e'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='position_state.c' language='LANG_C11'>
    <array-type-def dimensions='1' type-id='c10c44a6' size-in-bits='128' id='13810009'>
      <subrange length='4' type-id='f0981eec' id='16fe7105'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='2a95f3df' size-in-bits='32' id='658bb6de'>
      <subrange length='4' type-id='f0981eec' id='16fe7105'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='3ff5601b' size-in-bits='128' id='a85e133a'>
      <subrange length='4' type-id='f0981eec' id='16fe7105'/>
    </array-type-def>
    <class-decl name='fourfold_state' size-in-bits='992' is-struct='yes' visibility='default' id='09e7ed08'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='size' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='board' type-id='80de5e00' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='variant' type-id='6fc518f1' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='96'>
        <var-decl name='turn' type-id='32037ad5' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='ending' type-id='c4a9fa3b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='160'>
        <var-decl name='winners' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='in_check' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='224'>
        <var-decl name='claimable' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='kingside' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='288'>
        <var-decl name='queenside' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='halfmove_clock' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='352'>
        <var-decl name='repetitions' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='max_repetitions' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='416'>
        <var-decl name='royal' type-id='658bb6de' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='448'>
        <var-decl name='en_passant_file' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='480'>
        <var-decl name='fullmove_number' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='512'>
        <var-decl name='points' type-id='a85e133a' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='640'>
        <var-decl name='players' type-id='13810009' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='768'>
        <var-decl name='lives' type-id='a85e133a' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='896'>
        <var-decl name='has_lives' type-id='c894953d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='904'>
        <var-decl name='two_player' type-id='c894953d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='928'>
        <var-decl name='leaving' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='960'>
        <var-decl name='keeps_score' type-id='c894953d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='968'>
        <var-decl name='has_pockets' type-id='c894953d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='976'>
        <var-decl name='has_fog' type-id='c894953d' visibility='default'/>
      </data-member>
    </class-decl>
    <typedef-decl name='fourfold_fate' type-id='3ff5601b' id='c10c44a6'/>
    <typedef-decl name='fourfold_state' type-id='09e7ed08' id='14bf21b5'/>
    <pointer-type-def type-id='b7e26ffd' size-in-bits='64' id='8f68d24e'/>
    <pointer-type-def type-id='8f68d24e' size-in-bits='64' id='2603336c'/>
    <pointer-type-def type-id='2a95f3df' size-in-bits='64' id='9ec332b6'/>
    <pointer-type-def type-id='14bf21b5' size-in-bits='64' id='dec0be9e'/>
    <function-decl name='fourfold_position_state' mangled-name='fourfold_position_state' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='fourfold_position_state'>
      <parameter type-id='1d4dabbb'/>
      <parameter type-id='dec0be9e'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='fourfold_position_fen' mangled-name='fourfold_position_fen' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='fourfold_position_fen'>
      <parameter type-id='1d4dabbb'/>
      <parameter type-id='8f92235e'/>
      <parameter type-id='26a90f95'/>
      <parameter type-id='b59d7dce'/>
      <return type-id='b59d7dce'/>
    </function-decl>
    <function-decl name='fourfold_position_setup' mangled-name='fourfold_position_setup' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='fourfold_position_setup'>
      <parameter type-id='1d4dabbb'/>
      <parameter type-id='2603336c'/>
      <return type-id='6ebb1b42'/>
    </function-decl>
    <function-decl name='fourfold_position_piece' mangled-name='fourfold_position_piece' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='fourfold_position_piece'>
      <parameter type-id='1d4dabbb'/>
      <parameter type-id='2a95f3df'/>
      <return type-id='9001ba3a'/>
    </function-decl>
    <function-decl name='fourfold_position_attackers' mangled-name='fourfold_position_attackers' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='fourfold_position_attackers'>
      <parameter type-id='1d4dabbb'/>
      <parameter type-id='2a95f3df'/>
      <parameter type-id='32037ad5'/>
      <parameter type-id='9ec332b6'/>
      <parameter type-id='b59d7dce'/>
      <return type-id='b59d7dce'/>
    </function-decl>
    <function-decl name='fourfold_position_equal' mangled-name='fourfold_position_equal' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='fourfold_position_equal'>
      <parameter type-id='1d4dabbb'/>
      <parameter type-id='1d4dabbb'/>
      <return type-id='c894953d'/>
    </function-decl>
    <function-decl name='fourfold_position_hash' mangled-name='fourfold_position_hash' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='fourfold_position_hash'>
      <parameter type-id='1d4dabbb'/>
      <return type-id='9c313c2d'/>
    </function-decl>
    <function-decl name='fourfold_position_rules' mangled-name='fourfold_position_rules' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='fourfold_position_rules'>
      <parameter type-id='1d4dabbb'/>
      <return type-id='80f4b756'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='position_view.c' language='LANG_C11'>
    <function-decl name='fourfold_position_view' mangled-name='fourfold_position_view' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='fourfold_position_view'>
      <parameter type-id='1d4dabbb'/>
      <parameter type-id='32037ad5'/>
      <parameter type-id='10ace028'/>
      <return type-id='6ebb1b42'/>
    </function-decl>
    <function-decl name='fourfold_position_is_hidden' mangled-name='fourfold_position_is_hidden' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='fourfold_position_is_hidden'>
      <parameter type-id='1d4dabbb'/>
      <parameter type-id='2a95f3df'/>
      <return type-id='c894953d'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='position_winnable.c' language='LANG_C11'>
    <array-type-def dimensions='1' type-id='08e601ad' size-in-bits='32768' id='aaf5e16f'>
      <subrange length='1024' type-id='f0981eec' id='c60446f8'/>
    </array-type-def>
    <class-decl name='fourfold_proof' size-in-bits='32896' is-struct='yes' visibility='default' id='d16838ff'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='size' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='answer' type-id='ef95f78a' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='nodes' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='96'>
        <var-decl name='length' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='moves' type-id='aaf5e16f' visibility='default'/>
      </data-member>
    </class-decl>
    <typedef-decl name='fourfold_answer' type-id='3ff5601b' id='ef95f78a'/>
    <typedef-decl name='fourfold_proof' type-id='d16838ff' id='eaca921e'/>
    <pointer-type-def type-id='eaca921e' size-in-bits='64' id='f8064827'/>
    <function-decl name='fourfold_position_winnable' mangled-name='fourfold_position_winnable' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='fourfold_position_winnable'>
      <parameter type-id='1d4dabbb'/>
      <parameter type-id='32037ad5'/>
      <parameter type-id='9c313c2d'/>
      <parameter type-id='f8064827'/>
      <parameter type-id='420f102f'/>
      <return type-id='6ebb1b42'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='setup.c' language='LANG_C11'>
    <function-decl name='fourfold_setup_new' mangled-name='fourfold_setup_new' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='fourfold_setup_new'>
      <parameter type-id='80de5e00'/>
      <parameter type-id='2603336c'/>
      <return type-id='6ebb1b42'/>
    </function-decl>
    <function-decl name='fourfold_setup_parse' mangled-name='fourfold_setup_parse' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='fourfold_setup_parse'>
      <parameter type-id='80f4b756'/>
      <parameter type-id='b59d7dce'/>
      <parameter type-id='2603336c'/>
      <parameter type-id='420f102f'/>
      <return type-id='6ebb1b42'/>
    </function-decl>
    <function-decl name='fourfold_setup_copy' mangled-name='fourfold_setup_copy' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='fourfold_setup_copy'>
      <parameter type-id='5eb29945'/>
      <parameter type-id='2603336c'/>
      <return type-id='6ebb1b42'/>
    </function-decl>
    <function-decl name='fourfold_setup_free' mangled-name='fourfold_setup_free' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='fourfold_setup_free'>
      <parameter type-id='8f68d24e'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='fourfold_setup_board' mangled-name='fourfold_setup_board' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='fourfold_setup_board'>
      <parameter type-id='5eb29945'/>
      <return type-id='80de5e00'/>
    </function-decl>
    <function-decl name='fourfold_setup_extras_text' mangled-name='fourfold_setup_extras_text' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='fourfold_setup_extras_text'>
      <parameter type-id='5eb29945'/>
      <parameter type-id='26a90f95'/>
      <parameter type-id='b59d7dce'/>
      <return type-id='b59d7dce'/>
    </function-decl>
    <function-decl name='fourfold_setup_set_extras_text' mangled-name='fourfold_setup_set_extras_text' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='fourfold_setup_set_extras_text'>
      <parameter type-id='8f68d24e'/>
      <parameter type-id='80f4b756'/>
      <parameter type-id='420f102f'/>
      <return type-id='6ebb1b42'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='setup_edit.c' language='LANG_C11'>
    <array-type-def dimensions='1' type-id='c894953d' size-in-bits='32' id='4ad33d9d'>
      <subrange length='4' type-id='f0981eec' id='16fe7105'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='80f4b756' size-in-bits='256' id='71dc54ac'>
      <subrange length='4' type-id='f0981eec' id='16fe7105'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='3ff5601b' size-in-bits='64' id='e46d7c38'>
      <subrange length='2' type-id='f0981eec' id='52efc4ef'/>
    </array-type-def>
    <class-decl name='fourfold_extras' size-in-bits='1152' is-struct='yes' visibility='default' id='a76a7628'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='size' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='royal' type-id='658bb6de' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='has_lives' type-id='c894953d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='lives' type-id='85c64d26' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='resigned' type-id='4ad33d9d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='416'>
        <var-decl name='flagged' type-id='4ad33d9d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='448'>
        <var-decl name='stalemated' type-id='4ad33d9d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='512'>
        <var-decl name='game_over' type-id='80f4b756' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='576'>
        <var-decl name='zombie_immune' type-id='4ad33d9d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='640'>
        <var-decl name='zombie_type' type-id='71dc54ac' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='896'>
        <var-decl name='en_passant_target' type-id='658bb6de' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='928'>
        <var-decl name='en_passant_pawn' type-id='658bb6de' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='960'>
        <var-decl name='pawns_base_rank' type-id='9c313c2d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1024'>
        <var-decl name='uniquify' type-id='9c313c2d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1088'>
        <var-decl name='std2pc' type-id='c894953d' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='fourfold_fields' size-in-bits='704' is-struct='yes' visibility='default' id='4adf8f5e'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='size' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='turn' type-id='32037ad5' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='kingside' type-id='4ad33d9d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='96'>
        <var-decl name='queenside' type-id='4ad33d9d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='halfmove_clock' type-id='9c313c2d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='fullmove_number' type-id='9c313c2d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='en_passant_file' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='288'>
        <var-decl name='kingside_rook_file' type-id='e46d7c38' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='352'>
        <var-decl name='queenside_rook_file' type-id='e46d7c38' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='416'>
        <var-decl name='dead' type-id='4ad33d9d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='448'>
        <var-decl name='points' type-id='85c64d26' visibility='default'/>
      </data-member>
    </class-decl>
    <typedef-decl name='fourfold_extras' type-id='a76a7628' id='1a04f14f'/>
    <typedef-decl name='fourfold_fields' type-id='4adf8f5e' id='d10b390d'/>
    <qualified-type-def type-id='1a04f14f' const='yes' id='c18478df'/>
    <pointer-type-def type-id='c18478df' size-in-bits='64' id='988a69af'/>
    <qualified-type-def type-id='d10b390d' const='yes' id='4c07417d'/>
    <pointer-type-def type-id='4c07417d' size-in-bits='64' id='066bdbf5'/>
    <pointer-type-def type-id='1a04f14f' size-in-bits='64' id='33ad861e'/>
    <pointer-type-def type-id='d10b390d' size-in-bits='64' id='6dcffaa4'/>
    <function-decl name='fourfold_setup_piece' mangled-name='fourfold_setup_piece' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='fourfold_setup_piece'>
      <parameter type-id='5eb29945'/>
      <parameter type-id='2a95f3df'/>
      <return type-id='9001ba3a'/>
    </function-decl>
    <function-decl name='fourfold_setup_set_piece' mangled-name='fourfold_setup_set_piece' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='fourfold_setup_set_piece'>
      <parameter type-id='8f68d24e'/>
      <parameter type-id='2a95f3df'/>
      <parameter type-id='9001ba3a'/>
      <parameter type-id='420f102f'/>
      <return type-id='6ebb1b42'/>
    </function-decl>
    <function-decl name='fourfold_setup_fields' mangled-name='fourfold_setup_fields' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='fourfold_setup_fields'>
      <parameter type-id='5eb29945'/>
      <parameter type-id='6dcffaa4'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='fourfold_setup_set_fields' mangled-name='fourfold_setup_set_fields' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='fourfold_setup_set_fields'>
      <parameter type-id='8f68d24e'/>
      <parameter type-id='066bdbf5'/>
      <parameter type-id='420f102f'/>
      <return type-id='6ebb1b42'/>
    </function-decl>
    <function-decl name='fourfold_extras_reset' mangled-name='fourfold_extras_reset' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='fourfold_extras_reset'>
      <parameter type-id='33ad861e'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='fourfold_extras_equal' mangled-name='fourfold_extras_equal' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='fourfold_extras_equal'>
      <parameter type-id='988a69af'/>
      <parameter type-id='988a69af'/>
      <return type-id='c894953d'/>
    </function-decl>
    <function-decl name='fourfold_extras_hash' mangled-name='fourfold_extras_hash' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='fourfold_extras_hash'>
      <parameter type-id='988a69af'/>
      <return type-id='9c313c2d'/>
    </function-decl>
    <function-decl name='fourfold_setup_extras' mangled-name='fourfold_setup_extras' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='fourfold_setup_extras'>
      <parameter type-id='5eb29945'/>
      <parameter type-id='33ad861e'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='fourfold_setup_set_extras' mangled-name='fourfold_setup_set_extras' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='fourfold_setup_set_extras'>
      <parameter type-id='8f68d24e'/>
      <parameter type-id='988a69af'/>
      <parameter type-id='420f102f'/>
      <return type-id='6ebb1b42'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='setup_validate.c' language='LANG_C11'>
    <function-decl name='fourfold_setup_fen' mangled-name='fourfold_setup_fen' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='fourfold_setup_fen'>
      <parameter type-id='5eb29945'/>
      <parameter type-id='8f92235e'/>
      <parameter type-id='26a90f95'/>
      <parameter type-id='b59d7dce'/>
      <return type-id='b59d7dce'/>
    </function-decl>
    <function-decl name='fourfold_setup_validate' mangled-name='fourfold_setup_validate' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='fourfold_setup_validate'>
      <parameter type-id='5eb29945'/>
      <parameter type-id='1f152bec'/>
      <parameter type-id='420f102f'/>
      <parameter type-id='b59d7dce'/>
      <return type-id='b59d7dce'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='buffer.c' language='LANG_C11'>
    <class-decl name='fourfold_buffer' size-in-bits='256' is-struct='yes' visibility='default' id='1c0ee37d'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='data' type-id='26a90f95' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='length' type-id='b59d7dce' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='capacity' type-id='b59d7dce' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='failed' type-id='c894953d' visibility='default'/>
      </data-member>
    </class-decl>
    <typedef-decl name='fourfold_buffer' type-id='1c0ee37d' id='546de65a'/>
    <pointer-type-def type-id='546de65a' size-in-bits='64' id='b737f79d'/>
    <pointer-type-def type-id='48b5725f' size-in-bits='64' id='eaa32e2f'/>
    <function-decl name='fourfold_buffer_reserve' mangled-name='fourfold_buffer_reserve' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='fourfold_buffer_reserve'>
      <parameter type-id='b737f79d'/>
      <parameter type-id='b59d7dce'/>
      <return type-id='26a90f95'/>
    </function-decl>
    <function-decl name='fourfold_buffer_append' mangled-name='fourfold_buffer_append' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='fourfold_buffer_append'>
      <parameter type-id='b737f79d'/>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='b59d7dce'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='fourfold_buffer_append_utf8' mangled-name='fourfold_buffer_append_utf8' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='fourfold_buffer_append_utf8'>
      <parameter type-id='b737f79d'/>
      <parameter type-id='80f4b756'/>
      <parameter type-id='b59d7dce'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='fourfold_buffer_free' mangled-name='fourfold_buffer_free' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='fourfold_buffer_free'>
      <parameter type-id='b737f79d'/>
      <return type-id='48b5725f'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='text.c' language='LANG_C11'>
    <function-decl name='fourfold_utf8_encode' mangled-name='fourfold_utf8_encode' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='fourfold_utf8_encode'>
      <parameter type-id='8f92235e'/>
      <parameter type-id='26a90f95'/>
      <return type-id='b59d7dce'/>
    </function-decl>
    <function-decl name='fourfold_utf8_continues' mangled-name='fourfold_utf8_continues' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='fourfold_utf8_continues'>
      <parameter type-id='a84c031d'/>
      <return type-id='c894953d'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='visible.c' language='LANG_C11'>
    <function-decl name='fourfold_buffer_append_visible' mangled-name='fourfold_buffer_append_visible' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='fourfold_buffer_append_visible'>
      <parameter type-id='b737f79d'/>
      <parameter type-id='80f4b756'/>
      <parameter type-id='b59d7dce'/>
      <parameter type-id='c894953d'/>
      <return type-id='48b5725f'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='zombie.c' language='LANG_C11'>
    <pointer-type-def type-id='9c313c2d' size-in-bits='64' id='5d6479ae'/>
    <function-decl name='fourfold_zombie_name' mangled-name='fourfold_zombie_name' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='fourfold_zombie_name'>
      <parameter type-id='b59d7dce'/>
      <return type-id='80f4b756'/>
    </function-decl>
    <function-decl name='fourfold_position_choose_move' mangled-name='fourfold_position_choose_move' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='fourfold_position_choose_move'>
      <parameter type-id='1d4dabbb'/>
      <parameter type-id='80f4b756'/>
      <parameter type-id='5d6479ae'/>
      <parameter type-id='7b32a9a4'/>
      <parameter type-id='420f102f'/>
      <return type-id='6ebb1b42'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='setup.c' language='LANG_C11'>
    <function-decl name='fourfold_setup_convert' mangled-name='fourfold_setup_convert' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='fourfold_setup_convert'>
      <parameter type-id='5eb29945'/>
      <parameter type-id='80de5e00'/>
      <parameter type-id='2603336c'/>
      <parameter type-id='420f102f'/>
      <return type-id='6ebb1b42'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='kernel.c' language='LANG_C11'>
    <function-decl name='fourfold_cpu_path' mangled-name='fourfold_cpu_path' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='fourfold_cpu_path'>
      <return type-id='80f4b756'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='status.c' language='LANG_C11'>
    <typedef-decl name='Buffer' type-id='546de65a' id='8185bc86'/>
    <pointer-type-def type-id='8185bc86' size-in-bits='64' id='2c9a42a3'/>
    <class-decl name='fourfold_position' is-struct='yes' visibility='default' is-declaration-only='yes' id='72d4ca15'/>
    <function-decl name='fourfold_draw_status' mangled-name='fourfold_draw_status' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='fourfold_draw_status'>
      <parameter type-id='1d4dabbb'/>
      <parameter type-id='2c9a42a3'/>
      <return type-id='6ebb1b42'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='svg.c' language='LANG_C11'>
    <class-decl name='fourfold_drawing' size-in-bits='448' is-struct='yes' visibility='default' id='d50355bb'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='size' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='seat' type-id='32037ad5' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='last_move' type-id='08e601ad' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='96'>
        <var-decl name='colour' type-id='c894953d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='104'>
        <var-decl name='unicode' type-id='c894953d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='names' type-id='71dc54ac' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='caption' type-id='80f4b756' visibility='default'/>
      </data-member>
    </class-decl>
    <typedef-decl name='fourfold_drawing' type-id='d50355bb' id='b389c23e'/>
    <qualified-type-def type-id='b389c23e' const='yes' id='300f75ae'/>
    <pointer-type-def type-id='300f75ae' size-in-bits='64' id='2c55fecc'/>
    <class-decl name='fourfold_position' is-struct='yes' visibility='default' is-declaration-only='yes' id='72d4ca16'/>
    <function-decl name='fourfold_draw_svg' mangled-name='fourfold_draw_svg' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='fourfold_draw_svg'>
      <parameter type-id='1d4dabbb'/>
      <parameter type-id='2c55fecc'/>
      <parameter type-id='b737f79d'/>
      <return type-id='6ebb1b42'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='text.c' language='LANG_C11'>
    <class-decl name='fourfold_position' is-struct='yes' visibility='default' is-declaration-only='yes' id='72d4ca17'/>
    <function-decl name='fourfold_draw_text' mangled-name='fourfold_draw_text' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='fourfold_draw_text'>
      <parameter type-id='1d4dabbb'/>
      <parameter type-id='2c55fecc'/>
      <parameter type-id='b737f79d'/>
      <return type-id='6ebb1b42'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='claims.c' language='LANG_C11'>
    <typedef-decl name='fourfold_game' type-id='eb87e16d' id='8771e902'/>
    <qualified-type-def type-id='8771e902' const='yes' id='2c75fd12'/>
    <pointer-type-def type-id='2c75fd12' size-in-bits='64' id='35bd9f28'/>
    <pointer-type-def type-id='8771e902' size-in-bits='64' id='a734b5bd'/>
    <function-decl name='fourfold_game_claimable' mangled-name='fourfold_game_claimable' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='fourfold_game_claimable'>
      <parameter type-id='35bd9f28'/>
      <return type-id='8f92235e'/>
    </function-decl>
    <function-decl name='fourfold_game_claimable_by' mangled-name='fourfold_game_claimable_by' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='fourfold_game_claimable_by'>
      <parameter type-id='35bd9f28'/>
      <parameter type-id='08e601ad'/>
      <return type-id='8f92235e'/>
    </function-decl>
    <function-decl name='fourfold_game_claim' mangled-name='fourfold_game_claim' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='fourfold_game_claim'>
      <parameter type-id='a734b5bd'/>
      <parameter type-id='80f4b756'/>
      <parameter type-id='420f102f'/>
      <return type-id='6ebb1b42'/>
    </function-decl>
    <class-decl name='fourfold_game' is-struct='yes' visibility='default' is-declaration-only='yes' id='eb87e16d'/>
  </abi-instr>
  <abi-instr address-size='64' path='game.c' language='LANG_C11'>
    <function-decl name='fourfold_game_undo' mangled-name='fourfold_game_undo' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='fourfold_game_undo'>
      <parameter type-id='a734b5bd'/>
      <parameter type-id='420f102f'/>
      <return type-id='6ebb1b42'/>
    </function-decl>
    <function-decl name='fourfold_game_position' mangled-name='fourfold_game_position' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='fourfold_game_position'>
      <parameter type-id='35bd9f28'/>
      <return type-id='1d4dabbb'/>
    </function-decl>
    <function-decl name='fourfold_game_is_over' mangled-name='fourfold_game_is_over' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='fourfold_game_is_over'>
      <parameter type-id='35bd9f28'/>
      <return type-id='c894953d'/>
    </function-decl>
    <function-decl name='fourfold_game_plies' mangled-name='fourfold_game_plies' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='fourfold_game_plies'>
      <parameter type-id='35bd9f28'/>
      <return type-id='b59d7dce'/>
    </function-decl>
    <function-decl name='fourfold_game_last_move' mangled-name='fourfold_game_last_move' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='fourfold_game_last_move'>
      <parameter type-id='35bd9f28'/>
      <return type-id='08e601ad'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='new.c' language='LANG_C11'>
    <pointer-type-def type-id='a734b5bd' size-in-bits='64' id='cef9dcb5'/>
    <function-decl name='fourfold_game_from_position' mangled-name='fourfold_game_from_position' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='fourfold_game_from_position'>
      <parameter type-id='1d4dabbb'/>
      <parameter type-id='cef9dcb5'/>
      <return type-id='6ebb1b42'/>
    </function-decl>
    <function-decl name='fourfold_game_new' mangled-name='fourfold_game_new' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='fourfold_game_new'>
      <parameter type-id='80f4b756'/>
      <parameter type-id='1f152bec'/>
      <parameter type-id='cef9dcb5'/>
      <parameter type-id='420f102f'/>
      <return type-id='6ebb1b42'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='offers.c' language='LANG_C11'>
    <function-decl name='fourfold_game_draw_offers' mangled-name='fourfold_game_draw_offers' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='fourfold_game_draw_offers'>
      <parameter type-id='35bd9f28'/>
      <return type-id='8f92235e'/>
    </function-decl>
    <function-decl name='fourfold_game_offer_draw' mangled-name='fourfold_game_offer_draw' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='fourfold_game_offer_draw'>
      <parameter type-id='a734b5bd'/>
      <parameter type-id='32037ad5'/>
      <parameter type-id='420f102f'/>
      <return type-id='6ebb1b42'/>
    </function-decl>
    <function-decl name='fourfold_game_answer_draw' mangled-name='fourfold_game_answer_draw' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='fourfold_game_answer_draw'>
      <parameter type-id='a734b5bd'/>
      <parameter type-id='32037ad5'/>
      <parameter type-id='c894953d'/>
      <parameter type-id='420f102f'/>
      <return type-id='6ebb1b42'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='play.c' language='LANG_C11'>
    <function-decl name='fourfold_game_play' mangled-name='fourfold_game_play' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='fourfold_game_play'>
      <parameter type-id='a734b5bd'/>
      <parameter type-id='80f4b756'/>
      <parameter type-id='420f102f'/>
      <return type-id='6ebb1b42'/>
    </function-decl>
    <function-decl name='fourfold_game_play_move' mangled-name='fourfold_game_play_move' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='fourfold_game_play_move'>
      <parameter type-id='a734b5bd'/>
      <parameter type-id='08e601ad'/>
      <parameter type-id='420f102f'/>
      <return type-id='6ebb1b42'/>
    </function-decl>
    <function-decl name='fourfold_game_resign' mangled-name='fourfold_game_resign' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='fourfold_game_resign'>
      <parameter type-id='a734b5bd'/>
      <parameter type-id='32037ad5'/>
      <parameter type-id='420f102f'/>
      <return type-id='6ebb1b42'/>
    </function-decl>
    <function-decl name='fourfold_game_flag' mangled-name='fourfold_game_flag' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='fourfold_game_flag'>
      <parameter type-id='a734b5bd'/>
      <parameter type-id='32037ad5'/>
      <parameter type-id='420f102f'/>
      <return type-id='6ebb1b42'/>
    </function-decl>
    <function-decl name='fourfold_game_agree' mangled-name='fourfold_game_agree' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='fourfold_game_agree'>
      <parameter type-id='a734b5bd'/>
      <parameter type-id='420f102f'/>
      <return type-id='6ebb1b42'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='repeated.c' language='LANG_C11'>
    <pointer-type-def type-id='97b17f5c' size-in-bits='64' id='e511808e'/>
    <function-decl name='fourfold_game_repetitions' mangled-name='fourfold_game_repetitions' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='fourfold_game_repetitions'>
      <parameter type-id='35bd9f28'/>
      <parameter type-id='e511808e'/>
      <parameter type-id='eaa32e2f'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-type size-in-bits='64' id='97b17f5c'>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='1d4dabbb'/>
      <parameter type-id='8f92235e'/>
      <return type-id='48b5725f'/>
    </function-type>
  </abi-instr>
  <abi-instr address-size='64' path='step_text.c' language='LANG_C11'>
    <function-decl name='fourfold_game_step' mangled-name='fourfold_game_step' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='fourfold_game_step'>
      <parameter type-id='a734b5bd'/>
      <parameter type-id='80f4b756'/>
      <parameter type-id='5d6479ae'/>
      <parameter type-id='420f102f'/>
      <return type-id='6ebb1b42'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='timed.c' language='LANG_C11'>
    <array-type-def dimensions='1' type-id='9da381c4' size-in-bits='256' id='e9de369f'>
      <subrange length='4' type-id='f0981eec' id='16fe7105'/>
    </array-type-def>
    <type-decl name='long int' size-in-bits='64' id='95e97e5f'/>
    <class-decl name='fourfold_clocks' size-in-bits='512' is-struct='yes' visibility='default' id='4bbd5310'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='size' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='left' type-id='e9de369f' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='increment' type-id='9da381c4' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='delay' type-id='9da381c4' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='448'>
        <var-decl name='moves_to_go' type-id='8f92235e' visibility='default'/>
      </data-member>
    </class-decl>
    <typedef-decl name='__int64_t' type-id='95e97e5f' id='0c9942d2'/>
    <typedef-decl name='fourfold_clocks' type-id='4bbd5310' id='8db3eb3f'/>
    <typedef-decl name='int64_t' type-id='0c9942d2' id='9da381c4'/>
    <pointer-type-def type-id='c894953d' size-in-bits='64' id='d8e6b335'/>
    <pointer-type-def type-id='8db3eb3f' size-in-bits='64' id='83ad95a6'/>
    <function-decl name='fourfold_game_clocks' mangled-name='fourfold_game_clocks' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='fourfold_game_clocks'>
      <parameter type-id='35bd9f28'/>
      <parameter type-id='83ad95a6'/>
      <return type-id='c894953d'/>
    </function-decl>
    <function-decl name='fourfold_game_spend' mangled-name='fourfold_game_spend' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='fourfold_game_spend'>
      <parameter type-id='a734b5bd'/>
      <parameter type-id='9da381c4'/>
      <parameter type-id='d8e6b335'/>
      <parameter type-id='420f102f'/>
      <return type-id='6ebb1b42'/>
    </function-decl>
    <function-decl name='fourfold_game_play_timed' mangled-name='fourfold_game_play_timed' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='fourfold_game_play_timed'>
      <parameter type-id='a734b5bd'/>
      <parameter type-id='80f4b756'/>
      <parameter type-id='9da381c4'/>
      <parameter type-id='d8e6b335'/>
      <parameter type-id='420f102f'/>
      <return type-id='6ebb1b42'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='names.c' language='LANG_C11'>
    <function-decl name='fourfold_version' mangled-name='fourfold_version' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='fourfold_version'>
      <return type-id='80f4b756'/>
    </function-decl>
    <function-decl name='fourfold_status_name' mangled-name='fourfold_status_name' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='fourfold_status_name'>
      <parameter type-id='6ebb1b42'/>
      <return type-id='80f4b756'/>
    </function-decl>
    <function-decl name='fourfold_player_name' mangled-name='fourfold_player_name' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='fourfold_player_name'>
      <parameter type-id='80de5e00'/>
      <parameter type-id='32037ad5'/>
      <return type-id='80f4b756'/>
    </function-decl>
    <function-decl name='fourfold_player_title' mangled-name='fourfold_player_title' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='fourfold_player_title'>
      <parameter type-id='80de5e00'/>
      <parameter type-id='32037ad5'/>
      <return type-id='80f4b756'/>
    </function-decl>
    <function-decl name='fourfold_fate_name' mangled-name='fourfold_fate_name' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='fourfold_fate_name'>
      <parameter type-id='c10c44a6'/>
      <return type-id='80f4b756'/>
    </function-decl>
    <function-decl name='fourfold_ending_name' mangled-name='fourfold_ending_name' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='fourfold_ending_name'>
      <parameter type-id='c4a9fa3b'/>
      <return type-id='80f4b756'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='pieces.c' language='LANG_C11'>
    <function-decl name='fourfold_piece_name' mangled-name='fourfold_piece_name' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='fourfold_piece_name'>
      <parameter type-id='8f92235e'/>
      <return type-id='80f4b756'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='named_setups.c' language='LANG_C11'>
    <function-decl name='fourfold_setup_name' mangled-name='fourfold_setup_name' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='fourfold_setup_name'>
      <parameter type-id='b59d7dce'/>
      <return type-id='80f4b756'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='perft.c' language='LANG_C11'>
    <class-decl name='fourfold_perft_options' size-in-bits='256' is-struct='yes' visibility='default' id='9f534ee1'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='size' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='threads' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='hash_mib' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='96'>
        <var-decl name='no_bulk' type-id='c894953d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='divide' type-id='8052541e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='context' type-id='eaa32e2f' visibility='default'/>
      </data-member>
    </class-decl>
    <typedef-decl name='fourfold_perft_options' type-id='9f534ee1' id='bd3b9320'/>
    <qualified-type-def type-id='bd3b9320' const='yes' id='12a26b30'/>
    <pointer-type-def type-id='12a26b30' size-in-bits='64' id='6fae99ee'/>
    <pointer-type-def type-id='7c5064e4' size-in-bits='64' id='8052541e'/>
    <function-decl name='fourfold_position_perft' mangled-name='fourfold_position_perft' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='fourfold_position_perft'>
      <parameter type-id='1d4dabbb'/>
      <parameter type-id='8f92235e'/>
      <parameter type-id='6fae99ee'/>
      <parameter type-id='5d6479ae'/>
      <parameter type-id='420f102f'/>
      <return type-id='6ebb1b42'/>
    </function-decl>
    <function-type size-in-bits='64' id='7c5064e4'>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='08e601ad'/>
      <parameter type-id='9c313c2d'/>
      <return type-id='48b5725f'/>
    </function-type>
  </abi-instr>
  <abi-instr address-size='64' path='separator.c' language='LANG_C11'>
    <function-decl name='fourfold_separator' mangled-name='fourfold_separator' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='fourfold_separator'>
      <parameter type-id='b737f79d'/>
      <parameter type-id='80f4b756'/>
      <parameter type-id='b59d7dce'/>
      <return type-id='80f4b756'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='game_start.c' language='LANG_C11'>
    <function-decl name='fourfold_find_game_start' mangled-name='fourfold_find_game_start' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='fourfold_find_game_start'>
      <parameter type-id='80f4b756'/>
      <parameter type-id='b59d7dce'/>
      <return type-id='b59d7dce'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='judge.c' language='LANG_C11'>
    <class-decl name='fourfold_ply' size-in-bits='256' is-struct='yes' visibility='default' id='56b58d66'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='number' type-id='b59d7dce' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='move' type-id='08e601ad' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='position' type-id='1d4dabbb' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='same_material' type-id='c894953d' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='fourfold_verdict' size-in-bits='384' is-struct='yes' visibility='default' id='489c7b00'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='error' type-id='f5344054' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='warnings' type-id='f5344054' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='warning_count' type-id='b59d7dce' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='plies' type-id='b59d7dce' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='position' type-id='1d4dabbb' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='error_in_variation' type-id='c894953d' visibility='default'/>
      </data-member>
    </class-decl>
    <typedef-decl name='fourfold_ply' type-id='56b58d66' id='92b2f217'/>
    <typedef-decl name='fourfold_record' type-id='5d49498e' id='a9f8a025'/>
    <typedef-decl name='fourfold_tree' type-id='0e5a04cb' id='b92f6fc8'/>
    <typedef-decl name='fourfold_verdict' type-id='489c7b00' id='e1627a29'/>
    <pointer-type-def type-id='6e4b5300' size-in-bits='64' id='079b2e52'/>
    <qualified-type-def type-id='56c56966' const='yes' id='eee942f6'/>
    <pointer-type-def type-id='eee942f6' size-in-bits='64' id='f5344054'/>
    <qualified-type-def type-id='92b2f217' const='yes' id='5fa654c7'/>
    <pointer-type-def type-id='5fa654c7' size-in-bits='64' id='7fd7b117'/>
    <qualified-type-def type-id='e1627a29' const='yes' id='b19cda39'/>
    <pointer-type-def type-id='b19cda39' size-in-bits='64' id='aceb4be9'/>
    <pointer-type-def type-id='a9f8a025' size-in-bits='64' id='e5fee544'/>
    <pointer-type-def type-id='b92f6fc8' size-in-bits='64' id='6955a7db'/>
    <function-decl name='fourfold_record_judge' mangled-name='fourfold_record_judge' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='fourfold_record_judge'>
      <parameter type-id='e5fee544'/>
      <return type-id='aceb4be9'/>
    </function-decl>
    <function-decl name='fourfold_record_tree' mangled-name='fourfold_record_tree' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='fourfold_record_tree'>
      <parameter type-id='e5fee544'/>
      <return type-id='6955a7db'/>
    </function-decl>
    <function-decl name='fourfold_record_follow' mangled-name='fourfold_record_follow' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='fourfold_record_follow'>
      <parameter type-id='e5fee544'/>
      <parameter type-id='079b2e52'/>
      <parameter type-id='eaa32e2f'/>
      <return type-id='aceb4be9'/>
    </function-decl>
    <function-decl name='fourfold_record_result' mangled-name='fourfold_record_result' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='fourfold_record_result'>
      <parameter type-id='e5fee544'/>
      <return type-id='80f4b756'/>
    </function-decl>
    <class-decl name='fourfold_record' is-struct='yes' visibility='default' is-declaration-only='yes' id='5d49498e'/>
    <class-decl name='fourfold_tree' is-struct='yes' visibility='default' is-declaration-only='yes' id='0e5a04cb'/>
    <function-type size-in-bits='64' id='6e4b5300'>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='7fd7b117'/>
      <return type-id='c894953d'/>
    </function-type>
  </abi-instr>
  <abi-instr address-size='64' path='record.c' language='LANG_C11'>
    <class-decl name='fourfold_place' size-in-bits='256' is-struct='yes' visibility='default' id='ef936716'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='index' type-id='9c313c2d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='offset' type-id='9c313c2d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='line' type-id='9c313c2d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='column' type-id='9c313c2d' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='fourfold_tag' size-in-bits='128' is-struct='yes' visibility='default' id='be4bc30d'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='name' type-id='80f4b756' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='value' type-id='80f4b756' visibility='default'/>
      </data-member>
    </class-decl>
    <typedef-decl name='fourfold_place' type-id='ef936716' id='236fe753'/>
    <typedef-decl name='fourfold_tag' type-id='be4bc30d' id='2d6e8300'/>
    <qualified-type-def type-id='a9f8a025' const='yes' id='260abd75'/>
    <pointer-type-def type-id='260abd75' size-in-bits='64' id='41e81c8d'/>
    <pointer-type-def type-id='b59d7dce' size-in-bits='64' id='78c01427'/>
    <function-decl name='fourfold_record_place' mangled-name='fourfold_record_place' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='fourfold_record_place'>
      <parameter type-id='41e81c8d'/>
      <return type-id='236fe753'/>
    </function-decl>
    <function-decl name='fourfold_record_text' mangled-name='fourfold_record_text' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='fourfold_record_text'>
      <parameter type-id='41e81c8d'/>
      <parameter type-id='78c01427'/>
      <return type-id='80f4b756'/>
    </function-decl>
    <function-decl name='fourfold_record_full_text' mangled-name='fourfold_record_full_text' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='fourfold_record_full_text'>
      <parameter type-id='41e81c8d'/>
      <parameter type-id='78c01427'/>
      <return type-id='80f4b756'/>
    </function-decl>
    <function-decl name='fourfold_record_tag_count' mangled-name='fourfold_record_tag_count' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='fourfold_record_tag_count'>
      <parameter type-id='e5fee544'/>
      <return type-id='b59d7dce'/>
    </function-decl>
    <function-decl name='fourfold_record_tag_at' mangled-name='fourfold_record_tag_at' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='fourfold_record_tag_at'>
      <parameter type-id='e5fee544'/>
      <parameter type-id='b59d7dce'/>
      <return type-id='2d6e8300'/>
    </function-decl>
    <function-decl name='fourfold_record_tag' mangled-name='fourfold_record_tag' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='fourfold_record_tag'>
      <parameter type-id='e5fee544'/>
      <parameter type-id='80f4b756'/>
      <return type-id='80f4b756'/>
    </function-decl>
    <function-decl name='fourfold_record_board' mangled-name='fourfold_record_board' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='fourfold_record_board'>
      <parameter type-id='e5fee544'/>
      <return type-id='80de5e00'/>
    </function-decl>
    <function-decl name='fourfold_record_variant' mangled-name='fourfold_record_variant' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='fourfold_record_variant'>
      <parameter type-id='e5fee544'/>
      <return type-id='6fc518f1'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='given_tags.c' language='LANG_C11'>
    <function-decl name='fourfold_game_set_tag' mangled-name='fourfold_game_set_tag' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='fourfold_game_set_tag'>
      <parameter type-id='a734b5bd'/>
      <parameter type-id='80f4b756'/>
      <parameter type-id='80f4b756'/>
      <parameter type-id='420f102f'/>
      <return type-id='6ebb1b42'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='load.c' language='LANG_C11'>
    <pointer-type-def type-id='6955a7db' size-in-bits='64' id='c2d76063'/>
    <class-decl name='fourfold_game' is-struct='yes' visibility='default' is-declaration-only='yes' id='eb87e16e'/>
    <function-decl name='fourfold_tree_parse' mangled-name='fourfold_tree_parse' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='fourfold_tree_parse'>
      <parameter type-id='80f4b756'/>
      <parameter type-id='b59d7dce'/>
      <parameter type-id='1f152bec'/>
      <parameter type-id='c2d76063'/>
      <parameter type-id='420f102f'/>
      <return type-id='6ebb1b42'/>
    </function-decl>
    <function-decl name='fourfold_game_load' mangled-name='fourfold_game_load' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='fourfold_game_load'>
      <parameter type-id='80f4b756'/>
      <parameter type-id='b59d7dce'/>
      <parameter type-id='1f152bec'/>
      <parameter type-id='cef9dcb5'/>
      <parameter type-id='420f102f'/>
      <return type-id='6ebb1b42'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='outcome_tags.c' language='LANG_C11'>
    <function-decl name='fourfold_tree_mend_result' mangled-name='fourfold_tree_mend_result' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='fourfold_tree_mend_result'>
      <parameter type-id='6955a7db'/>
      <return type-id='6ebb1b42'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='save.c' language='LANG_C11'>
    <function-decl name='fourfold_tree_from_game' mangled-name='fourfold_tree_from_game' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='fourfold_tree_from_game'>
      <parameter type-id='35bd9f28'/>
      <parameter type-id='c2d76063'/>
      <return type-id='6ebb1b42'/>
    </function-decl>
    <function-decl name='fourfold_game_save' mangled-name='fourfold_game_save' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='fourfold_game_save'>
      <parameter type-id='35bd9f28'/>
      <parameter type-id='b737f79d'/>
      <return type-id='6ebb1b42'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='source.c' language='LANG_C11'>
    <qualified-type-def type-id='b92f6fc8' const='yes' id='4364d098'/>
    <pointer-type-def type-id='4364d098' size-in-bits='64' id='c9b48836'/>
    <function-decl name='fourfold_game_source' mangled-name='fourfold_game_source' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='fourfold_game_source'>
      <parameter type-id='35bd9f28'/>
      <return type-id='c9b48836'/>
    </function-decl>
    <function-decl name='fourfold_game_copy' mangled-name='fourfold_game_copy' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='fourfold_game_copy'>
      <parameter type-id='35bd9f28'/>
      <parameter type-id='cef9dcb5'/>
      <return type-id='6ebb1b42'/>
    </function-decl>
    <function-decl name='fourfold_game_view' mangled-name='fourfold_game_view' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='fourfold_game_view'>
      <parameter type-id='35bd9f28'/>
      <parameter type-id='32037ad5'/>
      <parameter type-id='cef9dcb5'/>
      <return type-id='6ebb1b42'/>
    </function-decl>
    <function-decl name='fourfold_game_free' mangled-name='fourfold_game_free' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='fourfold_game_free'>
      <parameter type-id='a734b5bd'/>
      <return type-id='48b5725f'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='reader.c' language='LANG_C11'>
    <class-decl name='fourfold_reader_options' size-in-bits='704' is-struct='yes' visibility='default' id='83878315'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='size' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='threads' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='chunk_bytes' type-id='b59d7dce' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='options' type-id='1f152bec' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='start' type-id='236fe753' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='448'>
        <var-decl name='context' type-id='eaa32e2f' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='512'>
        <var-decl name='read' type-id='54a59ff5' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='576'>
        <var-decl name='visit' type-id='18d5763f' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='640'>
        <var-decl name='overflow' type-id='24cb409f' visibility='default'/>
      </data-member>
    </class-decl>
    <typedef-decl name='fourfold_reader' type-id='62da8188' id='b3d5cc83'/>
    <typedef-decl name='fourfold_reader_options' type-id='83878315' id='85ab830a'/>
    <typedef-decl name='ptrdiff_t' type-id='95e97e5f' id='fc84bffe'/>
    <qualified-type-def type-id='546de65a' const='yes' id='0810616a'/>
    <pointer-type-def type-id='0810616a' size-in-bits='64' id='f1c917c0'/>
    <pointer-type-def type-id='f1c917c0' size-in-bits='64' id='8990a55e'/>
    <qualified-type-def type-id='85ab830a' const='yes' id='6094bc5a'/>
    <pointer-type-def type-id='6094bc5a' size-in-bits='64' id='7a24a450'/>
    <pointer-type-def type-id='b3d5cc83' size-in-bits='64' id='5e866aee'/>
    <pointer-type-def type-id='5e866aee' size-in-bits='64' id='919a128c'/>
    <pointer-type-def type-id='3d058619' size-in-bits='64' id='54a59ff5'/>
    <pointer-type-def type-id='eead577b' size-in-bits='64' id='24cb409f'/>
    <pointer-type-def type-id='0bea439b' size-in-bits='64' id='18d5763f'/>
    <class-decl name='fourfold_reader' is-struct='yes' visibility='default' is-declaration-only='yes' id='62da8188'/>
    <function-decl name='fourfold_reader_new' mangled-name='fourfold_reader_new' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='fourfold_reader_new'>
      <parameter type-id='7a24a450'/>
      <parameter type-id='919a128c'/>
      <parameter type-id='420f102f'/>
      <return type-id='6ebb1b42'/>
    </function-decl>
    <function-decl name='fourfold_reader_next' mangled-name='fourfold_reader_next' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='fourfold_reader_next'>
      <parameter type-id='5e866aee'/>
      <parameter type-id='8990a55e'/>
      <parameter type-id='420f102f'/>
      <return type-id='6ebb1b42'/>
    </function-decl>
    <function-decl name='fourfold_reader_free' mangled-name='fourfold_reader_free' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='fourfold_reader_free'>
      <parameter type-id='5e866aee'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-type size-in-bits='64' id='3d058619'>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='26a90f95'/>
      <parameter type-id='b59d7dce'/>
      <return type-id='fc84bffe'/>
    </function-type>
    <function-type size-in-bits='64' id='eead577b'>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='80f4b756'/>
      <parameter type-id='b59d7dce'/>
      <parameter type-id='b737f79d'/>
      <return type-id='48b5725f'/>
    </function-type>
    <function-type size-in-bits='64' id='0bea439b'>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='e5fee544'/>
      <parameter type-id='b737f79d'/>
      <return type-id='48b5725f'/>
    </function-type>
  </abi-instr>
  <abi-instr address-size='64' path='annotate.c' language='LANG_C11'>
    <class-decl name='fourfold_annotation' size-in-bits='320' is-struct='yes' visibility='default' id='a29246ee'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='size' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='has_clock' type-id='c894953d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='40'>
        <var-decl name='has_eval' type-id='c894953d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='48'>
        <var-decl name='has_mate' type-id='c894953d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='clock' type-id='9da381c4' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='eval' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='160'>
        <var-decl name='mate' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='has_elapsed' type-id='c894953d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='elapsed' type-id='9da381c4' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='fourfold_arrow' size-in-bits='24' is-struct='yes' visibility='default' id='aa90b964'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='from' type-id='2a95f3df' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='8'>
        <var-decl name='to' type-id='2a95f3df' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='16'>
        <var-decl name='colour' type-id='a84c031d' visibility='default'/>
      </data-member>
    </class-decl>
    <typedef-decl name='fourfold_annotation' type-id='a29246ee' id='32d3ba15'/>
    <typedef-decl name='fourfold_arrow' type-id='aa90b964' id='08198d79'/>
    <typedef-decl name='fourfold_node' type-id='8f92235e' id='c71e2e2c'/>
    <qualified-type-def type-id='32d3ba15' const='yes' id='607a9be5'/>
    <pointer-type-def type-id='607a9be5' size-in-bits='64' id='b00346dd'/>
    <qualified-type-def type-id='08198d79' const='yes' id='86f0b209'/>
    <pointer-type-def type-id='86f0b209' size-in-bits='64' id='8fe86d19'/>
    <pointer-type-def type-id='08198d79' size-in-bits='64' id='6e446132'/>
    <function-decl name='fourfold_tree_set_annotation' mangled-name='fourfold_tree_set_annotation' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='fourfold_tree_set_annotation'>
      <parameter type-id='6955a7db'/>
      <parameter type-id='c71e2e2c'/>
      <parameter type-id='b00346dd'/>
      <return type-id='6ebb1b42'/>
    </function-decl>
    <function-decl name='fourfold_tree_arrows' mangled-name='fourfold_tree_arrows' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='fourfold_tree_arrows'>
      <parameter type-id='c9b48836'/>
      <parameter type-id='c71e2e2c'/>
      <parameter type-id='6e446132'/>
      <parameter type-id='b59d7dce'/>
      <return type-id='b59d7dce'/>
    </function-decl>
    <function-decl name='fourfold_tree_set_arrows' mangled-name='fourfold_tree_set_arrows' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='fourfold_tree_set_arrows'>
      <parameter type-id='6955a7db'/>
      <parameter type-id='c71e2e2c'/>
      <parameter type-id='8fe86d19'/>
      <parameter type-id='b59d7dce'/>
      <return type-id='6ebb1b42'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='comments.c' language='LANG_C11'>
    <function-decl name='fourfold_tree_comment_text' mangled-name='fourfold_tree_comment_text' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='fourfold_tree_comment_text'>
      <parameter type-id='c9b48836'/>
      <parameter type-id='c71e2e2c'/>
      <parameter type-id='c894953d'/>
      <parameter type-id='b737f79d'/>
      <return type-id='6ebb1b42'/>
    </function-decl>
    <function-decl name='fourfold_tree_set_comment' mangled-name='fourfold_tree_set_comment' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='fourfold_tree_set_comment'>
      <parameter type-id='6955a7db'/>
      <parameter type-id='c71e2e2c'/>
      <parameter type-id='80f4b756'/>
      <return type-id='6ebb1b42'/>
    </function-decl>
    <function-decl name='fourfold_tree_set_comment_before' mangled-name='fourfold_tree_set_comment_before' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='fourfold_tree_set_comment_before'>
      <parameter type-id='6955a7db'/>
      <parameter type-id='c71e2e2c'/>
      <parameter type-id='80f4b756'/>
      <return type-id='6ebb1b42'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='convert.c' language='LANG_C11'>
    <function-decl name='fourfold_tree_convert' mangled-name='fourfold_tree_convert' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='fourfold_tree_convert'>
      <parameter type-id='c9b48836'/>
      <parameter type-id='80de5e00'/>
      <parameter type-id='c2d76063'/>
      <parameter type-id='420f102f'/>
      <return type-id='6ebb1b42'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='edit.c' language='LANG_C11'>
    <qualified-type-def type-id='b96825af' const='yes' id='2b61797f'/>
    <pointer-type-def type-id='2b61797f' size-in-bits='64' id='9f7200cf'/>
    <pointer-type-def type-id='c71e2e2c' size-in-bits='64' id='d706bcbf'/>
    <function-decl name='fourfold_tree_add_move' mangled-name='fourfold_tree_add_move' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='fourfold_tree_add_move'>
      <parameter type-id='6955a7db'/>
      <parameter type-id='c71e2e2c'/>
      <parameter type-id='80f4b756'/>
      <parameter type-id='d706bcbf'/>
      <parameter type-id='420f102f'/>
      <return type-id='6ebb1b42'/>
    </function-decl>
    <function-decl name='fourfold_tree_set_tag' mangled-name='fourfold_tree_set_tag' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='fourfold_tree_set_tag'>
      <parameter type-id='6955a7db'/>
      <parameter type-id='80f4b756'/>
      <parameter type-id='80f4b756'/>
      <parameter type-id='420f102f'/>
      <return type-id='6ebb1b42'/>
    </function-decl>
    <function-decl name='fourfold_tree_set_nags' mangled-name='fourfold_tree_set_nags' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='fourfold_tree_set_nags'>
      <parameter type-id='6955a7db'/>
      <parameter type-id='c71e2e2c'/>
      <parameter type-id='9f7200cf'/>
      <parameter type-id='b59d7dce'/>
      <return type-id='6ebb1b42'/>
    </function-decl>
    <function-decl name='fourfold_tree_promote' mangled-name='fourfold_tree_promote' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='fourfold_tree_promote'>
      <parameter type-id='6955a7db'/>
      <parameter type-id='c71e2e2c'/>
      <return type-id='6ebb1b42'/>
    </function-decl>
    <function-decl name='fourfold_tree_delete' mangled-name='fourfold_tree_delete' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='fourfold_tree_delete'>
      <parameter type-id='6955a7db'/>
      <parameter type-id='c71e2e2c'/>
      <return type-id='6ebb1b42'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='game_at_node.c' language='LANG_C11'>
    <pointer-type-def type-id='35bd9f28' size-in-bits='64' id='9b815026'/>
    <function-decl name='fourfold_tree_game' mangled-name='fourfold_tree_game' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='fourfold_tree_game'>
      <parameter type-id='c9b48836'/>
      <parameter type-id='c71e2e2c'/>
      <parameter type-id='cef9dcb5'/>
      <parameter type-id='420f102f'/>
      <return type-id='6ebb1b42'/>
    </function-decl>
    <function-decl name='fourfold_tree_borrow_game' mangled-name='fourfold_tree_borrow_game' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='fourfold_tree_borrow_game'>
      <parameter type-id='6955a7db'/>
      <parameter type-id='c71e2e2c'/>
      <parameter type-id='9b815026'/>
      <parameter type-id='420f102f'/>
      <return type-id='6ebb1b42'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='merge.c' language='LANG_C11'>
    <function-decl name='fourfold_tree_merge' mangled-name='fourfold_tree_merge' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='fourfold_tree_merge'>
      <parameter type-id='6955a7db'/>
      <parameter type-id='c9b48836'/>
      <parameter type-id='420f102f'/>
      <return type-id='6ebb1b42'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='tree.c' language='LANG_C11'>
    <pointer-type-def type-id='80f4b756' size-in-bits='64' id='7d3cd834'/>
    <pointer-type-def type-id='32d3ba15' size-in-bits='64' id='4d6dea34'/>
    <pointer-type-def type-id='b96825af' size-in-bits='64' id='ae3e8ca6'/>
    <function-decl name='fourfold_tree_free' mangled-name='fourfold_tree_free' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='fourfold_tree_free'>
      <parameter type-id='6955a7db'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='fourfold_tree_tag_count' mangled-name='fourfold_tree_tag_count' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='fourfold_tree_tag_count'>
      <parameter type-id='c9b48836'/>
      <return type-id='b59d7dce'/>
    </function-decl>
    <function-decl name='fourfold_tree_tag_at' mangled-name='fourfold_tree_tag_at' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='fourfold_tree_tag_at'>
      <parameter type-id='c9b48836'/>
      <parameter type-id='b59d7dce'/>
      <return type-id='2d6e8300'/>
    </function-decl>
    <function-decl name='fourfold_tree_tag' mangled-name='fourfold_tree_tag' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='fourfold_tree_tag'>
      <parameter type-id='c9b48836'/>
      <parameter type-id='80f4b756'/>
      <return type-id='80f4b756'/>
    </function-decl>
    <function-decl name='fourfold_tree_next' mangled-name='fourfold_tree_next' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='fourfold_tree_next'>
      <parameter type-id='c9b48836'/>
      <parameter type-id='c71e2e2c'/>
      <return type-id='c71e2e2c'/>
    </function-decl>
    <function-decl name='fourfold_tree_alternative' mangled-name='fourfold_tree_alternative' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='fourfold_tree_alternative'>
      <parameter type-id='c9b48836'/>
      <parameter type-id='c71e2e2c'/>
      <return type-id='c71e2e2c'/>
    </function-decl>
    <function-decl name='fourfold_tree_parent' mangled-name='fourfold_tree_parent' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='fourfold_tree_parent'>
      <parameter type-id='c9b48836'/>
      <parameter type-id='c71e2e2c'/>
      <return type-id='c71e2e2c'/>
    </function-decl>
    <function-decl name='fourfold_tree_move' mangled-name='fourfold_tree_move' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='fourfold_tree_move'>
      <parameter type-id='c9b48836'/>
      <parameter type-id='c71e2e2c'/>
      <return type-id='08e601ad'/>
    </function-decl>
    <function-decl name='fourfold_tree_steps' mangled-name='fourfold_tree_steps' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='fourfold_tree_steps'>
      <parameter type-id='c9b48836'/>
      <parameter type-id='c71e2e2c'/>
      <parameter type-id='7b32a9a4'/>
      <parameter type-id='b59d7dce'/>
      <return type-id='b59d7dce'/>
    </function-decl>
    <function-decl name='fourfold_tree_coordinates' mangled-name='fourfold_tree_coordinates' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='fourfold_tree_coordinates'>
      <parameter type-id='c9b48836'/>
      <parameter type-id='c71e2e2c'/>
      <parameter type-id='26a90f95'/>
      <parameter type-id='b59d7dce'/>
      <return type-id='b59d7dce'/>
    </function-decl>
    <function-decl name='fourfold_tree_player' mangled-name='fourfold_tree_player' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='fourfold_tree_player'>
      <parameter type-id='c9b48836'/>
      <parameter type-id='c71e2e2c'/>
      <return type-id='32037ad5'/>
    </function-decl>
    <function-decl name='fourfold_tree_notation' mangled-name='fourfold_tree_notation' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='fourfold_tree_notation'>
      <parameter type-id='c9b48836'/>
      <parameter type-id='c71e2e2c'/>
      <return type-id='80f4b756'/>
    </function-decl>
    <function-decl name='fourfold_tree_move_number' mangled-name='fourfold_tree_move_number' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='fourfold_tree_move_number'>
      <parameter type-id='c9b48836'/>
      <parameter type-id='c71e2e2c'/>
      <return type-id='8f92235e'/>
    </function-decl>
    <function-decl name='fourfold_tree_position' mangled-name='fourfold_tree_position' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='fourfold_tree_position'>
      <parameter type-id='6955a7db'/>
      <parameter type-id='c71e2e2c'/>
      <return type-id='1d4dabbb'/>
    </function-decl>
    <function-decl name='fourfold_tree_comment' mangled-name='fourfold_tree_comment' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='fourfold_tree_comment'>
      <parameter type-id='c9b48836'/>
      <parameter type-id='c71e2e2c'/>
      <parameter type-id='c894953d'/>
      <parameter type-id='b59d7dce'/>
      <return type-id='80f4b756'/>
    </function-decl>
    <function-decl name='fourfold_tree_comments' mangled-name='fourfold_tree_comments' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='fourfold_tree_comments'>
      <parameter type-id='c9b48836'/>
      <parameter type-id='c71e2e2c'/>
      <parameter type-id='c894953d'/>
      <parameter type-id='7d3cd834'/>
      <parameter type-id='b59d7dce'/>
      <return type-id='b59d7dce'/>
    </function-decl>
    <function-decl name='fourfold_tree_nags' mangled-name='fourfold_tree_nags' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='fourfold_tree_nags'>
      <parameter type-id='c9b48836'/>
      <parameter type-id='c71e2e2c'/>
      <parameter type-id='ae3e8ca6'/>
      <parameter type-id='b59d7dce'/>
      <return type-id='b59d7dce'/>
    </function-decl>
    <function-decl name='fourfold_tree_annotation' mangled-name='fourfold_tree_annotation' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='fourfold_tree_annotation'>
      <parameter type-id='c9b48836'/>
      <parameter type-id='c71e2e2c'/>
      <parameter type-id='4d6dea34'/>
      <return type-id='48b5725f'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='write.c' language='LANG_C11'>
    <class-decl name='fourfold_style' size-in-bits='320' is-struct='yes' visibility='default' id='b3456358'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='size' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='flags' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='notation' type-id='1b4a721a' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='96'>
        <var-decl name='width' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='fen_comments' type-id='c894953d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='160'>
        <var-decl name='fen_flags' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='keeps_tag' type-id='5b46628f' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='context' type-id='eaa32e2f' visibility='default'/>
      </data-member>
    </class-decl>
    <typedef-decl name='fourfold_notation' type-id='3ff5601b' id='1b4a721a'/>
    <typedef-decl name='fourfold_style' type-id='b3456358' id='2bb0f885'/>
    <pointer-type-def type-id='c009fb1b' size-in-bits='64' id='5b46628f'/>
    <qualified-type-def type-id='2bb0f885' const='yes' id='7043c115'/>
    <pointer-type-def type-id='7043c115' size-in-bits='64' id='f9a9362d'/>
    <function-decl name='fourfold_tree_write' mangled-name='fourfold_tree_write' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='fourfold_tree_write'>
      <parameter type-id='c9b48836'/>
      <parameter type-id='8f92235e'/>
      <parameter type-id='b737f79d'/>
      <return type-id='6ebb1b42'/>
    </function-decl>
    <function-decl name='fourfold_tree_write_styled' mangled-name='fourfold_tree_write_styled' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='fourfold_tree_write_styled'>
      <parameter type-id='6955a7db'/>
      <parameter type-id='f9a9362d'/>
      <parameter type-id='b737f79d'/>
      <return type-id='6ebb1b42'/>
    </function-decl>
    <function-type size-in-bits='64' id='c009fb1b'>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='80f4b756'/>
      <return type-id='c894953d'/>
    </function-type>
  </abi-instr>
  <abi-instr address-size='64' path='registry.c' language='LANG_C11'>
    <pointer-type-def type-id='6fc518f1' size-in-bits='64' id='2dbad6fe'/>
    <function-decl name='fourfold_variant_parse' mangled-name='fourfold_variant_parse' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='fourfold_variant_parse'>
      <parameter type-id='80f4b756'/>
      <parameter type-id='2dbad6fe'/>
      <parameter type-id='420f102f'/>
      <return type-id='6ebb1b42'/>
    </function-decl>
    <function-decl name='fourfold_variant_name' mangled-name='fourfold_variant_name' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='fourfold_variant_name'>
      <parameter type-id='6fc518f1'/>
      <return type-id='80f4b756'/>
    </function-decl>
    <function-decl name='fourfold_variant_title' mangled-name='fourfold_variant_title' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='fourfold_variant_title'>
      <parameter type-id='6fc518f1'/>
      <return type-id='80f4b756'/>
    </function-decl>
    <function-decl name='fourfold_variant_board' mangled-name='fourfold_variant_board' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='fourfold_variant_board'>
      <parameter type-id='6fc518f1'/>
      <return type-id='80de5e00'/>
    </function-decl>
    <function-decl name='fourfold_variant_start' mangled-name='fourfold_variant_start' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='fourfold_variant_start'>
      <parameter type-id='6fc518f1'/>
      <return type-id='80f4b756'/>
    </function-decl>
    <function-decl name='fourfold_variant_rules' mangled-name='fourfold_variant_rules' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='fourfold_variant_rules'>
      <parameter type-id='6fc518f1'/>
      <return type-id='80f4b756'/>
    </function-decl>
    <function-decl name='fourfold_variant_has_usual_openings' mangled-name='fourfold_variant_has_usual_openings' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='fourfold_variant_has_usual_openings'>
      <parameter type-id='6fc518f1'/>
      <return type-id='c894953d'/>
    </function-decl>
  </abi-instr>
</abi-corpus>
