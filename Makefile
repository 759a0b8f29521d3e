# A short front for CMake. Plain `make` installs no packages; the other targets install theirs.
BUILD ?= build
PREFIX ?= /usr/local
JOBS ?= $(shell getconf _NPROCESSORS_ONLN)

PYTHON_ENV = $(abspath $(BUILD))/python-env
configure = cmake -S . -B $(BUILD) --log-level=WARNING $(CMAKE_FLAGS)
with_python = -DFOURFOLD_PYTHON=ON -DPython3_EXECUTABLE=$(PYTHON_ENV)/bin/python
compile = cmake --build $(BUILD) --parallel $(JOBS)
run_tests = ctest --parallel $(JOBS) --output-on-failure --no-tests=error $(CTEST_FLAGS)
MAKEFLAGS += --no-print-directory

.PHONY: all setup demo test test-core test-setup lint bench javascript npm web installable install deb \
    wheel abi-baseline clean
.NOTPARALLEL:

all:
	@$(configure) && $(compile) --target fourfold_cli \
	    || { scripts/packages --report build; exit 1; }

setup:
	@scripts/packages build

demo: setup all
	$(BUILD)/fourfold check examples/games/*.pgn examples/games/*.pgn4

test-setup:
	@scripts/packages build test
	@scripts/node-modules
	@scripts/python-env $(PYTHON_ENV)
	@$(configure) -DFOURFOLD_TESTS=ON $(with_python)

test: test-setup web
	@$(compile)
	$(run_tests) --test-dir $(BUILD)

# The library's C tests, in a build of their own that is optimised less so as to compile quickly.
test-core:
	@scripts/packages core
	@cmake -S . -B $(BUILD)/core --log-level=WARNING -DFOURFOLD_CLI=OFF -DFOURFOLD_TESTS=ON \
	    -DCMAKE_BUILD_TYPE=Debug -DCMAKE_C_FLAGS_DEBUG=-Og -DCMAKE_RULE_MESSAGES=OFF \
	    -DCMAKE_TARGET_MESSAGES=OFF $(CMAKE_FLAGS)
	@cmake --build $(BUILD)/core --parallel $(JOBS) --target unit_tests
	$(run_tests) --test-dir $(BUILD)/core -L unit

lint: test-setup
	@scripts/packages lint
	@JOBS=$(JOBS) scripts/lint $(BUILD) $(LINTERS)

bench: setup all javascript
	@scripts/packages bench
	@scripts/python-env $(PYTHON_ENV)
	@$(configure) $(with_python)
	@$(compile) --target game_length instant_engine public_perft fourfold_python
	$(PYTHON_ENV)/bin/python -m bench --build $(BUILD) $(BENCH)

javascript:
	@scripts/packages npm
	@scripts/node-modules
	@$(MAKE) --silent --jobs=$(JOBS) -C bindings/javascript

npm: javascript
	@mkdir -p $(BUILD)
	npm pack --ignore-scripts --loglevel=error --pack-destination $(BUILD)

web: javascript
	node web/analysis/build.mjs $(BUILD)/web/index.html

installable: setup all
	@$(compile) --target installable

install: installable
	cmake --install $(BUILD) --prefix "$(patsubst ~/%,$(HOME)/%,$(PREFIX))"

deb: installable
	@scripts/packages deb
	cd $(BUILD) && cpack $(CPACK_FLAGS)

wheel:
	@scripts/packages build wheel
	@scripts/python-env $(PYTHON_ENV)
	scripts/wheel $(PYTHON_ENV)/bin/python $(BUILD)

abi-baseline:
	@scripts/packages build ci
	tests/install/abi --update

clean:
	rm -rf $(BUILD)
