//! What a server has chosen for itself.

use std::str::FromStr;
use std::time::Duration;

use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, VariantArray};
use tinystr::{TinyAsciiStr, tinystr};

use super::{
    ChannelId, ClubId, Day, GameNumber, Matching, Matchings, MemberId, TimeControl, Timestamp,
    Uptime, Zone,
};
use crate::engine::Variant;

const DAY: Duration = Duration::from_secs(24 * 60 * 60);
const KEEP_UNUSED_CONVERSATIONS: Duration = DAY.saturating_mul(180);
/// The daily puzzle changes at this hour in a server that has a time zone, and otherwise at midnight.
pub const PUZZLE_HOUR: i8 = 8;

/// A colour scheme. The players' hues are the same in all, to match their emoji.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    Serialize,
    Deserialize,
    Display,
    EnumString,
    VariantArray,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case", ascii_case_insensitive)]
pub enum Theme {
    #[default]
    Night,
    Wood,
    Paper,
    Contrast,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Settings {
    /// For public messages. Without one, they follow whoever began them.
    pub language: Option<Language>,
    pub theme: Theme,
    pub clock: TimeControl,
    pub always_threads: bool,
    /// Where games may start, threads included. Empty means anywhere.
    pub channels: Vec<ChannelId>,
    /// For a tournament's start and the daily puzzle. Without one, it is UTC.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub time_zone: Option<Zone>,
}

pub enum SettingChange {
    Language(Option<Language>),
    Theme(Theme),
    Clock(TimeControl),
    AlwaysThreads(bool),
    Channels(Vec<ChannelId>),
    TimeZone(Zone),
}

impl Settings {
    /// Whether games may start in a channel, which may be a thread of `parent`.
    pub fn allows_games_in(&self, channel: ChannelId, parent: Option<ChannelId>) -> bool {
        let is_it = |&allowed: &ChannelId| allowed == channel || Some(allowed) == parent;
        self.channels.is_empty() || self.channels.iter().any(is_it)
    }

    /// The day whose puzzle is the latest to have come.
    pub fn puzzle_day(&self, now: Timestamp) -> Day {
        let today = Day::of(now);
        let mut near = (today.0.saturating_sub(2)..=today.next().0).map(Day);
        near.rfind(|&day| self.puzzle_time(day) <= now)
            .unwrap_or(today)
    }

    pub fn puzzle_time(&self, day: Day) -> Timestamp {
        let in_zone = self
            .time_zone
            .as_ref()
            .and_then(|zone| zone.time_on(day, PUZZLE_HOUR));
        in_zone.unwrap_or(day.start())
    }

    pub fn apply(&mut self, change: SettingChange) {
        match change {
            SettingChange::Language(language) => self.language = language,
            SettingChange::Theme(theme) => self.theme = theme,
            SettingChange::Clock(clock) => self.clock = clock,
            SettingChange::AlwaysThreads(always) => self.always_threads = always,
            SettingChange::Channels(channels) => self.channels = channels,
            SettingChange::TimeZone(zone) => self.time_zone = Some(zone),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Club {
    pub id: ClubId,
    pub settings: Settings,
    pub latest_game: GameNumber,
    /// When its data goes, if it is a conversation or the bot has been removed from the server.
    pub erase_at: Option<Uptime>,
    /// For its games by vote.
    #[serde(default, skip_serializing_if = "Matchings::is_empty")]
    pub matchings: Matchings,
}

impl Club {
    pub fn new(id: ClubId) -> Self {
        Self {
            id,
            settings: Settings::default(),
            latest_game: GameNumber::default(),
            erase_at: None,
            matchings: Matchings::default(),
        }
    }

    pub fn matching(&self, variant: Variant) -> Matching {
        self.matchings
            .get(variant)
            .unwrap_or(Matching::for_a_crowd())
    }

    /// When its data goes if it is last used `now`. In whole days, so that few uses need a write.
    pub fn erasure_after_use(&self, now: Uptime) -> Option<Uptime> {
        let needed = now + KEEP_UNUSED_CONVERSATIONS;
        let standing = self.erase_at.filter(|&at| needed <= at);
        self.id
            .is_conversation()
            .then(|| standing.unwrap_or(needed + DAY))
    }
}

/// A member who may play no rated game and no tournament in a server. It outlasts `/forget-me`, and
/// so holds nothing of theirs but the id.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ban {
    pub club: ClubId,
    pub member: MemberId,
}

/// Such as `es` or `pt-BR`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Language(TinyAsciiStr<8>);

impl Language {
    pub const ENGLISH: Self = Self(tinystr!(8, "en"));

    pub fn code(&self) -> &str {
        &self.0
    }
}

impl FromStr for Language {
    type Err = tinystr::ParseError;

    fn from_str(code: &str) -> Result<Self, Self::Err> {
        code.parse().map(Self)
    }
}
