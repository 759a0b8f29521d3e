#include "variants/registry.h"

#define VARIANT(name) extern HIDDEN const Variant VARIANT_NAMED(name);
#include "variants/list.h"
#undef VARIANT

const Variant *const ff_variants[VARIANT_COUNT] = {
#define VARIANT(name) &VARIANT_NAMED(name),
#include "variants/list.h"
#undef VARIANT
};
