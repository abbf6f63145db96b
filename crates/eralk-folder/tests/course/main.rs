//! The built-in course: every puzzle can be done, and cannot be done without its lesson.

mod search;
mod solver_tasks;

use std::collections::{BTreeSet, HashMap};
use std::sync::LazyLock;

use eralk_core::Command::{self, *};
use eralk_core::{Class, DEFAULT_SEED, Instance, Position, Recipe, class, judge, write_program};
use eralk_engine::course::{self, Course, Lesson};
use eralk_folder::{STARTER_COURSE, starter_puzzles};
use eralk_solve::{Answer, solve};

use self::search::{Rule, shortest};

const LONGEST_PAR: usize = 60;
/// More would push the maze off a laptop's screen.
const LONGEST_TEXT: usize = 220;

static COURSE: LazyLock<Course> =
    LazyLock::new(|| course::read(STARTER_COURSE.as_bytes()).unwrap());
static MAZES: LazyLock<HashMap<String, Instance>> =
    LazyLock::new(|| starter_puzzles().into_iter().collect());

fn puzzles() -> impl Iterator<Item = &'static Lesson> {
    COURSE.lessons()
}

/// The puzzles to solve by hand.
fn lessons() -> impl Iterator<Item = &'static Lesson> {
    puzzles().filter(|puzzle| !puzzle.is_solver_task())
}

fn offered(puzzle: &Lesson) -> &[Command] {
    puzzle.commands.as_deref().unwrap_or(&Command::ALL)
}

/// The length of the solver's program, which must be proved optimal and pass the judge.
fn par(name: &str) -> usize {
    let Answer::Solved { program, lower_bound } = solve(&MAZES[name]) else { panic!("{name}") };
    let mut file = Vec::new();
    write_program(&mut file, &program).unwrap();
    assert!(judge(&MAZES[name], file.as_slice()).unwrap().is_success(), "{name}");
    assert_eq!(program.len(), lower_bound, "{name}");
    lower_bound
}

#[test]
fn each_maze_is_listed_with_its_words_and_needs_a_program() {
    let listed: BTreeSet<String> = puzzles().flat_map(Lesson::puzzle_names).collect();
    assert_eq!(listed, MAZES.keys().cloned().collect());
    for Lesson { name, title, text, hints, .. } in puzzles() {
        assert!(!title.is_empty() && (1..=LONGEST_TEXT).contains(&text.chars().count()), "{name}");
        assert!((2..=3).contains(&hints.len()), "{name}");
    }
    for (name, instance) in MAZES.iter() {
        assert!(!judge(instance, &[][..]).unwrap().is_success(), "{name}");
    }
}

#[test]
fn each_lesson_has_a_short_proven_par_that_its_buttons_reach() {
    assert!(lessons().count() >= 40);
    for puzzle @ Lesson { name, .. } in lessons() {
        let par = par(name);
        assert!(par <= LONGEST_PAR, "{name}");
        if offered(puzzle) != Command::ALL {
            assert_eq!(shortest(&MAZES[name], Rule::Only(offered(puzzle))), Some(par), "{name}");
        }
    }
}

#[test]
fn each_useful_command_is_taught_where_it_is_needed_and_then_stays() {
    let mut taught = Vec::new();
    for puzzle @ Lesson { name, .. } in lessons() {
        taught.extend(puzzle.teaches);
        assert!(taught.iter().all(|command| offered(puzzle).contains(command)), "{name}");
        let Some(command) = puzzle.teaches else { continue };
        let without = shortest(&MAZES[name], Rule::Without(command));
        match command {
            // Three turns the other way do the same.
            TurnLeft | TurnRight => assert!(without.unwrap() > par(name), "{name}"),
            // Every other move ends at a wall too, so only the buttons can insist on this one.
            MoveToWall => assert_eq!(offered(puzzle), [MoveToWall], "{name}"),
            _ => assert_eq!(without, None, "{name}"),
        }
    }
    taught.push(Nop);
    taught.sort_by_key(|&command| command as usize);
    assert_eq!(taught, Command::ALL);
}

#[test]
fn no_idea_can_be_bypassed() {
    let ideas: [(Rule, &[&str]); 9] = [
        (Rule::Without(MoveToItem), &["brake", "stepping_stones", "fair_shares", "own_brake"]),
        (Rule::Without(MoveToEnd), &["not_yet"]),
        (Rule::Without(MoveToStart), &["full_circle"]),
        (Rule::After(&[MoveToWall, TurnRight, MoveToWall]), &["trapdoor", "last_things_last"]),
        (Rule::Greedy, &["save_it"]),
        (Rule::Stoppers(0), &["stopper", "empty_handed", "borrow", "reuse", "open_floor"]),
        (Rule::Stoppers(0), &["two_posts", "mask", "crab", "finale"]),
        (Rule::Stoppers(1), &["two_deep"]),
        (Rule::NoBorrowing, &["borrow"]),
    ];
    for (rule, names) in ideas {
        for &name in names {
            assert_eq!(shortest(&MAZES[name], rule), None, "{name} with {rule:?}");
        }
    }
}

#[test]
fn the_long_way_is_long_because_the_robot_slides_past_a_turning() {
    let instance = &MAZES["long_way"];
    let mut with_brake = instance.maze().clone();
    with_brake.grid.set_items(Position::new(with_brake.end.row, with_brake.start.col), 1);
    let with_brake = Instance::new(instance.class(), with_brake).unwrap();
    assert!(solve(&with_brake).program().unwrap().len() < par("long_way"));
}

#[test]
fn par_needs_no_stopper_before_one_is_taught() {
    for Lesson { name, .. } in lessons().take_while(|puzzle| puzzle.name != "stopper") {
        assert_eq!(shortest(&MAZES[name], Rule::Stoppers(0)), Some(par(name)), "{name}");
    }
}

#[test]
fn an_item_comes_early_and_each_class_goes_from_small_to_general() {
    assert!(lessons().take(3).any(|puzzle| MAZES[&puzzle.name].maze().grid.total_items() > 0));
    for class in class::ALL {
        let is_of_class = |puzzle: &&Lesson| MAZES[&puzzle.name].class().name == class.name;
        assert!(lessons().filter(is_of_class).count() >= 2, "{class:?}");
        assert!(puzzles().any(|task| task.class.as_deref() == Some(class.name)), "{class:?}");
    }
}

#[test]
fn no_two_are_the_same_maze_turned_or_mirrored() {
    let mut owners = HashMap::new();
    for Lesson { name, .. } in lessons() {
        let text = MAZES[name].to_text();
        let cells = |line: &str| line.split(' ').map(str::to_owned).collect();
        let mut rows: Vec<Vec<String>> = text.lines().skip(2).map(cells).collect();
        // Flipping top to bottom and about the diagonal, in turn, goes through all eight views.
        for flip in 0..8 {
            assert_eq!(*owners.entry(rows.clone()).or_insert(name), name);
            if flip % 2 == 0 {
                rows.reverse();
            } else {
                let column = |col: usize| rows.iter().map(|row| row[col].clone()).collect();
                rows = (0..rows[0].len()).map(column).collect();
            }
        }
    }
}

/// People have solutions saved under these names, and `eralk generate` gives the same names.
#[test]
fn a_generated_name_has_its_generated_maze() {
    let released = "spiral_n1 spiral_n3 spiral_n10 spiral_n30 spiral_n100 \
        comb_n1_s43 comb_n3 comb_n10 comb_n100 comb_n1000 \
        wave_n1 wave_n3 wave_n10 wave_n30 wave_n100 \
        sortp_n2 sortp_n4 sortp_n10 sortp_n30 sortp_n100 \
        matrix_n3 matrix_n5 matrix_n10 matrix_n30 matrix_n100";
    for name in released.split(' ') {
        assert!(MAZES.contains_key(name), "{name}");
    }
    for (name, instance) in MAZES.iter() {
        let Some((class, size)) = name.split_once("_n") else { continue };
        let (n, seed) = size
            .split_once("_s")
            .map_or((size, DEFAULT_SEED), |(n, seed)| (n, seed.parse().unwrap()));
        let recipe = Recipe::new(Class::named(class).unwrap(), [("n", n)]).unwrap();
        assert!(recipe.generate(seed).to_text() == instance.to_text(), "{name}");
    }
}
