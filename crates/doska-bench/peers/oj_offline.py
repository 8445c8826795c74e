"""The `oj` command, without its check for updates."""

from onlinejudge_command import main, update_checking

update_checking.run = lambda: True
main.main()
