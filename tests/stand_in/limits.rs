//! The limits in Discord's docs, which its OpenAPI description mostly leaves out.

use std::collections::HashSet;

use serde_json::Value;

use super::world::File;

type Checked = Result<(), String>;

const LOCALES: &str = "id da de en-GB en-US es-ES es-419 fr hr it lt hu nl no pl pt-BR ro fi sv-SE vi \
                       tr cs el bg ru uk hi th zh-CN ja zh-TW ko";

fn text(what: &str, value: &Value, shortest: usize, longest: usize) -> Checked {
    let length = value.as_str().unwrap_or_default().encode_utf16().count();
    require(
        (shortest..=longest).contains(&length),
        format!("{what} has {length} characters: {value}"),
    )
}

fn list<'a>(
    what: &str,
    value: &'a Value,
    shortest: usize,
    longest: usize,
) -> Result<&'a [Value], String> {
    let items = value.as_array().map_or(&[][..], Vec::as_slice);
    require(
        (shortest..=longest).contains(&items.len()),
        format!("{} {what}", items.len()),
    )?;
    Ok(items)
}

fn require(holds: bool, otherwise: impl Into<String>) -> Checked {
    if holds { Ok(()) } else { Err(otherwise.into()) }
}

pub fn message(body: &Value, file: Option<&File>) -> Checked {
    text(
        "content",
        &body["content"],
        usize::from(file.is_none()),
        2000,
    )?;
    let parsed = &body["allowed_mentions"]["parse"];
    require(
        parsed.as_array().is_some_and(Vec::is_empty),
        "mentions are left to Discord to parse",
    )?;
    list(
        "users to notify",
        &body["allowed_mentions"]["users"],
        0,
        100,
    )?;
    let attachments = list(
        "attachments",
        &body["attachments"],
        file.iter().len(),
        file.iter().len(),
    )?;
    if let (Some(file), [attachment]) = (file, attachments) {
        require(
            attachment["id"] == "0" && attachment["filename"] == file.name,
            "the attachment is not files[0]",
        )?;
        text("alt text", &attachment["description"], 0, 1024)?;
        require(file.bytes.len() <= 10 << 20, "a file is over 10 MiB")?;
        let magic: &[u8] = match file.name.rsplit('.').next() {
            Some("png") => b"\x89PNG",
            Some("gif") => b"GIF89a",
            _ => b"",
        };
        require(
            file.bytes.starts_with(magic),
            format!("{} is not what its name says", file.name),
        )?;
    }
    let mut ids = HashSet::new();
    for row in list("rows", &body["components"], 0, 5)? {
        let controls = list("controls in a row", &row["components"], 1, 5)?;
        for control in controls {
            if control["style"] == 5 {
                require(
                    control["custom_id"].is_null(),
                    "a link button has a custom_id",
                )?;
                text("a link", &control["url"], 1, 512)?;
                text("a button's label", &control["label"], 1, 80)?;
                continue;
            }
            text("custom_id", &control["custom_id"], 1, 100)?;
            require(
                ids.insert(control["custom_id"].as_str()),
                "a custom_id is there twice",
            )?;
            match control["type"].as_u64() {
                Some(2) => text("a button's label", &control["label"], 1, 80)?,
                _ => menu(control, controls.len())?,
            }
        }
    }
    Ok(())
}

fn menu(menu: &Value, in_row: usize) -> Checked {
    require(in_row == 1, "a menu shares its row")?;
    text("a placeholder", &menu["placeholder"], 0, 150)?;
    for picked in list("default values", &menu["default_values"], 0, 25)? {
        text("a picked id", &picked["id"], 1, 20)?;
    }
    for kind in list("channel types", &menu["channel_types"], 0, 25)? {
        require(
            kind.as_u64() <= Some(15),
            format!("the channel type {kind}"),
        )?;
    }
    if menu["type"] == 3 {
        for option in list("options", &menu["options"], 1, 25)? {
            text("an option's label", &option["label"], 1, 100)?;
            text("an option's value", &option["value"], 1, 100)?;
        }
    }
    Ok(())
}

pub fn modal(modal: &Value) -> Checked {
    text("a modal's title", &modal["title"], 1, 45)?;
    text("custom_id", &modal["custom_id"], 1, 100)?;
    for row in list("rows", &modal["components"], 1, 5)? {
        let input = &row["components"][0];
        text("an input's label", &input["label"], 1, 45)?;
        text("an input's placeholder", &input["placeholder"], 0, 100)?;
        require(
            input["max_length"].as_u64() <= Some(4000),
            "an input is too long",
        )?;
    }
    Ok(())
}

/// All are of one type. Whoever has asked checks that it is their option's.
pub fn suggestions(choices: &Value) -> Checked {
    let kind = if choices[0]["value"].is_number() {
        4
    } else {
        3
    };
    option_choices(&serde_json::json!({ "type": kind, "choices": choices }))
}

/// Of a string option.
fn choices(choices: &Value) -> Checked {
    for choice in list("choices", choices, 0, 25)? {
        localized(choice, "name")?;
        text("a choice's value", &choice["value"], 1, 100)?;
    }
    Ok(())
}

/// A choice's value is of its option's type.
fn option_choices(option: &Value) -> Checked {
    if option["type"] != 4 {
        return choices(&option["choices"]);
    }
    for choice in list("choices", &option["choices"], 0, 25)? {
        localized(choice, "name")?;
        require(choice["value"].is_i64(), "a choice's value is no integer")?;
    }
    Ok(())
}

pub fn thread(thread: &Value) -> Checked {
    text("a thread's name", &thread["name"], 1, 100)?;
    require(
        thread["type"] == 11,
        "a thread is private unless its type says otherwise",
    )
}

pub fn commands(commands: &Value) -> Checked {
    for command in list("commands", commands, 0, 100)? {
        let permissions = &command["default_member_permissions"];
        require(!permissions.is_string(), "a command's permissions are text")?;
        if command["type"] == 3 {
            message_command(command)?
        } else {
            require(size_of(command) <= 8000, "a command is too long in all")?;
            with_options(command)?
        }
    }
    Ok(())
}

/// Of its names, descriptions and values, each in its longest language.
fn size_of(item: &Value) -> usize {
    let longest = |field: &str| {
        let translations = item[format!("{field}_localizations")].as_object();
        let all = translations
            .into_iter()
            .flat_map(|it| it.values())
            .chain([&item[field]]);
        all.filter_map(Value::as_str)
            .map(|it| it.chars().count())
            .max()
            .unwrap_or(0)
    };
    let parts = ["options", "choices"].map(|field| item[field].as_array());
    let own: usize = ["name", "description", "value"].map(longest).iter().sum();
    own + parts
        .into_iter()
        .flatten()
        .flatten()
        .map(size_of)
        .sum::<usize>()
}

/// Its name may have capitals and spaces.
fn message_command(command: &Value) -> Checked {
    localized(command, "name")?;
    text("a name", &command["name"], 1, 32)?;
    list("a message command's options", &command["options"], 0, 0)?;
    require(
        command["description"].is_null(),
        "a message command has a description",
    )
}

/// A command, or an option, which may be a subcommand.
fn with_options(item: &Value) -> Checked {
    named(item)?;
    option_choices(item)?;
    let options = list("options", &item["options"], 0, 25)?;
    require(
        options.is_sorted_by_key(|it| it["required"] != true),
        "required options come first",
    )?;
    let subcommands = options.iter().filter(|it| it["type"] == 1).count();
    require(
        [0, options.len()].contains(&subcommands),
        "subcommands are mixed with other options",
    )?;
    options.iter().try_for_each(with_options)
}

fn named(item: &Value) -> Checked {
    text("a name", &item["name"], 1, 32)?;
    let is_plain = |c: char| c.is_ascii_lowercase() || c.is_ascii_digit() || c == '-';
    require(
        item["name"].as_str().unwrap().chars().all(is_plain),
        format!("the name {}", item["name"]),
    )?;
    localized(item, "description")
}

fn localized(item: &Value, field: &str) -> Checked {
    text(field, &item[field], 1, 100)?;
    for (locale, translation) in item[format!("{field}_localizations")]
        .as_object()
        .into_iter()
        .flatten()
    {
        require(
            LOCALES.split(' ').any(|it| it == locale),
            format!("there is no locale {locale}"),
        )?;
        text(field, translation, 1, 100)?;
    }
    Ok(())
}
