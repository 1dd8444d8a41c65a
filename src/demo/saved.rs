//! The form in which the page is saved. It holds no token and no upload.

use serde::{Deserialize, Serialize};

use super::state::{Channel, Posted};
use crate::chat::{ActionRow, File, Message};
use crate::model::{ChannelId, MemberId, MessageId};

#[derive(Serialize, Deserialize)]
pub(super) struct SavedPage {
    pub last_id: u64,
    pub threads: Vec<Channel>,
    pub messages: Vec<SavedMessage>,
}

#[derive(Serialize, Deserialize)]
pub(super) struct SavedMessage {
    id: MessageId,
    channel: ChannelId,
    only_for: Option<MemberId>,
    #[serde(default)]
    author: Option<MemberId>,
    cause: Option<(MemberId, String)>,
    edits: u32,
    text: String,
    rows: Vec<ActionRow>,
    pings: Vec<MemberId>,
    /// Its name and alt text.
    file: Option<(String, Option<String>)>,
}

impl SavedMessage {
    /// Where its file's bytes are. An edit gets a new name, so a crash never mixes two versions.
    pub fn file_name(&self) -> Option<String> {
        self.file
            .as_ref()
            .map(|_| format!("{}-{}", self.id, self.edits))
    }

    pub fn new(posted: &Posted, file: Option<&File>) -> Self {
        Self {
            id: posted.id,
            channel: posted.channel,
            only_for: posted.only_for,
            author: posted.author,
            cause: posted.cause.clone(),
            edits: posted.edits,
            text: posted.message.text.clone(),
            rows: posted.message.rows.clone(),
            pings: posted.message.pings.clone(),
            file: file.map(|file| (file.name.clone(), file.alt_text.clone())),
        }
    }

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
            author: self.author,
            cause: self.cause,
            message: Message {
                text: self.text,
                file: self.file.zip(bytes).map(file),
                rows: self.rows,
                pings: self.pings,
                nonce: None,
            },
            edits: self.edits,
            is_placeholder: false,
        }
    }
}
