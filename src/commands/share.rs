//! The Share button, which shows a private answer to the whole channel.

use super::prelude::*;
use crate::chat::ChatError;
use crate::delivery::paint;

pub fn button(control: Control, language: Language) -> Button {
    Button::new(control, say!(language, "button-share"))
}

/// `view` is in `language`.
pub async fn post(cx: &Context, view: impl Into<View>, language: Language) -> Handled {
    cx.charge(Expense::Share)?;
    let credit = say!(language, "shared-by", name = markup::member(&cx.member));
    let message = paint(view.into().line(markup::small(credit))).await?;
    match cx.responder.reply_publicly(&message).await {
        Ok(_) => Ok(()),
        Err(ChatError::ForcedPrivate) => Err(say!(cx.language, "refuse-forced-private").into()),
        Err(_) => Err(Refusal::NotDelivered),
    }
}
