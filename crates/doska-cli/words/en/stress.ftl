### `doska stress` and `doska receive`.

stress_unclear = the shape of { $names } is unclear, so doska cannot make more inputs like it. Write a program that takes a seed as its one argument and prints an input, and give it as --generator
stress_not_a_source = cannot tell the language of { $name }; give the program's source file, with its usual extension
stress_no_testlib = { $name } includes testlib.h; put that file beside it
stress_searching = Inputs tried: { $tried }
stress_shrinking = Shrinking: { $bytes } bytes so far. Ctrl-C shows them

stress_shape = Making inputs of the shape that the samples have:
stress-inputs = { $tried } { $tried ->
        [one] input
       *[other] inputs
    }
stress_no_failure = No failure in { stress-inputs }.
stress_stopped = Stopped, with no failure in { stress-inputs }.
stress_failed = { $verdict } on input { $tried }.
stress_failed_on_seed = { $verdict } on input { $tried }, from seed { $seed }.
stress_shrunk = Shrunk from { $bytes } bytes to { $left }:
stress_best_so_far = Stopped; this is the smallest so far:
stress_not_validated = This input was not validated: check that the problem allows it, or give --validator.
label_as_found = As found
stress_saved = Saved as { $path }, with its answer. To run it again:

receive_advice = Open a problem in the browser, and click Competitive Companion's green plus. Ctrl-C stops.
receive_written = { $folder }: { $tests } { $tests ->
        [one] test
       *[other] tests
    }
receive_interactive = { $folder } is an interactive problem, which doska cannot judge
receive_port_taken = port { $port } is taken, perhaps by an editor's plugin. Give another with --port, and add it to the extension's custom ports
receive_failed = cannot listen: { $why }
receive_from_a_page = refused a request that came from a web page
receive_too_large = refused a request of more than { $megabytes } MiB
receive_too_many = refused a problem with more than { $most } tests
receive_not_a_problem = refused a request that is not a problem from Competitive Companion: { $why }
receive_no_samples = nothing is written for `{ $name }`, which has no samples
