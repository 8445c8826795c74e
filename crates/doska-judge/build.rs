fn main() {
    doska_words::build::catalogue();
    println!("cargo::rerun-if-changed=languages");
    println!("cargo::rerun-if-changed=problems");
}
