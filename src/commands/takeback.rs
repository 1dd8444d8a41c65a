//! `/takeback`.

use super::context::Context;
use super::offers;
use super::refusal::Handled;
use crate::chat::{CommandSpec, Scope};
use crate::game::Language;
use crate::words::say;

pub fn spec(language: Language) -> CommandSpec {
    CommandSpec::new(Scope::Anywhere, say!(language, "command-takeback"))
}

pub async fn run(cx: &Context) -> Handled {
    offers::take_back(cx, None, None).await
}
