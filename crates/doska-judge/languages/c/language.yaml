name: C
order: 4
extensions: [c]
install: {apt: gcc, brew: gcc, conda: gcc}
programs: [gcc, clang, cc]
find: |
  # The name stays as found: clang is a C++ compiler only when it is called one.
  echo "program $found"
  home=${real%/*/*}
  echo "home $home"
  # Never the whole of its home, which may be that of the user.
  for folder in bin lib lib64 libexec include "$(uname -m)-conda-linux-gnu"; do echo "reads $home/$folder"; done
  for folder in /bin /usr/bin /usr/libexec /usr/include /usr/local/bin /usr/local/include /usr/local/libexec; do
      echo "reads $folder"
  done
  # A static program starts three times as fast.
  case $found in *++) library=libstdc++.a ;; *) library=libm.a ;; esac
  if [ -f "$("$found" -print-file-name=libc.a)" ] && [ -f "$("$found" -print-file-name=$library)" ]; then
      echo "static -static"
  fi
version: '"$program" -dumpfullversion -dumpversion'
keywords: auto bool case char const default double float int long short signed struct union
complaint: "error:"
out_of_memory: ["std::bad_alloc", "memory allocation of "]
tidy:
  - ['(?m)^(In file included|\s+) from (function\.c|<command-line>).*\n', ""]
  - ['(?m)^function\.c: In function.*\n', ""]
  - ['(?m)^function\.c:[\d:]+ (error: .*)(\n\s.*)*', "solution.c: the function cannot be called as the one in the starter code is: $1"]
warnings: '^solution\.\w+:\d.*warning: .*(-W(return-type|main|uninitialized|return-local-addr|main-return-type)|return type of .main.)'
findings:
  - ['solution\.(\w+):(\d+):\d+: runtime error: ((?:.*null pointer|index |division by zero|execution reached).*)', "solution.$1:$2: $3"]
  - ['(?s)terminate called after throwing an instance of .([^\n]*).\n(?:\s*what\(\): *([^\n]*))?.*? (solution\.\w+:\d+)', "$3: uncaught $1 $2"]
  - ['(?s)Assertion .(__n < this->size\(\)|__pos <=? (?:this->)?size\(\)). failed.*? (solution\.\w+:\d+)', "$2: an index is out of range"]
  - ['(?s)Assertion .!(?:this->)?empty\(\). failed.*? (solution\.\w+:\d+)', "$1: the container is empty"]
  - ['(?s)AddressSanitizer: (\w+-buffer-(?:over|under)flow).*? (solution\.\w+:\d+)', "$2: an index is out of range ($1)"]
  - ['(?s)AddressSanitizer: SEGV.*?points to the zero page.*? (solution\.\w+:\d+)', "$1: a null pointer is used"]
  - ['(?s)AddressSanitizer: SEGV.*? (solution\.\w+:\d+)', "$1: an index is far out of range, or a pointer is bad"]
  - ['(?s)AddressSanitizer: stack-overflow.*? (solution\.\w+:\d+)', "$1: stack overflow: the recursion is too deep, or a local array too large"]
  - ['(?s)AddressSanitizer: ABRT.*? (solution\.\w+:\d+)', "$1: aborted"]
  - ['(?s)AddressSanitizer: (?:attempting )?([\w-]+).*? (solution\.\w+:\d+)', "$2: $1"]
  - ['solution\.(\w+):(\d+):\d+: runtime error: (.*)', "solution.$1:$2: $3"]
hints:
  - ['return type of .main.|main. must return', hint-void-main]
  - ['-Wreturn-type|execution reached the end', hint-missing-return]
