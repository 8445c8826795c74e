//! The `console` blocks of a Markdown page.
//!
//! A line that starts with `$ ` is a command, continued by lines that start with `> `.
//! What follows is its output. Any block with `file=PATH` after its language is written there.

pub struct Example {
    pub command: String,
    pub output: Vec<String>,
}

pub fn examples(page: &str) -> Vec<Example> {
    let mut examples: Vec<Example> = Vec::new();
    for block in page.split("\n```").skip(1).step_by(2) {
        let (kind, text) = block.split_once('\n').unwrap_or((block, ""));
        if let Some((_, file)) = kind.split_once(" file=") {
            let command = format!("mkdir -p $(dirname {file}); cat > {file} <<'END'\n{text}\nEND");
            examples.push(Example { command, output: Vec::new() });
        }
        for line in text.lines().filter(|_| kind == "console") {
            if let Some(command) = line.strip_prefix("$ ") {
                examples.push(Example { command: command.to_owned(), output: Vec::new() });
                continue;
            }
            let example = examples.last_mut().expect("a console block starts with a command");
            match line.strip_prefix("> ").filter(|_| example.output.is_empty()) {
                Some(more) => example.command += &format!("\n{more}"),
                None => example.output.push(line.to_owned()),
            }
        }
    }
    examples
}
