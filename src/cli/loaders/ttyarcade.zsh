#compdef ttyarcade
# The program writes its own completions, so installing never has to run it.
local script
script=$(ttyarcade completions zsh 2>/dev/null) && eval "$script" && _ttyarcade "$@"
