# A package's limits. Each message follows the name of a file.

package_link_outside = this link leads outside the package; put a copy of its target here
package_not_a_file = this is not a plain file
package_too_deep = folders go deeper than the limit of { $limit }; does a link lead in a circle?
package_too_many_files = the package is over the limit of { $limit } files and folders
package_file_too_large = the file is over the limit of { $limit } MiB
package_too_large = with this file the package is over the limit of { $limit } MiB

# Archives.

zip_not_one = this is neither a folder nor a zip that can be read; unpack other archives first
zip_damaged = cannot be unpacked: { $error }
zip_understated = the file is larger than the archive says
zip_encrypted = the archive has a password; unpack it first
zip_passed_over = this zip is not opened; unpack it, or add it by itself
zip_bad_name = the name `{ $name }` leads outside the archive, or cannot be a file's

# A folder of tests.

tests_none = there is no problem.yaml or problem.xml here, and there are no tests: NAME.in with NAME.out or NAME.ans, NN with NN.a, or inputN.txt with outputN.txt
tests_no_answer = this test has no answer: { $missing } is missing
tests_no_input = this answer has no test: { $missing } is missing
tests_passed_over = these tests are in no package, so they are left out; --each makes a problem of them
tests_example_unshown = example { $number } is not among the tests, so it is not shown; add it as a test
tests_no_statement = This problem came with tests and no statement.
tests_checker_unused = this checker is not used: doska takes one in C++, with testlib.h in the folder. Answers are compared word by word

# Polygon.

polygon_not_one = this is not the problem.xml of a Polygon package, which has a `testset` in `judging`
polygon_bad_xml = this is not valid XML: { $error }
polygon_bad_number = `{ $key }` should be a number, not `{ $found }`
polygon_bad_file_name = `{ $key }` should be a plain file name, not `{ $found }`
polygon_too_many_tests = there are more tests than the limit of { $limit }
polygon_multi_pass = multi-pass problems are not supported
polygon_grader = graders, which are built into each solution, are not supported
polygon_circle = the dependencies of group `{ $group }` lead in a circle
polygon_no_statement = there is no statement in LaTeX or PDF
polygon_no_language = doska cannot run programs in this language; download the full package, which has every test
polygon_python_2 = this is in Python 2, which doska does not run
polygon_python_2_tried = this is in Python 2, and is run by Python 3, where `/` and `random` differ
polygon_not_compiled = does not compile:
    { $complaint }
polygon_no_input = this test is missing, and no generator makes it
polygon_no_generator = this test is missing, and so is its generator `{ $name }`
polygon_no_main = this answer is missing, and no solution has the tag `main`
polygon_stand_in = the main solution does not compile here, so { $other } takes its place
polygon_not_written = `{ $command }` did not write the file `{ $file }`
polygon_not_made = { $how } while making { $making }
    { $said }
