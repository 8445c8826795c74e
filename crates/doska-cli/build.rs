fn main() {
    doska_words::build::catalogue();
}
