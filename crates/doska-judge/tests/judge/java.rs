//! Java.

use crate::languages::JAVA;
use doska_judge::Style::{Function, Program};
use doska_judge::Verdict;

use crate::toy::{assert_accepted, error_of, run};

#[test]
fn a_class_needs_no_imports_and_may_keep_state_and_a_main() {
    let code = "package practice.sum;
        import javafx.util.Pair;
        class Solution {
            static int sum;
            int walk(int depth) { return depth == 0 ? 0 : walk(depth - 1); }
            public int total(int[][] board) {
                System.out.println(\"отладка\");
                Queue<Pair<Integer, int[]>> rows = new ArrayDeque<>();
                for (int[] row : board) rows.add(new Pair<>(0, row));
                while (!rows.isEmpty()) sum += Arrays.stream(rows.poll().getValue()).sum();
                return sum + walk(10000);
            }
            public static void main(String[] args) { System.out.println(new Solution().total(new int[][] {{2}})); }
        }";
    assert_accepted(JAVA, Function, code);
}

#[test]
fn a_program_may_have_any_name_a_thread_and_an_exit() {
    let code = "import java.util.Scanner;
        public class Homework {
            static long sum;
            public static void main(String[] args) {
                new Thread(null, () -> {
                    Scanner in = new Scanner(System.in);
                    for (in.next(); in.hasNextLong(); ) sum += in.nextLong();
                    System.out.println(sum);
                    System.exit(0);
                }, \"big\", 1 << 28).start();
            }
        }";
    assert_accepted(JAVA, Program, code);
}

#[test]
fn an_exception_has_the_learners_lines_and_none_of_ours() {
    let code = "class Solution {\n public int total(List<List<Integer>> board) {\n
        if (board.size() == 2) return new int[1 << 27].length;
        return board.get(0).get(9);\n }\n}";
    let report = run(JAVA, code);
    let trace = error_of(&report, Verdict::RuntimeError);
    assert!(trace.ends_with("at Solution.total(Solution.java:5)"), "{trace}");
    assert_eq!(report.cases[1].verdict, Verdict::MemoryLimit);
}

#[test]
fn a_compile_error_shows_the_learners_own_text() {
    let words = error_of(
        &run(JAVA, "class Solution { int total(int[][] b) { return x; } }"),
        Verdict::CompileError,
    );
    assert!(words.contains("Solution.java:1") && !words.contains("import"), "{words}");
}

#[test]
fn a_main_needs_no_class_from_java_25_on() {
    let report = run(JAVA, "void main() {\n IO.println(IO.readln().equals(\"1\") ? 2 : 0);\n}");
    let version = JAVA.version().unwrap();
    if version.split('.').next().unwrap().parse::<u32>().unwrap() >= 25 {
        assert_eq!(report.cases[0].verdict, Verdict::Accepted, "{report:#?}");
    } else {
        assert_eq!(report.verdict, Verdict::CompileError);
    }
}
