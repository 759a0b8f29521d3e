/* Alone in its file, so that a test program may bring a `main` of its own. */
#include "harness.h"

int main(int count, char **arguments)
{
    return run_registered_tests(count > 1 ? arguments[1] : NULL);
}
