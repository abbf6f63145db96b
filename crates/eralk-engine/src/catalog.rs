//! The game's own words, so that the pages repeat none of them.

use eralk_core::{Class, Command, class};
use serde::Serialize;
use ts_rs::TS;

use crate::Order;
use crate::grade::{Case, TIME_LIMIT};
use crate::maze::goal_in_words;

/// The commands and the classes, as a player reads of them.
#[derive(Serialize, TS)]
pub struct Catalog {
    introduction: &'static str,
    fine_print: &'static str,
    /// A trace names a command by its index here.
    commands: Vec<CommandHelp>,
    classes: Vec<ClassHelp>,
    /// How long a solver may take on one case.
    solver_seconds: f64,
}

#[derive(Serialize, TS)]
struct CommandHelp {
    name: Command,
    effect: &'static str,
}

#[derive(Serialize, TS)]
struct ClassHelp {
    name: &'static str,
    summary: &'static str,
    /// What there is to do in a maze that is drawn for this class.
    goal: &'static str,
    statement: &'static str,
    example: &'static str,
    example_solution: &'static str,
    parameters: Vec<ParameterHelp>,
    is_random: bool,
    /// Whether whoever draws a maze also draws where its items must end up.
    has_drawn_goal: bool,
    /// The puzzles that a solver task of this class stands for.
    ladder: Vec<NamedOrder>,
    /// The cases of `eralk grade`.
    graded: Vec<NamedOrder>,
}

#[derive(Serialize, TS)]
struct NamedOrder {
    name: String,
    order: Order,
}

#[derive(Serialize, TS)]
struct ParameterHelp {
    name: &'static str,
    about: &'static str,
}

impl Default for Catalog {
    fn default() -> Self {
        Self {
            introduction: Command::INTRODUCTION,
            fine_print: Command::FINE_PRINT,
            commands: Command::ALL.map(|name| CommandHelp { name, effect: name.effect() }).into(),
            classes: class::ALL.iter().map(|class| ClassHelp::of(class)).collect(),
            solver_seconds: TIME_LIMIT.as_secs_f64(),
        }
    }
}

impl ClassHelp {
    fn of(class: &'static Class) -> Self {
        let named = |name, case: &Case| NamedOrder { name, order: case.into() };
        let parameters = class.generator.parameters.iter();
        Self {
            name: class.name,
            summary: class.summary,
            goal: class.example.parse().map_or(class.summary, |example| goal_in_words(&example)),
            statement: class.statement,
            example: class.example,
            example_solution: class.example_solution,
            parameters: parameters
                .map(|it| ParameterHelp { name: it.name, about: it.about })
                .collect(),
            is_random: class.generator.is_random,
            has_drawn_goal: class.has_drawn_goal,
            ladder: crate::ladder(class)
                .into_iter()
                .map(|(name, case)| named(name, &case))
                .collect(),
            graded: Case::ladder(class).iter().map(|case| named(case.label(), case)).collect(),
        }
    }
}
