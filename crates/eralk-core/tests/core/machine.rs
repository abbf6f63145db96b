use eralk_core::{Machine, Outcome, judge, write_program};
use proptest::prelude::*;

use crate::model::{Model, instances, programs};

proptest! {
    #![proptest_config(crate::seeded(400))]

    #[test]
    fn every_step_agrees_with_the_model(instance in instances(), program in programs()) {
        let (mut machine, mut model) = (Machine::new(instance.maze()), Model::new(instance.maze()));
        for &command in &program {
            let foreseen = model.robot.position.ahead(model.robot.heading, machine.steps_of(command));
            prop_assert_eq!(machine.step(command), model.step(command));
            prop_assert_eq!(foreseen, model.robot.position);
            prop_assert_eq!(machine.robot(), model.robot);
        }
        prop_assert!(machine.grid() == &model.maze.grid);
    }

    #[test]
    fn the_report_agrees_with_the_model(instance in instances(), program in programs()) {
        let mut model = Model::new(instance.maze());
        let idle = |it: &Outcome| [Outcome::NothingToCollect, Outcome::NothingToDrop].contains(it);
        let warnings = program.iter().map(|&command| model.step(command)).filter(idle).count();
        let Model { maze, robot } = model;
        let is_success = robot.position == maze.end
            && u64::from(maze.grid.items(maze.end)) == instance.maze().grid.total_items();

        let mut file = Vec::new();
        write_program(&mut file, &program).unwrap();
        let report = judge(&instance, file.as_slice()).unwrap();
        prop_assert_eq!(
            (report.is_success(), report.commands, report.warnings.count),
            (is_success, program.len() as u64, warnings as u64)
        );
    }
}
