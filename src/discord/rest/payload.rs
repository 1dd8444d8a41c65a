//! The bot's messages as Discord's JSON.

use serde::Serialize;
use serde_json::{Value, json};
use serenity::all::{
    AutocompleteChoice, ButtonStyle, ChannelType, CreateActionRow, CreateAllowedMentions,
    CreateAttachment, CreateAutocompleteResponse, CreateButton, CreateInputText,
    CreateInteractionResponse, CreateModal, CreateSelectMenu, CreateSelectMenuKind,
    CreateSelectMenuOption, InputTextStyle, MessageFlags,
};

use crate::chat::{
    ActionRow, Button, ChannelMenu, Choice, MAX_CHOICES, MAX_FORM_TEXT, Message, Response, Style,
    Token, Visibility,
};
use crate::discord::interactions;
use crate::model::{ChannelId, MemberId, MessageId};

/// Where a game can be played, itself or in a thread. A thread goes by its parent. Discord's schema
/// lets no menu name media channels.
const GAME_CHANNELS: [ChannelType; 5] = [
    ChannelType::Text,
    ChannelType::Voice,
    ChannelType::News,
    ChannelType::Stage,
    ChannelType::Forum,
];

/// A request's JSON, the file that goes with it, and its URL's query.
#[derive(Default)]
pub struct Payload {
    pub json: Option<Value>,
    pub file: Option<CreateAttachment>,
    pub query: Vec<(&'static str, String)>,
}

#[derive(Clone, Copy)]
enum Callback {
    Message = 4,
    DeferredMessage = 5,
    DeferredUpdate = 6,
    Update = 7,
}

impl Payload {
    pub fn plain(body: impl Serialize) -> Self {
        Self {
            json: Some(json!(body)),
            ..Self::default()
        }
    }

    /// Every field is always there, so that an edit replaces the whole message.
    pub fn message(message: &Message) -> Self {
        let file = message.file.as_ref().map(|file| {
            let mut attachment = CreateAttachment::bytes(&file.bytes[..], &file.name);
            attachment.description.clone_from(&file.alt_text);
            attachment
        });
        let link = message.link.iter().map(|link| {
            CreateActionRow::Buttons(vec![
                CreateButton::new_link(link.url.expose()).label(&link.label),
            ])
        });
        let mut json = json!({
            "content": message.text,
            "components": message.rows.iter().map(row).chain(link).collect::<Vec<_>>(),
            "attachments": file.as_slice(),
            "allowed_mentions": CreateAllowedMentions::new().users(message.pings.iter().map(|&id| user_id(id))),
        });
        write_ids_as_text(&mut json);
        Self {
            json: Some(json),
            file,
            ..Self::default()
        }
    }

    /// As it is sent with `token`.
    pub fn marked_for(mut self, token: &Token) -> Self {
        if let Some(json) = self.json.as_mut().filter(|_| token.is_of_conversation) {
            interactions::mark_ids(json);
        }
        self
    }

    pub fn visible(self, visibility: Visibility) -> Self {
        match visibility {
            Visibility::Public => self,
            Visibility::Private => self.with("flags", MessageFlags::EPHEMERAL),
        }
    }

    /// With a nonce, so that Discord takes a repeat of the request for the same message.
    pub fn post(message: &Message) -> Self {
        let nonce = message.nonce.unwrap_or_else(|| fastrand::u64(..));
        let nonce = nonce.to_string();
        Self::message(message)
            .with("nonce", nonce)
            .with("enforce_nonce", true)
    }

    pub fn public_response(message: &Message) -> Self {
        Self {
            // A first answer reports the message that it made only if asked to.
            query: vec![("with_response", "true".to_owned())],
            ..Self::message(message).inside(Callback::Message)
        }
    }

    pub fn response(response: Response<'_>) -> Self {
        match response {
            Response::Private(message) => Self::message(message)
                .visible(Visibility::Private)
                .inside(Callback::Message),
            Response::Update(message) => Self::message(message).inside(Callback::Update),
            Response::DeferReply(visibility) => Self::plain(json!({}))
                .visible(visibility)
                .inside(Callback::DeferredMessage),
            Response::DeferUpdate => Self::plain(json!({ "type": Callback::DeferredUpdate as u8 })),
            Response::Choices(choices) => Self::suggesting(choices, |text| Some(text.into())),
            Response::Numbers(choices) => {
                Self::suggesting(choices, |text| text.parse::<u32>().ok().map(Into::into))
            }
            Response::Form(form) => {
                let style = if form.is_one_line {
                    InputTextStyle::Short
                } else {
                    InputTextStyle::Paragraph
                };
                let text = CreateInputText::new(style, &form.label, "text")
                    .placeholder(&form.placeholder)
                    .max_length(MAX_FORM_TEXT);
                let modal = CreateModal::new(&form.id, &form.title);
                let modal = modal.components(vec![CreateActionRow::InputText(text)]);
                Self::plain(CreateInteractionResponse::Modal(modal))
            }
        }
    }

    fn with(mut self, key: &str, value: impl Serialize) -> Self {
        if let Some(Value::Object(fields)) = &mut self.json {
            fields.insert(key.to_owned(), json!(value));
        }
        self
    }

    fn suggesting(choices: &[Choice], value: fn(&str) -> Option<serde_json::Value>) -> Self {
        let choice = |choice: &Choice| {
            Some(AutocompleteChoice::new(
                &choice.label,
                value(&choice.value)?,
            ))
        };
        let choices = CreateAutocompleteResponse::new()
            .set_choices(choices.iter().filter_map(choice).collect());
        Self::plain(CreateInteractionResponse::Autocomplete(choices))
    }

    fn inside(self, kind: Callback) -> Self {
        let json = json!({ "type": kind as u8, "data": self.json });
        Self {
            json: Some(json),
            ..self
        }
    }
}

fn row(row: &ActionRow) -> CreateActionRow {
    match row {
        ActionRow::Buttons(buttons) => {
            CreateActionRow::Buttons(buttons.iter().map(button).collect())
        }
        ActionRow::Menu {
            id,
            placeholder,
            choices,
        } => {
            let options = choices.iter().map(|choice| {
                CreateSelectMenuOption::new(&choice.label, &choice.value)
                    .default_selection(choice.picked)
            });
            let kind = CreateSelectMenuKind::String {
                options: options.collect(),
            };
            CreateActionRow::SelectMenu(CreateSelectMenu::new(id, kind).placeholder(placeholder))
        }
        ActionRow::Channels {
            id,
            placeholder,
            picked,
            kind,
        } => {
            let (types, most) = match kind {
                ChannelMenu::Games => (&GAME_CHANNELS[..], MAX_CHOICES as u8),
                ChannelMenu::Posts => (&[ChannelType::Text, ChannelType::News][..], 1),
            };
            let kind = CreateSelectMenuKind::Channel {
                channel_types: Some(types.into()),
                default_channels: Some(picked.iter().map(|&id| channel_id(id)).collect()),
            };
            let menu = CreateSelectMenu::new(id, kind).placeholder(placeholder);
            CreateActionRow::SelectMenu(menu.min_values(0).max_values(most))
        }
    }
}

fn button(button: &Button) -> CreateButton {
    let style = match button.style {
        Style::Primary => ButtonStyle::Primary,
        Style::Plain => ButtonStyle::Secondary,
        Style::Success => ButtonStyle::Success,
        Style::Danger => ButtonStyle::Danger,
    };
    let built = CreateButton::new(&button.id).label(&button.label);
    built.style(style).disabled(!button.enabled)
}

// serenity panics on an id of 0, which a damaged row could hold.

pub fn channel_id(id: ChannelId) -> serenity::all::ChannelId {
    id.0.max(1).into()
}

pub(super) fn message_id(id: MessageId) -> serenity::all::MessageId {
    id.0.max(1).into()
}

pub(super) fn user_id(id: MemberId) -> serenity::all::UserId {
    id.0.max(1).into()
}

/// serenity writes those of attachments and picked channels as numbers, which Discord's schema lacks.
fn write_ids_as_text(json: &mut Value) {
    match json {
        Value::Object(fields) => {
            if let Some(id @ Value::Number(_)) = fields.get_mut("id") {
                *id = id.to_string().into();
            }
            fields.values_mut().for_each(write_ids_as_text);
        }
        Value::Array(items) => items.iter_mut().for_each(write_ids_as_text),
        _ => {}
    }
}
