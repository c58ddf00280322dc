//! What is drawn from: the bags, whether balls go back, and how a bag is chosen.

use foldhash::fast::FixedState;
use indexmap::IndexSet;

use super::value::{Value, split, with_plain_quotes};
use crate::error::{Cause, Quantity, excerpt};
use crate::input::link::Link;
use crate::number::{Fraction, Quotient, Ratio, is_digits, whole};

/// A weight as it was written, and as so many of the equally likely ways that its list has.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Share {
    pub(crate) written: String,
    pub(crate) ways: u64,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Bags {
    /// Those of all the bags.
    pub(crate) labels: IndexSet<Value, FixedState>,
    /// Each bag's labels, by their places among all.
    pub(crate) contents: Vec<Vec<(usize, Share)>>,
    /// How many go back for each one drawn.
    pub(crate) back: u32,
    /// Empty where the bags take turns.
    pub(crate) pick: Vec<Share>,
    pub(crate) names: Vec<Value>,
}

type Weight = (String, Fraction);

fn weight(text: &str, is_a_count: bool) -> Result<Weight, Cause> {
    let text = text.trim();
    match Fraction::read(text).filter(|it| !it.is_negative()) {
        None => Err(Cause::NotAWeight {
            text: excerpt(text),
        }),
        Some(it) if is_a_count && it.floor() != it => Err(Cause::PartOfABall {
            text: excerpt(text),
        }),
        Some(weight) => Ok((text.to_owned(), weight)),
    }
}

/// The weights as whole numbers. Whole ones stay as they are, since they may be counts.
fn shares(weights: Vec<Weight>) -> Result<Vec<Share>, Cause> {
    let parts = weights.iter().map(|(_, weight)| {
        let Quotient { top, bottom } = weight.quotient();
        Some(Ratio::new(top.try_into().ok()?, bottom.try_into().ok()?))
    });
    let (ways, _) = Ratio::on_one_die(&parts.collect::<Option<Vec<_>>>().ok_or(Cause::TooFine)?)?;
    let total = ways.iter().fold(0, |sum: u64, &it| sum.saturating_add(it));
    if Ratio::sides_of_both(total, 1)? == 0 {
        return Err(Cause::EmptyBag);
    }
    let share = |((written, _), ways)| Share { written, ways };
    Ok(weights.into_iter().zip(ways).map(share).collect())
}

fn items(text: &str, mark: char) -> Vec<&str> {
    split(text, mark)
        .map(str::trim)
        .filter(|it| !it.is_empty())
        .collect()
}

impl Bags {
    pub(super) fn read(link: &Link) -> Result<Self, Cause> {
        let mut bags = Self {
            labels: IndexSet::default(),
            contents: Vec::new(),
            back: link.read("back", |it| whole::up_to(it, 2))?.unwrap_or(1),
            pick: Vec::new(),
            names: Vec::new(),
        };
        (bags.fill(link.get("bag").unwrap_or("1..6"))).map_err(|it| it.of_param("bag"))?;
        let count = bags.contents.len();
        let each = |text| match items(text, ',') {
            all if all.len() == count => Ok(all),
            _ => Err(Cause::BagCount { expected: count }),
        };
        if let Some(text) = link.get("pick").filter(|it| !it.trim().is_empty()) {
            let weights =
                each(text).and_then(|all| all.iter().map(|it| weight(it, false)).collect());
            bags.pick = weights.and_then(shares).map_err(|it| it.of_param("pick"))?;
        }
        let names = with_plain_quotes(link.get("names").unwrap_or_default());
        bags.names = match names.trim() {
            "" => (1..=count).map(Value::from).collect(),
            names => each(names)
                .and_then(read_names)
                .map_err(|it| it.of_param("names"))?,
        };
        Ok(bags)
    }

    fn fill(&mut self, text: &str) -> Result<(), Cause> {
        let text = with_plain_quotes(text);
        let bags = items(&text, ';');
        Quantity::Bags.check(bags.len())?;
        for bag in bags {
            let contents = self.read_bag(bag)?;
            self.contents.push(contents);
        }
        self.contents.first().map(drop).ok_or(Cause::EmptyBag)
    }

    /// A label that is listed twice has both its weights.
    fn read_bag(&mut self, text: &str) -> Result<Vec<(usize, Share)>, Cause> {
        let (mut own, mut weights) = (IndexSet::<_, FixedState>::default(), Vec::<Weight>::new());
        let items = items(text, ',');
        for (at, &item) in items.iter().enumerate() {
            let (labels, written) = match Vec::from_iter(split(item, ':'))[..] {
                [labels] => (Value::read_all(labels)?, None),
                [labels, written] => (Value::read_all(labels)?, Some(written)),
                _ => {
                    let (text, form) = (excerpt(item), "label:weight");
                    return Err(Cause::NotInForm { text, form });
                }
            };
            // In `red:0,5` the 5 is more likely a decimal than a label.
            if let Some(next) = items.get(at + 1).filter(|it| is_digits(it))
                && written.is_some()
                && labels[0].number().is_none()
            {
                let text = excerpt(&format!("{item},{next}"));
                return Err(Cause::CommaInWeight { text });
            }
            let weight = weight(written.unwrap_or("1"), self.back != 1)?;
            for label in labels {
                let (place, _) = own.insert_full(self.labels.insert_full(label).0);
                match weights.get_mut(place) {
                    Some((written, sum)) => {
                        *sum = &*sum + &weight.1;
                        *written = sum.written();
                    }
                    None => weights.push(weight.clone()),
                }
            }
            Quantity::Labels.check(own.len())?;
        }
        Ok(own.into_iter().zip(shares(weights)?).collect())
    }

    pub(crate) fn is_picked(&self) -> bool {
        !self.pick.is_empty()
    }

    /// Each bag that may be picked, with its chance. Where they take turns, the first.
    pub(crate) fn starts(&self) -> Vec<(usize, Ratio)> {
        let total = self.pick.iter().map(|it| it.ways).sum();
        let possible = self.pick.iter().enumerate().filter(|it| it.1.ways > 0);
        match self.is_picked() {
            true => possible
                .map(|(bag, it)| (bag, Ratio::new(it.ways, total)))
                .collect(),
            false => vec![(0, Ratio::CERTAIN)],
        }
    }

    pub(crate) fn turn_after(&self, bag: usize) -> usize {
        match self.is_picked() {
            true => bag,
            false => (bag + 1) % self.contents.len(),
        }
    }

    pub(crate) fn total(&self, bag: usize) -> u64 {
        self.contents[bag].iter().map(|it| it.1.ways).sum()
    }

    /// Whether every weight is written as a whole number, and so may stand for that many balls.
    pub(crate) fn are_counts(&self) -> bool {
        let is_count = |it: &(_, Share)| it.1.written.parse() == Ok(it.1.ways);
        self.contents.iter().flatten().all(is_count)
    }
}

fn read_names(written: Vec<&str>) -> Result<Vec<Value>, Cause> {
    let mut names = Vec::new();
    for name in written.into_iter().map(Value::read) {
        match name? {
            name if names.contains(&name) => {
                return Err(Cause::RepeatedName {
                    name: name.quoted(),
                });
            }
            name => names.push(name),
        }
    }
    Ok(names)
}
