//! The files of a package in the legacy ICPC format, which both DOMjudge and Kattis take.

use std::borrow::Cow;
use std::collections::HashSet;

use anyhow::{Context, Result};
use eralk_core::{Class, DEFAULT_SEED, Instance, Random, Recipe, write_program};
use rayon::prelude::*;

use super::statement;

const CASES_PER_SIZE: usize = 3;
pub const EXECUTABLE: u32 = 0o755;

const BUILD: &str = r#"# DOMjudge makes only `build` and `run` executable. It runs this as a user who may write the
# folder but does not own its files, and so can change the mode only of a copy.
cd "$(dirname "$0")" && rm -f eralk-built && cp eralk eralk-built && chmod 755 eralk-built"#;

/// The start of `run`, which the validator's arguments follow.
const RUN: &str = r#"eralk="$(dirname "$0")/eralk"
[ -x "$eralk" ] || eralk="$eralk-built"
exec "$eralk" icpc"#;

pub struct Entry<'a> {
    pub path: String,
    pub content: Cow<'a, [u8]>,
    pub mode: u32,
}

impl Entry<'_> {
    fn file(path: impl ToString, content: impl Into<Vec<u8>>) -> Self {
        Self { path: path.to_string(), content: content.into().into(), mode: 0o644 }
    }

    fn script(path: String, body: &str) -> Self {
        Self { mode: EXECUTABLE, ..Self::file(path, format!("#!/bin/sh\n{body}\n")) }
    }
}

pub fn entries<'a>(class: &'static Class, binary: &'a [u8]) -> Result<Vec<Entry<'a>>> {
    let (name, uuid) = (class.name, uuid::Uuid::new_v4());
    let config = format!(
        "name: Eralk {name}\nuuid: {uuid}\nlicense: permission\nrights_owner: The Eralk authors\n\
         validation: custom\nlimits:\n  output: 64\n"
    );
    let mut entries = vec![
        Entry::file("problem.yaml", config),
        Entry::file("domjudge-problem.ini", "timelimit = 10\n"),
        Entry::file("problem.txt", statement::plain(class)),
        Entry::file("problem_statement/problem.en.tex", statement::latex(class)),
        Entry::file(
            "submissions/wrong_answer/stay.cpp",
            "#include <cstdio>\n\nint main() { std::puts(\"NOP\"); }\n",
        ),
        Entry::file("submissions/accepted/nearest.c", include_str!("accepted.c")),
    ];
    let validators = [
        ("input_validators/eralk", format!("input {name}")),
        // A judge may add flags, which are meant for its own validator.
        ("output_validators/eralk", r#"output "$1" "$2" "$3""#.to_owned()),
    ];
    for (folder, arguments) in validators {
        entries.push(Entry::script(format!("{folder}/build"), BUILD));
        entries.push(Entry::script(format!("{folder}/run"), &format!("{RUN} {arguments}")));
        entries.push(Entry {
            path: format!("{folder}/eralk"),
            content: binary.into(),
            mode: EXECUTABLE,
        });
    }

    let samples = [class.example.parse()?, Recipe::ladder(class)[1].generate(DEFAULT_SEED)];
    let mut seen = HashSet::new();
    for (group, mut instances) in
        [("sample", samples.to_vec()), ("secret", secret_instances(class)?)]
    {
        instances.retain(|instance| seen.insert(instance.to_text()));
        let answers: Vec<Vec<u8>> = instances.par_iter().map(answer).collect::<Result<_>>()?;
        for (number, (instance, answer)) in (1..).zip(instances.iter().zip(answers)) {
            entries.push(Entry::file(format!("data/{group}/{number:02}.in"), instance.to_text()));
            entries.push(Entry::file(format!("data/{group}/{number:02}.ans"), answer));
        }
    }
    Ok(entries)
}

/// A few instances for each size of the ladder, from seeds that the system draws and nobody keeps.
fn secret_instances(class: &'static Class) -> Result<Vec<Instance>> {
    let (mut instances, mut smallest) = (Vec::new(), class.generator.ladder[0]);
    for &largest in class.generator.ladder {
        for _ in 0..CASES_PER_SIZE {
            let seed = getrandom::u64().context("the system gave no random numbers")?;
            // Where the seed changes nothing, the size must be what players cannot guess.
            let choices = if class.generator.is_random { 1 } else { largest - smallest + 1 };
            let n = largest - Random::new(seed).below(choices);
            instances.push(Recipe::new(class, [("n", n)])?.generate(seed));
        }
        smallest = largest + 1;
    }
    Ok(instances)
}

fn answer(instance: &Instance) -> Result<Vec<u8>> {
    let mut file = Vec::new();
    write_program(
        &mut file,
        eralk_solve::solve(instance).program().context("the solver gave up")?,
    )?;
    Ok(file)
}
