"""The `oj` command, ended after as many attempts at a hack as its first argument says."""

import sys
from typing import Any

from onlinejudge_command import main, update_checking
from onlinejudge_command.subcommand import generate_input

attempts = int(sys.argv.pop(1))
try_once = generate_input.try_hack_once


def try_or_end(*arguments: Any, attempt: int, **options: Any) -> None:
    if attempt > attempts:
        sys.exit(0)
    if try_once(*arguments, attempt=attempt, **options):
        sys.exit("the two programs disagree")


generate_input.try_hack_once = try_or_end
update_checking.run = lambda: True
main.main()
