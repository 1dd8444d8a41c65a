//! A live board's buttons, and the actions that they send back.

use serde::{Deserialize, Serialize};

use crate::chat::OfferButton;
use crate::engine::Seat;
use crate::model::{Challenge, Member, OfferSerial, ResignationCost, Revision};
use crate::views::board::BoardView;
use crate::words::{self, say};

/// What a player can do at a live board. Each names the state that it answers, where that matters.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Action {
    /// By its name, or as it might be typed after `/move`.
    Move {
        revision: Revision,
        text: String,
    },
    OfferDraw,
    TakeBack(Revision),
    Offer(OfferSerial, OfferButton),
    Resign(ResignationCost),
    Walk(bool),
    Here,
    Rematch,
    /// Declines a rematch, or withdraws the offer of one.
    NoRematch,
}

#[derive(Serialize)]
pub(super) struct Choice {
    label: String,
    action: Action,
    /// To be asked first.
    question: Option<String>,
}

fn choice(label: String, action: Action) -> Choice {
    Choice {
        label,
        action,
        question: None,
    }
}

impl BoardView<'_> {
    pub(super) fn prompts(&self, seat: Seat) -> Vec<Choice> {
        let game = self.game;
        let language = self.appearance.language;
        let mut prompts = Vec::new();
        if let Some(offer) = game.open_offer() {
            let answer = |label, button| choice(label, Action::Offer(offer.serial, button));
            if offer.by == seat {
                prompts.push(answer(
                    say!(language, "button-withdraw"),
                    OfferButton::Withdraw,
                ));
            } else if game.awaited().any(|awaited| awaited == seat) {
                prompts.push(answer(say!(language, "button-accept"), OfferButton::Accept));
                prompts.push(answer(
                    say!(language, "button-decline"),
                    OfferButton::Decline,
                ));
            }
        }
        if game.pause().is_some() || self.awaited_rival() == Some(seat) {
            prompts.push(choice(say!(language, "button-here"), Action::Here));
        }
        if game.is_walking(seat) {
            prompts.push(choice(
                say!(language, "button-stop-walking"),
                Action::Walk(false),
            ));
        }
        prompts
    }

    pub(super) fn prompts_at_the_end(
        &self,
        seat: Seat,
        rematch: Option<&Challenge>,
    ) -> Vec<Choice> {
        let game = self.game;
        let language = self.appearance.language;
        let is_reader = |member: &Member| game.player(seat).is(member.id);
        let mut prompts = match rematch {
            _ if !game.can_be_rematched() || game.rematched => Vec::new(),
            None => vec![choice(say!(language, "button-rematch"), Action::Rematch)],
            Some(offer) if offer.invited.iter().any(is_reader) => vec![
                choice(say!(language, "button-accept"), Action::Rematch),
                choice(say!(language, "button-decline"), Action::NoRematch),
            ],
            Some(_) => vec![choice(say!(language, "button-withdraw"), Action::NoRematch)],
        };
        if game.may_take_back_loss() == Some(seat) {
            prompts.push(choice(
                say!(language, "button-takeback"),
                Action::TakeBack(game.revision()),
            ));
        }
        prompts
    }

    pub(super) fn menu(&self, seat: Seat) -> Vec<Choice> {
        let game = self.game;
        let language = self.appearance.language;
        let cost = game.resignation_cost(seat);
        let choices = [
            game.lone_member()
                .is_none()
                .then(|| choice(say!(language, "button-draw"), Action::OfferDraw)),
            game.has_moved(seat).then(|| {
                choice(
                    say!(language, "button-takeback"),
                    Action::TakeBack(game.revision()),
                )
            }),
            (!game.is_walking(seat))
                .then(|| choice(say!(language, "button-walk"), Action::Walk(true))),
            Some(Choice {
                question: Some(words::resignation_question(language, cost)),
                ..choice(say!(language, "button-resign"), Action::Resign(cost))
            }),
        ];
        choices.into_iter().flatten().collect()
    }
}
