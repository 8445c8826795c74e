//! The languages that solutions are written in.

use std::path::Path;

use serde::{Deserialize, Serialize};

/// A programming language.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Language {
    Python,
    Cpp,
    Java,
    C,
    Rust,
}

impl Language {
    /// In the order in which they are offered.
    pub const ALL: [Self; 5] = [Self::Python, Self::Cpp, Self::Java, Self::C, Self::Rust];

    /// The name in JSON and in the store.
    pub fn id(self) -> &'static str {
        match self {
            Self::Python => "python",
            Self::Cpp => "cpp",
            Self::Java => "java",
            Self::C => "c",
            Self::Rust => "rust",
        }
    }

    /// The name for a person.
    pub fn name(self) -> &'static str {
        match self {
            Self::Python => "Python",
            Self::Cpp => "C++",
            Self::Java => "Java",
            Self::C => "C",
            Self::Rust => "Rust",
        }
    }

    /// The usual extension of its files.
    pub fn extension(self) -> &'static str {
        self.extensions()[0]
    }

    fn extensions(self) -> &'static [&'static str] {
        match self {
            Self::Python => &["py", "py3"],
            Self::Cpp => &["cpp", "cc", "cxx", "c++"],
            Self::Java => &["java"],
            Self::C => &["c"],
            Self::Rust => &["rs"],
        }
    }

    pub fn from_id(id: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|language| language.id() == id)
    }

    /// The language that a file's extension stands for, in any case.
    pub fn of_file(path: &Path) -> Option<Self> {
        let extension = path.extension()?.to_str()?.to_ascii_lowercase();
        Self::ALL.into_iter().find(|language| language.extensions().contains(&extension.as_str()))
    }

    /// A program that does nothing yet, for a problem with no starter code of its own.
    pub fn empty_program(self) -> &'static str {
        match self {
            Self::Python => "import sys\n\nwords = sys.stdin.read().split()\n",
            Self::Cpp => "#include <iostream>\n\nint main() {\n}\n",
            Self::Java => {
                "public class Main {\n    public static void main(String[] args) {\n    }\n}\n"
            }
            Self::C => "#include <stdio.h>\n\nint main(void) {\n}\n",
            Self::Rust => "fn main() {\n}\n",
        }
    }

    /// Whether its toolchain is on the `PATH`.
    pub fn is_installed(self) -> bool {
        crate::toolchain::Toolchain::of(self).is_ok()
    }
}
