use std::ffi::OsString;

use clap::Parser;
use clap::error::{ContextKind, ContextValue};
use eralk_core::Class;

use crate::commands::Command;
use crate::settings;

/// Eralk is a robot in a grid maze who runs a flat list of commands.
#[derive(Parser)]
#[command(name = "eralk", bin_name = "eralk", version, max_term_width = 100)]
#[command(after_help = "Example:\n  eralk init robots\n  cd robots\n  eralk play")]
pub struct Cli {
    #[command(subcommand)]
    command: Command,
}

pub fn parse(mut args: Vec<OsString>) -> Command {
    // The original takes the options of these two before the subcommand as well.
    if args.get(1).is_some_and(|first| first.as_encoded_bytes().starts_with(b"-"))
        && let Some(at) = args.iter().skip(1).position(|arg| arg == "test" || arg == "generate")
    {
        args[1..=at + 1].rotate_right(1);
    }
    Cli::try_parse_from(&args)
        .unwrap_or_else(|error| with_parameter_tip(error, &args).exit())
        .command
}

/// Says how to give a parameter that was typed as an option, such as `--n 3`.
fn with_parameter_tip(mut error: clap::Error, args: &[OsString]) -> clap::Error {
    if args.get(1).is_some_and(|name| name == "generate" || name == "grade")
        && let Some(class) = args.iter().find_map(|arg| Class::named(arg.to_str()?).ok())
        && let Some(ContextValue::String(option)) = error.get(ContextKind::InvalidArg)
        && let Some(key) = settings::parameter_named(class, option.trim_start_matches('-'))
    {
        let tip = format!("`{key}` is a parameter, and takes no dashes: `{key} 5`");
        error.insert(ContextKind::Suggested, ContextValue::StyledStrs(vec![tip.into()]));
        error.remove(ContextKind::SuggestedArg);
    }
    error
}
