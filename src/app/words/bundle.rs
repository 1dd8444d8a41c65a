use std::sync::LazyLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};

use crate::game::Language;

/// A message in a language: `say!(language, "key", name = value, variable)`.
macro_rules! say {
    ($language:expr, $key:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::app::words::format($language, $key, [$(
            (stringify!($name), $crate::app::words::say!(@value $name $($value)?).into())
        ),*])
    };
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
}
pub(in crate::app) use say;

fn source(language: Language) -> &'static str {
    macro_rules! files {
        ($folder:literal) => {
            concat!(
                include_str!(concat!("../../../assets/locales/", $folder, "/club.ftl")),
                include_str!(concat!("../../../assets/locales/", $folder, "/coach.ftl")),
                include_str!(concat!(
                    "../../../assets/locales/",
                    $folder,
                    "/commands.ftl"
                )),
                include_str!(concat!("../../../assets/locales/", $folder, "/game.ftl")),
                include_str!(concat!("../../../assets/locales/", $folder, "/guide.ftl")),
                include_str!(concat!(
                    "../../../assets/locales/",
                    $folder,
                    "/refusals.ftl"
                )),
            )
        };
    }
    match language {
        Language::English => files!("en"),
        Language::Spanish => files!("es"),
    }
}

fn load(language: Language) -> FluentBundle<FluentResource> {
    // The tests below hold that the sources are whole.
    let resource = FluentResource::try_new(source(language).to_owned());
    let mut bundle =
        FluentBundle::new_concurrent(vec![language.code().parse().unwrap_or_default()]);
    // Isolation marks would break the mentions and timestamps that they surround.
    bundle.set_use_isolating(false);
    bundle.add_resource_overriding(resource.unwrap_or_else(|(partial, _)| partial));
    bundle
}

pub fn format<const N: usize>(
    language: Language,
    key: &'static str,
    arguments: [(&'static str, FluentValue<'_>); N],
) -> String {
    format_with(language, key, &arguments.into_iter().collect())
}

fn format_with(language: Language, key: &str, arguments: &FluentArgs<'_>) -> String {
    static BUNDLES: LazyLock<[FluentBundle<FluentResource>; Language::ALL.len()]> =
        LazyLock::new(|| Language::ALL.map(load));
    let bundle = &BUNDLES[language as usize];
    let mut errors = Vec::new();
    let pattern = bundle.get_message(key).and_then(|message| message.value());
    let text = pattern.map(|pattern| bundle.format_pattern(pattern, Some(arguments), &mut errors));
    debug_assert!(text.is_some() && errors.is_empty(), "{key}: {errors:?}");
    text.map_or_else(|| key.to_owned(), Into::into)
}

#[cfg(test)]
mod tests {
    use std::collections::{BTreeMap, BTreeSet};
    use std::path::Path;

    use super::*;

    type Messages = BTreeMap<String, BTreeSet<String>>;

    fn identifier(text: &str) -> String {
        text.chars()
            .take_while(|c| c.is_ascii_alphanumeric() || "_-".contains(*c))
            .collect()
    }

    /// Each key of a language, with the variables that it uses.
    fn translated(language: Language) -> Messages {
        assert!(
            FluentResource::try_new(source(language).to_owned()).is_ok(),
            "{language:?}"
        );
        let (mut messages, mut key) = (Messages::new(), String::new());
        for line in source(language)
            .lines()
            .filter(|line| !line.starts_with('#'))
        {
            if line.starts_with(|c: char| c.is_ascii_lowercase()) {
                key = identifier(line);
                assert!(!messages.contains_key(&key), "{key} is there twice");
            }
            if !line.is_empty() {
                let variables = line.split('$').skip(1).map(identifier);
                messages.entry(key.clone()).or_default().extend(variables);
            }
        }
        messages
    }

    /// Each use of `say!` under `folder`: its key, and the names of its arguments.
    fn uses(folder: &Path, found: &mut Vec<(String, BTreeSet<String>)>) {
        for entry in folder.read_dir().unwrap() {
            let path = entry.unwrap().path();
            if path.is_dir() {
                uses(&path, found);
            } else if !path.ends_with("words/bundle.rs") {
                for call in std::fs::read_to_string(path)
                    .unwrap()
                    .split("say!(")
                    .skip(1)
                {
                    let arguments = top_level_arguments(call);
                    let names = arguments[2..].iter().map(|argument| identifier(argument));
                    let names = names.filter(|name| !name.is_empty()).collect();
                    found.push((arguments[1].trim_matches('"').to_owned(), names));
                }
            }
        }
    }

    fn top_level_arguments(call: &str) -> Vec<&str> {
        let (mut arguments, mut start, mut depth) = (Vec::new(), 0, 0);
        for (at, c) in call.char_indices() {
            match c {
                '(' => depth += 1,
                ')' if depth > 0 => depth -= 1,
                ',' | ')' if depth == 0 => {
                    arguments.push(call[start..at].trim());
                    start = at + 1;
                    if c == ')' {
                        break;
                    }
                }
                _ => {}
            }
        }
        arguments
    }

    #[test]
    fn every_language_has_exactly_the_messages_and_variables_that_the_code_uses() {
        let mut used = Vec::new();
        uses(
            &Path::new(env!("CARGO_MANIFEST_DIR")).join("src/app"),
            &mut used,
        );
        for language in Language::ALL {
            let messages = translated(language);
            for (key, names) in &used {
                assert_eq!(messages.get(key), Some(names), "{key} in {language:?}");
            }
            for key in messages.keys() {
                assert!(used.iter().any(|(used, _)| used == key), "{key} is unused");
            }
        }
    }
}
