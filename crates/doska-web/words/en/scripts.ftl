# What the scripts of every page, and of a problem's, say.

server-lost = The server does not answer. Is doska serve still running?

draft-not-kept = This browser cannot keep your draft. Copy it before you leave.
replace-code = Replace the code in the editor?

leave-editor = To leave the editor, press Escape and then Tab.

running-here = Running in the browser…
sending-code = Sending…

python-loading = loading Python…
python-ready = Python is ready
python-on-server = Python runs on the server

nothing-found = Nothing found.

text-copied = Copied

editor-find = Find
editor-replacement = Replace
editor-next = next
editor-previous = previous
editor-all = all
editor-match-case = match case
editor-regexp = regexp
editor-by-word = by word
editor-replace = replace
editor-replace-all = replace all
editor-close = close
editor-go-to-line = Go to line
editor-go = go
editor-completions = Completions

server-awaited = The server does not answer. Your submission is kept; waiting for the server…
signed-out-elsewhere = You were signed out in another tab, so this page is closed and sends nothing.
