//! A game to look back on: one of this club's, a record that was brought, or a line tried in either.

use std::time::Duration;

use itertools::Itertools;

use crate::commands::audience::visible_game;
use crate::commands::prelude::*;
use crate::engine::{History, Record, Score, Seat};
use crate::model::{Import, ImportId, Opening, OpeningName, Source, Spot};
use crate::service::{Advice, check_button};

const DAY: Duration = Duration::from_secs(24 * 60 * 60);
const RECORD_LIFETIME: Duration = DAY.saturating_mul(7);
const LINE_LIFETIME: Duration = DAY;

pub struct Study {
    pub source: Source,
    pub history: History,
    pub names: PlayerNames,
    /// Unless it is running, or its record does not say.
    pub result: Option<Score>,
    pub title: String,
    /// How it ended, in words.
    pub ending: Option<String>,
    /// The caller's, if they played it.
    pub seat: Option<Seat>,
    /// Whose home was at the bottom of its public board.
    pub viewpoint: Seat,
    /// Where it leaves the game's own line, if it does.
    pub branches_from: Option<Spot>,
    /// What there is to review: the game, or if that has no moves, the line.
    pub reviewable: Option<Source>,
    /// This club's game that it is, or was tried in, while that runs.
    running: Option<Game>,
}

impl Study {
    pub async fn load(cx: &Context, source: Source, language: Language) -> Result<Self, Refusal> {
        let id = match source {
            Source::Game(number) => return Self::of_game(cx, number, language).await,
            Source::Import(id) => id,
        };
        let (import, record) = read_import(cx, id)?;
        let Some(Spot(root, _)) = import.branches_from else {
            return Ok(Self::of_record(source, &record, language));
        };
        let root = match root {
            Source::Game(number) => Self::of_game(cx, number, language).await?,
            Source::Import(id) => Self::of_record(root, &read_import(cx, id)?.1, language),
        };
        Ok(Self {
            source,
            history: record.history().clone(),
            result: None,
            ending: None,
            branches_from: import.branches_from,
            reviewable: root.reviewable.or(Some(source)),
            ..root
        })
    }

    /// For a command that has nothing to show of a position alone.
    pub fn with_moves(self, language: Language) -> Result<Self, Refusal> {
        match self.history.plies() {
            0 => Err(say!(language, "refuse-no-moves-yet").into()),
            _ => Ok(self),
        }
    }

    /// The title, and the opening that `line` has passed through.
    pub fn heading(&self, line: &History, language: Language) -> String {
        let opening = OpeningName::of_game(line)
            .map(|name| say!(language, "opening-name", name = name.to_string()));
        [self.title.clone()].into_iter().chain(opening).join(" · ")
    }

    /// The viewpoint of a private board.
    pub fn own_side(&self) -> Seat {
        self.seat.unwrap_or(self.viewpoint)
    }

    /// The game after so many of its actions.
    pub fn until(&self, actions: usize) -> History {
        let mut history = self.history.clone();
        history.truncate(actions);
        history
    }

    /// Whether the computer may give its view of `line`. If so, the caller has had help in the game.
    pub async fn allows_advice(
        &self,
        cx: &Context,
        line: &History,
        advice: Advice,
    ) -> Result<bool, Refusal> {
        let service = cx.service();
        if self.running.as_ref().is_some_and(Game::bars_advice)
            || service.would_help_in_a_rated_game(line, advice).await?
        {
            return Ok(false);
        }
        let studied = self.running.as_ref().map(|game| game.id);
        service.note_advice(cx.member.id, line, studied).await?;
        Ok(true)
    }

    async fn of_game(
        cx: &Context,
        number: GameNumber,
        language: Language,
    ) -> Result<Self, Refusal> {
        let game = visible_game(cx, Some(number)).await?;
        check_button(&game, cx.caller())?;
        let names = PlayerNames::of_game(&game, language);
        let seat = game.seat_of(cx.member.id);
        let outcome = game.finish().map(|finish| finish.outcome);
        let name = say!(language, "game-numbered", number = number.0);
        Ok(Self {
            source: Source::Game(number),
            history: game.history().clone(),
            result: outcome.map(|outcome| outcome.score()),
            title: format!("{name}: {}", names.versus(PlayerNames::label)),
            ending: outcome
                .map(|outcome| words::outcome(language, outcome, |seat| names.label(seat))),
            names,
            seat,
            viewpoint: game.viewpoint(),
            branches_from: None,
            reviewable: (game.history().plies() > 0).then_some(Source::Game(number)),
            running: Some(game).filter(Game::is_running),
        })
    }

    fn of_record(source: Source, record: &Record, language: Language) -> Self {
        let history = record.history();
        let names = PlayerNames::of_record(record, language);
        let result =
            Some(record.score()).filter(|&score| score != Score::Undecided || record.is_aborted());
        let name = match history.plies() {
            0 => {
                let variant = words::variant(language, history.position().variant());
                say!(language, "record-position", variant)
            }
            _ => say!(language, "record-imported"),
        };
        Self {
            source,
            history: history.clone(),
            result,
            title: format!("{name}: {}", names.versus(PlayerNames::label)),
            ending: result.map(|score| match score {
                Score::Win(seat) => say!(language, "record-won", winner = names.label(seat)),
                Score::Draw => say!(language, "record-drawn"),
                Score::Undecided => say!(language, "record-aborted"),
            }),
            names,
            seat: None,
            viewpoint: Seat::First,
            branches_from: None,
            reviewable: (history.plies() > 0).then_some(source),
            running: None,
        }
    }
}

/// For a member whose game against the computer here no longer counts, perhaps by this very advice.
pub fn help_notice(cx: &Context) -> Result<Option<String>, Refusal> {
    let is_helped = |game: &Game| {
        game.lone_member()
            .is_some_and(|seat| game.player(seat).is(cx.member.id))
            && !game.is_unaided_against_computers()
    };
    let helped = cx.running_game()?.filter(is_helped);
    Ok(helped.map(|_| markup::small(say!(cx.language, "result-helped"))))
}

fn read_import(cx: &Context, id: ImportId) -> Result<(Import, Record), Refusal> {
    let import = (cx.tables().import(id)?)
        .filter(|import| import.club == cx.place().club && cx.now.uptime < import.expires);
    let import = import.ok_or_else(|| say!(cx.language, "refuse-import-gone"))?;
    let record = Record::parse_any(&import.record).map_err(Refusal::internal)?;
    Ok((import, record))
}

/// Keeps a record under this request's id, so that buttons can name it.
pub async fn keep(
    cx: &Context,
    record: &Record,
    branches_from: Option<Spot>,
) -> Result<Source, Refusal> {
    let id = ImportId(cx.member.id, cx.responder.token.id);
    let import = Import {
        id,
        club: cx.place().club,
        record: record.to_string(),
        expires: cx.now.uptime + branches_from.map_or(RECORD_LIFETIME, |_| LINE_LIFETIME),
        branches_from,
        opening: Opening::of(record),
    };
    cx.service().keep_import(import).await?;
    Ok(Source::Import(id))
}
