# Each target installs the Debian packages that it lacks.

# Extra flags for every swift build and test. Changing them rebuilds everything.
SWIFT_FLAGS ?=
# Arguments for the tool that a target runs.
ARGS ?=
# The soak runs for MINUTES, or on a number of SEEDS. OPTIMISED=yes trades the sanitizer for speed.
MINUTES ?= 1
SEEDS ?=
OPTIMISED ?=
# Set it to build with every trait, in one folder. Otherwise each trait has a folder of its own.
ALL_TRAITS ?=

# Tests run with the invariant checker. All debug builds here have it, so that they share a folder.
CHECKED = -Xswiftc -DCHECK_INVARIANTS
DEBUG_FLAGS = $(CHECKED) $(SWIFT_FLAGS) $(if $(ALL_TRAITS),--enable-all-traits)
# SwiftPM passes several traits in the order of a set, and a new order rebuilds everything.
BUILD = SWIFT_DETERMINISTIC_HASHING=1 swift build

# Each takes the name of a trait, which is also that of its folder and of its group of tests.
folder = $(if $(ALL_TRAITS),.build,.build/$(1))
with-trait = $(if $(ALL_TRAITS),,--traits $(1) --scratch-path .build/$(1))
group = env $(if $(ALL_TRAITS),,TOKAMAK_TESTS=$(1))
build-trait = $(call group,$(1)) $(BUILD) --build-tests $(DEBUG_FLAGS) $(call with-trait,$(1))
test-trait = $(call group,$(1)) $(RUN_TESTS) $(call with-trait,$(1))
RUN_TESTS = swift test --skip-build --disable-xctest $(DEBUG_FLAGS)

SWIFT_CODE := Package.swift Sources Benchmarks Tests
LIVE_DOCS := docs/live.md docs/web-apps.md
BENCH := .build/release/tokamak-bench
BUILD_PACKAGES := libjemalloc-dev pkg-config
BROWSER_PACKAGES := chromium fonts-dejavu-core
GTK_PACKAGES := libgtk-4-dev pkg-config adwaita-icon-theme fonts-dejavu-core
GTK_TEST_PACKAGES := $(GTK_PACKAGES) xvfb xauth xdotool weston
LIVE_PACKAGES := libmicrohttpd-dev libwslay-dev libev-dev nettle-dev zlib1g-dev
# The example tracker needs these, and no product does.
LIVE_PACKAGES += libsqlite3-dev libsodium-dev
LIVE_TEST_PACKAGES := $(LIVE_PACKAGES) $(BROWSER_PACKAGES) chromium-driver curl eslint node-typescript
REACT_PACKAGES := nodejs node-react node-react-dom node-react-test-renderer

.PHONY: help bench score report test test-asan test-asan-short test-tsan test-release test-long soak
.PHONY: serve test-live test-firefox test-balanced bench-live check-hooks test-lint bench-hooks linter test-build all-packages
.PHONY: test-browser test-gtk bench-typing demo terminal gallery site check-docs api-check docs lint format bench-build build-packages
.PHONY: asan-program optimised-program

help: ## List the targets
	@awk -F ':.*## ' '/^[a-z-]+:.*## / { printf "make %-15s %s\n", $$1, $$2 }' Makefile

# The twelve scored workloads as markup, two of 10,000 rows, the HTML page and the input latency.
HEADLINE := ^(markup-(?!churned).*-1k|markup-tree-.*|markup-(create|leaf)-10k|html-tags-1k|transition-10k)$$

bench: bench-build ## Measure the main workloads (ARGS=run measures all; ARGS=--help lists the options)
ifdef ARGS
	@$(BENCH) $(ARGS)
else
	@$(BENCH) --format brief --filter '$(HEADLINE)'
	@echo
	@echo "make bench ARGS=run   measures every workload, with all counts, in about five minutes"
	@echo "make score            compares with React, in about six minutes"
	@echo "Benchmarks/README.md says what each workload does, and Reports/README.md has our figures."
endif

score: bench-build ## Alternate our workloads with React's, and print the ratios and the score
	@.ci/install-packages $(REACT_PACKAGES)
	@node Benchmarks/Report/main.js $(BENCH) $(ARGS)

report: bench-build ## Measure everything beside React, and rewrite Reports/
	@.ci/install-packages $(REACT_PACKAGES)
	@swift build --target TokamakCore $(DEBUG_FLAGS) >&2
	@mkdir -p Reports
	@node Benchmarks/Report/main.js $(BENCH) --into Reports $(ARGS)

test: test-build ## Run the tests
	@.ci/install-packages valgrind
	$(RUN_TESTS) --skip TokamakGTKTests $(ARGS)

# Each sanitizer has a build folder of its own, so that going back and forth rebuilds nothing.
# There are no XCTest cases, and LeakSanitizer would report the objects of XCTest's runner.
SOME_TESTS = swift test --disable-xctest $(SWIFT_FLAGS)
# UNPOOLED gives each fiber, cell, value, output and list an allocation that the sanitizer sees.
ASAN = --sanitize address $(CHECKED) -Xswiftc -DUNPOOLED --scratch-path .build/asan
ASAN_TESTS = env TOKAMAK_TESTS=engine,threads,LiveServer $(SOME_TESTS) $(ASAN)

# The longest tests are left out: they take a minute there, and reach no other code.
SKIP_LONGEST = --skip 'aMillionIncrements|aDeepTreeNeeds|NestsWithoutEnd'
test-asan: build-packages ## Run the tests of the engine and of live sessions under AddressSanitizer
	$(ASAN_TESTS) $(SKIP_LONGEST) $(ARGS)

# `swift test` builds every module. Naming the tests' own product builds only what they import.
BUILD_TEST_PROGRAM = $(BUILD) --product TokamakPackageTests $(SWIFT_FLAGS)
TEST_PROGRAM = TokamakPackageTests.xctest --testing-library swift-testing

test-asan-short: asan-program ## Run the simulations and the tests of lanes, errors and state under it
	.build/asan/debug/$(TEST_PROGRAM) $(SKIP_LONGEST) $(ARGS)

test-tsan: build-packages ## Run the tests that use threads under ThreadSanitizer
	TOKAMAK_TESTS=threads,LiveServer TSAN_OPTIONS=halt_on_error=1 $(SOME_TESTS) --sanitize thread \
		--scratch-path .build/tsan --filter ThreadTests $(ARGS)

# With no testable imports, this is the same build as that of `make bench`.
test-release: build-packages ## Run the tests of the limits in a release build
	TOKAMAK_TESTS=limits $(SOME_TESTS) -c release --disable-testable-imports $(ARGS)

test-long: test-asan test-tsan test-release test-firefox test-balanced test-lint docs ## Run the checks that CI has no time for

soak: $(if $(OPTIMISED),optimised-program,asan-program) ## Run the simulations on fresh seeds, for MINUTES or on SEEDS of each
	@.ci/soak $(if $(SEEDS),--seeds $(SEEDS),--minutes $(MINUTES)) \
		.build/$(if $(OPTIMISED),soak/release,asan/debug)/$(TEST_PROGRAM) --filter soak

test-browser: test-build ## Check the gallery and the escaping in headless Chromium
	@.ci/install-packages $(BROWSER_PACKAGES)
	CHROMIUM=chromium $(RUN_TESTS) --filter 'TokamakHTMLTests.*BrowserTests' $(ARGS)

# A warning from GTK ends the program. The other settings need no GPU, session bus or settings store.
GTK_BUILD = --traits GTK --scratch-path .build/GTK $(SWIFT_FLAGS)
HEADLESS_GTK = env G_DEBUG=fatal-warnings GDK_BACKEND=x11 GSK_RENDERER=cairo \
	GTK_A11Y=test GSETTINGS_BACKEND=memory GTK_THEME=Default \
	xvfb-run --auto-servernum --server-args='-screen 0 1600x1000x24'

test-gtk: build-packages ## Drive real GTK widgets under Xvfb and Weston
	@.ci/install-packages $(GTK_TEST_PACKAGES)
	$(call build-trait,GTK)
	$(HEADLESS_GTK) $(call test-trait,GTK) --filter TokamakGTKTests $(ARGS)
	MODULES=$(call folder,GTK)/debug/Modules C_FLAGS="$$(pkg-config --cflags-only-I gtk4)" \
		.ci/check-docs docs/gtk.md

bench-typing: ## Time keys that are typed into a filter over 10,000 rows, in a GTK window
	@.ci/install-packages $(GTK_PACKAGES) xvfb xauth xdotool
	@swift build -c release $(GTK_BUILD) --product tokamak-typing >&2
	@$(HEADLESS_GTK) .build/GTK/release/tokamak-typing

demo: ## Open a to-do app in GTK (ARGS=--gallery or --background)
	@.ci/install-packages $(GTK_PACKAGES)
	swift run -c release $(GTK_BUILD) tokamak-demo $(ARGS)

terminal: ## Run the to-do app in this terminal
	swift run $(DEBUG_FLAGS) tokamak-terminal .build/todos.json

LIVE_BUILD = --traits LiveServer --scratch-path .build/LiveServer $(SWIFT_FLAGS)

serve: ## Serve an issue tracker on loopback, and print its address (ARGS=PORT)
	@.ci/install-packages $(LIVE_PACKAGES)
	@swift build -c release $(LIVE_BUILD) --product tokamak-tracker >&2
	@.build/LiveServer/release/tokamak-tracker .build/tracker.sqlite $(ARGS)

test-live: build-packages ## Check the script, and drive live pages in Chromium
	@.ci/install-packages $(LIVE_TEST_PACKAGES)
	.ci/check-script
	$(call build-trait,LiveServer)
	CHROMEDRIVER=chromedriver $(call test-trait,LiveServer) --filter 'Live(Browser|Server)Tests' $(ARGS)
	$(call folder,LiveServer)/debug/tokamak-live-load --quick >/dev/null
	MODULES=$(call folder,LiveServer)/debug/Modules .ci/check-docs $(LIVE_DOCS)

test-firefox: build-packages ## Drive live pages in Firefox
	@.ci/install-packages $(LIVE_PACKAGES) firefox-esr fonts-dejavu-core
	$(call build-trait,LiveServer)
	FIREFOX=firefox-esr $(call test-trait,LiveServer) --filter LiveBrowserTests $(ARGS)

test-balanced: build-packages ## Run live pages behind nginx, on two processes
	@.ci/install-packages $(LIVE_TEST_PACKAGES) nginx-light
	$(call build-trait,LiveServer)
	CHROMEDRIVER=chromedriver NGINX=/usr/sbin/nginx $(call test-trait,LiveServer) --filter behindNginx

bench-live: ## Load a live server over loopback, and print the table of Reports/live.md
	@.ci/install-packages $(LIVE_PACKAGES)
	@swift build -c release $(LIVE_BUILD) --product tokamak-live-load >&2
	@.build/LiveServer/release/tokamak-live-load $(ARGS)

gallery: ## Write a page with every standard component
	swift build --product tokamak-gallery $(DEBUG_FLAGS)
	.build/debug/tokamak-gallery > .build/gallery.html
	@echo "Wrote .build/gallery.html"

site: build-packages ## Export the example shop, with its feed
	swift build --product tokamak-shop $(DEBUG_FLAGS)
	.build/debug/tokamak-shop export .build/site
	@echo "Wrote .build/site/index.html"

LINTER = $(call folder,Lint)/$(if $(ALL_TRAITS),debug,release)/tokamak-lint

check-hooks: linter ## Check the Rules of Hooks in ARGS=path, or else in all our code and docs
	@$(LINTER) $(or $(ARGS),$(SWIFT_CODE))
	@$(if $(ARGS),,LINTER=$(LINTER) .ci/check-docs README.md $(wildcard docs/*.md))

test-lint: build-packages ## Test the linter, and its plugin from a package outside the checkout
	$(call build-trait,Lint)
	$(call test-trait,Lint) --filter HooksLintTests $(ARGS)
	.ci/check-plugin

bench-hooks: linter ## Time the linter on 100,000 lines and on 10,000
	@Benchmarks/Lint/run $(LINTER)

check-docs: test-build ## Compile the Swift blocks of README.md and docs/, and mistakes in markup
	.ci/check-docs README.md $(filter-out docs/gtk.md $(LIVE_DOCS),$(wildcard docs/*.md))
	.ci/check-mistakes
	swiftc -emit-sil -o .build/MainActorByDefault.sil -parse-as-library -swift-version 6 -warnings-as-errors \
		-default-isolation MainActor -I .build/debug/Modules Tests/MainActorByDefault.swift

RELEASE := 3245e8a

api-check: all-packages ## Require that the examples and the manual of the release still compile
	$(BUILD) $(DEBUG_FLAGS) $(if $(ALL_TRAITS),,--enable-all-traits) --scratch-path $(call folder,all)
	.ci/check-released-code $(RELEASE) $(call folder,all)/debug/Modules

docs: build-packages ## Build the DocC reference into .build/docs
	@.ci/install-packages $(GTK_PACKAGES) $(LIVE_PACKAGES)
	.ci/build-docs

lint: ## Check the format of all Swift code, and the structure of the engine
	swift format lint --strict --parallel --recursive $(SWIFT_CODE)
	.ci/check-structure

format: ## Format all Swift code in place
	swift format --in-place --parallel --recursive $(SWIFT_CODE)

# The build log goes to standard error, so that `make bench ARGS=--format=json` can be piped.
bench-build: build-packages
	@swift build -c release --product tokamak-bench $(SWIFT_FLAGS) >&2

test-build: build-packages
	$(BUILD) --build-tests $(DEBUG_FLAGS)

asan-program:
	TOKAMAK_TESTS=simulations,lanes $(BUILD_TEST_PROGRAM) $(ASAN)

optimised-program:
	TOKAMAK_TESTS=simulations $(BUILD_TEST_PROGRAM) -c release -Xswiftc -enable-testing $(CHECKED) \
		--scratch-path .build/soak

linter:
	@$(BUILD) --product tokamak-lint $(call with-trait,Lint) \
		$(if $(ALL_TRAITS),$(DEBUG_FLAGS),-c release $(SWIFT_FLAGS)) >&2

build-packages:
	@.ci/install-packages $(BUILD_PACKAGES)

all-packages:
	@.ci/install-packages $(BUILD_PACKAGES) valgrind $(GTK_TEST_PACKAGES) $(LIVE_TEST_PACKAGES)
