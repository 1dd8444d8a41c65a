//! The names of things.

use std::time::Duration;

use itertools::Itertools;

use super::{markup, say};
use crate::ai::Difficulty;
use crate::chat::{Permission, length};
use crate::engine::{Direction, Seat, Variant};
use crate::model::tournament::{Points, Season};
use crate::model::{
    AbortReason, DrawReason, Exit, Games, Language, Outcome, ResignationCost, Strength, Terms,
    Theme, TimeControl, Victory, VoteTime,
};

pub fn variant(language: Language, variant: Variant) -> String {
    match variant {
        Variant::Classic => say!(language, "variant-classic"),
        Variant::Four => say!(language, "variant-four"),
        Variant::PinkoPallino => say!(language, "variant-pinko-pallino"),
        Variant::Small => say!(language, "variant-small"),
        Variant::Mini => say!(language, "variant-mini"),
    }
}

pub fn clock(language: Language, clock: TimeControl) -> String {
    const DAY: u64 = 24 * 60 * 60;
    if clock.is_slow() {
        let days = clock.allowance().as_secs() / DAY;
        say!(language, "clock-days", days)
    } else {
        clock.to_string()
    }
}

/// For someone who has never seen "5+3".
pub fn clock_in_full(language: Language, control: TimeControl) -> String {
    let Some(increment) = control.increment() else {
        return clock(language, control);
    };
    let minutes = control.allowance().as_secs() / 60;
    let seconds = increment.as_secs();
    say!(language, "clock-minutes", minutes, seconds)
}

pub fn terms(language: Language, terms: Terms) -> String {
    let stakes = if terms.rated {
        say!(language, "rated")
    } else {
        say!(language, "casual")
    };
    let mut parts = vec![
        variant(language, terms.variant),
        clock(language, terms.clock),
        stakes,
    ];
    parts.extend((terms.games == Games::Two).then(|| say!(language, "terms-match")));
    parts.join(" · ")
}

pub fn terms_by_vote(language: Language, played: Variant, time: VoteTime) -> String {
    let time = vote_time(language, time);
    let pace = say!(language, "vote-terms", time);
    [variant(language, played), pace, say!(language, "casual")].join(" · ")
}

pub fn vote_time(language: Language, time: VoteTime) -> String {
    match time {
        VoteTime::Minute => say!(language, "vote-minute"),
        VoteTime::Hour => say!(language, "vote-hour"),
        VoteTime::Day => say!(language, "vote-day"),
    }
}

pub fn seat(language: Language, seat: Seat) -> String {
    say!(language, "player-numbered", number = seat.number())
}

pub fn shape(language: Language, seat: Seat) -> String {
    match seat {
        Seat::First => say!(language, "shape-first"),
        Seat::Second => say!(language, "shape-second"),
        Seat::Third => say!(language, "shape-third"),
        Seat::Fourth => say!(language, "shape-fourth"),
    }
}

/// The side that a seat must reach, as the channel's picture shows it.
pub fn heading(language: Language, variant: Variant, seat: Seat, viewpoint: Seat) -> String {
    match variant.perspective(viewpoint).show(variant.heading(seat)) {
        Direction::Up => say!(language, "goal-top"),
        Direction::Down => say!(language, "goal-bottom"),
        Direction::Left => say!(language, "goal-left"),
        _ => say!(language, "goal-right"),
    }
}

pub fn outcome(language: Language, outcome: Outcome, name: impl Fn(Seat) -> String) -> String {
    match outcome {
        Outcome::Won { winner, by } => {
            let winner = name(winner);
            match by {
                Victory::Goal => say!(language, "won-goal", winner),
                Victory::Forfeit(Exit::Resignation) => say!(language, "won-resignation", winner),
                Victory::Forfeit(Exit::Time) => say!(language, "won-time", winner),
            }
        }
        Outcome::Drawn(DrawReason::Agreement) => say!(language, "drawn-agreement"),
        Outcome::Drawn(DrawReason::Repetition) => say!(language, "drawn-repetition"),
        Outcome::Drawn(DrawReason::MoveLimit) => say!(language, "drawn-move-limit"),
        Outcome::Aborted(AbortReason::TooEarly) => say!(language, "aborted-too-early"),
        Outcome::Aborted(AbortReason::Moderator) => say!(language, "aborted-moderator"),
        Outcome::Aborted(AbortReason::Voided) => say!(language, "aborted-voided"),
        Outcome::Aborted(AbortReason::OutOfReach) => say!(language, "aborted-channel-gone"),
        Outcome::Aborted(AbortReason::NoVotes) => say!(language, "aborted-no-votes"),
        Outcome::Aborted(AbortReason::Deserted) => say!(language, "aborted-deserted"),
    }
}

pub fn resignation_question(language: Language, cost: ResignationCost) -> String {
    match cost {
        ResignationCost::Abort => say!(language, "resign-ask-abort"),
        ResignationCost::Loss => say!(language, "resign-ask"),
        ResignationCost::Withdrawal => say!(language, "resign-ask-four"),
    }
}

pub fn theme(language: Language, theme: Theme) -> String {
    match theme {
        Theme::Night => say!(language, "theme-night"),
        Theme::Wood => say!(language, "theme-wood"),
        Theme::Paper => say!(language, "theme-paper"),
        Theme::Contrast => say!(language, "theme-contrast"),
    }
}

pub fn difficulty(language: Language, difficulty: Difficulty) -> String {
    match difficulty {
        Difficulty::Easy => say!(language, "difficulty-easy"),
        Difficulty::Medium => say!(language, "difficulty-medium"),
        Difficulty::Hard => say!(language, "difficulty-hard"),
    }
}

pub fn permission(language: Language, permission: Permission) -> String {
    match permission {
        Permission::ViewChannel => say!(language, "permission-view-channel"),
        Permission::SendMessages => say!(language, "permission-send-messages"),
        Permission::AttachFiles => say!(language, "permission-attach-files"),
        Permission::CreatePublicThreads => say!(language, "permission-create-threads"),
        Permission::SendMessagesInThreads => say!(language, "permission-send-in-threads"),
    }
}

pub fn permissions(language: Language, permissions: &[Permission]) -> String {
    let bold = |&needed| format!("**{}**", permission(language, needed));
    permissions.iter().map(bold).join(", ")
}

/// As a level, such as 2.5.
pub fn strength(language: Language, strength: Strength) -> String {
    match strength.in_levels() {
        (level, 0) => level.to_string(),
        (level, tenths) => say!(language, "level-and-tenths", level, tenths),
    }
}

/// With the question mark that chess sites give a provisional one.
pub fn rating(points: i32, provisional: bool) -> String {
    format!("{points}{}", if provisional { "?" } else { "" })
}

/// Such as `4:07`.
pub fn time_on_clock(time: Duration) -> String {
    format!("{}:{:02}", time.as_secs() / 60, time.as_secs() % 60)
}

pub fn points(language: Language, points: Points) -> String {
    (points.as_f64().to_string()).replace('.', &say!(language, "decimal-point"))
}

/// A medal, or else the number.
pub fn place(place: usize) -> String {
    match place {
        1 => "🥇".to_owned(),
        2 => "🥈".to_owned(),
        3 => "🥉".to_owned(),
        _ => super::markup::code(place),
    }
}

pub fn season(language: Language, Season { year, quarter }: Season) -> String {
    say!(language, "season", quarter, year = year.to_string())
}

pub fn first_move_limit(language: Language, clock: TimeControl) -> String {
    let minutes = clock.first_move_limit().as_secs() / 60;
    if clock.is_slow() {
        say!(language, "hours", hours = minutes / 60)
    } else {
        say!(language, "minutes", minutes)
    }
}

/// As many of `items` as fit in `room`, and then how many more there are.
pub fn abridged(
    language: Language,
    items: impl IntoIterator<Item = String>,
    separator: &str,
    room: usize,
) -> String {
    let mut items: Vec<_> = items.into_iter().collect();
    let mut used = 0;
    let fit = items.iter().take_while(|item| {
        used += length(item) + length(separator);
        used <= room
    });
    let more = items.split_off(fit.count()).len();
    items.extend((more > 0).then(|| say!(language, "and-more", more)));
    items.join(separator)
}

/// A seat's count of something, and what it becomes.
pub fn change(seat: Seat, before: u8, after: u8) -> String {
    if before == after {
        format!("{} {before}", markup::mark(seat))
    } else {
        format!("{} **{before} → {after}**", markup::mark(seat))
    }
}
