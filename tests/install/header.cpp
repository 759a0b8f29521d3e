// The header serves C++ too: its macros expand, and its functions link.
#include <fourfold.h>

#include <cstdio>

int main()
{
    fourfold_options options = FOURFOLD_INIT(fourfold_options);
    options.variant = FOURFOLD_TEAMS;
    fourfold_position *position = nullptr;
    if (fourfold_position_new("4PC", &options, &position, nullptr) != FOURFOLD_OK) {
        return 1;
    }
    std::printf("%zu moves\n", fourfold_position_legal_moves(position, nullptr, 0));
    fourfold_position_free(position);
}
