//! The analysis board's best lines, which are kept so that going back costs no search.

use super::Service;
use crate::ai::{Line, Review};
use crate::engine::History;
use crate::model::MemberId;

/// Of about 200 bytes each.
pub(super) const POSITIONS_KEPT: usize = 2000;

impl Service {
    pub async fn best_lines(
        &self,
        member: MemberId,
        history: History,
    ) -> anyhow::Result<Vec<Line>> {
        let digest = Review::digest(&history);
        if let Some(lines) = self.best_lines.get(&digest) {
            return Ok(lines);
        }
        let search = self
            .pool
            .study(member, move |computer| computer.best_lines(&history));
        let lines = search.await?;
        self.best_lines.insert(digest, lines.clone());
        Ok(lines)
    }
}
