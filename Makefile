# Each target installs the Debian packages that it lacks.

# Extra flags for every swift build and test. Changing them rebuilds everything.
SWIFT_FLAGS ?=
# Arguments for the tool that a target runs.
ARGS ?=

SWIFT_CODE := Package.swift Sources Benchmarks Tests
BENCH := .build/release/tokamak-bench
BUILD_PACKAGES := libjemalloc-dev pkg-config
REACT_PACKAGES := nodejs node-react node-react-dom node-react-test-renderer

.PHONY: help bench score test test-asan test-tsan check-docs lint format bench-build build-packages

help: ## List the targets
	@awk -F ':.*## ' '/^[a-z-]+:.*## / { printf "make %-11s %s\n", $$1, $$2 }' Makefile

bench: bench-build ## Measure the workloads in release (ARGS=--help lists the options)
	@$(BENCH) $(ARGS)

score: bench-build ## Alternate our workloads with React's, and print the ratios and the score
	@.ci/install-packages $(REACT_PACKAGES)
	@node Benchmarks/score.js $(BENCH) $(ARGS)

test: build-packages ## Run the tests
	swift test $(SWIFT_FLAGS) $(ARGS)

# A build folder of its own, so that going back and forth with `make test` rebuilds nothing.
# There are no XCTest cases, and LeakSanitizer would report the objects of XCTest's runner.
# UNPOOLED gives values, outputs and child lists allocations of their own, which the sanitizer sees.
test-asan: build-packages ## Run the tests under AddressSanitizer
	LSAN_OPTIONS='suppressions="$(CURDIR)/.ci/leak-suppressions"' \
		swift test --sanitize address -Xswiftc -DUNPOOLED --scratch-path .build/asan --disable-xctest \
		$(SWIFT_FLAGS) $(ARGS)

test-tsan: build-packages ## Run the tests that use threads under ThreadSanitizer
	TSAN_OPTIONS=halt_on_error=1 \
		swift test --sanitize thread --scratch-path .build/tsan --disable-xctest \
		--filter 'ThreadStress|Relay|DispatchScheduler|TaskTests|ResourceTests|ParallelPages' \
		$(SWIFT_FLAGS) $(ARGS)

check-docs: build-packages ## Compile the Swift blocks of README.md and docs/
	swift build --build-tests $(SWIFT_FLAGS)
	.ci/check-docs $(wildcard README.md docs/*.md)

lint: ## Check the format of all Swift code
	swift format lint --strict --parallel --recursive $(SWIFT_CODE)

format: ## Format all Swift code in place
	swift format --in-place --parallel --recursive $(SWIFT_CODE)

# The build log goes to standard error, so that `make bench ARGS=--format=json` can be piped.
bench-build: build-packages
	@swift build -c release --product tokamak-bench $(SWIFT_FLAGS) >&2

build-packages:
	@.ci/install-packages $(BUILD_PACKAGES)
