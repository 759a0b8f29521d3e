/* The settings of a game on the large board, by the phase of a move that they govern. */
#pragma once

#include "model/pieces.h"
#include "model/square.h"

typedef enum { STALEMATE_USUAL, STALEMATE_WINS, STALEMATE_LOSES, STALEMATE_DRAWS } StalemateRule;

typedef struct {
    fourfold_variant variant;
    struct {
        unsigned chess960; /* 1-960, or 0 */
    } start;
    struct {
        bool en_passant;
        unsigned promotion_rank; /* from the owner's edge; 0 for the board's usual one */
        uint8_t promotions[KIND_COUNT];
        unsigned promotion_count; /* 0 for the board's usual pieces */
    } movement;
    struct {
        bool capture_the_king, giveaway;
    } legality;
    struct {
        bool dead_wall, takeover;
    } capture;
    struct {
        bool dead_king_walking;
        unsigned teammate; /* Red's */
    } turns;
    struct {
        int32_t mate_points, opposite_multiplier;
        bool play_for_mate;
    } scoring;
    struct {
        int32_t lives; /* 0 without N-check */
        uint8_t hill[FOURFOLD_MAX_SQUARES];
        unsigned hill_count;
        StalemateRule stalemate;
    } ending;
} Rules;
