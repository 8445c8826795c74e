# Why the site says no, or does not start.

unknown_language = The languages are { $ids }.

not_found_title = Not found
forbidden_title = No access
failed_title = That did not work
to_problems = To the problems
server_failed = The server failed: { $cause }
foreign_host = This site does not go by that name. Open the address that doska serve printed.
foreign_origin = Another site may not use this one.
no_token = Open the whole address, with its token, that your teacher gave you or doska serve printed. Once is enough.
wrong_token = The token in this address is mistyped or out of date.
not_joined = You are signed out. Reload the page to join the class.
not_teacher = This page is for the teacher.
not_found = There is nothing at this address.
no_such_problem = There is no such problem here. It may have been hidden or removed.
busy = The judge's queue is full. Try again in a minute.
too_many_jobs = Your earlier requests are still in the queue. Wait for them, then try again.
too_large = That is more text than the server takes.
not_understood = The server did not understand the request.

not_isolated = --listen is refused, because { $gaps }
bad_address = `{ $address }` is not an address to listen on; try --listen 0.0.0.0, and --port for the port
cannot_listen = cannot listen on { $address }: { $cause }

problem_broken = This problem is broken, through no fault of yours. Tell your teacher.
