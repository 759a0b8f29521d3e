# A short front for CMake. Only setup, demo, test, lint and bench install anything.
BUILD ?= build
PREFIX ?= /usr/local
JOBS ?= $(shell getconf _NPROCESSORS_ONLN)

PYTHON_ENV = $(abspath $(BUILD))/python-env
configure = cmake -S . -B $(BUILD) --log-level=WARNING $(CMAKE_FLAGS)
compile = cmake --build $(BUILD) --parallel $(JOBS)
MAKEFLAGS += --no-print-directory

.PHONY: all setup demo test test-setup lint bench install deb abi-baseline clean
.NOTPARALLEL:

all:
	@$(configure) -DFOURFOLD_TESTS=OFF && $(compile) --target fourfold \
	    || { scripts/packages --report build; exit 1; }

setup:
	@scripts/packages build

demo: setup all
	$(BUILD)/fourfold check examples/games/*.pgn examples/games/*.pgn4

test-setup:
	@scripts/packages build test
	@scripts/node-modules
	@scripts/python-env $(PYTHON_ENV)
	@$(configure) -DFOURFOLD_TESTS=ON -DPython3_EXECUTABLE=$(PYTHON_ENV)/bin/python

test: test-setup
	@$(compile)
	ctest --test-dir $(BUILD) --parallel $(JOBS) --output-on-failure --no-tests=error $(CTEST_FLAGS)

lint: test-setup
	@scripts/packages lint
	@JOBS=$(JOBS) scripts/lint $(BUILD) $(LINT)

bench: setup all
	@scripts/packages bench
	@scripts/python-env $(PYTHON_ENV)
	@$(compile)
	$(PYTHON_ENV)/bin/python -m bench --build $(BUILD) $(BENCH)

install: all
	@$(compile)
	cmake --install $(BUILD) --prefix $(PREFIX)

deb: all
	@$(compile)
	cd $(BUILD) && cpack -G DEB

abi-baseline:
	tests/install/abi --update

clean:
	rm -rf $(BUILD)
