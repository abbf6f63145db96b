use crate::playpen::Playpen;

#[test]
fn it_makes_a_folder_of_unsolved_puzzles_and_overwrites_nothing() {
    let pen = Playpen::new();
    pen.write("README.txt", "mine");
    assert!(pen.run("init").stderr.starts_with("kept your own README.txt\nadded 33 files"));
    assert_eq!(pen.read("README.txt"), "mine");
    assert_eq!(pen.run("test -q").stdout, "0 of 30 solved\n");
    assert_eq!(std::fs::read_dir(pen.path("Outputs")).unwrap().count(), 0);
    assert!(pen.run("init").stderr.contains("added 0 files"));
    pen.run("init new/place");
    assert!(pen.read("new/place/solvers/solver.py").contains("def solve_spiral"));
}

#[test]
fn every_puzzle_that_gathers_items_has_some() {
    let pen = Playpen::new();
    pen.run("init");
    for file in std::fs::read_dir(pen.path("Inputs")).unwrap() {
        let text = std::fs::read_to_string(file.unwrap().path()).unwrap();
        assert!(text.starts_with("spiral") || text.contains('I'), "{text}");
    }
}
