//! Who has asked to be told of what.

use super::rows::Subscribed;
use crate::model::{
    ClubId, GameId, MAX_TOLD_OF_A_CHALLENGE, MemberId, Subscription, Topic, Uptime,
};
use crate::store::{Durability, KeyPart, Result, Row, Store, Tables, Transaction, skip_damage};

impl Tables {
    pub fn subscribers(&self, club: ClubId, topic: Topic) -> Result<Vec<MemberId>> {
        let found: Vec<Subscription> = self.scan(&(club, topic))?;
        Ok(found.iter().map(|found| found.member).collect())
    }

    pub fn is_subscribed(&self, member: MemberId, club: ClubId, topic: Topic) -> Result<bool> {
        let found: Option<Subscription> = skip_damage(self.get(&((club, topic), member)))?;
        Ok(found.is_some())
    }
}

impl Store {
    /// Says whether there was room.
    pub async fn subscribe(&self, member: MemberId, club: ClubId, topic: Topic) -> Result<bool> {
        self.write(Durability::Synced, move |to| {
            if to.has::<Subscription>(&((club, topic), member))? {
                return Ok(true);
            } else if to.scan::<Subscription>(&(club, topic))?.len() >= topic.capacity() {
                return Ok(false);
            }
            // Only a club that has a row is ever erased.
            to.put_club(&to.club(club)?)?;
            to.put_subscription(&Subscription {
                club,
                topic,
                member,
                last_told: None,
            })?;
            Ok(true)
        })
        .await
    }

    pub async fn unsubscribe(&self, member: MemberId, club: ClubId, topic: Topic) -> Result<()> {
        self.write(Durability::Synced, move |to| {
            to.delete_subscription(member, club, topic);
            Ok(())
        })
        .await
    }

    /// Those to tell of a challenge, who have gone longest without. They then count as told.
    pub async fn take_lookouts(
        &self,
        club: ClubId,
        involved: Vec<MemberId>,
        now: Uptime,
    ) -> Result<Vec<MemberId>> {
        let mut waiting: Vec<Subscription> = self.scan(&(club, Topic::Rivals))?;
        waiting.retain(|each| each.is_rested(now) && !involved.contains(&each.member));
        waiting.sort_by_key(|each| each.last_told);
        if waiting.is_empty() {
            return Ok(Vec::new());
        }
        self.write(Durability::Synced, move |to| {
            let mut told = Vec::new();
            for listed in waiting {
                // Another challenge may have taken them meanwhile.
                if told.len() < MAX_TOLD_OF_A_CHALLENGE
                    && skip_damage(to.get(&listed.key()))? == Some(listed)
                    && to.person(listed.member)?.wants_pings
                {
                    let last_told = Some(now);
                    to.put(&Subscription {
                        last_told,
                        ..listed
                    })?;
                    told.push(listed.member);
                }
            }
            Ok(told)
        })
        .await
    }
}

impl Transaction<'_> {
    pub fn put_subscription(&mut self, subscription: &Subscription) -> Result<()> {
        self.put(&Subscribed {
            member: subscription.member,
            club: subscription.club,
            topic: subscription.topic,
        })?;
        self.put(subscription)
    }

    /// Has those who follow one game follow another too.
    pub(super) fn pass_on_followers(&mut self, from: GameId, to: GameId) -> Result<()> {
        let topic = Topic::Game(to.number);
        let followers: Vec<Subscription> = self.scan(&(from.club, Topic::Game(from.number)))?;
        followers
            .into_iter()
            .try_for_each(|follower| self.put_subscription(&Subscription { topic, ..follower }))
    }

    /// `prefix` is a club, with or without a topic.
    pub(super) fn delete_subscriptions(&mut self, prefix: &impl KeyPart) -> Result<()> {
        for found in self.scan::<Subscription>(prefix)? {
            self.delete_subscription(found.member, found.club, found.topic);
        }
        Ok(())
    }

    pub(super) fn delete_subscriptions_of(&mut self, member: MemberId) -> Result<()> {
        for found in self.scan::<Subscribed>(&member)? {
            self.delete_subscription(member, found.club, found.topic);
        }
        Ok(())
    }

    fn delete_subscription(&mut self, member: MemberId, club: ClubId, topic: Topic) {
        self.delete::<Subscription>(&((club, topic), member));
        self.delete::<Subscribed>(&(member, (club, topic)));
    }
}
