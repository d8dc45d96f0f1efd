# shellcheck shell=bash
# The program writes its own completions, so installing never has to run it.
eval "$(ttyarcade completions bash 2>/dev/null)"
