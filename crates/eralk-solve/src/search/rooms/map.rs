//! A room is a part of the maze that the robot can roam with no help from items. A door is a stop
//! whose row lies in one room and whose column in another.

use eralk_core::{Grid, Heading};
use fixedbitset::FixedBitSet;
use petgraph::algo::kosaraju_scc;
use petgraph::graph::DiGraph;

use crate::model::problem::{Demand, Problem};
use crate::model::stops::{Pose, Stop, Stops};
use crate::model::tasks::Change;

/// A room or a door.
#[derive(Clone, Default)]
pub struct Place {
    pub is_door: bool,
    /// A door's own stop, or the stops of a room that hold items at first or at last.
    pub spots: Vec<Spot>,
    /// The sums over the spots.
    pub items: Items,
    pub exits: Vec<Exit>,
}

#[derive(Clone, Copy)]
pub struct Spot {
    pub stop: Stop,
    pub items: Items,
}

#[derive(Clone, Copy, Default)]
pub struct Items {
    pub initial: u32,
    pub wanted: u32,
    /// So many must stay, since without them the robot could not stop on their cells again.
    pub fixed: u32,
}

#[derive(Clone, Copy)]
pub struct Exit {
    pub to: u32,
    /// Whether it leads to a door that halts the robot only while an item lies there.
    pub needs_stopper: bool,
}

pub struct Map {
    pub places: Vec<Place>,
    pub start: u32,
    /// The finish counts as a door, so that a plan ends on it.
    pub finish: u32,
}

impl Map {
    /// `None` if the maze is huge, or a matrix, which has no traps.
    pub fn of(problem: &Problem) -> Option<Self> {
        let Problem { grid, stops, finish, demand: Demand::Changes(changes) } = problem else {
            return None;
        };
        (!problem.is_huge()).then(|| Self::new(grid, stops, changes, *finish))
    }

    fn new(grid: &Grid, stops: &Stops, changes: &[Change], finish: Stop) -> Self {
        let (moves, halts) = moves_without_items(stops);
        let (rooms, count) = components(stops.len(), moves);
        let mut map = Self { places: vec![Place::default(); count], start: 0, finish: 0 };
        for (stop, halts) in (0..).zip(halts) {
            let sides =
                [Heading::North, Heading::East].map(|way| rooms[stops.last(stop, way) as usize]);
            let is_door = sides[0] != sides[1] || stop == finish;
            let place = if is_door { map.add_door(sides, halts) } else { sides[0] };
            if stop == stops.start.stop() {
                map.start = place;
            }
            if stop == finish {
                map.finish = place;
            }
            let initial = grid.items(stops.position(stop));
            let wanted = Change::find(changes, stop).map_or(initial, |at| changes[at].wanted);
            let fixed = u32::from(!is_door && halts == [false; 2] && wanted > 0);
            if is_door || initial > 0 || wanted > 0 {
                map.places[place as usize]
                    .add(Spot { stop, items: Items { initial, wanted, fixed } });
            }
        }
        map
    }

    fn add_door(&mut self, sides: [u32; 2], halts: [bool; 2]) -> u32 {
        let door = self.places.len() as u32;
        let exits = sides.map(|to| Exit { to, needs_stopper: false }).to_vec();
        self.places.push(Place { is_door: true, exits, ..Place::default() });
        for (room, halts) in sides.into_iter().zip(halts) {
            self.places[room as usize].exits.push(Exit { to: door, needs_stopper: !halts });
        }
        door
    }
}

impl Place {
    fn add(&mut self, spot: Spot) {
        self.items.initial += spot.items.initial;
        self.items.wanted += spot.items.wanted;
        self.items.fixed += spot.items.fixed;
        self.spots.push(spot);
    }
}

/// The moves, and for each stop whether one ends there along its column and along its row.
fn moves_without_items(stops: &Stops) -> (Vec<(Stop, Stop)>, Vec<[bool; 2]>) {
    let no_items = FixedBitSet::with_capacity(stops.len());
    let (mut moves, mut halts) = (Vec::new(), vec![[false; 2]; stops.len()]);
    for from in 0..stops.len() as Stop {
        for heading in Heading::ALL {
            let axis = heading as usize % 2;
            halts[stops.last(from, heading) as usize][axis] = true;
            stops.moves(Pose::new(from, heading), &no_items, &mut 0, |_, to| {
                halts[to.stop() as usize][axis] = true;
                moves.push((from, to.stop()));
            });
        }
    }
    (moves, halts)
}

/// The number of each stop's strongly connected component, and how many there are.
fn components(stops: usize, moves: Vec<(Stop, Stop)>) -> (Vec<u32>, usize) {
    let loops = (0..stops as Stop).map(|stop| (stop, stop));
    let components = kosaraju_scc(&DiGraph::<(), ()>::from_edges(loops.chain(moves)));
    let mut numbers = vec![0; stops];
    for (number, members) in (0..).zip(&components) {
        members.iter().for_each(|member| numbers[member.index()] = number);
    }
    (numbers, components.len())
}
