//! The messages of each language.

use std::collections::BTreeMap;
use std::sync::{Arc, LazyLock, Mutex};

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use include_dir::{Dir, File, include_dir};

use crate::locked;
use crate::model::Language;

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

type Bundle = FluentBundle<FluentResource>;

static LOCALES: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/assets/locales");
/// A parsed language takes a third of a megabyte, so only those in use are kept.
static LOADED: Mutex<BTreeMap<Language, Arc<Bundle>>> = Mutex::new(BTreeMap::new());

/// One for each folder of `assets/locales`, English first.
pub fn languages() -> &'static [Language] {
    static LANGUAGES: LazyLock<Vec<Language>> = LazyLock::new(|| {
        let codes = LOCALES.dirs().filter_map(|folder| folder.path().to_str());
        let mut languages: Vec<_> = codes.filter_map(|code| code.parse().ok()).collect();
        languages.sort_by_key(|&language| (language != Language::ENGLISH, language));
        languages
    });
    &LANGUAGES
}

/// The language for a locale such as `pt-BR` or `es-419`, or English if we lack it.
pub fn language_of(locale: &str) -> Language {
    let find = |code| {
        let mut known = languages().iter().copied();
        known.find(|language| language.code() == code)
    };
    let without_region = || find(locale.split('-').next()?);
    (find(locale).or_else(without_region)).unwrap_or(Language::ENGLISH)
}

/// In English, if the language lacks the message.
pub fn format<const N: usize>(
    language: Language,
    key: &'static str,
    arguments: [(&'static str, FluentValue<'_>); N],
) -> String {
    let arguments: FluentArgs = arguments.into_iter().collect();
    let lookup = |language| {
        let bundle = Arc::clone(
            locked(&LOADED)
                .entry(language)
                .or_insert_with(|| load(language)),
        );
        let pattern = bundle.get_message(key)?.value()?;
        let mut errors = Vec::new();
        let text = bundle.format_pattern(pattern, Some(&arguments), &mut errors);
        debug_assert!(errors.is_empty(), "{key}: {errors:?}");
        errors.is_empty().then(|| text.into_owned())
    };
    let text = lookup(language).or_else(|| lookup(Language::ENGLISH));
    debug_assert!(text.is_some(), "{key}");
    text.unwrap_or_else(|| key.to_owned())
}

/// For after something has been said in every language. Each is loaded again when next needed.
pub fn unload_languages() {
    locked(&LOADED).clear();
}

fn load(language: Language) -> Arc<Bundle> {
    let mut bundle = Bundle::new_concurrent(language.code().parse().into_iter().collect());
    // Isolation marks would break the mentions and timestamps that they surround.
    bundle.set_use_isolating(false);
    let folder = LOCALES.get_dir(language.code()).into_iter();
    let files = folder.flat_map(Dir::files);
    for source in files.filter_map(File::contents_utf8) {
        // The tests refuse a file with a mistake in it.
        let resource = FluentResource::try_new(source.to_owned()).unwrap_or_else(|(rest, _)| rest);
        bundle.add_resource_overriding(resource);
    }
    Arc::new(bundle)
}

/// Words for a picture, and then their English if the system might have no font for them.
pub fn or_english(language: Language, words: impl Fn(Language) -> String) -> Vec<String> {
    let own = words(language);
    let english = (!own.is_ascii()).then(|| words(Language::ENGLISH));
    [own].into_iter().chain(english).collect()
}
