//! A zip, or a folder in any format that `add` takes. What is read must be fit to show.

#![no_main]

use std::fs;
use std::path::Path;

use doska::Lang;
use doska_judge::package::{self, markup};
use doska_judge::scratch_folder;

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let scratch = scratch_folder().unwrap();
    let path = scratch.path().join("package");
    if data.starts_with(b"PK") {
        fs::write(&path, data).unwrap();
    } else {
        write_folder(&path, &String::from_utf8_lossy(data));
    }
    match package::at_path(&path) {
        Ok(problem) => {
            markup::plain(&problem.statement(Lang::Ru), |file, _| file.to_owned());
            assert!(problem.examples(Lang::En).len() <= problem.sample_count());
            assert!(problem.sample_count() <= problem.test_count());
            problem.max_score();
        }
        Err(error) => assert!(error.is_bad_input(), "{error}"),
    }
    assert!(fs::read_dir(scratch.path()).unwrap().count() <= 1);
});

/// Each file is a line `=== NAME`, and then its text.
fn write_folder(folder: &Path, files: &str) {
    let is_plain = |it: char| it.is_ascii_alphanumeric() || "/._-".contains(it);
    for (name, text) in files.split("=== ").filter_map(|it| it.split_once('\n')) {
        if name.chars().all(is_plain) && !name.starts_with('/') && !name.contains("..") {
            let file = folder.join(name);
            let _ = fs::create_dir_all(file.parent().unwrap()).and_then(|()| fs::write(file, text));
        }
    }
}
