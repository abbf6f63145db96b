//! A class's homework, each pupil with a history of tries.

use eralk_engine::archive::{LocalTime, Work, WorkPuzzle, pack};
use eralk_engine::history::{Origin, Version};
use eralk_engine::marks::PupilMarks;
use eralk_engine::{Solution, course};
use eralk_folder::{STARTER_COURSE, starter_puzzles};

use crate::lab::{Lab, heading};

const PUPILS: usize = 30;
const PUZZLES: usize = 50;

pub fn class(lab: &Lab) {
    let mut puzzles = starter_puzzles();
    course::read(STARTER_COURSE.as_bytes()).unwrap().sort(&mut puzzles, |(name, _)| name);
    std::fs::create_dir(lab.path("Inputs")).unwrap();
    let mut solved = Vec::new();
    for (name, instance) in puzzles.into_iter().take(PUZZLES) {
        lab.write(&format!("Inputs/{name}.in"), [instance.to_text()]);
        solved.push((name, instance.to_text(), Solution::of(&instance).program.unwrap()));
    }

    heading(&[&format!("`mark`, {PUPILS} zips of {PUZZLES} puzzles"), "first run", "par known"]);
    for tries in [0, 10, 30] {
        let folder = format!("with-{tries}");
        std::fs::create_dir(lab.path(&folder)).unwrap();
        for pupil in 0..PUPILS {
            let puzzle = |(name, maze, par): &(String, String, String)| {
                let program = "NOP\n".repeat(pupil) + par;
                let history = (0..tries).map(|number| attempt(&program, number, tries)).collect();
                let maze = Some(maze.clone().into());
                WorkPuzzle { name: name.clone(), maze, program: Some(program.into()), history }
            };
            let work = Work { puzzles: solved.iter().map(puzzle).collect(), ..Work::default() };
            lab.write(
                &format!("{folder}/{pupil}.zip"),
                [pack(&work, LocalTime::default()).unwrap()],
            );
        }
        let _ = std::fs::remove_dir_all(lab.path(".eralk"));
        let line = format!("eralk mark {folder}");
        let first = lab.measure(1, &line, None).seconds;
        let later = lab.measure(5, &line, None).seconds;
        lab.save("marks.json", &format!("{line} --json"));
        let json = std::fs::read(lab.path("marks.json")).unwrap();
        let rows: Vec<PupilMarks> = serde_json::from_slice(&json).unwrap();
        assert_eq!(rows.iter().map(PupilMarks::solved).sum::<usize>(), PUPILS * PUZZLES);
        println!("| {tries} earlier texts for each puzzle | {first:.2} s | {later:.2} s |");
    }
}

/// The beginning of a program, ending in as many turns as make it unlike the other tries.
fn attempt(program: &str, number: usize, tries: usize) -> (Version, Vec<u8>) {
    let lines = program.split_inclusive('\n');
    let beginning: String = lines.clone().take(lines.count() * number / tries).collect();
    let version = Version {
        id: String::new(),
        at: 0,
        bytes: 0,
        commands: 0,
        origin: Origin::Edit,
        writer: "tab".into(),
        serial: number as u32,
        solves: None,
    };
    (version, (beginning + &"TURN_LEFT\n".repeat(number)).into())
}
