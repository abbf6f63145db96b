use std::collections::HashSet;

use eralk_core::{
    Class, Command, Instance, Machine, Maze, Pile, Position, Recipe, judge, write_state,
};

const ROW: &str = "place\n3 6\n# # # # # #\n# soii . o oie #\n# # # # # #\n";

#[test]
fn the_marks_are_written_in_order_and_stay_in_the_final_state() {
    let instance: Instance = ROW.parse().unwrap();
    assert_eq!(instance.to_text().lines().nth(3), Some("# IIOS . O EIO #"));

    let report = judge(&instance, "collect turnright movetoitem drop".as_bytes()).unwrap();
    assert_eq!(
        report.reasons(),
        ["(2,4) is empty but should hold 1 item", "(2,5) holds 2 items but should hold 1"]
    );
    let mut state = Vec::new();
    write_state(&mut state, instance.maze(), &report.machine).unwrap();
    assert_eq!(String::from_utf8(state).unwrap().lines().nth(1), Some("# IOS . O eEIIO #"));
}

#[test]
fn a_maze_made_in_code_is_held_to_the_rules() {
    let refusal = |class: &str, marks: &[(u32, u32)]| {
        let mut maze = ROW.parse::<Instance>().unwrap().maze().clone();
        maze.wanted =
            marks.iter().map(|&(col, count)| Pile { at: Position::new(2, col), count }).collect();
        Instance::new(Class::named(class).unwrap(), maze).unwrap_err().to_string()
    };
    assert_eq!(
        refusal("comb", &[(3, 3)]),
        "cell (2,3) has `O`, which asks for an item there, but comb sets its own goal"
    );
    assert_eq!(refusal("place", &[(6, 3)]), "an item is wanted at (2,6), which is not floor");
    assert_eq!(refusal("place", &[(7, 3)]), "an item is wanted at (2,7), which is not floor");
    for marks in [[(4, 1), (3, 2)], [(3, 1), (3, 2)], [(2, 3), (3, 0)]] {
        assert_eq!(
            refusal("place", &marks),
            "the items wanted at (2,3) are listed twice, out of reading order, or as none"
        );
    }
}

/// Where turns and `MOVE_TO_WALL` can take the robot.
fn stops(maze: &Maze, from: Position) -> HashSet<Position> {
    let mut waiting = vec![Machine::starting_at(maze, from)];
    let mut seen = HashSet::new();
    while let Some(machine) = waiting.pop() {
        if seen.insert(machine.robot()) {
            for command in [Command::TurnLeft, Command::MoveToWall] {
                let mut next = machine.clone();
                next.step(command);
                waiting.push(next);
            }
        }
    }
    seen.into_iter().map(|robot| robot.position).collect()
}

#[test]
fn walls_alone_lead_back_and_forth_between_all_the_work_of_a_generated_maze() {
    for (n, seed) in (1..=12).flat_map(|n| (0..20).map(move |seed| (n, seed))) {
        let instance =
            Recipe::new(Class::named("place").unwrap(), [("n", n)]).unwrap().generate(seed);
        let maze = instance.maze();
        assert_eq!(maze.grid.total_items(), n);
        let from_start = stops(maze, maze.start);
        let piles = maze.grid.piles().chain(maze.wanted.iter().copied());
        for at in piles.map(|pile| pile.at).chain([maze.end]) {
            assert!(
                from_start.contains(&at) && stops(maze, at).contains(&maze.start),
                "{at} of n {n} seed {seed}"
            );
        }
    }
}
