//! `/draw`.

use super::context::Context;
use super::offers;
use super::refusal::Handled;
use crate::chat::{CommandSpec, Scope};
use crate::game::{Language, OfferKind};
use crate::words::say;

pub fn spec(language: Language) -> CommandSpec {
    CommandSpec::new(Scope::Anywhere, say!(language, "command-draw"))
}

pub async fn run(cx: &Context) -> Handled {
    offers::make(cx, None, OfferKind::Draw).await
}
