//! The `perch` program.

fn main() -> std::process::ExitCode {
    perch::run()
}
