//! Each member's latest hint, which the next replaces.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};

use super::Boards;
use crate::chat::PrivateMessage;
use crate::locked;
use crate::model::MemberId;

#[derive(Default)]
pub(super) struct Hints(Mutex<HashMap<MemberId, PrivateMessage>>);

impl Boards {
    pub fn replace_hint(&self, member: MemberId, hint: PrivateMessage) {
        let mut hints = locked(&self.hints.0);
        hints.retain(|_, earlier| !earlier.token.time_left().is_zero());
        if let Some(old) = hints.insert(member, hint) {
            let chat = Arc::clone(&self.messenger.chat);
            // It fails if they have played or dismissed it.
            (self.service.tasks).spawn(async move { chat.delete(old.address()).await });
        }
    }
}
