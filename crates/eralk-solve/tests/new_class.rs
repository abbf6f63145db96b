//! A small class written by the checklist in docs/adding-a-class.md. It gets the reader, the
//! generator's checks, the judge and the solver without a line of its own in any of them.

use eralk_core::class::{Generator, Misfit, Parameter};
use eralk_core::{
    Class, Grid, Instance, ItemGoal, Maze, Pile, Position, Random, Recipe, judge, write_program,
};

const CORNER: Position = Position::new(2, 2);

const CLASS: Class = Class {
    name: "tidy",
    summary: "Sweep every item into the top left corner.",
    statement: "Items lie along the top wall. Pile them all up at (2,2), then finish on E.",
    example: "tidy\n4 5\n# # # # #\n# . I . #\n# S . E #\n# # # # #\n",
    example_solution: "MOVE_TO_WALL TURN_RIGHT MOVE_TO_ITEM COLLECT TURN_LEFT TURN_LEFT MOVE_TO_WALL DROP\n\
        TURN_LEFT MOVE_TO_WALL TURN_LEFT MOVE_TO_END\n",
    generator: Generator {
        parameters: &[Parameter {
            name: "n",
            about: "the number of piles (default 10)",
            min: 1,
            max: 1000,
        }],
        is_random: true,
        ladder: &[1, 10, 30],
        complete: |given| Ok(vec![given[0].unwrap_or(10)]),
        draw: |values, random| draw(values[0], random),
    },
    has_drawn_goal: false,
    goal,
};

fn draw(n: u32, random: &mut Random) -> Maze {
    let mut grid = Grid::room(4, n + 4);
    (3..n + 3).for_each(|col| grid.set_items(Position::new(2, col), 1 + random.below(3)));
    Maze::new(grid, Position::new(3, 2), Position::new(3, n + 3))
}

fn goal(maze: &Maze) -> Result<ItemGoal, Misfit> {
    if maze.grid.is_wall(CORNER) {
        let cause = format!("cell {CORNER} is a wall, but the items must go there");
        return Err(Misfit { at: Some(CORNER), cause, help: "keep the top left corner open" });
    }
    let pile = Pile { at: CORNER, count: maze.grid.total_items() as u32 };
    Ok(ItemGoal::Exactly(Vec::from_iter((pile.count > 0).then_some(pile))))
}

fn read(text: &str) -> Result<Instance, eralk_core::InstanceError> {
    Instance::read_among(&[&CLASS], text.as_bytes())
}

#[test]
fn its_example_fails_unsolved_and_passes_solved() {
    let instance = read(CLASS.example).unwrap();
    assert_eq!(
        judge(&instance, &[][..]).unwrap().reasons()[1],
        "(2,2) is empty but should hold 1 item"
    );
    assert!(judge(&instance, CLASS.example_solution.as_bytes()).unwrap().is_success());
}

#[test]
fn its_own_rule_is_reported_with_the_line() {
    let error = read(&CLASS.example.replace("# . I", "# # I")).unwrap_err();
    assert_eq!(error.to_string(), "line 4: cell (2,2) is a wall, but the items must go there");
}

#[test]
fn its_generated_mazes_are_solved() {
    for recipe in Recipe::ladder(&CLASS) {
        let instance = read(&recipe.generate(1).to_text()).unwrap();
        let mut program = Vec::new();
        write_program(&mut program, eralk_solve::solve(&instance).program().unwrap()).unwrap();
        assert!(judge(&instance, program.as_slice()).unwrap().is_success());
    }
}
