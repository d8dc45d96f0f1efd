/* Shell completions, from the same tables as --help.
 *
 * Each script holds one table of rules and a few lines that look it up. A rule's key is the first
 * word, the second if the first is `sim`, and the option being given a value, if any. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "command.h"
#include "ttyarcade/match.h"

#define FILES "_files"

typedef struct {
    const char *name, *head, *tail;
    const char *rule[3]; /* before the key, between it and the words, and after them */
} ShellSyntax;

static const ShellSyntax shells[] = {
    {"bash",
     "_ttyarcade_words() {\n  case $1 in\n",
     "  *) return 1 ;;\n  esac\n}\n"
     "_ttyarcade() {\n"
     "  local key=${COMP_WORDS[1]} option=$3 words\n"
     "  [[ $COMP_CWORD -eq 1 || $key == -* ]] && key=\n"
     "  [[ $key == sim && $COMP_CWORD -gt 2 ]] && key=\"sim ${COMP_WORDS[2]}\"\n"
     "  # The = of --mode=duel is a word of its own.\n"
     "  [[ $option == = ]] && option=${COMP_WORDS[COMP_CWORD - 2]}\n"
     "  words=$(_ttyarcade_words \"$key:$option\" || _ttyarcade_words \"$key:\")\n"
     "  if [[ $words == " FILES " ]]; then\n"
     "    compopt -o default 2>/dev/null\n    COMPREPLY=()\n"
     "  else\n    COMPREPLY=($(compgen -W \"$words\" -- \"${2#=}\"))\n  fi\n}\n"
     "complete -F _ttyarcade ttyarcade\n",
     {"  '", "') echo '", "' ;;\n"}},
    {"zsh",
     "#compdef ttyarcade\n_ttyarcade() {\n  local -A rules=(\n",
     "  )\n  local key=$words[2] option=$words[CURRENT-1]\n"
     "  [[ $CURRENT -eq 2 || $key == -* ]] && key=\n"
     "  [[ $key == sim && $CURRENT -gt 3 ]] && key=\"sim $words[3]\"\n"
     "  compset -P 1 '--*=' && option=${IPREFIX%=}\n"
     "  local exact=\"${key}:$option\" plain=\"${key}:\"\n"
     "  local found=${rules[$exact]-$rules[$plain]}\n"
     "  if [[ $found == " FILES " ]]; then _files; else compadd -- ${=found}; fi\n}\n"
     "# This file is either loaded from $fpath to complete a line, or sourced.\n"
     "if [[ $funcstack[1] == _ttyarcade ]]; then\n  _ttyarcade \"$@\"\nelse\n"
     "  (( $+functions[compdef] )) || { autoload -U compinit && compinit -i }\n"
     "  compdef _ttyarcade ttyarcade\nfi\n",
     {"  '", "' '", "'\n"}},
    {"fish",
     "function __ttyarcade_words\n  switch $argv[1]\n",
     "  case '*'\n    return 1\n  end\nend\n"
     "function __ttyarcade\n"
     "  set -l typed (commandline -opc)\n  set -l key \"$typed[2]\"\n"
     "  string match -q -- '-*' $key; and set key ''\n"
     "  test $key = sim; and set -q typed[3]; and set key \"sim $typed[3]\"\n"
     "  set -l word (commandline -ct)\n  set -l before ''\n"
     "  if set -l parts (string match -r -- '^(--[^=]*)=(.*)' \"$word\")\n"
     "    set -a typed $parts[2]\n    set before \"$parts[2]=\"\n    set word \"$parts[3]\"\n  "
     "end\n"
     "  set -l words (__ttyarcade_words \"$key:$typed[-1]\"; or __ttyarcade_words \"$key:\")\n"
     "  if test \"$words\" = " FILES
     "\n    string join \\n -- $before(__fish_complete_path \"$word\")\n"
     "  else\n    string join \\n -- $before(string split -n ' ' -- $words)\n  end\nend\n"
     "complete -c ttyarcade -f -a '(__ttyarcade)'\n",
     {"  case '", "'\n    echo '", "'\n"}},
};

/* Rules gather their words here, since several modes may have the same option. */
typedef struct {
    char key[64];
    Buffer words;
} CompletionRule;

typedef struct {
    CompletionRule *rules;
    int count;
} CompletionTable;

static void add(CompletionTable *table, const char *context, const char *option, const char *word)
{
    CompletionRule rule = {0};
    snprintf(rule.key, sizeof rule.key, "%s:%s%s", context, option ? "--" : "",
             option ? option : "");
    int at = 0;
    while (at < table->count && strcmp(table->rules[at].key, rule.key) != 0)
        at++;
    if (at == table->count) {
        table->rules = reallocate(table->rules, (size_t)++table->count * sizeof rule);
        table->rules[at] = rule;
        buffer_add(&table->rules[at].words, " ", 1);
    }
    char spaced[64];
    snprintf(spaced, sizeof spaced, " %s ", word);
    if (*word && !strstr(table->rules[at].words.data, spaced))
        buffer_print(&table->rules[at].words, "%s", spaced + 1);
}

/* `value` is a word that the option takes: NULL if it takes none, "" if there is no telling. */
static void add_option(CompletionTable *table, const char *context, const char *name,
                       const char *value)
{
    char dashed[48];
    snprintf(dashed, sizeof dashed, "--%s", name);
    add(table, context, NULL, dashed);
    if (value)
        add(table, context, name, value);
}

static void add_flags(CompletionTable *table, const char *context, Verb verb)
{
    for (Flag flag = 0; flag < FLAG_COUNT; flag++) {
        const char *value = flag == FLAG_LEVEL || flag == FLAG_BOARD ? FILES : "";
        if (flags[flag].verbs & 1U << verb)
            add_option(table, context, flags[flag].name, flags[flag].value ? value : NULL);
    }
}

static void add_game(CompletionTable *table, const Game *game, Verb verb)
{
    char context[32];
    snprintf(context, sizeof context, "%s%s", verb == VERB_SIM ? "sim " : "", game->name);
    add_flags(table, context, verb);
    for (const Mode *mode = game->modes; mode->name; mode++) {
        add(table, context, "mode", mode->name);
        if (mode->file_option)
            add_option(table, context, mode->file_option, FILES);
        for (const Bot *bot = mode->rules->bots; verb == VERB_SIM && bot->name; bot++)
            add(table, context, "bot", bot->name);
        for (int i = 0; i < mode_option_count(mode); i++) {
            const Option *option = &mode->options[i];
            add_option(table, context, option->name, option_is_switch(option) ? NULL : "");
            for (int j = 0; option->choices && option->choices[j]; j++)
                add(table, context, option->name, option->choices[j]);
        }
    }
}

static CompletionTable build_table(void)
{
    CompletionTable table = {0};
    for (const Game *const *game = games; *game; game++) {
        add(&table, "", NULL, (*game)->name);
        add(&table, "sim", NULL, (*game)->name);
        add(&table, "scores", NULL, (*game)->name);
        add_game(&table, *game, VERB_PLAY);
        add_game(&table, *game, VERB_SIM);
    }
    for (Verb verb = 0; verb < VERB_COUNT; verb++)
        if (verbs[verb].name)
            add(&table, "", NULL, verbs[verb].name);
    add_flags(&table, "", VERB_MENU);
    for (Verb verb = 0; verb < VERB_COUNT; verb++)
        if (verbs[verb].name && verb != VERB_HOST && verb != VERB_SIM)
            add_flags(&table, verbs[verb].name, verb);
    add(&table, "host", NULL, FILES);
    for (int i = 0; i < COUNT(shells); i++)
        add(&table, "completions", NULL, shells[i].name);
    return table;
}

int completions_command(const Command *command)
{
    const ShellSyntax *shell = shells;
    while (shell < shells + COUNT(shells) && strcmp(shell->name, command->operands[0]) != 0)
        shell++;
    if (shell == shells + COUNT(shells)) {
        Error error;
        fail(&error, "the shell is bash, zsh or fish, not '%.60s'", command->operands[0]);
        return complain(EXIT_USAGE, &error);
    }
    CompletionTable table = build_table();
    fputs(shell->head, stdout);
    for (int i = 0; i < table.count; i++) {
        printf("%s%s%s%s%s", shell->rule[0], table.rules[i].key, shell->rule[1],
               text_trim(table.rules[i].words.data), shell->rule[2]);
        free(table.rules[i].words.data);
    }
    fputs(shell->tail, stdout);
    free(table.rules);
    return EXIT_DONE;
}
