//! The `glassbox` binary.

fn main() -> std::process::ExitCode {
    glassbox::cli::main()
}
