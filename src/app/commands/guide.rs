//! `/rules` and `/help`.

use crate::app::board::draw;
use crate::app::call::Call;
use crate::app::control::{Chapter, Control};
use crate::app::refusal::Handled;
use crate::app::words::say;
use crate::app::{Button, Message, Style};
use crate::render::{self, Lesson};

pub async fn help(call: &Call) -> Handled {
    let rules = Button::new(
        Control::Rules(Chapter::Goal),
        say!(call.language, "button-learn"),
    );
    let message = Message::new(say!(call.language, "help"));
    call.whisper(message.buttons([rules.style(Style::Primary)]))
        .await;
    Ok(())
}

pub async fn dismiss(call: &Call) -> Handled {
    call.dismiss(say!(call.language, "dismissed")).await;
    Ok(())
}

pub async fn rules(call: &Call, shown: Chapter) -> Handled {
    let language = call.language;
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
    let mut message = Message::new(text);
    if let Some((lesson, alt_text)) = lesson {
        let theme = call.theme()?;
        message = message.file(
            draw("rules.png", &alt_text, move || {
                render::lesson_png(lesson, theme)
            })
            .await?,
        );
    }
    let tabs = [
        (Chapter::Goal, say!(language, "button-chapter-goal")),
        (Chapter::Jumps, say!(language, "button-chapter-jumps")),
        (Chapter::Walls, say!(language, "button-chapter-walls")),
        (Chapter::Variants, say!(language, "button-chapter-variants")),
    ];
    let tab = |(chapter, label)| Button::new(Control::Rules(chapter), label).lit(chapter == shown);
    call.panel(message.buttons(tabs.map(tab))).await;
    Ok(())
}
