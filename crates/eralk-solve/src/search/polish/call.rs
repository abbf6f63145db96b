//! A program as calls: each a walk to a stop, and the number of items left there.

use std::rc::Rc;

use eralk_core::{Command, Heading};

use crate::model::floor::Floor;
use crate::model::stops::{Pose, Stop, Stops, turns_between};
use crate::model::tasks::Change;
use crate::search::scramble::scramble;

/// Moves and where they end. The turns between them are implied.
pub type Walk = Rc<[(Command, Pose)]>;

#[derive(Clone)]
pub struct Call {
    pub walk: Walk,
    pub change: Change,
    /// The commands of the walk and of the change.
    pub cost: u32,
    pub after: Robot,
}

#[derive(Clone, Copy)]
pub struct Robot {
    pub pose: Pose,
    carrying: u32,
    /// A hash of where the items lie.
    pub layout: u64,
}

impl Robot {
    pub fn initial(stops: &Stops) -> Self {
        Self { pose: stops.start, carrying: 0, layout: 0 }
    }
}

/// Makes a call, unless the robot carries too little for it.
pub fn make(floor: &mut Floor, robot: Robot, walk: Walk, stop: Stop, wanted: u32) -> Option<Call> {
    let change = floor.change(stop, wanted);
    let carrying = (robot.carrying + change.collects()).checked_sub(change.drops())?;
    let (mut pose, mut cost) = (robot.pose, change.collects() + change.drops());
    for &(_, to) in walk.iter() {
        cost += 1 + turns_between(pose.heading(), to.heading()).len() as u32;
        pose = to;
    }
    let pile = |count: u32| scramble(u64::from(stop) << 32 | u64::from(count));
    let layout = robot.layout ^ pile(change.initial) ^ pile(wanted);
    floor.put(stop, wanted);
    Some(Call { walk, change, cost, after: Robot { pose, carrying, layout } })
}

/// Makes the calls of a program that gives no warning.
pub fn read(floor: &mut Floor, program: &[Command], stops: &Stops) -> Option<Vec<Call>> {
    let is_handling = |command: &Command| matches!(command, Command::Collect | Command::Drop);
    let (mut calls, mut robot, mut pose) = (Vec::new(), Robot::initial(stops), stops.start);
    for commands in program.chunk_by(|a, b| !is_handling(a) || is_handling(b)) {
        let (mut walk, mut more) = (Vec::new(), 0);
        for &command in commands {
            match command {
                Command::Collect => more -= 1,
                Command::Drop => more += 1,
                Command::TurnLeft => pose = pose.facing(pose.heading().left()),
                Command::TurnRight => pose = pose.facing(pose.heading().right()),
                _ => {
                    pose = stops.after_move(pose, command, &floor.occupied, &mut 0);
                    walk.push((command, pose));
                }
            }
        }
        let wanted = floor.count(pose.stop()).checked_add_signed(more)?;
        let call = make(floor, robot, walk.into(), pose.stop(), wanted)?;
        robot = call.after;
        calls.push(call);
    }
    Some(calls)
}

pub fn spell(calls: &[Call]) -> Vec<Command> {
    let (mut program, mut heading) = (Vec::new(), Heading::North);
    for call in calls {
        for &(command, to) in call.walk.iter() {
            program.extend(turns_between(heading, to.heading()));
            program.push(command);
            heading = to.heading();
        }
        program.extend(call.change.commands());
    }
    program
}
