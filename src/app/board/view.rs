//! The live board's text and buttons.

use super::{Cast, Look};
use crate::app::control::{Chapter, Control, Source, Target};
use crate::app::refusal::Refusal;
use crate::app::words::{self, markup, say};
use crate::app::{Button, Message, Style};
use crate::engine::{Action, Direction, Move, Orientation, Position};
use crate::game::{Exit, Finish, Game, Language, MemberId, Moment, Notice, Terms};

/// Why a board should notify someone. The end of a game always does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Alert {
    None,
    /// It was asked for, so not even a finished game notifies.
    Asked,
    Start,
    Turn,
    Reminder,
}

pub(super) struct View<'a> {
    pub game: &'a Game,
    pub look: Look,
    pub alert: Alert,
    pub pings: Vec<MemberId>,
    pub now: Moment,
}

impl View<'_> {
    pub async fn message(self) -> Result<Message, Refusal> {
        let (game, language) = (self.game, self.look.language);
        let cast = Cast::of_game(game, language);
        let mut lines = Vec::from_iter(self.alert_line());
        match game.finish() {
            Some(finish) => lines.extend(self.result_lines(&cast, finish)),
            None => lines.extend(self.turn_lines(&cast)),
        }
        let terms = words::terms(
            language,
            Terms {
                rated: game.is_rated(),
                ..game.terms()
            },
        );
        lines.push(markup::small(say!(
            language,
            "game-footer",
            number = game.id.number.0,
            terms
        )));

        let picture = cast.picture(cast.live_scene(game, self.look.theme)).await?;
        let message = Message::lines(lines).file(picture);
        Ok(self.add_buttons(message).pinging(self.pings))
    }

    fn alert_line(&self) -> Option<String> {
        let (language, who) = (self.look.language, markup::mentions(&self.pings));
        Some(match self.alert {
            _ if self.pings.is_empty() => return None,
            Alert::Start => say!(language, "alert-start", who),
            Alert::Turn => say!(language, "alert-turn", who),
            Alert::Reminder => say!(language, "alert-reminder", who),
            Alert::None | Alert::Asked => say!(language, "alert-end", who),
        })
    }

    fn turn_lines(&self, cast: &Cast) -> Vec<String> {
        let (game, language) = (self.game, self.look.language);
        let mover = game.position().turn();
        let mut lines = latest_events(game, cast);
        let player = cast.label(mover);
        lines.push(match game.mover().level() {
            Some(_) => say!(language, "turn-computer", player),
            None => {
                let deadline = markup::relative(self.now.wall_at(game.deadline()));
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
            let goal = words::heading(language, game.variant(), mover);
            lines.push(markup::small(say!(language, "turn-first", goal)));
        }
        lines
    }

    fn result_lines(&self, cast: &Cast, finish: &Finish) -> Vec<String> {
        let (game, language) = (self.game, self.look.language);
        let mut lines = Vec::from_iter(game.notice().map(|notice| notice_line(cast, notice)));
        lines.push(words::outcome(language, finish.outcome, |seat| {
            cast.label(seat)
        }));
        let ratings = Vec::from_iter(game.players().filter_map(|(seat, _)| {
            let change = finish.ratings[seat.index()]?;
            let rating = words::rating(change.after, change.provisional);
            Some(format!(
                "{} {rating} ({:+})",
                cast.name(seat),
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
        let (game, language) = (self.game, self.look.language);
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
                move_buttons(target, game.position())
                    .into_iter()
                    .map(enable),
            )
            .buttons(tools.into_iter().map(enable))
    }
}

/// The last change, and any passes that it forced.
fn latest_events(game: &Game, cast: &Cast) -> Vec<String> {
    if let Some(notice) = game.notice() {
        return vec![notice_line(cast, notice)];
    }
    let mut lines = Vec::new();
    for (before, action) in game.history().actions().rev() {
        lines.insert(0, action_line(cast, before, action));
        if action != Action::Move(Move::Pass) {
            break;
        }
    }
    lines
}

fn notice_line(cast: &Cast, notice: Notice) -> String {
    let language = cast.language;
    match notice {
        Notice::Left(seat, Exit::Resignation) => {
            say!(language, "event-resigned", player = cast.label(seat))
        }
        Notice::Left(seat, Exit::Time) => {
            say!(language, "event-out-of-time", player = cast.label(seat))
        }
        Notice::TookBack(seat) => say!(language, "event-took-back", player = cast.label(seat)),
    }
}

pub fn action_line(cast: &Cast, before: &Position, action: Action) -> String {
    let (language, player) = (cast.language, cast.label(before.turn()));
    match action {
        Action::Move(Move::Pawn(to)) => {
            say!(language, "event-moved", player, square = markup::code(to))
        }
        Action::Move(Move::Wall(wall)) => {
            say!(language, "event-walled", player, wall = markup::code(wall))
        }
        Action::Move(Move::Pass) => say!(language, "event-passed", player),
        Action::Withdrawal(seat) => say!(language, "event-left", player = cast.label(seat)),
    }
}

/// One for each legal pawn move, from left to right.
pub fn move_buttons(target: Target, position: &Position) -> Vec<Button> {
    let pawn = position.pawn(position.turn());
    let mut squares = Vec::from_iter(position.pawn_targets());
    squares.sort_by_key(|&square| pawn.and_then(|pawn| Direction::between(pawn, square)));
    let button = |square| {
        let label = format!("{} {square}", words::arrow(position, square));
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
