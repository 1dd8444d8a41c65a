//! The form in which the page is saved. It holds no token and no upload.

use serde::{Deserialize, Serialize};

use super::state::{Channel, Posted};
use crate::chat::{ActionRow, Button, Choice, File, Message, Style};
use crate::game::{ChannelId, MemberId, MessageId};

/// Rows are written as [`ActionRow`]s, and read as [`SavedRow`]s.
#[derive(Serialize, Deserialize)]
pub(super) struct SavedPage<Row = SavedRow> {
    pub last_id: u64,
    pub threads: Vec<Channel>,
    pub messages: Vec<SavedMessage<Row>>,
}

#[derive(Serialize, Deserialize)]
pub(super) struct SavedMessage<Row> {
    id: MessageId,
    channel: ChannelId,
    only_for: Option<MemberId>,
    cause: Option<(MemberId, String)>,
    edits: u32,
    text: String,
    rows: Vec<Row>,
    pings: Vec<MemberId>,
    /// Its name and alt text.
    file: Option<(String, Option<String>)>,
}

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum SavedRow {
    Buttons(Vec<SavedButton>),
    Menu {
        id: String,
        placeholder: String,
        choices: Vec<SavedChoice>,
    },
    Channels {
        id: String,
        placeholder: String,
        picked: Vec<ChannelId>,
    },
}

#[derive(Deserialize)]
pub(super) struct SavedButton {
    id: String,
    label: String,
    #[serde(with = "SavedStyle")]
    style: Style,
    enabled: bool,
}

#[derive(Deserialize)]
#[serde(remote = "Style", rename_all = "snake_case")]
enum SavedStyle {
    Primary,
    Plain,
    Success,
    Danger,
}

#[derive(Deserialize)]
pub(super) struct SavedChoice {
    label: String,
    value: String,
    picked: bool,
}

impl<Row> SavedMessage<Row> {
    /// Where its file's bytes are. An edit gets a new name, so a crash never mixes two versions.
    pub fn file_name(&self) -> Option<String> {
        self.file
            .as_ref()
            .map(|_| format!("{}-{}", self.id, self.edits))
    }
}

impl<'a> SavedMessage<&'a ActionRow> {
    pub fn new(posted: &'a Posted, file: Option<&File>) -> Self {
        Self {
            id: posted.id,
            channel: posted.channel,
            only_for: posted.only_for,
            cause: posted.cause.clone(),
            edits: posted.edits,
            text: posted.message.text.clone(),
            rows: posted.message.rows.iter().collect(),
            pings: posted.message.pings.clone(),
            file: file.map(|file| (file.name.clone(), file.alt_text.clone())),
        }
    }
}

impl SavedMessage<SavedRow> {
    pub fn restore(self, bytes: Option<Vec<u8>>) -> Posted {
        let file = |((name, alt_text), bytes)| File {
            name,
            bytes,
            alt_text,
        };
        Posted {
            id: self.id,
            channel: self.channel,
            only_for: self.only_for,
            cause: self.cause,
            message: Message {
                text: self.text,
                file: self.file.zip(bytes).map(file),
                rows: self.rows.into_iter().map(SavedRow::restore).collect(),
                pings: self.pings,
            },
            edits: self.edits,
            is_placeholder: false,
        }
    }
}

impl SavedRow {
    fn restore(self) -> ActionRow {
        let button = |it: SavedButton| Button {
            id: it.id,
            label: it.label,
            style: it.style,
            enabled: it.enabled,
        };
        let choice = |it: SavedChoice| Choice::new(&it.label, it.value).picked(it.picked);
        match self {
            Self::Buttons(buttons) => ActionRow::Buttons(buttons.into_iter().map(button).collect()),
            Self::Menu {
                id,
                placeholder,
                choices,
            } => ActionRow::Menu {
                id,
                placeholder,
                choices: choices.into_iter().map(choice).collect(),
            },
            Self::Channels {
                id,
                placeholder,
                picked,
            } => ActionRow::Channels {
                id,
                placeholder,
                picked,
            },
        }
    }
}
