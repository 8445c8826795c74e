//! The `console` blocks of a Markdown page.
//!
//! A line that starts with `$ ` is a command, continued by lines that start with `> `.
//! What follows is its output.

pub struct Example {
    pub command: String,
    pub output: Vec<String>,
}

pub fn examples(page: &str) -> Vec<Example> {
    let mut examples: Vec<Example> = Vec::new();
    for block in page.split("```console\n").skip(1) {
        for line in block.lines().take_while(|line| *line != "```") {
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
