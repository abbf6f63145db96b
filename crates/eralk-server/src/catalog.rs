//! The game's own words, so that the pages repeat none of them.

use axum::Json;
use eralk_core::{Command, class};
use serde::Serialize;
use ts_rs::TS;

#[derive(Serialize, TS)]
pub struct Catalog {
    introduction: &'static str,
    fine_print: &'static str,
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
    statement: &'static str,
    example: &'static str,
    example_solution: &'static str,
    parameters: Vec<ParameterHelp>,
    is_random: bool,
}

#[derive(Serialize, TS)]
struct ParameterHelp {
    name: &'static str,
    about: &'static str,
}

pub async fn get() -> Json<Catalog> {
    let classes = class::ALL.iter().map(|class| ClassHelp {
        name: class.name,
        summary: class.summary,
        statement: class.statement,
        example: class.example,
        example_solution: class.example_solution,
        parameters: class
            .generator
            .parameters
            .iter()
            .map(|it| ParameterHelp { name: it.name, about: it.about })
            .collect(),
        is_random: class.generator.is_random,
    });
    Json(Catalog {
        introduction: Command::INTRODUCTION,
        fine_print: Command::FINE_PRINT,
        commands: Command::ALL.map(|name| CommandHelp { name, effect: name.effect() }).into(),
        classes: classes.collect(),
    })
}
