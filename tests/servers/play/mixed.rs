//! Edits, outside writes, second tabs, restarts and lost replies, in a seeded jumble.

use std::fs::{self, File};
use std::io::Write;

use eralk_core::Random;

use super::{Desk, PROGRAM, Playground, Tab};
use crate::harness::eventually;

/// Too few for the history to forget anything.
const STEPS: u32 = 70;

struct World {
    desk: Desk,
    random: Random,
    playgrounds: [Playground; 2],
    tabs: Vec<Tab>,
    /// A solver whose shell has opened the file.
    solver: Option<File>,
    /// Saves that are still on their way.
    delayed: Vec<(Tab, String)>,
    /// Every text that a playground has answered for, or has been able to see.
    promised: Vec<String>,
}

impl World {
    fn new(seed: u64) -> Self {
        let desk = Desk::with_program("first");
        let playgrounds = [desk.start(), desk.start()];
        Self {
            tabs: ["a", "b", "c"].map(|writer| Tab::open(&playgrounds[0], writer)).into(),
            desk,
            random: Random::new(seed),
            playgrounds,
            solver: None,
            delayed: Vec::new(),
            promised: vec!["first".into()],
        }
    }

    fn step(&mut self, text: String) {
        let server = self.random.below(2) as usize;
        let playground = &self.playgrounds[server];
        let tab = &mut self.tabs[self.random.below(3) as usize];
        let path = self.desk.folder.path(PROGRAM);
        match self.random.below(16) {
            0..=4 => {
                if tab.try_save(playground, &text) {
                    assert_eq!(playground.get("api/puzzles/a/program").text(), text);
                } else {
                    *tab = Tab::open(playground, &text);
                }
                self.promised.push(text);
            }
            5 => *tab = Tab::open(playground, &text),
            6 => {
                let _lost_reply = tab.request(playground, &text, "edit").send().json();
                self.promised.push(text);
            }
            7 => {
                self.delayed.push((tab.clone(), text));
                tab.serial += 1;
            }
            8 => {
                for (mut tab, text) in self.delayed.drain(..) {
                    let was_superseded = tab.try_save(playground, &text)
                        && tab.base != eralk_engine::fingerprint(text.as_bytes());
                    self.promised.extend((!was_superseded).then_some(text));
                }
            }
            9 => {
                let editors_draft = self.desk.folder.path("draft");
                fs::write(&editors_draft, &text).unwrap();
                // Its file is about to be gone, and Windows replaces none that is open.
                self.solver = None;
                // A playground may be reading it just now.
                eventually("it is replaced", || fs::rename(&editors_draft, &path).is_ok());
                self.let_it_be_seen(server, text);
            }
            10 if self.solver.is_none() => {
                fs::write(path, &text).unwrap();
                self.let_it_be_seen(server, text);
            }
            11 if self.solver.is_none() => self.solver = Some(File::create(path).unwrap()),
            10..=13 => {
                if let Some(mut solver) = self.solver.take() {
                    solver.write_all(text.as_bytes()).unwrap();
                    self.let_it_be_seen(server, text);
                }
            }
            _ => self.kill_during_a_save(server, text),
        }
    }

    fn let_it_be_seen(&mut self, server: usize, text: String) {
        assert_eq!(self.playgrounds[server].get("api/puzzles/a/program").text(), text);
        self.promised.push(text);
    }

    fn kill_during_a_save(&mut self, server: usize, text: String) {
        let playground = &mut self.playgrounds[server];
        let save = Tab::open(playground, &text).request(playground, &text, "edit");
        let saving = std::thread::spawn(|| save.try_send());
        std::thread::sleep(std::time::Duration::from_micros(self.random.below(5000).into()));
        playground.0.process.kill().unwrap();
        if saving.join().unwrap().is_ok_and(|reply| reply.status == 200) {
            self.promised.push(text);
        }
        *playground = self.desk.start();
        // The new playground finishes what the old one left half done.
        playground.versions();
    }
}

#[test]
fn every_text_once_saved_can_still_be_reached() {
    for seed in 0..4 {
        let mut world = World::new(seed);
        (0..STEPS).for_each(|step| world.step(format!("text-{step}.")));
        let history = world.playgrounds[0].history();
        for text in &world.promised {
            let is_kept = history.iter().any(|version| version.ends_with(&format!(": {text}")));
            assert!(is_kept, "seed {seed} lost {text}: {history:#?}");
        }
    }
}
