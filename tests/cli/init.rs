use crate::playpen::Playpen;

#[test]
fn it_makes_a_folder_of_unsolved_puzzles_and_overwrites_nothing() {
    let pen = Playpen::new();
    pen.write("README.txt", "mine");
    assert!(pen.run("init").stderr.starts_with("kept your own README.txt\nadded 110 files"));
    assert_eq!(pen.read("README.txt"), "mine");
    assert_eq!(pen.run("test -q").stdout, "0 of 105 solved\n");
    assert_eq!(std::fs::read_dir(pen.path("Outputs")).unwrap().count(), 0);
    assert!(pen.run("init").stderr.contains("added 0 files"));
    pen.run("init new/place");
    assert_eq!(pen.read("new/place/course.toml"), eralk_folder::STARTER_COURSE);
    assert!(pen.read("new/place/solvers/solver.py").contains("def solve_spiral"));
}

#[test]
fn it_keeps_a_course_and_a_maze_of_ones_own() {
    let pen = Playpen::new();
    pen.write("course.toml", "title = 'Mine'");
    pen.write("Inputs/corner.in", "mine");
    let kept = "kept your own Inputs/corner.in\nkept your own course.toml\nadded 109 files";
    assert!(pen.run("init").stderr.replace('\\', "/").starts_with(kept));
    assert_eq!(pen.read("course.toml"), "title = 'Mine'");
    assert_eq!(pen.read("Inputs/corner.in"), "mine");
}
