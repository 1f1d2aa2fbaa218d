//! The misread rules, compiled into this test: a report names at most one of them, so it cannot
//! show how far apart they are.

#[allow(dead_code)]
#[path = "../../../src/modes/run/diagnosis/misread.rs"]
mod rules;

use std::collections::BTreeMap;

use crate::puzzle::Board;
use crate::support::oracle::CASES;
use rules::MISREADINGS;

struct Rule {
    name: &'static str,
    answers: Vec<usize>,
}

/// On how many boards two rules differ, with the constant added that suits them best.
fn fewest_differences(one: &Rule, other: &Rule) -> usize {
    let mut boards_by_gap = BTreeMap::new();
    for (&one, &other) in one.answers.iter().zip(&other.answers) {
        *boards_by_gap.entry(one as i64 - other as i64).or_insert(0) += 1;
    }
    120 - boards_by_gap.values().max().unwrap()
}

#[test]
fn any_two_rules_differ_on_at_least_36_boards_even_with_a_constant_added() {
    let mut rules = vec![Rule {
        name: "the true rule",
        answers: CASES.iter().map(|case| case.moves).collect(),
    }];
    for misreading in &MISREADINGS {
        let answers = Board::all().map(|board| misreading.fewest_moves(board));
        rules.push(Rule {
            name: misreading.rule,
            answers: answers.collect(),
        });
    }

    for (index, one) in rules.iter().enumerate() {
        for other in &rules[index + 1..] {
            let differences = fewest_differences(one, other);
            assert!(
                differences >= 36,
                "{:?} and {:?} differ on only {differences}",
                one.name,
                other.name
            );
        }
    }
}
