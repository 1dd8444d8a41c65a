//! The commands, and the page's own words, in each language.

use serde_json::{Value, json};
use strum::VariantArray;

use crate::chat::CommandSpec;
use crate::commands::Command;
use crate::model::Language;
use crate::words::{languages, say};

pub fn by_language() -> Value {
    let entry = |&language: &Language| {
        let name = say!(language, "language-name");
        let catalog =
            json!({ "name": name, "commands": commands(language), "words": words(language) });
        (language.code().to_owned(), catalog)
    };
    languages().iter().map(entry).collect()
}

fn commands(language: Language) -> Value {
    let mut commands = Vec::new();
    let mut add = |name: String, spec: &CommandSpec| {
        commands.push(
            json!({ "name": name, "description": spec.description, "options": spec.options }),
        );
    };
    for command in Command::VARIANTS {
        let name = command.name();
        let spec = command.spec(language);
        if spec.subcommands.is_empty() {
            add(name.to_owned(), &spec);
        }
        for (subcommand, spec) in &spec.subcommands {
            add(format!("{name} {subcommand}"), spec);
        }
    }
    commands.into()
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
        "analyse": say!(language, "demo-analyse"),
        "dismiss": say!(language, "demo-dismiss"),
        "no-options": say!(language, "demo-no-options", command = "{command}"),
        "bad-value": say!(language, "demo-bad-value", text = "{text}", option = "{option}"),
        "refused": say!(language, "demo-refused"),
        "stopped": say!(language, "demo-stopped"),
    })
}
