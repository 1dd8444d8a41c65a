//! What a button, menu or form does. All of it is in the id, so it works after a restart.
//!
//! Messages keep their ids for ever, so a variant may be added or dropped, but must never come to
//! mean something else.

use serde::{Deserialize, Serialize};

use crate::engine::{Move, Orientation, Variant, Wall};
use crate::model::{
    ChallengeId, ChannelId, Confirmation, Day, GameId, GameNumber, LessonId, Level, MemberId,
    OfferSerial, PuzzleId, RequestId, ResignationCost, Revision, RoundNumber, Source, Spot,
    Timestamp, TournamentId, TournamentSerial, stored,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Control {
    /// A pawn move from the board, or a wall from the picker.
    Play(Target, #[serde(with = "stored::played")] Move),
    /// Opens the wall picker.
    Walls(Target, #[serde(with = "OrientationDef")] Orientation),
    WallPage(
        Target,
        #[serde(with = "OrientationDef")] Orientation,
        PageNumber,
    ),
    /// Previews a wall in the picker.
    Aim(Target, #[serde(with = "wall")] Wall),
    CloseWalls(Target),
    /// Opens the menu of all else that a player can do.
    More(GameNumber),
    /// As `/board`, for a match's second game.
    Board(GameNumber),
    /// Whether its result is to mention the caller.
    Follow(GameNumber, bool),
    MySide(GameNumber),
    /// Gives the caller a link to the game's live board.
    LiveBoard(GameNumber),
    /// It then stays closed in later games too.
    CloseMySide(GameNumber),
    /// Does nothing but show that a player is there, as any press does.
    Here(GameNumber),
    /// From a board, which stays.
    WalkHome(GameNumber),
    /// From a message that the answer replaces.
    SetWalking(GameNumber, bool),
    OfferDraw(GameNumber),
    TakeBack(GameNumber, Revision),
    AskToResign(GameNumber),
    Dismiss,
    Hint(GameNumber),
    /// With what the member was told it would cost.
    Resign(GameNumber, ResignationCost),
    EndGame(GameNumber),
    VoidGame(GameNumber),
    /// A menu of running games, to end one.
    PickGameToEnd,
    /// Asks whether to bar a member, or if false, to let them back.
    AskToBan(MemberId, bool),
    Ban(MemberId, bool),
    Offer(GameNumber, OfferSerial, OfferButton),
    Challenge(ChallengeId, ChallengeButton),
    Rematch(GameNumber),
    Replay(Source),
    /// A menu of games to replay.
    PickReplay,

    /// Opens the analysis board after this many actions.
    Seek(Source, u16),
    Review(Source),
    /// With the position before the mistake.
    TurningPoint(Spot),
    Retry(Spot),
    /// Opens the menu of all else that can be done with a position.
    MoreAt(Spot),
    PlayFrom(Spot),
    SharePosition(Spot),
    /// As a button it opens the form for a record, and as that form it takes one.
    Paste(Purpose),

    Rules(Chapter),
    Games(PageNumber),
    History(MemberId, PageNumber),
    Leaderboard(#[serde(with = "stored::text")] Variant, PageNumber),
    Profile(MemberId, #[serde(with = "stored::text")] Variant),
    Setting(Setting),
    Preferences,
    Preference(Preference),
    /// A menu of themes for what the caller alone sees.
    PickTheme,
    AskToForget,
    ForgetResigning(GamesDigest),
    AllCommands,
    /// Shows who is waiting for a game. If nobody is, it posts a challenge.
    FindRival,
    /// Only shows who is waiting.
    Rivals,
    /// As `/challenge` with no options.
    PostChallenge,
    /// A menu of the caller's challenges, to cancel one.
    PickChallenge,
    /// Whether this server's open challenges are to mention the caller.
    Lookout(bool),
    /// Starts a game. Without a level, the computer matches the caller.
    Computer(#[serde(with = "stored::text")] Variant, Option<Level>),
    Learn,
    Lesson(LessonId),
    /// A menu of the lessons' stages.
    PickStage,
    Mistakes,
    /// As that, once this game's have been added.
    MistakesIn(GameNumber),
    /// As `/puzzle`.
    Puzzle,
    ShowExercise(Revision),
    ExerciseHint(Revision),
    /// Asks whether to give up.
    AskToGiveUp(Revision),
    GiveUp(Revision),
    /// The position after this many of its moves.
    PuzzleSolution(PuzzleId, u8),
    NextPuzzle,
    /// From a server's post of that day's puzzle.
    SolveDaily(Day),

    Tournament(ChannelId, TournamentSerial, TournamentButton),
    /// Creates or edits a tournament as this request asked, at one of the times that it could mean.
    StartAt(RequestId, Timestamp),
    ServerGames(PageNumber),
    ServerHistory(PageNumber),
    ShareLeaderboard(#[serde(with = "stored::text")] Variant, PageNumber),
    ShareProfile(MemberId, #[serde(with = "stored::text")] Variant),
    /// A menu of members to take off that page's leaderboard, or if false, to put back.
    Unlist(#[serde(with = "stored::text")] Variant, PageNumber, bool),
    Settings(SettingsPage),
    /// As a button it opens the form for a time zone, and as that form it takes one.
    TimeZone,
}

/// The board that a control belongs to, as it was when the control was made.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Target {
    Game(GameNumber, Revision),
    /// The caller's private board, which is drawn from their side.
    OwnSide(GameNumber, Revision),
    /// A game by vote.
    Vote(GameNumber, Revision),
    /// The caller's open exercise.
    #[serde(rename = "puzzle")]
    Exercise(Revision),
    /// The analysis board. Its name is short, to leave room in an id.
    #[serde(rename = "a")]
    Analysis(Spot),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum OfferButton {
    Accept,
    Decline,
    Withdraw,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ChallengeButton {
    Join,
    Decline,
    Leave,
    Cancel,
    Fill,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Purpose {
    Replay,
    Review,
    Analyse,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Chapter {
    Goal,
    Jumps,
    Walls,
    Variants,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Setting {
    Language,
    Theme,
    Clock,
    Threads,
    Channels,
    PuzzleChannel,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum SettingsPage {
    Games,
    Channels,
    Usage,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum TournamentButton {
    Join,
    Leave,
    Standings(PageNumber),
    /// Confirms `/tournament cancel`.
    Cancel,
    /// Confirms `/tournament start`, for this round.
    Start(RoundNumber),
    Season,
    /// Whether each edition of its series is to mention the caller as it opens.
    Remind(bool),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Preference {
    Pings(bool),
    Challenges(bool),
    ConfirmWalls(Confirmation),
    Words(bool),
}

/// Stands for a list of games, which would not fit an id.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct GamesDigest(u32);

impl GamesDigest {
    pub fn of(games: &[GameId]) -> Self {
        Self(crc32fast::hash(
            &serde_json::to_vec(games).unwrap_or_default(),
        ))
    }
}

/// Counts from 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct PageNumber(pub u16);

#[derive(Serialize, Deserialize)]
#[serde(remote = "Orientation")]
enum OrientationDef {
    #[serde(rename = "h")]
    Horizontal,
    #[serde(rename = "v")]
    Vertical,
}

mod wall {
    use serde::de::{Deserializer, Error};

    pub use super::stored::text::serialize;
    use super::{Move, Wall, stored};

    pub fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<Wall, D::Error> {
        match stored::played::deserialize(from)? {
            Move::Wall(wall) => Ok(wall),
            _ => Err(D::Error::custom("not a wall")),
        }
    }
}

impl Target {
    /// The game, if it is a board on which members move.
    pub fn game(self) -> Option<(GameNumber, Revision)> {
        match self {
            Self::Game(number, revision) | Self::OwnSide(number, revision) => {
                Some((number, revision))
            }
            Self::Vote(..) | Self::Exercise(_) | Self::Analysis(_) => None,
        }
    }
}

impl Control {
    pub fn tournament(id: TournamentId, button: TournamentButton) -> Self {
        Self::Tournament(id.channel, id.serial, button)
    }

    pub fn id(self) -> String {
        serde_json::to_string(&self).unwrap_or_default()
    }

    /// The board that this moves on, or picks a wall on.
    pub fn target(self) -> Option<Target> {
        match self {
            Self::Play(target, _)
            | Self::Walls(target, _)
            | Self::WallPage(target, ..)
            | Self::Aim(target, _)
            | Self::CloseWalls(target) => Some(target),
            _ => None,
        }
    }

    /// The game whose running board carries this, if it is on a public message.
    pub fn game_of_board(self) -> Option<GameNumber> {
        match self {
            Self::Play(Target::Game(number, _), _)
            | Self::Walls(Target::Game(number, _), _)
            | Self::More(number)
            | Self::LiveBoard(number)
            | Self::Here(number)
            | Self::WalkHome(number)
            | Self::Hint(number)
            | Self::Offer(number, ..) => Some(number),
            _ => None,
        }
    }

    /// Leading digits only tell a message's buttons apart.
    pub fn parse(id: &str) -> Option<Self> {
        serde_json::from_str(id.trim_start_matches(|c: char| c.is_ascii_digit())).ok()
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::model::ImportId;

    const MAX_ID: usize = 100;

    #[test]
    fn the_longest_ids_fit() {
        let member = MemberId(u64::MAX);
        let request = RequestId(u64::MAX);
        for control in [
            Control::Seek(Source::Import(ImportId(member, request)), u16::MAX),
            Control::Challenge(ChallengeId(member, request), ChallengeButton::Decline),
            Control::WallPage(
                Target::Analysis(Spot(Source::Import(ImportId(member, request)), 2000)),
                Orientation::Vertical,
                PageNumber(4),
            ),
            Control::ShareProfile(member, Variant::PinkoPallino),
            Control::Tournament(
                ChannelId(u64::MAX),
                TournamentSerial(u64::MAX),
                TournamentButton::Standings(PageNumber(u16::MAX)),
            ),
        ] {
            assert!(
                control.id().len() + "@00".len() <= MAX_ID,
                "{}",
                control.id()
            );
            assert_eq!(Control::parse(&control.id()), Some(control));
        }
    }

    proptest! {
        #![proptest_config(crate::seeded(2000))]

        #[test]
        fn a_mangled_id_is_refused_or_reads_back(at in 0..34usize, cut in 0..4usize, noise in ".{0,3}") {
            let id = r#"00{"play":[{"game":[12,7]},"e3h"]}"#;
            let mangled = format!("{}{noise}{}", &id[..at], id.get(at + cut..).unwrap_or(""));
            if let Some(control) = Control::parse(&mangled) {
                prop_assert_eq!(Control::parse(&control.id()), Some(control));
            }
        }
    }
}
