//! What lists of games have in common, and the whole server's lists, which leave out private games.

use crate::chat::PageNumber;
use crate::commands::audience::may_see;
use crate::commands::prelude::*;
use crate::engine::Seat;
use crate::model::{ClubId, MemberId, Outcome};

/// Few enough that the longest names and links fit a message.
pub const PAGE_SIZE: usize = 8;

impl PageNumber {
    /// How many rows come before this page.
    pub fn offset(self) -> usize {
        usize::from(self.0) * PAGE_SIZE
    }

    /// Previous and Next, unless this is the only page.
    pub fn buttons(
        self,
        language: Language,
        has_more: bool,
        to: impl Fn(Self) -> Control,
    ) -> Vec<Button> {
        if self.0 == 0 && !has_more {
            return Vec::new();
        }
        let previous = Self(self.0.saturating_sub(1));
        let next = Self(self.0.saturating_add(1));
        vec![
            Button::new(to(previous), say!(language, "button-previous")).enabled(self.0 > 0),
            Button::new(to(next), say!(language, "button-next")).enabled(has_more),
        ]
    }
}

/// The first rival's name, and how many more there are.
pub fn rivals(
    game: &Game,
    member: MemberId,
    language: Language,
    write: fn(&str) -> String,
) -> String {
    let rivals = game.players().filter(|(_, player)| !player.is(member));
    first_and_more(game, rivals.map(|(seat, _)| seat), language, write)
}

/// The name in the first of `seats`, and how many more there are.
pub fn first_and_more(
    game: &Game,
    mut seats: impl Iterator<Item = Seat>,
    language: Language,
    write: fn(&str) -> String,
) -> String {
    let first = seats
        .next()
        .map(|seat| PlayerNames::of_game(game, language).bare(seat));
    let first = write(&first.unwrap_or_default());
    say!(language, "rivals", first, more = seats.count())
}

pub const SERVER: CommandOption<bool> = CommandOption::new("server", "option-server");

/// Leads from a member's own list to the server's.
pub fn button(cx: &Context, to: fn(PageNumber) -> Control) -> Option<Button> {
    matches!(cx.place().club, ClubId::Server(_)).then(|| {
        let label = say!(cx.language, "button-whole-server");
        Button::new(to(PageNumber::default()), label)
    })
}

pub async fn running(cx: &Context, page: PageNumber) -> Handled {
    cx.require_server()?;
    let language = cx.language;
    let is_wanted = |game: &Game| may_see(cx, game);
    let games = cx
        .tables()
        .running_in(cx.place().club, is_wanted, page.offset(), PAGE_SIZE)?;
    let mut lines = vec![if games.rows.is_empty() {
        say!(language, "server-games-empty")
    } else {
        say!(language, "server-games-title")
    }];
    lines.extend(games.rows.iter().map(|game| {
        let players = players(game, language, markup::name);
        let channel = markup::channels(&[game.channel]);
        let round = game.history().round();
        let number = say!(language, "game-numbered", number = game.id.number.0);
        format!(
            "{number} · {}",
            say!(language, "server-game", channel, players, round)
        )
    }));
    let mut buttons = page.buttons(language, games.has_more, Control::ServerGames);
    let label = say!(language, "button-mine");
    buttons.push(Button::new(Control::Games(PageNumber::default()), label));
    cx.reply_in_place(Message::lines(lines).buttons(buttons))
        .await
}

pub async fn finished(cx: &Context, page: PageNumber) -> Handled {
    cx.require_server()?;
    let language = cx.language;
    let is_wanted = |game: &Game| {
        (game.result_for(Seat::First).is_some() || game.is_voided()) && may_see(cx, game)
    };
    let games = cx
        .tables()
        .games_in(cx.place().club, is_wanted, page.offset(), PAGE_SIZE)?;
    let mut lines = vec![if games.rows.is_empty() {
        say!(language, "history-empty")
    } else {
        say!(language, "server-history-title")
    }];
    let mut choices = Vec::new();
    let rows = games.rows.iter();
    for (game, finish) in rows.filter_map(|game| Some((game, game.finish()?))) {
        let summary = |write: fn(&str) -> String| {
            let result = match finish.outcome {
                Outcome::Won { winner, .. } => {
                    let losers = game
                        .players()
                        .map(|(seat, _)| seat)
                        .filter(|&seat| seat != winner);
                    let losers = first_and_more(game, losers, language, write);
                    let winner = write(&PlayerNames::of_game(game, language).bare(winner));
                    if game.is_forfeit() {
                        say!(language, "server-history-forfeit", winner, losers)
                    } else {
                        say!(language, "server-history-won", winner, losers)
                    }
                }
                Outcome::Aborted(_) => say!(
                    language,
                    "history-voided",
                    rivals = players(game, language, write)
                ),
                Outcome::Drawn(_) => {
                    let players = players(game, language, write);
                    say!(language, "server-history-drawn", players)
                }
            };
            format!(
                "{} · {result}",
                say!(language, "game-numbered", number = game.id.number.0)
            )
        };
        let variant = words::variant(language, game.variant());
        lines.push([summary(markup::name), variant, markup::date(finish.at)].join(" · "));
        if game.history().plies() > 0 {
            choices.push(Choice::new(&summary(markup::isolated), game.id.number));
        }
    }
    let mut buttons = page.buttons(language, games.has_more, Control::ServerHistory);
    let mine = Control::History(cx.member.id, PageNumber::default());
    buttons.push(Button::new(mine, say!(language, "button-mine")));
    let message =
        Message::lines(lines).menu(Control::PickReplay, say!(language, "history-pick"), choices);
    cx.reply_in_place(message.buttons(buttons)).await
}

/// Such as "Ana vs Luis and 2 more".
pub fn players(game: &Game, language: Language, write: fn(&str) -> String) -> String {
    let first = write(&PlayerNames::of_game(game, language).bare(Seat::First));
    let others = game.players().map(|(seat, _)| seat).skip(1);
    let others = first_and_more(game, others, language, write);
    format!("{first} {} {others}", say!(language, "versus"))
}
