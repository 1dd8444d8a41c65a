//! The bot's commands as Discord's application commands.

use serenity::all::{
    ApplicationId, CommandOptionType, CommandType, CreateCommand, CreateCommandOption,
    InstallationContext, InteractionContext, Permissions,
};
use strum::VariantArray;

use super::interaction;
use crate::chat::{CommandSpec, OptionKind, OptionSpec, Permission, Scope};
use crate::commands::Command;
use crate::game::Language;
use crate::words::say;

/// Discord has no plain `es`.
const SPANISH: [&str; 2] = ["es-ES", "es-419"];

/// Discord refuses them all if one names an install that the app does not have.
pub(super) fn all(has_user_install: bool) -> Vec<CreateCommand> {
    Command::VARIANTS
        .iter()
        .map(|&it| command(it, has_user_install))
        .chain([analyse_message(has_user_install)])
        .collect()
}

/// In a message's Apps menu. It takes no description, and its name is shown as it is.
fn analyse_message(has_user_install: bool) -> CreateCommand {
    let [english, spanish] =
        [Language::English, Language::Spanish].map(|it| say!(it, "button-analyse"));
    let command = CreateCommand::new(english).kind(CommandType::Message);
    let command = SPANISH
        .into_iter()
        .fold(command, |it, locale| it.name_localized(locale, &spanish));
    offered(command, Scope::Anywhere, has_user_install)
}

fn command(command: Command, has_user_install: bool) -> CreateCommand {
    let [english, spanish] = [Language::English, Language::Spanish].map(|it| command.spec(it));
    let mut command = CreateCommand::new(command.name())
        .description(&english.description)
        .set_options(options(&english, &spanish));
    for locale in SPANISH {
        command = command.description_localized(locale, &spanish.description);
    }
    offered(command, english.scope, has_user_install)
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
fn options(english: &CommandSpec, spanish: &CommandSpec) -> Vec<CreateCommandOption> {
    let subcommands = english.subcommands.iter().zip(&spanish.subcommands);
    let subcommands = subcommands.map(|((name, english), (_, spanish))| {
        let descriptions = [&english.description, &spanish.description];
        described(CommandOptionType::SubCommand, name, descriptions)
            .set_sub_options(options(english, spanish))
    });
    let plain = english.options.iter().zip(&spanish.options).map(option);
    subcommands.chain(plain).collect()
}

fn described(
    kind: CommandOptionType,
    name: &str,
    [english, spanish]: [&String; 2],
) -> CreateCommandOption {
    let localize = |it: CreateCommandOption, locale| it.description_localized(locale, spanish);
    (SPANISH.into_iter()).fold(CreateCommandOption::new(kind, name, english), localize)
}

fn option((english, spanish): (&OptionSpec, &OptionSpec)) -> CreateCommandOption {
    let of_kind = |kind| {
        described(
            kind,
            english.name,
            [&english.description, &spanish.description],
        )
    };
    match (&english.kind, &spanish.kind) {
        (OptionKind::Choice(choices), OptionKind::Choice(translated)) => {
            let pairs = choices.iter().zip(translated);
            pairs.fold(
                of_kind(CommandOptionType::String),
                |option, (choice, translated)| {
                    let names = SPANISH.map(|locale| (locale, &translated.label));
                    option.add_string_choice_localized(&choice.label, &choice.value, names)
                },
            )
        }
        (OptionKind::Numbered(labels), OptionKind::Numbered(translated)) => {
            labels.iter().zip(translated).zip(0..).fold(
                of_kind(CommandOptionType::Integer),
                |option, ((label, translated), number)| {
                    let names = SPANISH.map(|locale| (locale, translated));
                    option.add_int_choice_localized(label, number, names)
                },
            )
        }
        (OptionKind::Move | OptionKind::Choice(_) | OptionKind::Numbered(_), _) => {
            of_kind(CommandOptionType::String)
                .required(true)
                .set_autocomplete(true)
        }
        (&OptionKind::Number { min, max }, _) => of_kind(CommandOptionType::Integer)
            .min_int_value(min.into())
            .max_int_value(max.into()),
        (&OptionKind::Text { max_length }, _) => {
            of_kind(CommandOptionType::String).max_length(max_length)
        }
        (OptionKind::Flag, _) => of_kind(CommandOptionType::Boolean),
        (OptionKind::Member, _) => of_kind(CommandOptionType::User),
        (OptionKind::File, _) => of_kind(CommandOptionType::Attachment),
    }
}

pub(super) fn invite_link(application: ApplicationId) -> String {
    let permissions: Permissions = Permission::VARIANTS
        .iter()
        .copied()
        .map(interaction::bit)
        .collect();
    format!(
        "https://discord.com/oauth2/authorize?client_id={application}&permissions={}\
         &scope=bot+applications.commands",
        permissions.bits()
    )
}

pub(super) fn install_link(application: ApplicationId) -> String {
    format!(
        "https://discord.com/oauth2/authorize?client_id={application}&integration_type=1\
         &scope=applications.commands"
    )
}
