use eralk_core::{Class, Diagnostic, Instance, ItemGoal, MAX_CELLS, Recipe, class, judge};

fn recipe(class: &str, settings: &[(&str, u32)]) -> Result<Recipe, String> {
    Recipe::new(Class::named(class).unwrap(), settings.iter().copied())
        .map_err(|error| Diagnostic::from(error).to_string())
}

/// A seed names a maze for good. If this fails, fix the generator, not the snapshot.
#[test]
fn seeds_keep_their_mazes() {
    let fnv = |text: &str| {
        text.bytes().fold(0xcbf2_9ce4_8422_2325_u64, |hash, byte| {
            (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3)
        })
    };
    let mut pinned = String::new();
    for class in class::ALL {
        let ladder = Recipe::ladder(class);
        pinned += &ladder[1].generate(42).to_text();
        let dense = (class.name == "matrix")
            .then(|| recipe("matrix", &[("n", 30), ("m", 300), ("distance", 4)]).unwrap());
        for recipe in ladder.iter().chain(&dense) {
            for seed in [0, 42, u64::MAX] {
                pinned += &format!(
                    "{recipe} seed {seed}: {:016x}\n",
                    fnv(&recipe.generate(seed).to_text())
                );
            }
        }
    }
    insta::assert_snapshot!(pinned);
}

#[test]
fn every_instance_reads_back_and_needs_a_program() {
    for class in class::ALL {
        let least = class.generator.parameters[0].min;
        for (n, seed) in (least..least + 12).flat_map(|n| (0..8).map(move |seed| (n, seed))) {
            let instance: Instance =
                recipe(class.name, &[("n", n)]).unwrap().generate(seed).to_text().parse().unwrap();
            assert!(
                !judge(&instance, &[][..]).unwrap().is_success(),
                "{class:?} n {n} seed {seed}"
            );
        }
    }
}

#[test]
fn a_matrix_has_exactly_the_edges_and_the_distance_asked_for() {
    let mut accepted = 0;
    for n in 3..10 {
        for (m, distance) in (1..50).flat_map(|m| (2..10).map(move |distance| (m, distance))) {
            let Ok(recipe) = recipe("matrix", &[("n", n), ("m", m), ("distance", distance)]) else {
                continue;
            };
            let instance = recipe.generate(m.into());
            let ItemGoal::ShortestPath(path) = instance.goal().items else { panic!() };
            assert_eq!(
                (instance.maze().grid.total_items(), path.length),
                ((n + 2 * m).into(), distance)
            );
            let reached = eralk_core::Graph::of(&instance.maze().grid).distances(1);
            assert!(reached[1..].iter().all(Option::is_some), "{recipe} is not connected");
            accepted += 1;
        }
    }
    assert!(accepted > 200);
}

#[test]
fn the_default_distance_is_about_the_root_of_n_where_the_edges_allow() {
    let defaults = |settings: &[(&str, u32)]| recipe("matrix", settings).unwrap().to_string();
    assert_eq!(defaults(&[]), "matrix n 10 m 20 distance 3");
    assert_eq!(defaults(&[("n", 3)]), "matrix n 3 m 2 distance 2");
    assert_eq!(defaults(&[("n", 4)]), "matrix n 4 m 3 distance 3");
    assert_eq!(defaults(&[("n", 2000)]), "matrix n 2000 m 4000 distance 45");
    assert_eq!(defaults(&[("m", 44)]), "matrix n 10 m 44 distance 2");
}

#[test]
fn the_largest_n_is_the_last_that_fits_the_limit() {
    for class in class::ALL {
        let thin = if class.name == "comb" { vec![("m", 1)] } else { vec![] };
        let size = |n| {
            let instance =
                recipe(class.name, &[vec![("n", n)], thin.clone()].concat()).unwrap().generate(0);
            [instance.maze().grid.height(), instance.maze().grid.width()].map(u64::from)
        };
        // Both sides grow linearly with n.
        let (small, next, max) = (size(3), size(4), u64::from(class.generator.parameters[0].max));
        let cells = |n: u64| {
            (0..2).map(|side| small[side] + (n - 3) * (next[side] - small[side])).product::<u64>()
        };
        assert!(cells(max) <= MAX_CELLS && cells(max + 1) > MAX_CELLS, "{class:?}");
    }
}

#[test]
fn bad_settings_are_told_what_is_allowed() {
    let errors = [
        recipe("wave", &[("m", 3)]),
        recipe("sortp", &[("n", 1)]),
        recipe("sortp", &[("n", 3), ("N", 4)]),
        recipe("comb", &[("n", 3_000_000)]),
        recipe("matrix", &[("n", 10), ("m", 45)]),
        recipe("matrix", &[("n", 10), ("m", 8)]),
        recipe("matrix", &[("n", 10), ("m", 20), ("distance", 8)]),
        recipe("matrix", &[("distance", 10)]),
    ];
    insta::assert_snapshot!(errors.map(Result::unwrap_err).join("\n\n"));
}
