name: Rust
order: 5
extensions: [rs]
install: {apt: rustc, brew: rust, conda: rust}
programs: [rustc]
needs: c
find: |
  home=$("$found" --print sysroot)
  echo "program $home/bin/rustc"
  echo "home $home"
  if [ -n "$c_static" ]; then echo "static -Ctarget-feature=+crt-static"; fi
version: '"$program" --version'
keywords: as box const fn impl in let loop match mod move mut ref self static struct trait type use where
complaint: 'error(\[\w+\])?:'
out_of_memory: ["memory allocation of "]
tidy:
  - ['doska_main', main]
  - ["(?m)^note: run with `RUST_BACKTRACE.*\n?", ""]
findings:
  - ['panicked at (solution\.rs:\d+):\d+:\n(attempt to .*)', "$1: $2"]
  - ['(?s)panicked at [^\n]*\n([^\n]*).*?[ /](solution\.rs:\d+)', "$2: $1"]
