//! The chat server that the page and the app share.

use std::path::Path;
use std::sync::{Arc, Mutex, MutexGuard};

use tokio::sync::{oneshot, watch};

use super::GENERAL;
use super::folder::PageFolder;
use super::state::{self, MEMBERS, Posted, Prompt, State};
use crate::app::App;
use crate::chat::{Arrival, Authority, Control, Input, Request, Upload};
use crate::locked;
use crate::model::{ChannelId, Language, Member, MemberId, MessageId};
use crate::store::Store;
use crate::views::PlayerNames;

pub struct Room {
    state: Mutex<State>,
    folder: Option<PageFolder>,
    /// Counts the changes, for pages that wait for one.
    pub(super) version: watch::Sender<u64>,
}

impl Room {
    /// A room in memory alone.
    pub fn new() -> Arc<Self> {
        Self::with(State::new(), None)
    }

    /// A room that is kept in a folder of its own.
    pub fn open(path: &Path, store: &Store) -> Arc<Self> {
        let folder = PageFolder::new(path);
        let mut state = folder.load();
        // Even if the saved page is lost, a running game needs a place to be played in.
        for game in Self::members().flat_map(|member| store.playing(member.id).unwrap_or_default())
        {
            let name = PlayerNames::of_game(&game, game.language).thread_name();
            state.add_thread(game.channel, GENERAL, &name);
        }
        folder.save(&state);
        Self::with(state, Some(folder))
    }

    fn with(state: State, folder: Option<PageFolder>) -> Arc<Self> {
        Arc::new(Self {
            state: Mutex::new(state),
            folder,
            version: watch::Sender::new(1),
        })
    }

    pub fn members() -> impl Iterator<Item = Member> {
        state::members()
    }

    /// What a member sees, oldest first.
    pub fn messages_for(&self, member: MemberId) -> Vec<Posted> {
        let state = self.state();
        let is_visible =
            |posted: &&Posted| state.sole_reader(posted).is_none_or(|only| only == member);
        let visible = state.messages.values().filter(is_visible).cloned();
        visible.collect()
    }

    /// Hands the app a request. The first result comes with its answer, the second once it is done.
    pub fn submit(
        self: &Arc<Self>,
        app: &Arc<App>,
        (caller, language): (Member, Language),
        channel: ChannelId,
        input: Input,
    ) -> (oneshot::Receiver<Prompt>, tokio::task::JoinHandle<()>) {
        let member = caller.id;
        let forgetting = confirmation_to_forget(&input);
        let mut state = self.state();
        let (token, prompt) = state.begin((member, language), channel, &input);
        let id = token.id;
        let is_manager = caller.name == MEMBERS[0];
        let served = app.submit(Request {
            arrival: Arrival::Prompt,
            token,
            authority: Authority {
                is_manager,
                is_moderator: is_manager,
                is_organiser: is_manager,
            },
            place: state.place(channel),
            caller,
            language,
            input,
        });
        let room = Arc::clone(self);
        let done = tokio::spawn(async move {
            if let Some(served) = served {
                let _ = served.await;
            }
            if let Some(question) = forgetting {
                room.forget(member, question);
            }
            // The page must not wait for an answer that never came.
            if let Some(interaction) = room.state().interactions.get_mut(&id) {
                interaction.answered = None;
            }
        });
        (prompt, done)
    }

    /// Holds a file until the app downloads it.
    pub(super) fn attach(&self, size: usize, bytes: Vec<u8>) -> Upload {
        let mut state = self.state();
        let url = state.next_id().to_string();
        state.uploads.clear();
        state.uploads.insert(url.clone(), bytes);
        Upload { url, size }
    }

    pub(super) fn state(&self) -> MutexGuard<'_, State> {
        locked(&self.state)
    }

    /// A change is on disk before anyone sees it, so the store never names a message that a crash
    /// has lost. With so few members, it does no harm to wait for the disk under the lock.
    pub(super) fn change<T>(&self, change: impl FnOnce(&mut State) -> T) -> T {
        let mut state = self.state();
        let outcome = change(&mut state);
        if let Some(folder) = &self.folder {
            folder.save(&state);
        }
        self.version.send_modify(|version| *version += 1);
        outcome
    }

    /// Here a member's private and direct messages are in the data folder, so they go with the rest.
    fn forget(&self, member: MemberId, question: MessageId) {
        self.change(|state| {
            // With buttons, it is asking again, and nothing was deleted.
            let asked = state.messages.get(&question);
            if asked.is_some_and(|posted| !posted.message.rows.is_empty()) {
                return;
            }
            let mut messages = std::mem::take(&mut state.messages);
            messages
                .retain(|&id, posted| id == question || state.sole_reader(posted) != Some(member));
            state.messages = messages;
        });
    }
}

/// The message on which a member agreed to `/forget-me`, if that is what they did.
fn confirmation_to_forget(input: &Input) -> Option<MessageId> {
    let Input::Control { id, pressed, .. } = input else {
        return None;
    };
    matches!(Control::parse(id)?, Control::ForgetResigning(_)).then_some(pressed.message)
}
