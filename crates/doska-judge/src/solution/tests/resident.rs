//! Compilers that stay running.

use super::{Built, LIMITS, NEVER, is_here};
use crate::solution::build::{Build, Order};
use crate::{Language, Source, with_resident_compilers};

fn is_built_by_resident(language: Language, code: &str) -> bool {
    let source = Source::new(language, code).unwrap();
    let order =
        Order { source, others: vec![], signature: None, limits: LIMITS, is_checked: false };
    let build = Build::new(order, &NEVER).unwrap();
    build.by_resident(&build.attempts()[0]).unwrap()
}

#[test]
fn a_resident_compiler_builds_as_a_new_one_does_and_remembers_no_source() {
    let java = "class Main { public static void main(String[] a) { System.out.print(Own.n); } }";
    for (id, main, own) in [
        ("java", java, "class Own { static int n = N; }"),
        ("kotlin", "fun main() { print(Own.n) }", "object Own { val n = N }"),
    ] {
        let language = Language::all().into_iter().find(|it| it.id() == id).unwrap();
        if !is_here(language) {
            continue;
        }
        // A source that the cache has seen is not built at all.
        let now = std::time::SystemTime::now();
        let whole = |number| format!("{main} // {now:?}\n{}", own.replace('N', number));
        assert!(!is_built_by_resident(language, &whole("1")));
        with_resident_compilers(|| {
            assert!(is_built_by_resident(language, &whole("1")), "{id}");
            assert!(!is_built_by_resident(language, main), "{id}");
            assert_eq!(Built::new(language, &whole("2"), None).answer(""), "2");
            let words = Built::try_new(language, main, None).err().unwrap();
            assert!(words.contains(":1:") && words.contains("Own"), "{words}");
        });
    }
}
