/* Writes the values of tables.h as C to the file named by its argument. It runs at build time, so
 * that the library has nothing to set up and no mutable global state. */
#include <inttypes.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

typedef struct {
    int files, ranks;
} Step;

static const Step STRAIGHT[4] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};
static const Step DIAGONAL[4] = {{1, 1}, {-1, -1}, {1, -1}, {-1, 1}};

static bool is_on_small_board(int file, int rank)
{
    return file >= 0 && file < 8 && rank >= 0 && rank < 8;
}

/* With `inner`, the last square of each ray is left out. */
static uint64_t slide(int square, const Step steps[4], uint64_t occupied, bool inner)
{
    uint64_t reach = 0;
    for (const Step *step = steps; step < steps + 4; step++) {
        int file = square % 8 + step->files;
        int rank = square / 8 + step->ranks;
        for (; is_on_small_board(file, rank); file += step->files, rank += step->ranks) {
            uint64_t bit = (uint64_t)1 << (8 * rank + file);
            if (!inner || is_on_small_board(file + step->files, rank + step->ranks)) {
                reach |= bit;
            }
            if (occupied & bit) {
                break;
            }
        }
    }
    return reach;
}

static void print_word(uint64_t word)
{
    printf("0x%" PRIx64 ",", word);
}

static void print_slider_attacks(const Step steps[4])
{
    for (int square = 0; square < 64; square++) {
        uint64_t mask = slide(square, steps, 0, true);
        uint64_t occupied = 0;
        do { /* Subsets come in the order of their PEXT index. */
            print_word(slide(square, steps, occupied, false));
            /* The borrow runs through the bits outside the mask, which counts up within it. */
            occupied = (occupied - mask) & mask;
        } while (occupied);
        puts("");
    }
}

static void print_sliders(const char *name, const Step steps[4], long *offset)
{
    printf(".%s = {", name);
    for (int square = 0; square < 64; square++) {
        uint64_t mask = slide(square, steps, 0, true);
        printf("{0x%" PRIx64 ", slider_attacks + %ld},", mask, *offset);
        *offset += 1L << __builtin_popcountll(mask);
    }
    puts("},");
}

/* Whether a square belongs to a set, given its distance in files and ranks from the set's index. */
typedef bool Relation(int files, int ranks);

static bool is_same(int files, int ranks)
{
    return files == 0 && ranks == 0;
}

static bool is_below(int files, int ranks)
{
    return 16 * ranks + files < 0;
}

static bool is_knight_leap(int files, int ranks)
{
    return abs(files * ranks) == 2;
}

static bool is_king_step(int files, int ranks)
{
    return abs(files) <= 1 && abs(ranks) <= 1 && !is_same(files, ranks);
}

static bool is_on_file(int files, int ranks)
{
    return files == 0 && ranks != 0;
}

static bool is_rising(int files, int ranks)
{
    return files == ranks && ranks != 0;
}

static bool is_falling(int files, int ranks)
{
    return files == -ranks && ranks != 0;
}

static bool is_straight(int files, int ranks)
{
    return (files == 0) != (ranks == 0);
}

static bool is_diagonal(int files, int ranks)
{
    return is_rising(files, ranks) || is_falling(files, ranks);
}

static bool is_slant_north(int files, int ranks)
{
    return ranks == 1 && abs(files) == 1;
}

static bool is_slant_south(int files, int ranks)
{
    return ranks == -1 && abs(files) == 1;
}

static bool is_slant_east(int files, int ranks)
{
    return files == 1 && abs(ranks) == 1;
}

static bool is_slant_west(int files, int ranks)
{
    return files == -1 && abs(ranks) == 1;
}

static uint64_t small_set(int square, Relation *holds)
{
    uint64_t set = 0;
    for (int other = 0; other < 64; other++) {
        set |= (uint64_t)holds(other % 8 - square % 8, other / 8 - square / 8) << other;
    }
    return set;
}

static void print_small_sets(const char *name, Relation *holds)
{
    printf(".%s = {", name);
    for (int square = 0; square < 64; square++) {
        print_word(small_set(square, holds));
    }
    puts("},");
}

static bool is_queen_move(int files, int ranks)
{
    return is_straight(files, ranks) || is_diagonal(files, ranks);
}

static void print_origins(int colour)
{
    static Relation *const PIECES[] = {is_knight_leap, is_diagonal, is_straight, is_queen_move,
                                       is_king_step};
    int back = colour ? 8 : -8;
    for (int pushes = 0; pushes < 2; pushes++) {
        printf(".origins[%d][%d] = {", colour, pushes);
        for (int square = 0; square < 64; square++) {
            int rank = colour ? 7 - square / 8 : square / 8;
            uint64_t set = 0;
            if (rank >= 1 && rank < 7 && pushes) {
                set = (uint64_t)1 << (square + back);
                set |= rank == 3 ? (uint64_t)1 << (square + 2 * back) : 0;
            } else if (rank >= 1 && rank < 7) {
                set = small_set(square, colour ? is_slant_north : is_slant_south);
            }
            print_word(set);
        }
        puts("},");
    }
    for (int piece = 0; piece < 5; piece++) {
        char name[32];
        (void)snprintf(name, sizeof name, "origins[%d][%d]", colour, 2 + piece);
        print_small_sets(name, PIECES[piece]);
    }
}

static uint64_t between(int a, int b)
{
    uint64_t ends = (uint64_t)1 << a | (uint64_t)1 << b;
    int files = a % 8 - b % 8;
    int ranks = a / 8 - b / 8;
    if (!is_queen_move(files, ranks)) {
        return 0;
    }
    const Step *steps = is_straight(files, ranks) ? STRAIGHT : DIAGONAL;
    return slide(a, steps, ends, false) & slide(b, steps, ends, false);
}

static void print_small_board(void)
{
    /* Only PEXT can index the sliders' attacks, which are far larger than all the rest. */
    puts("#ifdef FOURFOLD_HAS_AVX2_PATH\nstatic const uint64_t slider_attacks[SLIDER_ENTRIES] = {");
    print_slider_attacks(STRAIGHT);
    print_slider_attacks(DIAGONAL);
    puts("};\n#endif\nconst Tables8 ff_tables8 = {\n#ifdef FOURFOLD_HAS_AVX2_PATH");
    long offset = 0;
    print_sliders("straight_slider", STRAIGHT, &offset);
    print_sliders("diagonal_slider", DIAGONAL, &offset);
    puts("#endif");
    print_small_sets("knight", is_knight_leap);
    print_small_sets("king", is_king_step);
    print_small_sets("straight", is_straight);
    print_small_sets("diagonal", is_diagonal);
    print_small_sets("file", is_on_file);
    print_small_sets("rising", is_rising);
    print_small_sets("falling", is_falling);
    print_small_sets("pawn_attacks[0]", is_slant_north);
    print_small_sets("pawn_attacks[1]", is_slant_south);
    print_origins(0);
    print_origins(1);
    for (int a = 0; a < 64; a++) {
        printf(".between[%d] = {", a);
        for (int b = 0; b < 64; b++) {
            print_word(between(a, b));
        }
        printf("}, .rank_attacks[%d] = {", a);
        for (int file = 0; file < 8; file++) {
            print_word(slide(file, STRAIGHT, (uint64_t)a << 1, false) & 0xFF);
        }
        puts("},");
    }
    puts("};");
}

/* Closes the field before it. */
static void print_rank_bytes(const char *field, const int bytes[8])
{
    printf("}, .%s = {", field);
    for (int i = 0; i < 8; i++) {
        printf("%d,", bytes[i]);
    }
}

static void print_rank_patterns(void)
{
    puts("const RankPattern ff_rank_patterns[256] = {");
    for (unsigned occupied = 0; occupied < 256; occupied++) {
        int text[8] = {0};
        int files[8] = {-1, -1, -1, -1, -1, -1, -1, -1};
        int length = 0;
        uint64_t spread = 0;
        printf("{.offsets = {");
        for (int file = 0; file < 8; file++) {
            printf("%d,", length);
            if (occupied >> file & 1) {
                spread |= (uint64_t)1 << 8 * file;
                files[length++] = file;
            } else if (length && text[length - 1]) {
                text[length - 1]++;
            } else {
                text[length++] = '1';
            }
        }
        print_rank_bytes("text", text);
        print_rank_bytes("files", files);
        printf("}, .spread = 0x%" PRIx64 ", .length = %d},\n", spread, length);
    }
    puts("};");
}

static bool is_on_large_board(int square)
{
    return square % 16 < 14 && square / 16 < 14;
}

static void print_large_set(const uint64_t words[4])
{
    printf("{");
    for (int i = 0; i < 4; i++) {
        print_word(words[i]);
    }
    printf("},");
}

static void print_large_sets(const char *name, Relation *holds)
{
    printf(".%s = {", name);
    for (int square = 0; square < 256; square++) {
        uint64_t words[4] = {0};
        for (int other = 0; other < 256 && is_on_large_board(square); other++) {
            if (is_on_large_board(other) &&
                holds(other % 16 - square % 16, other / 16 - square / 16)) {
                words[other / 64] |= (uint64_t)1 << other % 64;
            }
        }
        print_large_set(words);
    }
    puts("},");
}

/* Set i holds the squares whose `files * file + ranks * rank` lies from i + low to i + high. */
static void print_bands(const char *name, int count, Step weights, int low, int high)
{
    printf(".%s = {", name);
    for (int i = 0; i < count; i++) {
        uint64_t words[4] = {0};
        for (int square = 0; square < 256; square++) {
            int value = weights.files * (square % 16) + weights.ranks * (square / 16);
            if (is_on_large_board(square) && value >= i + low && value <= i + high) {
                words[square / 64] |= (uint64_t)1 << square % 64;
            }
        }
        print_large_set(words);
    }
    puts("},");
}

static void print_spanning(int seat)
{
    static Relation *const PAWNS[] = {is_slant_north, is_slant_east, is_slant_south, is_slant_west};
    /* In the order of the traits. */
    Relation *const traits[] = {PAWNS[seat], is_knight_leap, is_diagonal, is_straight,
                                is_king_step};
    printf(".spanning[%d] = {", seat);
    for (int index = 0; index < 1024; index++) {
        int set = 0;
        for (int trait = 0; trait < 5; trait++) {
            /* The index is SPAN_ORIGIN + 32 * ranks + files, with files from -16 to 15. */
            set |= traits[trait]((index + 16) % 32 - 16, (index + 16) / 32 - 16) << trait;
        }
        printf("%d,", set);
    }
    puts("},");
}

static void print_large_board(void)
{
    puts("const Tables14 ff_tables14 = {");
    print_large_sets("square", is_same);
    print_large_sets("below", is_below);
    print_large_sets("knight", is_knight_leap);
    print_large_sets("king", is_king_step);
    print_large_sets("lines[0]", is_straight);
    print_large_sets("lines[1]", is_diagonal);
    print_large_sets("pawn_attackers[0]", is_slant_south);
    print_large_sets("pawn_attackers[1]", is_slant_west);
    print_large_sets("pawn_attackers[2]", is_slant_north);
    print_large_sets("pawn_attackers[3]", is_slant_east);
    for (int seat = 0; seat < 4; seat++) {
        print_spanning(seat);
    }
    print_bands("file", 16, (Step){1, 0}, 0, 0);
    print_bands("rank", 16, (Step){0, 1}, 0, 0);
    print_bands("rising", 32, (Step){1, -1}, -15, -15);
    print_bands("falling", 32, (Step){1, 1}, 0, 0);
    print_bands("from_rank", 16, (Step){0, 1}, 0, 16);
    print_bands("up_to_rank", 16, (Step){0, 1}, -16, 0);
    puts("};");
}

int main(int argc, char **argv)
{
    if (argc != 2 || !freopen(argv[1], "w", stdout)) {
        return EXIT_FAILURE;
    }
    puts("#include \"tables/tables.h\"");
    print_small_board();
    print_rank_patterns();
    print_large_board();
    return fclose(stdout) == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
