//! A team's unsubmitted work, kept by the same rules as programs in a play folder.

use eralk_core::{ProgramReader, judge};
use eralk_engine::history::{History, Origin, Ruling, Save, Version};
use eralk_engine::names::solver;
use eralk_engine::{Progress, fingerprint, read_text};

use super::Contest;
use crate::quota::{FOR_DRAFTS, MOST_SOLVERS, ROW_BYTES};
use crate::settings::{Problem, Settings};
use crate::store::drafts::{self, Change, Draft, Summary};
use crate::store::submissions::{self, NewSubmission};
use crate::store::{Packed, inputs, solves};
use crate::{Account, Error, Result};

/// The id of the draft's text afterwards. `None` if that had changed meanwhile, and stays.
pub type DraftSaved = Option<String>;

impl Contest {
    /// A team's drafts, in no order.
    pub fn drafts(&self, team: i64) -> Result<Vec<Draft>> {
        self.store.read(|db| drafts::of_team(db, team))
    }

    /// A draft's id and text. One that was never saved has neither.
    pub fn draft(&self, team: i64, name: &str) -> Result<(String, String)> {
        let found = self.store.read(|db| {
            let Some(id) = drafts::current(db, team, name)? else { return Ok(None) };
            Ok(drafts::text(db, team, name, &id)?.map(|text| (id, text)))
        })?;
        found.map_or(Ok(Default::default()), |(id, text)| Ok((id, read_text(text.reader())?)))
    }

    /// Oldest first.
    pub fn draft_history(&self, team: i64, name: &str) -> Result<Vec<Version>> {
        Ok(self.store.read(|db| drafts::history(db, team, name))?.versions)
    }

    /// The text of one version.
    pub fn old_draft(&self, team: i64, name: &str, id: &str) -> Result<String> {
        let text = self.store.read(|db| drafts::text(db, team, name, id))?;
        Ok(read_text(text.ok_or(Error::NoSuch("version"))?.reader())?)
    }

    /// Saves a problem's program or a solver, even after the end. `input` is the one that was open.
    ///
    /// In a lesson, a program that works and is the pupil's shortest is thereby submitted.
    pub fn save_draft(
        &self,
        team: &Account,
        name: &str,
        text: &[u8],
        save: &Save,
        input: Option<i64>,
    ) -> Result<DraftSaved> {
        let settings = self.settings();
        let is_solver = solver::is_solver(name) && name.len() < 256;
        let problem = (!is_solver).then(|| self.known_problem(&settings, name)).transpose()?;
        let state = self.team_state(team.id);
        let _turn = state.turn.lock();
        let (mut others, mut history) = self
            .store
            .read(|db| Ok((drafts::of_team(db, team.id)?, drafts::history(db, team.id, name)?)))?;
        let before = others.iter().position(|it| it.name == name).map(|at| others.swap_remove(at));
        let id = fingerprint(text);
        let current = before.as_ref().map(|it| it.stamp.clone()).unwrap_or_default();
        let is_written = match history.rule(&current, &id, save) {
            Ruling::Done => return Ok(Some(current)),
            Ruling::Write | Ruling::Renew => true,
            // With nothing to conflict with, as after a backup was restored, the text is taken.
            Ruling::Conflict => before.is_none(),
        };
        if is_solver
            && others.iter().filter(|it| solver::is_solver(&it.name)).count() >= MOST_SOLVERS
        {
            return Err(Error::NoSpaceForDraft);
        }

        let packed = Packed::of(text)?;
        let tried = self.try_out(&settings, team.id, problem, text, &packed)?;
        let version = Version {
            id: id.clone(),
            at: self.now(),
            bytes: text.len() as u64,
            commands: tried.commands,
            origin: if is_written { save.origin } else { Origin::SetAside },
            writer: save.writer.clone(),
            serial: save.serial,
            solves: (tried.progress == Progress::Solved).then(|| name.to_owned()),
        };
        let stamp = if is_written { id.clone() } else { current };
        let mut forgotten = history.add(version, &stamp);
        let mut sizes = self.store.read(|db| drafts::sizes(db, team.id, name))?;
        sizes.retain(|(known, _)| *known != id);
        sizes.push((id.clone(), packed.bytes() as u32));
        let room = FOR_DRAFTS.saturating_sub(others.iter().map(|it| it.bytes).sum());
        let bytes = make_fit(&mut history, &stamp, &sizes, room, &mut forgotten)?;

        let best = history.best(name).map(|it| (it.id.clone(), it.commands));
        let input = input.or(before.as_ref().and_then(|it| it.input));
        let (input, summary) = match before.filter(|_| !is_written) {
            Some(before) => (before.input, Summary { best, ..before.summary }),
            None => (input, Summary { progress: tried.progress, commands: tried.commands, best }),
        };
        let change = Change {
            team: team.id,
            draft: Draft {
                name: name.to_owned(),
                stamp: stamp.clone(),
                at: self.now(),
                input,
                summary,
                bytes,
            },
            history: serde_json::to_string(&history).map_err(std::io::Error::from)?,
            added: (id, packed),
            forgotten,
        };
        let charged = tried.submission.as_ref().and_then(|it| self.charge(it).ok());
        let submission = tried.submission.filter(|_| charged.is_some());
        let written = self.store.write_unseen(move |db| {
            drafts::apply(db, &change)?;
            submission.map(|it| submissions::add(db, &it)).transpose()
        });
        written.inspect_err(|_| state.space.give_back(charged.unwrap_or(0)))?;
        if charged.is_some() {
            self.store.generation().advance();
        }
        Ok(is_written.then_some(stamp))
    }

    fn try_out(
        &self,
        settings: &Settings,
        team: i64,
        problem: Option<&Problem>,
        text: &[u8],
        packed: &Packed,
    ) -> Result<Tried> {
        let lesson = problem.filter(|_| settings.course.is_some());
        let input = lesson.map(|it| self.store.read(|db| inputs::current(db, team, it)));
        let Some((problem, input)) = lesson.zip(input.transpose()?.flatten()) else {
            let commands = ProgramReader::commands(text)?.len() as u64;
            return Ok(Tried { progress: Progress::Untried, commands, submission: None });
        };
        let report = judge(&self.packed_input(input.id, None)?.instance()?, text)?;
        let at = self.now();
        let new = NewSubmission {
            team,
            problem: problem.id.clone(),
            input: input.id,
            at,
            success: report.is_success(),
            commands: report.commands as u32,
            reasons: String::new(),
            program: packed.clone(),
        };
        let counts = self.open_problem(settings, &problem.id, at).is_ok()
            && self.store.read(|db| solves::gain(db, &new))? != solves::Gain::Nothing;
        let progress = Progress::of(Some(&report));
        Ok(Tried { progress, commands: report.commands, submission: counts.then_some(new) })
    }
}

struct Tried {
    progress: Progress,
    commands: u64,
    submission: Option<NewSubmission>,
}

/// Forgets old versions until the rest fit the room, and gives the bytes that those take.
fn make_fit(
    history: &mut History,
    current: &str,
    sizes: &[(String, u32)],
    room: u64,
    forgotten: &mut Vec<String>,
) -> Result<u64> {
    /// A text's row, and its entry in the history.
    const BYTES_BESIDE: u64 = 3 * ROW_BYTES;
    loop {
        let kept = sizes.iter().filter(|(id, _)| !forgotten.contains(id));
        let bytes = kept.map(|(_, bytes)| BYTES_BESIDE + u64::from(*bytes)).sum();
        if bytes <= room {
            return Ok(bytes);
        }
        forgotten.push(history.forget_oldest(current).ok_or(Error::NoSpaceForDraft)?);
    }
}
