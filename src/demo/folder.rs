//! Keeps the page on disk: `page.json`, with no token or upload, and each message's file beside it.

use std::collections::HashSet;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::{fs, io};

use serde::{Deserialize, Serialize};

use super::state::{Channel, Posted, State};
use crate::chat::{ActionRow, File, Message};
use crate::files::write_whole;
use crate::model::{ChannelId, MemberId, MessageId};

const INDEX: &str = "page.json";

/// Older messages are saved without their files.
const FILE_BYTES_KEPT: usize = 32_000_000;

pub struct PageFolder(PathBuf);

impl PageFolder {
    pub fn new(path: &Path) -> Self {
        Self(path.to_owned())
    }

    /// The games are in the store, so a page that cannot be read is no reason to stop.
    pub fn load(&self) -> State {
        self.read().unwrap_or_else(|error| {
            let file = self.0.join(INDEX);
            let file = file.display();
            if error.kind() == io::ErrorKind::NotFound {
                tracing::info!(%file, "there is no saved page, so it starts empty");
            } else {
                tracing::warn!(%file, %error, "cannot read the saved page, so it starts empty");
            }
            State::new()
        })
    }

    pub fn save(&self, state: &State) {
        if let Err(error) = self.write(state) {
            tracing::warn!(folder = %self.0.display(), %error, "cannot save the page");
        }
    }

    fn read(&self) -> io::Result<State> {
        let page: SavedPage = serde_json::from_slice(&fs::read(self.0.join(INDEX))?)?;
        if i64::try_from(page.last_id).is_err() {
            return Err(io::Error::other("its last id is out of range"));
        }
        let mut state = State::new();
        state.last_id = state.last_id.max(page.last_id);
        state.channels.extend(page.threads);
        for saved in page.messages {
            let bytes = saved.file_name().and_then(|name| self.read_file(&name));
            let posted = saved.restore(bytes);
            state.messages.insert(posted.id, posted);
        }
        Ok(state)
    }

    fn read_file(&self, name: &str) -> Option<Vec<u8>> {
        let path = self.0.join(name);
        let warn = |error: &io::Error| {
            tracing::warn!(file = %path.display(), %error, "a saved message has lost its file");
        };
        fs::read(&path).inspect_err(warn).ok()
    }

    fn write(&self, state: &State) -> io::Result<()> {
        fs::create_dir_all(&self.0)?;
        let names = fs::read_dir(&self.0)?.map(|entry| entry.map(|entry| entry.file_name()));
        let mut unused: HashSet<OsString> = names.collect::<io::Result<_>>()?;
        unused.remove(&OsString::from(INDEX));

        let mut messages = Vec::new();
        let mut file_bytes = 0;
        // Nothing would replace a placeholder after a restart.
        let newest_first = state.messages.values().rev();
        for posted in newest_first.filter(|posted| !posted.is_placeholder) {
            let file = posted.message.file.as_ref();
            file_bytes += file.map_or(0, |file| file.bytes.len());
            let file = file.filter(|_| file_bytes <= FILE_BYTES_KEPT);
            let saved = SavedMessage::new(posted, file);
            if let (Some(file), Some(name)) = (file, saved.file_name())
                && !unused.remove(&OsString::from(&name))
            {
                write_whole(&self.0.join(name), |to| to.write_all(&file.bytes))?;
            }
            messages.push(saved);
        }
        let threads = state
            .channels
            .iter()
            .filter(|channel| channel.parent.is_some());
        let page = serde_json::to_vec(&SavedPage {
            last_id: state.last_id,
            threads: threads.cloned().collect(),
            messages,
        })?;
        write_whole(&self.0.join(INDEX), |to| to.write_all(&page))?;

        // Replaced pictures and a crash's drafts may hold a name that has since been forgotten.
        unused
            .iter()
            .try_for_each(|name| fs::remove_file(self.0.join(name)))
    }
}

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
                // It holds a secret, and so is not saved.
                link: None,
                pings: self.pings,
                nonce: None,
            },
            edits: self.edits,
            is_placeholder: false,
        }
    }
}
