use eralk_core::{Class, Fault, Instance, Machine, Maze, Position, class, judge};
use proptest::prelude::*;

use crate::model::{instances, programs};

proptest! {
    #![proptest_config(crate::seeded(200))]

    #[test]
    fn every_wrong_cell_is_counted_and_the_first_are_listed(
        instance in instances(),
        program in programs(),
    ) {
        let (maze, mut machine) = (instance.maze(), Machine::new(instance.maze()));
        machine.run(&program);
        let (total, robot) = (maze.grid.piles().map(|pile| pile.count).sum(), machine.robot());
        let mut expected = Vec::new();
        if robot.position != maze.end {
            expected.push(Fault::NotAtEnd { at: robot.position, end: maze.end });
        }
        if robot.carrying > 0 {
            expected.push(Fault::StillCarrying { at: robot.position, count: robot.carrying });
        }
        for index in 0..maze.grid.height() * maze.grid.width() {
            let at = maze.grid.position(index as usize);
            let found = machine.grid().items(at);
            let gathered = if at == maze.end { total } else { 0 };
            let wanted = if instance.class().has_drawn_goal { maze.wanted_at(at) } else { gathered };
            expected.extend((found != wanted).then_some(Fault::WrongCount { at, found, wanted }));
        }
        let faults = instance.goal().faults(maze, &machine);
        prop_assert_eq!(faults.count, expected.len() as u64);
        prop_assert_eq!(faults.first, &expected[..expected.len().min(10)]);
    }
}

#[test]
fn each_example_fails_unsolved_and_passes_solved() {
    for class in class::ALL {
        let instance: Instance = class.example.parse().unwrap();
        assert_eq!(
            (instance.class().name, instance.to_text().as_str()),
            (class.name, class.example)
        );
        assert!(!judge(&instance, &[][..]).unwrap().is_success());
        let report = judge(&instance, class.example_solution.as_bytes()).unwrap();
        assert_eq!((report.reasons(), report.warnings.count), (vec![], 0), "{class:?}");
    }
}

#[test]
fn reasons_say_what_is_wrong_and_where() {
    let instance: Instance = Class::named("sortp").unwrap().example.parse().unwrap();
    let reasons = |program: &str| judge(&instance, program.as_bytes()).unwrap().reasons();
    assert_eq!(
        reasons("collect movetoitem collect turnright movetowall turnright movetowall drop"),
        [
            "the robot ends at (5,4), not on E at (2,5)",
            "the robot still carries 1 item",
            "(3,4) is empty but should hold 1 item",
            "(5,2) is empty but should hold 1 item",
            "(5,4) holds 2 items but should hold 1",
        ]
    );
}

#[test]
fn faults_past_ten_are_counted() {
    let text = format!("comb\n3 16\n{0}\n# ES {1}#\n{0}", "# ".repeat(16), "I ".repeat(13));
    let reasons = judge(&text.parse().unwrap(), &[][..]).unwrap().reasons();
    assert_eq!(reasons[9..], ["(2,11) holds 1 item but should be empty", "and 4 more faults"]);
}

/// From node 1 to node 4, the shortest paths are 1→2→4 and 1→3→4. 1→5→3→4 is longer.
const MATRIX: &str = "matrix\n7 7
# # # # # # #
# I I I ES I #
# I I . I . #
# I . I I I #
# . I I I . #
# I . I . I #
# # # # # # #";

/// The reasons against a final state: these edges taken, these put down, and the rest kept.
fn matrix_reasons(taken: &[(u32, u32)], put: &[(u32, u32)]) -> Vec<String> {
    let instance: Instance = MATRIX.parse().unwrap();
    let Maze { mut grid, start, end, .. } = instance.maze().clone();
    let cell = |&(from, to): &(u32, u32)| Position::new(from + 1, to + 1);
    taken.iter().map(cell).for_each(|at| grid.set_items(at, 0));
    put.iter().map(cell).for_each(|at| grid.set_items(at, grid.items(at) + 1));
    let kept = taken.len() - put.len();
    grid.set_items(end, grid.items(end) + kept as u32);
    let mut machine = Machine::new(&Maze::new(grid, start, end));
    machine.run(&vec![eralk_core::Command::Collect; kept]);
    instance
        .goal()
        .faults(instance.maze(), &machine)
        .first
        .iter()
        .map(ToString::to_string)
        .collect()
}

const E: (u32, u32) = (1, 4);

#[test]
fn the_matrix_judge_accepts_any_shortest_path() {
    assert_eq!(matrix_reasons(&[(1, 2), (2, 4)], &[E, E]), [""; 0]);
    assert_eq!(matrix_reasons(&[(1, 3), (3, 4)], &[E, E]), [""; 0]);
}

#[test]
fn the_matrix_judge_refuses_a_spare_item_that_is_kept() {
    assert_eq!(
        matrix_reasons(&[(1, 2), (2, 4), (5, 3)], &[E, E]),
        ["the robot still carries 1 item", "edge 5→3 at (6,4) was taken, but is not on the path"]
    );
}

#[test]
fn the_matrix_judge_refuses_a_spare_item_that_is_stacked_elsewhere() {
    assert_eq!(
        matrix_reasons(&[(1, 2), (2, 4), (3, 3)], &[E, E, (1, 1)]),
        [
            "edge 3→3 at (4,4) was taken, but a loop is never on a shortest path",
            "(2,2) holds 2 items but should hold 1"
        ]
    );
}

#[test]
fn the_matrix_judge_refuses_a_longer_path_however_its_items_are_hidden() {
    let path = [(1, 5), (5, 3), (3, 4)];
    for put in [&[E, E][..], &[E, E, E], &[E, E, (2, 3)]] {
        let reasons = matrix_reasons(&path, put);
        assert!(reasons.contains(&"the path taken has 3 edges, but the shortest has 2".into()));
    }
}

#[test]
fn the_matrix_judge_returns_from_a_cycle() {
    assert_eq!(
        matrix_reasons(&[(1, 2), (2, 1)], &[E, E]),
        [
            "the path from node 1 breaks off at node 2 (row 3), short of node 4",
            "edge 2→1 at (3,2) was taken, but is not on the path"
        ]
    );
}

#[test]
fn the_matrix_judge_refuses_halves_of_two_paths_and_a_path_backwards() {
    assert!(matrix_reasons(&[(1, 2), (3, 4)], &[E, E])[0].contains("breaks off at node 2"));
    assert!(matrix_reasons(&[(4, 2), (2, 1)], &[E, E])[0].contains("the wrong way round"));
    assert!(matrix_reasons(&[(2, 4), (3, 4)], &[E, E])[0].contains("no edge taken leaves node 1"));
    assert!(matrix_reasons(&[], &[])[0].starts_with("no edge was taken"));
}
