# `doska languages` and `doska new`.

language_name = Language
language_file = File
language_version = Version
language_missing = not found; install it with `{ $command }`
