//! A game's board, as a message.

mod buttons;
pub mod page;
mod rivalry;
mod vote;

use std::cmp::Ordering;

use itertools::Itertools;

use super::{Appearance, Picker, PickerBoard, PlayerNames, View};
use crate::chat::Message;
use crate::engine::{Action, Move, Position, Seat};
use crate::model::{
    Ballot, Exit, Finish, Game, Matching, MatchingStep, MemberId, Moment, Notice, OfferKind, Pause,
    Route, Terms, Timestamp, TournamentRound, TurnAlert,
};
use crate::render::Scene;
use crate::words::{self, markup, say};

/// Whether a private board still follows its game.
#[derive(Clone, Copy)]
pub enum Following {
    Until(Timestamp),
    Ended,
}

/// Why a message notifies someone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Alert {
    Start,
    Turn(TurnAlert),
    Offer,
    Pause,
    End,
}

impl Alert {
    /// Whether it is of a change that the board shows, and so counts as given only once that has arrived.
    pub fn comes_with_board(self) -> bool {
        matches!(self, Self::Offer | Self::Pause)
    }
}

pub struct BoardView<'a> {
    game: &'a Game,
    names: PlayerNames,
    appearance: Appearance,
    now: Moment,
    /// Whose private board it is, if it is one.
    player: Option<(Seat, Following)>,
    /// Those who voted most, if it was a game by vote.
    voters: Vec<Ballot>,
    has_live_board: bool,
}

impl<'a> BoardView<'a> {
    pub fn new(game: &'a Game, appearance: Appearance, now: Moment) -> Self {
        Self {
            game,
            names: PlayerNames::of_game(game, appearance.language),
            appearance,
            now,
            player: None,
            voters: Vec::new(),
            has_live_board: false,
        }
    }

    pub fn for_player(self, seat: Seat, following: Following) -> Self {
        Self {
            player: Some((seat, following)),
            ..self
        }
    }

    pub fn with_voters(self, voters: Vec<Ballot>) -> Self {
        Self { voters, ..self }
    }

    pub fn with_live_board(self, has_live_board: bool) -> Self {
        Self {
            has_live_board,
            ..self
        }
    }

    pub fn view(&self) -> View {
        let game = self.game;
        let names = &self.names;
        let language = self.appearance.language;
        let mut lines = match game.finish() {
            Some(finish) => self.result_lines(finish),
            None => self.turn_lines(),
        };
        lines.extend(self.rivalry_lines());
        if let Some(seat) = game.early_leaver() {
            let player = names.label(seat);
            lines.push(markup::small(say!(language, "game-unrated-leaver", player)));
        }
        if !game.is_rated() && game.is_short() {
            lines.push(markup::small(say!(language, "game-unrated-short")));
        }
        if let Some(TournamentRound { tournament, round }) = game.tournament {
            let channel = markup::channels(&[tournament.channel]);
            let line = say!(language, "game-of-tournament", round = round.0, channel);
            lines.push(markup::small(line));
        }
        let terms = Terms {
            rated: game.is_rated(),
            ..game.terms()
        };
        let number = game.id.number.0;
        let terms = match game.crowd() {
            Some((_, time)) => words::terms_by_vote(language, terms.variant, time),
            None => words::terms(language, terms),
        };
        lines.push(markup::small(
            match self.player.filter(|_| game.is_running()) {
                None => say!(language, "game-footer", number, terms),
                Some((_, following)) => self.following_line(following),
            },
        ));
        let message = self.add_buttons(Message::lines(lines));
        View::new(message, names.picture(self.scene())).worded_for(self.appearance)
    }

    /// The board as the wall picker of `seat`.
    pub fn picker(&self, picker: Picker, seat: Seat) -> View {
        let game = self.game;
        let turn = self.mover_lines().into_iter().take(1).map(markup::small);
        let board = PickerBoard {
            names: &self.names,
            scene: self.scene(),
            appearance: self.appearance,
            target: self.target(),
            seat,
            status: turn.chain(self.offer_line()).collect(),
            has_offer_to_answer: game.awaited().contains(&seat),
            counts_steps: !game.is_rated(),
        };
        picker.view(board).worded_for(self.appearance)
    }

    /// The result alone.
    pub fn result(&self) -> Message {
        let outcome = self.game.finish().map(|finish| self.outcome_line(finish));
        Message::lines(outcome.into_iter().chain(self.match_result_line()))
    }

    /// What the line that led to its thread ends up saying.
    pub fn signpost(&self, finish: &Finish) -> String {
        let language = self.appearance.language;
        let thread = markup::channels(&[self.game.channel]);
        let players = self.names.versus(PlayerNames::name);
        let result = self
            .match_result_line()
            .unwrap_or_else(|| self.outcome_line(finish));
        say!(language, "game-was-in-thread", players, thread, result)
    }

    /// Heads a message with a line that notifies `pings`, if there are any.
    pub fn with_alert(&self, message: Message, alert: Alert, pings: Vec<MemberId>) -> Message {
        let language = self.appearance.language;
        let who = markup::mentions(&pings);
        let line = match alert {
            _ if pings.is_empty() => return message,
            Alert::Start => say!(language, "alert-start", who),
            Alert::Turn(TurnAlert::Ping) => say!(language, "alert-turn", who),
            Alert::Turn(TurnAlert::Reminder) => say!(language, "alert-reminder", who),
            Alert::Offer => say!(language, "alert-offer", who),
            Alert::Pause => say!(language, "alert-pause", who),
            Alert::End => say!(language, "alert-end", who),
        };
        Message {
            text: Message::new(format!("{line}\n{}", message.text).trim_end()).text,
            pings,
            ..message
        }
    }

    fn viewpoint(&self) -> Seat {
        self.player.map_or(self.game.viewpoint(), |(seat, _)| seat)
    }

    fn scene(&self) -> Scene {
        Scene {
            viewpoint: self.viewpoint(),
            ..self
                .names
                .live_scene(self.game, self.appearance.theme, self.now.uptime)
        }
    }

    /// It must still be true after a crash, when nothing can change it.
    fn following_line(&self, following: Following) -> String {
        let language = self.appearance.language;
        let state = match following {
            Following::Until(time) => {
                say!(language, "board-follows", when = markup::time_of_day(time))
            }
            Following::Ended => say!(language, "board-follows-no-more"),
        };
        if !self.has_refresh_button() {
            return state;
        }
        let button = self
            .appearance
            .label("⟳", |language| say!(language, "button-refresh"));
        format!("{state} {}", say!(language, "board-wake", button))
    }

    fn outcome_line(&self, finish: &Finish) -> String {
        words::outcome(self.appearance.language, finish.outcome, |seat| {
            self.names.label(seat)
        })
    }

    fn turn_lines(&self) -> Vec<String> {
        let game = self.game;
        let names = &self.names;
        let language = self.appearance.language;
        let mover = game.position().turn();
        let mut lines = latest_events(game, names);
        lines.extend(self.mover_lines());
        if !game.time_control().is_slow() {
            let mut clocks = game.contenders().map(|seat| {
                let time = words::time_on_clock(game.time_on_clock(seat, self.now.uptime));
                format!("{} {time}", markup::mark(seat))
            });
            lines.push(markup::small(format!("⏱ {}", clocks.join(" · "))));
        }
        if game.history().round() == 1
            && !game.mover().is_computer()
            && self.player.is_none_or(|(seat, _)| seat == mover)
        {
            let goal = words::heading(language, game.variant(), mover, self.viewpoint());
            lines.push(markup::small(say!(language, "turn-first", goal)));
            if mover != self.viewpoint() {
                lines.push(markup::small(say!(language, "turn-first-my-side")));
            }
        }
        let is_new_to_matching = game
            .lone_member()
            .and(game.matching())
            .is_some_and(Matching::is_new);
        if game.history().round() == 1 && is_new_to_matching {
            lines.push(markup::small(say!(language, "matching-start")));
        }
        lines.extend(self.offer_line());
        if game.route() == Route::Tokens && game.time_control().is_slow() && self.player.is_none() {
            lines.push(markup::small(say!(language, "no-reminder")));
        }
        lines
    }

    /// Whose turn it is, and what their time depends on.
    fn mover_lines(&self) -> Vec<String> {
        let game = self.game;
        let language = self.appearance.language;
        let player = self.names.label(game.position().turn());
        let relative = |time| markup::relative(self.now.wall_at(time));
        if game.mover().is_computer() {
            return vec![say!(language, "turn-computer", player)];
        } else if let Some((_, time)) = game.crowd() {
            return self.poll_lines(time);
        }
        if let Some((pause, abort_time)) = game.pause().zip(game.abort_time()) {
            let when = relative(abort_time);
            return vec![
                match pause {
                    Pause::UntilAnswered => say!(language, "paused-until-answered", player),
                    Pause::UntilMoverActs => say!(language, "paused-until-mover-acts", player),
                },
                markup::small(say!(language, "paused-or-aborted", when)),
            ];
        }
        let deadline = relative(game.deadline(self.now.uptime));
        let mut lines = vec![say!(language, "turn-member", player, deadline)];
        if game.awaits_first_move() {
            lines.push(markup::small(say!(language, "turn-or-forfeit")));
        }
        if let Some(seat) = self.awaited_rival() {
            let player = self.names.label(seat);
            lines.push(say!(language, "turn-show-up", player));
        }
        lines
    }

    /// The player of a tournament who has no move to make yet, and so must say that they have come.
    fn awaited_rival(&self) -> Option<Seat> {
        let game = self.game;
        let mut rivals = game
            .contenders()
            .filter(|&seat| seat != game.position().turn());
        rivals.find(|&seat| game.awaits_arrival_of(seat))
    }

    fn offer_line(&self) -> Option<String> {
        let game = self.game;
        let names = &self.names;
        let language = self.appearance.language;
        let Some(offer) = game.open_offer() else {
            let declined = game.declined_offer()?;
            let player = names.label(declined.by);
            return Some(match declined.kind {
                OfferKind::Draw => say!(language, "offer-draw-declined", player),
                OfferKind::Takeback => say!(language, "offer-takeback-declined", player),
            });
        };
        let player = names.label(offer.by);
        let others = game.awaited().map(|seat| names.name(seat)).join(", ");
        Some(match offer.kind {
            OfferKind::Draw => say!(language, "offer-draw", player, others),
            OfferKind::Takeback => {
                let undone = |(seat, played)| {
                    let played = markup::code(played);
                    if seat == offer.by {
                        return played;
                    }
                    say!(language, "move-of", player = names.name(seat), played)
                };
                let moves = game.moves_to_undo(offer.by).map(undone).join(", ");
                say!(language, "offer-takeback", player, moves, others)
            }
        })
    }

    fn result_lines(&self, finish: &Finish) -> Vec<String> {
        let game = self.game;
        let names = &self.names;
        let language = self.appearance.language;
        let notice = game.notice().map(|notice| notice_line(names, notice));
        let mut lines: Vec<_> = notice.into_iter().collect();
        lines.push(self.outcome_line(finish));
        for seat in game.no_shows() {
            lines.push(say!(language, "result-no-show", player = names.name(seat)));
        }
        if game.no_shows().into_iter().next().is_some() {
            lines.push(markup::small(say!(language, "result-no-show-way-back")));
        }
        let ratings: Vec<_> = game
            .players()
            .filter_map(|(seat, _)| {
                let change = finish.ratings[seat.index()]?;
                let rating = words::rating(change.after, change.provisional);
                Some(format!(
                    "{} {rating}\u{a0}({:+})",
                    names.name(seat),
                    change.after - change.before
                ))
            })
            .collect();
        if !ratings.is_empty() {
            let ratings = ratings.join(" · ");
            lines.push(say!(language, "result-ratings", ratings));
        }
        lines.extend(self.voters_line());
        lines.extend(self.matching_line().map(markup::small));
        lines
    }

    fn matching_line(&self) -> Option<String> {
        let game = self.game;
        let language = self.appearance.language;
        if game.is_matching_beaten_with_help() {
            return Some(say!(language, "matching-helped"));
        }
        if game.is_won_with_help() {
            return Some(say!(language, "result-helped"));
        }
        let MatchingStep { from, to } = game.matching_step?;
        let level = words::strength(language, to);
        Some(match to.cmp(&from) {
            Ordering::Greater => say!(language, "matching-up", level),
            Ordering::Equal => say!(language, "matching-same", level),
            Ordering::Less => say!(language, "matching-down", level),
        })
    }
}

/// Every move since the mover's last, or else the latest change.
fn latest_events(game: &Game, names: &PlayerNames) -> Vec<String> {
    if let Some(notice) = game.notice() {
        return vec![notice_line(names, notice)];
    }
    let mut lines = Vec::new();
    let mut has_a_move = false;
    for (before, action) in game.history().actions().rev() {
        let is_move = matches!(action, Action::Move(Move::Pawn(_) | Move::Wall(_)));
        // Those who vote do not know their own last move until they are told.
        let is_known = before.turn() == game.position().turn() && game.crowd().is_none();
        if is_move && has_a_move && is_known {
            break;
        }
        has_a_move |= is_move;
        lines.insert(0, action_line(names, before, action));
        if lines.len() == Seat::ALL.len()
            || game.crowd().is_some() && before.turn() == game.position().turn()
        {
            break;
        }
    }
    lines
}

fn notice_line(names: &PlayerNames, notice: Notice) -> String {
    let language = names.language;
    match notice {
        Notice::Left(seat, Exit::Resignation) => {
            say!(language, "event-resigned", player = names.label(seat))
        }
        Notice::Left(seat, Exit::Time) => {
            say!(language, "event-out-of-time", player = names.label(seat))
        }
        Notice::TookBack(seat) => say!(language, "event-took-back", player = names.label(seat)),
        Notice::TookBackWithOthers(seat, undone) => {
            let others = Seat::ALL.into_iter().filter(|other| undone[other.index()]);
            let others = others.map(|other| names.name(other)).join(", ");
            let player = names.label(seat);
            say!(language, "event-took-back-others", player, others)
        }
    }
}

pub fn action_line(names: &PlayerNames, before: &Position, action: Action) -> String {
    let language = names.language;
    let player = names.label(before.turn());
    match action {
        Action::Move(Move::Pawn(to)) => {
            say!(language, "event-moved", player, square = markup::code(to))
        }
        Action::Move(Move::Wall(wall)) => {
            say!(language, "event-walled", player, wall = markup::code(wall))
        }
        Action::Move(Move::Pass) => say!(language, "event-passed", player),
        Action::Withdrawal(seat) => say!(language, "event-left", player = names.label(seat)),
    }
}
