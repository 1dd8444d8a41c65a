//! Finds the commands and the kinds of button that have no row.

use syn::Item;

use crate::timer::Timer;

const CONTROLS: &str = include_str!("../../src/chat/control.rs");

pub fn untimed(timer: &Timer) -> Vec<String> {
    let mut wanted = control_kinds();
    for command in &timer.club.discord.world().commands {
        let name = command["name"].as_str().unwrap();
        let options = command["options"].as_array().into_iter().flatten();
        let subcommands: Vec<_> = options.filter(|option| option["type"] == 1).collect();
        if subcommands.is_empty() {
            wanted.push(name.to_owned());
        }
        for subcommand in subcommands {
            wanted.push(format!("{name} {}", subcommand["name"].as_str().unwrap()));
        }
    }
    wanted.retain(|name| !timer.used.contains(name));
    wanted
}

/// Each variant of `Control` as [`crate::timer::kind`] gives it.
fn control_kinds() -> Vec<String> {
    let file = syn::parse_file(CONTROLS).unwrap();
    let control = file.items.into_iter().find_map(|item| match item {
        Item::Enum(item) if item.ident == "Control" => Some(item),
        _ => None,
    });
    let variants = control.unwrap().variants.into_iter();
    variants.map(|variant| variant.ident.to_string()).collect()
}
