use fluent_templates::fluent_bundle::FluentValue;

use crate::game::Language;

/// A message in a language: `say!(language, "key", name = value, variable)`.
macro_rules! say {
    ($language:expr, $key:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::words::format($language, $key, [$(
            (stringify!($name), $crate::words::say!(@value $name $($value)?).into())
        ),*])
    };
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
}
pub(crate) use say;

fluent_templates::static_loader! {
    static LOCALES = {
        locales: "./assets/locales",
        fallback_language: "en",
        // Isolation marks would break the mentions and timestamps that they surround.
        customise: |bundle| bundle.set_use_isolating(false),
    };
}

pub fn format<const N: usize>(
    language: Language,
    key: &'static str,
    arguments: [(&'static str, FluentValue<'_>); N],
) -> String {
    let locale = language.code().parse().unwrap_or_default();
    let text = LOCALES.lookup_single_language(&locale, key, Some(&arguments.into()));
    debug_assert!(text.is_ok(), "{key}: {text:?}");
    text.unwrap_or_else(|_| key.to_owned())
}

#[cfg(test)]
mod tests {
    use std::collections::{BTreeMap, BTreeSet};
    use std::path::{Path, PathBuf};

    use fluent_templates::fluent_bundle::FluentResource;
    use strum::VariantArray;

    use super::*;

    type Messages = BTreeMap<String, BTreeSet<String>>;

    fn in_project(path: &str) -> PathBuf {
        Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
    }

    fn identifier(text: &str) -> String {
        text.chars()
            .take_while(|c| c.is_ascii_alphanumeric() || "_-".contains(*c))
            .collect()
    }

    /// Each key of a language, with the variables that it uses.
    fn translated(language: Language) -> Messages {
        let files = in_project("assets/locales")
            .join(language.code())
            .read_dir();
        let read = |file: std::fs::DirEntry| std::fs::read_to_string(file.path()).unwrap();
        let source = String::from_iter(files.unwrap().flatten().map(read));
        assert!(
            FluentResource::try_new(source.clone()).is_ok(),
            "{language:?}"
        );
        let (mut messages, mut key) = (Messages::new(), String::new());
        for line in source.lines().filter(|line| !line.starts_with('#')) {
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
        uses(&in_project("src"), &mut used);
        for language in Language::VARIANTS.iter().copied() {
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
