//! Keeps the pages' declarations of the engine's and the servers' types in step with the Rust ones.

use std::collections::BTreeMap;

use ts_rs::{Config, TS, TypeVisitor};

struct Declarations(Config, BTreeMap<String, String>);

impl TypeVisitor for Declarations {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        if T::output_path().is_some()
            && self.1.insert(T::ident(&self.0), T::decl(&self.0)).is_none()
        {
            T::visit_dependencies(self);
        }
    }
}

fn visit_engine_types(all: &mut Declarations) {
    use eralk_engine::*;
    all.visit::<Catalog>();
    all.visit::<Drawing>();
    all.visit::<Failure>();
    all.visit::<Mark>();
    all.visit::<MazeHead>();
    all.visit::<Order>();
    all.visit::<Solution>();
    all.visit::<Steps>();
    all.visit::<Stop>();
    all.visit::<archive::LocalTime>();
    all.visit::<dance::Arrow>();
    all.visit::<dance::Cue>();
    all.visit::<dance::DanceOutcome>();
    all.visit::<grade::Ending>();
    all.visit::<grade::Judgement>();
    all.visit::<history::History>();
    all.visit::<history::Ruling>();
    all.visit::<history::Save>();
    all.visit::<marks::PupilMarks>();
    all.visit::<results::DanceResult>();
    all.visit::<site::SiteManifest>();
}

/// `UPDATE_TYPES=1 cargo test -p eralk-server` rewrites the file.
#[test]
fn the_pages_types_are_current() {
    let mut all = Declarations(Config::new().with_large_int("number"), BTreeMap::new());
    visit_engine_types(&mut all);
    all.visit::<crate::songs::Songs>();
    crate::contest::visit_types(&mut all);
    crate::play::visit_types(&mut all);

    let declarations: String =
        all.1.values().map(|declaration| format!("\nexport {declaration}\n")).collect();
    let wall = eralk_engine::WALL;
    let text = format!(
        "// Written by crates/eralk-server/src/typescript.rs. Do not edit.

/** Stands for a wall where a number of items would. */
export const WALL = {wall};
{declarations}"
    );
    let text: String = text.lines().map(|line| line.trim_end().to_owned() + "\n").collect();
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/../../web/src/api/types.ts");
    if std::env::var_os("UPDATE_TYPES").is_some() {
        std::fs::write(path, &text).unwrap();
    }
    assert!(std::fs::read_to_string(path).unwrap() == text, "run this test with UPDATE_TYPES=1");
}
