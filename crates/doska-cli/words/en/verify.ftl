# `doska verify`.

verify_sound = No faults in { $tests } { $tests ->
        [one] test
       *[other] tests
    } and { $solutions } { $solutions ->
        [one] solution
       *[other] solutions
    }.
verify_faults = The problem has { $faults } { $faults ->
        [one] fault
       *[other] faults
    }.
waiting_preparing = Making the problem's tests, once: { $done } of { $total }
