//! What an exercise's board says, and what is offered once it is solved.

use super::{View, computer_button, puzzle_task};
use crate::ai::Puzzle;
use crate::chat::{Button, Control, Style};
use crate::engine::Variant;
use crate::engine::{Move, Position};
use crate::model::{
    Attempt, Day, Language, Lesson, Mistakes, OpeningName, Progress, PuzzleId, Spot, Stage, Task,
    Timestamp,
};
use crate::words::{self, markup, say};

pub fn title(attempt: &Attempt, today: Day, language: Language) -> String {
    match (attempt.task, attempt.task.lesson()) {
        (_, Some(lesson)) => lesson_title(lesson, language),
        (Task::Puzzle(id), _) => puzzle_title(id, attempt.day == Some(today), language),
        _ => say!(language, "mistake-title"),
    }
}

pub fn goal(task: Task, position: &Position, language: Language) -> String {
    match (task, task.lesson()) {
        // After a move, the picture no longer has the red wall that its idea speaks of.
        (_, Some(lesson)) if lesson.stage != Stage::Sealing || lesson.position == *position => {
            lesson_goal(lesson, language)
        }
        (Task::Mistake(mistake) | Task::Retry(mistake, _), _) => {
            let mark = markup::mark(position.turn());
            say!(
                language,
                "mistake-task",
                mark,
                played = markup::code(mistake.played)
            )
        }
        _ => puzzle_task(language, position),
    }
}

/// The move that the first picture shows in red.
pub fn move_to_shun(task: Task) -> Option<Move> {
    match (task, task.lesson()) {
        (Task::Mistake(mistake) | Task::Retry(mistake, _), _) => Some(mistake.played),
        (_, Some(lesson)) if lesson.stage == Stage::Sealing => Some(lesson.tempting),
        _ => None,
    }
}

pub fn way_out(attempt: &Attempt, language: Language) -> Button {
    match attempt.task {
        Task::Puzzle(_) => Button::new(
            Control::AskToGiveUp(attempt.revision),
            say!(language, "button-reveal"),
        ),
        Task::Lesson(_) | Task::Mistake(_) => lessons_button(language),
        Task::Retry(_, Spot(source, _)) => {
            Button::new(Control::Review(source), say!(language, "button-chart"))
        }
    }
}

pub fn lesson_button(lesson: &Lesson, language: Language) -> Button {
    let stage = words::stage(language, lesson.stage);
    Button::new(
        Control::Lesson(lesson.id),
        say!(language, "button-lesson", stage),
    )
}

pub fn lessons_button(language: Language) -> Button {
    Button::new(Control::Learn, say!(language, "button-lessons"))
}

fn lesson_title(lesson: &Lesson, language: Language) -> String {
    let earlier = lesson
        .stage
        .lessons()
        .take_while(|other| other.id != lesson.id);
    let number = earlier.count() + 1;
    let total = lesson.stage.lessons().count();
    format!(
        "### 🎓 {} · {number}/{total}",
        words::stage(language, lesson.stage)
    )
}

fn lesson_goal(lesson: &Lesson, language: Language) -> String {
    let position = &lesson.position;
    let after = position.play(lesson.intended).ok();
    let task = match after.as_ref().and_then(OpeningName::of) {
        Some(name) => {
            let perspective = position.variant().perspective(position.turn());
            let place = words::describe(language, position, lesson.intended, perspective);
            say!(language, "lesson-opening", name = name.to_string(), place)
        }
        None => puzzle_task(language, position),
    };
    format!("{}\n{task}", words::idea(language, lesson.stage))
}

/// What comes after a lesson that has just been solved.
pub fn after_lesson(view: View, lesson: &Lesson, progress: &Progress, language: Language) -> View {
    let next = lesson.next();
    let ends_stage = next.is_none_or(|next| next.stage != lesson.stage);
    let is_stage_done = ends_stage
        && lesson
            .stage
            .lessons()
            .all(|other| progress.has_learnt(other));
    let stage = words::stage(language, lesson.stage);
    let view = view.line(is_stage_done.then(|| say!(language, "lesson-stage-done", stage)));
    let go_on =
        next.map(|next| Button::new(Control::Lesson(next.id), say!(language, "button-next")));
    if next.is_none() || ends_stage && lesson.stage == Stage::LAST_OF_THE_RULES {
        let play = computer_button(Variant::default(), language).style(Style::Primary);
        return view.line(Some(say!(language, "lesson-ready"))).buttons(
            [play]
                .into_iter()
                .chain(go_on)
                .chain([lessons_button(language)]),
        );
    }
    let go_on = go_on.map(|go_on| go_on.style(Style::Primary));
    view.buttons(go_on.into_iter().chain([lessons_button(language)]))
}

pub fn puzzle_title(id: PuzzleId, is_todays: bool, language: Language) -> String {
    let grade = |puzzle: Puzzle| words::difficulty(language, puzzle.difficulty);
    let difficulty = Puzzle::get(id).map(grade).unwrap_or_default();
    if is_todays {
        say!(language, "puzzle-daily", difficulty)
    } else {
        say!(language, "puzzle-numbered", number = id.0, difficulty)
    }
}

/// What comes after a puzzle that has just been solved.
pub fn after_puzzle(
    view: View,
    progress: &Progress,
    rating: Option<String>,
    (today, next_comes): (Day, Timestamp),
    language: Language,
) -> View {
    let streak = progress.streak(today);
    let record = say!(
        language,
        "profile-puzzles",
        solved = progress.solved,
        streak
    );
    let when = markup::relative(next_comes);
    let next = progress
        .has_solved(today)
        .then(|| markup::small(say!(language, "puzzle-next-daily", when)));
    view.line(record)
        .line(rating)
        .line(next)
        .buttons([another_button(language)])
}

pub fn daily_button(today: Day, language: Language) -> Button {
    Button::new(
        Control::SolveDaily(today),
        say!(language, "button-todays-puzzle"),
    )
}

pub fn another_button(language: Language) -> Button {
    Button::new(Control::NextPuzzle, say!(language, "button-next-puzzle")).style(Style::Primary)
}

pub fn mistakes_button(control: Control, language: Language) -> Button {
    Button::new(control, say!(language, "button-my-mistakes"))
}

/// What comes after a mistake that has just been mended.
pub fn after_mistake(view: View, mistakes: &Mistakes, today: Day, language: Language) -> View {
    let next = Button::new(Control::Mistakes, say!(language, "button-next"));
    view.line(next_mistake_line(mistakes, today, language))
        .buttons([next.style(Style::Primary), lessons_button(language)])
}

/// When the next comes back, unless one is due already.
pub fn next_mistake_line(mistakes: &Mistakes, today: Day, language: Language) -> Option<String> {
    let day = mistakes.next_day().filter(|&day| day > today)?;
    Some(say!(
        language,
        "mistakes-next",
        when = markup::relative(day.start())
    ))
}
