//! Making, following and revoking links to live boards.

use std::time::Duration;

use anyhow::anyhow;
use ring::digest::{SHA256, digest};
use ring::rand::{SecureRandom, SystemRandom};

use super::{Quota, Result, Service, ServiceError};
use crate::model::{Game, Language, Link, LinkDigest, MemberId};
use crate::secret::Secret;
use crate::store::Subject;

const SECRET_BYTES: usize = 20;
/// A link that has ended is deleted within this long.
const CHECK_EVERY: Duration = Duration::from_secs(12 * 60 * 60);

pub fn digest_of(secret: &str) -> LinkDigest {
    let mut bytes = [0; 32];
    bytes.copy_from_slice(digest(&SHA256, secret.as_bytes()).as_ref());
    LinkDigest(bytes)
}

impl Service {
    /// Gives a new link's secret, and revokes the member's earlier links that lead to this game.
    /// Whoever asks has checked their right to watch it.
    pub async fn make_link(
        &self,
        game: &Game,
        member: MemberId,
        language: Language,
    ) -> Result<Secret> {
        if !game.is_running() {
            return Err(ServiceError::GameOver);
        }
        let mut bytes = [0; SECRET_BYTES];
        let filled = SystemRandom::new().fill(&mut bytes);
        filled.map_err(|_| ServiceError::Bug(anyhow!("the system gave no random bytes")))?;
        let secret = Secret::new(hex::encode(bytes));
        let link = Link {
            digest: digest_of(secret.expose()),
            member,
            game: game.id,
            started: game.started,
            language,
        };
        let _quota = self.quotas.async_lock(Quota::Links(member)).await;
        let now = self.now();
        let mut replaced = Vec::new();
        for old in self.store.links_of(member, Some(game.id.club))? {
            let leads_to = self.store.linked_game(&old, now.wall)?;
            replaced.extend(
                leads_to
                    .is_none_or(|other| other.id == game.id)
                    .then_some(old),
            );
        }
        self.replace_links(replaced, Some(link)).await?;
        Ok(secret)
    }

    /// Deletes a link if it has ended.
    pub async fn check_link(&self, digest: LinkDigest) -> Result<()> {
        let Some(member) = self.store.link(digest)?.map(|link| link.member) else {
            return Ok(self.store.cancel_alarm(Subject::Link(digest)).await?);
        };
        let _quota = self.quotas.async_lock(Quota::Links(member)).await;
        // It may have been revoked meanwhile.
        match self.store.link(digest)? {
            Some(link) if self.store.linked_game(&link, self.now().wall)?.is_some() => {
                self.replace_links(Vec::new(), Some(link)).await
            }
            ended => self.replace_links(ended.into_iter().collect(), None).await,
        }
    }

    pub(super) async fn revoke_links_of(&self, member: MemberId) -> Result<()> {
        let _quota = self.quotas.async_lock(Quota::Links(member)).await;
        self.replace_links(self.store.links_of(member, None)?, None)
            .await
    }

    async fn replace_links(&self, old: Vec<Link>, new: Option<Link>) -> Result<()> {
        let new = new.map(|link| (link, self.now().uptime + CHECK_EVERY));
        self.store.replace_links(old.clone(), new).await?;
        for subscriber in self.subscribers() {
            old.iter()
                .for_each(|link| subscriber.link_revoked(link.digest));
        }
        Ok(())
    }
}
