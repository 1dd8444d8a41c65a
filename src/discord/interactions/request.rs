//! Discord's interactions as the bot's requests.

use serde::Deserialize;
use serenity::all::{
    AttachmentId, ChannelType, CommandOptionType, InteractionType, MessageFlags, Permissions,
    UserId,
};
use strum::VariantArray;

use super::{
    Attachment, Data, GivenOption, Interaction, Resolved, User, is_conversation, unmarked,
};
use crate::chat::{
    Arrival, Authority, ChannelKind, Input, Options, Permission, Place, Pressed, Request, Token,
    Upload, Value, Visibility,
};
use crate::commands;
use crate::discord::directory::Directory;
use crate::model::{ChannelId, ClubId, Member, MemberId, MessageId, RequestId, ServerId};
use crate::secret::Secret;
use crate::words::language_of;

pub fn request(
    interaction: &Interaction,
    arrival: Arrival,
    directory: &Directory,
) -> Option<Request> {
    let server = interaction.guild_id.map(|guild| ServerId(guild.get()));
    let has_bot = server.is_some_and(|server| directory.has_server(server));
    let in_server = interaction.member.as_ref();
    let permissions = in_server.and_then(|member| member.permissions);
    let (place, authority) = if is_conversation(interaction, has_bot) {
        let place = conversation(interaction, server, permissions);
        (place, authority(Permissions::empty()))
    } else {
        let permissions = permissions.unwrap_or_default();
        (place(interaction, server), authority(permissions))
    };
    let user = in_server.and_then(|member| member.user.as_ref());
    let nick = in_server.and_then(|member| member.nick.as_deref());
    let id = RequestId(interaction.id.get());
    Some(Request {
        token: Token::new(id, Secret::new(&interaction.token)).in_club(place.club),
        caller: member(user.or(interaction.user.as_ref())?, nick),
        language: language_of(&interaction.locale),
        authority,
        place,
        input: input(interaction).unwrap_or(Input::Unreadable),
        arrival,
    })
}

fn member(user: &User, nick: Option<&str>) -> Member {
    let name = nick.or(user.global_name.as_deref());
    Member {
        id: MemberId(user.id.get()),
        name: name.unwrap_or(&user.username).to_owned(),
        username: user.username.clone(),
    }
}

fn authority(permissions: Permissions) -> Authority {
    let is_manager = permissions.administrator() || permissions.manage_guild();
    let over_events = Permissions::MANAGE_EVENTS | Permissions::CREATE_EVENTS;
    Authority {
        is_manager,
        is_moderator: is_manager || permissions.manage_messages(),
        is_organiser: is_manager || permissions.intersects(over_events),
    }
}

fn conversation(
    interaction: &Interaction,
    server: Option<ServerId>,
    callers: Option<Permissions>,
) -> Place {
    let channel = ChannelId(interaction.channel_id.get());
    // Use External Apps does not bind an app that the server has added.
    let is_external = interaction.installs.user.is_some() && interaction.installs.server.is_none();
    let bars_apps = |callers: Permissions| !callers.administrator() && !callers.use_external_apps();
    Place {
        club: ClubId::Conversation { channel, server },
        channel,
        kind: ChannelKind::Conversation {
            is_forced_private: is_external && callers.is_some_and(bars_apps),
        },
        lacking: Vec::new(),
    }
}

fn place(interaction: &Interaction, server: Option<ServerId>) -> Place {
    let channel = ChannelId(interaction.channel_id.get());
    let Some(server) = server else {
        // A direct message's permissions omit Send Messages, though the bot can.
        return Place {
            club: ClubId::Direct(channel),
            channel,
            kind: ChannelKind::Direct,
            lacking: Vec::new(),
        };
    };
    let details = interaction.channel.as_ref();
    let kind = match details.map(|details| (details.kind, details.parent_id)) {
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
    let granted = interaction.app_permissions;
    let lacks = |needed: &Permission| {
        granted.is_some_and(|granted| !granted.administrator() && !granted.contains(bit(*needed)))
    };
    Place {
        club: ClubId::Server(server),
        channel,
        kind,
        lacking: Permission::VARIANTS.iter().copied().filter(lacks).collect(),
    }
}

pub fn bit(permission: Permission) -> Permissions {
    match permission {
        Permission::ViewChannel => Permissions::VIEW_CHANNEL,
        Permission::SendMessages => Permissions::SEND_MESSAGES,
        Permission::AttachFiles => Permissions::ATTACH_FILES,
        Permission::CreatePublicThreads => Permissions::CREATE_PUBLIC_THREADS,
        Permission::SendMessagesInThreads => Permissions::SEND_MESSAGES_IN_THREADS,
    }
}

fn input(interaction: &Interaction) -> Option<Input> {
    let data = interaction.data.as_ref()?;
    let pressed = interaction.message.as_ref().map(|message| Pressed {
        message: MessageId(message.id.get()),
        visibility: match message.flags {
            Some(flags) if flags.contains(MessageFlags::EPHEMERAL) => Visibility::Private,
            _ => Visibility::Public,
        },
    });
    Some(match interaction.kind {
        InteractionType::Command | InteractionType::Autocomplete => command(interaction, data),
        InteractionType::Component => Input::Control {
            id: unmarked(&data.custom_id),
            pressed: pressed?,
            values: data.values.clone().unwrap_or_default(),
        },
        InteractionType::Modal => {
            let mut fields = data.components.iter().flat_map(|row| &row.components);
            let text = fields.find_map(|field| field.value.clone());
            Input::Form {
                id: unmarked(&data.custom_id),
                text: text.unwrap_or_default(),
                pressed,
            }
        }
        _ => return None,
    })
}

fn command(interaction: &Interaction, data: &Data) -> Input {
    if let Some(target) = data.resolved.messages.values().next() {
        let message = target.shown();
        let text_file = message.attachments.iter().find(|file| file.width.is_none());
        return commands::analyse_message(&message.content, text_file.map(upload));
    }
    let (name, given) = match &data.options[..] {
        [subcommand] if subcommand.kind == CommandOptionType::SubCommand => (
            format!("{} {}", data.name, subcommand.name),
            subcommand.options.as_deref().unwrap_or_default(),
        ),
        given => (data.name.clone(), given),
    };
    if interaction.kind == InteractionType::Autocomplete {
        let focused = given.iter().find(|option| option.focused == Some(true));
        let typed = focused.map(|option| match option.value.as_str() {
            Some(text) => text.to_owned(),
            None => option
                .value
                .as_u64()
                .map(|number| number.to_string())
                .unwrap_or_default(),
        });
        return Input::Autocomplete {
            name,
            typed: typed.unwrap_or_default(),
        };
    }
    let is_in_server = interaction.guild_id.is_some();
    let read = |option: &GivenOption| {
        let value = value(option, &data.resolved, is_in_server);
        (option.name.clone(), value.unwrap_or(Value::Unusable))
    };
    let options: Options = given.iter().map(read).collect();
    Input::Command { name, options }
}

fn value(option: &GivenOption, resolved: &Resolved, is_in_server: bool) -> Option<Value> {
    let given = &option.value;
    Some(match option.kind {
        CommandOptionType::String => Value::Text(given.as_str()?.to_owned()),
        CommandOptionType::Integer => Value::Number(given.as_i64()?),
        CommandOptionType::Boolean => Value::Flag(given.as_bool()?),
        CommandOptionType::User => {
            let user = resolved.users.get(&UserId::deserialize(given).ok()?)?;
            match resolved.members.get(&user.id) {
                _ if user.bot => Value::Bot,
                None if is_in_server => Value::NonMember(member(user, None)),
                here => Value::Member(member(user, here.and_then(|here| here.nick.as_deref()))),
            }
        }
        CommandOptionType::Attachment => {
            let id = AttachmentId::deserialize(given).ok()?;
            Value::File(upload(resolved.attachments.get(&id)?))
        }
        _ => return None,
    })
}

fn upload(file: &Attachment) -> Upload {
    Upload {
        url: file.url.clone(),
        size: file.size,
    }
}
