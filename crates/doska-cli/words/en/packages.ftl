# `doska add`, `doska remove` and `doska export`.

package_contents = { $samples } { $samples ->
        [one] sample
       *[other] samples
    } and { $secret } secret { $secret ->
        [one] test
       *[other] tests
    }
add_added = Added { $id } ({ $title }): { $contents }. Read it with `doska show { $id }`.
add_updated = Updated { $id } ({ $title }): { $contents }. Read it with `doska show { $id }`.
add_limits = Time: { $seconds } s ({ $time }). Memory: { $megabytes } MB ({ $memory }).
add_points = Points: up to { $most }.
add_summary = Added { $added } of { $total } problems.
add_one_name = there are { $total } problems here, and --name can name only one
remove_done = Removed { $id }. Its submissions stay in the history.
export_done = Wrote { $id } to { $folder }: { $contents }.

score_total = Points: { $earned }{ $most ->
        [unknown] {""}
       *[other] {" "}of { $most }
    }
