//! Any text is refused, or gives a record that prints as text that reads back the same.

#![no_main]

#[allow(unused, reason = "the reader is a small part of it")]
#[path = "../../src/engine/mod.rs"]
mod engine;

use engine::Record;

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Ok(record) = Record::parse_any(text) {
        assert_eq!(Record::parse_any(&record.to_string()), Ok(record));
    }
});
