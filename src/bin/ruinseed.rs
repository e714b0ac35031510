fn main() -> std::process::ExitCode {
    ruinseed::unstable::cli_main()
}
