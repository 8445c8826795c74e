fn main() -> std::process::ExitCode {
    doska_cli::run(std::env::args_os()).into()
}
