//! The buttons under a game's board.

use std::cmp::Ordering;

use super::{BoardView, Following};
use crate::chat::{
    Button, Control, Message, OfferButton, PageNumber, Style, Target, TournamentButton,
};
use crate::engine::Seat;
use crate::model::{Level, Offer, Player, Route, Source, TournamentRound};
use crate::views::Pad;
use crate::views::exercise::lessons_button;
use crate::words::say;

impl BoardView<'_> {
    pub(super) fn add_buttons(&self, message: Message) -> Message {
        let game = self.game;
        if !game.is_running() {
            return message.buttons(self.result_buttons());
        }
        let language = self.appearance.language;
        let number = game.id.number;
        let pad = Pad {
            target: self.target(),
            position: game.position(),
            perspective: game.variant().perspective(self.viewpoint()),
            appearance: self.appearance,
            can_move: self.may_press(game.position().turn()),
        };
        let has_walls = |seat| game.position().walls_left(seat) > 0;
        let mut tools = if game.contenders().any(has_walls) || game.crowd().is_some() {
            pad.wall_buttons(
                game.contenders()
                    .any(|seat| self.may_press(seat) && has_walls(seat)),
            )
        } else {
            vec![Button::new(
                Control::WalkHome(number),
                say!(language, "button-walk"),
            )]
        };
        tools.push(Button::new(
            Control::More(number),
            say!(language, "button-more"),
        ));
        tools.extend(self.spare_button());
        let live_board = || {
            Button::new(
                Control::LiveBoard(number),
                say!(language, "button-live-board"),
            )
        };
        tools.extend(self.has_live_board.then(live_board));
        let offer = game.open_offer().map(|offer| self.offer_buttons(offer));
        pad.add_to(message, offer.unwrap_or_default(), tools)
    }

    pub(super) fn target(&self) -> Target {
        match self.player {
            Some(_) => Target::OwnSide(self.game.id.number, self.game.revision()),
            None if self.game.crowd().is_some() => {
                Target::Vote(self.game.id.number, self.game.revision())
            }
            None => Target::Game(self.game.id.number, self.game.revision()),
        }
    }

    fn may_press(&self, seat: Seat) -> bool {
        let player = self.game.player(seat);
        matches!(player, Player::Member(_) | Player::Crowd(_))
            && self.player.is_none_or(|(own, _)| own == seat)
    }

    /// The last row has room for one more on a phone. A row of its own would move the others.
    fn spare(&self) -> Option<Spare> {
        let game = self.game;
        let may_hint = !game.bars_advice();
        match self.player {
            _ if game.pause().is_some() || self.awaited_rival().is_some() => Some(Spare::Here),
            None => may_hint.then_some(Spare::Hint),
            // Its arrows wake it.
            Some((seat, Following::Until(_))) if may_hint && seat == game.position().turn() => {
                Some(Spare::Hint)
            }
            Some(_) => Some(Spare::Refresh),
        }
    }

    pub(super) fn has_refresh_button(&self) -> bool {
        self.spare() == Some(Spare::Refresh)
    }

    fn spare_button(&self) -> Option<Button> {
        let language = self.appearance.language;
        let number = self.game.id.number;
        Some(match self.spare()? {
            Spare::Here => {
                // Any press shows that a player is there, and this one wakes their board too.
                let control = self
                    .player
                    .map_or(Control::Here(number), |_| Control::MySide(number));
                Button::new(control, say!(language, "button-here")).style(Style::Primary)
            }
            Spare::Hint => Button::new(Control::Hint(number), say!(language, "button-hint"))
                .enabled(self.may_press(self.game.position().turn())),
            Spare::Refresh => {
                let label = self
                    .appearance
                    .label("⟳", |language| say!(language, "button-refresh"));
                Button::new(Control::MySide(number), label)
                    .lit(matches!(self.player, Some((_, Following::Ended))))
            }
        })
    }

    fn offer_buttons(&self, offer: &Offer) -> Vec<Button> {
        let number = self.game.id.number;
        let language = self.appearance.language;
        let button =
            |answer, label| Button::new(Control::Offer(number, offer.serial, answer), label);
        let accept = button(OfferButton::Accept, say!(language, "button-accept"));
        let decline = button(OfferButton::Decline, say!(language, "button-decline"));
        let withdraw = button(OfferButton::Withdraw, say!(language, "button-withdraw"));
        match self.player {
            Some((seat, _)) if seat == offer.by => {
                vec![accept.enabled(false), decline.enabled(false), withdraw]
            }
            Some(_) => vec![accept, decline],
            None => vec![accept, decline, withdraw],
        }
    }

    /// After a game against the computer, the next level or the lessons. Nobody is left with nothing.
    fn next_thing(&self, has_no_other: bool) -> Option<Button> {
        let game = self.game;
        let language = self.appearance.language;
        let beaten = game.computer_beaten().filter(|_| game.matching().is_none());
        if let Some(level) = beaten.and_then(|(_, level)| Level::new(level.get() + 1)) {
            let label = say!(language, "button-level", level = level.get());
            return Some(Button::new(
                Control::Computer(game.variant(), Some(level)),
                label,
            ));
        }
        let has_lost = |seat| game.result_for(seat) == Some(Ordering::Less);
        (has_no_other || game.lone_member().is_some_and(has_lost)).then(|| lessons_button(language))
    }

    fn result_buttons(&self) -> Vec<Button> {
        let game = self.game;
        let language = self.appearance.language;
        let number = game.id.number;
        let source = Source::Game(game.id.number);
        let mut buttons = Vec::new();
        if game.can_be_rematched() {
            let label = match game.crowd() {
                Some(_) => say!(language, "button-next-game"),
                None => say!(language, "button-rematch"),
            };
            let rematch = Button::new(Control::Rematch(number), label);
            buttons.push(rematch.style(Style::Primary));
        }
        // There, the second board may have found no token to come by.
        if let Some(sequel) = game.sequel().filter(|_| game.route() == Route::Tokens) {
            let label = say!(language, "button-second-game");
            buttons.push(Button::new(Control::Board(sequel.number), label).style(Style::Primary));
        }
        if let Some(TournamentRound { tournament, .. }) = game.tournament {
            let standings =
                Control::tournament(tournament, TournamentButton::Standings(PageNumber(0)));
            buttons.push(
                Button::new(standings, say!(language, "button-standings")).style(Style::Primary),
            );
        }
        if game.may_take_back_loss().is_some() {
            let takeback = Control::TakeBack(number, game.revision());
            buttons.push(Button::new(takeback, say!(language, "button-takeback")));
        }
        if game.history().plies() > 0 {
            let control = Control::Review(source);
            buttons.push(Button::new(control, say!(language, "button-review")));
            let label = say!(language, "button-replay");
            buttons.push(Button::new(Control::Replay(source), label));
        }
        buttons.extend(self.next_thing(buttons.is_empty()));
        if game.id.club.is_conversation() {
            let label = say!(language, "button-more");
            buttons.push(Button::new(Control::More(number), label));
        }
        buttons
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Spare {
    Here,
    Hint,
    Refresh,
}
