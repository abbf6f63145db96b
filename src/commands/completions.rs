use std::io::{self, Write};

use anyhow::Result;

use super::Status;

#[derive(clap::Args)]
#[command(after_help = "Examples:\n  \
    source <(eralk completions bash)                                  in ~/.bashrc; zsh is alike\n  \
    eralk completions fish > ~/.config/fish/completions/eralk.fish\n  \
    eralk completions powershell | Out-String | Invoke-Expression     in $PROFILE")]
pub struct Args {
    /// The shell
    shell: clap_complete::Shell,
}

impl Args {
    pub fn run(self, mut grammar: clap::Command) -> Result<Status> {
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut grammar, "eralk", &mut script);
        Status::Success.once_printed(io::stdout().write_all(&script))
    }
}
