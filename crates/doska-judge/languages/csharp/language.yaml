name: C#
order: 10
extensions: [cs]
install: {brew: dotnet, conda: dotnet-sdk}
programs: [dotnet]
find: |
  # Each line is `VERSION [FOLDER]`, the newest last.
  sdk=$("$found" --list-sdks | sed -n '$s/^\([^ ]*\) \[\(.*\)\]$/\2\/\1/p')
  if [ -z "$sdk" ]; then echo "it has a runtime, and no SDK" >&2; exit 1; fi
  home=${sdk%/*/*}
  echo "program $home/dotnet"
  echo "sdk $sdk"
  echo "home $home"
  echo "libraries ${home%/*}"
version: basename "$sdk"
keywords: base bool case char class const default double event fixed in int is long new object operator out params ref string this
complaint: "error CS"
out_of_memory: [Out of memory]
tidy:
  - ['solution\.cs\((\d+),(\d+)\)', "solution.cs:$1:$2"]
  - ['(\./)?solution\.cs:line ', "solution.cs:"]
findings:
  - ['at ([^(]*).* in (solution\.cs:\d+)', "$2: in $1"]
