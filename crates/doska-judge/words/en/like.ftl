# The shape that samples are taken to have.

like_times = { $count } times:
like_one_of = { $name } is one of: { $words }
like_letters = { $name } has { $length } characters out of: { $letters }
like_distinct = no value of { $name } comes twice
like_once = { $letter } comes exactly once in { $name }
like_balanced = the brackets of { $name } match
like_no_leading_zero = { $name } does not start with 0
like_simple = no edge comes twice
like_connected = the graph is connected
