//! Showing, generating, checking and saving instances.

use std::collections::BTreeMap;

use axum::Json;
use axum::extract::{Path, Query, State};
use axum::response::Response;
use eralk_core::{Class, Diagnostic, Flaw, Grid, Instance, InstanceError, Maze, Position, Recipe};
use eralk_folder::{Replace, Written, stamp, write_whole};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::files::Files;
use super::{Shared, par};
use crate::debugger;
use crate::http::{ApiError, Reply, blocking};

/// A drawing's stacks are typed by hand, so more than this in all is a slip.
const MOST_DRAWN_ITEMS: u64 = 100_000_000;

/// What to generate. Each value is as the player typed it.
#[derive(Deserialize, TS)]
pub struct Order {
    class: String,
    name: Option<String>,
    settings: BTreeMap<String, String>,
    seed: String,
}

#[derive(Deserialize, TS)]
pub struct Drawing {
    class: String,
    width: u32,
    /// In reading order: the items on each cell, or null for a wall.
    cells: Vec<Option<u32>>,
    start: Position,
    end: Position,
}

#[derive(Serialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Checked {
    /// With what the solver says, where it is built and was asked.
    Valid {
        par: Option<par::Par>,
    },
    Invalid {
        message: String,
        help: Option<String>,
        at: Option<Position>,
    },
}

#[derive(Deserialize)]
pub struct Options {
    /// The version of the file that a drawing may replace.
    base: Option<String>,
    #[serde(default)]
    solve: bool,
}

pub async fn get(State(state): Shared, Path(name): Path<String>) -> Reply<Response> {
    blocking(move || {
        state.files.instance(&name).map(|loaded| debugger::maze(&loaded.instance, loaded.version))
    })
    .await
}

/// Answers with the new puzzle's name.
pub async fn generate(State(state): Shared, Json(order): Json<Order>) -> Reply<Json<String>> {
    blocking(move || {
        let recipe =
            Recipe::new(Class::named(&order.class)?, &order.settings).map_err(Diagnostic::from)?;
        let seed = Recipe::parse_seed(&order.seed).map_err(Diagnostic::from)?;
        let name = order.name.unwrap_or_else(|| recipe.name_with(seed));
        store(&state.files, &name, &recipe.generate(seed), None)?;
        Ok(Json(name))
    })
    .await
}

pub async fn check(
    Query(options): Query<Options>,
    Json(drawing): Json<Drawing>,
) -> Reply<Json<Checked>> {
    blocking(move || {
        Ok(Json(match drawing.instance()? {
            Ok(instance) => Checked::Valid {
                par: options
                    .solve
                    .then(|| par::solve(&instance))
                    .flatten()
                    .map(|solved| solved.par),
            },
            Err(flaw) => {
                Checked::Invalid { message: flaw.to_string(), help: flaw.help(), at: flaw.at() }
            }
        }))
    })
    .await
}

pub async fn save(
    State(state): Shared,
    Path(name): Path<String>,
    Query(options): Query<Options>,
    Json(drawing): Json<Drawing>,
) -> Reply<Json<String>> {
    blocking(move || {
        let instance =
            drawing.instance()?.map_err(|flaw| InstanceError::from(flaw).diagnostic())?;
        store(&state.files, &name, &instance, options.base)?;
        Ok(Json(name))
    })
    .await
}

/// Writes an instance, over no other content but the version `base`.
fn store(files: &Files, name: &str, instance: &Instance, base: Option<String>) -> Reply<()> {
    let (path, _writing) = (files.instance_path(name)?, files.writing.lock());
    let replace = if base == Some(stamp(&path)) { Replace::Always } else { Replace::Never };
    if write_whole(&path, replace, |file| instance.write(file))? == Written::No {
        let cause = if base.is_some() {
            "was changed by another program meanwhile"
        } else {
            "is another maze"
        };
        return Err(ApiError::conflict(format!(
            "{} {cause}; choose a new name to keep both",
            path.display()
        )));
    }
    Ok(())
}

impl Drawing {
    /// The outer error is for a request that is no drawing at all.
    fn instance(&self) -> Reply<Result<Instance, Flaw>> {
        let (width, cells) = (self.width as usize, &self.cells);
        if cells.is_empty() || !cells.len().is_multiple_of(width) {
            return Err(ApiError::invalid("the cells do not make whole rows"));
        } else if cells.iter().flatten().map(|&items| u64::from(items)).sum::<u64>()
            > MOST_DRAWN_ITEMS
        {
            return Err(ApiError::invalid(format!(
                "a drawing may hold up to {MOST_DRAWN_ITEMS} items"
            )));
        }
        let mut grid = Grid::room((cells.len() / width) as u32, self.width);
        for (index, cell) in cells.iter().enumerate() {
            let at = grid.position(index);
            match cell {
                Some(items) => grid.set_items(at, *items),
                None => grid.set_wall(at),
            }
        }
        Ok(Instance::new(
            Class::named(&self.class)?,
            Maze { grid, start: self.start, end: self.end },
        ))
    }
}
