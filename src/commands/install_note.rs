//! Tells a friend who has only buttons why they lack the commands that an answer names.

use crate::chat::{Chat, Message, Responder};
use crate::game::Language;
use crate::words::{markup, say};

pub fn add(
    message: Message,
    responder: &Responder,
    chat: &dyn Chat,
    language: Language,
) -> Message {
    let may_lack_commands = responder.place.club.is_conversation() && responder.pressed.is_some();
    if !may_lack_commands || !names_a_command(&message.text) {
        return message;
    }
    let link = chat.install_link().map(|link| format!(" <{link}>"));
    let note = say!(language, "commands-need-app") + &link.unwrap_or_default();
    Message {
        text: Message::lines([message.text, markup::small(note)]).text,
        ..message
    }
}

/// A member's name cannot match, as its slashes are followed by an invisible space.
fn names_a_command(text: &str) -> bool {
    text.split(" /")
        .skip(1)
        .any(|rest| rest.starts_with(|c: char| c.is_ascii_lowercase()))
}
