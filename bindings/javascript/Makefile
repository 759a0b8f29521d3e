# Builds the npm package's files into build/npm. Run `make npm` at the top, which installs the tools.
ROOT = ../..
PACKAGE = $(ROOT)/build/npm
WORK = $(ROOT)/build/wasm
TOOLS = $(ROOT)/node_modules/.bin
CLANG ?= clang

sources := $(filter-out src/tables/%,$(shell cd $(ROOT) && find src table bindings/javascript -name '*.c'))
objects := $(sources:%.c=$(WORK)/%.o) $(WORK)/tables.o
scripts := $(wildcard src/*)
# The module exports just what the scripts call, so the rest of the core is left out of it.
exports := $(sort $(shell grep -ohE '\b(js|fourfold)_[a-z_]+' src/*.js))

target = --target=wasm32-wasi -msimd128 -mbulk-memory -msign-ext -mmutable-globals
includes = -Imodule $(addprefix -I$(ROOT)/,. src include table/include)
compile = $(CLANG) $(target) $(includes) -std=c11 -D_POSIX_C_SOURCE=200809L -DNDEBUG -MMD -MP \
    -Wall -Wextra -Wno-bitwise-instead-of-logical $(optimise) -c $< -o $@

# Only what moves and reading spend their time in is compiled for speed. The rest is kept small,
# and so does without forced inlining.
optimise = -Oz -Dalways_inline=
hot = src/board8/replay8 src/pgn/splitter src/pgn/split/% src/pgn/header src/pgn/count_lines \
    src/record/record src/base/buffer table/json bindings/javascript/module/moves
$(hot:%=$(WORK)/%.o): optimise = -O2

.DELETE_ON_ERROR:
all: $(PACKAGE)/fourfold.js $(PACKAGE)/index.d.ts

$(WORK)/%.o: $(ROOT)/%.c Makefile
	@mkdir -p $(@D)
	$(compile)

$(WORK)/tables.o: $(WORK)/tables.c
	$(compile)

$(WORK)/tables.c: $(wildcard $(ROOT)/src/tables/*)
	@mkdir -p $(@D)
	$(CLANG) $(addprefix -I$(ROOT)/,src include) $(filter %.c,$^) -o $(WORK)/make_tables
	$(WORK)/make_tables $@

# The stack comes first, so that it cannot grow into the data. src/instance.js makes the memory.
$(WORK)/linked.wasm: $(objects) $(scripts)
	$(CLANG) $(target) -nostartfiles $(objects) -o $@ -Wl,--no-entry,--strip-debug,--import-memory \
	    -Wl,--stack-first,-z,stack-size=1048576,--export=__stack_pointer $(exports:%=-Wl,--export=%)

$(WORK)/fourfold.wasm.zst: $(WORK)/linked.wasm
	wasm-opt -Os --strip-producers $< -o $(basename $@)
	zstd -19 --quiet --force $(basename $@)

$(PACKAGE)/fourfold.js: $(WORK)/fourfold.wasm.zst $(scripts)
	$(TOOLS)/esbuild src/index.js --bundle --format=esm --target=es2022 --log-level=warning \
	    --alias:fourfold-binary=$< --loader:.zst=base64 --minify-syntax --outfile=$@ \
	    --footer:js="/*! This includes fzstd. $$(cat $(ROOT)/node_modules/fzstd/LICENSE) */"

$(PACKAGE)/index.d.ts: $(scripts) tsconfig.json
	$(TOOLS)/tsc --noEmit false --declaration --emitDeclarationOnly --noCheck --outDir $(PACKAGE)

-include $(objects:.o=.d)
