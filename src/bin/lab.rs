fn main() {
    ruinseed::unstable::start_lab();
}
