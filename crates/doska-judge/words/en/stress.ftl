# What went wrong with the programs around a solution.

stress-role = { $role ->
        [generator] the generator
        [validator] the validator
        [checker] the checker
       *[reference] the reference
    }
stress_not_built =
    { stress-role } { $name } does not compile:
    { $words }
stress_helper_failed = { stress-role } { $name } { $how }
stress_printed_nothing = printed nothing
stress_refused = refused the input
stress_refused_reference = refused the reference's own answer
stress_on_seed = with seed { $seed }, { $what }
stress_on_sample = on a given input, { $what }
stress_its_input =
    The input:
    { $input }
stress_skipped = { $count } { $count ->
        [one] input was
       *[other] inputs were
    } skipped; { $first }
stress_silent = the reference prints nothing, so there was nothing to compare. Both files have to be programs that read their input and print the answer
stress_seed_ignored = the generator ignores its seed: it prints the same input for seeds 1 to { $seeds }. The seed is its one argument
stress_seed_unrepeatable = the generator ignores its seed: it prints different inputs for the same one, so a run cannot be repeated. The seed is its one argument
stress_crashed = The solution { $how }.
shrunk_not_validated = This input was not validated, since the problem has no input validator: check that the statement allows it.
