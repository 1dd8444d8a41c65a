//! The messages of each language.

use std::sync::LazyLock;

use fluent_templates::Loader;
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

/// One for each folder of `assets/locales`, English first.
pub fn languages() -> &'static [Language] {
    static LANGUAGES: LazyLock<Vec<Language>> = LazyLock::new(|| {
        let folders = LOCALES.locales().map(ToString::to_string);
        let mut languages = Vec::from_iter(folders.filter_map(|it| it.parse().ok()));
        languages.sort_by_key(|&it| (it != Language::ENGLISH, it));
        languages
    });
    &LANGUAGES
}

/// The language for a locale such as `pt-BR` or `es-419`, or English if we lack it.
pub fn language_of(locale: &str) -> Language {
    let find = |code| languages().iter().copied().find(|it| it.code() == code);
    let without_region = || find(locale.split('-').next()?);
    (find(locale).or_else(without_region)).unwrap_or(Language::ENGLISH)
}

/// In English, if the language lacks the message.
pub fn format<const N: usize>(
    language: Language,
    key: &'static str,
    arguments: [(&'static str, FluentValue<'_>); N],
) -> String {
    let arguments = arguments.into();
    let lookup = |language: Language| {
        let locale = language.code().parse().unwrap_or_default();
        LOCALES.lookup_single_language(&locale, key, Some(&arguments))
    };
    let text = lookup(language).or_else(|_| lookup(Language::ENGLISH));
    debug_assert!(text.is_ok(), "{key}: {text:?}");
    text.unwrap_or_else(|_| key.to_owned())
}

/// Words for a picture, and then their English if the system might have no font for them.
pub fn or_english(language: Language, words: impl Fn(Language) -> String) -> Vec<String> {
    let own = words(language);
    let english = (!own.is_ascii()).then(|| words(Language::ENGLISH));
    [own].into_iter().chain(english).collect()
}
