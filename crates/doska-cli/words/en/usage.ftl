### The words that clap writes around our help and in its errors. It has no languages, so each
### English phrase here is replaced by its translation, from the top of the file down.

usage-usage = Usage:
usage-commands = Commands:
usage-arguments = Arguments:
usage-options = Options:
usage-board = Board:
usage-default = { "[" }default:
usage-alias = { "[" }alias:
usage-possible = { "[" }possible
usage-values = values:
usage-help-command = Print this message or the help of the given subcommand(s)
usage-help-more = see more with
usage-help-summary = see a summary with
usage-help = Print help
usage-version = Print version

usage-error = error:
usage-unexpected = unexpected argument
usage-found = ' found
usage-unknown-command = unrecognized subcommand
usage-no-command = requires a subcommand but one was not provided
usage-subcommands = subcommands:
usage-missing = the following required arguments were not provided
usage-no-value = a value is required for
usage-no-value-end = ' but none was supplied
usage-bad-value = invalid value
usage-extra-value = unexpected value
usage-extra-value-end = ; no more were expected
usage-for = ' for '
usage-the-argument = the argument
usage-twice = cannot be used multiple times
usage-conflict = cannot be used with
usage-not-a-number = invalid digit found in string
usage-empty-number = cannot parse integer from empty string
usage-large-number = number too large to fit in target type
usage-zero = number would be zero for non-zero type
usage-range = is not in
usage-tip = tip:
usage-similar-flag = a similar argument exists
usage-similar-value = a similar value exists
usage-similar-command = a similar subcommand exists
usage-similar-commands = some similar subcommands exist
usage-as-value = to pass '
usage-as-value-end = as a value, use
usage-more = For more information, try

## What our own checks of a flag's value say through clap

usage_picture_name = the name must end in .svg or .png
usage_depth = expected a whole number, 0 or more
