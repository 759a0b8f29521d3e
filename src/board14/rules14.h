#pragma once

#include "board14/position14.h"

/* Works out what the settings mean on this setup's board. */
void ff_compile_rules14(Rules14 *rules, const Rules *settings, const Setup14 *setup);
/* Whether the position, or any that can follow it, needs its moves played and tested. */
bool ff_is_irregular(const Position14 *position);
