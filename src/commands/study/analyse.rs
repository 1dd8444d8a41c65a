//! `/analyse`, and what the analysis board's buttons do.

use super::board::Board;
use super::game::{Study, help_notice, keep};
use super::records::{self, MAX_RECORD_ACTIONS};
use crate::chat::{Purpose, Target};
use crate::commands::options::{GAME, Text};
use crate::commands::play::{computer, typed_moves};
use crate::commands::prelude::*;
use crate::commands::refusal::illegal;
use crate::commands::share;
use crate::engine::{Action, History, Move, Perspective, Position, Record, Score, Variant};
use crate::model::{Level, Source, Spot};
use crate::service::Advice;
use crate::views::{Picker, PickerBoard};

/// The longest that Discord allows.
pub const POSITION: CommandOption<Text<6000>> = CommandOption::new("position", "option-position");

pub const SPEC: Spec = Spec::Plain(Scope::Anywhere, "command-analyse", OPTIONS);
const OPTIONS: &[&dyn AnyOption] = &[&POSITION, &GAME, &records::FILE, &records::PASTE];

pub async fn run(cx: &Context) -> Handled {
    let place = cx.place();
    let names_a_game = records::names_a_game(cx)?;
    let source = match cx.option(&POSITION)? {
        Some(_) if names_a_game => return Err(say!(cx.language, "refuse-several-sources").into()),
        Some(Text(text)) => Some(records::import_text(cx, text).await?),
        None if !names_a_game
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
    show(cx, &study, actions).await
}

pub async fn seek(cx: &Context, Spot(source, actions): Spot) -> Handled {
    let study = Study::load(cx, source, cx.language).await?;
    show(cx, &study, actions.into()).await
}

pub async fn play(cx: &Context, Spot(source, actions): Spot, chosen: Move) -> Handled {
    let language = cx.language;
    let action = Action::Move(chosen);
    let is_next = |study: &Study| {
        let next = study.history.actions().nth(actions.into());
        next.is_some_and(|(_, next)| next == action)
    };
    let mut study = Study::load(cx, source, language).await?;
    // Before a line branches off, any move but its own is made in the game.
    if let Some(Spot(game, from)) = study.branches_from
        && actions <= from
        && !is_next(&study)
    {
        study = Study::load(cx, game, language).await?;
    }
    let mut line = study.until(actions.into());
    let at = line.actions().len();
    if is_next(&study) {
        return show(cx, &study, at + 1).await;
    } else if at >= MAX_RECORD_ACTIONS {
        let moves = MAX_RECORD_ACTIONS;
        return Err(say!(language, "refuse-record-too-long", moves).into());
    }
    let before = *line.position();
    (line.push(action)).map_err(|why| illegal(&study.names, &before, chosen.into(), why))?;
    cx.charge(Expense::Analysis)?;
    let branches_from = study.branches_from.unwrap_or(Spot::new(study.source, at));
    let tried = keep(
        cx,
        &Record::new(line, Score::Undecided),
        Some(branches_from),
    )
    .await?;
    show(cx, &Study::load(cx, tried, language).await?, at + 1).await
}

/// The analysis board that `/move` is for: one that was used last, in a channel where the caller has
/// no game.
pub struct TypedBoard {
    spot: Spot,
    names: PlayerNames,
    pub position: Position,
    pub perspective: Perspective,
}

impl TypedBoard {
    pub async fn last_used(cx: &Context) -> Result<Option<Self>, Refusal> {
        let last = cx.tables().person(cx.member.id)?.progress.analysing;
        let last =
            last.filter(|last| last.channel == cx.place().channel && cx.now.uptime < last.until);
        let spot = match last {
            Some(last) if !cx.plays_here()? => last.spot,
            _ => return Ok(None),
        };
        let study = Study::load(cx, spot.0, cx.language).await?;
        let position = *study.until(spot.1.into()).position();
        Ok(Some(Self {
            spot,
            position,
            perspective: position.variant().perspective(study.own_side()),
            names: study.names,
        }))
    }

    pub async fn play(self, cx: &Context, text: &str) -> Handled {
        let notation = typed_moves::read(cx.language, &self.position, self.perspective, text)?;
        let chosen = notation.to_move(&self.position);
        let chosen = chosen.map_err(|why| illegal(&self.names, &self.position, notation, why))?;
        play(cx, self.spot, chosen).await
    }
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

async fn show(cx: &Context, study: &Study, actions: usize) -> Handled {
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
    board.lines.extend(
        cx.plays_here()?
            .then(|| markup::small(say!(language, "puzzle-buttons-only"))),
    );
    board.lines.extend(help_notice(cx)?);
    let more = Button::new(Control::MoreAt(board.spot), say!(language, "button-more"));
    board.tools.push(more);
    let review = |game| Button::new(Control::Review(game), say!(language, "button-review"));
    board.actions.extend(study.reviewable.map(review));
    board.show(cx).await
}
