//! Has cargo notice a new file in the folders that are compiled in, and sets the allocator's options.

use std::path::PathBuf;
use std::{env, fs};

/// Threads keep only small blocks to themselves, and what stays unused goes back to the system soon.
const JEMALLOC_OPTIONS: &str = "narenas:1,tcache_max:256,dirty_decay_ms:100,background_thread:true";

fn main() {
    println!("cargo::rerun-if-changed=assets/locales");
    println!("cargo::rerun-if-changed=assets/web");
    if env::var("CARGO_CFG_TARGET_OS").is_ok_and(|system| system == "linux") {
        // jemalloc reads this symbol, which unlike a variable needs nothing of whoever installs.
        let source =
            PathBuf::from(env::var_os("OUT_DIR").expect("cargo sets it")).join("options.c");
        let definition = format!("const char *_rjem_malloc_conf = {JEMALLOC_OPTIONS:?};");
        fs::write(&source, definition).expect("the build's folder takes a file");
        for object in cc::Build::new()
            .file(source)
            .cargo_metadata(false)
            .compile_intermediates()
        {
            println!("cargo::rustc-link-arg-bins={}", object.display());
        }
    }
}
