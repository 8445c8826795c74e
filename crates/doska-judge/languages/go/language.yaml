name: Go
order: 8
extensions: [go]
install: {apt: golang-go, brew: go, conda: go-nocgo}
programs: [go]
find: |
  cd /
  tools=$("$found" env GOTOOLDIR)
  echo "program $tools/compile"
  echo "tools $tools"
version: '"$found" env GOVERSION'
keywords: case chan const default func go import interface map package range select struct type var
complaint: '\.go:\d|undeclared'
out_of_memory: [out of memory, cannot allocate memory]
tidy:
  - ['(?m)^doska_main\.go:[\d:]+ ', "solution.go: "]
  # A trace has two lines for each call, and we keep only the learner's.
  - ['(?m)^\S.*\n\t(\S*/|doska_|_gomod_|<auto)\S*.*\n?', ""]
  - ['(?m) \+0x[0-9a-f]+.*$', ""]
  - ['(?m)^(main\.\S*)\([^()]*\)$', $1]
  - ['(?m)^(goroutine \d.*|runtime stack:|runtime: .*)\n', ""]
  - ['\n{3,}', "\n\n"]
