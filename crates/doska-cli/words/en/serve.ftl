# `doska serve`.

server_failed = the server failed: { $error }
serving_class = Give the first address to the class. The second is the teacher's: keep it to yourself. Ctrl-C stops the server.
serving_alone = Open this address in a browser. Ctrl-C stops the server.
