//! The independent check: an answer from a listing of every sequence.

use super::*;

/// A word's value, from the whole sequence.
fn literally(word: &Word, draws: &Draws, bag: usize, sequence: &[usize]) -> Value {
    let bags = &draws.bags;
    let label = |it: Option<&usize>| it.map_or(Value::Missing, |&it| bags.labels[it].clone());
    let numbers = || {
        sequence
            .iter()
            .map(|&it| bags.labels[it].number().unwrap().clone())
    };
    let times =
        || (0..bags.labels.len()).map(|own| sequence.iter().filter(|&&it| it == own).count());
    match word {
        Word::Draws => sequence.len().into(),
        Word::Sum => Value::Number(numbers().fold(Fraction::ZERO, |a, b| &a + &b)),
        Word::Product => Value::Number(numbers().fold(Fraction::ONE, |a, b| &a * &b)),
        Word::Max => numbers().max().map_or(Value::Missing, Value::Number),
        Word::Min => numbers().min().map_or(Value::Missing, Value::Number),
        Word::Count(those) => sequence
            .iter()
            .filter(|it| those.contains(it))
            .count()
            .into(),
        Word::Draw(place) => label(sequence.get(place - 1)),
        Word::Last => label(sequence.last()),
        Word::Different => times().filter(|&it| it > 0).count().into(),
        Word::Alike => times().max().unwrap().into(),
        Word::Streak(only) => {
            let runs = sequence
                .chunk_by(|a, b| a == b)
                .filter(|it| only.is_none_or(|own| own == it[0]));
            runs.map(<[_]>::len).max().unwrap_or(0).into()
        }
        Word::Matches => (1..)
            .zip(sequence)
            .filter(|&(at, it): &(usize, _)| label(Some(it)) == at.into())
            .count()
            .into(),
        Word::Seen(row) => sequence.windows(row.len()).any(|it| it == row).into(),
        Word::Bag => bags.names[bag].clone(),
    }
}

/// Each sequence that meets the condition, with its chance and the value of what is asked.
fn listing(
    draws: &Draws,
    first: usize,
    sequence: &[usize],
    chance: Fraction,
) -> Vec<(Fraction, Value)> {
    let bags = &draws.bags;
    let bag_of = |draw: usize| {
        if bags.is_picked() {
            first
        } else {
            draw % bags.contents.len()
        }
    };
    let bag = bag_of(sequence.len());
    let weight = |label: usize, ways: u64| {
        let times = sequence
            .iter()
            .enumerate()
            .filter(|&(at, &it)| it == label && bag_of(at) == bag)
            .count() as u64;
        ways + times * u64::from(bags.back) - times
    };
    let weights = Vec::from_iter(
        bags.contents[bag]
            .iter()
            .map(|it| (it.0, weight(it.0, it.1.ways))),
    );
    let total: u64 = weights.iter().map(|it| it.1).sum();
    let of_word = |word: &Word| literally(word, draws, first, sequence);
    let stops = !sequence.is_empty()
        && draws
            .until
            .as_ref()
            .is_some_and(|it| it.value(&of_word).happens());
    if stops || total == 0 || Some(sequence.len()) == draws.k {
        let is_given = draws
            .given
            .as_ref()
            .is_none_or(|it| it.value(&of_word).happens());
        return Vec::from_iter(is_given.then(|| (chance, draws.ask.value(&of_word))));
    }
    let next = |&(label, ways): &(usize, u64)| {
        listing(
            draws,
            first,
            &[sequence, &[label]].concat(),
            &chance * &Quotient::new(ways, total).into(),
        )
    };
    weights
        .iter()
        .filter(|it| it.1 > 0)
        .flat_map(next)
        .collect()
}

pub(super) fn listed_answer(draws: &Draws) -> String {
    let starts = draws.bags.starts().into_iter();
    let all = starts
        .flat_map(|(bag, it)| listing(draws, bag, &[], Quotient::new(it.ways, it.out_of).into()));
    let sums = all.into_iter().try_fold(
        (Fraction::ZERO, Fraction::ZERO),
        |(sum, given), (chance, value)| {
            Some((&sum + &(&chance * value.number()?), &given + &chance))
        },
    );
    sums.and_then(|(sum, given)| sum.over(&given))
        .map_or("none".into(), |it| it.to_string())
}
