//! Runs a search on its own thread, so that `stop` and `isready` are heard meanwhile.

use std::io::{self, Write};
use std::mem;
use std::thread::{self, Scope, ScopedJoinHandle};
use std::time::{Duration, Instant};

use super::{EngineState, Output};
use crate::ai::{Analysis, Computer, Limits, StopSignal};
use crate::model::MatchingResult;

/// How long `quit` lets a bounded search go on, so that a piped script gets its whole answer.
const QUIT_GRACE: Duration = Duration::from_secs(1);

pub(super) struct Background<'scope, 'env, W> {
    scope: &'scope Scope<'scope, 'env>,
    output: &'env Output<W>,
    /// Lent to the search while one runs.
    computer: Computer,
    search: Option<Search<'scope>>,
    /// Whether this game's last search found a move that wins.
    has_won: Option<bool>,
}

struct Search<'scope> {
    thread: ScopedJoinHandle<'scope, io::Result<(Computer, bool)>>,
    stop: StopSignal,
    is_bounded: bool,
}

impl<'scope, 'env, W: Write + Send> Background<'scope, 'env, W> {
    pub fn new(scope: &'scope Scope<'scope, 'env>, output: &'env Output<W>) -> Self {
        Self {
            scope,
            output,
            computer: Computer::new(),
            search: None,
            has_won: None,
        }
    }

    pub fn start(&mut self, state: EngineState, limits: Limits) {
        let computer = mem::take(&mut self.computer);
        let output = self.output;
        self.search = Some(Search {
            stop: limits.stop.clone(),
            is_bounded: limits.is_bounded(),
            thread: self
                .scope
                .spawn(move || think(computer, &state, &limits, output)),
        });
    }

    /// Waits for the search to print its move. One that has no limit is stopped.
    pub fn finish(&mut self) -> io::Result<()> {
        if let Some(search) = self.search.take() {
            if !search.is_bounded {
                search.stop.raise();
            }
            let outcome = search.thread.join();
            let (computer, has_won) =
                outcome.map_err(|_| io::Error::other("the search failed"))??;
            self.computer = computer;
            self.has_won = Some(has_won);
        }
        Ok(())
    }

    /// The other side's, if it has moved since the last call. The protocol tells no result, so a
    /// game that its own move did not end counts as lost.
    pub fn take_result(&mut self) -> Option<MatchingResult> {
        let result = |has_won| {
            if has_won {
                MatchingResult::Lost
            } else {
                MatchingResult::Won
            }
        };
        self.has_won.take().map(result)
    }

    pub fn stop(&mut self) -> io::Result<()> {
        if let Some(search) = &self.search {
            search.stop.raise();
        }
        self.finish()
    }

    pub fn quit(&mut self) -> io::Result<()> {
        let began = Instant::now();
        let is_busy = |search: &Search<'_>| search.is_bounded && !search.thread.is_finished();
        while self.search.as_ref().is_some_and(is_busy) && began.elapsed() < QUIT_GRACE {
            thread::sleep(Duration::from_millis(1));
        }
        self.stop()
    }
}

/// The scope waits for the thread, so a search must not outlive an error in reading.
impl<W> Drop for Background<'_, '_, W> {
    fn drop(&mut self) {
        if let Some(search) = &self.search {
            search.stop.raise();
        }
    }
}

fn think(
    mut computer: Computer,
    state: &EngineState,
    limits: &Limits,
    output: &Output<impl Write>,
) -> io::Result<(Computer, bool)> {
    let mut report = |analysis: &Analysis| {
        if output.write_lines(&[info(analysis)]).is_err() {
            limits.stop.raise();
        }
    };
    let strength = state.strength();
    let found = computer.think(&state.history, strength, limits, state.seed, &mut report);
    let best = found.map(|analysis| analysis.best);
    let name = best.map_or("(none)".to_owned(), |best| best.to_string());
    output.write_lines(&[format!("bestmove {name}")])?;
    let after = best.map(|best| state.history.position().play_unchecked(best));
    let has_won = after.is_some_and(|after| after.winner().is_some());
    Ok((computer, has_won))
}

fn info(analysis: &Analysis) -> String {
    let Analysis {
        depth,
        score,
        nodes,
        ..
    } = analysis;
    let line = analysis.pv.iter().map(|played| format!(" {played}"));
    let pv: String = line.collect();
    format!("info depth {depth} score {score} nodes {nodes} pv{pv}")
}
