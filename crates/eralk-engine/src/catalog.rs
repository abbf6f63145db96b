//! The game's own words, so that the pages repeat none of them.

use eralk_core::{Class, Command, class};
use serde::Serialize;
use ts_rs::TS;

use crate::maze::goal_in_words;

/// The commands and the classes, as a player reads of them.
#[derive(Serialize, TS)]
pub struct Catalog {
    introduction: &'static str,
    fine_print: &'static str,
    /// A trace names a command by its index here.
    commands: Vec<CommandHelp>,
    classes: Vec<ClassHelp>,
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
        }
    }
}

impl ClassHelp {
    fn of(class: &Class) -> Self {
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
        }
    }
}
