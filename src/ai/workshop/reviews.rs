//! Shows how true reviews are, on games between levels that are at least two apart.

use std::time::{Duration, Instant};

use super::{game_seeds, show_progress};
use crate::ai::self_play::SelfPlay;
use crate::ai::{Computer, Review};
use crate::engine::{History, Seat, Variant};
use crate::model::Level;

/// The most for one move, which only level 8 would pass.
const NODES: u64 = 20_000;

/// How often something held.
#[derive(Default)]
struct Share {
    held: u32,
    cases: u32,
}

#[derive(Default)]
struct Findings {
    stronger_is_more_accurate: Share,
    loser_is_shown_a_move: Share,
    point_has_a_reason: Share,
    chart_within_10: Share,
    point_within_3: Share,
}

pub(crate) fn check_reviews(games: usize, seed: u64) -> anyhow::Result<()> {
    let mut computer = Computer::new();
    let mut findings = Findings::default();
    let mut time = Duration::ZERO;
    for (done, seed) in (1..=games).zip(game_seeds(seed)) {
        let draws =
            game_seeds(seed).map(|seed| SelfPlay::mixed(Variant::Classic, Level::MIN, NODES, seed));
        let mut uneven =
            draws.filter(|game| game.levels[0].get().abs_diff(game.levels[1].get()) >= 2);
        let Some(game) = uneven.next() else { break };
        let history = game.play(&mut computer, |_, _| {})?;
        let began = Instant::now();
        let review = computer.review(&history, &mut |_, _| {});
        time += began.elapsed();
        let is_first_stronger = game.levels[0] > game.levels[1];
        let is_first_more_accurate = review.accuracy[0] > review.accuracy[1];
        findings
            .stronger_is_more_accurate
            .add(is_first_stronger == is_first_more_accurate);
        findings.note(&mut computer, &history, &review);
        show_progress(done, games);
    }
    findings
        .stronger_is_more_accurate
        .print("the stronger has the higher accuracy");
    findings
        .loser_is_shown_a_move
        .print("the loser is shown a move");
    findings
        .point_has_a_reason
        .print("a turning point has a reason");
    findings
        .chart_within_10
        .print("the chart is within 10 points of the analysis board");
    findings
        .point_within_3
        .print("and within 3 at a turning point");
    println!("a review takes {:.0?}", time.div_f64(games.max(1) as f64));
    Ok(())
}

impl Findings {
    fn note(&mut self, computer: &mut Computer, history: &History, review: &Review) {
        let points = review.turning_points(None);
        if let Some(winner) = history.position().winner() {
            self.loser_is_shown_a_move
                .add(points.iter().any(|point| point.seat != winner));
        }
        for point in &points {
            self.point_has_a_reason.add(point.reason().is_some());
        }
        for actions in 0..history.actions().len() {
            let mut at = history.clone();
            at.truncate(actions);
            let Some(line) = computer.best_line(&at) else {
                continue;
            };
            let first = Seat::First.index();
            let gap = (line.chances[first] - review.chances[actions][first]).abs();
            self.chart_within_10.add(gap <= 0.1);
            if points
                .iter()
                .any(|point| (point.action_index..=point.action_index + 1).contains(&actions))
            {
                self.point_within_3.add(gap <= 0.03);
            }
        }
    }
}

impl Share {
    fn add(&mut self, holds: bool) {
        self.held += u32::from(holds);
        self.cases += 1;
    }

    fn print(&self, what: &str) {
        let percent = 100.0 * f64::from(self.held) / f64::from(self.cases.max(1));
        println!("{what}: {} of {} ({percent:.1}%)", self.held, self.cases);
    }
}
