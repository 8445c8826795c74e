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

mod languages {
    use doska_judge::Language;

    pub const PYTHON: Language = Language::PYTHON;
    pub const CPP: Language = Language::named("cpp");
    pub const JAVA: Language = Language::named("java");
    pub const C: Language = Language::named("c");
    pub const RUST: Language = Language::named("rust");
}
