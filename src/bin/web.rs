fn main() {
    ruinseed::unstable::start();
}
