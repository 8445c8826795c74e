//! The judge, on a toy problem: the sum of a square of numbers.

mod compiled;
#[cfg(target_os = "linux")]
mod isolation;
mod java;
#[cfg(target_os = "linux")]
mod launcher;
mod limits;
mod puzzles;
mod python;
mod store;
mod submit;
mod toy;

#[allow(non_upper_case_globals)]
mod languages {
    use doska_judge::Language;

    pub const Python: Language = Language::PYTHON;
    pub const Cpp: Language = Language::named("cpp");
    pub const Java: Language = Language::named("java");
    pub const C: Language = Language::named("c");
    pub const Rust: Language = Language::named("rust");
}
