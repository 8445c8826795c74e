//! What differs between versions of Python. CI runs this with each of them.

use doska::Lang;

use super::{Built, signature};
use crate::Language;

fn function(code: &str) -> Result<Built, String> {
    Built::try_new(Language::PYTHON, code, Some(&signature("f", "int n", "int")))
}

fn hint(error: &str) -> String {
    Language::PYTHON.hint(error).unwrap_or_else(|| panic!("{error}")).get(Lang::En).to_owned()
}

#[test]
fn recursion_goes_deep_through_functions_in_c() {
    for (depth, code) in [
        (100_000, "def f(n): return n and f(n - 1) + 1"),
        (90_000, "@cache\ndef f(n): return n and f(n - 1) + 1"),
        (90_000, "def f(n): return n if n == 0 or not any(f(m) < 0 for m in [n - 1]) else 0"),
        (50_000, "@cache\ndef f(n): return n and min(f(m) for m in [n - 1]) + 1"),
        (
            10_000,
            "import threading\ndef g(n): return n and sum(map(g, [n - 1])) + 1
def f(n):
    out = []
    thread = threading.Thread(target=lambda: out.append(g(n)))
    thread.start(), thread.join()
    return out[0]",
        ),
    ] {
        assert_eq!(function(code).unwrap().answer(&format!("[{depth}]")), depth.to_string());
    }
}

#[test]
fn endless_recursion_names_its_line() {
    for call in ["f(n)", "min(f(m) for m in [n])"] {
        let error = function(&format!("def f(n):\n    return {call}")).unwrap().explained("[1]");
        assert!(error.starts_with("solution.py:2: RecursionError"), "{call}: {error}");
        assert!(hint(&error).contains("deeper than this Python can go"));
    }
}

#[test]
fn dates_and_fractions_need_no_import() {
    let code =
        "def f(n): return (datetime.date(2024, 2, 28) + timedelta(n)).day + int(Fraction(4, 2))";
    assert_eq!(function(code).unwrap().answer("[1]"), "31");
}

#[test]
fn python_2_is_named() {
    assert!(function("def f(n):\n    print n").err().unwrap().contains("This is Python 2"));
    let error = function("def f(n): return sum(xrange(n))").unwrap().explained("[1]");
    assert!(hint(&error).contains("This is Python 2"));
}
