# The program writes its own completions, so installing never has to run it.
command -q ttyarcade; and ttyarcade completions fish | source
