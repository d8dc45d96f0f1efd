VERSION = 1.0.0
PREFIX ?= /usr/local
BUILD = build

# A distribution's own flags take the place of these.
CFLAGS ?= -O2 -g -fPIE -fstack-protector-strong -U_FORTIFY_SOURCE -D_FORTIFY_SOURCE=2
LDFLAGS ?= $(if $(filter Linux,$(shell uname)),-pie -z relro -z now)

WARNINGS = -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wstrict-prototypes \
	-Wmissing-prototypes -Wformat=2 -Wundef -Wvla -Wwrite-strings
ALL_CPPFLAGS = -Iinclude -D_XOPEN_SOURCE=700 -D_DEFAULT_SOURCE -D_DARWIN_C_SOURCE \
	-DVERSION='"$(VERSION)"' $(CPPFLAGS)
# The last two keep floating point, and so each seed's game, the same under every compiler.
ALL_CFLAGS = -std=c11 $(WARNINGS) $(CFLAGS) -ffp-contract=off -fno-tree-vectorize
TEST_CPPFLAGS = -Isrc -Itests -DPROGRAM='"$(abspath $(PROGRAM))"' -DROOT='"$(CURDIR)"'
LINK = @echo "  LD $@"; $(CC) $(ALL_CFLAGS) $(LDFLAGS) -o $@ $^ -lncurses -lm

PROGRAM = $(BUILD)/ttyarcade
SOURCES = $(sort $(shell find src -name '*.c'))
TESTS = $(filter-out tests/bench/% tests/fuzz/%,$(sort $(wildcard tests/*/*.c tests/games/*/*.c)))
ALL_C = $(shell find src include tests -name '*.[ch]')
LIBRARY = $(patsubst %.c,$(BUILD)/%.o,$(filter-out src/app/main.c,$(SOURCES)))

# Goals such as `deps run` and `clean all` happen in order; all else runs on every core.
ifneq ($(word 2,$(MAKECMDGOALS)),)
.NOTPARALLEL:
$(MAKECMDGOALS):
	@$(MAKE) --no-print-directory $@
.PHONY: $(MAKECMDGOALS)
else
ifeq ($(filter -j%,$(MAKEFLAGS) $(MFLAGS)),)
MAKEFLAGS += -j$(shell getconf _NPROCESSORS_ONLN)
endif

all: $(PROGRAM)

run: $(PROGRAM)
	@$(PROGRAM)

# ONLY=snake runs the suites that have that word in their paths.
check: $(PROGRAM) $(BUILD)/check
	@$(BUILD)/check $(ONLY)

lint: $(patsubst %,tidy/%,$(filter %.c,$(ALL_C))) | needs-lint
	clang-format --dry-run -Werror $(ALL_C)
	mandoc -Tlint -Wwarning man/*.[1-9]

tidy/%: | needs-lint
	@clang-tidy --quiet $* -- -std=c11 $(ALL_CPPFLAGS) $(TEST_CPPFLAGS) -fno-caret-diagnostics

clean:
	rm -rf $(BUILD)

deps:
	@CC='$(CC)' sh tests/packages.sh install build check $(FOR)

needs-%:
	@CC='$(CC)' sh tests/packages.sh require $*

$(PROGRAM): $(BUILD)/src/app/main.o $(LIBRARY)
	$(LINK)

$(BUILD)/check: $(TESTS:%.c=$(BUILD)/%.o) $(LIBRARY)
	$(LINK) $$(pkg-config --libs check)

GAMES = $(foreach game,snake ufo waypoint turret dice,$(wildcard src/games/$(game)/$(game).c))
$(BUILD)/src/games/games.o: $(GAMES)
$(BUILD)/src/games/games.o tidy/src/games/games.c: ALL_CPPFLAGS += \
	-D'EACH_GAME(X)=$(patsubst %.c,X(%),$(notdir $(GAMES)))'
$(TESTS:%.c=$(BUILD)/%.o): | needs-check
$(BUILD)/tests/%.o: ALL_CPPFLAGS += $(TEST_CPPFLAGS)
$(BUILD)/%.o: %.c Makefile | needs-build
	@mkdir -p $(@D)
	@echo "  CC $<"
	@$(CC) $(ALL_CPPFLAGS) $(ALL_CFLAGS) -MMD -MP -c -o $@ $<

-include $(patsubst %.c,$(BUILD)/%.d,$(filter %.c,$(ALL_C)))
.PHONY: all run check lint clean deps
endif
