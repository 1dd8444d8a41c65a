//! The commands, and the page's own words, in each language.

use serde_json::{Value, json};
use strum::VariantArray;

use crate::commands::Command;
use crate::game::Language;
use crate::words::say;

pub fn by_language() -> Value {
    let entry = |&language: &Language| {
        let catalog = json!({ "commands": commands(language), "words": words(language) });
        (language.code(), catalog)
    };
    Language::VARIANTS.iter().map(entry).collect()
}

fn commands(language: Language) -> Value {
    let describe = |command: &Command| {
        let mut spec = json!(command.spec(language));
        spec["name"] = command.name().into();
        spec
    };
    Command::VARIANTS.iter().map(describe).collect()
}

/// The page fills in what is left in braces.
fn words(language: Language) -> Value {
    json!({
        "you-are": say!(language, "demo-you-are"),
        "member": say!(language, "demo-member"),
        "language": say!(language, "demo-language"),
        "channel": say!(language, "demo-channel"),
        "threads": say!(language, "demo-threads"),
        "welcome": say!(language, "demo-welcome"),
        "command": say!(language, "demo-command"),
        "type-slash": say!(language, "demo-type-slash"),
        "not-installed": say!(language, "demo-not-installed"),
        "send": say!(language, "demo-send"),
        "cancel": say!(language, "demo-cancel"),
        "yes": say!(language, "demo-yes"),
        "no": say!(language, "demo-no"),
        "used": say!(language, "demo-used", member = "{member}", command = "{command}"),
        "private": say!(language, "demo-private"),
        "dismiss": say!(language, "demo-dismiss"),
        "no-options": say!(language, "demo-no-options", command = "{command}"),
        "bad-value": say!(language, "demo-bad-value", text = "{text}", option = "{option}"),
        "refused": say!(language, "demo-refused"),
        "stopped": say!(language, "demo-stopped"),
    })
}
