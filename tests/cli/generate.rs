use crate::playpen::Playpen;

#[test]
fn it_takes_the_originals_command_lines() {
    let pen = Playpen::new();
    assert_eq!(pen.run("generate comb comb_n30 n 30 m 1").code, 0);
    assert!(pen.read("Inputs/comb_n30.in").starts_with("comb\n4 123\n"));
    let seven = pen.run("generate sortp --stdout -s 7").stdout;
    assert_eq!(pen.run("--seed 7 --stdout generate sortp n 10").stdout, seven);
    assert_eq!(pen.run("generate sortp seed 7 --stdout").stdout, seven);
    assert_ne!(pen.run("generate sortp --stdout").stdout, seven);
}

#[test]
fn the_name_is_optional_and_may_be_a_number() {
    let pen = Playpen::new();
    for (line, file) in [
        ("wave", "wave_n10"),
        ("wave n 2", "wave_n2"),
        ("wave 1 n 3", "1"),
        ("wave mine.in", "mine"),
    ] {
        pen.run(&format!("generate {line}"));
        assert!(pen.read(&format!("Inputs/{file}.in")).starts_with("wave\n"));
    }
}

#[test]
fn only_force_replaces_other_content() {
    let pen = Playpen::new();
    pen.run("generate sortp a");
    let first = pen.read("Inputs/a.in");
    assert_eq!(pen.run("generate sortp a").code, 0);
    pen.run("generate sortp a -s 1").assert_refused("already holds a different instance");
    pen.run("generate sortp a n 1 --force").assert_refused("from 2 to 3534");
    assert_eq!(pen.read("Inputs/a.in"), first);
    pen.run("generate sortp a -s 1 --force");
    assert_ne!(pen.read("Inputs/a.in"), first);
    assert_eq!(std::fs::read_dir(pen.path("Inputs")).unwrap().count(), 1);
}

#[test]
fn nothing_is_replaced_by_a_default() {
    let pen = Playpen::new();
    let refusals = [
        ("maze", "classes are spiral"),
        ("comb a k 3", "it takes n and m"),
        ("comb k 3", "no parameter `k`"),
        ("comb a n 2.5", "not `2.5`"),
        ("comb a n -3", "not `-3`"),
        ("comb n ten", "not `ten`"),
        ("comb a n", "`n` is left over"),
        ("sortp n=30", "put a space between the two: n 30"),
        ("homework sortp n 6", "the class comes first: sortp homework"),
        ("comb --n 3", "`n` is a parameter, and takes no dashes"),
        ("comb 5", "`5` is left over"),
        ("matrix n 10 m 45", "m goes from 9 to 44"),
        ("comb a --stdout", "with --stdout there is no NAME"),
        ("comb -s 1 seed 2", "the seed is given twice"),
        ("comb -s 1.5", "whole number"),
        ("comb ../a", "cannot name an instance"),
    ];
    for (line, message) in refusals {
        pen.run(&format!("generate {line}")).assert_refused(message);
    }
    assert!(!pen.path("Inputs").exists());
}

#[test]
fn it_says_when_a_name_looks_like_a_parameter() {
    let pen = Playpen::new();
    assert!(pen.run("generate sortp n6").stderr.contains("to set n, type `n 6`"));
    assert!(!pen.run("generate sortp hw6").stderr.contains("note"));
    assert!(!pen.run("generate sortp --m 3").stderr.contains("is a parameter"));
}

#[test]
fn it_says_when_a_seed_has_no_effect() {
    let pen = Playpen::new();
    assert!(pen.run("generate spiral --seed 9").stderr.contains("every seed gives this maze"));
    assert_eq!(pen.run("generate comb --seed 9 --stdout").stderr, "");
}
