//! Which handler serves which request.

use super::Input;
use super::arguments::Arguments;
use super::call::Call;
use super::commands::{
    challenge, computer, export, forget, guide, hint, leaderboard, lists, moderate, moves, offers,
    picker, preferences, profile, puzzle, records, rematch, replay, resign, review, settings,
    suggestions,
};
use super::control::{Chapter, Control, PageNumber, Purpose, Source, Target};
use super::refusal::{Handled, Refusal};

use crate::game::{GameNumber, OfferKind};

pub(super) async fn route(call: &Call, input: Input) -> Handled {
    match input {
        Input::Command { name, options } => command(call, &name, &Arguments(options)).await,
        Input::Autocomplete { typed } => suggestions::offer(call, &typed).await,
        Input::Control { id, values, .. } => {
            control(call, Control::parse(&id).ok_or(Refusal::Unknown)?, &values).await
        }
        Input::Form { id, text } => match Control::parse(&id) {
            Some(Control::Paste(purpose)) => {
                let source = records::import(call, &text).await?;
                study(call, purpose, source).await
            }
            _ => Err(Refusal::Unknown),
        },
    }
}

async fn command(call: &Call, name: &str, with: &Arguments) -> Handled {
    let first_page = PageNumber::default();
    let member = || Ok::<_, Refusal>(with.member("member")?.unwrap_or(&call.caller));
    match name {
        "challenge" => challenge::issue(call, with).await,
        "computer" => computer::start(call, with).await,
        "move" => moves::typed(call, with.text("move")?.unwrap_or_default()).await,
        "board" if with.flag("flip")? == Some(true) => moves::flipped_board(call).await,
        "board" => moves::board(call).await,
        "hint" => hint::give(call, None).await,
        "takeback" => offers::make(call, OfferKind::Takeback).await,
        "draw" => offers::make(call, OfferKind::Draw).await,
        "resign" => resign::ask(call).await,
        "games" => lists::running(call, first_page).await,
        "history" => lists::finished(call, member()?.id, first_page).await,
        "replay" => study_command(call, Purpose::Replay, with).await,
        "review" => study_command(call, Purpose::Review, with).await,
        "export" => export::send(call, with.game()?).await,
        "profile" => profile::show(call, member()?, with.variant()?).await,
        "leaderboard" => leaderboard::show(call, with.variant()?, first_page).await,
        "puzzle" => puzzle::begin(call, with.difficulty()?).await,
        "rules" => guide::rules(call, Chapter::Goal).await,
        "help" => guide::help(call).await,
        "preferences" => preferences::show(call).await,
        "forget-me" => forget::ask(call).await,
        "settings" => settings::show(call).await,
        "end-game" => moderate::ask(call, with.game()?).await,
        _ => Err(Refusal::Unknown),
    }
}

async fn control(call: &Call, control: Control, values: &[String]) -> Handled {
    match control {
        Control::Play(Target::Game(number, revision), chosen) => {
            moves::pressed(call, number, revision, chosen).await
        }
        Control::Play(Target::Puzzle(revision), chosen) => {
            puzzle::play(call, revision, chosen).await
        }
        Control::Walls(target, orientation) => picker::open(call, target, orientation).await,
        Control::Aim(target, wall) => picker::aim(call, target, wall).await,

        Control::Dismiss => guide::dismiss(call).await,
        Control::Hint(number) => hint::give(call, Some(number)).await,
        Control::Resign(number, cost) => resign::confirm(call, number, cost).await,
        Control::EndGame(number) => moderate::confirm(call, number).await,
        Control::Offer(number, serial, verdict) => {
            offers::answer(call, number, serial, verdict).await
        }
        Control::Challenge(id, response) => challenge::respond(call, id, response).await,
        Control::Rematch(number) => rematch::offer(call, number).await,
        Control::Replay(source) => replay::whisper(call, source).await,
        Control::PickReplay => {
            let number = values.first().and_then(|value| value.parse().ok());
            replay::whisper(
                call,
                Source::Game(GameNumber(number.ok_or(Refusal::Unknown)?)),
            )
            .await
        }

        Control::Seek(source, actions) => replay::seek(call, source, actions).await,
        Control::Review(source) => review::give(call, source).await,
        Control::Paste(purpose) => records::ask_for_paste(call, purpose).await,

        Control::Rules(chapter) => guide::rules(call, chapter).await,
        Control::Games(page) => lists::running(call, page).await,
        Control::History(member, page) => lists::finished(call, member, page).await,
        Control::Leaderboard(variant, page) => leaderboard::show(call, Some(variant), page).await,
        Control::Profile(member, variant) => profile::switch(call, member, variant).await,
        Control::Setting(setting) => settings::change(call, setting, values).await,
        Control::Preference(preference) => preferences::change(call, preference).await,
        Control::Forget => forget::confirm(call).await,
        Control::ShowPuzzle(revision) => puzzle::show(call, revision).await,
        Control::RevealPuzzle(revision) => puzzle::reveal(call, revision).await,
        Control::NextPuzzle => puzzle::begin(call, None).await,
    }
}

async fn study_command(call: &Call, purpose: Purpose, with: &Arguments) -> Handled {
    let source = match (
        with.game()?,
        with.file()?,
        with.flag("paste")? == Some(true),
    ) {
        (None, None, true) => return records::ask_for_paste(call, purpose).await,
        (None, None, false) => records::channels_last(call, purpose)?,
        (None, Some(upload), false) => records::import_file(call, upload).await?,
        (Some(number), None, false) => Source::Game(number),
        _ => return Err(Refusal::SeveralSources),
    };
    study(call, purpose, source).await
}

async fn study(call: &Call, purpose: Purpose, source: Source) -> Handled {
    match purpose {
        Purpose::Replay => replay::post(call, source).await,
        Purpose::Review => review::give(call, source).await,
    }
}
