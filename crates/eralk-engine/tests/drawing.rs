//! Mazes from the editor.

use eralk_engine::Drawing;
use serde_json::{Value, json};

/// The middle row of a corridor with two items on `S`, or why it is no puzzle.
fn corridor(class: &str, wanted: Option<Value>) -> String {
    let mut cells = vec![None; 15];
    cells[6..9].copy_from_slice(&[Some(2), Some(0), Some(0)]);
    let mut drawing = json!({
        "class": class, "width": 5, "cells": cells,
        "start": {"row": 2, "col": 2}, "end": {"row": 2, "col": 4},
    });
    if let Some(wanted) = wanted {
        drawing["wanted"] = wanted;
    }
    match serde_json::from_value::<Drawing>(drawing).unwrap().instance() {
        Ok(instance) => instance.to_text().lines().nth(3).unwrap().to_owned(),
        Err(error) => error.to_string(),
    }
}

#[test]
fn a_goal_is_drawn_in_any_order_and_only_where_the_class_has_one() {
    let wanted = json!([[8, 5], [7, 1], [6, 0], [8, 1]]);
    assert_eq!(corridor("place", Some(wanted.clone())), "# IIS O EO #");
    assert_eq!(corridor("comb", Some(wanted)), "# IIS . E #");
    assert_eq!(corridor("comb", None), "# IIS . E #");
}

#[test]
fn a_goal_must_lie_on_the_floor() {
    assert_eq!(
        corridor("place", Some(json!([[5, 2]]))),
        "an item is wanted at (2,1), which is not floor"
    );
    assert_eq!(corridor("place", Some(json!([[15, 2]]))), "an item is wanted outside the drawing");
}
