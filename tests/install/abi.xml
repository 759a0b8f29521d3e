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
    <elf-symbol name='fourfold_game_claim' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='fourfold_game_claimable' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='fourfold_game_claimable_by' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='fourfold_game_copy' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='fourfold_game_flag' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='fourfold_game_free' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='fourfold_game_from_position' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='fourfold_game_is_over' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='fourfold_game_last_move' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='fourfold_game_load' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='fourfold_game_new' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='fourfold_game_play' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='fourfold_game_play_move' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='fourfold_game_plies' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='fourfold_game_position' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='fourfold_game_repetitions' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='fourfold_game_resign' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='fourfold_game_save' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='fourfold_game_source' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='fourfold_game_step' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='fourfold_game_undo' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='fourfold_move_coordinates' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='fourfold_move_from' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='fourfold_move_promotion' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='fourfold_move_to' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='fourfold_piece_name' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='fourfold_player_name' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='fourfold_player_title' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='fourfold_position_assign' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='fourfold_position_attackers' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='fourfold_position_choose_move' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='fourfold_position_copy' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='fourfold_position_equal' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='fourfold_position_fen' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='fourfold_position_free' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='fourfold_position_from_setup' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='fourfold_position_hash' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='fourfold_position_legal_moves' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='fourfold_position_make' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='fourfold_position_moves_from' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='fourfold_position_new' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='fourfold_position_notation' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='fourfold_position_parse_move' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='fourfold_position_perft' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='fourfold_position_piece' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='fourfold_position_setup' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='fourfold_position_state' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='fourfold_position_undo' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='fourfold_reader_free' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='fourfold_reader_new' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='fourfold_reader_next' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='fourfold_record_board' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='fourfold_record_judge' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='fourfold_record_place' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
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
    <elf-symbol name='fourfold_status_name' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='fourfold_tree_add_move' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='fourfold_tree_alternative' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='fourfold_tree_annotation' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='fourfold_tree_borrow_game' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='fourfold_tree_comment' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='fourfold_tree_comments' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='fourfold_tree_convert' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='fourfold_tree_delete' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='fourfold_tree_free' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='fourfold_tree_from_game' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='fourfold_tree_game' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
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
    <elf-symbol name='fourfold_tree_set_comment' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='fourfold_tree_set_nags' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='fourfold_tree_set_tag' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='fourfold_tree_tag' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='fourfold_tree_tag_at' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='fourfold_tree_tag_count' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='fourfold_tree_write' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='fourfold_utf8_continues' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='fourfold_utf8_encode' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='fourfold_variant_board' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='fourfold_variant_name' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='fourfold_variant_parse' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='fourfold_variant_rules' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='fourfold_variant_start' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='fourfold_variant_title' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='fourfold_version' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='fourfold_zombie_name' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
  </elf-function-symbols>
  <abi-instr address-size='64' path='position_moves.c' language='LANG_C11'>
    <type-decl name='char' size-in-bits='8' id='a84c031d'/>
    <type-decl name='int' size-in-bits='32' id='95e97e5e'/>
    <typedef-decl name='__int32_t' type-id='95e97e5e' id='33f57a65'/>
    <typedef-decl name='__uint32_t' type-id='f0981eeb' id='62f1140c'/>
    <typedef-decl name='__uint8_t' type-id='002ac4a6' id='c51d6389'/>
    <typedef-decl name='fourfold_error' type-id='73e975d7' id='56c56966'/>
    <typedef-decl name='fourfold_move' type-id='8f92235e' id='08e601ad'/>
    <typedef-decl name='fourfold_position' type-id='72d4ca14' id='433992a3'/>
    <typedef-decl name='fourfold_square' type-id='b96825af' id='2a95f3df'/>
    <typedef-decl name='fourfold_status' type-id='3ff5601b' id='6ebb1b42'/>
    <typedef-decl name='fourfold_undo' type-id='d21f3f31' id='330ea0ae'/>
    <typedef-decl name='int32_t' type-id='33f57a65' id='3ff5601b'/>
    <typedef-decl name='size_t' type-id='f0981eec' id='b59d7dce'/>
    <typedef-decl name='uint32_t' type-id='62f1140c' id='8f92235e'/>
    <typedef-decl name='uint8_t' type-id='c51d6389' id='b96825af'/>
    <type-decl name='unsigned char' size-in-bits='8' id='002ac4a6'/>
    <type-decl name='unsigned int' size-in-bits='32' id='f0981eeb'/>
    <type-decl name='unsigned long int' size-in-bits='64' id='f0981eec'/>
    <pointer-type-def type-id='a84c031d' size-in-bits='64' id='26a90f95'/>
    <qualified-type-def type-id='a84c031d' const='yes' id='9b45d938'/>
    <pointer-type-def type-id='9b45d938' size-in-bits='64' id='80f4b756'/>
    <qualified-type-def type-id='433992a3' const='yes' id='bc98a613'/>
    <pointer-type-def type-id='bc98a613' size-in-bits='64' id='1d4dabbb'/>
    <qualified-type-def type-id='330ea0ae' const='yes' id='5a1a061e'/>
    <pointer-type-def type-id='5a1a061e' size-in-bits='64' id='0af7c3dc'/>
    <pointer-type-def type-id='56c56966' size-in-bits='64' id='420f102f'/>
    <pointer-type-def type-id='08e601ad' size-in-bits='64' id='7b32a9a4'/>
    <pointer-type-def type-id='433992a3' size-in-bits='64' id='e4965812'/>
    <pointer-type-def type-id='330ea0ae' size-in-bits='64' id='c8f32469'/>
    <type-decl name='void' id='48b5725f'/>
    <class-decl name='fourfold_error' is-struct='yes' visibility='default' is-declaration-only='yes' id='73e975d7'/>
    <class-decl name='fourfold_undo' is-struct='yes' visibility='default' is-declaration-only='yes' id='d21f3f31'/>
    <class-decl name='fourfold_position' is-struct='yes' visibility='default' is-declaration-only='yes' id='72d4ca14'/>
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
    <function-decl name='fourfold_position_moves_from' mangled-name='fourfold_position_moves_from' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='fourfold_position_moves_from'>
      <parameter type-id='1d4dabbb'/>
      <parameter type-id='2a95f3df'/>
      <parameter type-id='7b32a9a4'/>
      <parameter type-id='b59d7dce'/>
      <return type-id='b59d7dce'/>
    </function-decl>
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
    <typedef-decl name='fourfold_options' type-id='89366d53' id='d7f6153e'/>
    <typedef-decl name='fourfold_setup' type-id='56b0fdd8' id='b7e26ffd'/>
    <qualified-type-def type-id='d7f6153e' const='yes' id='114c47ce'/>
    <pointer-type-def type-id='114c47ce' size-in-bits='64' id='1f152bec'/>
    <qualified-type-def type-id='b7e26ffd' const='yes' id='75e520ed'/>
    <pointer-type-def type-id='75e520ed' size-in-bits='64' id='5eb29945'/>
    <pointer-type-def type-id='e4965812' size-in-bits='64' id='10ace028'/>
    <class-decl name='fourfold_options' is-struct='yes' visibility='default' is-declaration-only='yes' id='89366d53'/>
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
  <abi-instr address-size='64' path='position_state.c' language='LANG_C11'>
    <type-decl name='bool' size-in-bits='8' id='c894953d'/>
    <typedef-decl name='__uint64_t' type-id='f0981eec' id='8910171f'/>
    <typedef-decl name='fourfold_piece' type-id='ac4ccf5f' id='9001ba3a'/>
    <typedef-decl name='fourfold_player' type-id='3ff5601b' id='32037ad5'/>
    <typedef-decl name='fourfold_state' type-id='09e7ed08' id='14bf21b5'/>
    <typedef-decl name='uint64_t' type-id='8910171f' id='9c313c2d'/>
    <pointer-type-def type-id='b7e26ffd' size-in-bits='64' id='8f68d24e'/>
    <pointer-type-def type-id='8f68d24e' size-in-bits='64' id='2603336c'/>
    <pointer-type-def type-id='2a95f3df' size-in-bits='64' id='9ec332b6'/>
    <pointer-type-def type-id='14bf21b5' size-in-bits='64' id='dec0be9e'/>
    <class-decl name='fourfold_piece' is-struct='yes' visibility='default' is-declaration-only='yes' id='ac4ccf5f'/>
    <class-decl name='fourfold_state' is-struct='yes' visibility='default' is-declaration-only='yes' id='09e7ed08'/>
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
  </abi-instr>
  <abi-instr address-size='64' path='setup.c' language='LANG_C11'>
    <typedef-decl name='fourfold_board' type-id='3ff5601b' id='80de5e00'/>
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
    <typedef-decl name='fourfold_extras' type-id='a76a7628' id='1a04f14f'/>
    <typedef-decl name='fourfold_fields' type-id='4adf8f5e' id='d10b390d'/>
    <qualified-type-def type-id='1a04f14f' const='yes' id='c18478df'/>
    <pointer-type-def type-id='c18478df' size-in-bits='64' id='988a69af'/>
    <qualified-type-def type-id='d10b390d' const='yes' id='4c07417d'/>
    <pointer-type-def type-id='4c07417d' size-in-bits='64' id='066bdbf5'/>
    <pointer-type-def type-id='1a04f14f' size-in-bits='64' id='33ad861e'/>
    <pointer-type-def type-id='d10b390d' size-in-bits='64' id='6dcffaa4'/>
    <class-decl name='fourfold_fields' is-struct='yes' visibility='default' is-declaration-only='yes' id='4adf8f5e'/>
    <class-decl name='fourfold_extras' is-struct='yes' visibility='default' is-declaration-only='yes' id='a76a7628'/>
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
    <typedef-decl name='fourfold_buffer' type-id='1c0ee37d' id='546de65a'/>
    <pointer-type-def type-id='546de65a' size-in-bits='64' id='b737f79d'/>
    <pointer-type-def type-id='48b5725f' size-in-bits='64' id='eaa32e2f'/>
    <class-decl name='fourfold_buffer' is-struct='yes' visibility='default' is-declaration-only='yes' id='1c0ee37d'/>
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
    <typedef-decl name='fourfold_drawing' type-id='d50355bb' id='b389c23e'/>
    <qualified-type-def type-id='b389c23e' const='yes' id='300f75ae'/>
    <pointer-type-def type-id='300f75ae' size-in-bits='64' id='2c55fecc'/>
    <class-decl name='fourfold_position' is-struct='yes' visibility='default' is-declaration-only='yes' id='72d4ca16'/>
    <class-decl name='fourfold_drawing' is-struct='yes' visibility='default' is-declaration-only='yes' id='d50355bb'/>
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
  <abi-instr address-size='64' path='names.c' language='LANG_C11'>
    <typedef-decl name='fourfold_ending' type-id='3ff5601b' id='c4a9fa3b'/>
    <typedef-decl name='fourfold_fate' type-id='3ff5601b' id='c10c44a6'/>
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
    <typedef-decl name='fourfold_perft_options' type-id='9f534ee1' id='bd3b9320'/>
    <qualified-type-def type-id='bd3b9320' const='yes' id='12a26b30'/>
    <pointer-type-def type-id='12a26b30' size-in-bits='64' id='6fae99ee'/>
    <class-decl name='fourfold_perft_options' is-struct='yes' visibility='default' is-declaration-only='yes' id='9f534ee1'/>
    <function-decl name='fourfold_position_perft' mangled-name='fourfold_position_perft' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='fourfold_position_perft'>
      <parameter type-id='1d4dabbb'/>
      <parameter type-id='8f92235e'/>
      <parameter type-id='6fae99ee'/>
      <parameter type-id='5d6479ae'/>
      <parameter type-id='420f102f'/>
      <return type-id='6ebb1b42'/>
    </function-decl>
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
    <typedef-decl name='fourfold_record' type-id='5d49498e' id='a9f8a025'/>
    <typedef-decl name='fourfold_tree' type-id='0e5a04cb' id='b92f6fc8'/>
    <typedef-decl name='fourfold_verdict' type-id='489c7b00' id='e1627a29'/>
    <qualified-type-def type-id='e1627a29' const='yes' id='b19cda39'/>
    <pointer-type-def type-id='b19cda39' size-in-bits='64' id='aceb4be9'/>
    <pointer-type-def type-id='a9f8a025' size-in-bits='64' id='e5fee544'/>
    <pointer-type-def type-id='b92f6fc8' size-in-bits='64' id='6955a7db'/>
    <class-decl name='fourfold_verdict' is-struct='yes' visibility='default' is-declaration-only='yes' id='489c7b00'/>
    <function-decl name='fourfold_record_judge' mangled-name='fourfold_record_judge' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='fourfold_record_judge'>
      <parameter type-id='e5fee544'/>
      <return type-id='aceb4be9'/>
    </function-decl>
    <function-decl name='fourfold_record_tree' mangled-name='fourfold_record_tree' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='fourfold_record_tree'>
      <parameter type-id='e5fee544'/>
      <return type-id='6955a7db'/>
    </function-decl>
    <class-decl name='fourfold_record' is-struct='yes' visibility='default' is-declaration-only='yes' id='5d49498e'/>
    <class-decl name='fourfold_tree' is-struct='yes' visibility='default' is-declaration-only='yes' id='0e5a04cb'/>
  </abi-instr>
  <abi-instr address-size='64' path='record.c' language='LANG_C11'>
    <typedef-decl name='fourfold_place' type-id='ef936716' id='236fe753'/>
    <typedef-decl name='fourfold_tag' type-id='be4bc30d' id='2d6e8300'/>
    <typedef-decl name='fourfold_variant' type-id='3ff5601b' id='6fc518f1'/>
    <qualified-type-def type-id='a9f8a025' const='yes' id='260abd75'/>
    <pointer-type-def type-id='260abd75' size-in-bits='64' id='41e81c8d'/>
    <pointer-type-def type-id='b59d7dce' size-in-bits='64' id='78c01427'/>
    <class-decl name='fourfold_tag' is-struct='yes' visibility='default' is-declaration-only='yes' id='be4bc30d'/>
    <class-decl name='fourfold_place' is-struct='yes' visibility='default' is-declaration-only='yes' id='ef936716'/>
    <function-decl name='fourfold_record_place' mangled-name='fourfold_record_place' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='fourfold_record_place'>
      <parameter type-id='41e81c8d'/>
      <return type-id='236fe753'/>
    </function-decl>
    <function-decl name='fourfold_record_text' mangled-name='fourfold_record_text' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='fourfold_record_text'>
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
    <function-decl name='fourfold_game_free' mangled-name='fourfold_game_free' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='fourfold_game_free'>
      <parameter type-id='a734b5bd'/>
      <return type-id='48b5725f'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='reader.c' language='LANG_C11'>
    <typedef-decl name='fourfold_reader' type-id='62da8188' id='b3d5cc83'/>
    <typedef-decl name='fourfold_reader_options' type-id='83878315' id='85ab830a'/>
    <qualified-type-def type-id='546de65a' const='yes' id='0810616a'/>
    <pointer-type-def type-id='0810616a' size-in-bits='64' id='f1c917c0'/>
    <pointer-type-def type-id='f1c917c0' size-in-bits='64' id='8990a55e'/>
    <qualified-type-def type-id='85ab830a' const='yes' id='6094bc5a'/>
    <pointer-type-def type-id='6094bc5a' size-in-bits='64' id='7a24a450'/>
    <pointer-type-def type-id='b3d5cc83' size-in-bits='64' id='5e866aee'/>
    <pointer-type-def type-id='5e866aee' size-in-bits='64' id='919a128c'/>
    <class-decl name='fourfold_reader_options' is-struct='yes' visibility='default' is-declaration-only='yes' id='83878315'/>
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
    <typedef-decl name='fourfold_node' type-id='8f92235e' id='c71e2e2c'/>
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
    <function-decl name='fourfold_tree_set_comment' mangled-name='fourfold_tree_set_comment' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='fourfold_tree_set_comment'>
      <parameter type-id='6955a7db'/>
      <parameter type-id='c71e2e2c'/>
      <parameter type-id='80f4b756'/>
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
  <abi-instr address-size='64' path='tree.c' language='LANG_C11'>
    <typedef-decl name='fourfold_annotation' type-id='a29246ee' id='32d3ba15'/>
    <pointer-type-def type-id='80f4b756' size-in-bits='64' id='7d3cd834'/>
    <pointer-type-def type-id='32d3ba15' size-in-bits='64' id='4d6dea34'/>
    <pointer-type-def type-id='b96825af' size-in-bits='64' id='ae3e8ca6'/>
    <class-decl name='fourfold_annotation' is-struct='yes' visibility='default' is-declaration-only='yes' id='a29246ee'/>
    <function-decl name='fourfold_tree_free' mangled-name='fourfold_tree_free' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='fourfold_tree_free'>
      <parameter type-id='6955a7db'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='fourfold_tree_write' mangled-name='fourfold_tree_write' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='fourfold_tree_write'>
      <parameter type-id='c9b48836'/>
      <parameter type-id='8f92235e'/>
      <parameter type-id='b737f79d'/>
      <return type-id='6ebb1b42'/>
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
  </abi-instr>
</abi-corpus>
