fn main() -> std::process::ExitCode {
    cardswap::main()
}
