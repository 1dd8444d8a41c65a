//! Cargo would not otherwise notice a new language's folder.

fn main() {
    println!("cargo::rerun-if-changed=assets/locales");
}
