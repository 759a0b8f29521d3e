/* The tags `Variant` and `RuleVariants`: text -> Rules. */
#pragma once

#include "base/error.h"
#include "model/rules.h"

/* FOURFOLD_DEFAULT_VARIANT for a game that is not judged. */
fourfold_variant ff_variant_named(Slice name);
/* Fails with FOURFOLD_UNSUPPORTED_RULE, naming the token. */
fourfold_status ff_parse_rules(Slice tokens, fourfold_variant variant, Rules *rules,
                               fourfold_error *error);

static inline bool is_large_variant(fourfold_variant variant)
{
    return variant >= FOURFOLD_FFA;
}
