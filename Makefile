VERSION = 1.0.0
PREFIX ?= /usr/local
BINDIR = $(PREFIX)/bin
DATADIR = $(PREFIX)/share
MANDIR = $(DATADIR)/man
COMPLETIONS_bash = $(DATADIR)/bash-completion/completions/ttyarcade
COMPLETIONS_zsh = $(DATADIR)/zsh/site-functions/_ttyarcade
COMPLETIONS_fish = $(DATADIR)/fish/vendor_completions.d/ttyarcade.fish
SHELLS = bash zsh fish
BUILD = build
DIST = ttyarcade-$(VERSION)
FUZZ_LIMIT = -runs=3000
SANITIZE = -O1 -g -fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all

# A distribution's own flags take the place of these.
CFLAGS ?= -O2 -g -fPIE -fstack-protector-strong -U_FORTIFY_SOURCE -D_FORTIFY_SOURCE=2
LDFLAGS ?= $(if $(filter Linux,$(shell uname)),$(if $(filter -fPIE,$(CFLAGS)),-pie) -z relro -z now)

WARNINGS = -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wstrict-prototypes \
	-Wmissing-prototypes -Wformat=2 -Wundef -Wvla -Wwrite-strings -Wno-missing-field-initializers
ALL_CPPFLAGS = -Iinclude -D_XOPEN_SOURCE=700 -D_DEFAULT_SOURCE -D_DARWIN_C_SOURCE \
	-DVERSION='"$(VERSION)"' $(CPPFLAGS)
# The last two keep floating point, and so each seed's game, the same under every compiler.
ALL_CFLAGS = -std=c11 $(WARNINGS) $(CFLAGS) -ffp-contract=off -fno-tree-vectorize
TEST_CPPFLAGS = -Isrc -Itests -DPROGRAM='"$(abspath $(PROGRAM))"' -DROOT='"$(CURDIR)"'
LINK = @echo "  LD $@"; $(CC) $(ALL_CFLAGS) $(LDFLAGS) -o $@ $^ -lncurses -lcrypt -lm

PROGRAM = $(BUILD)/ttyarcade
SOURCES = $(sort $(shell find src -name '*.c'))
SUPPORT = $(wildcard tests/support/*.c)
TESTS = $(filter-out $(addprefix tests/,support/% system/% bench/% fuzz/%),$(sort $(shell find tests -name '*.c')))
SYSTEM_TESTS = $(wildcard tests/system/*.c)
BENCH = $(wildcard tests/bench/*.c) $(addprefix tests/support/,modes.c pty.c wire.c)
FUZZERS = $(basename $(notdir $(wildcard tests/fuzz/*.c)))
PAGES = $(notdir $(wildcard man/*.[1-9]))
ALL_C = $(shell find src include tests -name '*.[ch]')
objects = $(patsubst %.c,$(BUILD)/%.o,$(1))
LIBRARY = $(call objects,$(filter-out src/cli/main.c,$(SOURCES)))

ifeq ($(MAKELEVEL),0)
MAKEFLAGS += -j$(shell getconf _NPROCESSORS_ONLN)
endif

# Goals such as `deps run` and `clean all` happen in order; all else runs on every core.
ifneq ($(word 2,$(MAKECMDGOALS)),)
.NOTPARALLEL:
$(MAKECMDGOALS):
	@$(MAKE) --no-print-directory $@
.PHONY: $(MAKECMDGOALS)
else

all: $(PROGRAM) $(SHELLS:%=$(BUILD)/completions.%)

run: $(PROGRAM)
	@$(PROGRAM)

# ONLY=snake runs the suites that have that word in their paths.
check: $(PROGRAM) $(BUILD)/check
	@$(BUILD)/check $(ONLY)

# Through a real sshd on loopback, GNU screen, zsh and fish.
check-system: $(PROGRAM) $(BUILD)/check-system
	@$(BUILD)/check-system

check-sanitized:
	@$(MAKE) --no-print-directory check BUILD=$(BUILD)/sanitized CFLAGS='$(SANITIZE)'

# ONLY=link runs one part.
bench: $(PROGRAM) $(BUILD)/bench
	@$(BUILD)/bench $(ONLY)

# A short seeded run; FUZZ_LIMIT=-max_total_time=600 makes it a real hunt.
fuzz: | needs-fuzz
	@$(MAKE) --no-print-directory fuzzers CC=clang BUILD=$(BUILD)/fuzz \
		CFLAGS='$(SANITIZE) -fsanitize=fuzzer-no-link'

fuzzers: $(addprefix fuzz/,$(or $(ONLY),$(FUZZERS)))
fuzz/%: $(BUILD)/fuzz-%
	@mkdir -p $(BUILD)/corpus/$*
	@$< -seed=1 -timeout=120 $(FUZZ_LIMIT) -artifact_prefix=$(BUILD)/$*- \
		$(BUILD)/corpus/$* $(wildcard tests/fuzz/seeds/$*) $(if $(filter saves,$*),tests/fixtures) \
		2>$(BUILD)/$*.log || { cat $(BUILD)/$*.log; exit 1; }
	@echo "$*: $$(grep Done $(BUILD)/$*.log)"

lint: $(patsubst %,tidy/%,$(filter %.c,$(ALL_C))) | needs-lint
	@clang-format --dry-run -Werror $(ALL_C)
	shellcheck tests/*.sh .ci/run
	mandoc -Tlint -Wwarning man/*.[1-9]

tidy/%: | needs-lint
	@clang-tidy --quiet $* -- -std=c11 $(ALL_CPPFLAGS) $(TEST_CPPFLAGS) -fno-caret-diagnostics

page_path = $(MANDIR)/man$(subst .,,$(suffix $(1)))/$(1)
define install_file
	@mkdir -p "$$(dirname "$(DESTDIR)$(3)")"
	install -m $(1) $(2) "$(DESTDIR)$(3)"

endef

install: all
	$(call install_file,755,$(PROGRAM),$(BINDIR)/ttyarcade)
	$(foreach page,$(PAGES),$(call install_file,644,man/$(page),$(call page_path,$(page))))
	$(foreach s,$(SHELLS),$(call install_file,644,$(BUILD)/completions.$(s),$(COMPLETIONS_$(s))))

uninstall:
	rm -f "$(DESTDIR)$(BINDIR)/ttyarcade" $(foreach s,$(SHELLS),"$(DESTDIR)$(COMPLETIONS_$(s))") \
		$(foreach page,$(PAGES),"$(DESTDIR)$(call page_path,$(page))")

dist:
	rm -rf $(BUILD)/$(DIST)
	mkdir -p $(BUILD)/$(DIST)
	cp -R Makefile NEWS README include man src tests .ci .clang-format .clang-tidy $(BUILD)/$(DIST)
	tar -C $(BUILD) --owner=0 --group=0 -czf $(BUILD)/$(DIST).tar.gz $(DIST)
	rm -r $(BUILD)/$(DIST)

distcheck: dist | needs-check
	sh tests/distcheck.sh $(BUILD)/$(DIST).tar.gz

clean:
	rm -rf $(BUILD)

deps:
	@CC='$(CC)' sh tests/packages.sh install build check $(FOR)

needs-%:
	@CC='$(CC)' sh tests/packages.sh require $*

$(PROGRAM): $(BUILD)/src/cli/main.o $(LIBRARY)
	$(LINK)

$(BUILD)/completions.%: $(PROGRAM)
	@$(PROGRAM) completions $* >$@

$(BUILD)/check: $(call objects,$(TESTS) $(SUPPORT)) $(LIBRARY)
	$(LINK) $$(pkg-config --libs check)

$(BUILD)/check-system: $(call objects,$(SYSTEM_TESTS) $(SUPPORT)) $(LIBRARY) | needs-system
	$(LINK) $$(pkg-config --libs check)

$(BUILD)/bench: $(call objects,$(BENCH)) $(LIBRARY)
	$(LINK) -lode

$(BUILD)/fuzz-%: $(call objects,tests/fuzz/%.c) $(LIBRARY)
	$(LINK) -fsanitize=fuzzer

$(call objects,$(TESTS) $(SYSTEM_TESTS) $(SUPPORT)): | needs-check
$(call objects,$(wildcard tests/bench/*.c)): | needs-bench
$(BUILD)/tests/%.o: ALL_CPPFLAGS += $(TEST_CPPFLAGS)
$(BUILD)/%.o: %.c Makefile | needs-build
	@mkdir -p $(@D)
	@echo "  CC $<"
	@$(CC) $(ALL_CPPFLAGS) $(ALL_CFLAGS) -MMD -MP -c -o $@ $<

-include $(patsubst %.c,$(BUILD)/%.d,$(filter %.c,$(ALL_C)))
.PHONY: all run check check-system check-sanitized bench fuzz fuzzers lint install uninstall \
	dist distcheck clean deps
.PRECIOUS: $(BUILD)/fuzz-% $(BUILD)/%.o
.DELETE_ON_ERROR:
endif
