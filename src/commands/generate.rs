use std::io;

use anyhow::Result;
use eralk_core::{Class, DEFAULT_SEED, Diagnostic, Recipe};
use eralk_engine::names::Part;
use eralk_folder::{Folder, Replace, Written, write_whole};

use super::Status;
use crate::settings;
use crate::terminal::say;

#[derive(clap::Args)]
#[command(
    allow_negative_numbers = true,
    override_usage = "eralk generate [OPTIONS] CLASS [NAME] [KEY VALUE]...",
    after_help = "Examples:\n  \
    eralk generate comb comb_n30 n 30 m 1      write Inputs/comb_n30.in\n  \
    eralk generate sortp n 5 -s 7 --stdout     print the instance\n\n\
    `eralk explain CLASS` lists a class's parameters."
)]
pub struct Args {
    /// The problem class
    class: String,
    /// The name to save under [default: like comb_n10], then parameters
    #[arg(value_name = "[NAME] [KEY VALUE]")]
    words: Vec<String>,
    /// The same seed always gives the same instance [default: 42]
    #[arg(short, long, value_parser = Recipe::parse_seed)]
    seed: Option<u64>,
    /// Print the instance instead of saving it
    #[arg(long)]
    stdout: bool,
    /// Replace a file that has other content
    #[arg(long, conflicts_with = "stdout")]
    force: bool,
}

impl Args {
    pub fn run(self) -> Result<Status> {
        let class = Class::named(&self.class).map_err(|mut error| {
            if let Some(class) = self.words.first().filter(|word| Class::named(word).is_ok()) {
                error.help = Some(format!("the class comes first: {class} {}", self.class));
            }
            error
        })?;
        settings::refuse_joined(&self.words)?;
        let (name, words) = self.split_name(class)?;
        let (seeds, settings): (Vec<_>, Vec<_>) =
            settings::pairs(class, words)?.into_iter().partition(|(key, _)| *key == "seed");
        let seed = match (self.seed, &seeds[..]) {
            (given, []) => given.unwrap_or(DEFAULT_SEED),
            (None, [(_, text)]) => Recipe::parse_seed(text)?,
            _ => anyhow::bail!("the seed is given twice"),
        };
        let recipe = Recipe::new(class, settings).map_err(Diagnostic::from)?;
        if seed != DEFAULT_SEED && !class.generator.is_random {
            say(format!("note: {} has no randomness, so every seed gives this maze", class.name));
        }
        if self.stdout {
            return Status::Success.once_printed(recipe.generate(seed).write(io::stdout().lock()));
        }

        if let Some(name) = name.filter(|_| words.is_empty()) {
            note_if_like_a_parameter(name, class);
        }
        let name = name.map_or_else(|| recipe.short_name(), str::to_owned);
        let folder = Folder::default();
        folder.check_name_to_save(&name)?;
        let path = folder.instance(&name);
        let instance = recipe.generate(seed);
        let replace = if self.force { Replace::Always } else { Replace::Never };
        let shown = path.display();
        match write_whole(&path, replace, |file| instance.write(file))? {
            Written::Yes => say(format!("wrote {shown}: {recipe} seed {seed}")),
            Written::Already => say(format!("{shown} is already {recipe} seed {seed}")),
            Written::No => {
                let help = "choose another name, or replace it with --force".into();
                let cause = format!("{shown} already holds a different instance");
                return Err(Diagnostic::error(cause, Some(help)).into());
            }
        }
        Ok(Status::Success)
    }

    /// Takes off the first word if it is a NAME, and not the key of a first pair.
    fn split_name(&self, class: &Class) -> Result<(Option<&str>, &[String]), Diagnostic> {
        let is_key =
            |word: &str| word == "seed" || settings::parameter_named(class, word).is_some();
        let is_value = |word: &String| word.parse::<f64>().is_ok();
        match &self.words[..] {
            [first, rest @ ..]
                if !is_key(first) && !is_value(first) && !rest.first().is_some_and(is_value) =>
            {
                if self.stdout {
                    let cause =
                        format!("`{first}` is not a parameter, and with --stdout there is no NAME");
                    return Err(Diagnostic::error(
                        cause,
                        Some("leave out one or the other".into()),
                    ));
                }
                Ok((Some(Part::Inputs.name_in(first).unwrap_or(first)), rest))
            }
            // A NAME such as `1` is known by the key that follows it.
            [first, rest @ ..]
                if !self.stdout
                    && rest.len() % 2 == 0
                    && rest.first().is_some_and(|key| is_key(key)) =>
            {
                Ok((Some(first), rest))
            }
            words => Ok((None, words)),
        }
    }
}

/// `n6` is a fine name, but more likely a slip.
fn note_if_like_a_parameter(name: &str, class: &Class) {
    let (key, value) = name.split_at(name.trim_end_matches(|c: char| c.is_ascii_digit()).len());
    if let Some(key) = settings::parameter_named(class, key) {
        say(format!("note: `{name}` is taken as the name; to set {key}, type `{key} {value}`"));
    }
}
