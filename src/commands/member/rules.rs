//! `/rules`.

use super::help::with_ways_in;
use crate::chat::Chapter;
use crate::commands::prelude::*;
use crate::render::{self, Lesson};
use crate::views::Picture;

pub const SPEC: Spec = Spec::Plain(Scope::Anywhere, "command-rules", &[]);

pub async fn run(cx: &Context) -> Handled {
    show(cx, Chapter::Goal).await
}

pub async fn show(cx: &Context, shown: Chapter) -> Handled {
    let language = cx.language;
    let (text, lesson) = match shown {
        Chapter::Goal => (
            say!(language, "rules-goal"),
            Some((Lesson::Goal, say!(language, "alt-lesson-goal"))),
        ),
        Chapter::Jumps => (
            say!(language, "rules-jumps"),
            Some((Lesson::Jumps, say!(language, "alt-lesson-jumps"))),
        ),
        Chapter::Walls => (
            say!(language, "rules-walls"),
            Some((Lesson::WallNames, say!(language, "alt-lesson-walls"))),
        ),
        Chapter::Variants => (say!(language, "rules-variants"), None),
    };
    let theme = cx.theme()?;
    let picture = lesson.map(|(lesson, alt_text)| {
        Picture::new("rules.png", alt_text, move || {
            render::lesson_png(lesson, theme)
        })
    });
    let view = View::new(Message::new(text), picture);
    let tabs = [
        (Chapter::Goal, say!(language, "button-chapter-goal")),
        (Chapter::Jumps, say!(language, "button-chapter-jumps")),
        (Chapter::Walls, say!(language, "button-chapter-walls")),
        (Chapter::Variants, say!(language, "button-chapter-variants")),
    ];
    let tab = |(chapter, label)| Button::new(Control::Rules(chapter), label).lit(chapter == shown);
    cx.reply_in_place(with_ways_in(cx, view.buttons(tabs.map(tab))))
        .await
}
