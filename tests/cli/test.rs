use serde_json::json;

use crate::playpen::{CORRIDOR, Playpen, SOLUTION, finish};

#[test]
fn redirected_output_is_the_originals_with_a_count() {
    let ran = Playpen::with_program(SOLUTION).run("test a");
    let expected = "# # # # # #\n# S . . eEII #\n# # # # # #\nnumber of items: 0\nnumber of commands: 7\nSUCCESS\n";
    assert_eq!((ran.code, ran.stdout.as_str(), ran.stderr.as_str()), (0, expected, ""));
}

#[test]
fn every_form_names_the_same_pair() {
    let pen = Playpen::with_program(SOLUTION);
    let forms = [
        ("test -q a", ""),
        ("-q test a.in", ""),
        ("-d 0 test Inputs/a.in --quiet", ""),
        ("test -q Inputs/a.in Outputs/a.out", ""),
        ("test -q Inputs/a.in -", SOLUTION),
        ("test -q - Outputs/a.out", CORRIDOR),
    ];
    for (line, input) in forms {
        assert_eq!(pen.feed(line, input).stdout, "SUCCESS\n", "{line}");
    }
    pen.run("test - -").assert_refused("cannot both come from standard input");
}

#[test]
fn exit_codes_tell_a_wrong_program_from_a_bad_file() {
    let pen = Playpen::with_program(SOLUTION);
    pen.write("empty", "");
    let codes = |flag: &str| {
        ["a", "Inputs/a.in empty", "empty empty"]
            .map(|args| pen.run(&format!("test {flag} {args}")).code)
    };
    assert_eq!((codes("-q"), codes("--judge-exit-codes")), ([0, 1, 2], [42, 43, 2]));
}

#[test]
fn progress_prints_each_step_as_the_original_does() {
    let stdout = Playpen::with_program("turnright\nmovetoitem").run("-p test a").stdout;
    let grid = |row: &str| format!("# # # # # #\n{row}\n# # # # # #\nnumber of items: 0\n");
    let steps = format!(
        "1 TURN_RIGHT\n{}2 MOVE_TO_ITEM\n{1}{1}",
        grid("# eS II . E #"),
        grid("# S eII . E #")
    );
    assert!(stdout.starts_with(&steps), "{stdout}");
}

#[test]
fn ten_warnings_show_by_default_and_all_with_w() {
    let pen = Playpen::with_program(&("movetoend\n".to_owned() + &"drop\n".repeat(12)));
    let warnings = |line| {
        pen.run(line).stderr.replace('\\', "/").lines().map(str::to_owned).collect::<Vec<_>>()
    };
    let (some, all) = (warnings("test a"), warnings("test -w a"));
    assert_eq!(
        some[0],
        "warning: Outputs/a.out:2:1: command 2, DROP, had nothing to drop at (2,2)"
    );
    assert_eq!(some[10..], ["warning: and 2 more; -w shows them all"]);
    assert_eq!(
        all[0],
        "warning: Outputs/a.out:1:1: command 1, MOVE_TO_END, met a wall before E and stopped at (2,2)"
    );
    assert_eq!((all.len(), warnings("test -q a").len()), (13, 0));
    assert_eq!(pen.run("test -w --json a").json()["warnings"].as_array().unwrap().len(), 13);
}

#[test]
fn unknown_words_are_reported_even_when_quiet() {
    let ran =
        Playpen::with_program(&format!("{SOLUTION}{}", " turnlfet".repeat(11))).run("test -q a");
    assert_eq!(ran.stdout, "SUCCESS\n");
    assert!(
        ran.stderr.contains("a.out:3:2: `turnlfet` is not a command")
            && ran.stderr.contains("  ^^^^^^^^")
    );
    assert!(
        ran.stderr.ends_with("help: did you mean TURN_LEFT?\nwarning: and 1 more unknown word\n")
    );
}

#[test]
fn a_files_control_characters_never_reach_the_terminal() {
    let pen = Playpen::with_program("oops\x1b]0;title\x07");
    let ran = finish(pen.command(&["test", "a"]).env("CLICOLOR_FORCE", "1").spawn().unwrap());
    assert!(
        ran.stderr.contains("oops")
            && !ran.stderr.contains("\x1b]")
            && !ran.stderr.contains('\x07')
    );
}

#[test]
fn json_gives_findings_with_their_positions() {
    let result = Playpen::with_program("turnright movetoitem collect\njump collect collect")
        .run("test a --json")
        .json();
    let at = json!({"row": 2, "col": 3});
    assert_eq!(
        (&result["verdict"], &result["commands"], &result["fault_count"]),
        (&json!("fail"), &json!(5), &json!(3))
    );
    assert_eq!(result["robot"], json!({"position": at, "heading": "east", "carrying": 2}));
    assert_eq!(
        result["faults"][1],
        json!({"kind": "still_carrying", "at": at, "count": 2, "message": "the robot still carries 2 items"})
    );
    let warning = &result["warnings"][0];
    assert_eq!(
        [&warning["at"], &warning["line"], &warning["column"]],
        [&at, &json!(2), &json!(14)]
    );
    assert_eq!(result["unknown_words"][0]["word"], "jump");
}

#[test]
fn with_no_name_it_lists_the_folder() {
    let pen = Playpen::with_program(SOLUTION);
    pen.write("Inputs/b10.in", CORRIDOR);
    assert_eq!(pen.run("test").code, 0);
    pen.write("Inputs/b9.in", CORRIDOR);
    pen.write("Outputs/b9.out", "nop");
    let ran = pen.run("test");
    let table = "instance  verdict         commands\na         SUCCESS                7\nb9        FAIL                   1\nb10       no program yet\n";
    assert!(ran.code == 1 && ran.stdout.starts_with(table), "{ran:#?}");

    pen.write("Inputs/c.in", "maze");
    let ran = pen.run("test --json");
    let verdicts: Vec<_> =
        ran.json().as_array().unwrap().iter().map(|entry| entry["verdict"].clone()).collect();
    assert_eq!(verdicts, ["success", "fail", "no_program", "error"]);
    ran.assert_refused("c.in:1:1: `maze` is not a problem class");
    let ran = Playpen::new().run("test --json");
    ran.assert_refused("`eralk init` makes one");
    assert_eq!(ran.json()["verdict"], "error");
}

#[test]
fn missing_and_swapped_files_get_advice() {
    let pen = Playpen::with_program(SOLUTION);
    pen.write("Inputs/sortp_n4.in", CORRIDOR);
    pen.run("test sotrp_n4").assert_refused("help: the nearest name is Inputs/sortp_n4.in");
    pen.run("test sortp_n4")
        .assert_refused("no file Outputs/sortp_n4.out\nhelp: write your program in that file");
    pen.write("Outputs/sortp_n4.out.rtf", "");
    pen.run("test sortp_n4").assert_refused("sortp_n4.out.rtf is there, with an extra ending");
    pen.run("test Outputs/a.out Inputs/a.in")
        .assert_refused("the instance comes first: eralk test Inputs/a.in Outputs/a.out");
    pen.run("test Inputs Outputs").assert_refused("Inputs is a folder");
    pen.run("test a -d nan").assert_refused("give a number of seconds");
}

#[test]
fn an_oversized_instance_is_refused_unread() {
    let pen = Playpen::with_program("");
    std::fs::File::create(pen.path("Inputs/a.in")).unwrap().set_len((512 << 20) + 1).unwrap();
    pen.run("test a").assert_refused("larger than 512 MiB");
}

#[test]
fn a_closed_pipe_is_quiet_and_keeps_the_verdict() {
    let pen = Playpen::with_program("");
    pen.write("Inputs/a.in", pen.run("generate spiral n 200 --stdout").stdout);
    for (args, code) in
        [(&["test", "a"][..], 1), (&["generate", "wave", "n", "200", "--stdout"], 0)]
    {
        let mut child = pen.command(args).spawn().unwrap();
        drop(child.stdout.take());
        let ran = finish(child);
        assert_eq!((ran.code, ran.stderr.as_str()), (code, ""));
    }
}

#[test]
fn a_name_goes_with_a_program_from_elsewhere() {
    let pen = Playpen::with_program("NOP");
    pen.write("handed-in.txt", "TURN_RIGHT MOVE_TO_ITEM COLLECT COLLECT MOVE_TO_END DROP DROP");
    assert_eq!(pen.run("test -q a handed-in.txt").stdout, "SUCCESS\n");
}
