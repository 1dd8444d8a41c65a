//! `/puzzle`: the day's puzzle, and more on demand, solved in private.

use strum::VariantArray;

use super::context::Context;
use super::options::{CommandOption, OptionType};
use super::puzzle_session::PuzzleSession;
use super::refusal::Handled;
use crate::ai::{Difficulty, Puzzle};
use crate::chat::{Choice, CommandSpec, OptionKind, Scope, Value};
use crate::engine::Move;
use crate::game::{Day, Language, Revision};
use crate::words::{self, say};

const DIFFICULTY: CommandOption<Difficulty> =
    CommandOption::new("difficulty", |language| say!(language, "option-difficulty"));

pub fn spec(language: Language) -> CommandSpec {
    CommandSpec::new(Scope::Anywhere, say!(language, "command-puzzle"))
        .option(DIFFICULTY.spec(language))
}

pub async fn run(cx: &Context) -> Handled {
    begin(cx, cx.option(&DIFFICULTY)?).await
}

/// The day's puzzle, unless the member has solved it or asks for a difficulty.
pub async fn begin(cx: &Context, difficulty: Option<Difficulty>) -> Handled {
    let today = Day::of(cx.now.wall);
    let daily = Puzzle::daily(today.0);
    let others = Puzzle::all().iter().filter(|puzzle| {
        puzzle.id != daily.id && difficulty.is_none_or(|grade| puzzle.difficulty == grade)
    });
    let other = fastrand::choice(Vec::from_iter(others)).map_or(daily.id, |puzzle| puzzle.id);
    let channel = cx.place().channel;
    // The button on a puzzle that has ended always brings another.
    let wants_daily = difficulty.is_none() && cx.responder.pressed.is_none();
    let (person, ()) = cx
        .store()
        .update_person(cx.member.id, move |person| {
            let day = (wants_daily && !person.has_solved(today)).then_some(today);
            person.begin_puzzle(
                if day.is_some() { daily.id.0 } else { other.0 },
                day,
                channel,
            );
        })
        .await?;
    let session = PuzzleSession::of(cx, person.attempt)?;
    session.show(cx, None, None).await
}

pub async fn show(cx: &Context, revision: Revision) -> Handled {
    PuzzleSession::load(cx, revision)?
        .show(cx, None, None)
        .await
}

pub async fn play(cx: &Context, revision: Revision, chosen: Move) -> Handled {
    PuzzleSession::load(cx, revision)?
        .play(cx, chosen.into())
        .await
}

pub async fn reveal(cx: &Context, revision: Revision) -> Handled {
    PuzzleSession::load(cx, revision)?.reveal(cx).await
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
