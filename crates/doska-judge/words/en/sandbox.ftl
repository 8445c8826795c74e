# Isolation, and faults of the machine.

isolation_full = isolation is full
isolation_partial = isolation is not full here: { $gaps }. Run only code that you trust
isolation_lacks_files = without Landlock a solution can read and change your files
isolation_lacks_system_calls = without seccomp a solution can use the network, start processes and signal them
isolation_lacks_memory = without /proc a solution's memory is checked only after it ends

scratch_overfilled = It wrote too much to files. The limits are { $one } MB in one, { $all } MB in all, and { $files } files.

machine_disk = there is no room left in { $folder }, so nothing was judged; free some space, or set TMPDIR to another folder
machine_memory = this machine cannot give the program the memory that it may use, so nothing was judged; close other programs, or raise `ulimit -v`
machine_processes = this machine allows no more processes or threads, so nothing was judged; close other programs, or raise `ulimit -u`
machine_descriptors = this machine allows no more open files, so nothing was judged; raise `ulimit -n`
machine_time = this machine is too busy to run the program, so nothing was judged; try again later
machine_killed = the program was killed from outside, probably because this machine ran out of memory, so nothing was judged
machine_ulimit = the program was stopped by this machine's `ulimit -{ $flag }`, so nothing was judged; raise that limit
