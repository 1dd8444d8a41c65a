//! The Share button, which shows a private answer to the whole channel.

use super::{Context, Expense, Handled, Refusal};
use crate::chat::{Button, ChatError, Control, Message};
use crate::model::Language;
use crate::words::{markup, say};

pub fn button(control: Control, language: Language) -> Button {
    Button::new(control, say!(language, "button-share"))
}

/// `message` is in `language`.
pub async fn post(cx: &Context, message: Message, language: Language) -> Handled {
    cx.charge(Expense::Share)?;
    let credit = say!(language, "shared-by", name = markup::member(&cx.member));
    let message = Message {
        text: Message::lines([message.text, markup::small(credit)]).text,
        ..message
    };
    match cx.responder.reply_publicly(&message).await {
        Ok(_) => Ok(()),
        Err(ChatError::ForcedPrivate) => Err(say!(cx.language, "refuse-forced-private").into()),
        Err(_) => Err(Refusal::NotDelivered),
    }
}
