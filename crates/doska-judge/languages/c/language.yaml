name: C
order: 4
extensions: [c]
install: {apt: gcc, brew: gcc, conda: gcc}
programs: [gcc, clang, cc]
find: c/find.sh
version: '"$program" -dumpfullversion -dumpversion'
keywords: auto bool case char const default double float int long short signed struct union
complaint: "error:"
tidy:
  - ['(?m)^(In file included|\s+) from (function\.c|<command-line>).*\n', ""]
  - ['(?m)^function\.c: In function.*\n', ""]
  - ['(?m)^function\.c:[\d:]+ (error: .*)(\n\s.*)*', "solution.c: the function cannot be called as the one in the starter code is: $1"]
