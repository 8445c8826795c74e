# `doska show`.

show_no_editorial = `{ $id }` has no editorial
show_example = Example { $number }
show_input = Input
show_answer = Answer
show_limits = Each test gets { $seconds } s of processor time and { $megabytes } MB.
show_picture = Picture: { $file }
show_document = PDF: { $file }
