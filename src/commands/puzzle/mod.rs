//! `/puzzle`: the day's puzzle, and more on demand, solved in private.

mod choice;
mod session;
pub mod solution;
mod view;

use strum::VariantArray;

pub use session::PuzzleSession;

use super::{CommandOption, Context, Handled, OptionType};
use crate::ai::{Difficulty, Puzzle};
use crate::chat::{Button, Choice, CommandSpec, Control, Message, OptionKind, Scope, Style, Value};
use crate::model::{Day, Language, Person, PuzzleId, Revision};
use crate::words::{self, markup, say};

const DIFFICULTY: CommandOption<Difficulty> =
    CommandOption::new("difficulty", |language| say!(language, "option-difficulty"));

pub fn spec(language: Language) -> CommandSpec {
    CommandSpec::new(Scope::Anywhere, say!(language, "command-puzzle"))
        .option(DIFFICULTY.spec(language))
}

/// The puzzle in progress, or else the day's, or else another.
pub async fn run(cx: &Context) -> Handled {
    let solver = cx.store().person(cx.member.id)?.puzzles;
    let today = Day::of(cx.now.wall);
    match cx.option(&DIFFICULTY)? {
        None if solver.in_progress(today).is_some() => resume(cx).await,
        None if !solver.has_solved(today) && !solver.has_given_up(today) => {
            begin(cx, Puzzle::daily(today.0).id, Some(today)).await
        }
        difficulty => another(cx, difficulty).await,
    }
}

pub async fn another(cx: &Context, difficulty: Option<Difficulty>) -> Handled {
    let solver = cx.store().person(cx.member.id)?.puzzles;
    let ratings = cx.store().puzzle_ratings()?;
    begin(
        cx,
        choice::next(&solver, difficulty, Day::of(cx.now.wall), &ratings),
        None,
    )
    .await
}

/// From a button for `day`'s puzzle, such as the one on a server's post.
pub async fn solve_daily(cx: &Context, day: Day) -> Handled {
    cx.keep_token_for_pressed().await;
    let language = cx.language;
    let today = Day::of(cx.now.wall);
    let solver = cx.store().person(cx.member.id)?.puzzles;
    let puzzle = Puzzle::daily(today.0).id;
    let when = markup::relative(today.next().start());
    let message = if day != today {
        let button = Button::new(
            Control::SolveDaily(today),
            say!(language, "button-todays-puzzle"),
        );
        Message::new(say!(language, "puzzle-post-old")).buttons([button.style(Style::Primary)])
    } else if solver.has_solved(today) {
        // They may have done so elsewhere.
        session::list_solver(cx, &solver, today).await?;
        Message::new(say!(language, "puzzle-post-solved", when))
            .buttons([view::another_button(language)])
    } else if solver.has_given_up(today) {
        let solution = Button::new(
            Control::PuzzleSolution(puzzle, 1),
            say!(language, "button-solution"),
        );
        Message::new(say!(language, "puzzle-post-given-up", when))
            .buttons([solution, view::another_button(language)])
    } else if solver
        .in_progress(today)
        .is_some_and(|attempt| attempt.day == Some(today))
    {
        return resume(cx).await;
    } else {
        return begin(cx, puzzle, Some(today)).await;
    };
    cx.reply_in_place(message).await
}

pub async fn show(cx: &Context, revision: Revision) -> Handled {
    PuzzleSession::load(cx, revision)?.show(cx, None).await
}

pub async fn ask_to_give_up(cx: &Context, revision: Revision) -> Handled {
    PuzzleSession::load(cx, revision)?.ask_to_give_up(cx).await
}

pub async fn give_up(cx: &Context, revision: Revision) -> Handled {
    PuzzleSession::load(cx, revision)?.give_up(cx).await
}

async fn begin(cx: &Context, puzzle: PuzzleId, day: Option<Day>) -> Handled {
    let channel = cx.place().channel;
    change_and_show(cx, move |person| person.puzzles.begin(puzzle, day, channel)).await
}

/// Typed moves then go to it in this channel.
async fn resume(cx: &Context) -> Handled {
    let channel = cx.place().channel;
    change_and_show(cx, move |person| {
        if let Some(attempt) = &mut person.puzzles.attempt {
            attempt.open_in = attempt.open_in.and(Some(channel));
        }
    })
    .await
}

async fn change_and_show(
    cx: &Context,
    change: impl FnOnce(&mut Person) + Send + 'static,
) -> Handled {
    let (person, ()) = cx.store().update_person(cx.member.id, change).await?;
    PuzzleSession::of(cx, person.puzzles)?.show(cx, None).await
}

impl OptionType for Difficulty {
    fn kind(language: Language) -> OptionKind {
        let choice =
            |&difficulty| Choice::new(&words::difficulty(language, difficulty), difficulty);
        OptionKind::Choice(Self::VARIANTS.iter().map(choice).collect())
    }

    fn read(value: &Value) -> Option<Self> {
        value.text()?.parse().ok()
    }
}
