//! The solver's claims, held against the judge and against a search that knows no tricks.

use std::collections::{HashSet, VecDeque};
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use eralk_core::{Class, Command, Grid, Instance, Machine, Maze, Position, Random, Recipe, class};
use eralk_solve::{Answer, Effort, Impossibility, solve, solve_with};

fn is_solved(instance: &Instance, machine: &Machine) -> bool {
    instance.goal().faults(instance.maze(), machine).count == 0
}

/// The program's length and the bound, once the judge has accepted the program.
fn judged(instance: &Instance, answer: &Answer) -> (usize, usize) {
    let Answer::Solved { program, lower_bound } = answer else {
        panic!("{answer}\n{}", instance.to_text())
    };
    let mut machine = Machine::new(instance.maze());
    machine.run(program);
    assert!(is_solved(instance, &machine));
    assert!(*lower_bound <= program.len());
    (program.len(), *lower_bound)
}

fn drops(answer: &Answer) -> usize {
    answer.program().unwrap().iter().filter(|&&command| command == Command::Drop).count()
}

/// The shortest length, by trying every command in every state.
fn brute_force(instance: &Instance) -> Option<usize> {
    let mut queue = VecDeque::from([(Machine::new(instance.maze()), 0)]);
    let mut seen = HashSet::new();
    while let Some((machine, length)) = queue.pop_front() {
        if is_solved(instance, &machine) {
            return Some(length);
        }
        for command in Command::ALL {
            let mut next = machine.clone();
            next.step(command);
            let piles: Vec<_> = next.grid().piles().map(|pile| (pile.at, pile.count)).collect();
            if seen.insert((next.robot(), piles)) {
                queue.push_back((next, length + 1));
            }
        }
    }
    None
}

/// Random walls, with `S`, `E` and the items on random cells. `None` if the class refuses it.
fn drawn(class: &str, size: u32, walls: u32, items: u32, seed: u64) -> Option<Instance> {
    let (mut random, mut grid) = (Random::new(seed), Grid::room(size, size));
    let mut cell = || Position::new(2 + random.below(size - 2), 2 + random.below(size - 2));
    (0..walls).for_each(|_| grid.set_wall(cell()));
    for _ in 0..items {
        let at = cell();
        grid.set_items(at, grid.items(at) + 1);
    }
    Instance::new(Class::named(class).unwrap(), Maze::new(grid, cell(), cell())).ok()
}

/// A random maze whose items and `E` all lie on lines that the robot can travel.
fn drawn_in_reach(size: u32, walls: u32, items: u32, seed: u64) -> Option<Instance> {
    let mut maze = drawn("comb", size, walls, 0, seed)?.maze().clone();
    let (mut stops, mut passed) = (vec![maze.start], Vec::new());
    let mut index = 0;
    while let Some(&from) = stops.get(index) {
        for heading in eralk_core::Heading::ALL {
            let line = (0..).map(|steps| from.ahead(heading, steps));
            passed.extend(line.take_while(|&at| !maze.grid.is_wall(at)));
            stops.extend(passed.last().filter(|last| !stops.contains(last)));
        }
        index += 1;
    }
    passed.sort();
    passed.dedup();
    Random::new(seed).shuffle(&mut passed);
    maze.end = passed[0];
    passed.get(1..=items as usize)?.iter().for_each(|&at| maze.grid.set_items(at, 1));
    Instance::new(Class::named("comb").unwrap(), maze).ok()
}

/// An H whose uprights are full of items, too many for exact search. The robot starts on the
/// crossbar, and can come back to it only by a stopper at its end.
fn letter_h(crossbar: &str) -> Instance {
    let (border, uprights) = ("# # # # # # #\n", "# I # # # I #\n".repeat(30));
    format!("comb\n63 7\n{border}{uprights}# . {crossbar} . #\n{uprights}{border}").parse().unwrap()
}

fn generated(class: &str, n: u32, seed: u64) -> Instance {
    Recipe::new(Class::named(class).unwrap(), [("n", n)]).unwrap().generate(seed)
}

/// The bound that comes from counting alone, before any search.
fn counted_bound(instance: &Instance) -> usize {
    let effort = Effort { interrupt: Some(&AtomicBool::new(true)), ..Effort::default() };
    match solve_with(instance, &effort) {
        Answer::Solved { lower_bound, .. } | Answer::GaveUp { lower_bound } => lower_bound,
        Answer::Impossible(_) => usize::MAX,
    }
}

/// The solver's answer, which must be that of brute force, with a bound that is no higher.
fn checked_answer(instance: &Instance) -> Answer {
    let (answer, text) = (solve(instance), instance.to_text());
    if let Some(shortest) = brute_force(instance) {
        assert_eq!(judged(instance, &answer), (shortest, shortest), "{text}");
        assert!(counted_bound(instance) <= shortest, "{text}");
    } else {
        assert!(matches!(answer, Answer::Impossible(_)), "{answer}\n{text}");
    }
    answer
}

#[test]
fn agrees_with_brute_force_on_small_drawn_mazes() {
    let (mut solved, mut impossible, mut with_stopper, mut trapped) = (0, 0, 0, 0);
    for seed in 0..1000 {
        let (class, size, items) =
            [("comb", 7, 2), ("wave", 8, 1), ("spiral", 7, 2), ("sortp", 6, 3)][seed as usize % 4];
        let Some(instance) = drawn(class, size, size - 2 + seed as u32 % 5, items, seed) else {
            continue;
        };
        let answer = checked_answer(&instance);
        if answer.program().is_some() {
            solved += 1;
            with_stopper += u32::from(class == "comb" && drops(&answer) > items as usize);
        } else {
            impossible += 1;
            trapped += u32::from(answer == Answer::Impossible(Impossibility::AllStatesTried));
        }
    }
    assert!(solved > 100 && impossible > 100, "{solved} solved, {impossible} impossible");
    assert!(with_stopper > 0 && trapped > 0, "some of these mazes were meant to have traps");
}

/// Two items and two `O`s on random cells of a small maze.
fn drawn_goal(seed: u64) -> Option<Instance> {
    let mut maze = drawn("comb", 6, 2 + seed as u32 % 4, 2, seed)?.maze().clone();
    let marks = drawn("comb", 6, 0, 2, !seed)?;
    maze.wanted = marks.maze().grid.piles().collect();
    Instance::new(Class::named("place").unwrap(), maze).ok()
}

#[test]
fn agrees_with_brute_force_on_small_drawn_goals() {
    let mut solved = 0;
    let mut impossible = 0;
    for instance in (0..600).filter_map(drawn_goal) {
        if checked_answer(&instance).program().is_some() {
            solved += 1;
        } else {
            impossible += 1;
        }
    }
    assert!(solved > 100 && impossible > 50, "{solved} solved, {impossible} impossible");
}

#[test]
fn counted_bounds_hold_in_mazes_full_of_dead_ends() {
    let (mut tight, mut loose) = (0, 0);
    for instance in (0..300).filter_map(|seed| drawn_in_reach(9, 24, 3, seed)) {
        if let Some(shortest) = brute_force(&instance) {
            let bound = counted_bound(&instance);
            assert!(bound <= shortest, "{}", instance.to_text());
            *if bound == shortest { &mut tight } else { &mut loose } += 1;
        }
    }
    assert!(tight > 0 && loose > 50, "{tight} tight, {loose} loose");
}

#[test]
fn agrees_with_brute_force_on_the_smallest_generated_mazes() {
    for class in class::ALL {
        let instance = Recipe::ladder(class)[0].generate(1);
        let shortest = brute_force(&instance).unwrap();
        assert_eq!(judged(&instance, &solve(&instance)), (shortest, shortest), "{class:?}");
    }
}

#[test]
fn solves_every_small_generated_instance() {
    for class in class::ALL {
        let least = class.generator.parameters[0].min;
        for (n, seed) in [0, 0, 1, 1, 2, 7, 12].into_iter().zip(0..) {
            let instance = generated(class.name, least + n, seed);
            assert!(judged(&instance, &solve(&instance)).0 > 0);
        }
    }
}

#[test]
fn proves_the_corridor_classes_optimal_at_any_size() {
    for (class, n, length) in [("spiral", 40, 320), ("wave", 40, 3764)] {
        let instance = generated(class, n, 0);
        assert_eq!(judged(&instance, &solve(&instance)), (length, length));
    }
    let comb = generated("comb", 2000, 0);
    let length = 8 * 2000 + 3 + 3 * comb.maze().grid.total_items() as usize;
    assert_eq!(judged(&comb, &solve(&comb)), (length, length));
}

#[test]
fn names_a_cell_that_the_robot_cannot_stop_on() {
    let text = "comb\n5 5\n# # # # #\n# S . . #\n# . I . #\n# . . E #\n# # # # #\n";
    let answer = solve(&text.parse().unwrap());
    assert_eq!(answer, Answer::Impossible(Impossibility::CannotStopAt(Position::new(3, 3))));
}

#[test]
fn solves_large_drawn_mazes_with_one_way_traps() {
    let mazes: Vec<_> = (0..12).filter_map(|seed| drawn_in_reach(40, 550, 35, seed)).collect();
    let (mut left_a_stopper, mut total) = (false, 0);
    for instance in &mazes {
        let answer = solve(instance);
        total += judged(instance, &answer).0;
        left_a_stopper |= drops(&answer) > 35;
    }
    assert!(mazes.len() >= 3 && left_a_stopper, "these mazes were meant to have traps");
    assert!(total <= 2650, "{total} commands: are the programs still polished?");
}

#[test]
fn borrows_a_stopper_from_items_that_are_in_place() {
    let instance = letter_h("S EI .");
    let answer = solve(&instance);
    judged(&instance, &answer);
    assert_eq!(
        drops(&answer),
        120 + 1 + 2,
        "the borrowed item goes back, and there are two stoppers"
    );
}

#[test]
fn proves_a_large_maze_impossible_for_want_of_a_stopper() {
    assert_eq!(solve(&letter_h("S E .")), Answer::Impossible(Impossibility::AllStatesTried));
}

/// When these change, raise `VERSION`, so that saved pars are worked out again.
#[test]
fn the_default_effort_gives_the_same_lengths_on_every_machine() {
    let answers =
        [("sortp", 12), ("sortp", 20), ("matrix", 80), ("place", 20)].map(|(class, n)| {
            let instance = generated(class, n, 3);
            judged(&instance, &solve(&instance))
        });
    assert_eq!(answers, [(214, 156), (620, 528), (71, 44), (226, 100)]);
}

#[test]
fn the_default_effort_proves_mazes_of_a_classroom_size() {
    for (class, n, length) in [("matrix", 30, 40), ("sortp", 8, 94)] {
        let instance = generated(class, n, 1);
        assert_eq!(judged(&instance, &solve(&instance)), (length, length));
    }
}

#[test]
fn more_time_finds_a_shorter_program() {
    let instance = generated("place", 20, 3);
    let by_default = judged(&instance, &solve(&instance)).0;
    // The first gain ends the search, so only a failure waits.
    let has_gained = AtomicBool::new(false);
    let effort = Effort {
        until: Some(Instant::now() + Duration::from_mins(5)),
        interrupt: Some(&has_gained),
        on_shorter: Some(&|length| has_gained.store(length < by_default, Ordering::Relaxed)),
    };
    assert!(judged(&instance, &solve_with(&instance, &effort)).0 < by_default);
}

#[test]
fn giving_up_is_not_a_claim_of_impossibility() {
    let effort = Effort { interrupt: Some(&AtomicBool::new(true)), ..Effort::default() };
    let answer = solve_with(&generated("sortp", 12, 4), &effort).to_string();
    assert!(answer.starts_with("gave up") && !answer.contains("impossible"), "{answer}");
}

#[test]
fn clears_a_large_room_in_which_items_are_each_others_only_stoppers() {
    let mut grid = Grid::room(150, 150);
    (2..150).for_each(|row| (2..150).for_each(|col| grid.set_items(Position::new(row, col), 1)));
    let maze = Maze::new(grid, Position::new(70, 70), Position::new(40, 90));
    let instance = Instance::new(Class::named("comb").unwrap(), maze).unwrap();
    let (length, bound) = judged(&instance, &solve(&instance));
    assert!(length < bound + bound / 20);
}

#[test]
fn clears_a_huge_room_with_scattered_walls_line_by_line() {
    let instance = drawn("comb", 500, 1200, 600_000, 1).unwrap();
    let (length, bound) = judged(&instance, &solve(&instance));
    assert!(length < bound + bound / 50, "{length} commands, for a bound of {bound}");
}
