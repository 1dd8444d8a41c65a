//! Lays each screen over those that can precede it, to see what comes to lie under a thumb.

use std::collections::{HashSet, VecDeque};

use itertools::Itertools;

use super::*;
use crate::chat::{Button, ChallengeButton, OfferButton, Target, TournamentButton};
use crate::engine::Move;

/// The member whose thumb it is. The next is their rival.
const ME: usize = 0;
const RIVAL: usize = 1;
/// The most presses in a row that are tried.
const DEPTH: usize = 3;

/// A row, counted from the last one up, and a column.
type Place = (usize, usize);

/// The buttons of the newest message that has any, from its last row up.
struct Screen {
    pressed: Option<Pressed>,
    rows: Vec<Vec<Button>>,
    game: Option<Game>,
}

impl Screen {
    fn places(&self) -> Vec<Place> {
        let rows = self.rows.iter().enumerate();
        rows.flat_map(|(row, buttons)| {
            let columns = buttons.iter().positions(|button| button.enabled);
            columns.map(move |column| (row, column))
        })
        .collect()
    }

    fn button(&self, (row, column): Place) -> Option<&Button> {
        self.rows.get(row)?.get(column)
    }

    fn layout(&self) -> Vec<Vec<&str>> {
        let row = |buttons| <[Button]>::iter(buttons).map(look).collect();
        self.rows.iter().map(Vec::as_slice).map(row).collect()
    }

    /// Whether a press of mine would do what I cannot undo.
    fn is_final(&self, button: &Button) -> bool {
        let me = Room::members().nth(ME).unwrap().id;
        let game = self.game.as_ref();
        let seat = game.and_then(|game| game.seat_of(me));
        let is_my_offer = game.and_then(Game::open_offer).map(|offer| offer.by) == seat;
        match Control::parse(&button.id).unwrap() {
            _ if !button.enabled => false,
            Control::Play(target, _) if target.game().is_some() => {
                game.is_some_and(|game| game.is_turn_of(me))
            }
            Control::Play(target, _) => matches!(target, Target::Exercise(_)),
            Control::Offer(.., OfferButton::Withdraw) => false,
            Control::Offer(..) => !is_my_offer,
            Control::Challenge(_, ChallengeButton::Join) => self
                .pressed
                .is_some_and(|pressed| pressed.visibility == Visibility::Private),
            Control::WalkHome(_)
            | Control::SetWalking(_, true)
            | Control::OfferDraw(_)
            | Control::TakeBack(..)
            | Control::Resign(..)
            | Control::EndGame(_)
            | Control::VoidGame(_)
            | Control::Ban(..)
            | Control::Challenge(_, ChallengeButton::Fill)
            | Control::PlayFrom(_)
            | Control::Computer(..)
            | Control::FindRival
            | Control::PostChallenge
            | Control::SharePosition(_)
            | Control::ShareLeaderboard(..)
            | Control::ShareProfile(..)
            | Control::ForgetResigning(_)
            | Control::GiveUp(_)
            | Control::Tournament(.., TournamentButton::Cancel | TournamentButton::Start(_)) => {
                true
            }
            _ => false,
        }
    }

    /// What a thumb that was aimed at `place` of `earlier` could do here without meaning to.
    fn traps(&self, earlier: &Self, place @ (row, column): Place) -> Vec<String> {
        let meant = earlier.button(place).unwrap();
        // Where a row has changed, its buttons have other widths.
        let reach = usize::from(self.layout().get(row) != earlier.layout().get(row));
        let near = (column.saturating_sub(reach)..=column + reach)
            .filter_map(|column| self.button((row, column)));
        near.filter(|found| self.is_final(found) && !means_the_same(meant, found))
            .map(|found| format!("{} lies where {} was", found.label, meant.label))
            .collect()
    }
}

/// What tells a button from its neighbours, whatever the position.
fn look(button: &Button) -> &str {
    match button.label.split(' ').next().unwrap() {
        number if number.parse::<u8>().is_ok() => "#",
        "Answer" => "Cancel",
        arrow if !arrow.is_ascii() => arrow,
        _ => button.label.split(':').next().unwrap(),
    }
}

fn means_the_same(meant: &Button, found: &Button) -> bool {
    let wall = |button: &Button| match Control::parse(&button.id) {
        Some(Control::Play(_, Move::Wall(wall))) => Some(wall),
        _ => None,
    };
    look(meant) == look(found) && wall(meant) == wall(found)
}

impl TestBot {
    /// Each step of `script` is a member's number, and then a command with its options or a label.
    async fn after(script: &str, presses: &[Place]) -> Self {
        let bot = Self::new();
        // The same presses must meet the same puzzle and seat each time.
        fastrand::seed(1);
        for step in script.split("; ") {
            let (member, action) = step.split_once(' ').unwrap();
            assert!(bot.act(member.parse().unwrap(), action).await, "{step}");
        }
        for &place in presses {
            bot.tap(ME, &bot.screen(ME), place).await;
        }
        bot
    }

    /// Says whether it could be done.
    async fn act(&self, member: usize, action: &str) -> bool {
        if let Some(command) = action.strip_prefix('/') {
            let mut words = command.split(' ');
            let name = words.next().unwrap();
            let options: Vec<_> = words.filter_map(|option| option.split_once('=')).collect();
            self.command(member, name, &options).await;
            self.app.drain().await;
            return true;
        }
        let screen = self.screen(member);
        let has_label = |&place: &Place| screen.button(place).unwrap().label.contains(action);
        let Some(place) = screen.places().into_iter().find(has_label) else {
            return false;
        };
        self.tap(member, &screen, place).await;
        true
    }

    async fn tap(&self, member: usize, screen: &Screen, place: Place) {
        let press = Input::Control {
            id: screen.button(place).unwrap().id.clone(),
            pressed: screen.pressed.unwrap(),
            values: Vec::new(),
        };
        self.submit(member, press).await;
        self.app.drain().await;
    }

    fn screen(&self, member: usize) -> Screen {
        let id = Room::members().nth(member).unwrap().id;
        let mut messages = self.room.messages_for(id).into_iter();
        let posted = messages.rfind(|posted| !posted.message.rows.is_empty());
        let rows = posted.iter().flat_map(|posted| &posted.message.rows);
        let buttons = |row: &ActionRow| match row {
            ActionRow::Buttons(buttons) => buttons.clone(),
            _ => Vec::new(),
        };
        let tables = self.app.service().tables();
        let game = tables.running_games_of(id).unwrap().pop();
        Screen {
            rows: rows.rev().map(buttons).collect(),
            pressed: posted.map(|posted| Pressed {
                message: posted.id,
                visibility: posted
                    .only_for
                    .map_or(Visibility::Public, |_| Visibility::Private),
            }),
            game: game.and_then(|game| tables.game(game).unwrap()),
        }
    }
}

/// Tries a double tap on every button that can be reached from the end of each script, and on every
/// screen all of `interruptions` by the rival.
async fn assert_no_traps(scripts: &[&str], interruptions: &[&str]) {
    let mut tried = HashSet::new();
    let mut traps = Vec::new();
    for script in scripts {
        let mut paths = VecDeque::from([Vec::new()]);
        while let Some(path) = paths.pop_front() {
            let (earlier, last) = path.split_at(path.len().saturating_sub(1));
            let bot = TestBot::after(script, earlier).await;
            let mut found = Vec::new();
            if let [place] = *last {
                let before = bot.screen(ME);
                bot.tap(ME, &before, place).await;
                found.extend(bot.screen(ME).traps(&before, place));
            }
            let screen = bot.screen(ME);
            let layout = format!("{:?}", screen.layout());
            for place in screen.places() {
                let button = screen.button(place).unwrap();
                let kind = (
                    layout.clone(),
                    place.0,
                    look(button).to_owned(),
                    screen.is_final(button),
                );
                if path.len() < DEPTH && tried.insert(kind) {
                    paths.push_back([&path[..], &[place]].concat());
                }
            }
            for interruption in interruptions {
                let before = bot.screen(ME);
                bot.act(RIVAL, interruption).await;
                let after = bot.screen(ME);
                let traps = before
                    .places()
                    .into_iter()
                    .flat_map(|place| after.traps(&before, place));
                found.extend(traps.map(|trap| format!("{trap}, at {interruption}")));
            }
            traps.extend(
                found
                    .iter()
                    .map(|trap| format!("{script}; {path:?}: {trap}")),
            );
        }
    }
    assert!(tried.len() > 5 * scripts.len());
    assert!(traps.is_empty(), "{}", traps.join("\n"));
}

const OFFERS: [&str; 6] = [
    "More",
    "Offer a draw",
    "Withdraw",
    "/takeback",
    "/move move=left",
    "/resign",
];

#[tokio::test]
async fn in_a_game_of_two() {
    let start = "0 /challenge first=me variant=mini; 1 Join; 0 c2; 1 c4";
    let fast = "0 /challenge first=me clock=5+3 rated=false; 1 Join; 0 e2; 1 e8";
    let scripts = [
        start,
        &format!("{start}; 0 c3"),
        &format!("{start}; 0 c3; 1 /move move=c1h; 1 /draw"),
        fast,
        &format!("{fast}; 0 /board flip=true"),
        &format!("{fast}; 0 e3; 0 /board flip=true"),
    ];
    assert_no_traps(&scripts, &OFFERS).await;
}

#[tokio::test]
async fn as_a_game_begins_and_ends() {
    let lobby = "0 /challenge first=me variant=four; 1 Join";
    let scripts = [
        "1 /challenge first=opponent",
        lobby,
        &format!("{lobby}; 2 Join; 3 Join"),
        "0 /challenge first=me variant=mini; 1 Join; 0 c2; 1 b5; 0 c3; 1 a5; 0 c4; 1 a4",
        "0 /computer first=me level=1 variant=mini",
    ];
    assert_no_traps(&scripts, &["Leave", "Join", "/resign", "Resign"]).await;
}

#[tokio::test]
async fn away_from_any_game() {
    let scripts = [
        "0 /puzzle",
        "0 /analyse position=e2",
        "0 /preferences; 0 /forget-me",
        "0 /profile",
        "0 /challenge first=me; 1 Join; 0 e2; 1 e8; 1 /resign; 1 Resign; 0 /end-game game=1",
        "0 /help",
        "1 /challenge clock=5+3; 0 /help",
        "0 /challenge; 0 /help",
        "0 /learn",
    ];
    assert_no_traps(&scripts, &[]).await;
}
