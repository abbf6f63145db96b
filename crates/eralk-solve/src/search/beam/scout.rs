//! Finding the legs that could follow a state, and offering them to the shortlist.

use std::ops::ControlFlow;

use super::caution::Caution;
use super::scoring::{Scoring, UNIT};
use super::shortlist::{Candidate, Shortlist};
use super::state::{Deed, Leg};
use super::{Member, Settings};
use crate::budget::Budget;
use crate::model::route::Router;
use crate::model::stops::{Pose, Stops};
use crate::model::tasks::Tasks;
use crate::search::scramble::scramble;
use crate::work;

pub struct Scout<'a> {
    stops: &'a Stops,
    tasks: &'a Tasks<'a>,
    scoring: &'a Scoring,
    settings: Settings,
    caution: Option<Caution<'a>>,
    pub router: Router<'a>,
    pub shortlist: Shortlist,
}

/// A member of the beam, while its children are sought.
struct Parent<'a> {
    member: &'a Member,
    index: u32,
    /// Tasks of a later rank must wait.
    last_rank: u32,
    tasks: &'a Tasks<'a>,
    scoring: &'a Scoring,
    seed: u64,
}

impl Parent<'_> {
    /// The leg that ends on a pose, if something is due there.
    #[inline]
    fn leg_to(&self, arrival: Pose) -> Option<Leg> {
        match self.member.state.deed_at(arrival.stop(), self.tasks)? {
            Deed::Task(number) if self.tasks.ranks[number as usize] > self.last_rank => None,
            deed => Some(Leg { arrival, deed }),
        }
    }

    #[inline]
    fn child(&self, leg: Leg, distance: u32) -> Candidate {
        let Member { state, credit, .. } = self.member;
        let (length, pose, hash) = state.preview(leg, distance, self.tasks);
        let (earned, held_back) = self.scoring.credit(leg.deed, state, self.tasks);
        let (credit, key) =
            (credit + earned, scramble(hash ^ self.seed ^ (pose.index() as u64) << 32));
        let score = i64::from(length) * UNIT - credit + held_back;
        Candidate { score, key, parent: self.index, leg, distance, credit }
    }
}

impl<'a> Scout<'a> {
    pub fn new(
        stops: &'a Stops,
        tasks: &'a Tasks,
        scoring: &'a Scoring,
        settings: Settings,
    ) -> Self {
        let caution = settings.is_cautious.then(|| Caution::new(stops, tasks));
        let (router, shortlist) = (Router::new(stops), Shortlist::new(settings.width));
        Self { stops, tasks, scoring, settings, caution, router, shortlist }
    }

    pub(super) fn extend(&mut self, member: &Member, index: u32, budget: &mut Budget) {
        let Self { tasks, scoring, settings: Settings { sweep, seed, .. }, .. } = *self;
        let front = tasks.ranks.get(member.state.first_pending).copied().unwrap_or(0);
        if let Some(caution) = &mut self.caution {
            caution.next_state();
        }
        // The sweep is only a preference: it yields if none of its tasks can be done.
        for last_rank in sweep.map(|sweep| front + sweep).into_iter().chain([u32::MAX]) {
            let parent = &Parent { member, index, last_rank, tasks, scoring, seed };
            let has_deed = self.go_straight(parent, budget) || self.look_around(parent, budget);
            if self.leave_stopper(parent, budget) || has_deed {
                return;
            }
        }
    }

    /// Takes the task straight ahead if more lie behind it, and says whether it did.
    fn go_straight(&mut self, parent: &Parent, budget: &mut Budget) -> bool {
        let state = &parent.member.state;
        if !self.settings.hurries || self.settings.is_cautious || state.length == 0 {
            return false;
        }
        let (heading, mut work) = (state.pose.heading(), work::LOOK_AHEAD);
        let mut leg_ahead = |from: Pose| {
            let stop = self.stops.next_item(from.stop(), heading, &state.occupied, &mut work);
            parent.leg_to(Pose::new(stop, heading)).filter(|_| stop != from.stop())
        };
        let leg = leg_ahead(state.pose).filter(|leg| leg_ahead(leg.arrival).is_some());
        budget.spend(work);
        leg.map(|leg| self.shortlist.offer(parent.child(leg, 1))).is_some()
    }

    /// Offers the nearest deeds. Says no only if there is nothing safe to do at any distance.
    fn look_around(&mut self, parent: &Parent, budget: &mut Budget) -> bool {
        let Self { scoring, settings, router, caution, shortlist, .. } = self;
        let Member { state, credit, .. } = parent.member;
        let best_case = i64::from(state.length) * UNIT - credit - scoring.usual_gain();
        let mut farthest = u32::MAX;
        let stopped_early = router.search(state.pose, &state.occupied, budget, |visit, budget| {
            let is_hopeless = best_case + i64::from(visit.distance) * UNIT > shortlist.cutoff;
            if visit.distance > farthest || is_hopeless {
                return ControlFlow::Break(());
            }
            if !visit.is_by_turning()
                && let Some(leg) = parent.leg_to(visit.pose)
            {
                let child = parent.child(leg, visit.distance);
                let is_wanted = child.score <= shortlist.cutoff;
                let is_safe = |it: &mut Caution| it.is_safe(state, visit.pose.stop(), budget);
                if !is_wanted || caution.as_mut().is_none_or(is_safe) {
                    farthest = farthest.min(visit.distance + settings.slack);
                    if is_wanted {
                        budget.spend(work::OFFER);
                        shortlist.offer(child);
                    }
                }
            }
            ControlFlow::Continue(())
        });
        stopped_early.is_some() || farthest != u32::MAX
    }

    fn leave_stopper(&mut self, parent: &Parent, budget: &mut Budget) -> bool {
        let Some(caution) = &mut self.caution else { return false };
        let is_target = |pose| parent.leg_to(pose).is_some();
        let stopper = caution.stopper(&parent.member.state, is_target, &mut self.router, budget);
        stopper.map(|(leg, distance)| self.shortlist.offer(parent.child(leg, distance))).is_some()
    }
}
