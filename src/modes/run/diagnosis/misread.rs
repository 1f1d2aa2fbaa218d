//! The puzzle as it is commonly misread, with a search of its own so that the plain one stays
//! plain. Any two of these rules differ on at least 36 of the 120 answers, even with a constant
//! added, so a match on all of them is no accident.

use std::collections::{BTreeSet, VecDeque};

use crate::puzzle::{Board, CELLS, Triple, WIDTH};

pub struct Misreading {
    pub rule: &'static str,
    pub advice: &'static str,
    is_goal: fn(start: Triple, now: Triple) -> bool,
    joins_rows: bool,
}

const BOTH_MUST_ARRIVE: &str = "The goal is A where B began and B where A began, both at once.";

pub const MISREADINGS: [Misreading; 5] = [
    Misreading {
        rule: "the blank must return to its cell",
        advice: "The blank may end anywhere: test only A and B for the goal.",
        is_goal: |start, now| now.a == start.b && now.b == start.a && now.blank == start.blank,
        joins_rows: false,
    },
    Misreading {
        rule: "a card slides from a row's end to the next row's start",
        advice: "Those two cells are not neighbours: check the column before a move left or right.",
        is_goal: |start, now| now.a == start.b && now.b == start.a,
        joins_rows: true,
    },
    Misreading {
        rule: "only A must arrive",
        advice: BOTH_MUST_ARRIVE,
        is_goal: |start, now| now.a == start.b,
        joins_rows: false,
    },
    Misreading {
        rule: "only B must arrive",
        advice: BOTH_MUST_ARRIVE,
        is_goal: |start, now| now.b == start.a,
        joins_rows: false,
    },
    Misreading {
        rule: "it is enough that A or B arrives",
        advice: BOTH_MUST_ARRIVE,
        is_goal: |start, now| now.a == start.b || now.b == start.a,
        joins_rows: false,
    },
];

impl Misreading {
    pub fn fewest_moves(&self, board: Board) -> usize {
        let start = board.triple();
        let mut seen = BTreeSet::from([start]);
        let mut queue = VecDeque::from([(start, 0)]);
        while let Some((now, moves)) = queue.pop_front() {
            if (self.is_goal)(start, now) {
                return moves;
            }
            for from in (0..CELLS).filter(|&from| self.are_neighbours(from, now.blank)) {
                let moved = |cell| if cell == from { now.blank } else { cell };
                let next = Triple {
                    a: moved(now.a),
                    b: moved(now.b),
                    blank: from,
                };
                if seen.insert(next) {
                    queue.push_back((next, moves + 1));
                }
            }
        }
        unreachable!("every board reaches every other")
    }

    fn are_neighbours(&self, one: usize, other: usize) -> bool {
        let share_a_row = one / WIDTH == other / WIDTH;
        match one.abs_diff(other) {
            1 => share_a_row || self.joins_rows,
            apart => apart == WIDTH,
        }
    }
}
