//! Discord's interactions as the bot's requests.

use serenity::all::{
    ActionRowComponent, Attachment, ChannelType, CommandData, ComponentInteractionDataKind,
    GuildId, Interaction, MessageFlags, PartialChannel, Permissions, ResolvedOption,
    ResolvedTarget, ResolvedValue, User,
};
use strum::VariantArray;

use super::conversation::{is_by_server, is_conversation, is_marked, unmarked};
use super::directory::Directory;
use crate::chat::{
    Arrival, Authority, ChannelKind, Input, Options, Permission, Place, Pressed, Request, Token,
    Upload, Value, Visibility,
};
use crate::commands;
use crate::game::{ChannelId, ClubId, Member, MemberId, MessageId, RequestId, ServerId};
use crate::secret::Secret;
use crate::words::language_of;

pub(super) fn request(
    interaction: &Interaction,
    arrival: Arrival,
    directory: &Directory,
) -> Option<Request> {
    let has_bot =
        |guild: Option<GuildId>| guild.is_some_and(|it| directory.has_server(ServerId(it.get())));
    let is_conversation = match interaction {
        Interaction::Command(it) | Interaction::Autocomplete(it) => is_conversation(
            it.context,
            &it.authorizing_integration_owners,
            has_bot(it.guild_id),
        ),
        Interaction::Component(it) => {
            is_marked(&it.data.custom_id)
                || is_conversation(
                    it.context,
                    &it.authorizing_integration_owners,
                    has_bot(it.guild_id),
                )
        }
        Interaction::Modal(it) => is_marked(&it.data.custom_id),
        _ => false,
    };
    // Use External Apps does not bind an app that the server has added.
    let is_external = match interaction {
        Interaction::Command(it) => !is_by_server(&it.authorizing_integration_owners),
        Interaction::Component(it) => !is_by_server(&it.authorizing_integration_owners),
        _ => false,
    };
    // The kinds of interaction have these fields in common, but no trait for them.
    macro_rules! request {
        ($it:ident, $input:expr) => {{
            let permissions = $it.member.as_ref().and_then(|it| it.permissions);
            let place = match is_conversation {
                true => conversation(
                    $it.guild_id,
                    $it.channel_id,
                    permissions.filter(|_| is_external),
                ),
                false => place(
                    $it.guild_id,
                    $it.channel_id,
                    $it.channel.as_ref(),
                    $it.app_permissions,
                ),
            };
            let token = Token::new(RequestId($it.id.get()), Secret::new(&$it.token));
            Request {
                token: token.in_club(place.club),
                caller: member(
                    &$it.user,
                    $it.member.as_ref().and_then(|it| it.nick.as_deref()),
                ),
                language: language_of(&$it.locale),
                authority: authority(permissions.filter(|_| !is_conversation)),
                place,
                input: $input,
                arrival,
            }
        }};
    }
    Some(match interaction {
        Interaction::Command(it) => request!(it, command(&it.data, it.guild_id.is_some())),
        Interaction::Autocomplete(it) => {
            let typed = it.data.autocomplete().map(|option| option.value.to_owned());
            request!(
                it,
                Input::Autocomplete {
                    typed: typed.unwrap_or_default()
                }
            )
        }
        Interaction::Component(it) => {
            let values = match &it.data.kind {
                ComponentInteractionDataKind::StringSelect { values } => values.clone(),
                ComponentInteractionDataKind::ChannelSelect { values } => {
                    values.iter().map(ToString::to_string).collect()
                }
                _ => Vec::new(),
            };
            let (id, message) = (unmarked(&it.data.custom_id), MessageId(it.message.id.get()));
            let visibility = match it.message.flags {
                Some(flags) if flags.contains(MessageFlags::EPHEMERAL) => Visibility::Private,
                _ => Visibility::Public,
            };
            let pressed = Pressed {
                message,
                visibility,
            };
            request!(
                it,
                Input::Control {
                    id,
                    pressed,
                    values
                }
            )
        }
        Interaction::Modal(it) => {
            let mut fields = it.data.components.iter().flat_map(|row| &row.components);
            let text = fields.find_map(|field| match field {
                ActionRowComponent::InputText(input) => input.value.clone(),
                _ => None,
            });
            request!(
                it,
                Input::Form {
                    id: unmarked(&it.data.custom_id),
                    text: text.unwrap_or_default()
                }
            )
        }
        _ => return None,
    })
}

fn member(user: &User, nick: Option<&str>) -> Member {
    Member {
        id: MemberId(user.id.get()),
        name: nick.unwrap_or(user.display_name()).to_owned(),
        username: user.name.clone(),
    }
}

fn authority(permissions: Option<Permissions>) -> Authority {
    let permissions = permissions.unwrap_or_default();
    let is_manager = permissions.administrator() || permissions.manage_guild();
    Authority {
        is_manager,
        is_moderator: is_manager || permissions.manage_messages(),
        is_organiser: is_manager || permissions.contains(Permissions::MANAGE_EVENTS),
    }
}

fn conversation(
    guild: Option<GuildId>,
    channel_id: serenity::all::ChannelId,
    callers: Option<Permissions>,
) -> Place {
    let (channel, server) = (
        ChannelId(channel_id.get()),
        guild.map(|it| ServerId(it.get())),
    );
    let is_forced_private =
        callers.is_some_and(|it| !it.administrator() && !it.use_external_apps());
    Place {
        club: ClubId::Conversation { channel, server },
        channel,
        kind: ChannelKind::Conversation { is_forced_private },
        lacking: Vec::new(),
    }
}

fn place(
    guild: Option<GuildId>,
    channel_id: serenity::all::ChannelId,
    details: Option<&PartialChannel>,
    granted: Option<Permissions>,
) -> Place {
    let channel = ChannelId(channel_id.get());
    let Some(guild) = guild else {
        // A direct message's permissions omit Send Messages, though the bot can.
        return Place {
            club: ClubId::Direct(channel),
            channel,
            kind: ChannelKind::Direct,
            lacking: Vec::new(),
        };
    };
    let kind = match details.map(|it| (it.kind, it.parent_id)) {
        None | Some((ChannelType::Text, _)) => ChannelKind::Text,
        Some((
            kind @ (ChannelType::PublicThread
            | ChannelType::PrivateThread
            | ChannelType::NewsThread),
            parent,
        )) => ChannelKind::Thread {
            parent: parent.map(|id| ChannelId(id.get())),
            is_private: kind == ChannelType::PrivateThread,
        },
        Some(_) => ChannelKind::Other,
    };
    let lacks = |needed: &Permission| {
        granted.is_some_and(|granted| !granted.administrator() && !granted.contains(bit(*needed)))
    };
    let lacking = Permission::VARIANTS.iter().copied().filter(lacks).collect();
    Place {
        club: ClubId::Server(ServerId(guild.get())),
        channel,
        kind,
        lacking,
    }
}

pub(super) fn bit(permission: Permission) -> Permissions {
    match permission {
        Permission::ViewChannel => Permissions::VIEW_CHANNEL,
        Permission::SendMessages => Permissions::SEND_MESSAGES,
        Permission::AttachFiles => Permissions::ATTACH_FILES,
        Permission::CreatePublicThreads => Permissions::CREATE_PUBLIC_THREADS,
        Permission::SendMessagesInThreads => Permissions::SEND_MESSAGES_IN_THREADS,
    }
}

fn command(data: &CommandData, is_in_server: bool) -> Input {
    if let Some(ResolvedTarget::Message(message)) = data.target() {
        let is_text = |file: &&Attachment| file.width.is_none();
        return commands::analyse_message(
            &message.content,
            message.attachments.iter().find(is_text).map(upload),
        );
    }
    let given = data.options();
    let (name, given) = match &given[..] {
        [
            ResolvedOption {
                name,
                value: ResolvedValue::SubCommand(given),
                ..
            },
        ] => (format!("{} {name}", data.name), given),
        _ => (data.name.clone(), &given),
    };
    let options = options(given, is_in_server);
    Input::Command { name, options }
}

fn options(given: &[ResolvedOption<'_>], is_in_server: bool) -> Options {
    let options = given.iter().map(|option| {
        let value = match option.value {
            ResolvedValue::String(text) => Value::Text(text.to_owned()),
            ResolvedValue::Integer(number) => Value::Number(number),
            ResolvedValue::Boolean(flag) => Value::Flag(flag),
            ResolvedValue::User(user, _) if user.bot => Value::Bot,
            ResolvedValue::User(user, None) if is_in_server => Value::NonMember(member(user, None)),
            ResolvedValue::User(user, here) => {
                Value::Member(member(user, here.and_then(|it| it.nick.as_deref())))
            }
            ResolvedValue::Attachment(file) => Value::File(upload(file)),
            _ => Value::Unusable,
        };
        (option.name.to_owned(), value)
    });
    options.collect()
}

fn upload(file: &Attachment) -> Upload {
    Upload {
        url: file.url.clone(),
        size: file.size as usize,
    }
}
