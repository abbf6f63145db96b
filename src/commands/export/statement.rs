//! A class's statement for a judge, from the same sentences that `eralk explain` prints.

use eralk_core::wording::listed;
use eralk_core::{Class, Command, Recipe};

/// Headings with their text, in which a blank line ends a paragraph.
fn sections(class: &'static Class) -> [(&'static str, String); 4] {
    let commands =
        Command::ALL.map(|command| format!("{command}: {}", command.effect())).join("\n\n");
    let largest = Recipe::ladder(class).pop().map(|recipe| recipe.generate(0));
    let (height, width) =
        largest.map_or((0, 0), |it| (it.maze().grid.height(), it.maze().grid.width()));
    let input = format!(
        "The first line is the word {}. The second has the height and the width of the\n\
         maze, at most {height} and {width}. The rows follow, with one space between cells. A cell\n\
         is . or #, or else a run of the letters {}. Cells are named (row,column),\n\
         and (1,1) is the wall at the top left.",
        class.name,
        listed(class.letters().iter().copied())
    );
    let output = "The commands of a program that does the task, separated by white space, in at\n\
                  most 64 MiB. Any correct program is accepted; it need not be the shortest.";
    [
        (
            "The robot",
            format!("{}\n\n{commands}\n\n{}", Command::INTRODUCTION, Command::FINE_PRINT),
        ),
        ("Task", class.statement.to_owned()),
        ("Input", input),
        ("Output", output.to_owned()),
    ]
}

pub fn plain(class: &'static Class) -> String {
    let sections =
        sections(class).map(|(heading, text)| format!("\n{}\n\n{text}\n", heading.to_uppercase()));
    format!("Eralk {}\n{}", class.name, sections.concat())
}

pub fn latex(class: &'static Class) -> String {
    let sections = sections(class)
        .map(|(heading, text)| format!("\n\\section*{{{heading}}}\n\n{}\n", escaped(&text)));
    format!("\\problemname{{Eralk {}}}\n{}", class.name, sections.concat())
}

fn escaped(text: &str) -> String {
    let escape = |symbol: char| match symbol {
        '#' | '$' | '%' | '&' | '_' | '{' | '}' => format!("\\{symbol}"),
        '\\' => "\\textbackslash{}".to_owned(),
        '^' | '~' => format!("\\{symbol}{{}}"),
        _ => symbol.to_string(),
    };
    text.chars().map(escape).collect()
}
