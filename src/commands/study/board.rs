//! The analysis board: one position of a game, with buttons to move in it and to step through it.

use std::time::Duration;

use super::game::Study;
use crate::ai::Line;
use crate::chat::Target;
use crate::commands::prelude::*;
use crate::engine::{History, Perspective, Position};
use crate::model::{Analysing, Spot};
use crate::render::Scene;
use crate::views::{Appearance, Pad, action_line};
use crate::words::percent;

const LEAP: usize = 10;
/// After its last use, a board is soon far up the channel.
const TYPED_MOVES_FOR: Duration = Duration::from_secs(60 * 60);

pub struct Board<'a> {
    study: &'a Study,
    /// The game so far.
    pub line: History,
    pub spot: Spot,
    pub scene: Scene,
    pub lines: Vec<String>,
    /// Beside the wall buttons.
    pub tools: Vec<Button>,
    pub actions: Vec<Button>,
}

impl<'a> Board<'a> {
    /// With nothing yet from the computer.
    pub fn new(cx: &Context, study: &'a Study, actions: usize) -> Result<Self, Refusal> {
        let language = cx.language;
        let line = study.until(actions);
        let is_last = actions >= study.history.actions().len();
        let spot = Spot::new(study.source, line.actions().len());
        let event = match line.actions().next_back() {
            Some((before, action)) => action_line(&study.names, before, action),
            None => say!(language, "replay-start"),
        };
        let count = if study.branches_from.is_some() {
            say!(language, "analysis-move-of-line", number = line.plies())
        } else {
            let total = study.history.plies();
            say!(language, "analysis-move", number = line.plies(), total)
        };
        let mut lines = vec![
            markup::small(study.heading(&line, language)),
            format!("{count} · {event}"),
        ];
        lines.extend(study.ending.clone().filter(|_| is_last));
        // A resignation leaves a position that can still be played on.
        let result = study.result.filter(|_| is_last && line.ending().is_some());
        Ok(Self {
            study,
            scene: Scene {
                viewpoint: study.own_side(),
                ..study.names.latest_scene(&line, result, cx.theme()?)
            },
            line,
            spot,
            lines,
            tools: Vec::new(),
            actions: Vec::new(),
        })
    }

    pub fn position(&self) -> &Position {
        self.line.position()
    }

    pub fn perspective(&self) -> Perspective {
        self.position().variant().perspective(self.study.own_side())
    }

    /// Adds the winning chances, the best lines and the paths.
    pub fn add_advice(&mut self, best: &[Line], language: Language) {
        let Some(first) = best.first() else { return };
        let position = *self.position();
        let mover = self.position().turn();
        let chances = position.pawns().map(|(seat, _)| {
            format!(
                "{} {}%",
                markup::mark(seat),
                percent(first.chances[seat.index()])
            )
        });
        let chances = chances.collect::<Vec<_>>().join(" · ");
        self.lines.push(say!(language, "analysis-chances", chances));
        let player = self.study.names.label(mover);
        self.lines.push(say!(language, "analysis-best", player));
        self.lines.extend(best.iter().map(|line| {
            let moves: Vec<_> = line.continuation.iter().map(ToString::to_string).collect();
            let continuation = if moves.is_empty() {
                String::new()
            } else {
                say!(language, "analysis-then", moves = moves.join(" "))
            };
            format!(
                "- {} **{}%** {continuation}",
                markup::code(line.best),
                percent(line.chances[mover.index()])
            )
        }));
        self.scene.suggestion = Some(first.best);
        self.study.names.add_paths(&mut self.scene, &position);
        let label = say!(language, "button-best", best = first.best.to_string());
        self.tools.push(Button::new(
            Control::Play(Target::Analysis(self.spot), first.best),
            label,
        ));
    }

    pub async fn show(self, cx: &Context) -> Handled {
        let appearance = cx.appearance()?;
        let position = *self.position();
        let pad = Pad {
            target: Target::Analysis(self.spot),
            position: &position,
            perspective: self.perspective(),
            appearance,
            can_move: position.winner().is_none(),
        };
        let steps = self.step_buttons(appearance);
        let board = Analysing {
            channel: cx.place().channel,
            spot: self.spot,
            until: cx.now.uptime + TYPED_MOVES_FOR,
        };
        cx.service().note_analysis(cx.member.id, board).await?;
        let mut tools = pad.wall_buttons(pad.can_move && position.walls_left(position.turn()) > 0);
        tools.extend(self.tools);
        let message = pad
            .add_to(Message::lines(self.lines), Vec::new(), tools)
            .buttons(steps)
            .buttons(self.actions);
        cx.reply_in_place(View::new(message, self.study.names.picture(self.scene)))
            .await
    }

    fn step_buttons(&self, appearance: Appearance) -> Vec<Button> {
        let language = appearance.language;
        let at = usize::from(self.spot.1);
        let total = self.study.history.actions().len();
        let button = |sign: &str, words: String, to: usize| {
            let Spot(source, to) = Spot::new(self.study.source, to.min(total));
            Button::new(Control::Seek(source, to), appearance.label(sign, |_| words))
                .enabled(to != self.spot.1)
        };
        vec![
            button("⏮", say!(language, "button-to-start"), 0),
            button(
                "◀",
                say!(language, "button-move-back"),
                at.saturating_sub(1),
            ),
            button("▶", say!(language, "button-move-on"), at + 1),
            match self.study.branches_from {
                Some(Spot(game, from)) => {
                    Button::new(Control::Seek(game, from), say!(language, "button-to-game"))
                        .style(Style::Danger)
                }
                None => button(
                    &format!("+{LEAP}"),
                    say!(language, "button-moves-on", moves = LEAP),
                    at + LEAP,
                ),
            },
            button("⏭", say!(language, "button-to-end"), total),
        ]
    }
}
