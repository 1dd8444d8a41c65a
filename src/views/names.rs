//! A game's players, as messages and pictures name them.

use itertools::Itertools;

use crate::chat::{MAX_THREAD_NAME, clip};
use crate::engine::{History, IllegalMove, Position, Record, Score, Seat, Variant};
use crate::model::{Game, HeadToHead, Language, Player, Theme};
use crate::render::{Caption, LastMove, Plate, Scene, Spotlight};
use crate::words::{self, markup, say};

/// The bot's own words for a picture.
pub fn caption(language: Language, words: impl Fn(Language) -> String) -> Caption {
    Caption::new(words::or_english(language, words))
}

#[derive(Clone, Debug)]
pub struct PlayerNames {
    pub language: Language,
    /// The seat that is called "You", which sentences must agree with.
    pub reader: Option<Seat>,
    /// By seat: the names to try, best first.
    names: Vec<Vec<String>>,
}

impl PlayerNames {
    pub fn of_game(game: &Game, language: Language) -> Self {
        Self::of_players(game.players().map(|(_, player)| player), language)
    }

    pub fn of_players<'a>(
        players: impl IntoIterator<Item = &'a Player>,
        language: Language,
    ) -> Self {
        let players: Vec<_> = players.into_iter().collect();
        let computers = players.iter().filter(|player| player.is_computer()).count();
        let mut letters = ('A'..='Z').filter(|_| computers > 1);
        let names = players.into_iter().map(|player| {
            let letter = player.strength().and_then(|_| letters.next());
            names_of(player, letter, language)
        });
        Self {
            language,
            reader: None,
            names: names.collect(),
        }
    }

    pub fn of_record(record: &Record, language: Language) -> Self {
        let variant = record.history().position().variant();
        Self::named(variant, language, |seat| {
            record.player(seat).map(str::to_owned)
        })
    }

    /// The solver is to move.
    pub fn of_exercise(position: &Position, language: Language) -> Self {
        let name = |&seat| {
            words::or_english(language, |language| {
                if seat == position.turn() {
                    say!(language, "puzzle-you")
                } else {
                    say!(language, "puzzle-rival")
                }
            })
        };
        Self {
            language,
            reader: Some(position.turn()),
            names: position.variant().seats().iter().map(name).collect(),
        }
    }

    /// A seat without a name goes by its number.
    pub fn named(
        variant: Variant,
        language: Language,
        name: impl Fn(Seat) -> Option<String>,
    ) -> Self {
        let names = variant
            .seats()
            .iter()
            .map(|&seat| name(seat).into_iter().collect::<Vec<_>>());
        Self {
            language,
            reader: None,
            names: names.collect(),
        }
    }

    /// As [`Self::name`], for a player who has no seat yet.
    pub fn name_of(player: &Player, language: Language) -> String {
        Self::of_players([player], language).name(Seat::First)
    }

    /// For where there is no markdown: alt text and thread names.
    pub fn plain(&self, seat: Seat) -> String {
        markup::isolated(&self.bare(seat))
    }

    /// For a record, or to be marked up.
    pub fn bare(&self, seat: Seat) -> String {
        markup::visible(self.candidates(seat)).unwrap_or_else(|| words::seat(self.language, seat))
    }

    pub fn name(&self, seat: Seat) -> String {
        markup::name(&self.bare(seat))
    }

    /// The pawn's mark and the name.
    pub fn label(&self, seat: Seat) -> String {
        format!("{} {}", markup::mark(seat), self.name(seat))
    }

    /// Such as "Ana vs Luis", with each name written by `name`.
    pub fn versus(&self, name: fn(&Self, Seat) -> String) -> String {
        let seats = Seat::ALL.into_iter().take(self.names.len());
        let versus = format!(" {} ", say!(self.language, "versus"));
        seats.map(|seat| name(self, seat)).join(&versus)
    }

    /// Such as "Ana 2 · Luis 1 · 1 draw".
    pub fn score(&self, score: HeadToHead) -> String {
        let seats = Seat::ALL.into_iter().take(self.names.len());
        let wins = seats.map(|seat| format!("{} {}", self.name(seat), score.wins(seat)));
        let draws =
            (score.draws > 0).then(|| say!(self.language, "score-draws", draws = score.draws));
        wins.chain(draws).join(" · ")
    }

    /// The grammatical person of a seat's name, for a message to select on.
    pub fn person(&self, seat: Seat) -> &'static str {
        if self.reader == Some(seat) {
            "second"
        } else {
            "third"
        }
    }

    /// The rule that a move would break.
    pub fn why_illegal(&self, reason: IllegalMove) -> String {
        match reason {
            IllegalMove::SealsIn(seat) if self.reader == Some(seat) => {
                say!(self.language, "illegal-seals-you-in")
            }
            _ => words::illegal(self.language, reason, |seat| self.label(seat)),
        }
    }

    pub fn thread_name(&self) -> String {
        clip(&self.versus(Self::plain), MAX_THREAD_NAME)
    }

    pub fn plate_name(&self, seat: Seat) -> Caption {
        let numbered = words::or_english(self.language, |language| words::seat(language, seat));
        Caption::new(self.candidates(seat).map(str::to_owned).chain(numbered))
    }

    /// A position, with its result if the game ends there.
    pub fn scene(&self, position: &Position, result: Option<Score>, theme: Theme) -> Scene {
        let label = |words: fn(Language) -> String| Some(caption(self.language, words));
        let result = result.or(position.winner().map(Score::Win));
        let status = |seat| match result {
            _ if position.pawn(seat).is_none() => label(|language| say!(language, "plate-out")),
            None if seat == position.turn() => label(|language| say!(language, "plate-to-move")),
            Some(Score::Win(winner)) if seat == winner => {
                label(|language| say!(language, "plate-winner"))
            }
            Some(Score::Draw) => label(|language| say!(language, "plate-draw")),
            _ => None,
        };
        let plates = position
            .variant()
            .seats()
            .iter()
            .map(|&seat| Plate::new(self.plate_name(seat), status(seat)));
        Scene {
            spotlight: match result {
                None => Spotlight::Mover,
                Some(Score::Win(winner)) => Spotlight::Winner(winner),
                Some(Score::Draw | Score::Undecided) => Spotlight::Nobody,
            },
            theme,
            ..Scene::new(*position, plates.collect())
        }
    }

    /// As [`Self::scene`], with the last move marked.
    pub fn latest_scene(&self, history: &History, result: Option<Score>, theme: Theme) -> Scene {
        Scene {
            last_moves: LastMove::of(history).into_iter().collect(),
            ..self.scene(history.position(), result, theme)
        }
    }

    /// A replay's scene for each position of a game. Only the last says whose turn it is.
    pub fn replay(
        &self,
        history: &History,
        result: Option<Score>,
        theme: Theme,
        viewpoint: Seat,
    ) -> Vec<Scene> {
        let earlier = history.actions();
        let earlier = earlier.map(|(before, _)| self.scene(before, Some(Score::Undecided), theme));
        let scenes = earlier.chain([self.scene(history.position(), result, theme)]);
        let marked = scenes.zip(LastMove::through_replay(history));
        marked
            .map(|(scene, last_moves)| Scene {
                last_moves,
                viewpoint,
                ..scene
            })
            .collect()
    }

    fn candidates(&self, seat: Seat) -> impl Iterator<Item = &str> {
        let candidates = self.names.get(seat.index()).into_iter().flatten();
        candidates.map(String::as_str)
    }
}

/// `letter` tells several computers apart.
fn names_of(player: &Player, letter: Option<char>, language: Language) -> Vec<String> {
    let computer = |language, level: String| match letter.map(String::from) {
        Some(letter) => say!(language, "player-computer-lettered", letter, level),
        None => say!(language, "player-computer", level),
    };
    match player {
        Player::Member(member) => vec![member.name.clone(), member.username.clone()],
        Player::Crowd(_) => words::or_english(language, |language| say!(language, "player-crowd")),
        Player::Anonymous => {
            words::or_english(language, |language| say!(language, "player-anonymous"))
        }
        Player::Computer(level) => {
            words::or_english(language, |language| computer(language, level.to_string()))
        }
        Player::MatchingComputer(matching) => words::or_english(language, |language| {
            computer(language, words::strength(language, matching.strength))
        }),
    }
}
