//! What a terminal of 24 lines by 80 characters shows.

use std::io::Read;

use portable_pty::{CommandBuilder, PtySize, native_pty_system};

use crate::playpen::{ERALK, Playpen, SOLUTION};

/// The final screen, and all that was written. Presses Ctrl-C once `cue` has been written.
fn on_terminal(
    pen: &Playpen,
    line: &str,
    no_color: &str,
    mut cue: Option<&str>,
) -> (vt100::Screen, String) {
    let pty = native_pty_system().openpty(PtySize::default()).unwrap();
    let mut command = CommandBuilder::new(ERALK);
    command.args(line.split(' '));
    command.cwd(pen.path(""));
    command.env("TERM", "xterm");
    command.env("NO_COLOR", no_color);
    let mut child = pty.slave.spawn_command(command).unwrap();
    drop(pty.slave);
    let (mut reader, mut written, mut buffer) =
        (pty.master.try_clone_reader().unwrap(), Vec::new(), [0; 4096]);
    while let Ok(count @ 1..) = reader.read(&mut buffer) {
        written.extend(&buffer[..count]);
        if cue.take_if(|cue| String::from_utf8_lossy(&written).contains(*cue)).is_some() {
            crate::playpen::press_ctrl_c(child.process_id().unwrap());
        }
    }
    child.wait().unwrap();
    let mut parser = vt100::Parser::new(24.try_into().unwrap(), 80.try_into().unwrap(), 0);
    parser.process(&written);
    (parser.screen().clone(), String::from_utf8(written).unwrap())
}

#[test]
fn columns_line_up_and_faults_are_marked() {
    let pen = Playpen::with_program("turnright movetoend");
    let (screen, _) = on_terminal(&pen, "test a", "", None);
    let expected = "  1        5
1 # # #  # #  #
2 # S I2!. >E!#
3 # # #  # #  #
! marks a fault";
    assert!(screen.contents().starts_with(expected), "{}", screen.contents());
    assert_eq!(screen.cell(2, 6).unwrap().fgcolor(), vt100::Color::Idx(1));
    assert!(!on_terminal(&pen, "test a", "1", None).1.contains('\x1b'));
}

#[test]
fn a_drawn_goal_is_shown() {
    let pen = Playpen::with_program("");
    pen.write("Inputs/a.in", "place\n3 5\n# # # # #\n# ES IIIO OO #\n# # # # #\n");
    let contents = on_terminal(&pen, "test a", "", None).0.contents();
    assert_eq!(contents.lines().nth(2), Some("2 # ^ES I3O!O2!#"));
}

#[test]
fn a_large_maze_is_cropped_round_the_first_fault() {
    let pen = Playpen::with_program("turnleft movetowall turnleft movetowall");
    pen.run("generate spiral a n 50 --force");
    let contents = on_terminal(&pen, "test a", "", None).0.contents();
    assert!(
        contents.contains("201 # v!.")
            && contents.contains("rows 186-202 of 202, columns 1-37 of 201"),
        "{contents}"
    );
    assert!(contents.starts_with("    1       5"), "nothing has scrolled off:\n{contents}");
}

#[test]
fn progress_animates_in_place_with_the_source_line() {
    let pen = Playpen::with_program(SOLUTION);
    let (screen, written) = on_terminal(&pen, "test a -p -d 0", "1", None);
    assert!(
        written.contains("5 MOVE_TO_END  at (2,5), carrying 2\r\nline 2 | movetoend drop drop"),
        "{written}"
    );
    assert_eq!(screen.contents(), on_terminal(&pen, "test a", "1", None).0.contents());
}

#[cfg(feature = "solver")]
#[test]
fn ctrl_c_keeps_the_best_program_so_far() {
    let pen = Playpen::new();
    pen.run("generate sortp a n 30");
    let contents = on_terminal(&pen, "solve a --time 100000", "", Some("best so far")).0.contents();
    assert!(contents.contains("interrupted") && contents.contains("lower bound"), "{contents}");
    assert_eq!(pen.run("test a").code, 0);
}
