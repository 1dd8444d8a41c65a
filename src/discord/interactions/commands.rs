//! The bot's commands as Discord's application commands.

use serenity::all::{
    ApplicationId, CommandOptionType, CommandType, CreateCommand, CreateCommandOption,
    InstallationContext, InteractionContext, Permissions,
};
use strum::VariantArray;

use super::request;
use crate::chat::{CommandSpec, OptionKind, OptionSpec, Permission, Scope};
use crate::commands::Command;
use crate::model::Language;
use crate::words::{language_of, say, unload_languages};

/// Discord refuses any other. It has no plain `es` or `pt`.
const LOCALES: [&str; 32] = [
    "bg", "cs", "da", "de", "el", "en-GB", "en-US", "es-419", "es-ES", "fi", "fr", "hi", "hr",
    "hu", "id", "it", "ja", "ko", "lt", "nl", "no", "pl", "pt-BR", "ro", "ru", "sv-SE", "th", "tr",
    "uk", "vi", "zh-CN", "zh-TW",
];

/// Something in English, and in each of Discord's locales that has a language of its own here.
struct Localized<T> {
    english: T,
    translations: Vec<(&'static str, T)>,
}

impl<T> Localized<T> {
    fn new(make: impl Fn(Language) -> T) -> Self {
        let languages = LOCALES
            .into_iter()
            .map(|locale| (locale, language_of(locale)));
        let others = languages.filter(|&(_, language)| language != Language::ENGLISH);
        Self {
            english: make(Language::ENGLISH),
            translations: others
                .map(|(locale, language)| (locale, make(language)))
                .collect(),
        }
    }

    fn map<'a, U>(&'a self, part: impl Fn(&'a T) -> U) -> Localized<U> {
        let translations = self.translations.iter();
        Localized {
            english: part(&self.english),
            translations: translations.map(|(at, text)| (*at, part(text))).collect(),
        }
    }

    /// Each item of a list that is as long in every language.
    fn each<'a, U>(&'a self, list: impl Fn(&'a T) -> Vec<U>) -> Vec<Localized<U>> {
        let untranslated = |english| Localized {
            english,
            translations: Vec::new(),
        };
        let mut items: Vec<_> = list(&self.english).into_iter().map(untranslated).collect();
        for (locale, whole) in &self.translations {
            for (item, translation) in items.iter_mut().zip(list(whole)) {
                item.translations.push((locale, translation));
            }
        }
        items
    }
}

/// Discord refuses them all if one names an install that the app does not have.
pub fn all(has_user_install: bool) -> Vec<CreateCommand> {
    let commands = Command::VARIANTS
        .iter()
        .map(|&each| command(each, has_user_install))
        .chain([analyse_message(has_user_install)])
        .collect();
    unload_languages();
    commands
}

/// In a message's Apps menu. It takes no description, and its name is shown as it is.
fn analyse_message(has_user_install: bool) -> CreateCommand {
    let name = Localized::new(|language| say!(language, "button-analyse"));
    let mut command = CreateCommand::new(name.english).kind(CommandType::Message);
    for (locale, name) in name.translations {
        command = command.name_localized(locale, name);
    }
    offered(command, Scope::Anywhere, has_user_install)
}

fn command(command: Command, has_user_install: bool) -> CreateCommand {
    let spec = Localized::new(|language| command.spec(language));
    let mut command = CreateCommand::new(command.name())
        .description(&spec.english.description)
        .set_options(options(&spec.map(|spec| spec)));
    for (locale, spec) in &spec.translations {
        command = command.description_localized(*locale, &spec.description);
    }
    offered(command, spec.english.scope, has_user_install)
}

fn offered(command: CreateCommand, scope: Scope, has_user_install: bool) -> CreateCommand {
    let mut command = command
        .add_integration_type(InstallationContext::Guild)
        .add_context(InteractionContext::Guild);
    if has_user_install && matches!(scope, Scope::Anywhere | Scope::WithOthers) {
        command = command
            .add_integration_type(InstallationContext::User)
            .add_context(InteractionContext::PrivateChannel);
    }
    match scope {
        Scope::Anywhere => command.add_context(InteractionContext::BotDm),
        Scope::WithOthers | Scope::Servers => command,
        Scope::Managers => command.default_member_permissions(Permissions::MANAGE_GUILD),
    }
}

/// To Discord, a subcommand is an option with options of its own.
fn options(spec: &Localized<&CommandSpec>) -> Vec<CreateCommandOption> {
    let subcommands = spec.each(|spec| spec.subcommands.iter().collect());
    let subcommands = subcommands.iter().map(|subcommand| {
        let name = subcommand.english.0;
        let spec = subcommand.map(|(_, spec)| spec);
        let description = spec.map(|spec| &spec.description);
        described(CommandOptionType::SubCommand, name, description).set_sub_options(options(&spec))
    });
    let plain = spec.each(|spec| spec.options.iter().collect());
    subcommands.chain(plain.iter().map(option)).collect()
}

fn described(
    kind: CommandOptionType,
    name: &str,
    description: Localized<&String>,
) -> CreateCommandOption {
    let option = CreateCommandOption::new(kind, name, description.english);
    (description.translations.into_iter()).fold(option, |option, (locale, text)| {
        option.description_localized(locale, text)
    })
}

fn option(spec: &Localized<&OptionSpec>) -> CreateCommandOption {
    let of_kind = |kind| described(kind, spec.english.name, spec.map(|spec| &spec.description));
    let labels = spec.each(|spec| match &spec.kind {
        OptionKind::Choice(choices) => choices.iter().map(|choice| &choice.label).collect(),
        OptionKind::Numbered(labels) => labels.iter().collect(),
        _ => Vec::new(),
    });
    match &spec.english.kind {
        OptionKind::Choice(choices) => labels.into_iter().zip(choices).fold(
            of_kind(CommandOptionType::String),
            |option, (label, choice)| {
                option.add_string_choice_localized(label.english, &choice.value, label.translations)
            },
        ),
        OptionKind::Numbered(_) => labels.into_iter().zip(0..).fold(
            of_kind(CommandOptionType::Integer),
            |option, (label, number)| {
                option.add_int_choice_localized(label.english, number, label.translations)
            },
        ),
        OptionKind::Move => of_kind(CommandOptionType::String)
            .required(true)
            .set_autocomplete(true),
        &OptionKind::Number { min, max } => of_kind(CommandOptionType::Integer)
            .min_int_value(min.into())
            .max_int_value(max.into()),
        OptionKind::SuggestedNumber => of_kind(CommandOptionType::Integer)
            .min_int_value(1)
            .set_autocomplete(true),
        &OptionKind::SuggestedText { max_length } => of_kind(CommandOptionType::String)
            .max_length(max_length)
            .set_autocomplete(true),
        &OptionKind::Text { max_length } => {
            of_kind(CommandOptionType::String).max_length(max_length)
        }
        OptionKind::Flag => of_kind(CommandOptionType::Boolean),
        OptionKind::Member => of_kind(CommandOptionType::User),
        OptionKind::File => of_kind(CommandOptionType::Attachment),
    }
}

pub fn invite_link(application: ApplicationId) -> String {
    let bits = Permission::VARIANTS.iter().copied().map(request::bit);
    let permissions: Permissions = bits.collect();
    format!(
        "https://discord.com/oauth2/authorize?client_id={application}&permissions={}\
         &scope=bot+applications.commands",
        permissions.bits()
    )
}

pub fn install_link(application: ApplicationId) -> String {
    format!(
        "https://discord.com/oauth2/authorize?client_id={application}&integration_type=1\
         &scope=applications.commands"
    )
}
