name: Pascal
order: 11
extensions: [pas, pp, dpr]
install: {apt: fp-compiler, brew: fpc}
programs: [fpc]
find: |
  program=$(readlink -f "$("$found" -PB)")
  echo "program $program"
  # Its units, its settings, and the linker.
  for path in "${program%/*}" /etc/fpc.cfg /bin /usr/bin; do echo "reads $path"; done
version: '"$program" -iV'
programs_only: true
keywords: and array begin case const div end file in label length mod not of or read record set string to type unit until var with
complaint: "(Error|Fatal):"
out_of_memory: [Runtime error 203, EOutOfMemory]
tidy:
  - ['solution\.pas\((\d+)(,\d+)?\)', "solution.pas:$1:"]
  - ['(?m)^\s+\$[0-9A-F]+\s+(.*),\s+line (\d+) of solution\.pas', "  at $1, solution.pas:$2"]
  - ['(?m)^\s+\$[0-9A-F]+.*\n?| at \$[0-9A-F]+', ""]
  - ['(?m)^.*(There were \d+ errors|Compilation aborted).*\n?', ""]
findings:
  - ['(?s)(Runtime error 201|ERangeError).*?(solution\.pas:\d+)', "$2: an index or a value is out of range"]
  - ['(?s)(Runtime error 215|EIntOverflow).*?(solution\.pas:\d+)', "$2: arithmetic overflow"]
  - ['(?s)(Runtime error \d+).*?(solution\.pas:\d+)', "$2: $1"]
hints:
  - ['Runtime error 200|EDivByZero', hint-division-by-zero]
  - ['Runtime error 106|Invalid input', hint-not-a-number]
  - ['(?i)ReadInteger|ReadlnInteger|ReadArr|Println', hint-pascal-abc]
