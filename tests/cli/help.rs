use crate::playpen::Playpen;

/// The subcommands that a help text lists.
fn listed(help: &str) -> Vec<String> {
    let section = help
        .lines()
        .skip_while(|line| *line != "Commands:")
        .skip(1)
        .take_while(|line| !line.is_empty());
    let names = section
        .filter(|line| !line.starts_with("   "))
        .filter_map(|line| line.split_whitespace().next());
    names.filter(|&name| name != "help").map(str::to_owned).collect()
}

#[test]
fn every_command_has_an_example_and_a_completion() {
    let pen = Playpen::new();
    let (mut waiting, mut seen, script) =
        (vec![String::new()], 0, pen.run("completions fish").stdout);
    while let Some(command) = waiting.pop() {
        let help = pen.run(&format!("{command}--help")).stdout;
        let examples = help.split_once("Example").map_or("", |parts| parts.1);
        assert!(examples.contains(&format!("eralk {command}")), "`{command}` has no example");
        for name in listed(&help) {
            assert!(script.contains(&format!("-a \"{name}\"")), "{name}");
            waiting.push(format!("{command}{name} "));
            seen += 1;
        }
    }
    assert!(seen >= 13);
    assert_eq!(pen.run("solve --help").code == 0, cfg!(feature = "solver"));
}
