//! `/analyse`, and what the analysis board's buttons do.

use super::board::Board;
use super::game::{Study, keep};
use super::records::{self, MAX_RECORD_ACTIONS};
use crate::chat::{Purpose, Target};
use crate::commands::options::{GAME, Text};
use crate::commands::play::computer;
use crate::commands::prelude::*;
use crate::commands::refusal::illegal;
use crate::commands::share;
use crate::engine::{Action, History, Move, Record, Score, Variant};
use crate::model::{Level, Source, Spot};
use crate::service::Advice;
use crate::views::{Picker, PickerBoard};

/// The longest that Discord allows.
pub const POSITION: CommandOption<Text<6000>> = CommandOption::new("position", "option-position");

pub const SPEC: Spec = Spec::Plain(Scope::Anywhere, "command-analyse", OPTIONS);
const OPTIONS: &[&dyn AnyOption] = &[&POSITION, &GAME, &records::FILE, &records::PASTE];

pub async fn run(cx: &Context) -> Handled {
    let place = cx.place();
    let source = match cx.option(&POSITION)? {
        Some(_) if cx.options.len() > 1 => {
            return Err(say!(cx.language, "refuse-several-sources").into());
        }
        Some(Text(text)) => Some(records::import_text(cx, text).await?),
        None if cx.options.is_empty()
            && cx
                .service()
                .latest_game(place.club, place.channel)?
                .is_none() =>
        {
            let empty = Record::new(History::new(Variant::default()), Score::Undecided);
            cx.charge(Expense::Import)?;
            Some(keep(cx, &empty, None).await?)
        }
        None => records::source(cx, Purpose::Analyse).await?,
    };
    match source {
        Some(source) => open(cx, source).await,
        None => Ok(()),
    }
}

/// A game that is over opens at its start, and anything else as it stands.
pub async fn open(cx: &Context, source: Source) -> Handled {
    let study = Study::load(cx, source, cx.language).await?;
    let actions = study.result.map_or(usize::MAX, |_| 0);
    show(cx, &study, actions, None).await
}

pub async fn seek(cx: &Context, Spot(source, actions): Spot) -> Handled {
    let mut study = Study::load(cx, source, cx.language).await?;
    // Before a line branches off, it is the game.
    if let Some(Spot(game, from)) = study.branches_from
        && actions <= from
    {
        study = Study::load(cx, game, cx.language).await?;
    }
    show(cx, &study, actions.into(), None).await
}

/// `news` ends the text, where a phone shows it with the picture.
pub async fn play(
    cx: &Context,
    Spot(source, actions): Spot,
    chosen: Move,
    news: Option<String>,
) -> Handled {
    let language = cx.language;
    let action = Action::Move(chosen);
    let study = Study::load(cx, source, language).await?;
    let mut line = study.until(actions.into());
    let at = line.actions().len();
    if study
        .history
        .actions()
        .nth(at)
        .is_some_and(|(_, next)| next == action)
    {
        return show(cx, &study, at + 1, news).await;
    } else if at >= MAX_RECORD_ACTIONS {
        let moves = MAX_RECORD_ACTIONS;
        return Err(say!(language, "refuse-record-too-long", moves).into());
    }
    let before = *line.position();
    (line.push(action)).map_err(|why| illegal(&study.names, &before, chosen.into(), why))?;
    cx.charge(Expense::Analysis)?;
    let branches_from = study.branches_from.unwrap_or(Spot::new(source, at));
    let tried = keep(
        cx,
        &Record::new(line, Score::Undecided),
        Some(branches_from),
    )
    .await?;
    show(cx, &Study::load(cx, tried, language).await?, at + 1, news).await
}

pub async fn pick_a_wall(
    cx: &Context,
    Spot(source, actions): Spot,
    target: Target,
    picker: Picker,
) -> Handled {
    let study = Study::load(cx, source, cx.language).await?;
    let board = Board::new(cx, &study, actions.into())?;
    let board = PickerBoard::of_position(&study.names, board.scene, cx.appearance()?, target);
    cx.reply_in_place(picker.view(board)).await
}

/// What others would see is kept off the board itself, any row of which can come under a thumb.
pub async fn more(cx: &Context, spot @ Spot(source, actions): Spot) -> Handled {
    let language = cx.language;
    let study = Study::load(cx, source, language).await?;
    let line = study.until(actions.into());
    let is_allowed = study.allows_advice(cx, &line, Advice::AtTheEnd).await?;
    let close = Button::new(Control::Dismiss, say!(language, "button-close"));
    let play = Button::new(
        Control::PlayFrom(spot),
        say!(language, "button-play-from-here"),
    );
    let share = share::button(Control::SharePosition(spot), language);
    let menu = Message::new(say!(language, "analysis-more"))
        .buttons([close])
        // In the last row, since the new game's arrows will be above it.
        .buttons([
            play.enabled(is_allowed && can_be_played(&line)),
            share.enabled(is_allowed),
        ]);
    cx.reply(menu).await
}

/// The caller takes the side to move, against the next level that they have yet to beat.
pub async fn play_from(cx: &Context, Spot(source, actions): Spot) -> Handled {
    let study = Study::load(cx, source, cx.language).await?;
    let line = study.until(actions.into());
    if !study.allows_advice(cx, &line, Advice::AtTheEnd).await? {
        return Err(say!(cx.language, "refuse-rated-position").into());
    } else if !can_be_played(&line) {
        return Err(say!(cx.language, "illegal-game-over").into());
    }
    let position = *line.position();
    let person = cx.tables().person(cx.member.id)?;
    let beaten = person.level_beaten(position.variant());
    let next = beaten.map(|level| Level::new(level.get() + 1).unwrap_or(Level::MAX));
    let level = next.unwrap_or(Level::CASUAL).max(Level::CASUAL);
    computer::play_from(cx, position, level).await
}

/// The position alone, so that it tells nothing else of a private game.
pub async fn share(cx: &Context, Spot(source, actions): Spot) -> Handled {
    let appearance = cx.public_appearance(cx.language)?;
    let language = appearance.language;
    let study = Study::load(cx, source, cx.language).await?;
    let position = *study.until(actions.into()).position();
    let record = Record::new(History::starting_at(position), Score::Undecided);
    cx.charge(Expense::Import)?;
    let names = PlayerNames::of_record(&record, language);
    let kept = keep(cx, &record, None).await?;
    let player = names.label(position.turn());
    let lines = [
        say!(language, "analysis-shared", player),
        markup::code_block(&format!("{} {position}\n", position.variant())),
    ];
    let analyse = Button::new(Control::Seek(kept, 0), say!(language, "button-analyse"));
    let picture = names.picture(names.scene(&position, None, appearance.theme));
    let view = View::new(Message::lines(lines), picture).buttons([analyse.style(Style::Primary)]);
    share::post(cx, view, language).await
}

fn can_be_played(line: &History) -> bool {
    let legal_moves = line.position().legal_moves();
    legal_moves.iter().any(|&legal| legal != Move::Pass)
}

async fn show(cx: &Context, study: &Study, actions: usize, news: Option<String>) -> Handled {
    let language = cx.language;
    let mut board = Board::new(cx, study, actions)?;
    let is_allowed = study
        .allows_advice(cx, &board.line, Advice::AtTheEnd)
        .await?;
    if is_allowed {
        cx.charge(Expense::Analysis)?;
        let best = cx
            .service()
            .best_lines(cx.member.id, board.line.clone())
            .await?;
        board.add_advice(&best, language);
    } else {
        board.lines.push(say!(language, "refuse-rated-position"));
    }
    board.lines.extend(news);
    let more = Button::new(Control::MoreAt(board.spot), say!(language, "button-more"));
    board.tools.push(more);
    let review = |game| Button::new(Control::Review(game), say!(language, "button-review"));
    board.actions.extend(study.reviewable.map(review));
    board.show(cx).await
}
