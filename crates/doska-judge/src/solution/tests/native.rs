//! C and C++: names that clash, and the line to blame.

use super::{Built, is_here, signature};
use crate::Language;

const C: Language = Language::named("c");
const CPP: Language = Language::named("cpp");

fn function(language: Language, code: &str) -> Result<Built, String> {
    Built::try_new(language, code, Some(&signature("f", "int mode, int[] nums", "int")))
}

#[test]
fn checks_name_the_line_and_the_cause() {
    if !is_here(CPP) {
        return;
    }
    let code = "struct Solution { int* none; int four[4]; int f(int mode, vector<int>& nums) {
        if (mode == 2) return *none;
        if (mode == 3) return nums[2];
        if (mode == 4) return nums.at(9);
        if (mode == 5) return four[mode - 1];
        if (mode == 6) return INT_MAX + nums[0];
        if (mode == 7) return 1 / four[0];
        if (mode == 8) return nums.data()[2];
        return 0;
    }};";
    let built = function(CPP, code).unwrap();
    let causes = ["null", "out of range", "out_of_range", "index", "overflow", "zero", "range"];
    for (line, cause) in (2..).zip(causes) {
        let error = built.explained(&format!("[{line}, [1, 2]]"));
        let first = error.lines().next().unwrap_or_default();
        assert!(first.starts_with(&format!("solution.cpp:{line}: ")), "{line}: {error}");
        assert!(first.contains(cause), "{error}");
    }
    assert_eq!(built.explained("[0, [1, 2]]"), "");
}

#[test]
fn a_missing_return_gets_the_compilers_warning() {
    if is_here(CPP) {
        let code = "int f(int mode, vector<int>& nums) {\n    if (mode) return 1;\n}";
        let warnings = function(CPP, code).unwrap().reading().clues.warnings.clone();
        assert!(warnings.starts_with("solution.cpp:3:") && CPP.hint(&warnings).is_some());
    }
}

#[test]
fn void_main_gets_a_hint() {
    if is_here(C) {
        let error = Built::new(C, "void main() {}", None).explained("");
        assert!(C.hint(&error).unwrap().get(doska::Lang::En).contains("int main"), "{error}");
    }
}

#[test]
fn headers_that_were_not_included_clash_with_nothing() {
    let class =
        "struct Solution { int f(int mode, std::vector<int>& nums) { return link[400] + y1; } };";
    for (language, code) in [
        (CPP, format!("#include <vector>\nint link[401], y1 = 7, R_OK;\n{class}")),
        (CPP, format!("int link[401], y1 = 7, count, next = count;\n{class}")),
        (C, "int index, y1 = 7; int f(int mode, int* nums, int size) { return y1; }".to_owned()),
    ] {
        if is_here(language) {
            assert_eq!(function(language, &code).unwrap().answer("[0, []]"), "7");
        }
    }
}

#[test]
fn a_function_with_other_parameters_is_sent_to_the_starter_code() {
    for language in [C, CPP].into_iter().filter(|&it| is_here(it)) {
        let words = function(language, "int f(int mode) { return 0; }").err().unwrap();
        assert!(words.contains("starter code") && !words.contains("function.c"), "{words}");
    }
}
