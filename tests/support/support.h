/* All that a unit test needs: cmocka, the library, and the helpers of this folder. */
#ifndef SUPPORT_H
#define SUPPORT_H

#include "games.h"
#include "harness.h"
#include "random.h"
#include "reading.h"
#include "samples.h"

#endif
