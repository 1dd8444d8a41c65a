//! A live board's position, clocks and news.

use itertools::Itertools;
use serde::Serialize;

use super::choices::Choice;
use crate::engine::{Move, Seat, Square};
use crate::model::{Challenge, Finish, Game, GameNumber, Revision, Route, Terms, Uptime};
use crate::render::{LastMove, Scene};
use crate::views::board::{BoardView, latest_events, notice_line};
use crate::words::{self, markup, say};

/// Why a clock stands, besides a pause.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Delay {
    Outage,
    /// The mover is in a conversation, whose board may be waiting for a press.
    Unseen,
}

#[derive(Serialize)]
pub struct State {
    game: GameNumber,
    revision: Revision,
    title: String,
    /// The reader's seat, while they are playing.
    seat: Option<usize>,
    turn: Option<usize>,
    winner: Option<usize>,
    players: Vec<Plate>,
    walls: Vec<String>,
    last_moves: Vec<Trail>,
    moves: Vec<String>,
    /// The reader's. In another's turn, they are those that would be legal if it were theirs.
    steps: Vec<Step>,
    /// In the reader's turn alone.
    legal_walls: Vec<String>,
    /// What has just happened, which the board shows too.
    events: Vec<String>,
    status: Vec<String>,
    /// The position in words.
    description: String,
    /// Those that wait for an answer.
    prompts: Vec<Choice>,
    menu: Vec<Choice>,
}

#[derive(Serialize)]
struct Plate {
    name: String,
    rating: Option<String>,
    pawn: Option<String>,
    walls: u8,
}

#[derive(Serialize)]
struct Trail {
    seat: usize,
    played: String,
    from: Option<String>,
}

#[derive(Serialize)]
struct Step {
    square: String,
    label: String,
}

#[derive(Serialize)]
pub struct Clocks {
    /// By seat, in milliseconds. The computer has none.
    left: Vec<Option<u128>>,
    /// The seat whose time is passing.
    running: Option<usize>,
}

impl Clocks {
    /// No time passes while the bot is not `in_service`.
    pub fn of(game: &Game, now: Uptime, in_service: bool) -> Self {
        let turn = game.position().turn();
        let left = game.players().map(|(seat, player)| {
            let left = if seat == turn {
                game.deadline(now).since(now)
            } else {
                game.time_left(seat)
            };
            let is_timed = game.is_running() && game.position().pawn(seat).is_some();
            player
                .member()
                .filter(|_| is_timed)
                .map(|_| left.as_millis())
        });
        Self {
            left: left.collect(),
            running: (in_service && game.is_clock_running()).then_some(turn.index()),
        }
    }
}

impl BoardView<'_> {
    /// `rematch` is any open offer of one.
    pub fn page_state(
        &self,
        reader: Option<Seat>,
        rematch: Option<&Challenge>,
        delay: Option<Delay>,
    ) -> State {
        let game = self.game;
        let language = self.appearance.language;
        let position = game.position();
        let playing = reader.filter(|&seat| game.is_running() && position.pawn(seat).is_some());
        let score = game.finish().map(|finish| finish.outcome.score());
        let scene = Scene {
            viewpoint: reader.unwrap_or(game.viewpoint()),
            last_moves: LastMove::since_movers_turn(game.history()),
            ..self.names.scene(position, score, self.appearance.theme)
        };
        let plates = game.players().map(|(seat, _)| Plate {
            name: self.names.plain(seat),
            rating: game
                .rating(seat)
                .map(|rating| words::rating(rating.points, rating.provisional)),
            pawn: position.pawn(seat).map(|square| square.to_string()),
            walls: position.walls_left(seat),
        });
        let trails = scene.last_moves.iter().map(|last| Trail {
            seat: last.seat.index(),
            played: last.played.to_string(),
            from: last.from.map(|square| square.to_string()),
        });
        let legal = playing
            .filter(|&seat| seat == position.turn())
            .map(|_| position.legal_moves());
        let walls = legal
            .into_iter()
            .flatten()
            .filter(|legal| matches!(legal, Move::Wall(_)));
        let events = game.is_running().then(|| latest_events(game, &self.names));
        let plain = |lines: Vec<String>| lines.iter().map(|line| markup::plain(line)).collect();
        let terms = words::terms(
            language,
            Terms {
                rated: game.is_rated(),
                ..game.terms()
            },
        );
        let terms = game.crowd().map_or(terms, |(_, time)| {
            words::terms_by_vote(language, game.variant(), time)
        });
        State {
            game: game.id.number,
            revision: game.revision(),
            title: say!(language, "game-footer", number = game.id.number.0, terms),
            seat: playing.map(Seat::index),
            turn: game.is_running().then(|| position.turn().index()),
            winner: game
                .players()
                .position(|(seat, _)| game.result_for(seat).is_some_and(|result| result.is_gt())),
            players: plates.collect(),
            walls: position.walls().map(|wall| wall.to_string()).collect(),
            last_moves: trails.collect(),
            moves: game
                .history()
                .actions()
                .map(|(_, action)| action.to_string())
                .collect(),
            steps: playing.map(|seat| self.steps_of(seat)).unwrap_or_default(),
            legal_walls: walls.map(|wall| wall.to_string()).collect(),
            events: plain(events.unwrap_or_default()),
            status: plain(self.page_status(playing, rematch, delay)),
            description: self.names.picture(scene).description,
            prompts: match playing {
                Some(seat) => self.prompts(seat),
                None => reader
                    .map(|seat| self.prompts_at_the_end(seat, rematch))
                    .unwrap_or_default(),
            },
            menu: playing.map(|seat| self.menu(seat)).unwrap_or_default(),
        }
    }

    fn steps_of(&self, seat: Seat) -> Vec<Step> {
        let position = self.game.position().with_turn(seat);
        let perspective = position.variant().perspective(seat);
        let step = |square: Square| Step {
            square: square.to_string(),
            label: words::name_and_describe(
                self.appearance.language,
                &position,
                Move::Pawn(square),
                perspective,
            ),
        };
        position.pawn_targets().into_iter().map(step).collect()
    }

    fn page_status(
        &self,
        playing: Option<Seat>,
        rematch: Option<&Challenge>,
        delay: Option<Delay>,
    ) -> Vec<String> {
        let game = self.game;
        let language = self.appearance.language;
        let turn = game.position().turn();
        let player = self.names.label(turn);
        let mut lines = match game.finish() {
            Some(finish) => self.page_result(finish),
            None if game.pause().is_some() => self.mover_lines().into_iter().take(1).collect(),
            None if playing == Some(turn) => vec![say!(language, "page-your-move")],
            None if game.mover().is_computer() => vec![say!(language, "turn-computer", player)],
            None => vec![say!(language, "page-their-move", player)],
        };
        if let Some(offer) = rematch {
            let name = markup::member(&offer.challenger);
            let invited = offer.invited.iter().map(markup::member).join(", ");
            lines.insert(0, say!(language, "challenge-rematch", name, invited));
            if game.route() == Route::Tokens {
                lines.insert(1, say!(language, "page-rematch-unposted"));
            }
        }
        lines.extend(
            game.notice()
                .filter(|_| game.is_running())
                .map(|notice| notice_line(&self.names, notice)),
        );
        lines.extend(delay.map(|delay| match delay {
            Delay::Outage => say!(language, "page-outage"),
            Delay::Unseen => say!(language, "page-unseen"),
        }));
        if game.is_running() && game.history().round() == 1 {
            lines.extend(self.rivalry_lines());
        }
        if let Some(line) = self.offer_line().filter(|_| game.is_running()) {
            lines.insert(game.open_offer().map_or(lines.len(), |_| 0), line);
        }
        if let Some(seat) = playing {
            lines.extend(
                game.is_walking(seat)
                    .then(|| say!(language, "walk-started")),
            );
            if game.awaits_first_move() && seat == turn {
                lines.push(say!(language, "page-move-or-forfeit"));
            } else if self.awaited_rival() == Some(seat) {
                lines.push(say!(
                    language,
                    "turn-show-up",
                    player = self.names.name(seat)
                ));
            } else if !game.has_moved(seat) && seat == turn && game.open_offer().is_none() {
                lines.push(say!(language, "page-how"));
            }
        }
        lines
    }

    /// What matters most comes first, as a phone shows only a few lines.
    fn page_result(&self, finish: &Finish) -> Vec<String> {
        let game = self.game;
        let goes_on = game.tournament.filter(|_| game.sequel().is_none());
        let mut lines = vec![self.outcome_line(finish)];
        lines.extend(self.match_result_line());
        lines.extend(goes_on.map(|_| say!(self.appearance.language, "page-next-round")));
        lines.extend(
            self.result_lines(finish)
                .into_iter()
                .chain(self.rivalry_lines()),
        );
        lines.into_iter().unique().collect()
    }
}
