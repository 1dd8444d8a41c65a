//! The public board's text and buttons.

use super::{Appearance, PlayerNames};
use crate::chat::{Button, Chapter, Control, Message, Source, Style, Target};
use crate::engine::{Action, Move, Orientation, Perspective, Position};
use crate::game::{Exit, Finish, Game, Language, MemberId, Moment, Notice, Terms, TurnAlert};
use crate::words::{self, markup, say};

/// Why a message notifies someone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Alert {
    Start,
    Turn(TurnAlert),
    End,
}

pub(super) struct View<'a> {
    game: &'a Game,
    names: PlayerNames,
    appearance: Appearance,
    now: Moment,
}

impl<'a> View<'a> {
    pub fn new(game: &'a Game, appearance: Appearance, now: Moment) -> Self {
        Self {
            game,
            names: PlayerNames::of_game(game, appearance.language),
            appearance,
            now,
        }
    }

    pub async fn message(&self) -> anyhow::Result<Message> {
        let (game, names, language) = (self.game, &self.names, self.appearance.language);
        let mut lines = match game.finish() {
            Some(finish) => self.result_lines(finish),
            None => self.turn_lines(),
        };
        let terms = Terms {
            rated: game.is_rated(),
            ..game.terms()
        };
        let (number, terms) = (game.id.number.0, words::terms(language, terms));
        lines.push(markup::small(say!(language, "game-footer", number, terms)));

        let picture = names
            .picture(names.live_scene(game, self.appearance.theme))
            .await?;
        Ok(self.add_buttons(Message::lines(lines).file(picture)))
    }

    /// The result alone.
    pub fn result(&self) -> Message {
        Message::lines(self.game.finish().map(|finish| self.outcome_line(finish)))
    }

    /// Heads a message with a line that notifies `pings`, if there are any.
    pub fn with_alert(&self, message: Message, alert: Alert, pings: Vec<MemberId>) -> Message {
        let (language, who) = (self.appearance.language, markup::mentions(&pings));
        let line = match alert {
            _ if pings.is_empty() => return message,
            Alert::Start => say!(language, "alert-start", who),
            Alert::Turn(TurnAlert::Ping) => say!(language, "alert-turn", who),
            Alert::Turn(TurnAlert::Reminder) => say!(language, "alert-reminder", who),
            Alert::End => say!(language, "alert-end", who),
        };
        Message {
            text: Message::lines([line, message.text]).text,
            pings,
            ..message
        }
    }

    fn outcome_line(&self, finish: &Finish) -> String {
        words::outcome(self.appearance.language, finish.outcome, |seat| {
            self.names.label(seat)
        })
    }

    fn turn_lines(&self) -> Vec<String> {
        let (game, names, language) = (self.game, &self.names, self.appearance.language);
        let mover = game.position().turn();
        let mut lines = latest_events(game, names);
        let player = names.label(mover);
        lines.push(match game.mover().level() {
            Some(_) => say!(language, "turn-computer", player),
            None => {
                let deadline = markup::relative(self.now.wall_at(game.deadline(self.now.uptime)));
                say!(language, "turn-member", player, deadline)
            }
        });
        if !game.time_control().is_slow() {
            let clocks = game.contenders().map(|seat| {
                let seconds = game.time_left(seat).as_secs();
                format!(
                    "{} {}:{:02}",
                    markup::mark(seat),
                    seconds / 60,
                    seconds % 60
                )
            });
            lines.push(markup::small(format!(
                "⏱ {}",
                Vec::from_iter(clocks).join(" · ")
            )));
        }
        if game.history().round() == 1 && game.mover().member().is_some() {
            let goal = words::heading(language, game.variant(), mover, game.viewpoint());
            lines.push(markup::small(say!(language, "turn-first", goal)));
        }
        lines
    }

    fn result_lines(&self, finish: &Finish) -> Vec<String> {
        let (game, names, language) = (self.game, &self.names, self.appearance.language);
        let mut lines = Vec::from_iter(game.notice().map(|notice| notice_line(names, notice)));
        lines.push(self.outcome_line(finish));
        let ratings = Vec::from_iter(game.players().filter_map(|(seat, _)| {
            let change = finish.ratings[seat.index()]?;
            let rating = words::rating(change.after, change.provisional);
            Some(format!(
                "{} {rating} ({:+})",
                names.name(seat),
                change.after - change.before
            ))
        }));
        if !ratings.is_empty() {
            lines.push(say!(
                language,
                "result-ratings",
                ratings = ratings.join(" · ")
            ));
        }
        lines
    }

    fn add_buttons(&self, message: Message) -> Message {
        let (game, language) = (self.game, self.appearance.language);
        let number = game.id.number;
        if !game.is_running() {
            let rematch = Button::new(Control::Rematch(number), say!(language, "button-rematch"));
            let studies = [
                Button::new(
                    Control::Review(Source::Game(number)),
                    say!(language, "button-review"),
                ),
                Button::new(
                    Control::Replay(Source::Game(number)),
                    say!(language, "button-replay"),
                ),
            ];
            let studies = studies.into_iter().filter(|_| game.history().plies() > 0);
            return message.buttons([rematch.style(Style::Primary)].into_iter().chain(studies));
        }
        let target = Target::Game(number, game.revision());
        let hint = Button::new(Control::Hint(number), say!(language, "button-hint"));
        let mut tools = wall_buttons(target, game.position(), language);
        tools.extend((!game.terms().rated).then_some(hint));
        tools.push(Button::new(
            Control::Rules(Chapter::Goal),
            say!(language, "button-rules"),
        ));
        // They stay, greyed, while the computer thinks, so that the board does not jump about.
        let enabled = game.mover().member().is_some();
        let enable = |button: Button| Button {
            enabled: button.enabled && enabled,
            ..button
        };
        message
            .buttons(
                move_buttons(target, game.position(), game.perspective())
                    .into_iter()
                    .map(enable),
            )
            .buttons(tools.into_iter().map(enable))
    }
}

/// The last change, and any passes that it forced.
fn latest_events(game: &Game, names: &PlayerNames) -> Vec<String> {
    if let Some(notice) = game.notice() {
        return vec![notice_line(names, notice)];
    }
    let mut lines = Vec::new();
    for (before, action) in game.history().actions().rev() {
        lines.insert(0, action_line(names, before, action));
        if action != Action::Move(Move::Pass) {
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
    }
}

pub fn action_line(names: &PlayerNames, before: &Position, action: Action) -> String {
    let (language, player) = (names.language, names.label(before.turn()));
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

/// One for each legal pawn move, from left to right.
pub fn move_buttons(target: Target, position: &Position, perspective: Perspective) -> Vec<Button> {
    let direction = |square| words::direction_to(position, square, perspective);
    let mut squares = Vec::from_iter(position.pawn_targets());
    squares.sort_by_key(|&square| direction(square));
    let button = |square| {
        let label = format!("{} {square}", words::arrow(direction(square)));
        Button::new(Control::Play(target, Move::Pawn(square)), label).style(Style::Primary)
    };
    squares.into_iter().map(button).collect()
}

/// One for each way that a wall can lie, which saves the picker a tap.
pub fn wall_buttons(target: Target, position: &Position, language: Language) -> Vec<Button> {
    let labels = [
        say!(language, "button-wall-horizontal"),
        say!(language, "button-wall-vertical"),
    ];
    let button = |(orientation, label)| {
        Button::new(Control::Walls(target, orientation), label)
            .style(Style::Success)
            .enabled(position.walls_left(position.turn()) > 0)
    };
    Orientation::BOTH
        .into_iter()
        .zip(labels)
        .map(button)
        .collect()
}
