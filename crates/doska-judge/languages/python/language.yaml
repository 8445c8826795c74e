name: Python
order: 1
extensions: [py, py3]
install: {apt: python3, brew: python, conda: python}
programs: [python3, python]
find: |
  "$found" -E -X utf8 -c '
  import os, sys
  if sys.version_info < (3, 8):
      sys.exit("doska needs Python 3.8 or newer")
  print("program", os.path.realpath(sys.executable))
  print("home", sys.base_prefix)
  # Folders that `.pth` files add are the projects of somebody, not the runtime.
  for path in sys.path:
      if path.endswith(("/site-packages", "/dist-packages")):
          print("packages", path)
  '
version: '"$program" --version'
keywords: and as class def del from global in is lambda not or pass with yield
reads_json: true
complaint: Error
hints:
  - ["Missing parentheses in call to|name '(xrange|raw_input|unicode|long|unichr|cmp)' is not|attribute '(maxint|iteritems|itervalues|iterkeys|has_key)'|No module named 'Queue'", hint-python-2]
  - [RecursionError, hint-python-recursion]
tidy:
  # The caller's line: the innermost call may have stopped anywhere, or not have begun.
  - ['(?s)Fatal Python error: (Segmentation fault|Bus error)(?:.*?File "solution\.py", line (\d+)){1,2}.*', "solution.py:$2: RecursionError: the stack of the interpreter overflowed"]
