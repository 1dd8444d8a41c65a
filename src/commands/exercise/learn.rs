//! `/learn`: the stages of the lessons, with the member's progress.

use strum::VariantArray;

use super::session;
use crate::commands::prelude::*;
use crate::model::{Lesson, Stage, Task};
use crate::views::exercise::{lesson_button, mistakes_button};

pub const SPEC: Spec = Spec::Plain(Scope::Anywhere, "command-learn", &[]);

pub async fn run(cx: &Context) -> Handled {
    let language = cx.language;
    let progress = cx.tables().person(cx.member.id)?.progress;
    let mut lines = vec![say!(language, "learn-title")];
    let mut choices = Vec::new();
    for &stage in Stage::VARIANTS {
        let total = stage.lessons().count();
        let done = stage
            .lessons()
            .filter(|lesson| progress.has_learnt(lesson))
            .count();
        let mark = if done == total { "✅" } else { "▫️" };
        let name = words::stage(language, stage);
        lines.push(format!("{mark} {name} · {done}/{total}"));
        choices.push(Choice::new(&name, stage));
    }
    let next = Lesson::all()
        .iter()
        .find(|lesson| !progress.has_learnt(lesson));
    let go_on = next.map(|next| lesson_button(next, language).style(Style::Primary));
    let mistakes = mistakes_button(Control::Mistakes, language);
    let message = Message::lines(lines)
        .menu(Control::PickStage, say!(language, "learn-choose"), choices)
        .buttons(go_on.into_iter().chain([mistakes]));
    cx.reply_in_place(message).await
}

pub async fn picked(cx: &Context, values: &[String]) -> Handled {
    let stage = values.first().and_then(|value| value.parse().ok());
    let progress = cx.tables().person(cx.member.id)?.progress;
    let lesson = stage.and_then(|stage| progress.next_lesson_of(stage));
    session::begin(cx, Task::Lesson(lesson.ok_or(Refusal::Unknown)?.id)).await
}
