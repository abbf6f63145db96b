//! Beam search over the order of the tasks, with shortest walks between them.

mod caution;
mod scoring;
mod shortlist;
mod state;

use std::iter::repeat_n;
use std::ops::ControlFlow;

use eralk_core::Command;

use self::caution::Caution;
pub use self::scoring::Scoring;
use self::scoring::UNIT;
use self::shortlist::{Candidate, Shortlist};
use self::state::{Deed, Leg, State, scramble};
use crate::budget::Budget;
use crate::route::{Router, Visit};
use crate::stops::{Pose, Stop, Stops};
use crate::tasks::Tasks;

#[derive(Clone, Copy, Debug)]
pub struct Settings {
    /// How many states are kept after each leg.
    pub width: usize,
    /// A walk may be this much longer than the one to the nearest task.
    pub slack: u32,
    /// If set, only tasks within this many ranks of the first pending one are done.
    pub sweep: Option<u32>,
    /// Whether to go straight on, without a search, in the middle of a line of tasks.
    pub hurries: bool,
    /// Whether to look out for one-way traps, which takes a flood for each candidate.
    pub is_cautious: bool,
    /// Decides ties.
    pub seed: u64,
}

/// A program, and for each task done, its number and the length of the walk to it.
pub struct Found {
    pub program: Vec<Command>,
    pub walks: Vec<(u32, u32)>,
    /// Every stop that the robot stood on, errands aside.
    pub trail: Vec<Stop>,
}

#[derive(Clone)]
struct Member {
    state: State,
    credit: i64,
    /// Its last leg in the history.
    last_leg: u32,
}

pub struct Beam<'a> {
    stops: &'a Stops,
    tasks: &'a Tasks<'a>,
    scoring: &'a Scoring,
    settings: Settings,
    router: Router<'a>,
    caution: Option<Caution<'a>>,
    shortlist: Shortlist,
    /// Every leg that was kept, with the one before it.
    history: Vec<(Leg, u32)>,
    /// Whether a wider beam would have kept more.
    pub was_full: bool,
}

const NO_LEG: u32 = u32::MAX;

impl<'a> Beam<'a> {
    pub fn new(
        stops: &'a Stops,
        tasks: &'a Tasks,
        scoring: &'a Scoring,
        settings: Settings,
    ) -> Self {
        Self {
            stops,
            tasks,
            scoring,
            settings,
            router: Router::new(stops),
            caution: settings.is_cautious.then(|| Caution::new(stops, tasks)),
            shortlist: Shortlist::new(settings.width),
            history: Vec::new(),
            was_full: false,
        }
    }

    /// The best program found, unless the budget ran out or every state got stuck.
    pub fn run(&mut self, budget: &mut Budget) -> Option<Found> {
        let state = State::initial(self.stops, self.tasks);
        let mut members = vec![Some(Member { state, credit: 0, last_leg: NO_LEG })];
        let (mut chosen, mut best) = (Vec::new(), None);
        // Only stoppers being left and fetched without end would take more legs than this.
        for _leg in 0..10 * self.tasks.needed() + 100 {
            for (index, member) in members.iter().flatten().enumerate() {
                if budget.is_over() {
                    return None;
                } else if !member.state.is_done() {
                    self.extend(member, index as u32, budget);
                } else if let Some(walk) = self.walk_to_finish(&member.state, budget) {
                    let finished = (member.state.length + walk.distance, member.last_leg);
                    best = Some(best.map_or(finished, |best| finished.min(best)));
                }
            }
            self.shortlist.take(&mut chosen);
            self.was_full |= chosen.len() == self.settings.width;
            if chosen.is_empty() {
                break;
            }
            members = self.advance(members, &chosen, budget);
        }
        self.replay(best?.1, budget)
    }

    /// Offers the shortlist the legs that could follow a member's.
    fn extend(&mut self, member: &Member, index: u32, budget: &mut Budget) {
        let (tasks, state) = (self.tasks, &member.state);
        let front = tasks.ranks.get(state.first_pending).copied().unwrap_or(0);
        if let Some(caution) = &mut self.caution {
            caution.next_state();
        }
        // The sweep is only a preference: it yields if none of its tasks can be done.
        for last_rank in
            self.settings.sweep.map(|sweep| front + sweep).into_iter().chain([u32::MAX])
        {
            let is_due = |deed: &Deed| !matches!(*deed, Deed::Task(number) if tasks.ranks[number as usize] > last_rank);
            let deed_at = |pose: Pose| state.deed_at(pose.stop(), tasks).filter(is_due);
            let has_deed = self.go_straight(member, index, deed_at, budget)
                || self.look_around(member, index, deed_at, budget);
            if self.leave_stopper(member, index, deed_at, budget) || has_deed {
                return;
            }
        }
    }

    fn leave_stopper(
        &mut self,
        member: &Member,
        index: u32,
        deed_at: impl Fn(Pose) -> Option<Deed>,
        budget: &mut Budget,
    ) -> bool {
        let Some(caution) = &mut self.caution else { return false };
        let Some((leg, distance)) = caution.stopper(
            &member.state,
            |pose| deed_at(pose).is_some(),
            &mut self.router,
            budget,
        ) else {
            return false;
        };
        self.shortlist.offer(candidate(
            member,
            index,
            leg,
            distance,
            self.scoring,
            self.tasks,
            self.settings.seed,
        ));
        true
    }

    /// Takes the task straight ahead if more lie behind it, and says whether it did.
    fn go_straight(
        &mut self,
        member: &Member,
        index: u32,
        deed_at: impl Fn(Pose) -> Option<Deed>,
        budget: &mut Budget,
    ) -> bool {
        let state = &member.state;
        if !self.settings.hurries || self.settings.is_cautious || state.length == 0 {
            return false;
        }
        let (heading, mut work) = (state.pose.heading(), 20);
        let ahead = |pose: &Pose| {
            let stop = self.stops.next_item(pose.stop(), heading, &state.occupied, &mut work);
            (stop != pose.stop()).then(|| Pose::new(stop, heading))
        };
        let mut line = std::iter::successors(Some(state.pose), ahead)
            .skip(1)
            .map_while(|arrival| Some(Leg { arrival, deed: deed_at(arrival)? }));
        let leg = line.next().filter(|_| line.next().is_some());
        drop(line);
        budget.spend(work);
        let Some(leg) = leg else { return false };
        self.shortlist.offer(candidate(
            member,
            index,
            leg,
            1,
            self.scoring,
            self.tasks,
            self.settings.seed,
        ));
        true
    }

    /// Offers the nearest deeds. Says no only if there is nothing safe to do at any distance.
    fn look_around(
        &mut self,
        member: &Member,
        index: u32,
        deed_at: impl Fn(Pose) -> Option<Deed>,
        budget: &mut Budget,
    ) -> bool {
        let Self { tasks, scoring, settings, router, caution, shortlist, .. } = self;
        let state = &member.state;
        let best_case = i64::from(state.length) * UNIT - member.credit - scoring.greatest_gain();
        let mut farthest = u32::MAX;
        let stopped_early = router.search(state.pose, &state.occupied, budget, |visit, budget| {
            if visit.distance > farthest
                || best_case + i64::from(visit.distance) * UNIT > shortlist.cutoff
            {
                return ControlFlow::Break(());
            }
            if !visit.is_by_turning()
                && let Some(deed) = deed_at(visit.pose)
            {
                let leg = Leg { arrival: visit.pose, deed };
                let candidate =
                    candidate(member, index, leg, visit.distance, scoring, tasks, settings.seed);
                let is_wanted = candidate.score <= shortlist.cutoff;
                let is_safe =
                    |caution: &mut Caution| caution.is_safe(state, visit.pose.stop(), budget);
                if !is_wanted || caution.as_mut().is_none_or(is_safe) {
                    farthest = farthest.min(visit.distance + settings.slack);
                    if is_wanted {
                        budget.spend(30);
                        shortlist.offer(candidate);
                    }
                }
            }
            ControlFlow::Continue(())
        });
        stopped_early.is_some() || farthest != u32::MAX
    }

    /// The members that the chosen candidates lead to. A parent's last child takes over its memory.
    fn advance(
        &mut self,
        mut parents: Vec<Option<Member>>,
        chosen: &[Candidate],
        budget: &mut Budget,
    ) -> Vec<Option<Member>> {
        let mut children_left = vec![0; parents.len()];
        chosen.iter().for_each(|candidate| children_left[candidate.parent as usize] += 1);
        let choosing = self.tasks.paths.map_or(0, |paths| 50 + paths.edges.len() as u64);
        let child = |candidate: &Candidate| {
            let (parent, left) = (
                &mut parents[candidate.parent as usize],
                &mut children_left[candidate.parent as usize],
            );
            *left -= 1;
            let mut member = if *left == 0 { parent.take() } else { parent.clone() }?;
            budget.spend(20 + choosing + if *left == 0 { 0 } else { member.state.size() });
            member.state.advance(candidate.leg, candidate.distance, self.tasks);
            self.history.push((candidate.leg, member.last_leg));
            Some(Member {
                credit: candidate.credit,
                last_leg: self.history.len() as u32 - 1,
                ..member
            })
        };
        chosen.iter().map(child).collect()
    }

    fn walk_to_finish(&mut self, state: &State, budget: &mut Budget) -> Option<Visit> {
        self.router
            .find(state.pose, &state.occupied, budget, |pose| pose.stop() == self.tasks.finish)
    }

    /// Spells out the legs up to `last_leg`, and the way to the finish.
    fn replay(&mut self, mut last_leg: u32, budget: &mut Budget) -> Option<Found> {
        let mut legs = Vec::new();
        while let Some(&(leg, before)) = self.history.get(last_leg as usize) {
            legs.push(leg);
            last_leg = before;
        }
        let mut state = State::initial(self.stops, self.tasks);
        let (mut program, mut walks, mut trail) = (Vec::new(), Vec::new(), Vec::new());
        let mut follow = |way: Vec<Visit>, program: &mut Vec<Command>| {
            program.extend(way.iter().skip(1).map(|visit| visit.command));
            trail.extend(way.iter().map(|visit| visit.pose.stop()));
        };
        for leg in legs.into_iter().rev() {
            let walk = self
                .router
                .find(state.pose, &state.occupied, budget, |pose| pose == leg.arrival)?;
            follow(self.router.way_to(walk), &mut program);
            leg.perform(self.tasks, &mut program);
            state.advance(leg, walk.distance, self.tasks);
            if let Deed::Task(number) = leg.deed {
                walks.push((number, walk.distance));
            }
        }
        let walk = self.walk_to_finish(&state, budget)?;
        follow(self.router.way_to(walk), &mut program);
        program.extend(repeat_n(Command::Drop, self.tasks.final_drops as usize));
        Some(Found { program, walks, trail })
    }
}

#[inline]
fn candidate(
    member: &Member,
    parent: u32,
    leg: Leg,
    distance: u32,
    scoring: &Scoring,
    tasks: &Tasks,
    seed: u64,
) -> Candidate {
    let (length, pose, hash) = member.state.preview(leg, distance, tasks);
    let (earned, held_back) = scoring.credit(leg.deed, &member.state, tasks);
    let credit = member.credit + earned;
    let key = scramble(hash ^ seed ^ (pose.index() as u64) << 32);
    Candidate {
        score: i64::from(length) * UNIT - credit + held_back,
        key,
        parent,
        leg,
        distance,
        credit,
    }
}
