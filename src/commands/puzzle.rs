//! `/puzzle`: the day's puzzle, and more on demand, solved in private.

use strum::VariantArray;

use super::context::Context;
use super::options::{CommandOption, OptionType};
use super::puzzle_session::{PuzzleSession, list_solver};
use super::refusal::Handled;
use crate::ai::{Difficulty, Puzzle};
use crate::chat::{Button, Choice, CommandSpec, Control, Message, OptionKind, Scope, Style, Value};
use crate::engine::Move;
use crate::game::{Day, Language, Revision};
use crate::words::{self, markup, say};

const DIFFICULTY: CommandOption<Difficulty> =
    CommandOption::new("difficulty", |language| say!(language, "option-difficulty"));

pub fn spec(language: Language) -> CommandSpec {
    CommandSpec::new(Scope::Anywhere, say!(language, "command-puzzle"))
        .option(DIFFICULTY.spec(language))
}

pub async fn run(cx: &Context) -> Handled {
    match cx.option(&DIFFICULTY)? {
        None => begin(cx, Wanted::Daily).await,
        difficulty => begin(cx, Wanted::Another(difficulty)).await,
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Wanted {
    /// Or another, if the member has solved it.
    Daily,
    Another(Option<Difficulty>),
}

/// From a server's post of `day`'s puzzle.
pub async fn solve_daily(cx: &Context, day: Day) -> Handled {
    cx.keep_token_for_pressed().await;
    let (language, today) = (cx.language, Day::of(cx.now.wall));
    let person = cx.store().person(cx.member.id)?;
    let (text, button) = if day != today {
        let button = Button::new(
            Control::SolveDaily(today),
            say!(language, "button-todays-puzzle"),
        );
        (say!(language, "puzzle-post-old"), button)
    } else if person.has_solved(today) {
        // They may have done so elsewhere.
        list_solver(cx, &person, today).await?;
        let when = markup::relative(today.next().start());
        let button = Button::new(Control::NextPuzzle, say!(language, "button-next-puzzle"));
        (say!(language, "puzzle-post-solved", when), button)
    } else {
        return begin(cx, Wanted::Daily).await;
    };
    cx.reply_in_place(Message::new(text).buttons([button.style(Style::Primary)]))
        .await
}

pub async fn begin(cx: &Context, wanted: Wanted) -> Handled {
    let difficulty = match wanted {
        Wanted::Daily => None,
        Wanted::Another(difficulty) => difficulty,
    };
    let today = Day::of(cx.now.wall);
    let daily = Puzzle::daily(today.0);
    let others = Puzzle::all().iter().filter(|puzzle| {
        puzzle.id != daily.id && difficulty.is_none_or(|grade| puzzle.difficulty == grade)
    });
    let other = fastrand::choice(Vec::from_iter(others)).map_or(daily.id, |puzzle| puzzle.id);
    let channel = cx.place().channel;
    let (person, ()) = cx
        .store()
        .update_person(cx.member.id, move |person| {
            let day = (wanted == Wanted::Daily && !person.has_solved(today)).then_some(today);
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
