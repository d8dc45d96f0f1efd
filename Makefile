# GNU make passes over these lines, and the BSDs' make stops at them.
define BSD_MAKE:
.error This Makefile needs GNU make: run gmake
endef

VERSION = 2.0.0

# Each folder can be set by its GNU name, or by the one in capitals.
PREFIX ?= /usr/local
prefix = $(PREFIX)
exec_prefix = $(prefix)
BINDIR = $(exec_prefix)/bin
bindir = $(BINDIR)
DATADIR = $(prefix)/share
datarootdir = $(DATADIR)
datadir = $(datarootdir)
MANDIR = $(datarootdir)/man
mandir = $(MANDIR)
COMPLETIONS_bash = $(datadir)/bash-completion/completions/ttyarcade
COMPLETIONS_zsh = $(datadir)/zsh/site-functions/_ttyarcade
COMPLETIONS_fish = $(datadir)/fish/vendor_completions.d/ttyarcade.fish
INSTALL = install
INSTALL_PROGRAM = $(INSTALL) -m 755
INSTALL_DATA = $(INSTALL) -m 644

SHELLS = bash zsh fish
BUILD = build
DIST = ttyarcade-$(VERSION)
FUZZ_LIMIT = -runs=3000
SANITIZE = -O1 -g -fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all

# What the compiler builds for, which need not be this machine.
target_is = $(filter $(1),$(TARGET_MACROS))
TARGET_MACROS := $(filter __ELF__ __clang__ __i386__ __s390__ __APPLE__ __OpenBSD__, \
	$(shell $(CC) $(CPPFLAGS) $(CFLAGS) -dM -E -x c /dev/null 2>/dev/null))

# A distribution's own flags take the place of these. -g1 gives backtraces, and builds sooner.
CFLAGS ?= -O2 -g1 -fPIE -fstack-protector-strong -U_FORTIFY_SOURCE -D_FORTIFY_SOURCE=2
LDFLAGS ?= $(if $(call target_is,__ELF__),$(if $(filter -fPIE,$(CFLAGS)),-pie) -z relro -z now)

# Where pkg-config does not know a library, it has its usual name, or is part of the C library.
PKG_CONFIG ?= pkg-config
package = $(shell $(PKG_CONFIG) $(1) 2>/dev/null)
CURSES_CFLAGS := $(call package,--cflags-only-I ncurses)
CURSES_LIBS = $(or $(call package,--libs ncurses),$(call package,--libs ncursesw),-lncurses)
CRYPT_LIBS = $(or $(call package,--libs libcrypt),$(if $(call target_is,__APPLE__ __OpenBSD__),,-lcrypt))
CHECK_CFLAGS := $(call package,--cflags-only-I check)
CHECK_LIBS = $(call package,--libs check)

# The last is meant for C++: in C an enumerator is an int.
WARNINGS = -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wstrict-prototypes \
	-Wmissing-prototypes -Wformat=2 -Wundef -Wvla -Wwrite-strings -Wno-missing-field-initializers \
	$(if $(call target_is,__clang__),-Wno-enum-float-conversion)
# The BSDs and macOS show all that they have unless a standard is asked for, so none is.
ALL_CPPFLAGS = -Iinclude -D_GNU_SOURCE= -D_FILE_OFFSET_BITS=64 -D_TIME_BITS=64 \
	-DVERSION='"$(VERSION)"' $(CURSES_CFLAGS) $(CPPFLAGS)
# These keep floating point, and so each seed's game, the same on every machine: no fused or
# reordered arithmetic, and no extra digits from the x87, or from gcc's floats on s390.
SAME_ARITHMETIC = -ffp-contract=off -fno-tree-vectorize \
	$(if $(call target_is,__i386__),-msse2 -mfpmath=sse) \
	$(if $(call target_is,__s390__),$(if $(call target_is,__clang__),,-fexcess-precision=fast))
ALL_CFLAGS = -std=c11 $(WARNINGS) $(WERROR) $(CFLAGS) $(SAME_ARITHMETIC)
TEST_CPPFLAGS = -Isrc -Itests $(CHECK_CFLAGS) -DPROGRAM='"$(abspath $(PROGRAM))"' -DROOT='"$(CURDIR)"'
link = @echo "  LD $@"; \
	$(CC) $(ALL_CFLAGS) $(LDFLAGS) -o $@ $^ $(1) $(CURSES_LIBS) $(CRYPT_LIBS) -lm $(LDLIBS)
PACKAGES = CC='$(CC) $(CURSES_CFLAGS) $(CHECK_CFLAGS) $(CPPFLAGS)' sh tests/packages.sh

PROGRAM = $(BUILD)/ttyarcade
SOURCES = $(sort $(shell find src -name '*.c'))
SUPPORT = $(wildcard tests/support/*.c)
TESTS = $(filter-out $(addprefix tests/,support/% system/% bench/% fuzz/% machines/%), \
	$(sort $(shell find tests -name '*.c')))
SYSTEM_TESTS = $(wildcard tests/system/*.c)
BENCH = $(wildcard tests/bench/*.c) $(addprefix tests/support/,modes.c ports.c pty.c wire.c)
FUZZERS = $(basename $(notdir $(wildcard tests/fuzz/*.c)))
PAGES = $(notdir $(wildcard man/*.[1-9]))
# Version 1 installed these, and man would show the first in place of ttyarcade.6.
OLD_PAGES = ttyarcade.5 ttyarcade.7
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

all: $(PROGRAM)

run: $(PROGRAM)
	@$(PROGRAM)

# ONLY=snake runs the suites that have that word in their paths.
check: $(PROGRAM) $(BUILD)/check
	@$(BUILD)/check $(ONLY)

# Through a real sshd on loopback, GNU screen, three shells and this Makefile.
check-system: $(PROGRAM) $(BUILD)/check-system
	@$(BUILD)/check-system

# Here and in distcheck, ALSO names more goals for the same build.
check-sanitized:
	@$(MAKE) --no-print-directory check $(ALSO) BUILD=$(BUILD)/sanitized CFLAGS='$(SANITIZE)'

# Other processors, compilers and C libraries give the same games.
check-machines: $(BUILD)/check | needs-machines
	@sh tests/same-games.sh $(BUILD)

# Every file, of the tests and the bench too.
compile: $(call objects,$(filter %.c,$(ALL_C)))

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
	shellcheck tests/*.sh .ci/run src/cli/loaders/*.bash
	mandoc -Tlint -Wwarning man/*.[1-9]

# The analyser follows so many steps in each function. Its own 225000 take five times as long.
TIDY_STEPS = 25000
tidy/%: | needs-lint
	@clang-tidy --quiet $* -- -std=c11 $(ALL_CPPFLAGS) $(TEST_CPPFLAGS) -fno-caret-diagnostics \
		-Xclang -analyzer-config -Xclang max-nodes=$(TIDY_STEPS)

page_path = $(mandir)/man$(subst .,,$(suffix $(1)))/$(1)
remove_pages = rm -f $(foreach page,$(1),"$(DESTDIR)$(call page_path,$(page))")
define install_file
	@mkdir -p "$$(dirname "$(DESTDIR)$(3)")"
	$(INSTALL_$(1)) $(2) "$(DESTDIR)$(3)"

endef

install: all
	$(call install_file,PROGRAM,$(PROGRAM),$(bindir)/ttyarcade)
	$(call remove_pages,$(OLD_PAGES))
	$(foreach page,$(PAGES),$(call install_file,DATA,man/$(page),$(call page_path,$(page))))
	$(foreach s,$(SHELLS),$(call install_file,DATA,src/cli/loaders/ttyarcade.$(s),$(COMPLETIONS_$(s))))

uninstall:
	rm -f "$(DESTDIR)$(bindir)/ttyarcade" $(foreach s,$(SHELLS),"$(DESTDIR)$(COMPLETIONS_$(s))")
	$(call remove_pages,$(PAGES) $(OLD_PAGES))

dist:
	rm -rf $(BUILD)/$(DIST)
	mkdir -p $(BUILD)/$(DIST)
	cp -R Makefile NEWS README include man src tests .ci .clang-format .clang-tidy $(BUILD)/$(DIST)
	tar -C $(BUILD) --owner=0 --group=0 -czf $(BUILD)/$(DIST).tar.gz $(DIST)
	rm -r $(BUILD)/$(DIST)

distcheck: dist | needs-check
	sh tests/distcheck.sh $(BUILD)/$(DIST).tar.gz $(ALSO)

clean:
	rm -rf $(BUILD)

deps:
	@$(PACKAGES) install build check $(FOR)

needs-%:
	@$(PACKAGES) require $*

$(PROGRAM): $(BUILD)/src/cli/main.o $(LIBRARY)
	$(call link)

$(BUILD)/check: $(call objects,$(TESTS) $(SUPPORT)) $(LIBRARY)
	$(call link,$(CHECK_LIBS))

$(BUILD)/check-system: $(call objects,$(SYSTEM_TESTS) $(SUPPORT)) $(LIBRARY) | needs-system
	$(call link,$(CHECK_LIBS))

$(BUILD)/bench: $(call objects,$(BENCH)) $(LIBRARY)
	$(call link,-lode)

$(BUILD)/fuzz-rooms: $(call objects,tests/live/party.c)
$(BUILD)/fuzz-%: $(call objects,tests/fuzz/%.c) $(LIBRARY)
	$(call link,-fsanitize=fuzzer)

$(BUILD)/fingerprints: $(call objects,tests/machines/fingerprints.c) $(LIBRARY)
	$(call link)

$(call objects,$(TESTS) $(SYSTEM_TESTS) $(SUPPORT)): | needs-check
$(call objects,$(wildcard tests/bench/*.c)): | needs-bench
$(BUILD)/tests/%.o: ALL_CPPFLAGS += $(TEST_CPPFLAGS)
# Optimising the tests would take longer than it saves.
$(call objects,$(TESTS)): ALL_CFLAGS += -Og
$(BUILD)/%.o: %.c Makefile | needs-build
	@mkdir -p $(@D)
	@echo "  CC $<"
	@$(CC) $(ALL_CPPFLAGS) $(ALL_CFLAGS) -MMD -MP -c -o $@ $<

-include $(patsubst %.c,$(BUILD)/%.d,$(filter %.c,$(ALL_C)))
.PHONY: all run check check-system check-sanitized check-machines compile bench fuzz fuzzers \
	lint install uninstall dist distcheck clean deps
.PRECIOUS: $(BUILD)/fuzz-% $(BUILD)/%.o
.DELETE_ON_ERROR:
endif
