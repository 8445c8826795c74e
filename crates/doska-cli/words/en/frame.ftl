### What all commands share: errors, files and pictures.

label_error = error
label_warning = warning
label_help = help
at_line_and_column = line { $line }, column { $column }: { $cause }

paste_the_puzzle = Paste the puzzle, then press Enter and Ctrl-D.
unreadable_file = cannot read { $name }: { $why }
unwritable_file = cannot write { $path }: { $why }
unwritable_answer = cannot write the answer: { $error }
io_no_file = no such file
io_no_folder = no such folder
io_is_folder = it is a folder
io_denied = permission denied
io_no_memory = not enough memory
io_too_large = it is larger than the limit of { $megabytes } MiB

png_failed = cannot make the PNG: { $error }
picture_of_first = the input has { $count } boards, and the picture shows the first
