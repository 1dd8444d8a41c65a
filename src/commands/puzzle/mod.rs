//! `/puzzle`: the day's puzzle, and more on demand, solved in private.

mod session;
mod view;

use strum::VariantArray;

pub use session::PuzzleSession;
pub use view::show_solution;

use super::{CommandOption, Context, Handled, OptionType};
use crate::ai::{Difficulty, Puzzle};
use crate::commands::prelude::*;
use crate::model::{Day, Revision};
use crate::service::OpenPuzzle;

const DIFFICULTY: CommandOption<Difficulty> = CommandOption::new("difficulty", "option-difficulty");

pub const SPEC: Spec = Spec::Plain(Scope::Anywhere, "command-puzzle", &[&DIFFICULTY]);

pub async fn run(cx: &Context) -> Handled {
    match cx.option(&DIFFICULTY)? {
        None => {
            let puzzle = cx
                .service()
                .open_puzzle(cx.member.id, cx.place().channel)
                .await?;
            open(cx, puzzle).await
        }
        difficulty => another(cx, difficulty).await,
    }
}

pub async fn another(cx: &Context, difficulty: Option<Difficulty>) -> Handled {
    let opening = cx
        .service()
        .open_another_puzzle(cx.member.id, cx.place().channel, difficulty);
    open(cx, opening.await?).await
}

/// From a button for `day`'s puzzle, such as the one on a server's post.
pub async fn solve_daily(cx: &Context, day: Day) -> Handled {
    cx.keep_token_for_pressed().await;
    let language = cx.language;
    let today = Day::of(cx.now.wall);
    let solver = cx.tables().person(cx.member.id)?.puzzles;
    let puzzle = Puzzle::daily(today.0).id;
    let when = markup::relative(today.next().start());
    let message = if day != today {
        let label = say!(language, "button-todays-puzzle");
        let button = Button::new(Control::SolveDaily(today), label);
        Message::new(say!(language, "puzzle-post-old")).buttons([button.style(Style::Primary)])
    } else if solver.has_solved(today) {
        // They may have done so elsewhere.
        let club = cx.place().club;
        cx.service().list_solver(club, &cx.member, today).await?;
        Message::new(say!(language, "puzzle-post-solved", when))
            .buttons([view::another_button(language)])
    } else if solver.has_given_up(today) {
        let control = Control::PuzzleSolution(puzzle, 1);
        let solution = Button::new(control, say!(language, "button-solution"));
        Message::new(say!(language, "puzzle-post-given-up", when))
            .buttons([solution, view::another_button(language)])
    } else {
        let opening = cx
            .service()
            .open_daily_puzzle(cx.member.id, cx.place().channel);
        return open(cx, opening.await?).await;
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

async fn open(cx: &Context, puzzle: OpenPuzzle) -> Handled {
    PuzzleSession(puzzle).show(cx, None).await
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
