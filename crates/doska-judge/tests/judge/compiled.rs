//! C++, C and Rust.

use crate::languages::{C, CPP, RUST};
use doska_judge::Style::{Function, Program};
use doska_judge::Verdict;

use crate::toy::{assert_accepted, error_of, run, submit};

#[test]
fn a_cpp_class_needs_no_includes_and_may_keep_state() {
    let code = "
        int sum;
        class Solution {
            int total(int depth, int) { volatile char frame[999] = {}; return depth ? total(depth - 1, 0) + frame[1] : 0; }
        public:
            int total(vector<vector<int>>& board) {
                cout << \"debug\";
                for (auto& row : board) sum = accumulate(row.begin(), row.end(), sum);
                return sum + total(10000, 0);
            }
        };
        #ifdef LOCAL
        int main() { int n; cin >> n; }
        #endif";
    assert_accepted(CPP, Function, code);
}

#[test]
fn a_cpp_function_may_keep_its_own_main_and_macros() {
    let code = "
        #include <vector>
        #define int long long
        int solve(const std::vector<std::vector<int>> board, int sum = 0) {
            for (auto& row : board) for (int cell : row) sum += cell;
            return sum;
        }
        signed main() { return solve({{1}}); }";
    assert_accepted(CPP, Function, code);
}

#[test]
fn a_cpp_program_may_have_a_solve_and_names_from_std() {
    let code = "
        #include <cstdio>
        int size, count, next;
        void solve() { for (scanf(\"%d\", &size); scanf(\"%d\", &next) == 1;) count += next; }
        int main() { solve(); printf(\"%d\", count); }";
    assert_accepted(CPP, Program, code);
}

#[test]
fn a_cpp_error_names_the_learners_line() {
    let report = run(
        CPP,
        "class Solution {\npublic:\n  int total(vector<vector<int>>& b) { return x; }\n};",
    );
    let words = error_of(&report, Verdict::CompileError);
    assert!(words.contains("solution.cpp:3") && !words.contains("function.cpp"), "{words}");
    assert!(error_of(&run(CPP, "int f();"), Verdict::CompileError).contains("total(board)"));
}

#[test]
fn a_c_program_recurses_deeply() {
    let code = "
        #include <math.h>
        #include <stdio.h>
        int walk(int n) { volatile char frame[4000] = {0}; return n ? walk(n - 1) + frame[n % 99] : 0; }
        int main(void) {
            int n, cell, sum = walk(10000);
            for (scanf(\"%d\", &n); scanf(\"%d\", &cell) == 1;) sum += cell * pow(n, 0);
            printf(\"%d\\n\", sum);
        }";
    assert_accepted(C, Program, code);
}

#[test]
fn a_crash_is_a_runtime_error_with_its_cause() {
    for (body, cause) in [
        ("*(volatile int *)0 = 1;", "Segmentation"),
        ("abort();", "Aborted"),
        ("return 3;", "code 3"),
    ] {
        let report = run(C, &format!("#include <stdlib.h>\nint main(void) {{ {body} }}"));
        assert_eq!(report.verdict, Verdict::RuntimeError);
        assert!(
            report.cases[0].note.as_ref().unwrap().get(doska::Lang::En).contains(cause),
            "{report:#?}"
        );
    }
}

#[test]
fn a_rust_program_recurses_deeply_and_panics_at_its_own_line() {
    let code = "
        fn walk(n: u32) -> i64 { let frame = std::hint::black_box([0; 99]); if n == 0 { 0 } else { walk(n - 1) + frame[1] } }
        fn main() {
            let text = std::io::read_to_string(std::io::stdin()).unwrap();
            let sum: i64 = text.split_whitespace().skip(1).map(|word| word.parse::<i64>().unwrap()).sum();
            assert!(!text.starts_with('3'));
            println!(\"{}\", sum + walk(10_000) + std::thread::spawn(|| walk(10_000)).join().unwrap());
        }";
    let report = run(RUST, code);
    assert!(error_of(&report, Verdict::RuntimeError).contains("solution.rs:6"));
    assert_eq!(report.passed, 2);
}

#[test]
fn a_wrong_cpp_answer_is_run_again_with_checks() {
    let code = "int solve(vector<vector<int>>& board) {\n return board[0][board.size()] & 0;\n}";
    for report in [run(CPP, code), submit(CPP, code)] {
        let error = error_of(&report, Verdict::WrongAnswer);
        assert_eq!(error, "solution.cpp:2: an index is out of range");
    }
}

#[test]
fn cpp_has_the_whole_library_and_not_only_its_common_part() {
    let rare = "mt19937 random(1); valarray<int> cells(1); optional<int> sum = 0;";
    let function = format!(
        "int total(vector<vector<int>>& board) {{
            {rare}
            for (auto& row : board) for (int cell : row) *sum += cell;
            return *sum;
        }}"
    );
    assert_accepted(CPP, Function, &function);
    let program = format!(
        "#include <bits/stdc++.h>
        using namespace std;
        int main() {{ {rare} int n; for (cin >> n; cin >> n;) *sum += n; cout << setw(1) << *sum; }}"
    );
    assert_accepted(CPP, Program, &program);

    let clash = "#include <bits/stdc++.h>\nint read;\nint main() { std::cin >> read; }";
    let in_whole = run(CPP, &format!("{clash} std::mt19937 random;")).verdict;
    assert_eq!(run(CPP, clash).verdict, in_whole);
}
